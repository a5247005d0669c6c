/** The ways to affirm or deny a predicate. Each group shows the end of the subject less surely than the one before. */
import type { Predication } from '../../../engine/rules.ts'

/** The verbs that start a predicate where the wording hides them. */
export interface Leads {
  can: string
  have: string
  was: string
}

type Hiding = Predication & { hides?: keyof Leads }

export const copular: Predication[] = [
  {
    name: 'is-not',
    pattern: '<isNot> <complement> P',
    denies: true,
    example: { es: 'Algunos [violines] no son {copias}' },
  },
  { name: 'is', pattern: '<is> <complement> P', example: { es: 'Algunos [violines] son {copias}' } },
]

const tensed: Hiding[] = [
  // A participle keeps its tense in the term, and so is never taken for the present.
  {
    name: 'was-not-done',
    pattern: '<wasNot> !<called> &{participle} P',
    denies: true,
    hides: 'was',
    example: { es: 'Algunos [reos] no fueron {juzgados}' },
  },
  {
    name: 'was-done',
    pattern: '<was> !<called> &{participle} P',
    hides: 'was',
    example: { es: 'Algunos [reos] fueron {juzgados}' },
  },
  {
    name: 'was-not',
    pattern: '<wasNot> <complement> P',
    denies: true,
    provided: 'subject-keeps-tense',
    example: { es: 'Algunos [reyes] no eran {poetas}' },
  },
  {
    name: 'was',
    pattern: '<was> <complement> P',
    provided: 'subject-keeps-tense',
    example: { es: 'Algunos [reyes] eran {poetas}' },
  },
]

const withVerb: Hiding[] = [
  {
    name: 'cannot',
    pattern: '<unable> P',
    denies: true,
    hides: 'can',
    example: { es: 'Algunos [gansos] son incapaces de {volar}' },
  },
  {
    name: 'has-no',
    pattern: '(<hasNo> | <be> <without>) P',
    denies: true,
    hides: 'have',
    example: { es: 'Algunos [pulpos] carecen de {tinta}' },
  },
  {
    name: 'does-neither',
    pattern: '[<not>] <nor> P <nor> [<not>] Q',
    denies: true,
    predicate: 'P or Q',
    example: { es: 'Algunos [monjes] ni {fuman} ni beben' },
  },
  {
    name: 'not-but',
    pattern: '<isNotOrDoesNot> P (<andOrBut> (<is> <complement> | &<verbStart>) | <but> <complement>) Q',
    predicate: 'not P and Q',
    example: { es: 'Ana no es {médica} sino abogada' },
  },
  {
    name: 'not-and-not',
    pattern: '<isNotOrDoesNot> P (<and> | <nor>) <isNotOrDoesNot> Q',
    denies: true,
    predicate: 'P or Q',
    example: { es: 'Ana no es {médica} y no fuma' },
  },
  { name: 'does-not', pattern: '<deniesKnownVerb> P', denies: true, example: { es: 'Algunas [avispas] no {pican}' } },
  { name: 'verb', pattern: '[<always>] &<knownVerb> P', example: { es: 'Cada [anguila] {vive en el agua}' } },
]

const withLeads =
  (predications: Hiding[]) =>
  (leads: Leads): Predication[] =>
    predications.map(({ hides, ...rest }) => (hides ? { ...rest, lead: `${leads[hides]} ` } : rest))

export const past = withLeads(tensed)
export const verbal = withLeads(withVerb)

export const deniedVerb: Predication = {
  name: 'not-any-verb',
  pattern: '<doesNot> !<noVerb> <unknownVerb> P',
  denies: true,
  example: { es: 'Algunos [osos] no {hibernan}' },
}
export const affirmedVerb: Predication = {
  name: 'any-verb',
  before: '!<hasKnownVerb>',
  pattern: '[<always>] <unknownVerb> &([<clitic>] {verb}) !<twoObjects> P',
  example: { es: 'Algunos [osos] {hibernan}' },
}

/** A condition or an exception after the predicate. */
const qualifying: Predication[] = [
  {
    name: 'not-unless',
    pattern: '<isNotOrDoesNot> P <unlessIt> Q',
    denies: true,
    restricts: 'not Q',
    alternative: undefined,
    example: { es: 'Los [perros] no {muerden} a menos que tengan hambre' },
  },
  {
    name: 'unless',
    pattern: '<isOrDoes> P <unlessIt> Q',
    restricts: 'not Q',
    example: { es: 'Nadie {entra} a menos que sea socio' },
  },
  {
    name: 'except',
    pattern: '<isOrDoes> P , <exceptThe> Q',
    except: 'Q',
    example: { es: 'Todas las [aves] son {diurnas}, excepto los búhos' },
  },
]

export const qualified = qualifying.map((predication) => ({ ...predication, before: '<isQualified>' }))
