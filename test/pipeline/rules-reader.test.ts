import { expect, test } from 'vitest'
import { makeItems } from '../../bench/items.ts'
import { readItem } from '../../src/core/reading/read-argument.ts'
import { RulesReader } from '../../src/pipeline/rules-reader.ts'

test('a job large enough for threads gets, for each item, just what the item gets alone', async () => {
  const items = await makeItems(2600, ['en', 'de', 'zh'])
  const reader = new RulesReader()
  const read = await Promise.all(items.map((item) => reader.read(item)))
  await reader.close()
  expect(read).toEqual(items.map(readItem))
}, 60_000)

test('an item past the limit is refused', async () => {
  await expect(new RulesReader().read({ text: 'a '.repeat(60_000) })).rejects.toThrow('The limit is')
})
