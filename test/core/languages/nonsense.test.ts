import { expect, test } from 'vitest'
import { makeItems, nonsenseWord } from '../../../bench/items.ts'
import { judgeWithNonsense } from '../../../bench/nonsense.ts'
import { LANGUAGES } from '../../../src/core/languages/index.ts'
import sample from '../../../resources/sample.jsonl?raw'
import { judgeText } from '../verdicts.ts'

test('nonsense words for terms change no verdict on the sample', () => {
  const texts = sample
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).text)
  const swaps = texts.flatMap((text) => judgeWithNonsense(text) ?? [])
  expect(swaps.length).toBeGreaterThan(25)
  expect(swaps.filter(({ before, after }) => before !== after)).toEqual([])
})

test.each(LANGUAGES)('in $name, a fourth term makes a valid argument invalid', async ({ tag }) => {
  const items = await makeItems(1500, [tag])
  const valid = items.filter(({ text }) => judgeText(text).verdict === 'syllogism')
  expect(valid.length).toBeGreaterThan(50)
  const verdicts = valid.map(({ text, middle }) => judgeText(text.replace(middle, nonsenseWord(1e6, tag))).validity)
  expect(verdicts).not.toContain(true)
  expect(verdicts.filter((validity) => validity === false).length / verdicts.length).toBeGreaterThan(0.9)
})
