import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { jsonLines } from '../formats/fixtures.ts'
import { celarent } from './run-cli.ts'

const Z3 = process.env.CELARENT_TEST_Z3
const runs = ['../../resources/sample.jsonl', '../core/cases.jsonl'].flatMap((file) =>
  ['--existential-import', '--no-existential-import'].map((flag) => [file, flag]),
)

test.skipIf(!Z3).each(runs)('Z3 confirms every verdict on %s, with %s', (file, flag) => {
  const judged = (...more) =>
    celarent('judge', fileURLToPath(new URL(file, import.meta.url)), '--method', 'rules', flag, ...more, {
      maxBuffer: 2 ** 26,
    }).stdout
  const rows = jsonLines(judged()).filter(({ validity }) => validity !== null)
  const answers = execFileSync(Z3, ['-in'], { input: judged('--format', 'smt2'), encoding: 'utf8' })
    .trim()
    .split('\n')

  expect(rows.length).toBeGreaterThan(30)
  expect(answers.map((answer, at) => [rows[at]?.id, answer])).toEqual(
    rows.map(({ id, validity }) => [id, validity ? 'unsat' : 'sat']),
  )
})
