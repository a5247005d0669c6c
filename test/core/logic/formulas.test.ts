import { expect, test } from 'vitest'
import { parseCanonical } from '../../../src/core/logic/canonical.ts'
import { formulasOf } from '../../../src/core/logic/formulas.ts'
import { smtBlock } from '../../../src/core/logic/smt.ts'

test.each([
  ['All (A and B) are C.', '∀x ((A(x) ∧ B(x)) → C(x))'],
  ['No things are A.', '∀x ¬A(x)'],
  ['Some A are not (B or C).', '∃x (A(x) ∧ ¬(B(x) ∨ C(x)))'],
  ['A is (B or non-C).', 'B(a) ∨ ¬C(a)'],
  ['X is B.', 'B(x1)'],
  ['A is the same as B.', 'a = b'],
  ['All things except A are B.', '∀x (¬A(x) → B(x)) ∧ ∀x (A(x) → ¬B(x))'],
  ['Most A are not B.', 'most x (A(x), ¬B(x))'],
  ['3 A are B.', '∃≥3 x (A(x) ∧ B(x))'],
])('%s is %s', (text, formula) => {
  expect(formulasOf(parseCanonical(text), [])).toEqual([formula])
})

test('a block holds the premises, what exists, and the denial of the conclusion', () => {
  const [major, minor, conclusion] = parseCanonical('All A are B. C is A. C is B.')
  expect(smtBlock([major, minor], [conclusion], true).split('\n')).toEqual([
    '(push 1)',
    '(declare-fun A (Thing) Bool)',
    '(declare-fun B (Thing) Bool)',
    '(declare-const c Thing)',
    '(assert (forall ((x Thing)) (=> (A x) (B x)))) ; All A are B.',
    '(assert (A c)) ; C is A.',
    '(assert (exists ((x Thing)) (A x))) ; Existential import: A',
    '(assert (exists ((x Thing)) (B x))) ; Existential import: B',
    '(assert (not (B c))) ; Denied: C is B.',
    '(check-sat)',
    '(pop 1)',
    '',
  ])
})
