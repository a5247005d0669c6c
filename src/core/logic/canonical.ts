/** The canonical form as text: `All A are B. Some C are not (A or non-B). D is B.` The last statement is the conclusion. */
import { InputError } from '../errors.ts'
import { EVERYTHING, complement, isAffirmative, isEverything, isLiteral, isUniversal } from './proposition.ts'
import type { Connective, Expression, Proposition, Quantity } from './proposition.ts'

export class CanonicalError extends InputError {
  /** The span of the text that is wrong. */
  readonly start: number
  readonly end: number

  constructor(message: string, start: number, end: number) {
    super(message)
    this.start = start
    this.end = end
  }
}

/** A to Z, then A2 to Z2, and so on. */
export function letter(index: number): string {
  const round = Math.floor(index / 26)
  return String.fromCharCode(65 + (index % 26)) + (round > 0 ? round + 1 : '')
}

export const letterIndex = (name: string): number => name.charCodeAt(0) - 65 + 26 * (Number(name.slice(1) || 1) - 1)

export const isLetter = (text: string): boolean => /^[a-z](?:[2-9]|[1-9]\d+)?$/i.test(text)

/** As it stands inside a sentence: "most", "only a few", "3". */
export const wordQuantity = (quantity: Quantity): string => String(quantity).replaceAll('-', ' ')

/** Words a statement around its terms, whether they are letters or source text. */
export function wordStatement(
  { type, singular, identity, quantity }: Pick<Proposition, 'type' | 'singular' | 'identity' | 'quantity'>,
  subject: string,
  predicate: string,
  except?: string,
): string {
  if (singular || identity) {
    return `${subject} is ${isAffirmative(type) ? '' : 'not '}${identity ? 'the same as ' : ''}${predicate}.`
  }
  const some = quantity === undefined ? 'Some' : wordQuantity(quantity).replace(/^./, (first) => first.toUpperCase())
  const quantifier = type === 'A' ? 'All' : type === 'E' ? 'No' : some
  const exception = except === undefined ? '' : ` except ${except}`
  return `${quantifier} ${subject}${exception} are ${type === 'O' ? 'not ' : ''}${predicate}.`
}

type WordTerm = (term: string) => string

export function formatExpression(expression: Expression, word: WordTerm = String): string {
  const non = expression.negated ? 'non-' : ''
  if (isLiteral(expression)) return non + word(expression.term)
  if (expression.parts.length === 0) return isEverything(expression) ? 'things' : 'non-things'
  return `${non}(${expression.parts.map((part) => formatExpression(part, word)).join(` ${expression.connective} `)})`
}

export function formatProposition(proposition: Proposition): string {
  return wordProposition(proposition, String)
}

/** The canonical form, with each term as `word` writes it. */
export function wordProposition(proposition: Proposition, word: WordTerm): string {
  const { subject, predicate, except } = proposition
  const format = (expression: Expression) => formatExpression(expression, word)
  return wordStatement(proposition, format(subject), format(predicate), except && format(except))
}

/** Stands for a sentence that has no reading. */
export const UNREAD_MARK = '?'

/** Gives the term that some words stand for, or `null` if they stand for none. */
export type ReadTerm = (words: string) => string | null

const readLetter: ReadTerm = (words) => (isLetter(words) ? words.toUpperCase() : null)

const NEEDS_QUOTES =
  /[().;?"\n]|(?:^|\s)(?:and|or|is|are|except)(?:\s|$)|^(?:all|no|some|most|many|several|few|only|\d+|not|non|the same|so|therefore)\b|^things$/i

/** Puts a term's words in quotes where the parser would otherwise take some of them for its own. */
export const quoteTerm = (words: string): string =>
  NEEDS_QUOTES.test(words) ? `"${words.replaceAll('"', '""')}"` : words

/**
 * Returns one entry for each statement, `null` for an unread mark. Letter case is free. Terms are letters, unless
 * `readTerm` accepts words: `All (honest and men) are non-cheats.` Words in double quotes are always one term.
 */
export function parseCanonical(text: string, readTerm: ReadTerm = readLetter): (Proposition | null)[] {
  return [...text.matchAll(/\?|(?![\s.;])(?:"[^"]*"|[^.;?\n])+/g)].map(({ 0: found, index }) =>
    found === UNREAD_MARK ? null : new StatementParser(found.trimEnd(), index, readTerm).statement(),
  )
}

const TOKEN = /(?:"[^"]*")+|[()]|non-|[^\s()]+/gi
const QUANTIFIERS = ['all', 'no', 'some', 'most', 'many', 'several', 'few', 'only a few'] as const
const MAX_DEPTH = 50
const USAGE = 'write All A are B, No A are B, Some A are B, Some A are not B, or A is B.'

class StatementParser {
  readonly #text: string
  readonly #start: number
  readonly #readTerm: ReadTerm
  readonly #tokens: RegExpExecArray[]
  #at = 0

  constructor(text: string, start: number, readTerm: ReadTerm) {
    this.#text = text
    this.#start = start
    this.#readTerm = readTerm
    this.#tokens = [...text.matchAll(TOKEN)]
  }

  statement(): Proposition {
    this.#take('so', 'so,', 'therefore', 'therefore,')
    const quantifier = this.#take(...QUANTIFIERS) ?? this.#count()
    const subject = this.#expression(0)
    const except = this.#take('except') && this.#expression(0)
    const copula = this.#take('are', 'is') ?? this.#refuse(USAGE)
    const not = this.#take('not')
    const identity = quantifier === undefined && this.#take('the same as')
    const predicate = this.#expression(0)
    if (this.#take('are', 'is')) this.#refuse('put a term that holds “is” or “are” in double quotes.')
    if (this.#at < this.#tokens.length) this.#refuse(USAGE)
    if (except && quantifier !== 'all' && quantifier !== 'no') this.#refuse('“except” goes with All and No only.')

    if (quantifier === undefined) {
      if (subject.negated || copula === 'are') this.#refuse('start with All, No or Some.')
      const singular: Proposition = { type: not ? 'E' : 'A', subject, predicate, singular: true }
      if (!identity) return singular
      if (!isLiteral(subject) || !isLiteral(predicate) || predicate.negated) {
        this.#refuse('“the same as” stands between two names.')
      }
      return { ...singular, identity: true }
    }
    const type = quantifier === 'all' ? 'A' : quantifier === 'no' ? 'E' : not ? 'O' : 'I'
    if (not && isUniversal(type)) this.#refuse('“not” goes with Some only. Write No A are B, or use non-B.')
    if (except) return { type, subject, predicate, except }
    if (quantifier === 'all' || quantifier === 'no' || quantifier === 'some') return { type, subject, predicate }
    return { type, subject, predicate, quantity: quantifier === 'only a few' ? 'only-a-few' : quantifier }
  }

  #expression(depth: number): Expression {
    const negated = this.#take('non-', 'non') !== undefined
    const expression = this.#take('(') ? this.#bracket(depth + 1) : this.#term(depth)
    return negated ? complement(expression) : expression
  }

  #bracket(depth: number): Expression {
    if (depth > MAX_DEPTH) this.#refuse(`brackets may be at most ${MAX_DEPTH} deep.`)
    const parts = [this.#expression(depth)]
    const connective = this.#take<Connective>('and', 'or')
    if (connective) {
      do parts.push(this.#expression(depth))
      while (this.#take(connective))
    }
    if (this.#take('and', 'or')) this.#refuse('“and” and “or” each need their own brackets: (A and (B or C)).')
    if (!this.#take(')'))
      this.#refuse('a bracket is not closed, or a term that holds “is” or “are” needs double quotes.')
    return connective ? { connective, parts, negated: false } : parts[0]!
  }

  #term(depth: number): Expression {
    const ends = ['(', ')', 'are', 'is', ...(depth > 0 ? ['and', 'or'] : ['except'])]
    const first = this.#tokens[this.#at]
    const from = this.#at
    while (this.#at < this.#tokens.length && !ends.includes(this.#word(this.#at))) this.#at++
    if (!first || this.#at === from) this.#refuse(USAGE)
    const last = this.#tokens[this.#at - 1]!
    const words = this.#text.slice(first.index, last.index + last[0].length)
    if (words.toLowerCase() === 'things') return EVERYTHING
    const isQuoted = first === last && /^".+"$/s.test(words)
    const term = this.#readTerm(isQuoted ? words.slice(1, -1).replaceAll('""', '"') : words)
    if (term !== null) return { term, negated: false }
    return this.#refuse(/\s(?:and|or)\s/i.test(words) ? 'put “and” and “or” in brackets: (A and B).' : USAGE)
  }

  #count(): number | undefined {
    return /^[1-9]\d{0,14}$/.test(this.#word(this.#at)) ? Number(this.#word(this.#at++)) : undefined
  }

  /** Moves past the first of these phrases that comes next. */
  #take<Phrase extends string>(...phrases: Phrase[]): Phrase | undefined {
    const found = phrases.find((phrase) => phrase.split(' ').every((word, n) => word === this.#word(this.#at + n)))
    if (found) this.#at += found.split(' ').length
    return found
  }

  #word(index: number): string {
    return this.#tokens[index]?.[0].toLowerCase() ?? ''
  }

  #refuse(hint: string): never {
    throw new CanonicalError(`“${this.#text}”: ${hint}`, this.#start, this.#start + this.#text.length)
  }
}
