import type { Argument, Reading } from '../argument/argument.ts'
import type { Conventions } from '../argument/conventions.ts'
import { decide } from '../judging/decide.ts'
import { disputesOf } from '../judging/disputes.ts'
import type { Judgement } from '../judging/judgement.ts'
import { pivotForm } from '../judging/normal-form.ts'
import { sentencesAsked, wordAnswer, type AboutTerms } from '../judging/questions.ts'
import type { Editor } from './edits.ts'
import { areOpposites } from './term-pairs.ts'

export interface Suggestion {
  label: string
  argument: Argument
  validity: boolean | null
}

const MAX_SUGGESTIONS = 3
const MAX_TRIED = 16

/**
 * Single, plausible corrections that would change the verdict, or give one. The likeliest comes first. Open questions
 * about terms are not among them: see `answers.ts`.
 */
export function suggest(editor: Editor, judgement: Judgement, conventions: Conventions): Suggestion[] {
  const { argument } = editor
  const answer = (pair: Omit<AboutTerms, 'about'>, isYes: boolean) => ({
    label: `Say that ${wordAnswer(pair, isYes)}`,
    argument: editor.link(pair.a, pair.b, isYes, pair.question),
  })
  const readAs = ({ sentence, reading }: { sentence: number; reading: Reading }) => ({
    label: `Read sentence ${sentence + 1} as “${pivotForm(reading)}”`,
    argument: editor.setReading(sentence, reading),
  })
  const guesses = sentencesAsked(judgement.questions).flatMap((sentence) => {
    const { read, guess } = argument.sentences[sentence]!
    if (read?.reading) return readAs({ sentence, reading: read.reading })
    const reading = guess?.reading
    if (!reading) return []
    const label = `Confirm the guess at sentence ${sentence + 1}, “${pivotForm(reading)}”`
    return { label, argument: editor.confirmGuess(sentence) }
  })
  const undoable = judgement.validity ? judgement.merges.filter(({ by }) => by === 'model' || by === 'assumed') : []
  const changes = [
    ...decide(argument, conventions)
      .ruling.rivals()
      .filter(({ a, b }) => !areOpposites(a, b, argument.language))
      .map((pair) => answer(pair, true)),
    ...disputesOf(argument, conventions).map(readAs),
    ...undoable.map((pair) => answer(pair, false)),
  ]
  const judged = (suggestion: Omit<Suggestion, 'validity'>) => ({
    ...suggestion,
    validity: decide(suggestion.argument, conventions).outcome.validity,
  })
  const flips = changes
    .slice(0, MAX_TRIED)
    .map(judged)
    .filter(({ validity }) => validity !== judgement.validity)
  return [...guesses.slice(0, MAX_SUGGESTIONS).map(judged), ...flips].slice(0, MAX_SUGGESTIONS)
}
