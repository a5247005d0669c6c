/** Which subjects meet which predicates, and in what order they are tried. */
import type { Layer, Rule } from '../../../engine/rules.ts'
import { clauses, MAIN, ORDERS, withRelatives, type Predicate } from './clauses.ts'
import * as predicates from './predicates.ts'
import { sets } from './sets.ts'
import { existence, special } from './special.ts'
import * as subjects from './subjects.ts'

const SECOND = ['second'] as const
const FINAL = ['final'] as const
const SUBORDINATE = ['final', 'second'] as const
const OF_ONE = '<speaksOfOne>'

export const recurring = (predicate: Predicate): Predicate => ({ ...predicate, provided: 'terms-recur' })

/** "So barks every poodle": nothing but the verb, before the subject. */
function loneVerbs(): Rule[] {
  const verb = '&(<anyVerb> !,) !(<passive> | <helping>) P:<word>'
  // In Dutch "dus leeuwen brullen", either word could be the verb.
  const kinds = subjects.kinds.map((kind) => ({ ...kind, pattern: `(~<verb> | {capital}) ${kind.pattern}` }))
  const written = { name: 'lone-verb', example: { de: 'Also {bellt} jeder [Pudel].' } }
  return [...subjects.quantified, ...subjects.individuals, ...kinds].flatMap(
    ({ pattern, affirmed, denied, ...opening }) => {
      const start = `${opening.singular ? `${OF_ONE} ` : ''}${verb} ${pattern}`
      const rule = { ...opening, ...written, provided: 'terms-recur', verb: true } as const
      return [
        { ...rule, ...opening.whenDenied, type: denied!, pattern: `!^ ${start} <not>` },
        { ...rule, type: affirmed!, pattern: `!^ ${start}` },
        { ...rule, type: affirmed!, pattern: `${start} ?`, concludes: true },
      ]
    },
  )
}

/** "There live no fish on land", and "that there no fish on land live". */
function presentedVerbs(): Layer['rules'] {
  const { parted, verbLast } = predicates
  const openings = subjects.quantified.filter(({ name }) => name === 'no' || name === 'some')
  const moved = { ...parted, name: 'there-verb', example: { nl: 'Er leven geen [vissen] {op het land}.' } }
  const there = openings.map((opening) => ({ ...opening, pattern: `<there> ${opening.pattern}` }))
  return [
    ...clauses('there-verb', openings, [{ ...moved, guard: '!<thereIs> <there>', denies: [] }], ['inverted']),
    ...clauses('verb-there', there, [{ ...moved, guard: '!<thereIs>', denies: [] }], ['inverted']),
    ...clauses('there-verb-last', there, [{ ...verbLast, guard: '!^' }], FINAL),
  ]
}

/** The first rule that fits reads the clause, so wordings that account for more words come first. */
export function sharedRules(): Layer['rules'] {
  const { is, isA, was, mayBe, mustBe, copular, periphrases, openBracket, conditional } = predicates
  const { parted, partedObject, knownVerb, likelyVerbs, endsDenied, deniedVerbs, verbLast, relativeVerb } = predicates
  const { relative, resumed, among, presented, floating, individuals, conditions, unrestricted } = subjects
  const quantified = [
    subjects.neither,
    subjects.allOfBoth,
    ...subjects.complements,
    ...subjects.counted,
    ...subjects.excepting,
    ...subjects.quantified,
  ]
  const kinds = [...subjects.kinds, ...subjects.aKind]
  const universal = subjects.quantified.filter(({ affirmed }) => affirmed === 'A' || affirmed === 'E')
  const canBe = [{ ...mayBe, denies: [] }]
  const known = [was, partedObject, predicates.partedPhrase, predicates.partedFromPhrase, parted, knownVerb]
  const carried = [parted, predicates.likelyParted].map((verb) => ({ ...verb, guard: '', affirms: SECOND }))

  /** A singular verb shows an individual, unless "a" stands before the subject. */
  const unquantified = (name: string, some: readonly Predicate[], orders = MAIN) => [
    ...clauses(name, individuals, some, orders, OF_ONE),
    ...clauses(name, kinds, some, orders),
    ...clauses(name, [subjects.they, ...subjects.theKind], some, orders, `!${OF_ONE}`),
  ]

  return [
    ...[...sets, ...special].flatMap(withRelatives),
    ...clauses('if-then', [...conditions, subjects.conditionOnOne], [...copular, ...carried], SECOND),
    ...clauses('none-can-be', subjects.thereIsNo, canBe, SUBORDINATE),
    ...clauses('there-is', relative, copular, SUBORDINATE),
    ...clauses('there-is-who', relative, [was, partedObject, relativeVerb], FINAL),
    ...clauses('said-of', subjects.saidOf, [is, relativeVerb], FINAL),
    ...clauses('no-can-be', subjects.no, canBe),
    ...clauses('anything-must', subjects.anythingThat, [mustBe]),
    ...clauses('anything-cannot', subjects.anythingThat, [...copular, parted], ORDERS, '<rulesOut>'),
    ...clauses('conditional', [...unrestricted, ...subjects.quantified, ...kinds], conditional, SECOND),
    ...clauses('excepted', [...unrestricted, ...universal, ...kinds], predicates.excepted, SECOND),
    ...clauses('periphrasis', quantified, periphrases, MAIN),
    ...clauses('periphrasis-last', quantified, periphrases, FINAL, '!^'),
    ...clauses('open-bracket', quantified, openBracket, FINAL),
    ...clauses('copula', quantified, [is]),
    ...clauses('unrestricted', unrestricted, [is, ...known]),

    ...clauses('among', among, copular, SECOND),
    ...clauses('resumed', resumed, copular),
    ...clauses('presented', presented, [predicates.within, predicates.called, { ...isA, denies: [] }], FINAL),
    ...clauses(
      'presented-first',
      presented,
      [
        predicates.calledFirst,
        { ...predicates.within, finite: '', middle: '<placingVerbs> <within>', tail: '' },
        { ...isA, finite: '', guard: '!^ &<be>', denies: [] },
      ],
      SECOND,
    ),
    ...clauses('verb', quantified, known),
    ...clauses('resumed-verb', [...resumed, ...among, ...relative], [parted], SECOND),
    ...presentedVerbs(),
    { name: 'ends-denied', openings: quantified, predications: endsDenied() },
    ...clauses('likely-verb', quantified, likelyVerbs, MAIN),
    ...clauses('verb-last', [...quantified, ...resumed], [...deniedVerbs, verbLast], FINAL),

    ...clauses('floating', floating, copular, SECOND),
    ...clauses('floating-late', floating, [recurring(is)], ['inverted', 'final']),
    ...unquantified('bare-copula', copular),
    // "…and good hunters are" has no subject, so two bare terms before the verb must be borne out.
    ...unquantified(
      'bare-marked',
      [
        { ...isA, denies: [] },
        { ...is, affirms: [] },
      ],
      FINAL,
    ),
    ...unquantified('bare-copula-last', copular.map(recurring), FINAL),
    ...unquantified('bare-verb', known),
    { name: 'one-ends-denied', openings: individuals, predications: endsDenied(OF_ONE) },
    { name: 'kind-ends-denied', openings: kinds, predications: endsDenied('', { provided: 'a-term-recurs' }) },
    ...unquantified(
      'bare-likely-verb',
      likelyVerbs.map((verb) => ({ provided: 'a-term-recurs', ...verb })),
    ),
    ...existence,
    ...loneVerbs(),
    ...unquantified('bare-verb-last', [partedObject, ...deniedVerbs, recurring(verbLast)], FINAL),
  ]
}
