/** Wordings that only a word-for-word translation has, and the rules by which the fallback guesses. */
import type { Frame, Layer, Opening, Predication, Rule } from '../../../engine/rules.ts'
import { clauses, withRelatives, type Predicate } from './clauses.ts'
import { anyVerb, copular, is, knownVerb, mustBe, parted, relativeVerb } from './predicates.ts'
import { recurring } from './rules.ts'
import {
  aKind,
  ALL,
  anythingThat,
  individuals,
  kinds,
  no,
  NONE,
  quantified,
  relative,
  resumed,
  SOME,
  thereIsNo,
} from './subjects.ts'

const SECOND = ['second'] as const
const FINAL = ['final'] as const

/** "Must be a P", in English order. "Be" is also "his", so an article or a single word must follow. */
const beFirst = { middle: '[<ever>] <toBe> &(<a> | * $) <complement>' }
const mustBeFirst: Predicate = {
  name: 'must-be-first',
  finite: '<must>',
  ...beFirst,
  example: { de: 'Jede [Pfeife] muss sein eine {Flöte}.' },
}
const mayBeFirst: Predicate = {
  name: 'may-be-first',
  finite: '<may>',
  ...beFirst,
  example: { nl: 'Geen [pijp] kan zijn een {harp}.' },
}
const doesNot: Predicate = {
  name: 'does-not',
  verb: true,
  finite: '<does> &(<not> | <never>)',
  middle: '&(<verb> | *en) !<preposition>',
  affirms: [],
  example: { de: 'Einige [Möwen] tun nicht {tauchen}.' },
}
const calques = [mustBeFirst, { ...mayBeFirst, affirms: [] }, doesNot]

const fails: Predication = {
  name: 'fails',
  pattern: '<fails> [<auxiliary>+] <complement> P [<auxiliary>+]',
  denies: true,
  example: { de: 'Einige [Mopeds] versagen darin, {Motorräder} zu sein.' },
}

/** Nothing shows a verb, since the translation has dropped the copula. */
const noVerb: Predicate = {
  ...anyVerb,
  name: 'no-verb',
  provided: 'a-term-recurs',
  example: { de: 'Alle [Anker] {schwer}.' },
}

const before = (precedes: string, rules: Layer['rules']): Layer['rules'] => rules.map((rule) => ({ ...rule, precedes }))

export const roughFrames: Frame[] = [
  {
    name: 'this-means',
    pattern: '!<therefore> <frameWord> <inferring> &(<all> | <no> | <some>) X',
    example: { nl: 'Dit betekent geen [penseel] is een {beitel}.' },
  },
]

export const roughRules = (): Layer['rules'] => [
  ...before('if-then', [
    ...withRelatives<Rule>({
      name: 'impossible-to-be',
      type: 'E',
      pattern: '[<it>] <be> [<it>] <impossible> <for> <noun> S <auxiliary> <toBe> <asComplement> P',
      example: { de: 'Es ist unmöglich für einen [Dolch] zu sein ein {Löffel}.' },
    }),
    ...clauses('no-can-be-first', [...thereIsNo, ...no], [{ ...mayBeFirst, denies: [] }], SECOND),
    ...clauses('anything-calque', anythingThat, calques, SECOND),
    ...clauses('calque', [...relative, ...quantified, ...resumed], calques, SECOND),
  ]),
  ...before('among', [{ name: 'fails', openings: quantified, predications: [fails] }]),
  ...before('bare-copula', [
    ...clauses('one-calque', individuals, calques, SECOND, '<speaksOfOne>'),
    ...clauses('kind-calque', [...kinds, ...aKind], calques, SECOND),
  ]),
  ...clauses('no-verb', [...quantified, ...resumed], [noVerb], FINAL),
  ...clauses('no-verb-denied', quantified, [{ ...recurring(noVerb), affirms: [], denies: FINAL }], FINAL, '!^'),
  ...clauses('kind-no-verb', kinds, [{ ...recurring(noVerb), guard: '^' }], FINAL),
]

export const guessedFrames: Frame[] = [
  {
    name: 'unknown-lead',
    pattern: '<skippable>+ (<that> | ,) X',
    example: { de: 'Der Befund lehrt, dass alle [Wale] {Tiere} sind.' },
  },
  {
    name: 'unknown-opening',
    pattern: '(!<rel> <skippable>)+ &([<finite>] (<all> | <no> | <some> | <not> <all>) | <thereIs>) X',
    example: { nl: 'Bij nader inzien zijn alle [walvissen] {dieren}.' },
  },
  {
    name: 'unknown-end',
    pattern: 'X , !<rel> <skippable>+',
    example: { de: 'Alle [Wale] sind {Tiere}, ganz klar.' },
  },
]

/** A translator writes "something" for "anything" too. */
const anyOrSome: Opening = {
  name: 'any-or-some',
  pattern: '&<anyOrSome> <some> S',
  ...ALL,
  whenFalse: 'E',
  alternative: 'I',
  whenDenied: { whenFalse: 'A', alternative: 'O' },
  example: { nl: 'Iets dat is een [harp] is een {instrument}.' },
}

const unknownShare: Opening = {
  name: 'unknown-share',
  pattern: '<unknownShare> S',
  ...SOME,
  example: { de: 'Ein Haufen von [Harfen] sind {Geschenke}.' },
}

const unplaced: Opening[] = [
  {
    name: 'there-are-all',
    pattern: '<thereIs> <all> S <rel>',
    ...ALL,
    example: { de: 'Es gibt alle [Harfen], die {Geschenke} sind.' },
  },
  {
    name: 'none-found',
    pattern: '[<passive>] [<reflexive>] <no> S <findable> <rel>',
    ...NONE,
    example: { de: 'Man kann keinen [Otter] finden, der kein {Schwimmer} ist.' },
  },
]

export const guessedRules = (): Layer['rules'] => [
  ...clauses('any-or-some', [anyOrSome], [...copular, parted, knownVerb], SECOND),
  ...withRelatives<Rule>({
    name: 'among-are',
    type: 'I',
    pattern: '<amongst> S (<exist> | <belongs>) [<there> | <reflexive>] [<few> | <a>] P',
    example: { de: 'Unter den [Gästen] gibt es {Ärzte}.' },
  }),
  ...clauses('must-not', [...quantified, ...kinds, ...aKind], [mustBe]),
  ...clauses('unplaced', unplaced, [is, relativeVerb], ['final', 'second']),
  ...clauses('unknown-share', [unknownShare], [...copular, parted, knownVerb]),
]
