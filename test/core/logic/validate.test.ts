import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { parseCanonical } from '../../../src/core/logic/canonical.ts'
import { countermodel } from '../../../src/core/logic/countermodel.ts'
import { entails } from '../../../src/core/logic/entailment.ts'
import { fallaciesOf } from '../../../src/core/logic/fallacy.ts'
import { formName } from '../../../src/core/logic/forms.ts'
import { prove, refute } from '../../../src/core/logic/proof.ts'
import { plainProse } from '../../../src/core/logic/prose.ts'
import { semanticsOf } from '../../../src/core/logic/semantics.ts'
import { validate } from '../../../src/core/logic/validate.ts'
import { follows, isModel, isTrue, literal, propositions } from './brute-force.ts'

const run = (text, existentialImport = true) => {
  const statements = parseCanonical(text)
  return validate(statements.slice(0, -1), statements.at(-1), existentialImport)
}

const FIGURES = { 1: ['MP', 'SM'], 2: ['PM', 'SM'], 3: ['MP', 'MS'], 4: ['PM', 'MS'] }
const statement = (type, [subject, predicate]) => ({ type, subject: literal(subject), predicate: literal(predicate) })
const moods = [...'AEIO'].flatMap((a) => [...'AEIO'].flatMap((b) => [...'AEIO'].map((c) => a + b + c)))
const forms = moods.flatMap((mood) =>
  Object.entries(FIGURES).map(([figure, [major, minor]]) => ({
    form: `${mood}-${figure}`,
    premises: [statement(mood[0], major), statement(mood[1], minor)],
    conclusion: statement(mood[2], 'SP'),
  })),
)

describe.each([
  [true, 24],
  [false, 15],
])('with existential import %s', (existentialImport, validForms) => {
  test(`${validForms} of the 256 forms are valid, as a search over models finds`, () => {
    const valid = forms.filter(({ form, premises, conclusion }) => {
      const expected = follows(premises, conclusion, existentialImport)
      for (const order of [premises, premises.toReversed()]) {
        const { verdict, placed } = validate(order, conclusion, existentialImport)
        expect([form, verdict, placed.syllogism.form]).toEqual([form, expected ? 'syllogism' : 'invalid', form])
      }
      expect(formName(form, existentialImport) !== undefined).toBe(expected)
      return expected
    })
    expect([forms.length, valid.length]).toEqual([256, validForms])
  })

  const small = fc.oneof(propositionSets('AB', true), propositionSets('ABC', true), propositionSets('ABCD', false))
  const large = propositionSets('ABCDEFG', true, 10)

  test('random premises give what a search over models gives', () => {
    fc.assert(
      fc.property(small, ([premises, conclusion]) => {
        const { verdict } = validate(premises, conclusion, existentialImport)
        expect(verdict !== 'invalid').toBe(follows(premises, conclusion, existentialImport))
      }),
      { numRuns: 400 },
    )
  })

  test('a valid verdict has a proof from minimal premises, and an invalid one a true countermodel', () => {
    fc.assert(
      fc.property(large, ([premises, conclusion]) => {
        const semantics = semanticsOf([...premises, conclusion], existentialImport)
        const { verdict, relevant } = validate(premises, conclusion, existentialImport)
        if (verdict === 'invalid') {
          const things = countermodel(premises, conclusion, semantics).map(({ terms }) => terms)
          expect(isModel(things, [...premises, conclusion], existentialImport)).toBe(true)
          expect([...premises, conclusion].map((s) => isTrue(s, things))).toEqual([...premises.map(() => true), false])
          return
        }
        const used = relevant.map((index) => premises[index])
        expect(entails(used, conclusion, semantics)).toBe(true)
        if (verdict === 'chain') {
          for (const index of used.keys()) expect(entails(used.toSpliced(index, 1), conclusion, semantics)).toBe(false)
        }
        const proof = verdict === 'inconsistent' ? refute(used, semantics) : prove(used, conclusion, semantics)
        expect(proof.map(({ text }) => text).join(' ')).not.toContain('undefined')
        if (verdict === 'chain') expect(new Set(proof.map(({ premise }) => premise ?? 0)).size).toBe(used.length)
      }),
      { numRuns: 5000 },
    )
  })

  test('renaming terms or reordering premises never changes a verdict', () => {
    const orders = fc.shuffledSubarray([...Array(10).keys()], { minLength: 10 })
    const names = fc.shuffledSubarray([...'ABCDEFGZ'], { minLength: 8 })
    fc.assert(
      fc.property(large, orders, names, ([premises, conclusion], order, renamed) => {
        const rename = ({ term, negated }) => literal(renamed['ABCDEFGZ'.indexOf(term)], negated)
        const change = (s) => ({ ...s, subject: rename(s.subject), predicate: rename(s.predicate) })
        const changed = order.filter((index) => index < premises.length).map((index) => change(premises[index]))
        expect(validate(changed, change(conclusion), existentialImport).verdict).toBe(
          validate(premises, conclusion, existentialImport).verdict,
        )
      }),
      { numRuns: 3000 },
    )
  })
})

function propositionSets(terms, individuals, maxLength = 5) {
  const each = propositions([...terms], { individuals })
  return fc.tuple(fc.array(each, { minLength: terms.length > 2 ? 2 : 0, maxLength }), each)
}

test.each([
  ['All A are A.', 'trivial', []],
  ['All A are B. All C are D. All A are B.', 'trivial', [0]],
  ['All C are D. No A are B. No B are A.', 'trivial', [1]],
  ['All A are B. Some B are A.', 'trivial', [0]],
  ['All A are B. No A are non-B.', 'trivial', [0]],
  ['All A are B. C is A. C is B.', 'syllogism', [0, 1]],
  ['All A are non-B. All C are A. No C are B.', 'syllogism', [0, 1]],
  ['All A are B. All E are D. All B are C. All C are D. All A are D.', 'chain', [0, 2, 3]],
  ['All A are B. Some A are not B. All C are D.', 'inconsistent', [0, 1]],
  ['All non-A are B. All non-A are C. Some C are B.', 'invalid', []],
  ['All A are B. All B are A.', 'invalid', []],
])('%s is %s', (text, verdict, relevant) => {
  expect(run(text)).toMatchObject({ verdict, relevant })
})

test('a contradiction is pointed out beside a syllogism', () => {
  expect(run('All A are B. All C are A. Some D are E. No D are E. All C are B.')).toMatchObject({
    verdict: 'syllogism',
    contradiction: [2, 3],
  })
})

test('an individual exists without existential import', () => {
  expect(run('C is A. C is B. Some A are B.', false).verdict).toBe('chain')
})

test.each([
  ['All A are B. All C are B. All C are A.', 'Undistributed middle'],
  ['All A are B. No C are A. No C are B.', 'Illicit major'],
  ['All A are B. All A are C. All C are B.', 'Illicit minor'],
  ['No A are B. No C are A. No C are B.', 'Two negative premises'],
  ['No A are B. Some C are A. Some C are B.', 'Affirmative conclusion from a negative premise'],
  ['All B are A. All A are C. Some C are not B.', 'Negative conclusion from affirmative premises'],
  ['All A are B. All A are C. Some C are B.', 'Existential fallacy'],
])('%s breaks the rule: %s', (text, rule) => {
  expect(fallaciesOf(run(text, false).placed.syllogism)[0].rule).toBe(rule)
})

test('with existential import, every invalid form breaks a classical rule', () => {
  const invalid = forms.filter(({ form }) => !formName(form))
  const rules = invalid.map(
    ({ premises, conclusion }) => fallaciesOf(validate(premises, conclusion, true).placed.syllogism)[0].rule,
  )
  expect(rules).not.toContain('Existential fallacy')
})

test('a proof follows one thing through the premises', () => {
  const [major, minor, conclusion] = parseCanonical('No A are B. Some C are A. Some C are not B.')
  const proof = prove([major, minor], conclusion, semanticsOf([], true))
  expect(proof.map(({ text, premise }) => [plainProse(text), premise])).toEqual([
    ['Take something that is C and A.', 1],
    ['As it is A, it is not B.', 0],
    ['So: Some C are not B.', null],
  ])
})
