import pluralize from 'pluralize'
import { withEnding, withoutEnding } from '../../src/core/languages/dictionary/endings.ts'
import { MARK, packWord } from '../../src/core/languages/dictionary/fields.ts'
import { isName, likelihood, shareOf, TOPIC, weightOf, type Fact, type Sense, type WordNet } from './wordnet.ts'

const KIND_SHARE = 2 / 3
const USUAL_SHARE = 0.1

/** What `pluralize` lacks. */
const PLURALS: [RegExp, string][] = [
  [/^(.*(?:craft|series|species|offspring|folk)|cattle|clergy|people|police|poultry|vermin|livestock)$/, '$1'],
  [/^(larva|antenna|formula|nebula|pupa|amoeba|supernova)$/, '$1e'],
  [/^(octop|hippopotam|papyr|nautil)us$/, '$1i'],
  [/^(medi|spectr|memorand|maxim|minim|aquari|stadi|phyl)um$/, '$1a'],
  [/^(mitochondri|gangli|protozo|tax)on$/, '$1a'],
  [/^(.*eau)$/, '$1x'],
  [/^(.*(?:dor|field)m|woodl)ouse$/, '$1ice'],
  [/^genus$/, 'genera'],
  [/^corpus$/, 'corpora'],
  [/^penny$/, 'pence'],
  [/^brother$/, 'brethren'],
  [/^(.+)(-in-law)$/, '$1s$2'],
]

const PRONOUNS = ['we', 'they']

/** Plurals with a meaning of their own that WordNet files under the singular, or seldom saw. */
const OWN_NOUNS = `goods arms manners customs spirits spectacles glasses grounds quarters minutes looks letters papers
irons forces pains works woods greens sweets shorts tights drawers contents remains means odds savings
darts draughts marbles species`.split(/\s+/)

function kindOfSense(wordNet: WordNet, { synset }: Sense): string {
  const isUnder = (noun: string) => wordNet.isUnder(synset, noun)
  if (isUnder('person') || isUnder('people') || isUnder('hominid')) return MARK.person
  if (isUnder('animal')) return MARK.animal
  // Gods, committees and "organisms" are none of the three.
  const isWiderThanPerson = wordNet.ancestors(wordNet.sensesOf('person')[0]!.synset).includes(synset)
  const isOpen = synset.topic === TOPIC.person || isWiderThanPerson || isUnder('social_group')
  return isOpen ? MARK.mixedKind : ''
}

/** A mark, or nothing for a thing. */
function kindOf(wordNet: WordNet, word: string, all: Sense[]): string {
  const senses = all.every(isName) ? all : all.filter((sense) => !isName(sense))
  // "Swift" and "great" are nouns too, but their kind as nouns would mislead.
  const isMostlyAdjective = weightOf(wordNet.sensesOf(word, 'adjective')) > 3 * weightOf(senses)
  if (isMostlyAdjective && senses.every((sense) => !sense.isCapitalised && sense.count <= 3)) return MARK.mixedKind
  const kinds = senses.map((sense) => kindOfSense(wordNet, sense))
  const namesSpecies = senses.some(
    ({ synset, rank }, i) =>
      kinds[i] === MARK.animal && rank <= 2 && synset.words[0] === word && wordNet.follow(synset, '~').length > 0,
  )
  // A nation's language, an animal's meat and a person called a tiger all take their names from the main sense.
  const isBorrowed = ({ synset, count }: Sense, kind: string) =>
    (kinds.includes(MARK.person) && wordNet.isUnder(synset, 'language')) ||
    (kinds.includes(MARK.animal) && synset.topic === TOPIC.food) ||
    (namesSpecies && kind === MARK.person && count <= 2)
  const scores = new Map<string, number>()
  senses.forEach((sense, i) => {
    if (!isBorrowed(sense, kinds[i]!)) scores.set(kinds[i]!, (scores.get(kinds[i]!) ?? 0) + likelihood(sense))
  })
  const total = [...scores.values()].reduce((sum, score) => sum + score, 0)
  const [kind] = [...scores].find(([, score]) => score >= total * KIND_SHARE) ?? [MARK.mixedKind]
  // A few tagged texts are too little to settle "queen" or "canary".
  const isContested = senses.some(({ synset, rank, count }, i) => {
    if (synset.words[0] !== word) return false
    if (kind === MARK.animal)
      return kinds[i] === MARK.person && rank <= 2 && (count > 2 || wordNet.follow(synset, '~i').length > 0)
    return kind === MARK.person && kinds[i] === MARK.animal && scores.get(kind)! < 4
  })
  return isContested ? MARK.mixedKind : kind
}

function irregularPlurals(word: string, kind: string): string[] {
  const listed = PLURALS.flatMap(([from, to]) => (from.test(word) ? [word.replace(from, to)] : []))
  const plural = pluralize.plural(word)
  if (PRONOUNS.includes(plural)) return []
  // `pluralize` leaves both "sheep" and "advice" as they are, and only the first is a plural.
  const isReal = plural === word ? kind === MARK.animal || word.endsWith('ese') : plural !== `${word}s`
  return [...listed, ...(isReal ? [plural] : [])].filter((form) => !withEnding(word, 's').includes(form))
}

function isNounOfItsOwn(wordNet: WordNet, word: string, senses: Sense[]): boolean {
  const singular = withoutEnding(word, 's').flatMap((lemma) => wordNet.sensesOf(lemma, 'noun'))
  const own = senses.filter((sense) => !sense.isCapitalised && !singular.some((each) => each.synset === sense.synset))
  // WordNet also lists "leaders" and "cows", but only as all of them together.
  const apart = own.filter(({ synset }) => ![TOPIC.group, TOPIC.animal, TOPIC.person].includes(synset.topic))
  return singular.length > 0 && apart.some(({ count }) => count > 0) && weightOf(apart) * 4 >= weightOf(singular)
}

function isKindOfHead(wordNet: WordNet, compound: string, senses: Sense[]): boolean {
  const heads = wordNet.sensesOf(compound.split('_')[1]!, 'noun').map((sense) => sense.synset)
  const { synset } = senses.find((sense) => sense.rank === 1) ?? senses[0]!
  return wordNet.ancestors(synset).some((each) => heads.includes(each))
}

/** No sense of the compound is even the same sort of thing as a usual sense of its noun. */
function isIdiom(wordNet: WordNet, compound: string, senses: Sense[]): boolean {
  const [first, second, ...rest] = compound.split('_') as [string, string]
  if (
    rest.length > 0 ||
    weightOf(wordNet.sensesOf(first, 'adjective')) <= weightOf(wordNet.sensesOf(first, 'noun')) / 2
  )
    return false
  const heads = wordNet.sensesOf(second, 'noun')
  const usual = heads.filter((sense) => sense.rank === 1 || shareOf(sense, heads) >= USUAL_SHARE)
  const isLike = ({ synset }: Sense) =>
    usual.some((head) => head.synset.topic === synset.topic || wordNet.ancestors(synset).includes(head.synset))
  return usual.length > 0 && !senses.some(isLike)
}

export function* nounFacts(wordNet: WordNet): Generator<Fact> {
  for (const word of wordNet.senses.keys()) {
    const senses = wordNet.sensesOf(word, 'noun')
    if (!senses.length) continue
    if (word.includes('_')) {
      if (isKindOfHead(wordNet, word, senses)) yield [word, MARK.kindOfHead]
      else if (isIdiom(wordNet, word, senses)) yield [word, MARK.idiom]
      continue
    }
    const kind = kindOf(wordNet, word, senses)
    if (kind) yield [word, kind]
    if (wordNet.sensesOf(word).every(isName)) yield [word, MARK.name]
    else for (const plural of irregularPlurals(word, kind)) yield [plural, MARK.plural + packWord(plural, word)]
    if (isNounOfItsOwn(wordNet, word, senses)) yield [word, MARK.nounOfItsOwn]
  }
  for (const word of OWN_NOUNS) yield [word, MARK.nounOfItsOwn]
}
