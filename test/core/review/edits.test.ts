import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { judge } from '../../../src/core/judging/judge.ts'
import { DEFAULT_CONVENTIONS as ENTAILMENT } from '../../../src/core/argument/conventions.ts'
import { normalForm } from '../../../src/core/judging/normal-form.ts'
import { conclusionsOf } from '../../../src/core/argument/argument.ts'
import { assumptionsOf } from '../../../src/core/judging/assumptions.ts'
import { askedOf, undone } from '../../../src/core/review/answers.ts'
import { readArgument } from '../../../src/core/reading/read-argument.ts'
import { sameReading } from '../../../src/core/review/compare.ts'
import { Editor } from '../../../src/core/review/edits.ts'
import { Fixes } from '../../../src/core/review/fixes.ts'
import { reusableFixes } from '../../../src/core/review/reusable.ts'
import { argumentSchema } from '../../../src/core/argument/schemas.ts'
import { suggest } from '../../../src/core/review/suggestions.ts'
import { pairsToMerge } from '../../../src/core/review/term-pairs.ts'
import { regroupings } from '../../../src/core/review/term-parts.ts'

const SEMEVAL = { ...ENTAILMENT, standard: 'semeval' }
const BARBARA = 'All owls are birds. All birds are animals. So all owls are animals.'
const FOUR_TERMS = 'All sofas are seats. All divans are couches. So all divans are seats.'
const edit = (text) => new Editor(typeof text === 'string' ? readArgument(text) : text, 'Ada')
const form = (argument, conventions = ENTAILMENT) => normalForm(argument, judge(argument, conventions))
const validity = (argument, conventions = ENTAILMENT) => judge(argument, conventions).validity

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

describe('a sentence with no reading', () => {
  const guessed = () => {
    const argument = readArgument(BARBARA)
    const { read, ...sentence } = argument.sentences[0]
    return { ...argument, sentences: argument.sentences.with(0, { ...sentence, guess: read }) }
  }

  test('gives no edit a start, so no guessed term becomes hers', () => {
    for (const editor of [edit(guessed()), edit(readArgument('Semua pudel adalah anjing. Jadi begitu.', 'id'))]) {
      const edits = [editor.setType(0, 'E'), editor.swap(0), editor.negate(0, 'subject'), editor.toggleIndividual(0)]
      for (const changed of [...edits, editor.setQuantity(0, 'most'), editor.setTerm(0, 'subject', 'pudel')])
        expect(changed).toBe(editor.argument)
    }
  })

  test('may have its guess confirmed, which stays the work of the rules', () => {
    const argument = guessed()
    const [{ label, validity, argument: confirmed }] = suggest(edit(argument), judge(argument, ENTAILMENT), ENTAILMENT)
    expect([label, validity]).toEqual(['Confirm the guess at sentence 1, “All owls are birds.”', true])
    expect(confirmed.sentences[0].read).toMatchObject({
      by: 'rules',
      source: expect.stringMatching(/confirmed by Ada$/),
    })
  })
})

test('a quantity goes with “some” only', () => {
  const most = edit(BARBARA).setQuantity(0, 'most')
  expect(form(most)).toMatch(/^Most A are B\./)
  expect(form(edit(edit(BARBARA).setType(0, 'E')).setQuantity(0, 3))).toMatch(/^3 A are not B\./)
  expect(form(edit(most).setType(0, 'I'))).toMatch(/^Some A are B\./)
  expect(edit(most).toggleIndividual(0).sentences[0].read.reading).not.toHaveProperty('quantity')
})

describe('conclusions', () => {
  const FIVE = `${BARBARA} So some owls are animals. So some animals are owls.`

  test('can be added, dropped and narrowed to one, and one always stays', () => {
    expect(conclusionsOf(edit(BARBARA).toggleConclusion(1))).toEqual([1, 2])
    expect(conclusionsOf(edit(FIVE).toggleConclusion(4))).toEqual([2, 3])
    expect(conclusionsOf(edit(FIVE).setConclusion(3))).toEqual([3])
    expect(conclusionsOf(edit(BARBARA).toggleConclusion(2))).toEqual([2])
  })

  test('move with their sentences', () => {
    expect(conclusionsOf(edit(FIVE).joinWithNext(0, FIVE))).toEqual([1, 2, 3])
    expect(conclusionsOf(edit(FIVE).joinWithNext(2, FIVE))).toEqual([2, 3])
    expect(conclusionsOf(edit(FIVE).splitSentence(0, 8))).toEqual([3, 4, 5])
  })

  test('come back when all that was set aside is brought back, in any order', () => {
    const orders = fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 1 })
    const presses = orders.chain((aside) =>
      fc.tuple(fc.constant(aside), fc.shuffledSubarray(aside, { minLength: aside.length })),
    )
    fc.assert(
      fc.property(orders, presses, (claims, [aside, back]) => {
        const chosen = claims
          .slice(1)
          .reduce((argument, n) => edit(argument).toggleConclusion(n), edit(FIVE).setConclusion(claims[0]))
        const toggled = [...aside, ...back].reduce(
          (argument, n) => argumentSchema.parse(edit(argument).toggleSetAside(n)),
          chosen,
        )
        expect(toggled).toEqual(chosen)
      }),
      { numRuns: 500 },
    )
  })
})

describe('the parts of a term', () => {
  const TEXT = 'All red barns are old. Some sheds are huts. So some barns are old.'
  const ways = (argument, sentence, words) => {
    const selected = words && { text: words, start: argument.sentences[sentence].text.indexOf(words) }
    return regroupings(edit(argument), judge(argument, ENTAILMENT), sentence, selected)
  }

  test('can be joined, and split again', () => {
    const argument = readArgument(TEXT)
    expect(form(argument)).toMatch(/^All \(A and B\) are C/)
    const [first] = ways(argument, 0)
    expect([first.label, form(first.apply())]).toEqual([
      'red barns, as one term',
      expect.stringMatching(/^All A are B/),
    ])
    const [split] = ways(first.apply(), 0)
    expect([split.label, form(split.apply())]).toEqual(['(red and barns)', form(argument)])
  })

  test('stay as she split them, though no part recurs, and keep their places in the sentence', () => {
    const argument = readArgument('All tin toys are old. So some tin toys are old.')
    const split = ways(argument, 0, 'tin')
      .find(({ label }) => label === '(tin or toys)')
      .apply()
    expect(judge(split, ENTAILMENT).uses.slice(0, 2)).toMatchObject([
      { text: 'tin', start: 4 },
      { text: 'toys', start: 8 },
    ])
    expect(argumentSchema.parse(split)).toEqual(split)
  })

  test('can be added to from words outside the terms', () => {
    const argument = edit('All red barns are old. So some barns are old.').setTerm(0, 'subject', 'barns')
    const labels = ways(argument, 0, 'red').map(({ place, label }) => `${place}: ${label}`)
    expect(labels).toEqual(
      expect.arrayContaining(['subject: (barns and red)', 'predicate: (old or non-red)', 'except: red']),
    )
  })
})

describe('open questions', () => {
  const asked = (argument) => askedOf(edit(argument), judge(argument, ENTAILMENT), ENTAILMENT)

  test.each([
    [FOUR_TERMS, undefined],
    ['No biscuit is wet. So all biscuits are dry.', 'opposite'],
    ['All big mice are pests. Some big rats are mice. So some rats are pests.', 'carried'],
  ])('have two answers, and each can be taken back: %s', (text, kind) => {
    const argument = readArgument(text)
    const { question, yes, no } = asked(argument)
    expect([question.question, yes.validity, no.validity]).toEqual([kind, true, false])
    for (const { argument: answered } of [yes, no]) {
      const [answer, ...others] = assumptionsOf(answered, judge(answered, ENTAILMENT), ENTAILMENT)
      expect([answer.kind, others]).toEqual(['answer', []])
      expect(undone(edit(answered), answer)).toEqual(argument)
    }
  })

  test('about a relation can only be denied', () => {
    const { yes, no } = asked(readArgument('All horses are animals. So all heads of horses are heads of animals.'))
    expect([yes, no.validity]).toEqual([undefined, false])
  })

  test.each([
    ['All gods are immortal. Plato is mortal. So Plato is not a god.', '“immortal” is the complement of “mortal”'],
    ['All colours are hues. All tints are colors. So all tints are hues.', '“colours” and “colors” are one term'],
    [
      'All owls are not fish. Hedwig is an owl. So Hedwig is not a fish.',
      'Sentence 1 does not mean “Some owls are not fish”',
    ],
  ])('what was taken for granted is listed, and can be denied: %s', (text, words) => {
    const argument = readArgument(text)
    const [assumption] = assumptionsOf(argument, judge(argument, ENTAILMENT), ENTAILMENT)
    expect([assumption.text, validity(argument), validity(undone(edit(argument), assumption))]).toEqual([
      words,
      true,
      false,
    ])
  })

  test.each([ENTAILMENT, SEMEVAL])('opposites are never offered as a merge, under $standard', (conventions) => {
    for (const [one, other] of [
      ['mortal', 'immortal'],
      ['wet', 'dry'],
      ['kind', 'unkind'],
    ]) {
      const argument = readArgument(
        `All owls are ${one}. All ${other} things are pets. All fed things are pets. So all owls are pets.`,
      )
      const judgement = judge(argument, conventions)
      const merges = [
        ...pairsToMerge(argument, judgement),
        ...suggest(edit(argument), judgement, conventions).flatMap(({ argument }) =>
          argument.links.filter(({ same }) => same),
        ),
        ...judgement.questions.filter(({ question }) => !question),
      ]
      expect(merges.length).toBeGreaterThan(0)
      expect(merges.filter(({ a, b }) => [a, b].every((text) => text.includes(one) || text.includes(other)))).toEqual(
        [],
      )
    }
  })
})

describe('suggestions', () => {
  const suggestions = (text, conventions = ENTAILMENT) =>
    suggest(edit(text), judge(readArgument(text), conventions), conventions).map(({ label, validity }) => [
      label,
      validity,
    ])

  test('offer the other reading, and the undoing of an assumption', () => {
    expect(suggestions(FOUR_TERMS, SEMEVAL)).toEqual([['Say that “sofas” and “couches” are two terms', false]])
    expect(suggestions('All owls are not fish. Hedwig is an owl. So Hedwig is not a fish.')).toEqual([
      ['Read sentence 1 as “Some owls are not fish.”', false],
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

test('terms that a chain of merges joins can be parted', () => {
  const merged = edit(edit(BARBARA).link('owls', 'birds', true)).link('birds', 'animals', true)
  expect(form(edit(merged).link('owls', 'animals', false))).toBe('All A are A. All A are B. All A are B.')
})

test('setting the conclusion aside passes the role to the last sentence left', () => {
  expect(validity(edit(`${BARBARA.replace('So all', 'All')} This argument is valid.`).toggleSetAside(3))).toBe(true)
})
