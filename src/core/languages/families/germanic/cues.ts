/** The words by which the fallback guesses. */
import type { Cues, Hints } from '../../../engine/rules.ts'

/** A quantifier after "that" belongs to the claim itself, and what stands before is a lead-in. */
const notInLeadIn = '!(*+ <that> [<there>] (<every> | <few> | <portion>))'

/** `own` holds the cues that no word class of the vocabulary names. */
export function sharedCues(own: Cues): Hints {
  return {
    cues: {
      all: `(<every> | <everything>) | (<surely> | <necessity>) !([*+] (<that> | <few> | <portion> | <none> | <exists>))
        | <wholly> &([*+] (<included> | <within>)) | <merely> &(* $) | [<be> <a>] <subsetOf> | <always> &(*+ <that> <a>) | ${own.all}`,
      any: `(<for> | <that> | <if>) <a> !(<few> | <portion> | <members>) &(*+ <negated>) | <if> (<something> | <it>) | &<anyOrSome> <something> | ${own.any}`,
      no: `<disjoint> | <keepsApartFrom> | !<noDoubt> <none> !<subsetOf> | <notOne> | <nothing> !<subsetOf> | (<exists> | <thereIs>) <not> <a> | <exists> <not> $ | ${own.no}`,
      some: `<portion> | <plenty> | !<anyOrSome> <something> !(<unlike> | <that>) | <sometimes> | <happens> | [<merely>] <scarce> | <overlapNoun> | <overlaps> | <number> &<of>
        | <few> <and> <not> <every> | ${own.some}`,
      exists: `${notInLeadIn} (<exists> | ${own.exists})`,
      not: `<not> | <never> | <none> | <impossible> | <false> | <fails> | <unlike> | <apart> | <excluded> | ${own.not}`,
      inert: `!<doubt> (<be> | <was> | <toBe> | <may> | <must> | <pronoun> | <and> | <then> | <both> | <therefore> | <because> | <that> | <ever> | <surely> | <necessity>
        | <there> | <exist> | <noDoubt> | <theOnly> | (<be> | <may> | <merely>) [<merely>] &(<inferring> | <few> | <portion>) | <be> <merely> | <property> 
        | <rel> <negated> &((!, *)+ <be> <be>) | ${own.inert})`,
    },
    that: '<that>',
    doubts: `<negation> | <false> | <doubt> | <sometimes> | <happens> | <if> (<every> | <few> | <none>) | <toBe> $ | , <rel> &((!, *)+ $)`,
    inTerm: '<and> | <or> | <without>',
  }
}
