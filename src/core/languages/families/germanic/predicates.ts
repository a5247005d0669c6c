/** The ways in which a clause can go on. */
import type { Predication, Traits } from '../../../engine/rules.ts'
import { MAIN, type Predicate } from './clauses.ts'

export const is: Predicate = {
  name: 'is',
  finite: '<be> !(, !<never>)',
  middle: '<complement> !<endsInModal>',
  last: '<be>',
  example: { de: 'Alle [Wale] sind {Tiere}.' },
}

export const isA: Predicate = { ...is, middle: '&<aNominative> <complement> !<endsInModal>' }

/** "Can be" claims nothing, unless it is negated or follows "no". */
export const mayBe: Predicate = {
  name: 'may-be',
  finite: '<may>',
  middle: '[<ever>] <complement>',
  tail: '<toBe>',
  last: '(<toBe> <may> | <may> <toBe>)',
  example: { nl: '[Novicen] kunnen geen {abten} zijn.' },
}

export const mustBe: Predicate = {
  name: 'must-be',
  finite: '<must>',
  middle: '<complement>',
  tail: '<toBe>',
  last: '(<toBe> <must> | <must> <toBe>)',
  example: { de: 'Daher müssen alle [Wespen] {Insekten} sein.' },
}

export const calledFirst: Predicate = {
  name: 'called-first',
  finite: '(<passive> | &<named> !(<considered> !<as>))',
  middle: '(<calledVerbs> <as> | <dubbedVerbs> | <consideredVerbs>) <asComplement>',
  affirms: MAIN,
  denies: MAIN,
  example: { nl: 'Sommige [dorpen] worden geclassificeerd als {kuuroord}.' },
}

export const within: Predicate = {
  name: 'within',
  finite: '(<passive> | <belongs> | <constitutes>) !,',
  middle: '[<reflexive>] [<wholly>] [<placingVerbs>] <within>',
  tail: '[<placingVerbs>]',
  last: '<placingVerbs>',
  example: { de: 'Alle [Moose] gehören zu den {Pflanzen}.' },
}

export const called: Predicate = {
  name: 'called',
  finite: '<passive> !,',
  middle: '[<reflexive>] <as> <asComplement>',
  tail: '<calledVerbs>',
  last: '<calledVerbs>',
  example: { de: 'Alle [Möpse] werden als {Begleiter} bezeichnet.' },
}

/** Ways to say that the subject is a P, other than the plain copula. */
export const periphrases: Predicate[] = [
  within,
  called,
  {
    name: 'dubbed',
    finite: '<passive> !,',
    middle: '[<reflexive>] <complement>',
    tail: '<dubbedVerbs>',
    last: '<dubbedVerbs>',
    example: { nl: 'Geen [week] kan een {maand} worden genoemd.' },
  },
  calledFirst,
  {
    name: 'known-to-be',
    finite: '<passive>',
    middle: '<knownTo> <complement>',
    tail: '<auxiliary> <toBe>',
    affirms: MAIN,
    denies: MAIN,
    example: { de: 'Kein [Korsar] ist dafür bekannt, ein {Händler} zu sein.' },
  },
  {
    name: 'counts',
    finite: '<counts>',
    middle: '[<reflexive>] <as> <asComplement>',
    example: { de: 'Jede [Plane] gilt als {Dach}.' },
  },
  // "No guest must be a member" only lifts a duty, and so does "guests must not be members" in German.
  { ...mustBe, guard: '!([<must>] (<none> | <notOne> | <nothing>))', denies: [] },
  { ...mustBe, guard: '&([<must>] (<few> | <portion> | <there>))', affirms: [] },
  { ...mayBe, affirms: [] },
]

export const copular = [...periphrases, is]

export const was: Predicate = {
  name: 'was',
  finite: '<was>',
  middle: '<complement>',
  provided: 'subject-keeps-tense',
  example: { nl: 'Alle [Spartanen] waren {krijgers}.' },
}

/** The verb is the first or last word of P. */
const verbal = (written: Predicate): Predicate => ({ affirms: [], denies: [], verb: true, ...written })

/** A verb that the subject or a negation parts from the rest of its predicate. */
export const parted: Predicate = {
  name: 'parted-verb',
  finite: '<verb>',
  middle: '!~(<preposition> | <adjective>) [<a> | !, <objectArticle>] !((!<rel> *)+ <toBe> $)',
  carriesVerb: true,
  verb: true,
  affirms: ['inverted', 'asked'],
  denies: MAIN,
  example: { de: 'Einige [Jäger] haben keine {Krallen}.' },
}

/** In "also lügen alle Freunde von Paul", the phrase may belong to the subject, and leave the verb alone. */
export const partedFromPhrase: Predicate = {
  ...parted,
  middle: '!~(<preposition> | <adjective>) &(<genitive> | <place>)',
  denies: [],
  provided: 'terms-recur',
}

export const partedObject = verbal({
  name: 'parted-object',
  finite: '(<verb> | <be> | <likelyVerb>)',
  object: '<object>',
  last: '[<be>]',
  carriesVerb: true,
  denies: ['second', 'inverted', 'final'],
  example: { de: 'Einige [Schüler] haben die Prüfung nicht {bestanden}.' },
})

/** Only a verb before it shows that the phrase is no part of the subject. */
export const partedPhrase = verbal({
  name: 'parted-phrase',
  guard: '^',
  finite: '(<be> | <verb>)',
  object: '<phrase>',
  carriesVerb: true,
  denies: ['second'],
  example: { nl: 'Sommige [vogels] kunnen in de winter niet {vliegen}.' },
})

/** Only a main clause shows that a verb starts the predicate. In "that fish in water live" it ends it. */
export const knownVerb = verbal({
  name: 'verb',
  guard: '(^ | &(* <verb> *) | !<endsInVerb>)',
  // In "die Masern haben, bleiben", the first verb ends the relative clause.
  finite: '&(<verb> !,) !<verbWithCopula> !(!, ~(<rel> [(!<finite> *)+]) <verb> <likelyVerb>)',
  affirms: ['second'],
  example: { nl: 'Alle [valken] {hebben klauwen}.' },
})

/** A verb that no list holds. Only its ending and its place show it. */
export const likelyParted = { ...parted, guard: '(^ | &<likelyVerb> | !<endsInVerb>)', finite: '<likelyVerb>' }

export const likelyVerbs: Predicate[] = [
  { ...partedFromPhrase, finite: '<likelyVerb>' },
  likelyParted,
  verbal({
    name: 'likely-verb',
    guard: '(^ | !<endsInVerb>)',
    finite: '&(<anyVerb> !,) !<verbWithCopula>',
    affirms: ['second'],
    example: { de: 'Alle [Hummeln] {bestäuben Blüten}.' },
  }),
  verbal({
    name: 'parted-word',
    guard: '^',
    finite: '<anyVerb>',
    object: '(<phrase> | !, <word>)',
    carriesVerb: true,
    denies: ['second'],
    example: { de: '[Wasser] färbt Lackmus nicht {rot}.' },
  }),
]

const verbNot = {
  name: 'verb-not',
  denies: true,
  verb: true,
  example: { nl: 'Sommige [meeuwen] {duiken} niet.' },
} as const

/** The negation ends the clause. `guard` is a test on all of it. */
export const endsDenied = (guard = '', traits?: Traits): Predication[] => [
  { ...verbNot, ...traits, before: guard, pattern: '&<anyVerb> !<verbWithCopula> P (<not> | <never>)' },
  {
    ...verbNot,
    ...traits,
    before: `${guard} !^ <anyVerb>`,
    pattern: `${parted.middle} P (<not> | <never>)`,
    carriesVerb: true,
  },
]

const asIt = '(<it> <be> <complement> | <it> [<a>])'

const unless = {
  name: 'unless',
  tail: `<unless> ${asIt} Q [<be>]`,
  restricts: 'not Q',
  example: { de: 'Kein [Gast] ist {willkommen}, es sei denn, er ist ein Mitglied.' },
}
const provided = {
  name: 'provided',
  tail: `<if> ${asIt} Q [<be>]`,
  restricts: 'Q',
  example: { nl: 'Alle [piloten] zijn {dapper} als ze nuchter zijn.' },
}

const except = {
  name: 'except',
  tail: '<except> <whom> Q',
  except: 'Q',
  example: { nl: 'Alle [vogels] {kunnen vliegen}, behalve pinguïns.' },
}
const plainest = [is, { ...knownVerb, guard: '' }, parted]

export const excepted: Predicate[] = plainest.map((predicate) => ({ ...predicate, ...except }))

/** A condition after the main clause narrows the subject. */
export const conditional: Predicate[] = plainest.flatMap((predicate) => [
  { ...predicate, ...unless },
  { ...predicate, ...provided },
])

const bracketThenPhrase = {
  name: 'bracket-then-phrase',
  verb: undefined,
  example: { nl: 'Hieruit volgt dat sommige [getallen] niet {deelbaar zijn door drie}.' },
}

/** "That old tables are of oak" and "that tables things are of oak" look alike, so one rule offers both divisions. */
export const openBracket: Predicate[] = [
  verbal({
    ...bracketThenPhrase,
    guard: '!^',
    middle: '<complement> &((!<rel> *)+ <be> !, <afterBracket>)',
    denies: ['final'],
  }),
  verbal({
    ...bracketThenPhrase,
    guard: '!^ &((!<rel> *)+ <be> !, <afterBracket>) !(*+ <be> [*+] <be>)',
    middle: '[<be>] <complement>',
    affirms: ['final'],
  }),
]

export const deniedVerbs: Predicate[] = [
  verbal({
    name: 'bracket-then-relative',
    middle: '<complement> &((!<rel> *)+ <closes> <rel>)',
    denies: ['final'],
    example: { de: 'Es folgt, dass einige [Haie] keine {Tiere sind, die im Sand leben}.' },
  }),
  verbal({
    name: 'verb-last',
    guard: '!^',
    middle: '&<verbPhrase>',
    denies: ['final'],
    example: { de: 'Es folgt, dass manche [Quallen] kein {Gift haben}.' },
  }),
]

export const anyVerb = verbal({
  name: 'any-verb',
  // A remark between commas is no predicate.
  guard: '!((!<rel> *)+ (, !(<rel> | <afterCommaInTerm>) | <verb> *+ (<and> | <or>)))',
  middle: '!~<preposition> [<aNominative>] !(<verbWithCopula> | <helping> $)',
  affirms: ['final'],
  example: { de: 'Es folgt, dass alle [Hummeln] {Blüten bestäuben}.' },
})

export const verbLast: Predicate = {
  ...anyVerb,
  guard: `!^ ${anyVerb.guard}`,
  middle: `${anyVerb.middle} &<verbPhrase>`,
}

/** After a relative pronoun, the end of the subject is plain whatever the verb. */
export const relativeVerb: Predicate = { ...anyVerb, guard: '', denies: ['final'] }
