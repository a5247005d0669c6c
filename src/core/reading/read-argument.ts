import { InputError } from '../errors.ts'
import { grammarOf } from './grammars.ts'
import { languageTag } from '../languages/index.ts'
import { LIMITS } from '../limits.ts'
import type { Argument, Sentence } from '../argument/argument.ts'
import { chooseReadings } from './boundaries.ts'
import { clausesOf, type Clause } from './statements.ts'
import { detectLanguages } from './detect.ts'
import type { Grammar } from './grammar.ts'
import { splitSentences } from './sentences.ts'

/** Splits an item into sentences, finds its conclusion, and reads what the rules can. */
export function readArgument(text: string, language?: string): Argument {
  if (text.length > LIMITS.itemCharacters) {
    throw new InputError(`An argument has ${text.length} characters. The limit is ${LIMITS.itemCharacters}.`)
  }
  const named = language ? languageTag(language) : null
  const first = named ? readIn(text, named) : null
  if (first && readCount(first) > 0) return withGuesses(first)

  // Sister languages share many words, and a file may name the wrong one. The one that reads the most is right.
  let best = first
  for (const tag of detectLanguages(text)) {
    const argument = tag === named ? first! : readIn(text, tag)
    if (!best || readCount(argument) > readCount(best)) best = argument
    if (readCount(best) === best.sentences.length) break
  }
  return withGuesses(best!)
}

/** Loose rules guess at a sister language's sentences too, so a guess counts for less. */
const readCount = ({ sentences }: Argument) =>
  sentences.reduce((sum, { read, guess }) => sum + (read ? 1 : guess ? 0.4 : 0), 0)

/** Only the nearest sentences' terms are sought, which keeps a very long argument linear. */
const NEIGHBOURS = 10

function withGuesses(argument: Argument): Argument {
  const { language, sentences } = argument
  const grammar = grammarOf(language)
  sentences.forEach((sentence, index) => {
    if (sentence.read || sentence.guess || sentence.problem || !grammar.guesser) return
    const near = sentences
      .slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS)
      .filter((other) => other !== sentence)
    const readings = near.map(({ read, guess }) => (read ?? guess)?.reading)
    const guess = grammar.guesser.guess(sentence.text, grammar.withoutAsides(grammar.tokenize(sentence.text)), {
      terms: readings
        .flatMap((reading) => (reading ? [reading.subject, reading.predicate] : []))
        .map(({ text }) => grammar.term(text)),
      stems: near.filter(({ problem }, at) => !readings[at] && !problem).map(({ text }) => grammar.stems(text)),
    })
    if (guess) sentence.guess = { by: 'rules', source: `${language}/${guess.name}`, reading: guess.reading }
  })
  return argument
}

function readIn(text: string, language: string): Argument {
  const grammar = grammarOf(language)
  const pieces = splitSentences(text, grammar)
  const problem = pieces.length > LIMITS.premises + 1 ? `The argument has more than ${LIMITS.premises} premises.` : null
  const clauses = pieces.flatMap(({ text, start }, index): Clause[] =>
    problem || isTooLong(text)
      ? [{ text, start, match: null, join: null }]
      : clausesOf(text, start, grammar, index > 0 && index === pieces.length - 1),
  )
  const sentences = readClauses(clauses, grammar)
  if (problem) for (const sentence of sentences) sentence.problem = problem
  return { language, sentences, conclusion: findConclusion(clauses), links: [] }
}

const isTooLong = (text: string) => text.length > LIMITS.sentenceCharacters

function readClauses(clauses: readonly Omit<Clause, 'join'>[], grammar: Grammar): Sentence[] {
  const matches = clauses.map(({ match }) => match)
  return chooseReadings(matches, grammar).map((choice, index) => {
    const { text, start, match } = clauses[index]!
    if (isTooLong(text)) return { text, start, problem: `It has more than ${LIMITS.sentenceCharacters} characters.` }
    if (!choice) return { text, start }
    const attempt = {
      by: 'rules',
      source: `${grammar.language.tag}/${match!.rule.name}`,
      reading: choice.reading,
    } as const
    return choice.sure ? { text, start, read: attempt } : { text, start, guess: attempt }
  })
}

/** Reads sentences whose bounds are already settled, each in the light of the others. */
export function readSentences(pieces: readonly Sentence[], language: string): Sentence[] {
  const grammar = grammarOf(language)
  const clauses = pieces.map(({ text, start }) => ({
    text,
    start,
    match: isTooLong(text) ? null : grammar.match(text),
  }))
  return readClauses(clauses, grammar)
}

function findConclusion(clauses: readonly Clause[]): number {
  const marked = clauses.findLastIndex(({ join }) => join === 'therefore')
  if (marked >= 0) return marked
  const supported = clauses.findLastIndex(({ hasReasons }) => hasReasons)
  if (supported >= 0) return supported
  // "Socrates is mortal. After all, he…": the claim stands before its reasons.
  const firstReason = clauses.findIndex(({ join }) => join === 'because')
  return firstReason > 0 ? firstReason - 1 : Math.max(0, clauses.length - 1)
}
