import { rule, type Rule, type Traits } from '../../legacy.ts'
import { clauses, headed, type Predicate, type Subject } from './clauses.ts'
import {
  anyVerb,
  beFirst,
  calledFirst,
  copular,
  deniedVerbs,
  is,
  isA,
  knownVerb,
  mayBe,
  mustBe,
  openBracket,
  parted,
  relativeVerb,
  was,
} from './predicates.ts'
import { guessedConjunctions, sets, special } from './sets.ts'
import {
  aKind,
  among,
  anyOrSome,
  complements,
  doubtful,
  doubtfulRelative,
  floating,
  individuals,
  kinds,
  loose,
  no,
  noneFound,
  presented,
  quantified,
  recurring,
  relative,
  resumed,
  saidOf,
  thereIsNo,
} from './subjects.ts'
import type { Verb } from './vocabulary.ts'

const failing = quantified.map(({ name, pattern, denied, deniedTraits }) =>
  rule(`${name}-fails`, denied!, `${pattern} <fails> [<auxiliary>+] <complement> P [<auxiliary>+]`, deniedTraits),
)

/** "There live no fish on land", and "that there no fish on land live". */
const presentedVerbs = (verbs: readonly Predicate[]) =>
  (
    [
      ['no', 'E'],
      ['some', 'I'],
    ] as const
  ).flatMap(([quantifier, type]) => [
    ...verbs.map(({ name, finite, middle, traits }) =>
      rule(
        `there-${quantifier}-${name}`,
        type,
        `!<thereIs> (<there> ${finite} | !^ ${finite} <there>) <${quantifier}> S ${middle} P`,
        traits,
      ),
    ),
    rule(`there-${quantifier}-verb-last`, type, `!^ <there> <${quantifier}> S &<verbPhrase> P`),
  ])

const endsDenied = (list: readonly Subject[], traits: Traits = {}) =>
  list.flatMap(({ name, pattern, denied, guard = '', deniedTraits, traits: own }) =>
    denied
      ? [
          rule(`${name}-verb-not`, denied, `${guard} ${pattern} P (<not> | <never>)`, {
            ...(deniedTraits ?? own),
            ...traits,
          }),
        ]
      : [],
  )

/** "So barks every poodle": a verb that no list holds, and nothing after the subject. */
const loneVerbs: Rule[] = [
  ...quantified.flatMap(({ name, pattern, affirmed, denied, deniedTraits }) => [
    rule(
      `verb-${name}`,
      affirmed!,
      `!^ &((*t | *n) (<quantity> | <none>)) !(<passive> | <helping>) P ${pattern}`,
      recurring,
    ),
    rule(`verb-${name}-not`, denied!, `!^ &((*t | *n) <quantity>) !(<passive> | <helping>) P ${pattern} <not>`, {
      ...deniedTraits,
      ...recurring,
    }),
  ]),
  rule('verb-individual', 'A', '!^ &(*t * $) !(<passive> | <helping>) P S', { ...recurring, singular: true }),
  rule('individual-verb', 'A', '&(* *t $) <bare> S P', { ...recurring, singular: true }),
]

/** The first rule that fits reads the clause, so wordings that account for more words come first. */
export function sharedRules(commonest: readonly Verb[]): Rule[] {
  const verbs = parted(commonest)
  const [have, can] = [verbs[0]!, verbs[1]!]
  const second = ['second'] as const
  const subordinate = ['final', 'second'] as const
  const periphrases = copular.filter((predicate) => predicate !== is)
  const unquantified = [...individuals, ...kinds]
  const canBe = [mayBe, beFirst(mayBe)].map((predicate) => ({ ...predicate, denies: [] }))
  return [
    ...sets,
    ...special,
    ...clauses(thereIsNo, canBe, subordinate),
    ...clauses(relative, copular, subordinate),
    ...clauses(noneFound, [is], ['final']),
    ...clauses(complements, [is]),
    ...clauses(relative, [was, relativeVerb], ['final']),
    ...clauses(saidOf, [is, relativeVerb], ['final']),
    ...clauses(no, canBe),
    ...clauses(quantified, periphrases, ['second', 'inverted']),
    ...clauses(
      quantified,
      periphrases.map((predicate) => ({ ...predicate, guard: '!^' })),
      ['final'],
    ),
    ...clauses(quantified, openBracket, ['final']),
    ...clauses(quantified, [is]),
    ...failing,

    ...clauses(among, copular, second),
    ...clauses(resumed, copular),
    ...clauses(
      presented,
      copular.filter(({ name }) => name === 'within' || name === 'called'),
      ['final'],
    ),
    ...clauses(presented, [{ ...isA, denies: [] }], ['final']),
    ...clauses(
      presented,
      [
        calledFirst,
        { name: 'placed', middle: '<placingVerbs> <within>' },
        { ...isA, name: 'said', finite: '', guard: '!^ &<be>', denies: [] },
      ],
      second,
    ),
    ...clauses(quantified, [was, ...verbs, knownVerb]),
    ...clauses([...resumed, ...among, ...relative], [have, can], second),
    ...presentedVerbs(verbs),
    ...endsDenied(quantified),
    ...clauses([...quantified, ...resumed], [...deniedVerbs, anyVerb], ['final']),
    ...clauses(floating, copular, second),
    ...clauses(floating, [{ ...is, traits: recurring }], ['inverted', 'final']),
    ...clauses(aKind, [mustBe]),
    ...clauses(
      aKind,
      copular.map((predicate) => ({ ...predicate, affirms: [] })),
    ),
    ...clauses(aKind, [isA]),
    ...clauses(unquantified, copular, ['second', 'inverted']),
    // "…and good hunters are" has no subject, so two bare terms before the verb must be borne out.
    ...clauses(
      unquantified,
      [
        { ...isA, denies: [] },
        { ...is, affirms: [] },
      ],
      ['final'],
    ),
    ...clauses(
      unquantified,
      copular.map((predicate) => ({ ...predicate, traits: recurring })),
      ['final'],
    ),
    ...clauses(unquantified, [was, ...verbs, knownVerb]),
    ...endsDenied(kinds, recurring),
    ...loneVerbs,
    ...clauses(kinds, [...deniedVerbs, { ...anyVerb, guard: '^', traits: recurring }], ['final']),

    ...clauses(anyOrSome, [...copular, have, can, knownVerb], second),
    ...guessedConjunctions,
    rule('kind-includes-no', 'E', '<bare> S <includes> <no> P', loose),
    ...headed('amongst').map((among) =>
      rule('among-are', 'I', `${among} (<exist> | <belongs>) [<there> | <reflexive>] [<few> | <a>] P`, loose),
    ),
    ...clauses(doubtfulRelative, [is, relativeVerb], subordinate),
    ...clauses(kinds, [{ ...anyVerb, middle: '&<verbPhrase>', traits: loose }], ['final']),
    ...clauses(doubtful, [...copular, have, can, knownVerb]),
  ]
}
