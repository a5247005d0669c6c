import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { judge } from '../../../src/core/judging/judge.ts'
import { DEFAULT_CONVENTIONS } from '../../../src/core/argument/conventions.ts'
import { normalForm, pivotForm } from '../../../src/core/judging/normal-form.ts'
import { formatProposition, letter } from '../../../src/core/logic/canonical.ts'
import { readArgument } from '../../../src/core/reading/read-argument.ts'
import { sameReading } from '../../../src/core/review/compare.ts'
import { draftOf, Editor } from '../../../src/core/review/edits.ts'
import { Fixes } from '../../../src/core/review/fixes.ts'
import { reusableFixes } from '../../../src/core/review/reusable.ts'
import { argumentSchema } from '../../../src/core/argument/schemas.ts'
import { suggest } from '../../../src/core/review/suggestions.ts'
import { withTypedForm } from '../../../src/core/review/typed-form.ts'
import { propositions } from '../logic/brute-force.ts'

const SEMEVAL = { ...DEFAULT_CONVENTIONS, standard: 'semeval' }
const BARBARA = 'All owls are birds. All birds are animals. So all owls are animals.'
const FOUR_TERMS = 'All sofas are seats. All divans are couches. So all divans are seats.'
const edit = (text) => new Editor(typeof text === 'string' ? readArgument(text) : text, 'Ada')
const form = (argument, conventions = DEFAULT_CONVENTIONS) => normalForm(argument, judge(argument, conventions))
const validity = (argument, conventions = DEFAULT_CONVENTIONS) => judge(argument, conventions).validity

test.each([
  ['type', (e) => e.setType(1, 'O'), 'All A are B. Some B are not C. All A are C.'],
  ['swap', (e) => e.swap(2), 'All A are B. All B are C. All C are A.'],
  ['negate', (e) => e.negate(1, 'predicate'), 'All A are B. All B are non-C. All A are C.'],
  ['individual', (e) => e.toggleIndividual(0), 'A is B. All B are C. All A are C.'],
  ['term', (e) => e.setTerm(1, 'subject', ' bats '), 'All A are B. All C are D. All A are D.'],
  ['set aside', (e) => e.toggleSetAside(0), 'All A are B. All C are B.'],
  ['conclusion', (e) => e.setConclusion(0), 'All A are B. All C are B. All C are A.'],
  ['merge', (e) => e.link('owls', 'animals', true), 'All A are B. All B are A. All A are A.'],
])('the %s edit', (_, change, expected) => {
  const editor = edit(BARBARA)
  const changed = change(editor)
  expect(form(changed)).toBe(expected)
  expect(argumentSchema.parse(changed)).toEqual(changed)
  expect(sameReading(editor.argument, changed)).toBe(false)
  expect(editor.argument).toEqual(readArgument(BARBARA))
})

test('a merge by the rules can be undone', () => {
  const editor = edit('All glasses are fragile. All windows are glass. So all windows are fragile.')
  expect([validity(editor.argument), validity(editor.link('glasses', 'glass', false))]).toEqual([true, false])
})

test('joining sentences and splitting them again restores the reading', () => {
  const joined = edit(BARBARA).joinWithNext(0, BARBARA)
  expect(form(joined)).toBe('? All A are B.')
  expect(edit(joined).splitSentence(0, BARBARA.indexOf(' All birds'))).toEqual(readArgument(BARBARA))
})

test('an unread sentence starts from its own words', () => {
  const [sentence] = readArgument('Most barn owls are hunters.').sentences
  expect(pivotForm(draftOf(sentence, 'en'))).toBe('Some barn owls are hunters.')
})

describe('a typed canonical form', () => {
  const relettered = (statements) => {
    const letters = [...new Set(statements.flatMap((s) => [s.subject.term, s.predicate.term]))]
    const rename = (literal) => ({ ...literal, term: letter(letters.indexOf(literal.term)) })
    return statements
      .map((s) => formatProposition({ ...s, subject: rename(s.subject), predicate: rename(s.predicate) }))
      .join(' ')
  }

  test.each([DEFAULT_CONVENTIONS, SEMEVAL])('is what gets judged under $standard', (conventions) => {
    const texts = fc.constantFrom(BARBARA, FOUR_TERMS, 'Most owls hunt. Every owl is a bird. So some birds are owls.')
    const typed = fc.array(propositions([...'ABCDE']), { minLength: 3, maxLength: 3 })
    fc.assert(
      fc.property(texts, typed, (text, statements) => {
        const argument = withTypedForm(edit(text), statements.map(formatProposition).join(' '), conventions)
        expect(form(argument, conventions)).toBe(relettered(statements))
      }),
      { numRuns: 2000 },
    )
  })

  test('needs one statement for each sentence', () => {
    expect(() => withTypedForm(edit(BARBARA), 'All A are B.', DEFAULT_CONVENTIONS)).toThrow('Write 3 statements')
  })
})

describe('suggestions', () => {
  const suggestions = (text, conventions = DEFAULT_CONVENTIONS) =>
    suggest(edit(text), judge(readArgument(text), conventions), conventions).map(({ label, validity }) => [
      label,
      validity,
    ])

  test('offer the merge, the other reading, the guess and the undoing of an assumption', () => {
    expect(suggestions(FOUR_TERMS)).toEqual([['Merge “couches” and “sofas”', true]])
    expect(suggestions(FOUR_TERMS, SEMEVAL)).toEqual([['Keep “sofas” and “couches” apart', false]])
    expect(suggestions('All owls are not fish. Hedwig is an owl. So Hedwig is not a fish.')).toEqual([
      ['Read sentence 1 as “Some owls are not fish.”', false],
    ])
    expect(suggestions('Many owls are pets. All pets are fed. So some owls are fed.')).toEqual([
      ['Guess sentence 1 as “Some owls are pets.”', true],
    ])
    expect(suggestions(BARBARA)).toEqual([])
  })
})

test('a correction can be reused on other items', () => {
  const [merging, retyping] = [edit(FOUR_TERMS), edit('Most owls hunt. All owls are birds. So some birds hunt.')]
  const fixes = new Fixes([
    ...reusableFixes(merging.argument, merging.link('sofas', 'couches', true)),
    ...reusableFixes(retyping.argument, retyping.setType(0, 'I')),
  ])
  expect(
    validity(fixes.apply(readArgument('No couch is a bed. Some gifts are sofas. So some gifts are not beds.'))),
  ).toBe(true)
  expect(validity(fixes.apply(readArgument('All owls are pets. Most owls hunt. So some pets hunt.')))).toBe(true)
  const untouched = readArgument(BARBARA)
  expect(fixes.apply(untouched)).toBe(untouched)
})

test('other letters keep the wording of the terms, and a fourth letter marks an equivocation', () => {
  const typed = (text) => judge(withTypedForm(edit(BARBARA), text, DEFAULT_CONVENTIONS), DEFAULT_CONVENTIONS)
  expect(Object.values(typed('All S are M. All M are P. All S are P.').terms)).toEqual(['owls', 'birds', 'animals'])
  expect(typed('All A are B. All D are C. All A are C.').verdict).toBe('invalid')
})

test('terms that a chain of merges joins can be parted', () => {
  const merged = edit(edit(BARBARA).link('owls', 'birds', true)).link('birds', 'animals', true)
  expect(form(edit(merged).link('owls', 'animals', false))).toBe('All A are A. All A are B. All A are B.')
})

test('setting the conclusion aside passes the role to the last sentence left', () => {
  expect(validity(edit(`${BARBARA.replace('So all', 'All')} This argument is valid.`).toggleSetAside(3))).toBe(true)
})
