import type { Rule } from '../legacy.ts'
import { clauses } from '../families/germanic/clauses.ts'
import { quantified } from '../families/germanic/subjects.ts'

const afterBei = (pattern: string) => pattern.replace(/^(<not> )?/, '$1bei ')

/** "Bei allen Fjorden handelt es sich um Buchten" is how formal German, and a machine, often says "are". */
export const ownRules = (): Rule[] =>
  clauses(
    quantified.map((subject) => ({ ...subject, pattern: `[es sich] ${afterBei(subject.pattern)}` })),
    [{ name: 'concerns', finite: 'handelt [es sich]', middle: 'um <asComplement>', last: 'handelt' }],
  )
