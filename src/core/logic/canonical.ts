/** The canonical form as text: `All A are B. Some C are not non-A. D is B.` The last statement is the conclusion. */
import { InputError } from '../errors.ts'
import { isAffirmative, type Literal, type Proposition, type PropositionType } from './proposition.ts'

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

/** Words a statement around two terms, whether they are letters or source text. */
export function wordStatement(
  { type, singular }: Pick<Proposition, 'type' | 'singular'>,
  subject: string,
  predicate: string,
): string {
  if (singular) return `${subject} is ${isAffirmative(type) ? '' : 'not '}${predicate}.`
  const quantifier = type === 'A' ? 'All' : type === 'E' ? 'No' : 'Some'
  return `${quantifier} ${subject} are ${type === 'O' ? 'not ' : ''}${predicate}.`
}

const wordLiteral = ({ term, negated }: Literal) => (negated ? `non-${term}` : term)

export function formatProposition(proposition: Proposition): string {
  return wordStatement(proposition, wordLiteral(proposition.subject), wordLiteral(proposition.predicate))
}

/** Stands for a sentence that has no reading. */
export const UNREAD_MARK = '?'

const TERM = String.raw`(non[- ]\s*)?([a-z](?:[2-9]|[1-9]\d+)?)`
const STATEMENT = new RegExp(
  String.raw`^(?:(?:so|therefore),?\s+)?(?:(all|no|some)\s+)?${TERM}\s+(?:are|is)\s+(not\s+)?${TERM}$`,
  'i',
)
const TYPE_BY_WORDS: Record<string, PropositionType> = { all: 'A', no: 'E', some: 'I', 'some not': 'O' }

/** Returns one entry for each statement, `null` for an unread mark. Letter case is free. */
export function parseCanonical(text: string): (Proposition | null)[] {
  return [...text.matchAll(/\?|[^\s.;?][^.;?\n]*/g)].map(({ 0: found, index }) =>
    found === UNREAD_MARK ? null : parseStatement(found.trimEnd(), index),
  )
}

function parseStatement(statement: string, start: number): Proposition {
  const refuse = (hint: string) => new CanonicalError(`“${statement}”: ${hint}`, start, start + statement.length)
  const match = STATEMENT.exec(statement)
  if (!match) throw refuse('write All A are B, No A are B, Some A are B, Some A are not B, or A is B.')
  const [, quantifier, nonSubject, subjectTerm, not, nonPredicate, predicateTerm] = match
  const subject = { term: subjectTerm!.toUpperCase(), negated: Boolean(nonSubject) }
  const predicate = { term: predicateTerm!.toUpperCase(), negated: Boolean(nonPredicate) }
  if (!quantifier) {
    if (nonSubject || /\bare\b/i.test(statement)) throw refuse('start with All, No or Some.')
    return { type: not ? 'E' : 'A', subject, predicate, singular: true }
  }
  const type = TYPE_BY_WORDS[quantifier.toLowerCase() + (not ? ' not' : '')]
  if (!type) throw refuse('“not” goes with Some only. Write No A are B, or use non-B.')
  return { type, subject, predicate }
}
