/** Gives a pronoun, or a subject that is left out, the subject that it stands for: "Tom is a cat. So he purrs." */
import type { Reading } from '../argument/argument.ts'
import { isUniversal } from '../logic/proposition.ts'
import type { Lexer } from './lexer.ts'
import type { Match } from './match.ts'

export interface Choice {
  reading: Reading
  sure: boolean
}

/** Nobody refers further back. */
const REACH = 12

export function resolveReferences(choices: (Choice | null)[], matches: readonly (Match | null)[], lexer: Lexer): void {
  choices.forEach((choice, at) => {
    const refers = matches[at]?.traits.refers
    if (!choice || !refers) return
    const isIndividual = (index: number) =>
      choices[index]?.reading.singular ?? (matches[index]?.traits.mayBeName && !isClass(index, at))
    const earlier = [...Array(Math.min(at, REACH)).keys()].map((back) => at - 1 - back)
    const candidates =
      refers === 'individual'
        ? earlier.filter((index) => choices[index] && isIndividual(index) && !isSpeaker(index))
        : earlier.slice(0, 1).filter((index) => choices[index] && isUniversal(choices[index].reading.type))
    const [nearest, ...others] = candidates.map((index) => choices[index]!.reading)
    if (!nearest) {
      const isLeftOut = choice.reading.subject.joins?.parts.length === 0
      if (isLeftOut) choices[at] = null
      // "They" after "some dogs", or after a sentence that has no reading, is anyone's guess.
      else if (refers === 'previous' ? at > 0 : earlier.some((index) => !choices[index])) choice.sure = false
      return
    }
    const { start, ...subject } = nearest.subject
    const { singular, ...rest } = choice.reading
    const isAlone = others.every((other) => lexer.termKey(other.subject.text) === lexer.termKey(subject.text))
    choices[at] = {
      reading: { ...rest, subject, ...(nearest.singular && isUniversal(rest.type) && { singular: true }) },
      sure: choice.sure && isAlone,
    }
  })

  /** "Cooks taste. He tastes, so he is a cook": nobody says of "cooks" that they are cooks, or again that they taste. */
  function isClass(index: number, pronoun: number): boolean {
    const { subject, predicate } = choices[index]!.reading
    return choices.slice(index + 1, pronoun + REACH).some((later, after) => {
      if (!later || matches[index + 1 + after]!.traits.refers !== 'individual') return false
      const said = lexer.termKey(later.reading.predicate.text)
      return said === lexer.termKey(subject.text) || said === lexer.termKey(predicate.text)
    })
  }

  /** "I" and "you" are never "he". */
  function isSpeaker(index: number): boolean {
    return !matches[index]!.traits.refers && lexer.logicalWords(choices[index]!.reading.subject.text).length > 0
  }
}
