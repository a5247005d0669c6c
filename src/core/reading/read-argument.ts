import { partsOf, type Argument, type Sentence } from '../argument/argument.ts'
import type { Item } from '../argument/item.ts'
import { withinBudget } from '../engine/budget.ts'
import { InputError } from '../errors.ts'
import { languageTag } from './language-tag.ts'
import { LIMITS } from '../limits.ts'
import { chooseReadings } from './boundaries.ts'
import { lastStatements, markedConclusions } from './conclusions.ts'
import { detectLanguages } from './detect.ts'
import type { Grammar } from './grammar.ts'
import { grammarOf } from './grammars.ts'
import { withoutLabels, type LabelledPiece } from './labels.ts'
import { splitSentences, type Piece } from './sentences.ts'
import { conditionalArgument, statementsOf, type Statement } from './statements.ts'

export type Readable = Pick<Item, 'text' | 'language' | 'conclusionAt'>

/**
 * Splits an item into sentences, finds its conclusions, and reads what the rules can. A declared language holds, and so
 * does `conclusionAt`, the place in the text where a conclusion column starts.
 */
export const readArgument = (text: string, language?: string, conclusionAt?: number): Argument =>
  readItem({ text, language, conclusionAt })

export const readItem = (item: Readable): Argument => readInAny(item, languagesOf(item))

/** As `readItem` for each, but a third faster on mixed languages: one language's tables fit the processor's cache. */
export function readItems(items: readonly Readable[]): Argument[] {
  const languages = items.map(languagesOf)
  const order = [...items.keys()].sort(
    (a, b) => Number(languages[a]![0]! > languages[b]![0]!) - Number(languages[a]![0]! < languages[b]![0]!),
  )
  const read = new Array<Argument>(items.length)
  for (const index of order) read[index] = readInAny(items[index]!, languages[index]!)
  return read
}

function languagesOf({ text, language }: Readable): string[] {
  if (text.length > LIMITS.itemCharacters) {
    throw new InputError(`An argument has ${text.length} characters. The limit is ${LIMITS.itemCharacters}.`)
  }
  const declared = language ? languageTag(language) : null
  return declared ? [declared] : detectLanguages(text)
}

/** Sister languages share many words. The one that reads the most is right. */
function readInAny({ text, language, conclusionAt }: Readable, languages: readonly string[]): Argument {
  let best: Argument | undefined
  for (const tag of languages) {
    const argument = readIn(text, tag, conclusionAt)
    if (!best || readCount(argument) > readCount(best)) best = argument
    if (readCount(best) === best.sentences.length) break
  }
  if (language && languageTag(language) && !best!.sentences.some(({ read }) => read)) best!.languageDeclared = true
  return withGuesses(best!)
}

const readCount = ({ sentences }: Argument) =>
  sentences.reduce((sum, { read, guess }) => sum + (read ? 1 : guess ? 0.4 : 0), 0)

/** Only the nearest sentences' terms are sought, which keeps a very long argument linear. */
const NEIGHBOURS = 10

function withGuesses(argument: Argument): Argument {
  const { language, sentences } = argument
  const grammar = grammarOf(language)
  sentences.forEach((sentence, index) => {
    if (sentence.read || sentence.guess || sentence.problem || !grammar.fallback) return
    const near = sentences
      .slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS)
      .filter((other) => other !== sentence)
    const readings = near.map(({ read, guess }) => (read ?? guess)?.reading)
    const guess = grammar.fallback.guess(sentence.text, {
      terms: readings.flatMap((reading) => (reading ? partsOf(reading) : [])).map(({ text }) => grammar.term(text)),
      stems: near.filter(({ problem }, at) => !readings[at] && !problem).map(({ text }) => grammar.stems(text)),
    })
    if (guess) sentence.guess = { by: 'rules', source: `${language}/${guess.name}`, reading: guess.reading }
  })
  return argument
}

function readIn(text: string, language: string, conclusionAt?: number): Argument {
  const grammar = grammarOf(language)
  const piecesOf = (from: number, to?: number) =>
    withoutLabels(splitSentences(text.slice(from, to), grammar), grammar).map((piece) =>
      from === 0 ? piece : { ...piece, start: piece.start + from, role: 'conclusion' as const },
    )
  const claimed = conclusionAt ? piecesOf(conclusionAt) : []
  // A column that is empty, or holds only a label, marks nothing.
  const pieces = claimed.length > 0 ? [...piecesOf(0, conclusionAt), ...claimed] : piecesOf(0)
  const problem = pieces.length > LIMITS.premises + 1 && `The argument has more than ${LIMITS.premises} premises.`
  const statementsIn = (piece: LabelledPiece) =>
    (pieces.length === 1 ? conditionalArgument(piece, grammar) : undefined) ?? statementsOf(piece, grammar)
  const passages = pieces.map((piece) => ({
    role: piece.role,
    statements: problem ? [refused(piece, problem)] : withinLimits(piece, () => statementsIn(piece)),
  }))
  const statements = passages.flatMap((passage) => passage.statements)
  const column = passages.slice(passages.length - claimed.length)
  const marked =
    claimed.length > 0 ? (markedConclusions(column) ?? lastStatements(column)) : markedConclusions(passages)
  const conclusions = (marked ?? lastStatements(passages)).map((statement) => statements.indexOf(statement))
  const argument: Argument = {
    language,
    sentences: readStatements(statements, grammar),
    conclusion: conclusions.pop() ?? 0,
    links: [],
  }
  if (conclusions.length > 0) argument.otherConclusions = conclusions
  if (!marked) argument.conclusionUnmarked = true
  return argument
}

const refused = ({ text, start }: Piece, problem: string): Statement => ({
  text,
  start,
  match: null,
  joins: [],
  problem,
})

function withinLimits(piece: Piece, read: () => Statement[]): Statement[] {
  if (piece.text.length > LIMITS.sentenceCharacters)
    return [refused(piece, `It has more than ${LIMITS.sentenceCharacters} characters.`)]
  return withinBudget(read) ?? [refused(piece, 'Its wording is too tangled for the rules.')]
}

function readStatements(statements: readonly Statement[], grammar: Grammar): Sentence[] {
  const matches = statements.map(({ match }) => match)
  return chooseReadings(matches, grammar).map((choice, index, choices) => {
    const { text, start, match, problem, followsBare } = statements[index]!
    if (!choice) return problem ? { text, start, problem } : { text, start }
    const attempt = { by: 'rules', source: `${grammar.language.tag}/${match!.name}`, reading: choice.reading } as const
    const isSure = choice.sure && !(followsBare && !choices[index - 1]?.sure)
    return isSure ? { text, start, read: attempt } : { text, start, guess: attempt }
  })
}

/** Reads sentences whose bounds are already settled, each in the light of the others. */
export function readSentences(pieces: readonly Piece[], language: string): Sentence[] {
  const grammar = grammarOf(language)
  const statements = pieces.flatMap(({ text, start }) =>
    withinLimits({ text, start }, () => [{ text, start, match: grammar.match(text), joins: [] }]),
  )
  return readStatements(statements, grammar)
}
