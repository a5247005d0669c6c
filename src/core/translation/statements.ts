/** Compares what two aligned sentences say of their terms. */
import type { Phrase, Reading } from '../argument/argument.ts'
import { wordStatement } from '../logic/canonical.ts'
import { isUniversal, OBVERSE, type PropositionType } from '../logic/proposition.ts'
import { citeSentences } from '../logic/prose.ts'
import type { Difference } from './difference.ts'
import type { Clause } from './side.ts'

export interface ClausePair {
  source: Clause
  target: Clause
  /** The source's subject is the translation's predicate. */
  isTurned: boolean
}

/** "No A are non-B" says what "All A are B" does. */
const plainType = ({ predicate }: Reading, type: PropositionType) => (predicate.negated ? OBVERSE[type] : type)

const typesOf = (reading: Reading) =>
  [reading.type, reading.alternative ?? reading.type].map((type) => plainType(reading, type))

const isSymmetric = (type: PropositionType) => type === 'E' || type === 'I'

/** "Most A are B" is not "most B are A", though "some" could be turned so. */
const isLopsided = ({ quantity, except }: Reading) =>
  except !== undefined || (quantity !== undefined && quantity !== 'several' && typeof quantity !== 'number')

/** A statement rules out, or calls for, things that are in or out of each term: "All A are B", those in A and out of B. */
const sidesOf = ({ type, subject, predicate }: Reading) => [!subject.negated, isSymmetric(type) === !predicate.negated]

/** Whether it is the same statement, perhaps converted, obverted or contraposed. */
export function isRestated({ source: { reading: was }, target: { reading: is }, isTurned }: ClausePair): boolean {
  if (isUniversal(was.type) !== isUniversal(is.type) || (isTurned && isLopsided(was))) return false
  return sidesOf(was).join() === (isTurned ? sidesOf(is).reverse() : sidesOf(is)).join()
}

function wordType({ subject, predicate, except, ...form }: Reading): string {
  const [s, p] = [subject.negated ? 'non-S' : 'S', predicate.negated ? 'non-P' : 'P']
  return `“${wordStatement(form, s, p, except && 'X').slice(0, -1)}”`
}

/** Which words for a quantity are alike differs too much between languages. Only "most" and numbers are exact. */
function compareQuantities(a: Reading['quantity'], b: Reading['quantity']): 'same' | 'changed' | 'doubtful' {
  const [first, second] = [a, b].map((quantity) => (quantity === 'several' || quantity === 1 ? undefined : quantity))
  if (first === second) return 'same'
  const isExact = (quantity: Reading['quantity']) => quantity === 'most' || typeof quantity === 'number'
  return [first, second].every((quantity) => quantity === undefined || isExact(quantity)) ? 'changed' : 'doubtful'
}

/** The words inside a term that turn its meaning. "And" is not one: a language may write it as an adjective. */
const turnsIn = ({ joins }: Phrase): string =>
  joins
    ? (joins.connective === 'or' ? 'or ' : '') +
      joins.parts.map((part) => (part.negated ? 'not ' : '') + turnsIn(part)).join('')
    : ''

/** One affirms and the other denies, of as many. */
export const isObverted = ({ source, target }: ClausePair): boolean =>
  source.reading.type === OBVERSE[target.reading.type]

/** `mayBeOpposite` says that one predicate may be the other's opposite, as "immortal" is of "mortel". */
export function compareStatements(pair: ClausePair, mayBeOpposite: () => boolean): Difference | undefined {
  const { source, target, isTurned } = pair
  const [was, is] = [source.reading, target.reading]
  const sentences = [target.sentence]
  const where = citeSentences(sentences)
  const retyped = () => `${wordType(was)} became ${wordType(is)}`
  const changed = (): Difference => ({ kind: 'type', sentences, text: `In ${where}, ${retyped()}.` })
  const doubted = (): Difference => ({ sentences, text: `In ${where}, it may be that ${retyped()}.` })

  const [before, after] = [typesOf(was), typesOf(is)]
  // One language's "non-living" is a single word in another, so the types as written may agree too.
  if (before[0] !== after[0] && was.type !== is.type && !isRestated(pair)) {
    const isFew = [was, is].some(({ quantity }) => quantity === 'few' || quantity === 'only-a-few')
    // "Not all" may be meant as "no" only because translators make that slip, and here the source shows that one did.
    const isSlip = is.type === 'O' && was.type === 'E' && !was.alternative
    const isAmbiguous = !isSlip && before.some((type) => after.includes(type))
    return isAmbiguous || (isObverted(pair) && (isFew || mayBeOpposite())) ? doubted() : changed()
  }
  const quantities = compareQuantities(was.quantity, is.quantity)
  if (quantities === 'changed' || !was.except !== !is.except) return changed()
  if (quantities === 'doubtful') return doubted()

  const converts = was.identity || is.identity || (isSymmetric(was.type) && !isLopsided(was))
  if (isTurned && !converts && !isRestated(pair))
    return { kind: 'swapped', sentences, text: `In ${where}, the subject and the predicate have changed places.` }
  const turnsOf = ({ subject, predicate }: Reading) => [turnsIn(subject), turnsIn(predicate)].sort().join()
  if (turnsOf(was) === turnsOf(is)) return undefined
  return { sentences, text: `In ${where}, a term has an “or” or a “not” in only one of the texts.` }
}
