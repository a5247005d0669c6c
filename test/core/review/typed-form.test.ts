import fc from 'fast-check'
import { expect, test } from 'vitest'
import { leavesOf, partsOf } from '../../../src/core/argument/argument.ts'
import { DEFAULT_CONVENTIONS as ENTAILMENT } from '../../../src/core/argument/conventions.ts'
import { argumentSchema } from '../../../src/core/argument/schemas.ts'
import { judge } from '../../../src/core/judging/judge.ts'
import { normalForm, pivotForm } from '../../../src/core/judging/normal-form.ts'
import { formatProposition, letter, wordProposition } from '../../../src/core/logic/canonical.ts'
import { termsOf } from '../../../src/core/logic/proposition.ts'
import { readArgument } from '../../../src/core/reading/read-argument.ts'
import { sameReading } from '../../../src/core/review/compare.ts'
import { Editor } from '../../../src/core/review/edits.ts'
import { reusableFixes } from '../../../src/core/review/reusable.ts'
import { withTypedForm } from '../../../src/core/review/typed-form.ts'
import { propositions } from '../logic/brute-force.ts'
import { statements } from '../logic/models.ts'

const SEMEVAL = { ...ENTAILMENT, standard: 'semeval' }
const BARBARA = 'All owls are birds. All birds are animals. So all owls are animals.'
const FOUR_TERMS = 'All sofas are seats. All divans are couches. So all divans are seats.'
const INDONESIAN = 'Semua pudel adalah anjing. Semua anjing adalah hewan. Jadi semua pudel adalah hewan.'
const TEXTS = [
  BARBARA,
  FOUR_TERMS,
  INDONESIAN,
  'Most owls hunt. Every owl is a bird. So some birds are owls.',
  'All gods are immortal. Socrates is mortal. So Socrates is not a god.',
  'All big mice are pests. Some big rats are mice. So some rats are pests.',
  'Whoever is a nurse and a pilot is a hero. All careful people are nurses. So nobody is a pilot.',
  'All birds except owls are early. Cicero is Tully. So Tully is an owl or a lark.',
  'All B are A. Some D are B. So some A are D.',
  '所有的灯塔都是建筑。没有建筑是云。因此，没有灯塔是云。',
  'అన్ని వీణలు వాయిద్యాలు. ఏ వాయిద్యం కూడా మేఘం కాదు. కాబట్టి, ఏ వీణ కూడా మేఘం కాదు.',
]

const typed = (text, form, conventions = ENTAILMENT) =>
  withTypedForm(new Editor(readArgument(text), 'Ada', conventions.standard), form, conventions)
const formOf = (argument, conventions = ENTAILMENT) => normalForm(argument, judge(argument, conventions))
const pivots = ({ sentences }) => sentences.map(({ read }) => pivotForm(read.reading)).join(' ')

function relettered(written) {
  const letters = [...new Set(written.flatMap((each) => (each ? termsOf(each) : [])))]
  return written.map((each) => (each ? wordProposition(each, (term) => letter(letters.indexOf(term))) : '?')).join(' ')
}

const hasThingsInBrackets = (statement) => /\([^.]*things|things[^.]*\)/.test(formatProposition(statement))
const compound = statements('ABCDE', 'XY', { quantities: ['most', 'few', 3] }).filter(
  (each) => !hasThingsInBrackets(each),
)

test.each([
  [ENTAILMENT, fc.option(fc.oneof(propositions([...'ABCDE']), compound), { freq: 12 })],
  [SEMEVAL, propositions([...'ABCDE'])],
])(
  'what is typed is what is judged, in no words but the text’s and hers, under $standard',
  (conventions, statement) => {
    fc.assert(
      fc.property(fc.constantFrom(...TEXTS), fc.array(statement, { minLength: 3, maxLength: 3 }), (text, written) => {
        const argument = typed(
          text,
          written.map((each) => (each ? formatProposition(each) : '?')).join(' '),
          conventions,
        )
        expect(formOf(argument, conventions)).toBe(relettered(written))
        expect(argumentSchema.parse(argument)).toEqual(argument)
        const shown = judge(readArgument(text), conventions).uses.map((use) => use.text)
        const hers = argument.sentences.flatMap(({ read }) =>
          read?.by === 'person' && read.reading ? partsOf(read.reading) : [],
        )
        const words = hers.flatMap(leavesOf).map((leaf) => leaf.text)
        expect(words.filter((word) => !/^[A-Z]$/.test(word) && !shown.includes(word) && !text.includes(word))).toEqual(
          [],
        )
      }),
      { numRuns: 2000 },
    )
  },
)

test.each(TEXTS)('the form as it is shown changes nothing: %s', (text) => {
  const argument = readArgument(text)
  expect(sameReading(typed(text, formOf(argument)), argument)).toBe(true)
})

test('letters for unread sentences stay letters, and are offered to no other item', () => {
  const argument = typed(INDONESIAN, 'All A are B. All B are C. All A are C.')
  expect([pivots(argument), judge(argument, ENTAILMENT).validity]).toEqual([
    'All A are B. All B are C. All A are C.',
    true,
  ])
  expect(reusableFixes(readArgument(INDONESIAN), argument)).toEqual([])
})

test('words are terms, with their places in the sentence, and mix with letters', () => {
  const argument = typed(
    INDONESIAN,
    'All pudel are anjing. All anjing are hewan. Most pudel are (hewan or non-anjing).',
  )
  expect(formOf(argument)).toBe('All A are B. All B are C. Most A are (C or non-B).')
  expect(argument.sentences[0].read.reading.subject).toEqual({ text: 'pudel', start: 6 })
  expect(formOf(typed(BARBARA, 'All A are B. All bird are C. No owl are C.'))).toBe(
    'All A are B. All B are C. No A are C.',
  )
})

test.each([
  ['other letters keep the wording', BARBARA, 'All S are M. All M are P. All S are P.', []],
  ['so do the same letters in another order', BARBARA, 'All C are A. All A are B. All C are B.', []],
  ['one letter for two joins them', FOUR_TERMS, 'All A are B. All C are A. All C are B.', ['sofas', 'couches']],
  ['also in her own lettering', FOUR_TERMS, 'All B are C. All A are B. All A are C.', ['sofas', 'couches']],
])('%s', (_, text, form, linked) => {
  const argument = typed(text, form)
  expect(argument.sentences).toEqual(readArgument(text).sentences)
  expect(argument.links.flatMap(({ a, b }) => [a, b])).toEqual(linked)
})

test('a new letter marks an equivocation, and gets no wording that she did not write', () => {
  expect(pivots(typed(BARBARA, 'All A are B. All D are C. All A are C.'))).toBe(
    'All owls are birds. All D are animals. All owls are animals.',
  )
})

test.each([
  ['All A are B.', ENTAILMENT, 'Write 3 statements'],
  ['All A are B. Most B are C. All A are C.', SEMEVAL, 'The semeval standard'],
  ['All A are B. (A and B) is C. All A are C.', ENTAILMENT, 'cannot be judged as it is typed'],
])('%s is refused', (form, conventions, message) => {
  expect(() => typed(BARBARA, form, conventions)).toThrow(message)
})
