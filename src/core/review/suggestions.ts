import { decide } from '../judging/decide.ts'
import type { Conventions } from '../argument/conventions.ts'
import type { Judgement } from '../judging/judgement.ts'
import { pivotForm } from '../judging/normal-form.ts'
import { otherReadings } from '../judging/other-readings.ts'
import type { Argument, Reading } from '../argument/argument.ts'
import { draftOf, type Editor } from './edits.ts'

export interface Suggestion {
  label: string
  argument: Argument
  validity: boolean | null
}

const MAX_SUGGESTIONS = 3
const MAX_TRIED = 16

/** Single, plausible corrections that would change the verdict, or give one. The likeliest comes first. */
export function suggest(editor: Editor, judgement: Judgement, conventions: Conventions): Suggestion[] {
  const { argument } = editor
  const reread = (sentence: number, reading: Reading, verb: string) => ({
    label: `${verb} sentence ${sentence + 1} as “${pivotForm(reading)}”`,
    argument: editor.setReading(sentence, reading),
  })
  const unread = judgement.sentencesInDoubt.filter((sentence) => !judgement.propositions[sentence])
  const undoable = judgement.validity ? judgement.merges.filter(({ by }) => by === 'model' || by === 'assumed') : []
  const open = judgement.verdict === 'unread' ? judgement.mergesInDoubt : []

  const guesses = unread.map((sentence) =>
    reread(sentence, draftOf(argument.sentences[sentence]!, argument.language), 'Guess'),
  )
  const rivalFits = decide(argument, conventions).grounds?.ruling.fits.slice(1, 1 + MAX_SUGGESTIONS) ?? []
  const unlike = rivalFits.map(({ pairs }) => pairs.filter(({ uses: [a, b] }) => a.id !== b.id))
  const rivalMerges = unlike.flatMap(([pair, another]) =>
    pair && !another ? [{ a: pair.uses[0].phrase.text, b: pair.uses[1].phrase.text }] : [],
  )
  const merges = new Map(
    [...judgement.mergesInDoubt, ...rivalMerges].map((pair) => [[pair.a, pair.b].sort().join('\n'), pair]),
  )
  const changes = [
    ...[...merges.values()].map(({ a, b }) => ({
      label: `Merge “${a}” and “${b}”`,
      argument: editor.link(a, b, true),
    })),
    ...otherReadings(argument, conventions.standard)
      .filter(({ kind }) => kind !== 'guess')
      .map(({ sentence, reading }) => reread(sentence, reading, 'Read')),
    ...[...open, ...undoable].map(({ a, b }) => ({
      label: `Keep “${a}” and “${b}” apart`,
      argument: editor.link(a, b, false),
    })),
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
