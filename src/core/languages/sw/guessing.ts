import type { Cues, Guessing } from '../legacy.ts'

const cues: Cues = {
  all: 'kila | <ote> | <always> | mara zote | <class> <entire>',
  // It strengthens a negation, and never denies alone.
  any: '<oOte> | hata <moja>',
  no: '[<thereIs>] (hakuna | hapana) | kuna [ni] si | sifuri',
  some: '<atLeast> | baadhi [[lakini] si <ote>] | <certain> | <ingi> | <portion> <ya> | <sometimes> | (<overlap> | huingiliana) !(<ahead> <empty>)',
  exists: 'kuna | <thereIs> | hupata | huweza (kupata | kupatikana)',
  // Before the main verb, a negative relative is part of the subject.
  not: `si [<never>] | [<never>] (<negativeVerb> | <weakNegative> | <hana> | <unable>) | (<sio> | <negativeRelative>) !(<ahead> (ni | si | <verb> | <negativeVerb>)) | (ni <never> | <never> ni) !<denial>
    | haiwezekani | impossible | hushindwa | kushindwa | hukosa | kutokuwa | <asiwe>
    | nje ya | tofauti (na | kutoka | $) | <excluded> | kitu kingine (isipokuwa | ila | zaidi ya) | [<ya>] (uongo | uwongo) &<says> | <empty>`,
  inert: `ni | kuwa | huwa | <awe> | alikuwa | atakuwa | watakuwa | itakuwa | kwamba | na | lakini | hivyo | kwa hiyo | kwa sababu | lazima | hupaswa | yeye | wao | sisi | <hii>
    | <within> | <never> $ | !hakuna <never> &(<ahead> <denial>) | kama !(<ahead> (basi | ,)) | huonekana <as> | (hitimisho | matokeo) [*] <only>`,
}

export const guessing: Guessing = {
  cues,
  that: '<says>',
  doubts: `<denial> | hakuna | hapana | uongo | uwongo | kosa | <hedge> | <sometimes> | isipokuwa | ikiwa | iwapo | endapo | au | takriban | karibu | <ingi> | nusu | kawaida | hadithi | uvumi`,
  inTerm: 'na | au | bila | pekee',
}
