import type { Cues, Guessing } from '../../legacy.ts'
import type { Hints } from './member.ts'

/** Two negative words in a clause deny once. The first gives way, since a pattern can only look ahead. */
export const concordPhrases = {
  /** A verb with its negative word, where a term may hold both. The cues never see that word. */
  deniedInTerm: '$ *',
  denial: '<not>',
  sameClause: '!(<that> | <rel> | <not> | <and> | <but> | <deniedInTerm>) *',
  affirmedWord: '!(<denial> | <deniedInTerm>) *',
  laterNegative: '[<sameClause>+] (<notOne> | <nothing> | <never>)',
  /** What makes "all" mean "not all". */
  laterNotAll: '$ *',
  laterNever: '[<affirmedWord>+] [<denial> [<sameClause>+]] !<deniedInTerm> <never>',
}

const sharedCues: Cues = {
  all: '(<allOf> | <every>) !<laterNotAll> [<single>] | <everything> | <always> | <necessarily> | <entirety> | <wholly> <included>',
  any: '<anyOf> | <anything> | <a> <single> | (<notOne> [<single>] | <nothing>) &<laterNever>',
  no: '(<notOne> [<single>] | <nothing>) !<laterNever>',
  some: `<few> | <something> | <many> | <atLeast> [<a> | <few>] | <sometimes> | (<a> [<size>] | !<class>) <share> [<size>] <of>
    | <allOf> &<laterNotAll> | <overlaps> | <overlap> | <inCommon>`,
  exists: '<thereIs> | ^ <oneFinds>',
  not: `(<denial> | <never>) !<laterNegative> | <fails> &<infinitive> | <can> <notAfter> | <false> | <impossible> | <excluded> | <separate> | <distinct> <of> | <otherThan> | <excludeEachOther>`,
  inert: `<be> | <wasOrWere> | <and> | <but> | <thus> | <they> | <ofThem> | <both> | <rel> | <isNothingBut> | <noDoubt> | <affirming> <that> | (<of> | <thing>) <not> &<noVerb>
    | (<denial> | <never>) &<laterNegative> | <be> [<a>] (<subset> | <share>) <of> | <theOnly> <inferring> | <only> [<clitic>] <can> [<toBe>] <inferring>`,
}

export function sharedGuessing({ doubts, inTerm, cues }: Hints): Guessing {
  const widened = Object.entries(sharedCues).map(([cue, shared]) => {
    const own = cues[cue as keyof Cues]
    return [cue, own ? `${shared} | ${own}` : shared]
  })
  return {
    cues: Object.fromEntries(widened) as Cues,
    that: '<that>',
    doubts: `<false> | <impossible> | <isNotTrue> | (<not> | <denial> | <never>) ([<frameWord>+] (<affirming> | <inferring>) | <that>) | <if> (<all> | <no> | <some>) | ${doubts}`,
    inTerm: `<and> | <atLeast> | <only> | ${inTerm}`,
  }
}
