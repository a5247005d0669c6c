/** Turns a parse, which knows only positions, into readings of one sentence. */
import { leavesOf, type Phrase, type Reading } from '../argument/argument.ts'
import type { Parse, Split } from '../engine/clause.ts'
import { longestEnd } from '../engine/matcher.ts'
import type { TermTree } from '../engine/meaning.ts'
import type { Span } from '../engine/template.ts'
import type { Token } from '../engine/tokens.ts'
import { isUniversal } from '../logic/proposition.ts'
import type { Lexer } from './lexer.ts'

/** What the rules make of one sentence. */
export interface Match extends Pick<Parse, 'name' | 'traits' | 'used'> {
  /** They differ only in where the terms start and end. */
  readings: Reading[]
  /** Where the words inside its frames start and end. */
  clause: [number, number]
  /** It stands in a frame that denies it. */
  isDenied: boolean
  /** No word stands between the terms. */
  isBare: boolean
  /** The subject follows a relative pronoun, as the verb does in "all that flies". */
  isRelative: boolean
  /** A term holds a logical word that is only tolerated. */
  isTolerant?: true
}

export function matchOf(sentence: string, tokens: readonly Token[], parse: Parse, lexer: Lexer): Match | null {
  const { name, traits, used, type, denies, alternative } = parse
  const keyAt = (span: Span | undefined) => span && lexer.termKey(lexer.textAt(sentence, tokens, span).text)
  const { echoes } = traits
  const splits = echoes
    ? parse.splits.filter(({ filling }) => keyAt(filling.S) === keyAt(filling[echoes]))
    : parse.splits
  if (splits.length === 0) return null
  const quantity = traits.quantity === 'number' ? numberIn(tokens, splits[0]!.filling.N!, lexer) : traits.quantity
  if (traits.quantity && !quantity) return null

  const { from, to } = parse.clause
  const isUndecided = !isUniversal(type) && !denies && longestEnd(lexer.someoneWho, tokens, from) > from
  const phraseOf = (tree: TermTree) => phraseOfTree(tree, sentence, tokens, lexer)
  const readings = splits.map((split) => {
    const reading: Reading = { type, subject: phraseOf(split.subject), predicate: phraseOf(split.predicate) }
    if (traits.undivided) for (const leaf of leavesOf(reading.predicate)) leaf.whole = true
    if (split.except) reading.except = phraseOf(split.except)
    if (quantity) reading.quantity = quantity
    if (traits.singular && !reading.subject.negated && !reading.subject.joins) reading.singular = true
    if (traits.identity && reading.singular) reading.identity = true
    if (isUndecided) Object.assign(reading, { alternative: type === 'I' ? 'A' : 'E', undecided: true })
    else if (alternative) reading.alternative = alternative
    else if (denies === 'A' && type === 'O' && !lexer.language.tellsAnyFromAll) reading.alternative = 'E'
    markTopics(reading, tokens, parse.clause, split, lexer)
    return reading
  })
  const isBare = splits.some(({ filling: { S, P, verbs } }) => S && P && !verbs?.length && S.to === P.from)
  // With no copula, "all bards sing and Mita sings not" could pass for one subject. Its first half has the predicate too.
  const isTwoStatements = ({ subject, predicate }: Reading) =>
    subject.joins?.connective === 'or' &&
    lexer.termKey(subject.joins.parts[0]!.text).endsWith(` ${lexer.termKey(predicate.text)}`)
  if (isBare && readings.some(isTwoStatements)) return null
  const before = (splits[0]!.filling.S?.from ?? 0) - 1
  const isRelative = before >= 0 && longestEnd(lexer.termWords.afterComma, tokens, before) > before
  const clause: Match['clause'] = [tokens[from]!.start, to < tokens.length ? tokens[to - 1]!.end : sentence.length]
  return { name, traits, used, readings, clause, isDenied: denies !== null, isBare, isRelative }
}

function numberIn(tokens: readonly Token[], { from, to }: Span, { language }: Lexer): number | undefined {
  const words = tokens.slice(from, to).map(({ word }) => word)
  const digits = /^\d+(?:,\d{3})*$/.exec(words.join(' '))?.[0]
  const value = digits ? Number(digits.replaceAll(',', '')) : language.lexicon.numberOf?.(words)
  return Number.isSafeInteger(value) ? value : undefined
}

function phraseOfTree(tree: TermTree, sentence: string, tokens: readonly Token[], lexer: Lexer): Phrase {
  const { span, joins, lead } = tree
  const parts = joins?.parts.map((part) => phraseOfTree(part, sentence, tokens, lexer))
  let phrase: Phrase
  if (!span) {
    const words = parts!.map(({ text, negated }) => (negated ? `not ${text}` : text))
    phrase = { text: words.join(` ${joins!.connective} `) || 'things' }
  } else if (lead) {
    const words = lexer.textAt(sentence, tokens, span).text
    const carried = (verb: Span) => lexer.textAt(sentence, tokens, verb).text.replace(/(?<!\p{sc=Han})$/u, ' ')
    phrase = { text: (typeof lead === 'string' ? lead : lead.map(carried).join('')) + words }
  } else phrase = joins ? lexer.textAt(sentence, tokens, span) : lexer.phraseAt(sentence, tokens, span)
  if (joins) phrase.joins = { connective: joins.connective, parts: parts! }
  if (tree.isHead) phrase.isHead = true
  if (tree.negated && phrase.negated) delete phrase.negated
  else if (tree.negated) phrase.negated = true
  return phrase
}

/** "No one who…" and "people who…" are the rule's words, but they narrow the term that they stand beside. */
function markTopics(reading: Reading, tokens: readonly Token[], clause: Span, { filling }: Split, lexer: Lexer): void {
  const { S, P, Q } = filling
  for (const { topic, from } of lexer.topics.within(tokens, clause)) {
    if (topic === 'things' || [S, P, Q].some((span) => span && from >= span.from && from < span.to)) continue
    const distance = (span: Span | undefined) => {
      const gap = span && (lexer.language.headLast ? from - span.to : span.from - from)
      return gap === undefined || gap < 0 ? Infinity : gap
    }
    const side = S && distance(P) < distance(S) ? 'predicate' : 'subject'
    reading[side].among ??= topic
  }
}
