import { letterIndex } from '../../core/logic/canonical.ts'
import { isLiteral, type Expression } from '../../core/logic/proposition.ts'

const COLOURS = 8

/** The class that sets `--term` to a letter's colour. */
export const termColour = (letter: string): string => `term-${letterIndex(letter) % COLOURS}`

/** A compound term has no letter of its own. */
export const letterOf = (term: Expression): string | undefined => (isLiteral(term) ? term.term : undefined)
