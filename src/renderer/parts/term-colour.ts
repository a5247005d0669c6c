import { letterIndex } from '../../core/logic/canonical.ts'

const COLOURS = 8

/** The class that sets `--term` to a letter's colour. */
export const termColour = (letter: string): string => `term-${letterIndex(letter) % COLOURS}`
