/**
 * The parts of an argument's terms. A term is split only where one of its parts also occurs outside repetitions of that
 * same term, so a plain syllogism keeps its three letters however long its terms are.
 */
import type { Phrase } from '../argument/argument.ts'
import type { Division } from '../engine/rules.ts'
import type { Connective } from '../logic/proposition.ts'
import { compare, longerFirst } from './compare.ts'
import type { Identities, Place, Statement } from './identity.ts'
import type { Term, TermSource } from './term.ts'

export type NarrowTopic = NonNullable<Phrase['among']>

/** One use of a term that is not split. Uses with the same `id` are one term. */
export interface Atom {
  id: string
  text: string
  /** Where it starts in its sentence, if it is a span of it. */
  start: number | undefined
  term: Term
  negated: boolean
  whole?: boolean
  /** It is a word for the topic, such as "people" in "tall people". */
  topic?: NarrowTopic
  /** The term that was split, if this is its head noun. */
  headOf?: string
  /** The term that was split, and the id of its noun, if this is its adjective. */
  describes?: { text: string; noun: string }
}

export interface Join {
  connective: Connective
  parts: Node[]
  negated: boolean
  /** A rule built it from a subject and a condition that stand apart. */
  isSupposed?: true
}

export type Node = Atom | Join

export interface Structured extends Statement {
  subject: Node
  predicate: Node
  except?: Node
}

export const isAtom = (node: Node): node is Atom => 'id' in node
export const atomsIn = (node: Node): Atom[] => (isAtom(node) ? [node] : node.parts.flatMap(atomsIn))
export const atomsOf = ({ subject, except, predicate }: Structured): Atom[] =>
  isAtom(subject) && isAtom(predicate) && !except
    ? [subject, predicate]
    : [subject, ...(except ? [except] : []), predicate].flatMap(atomsIn)

/** A phrase with every way in which it could be split. */
interface Splittable {
  id: string
  phrase: Phrase
  term: Term
  ways: { kind: Division['kind'] | Connective; parts: Splittable[] }[]
}

const TOPIC_WORDS = { people: 'people', anyone: 'anyone', creatures: 'creatures' }
/** Real terms have few modifiers, and each level multiplies the ways. */
const MAX_DEPTH = 4
/** Like words are sought among this many parts at most. */
const MAX_COMPARED = 40

export function withParts(statements: readonly Statement[], identities: Identities, source: TermSource): Structured[] {
  const splitter = new Splitter(statements, identities, source)
  const added = statements.map(({ text, reading: { subject, predicate, except, singular, identity } }) => ({
    subject: splitter.add(subject, { sentence: text, isInSubject: true }, singular),
    except: except && splitter.add(except, { sentence: text, isInSubject: true }),
    predicate: splitter.add(predicate, { sentence: text, isInSubject: false }, identity),
  }))
  return statements.map(({ sentence, text, reading, by }, index) => {
    const { subject, except, predicate } = added[index]!
    return {
      sentence,
      text,
      reading,
      by,
      subject: splitter.nodeOf(subject, reading.singular),
      except: except && splitter.nodeOf(except),
      predicate: splitter.nodeOf(predicate, reading.identity),
    }
  })
}

class Splitter {
  readonly #identities: Identities
  readonly #source: TermSource
  /** Looking for modifiers is worth it only if two terms have a word in common, or nearly. */
  readonly #seeksModifiers: boolean
  /** The keys of the terms that their sentences show to be nouns. */
  readonly #nouns: Set<string>
  readonly #roots = new Set<string>()
  /** For each id, the ids of the terms that it is a part of. */
  readonly #wholes = new Map<string, Set<string>>()
  readonly #terms = new Map<string, Term>()
  readonly #joinIds = new Map<string, string>()

  constructor(statements: readonly Statement[], identities: Identities, source: TermSource) {
    this.#identities = identities
    this.#source = source
    // Three terms with no word in common are the usual case, and have no part that could recur.
    const keys = new Set<string>()
    for (const { reading } of statements)
      keys.add(source.term(reading.subject.text).key).add(source.term(reading.predicate.text).key)
    const words: string[] = []
    for (const key of keys) words.push(...(key.includes(' ') ? key.split(' ') : [key]))
    const hasJoins = statements.some(
      ({ reading }) => reading.subject.joins ?? reading.predicate.joins ?? reading.except,
    )
    this.#seeksModifiers =
      hasJoins || (words.length > keys.size && (keys.size > 3 || new Set(words).size < words.length))
    this.#nouns = new Set(this.#seeksModifiers ? statements.flatMap((statement) => nounsIn(statement, source)) : [])
  }

  /** A name is never split. */
  add(phrase: Phrase, place: Place, isName = false): Splittable {
    const splittable = this.#splittable(phrase, place, isName ? MAX_DEPTH : 0)
    this.#roots.add(splittable.id)
    return splittable
  }

  #splittable(phrase: Phrase, place: Place, depth: number): Splittable {
    const term = this.#source.term(phrase.text)
    const ways: Splittable['ways'] = []
    let id = this.#identities.idOf(phrase.text, place)
    const isWhole = phrase.whole || this.#identities.isJoined(id)
    if (phrase.joins && !isWhole) {
      const parts = phrase.joins.parts.map((part) => this.#splittable(part, place, depth))
      ways.push({ kind: phrase.joins.connective, parts })
      // "Cats and dogs" and "dogs and cats" are one term.
      const signature = parts.map((part) => (part.phrase.negated ? '-' : '') + part.id).sort()
      const built = `${phrase.joins.connective}(${signature.join()})`
      if (mustBeSplit(parts)) id = built
      else this.#joinIds.set(built, (id = this.#joinIds.get(built) ?? id))
    } else if (this.#seeksModifiers && !isWhole && depth < MAX_DEPTH) {
      const partOf = (text: string) => {
        const at = phrase.start === undefined ? -1 : phrase.text.indexOf(text)
        const part = this.#source.phrase(text)
        if (at >= 0) part.start = phrase.start! + at + text.length - part.text.length
        return this.#splittable(part, place, depth + 1)
      }
      for (const { rule, head, modifier } of term.parts()) {
        if (rule.kind === 'opaque') continue
        const kind = this.#nouns.size > 0 && this.#nouns.has(this.#source.term(modifier).key) ? 'relation' : rule.kind
        const isClass = kind === 'adjective' || kind === 'clause'
        const parts = isClass ? [partOf(modifier), partOf(head)] : [partOf(head)]
        // "Careful people" has the key of "careful" already.
        if (parts.every((part) => part.id !== id)) ways.push({ kind, parts })
      }
    }
    for (const { id: part } of ways.flatMap(({ parts }) => parts))
      this.#wholes.set(part, (this.#wholes.get(part) ?? new Set<string>()).add(id))
    this.#terms.set(id, term)
    return { id, phrase, term, ways }
  }

  nodeOf(splittable: Splittable, isName = false): Node {
    const { phrase, term } = splittable
    const negated = phrase.negated === true
    if (isName) return atomOf(splittable)
    const way = this.#wayOf(splittable)
    let node: Node
    if (way?.kind === 'and' || way?.kind === 'or') {
      const parts = way.parts.map((part) => this.#asPart(part, part.phrase.isHead ? phrase.text : undefined))
      node = { connective: way.kind, parts, negated }
      if (phrase.start === undefined && way.parts[0]?.phrase.isHead) node.isSupposed = true
    } else if (way) {
      const [modifier, head] = [this.nodeOf(way.parts[0]!), this.#asPart(way.parts[1]!, phrase.text)]
      const noun = atomsIn(head).at(-1)
      if (way.kind === 'adjective' && isAtom(modifier) && noun && !noun.topic)
        modifier.describes = { text: phrase.text, noun: noun.id }
      node = { connective: 'and', parts: [modifier, head], negated }
    } else if (term.names === 'things' && !phrase.whole) node = { connective: 'and', parts: [], negated }
    else {
      node = atomOf(splittable)
      if (term.names && term.names !== 'things' && !phrase.whole) node.topic = term.names
      if (term.among && term.among !== 'things' && !phrase.whole)
        node = {
          connective: 'and',
          parts: [{ ...node, negated: false }, this.#topic(term.among, phrase.text)],
          negated,
        }
    }
    if (!phrase.among || phrase.whole) return node
    return { connective: 'and', parts: [node, this.#topic(phrase.among, phrase.text)], negated: false }
  }

  #asPart(part: Splittable, headOf: string | undefined): Node {
    const node = this.nodeOf(part)
    if (headOf && isAtom(node)) node.headOf = headOf
    return node
  }

  #topic(topic: NarrowTopic, headOf: string): Atom {
    const text = TOPIC_WORDS[topic]
    return { id: `<${topic}>`, text, start: undefined, term: this.#source.term(text), negated: false, topic, headOf }
  }

  /** The way to split it that leaves the most parts that recur. */
  #wayOf({ id, ways }: Splittable): Splittable['ways'][number] | undefined {
    if (ways.length === 0) return undefined
    // "Smart watches" may be the argument's "smartwatches".
    if (id.includes(' ') && this.#roots.has(id.replaceAll(' ', ''))) return undefined
    const recurrence = (part: Splittable): number => {
      if (this.#occursOutside(part.id, id) || this.#hasKinOutside(part, id)) return 1
      return 0.4 * Math.max(0, ...part.ways.flatMap(({ parts }) => parts.map(recurrence)))
    }
    let best: { way: Splittable['ways'][number]; score: number } | undefined
    for (const way of ways) {
      if (way.kind === 'relation' || way.kind === 'compound') continue
      if ((way.kind === 'and' || way.kind === 'or') && mustBeSplit(way.parts)) return way
      const score = way.parts.reduce((sum, part) => sum + recurrence(part), 0)
      if (score > (best?.score ?? 0)) best = { way, score }
    }
    return best?.way
  }

  #occursOutside(part: string, whole: string): boolean {
    const reached = new Set([part])
    for (const id of reached) {
      if (id === whole) continue
      if (this.#roots.has(id)) return true
      for (const outer of this.#wholes.get(id) ?? []) reached.add(outer)
    }
    return false
  }

  /** "Impatient" in "impatient men" bears on "patient". */
  #hasKinOutside({ id, term }: Splittable, whole: string): boolean {
    if (this.#terms.size > MAX_COMPARED) return false
    for (const [other, otherTerm] of this.#terms) {
      if (other === id || other === whole || !this.#occursOutside(other, whole)) continue
      const [a, b] = longerFirst(term, otherTerm) ? [term, otherTerm] : [otherTerm, term]
      const kinship = compare(a, b, this.#source)
      if (kinship && kinship !== 'narrower' && kinship !== 'longer') return true
    }
    return false
  }
}

function nounsIn({ text: sentence, reading }: Statement, source: TermSource): string[] {
  const { showsNoun, kindOf } = source.language.lexicon
  if (!showsNoun) return []
  return [reading.subject, reading.predicate].flatMap(({ text, start }) => {
    if (start === undefined || !showsNoun(sentence.slice(0, start), sentence.slice(start + text.length))) return []
    const { key, words } = source.term(text)
    return kindOf?.(words) === 'quality' ? [] : key
  })
}

const atomOf = ({ id, phrase: { text, start, negated = false, whole }, term }: Splittable): Atom => ({
  id,
  text,
  start,
  term,
  negated,
  whole,
})

/** "Things", "people who do not sing" and "tall or not tall" mean nothing as one letter. */
function mustBeSplit(parts: readonly Splittable[]): boolean {
  const leaves = (part: Splittable): Splittable[] =>
    part.phrase.joins ? (part.ways[0]?.parts.flatMap(leaves) ?? [part]) : [part]
  const all = parts.flatMap(leaves)
  return (
    parts.length === 0 ||
    all.some(({ term, phrase }) => term.names ?? term.among ?? phrase.among ?? phrase.whole) ||
    new Set(all.map(({ id }) => id)).size < all.length
  )
}
