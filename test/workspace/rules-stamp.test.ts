import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { stampOfSources } from '../../src/workspace/rules-stamp.ts'
import { execute, idsOf, judged, MERGE, open, query, tempFolder } from './helpers.ts'

test('any change to the core or the libraries gives another stamp', () => {
  const root = tempFolder()
  fs.mkdirSync(join(root, 'src/core/languages'), { recursive: true })
  const stampWith = (file, text) => (fs.writeFileSync(join(root, file), text), stampOfSources(root))
  const stamps = [
    stampWith('package.json', '{}'),
    stampWith('src/core/languages/words.txt', 'otter\n'),
    stampWith('src/core/languages/words.txt', 'otters\n'),
    stampWith('package.json', '{"dependencies":{}}'),
  ]
  expect(new Set(stamps).size).toBe(4)
  expect(stampWith('src/core/languages/words.txt', 'otters\r\n')).toBe(stamps[3])
})

test('a workspace of other rules has its readings, verdicts, risks and terms made again', async () => {
  const { workspace, dataset, keys } = await judged()
  const before = [workspace.items(keys), workspace.rows(keys), idsOf(workspace, { order: 'risk' })]
  expect(open(workspace.path).dataset(dataset).stale).toBe(false)
  execute(
    workspace.path,
    `UPDATE datasets SET rules = 'other'; UPDATE readings SET argument = json_set(argument, '$.conclusion', 0);
     UPDATE verdicts SET verdict = 'chain', risk = 0, terms = ''; UPDATE states SET verdict = 'chain', machine_risk = 0`,
  )
  const later = open(workspace.path)
  expect(later.results(dataset).before).toBeNull()
  await later.catchUp(dataset)
  expect([later.items(keys), later.rows(keys), idsOf(later, { order: 'risk' })]).toEqual(before)
  expect(later.previewFix(MERGE).count).toBe(1)
  expect(query(later.path, 'SELECT stale_after FROM datasets')).toEqual([null])
})
