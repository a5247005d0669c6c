import { partsOf, type Reading } from '../../core/argument/argument.ts'
import { isReadByPerson } from '../../core/argument/decision.ts'
import { pivotForm, wordPhrase } from '../../core/judging/normal-form.ts'
import { hasBareLetter } from '../../core/review/phrases.ts'
import type { Outcome } from './row.ts'

const sharesTerm = (a: Reading, b: Reading) =>
  partsOf(a).some(({ text }) => partsOf(b).some((part) => part.text === text))

/** Each sentence of an item that a person read, with its reading. One that was set aside is an example of what has none. */
export function pairsOf(outcome: Outcome): object[] {
  const { item, review, final } = outcome
  if (!review || !final || !isReadByPerson({ ...review, status: final.status })) return []
  // Either says that the reading does not capture the argument.
  if (review.override !== null || final.status === 'outside') return []
  return review.argument.sentences.flatMap(({ text, read, guess, setAside }) => {
    const reading = setAside ? null : read?.reading
    // Letters say nothing of which words are the terms.
    if (reading ? hasBareLetter(reading) : !setAside) return []
    const terms = reading ? [reading.subject.text, reading.predicate.text] : []
    const sameTerms = review.argument.links
      .filter(({ question, same, by, b }) => !question && same && by === 'person' && terms.includes(b))
      .map(({ a, b }) => [a, b])
    return {
      id: item.id,
      language: review.argument.language,
      sentence: text,
      pivot: reading ? pivotForm(reading) : null,
      type: reading?.type ?? null,
      subject: reading ? wordPhrase(reading.subject) : null,
      predicate: reading ? wordPhrase(reading.predicate) : null,
      singular: reading?.singular ?? false,
      identity: reading?.identity ?? false,
      quantity: reading?.quantity ?? null,
      except: reading?.except ? wordPhrase(reading.except) : null,
      ...(sameTerms.length > 0 && { same_terms: sameTerms }),
      corrected: setAside || read?.by === 'person',
      guessed_terms: Boolean(reading && guess?.reading && sharesTerm(reading, guess.reading)),
      annotator: review.annotator,
    }
  })
}
