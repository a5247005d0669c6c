import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  analyse,
  areDerived,
  areOpposites,
  areSynonyms,
  linksOf,
  compoundIsKindOfHead,
  isNounOfItsOwn,
  isProperName,
  kindOf,
  negatedBase,
  relate,
  stem,
  usualSpelling,
} from '../../../src/core/languages/dictionary/index.ts'
import { lookUp, toTable } from '../../../src/core/languages/dictionary/table.ts'

const words = (list: string) => list.split(' ')
const rows = (list: string) => list.split(/,\s+/).map(words)
const usesOf = (word: string) => analyse(word).map((each) => `${each.lemma} ${each.class} ${each.form}`)

describe('analyse', () => {
  test.each(
    rows(`purr purr verb base, shuns shun verb third, like like verb base, cheats cheat noun plural,
    cheats cheat verb third, picked pick verb past, picked pick verb participle, geese goose noun plural,
    men man noun plural, needing need verb ing, sheep sheep noun plural, knives knife noun plural,
    larvae larva noun plural, people person noun plural, flies fly verb third, dying die verb ing,
    stopped stop verb past, panicked panic verb past, understood understand verb past, written write verb participle,
    is be verb third, has have verb third, happier happy adjective comparative, worst bad adjective superlative,
    quickly quickly adverb base, colours colour noun plural, greeks greek noun plural`),
  )('%s is a form of %s (%s, %s)', (word, ...use) => expect(usesOf(word)).toContain(use.join(' ')))

  test.each(rows('hoping hop, hopping hope, singing singe, seed see, his hi, behad behave, cafes cave'))(
    '%s is no form of %s',
    (word, lemma) => expect(analyse(word).map((each) => each.lemma)).not.toContain(lemma),
  )

  test.each(rows('eat verb, table noun, dogs noun, owner noun, forest noun, green adjective'))(
    '%s is mostly a %s',
    (word, wordClass) => expect(analyse(word)[0].class).toBe(wordClass),
  )

  test.each(['blorfs', '', '__proto__', 'dog n', '|', '猫', 'sea_horse'])('%j is unknown', (word) => {
    expect(analyse(word)).toEqual([])
  })
})

describe('spellings', () => {
  test.each(
    rows(`colour color, colours colors, centre center, centred centered, organising organizing, grey gray,
    greyer grayer, travelled traveled, defence defense, e-mail email, programmes programs, aeroplanes airplanes`),
  )('%s is %s', (variant, usual) => expect([variant, usual].map(usualSpelling)).toEqual([usual, usual]))

  test.each(words('four tyre timbre cheque filled controlled analyses programmed surprise re-cover blorf'))(
    '%s stays',
    (word) => expect(usualSpelling(word)).toBe(word),
  )
})

describe.each([
  [
    areSynonyms,
    'sofa couch, car automobile, buy purchase, big large, cab taxi, rich wealthy, smart clever',
    'cat guy, car machine, dog frank, red blue',
  ],
  [
    areOpposites,
    'wet dry, mortal immortal, rich poor, wealthy poor, like dislike',
    'valuable invaluable, flammable inflammable, cat dog',
  ],
  [areDerived, 'smoker smoke, courage courageous, organise organisation', 'corn corner, moth mother'],
])('%o', (areLinked, yes, no) => {
  const holds = (a, b) => areLinked(linksOf([a]), linksOf([b]))
  test.each(rows(yes))('holds of %s and %s', (a, b) => expect([holds(a, b), holds(b, a)]).toEqual([true, true]))
  test.each(rows(no))('fails of %s and %s', (a, b) => expect([holds(a, b), holds(b, a)]).toEqual([false, false]))
})

describe('stem', () => {
  test.each(rows('geese goose, people person, colours color, carries carry, wugs wug, daxes dax'))(
    'joins %s and %s',
    (a, b) => expect(stem(a)).toBe(stem(b)),
  )
  test.each(rows('physics physic, news new, passed pass, saw see, paintings paint'))('parts %s and %s', (a, b) =>
    expect(stem(a)).not.toBe(stem(b)),
  )
})

test.each([
  ['unexplored', 'explored', 'complement'],
  ['unreliable', 'reliable', 'complement'],
  ['uneasy', 'easy', undefined],
  ['smokers', 'smokes', 'derived'],
  ['passed', 'passes', 'derived'],
  ['sofas', 'couches', 'synonym'],
])('%s is to %s: %s', (a, b, relation) => expect(relate(a, b)).toBe(relation))

describe('negatedBase', () => {
  test.each(rows('unhappy happy, immortal mortal, dishonest honest, nonsmoker smoker, harmless harmful'))(
    '%s denies %s',
    (word, base) => expect(negatedBase(word)).toBe(base),
  )
  test.each(words('invaluable uncle inflammable priceless infamous untie bless disadvantage income happy'))(
    '%s denies nothing',
    (word) => {
      expect(negatedBase(word)).toBeNull()
    },
  )
})

describe('nouns', () => {
  test.each([
    ['person', 'surgeon judge pilot gambler miser greek baby child women humans socrates'],
    ['animal', 'giraffe dog fish pig tiger chicken geese'],
    ['thing', 'table computer roses'],
    [null, 'blorf committee organism quickly queen swift'],
  ])('kind %s', (kind, nouns) => expect(words(nouns).filter((noun) => kindOf(noun) !== kind)).toEqual([]))

  test('some plurals are nouns of their own', () => {
    const plurals = words('goods arms glasses manners dogs men things years humans cows leaders')
    expect(plurals.filter(isNounOfItsOwn)).toEqual(words('goods arms glasses manners'))
  })

  test('a name is a word with no other use', () => {
    expect(words('socrates bill greek blorf').filter(isProperName)).toEqual(['socrates'])
  })

  test('only some compounds are a kind of their head', () => {
    const pairs = rows('apple trees, sea horse, guinea pigs, hot dog, wet dog')
    expect(pairs.filter(([first, second]) => compoundIsKindOfHead(first, second))).toEqual([['apple', 'trees']])
  })
})

test('a table gives back what was put in, and nothing else', () => {
  const key = fc.stringMatching(/^[ab_-]{1,5}$/)
  const fields = fc.array(fc.stringMatching(/^[ab=]{1,3}$/), { minLength: 1, size: 'medium' })
  fc.assert(
    fc.property(fc.array(fc.tuple(key, fields), { size: 'medium' }), key, (pairs, other) => {
      const entries = new Map(pairs)
      const table = toTable(entries)
      for (const each of [...entries.keys(), other]) expect(lookUp(table, each)).toEqual(entries.get(each) ?? [])
    }),
    { seed: 1, numRuns: 30 },
  )
})
