import { expect, test } from 'vitest'
import { makeItems } from '../../bench/items.ts'
import { DEFAULT_CONVENTIONS as conventions } from '../../src/core/argument/conventions.ts'
import { readArgument, readItem } from '../../src/core/reading/read-argument.ts'
import { compareTranslation } from '../../src/core/translation/compare-translation.ts'
import { RulesReader } from '../../src/pipeline/rules-reader.ts'

test('a job large enough for threads gets, for each item, just what the item gets alone', async () => {
  const made = await makeItems(2600, ['en', 'de', 'zh'])
  const items = made.map((item, index) => (index % 3 ? item : { ...item, source: made[index + (index % 2)].text }))
  const reader = new RulesReader()
  const read = await Promise.all(items.map((item) => reader.read(item, conventions)))
  await reader.close()
  expect(read.map(({ argument }) => argument)).toEqual(items.map(readItem))
  const checks = items.map((item) => {
    if (!item.source) return undefined
    const { translation, changes, doubts } = compareTranslation(readArgument(item.source), readItem(item), conventions)
    return { translation, changes, doubts, conventions }
  })
  expect(read.map(({ check }) => check)).toEqual(checks)
}, 60_000)

test('an item past the limit is refused', async () => {
  await expect(new RulesReader().read({ text: 'a '.repeat(60_000) })).rejects.toThrow('The limit is')
})
