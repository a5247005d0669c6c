/** The plain clause: each way to quantify a subject, with each way to say something of it. */
import type { Rule, Traits } from '../legacy.ts'
import { combine, type Opening, type Predication } from '../legacy.ts'

/** A subject with no quantifier speaks of the whole kind. With no articles, a bare name looks the same, and is read so. */
const generic: Traits = { denied: null }
const recurring: Traits = { provided: 'terms-recur' }
/** "Wote … si" can mean none or not all. */
const noneOrNotAll: Traits = { alternative: 'O' }

/** After these, a relative can be the predicate: "hakuna ndege asiyeruka". After the others, it is part of the subject. */
export const existential = (S: string): Opening[] => [
  ['no', `<no> ${S} [<moja> | <atAll>] [<po>] <which>`, 'E', 'A'],
  ['there-is', `<thereIs> [<some> | <atLeast> | <thingsThat> | <group>] ${S} [<someAfter>] <which>`, 'I', 'O'],
  ['not-all', `si (<all> | &(<head> <ote>)) ${S} <everyOne> [<amba>]`, 'O', 'I'],
  [
    'not-one',
    `(<notOne> | si !(<all> | <head> <ote> | <affirming>) [<thingsThat>]) ${S} [<oOte> | <moja>] [<amba>]`,
    'E',
    null,
  ],
  ['some-of-them', `(<among> | <thereIs>) ${S} [<ote>] [na | lakini | <amba>] <someOfThem> [<rel>]`, 'I', 'O'],
  ['not-all-of-them', `<among> ${S} si <ote> [<amba>]`, 'O', 'I'],
  ['none-of-them', `<among> ${S} [<ote>] hakuna [<oOte>] [<rel>]`, 'E', 'A'],
]

/** A quantifier comes before its noun, after it, or between the noun and the rest of the term. */
export const quantified = (S: string): Opening[] => [
  ['every', `&(kila | <ote> | <ile> | <total>) <all> ${S} <everyOne>`, 'A', 'E', {}, noneOrNotAll],
  ['sometimes', `<sometimes> ${S}`, 'I', 'O', generic],
  ['kind-sometimes', `<bare> ${S} <sometimes>`, 'I', 'O', generic],
  ['some', `<some> ${S} [<ote> | <someAfter>]`, 'I', 'O'],
  ...existential(S),
  ['not-even-one', `hata [<moja> [<of>]] ${S} [<moja>]`, null, 'E'],
  ['at-least-one', `<atLeast> [<thingsThat>] ${S} [<someAfter>] [<po> <which>]`, 'I', 'O'],
  ['any', `(<any> | &(<head> <oOte>)) ${S} [<oOte> [<ile> | na <ote>]]`, 'A', 'E', { denied: 'E' }, { denied: 'A' }],
  ['certain', `&(<head> <certain> | * <moja>) ${S} [<someAfter>]`, 'I', 'O'],
  ['all', `(<all> | &(<head> <ote>) | <among> &(<head> , <ote>)) ${S} <everyOne>`, 'A', 'E', {}, noneOrNotAll],
]

const unquantified = (S: string): Opening[] => [
  [
    'named',
    `((mtu | huluki) <whichIs> &(* (ni | si)) | &(<title> * | * (huyu | yule))) ${S}`,
    'A',
    'E',
    { singular: true, provided: 'subject-is-no-class' },
  ],
  ['kind', `<bare> !(<head> <after>) [<thingsThat>] ${S}`, 'A', 'E', generic],
]

export const copular = (P: string): Predication[] => [
  ['is', `<is> <complement> <affirmed> ${P}`, true],
  ['is-not', `<isNot> <complement> <affirmed> ${P} <atAll>`, false],
]

export const verbal = (P: string): Predication[] => [
  ['has-no', `[ni !hazina] <hasNo> ${P} <atAll>`, false, { lead: 'wenye ' }],
  ['cannot', `[ni] <unable> [<never>] ${P} <atAll>`, false, { lead: 'kuweza ' }],
  ['does-not', `([ni] &<negativeVerb> | ni &<negativeRelative> | hushindwa) ${P} <atAll>`, false],
  ['verb', `[<always> | huwa] &<verb> ${P}`, true],
  // Hali is "does not eat", and also "condition".
  ['eats-no', `<eatsNo> ${P} <atAll>`, false, { ...recurring, lead: 'kula ' }],
  ['may-not', `&<weakNegative> ${P} <atAll>`, false, recurring],
]

const relativeCopular = (P: string): Predication[] => [
  ['who-is', `(<whichIs> | <lio> !(na | <in>)) <complement> <affirmed> ${P}`, true],
  ['who', `<amba> !(<denial> | <always> | huwa | <preposition>) <complement> ${P}`, true],
]

/** Each must be the last relative, or it belongs to the subject. So it may if the copula was dropped, which the terms show. */
export const relativeDenials = (P: string): Predication[] => [
  ['who-is-not', `<lastRelative> <whichIsNot> <complement> <affirmed> ${P}`, false, recurring],
  ['who-has-no', `<lastRelative> <sio> na ${P} <atAll>`, false, { ...recurring, lead: 'wenye ' }],
  ['who-cannot', `<lastRelative> isiyoweza ${P}`, false, { ...recurring, lead: 'kuweza ' }],
  ['who-does-not', `<lastRelative> &<negativeRelative> ${P}`, false, recurring],
]

/** "Lazima" before the subject puts the copula in the subjunctive. */
function necessities(S: string, P: string): Rule[] {
  const openings = quantified(S).filter(([name]) => ['every', 'some', 'any', 'certain', 'all'].includes(name))
  return combine(
    openings.map(([name, opening, ...rest]) => [`must-${name}`, `[ni] lazima [kwamba] ${opening}`, ...rest]),
    [
      ['be', `<awe> [ni] <being> <complement> <affirmed> ${P}`, true, generic],
      ['not-be', `<asiwe> <being> <complement> <affirmed> ${P}`, false, generic],
    ],
  )
}

/** Each group shows the end of the subject less surely than the one before. `S` and `P` are the slots, with their guards. */
export function clauses(S: string, P: string): Rule[] {
  const [openings, relatable, bare] = [quantified(S), existential(S), unquantified(S)]
  const none = relatable.filter(([, , affirmed]) => affirmed === 'E')
  const [verbs, relatives] = [verbal(P), relativeCopular(P)]
  return [
    ...combine(none, [['is-ever', `<isEver> <complement> <affirmed> ${P}`, true]]),
    ...combine(openings, copular(P)),
    ...necessities(S, P),
    ...combine(none, [['can-be', `(<canBe> | <is>) <complement> <affirmed> ${P} <atAll>`, true]]),
    ...combine(bare, copular(P)),
    ...combine(openings, verbs.slice(0, 3)),
    ...combine(relatable, relatives),
    ...combine(openings, verbs.slice(3)),
    ...combine(existential(`!<deniedNoun> ${S}`).slice(0, 2), relativeDenials(P)),
    ...combine(bare, verbs),
    ...combine(openings, [['no-copula', `<noCopula> <complement> <affirmed> ${P}`, true]]),
  ]
}
