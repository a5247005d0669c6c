import type { Predicate } from './clauses.ts'
import type { Verb } from './vocabulary.ts'

const NOT_FINAL = ['second', 'inverted'] as const

export const is: Predicate = {
  name: 'is',
  finite: '<be> !(, !<never>)',
  middle: '<complement> !<endsInModal>',
  last: '<be>',
}

export const isA: Predicate = { ...is, middle: '&<aNominative> <complement> !<endsInModal>' }

/** "Can be" claims nothing, unless it is negated or follows "no". */
export const mayBe: Predicate = {
  name: 'may-be',
  finite: '<may>',
  middle: '[<ever>] <complement>',
  tail: '<toBe>',
  last: '(<toBe> <may> | <may> <toBe>)',
}

export const mustBe: Predicate = {
  name: 'must-be',
  finite: '<must>',
  middle: '<complement>',
  tail: '<toBe>',
  last: '(<toBe> <must> | <must> <toBe>)',
}

/** "Must be a P", in English order. "Be" is also "his", so an article or a single word must follow. */
export const beFirst = ({ name, finite }: Predicate): Predicate => ({
  name: `${name}-first`,
  finite: finite!,
  middle: '[<ever>] <toBe> &(<a> | * $) <complement>',
  affirms: ['second'],
  denies: ['second'],
})

export const doesNot: Predicate = {
  name: 'does',
  finite: '<does> &(<not> | <never>)',
  middle: '&(<verb> | *en) !<preposition>',
  affirms: [],
  denies: ['second'],
}

export const calledFirst: Predicate = {
  name: 'called-first',
  finite: '(<passive> | &<named> !(<considered> !<as>))',
  middle: '(<calledVerbs> <as> | <dubbedVerbs> | <consideredVerbs>) <asComplement>',
  affirms: NOT_FINAL,
  denies: NOT_FINAL,
}

/** Ways to say that the subject is a P. */
export const copular: Predicate[] = [
  {
    name: 'within',
    finite: '(<passive> | <belongs> | <constitutes>) !,',
    middle: '[<reflexive>] [<wholly>] [<placingVerbs>] <within>',
    tail: '[<placingVerbs>]',
    last: '<placingVerbs>',
  },
  {
    name: 'called',
    finite: '<passive> !,',
    middle: '[<reflexive>] <as> <asComplement>',
    tail: '<calledVerbs>',
    last: '<calledVerbs>',
  },
  {
    name: 'dubbed',
    finite: '<passive> !,',
    middle: '[<reflexive>] <complement>',
    tail: '<dubbedVerbs>',
    last: '<dubbedVerbs>',
  },
  calledFirst,
  {
    name: 'known-to-be',
    finite: '<passive>',
    middle: '<knownTo> <complement>',
    tail: '<auxiliary> <toBe>',
    affirms: NOT_FINAL,
    denies: NOT_FINAL,
  },
  { name: 'counts', finite: '<counts>', middle: '[<reflexive>] <as> <asComplement>' },
  mustBe,
  { ...mayBe, affirms: [] },
  beFirst(mustBe),
  { ...beFirst(mayBe), affirms: [] },
  doesNot,
  is,
]

export const was: Predicate = {
  name: 'was',
  finite: '<was>',
  middle: '<complement>',
  traits: { provided: 'subject-keeps-tense' },
}

/** A verb that the subject or a negation parts from the rest of its predicate. */
export const parted = (verbs: readonly Verb[]): Predicate[] =>
  verbs.map(([plural, singular]) => ({
    name: plural,
    finite: `(${plural} | ${singular})`,
    middle: '!((!<rel> *)+ <toBe> $)',
    affirms: ['inverted'],
    denies: NOT_FINAL,
    traits: { lead: `${plural} ` },
  }))

/** The verb is the first or last word of P. */
const verbal = (name: string, rest: Partial<Predicate>): Predicate => ({ name, affirms: [], denies: [], ...rest })

/** Only a main clause shows that a verb starts the predicate. In "that fish in water live" it ends it. */
export const knownVerb = verbal('verb', {
  guard: '(^ | &(* <verb> *))',
  finite: '&<verb> !<verbWithCopula>',
  affirms: ['second'],
})

/** "That old tables are of oak" and "that tables things are of oak" look alike, so one rule offers both divisions. */
export const openBracket: Predicate[] = [
  verbal('bracket-then-phrase', {
    guard: '!^',
    middle: '<complement> &((!<rel> *)+ <be> !, <afterBracket>)',
    denies: ['final'],
  }),
  verbal('bracket-then-phrase', {
    guard: '!^ &((!<rel> *)+ <be> !, <afterBracket>) !(*+ <be> [*+] <be>)',
    middle: '[<be>] <complement>',
    affirms: ['final'],
  }),
]

export const deniedVerbs: Predicate[] = [
  // "That some sharks no animals are, that…": the relative clause stands behind the bracket.
  verbal('bracket-then-relative', { middle: '<complement> &((!<rel> *)+ <closes> <rel>)', denies: ['final'] }),
  verbal('verb-last', { guard: '!^', middle: '&<verbPhrase>', denies: ['final'] }),
  verbal('any-verb-last', { guard: '!^', denies: ['final'], traits: { provided: 'terms-recur' } }),
]

export const anyVerb = verbal('any-verb', {
  // A remark between commas is no predicate.
  guard: '!((!<rel> *)+ , !(<rel> | <afterCommaInTerm>))',
  middle: '[<aNominative>] !(<verbWithCopula> | <helping> $)',
  affirms: ['final'],
})

/** After a relative pronoun, the end of the subject is plain whatever the verb. */
export const relativeVerb: Predicate = { ...anyVerb, guard: '', denies: ['final'] }
