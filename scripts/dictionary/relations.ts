import { MARK, packWord } from '../../src/core/languages/dictionary/fields.ts'
import { isName, shareOf, TOPIC, type Fact, type Sense, type Synset, type WordNet } from './wordnet.ts'

/** Of a word's uses in its class, the shares that make a sense common, or worth a question, and below which it is rare. */
const COMMON_SHARE = 0.3
const LESSER_SHARE = 0.1
const RARE_SHARE = 0.05

type Respell = (word: string) => string

const shareInClass = (wordNet: WordNet, word: string, sense: Sense) =>
  shareOf(sense, wordNet.sensesOf(word, sense.synset.class))

const isCommonSense = (wordNet: WordNet, word: string, sense: Sense) =>
  shareInClass(wordNet, word, sense) >= COMMON_SHARE && shareOf(sense, wordNet.sensesOf(word)) >= RARE_SHARE

/** Adjectives lie in clusters, and only the heads of two clusters are listed as opposites. */
const headsOf = (wordNet: WordNet, synset: Synset) =>
  synset.class !== 'adjective' || wordNet.follow(synset, '!').length ? [synset] : wordNet.follow(synset, '&')

export function* synonymFacts(wordNet: WordNet): Generator<Fact> {
  const users = new Map<Synset, Map<string, string>>()
  const add = (synset: Synset, word: string, mark: string) => {
    const marks = users.get(synset) ?? new Map<string, string>()
    if (marks.get(word) !== MARK.sense) users.set(synset, marks.set(word, mark))
  }
  for (const [word, senses] of wordNet.senses) {
    for (const sense of senses) {
      if (isName(sense)) continue
      if (isCommonSense(wordNet, word, sense)) {
        add(sense.synset, word, MARK.sense)
        // "Wealthy" is near to "rich", the head of its cluster.
        for (const head of headsOf(wordNet, sense.synset)) add(head, word, MARK.lesserSense)
      } else if (shareInClass(wordNet, word, sense) >= LESSER_SHARE) add(sense.synset, word, MARK.lesserSense)
    }
  }
  // Groups of compounds alone are left out, to save room.
  const groups = [...users.values()].filter(
    (marks) =>
      marks.size > 1 &&
      [...marks.values()].includes(MARK.sense) &&
      [...marks.keys()].some((word) => !word.includes('_')),
  )
  for (const [id, marks] of groups.entries()) for (const [word, mark] of marks) yield [word, mark + id.toString(36)]
}

/** The words that a pointer leads to from one sense of a word. */
function linkedWords(wordNet: WordNet, respell: Respell, word: string, { synset }: Sense, symbols: string) {
  const wordAt = ({ words }: Synset, place: number) => respell(words[place - 1]!.toLowerCase())
  return synset.pointers
    .filter(({ symbol, from }) => symbols.includes(symbol) && from > 0 && wordAt(synset, from) === word)
    .map(({ target, to }) => {
      const targetSynset = wordNet.synsets.get(target)!
      return { other: wordAt(targetSynset, to), synset: targetSynset }
    })
    .filter(({ other }) => other !== word && !other.includes('_') && wordNet.senses.has(other))
}

function link(mark: string, a: string, b: string): Fact {
  return a < b ? [a, mark + packWord(a, b)] : [b, mark + packWord(b, a)]
}

const oppositeHeads = (wordNet: WordNet, synset: Synset) =>
  headsOf(wordNet, synset).flatMap((head) => wordNet.follow(head, '!'))

const areInOppositeClusters = (wordNet: WordNet, a: Synset, b: Synset) =>
  oppositeHeads(wordNet, a).some((opposite) => headsOf(wordNet, b).includes(opposite))

/** "Poor" for "wealthy". Words that were never tagged are left out, to save room. */
function indirectOpposites(wordNet: WordNet, respell: Respell, word: string): string[] {
  return wordNet
    .sensesOf(word, 'adjective')
    .filter((sense) => sense.count > 0 && isCommonSense(wordNet, word, sense))
    .flatMap(({ synset }) => oppositeHeads(wordNet, synset))
    .flatMap((head) =>
      head.words
        .map((other) => respell(other.toLowerCase()))
        .filter((other) => other !== word && !other.includes('_'))
        .filter((other) =>
          wordNet.sensesOf(other).some((sense) => sense.synset === head && isCommonSense(wordNet, other, sense)),
        ),
    )
}

function negatedBase(wordNet: WordNet, word: string, usual: Sense[], opposites: string[]): string | undefined {
  if (/...less$/.test(word)) return opposites.find((other) => other.startsWith(word.slice(0, -5)))
  const base = /^(?:un|non-?|in|im|il|ir|dis|ab(?=n)|a(?!b)|ig)(.{3,})$/.exec(word)?.[1]
  if (!base) return undefined
  // Much that is no advantage is no disadvantage either, so of nouns only those for living things count.
  const canNegate = ({ synset }: Sense) =>
    synset.class === 'noun'
      ? word.startsWith('non') || [TOPIC.person, TOPIC.animal].includes(synset.topic)
      : synset.class !== 'verb'
  const isCommon = (sense: Sense) => shareInClass(wordNet, word, sense) >= COMMON_SHARE / 2
  const senses = usual.filter((sense) => canNegate(sense) && isCommon(sense))
  const isNegation = ({ synset }: Sense) =>
    usualSenses(wordNet, base).some(
      (other) =>
        other.synset.class === synset.class &&
        (areInOppositeClusters(wordNet, synset, other.synset) ||
          new RegExp(`^(?:not|a person who is not an?) ${base}\\b`).test(synset.gloss)),
    )
  return senses.some(isNegation) ? base : undefined
}

function usualSenses(wordNet: WordNet, word: string): Sense[] {
  return wordNet.sensesOf(word).filter((sense) => sense.rank <= 2 || shareInClass(wordNet, word, sense) >= RARE_SHARE)
}

export function* linkFacts(wordNet: WordNet, respell: Respell): Generator<Fact> {
  for (const [word, senses] of wordNet.senses) {
    if (word.includes('_')) continue
    for (const sense of senses) {
      for (const { other } of linkedWords(wordNet, respell, word, sense, '+\\')) yield link(MARK.derived, word, other)
    }
    const usual = usualSenses(wordNet, word)
    const opposites = usual
      .flatMap((sense) => linkedWords(wordNet, respell, word, sense, '!'))
      .filter(({ other, synset }) => usualSenses(wordNet, other).some((sense) => sense.synset === synset))
      .map(({ other }) => other)
    const base = negatedBase(wordNet, word, usual, opposites)
    if (base) yield [word, MARK.negationOf + packWord(word, base)]
    for (const other of [...opposites, ...indirectOpposites(wordNet, respell, word)])
      if (other !== base) yield link(MARK.opposite, word, other)
  }
}
