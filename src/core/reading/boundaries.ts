/**
 * "All dog owners pay taxes" does not show where its subject ends, and nor does a sentence with no copula. The
 * argument does, since its terms recur. The choice never looks at the types, so it cannot lean toward a verdict.
 */
import { leavesOf, partsOf, type Phrase, type Reading } from '../argument/argument.ts'
import { similarity } from '../terms/similarity.ts'
import type { Term } from '../terms/term.ts'
import { resolveEllipses } from './ellipsis.ts'
import type { Lexer } from './lexer.ts'
import type { Match } from './match.ts'
import { isBorneOut } from './provisos.ts'
import { resolveReferences, type Choice } from './references.ts'

/** Likeness is sought among this many other terms at most, which keeps a very long argument linear. */
const MAX_NEIGHBOURS = 60

const isSettled = ({ readings, traits, isTolerant }: Match) =>
  readings.length === 1 && !traits.provided && !traits.verb && !traits.refers && !traits.elides && !isTolerant

export function chooseReadings(matches: readonly (Match | null)[], lexer: Lexer): (Choice | null)[] {
  const options = matches.map((match) => match?.readings ?? [])
  const choices = options.map(([reading, other]): Choice | null => (reading ? { reading, sure: !other } : null))
  if (matches.every((match) => !match || isSettled(match))) return choices

  // A sentence that is settled in one round is firm evidence for the others in the next.
  for (let round = 0; round < 3 && choices.some((choice) => choice && !choice.sure); round++) {
    const uses = new Uses(options, lexer)
    options.forEach((readings, sentence) => {
      if (readings.length < 2) return
      const [best, ...others] = readings
        .map((reading) => ({ reading, ...uses.support(reading, sentence) }))
        .sort((a, b) => b.exact + b.likeness - (a.exact + a.likeness))
      const sure = others.every(({ exact }) => exact < best!.exact)
      choices[sentence] = { reading: best!.reading, sure }
      if (sure) options[sentence] = [best!.reading]
    })
  }

  resolveReferences(choices, matches, lexer)
  resolveEllipses(choices, matches, lexer)
  const chosen = choices.map((choice, sentence) => choice && { match: matches[sentence]!, reading: choice.reading })
  return choices.map(
    (choice, sentence) => choice && { ...choice, sure: choice.sure && isBorneOut(chosen, sentence, lexer) },
  )
}

interface Use {
  term: Term
  sentence: number
  /** A term that is itself only one of several options counts for less. */
  weight: number
}

class Uses {
  readonly #lexer: Lexer
  readonly #all: Use[]
  readonly #byKey = new Map<string, Use[]>()

  constructor(sentences: readonly Reading[][], lexer: Lexer) {
    this.#lexer = lexer
    this.#all = sentences.flatMap((readings, sentence) =>
      readings
        .flatMap(partsOf)
        .map(({ text }) => ({ term: lexer.term(text), sentence, weight: readings.length === 1 ? 1 : 0.8 })),
    )
    for (const use of this.#all) {
      const uses = this.#byKey.get(use.term.key)
      if (uses) uses.push(use)
      else this.#byKey.set(use.term.key, [use])
    }
  }

  /** How well other sentences bear out a reading's terms: by the same terms, and failing that by like ones. */
  support({ subject, predicate }: Reading, sentence: number): { exact: number; likeness: number } {
    const strongest = (uses: Use[], strength: (use: Use) => number) =>
      uses.reduce((best, use) => (use.sentence === sentence ? best : Math.max(best, strength(use))), 0)
    const recurrenceOf = ({ text }: Pick<Phrase, 'text'>) =>
      strongest(this.#byKey.get(this.#lexer.termKey(text)) ?? [], ({ weight }) => weight)
    let [exact, likeness] = [0, 0]
    for (const phrase of [subject, predicate].flatMap(leavesOf)) {
      const recurrence = recurrenceOf(phrase)
      exact += recurrence
      if (recurrence > 0) continue
      const term = this.#lexer.term(phrase.text)
      likeness += 0.8 * strongest(this.#all.slice(-MAX_NEIGHBOURS), (use) => use.weight * similarity(term, use.term))
    }
    return { exact, likeness }
  }
}
