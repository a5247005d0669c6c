/** Turns training pairs into lessons. */
import type { Lesson, PatternFix } from '../argument/fix.ts'
import { groupBy } from '../group-by.ts'
import { readSentences } from '../reading/read-argument.ts'
import { contradicts } from './feedback.ts'
import { formsFixOf } from './offers.ts'
import { patternOf, senseKey, shapeOf } from './pattern.ts'
import { hasRules } from './words.ts'

/** Each is tried on every new shape of sentence. */
export const MAX_PATTERNS = 500

export interface Example extends Pick<PatternFix, 'language' | 'text' | 'reading'> {
  /** Wordings that a person called one term. */
  sameTerms?: [string, string][]
}

export interface Learned {
  lessons: Lesson[]
  /** How many examples have no pattern, and how many patterns are past the limit. */
  passedOver: { examples: number; patterns: number }
  /** The wordings of patterns that the examples give two meanings. */
  disputed: string[]
}

/** One lesson for each pattern, the commonest first. A sentence that our own rules read alike teaches nothing. */
export function lessonsFrom(examples: readonly Example[]): Learned {
  const learned: Learned = { lessons: [], passedOver: { examples: 0, patterns: 0 }, disputed: [] }
  for (const [language, all] of groupBy(examples, (example) => example.language)) {
    const found = all
      .filter((example) => !isKnown(example))
      .map((example) => ({ example, pattern: patternOf(example) }))
    const usable = found.flatMap(({ example, pattern }) => (pattern ? { ...example, pattern } : []))
    learned.passedOver.examples += found.length - usable.length
    const groups = [...groupBy(usable, ({ pattern }) => senseKey(pattern) + shapeOf(pattern.parts)).values()]
    const kept = groups.sort((a, b) => b.length - a.length).slice(0, MAX_PATTERNS)
    learned.passedOver.patterns += groups.length - kept.length
    for (const group of kept) {
      const { text, reading } = group[0]!
      learned.lessons.push({
        kind: 'pattern',
        language,
        text,
        reading,
        examples: new Set(group.map((one) => one.text)).size,
      })
    }
    for (const alike of groupBy(kept, (group) => shapeOf(group[0]!.pattern.parts)).values())
      if (alike.length > 1) learned.disputed.push(alike[0]![0]!.pattern.wording)
    const pairs = new Map(all.flatMap(({ sameTerms = [] }) => sameTerms).map((pair) => [pair.join('\n'), pair]))
    for (const [a, b] of [...pairs.values()].slice(0, MAX_PATTERNS))
      learned.lessons.push(...[formsFixOf(language, { a, b, same: true }) ?? []].flat())
  }
  return learned
}

function isKnown({ language, text, reading }: Example): boolean {
  if (!hasRules(language)) return false
  const [{ read, guess } = {}] = readSentences([{ text, start: 0 }], language)
  const known = (read ?? guess)?.reading
  return !!known && !contradicts(known, reading) && known.subject.text.length <= reading.subject.text.length + 3
}
