/**
 * Puts one fault of each kind into the text of a faithful translation. The rules' reading or guess says where the
 * terms stand. The faulty text is then read afresh, and nothing here asks what the check makes of it.
 */
import { createHash } from 'node:crypto'
import type { Phrase, Sentence } from '../src/core/argument/argument.ts'
import type { Corpus } from '../src/core/engine/corpus.ts'
import { TYPES } from '../src/core/logic/proposition.ts'
import { grammarOf } from '../src/core/reading/grammars.ts'
import { readArgument } from '../src/core/reading/read-argument.ts'
import { LANGUAGES } from '../src/core/languages/index.ts'
import type { ChangeKind } from '../src/core/translation/difference.ts'
import type { LabelledItem } from './data.ts'

interface Span {
  start: number
  text: string
}

const corpora = new Map<string, Corpus>()
for (const { tag } of LANGUAGES) {
  const exported = (await import(`../src/core/languages/${tag}/corpus.ts`)) as Record<string, Corpus>
  corpora.set(
    tag,
    Object.values(exported).find((value) => 'wordings' in value)!,
  )
}

function replaced(text: string, edits: [Span, string][]): string {
  return edits
    .sort(([a], [b]) => b.start - a.start)
    .reduce(
      (edited, [{ start, text: old }, next]) => edited.slice(0, start) + next + edited.slice(start + old.length),
      text,
    )
}

/** The sentences whose two terms are spans of the text. */
function clausesOf({ text, language }: LabelledItem) {
  const spanOf = (sentence: Sentence, { start, text }: Phrase) => ({
    start: sentence.start + start!,
    text,
    key: grammarOf(language!).termKey(text),
  })
  return readArgument(text, language).sentences.flatMap((sentence) => {
    const reading = (sentence.read ?? sentence.guess)?.reading
    if (reading?.subject.start === undefined || reading.predicate.start === undefined) return []
    const terms = [spanOf(sentence, reading.subject), spanOf(sentence, reading.predicate)] as const
    return [{ sentence, type: reading.type, terms }]
  })
}

export function plantedFaults(
  item: LabelledItem,
  others: readonly LabelledItem[],
): { kind: ChangeKind; text: string }[] {
  let draws = 0
  const pick = <T>(values: readonly T[]): T | undefined =>
    values[createHash('sha256').update(`${item.id} ${draws++}`).digest().readUInt32BE() % values.length]
  const clauses = clausesOf(item)
  const terms = clauses.flatMap((clause) => clause.terms)
  const usesOf = (term: (typeof terms)[number]) => terms.filter(({ key }) => key === term.key)
  const faults: { kind: ChangeKind; text: string }[] = []
  const plant = (kind: ChangeKind, edits: [Span, string][]) => faults.push({ kind, text: replaced(item.text, edits) })

  const retyped = pick(clauses)
  if (retyped) {
    const type = pick(TYPES.filter((other) => other !== retyped.type))!
    const [subject, predicate] = retyped.terms
    const wording = corpora.get(item.language!)!.wordings[type][0]!
    plant('type', [[retyped.sentence, wording.replace(/\[.+?\]/, subject.text).replace(/\{.+?\}/, predicate.text)]])
  }

  // "No S are P" and "Some S are P" say the same both ways round.
  const swapped = pick(clauses.filter(({ type }) => type === 'A' || type === 'O'))?.terms
  if (swapped)
    plant('swapped', [
      [swapped[0], swapped[1].text],
      [swapped[1], swapped[0].text],
    ])

  const split = pick(terms.filter((term) => usesOf(term).length > 1))
  const foreign = clausesOf(pick(others.filter((other) => other.language === item.language && other !== item))!)
  const word = pick(foreign.flatMap((clause) => clause.terms).filter((term) => usesOf(term).length === 0))
  if (split && word) plant('split', [[split, word.text]])

  const joined = pick(clauses.filter(({ terms: [subject, predicate] }) => subject.key !== predicate.key))?.terms
  if (joined)
    plant(
      'joined',
      usesOf(joined[0]).map((use) => [use, joined[1].text]),
    )

  plant('lost', [[pick(readArgument(item.text, item.language).sentences)!, '']])
  return faults
}
