/** One text of the two, as the comparison sees it: whole terms, since languages cut a compound in different places. */
import { conclusionsOf, type Argument, type Phrase, type Reading } from '../argument/argument.ts'
import { attemptOf } from '../judging/ruling.ts'
import { Memo } from '../memoize.ts'
import type { Grammar } from '../reading/grammar.ts'
import { grammarOf } from '../reading/grammars.ts'
import { compare, longerFirst } from '../terms/compare.ts'
import { Identities, pairKey, type Statement } from '../terms/identity.ts'
import { presence, similarity } from '../terms/similarity.ts'
import { withWholeTerms, type Occurrence } from '../terms/whole-terms.ts'

/** A subject or a predicate. */
export interface Slot extends Occurrence {
  /** The id of the first use that is surely the same term, as "dogs" is the same as "animals that are dogs". */
  first: string
}

export interface Clause {
  sentence: number
  reading: Reading
  slots: [subject: Slot, predicate: Slot]
}

/** `alike` may be one term. `opposed` may be a term and its complement. */
export type Likeness = 'same' | 'alike' | 'opposed' | 'different'

/** From here on, two spellings may be forms of one word that the rules do not know. */
const LEAST_ALIKE = 0.4

export class Side {
  readonly argument: Argument
  /** One for each sentence that has a sure reading. */
  readonly clauses: (Clause | undefined)[]
  readonly conclusions: number[]
  readonly #grammar: Grammar
  readonly #identities: Identities
  readonly #likenesses = new Memo<Likeness>()

  constructor(argument: Argument) {
    this.argument = argument
    this.conclusions = conclusionsOf(argument)
    this.#grammar = grammarOf(argument.language)
    const statements = argument.sentences.flatMap((each, sentence): Statement[] => {
      const attempt = attemptOf(each, 'entailment')
      return attempt?.reading ? [{ sentence, text: each.text, reading: attempt.reading, by: attempt.by }] : []
    })
    // A model that takes two words for one term would hide the very fault that is sought.
    const links = argument.links.filter(({ by }) => by === 'person')
    this.#identities = new Identities(links, statements, this.#grammar, false)
    this.clauses = argument.sentences.map(() => undefined)
    const firstUses: Slot[] = []
    const slotOf = (use: Occurrence): Slot => {
      const slot = { ...use, first: use.id }
      const earlier = firstUses.find((other) => this.#isOneTerm(other, slot))
      if (!earlier) firstUses.push(slot)
      return { ...slot, first: (earlier ?? slot).id }
    }
    for (const { sentence, reading, subject, predicate } of withWholeTerms(statements, this.#identities, this.#grammar))
      this.clauses[sentence] = { sentence, reading, slots: [slotOf(subject), slotOf(predicate)] }
  }

  /** The sentence numbers, with the conclusions last. */
  get order(): number[] {
    const premises = [...this.argument.sentences.keys()].filter((sentence) => !this.conclusions.includes(sentence))
    return this.argument.sentences.length > 0 ? [...premises, ...this.conclusions] : []
  }

  likeness(a: Slot, b: Slot): Likeness {
    if (a.first === b.first) return 'same'
    const key = pairKey(a.id, b.id)
    return this.#likenesses.get(key, () => this.#weigh(a, b))
  }

  /** How alike the most alike terms of two sentences are. */
  link(first: number, second: number): Likeness {
    const [a, b] = [this.clauses[first]?.slots ?? [], this.clauses[second]?.slots ?? []]
    const likenesses = a.flatMap((slot) => b.map((other) => this.likeness(slot, other)))
    return likenesses.includes('same') ? 'same' : likenesses.every((one) => one === 'different') ? 'different' : 'alike'
  }

  #isOneTerm(a: Slot, b: Slot): boolean {
    if (a.id === b.id) return true
    return (a.term.core ?? a.term.key) === (b.term.core ?? b.term.key) && !this.#identities.areKeptApart(a.id, b.id)
  }

  #weigh(a: Slot, b: Slot): Likeness {
    if (this.#identities.areKeptApart(a.id, b.id)) return 'different'
    const [longer, shorter] = longerFirst(a.term, b.term) ? [a.term, b.term] : [b.term, a.term]
    const kinship = compare(longer, shorter, this.#grammar)
    if (kinship === 'spelling') return 'same'
    // A sentence that has both shows that they are two.
    const hasBoth = (clause?: Clause) =>
      clause && pairKey(clause.slots[0].first, clause.slots[1].first) === pairKey(a.first, b.first)
    if (this.clauses.some(hasBoth)) return 'different'
    // "Nobody" and "no people" are read as everything in one language, and as a term in another.
    if ([a, b].some(({ phrase }) => phrase.joins?.parts.length === 0) || (a.term.names && b.term.names)) return 'alike'
    if (kinship === 'complement' || kinship === 'maybe-opposite') return 'opposed'
    const isSpelledAlike = similarity(a.term, b.term) >= LEAST_ALIKE || presence(shorter, longer.key.split(' ')) === 1
    // Synonyms such as "sofa" and "couch" are just what a translator should not use for one term.
    const areSynonyms = () => this.#grammar.language.lexicon.relate?.(a.term.key, b.term.key) === 'synonym'
    return isSpelledAlike || (kinship && !areSynonyms()) ? 'alike' : 'different'
  }
}

export const quote = ({ text, negated }: Phrase): string => `“${negated ? 'non-' : ''}${text}”`
