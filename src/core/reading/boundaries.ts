/**
 * "All dog owners pay taxes" does not show where its subject ends, and nor does a sentence with no copula. The
 * argument does, since its terms recur. The choice never looks at the types, so it cannot lean toward a verdict.
 */
import { similarity } from '../terms/similarity.ts'
import type { Term } from '../terms/term.ts'
import type { Phrase, Reading } from '../argument/argument.ts'
import type { Grammar, Match } from './grammar.ts'
import type { Rule } from '../engine/language.ts'

export interface Choice {
  reading: Reading
  sure: boolean
}

/** Likeness is sought among this many other terms at most, which keeps a very long argument linear. */
const MAX_NEIGHBOURS = 60

export function chooseReadings(matches: readonly (Match | null)[], grammar: Grammar): (Choice | null)[] {
  if (matches.every((match) => !match || (match.readings.length === 1 && !match.rule.provided && !match.rule.verb))) {
    return matches.map((match) => match && { reading: match.readings[0]!, sure: !match.loose })
  }
  const termsOf = ({ subject, predicate }: Reading) => [grammar.term(subject.text), grammar.term(predicate.text)]
  const options = matches.map((match) => match?.readings ?? [])

  // A sentence that is settled in one round is firm evidence for the others in the next.
  const choices: (Choice | null)[] = []
  for (let round = 0; round < 3; round++) {
    const uses = new Uses(options.map((readings) => readings.map(termsOf)))
    options.forEach((readings, sentence) => {
      if (choices[sentence]?.sure) return
      const ranked = readings
        .map((reading) => ({ reading, ...uses.support(termsOf(reading), sentence, readings.length > 1) }))
        .sort((a, b) => b.exact + b.likeness - (a.exact + a.likeness))
      const [best, ...others] = ranked
      const sure = others.every(({ exact }) => exact < best!.exact)
      choices[sentence] = best ? { reading: best.reading, sure } : null
      if (best && sure) options[sentence] = [best.reading]
    })
    if (choices.every((choice) => !choice || choice.sure)) break
  }

  const settled = choices.map((choice, sentence) => {
    if (!choice) return null
    const [subject, predicate] = termsOf(choice.reading)
    return {
      rule: matches[sentence]!.rule,
      isRelative: matches[sentence]!.isRelative,
      isLast: sentence === matches.length - 1,
      reading: choice.reading,
      subject: subject!.key,
      predicate: predicate!.key,
    }
  })
  return choices.map((choice, sentence) => {
    if (!choice) return null
    const others = () => settled.filter((other, index) => other && index !== sentence) as Settled[]
    return { ...choice, sure: choice.sure && !matches[sentence]!.loose && isBorneOut(settled[sentence]!, others) }
  })
}

/** A chosen reading, with the keys of its terms. */
interface Settled {
  rule: Rule
  isRelative: boolean
  /** So most likely the conclusion. */
  isLast: boolean
  reading: Reading
  subject: string
  predicate: string
}

function isBorneOut({ rule, reading, subject, predicate }: Settled, others: () => Settled[]): boolean {
  const isOneWord = ({ text }: Phrase) => !/\s/.test(text)
  const hasAsNoun = (other: Settled) =>
    (other.subject === predicate && !other.isRelative && isOneWord(other.reading.subject)) ||
    (other.predicate === predicate && !other.rule.verb && isOneWord(other.reading.predicate))
  if (rule.verb && isOneWord(reading.predicate) && others().some(hasAsNoun)) return false

  switch (rule.provided) {
    case undefined:
      return true
    case 'subject-is-no-class':
      return others().every(
        (other) => other.predicate !== subject && (other.subject !== subject || other.rule.singular),
      )
    case 'name-is-no-predicate':
      return (
        !/^\p{Lu}\p{Ll}/u.test(reading.subject.text) ||
        others().every((other) => other.reading.predicate.text !== reading.subject.text)
      )
    case 'subject-keeps-tense':
      return others().every(
        (other) =>
          other.rule.provided === rule.provided ||
          (other.subject !== subject && !(other.isLast && other.predicate === predicate)),
      )
    case 'terms-recur':
      return [subject, predicate].every((key) =>
        others().some((other) => other.subject === key || other.predicate === key),
      )
  }
}

interface Use {
  term: Term
  sentence: number
  /** A term that is itself only one of several options counts for less. */
  weight: number
}

class Uses {
  readonly #all: Use[]
  readonly #byKey = new Map<string, Use[]>()

  constructor(sentences: Term[][][]) {
    this.#all = sentences.flatMap((readings, sentence) =>
      readings.flat().map((term) => ({ term, sentence, weight: readings.length === 1 ? 1 : 0.8 })),
    )
    for (const use of this.#all) {
      const uses = this.#byKey.get(use.term.key)
      if (uses) uses.push(use)
      else this.#byKey.set(use.term.key, [use])
    }
  }

  /** How well other sentences bear out a pair of terms: by the same terms, and failing that by like ones. */
  support(terms: Term[], sentence: number, isOpen: boolean): { exact: number; likeness: number } {
    const strongest = (uses: Use[], strength: (use: Use) => number) =>
      uses.reduce((best, use) => (use.sentence === sentence ? best : Math.max(best, strength(use))), 0)
    let [exact, likeness] = [0, 0]
    for (const term of isOpen ? terms : []) {
      const recurrence = strongest(this.#byKey.get(term.key) ?? [], ({ weight }) => weight)
      exact += recurrence
      if (recurrence > 0) continue
      likeness += 0.8 * strongest(this.#all.slice(-MAX_NEIGHBOURS), (use) => use.weight * similarity(term, use.term))
    }
    return { exact, likeness }
  }
}
