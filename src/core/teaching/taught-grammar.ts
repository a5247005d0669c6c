/** A language's taught patterns, compiled for the rule engine. */
import type { Phrase, Reading } from '../argument/argument.ts'
import { BudgetedMemo, withinBudget } from '../engine/budget.ts'
import { ClauseReader, type Parse } from '../engine/clause.ts'
import type { Frame, Rule } from '../engine/rules.ts'
import { TermGuard } from '../engine/term-guard.ts'
import { TermReader } from '../engine/term-reader.ts'
import type { Token } from '../engine/tokens.ts'
import { LIMITS } from '../limits.ts'
import { MAX_CLAUSE_WORDS } from '../reading/grammar.ts'
import { matchOf } from '../reading/match.ts'
import { affixKey } from './forms.ts'
import type { Lead, Taught } from './generalise.ts'
import type { Affixes, Slot } from './pattern.ts'
import type { Syllabus } from './syllabus.ts'
import { FineLexer, languageOf, lexerOf } from './words.ts'

/** One way in which a pattern reads a sentence. */
export interface Option {
  pattern: Taught
  reading: Reading
  leads: Lead[]
}

export class TaughtGrammar extends FineLexer {
  readonly #frames: ClauseReader
  readonly #leads = new Map<object, Lead>()
  /** The engine stops at the first rule that fits. Patterns may disagree, so each is tried by itself. */
  readonly #readers: [Taught, ClauseReader][]
  readonly #parses = new BudgetedMemo<[Taught, Parse][]>()

  constructor(tag: string, { groups, leads, spellings, barred }: Syllabus) {
    const patterns = groups.map(([first]) => first!)
    const language = languageOf(tag)
    // Each word is a class of its own, so that nothing in a person's text is taken for notation.
    const names = new Map<string, string>()
    const classes = { ...language.lexicon.classes }
    const notationOf = (word: string) => {
      const form = spellings.of(word)
      if (!names.has(form)) names.set(form, `taught${names.size}`)
      classes[names.get(form)!] = (other) => spellings.of(other.toLowerCase()) === form
      return `{${names.get(form)}}`
    }
    const inTurn = (words: readonly string[]) => words.map(notationOf).join(' ')
    const rules = patterns.map((pattern) => ruleOf(pattern, notationOf))
    const frames = leads.map(({ words }): Frame => ({ name: 'lead', pattern: `${inTurn(words)} X`, example: '' }))
    const logical = [language.lexicon.logical, ...new Set(barred.map(({ words }) => inTurn(words)))].join(' | ')
    super({ ...language, lexicon: { ...language.lexicon, classes, logical } })

    frames.forEach((frame, at) => this.#leads.set(frame, leads[at]!))
    const join = { name: 'join', pattern: `(${Object.values(language.grammar.joins).join(' | ')}) X`, example: '' }
    this.#frames = new ClauseReader([{ frames: [join, ...language.grammar.frames, ...frames] }], this.compiler)
    this.#readers = rules.map((rule, at) => [patterns[at]!, new ClauseReader([{ rules: [rule] }], this.compiler)])
  }

  /** A pattern gives way to one that accounts for more of the words. */
  optionsFor(sentence: string): Option[] {
    if (sentence.length > LIMITS.sentenceCharacters) return []
    const tokens = this.withoutAsides(this.tokenize(sentence))
    if (tokens.length > MAX_CLAUSE_WORDS) return []
    const shape = tokens.map(({ kind, afterBreak, isCapital }) => 4 * kind.number + 2 * +isCapital + +afterBreak).join()
    const parses = withinBudget(() => this.#parses.get(shape, () => this.#parse(tokens))) ?? []
    const options = parses.flatMap(([pattern, parse]) => {
      const leads = parse.used.flatMap((used) => this.#leads.get(used) ?? [])
      return (matchOf(sentence, tokens, parse, this)?.readings ?? []).flatMap((whole) => {
        const [subject, predicate] = [trimmed(whole.subject, pattern, 'S'), trimmed(whole.predicate, pattern, 'P')]
        return subject && predicate ? { pattern, leads, reading: { ...whole, subject, predicate } } : []
      })
    })
    const isBeaten = ({ reading }: Option) =>
      options.some((other) => isAsTight(other.reading, reading) && !isAsTight(reading, other.reading))
    return options.filter((option) => !isBeaten(option))
  }

  #parse(tokens: readonly Token[]): [Taught, Parse][] {
    const guard = new TermGuard(tokens, this.termWords)
    const clauses = this.#frames.framings(tokens, guard)
    return this.#readers.flatMap(([pattern, reader]): [Taught, Parse][] => {
      const parse = reader.parse(tokens, clauses, new TermReader(tokens, guard))
      return parse ? [[pattern, parse]] : []
    })
  }
}

function ruleOf({ parts, sense, wording, fix }: Taught, notationOf: (word: string) => string): Rule {
  const { negated, quantity, singular, type } = sense
  return {
    name: wording,
    pattern: parts.map((part) => ('word' in part ? notationOf(part.word) : part.slot)).join(' '),
    example: fix.text,
    type,
    ...(singular && { singular }),
    ...(typeof quantity === 'string' && { quantity }),
    ...(negated.includes('S') && { subject: 'not S' }),
    ...(negated.includes('P') && { predicate: 'not P' }),
  }
}

/** The term without the pattern's affixes, or `undefined` if it lacks them. */
function trimmed(phrase: Phrase, { parts, fix }: Taught, slot: Slot): Phrase | undefined {
  const { before, after } = parts.find((part) => 'slot' in part && part.slot === slot) as Affixes
  if (!before && !after) return phrase
  const { text, start } = phrase
  const [from, to] = [before.length, text.length - after.length]
  const has = (affix: string, found: string) => affixKey(lexerOf(fix.language).wordsOf(found)[0]!) === affixKey(affix)
  const term = text.slice(from, Math.max(0, to))
  if (term.length < 2 || term !== term.trim() || !has(before, text.slice(0, from)) || !has(after, text.slice(to)))
    return
  return { ...phrase, text: term, start: start! + from }
}

/** Whether each term of the first reading lies within a term of the second. */
export function isAsTight(inner: Reading, outer: Reading): boolean {
  const liesIn = ({ start = 0, text }: Phrase, other: Phrase) =>
    other.start !== undefined && start >= other.start && start + text.length <= other.start + other.text.length
  return [inner.subject, inner.predicate].every((term) => liesIn(term, outer.subject) || liesIn(term, outer.predicate))
}
