/** Decides which wordings in an argument are one term. Only evidence merges them: the rules, a model or a person. */
import type { Merge } from '../judging/judgement.ts'
import type { Standard } from '../argument/conventions.ts'
import type { Argument, Attempt, Phrase, Reading, Sentence } from '../argument/argument.ts'
import type { Grammar } from '../reading/grammar.ts'
import { similarity } from './similarity.ts'
import type { Term } from './term.ts'

/** One use of a term. Uses with the same `id` are one term. */
export interface Occurrence {
  phrase: Phrase
  term: Term
  id: string
}

/** A sentence that has a reading. */
export interface Statement {
  sentence: number
  text: string
  reading: Reading
  by: Attempt['by']
  subject: Occurrence
  predicate: Occurrence
}

export interface Identities {
  statements: Statement[]
  merges: Merge[]
  /** Whether one sentence has both terms, which shows that the argument takes them for two. */
  areRelated(a: Occurrence, b: Occurrence): boolean
  /** Who has said that they are two terms, if anyone. */
  keptApartBy(a: Occurrence, b: Occurrence): Attempt['by'] | undefined
}

/** The attempt that a verdict rests on. The `semeval` promise makes a loose rule's guess good enough. */
export function attemptOf({ read, guess, setAside }: Sentence, standard: Standard): Attempt | undefined {
  if (setAside) return undefined
  if (read?.reading) return read
  return standard === 'semeval' && guess?.by === 'rules' && read?.by !== 'person' ? guess : undefined
}

export const occurrencesOf = ({ subject, predicate }: Statement): Occurrence[] => [subject, predicate]

const pairKey = (a: string, b: string) => (a < b ? `${a}\n${b}` : `${b}\n${a}`)

export function identify({ sentences, links }: Argument, standard: Standard, grammar: Grammar): Identities {
  // A person can part two wordings that the rules took for one. The second then goes by its text.
  const parted = links.filter(
    ({ a, b, same, by }) => !same && by === 'person' && grammar.termKey(a) === grammar.termKey(b),
  )
  const joined = new Map<string, string>()
  const idOf = (text: string) => {
    let id = parted.some(({ b }) => b === text) ? `"${text}` : grammar.termKey(text)
    while (joined.has(id)) id = joined.get(id)!
    return id
  }
  const occurrence = (phrase: Phrase) => ({ phrase, term: grammar.term(phrase.text), id: idOf(phrase.text) })

  const statements: Statement[] = []
  sentences.forEach((source, sentence) => {
    const attempt = attemptOf(source, standard)
    if (!attempt?.reading) return
    const { reading, by } = attempt
    const [subject, predicate] = [occurrence(reading.subject), occurrence(reading.predicate)]
    statements.push({ sentence, text: source.text, reading, by, subject, predicate })
  })

  let related: Set<string> | undefined
  const relates = (a: string, b: string) =>
    (related ??= new Set(statements.map(({ subject, predicate }) => pairKey(subject.id, predicate.id)))).has(
      pairKey(a, b),
    )
  const apartBy = (a: string, b: string) =>
    links.findLast((link) => !link.same && pairKey(idOf(link.a), idOf(link.b)) === pairKey(a, b))?.by

  const merges = rewordingsIn(statements)
  for (const { a, b, same, by } of links) {
    const [kept, merged] = [idOf(a), idOf(b)]
    if (!same || kept === merged) continue
    if (by === 'model' && (relates(kept, merged) || apartBy(kept, merged) === 'person')) continue
    const uses = statements.flatMap(occurrencesOf)
    if ([kept, merged].every((id) => uses.some((use) => use.id === id))) {
      merges.push({ a, b, by, similarity: similarity(grammar.term(a), grammar.term(b)) })
    }
    joined.set(merged, kept)
    for (const use of uses) if (use.id === merged) use.id = kept
    related = undefined
  }

  return {
    statements,
    merges,
    areRelated: (a, b) => relates(a.id, b.id),
    keptApartBy: (a, b) => apartBy(a.id, b.id),
  }
}

/** Wordings that the rules merged although they differ by more than inflection. */
function rewordingsIn(statements: readonly Statement[]): Merge[] {
  const merges: Merge[] = []
  const firstUses = new Map<string, Occurrence>()
  for (const statement of statements) {
    for (const use of occurrencesOf(statement)) {
      const first = firstUses.get(use.id)
      if (!first) firstUses.set(use.id, use)
      else if (first.term.inflected !== use.term.inflected && !merges.some(({ b }) => b === use.phrase.text)) {
        merges.push({ a: first.phrase.text, b: use.phrase.text, by: 'rules', similarity: 1 })
      }
    }
  }
  return merges
}

export function countUses(statements: readonly Statement[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const { id } of statements.flatMap(occurrencesOf)) counts.set(id, (counts.get(id) ?? 0) + 1)
  return counts
}
