/** The ways in which a clause can start. */
import type { Opening } from '../../../engine/rules.ts'
import { withRelatives, worded } from './clauses.ts'

export const ALL = { affirmed: 'A', denied: 'E' } as const
export const NONE = { affirmed: 'E', denied: 'A' } as const
export const SOME = { affirmed: 'I', denied: 'O' } as const

export const subjects = (...written: Opening[]): Opening[] => written.flatMap(withRelatives)

export const no = subjects({ name: 'no', pattern: '<no> S', ...NONE, example: { de: 'Kein [Wal] ist ein {Fisch}.' } })

export const quantified: Opening[] = [
  {
    name: 'whoever',
    pattern: '<allThat> <opens> S <closes> [<resumes>]',
    ...ALL,
    lists: null,
    example: { de: 'Wer [Schmied] ist, der ist {stark}.' },
  },
  {
    name: 'whoever-does',
    pattern: '<allThat> [<isFirst> | <a> | <objectArticle>] S [<resumes>]',
    ...ALL,
    lists: null,
    example: { nl: 'Wie [rookt], is {ongezond}.' },
  },
  {
    name: 'all',
    pattern: '<all> S',
    ...ALL,
    // "All … not" can mean none or not all.
    whenDenied: { alternative: 'O' },
    example: { de: 'Alle [Wale] sind {Tiere}.' },
  },
  ...no,
  ...subjects(
    {
      name: 'not-all',
      pattern: '<not> <all> S',
      affirmed: 'O',
      denied: 'I',
      example: { nl: 'Niet elke [matroos] is een {kok}.' },
    },
    { name: 'some', pattern: '!<anyOrSome> <some> S', ...SOME, example: { de: 'Einige [Geigen] sind {alt}.' } },
  ),
]

/** "Everything that is no metal", "whoever does not practise". */
export const complements = (
  [
    ['all', ALL, { de: 'Alles, was kein [Metall] ist, ist ein {Isolator}.' }],
    ['no', NONE, { nl: 'Niemand die geen [lid] is, is een {kiezer}.' }],
    ['some', SOME, { nl: 'Sommige dingen die geen [hout] zijn, zijn {zwaar}.' }],
  ] as const
).flatMap(([quantifier, types, example]) =>
  ['<opens> S <closes>', '[<a>] !(* <be>) S'].map((clause): Opening => ({
    name: `${quantifier}-non`,
    pattern: `<${quantifier}That> <negated> !(<merely> | <surely> | <both> | (!, *)+ (<and> | <rather>)) ${clause} [<resumes>]`,
    ...types,
    subject: 'not S',
    lists: null,
    example,
  })),
)

export const neither: Opening = {
  name: 'neither-of',
  pattern: '<neither> [<a> | <the>] S <nor> [<a> | <the>] Q',
  affirmed: 'E',
  denied: null,
  subject: 'S or Q',
  example: { de: 'Weder Hunde noch Katzen sind {Nager}.' },
}

export const allOfBoth: Opening = {
  name: 'all-of-both',
  // With a verb before "and", they are two clauses.
  pattern: '<all> S !~(<finite> | !<every> * <likelyVerb>) <and> <all> Q',
  ...ALL,
  subject: 'S or Q',
  example: { de: 'Jeder Fahrer und jeder Pilot ist ein {Bürger}.' },
}

export const counted = subjects(
  {
    name: 'most',
    pattern: '<most> S',
    ...SOME,
    quantity: 'most',
    example: { de: 'Die meisten [Eulen] sind {Jäger}.' },
  },
  { name: 'many', pattern: '<many> S', ...SOME, quantity: 'many', example: { nl: 'Veel [uilen] zijn {jagers}.' } },
  {
    name: 'only-a-few',
    pattern: '(<merely> (<few> | <scarce> | <portion>) | <few> <and> <not> <every>) [<ofClass>] S',
    ...SOME,
    quantity: 'only-a-few',
    example: { de: 'Nur wenige [Tassen] sind {Krüge}.' },
  },
  {
    name: 'few',
    pattern: '<scarce> [<ofClass>] S',
    ...SOME,
    quantity: 'few',
    example: { nl: 'Weinig [ketels] zijn {stil}.' },
  },
  {
    name: 'number',
    pattern: '[<atLeast>] N:<number> [<ofClass>] S',
    ...SOME,
    quantity: 'number',
    example: { de: 'Drei [Decken] sind {bunt}.' },
  },
)

export const excepting: Opening[] = [
  {
    name: 'all-except',
    pattern: '<all> S <except> <whom> Q',
    ...ALL,
    except: 'Q',
    example: { de: 'Alle [Vögel] außer Eulen sind {Frühaufsteher}.' },
  },
  {
    name: 'no-except',
    pattern: '<no> S <except> <whom> Q',
    affirmed: 'E',
    denied: null,
    except: 'Q',
    example: { nl: 'Geen [vogels] behalve uilen zijn {nachtjagers}.' },
  },
  {
    name: 'everyone-except',
    pattern: '<everything> <except> <whom> Q',
    ...ALL,
    subject: 'things',
    except: 'Q',
    example: { de: 'Alle außer Angestellten sind {zugelassen}.' },
  },
  {
    name: 'none-but',
    pattern: '<nothing> <except> <whom> S',
    affirmed: 'E',
    denied: null,
    subject: 'not S',
    example: { nl: 'Niemand behalve [leden] is {welkom}.' },
  },
]

/** A relative clause further on would narrow them. */
export const unrestricted: Opening[] = [
  {
    name: 'everyone',
    pattern: '<everyone> !([*+] <rel> *)',
    ...ALL,
    subject: 'things',
    whenDenied: { alternative: 'O' },
    example: { nl: 'Iedereen is {sterfelijk}.' },
  },
  {
    name: 'no-one',
    pattern: '<nobody> !([*+] <rel> *)',
    ...NONE,
    subject: 'things',
    example: { de: 'Niemand ist {vollkommen}.' },
  },
]

const condition = { ...ALL, floated: '<it>', lists: null, whenFalse: null } as const

/** The main clause follows, with a pronoun for its subject. */
export const conditions: Opening[] = [
  {
    name: 'if-not',
    pattern: '<if> <anything> <negated> <opens> S [<closes>] [<then>]',
    ...condition,
    subject: 'not S',
    example: { de: 'Wenn jemand kein [Mitglied] ist, ist er ein {Gast}.' },
  },
  {
    name: 'if',
    pattern: '<if> <anything> [<a>] S [<closes>] [<then>]',
    ...condition,
    example: { nl: 'Als iets een [harp] is, dan is het een {instrument}.' },
  },
  {
    name: 'if-a-not',
    pattern: '<if> <a> Q:<word> <negated> <opens> S [<closes>] [<then>]',
    ...condition,
    subject: 'Q and not S',
    example: { nl: 'Als een dier geen [vis] is, dan is het een {landdier}.' },
  },
  {
    name: 'if-a',
    pattern: '<if> <a> Q:<word> [<a>] S [<closes>] [<then>]',
    ...condition,
    subject: 'Q and S',
    example: { de: 'Wenn ein Tier [Kiemen hat], dann ist es ein {Schwimmer}.' },
  },
]

/** "If Tom is a dog, he is an animal" says that Tom is an animal or no dog. */
export const conditionOnOne: Opening = {
  name: 'if-one',
  pattern: '<if> S:<name> [<a>] Q [<closes>] [<then>]',
  ...condition,
  singular: true,
  predicate: 'not Q or P',
  whenDenied: { predicate: 'Q and P' },
  example: { de: 'Wenn Tom ein Hund ist, dann ist er ein Tier.' },
}

export const they: Opening = {
  name: 'they',
  pattern: 'S:<referring>',
  ...ALL,
  refers: 'previous',
  whenFalse: null,
  example: { nl: 'Dus zijn [ze] geen {vissen}.' },
}

/** Subjects that a verb-second clause follows. */
export const resumed = subjects(
  {
    name: 'some-of-them',
    pattern: '<thereIs> <any> S (<and> | ,) <someOfThem>',
    ...SOME,
    example: { de: 'Es gibt [Dünen], und einige davon sind {Inseln}.' },
  },
  {
    name: 'all-of-them',
    pattern: '<thereIs> <any> S (<and> | ,) <every> <ofThem>',
    ...ALL,
    example: { de: 'Es gibt [Störche], und alle von ihnen sind {Zugvögel}.' },
  },
  {
    name: 'they-all',
    pattern: '<thereIs> S <and> <it>',
    affirmed: 'A',
    denied: null,
    floated: '<every>',
    example: { nl: 'Er zijn [ooievaars], en ze zijn allemaal {trekvogels}.' },
  },
  {
    name: 'of-them-some',
    pattern: '[<there>] <amongst> S <someOfThem>',
    ...SOME,
    example: { de: 'Folglich sind in der Klasse der [Käfer] einige {Räuber}.' },
  },
  {
    name: 'happens',
    pattern: '[<it>] <happens> <that> [<a>] <bare> S',
    ...SOME,
    example: { de: 'Es kommt vor, dass [Piloten] {müde} sind.' },
  },
)

export const among = subjects(
  {
    name: 'among-some',
    pattern: '<amongst> S',
    ...SOME,
    floated: '[<reflexive> | <there>] <someOfThem> !<rel>',
    example: { nl: 'Van de [perziken] zijn er enkele niet {rijp}.' },
  },
  {
    name: 'among-none',
    pattern: '<amongst> S',
    affirmed: 'E',
    denied: null,
    floated: '[<there>] (<none> | <notOne>) [<ofThem>]',
    example: { de: 'Von den [Pflaumen] gilt keine als {reif}.' },
  },
)

/** "There is" takes the three orders too, and a relative clause holds the predicate. */
export const existential = (quantifier: string, written: Omit<Opening, 'pattern'>): Opening[] =>
  subjects(
    { ...written, pattern: `<thereIs> <${quantifier}> S [<findable>] <rel>` },
    { ...written, pattern: `!^ <there> <${quantifier}> S <exist> <rel>` },
    { ...written, lists: null, pattern: `!^ <there> <${quantifier}That> <opens> S <closes> <rel>` },
  )

export const thereIsNo = [
  ...subjects(
    {
      name: 'no-such-thing',
      pattern: '<thereIs> (<not> | <none>) <suchThingAs> [<a>] S <rel>',
      ...NONE,
      example: { nl: 'Er bestaat niet zoiets als een [hert] dat een {rover} is.' },
    },
    {
      name: 'no-instances',
      pattern: '<thereIs> <none> <casesWhere> [<a>] S',
      ...NONE,
      example: { de: 'Es gibt keine Fälle, in denen [Moose] {Sträucher} sind.' },
    },
  ),
  ...existential('no', {
    name: 'there-is-no',
    ...NONE,
    example: { de: 'Es gibt keine [Pilger], die {Einsiedler} sind.' },
  }),
  ...subjects(
    {
      name: 'there-is-not',
      pattern: '<thereIs> <not> <a> S <rel>',
      ...NONE,
      example: { de: 'Es gibt nicht einen [Wal], der ein {Fisch} ist.' },
    },
    {
      name: 'among-nothing',
      pattern: '[!^ <exist> <there>] <amongst> S [<thereIs>] <nothing> <rel>',
      ...NONE,
      example: { de: 'Unter den [Gästen] gibt es niemanden, der {Arzt} ist.' },
    },
  ),
]

export const relative = [
  ...thereIsNo,
  ...existential('any', { name: 'there-is', ...SOME, example: { nl: 'Er zijn [jachten] die {snel} zijn.' } }),
  ...existential('many', {
    name: 'there-are-many',
    ...SOME,
    quantity: 'many',
    example: { de: 'Es gibt viele [Käfer], die {bunt} sind.' },
  }),
  ...subjects(
    {
      name: 'kind-exists',
      pattern: '[<a>] <bare> S <exists> <rel>',
      ...SOME,
      example: { de: '[Käfer] existieren, die {bunt} sind.' },
    },
    {
      name: 'instances',
      pattern: '<thereIs> [<few> | <a>] <casesWhere> [<a>] S',
      ...SOME,
      example: { nl: 'Er zijn gevallen waarin [mossen] {giftig} zijn.' },
    },
    {
      name: 'some-exist',
      pattern: '[<there> <exist> [<reflexive>]] !<someThat> <some> S (<exist> [<findable>] | <findable>) <rel>',
      ...SOME,
      example: { de: 'Einige [Stege] existieren, die keine {Brücken} sind.' },
    },
    {
      name: 'among-there-is',
      pattern: '[!^ <exist> [<there>]] <amongst> S [(<exist> | <belongs>) [<there> | <reflexive>]] <someOfThem> <rel>',
      ...SOME,
      example: { de: 'Unter den [Gelehrten] gibt es einige, die keine {Dichter} sind.' },
    },
  ),
]

const saidOfThem = {
  name: 'said-of',
  example: { de: 'Von einigen [Tunneln] ist bekannt, dass sie {Schutzräume} sind.' },
}

export const saidOf = quantified.map((subject) => ({
  ...subject,
  ...saidOfThem,
  pattern: `[<frameWord>+] ${subject.pattern} &<frameWord> [<frameWord>+] <affirming> [<frameWord>+] <that> <it>`,
}))

/** "Something that is a cat cannot be a dog" speaks of anything that is. */
export const anythingThat = subjects({
  name: 'anything-that',
  pattern: '&(<something> [<dummy>] <rel>) <some> S',
  ...ALL,
  whenFalse: null,
  example: { nl: 'Iets dat een [kat] is, kan geen {hond} zijn.' },
})

/** A subject with no quantifier speaks of the whole kind. Under "it is false that", it may speak of all or of some. */
export const kinds = subjects({
  name: 'kind',
  pattern: '<kind> S <notEither>',
  ...ALL,
  whenFalse: null,
  example: { de: '[Lamas] sind {Huftiere}.' },
})

export const theKind = subjects({
  name: 'the-kind',
  pattern: '<the> !<classOf> <bare> S <notEither>',
  ...ALL,
  whenFalse: null,
  example: { de: 'Die [Wale] sind {Säugetiere}.' },
})

export const aKind = subjects({
  name: 'a',
  pattern: '!(*+ <episode>) <aKind> S <notEither>',
  ...ALL,
  whenFalse: 'E',
  whenDenied: { whenFalse: null },
  example: { nl: 'Een [kotter] is een {boot}.' },
})

const someKind = '(<bare> !<speaksOfOne> | <aKind> | <the> !<speaksOfOne>) S'

export const floating: Opening[] = [
  {
    name: 'kind-all',
    pattern: '!<speaksOfOne> <bare> S',
    affirmed: 'A',
    denied: null,
    // "Sterblich sind alle Menschen" starts with its predicate.
    floated: '(<allOfThem> | <every> <ofThem>)',
    example: { nl: '[Uilen] zijn allemaal {jagers}.' },
  },
  {
    name: 'the-kind-all',
    pattern: '!<speaksOfOne> <the> <bare> S',
    affirmed: 'A',
    denied: null,
    floated: '<every> [<ofThem>] !<the>',
    example: { de: 'Die [Eulen] sind alle {Jäger}.' },
  },
  {
    name: 'kind-not-all',
    pattern: someKind,
    affirmed: 'O',
    denied: null,
    floated: '<not> (<every> | <always>)',
    example: { de: '[Dachse] sind nicht immer {Einzelgänger}.' },
  },
  {
    name: 'kind-sometimes',
    pattern: someKind,
    ...SOME,
    floated: '<sometimes>',
    example: { nl: '[Dassen] zijn soms {eenlingen}.' },
  },
]

const one = { ...ALL, singular: true, lists: null } as const

export const individuals: Opening[] = [
  ...worded(
    { name: 'named', ...one, example: { de: 'Die als [Vesta] bekannte Entität ist ein {Asteroid}.' } },
    '<the> <dummy> <rel> <opens> S <closes>',
    '<the> <dummy> [<rel>] <isFirst> S',
    '<the> <as> S <namedBefore> <dummy>',
  ),
  {
    name: 'pronoun',
    pattern: 'S:<personal>',
    ...one,
    example: { de: '[Du] bist ein {Lügner}.' },
  },
  {
    name: 'referring',
    pattern: 'S:<referring>',
    ...one,
    refers: 'individual',
    example: { nl: 'Dus is [hij] {sterfelijk}.' },
  },
  {
    name: 'this',
    pattern: '&(<this> !(<finite> | <rel>)) S <notEither>',
    ...one,
    example: { nl: '[Dit dier] is een {otter}.' },
  },
  {
    name: 'individual',
    pattern: '<bare> !<dummy> S <notEither>',
    ...one,
    provided: 'name-is-no-predicate',
    example: { de: '[Sokrates] ist ein {Mensch}.' },
  },
  {
    name: 'the-individual',
    pattern: '<the> !(<finite> | <counts> | <belongs>) S <notEither>',
    ...one,
    provided: 'subject-is-no-class',
    example: { nl: 'De [maan] is {rond}.' },
  },
]

/** "That there no fish in the sea live": Dutch puts "there" before any indefinite subject. */
const presenting = '(<there> [<finite>] | <finite> <there>)'

export const presented = subjects(
  {
    name: 'there-no',
    pattern: `${presenting} <no> S`,
    ...NONE,
    example: { nl: 'Er kunnen geen [slakken] als {renners} worden beschouwd.' },
  },
  {
    name: 'there-some',
    pattern: `${presenting} <some> S`,
    ...SOME,
    example: { nl: 'Er kunnen enkele [slakken] als {renners} worden beschouwd.' },
  },
)
