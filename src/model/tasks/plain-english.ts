/** English Pivot Normalization as the model writes it: "No snails are things that run", "Some chiens are not noirs". */
import type { Phrase, Reading } from '../../core/argument/argument.ts'
import { withinBudget } from '../../core/engine/budget.ts'
import { english } from '../../core/languages/en/index.ts'
import { isLetter, letter, letterIndex } from '../../core/logic/canonical.ts'
import { lazy } from '../../core/memoize.ts'
import { Grammar } from '../../core/reading/grammar.ts'
import { asPlainText } from '../engines/engine.ts'
import { termsOf } from './objections.ts'

const strictEnglish = lazy(() => new Grammar({ ...english, rough: {} }))

/** In words or, in Chinese, characters. */
const MAX_TERM_WORDS = 24

export interface Parsed {
  reading: Reading
  /** Only the other sentences can bear it out: a term is a pronoun, or holds a word such as "should". */
  needsContext: boolean
}

/** Reads the model's answer, and finds its terms in the sentence, or in the rules' `sure` reading. `null` if it has no one reading. */
export function readAnswer(answer: string, sentence: string, grammar: Grammar, sure?: Reading | null): Parsed | null {
  const isEnglish = grammar.language.tag === english.tag
  const [find, copied, sureTerms] = [finderIn(sentence, grammar), new Array<Phrase>(), sure ? termsOf(sure) : []]
  const statement = isEnglish ? answer : withLetters(answer, grammar, find, copied)
  const match = withinBudget(() => strictEnglish().match(statement))
  const readings = match?.readings.filter((one, _, all) => all.length === 1 || hasSubjectOf(sure, one, grammar))
  if (!match || readings?.length !== 1) return null

  function inSentence({ start, joins, ...phrase }: Phrase): Phrase {
    const isOwn = sureTerms.some(({ text }) => grammar.termKey(text) === grammar.termKey(phrase.text))
    const whole = isOwn ? undefined : sureTerms.find(({ text }) => isRestated(text, phrase.text, find, grammar))
    const found = isEnglish ? find(whole?.text ?? phrase.text) : joins ? undefined : withoutLetters(phrase.text, copied)
    if (!joins) return { ...phrase, ...found, ...(found?.negated && phrase.negated && { negated: false }) }
    const parts = joins.parts.map(inSentence)
    return { ...phrase, text: wordsOf(parts, ` ${joins.connective} `), ...found, joins: { ...joins, parts } }
  }
  const { subject, predicate, except, ...form } = readings[0]!
  const terms = { subject: inSentence(subject), predicate: inSentence(predicate) }
  const reading = { ...form, ...terms, ...(except && { except: inSentence(except) }) }
  return { reading, needsContext: Boolean(match.isTolerant || match.traits.refers) }
}

/** "Numbers that are odd" may be answered as "odd" or "odd numbers", and "water" as the sentence's "quantity of water". */
function isRestated(term: string, answered: string, find: Finder, grammar: Grammar): boolean {
  const [own, other] = [grammar.term(term), grammar.term(answered)]
  const fronted = own
    .parts()
    .flatMap(({ rule, head, modifier }) => (rule.kind === 'clause' ? `${modifier} ${head}` : []))
  if (own.core === other.key || fronted.some((text) => grammar.termKey(text) === other.key)) return true
  return (
    other.key.endsWith(` of ${own.key}`) && find(answered) !== undefined && other.words.length === own.words.length + 2
  )
}

/** "Some coffee shops close early" does not show where its subject ends, and the argument may. */
const hasSubjectOf = (sure: Reading | null | undefined, { subject }: Reading, grammar: Grammar) =>
  sure && grammar.termKey(sure.subject.text) === grammar.termKey(subject.text)

const wordsOf = (parts: readonly Phrase[], between: string) =>
  parts.map(({ text, negated }) => (negated ? `not ${text}` : text)).join(between)

type Finder = (term: string) => Phrase | undefined

/** Finds the words of the sentence that are a term: the same letters, or else the shortest run with its key. */
function finderIn(sentence: string, grammar: Grammar): Finder {
  const [tokens, shown] = [grammar.tokenize(sentence), asPlainText(sentence).toLowerCase()]
  const [byText, byKey] = [new Map<string, Phrase>(), new Map<string, Phrase>()]
  for (let size = MAX_TERM_WORDS; size > 0; size--) {
    for (let from = tokens.length - size; from >= 0; from--) {
      const span = grammar.textAt(sentence, tokens, { from, to: from + size })
      byText.set(asPlainText(span.text).toLowerCase(), span)
      byKey.set(grammar.termKey(span.text), span)
    }
  }
  return (term) => {
    // With no rules, words may not be cut apart: Japanese has no spaces.
    const start = grammar.fallback || /\p{sc=Latin}/u.test(term) ? -1 : shown.indexOf(term.toLowerCase())
    if (start >= 0) return { text: sentence.slice(start, start + term.length), start }
    return byText.get(term.toLowerCase()) ?? byKey.get(grammar.termKey(term))
  }
}

/** These are the answer's own, even where the sentence has them too: Dutch "is", Spanish "no". */
const FRAME = /^(?:(?:All|Every|No|Some|Most)\b|(?:is|are)(?: not)?\b|non-)/

/** "All chiens are noirs" becomes "All B are C", so that the English reader never takes a foreign word for its own. */
function withLetters(answer: string, grammar: Grammar, find: Finder, copied: Phrase[]): string {
  const words: string[] = []
  for (let rest = answer.trim(); rest; rest = rest.trimStart()) {
    const frame = FRAME.exec(rest)?.[0]
    const tokens = frame ? [] : grammar.tokenize(rest.split(/ (?:is|are)\b/)[0]!).slice(0, MAX_TERM_WORDS)
    const end = tokens.findLast((token) => find(rest.slice(0, token.end)))?.end
    const [length, term] = [frame?.length ?? end ?? rest.search(/\s|$/), end && find(rest.slice(0, end))]
    words.push(term ? letter(copied.push(grammar.phrase(term.text, term.start))) : rest.slice(0, length))
    rest = rest.slice(length)
  }
  return words.join(' ').replaceAll('non- ', 'non-')
}

function withoutLetters(term: string, copied: readonly Phrase[]): Phrase {
  const words = term.replace(/^(things? that|people who) /, '').split(' ')
  const parts = words.map((text) => (isLetter(text) && copied[letterIndex(text) - 1]) || { text })
  return parts.length === 1 ? parts[0]! : { text: wordsOf(parts, ' ') }
}
