/** Runs the real `conclude --all` on the sets of Bertolazzi, Gatt and Bernardi (2024), as their files word them. */
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { program } from 'commander'
import { printTable } from './table.ts'

/** By file and line, each after reading the item. None has been found. */
const WRONG_LABELS: readonly string[] = []
const MAIN = join(import.meta.dirname, '../src/cli/main.ts')

const { data } = program
  .option('--data <folder>', 'the public sets', process.env.CELARENT_DATA ?? '../shared/data')
  .parse()
  .opts<{ data: string }>()

const rowsIn = <Row>(lines: string) =>
  lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Row)
const asSet = (statements: string[]) =>
  statements
    .map((statement) => statement.toLowerCase().replace(/\.$/, ''))
    .sort()
    .join('; ')

const folder = join(data, 'bertolazzi')
const table = readdirSync(folder)
  .filter((name) => name.endsWith('.jsonl'))
  .map((name) => {
    const path = join(folder, name)
    const published = rowsIn<{ answer: string }>(readFileSync(path, 'utf8'))
    const command = [MAIN, 'conclude', path, '--all', '--json', '--method', 'rules']
    const ours = rowsIn<{ state: string; conclusions: { text: string }[] }>(
      execFileSync(process.execPath, command, { encoding: 'utf8', maxBuffer: 2 ** 28 }),
    )
    const differing = published.flatMap(({ answer }, index) => {
      const { state, conclusions } = ours[index]!
      const listed = state === 'nothing' ? ['Nothing follows.'] : conclusions.map(({ text }) => text)
      if (asSet(listed) === asSet(answer.split(' or '))) return []
      console.error(`${name}:${index + 1}  published: ${answer}  ours (${state}): ${listed.join(' ')}`)
      return `${name}:${index + 1}`
    })
    const wrong = differing.filter((id) => WRONG_LABELS.includes(id)).length
    if (differing.length > wrong) process.exitCode = 1
    const same = published.length - differing.length
    return { Set: name, Items: `${published.length}`, 'As published': `${same}`, 'Wrong labels': `${wrong}` }
  })
printTable(table)
