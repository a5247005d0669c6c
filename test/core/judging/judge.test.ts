import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { explain } from '../../../src/core/judging/explain.ts'
import { judge } from '../../../src/core/judging/judge.ts'
import { DEFAULT_CONVENTIONS, STANDARDS } from '../../../src/core/argument/conventions.ts'
import { normalForm } from '../../../src/core/judging/normal-form.ts'
import { readArgument } from '../../../src/core/reading/read-argument.ts'
import { expectVerdicts, judgeText } from '../verdicts.ts'

const semeval = { standard: 'semeval' }
const explained = (text, conventions = {}) =>
  explain(readArgument(text), judgeText(text, conventions), { ...DEFAULT_CONVENTIONS, ...conventions })

describe('under entailment', () => {
  test('terms are lettered in order, and premises keep their sentence numbers', () => {
    const text = 'Some owls are pets, because all pets are fed, some pets are owls and no fish are owls.'
    expect(normalForm(readArgument(text), judgeText(text))).toBe('All A are B. Some A are C. No D are C. Some C are A.')
    expect(judgeText(text)).toMatchObject({
      verdict: 'trivial',
      relevantPremises: [2],
      terms: { A: 'pets', C: 'owls' },
    })
  })

  test('an unread premise counts only if it is linked to the conclusion and no proof exists', () => {
    expectVerdicts([
      ['unread', 'All owls are birds. Half of the birds sing. So some owls are loud.'],
      ['invalid', 'All owls are birds. Most bridges creak. So some owls are loud.'],
      ['valid', 'All owls are birds. Half of the birds sing. All birds are animals. So all owls are animals.'],
      ['unread', 'All owls are birds. All birds sing. So half of the owls sing.'],
      ['unread', ''],
    ])
  })

  test('a conjunction in the conclusion is not split into a premise', () => {
    expectVerdicts([
      ['invalid', 'All owls are birds. So all owls are pets and all birds are pets.'],
      ['invalid', 'All owls are birds. All birds are pets and all owls are pets.'],
    ])
  })

  test('four terms stay four, at a risk', () => {
    const text = 'All sofas are seats. All divans are kettles. So all divans are seats.'
    const { verdict, risk } = judgeText(text)
    expect(verdict).toBe('invalid')
    expect(risk).toBeGreaterThan(judgeText('All sofas are seats. All divans are seats. So all divans are sofas.').risk)
    expect(explained(text).fallacies[0].rule).toBe('Four terms')
  })

  test('a model cannot merge terms that the argument relates, and a person can', () => {
    const argument = readArgument('All dogs are canines. All wolves are canines. So all wolves are dogs.')
    const linked = (by) => ({ ...argument, links: [{ a: 'dogs', b: 'canines', same: true, by, source: 'test' }] })
    expect(['model', 'person'].map((by) => judge(linked(by), DEFAULT_CONVENTIONS).validity)).toEqual([false, true])
  })

  test('a chain of 200 premises needs them all', () => {
    const premises = Array.from({ length: 200 }, (_, n) => `All k${n} are k${n + 1}.`).reverse()
    const { verdict, relevantPremises } = judgeText(`${premises.join(' ')} So all k0 are k200.`)
    expect([verdict, relevantPremises.length]).toEqual(['chain', 200])
  })
})

describe('under semeval', () => {
  test('a noun that is named in passing is no third term', () => {
    expectVerdicts(
      [
        ['valid', 'Some animals are both mammals and swimmers. All swimmers are wet. So some mammals are wet.'],
        ['valid', 'There is no animal that is a fish and also a bird. All eels are fish. So no eels are birds.'],
        ['valid', '存在一些既是哺乳动物又是游泳者的动物。所有游泳者都是运动员。因此，有些哺乳动物是运动员。'],
        ['valid', 'Some cats are small and furry. Everything small and furry is cute. So some cats are cute.'],
        ['invalid', 'All people who are not cooks are guests. Some pilots are cooks. So some pilots are guests.'],
      ],
      semeval,
    )
  })

  test('the best fit pairs reworded terms, and shows them as assumed', () => {
    const { verdict, relevantPremises, merges } = judgeText(
      'No bridges are clouds. All sofas are seats. Many gardeners water their beds at dusk. All divans are couches. So all divans are seats.',
      semeval,
    )
    expect([verdict, relevantPremises]).toEqual(['syllogism', [1, 3]])
    expect(merges).toMatchObject([{ a: 'sofas', b: 'couches', by: 'assumed' }])
  })

  test('the fit is not chosen for its verdict', () => {
    expectVerdicts(
      [['invalid', 'All owls are birds. All wrens are birds. All raptors are wrens. So all owls are wrens.']],
      semeval,
    )
  })

  test('two terms that were translated as one word are still two', () => {
    expectVerdicts([['valid', 'All cats are mammals. All cats are cats. So all cats are mammals.']], semeval)
  })

  test.each([
    'All owls are birds. All cats are pets. So all owls are birds.',
    'All owls are raptors. All raptors are birds. All birds are animals. So all owls are animals.',
  ])('only a syllogism is true, and the explanation says that this follows: %s', (text) => {
    expect(judgeText(text, semeval)).toMatchObject({ validity: false, relevantPremises: [] })
    expect(explained(text, semeval).summary).toContain('follows in another way')
  })

  test('an unread premise counts only if it could fit better', () => {
    expectVerdicts(
      [
        ['unread', 'All owls are birds. Half of the birds are singers. No cats are dogs. So some owls are singers.'],
        ['invalid', 'All owls are birds. Half of the birds are old. Some birds are singers. So some owls are singers.'],
      ],
      semeval,
    )
  })
})

describe.each(STANDARDS)('under %s, whatever the input', (standard) => {
  const terms = fc.constantFrom('owls', 'barn owls', 'birds', 'fowls', 'pets', 'non-pets', 'cats')
  const frames = fc.constantFrom(
    'All % are %.',
    'No % are %.',
    'Some % are %.',
    'Some % are not %.',
    'Most % are %.',
    'Tom is one of the %.',
  )
  const sentences = fc.tuple(frames, terms, terms).map(([frame, a, b]) => frame.replace('%', a).replace('%', b))

  test('the order of the premises changes no verdict', () => {
    fc.assert(
      fc.property(fc.array(sentences, { maxLength: 6 }), sentences, (premises, conclusion) => {
        const verdictOf = (order) => judgeText([...order, conclusion].join(' '), { standard }).verdict
        expect(verdictOf(premises.toReversed())).toBe(verdictOf(premises))
        expect(explained([...premises, conclusion].join(' '), { standard }).summary).not.toContain('undefined')
      }),
      { numRuns: 2000 },
    )
  })

  test('any text gets a judgement, and its sentences and terms are spans of it', () => {
    const words = fc.constantFrom(
      ...'all no some are not is that so because , . ? \n 😀 \u200b 猫 是 কিছু U.S. A non- ( -'.split(' '),
    )
    const texts = fc.array(fc.oneof(words, words, terms, sentences, fc.string({ unit: 'binary', maxLength: 4 })))
    fc.assert(
      fc.property(
        texts.map((parts) => parts.join(' ')),
        (text) => {
          for (const sentence of readArgument(text).sentences) {
            expect(text.startsWith(sentence.text, sentence.start)).toBe(true)
            const { subject, predicate } = sentence.read?.reading ?? {}
            for (const term of [subject, predicate].filter((phrase) => phrase?.start !== undefined)) {
              expect(sentence.text.startsWith(term.text, term.start)).toBe(true)
            }
          }
          expect(explained(text, { standard }).summary).not.toBe('')
        },
      ),
      { numRuns: 1500 },
    )
  })
})

test('a sentence that no pattern fits is guessed from its cues, which only semeval relies on', () => {
  const text = 'All owls are birds. Some pets turn out not to rank with birds. So some pets are not owls.'
  expect(readArgument(text).sentences[1].guess).toMatchObject({
    source: 'en/cues',
    reading: { type: 'O', subject: { text: 'pets' }, predicate: { text: 'birds' } },
  })
  expect(STANDARDS.map((standard) => judgeText(text, { standard }).validity)).toEqual([null, true])
})

test('a guess may skip an unknown lead-in, or keep "and" in a term that recurs, but never skips a doubt', () => {
  const shops = 'No bank is a fish and chips shop. Some stalls are fish and chips shops.'
  expectVerdicts(
    [
      ['valid', `${shops} It is no great leap to say that some stalls are not banks.`],
      ['unread', `${shops} It is doubtful that some stalls are not banks.`],
    ],
    semeval,
  )
  expectVerdicts([['valid', `${shops} So some stalls are not banks.`]])
})
