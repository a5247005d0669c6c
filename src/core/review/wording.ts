/** Readings and fixes as plain lines, by which people compare them. */
import { conclusionsOf, type Argument, type Sentence, type TermLink } from '../argument/argument.ts'
import { isLesson, type Fix } from '../argument/fix.ts'
import { pivotForm } from '../judging/normal-form.ts'
import { wordAnswer } from '../judging/questions.ts'
import { wordLesson } from '../teaching/offers.ts'

export const wordLink = (link: TermLink): string =>
  wordAnswer(link, link.same).replace(/^./, (first) => first.toUpperCase())

export function wordFix(fix: Fix): string {
  if (isLesson(fix)) return wordLesson(fix)
  if (fix.kind === 'terms') return wordLink(fix.link)
  return `${fix.text} → ${fix.reading ? pivotForm(fix.reading) : 'Not categorical'}`
}

const wordSentence = ({ read, setAside }: Sentence) =>
  setAside ? 'Set aside' : read?.reading ? pivotForm(read.reading) : 'No reading'

/** A line for each sentence, and for each answer about two terms. */
export function linesOf(argument: Argument | null): string[] {
  if (!argument) return ['Not read']
  if (argument.direct) return ['The model’s own verdict, with no reading']
  const conclusions = conclusionsOf(argument)
  return [
    ...argument.sentences.map((sentence, n) => (conclusions.includes(n) ? '∴ ' : '') + wordSentence(sentence)),
    ...argument.links.map(wordLink),
  ]
}
