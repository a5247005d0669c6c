import { test } from 'vitest'
import cases from './cases.jsonl?raw'
import { expectVerdicts } from './verdicts.ts'

const ALLOWED = { 'not valid': 'invalid or unread', 'not invalid': 'valid or unread' }

// Each argument stands for a kind of fault. They are the project's own, and model-labelled.
const byKind = Map.groupBy(
  cases
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line)),
  ({ kind }) => kind,
)

test.each([...byKind])('%s', (_, rows) => expectVerdicts(rows.map(({ want, text }) => [ALLOWED[want] ?? want, text])))
