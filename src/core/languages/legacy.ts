/* eslint-disable */
// @ts-nocheck
/** Lets a language that is not yet in the five-file shape run on the engine. It goes with the last of them. */
import type { Language as NewLanguage } from '../engine/language.ts'
export type Traits = any
export type Rule = any
export type Frame = any
export type Cues = any
export type Guessing = any
export type Language = any
export const rule = (name: string, type: any, pattern: string, traits: any = {}): any => ({
  name,
  type,
  pattern,
  ...traits,
})

const traitsOf = ({ negatesSubject, denied, ...rest } = {}) => ({
  ...rest,
  ...(negatesSubject && { subject: 'not S' }),
  ...(denied !== undefined && { whenFalse: denied }),
})
function converted(rules, isGuess) {
  return rules.flatMap((one) => {
    if (!one.openings) return Boolean(one.loose) === isGuess ? [traitsOf(one)] : []
    if (one.loose || one.provided)
      return converted(
        crossed(one).map((x) => ({
          ...x,
          ...(one.loose && { loose: true }),
          ...(one.provided && { provided: one.provided }),
        })),
        isGuess,
      )
    const sides = one.openings.flatMap(([name, pattern, affirmed, denied, traits, deniedTraits = traits]) => [
      { name, pattern, ...traitsOf(traits), affirmed, denied: deniedTraits === traits ? denied : null },
      ...(deniedTraits === traits ? [] : [{ name, pattern, ...traitsOf(deniedTraits), affirmed: null, denied }]),
    ])
    const all = one.predications.map(([name, pattern, affirms, traits]) => ({
      name,
      pattern,
      denies: !affirms,
      ...traitsOf(traits),
    }))
    const [sure, loose] = [(list) => list.filter((x) => !x.loose), (list) => list.filter((x) => x.loose)]
    return isGuess
      ? [
          { openings: loose(sides), predications: all },
          { openings: sure(sides), predications: loose(all) },
        ]
      : [{ openings: sure(sides), predications: sure(all) }]
  })
}
export function fromLegacy(old: any): NewLanguage {
  if (old.lexicon) return old
  const { words, asides, noAsides, frames, rules, guessing, joins, terms, ...rest } = old
  return {
    ...old,
    ...rest,
    lexicon: {
      ...terms,
      words: { withinReach: '[^]', ...words },
      rewordings: terms.rewordings?.map(([pattern, becomes]) => ({ pattern, becomes })),
      cores: terms.cores?.map((pattern) => ({ pattern })),
    },
    grammar: { asides, noAsides, joins, frames: frames.filter((f) => !f.loose), rules: converted(rules, false) },
    rough: { hints: guessing && { ...guessing, frames: frames.filter((f) => f.loose), rules: converted(rules, true) } },
  }
}
export type Opening = [string, string, any, any, any?, any?]
export type Predication = [string, string, boolean, any?]
export const combine = (openings: readonly Opening[], predications: readonly Predication[]): any[] => [
  { openings, predications },
]
export const crossed = (one: any): any[] =>
  !one.openings
    ? [one]
    : one.openings.flatMap(([name, opening, affirmed, denied, traits, deniedTraits = traits]) =>
        one.predications.flatMap(([verb, predication, affirms, verbTraits]) => {
          const type = affirms ? affirmed : denied
          return type
            ? [
                rule(`${name}-${verb}`, type, `${opening} ${predication}`, {
                  ...(affirms ? traits : deniedTraits),
                  ...verbTraits,
                }),
              ]
            : []
        }),
      )
