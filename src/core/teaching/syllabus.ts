/** What a language's lessons come to: its distinct patterns, its lead-ins, and the words that no term may hold. */
import type { PatternFix } from '../argument/fix.ts'
import { groupBy } from '../group-by.ts'
import { grammarOf } from '../reading/grammars.ts'
import type { Correction } from './feedback.ts'
import type { Forms } from './forms.ts'
import { Spellings, withoutLeads, type Lead, type Taught } from './generalise.ts'
import { barredIn, patternOf, senseKey, shapeOf, sourceOf, spell, type Part } from './pattern.ts'
import { hasRules } from './words.ts'

export interface Syllabus {
  /** Each group was taught as one pattern, in one or more sentences. The first stands for it. */
  groups: Taught[][]
  leads: Lead[]
  spellings: Spellings
  /** Runs of words that no term may hold, each with a lesson that has it. */
  barred: { words: string[]; fix: PatternFix }[]
  frameWords: Set<string>
  /** The terms of the examples, and their words. */
  termWords: Set<string>
}

export function syllabusOf(fixes: readonly PatternFix[], corrections: readonly Correction[], forms: Forms): Syllabus {
  const all = fixes.flatMap((fix): Taught[] => [patternOf(fix) ?? []].flat().map((pattern) => ({ ...pattern, fix })))
  // The words of a corrected sentence are logical too, which is often all that keeps the pattern off it.
  const corrected = corrections.flatMap(({ source, text, reading }) => {
    const fix = all.find((one) => sourceOf(one.fix.language, one) === source)?.fix
    const pattern = fix && reading && patternOf({ language: fix.language, text, reading })
    return pattern ? { parts: pattern.parts, fix } : []
  })
  const { patterns, leads } = withoutLeads(all, new Spellings(all, forms))
  const spellings = new Spellings(patterns, forms)
  const groups = [...groupBy(patterns, (one) => senseKey(one) + shapeOf(spellings.even(one.parts))).values()]

  const asParts = (words: string[]) => words.map((word): Part => ({ word, afterBreak: false }))
  const frames = [...patterns, ...corrected, ...leads.map(({ words, fix }) => ({ parts: asParts(words), fix }))]
  const termWords = new Set(all.flatMap(({ terms }) => terms.flatMap((words) => [...words, spell(words)])))
  const barred = frames
    .flatMap(({ parts, fix }) => barredIn(parts).map((words) => ({ words, fix })))
    // Our own rules know where a word such as "of" may stand in a term.
    .filter(
      ({ words, fix: { language } }) =>
        !hasRules(language) || !words.every((word) => grammarOf(language).isRuleWord(word)),
    )
    .filter(({ words }) => !termWords.has(spell(words)))
  const frameWords = new Set(frames.flatMap(({ parts }) => parts.flatMap((part) => ('word' in part ? part.word : []))))
  return { groups, leads, spellings, barred, frameWords, termWords }
}
