import type { Traits } from '../../legacy.ts'
import { headed, subjects, type Subject } from './clauses.ts'

/** A subject with no quantifier speaks of the whole kind. Under "it is false that", it may speak of all or of some. */
const generic: Traits = { denied: null }
export const recurring: Traits = { provided: 'terms-recur' }
export const loose: Traits = { loose: true }
const negating: Partial<Subject> = { traits: { negatesSubject: true } }

const around = (before: string, quantifier: string, after = '') =>
  headed(quantifier).map((pattern) => `${before} ${pattern} ${after}`.trim())

const [allThat, all] = headed('all')
export const no = subjects('no', headed('no'), 'E', 'A')
export const quantified: Subject[] = [
  ...subjects('whatever', [allThat], 'A', 'E'),
  // "All … not" can mean none or not all.
  ...subjects('all', [all], 'A', 'E', { deniedTraits: { alternative: 'O' } }),
  ...no,
  ...subjects('not-all', around('<not>', 'all'), 'O', 'I'),
  ...subjects('some', around('!<anyOrSome>', 'some'), 'I', 'O'),
]

/** "Everything that is no metal". */
export const complements: Subject[] = [
  ...subjects('all-non', ['<allThat> (<not> | <none>) <opens> S <closes>'], 'A', 'E', negating),
  ...subjects('no-non', ['<noThat> (<not> | <none>) <opens> S <closes>'], 'E', 'A', negating),
  ...subjects('some-non', ['<someThat> (<not> | <none>) <opens> S <closes>'], 'I', 'O', negating),
]

/** Subjects that a verb-second clause follows. */
export const resumed: Subject[] = [
  ...subjects('some-of-them', around('<thereIs>', 'any', '(<and> | ,) <someOfThem>'), 'I', 'O'),
  ...subjects('all-of-them', around('<thereIs>', 'any', '(<and> | ,) <every> <ofThem>'), 'A', 'E'),
  ...subjects('they-all', ['<thereIs> S <and> <it>'], 'A', null, { floated: '<every>' }),
  ...subjects('among-some', around('[<there>]', 'amongst', '<someOfThem>'), 'I', 'O'),
  ...subjects('happens', ['[<it>] <happens> <that> [<a>] <bare> S'], 'I', 'O'),
]
export const among: Subject[] = [
  ...subjects('among-some', headed('amongst'), 'I', 'O', { floated: '[<reflexive> | <there>] <someOfThem> !<rel>' }),
  ...subjects('among-none', headed('amongst'), 'E', null, { floated: '[<there>] (<none> | <notOne>) [<ofThem>]' }),
]

/** "There is" takes the three orders too, and a relative clause holds the predicate. */
const existential = (quantifier: string) => [
  ...around('<thereIs>', quantifier, '[<findable>] <rel>'),
  ...around('!^ <there>', quantifier, '<exist> <rel>'),
  `!^ <there> <${quantifier}That> <opens> S <closes> <rel>`,
]
export const thereIsNo = [
  ...subjects('no-such-thing', ['<thereIs> (<not> | <none>) <suchThingAs> [<a>] S <rel>'], 'E', 'A'),
  ...subjects('no-instances', ['<thereIs> <none> <casesWhere> [<a>] S'], 'E', 'A'),
  ...subjects('there-is-no', existential('no'), 'E', 'A'),
  ...subjects('there-is-not', ['<thereIs> (<not> <a> | &<not> <notOne>) S <rel>'], 'E', 'A'),
  ...subjects('among-none', around('[!^ <exist> <there>]', 'amongst', '[<thereIs>] <nothing> <rel>'), 'E', 'A'),
]
export const relative: Subject[] = [
  ...thereIsNo,

  ...subjects('there-is', existential('any'), 'I', 'O'),
  ...subjects('kind-exists', ['[<a>] <bare> S <exists> <rel>'], 'I', 'O'),
  ...subjects('instances', ['<thereIs> [<few> | <a>] <casesWhere> [<a>] S'], 'I', 'O'),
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
export const saidOf = quantified.map((subject) => ({
  ...subject,
  name: `said-of-${subject.name}`,
  pattern: `[<frameWord>+] ${subject.pattern} &<frameWord> [<frameWord>+] <affirming> [<frameWord>+] <that> <it>`,
}))

const ofOne = { guard: '<speaksOfOne>' }
export const kinds = subjects('kind', headed('kind'), 'A', 'E', { traits: generic })
export const floating: Subject[] = [
  ...subjects('kind-all', ['<bare> S'], 'A', null, { floated: '<every> [<ofThem>] !<the>', guard: '!<speaksOfOne>' }),
  ...subjects('kind-not-all', ['(<bare> !<speaksOfOne> | <aKind>) S'], 'O', null, {
    floated: '<not> (<every> | <always>)',
  }),
  ...subjects('kind-sometimes', ['(<bare> !<speaksOfOne> | <aKind>) S'], 'I', 'O', { floated: '<sometimes>' }),
]
export const individuals: Subject[] = [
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
  ...subjects('the-individual', ['<the> !(<finite> | <counts> | <belongs>) S'], 'A', 'E', {
    ...ofOne,
    traits: { singular: true, provided: 'subject-is-no-class' },
  }),
]

/** "A dog is an animal" and "a dog is no cat" speak of the kind, but "a dog is hungry" may not. */
export const aKind = subjects('a', headed('aKind'), 'A', 'E', { traits: { denied: 'E' }, deniedTraits: generic })

export const anyOrSome = subjects('any-or-some', ['&<anyOrSome> <some> S'], 'A', 'E', {
  traits: { loose: true, denied: 'E', alternative: 'I' },
  deniedTraits: { loose: true, denied: 'A', alternative: 'O' },
})

export const doubtful: Subject[] = [
  ...subjects('unknown-share', ['<unknownShare> S'], 'I', 'O', { traits: loose }),
  ...subjects('a', headed('aKind'), 'A', 'E', {
    traits: { loose: true, denied: 'E', alternative: 'I' },
    deniedTraits: { loose: true, denied: 'A', alternative: 'O' },
  }),
  ...subjects('some-not-all', ['<few> <and> <not> <every> S'], 'I', 'O', { traits: loose }),
  ...subjects('many', headed('many'), 'I', 'O', { traits: loose }),
  ...subjects('the', ['[<the>] <bare> S'], 'A', 'E', { traits: { loose: true, denied: 'E' }, deniedTraits: loose }),
]
/** "One finds no S that", once a frame has taken the words before it. */
export const noneFound = subjects('none-found', ['[<passive>] <no> S <findable> <rel>'], 'E', 'A', { traits: loose })
export const doubtfulRelative: Subject[] = [
  ...subjects('there-are-many', existential('many'), 'I', 'O', { traits: loose }),
  ...subjects('there-are-all', ['<thereIs> <all> S <rel>'], 'A', 'E', { traits: loose }),
]

/** "That there no fish in the sea live": Dutch puts "there" before any indefinite subject. */
const presenting = '(<there> [<finite>] | <finite> <there>)'
export const presented: Subject[] = [
  ...subjects('there-no', around(presenting, 'no'), 'E', 'A'),
  ...subjects('there-some', around(presenting, 'some'), 'I', 'O'),
]
