import type { Cues, Guessing } from '../../legacy.ts'
import { later } from '../../../engine/lookahead.ts'

const DENIED = later('<negation>')

/** The language's own words for each cue, beyond the word classes that both have. */
type Own = Pick<Cues, 'all' | 'some' | 'not' | 'inert'> & Pick<Guessing, 'that' | 'unquote' | 'inTerm'>

/** It needs the pattern `<negation>`: a word that "no" can agree with. */
export const guessingWith = ({ all, some, not, inert, ...rest }: Own): Guessing => ({
  // Of two cues that are as long, the first counts.
  cues: {
    // "All … not", with the negation at the end, means "not all".
    some: `<some> !<existNot> | <many> | <sometimes> | (<all> | <always>) ${later('<not> $')} !(<ahead> <ever>) | <overlap> !(<ahead> (<negation> | <empty>)) | ${some}`,
    all: `<all> | <every> [<single>+] | <allOfThem> | <always> | ${all}`,
    // Without the negation that it agrees with, "no" is a word-for-word translation and denies alone.
    any: `<any> | <anything> | (<no> | <nothing>) ${DENIED}`,
    no: '<notOne> | <nothingAtAll> | <no> | <nothing> | (<thereIs> <not> | <existNot>) [<no> | <nothing>] !$ | <thereIs> (<no> | <nothing>) <existNot>',
    exists: '<there> <exist> | ^ <exist> | <exist> &<rel> | there (is | are | exist | exists)',
    not: `<never> | &<wholly> <apart> | <apart> !(* * *) | <empty> | impossible | ${not}`,
    inert: `<be> | <exist> | <toBe> | <and> | <also> | <both> | <therefore> | <there> | <resumes> | <them> | <can> [<ever>] | <ever> ${DENIED} | <no> <overlap> ${DENIED} | it
      | (<be> [<a>] | <of>) <subset> | [<a>] <subset> $ | ${inert}`,
  },
  doubts: '<weighty> | <sometimes> | not | false | impossible | most | almost | if | unless',
  ...rest,
})
