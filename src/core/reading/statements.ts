/** Finds the statements in a sentence that joins several: "Socrates is mortal, because all men are, and…". */
import type { Token } from '../engine/tokens.ts'
import type { Grammar, Join } from './grammar.ts'
import type { LabelledPiece } from './labels.ts'
import type { Match } from './match.ts'
import type { Piece } from './sentences.ts'

export interface Statement extends Piece {
  match: Match | null
  /** The joins that it starts with: two in "So, because…". */
  joins: Join[]
  problem?: string
  /** Only a comma parts it from words before it that may be no statement, but a lead-in such as "rumour has it". */
  followsBare?: true
}

/** A sentence with more is a list, and trying every cut would be slow. */
const MAX_CUTS = 14

export function statementsOf(piece: LabelledPiece, grammar: Grammar): Statement[] {
  const { text, start, role, tokens: all = grammar.tokenize(text) } = piece
  // After "Does it follow that:", the question mark is the label's.
  const tokens = role === 'conclusion' && all.at(-1)?.word === '?' ? all.slice(0, -1) : all
  const opening = joinsAt(tokens, 0, grammar)
  const whole: Statement = { text, start, match: grammar.match(text, tokens, true), joins: opening.joins }
  if (whole.match) return [whole]

  const cuts = [{ at: 0, joins: whole.joins }]
  for (let at = opening.end + 1; at < tokens.length; at++) {
    const { joins, end } = joinsAt(tokens, at, grammar)
    if (joins.length > 0 || tokens[at]!.afterBreak) cuts.push({ at, joins })
    at = end
  }
  whole.match = grammar.match(text, tokens) ?? (tokens === all ? null : grammar.match(text, all))
  if (cuts.length < 2 || cuts.length > MAX_CUTS) return [whole]

  const between = (first: number, last: number): Statement => {
    const from = first === 0 ? 0 : tokens[cuts[first]!.at]!.start
    const part = text.slice(from, all[cuts[last]?.at ?? all.length]?.start).replace(/[\s,;:，；：、—–]+$/, '')
    return { text: part, start: start + from, match: asPart(grammar.match(part)), joins: cuts[first]!.joins }
  }
  const isSemicolonAt = (cut: number) => {
    const at = cuts[cut]?.at
    return !!at && /[;；]/.test(text.slice(tokens[at - 1]!.end, tokens[at]!.start))
  }

  // From the end: the statements that the rest of the sentence falls into, from each cut on.
  const tails = new Map<number, Statement[]>([[cuts.length, []]])
  for (let first = cuts.length - 1; first >= 0; first--) {
    for (const [last, tail] of [...tails].reverse()) {
      const statement = between(first, last)
      if (!statement.match) continue
      if (!isSemicolonAt(first) && !isSemicolonAt(last) && !standsAlone(statement, tail, whole, grammar)) continue
      tails.set(first, [statement, ...tail])
      break
    }
  }
  const statements = tails.get(0)
  statements?.forEach((statement, index) => {
    if (statement.joins.length === 0 && statements[index - 1]?.match!.isBare) statement.followsBare = true
  })
  if (statements) return isFrameShared(statements, whole) ? [whole] : statements
  if (whole.match) return [whole]

  // One statement that nothing reads should not hide the others, where the writer has marked their bounds.
  const marked = cuts.flatMap(({ at, joins }, index) =>
    index === 0 || (tokens[at]!.afterBreak && joins[0] === 'therefore') ? [index] : [],
  )
  const parts = marked.map((first, index) => between(first, marked[index + 1] ?? cuts.length))
  if (parts.length < 2) return [whole]
  const found = parts.flatMap((part) => (part.match ? [part] : statementsOf(part, grammar)))
  return found[0]!.match && !isFrameShared(found, whole) ? found : [whole]
}

/** A cut can fall inside a term, and leave "a buyer of bath" that "salts". The argument must bear such a part out. */
function asPart(match: Match | null): Match | null {
  if (!match?.isBare || !match.traits.verb || match.traits.provided) return match
  return { ...match, traits: { ...match.traits, provided: 'a-term-recurs' } }
}

/** A lone "If A and B, then C" is an argument, as puzzles put it. It needs two premises, or it is only a statement. */
export function conditionalArgument({ text, start }: Piece, grammar: Grammar): Statement[] | undefined {
  const tokens = grammar.tokenize(text)
  const first = grammar.pastConditional('if', tokens, 0)
  if (first === 0 || first >= tokens.length) return undefined
  const partOf = (from: number, to: number, role: LabelledPiece['role']) => {
    const piece = text.slice(tokens[from]!.start, tokens[to]?.start).replace(/[\s,，]+$/, '')
    return statementsOf({ text: piece, start: start + tokens[from]!.start, role }, grammar)
  }
  const isThen = (at: number) => grammar.pastConditional('then', tokens, at) > at
  const marked = tokens.findLastIndex((_, at) => at > first && isThen(at))
  const last = marked > 0 ? marked : tokens.findLastIndex(({ afterBreak }, at) => at > first && afterBreak)
  const claim = last < 0 ? tokens.length : grammar.pastConditional('then', tokens, last)
  if (claim >= tokens.length) return undefined
  const premises = partOf(first, last, 'premise')
  if (premises.length < 2) return undefined
  return [
    ...premises,
    ...partOf(claim, tokens.length, 'conclusion').map((one) => ({ ...one, joins: ['therefore' as const] })),
  ]
}

function joinsAt(tokens: readonly Token[], at: number, grammar: Grammar): { joins: Join[]; end: number } {
  const joins: Join[] = []
  let end = at
  for (let found = grammar.joinAt(tokens, at); found; found = grammar.joinAt(tokens, end)) {
    joins.push(found.join)
    end = found.end
  }
  return { joins: joins.length > 1 ? joins.filter((join) => join !== 'and') : joins, end }
}

/** Almost any two words pass for a subject and a verb: "In films, …". Such a statement needs a join on one side. */
function standsAlone(
  { match, joins }: Statement,
  rest: readonly Statement[],
  whole: Statement,
  { language }: Grammar,
): boolean {
  const [next] = rest
  const isWeak = match!.traits.provided === 'terms-recur'
  // "Every bus driver and every pilot is…" has one subject, and "and chips shop" is no clause.
  if ((match!.isBare || isWeak) && whole.match && next) return false
  // Nor is the end of "Ida is a poet and a collector of prints".
  const { alternative, subject } = match!.readings[0]!
  if (match!.traits.verb && whole.match && joins[0] === 'and' && (alternative === 'I' || subject.joins)) return false
  // Two Chinese characters are one noun, and no subject with its verb.
  if (match!.isBare && next && match!.readings.every((one) => one.subject.text.length + one.predicate.text.length < 3))
    return false
  if (isWeak && joins[0] === 'and' && next?.joins[0] !== 'therefore') return false
  if (!match!.isBare || language.runsOn || joins.length > 0 || (next !== undefined && next.joins.length > 0))
    return true
  // "Since A and B, C" is owed its claim.
  if (!next) return whole.joins.includes('because')
  // A whole argument can run on with commas.
  return rest.some((later) => later.joins.includes('therefore'))
}

/** "It is false that A and B" denies neither one. With a comma before the "and", it denies A. */
function isFrameShared(statements: readonly Statement[], whole: Piece): boolean {
  return statements.some(({ match, start, text }, index) => {
    const next = statements[index + 1]
    if (!match?.isDenied || next?.joins[0] !== 'and') return false
    return !/[,;，；]/.test(whole.text.slice(start + text.length - whole.start, next.start - whole.start))
  })
}
