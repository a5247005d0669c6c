/** The files that the speed benchmark works on. */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { makeRealItems } from './real-items.ts'

export type Files = Record<'mixed' | 'english' | 'translated' | 'revised' | 'predictions', string>

export async function writeFiles(size: number, folder: string): Promise<Files> {
  const write = (name: string, rows: object[]) => {
    const path = join(folder, `${name}.jsonl`)
    writeFileSync(path, rows.map((row) => `${JSON.stringify(row)}\n`).join(''))
    return path
  }
  const [mixed, english] = [await makeRealItems(size), await makeRealItems(size, ['en'])]
  // Every item gains a column. Of each hundred, one is removed, one reworded, one relabelled and one added.
  const revised = mixed.flatMap((item, index) => {
    const changes = [[], [{ text: `${item.text}!` }], [{ validity: !item.validity }], [{}, { id: `new-${index}` }]]
    return (changes[index % 100] ?? [{}]).map((change) => ({ ...item, batch: index % 7, ...change }))
  })
  // These sources are unrelated to their items, which is the most work for the check.
  const translated = mixed.map((item, index) => ({ ...item, source: english[index]!.text }))
  const predictions = mixed.map(({ id }, index) => ({ id, large: index % 2 === 0, small: index % 3 === 0 }))
  return {
    mixed: write('mixed', mixed),
    english: write('english', english),
    translated: write('translated', translated),
    revised: write('revised', revised),
    predictions: write('predictions', predictions),
  }
}
