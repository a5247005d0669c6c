import { expect, test } from 'vitest'
import sample from '../../../resources/sample.jsonl?raw'
import {
  DEFAULT_CONVENTIONS as conventions,
  explain,
  firstOrder,
  judge,
  readArgument,
} from '../../../src/core/index.ts'
import { depict } from '../../../src/core/judging/depict.ts'

test('what a proof assumes is in its steps, its diagram and its formulas', () => {
  const argument = readArgument(
    'All tall people are rich. All giraffes are tall. All surgeons are tall. So all surgeons are rich.',
  )
  const judgement = judge(argument, conventions)
  expect(judgement.validity).toBe(true)
  expect(explain(argument, judgement, conventions).proof.filter(({ text }) => /assumed/i.test(text))).toHaveLength(1)
  expect(depict(judgement, conventions).edges.filter(({ kind }) => kind === 'assumed')).toHaveLength(1)
  expect(firstOrder(argument, judgement).assumed).toEqual(['∀x (E(x) → B(x))'])
})

test('the sample starts with a valid “most”, has no wrong verdict, and leaves a few items to a person', () => {
  const rows = sample
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  const verdicts = rows.map(({ text }) => judge(readArgument(text), conventions).validity)
  expect([rows[0].text.startsWith('Most owls'), verdicts[0]]).toEqual([true, true])
  expect(rows.filter(({ validity }, at) => verdicts[at] === !validity)).toEqual([])
  expect(verdicts.filter((validity) => validity === null).length).toSatisfy((unread) => unread >= 3 && unread <= 6)
})
