/** Takes off what textbooks and exams put around an argument: "Premise 1:", "Conclusions:", "Answer yes or no." */
import type { Token } from '../engine/tokens.ts'
import type { Grammar, Role } from './grammar.ts'
import { LIST_MARK } from './list-marks.ts'
import type { ListedPiece, Piece } from './sentences.ts'

export interface LabelledPiece extends Piece {
  /** What a label says that it is. */
  role?: Role
  tokens?: Token[]
}

const COLON = /[:：]/g
const QUOTE = /(["“„«「]\s*)([^"“”„«»「」\s][^"“”„«»「」]*)["“”»」]/
/** Sought before a colon in the middle of a line: "… Major premise:". */
const MAX_LABEL_WORDS = 4
const MAX_LABELS = 8

export function withoutLabels(pieces: readonly ListedPiece[], grammar: Grammar): LabelledPiece[] {
  const kept: LabelledPiece[] = []
  let heading: { role: Role; isFresh: boolean; isFirst: boolean } | undefined
  // A question after a labelled conclusion is about that one: "Is this right?"
  const asksAboutIt = (text: string, mark: string) =>
    heading?.role === 'conclusion' && !heading.isFresh && !mark && /[?？]$/.test(text)
  for (const { text, start, mark } of pieces.flatMap((piece) => cutAtLabels(piece, grammar))) {
    const tokens = grammar.tokenize(text)
    const role = grammar.labelOf(tokens)
    const quoted = kept.length > 0 ? quotedConclusion(text, grammar) : undefined
    if (role === 'reasons') {
      if (kept.length > 0) kept.at(-1)!.role = 'conclusion'
      heading = { role: 'premise', isFresh: true, isFirst: false }
    } else if (role && (!/[.!?。！？।]$/.test(text) || (role === 'premise' && !heading && grammar.isRemark(tokens)))) {
      // Some labels are open patterns, so a whole sentence is one only if it has no stop, or is a remark too.
      if (role === 'start' && !heading) kept.length = 0
      heading = { role, isFresh: true, isFirst: kept.length === 0 }
    } else if (quoted) {
      kept.push({ text: quoted.text, start: start + quoted.start, role: 'conclusion' })
    } else if (!grammar.isRemark(tokens) && !asksAboutIt(text, mark)) {
      // "Conclusion: …" at the top heads one sentence, or one list. The premises follow.
      if (heading?.role === 'conclusion' && heading.isFirst && !heading.isFresh && !mark) heading = undefined
      const marked = /^\(?P\d*\W/.test(mark)
        ? 'premise'
        : /^\(?C\d*[.:]|^\(?C\d+\)/.test(mark)
          ? 'conclusion'
          : undefined
      kept.push({ text, start, role: marked ?? heading?.role, tokens })
      if (heading) heading.isFresh = false
    }
  }
  return kept
}

/** `Is the conclusion "All cats purr" valid?` is a remark or a label, but for the words that it quotes. */
function quotedConclusion(text: string, grammar: Grammar): Piece | undefined {
  const quote = /[?？]$/.test(text) && QUOTE.exec(text)
  if (!quote) return undefined
  const rest = grammar.tokenize(text.replace(QUOTE, ' '))
  const asks = grammar.isRemark(rest) || grammar.labelOf(rest.slice(0, -1)) === 'conclusion'
  // One quoted word is a term.
  if (!asks || !grammar.match(quote[2]!)) return undefined
  return { text: quote[2]!.trimEnd(), start: quote.index + quote[1]!.length }
}

/** Makes each label a piece of its own, and each instruction before a colon: "Judge this argument:". */
function cutAtLabels(piece: ListedPiece, grammar: Grammar): ListedPiece[] {
  const { text, start } = piece
  if (!text.includes(':') && !text.includes('：')) return [piece]
  const pieces: ListedPiece[] = []
  let from = 0
  const take = (to: number, next = to) => {
    const [lead, mark = ''] = LIST_MARK.exec(text.slice(from, to))!
    const rest = text.slice(from + lead.length, to).trimEnd()
    if (/[\p{L}\p{N}]/u.test(rest))
      pieces.push({ text: rest, start: start + from + lead.length, mark: mark.trim() || piece.mark })
    from = next
  }
  for (const { index } of [...text.matchAll(COLON)].slice(0, MAX_LABELS)) {
    const tokens = grammar.tokenize(text.slice(from, index))
    const first = tokens.findLastIndex(
      ({ isCapital, afterBreak }, at) =>
        at > 0 &&
        tokens.length - at <= MAX_LABEL_WORDS &&
        (isCapital || afterBreak) &&
        !!grammar.labelOf(tokens.slice(at)),
    )
    const isWhole = grammar.labelOf(tokens) !== undefined || grammar.isRemark(tokens)
    if (!isWhole && first < 0) continue
    if (!isWhole) take(from + tokens[first]!.start)
    take(index, index + 1)
  }
  if (from === 0) return [piece]
  take(text.length)
  return pieces
}
