import { expect, test } from 'vitest'
import { jsonLines, scratch } from '../formats/fixtures.ts'
import { celarent } from './run-cli.ts'

const { file, path } = scratch()
const examples = file(
  'examples.csv',
  `language,sentence,type,subject,predicate
Japanese,すべての猫は動物である。,A,猫,動物
ja,どの猫も魚ではない。,E,猫,魚
ja,ある猫は黒い。,I,cats,black things
ja,今日は晴れだ。,,,
`,
)
const CELARENT = 'どの鳥も馬ではない。すべての鶴は鳥である。どの鶴も馬ではない。'
const UNTAUGHT = 'どの鳥も馬ではない。すべての鶴は鳥であるとは限らない。どの鶴も馬ではない。'
const items = file('items.txt', `${CELARENT}\n${UNTAUGHT}\n`)

test('judge reads by the examples, and leaves an untaught frame unread', () => {
  const { stdout, stderr } = celarent('judge', items, '--examples', examples)
  expect(jsonLines(stdout)).toMatchObject([{ language: 'ja', form: 'EAE-1' }, { verdict: 'unread' }])
  expect(stderr).toContain('No pattern was learned from 1 example')
})

test('explain names the pattern', () => {
  const { sentences } = JSON.parse(celarent('explain', CELARENT, '--examples', examples, '--json').stdout)
  expect(sentences[0]).toMatchObject({ pivot: 'No 鳥 are 馬.', source: 'ja/taught E: どのSもPではない' })
})

test('run keeps the patterns in the workspace', () => {
  const workspace = path('work.celarent')
  celarent('import', items, '-w', workspace)
  expect(celarent('run', '-w', workspace, '--examples', examples).stdout).toContain('1 unread')
  expect(jsonLines(celarent('export', '-w', workspace).stdout)[0]).toMatchObject({ validity: true })
})

test('a file that holds no examples is refused before anything is written', () => {
  const { status, stdout, stderr } = celarent('judge', items, '--examples', items)
  expect({ isRefused: status !== 0, stdout }).toEqual({ isRefused: true, stdout: '' })
  expect(stderr).toContain('examples need the columns')
})
