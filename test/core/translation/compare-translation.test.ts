import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { withAttempt } from '../../../src/core/argument/argument.ts'
import { DEFAULT_CONVENTIONS } from '../../../src/core/argument/conventions.ts'
import { readArgument } from '../../../src/core/reading/read-argument.ts'
import { compareTranslation } from '../../../src/core/translation/compare-translation.ts'

const read = (text) => (typeof text === 'string' ? readArgument(text) : text)
const compare = (source, text) => compareTranslation(read(source), read(text), DEFAULT_CONVENTIONS)
const outcome = (source, text) => {
  const { translation, changes } = compare(source, text)
  return [translation, ...new Set(changes.map(({ kind }) => kind))].join(' ')
}

const SOURCE = 'No harps are drums. All lyres are harps. So no lyres are drums.'
const FRENCH = 'Aucune harpe n’est un tambour. Toutes les lyres sont des harpes. Donc aucune lyre n’est un tambour.'
const french = (from, to) => FRENCH.replace(from, to)

describe('a faithful translation', () => {
  it.each([
    ['word for word', FRENCH],
    ['with “no” turned round', french('Aucune harpe n’est un tambour', 'Aucun tambour n’est une harpe')],
    [
      'with its premises in another order',
      'Toutes les lyres sont des harpes. Aucune harpe n’est un tambour. Donc aucune lyre n’est un tambour.',
    ],
    [
      'with its conclusion first',
      'Aucune lyre n’est un tambour, car aucune harpe n’est un tambour et toutes les lyres sont des harpes.',
    ],
    ['with “all non-” for “no”', 'All harps are non-drums. All lyres are harps. So no lyres are drums.'],
    ['with “all” contraposed', 'No harps are drums. All non-harps are non-lyres. So no lyres are drums.'],
    ['in another script', '没有竖琴是鼓。所有里拉琴都是竖琴。因此，没有里拉琴是鼓。'],
  ])('is the same %s', (_, text) => expect(outcome(SOURCE, text)).toBe('same'))

  it('needs no English on either side', () => {
    const russian =
      'Ни одна арфа не является барабаном. Все лиры — арфы. Следовательно, ни одна лира не является барабаном.'
    expect(outcome(russian, FRENCH)).toBe('same')
    expect(outcome(russian, french('Toutes les lyres', 'Certaines lyres'))).toBe('changed type verdict')
  })
})

describe('a translator’s fault', () => {
  it.each([
    ['type verdict', french('Toutes les lyres', 'Certaines lyres')],
    ['swapped verdict', french('les lyres sont des harpes', 'les harpes sont des lyres')],
    ['split verdict', french('sont des harpes', 'sont des cithares')],
    ['joined', FRENCH.replaceAll('un tambour', 'une harpe')],
    ['lost verdict', french('Toutes les lyres sont des harpes. ', '')],
    ['added', french('Donc', 'Certains luths sont des cadeaux. Donc')],
  ])('is named: %s', (kinds, text) => expect(outcome(SOURCE, text)).toBe(`changed ${kinds}`))

  it('is worded, with the sentence that it is in', () => {
    expect(compare(SOURCE, french('Toutes les lyres', 'Certaines lyres')).changes).toEqual([
      { kind: 'type', sentences: [1], text: 'In sentence 2, “All S are P” became “Some S are P”.' },
      { kind: 'verdict', sentences: [], text: 'The source is valid, and the translation is invalid.' },
    ])
  })

  it('is found where “not any” became “not all”, even if the verdict stays', () => {
    const source = 'It is not true that any harp is a drum. All lyres are harps. So all lyres are drums.'
    const text = 'Nicht alle Harfen sind Trommeln. Alle Leiern sind Harfen. Also sind alle Leiern Trommeln.'
    expect(outcome(source, text)).toBe('changed type')
  })

  it('includes two synonyms for one term, which a model’s link does not hide', () => {
    const source =
      'Tous les canapés sont des meubles. Certains cadeaux sont des canapés. Donc certains cadeaux sont des meubles.'
    const argument = read('All sofas are furniture. Some gifts are couches. So some gifts are furniture.')
    const links = [{ a: 'sofas', b: 'couches', same: true, by: 'model', source: 'test' }]
    expect(outcome(source, argument)).toBe('changed split')
    expect(outcome(source, { ...argument, links })).toBe('changed split')
  })

  it('includes a changed number, and a lost “non-”', () => {
    const three = 'Three harps are gifts. All gifts are toys. So some harps are toys.'
    expect(outcome(three, three.replace('Three', 'Four'))).toBe('changed type')
    const denied = 'All non-harps are gifts. All drums are non-harps. So all drums are gifts.'
    expect(outcome(denied, denied.replace('non-', ''))).toBe('changed type verdict')
  })

  it('is still found beside a sentence that nothing reads', () => {
    const text = french('Toutes les lyres', 'Certaines lyres').replace(
      'Aucune harpe n’est un tambour',
      'Harpe, tambour, hélas',
    )
    expect(outcome(SOURCE, text)).toBe('changed type')
  })

  it('says which sentence was lost', () => {
    expect(compare(SOURCE, french('Aucune harpe n’est un tambour. ', '')).pairs).toEqual([
      { source: 0, sentence: null },
      { source: 1, sentence: 0 },
      { source: 2, sentence: 1 },
    ])
  })
})

describe('our own doubt blames nobody', () => {
  it.each([
    ['an unread sentence', SOURCE, french('Toutes les lyres sont des harpes', 'Les lyres, quelles harpes')],
    ['an unread source', 'Semua lira adalah harpa. Semua harpa adalah alat. Jadi semua lira adalah alat.', FRENCH],
    ['a likely typing slip', SOURCE, french('un tambour.', 'un tanbour.')],
    [
      'an ambiguous “all … not”',
      'All harps are not drums. All lyres are harps. So some lyres are drums.',
      'Certaines harpes ne sont pas des tambours. Toutes les lyres sont des harpes. Donc certaines lyres sont des tambours.',
    ],
    [
      'a denial that moved into a word',
      'All gods are immortal. All titans are gods. So all titans are immortal.',
      'Aucun dieu n’est mortel. Tous les titans sont des dieux. Donc aucun titan n’est mortel.',
    ],
    [
      'two sentences that became one that is unread',
      SOURCE,
      'Les lyres, ces harpes, hélas jamais tambours. Donc aucune lyre n’est un tambour.',
    ],
    [
      'a word for everything',
      'Nobody is perfect. All saints are perfect. So no people are saints.',
      'Personne n’est parfait. Tous les saints sont parfaits. Donc aucune personne n’est un saint.',
    ],
    ['an empty translation of no statement', 'Good morning.', ''],
    ['a text past the limit', `${SOURCE} `.repeat(11), `${FRENCH} `.repeat(11)],
  ])('for %s', (_, source, text) => {
    const { translation, changes, doubts } = compare(source, text)
    expect([translation, changes, doubts.length > 0]).toEqual(['unread', [], true])
  })
})

describe('a person’s correction', () => {
  const byHand = (argument, sentence, type, subject, predicate) =>
    withAttempt(argument, sentence, {
      by: 'person',
      source: 'Ada',
      reading: { type, subject: { text: subject }, predicate: { text: predicate } },
    })

  it('settles a language that has no rules', () => {
    let argument = readArgument('Tiada harpa yang gendang. Semua lira adalah harpa. Tiada lira yang gendang.', 'id')
    expect(outcome(SOURCE, argument)).toBe('unread')
    argument = byHand(byHand(argument, 0, 'E', 'harpa', 'gendang'), 2, 'E', 'lira', 'gendang')
    expect(outcome(SOURCE, byHand(argument, 1, 'A', 'lira', 'harpa'))).toBe('same')
    expect(outcome(SOURCE, byHand(argument, 1, 'I', 'lira', 'harpa'))).toBe('changed type verdict')
  })

  it('settles whether two spellings are one term', () => {
    const argument = read(french('un tambour.', 'un tanbour.'))
    const answered = (same) => ({
      ...argument,
      links: [{ a: 'tanbour', b: 'tambour', same, by: 'person', source: 'Ada' }],
    })
    expect(outcome(SOURCE, answered(true))).toBe('same')
    expect(outcome(SOURCE, answered(false))).toBe('changed split verdict')
  })

  it('sets aside a remark that the translator added', () => {
    const argument = read(`Quelle histoire, mes amis. ${FRENCH}`)
    expect(outcome(SOURCE, argument)).toBe('unread')
    const sentences = argument.sentences.with(0, { ...argument.sentences[0], setAside: true })
    expect(outcome(SOURCE, { ...argument, sentences })).toBe('same')
  })
})

describe('for any argument', () => {
  const ENGLISH = {
    nouns: ['harps', 'drums', 'gifts', 'violins', 'toys'],
    frames: { A: 'All S are P.', E: 'No S are P.', I: 'Some S are P.', O: 'Some S are not P.' },
  }
  const GERMAN = {
    nouns: ['Harfen', 'Trommeln', 'Geschenke', 'Violinen', 'Puppen'],
    frames: { A: 'Alle S sind P.', E: 'Keine S sind P.', I: 'Einige S sind P.', O: 'Einige S sind keine P.' },
  }
  const word = (statements, { nouns, frames }) =>
    statements
      .map(({ type, terms }) => frames[type].replace(/\b[SP]\b/g, (slot) => nouns[terms[+(slot === 'P')]]))
      .join(' ')
  const statement = fc.record({
    type: fc.constantFrom('A', 'E', 'I', 'O'),
    terms: fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 2, maxLength: 2 }),
  })
  const statements = fc.array(statement, { minLength: 3, maxLength: 6 })
  const holds = (...args) => fc.assert(fc.property(...args), { seed: 16, numRuns: 150 })
  const between = (source, target) =>
    compare(readArgument(word(source, ENGLISH), 'en'), readArgument(word(target, GERMAN), 'de'))

  it('a faithful translation is the same, even with a convertible sentence turned round', () =>
    holds(statements, fc.nat(), (source, at) => {
      const { type, terms } = source[at % source.length]
      const turned = source.with(at % source.length, {
        type,
        terms: 'EI'.includes(type) ? [terms[1], terms[0]] : terms,
      })
      expect(between(source, turned).translation).toBe('same')
    }))

  it('one sentence of another type, or one sentence less, is a change', () =>
    holds(statements, fc.nat(), statement, (source, at, { type }) => {
      const index = at % source.length
      const retyped = source.with(index, { ...source[index], type })
      expect(between(source, retyped).translation).toBe(type === source[index].type ? 'same' : 'changed')
      expect(between(source, source.toSpliced(index, 1)).changes[0].kind).toBe('lost')
    }))

  it('each sentence is in one pair, and only the same has nothing to tell', () =>
    holds(statements, statements, (source, target) => {
      const { pairs, translation, changes, doubts } = between(source, target)
      const listed = (side) => pairs.flatMap((pair) => pair[side] ?? []).sort()
      expect([listed('source'), listed('sentence')]).toEqual([[...source.keys()], [...target.keys()]])
      expect(translation === 'same').toBe(changes.length + doubts.length === 0)
    }))
})
