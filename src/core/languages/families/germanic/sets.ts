/** Statements about two classes. */
import type { Rule } from '../../../engine/rules.ts'
import { worded } from './clauses.ts'

const inverted = '[!^ <finite> [<reflexive>]]'
const isThere = '(<exist> | <belongs>) [<there> | <reflexive>]'
/** "Consists of" and "is composed of". */
const consistsOf = '(<consists> [<wholly>] | <be> [<wholly>] <composed>) <of>'
const doesNotConsist =
  '(<consists> | <be>) [<reflexive>] (<not> [<composed>] <madeOf> | <not> <composed> <of> | <madeOf> <none>)'
const hasMembers = '<set> S <includes> [<few>] [<members> | <dummy> | <people>] <rel> [<be>]'

/** The members that a set consists of may be "things that are P". */
const ofMembers = (written: Omit<Rule, 'pattern'>, before: string, after: string): Rule[] =>
  ['<dummy> <rel> <opens> P <closes>', '<complement> P'].map((members) => ({
    ...written,
    pattern: `${before} ${members} ${after}`,
  }))

export const sets: Rule[] = [
  {
    name: 'disjoint',
    type: 'E',
    pattern: `${inverted} !<between> <noun> S <and> <noun> P <disjoint>`,
    example: { de: '[Reben] und {Kakteen} sind zwei getrennte Kategorien.' },
  },
  {
    name: 'overlap',
    type: 'I',
    pattern: `${inverted} <noun> S <and> <noun> P <overlap>`,
    example: { nl: '[Wespen] en {bestuivers} overlappen elkaar.' },
  },
  {
    name: 'no-overlap',
    type: 'E',
    pattern: '(<thereIs> | <there>) <none> <overlapNoun> [<exist>] <between> <noun> S <and> <noun> P [<exist>]',
    example: { de: 'Es gibt keine Überschneidung zwischen [Wachteln] und {Möwen}.' },
  },
  {
    name: 'between-no-overlap',
    type: 'E',
    pattern: '<between> <noun> S <and> <noun> P <exist> [<there>] <none> <overlapNoun>',
    example: { nl: 'Tussen [bijlen] en {zagen} bestaat geen overlap.' },
  },
  {
    name: 'some-overlap',
    type: 'I',
    pattern: '<thereIs> [<few> | <a>] <overlapNoun> <between> <noun> S <and> <noun> P',
    example: { de: 'Es gibt eine Überschneidung zwischen [Malern] und {Dichtern}.' },
  },
  {
    name: 'overlaps',
    type: 'I',
    pattern: '<set> S <overlaps> [<reflexive>] <with> <noun> P',
    example: { nl: 'De groep [schilders] overlapt met de groep {dichters}.' },
  },
  {
    name: 'no-subset',
    type: 'O',
    pattern: `${inverted} <noun> S [<be> | <constitutes>] ((<none> | <not> <a>) <subsetOf> <of> [<classOf>] | <not> <wholly> [<placingVerbs>] <within>) P [<placingVerbs>]`,
    example: { de: 'Die [Maler] sind keine Teilmenge der {Dichter}.' },
  },
  {
    name: 'among-are-some',
    type: 'I',
    pattern: `<amongst> S ${isThere} !<someThat> <some> !(<dummy> | <members>) P`,
    example: { de: 'Unter den [Gästen] gibt es einige {Ärzte}.' },
  },
  {
    name: 'among-are-none',
    type: 'E',
    pattern: `<amongst> S ${isThere} !<noThat> <no> !<a> P [<findable>]`,
    provided: 'terms-recur',
    example: { de: 'Unter den [Gästen] gibt es keine {Ärzte}.' },
  },
  {
    name: 'none-among',
    type: 'E',
    pattern: '<thereIs> <no> S [<findable> | <placingVerbs>] (<within> | <among> [<the>]) P [<findable>]',
    provided: 'terms-recur',
    example: { nl: 'Er zijn geen [artsen] onder de {gasten}.' },
  },
  {
    name: 'does-not-exist',
    type: 'E',
    pattern: '[<a>] <bare> S <rel> <opens> P <closes> <exists> <not>',
    example: { de: '[Wale], die {Fische} sind, gibt es nicht.' },
  },
  {
    name: 'exists',
    type: 'I',
    pattern: '[<a> | <few>] <bare> S <rel> <opens> P <closes> <exists>',
    example: { nl: '[Kevers] die {rovers} zijn, bestaan.' },
  },
  {
    name: 'keeps-apart',
    type: 'E',
    pattern: '<noun> S <keepsApartFrom> <noun> P',
    example: { nl: '[Pauken] staan volledig los van {trombones}.' },
  },
  ...worded(
    { name: 'apart-from', type: 'E', example: { de: '[Pauken] sind völlig getrennt von {Posaunen}.' } } as const,
    `${inverted} <noun> S [<be>] [<wholly>] <apart> <of> <noun> P [<be>]`,
    `${inverted} <noun> S [<be>] [<wholly>] <of> <noun> P [<wholly>] <apart> [<be>]`,
  ),
  {
    name: 'contains-no',
    type: 'E',
    pattern: '<set> S <includes> (<no> | <not> [<few>]) P',
    example: { de: 'Die Menge der [Knappen] enthält keine {Grafen}.' },
  },
  {
    name: 'contains-no-last',
    type: 'E',
    pattern: `!^ ${inverted} <set> S <no> P [<includes>]`,
    example: { de: 'Es folgt, dass die Menge der [Knappen] keine {Grafen} enthält.' },
  },
  {
    name: 'includes-some-not',
    type: 'O',
    pattern: `${hasMembers} <denies> <opens> P [<closes>]`,
    example: { de: 'Die Gruppe der [Gäste] umfasst Personen, die keine {Rentner} sind.' },
  },
  {
    name: 'includes-some-that',
    type: 'I',
    pattern: `${hasMembers} <opens> P [<closes>]`,
    example: { de: 'Die Gruppe der [Gäste] umfasst Personen, die {Rentner} sind.' },
  },
  {
    name: 'includes-some',
    type: 'I',
    pattern: '<set> S <includes> <some> P',
    example: { nl: 'De groep [gasten] bevat enkele {huurders}.' },
  },
  {
    name: 'contains-all',
    type: 'A',
    pattern: '<set> P <includes> <all> S',
    example: { nl: 'De klasse van {vogels} omvat alle [uilen].' },
  },
  ...ofMembers(
    { name: 'consists-of', type: 'A', example: { de: 'Die Gruppe der [Gletscher] besteht aus {Eismassen}.' } },
    `${inverted} <set> S ([<consists> | <be>] [<reflexive>] [<wholly>] [<composed>] <madeOf> | ${consistsOf} | <includes> <merely>)`,
    '[<composed>] [<consists> | <be>]',
  ),
  ...ofMembers(
    {
      name: 'part-does-not-consist-of',
      type: 'O',
      example: { de: 'Eine Teilmenge der [Lampen] besteht nicht aus {Fackeln}.' },
    },
    `${inverted} <part> S (${doesNotConsist} | <not> [<consists>] <madeOf>)`,
    '[<composed>] [<consists> | <be>]',
  ),
  ...ofMembers(
    { name: 'part-consists-of', type: 'I', example: { nl: 'Een subgroep van [koks] bestaat uit {leerlingen}.' } },
    `[<thereIs>] ${inverted} <part> S [<rel>] ([<consists> | <be>] [<reflexive>] [<wholly>] [<composed>] <madeOf> | ${consistsOf})`,
    '[<composed>] [<consists> | <be>]',
  ),
  ...worded(
    {
      name: 'some-excluded',
      type: 'O',
      example: { de: 'Einige [Strauße] sind aus der Gruppe der {Flieger} ausgeschlossen.' },
    } as const,
    `${inverted} <some> S [<be>] <excluded> [<be>] <outOfClass> P`,
    `${inverted} <some> S [<be>] <outOfClass> P [<be>] <excluded> [<be>]`,
  ),
]
