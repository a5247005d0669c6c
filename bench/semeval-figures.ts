/** The columns for SemEval's sets, and for ours in their style. */
import type { Sentence } from '../src/core/argument/argument.ts'
import type { Conventions } from '../src/core/argument/conventions.ts'
import { judge } from '../src/core/judging/judge.ts'
import { OBVERSE } from '../src/core/logic/proposition.ts'
import { readArgument } from '../src/core/reading/read-argument.ts'
import { score } from '../src/core/scoring/semeval.ts'
import { hasWrongLabel } from './labels.ts'
import { isMissed, isUnread, isWrong, percent, riskiestTenth, type Result } from './results.ts'

const scoresOf = (results: Result[]) => score(results.map(({ item, judgement }) => ({ ...judgement, gold: item.gold })))
const outOf = (part: unknown[], whole: unknown[]) => `${part.length} of ${whole.length}`

/** Every label counts, up to the columns that say otherwise. */
export function semevalFigures(set: string, results: Result[]) {
  const all = scoresOf(results)
  const sound = results.filter(({ item }) => !hasWrongLabel(set, item))
  const hasList = sound.length < results.length
  return {
    items: String(results.length),
    accuracy: all?.accuracy,
    'content effect': all?.contentEffect,
    'premise F1': all?.f1Premises,
    combined: all?.combinedScore,
    wrong: String(results.filter(isWrong).length),
    'unread %': percent(results.filter(isUnread), results),
    'misses in riskiest tenth': outOf(riskiestTenth(results).filter(isMissed), results.filter(isMissed)),
    'listed wrong labels': hasList ? String(results.length - sound.length) : null,
    'without them: accuracy': hasList ? scoresOf(sound)?.accuracy : null,
    'without them: misses in riskiest tenth': hasList
      ? outOf(riskiestTenth(sound).filter(isMissed), sound.filter(isMissed))
      : null,
  }
}

/** For each sure reading of a sentence whose type is labelled, whether it has that type. */
function sureReadings({ item: { types }, argument: { sentences } }: Result): boolean[] {
  // "Some S are non-P" is a wording of O.
  const typeOf = ({ read }: Sentence) =>
    read?.reading && (read.reading.predicate.negated ? OBVERSE[read.reading.type] : read.reading.type)
  if (types?.length !== sentences.length) return []
  return sentences.flatMap((sentence, index) =>
    sentence.read?.by === 'rules' && types[index] !== '-' ? [typeOf(sentence) === types[index]] : [],
  )
}

/**
 * Hints at where misses come from. A miss whose English source is judged as labelled points to the translation, or to
 * our reading of it. That rests on Celarent's own reading of the English, so it is no measure of accuracy.
 */
export function diagnostics(results: Result[], conventions: Conventions) {
  const sentences = results.flatMap(({ argument }) => argument.sentences)
  const readBy = (reader: string) => sentences.filter(({ read }) => read?.reading && read.by === reader)
  const typed = results.flatMap(sureReadings)
  const mistyped = typed.filter((agrees) => !agrees)
  const isTranslated = results.some(({ item }) => item.source && item.language !== 'en')
  const misses = results.filter(isMissed)
  const rightInEnglish = misses.filter(
    ({ item }) => item.source && judge(readArgument(item.source, 'en'), conventions).validity === item.gold.validity,
  )
  const risky = riskiestTenth(results).filter((result) => rightInEnglish.includes(result))
  return {
    'sentences by rules %': percent(readBy('rules'), sentences),
    'by model %': percent(readBy('model'), sentences),
    'sure, and not of the labelled type': typed.length > 0 ? outOf(mistyped, typed) : null,
    'diagnostic: misses judged as labelled in English': isTranslated ? outOf(rightInEnglish, misses) : null,
    'diagnostic: those in riskiest tenth': isTranslated ? outOf(risky, rightInEnglish) : null,
  }
}
