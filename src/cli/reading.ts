/** From the command's arguments to read items. */
import type { Argument } from '../core/argument/argument.ts'
import type { Item } from '../core/argument/item.ts'
import { InputError } from '../core/errors.ts'
import { checkedLanguage } from '../formats/read/language.ts'
import type { ItemReader } from '../pipeline/item-reader.ts'
import type { Job } from './terminal.ts'

/** The words as one argument, or standard input if they are `-`. */
export async function itemOfText(words: readonly string[], tag: string | undefined): Promise<Item> {
  const language = checkedLanguage(tag)
  const text = words.join(' ') === '-' ? await standardInput() : words.join(' ')
  if (!/[\p{L}\p{N}]/u.test(text)) throw new InputError('There is no text to read.')
  return { id: 1, text, language, gold: {}, extra: {} }
}

async function standardInput(): Promise<string> {
  const [{ bytesOf }, { decode }] = await Promise.all([
    import('../formats/read/source.ts'),
    import('../formats/read/decode.ts'),
  ])
  return (await decode(await bytesOf({ path: '-' }))).text.trim()
}

/** Keeps as many reads under way as the reader wants, and gives the results in input order. */
export async function* readInOrder(
  items: readonly Item[],
  reader: ItemReader,
  job: Job,
): AsyncGenerator<{ item: Item; machine: Argument; review: null; conflict: false }> {
  const underWay: ReturnType<ItemReader['read']>[] = []
  for (const [index, item] of items.entries()) {
    for (const next of items.slice(index + underWay.length, index + reader.concurrency)) {
      const reading = reader.read(next)
      // Its failure is reported when its turn comes.
      reading.catch(() => {})
      underWay.push(reading)
    }
    yield { item, machine: await underWay.shift()!, review: null, conflict: false }
    job.onProgress({ stage: 'Judging', done: index + 1, total: items.length })
  }
}
