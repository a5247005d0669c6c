import { rule, type Rule, type Traits } from '../../reading/language.ts'
import { clauses, headed, subjects, type Subject } from './clauses.ts'
import {
  anyVerb,
  calledFirst,
  copular,
  deniedVerbs,
  guessed,
  is,
  knownVerb,
  mayBe,
  parted,
  relativeVerb,
  was,
} from './predicates.ts'
import { guessedConjunctions, sets, special } from './sets.ts'
import type { Verb } from './vocabulary.ts'

/** A subject with no quantifier speaks of the whole kind. Under "it is false that", it may speak of all or of some. */
const generic: Traits = { denied: null }
const recurring: Traits = { provided: 'terms-recur' }
const loose: Traits = { loose: true }

const around = (before: string, quantifier: string, after = '') =>
  headed(quantifier).map((pattern) => `${before} ${pattern} ${after}`.trim())

const [allThat, all] = headed('all')
const no = subjects('no', headed('no'), 'E', 'A')
export const quantified: Subject[] = [
  ...subjects('whatever', [allThat], 'A', 'E'),
  // "All … not" can mean none or not all.
  ...subjects('all', [all], 'A', 'E', { deniedTraits: { alternative: 'O' } }),
  ...no,
  ...subjects('not-all', around('<not>', 'all'), 'O', 'I'),
  ...subjects('some', headed('some'), 'I', 'O'),
]

/** Subjects that a verb-second clause follows. */
const resumed: Subject[] = [
  ...subjects('some-of-them', around('<thereIs>', 'any', '(<and> | ,) <someOfThem>'), 'I', 'O'),
  ...subjects('all-of-them', around('<thereIs>', 'any', '(<and> | ,) <every> <ofThem>'), 'A', 'E'),
  ...subjects('they-all', ['<thereIs> S <and> <it>'], 'A', null, { floated: '<every>' }),
  ...subjects('among-some', around('[<there>]', 'amongst', '<someOfThem>'), 'I', 'O'),
]
const among: Subject[] = [
  ...subjects('among-some', headed('amongst'), 'I', 'O', { floated: '[<reflexive> | <there>] <someOfThem> !<rel>' }),
  ...subjects('among-none', headed('amongst'), 'E', null, { floated: '(<none> | <notOne>) [<ofThem>]' }),
]

/** "There is" takes the three orders too, and a relative clause holds the predicate. */
const existential = (quantifier: string) => [
  ...around('<thereIs>', quantifier, '[<findable>] <rel>'),
  ...around('!^ <there>', quantifier, '<exist> <rel>'),
  `!^ <there> <${quantifier}That> <opens> S <closes> <rel>`,
]
const thereIsNo = [
  ...subjects('no-such-thing', ['<thereIs> (<not> | <none>) <suchThingAs> [<a>] S <rel>'], 'E', 'A'),
  ...subjects('no-instances', ['<thereIs> <none> <casesWhere> [<a>] S'], 'E', 'A'),
  ...subjects('there-is-no', existential('no'), 'E', 'A'),
]
const relative: Subject[] = [
  ...thereIsNo,

  ...subjects('there-is', existential('any'), 'I', 'O'),
  ...subjects(
    'some-exist',
    around('[<there> <exist> [<reflexive>]]', 'some', '(<exist> [<findable>] | <findable>) <rel>'),
    'I',
    'O',
  ).slice(1),
  ...subjects(
    'among-there-is',
    around('[!^ <exist> [<there>]]', 'amongst', '[(<exist> | <belongs>) [<there> | <reflexive>]] <someOfThem> <rel>'),
    'I',
    'O',
  ),
]

/** "Of all lions it can be said that they…" */
const saidOf = quantified.map((subject) => ({
  ...subject,
  name: `said-of-${subject.name}`,
  pattern: `[<frameWord>+] ${subject.pattern} &<frameWord> [<frameWord>+] <affirming> [<frameWord>+] <that> <it>`,
}))

const ofOne = { guard: '<speaksOfOne>' }
const kinds = subjects('kind', headed('kind'), 'A', 'E', { traits: generic })
const floating: Subject[] = [
  ...subjects('kind-all', ['<bare> S'], 'A', null, { floated: '<every> [<ofThem>] !<the>', guard: '!<speaksOfOne>' }),
  ...subjects('kind-not-all', ['(<bare> | <aKind>) S'], 'O', null, { floated: '<not> (<every> | <always>)' }),
  ...subjects('kind-sometimes', ['(<bare> | <aKind>) S'], 'I', 'O', { floated: '<sometimes>' }),
]
const individuals: Subject[] = [
  ...subjects(
    'named',
    [
      '<the> <dummy> <rel> <opens> S <closes>',
      '<the> <dummy> [<rel>] <isFirst> S',
      '<the> <as> S <namedBefore> <dummy>',
    ],
    'A',
    'E',
    {
      ...ofOne,
      traits: { singular: true },
    },
  ),
  ...subjects('individual', ['<bare> !<dummy> S'], 'A', 'E', {
    ...ofOne,
    traits: { singular: true, provided: 'name-is-no-predicate' },
  }),
  ...subjects('the-individual', ['<the> S'], 'A', 'E', {
    ...ofOne,
    traits: { singular: true, provided: 'subject-is-no-class' },
  }),
]

/** "A dog is an animal" and "a dog is no cat" speak of the kind, but "a dog is hungry" may not. */
const aKind = subjects('a', headed('aKind'), 'A', 'E', { traits: { denied: 'E' }, deniedTraits: generic })
const isA = { ...is, middle: '&<aNominative> <complement>' }

const doubtful: Subject[] = [
  ...subjects('a', headed('aKind'), 'A', 'E', {
    traits: { loose: true, denied: 'E', alternative: 'I' },
    deniedTraits: { loose: true, alternative: 'O' },
  }),
  ...subjects('many', headed('many'), 'I', 'O', { traits: loose }),
  ...subjects('the', ['[<the>] <bare> S'], 'A', 'E', { traits: { loose: true, denied: 'E' }, deniedTraits: loose }),
]
const doubtfulRelative: Subject[] = [
  ...subjects('there-are-many', existential('many'), 'I', 'O', { traits: loose }),
  ...subjects('there-are-all', ['<thereIs> <all> S <rel>'], 'A', 'E', { traits: loose }),
]

/** "That there no fish in the sea live": Dutch puts "there" before any indefinite subject. */
const presenting = '(<there> [<finite>] | <finite> <there>)'
const presented: Subject[] = [
  ...subjects('there-no', around(presenting, 'no'), 'E', 'A'),
  ...subjects('there-some', around(presenting, 'some'), 'I', 'O'),
]

/** A verb before the subject is left out, which only a guess may do. */
const afterAnyVerb = quantified.map((subject) => ({
  ...subject,
  pattern: `[<looseVerb>+ | <verb>] ${subject.pattern}`,
}))

const failing = quantified.map(({ name, pattern, denied, deniedTraits }) =>
  rule(`${name}-fails`, denied!, `${pattern} <fails> [<auxiliary>+] <complement> P [<auxiliary>+]`, deniedTraits),
)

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

export function sharedRules(commonest: readonly Verb[]): Rule[] {
  const verbs = parted(commonest)
  const second = ['second'] as const
  const subordinate = ['final', 'second'] as const
  const unquantified = [...individuals, ...kinds]
  return [
    ...sets,
    ...special,
    ...clauses(thereIsNo, [{ ...mayBe, denies: [] }], subordinate),
    ...clauses(relative, copular, subordinate),

    ...clauses(relative, [was, relativeVerb], ['final']),
    ...clauses(saidOf, [is, relativeVerb], ['final']),
    ...clauses(no, [{ ...mayBe, denies: [] }]),
    ...clauses(quantified, copular),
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
    ...clauses([...resumed, ...among, ...relative], verbs.slice(0, 2), second),
    ...endsDenied(quantified),
    ...clauses([...quantified, ...resumed], [...deniedVerbs, anyVerb], ['final']),
    ...clauses(floating, [is]),
    ...clauses(aKind, [isA]),
    ...clauses(
      aKind,
      copular.map((predicate) => ({ ...predicate, affirms: [] })),
    ),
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
    ...clauses(kinds, [...deniedVerbs, { ...anyVerb, guard: '^', traits: recurring }], ['final']),

    ...guessedConjunctions,
    ...headed('amongst').map((among) =>
      rule('among-are', 'I', `${among} (<exist> | <belongs>) [<there> | <reflexive>] [<few> | <a>] P`, loose),
    ),
    ...clauses(doubtfulRelative, [is, relativeVerb], subordinate),
    ...clauses(kinds, [{ ...anyVerb, middle: '&<verbPhrase>', traits: loose }], ['final']),
    ...clauses(doubtful, [...copular, ...verbs.slice(0, 2), knownVerb]),
    ...clauses(
      [...relative, ...among, ...resumed, ...afterAnyVerb, ...presented, ...doubtful.slice(0, -1)],
      guessed,
      second,
    ),
  ]
}
