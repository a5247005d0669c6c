/** What the English text of an item shows about its gold label, so that a wrong label is not counted as a wrong verdict. */
import { judge } from '../src/core/judging/judge.ts'
import type { Conventions } from '../src/core/argument/conventions.ts'
import { OBVERSE } from '../src/core/logic/proposition.ts'
import type { Argument, Sentence } from '../src/core/argument/argument.ts'
import { readArgument } from '../src/core/reading/read-argument.ts'
import type { LabelledItem } from './data.ts'

const SEMEVAL: Conventions = { standard: 'semeval', existentialImport: true }

/** The verdict on an English text where it needs no guess and no pairing of terms, or `null`. */
function plainVerdict(english: string, premises?: readonly number[]): boolean | null {
  const whole = readArgument(english, 'en')
  const isKept = (index: number) => !premises || premises.includes(index) || index === whole.conclusion
  const argument = {
    ...whole,
    sentences: whole.sentences.map((sentence, n) => ({ ...sentence, setAside: !isKept(n) })),
  }
  const { validity, merges, sentencesInDoubt, terms } = judge(argument, SEMEVAL)
  const isPlain =
    sentencesInDoubt.length === 0 && merges.every(({ by, similarity }) => by !== 'assumed' || similarity > 0.7)
  return isPlain && (validity || Object.keys(terms).length <= 3) ? validity : null
}

/**
 * The label goes against the table of 24 forms on the English text: on the item itself, where an added premise can
 * make a proof, or on the three-sentence item that it was built from.
 */
export function isPlainlyWrong({ gold, source, text, language }: LabelledItem, original: string | undefined): boolean {
  const verdict = plainVerdict(source ?? (language === 'en' ? text : original!))
  if (verdict !== null) return verdict !== gold.validity
  return gold.validity === true && original !== undefined && plainVerdict(original) === false
}

/** Whether these premises prove the conclusion in the English text, as gold's or in another way. */
export function isCorrectProof({ source, text }: LabelledItem, premises: readonly number[]): boolean {
  return plainVerdict(source ?? text, premises) === true
}

/** For each sure reading of a translated sentence, whether its type is the labelled one, or that of the English source. */
export function sureReadings({ types, source }: LabelledItem, { sentences }: Argument): boolean[] {
  // "Some S are non-P" is a wording of O.
  const typeOf = ({ read }: Sentence) =>
    read?.reading && (read.reading.predicate.negated ? OBVERSE[read.reading.type] : read.reading.type)
  const wanted = types ? [...types] : source ? readArgument(source, 'en').sentences.map(typeOf) : []
  if (wanted.length !== sentences.length) return []
  return sentences.flatMap((sentence, index) =>
    sentence.read?.by === 'rules' && wanted[index] && wanted[index] !== '-' ? [typeOf(sentence) === wanted[index]] : [],
  )
}
