import { describe, expect, test } from 'vitest'
import { withinBudget } from '../../../src/core/engine/budget.ts'
import { pivotForm } from '../../../src/core/judging/normal-form.ts'
import { withoutRules } from '../../../src/core/languages/without-rules.ts'
import { Grammar } from '../../../src/core/reading/grammar.ts'

const base = withoutRules('xx')
const toy = new Grammar({
  ...base,
  lexicon: {
    words: { be: 'is | are', pronoun: 'he | she', number: '# | three' },
    classes: { verb: (word) => ['bark', 'swim'].includes(word) },
    logical:
      'all | no | one | most | <be> | not | cannot | and | or | neither | nor | unless | except | should | whoever | <pronoun>',
    tolerated: 'should',
    neverLast: 'that',
    topics: { anyone: 'whoever | no one' },
    numberOf: ([word]) => (word === 'three' ? 3 : undefined),
    stem: (word) => word.replace(/s$/, ''),
  },
  grammar: {
    ...base.grammar,
    frames: [{ name: 'false', pattern: 'it is false that X', denies: true }],
    compounds: [
      { name: 'neither', pattern: 'neither X nor Y', means: 'not X and not Y' },
      { name: 'mixed', pattern: 'X and Y or Q', means: null },
      { name: 'that-cannot', pattern: 'H that cannot Y', means: 'H and not Y', lead: 'can ' },
      { name: 'and', pattern: 'X and Y', means: 'X and Y', listed: 'X or Y', unbracketed: true },
      { name: 'or', pattern: 'X or Y', means: 'X or Y' },
      { name: 'not', pattern: 'not S', means: 'not S' },
    ],
    rules: [
      {
        name: 'plain',
        openings: [
          { name: 'except', pattern: 'all S except Q', affirmed: 'A', denied: null, except: 'Q' },
          { name: 'all', pattern: 'all S', affirmed: 'A', denied: 'E', whenDenied: { alternative: 'O' } },
          { name: 'whoever', pattern: 'whoever is S', affirmed: 'A', denied: 'E', lists: null },
          { name: 'no-one', pattern: 'no one', affirmed: 'E', denied: null, subject: 'things' },
          { name: 'most', pattern: 'most S', affirmed: 'I', denied: 'O', quantity: 'most' },
          { name: 'count', pattern: 'N:<number> S', affirmed: 'I', denied: 'O', quantity: 'number' },
          { name: 'pronoun', pattern: 'S:<pronoun>', affirmed: 'A', denied: 'E', singular: true },
        ],
        predications: [
          { name: 'unless', pattern: '<be> P unless <pronoun> is Q', restricts: 'not Q' },
          { name: 'is-not', pattern: '<be> not P', denies: true },
          { name: 'is', pattern: '<be> P' },
          { name: 'cannot', pattern: 'cannot P', denies: true, lead: 'can ' },
          { name: 'verb', pattern: '&({verb} | should) P' },
          { name: 'asked', before: '<be>', pattern: 'P ?', concludes: true },
        ],
      },
    ],
  },
})

const read = (text) => toy.match(text)?.readings.map(pivotForm).join(' | ') ?? null

describe('an opening joins a predication', () => {
  test.each([
    ['all big dogs bark', 'All big dogs are bark.'],
    ['all dogs are not cats', 'No dogs are cats.'],
    ['it is false that all dogs bark', 'Some dogs are not bark.'],
    ['she is tall', 'she is tall.'],
    ['are all dogs cats?', 'All dogs are cats.'],
    ['three dogs bark', '3 dogs are bark.'],
    ['1,200 dogs bark', '1200 dogs are bark.'],
    ['most dogs are not cats', 'Most dogs are not cats.'],
    ['it is false that most dogs bark', null],
    ['all birds except owls swim', 'All birds except owls are swim.'],
    ['no one is admitted unless he is tall', 'No non-tall are admitted.'],
    ['all dogs snore', null],
  ])('%s', (text, reading) => expect(read(text)).toBe(reading))
})

describe('a slot takes a compound term', () => {
  test.each([
    ['all cats and dogs are tame and small', 'All (cats or dogs) are (tame and small).'],
    ['whoever is tame and small is cute', 'All (tame and small) are cute.'],
    ['all ants are neither big nor tame', 'All ants are (non-big and non-tame).'],
    ['all ants are not big or tame', 'No ants are (big or tame).'],
    ['all ants are not big and tame', 'All ants are (non-big and tame).'],
    ['all ants are big and tame or small', null],
    ['all ants cannot swim or fly', 'No ants are (can swim or can fly).'],
    ['all birds that cannot fly swim', 'All (birds and non-can fly) are swim.'],
  ])('%s', (text, reading) => expect(read(text)).toBe(reading))
})

test('a tolerated word is marked, so that its term must recur', () => {
  expect(toy.match('all pears should ripen')).toMatchObject({ isTolerant: true })
})

test('a word for the topic marks the term beside it', () => {
  expect(toy.match('whoever is tame is cute').readings[0].subject.among).toBe('anyone')
})

test('the word that stops a reading is found', () => {
  expect(toy.stop('all dogs are tame except').word.word).toBe('except')
})

test('a tangled sentence runs out of budget, whatever was read before', () => {
  const text = `all ${'cats or '.repeat(25)}dogs are ${'big or '.repeat(25)}not`
  const timesWithinBudget = () => {
    let times = 0
    withinBudget(() => {
      for (; times < 10_000; times++) toy.match(text)
    })
    return times
  }
  const first = timesWithinBudget()
  expect(first).toBeLessThan(1000)
  expect(timesWithinBudget()).toBe(first)
})
