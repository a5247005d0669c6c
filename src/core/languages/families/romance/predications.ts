/** The ways to affirm or deny a predicate. Each group shows the end of the subject less surely than the one before. */
import type { Predication } from '../../engine/rules.ts'

/** The verbs that start a predicate where the wording hides them. */
export interface Leads {
  can: string
  have: string
}

export const copular: Predication[] = [
  {
    name: 'is-not',
    pattern: '<isNot> <complement> P',
    denies: true,
    example: { es: 'Algunos [violines] no son {copias}' },
  },
  { name: 'is', pattern: '<is> <complement> P', example: { es: 'Algunos [violines] son {copias}' } },
]

export const past: Predication[] = [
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

const withVerb: (Predication & { hides?: keyof Leads })[] = [
  {
    name: 'cannot',
    pattern: '<unable> P',
    denies: true,
    hides: 'can',
    example: { es: 'Algunos [gansos] son incapaces de {volar}' },
  },
  {
    name: 'has-no',
    pattern: '<hasNo> P',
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
  { name: 'does-not', pattern: '<deniesKnownVerb> P', denies: true, example: { es: 'Algunas [avispas] no {pican}' } },
  { name: 'verb', pattern: '[<always>] &<knownVerb> P', example: { es: 'Cada [anguila] {vive en el agua}' } },
]

export const verbal = (leads: Leads): Predication[] =>
  withVerb.map(({ hides, ...rest }) => (hides ? { ...rest, lead: `${leads[hides]} ` } : rest))

export const deniedVerb: Predication = {
  name: 'not-any-verb',
  pattern: '<doesNot> !<noVerb> <unknownVerb> P',
  denies: true,
  example: { es: 'Algunos [osos] no {hibernan}' },
}
export const affirmedVerb: Predication = {
  name: 'any-verb',
  pattern: '[<always>] <unknownVerb> &([<clitic>] {verb}) P',
  example: { es: 'Algunos [osos] {hibernan}' },
}

/** A condition or an exception after the predicate. */
export const qualified: Predication[] = [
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
