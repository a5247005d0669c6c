/** Terms with parts. */
import type { Compound, Division } from '../../../engine/rules.ts'

const JOINED = '(<and> | <or>)'
/** The words up to the first "and" or "or". */
const FIRST_PART = `(!${JOINED} *)+`
/** What may start a later part: "…und *ist ein* Dieb". */
const NEXT = '[<rel>] [<be>] [<a>]'
const NEXT_DENIED = '[<rel>] [<be>] <negated> !<merely> [<a>]'
const LISTING = '(<and> | <or> | <nor> | <as>)'

/** `have` is the member's infinitive. */
export const compounds = (have: string): Compound[] => [
  {
    name: 'that-not',
    pattern: 'H <rel> <negated> !(<merely> | <surely> | <both> | (!<rel> *)+ (<and> | <rather>)) <opens> Y [<closes>]',
    means: 'H and not Y',
    example: { de: 'Einige Tiere, die keine Fische sind, sind Schwimmer.' },
  },
  {
    name: 'that',
    pattern: 'H <rel> [<a>] Y [<closes>]',
    means: 'H and Y',
    example: { nl: 'Alle dieren die klein en tam zijn, zijn huisdieren.' },
  },
  {
    name: 'object-not',
    pattern: '~<rel> N:<beforeNot> <negated> S',
    means: 'not S',
    example: { de: 'Alle Bewerber, die den Test nicht bestehen, sind traurig.' },
  },
  {
    name: 'not-only',
    pattern: '<not> <merely> [<a>] X <rather> [<a>] Y',
    means: 'X and Y',
    example: { de: 'Alle Piloten sind nicht nur mutig, sondern auch klug.' },
  },
  {
    name: 'modal-first',
    pattern: `N:<modal> &(*+ ${LISTING}) !(*+ ${JOINED} (<be> | <helping>) | *+ <toBe> $) Y`,
    means: 'Y',
    example: { de: 'Alle Enten können schwimmen und fliegen.' },
  },
  {
    name: 'modal-last',
    pattern: `&([<both> | <either> | <neither>] * ${LISTING} * * $) Y N:<modal>`,
    means: 'Y',
    example: { de: 'Wer schwimmen und fliegen kann, ist eine Ente.' },
  },
  {
    name: 'verb-first',
    pattern: `N:<anyVerb> !${JOINED} &(*+ ${LISTING}) (!(*+ ${LISTING} [*+] (<be> | <anyVerb>)) | ~<helping> !(*+ ${LISTING} [*+] <finite>)) [<a>] Y`,
    means: 'Y',
    example: { nl: 'Alle vogels hebben een snavel en een staart.' },
  },
  {
    name: 'verb-last',
    pattern: `!~<be> &((!(<be> | <anyVerb> | <rel>) *)+ ${LISTING} (!(<finite> | <rel>) *)+ <verb> $) Y N:<anyVerb>`,
    means: 'Y',
    example: { nl: 'Wie een snavel en een staart heeft, is een vogel.' },
  },
  {
    name: 'neither',
    pattern: '<neither> [<a>] X <nor> [<a>] Y',
    means: 'not X and not Y',
    example: { de: 'Alle Ameisen sind weder groß noch zahm.' },
  },
  {
    name: 'not-both',
    pattern: '<not> <both> [<a>] X (<and> | <as>) [<a>] Y',
    means: 'not (X and Y)',
    example: { nl: 'Wie niet zowel roeier als fietser is, is toeschouwer.' },
  },
  {
    name: 'both',
    pattern: '<both> [<a>] X (<and> | <as>) [<a>] Y',
    means: 'X and Y',
    listed: 'X or Y',
    example: { de: 'Alle Lotsen sind sowohl Seeleute als auch Beamte.' },
  },
  {
    name: 'one-of-two',
    pattern: '[<either>] [<a>] S <or> [<a>] P <and> <not> <both>',
    means: '(S or P) and not (S and P)',
    example: { de: 'Jede Zahl ist gerade oder ungerade, aber nicht beides.' },
  },
  {
    name: 'either',
    pattern: '<either> [<a>] X <or> [<a>] Y',
    means: 'X or Y',
    example: { de: 'Jede Münze ist entweder silbern oder golden.' },
  },
  {
    name: 'not-and-not',
    pattern: `<negated> [<a>] S [<be>] <and> ${NEXT_DENIED} P`,
    means: 'not S and not P',
    example: { nl: 'Alle mossen zijn geen bomen en geen struiken.' },
  },
  {
    name: 'not-but',
    pattern: `<negated> !<merely> [<a>] S [<be>] <rather> ${NEXT} P`,
    means: 'not S and P',
    example: { de: 'Alle Wale sind keine Fische, sondern Säugetiere.' },
  },
  {
    name: 'and-not',
    pattern: `X [<be>] <and> ${NEXT_DENIED} P`,
    means: 'X and not P',
    unbracketed: true,
    example: { nl: 'Sommige honden zijn groot maar niet gevaarlijk.' },
  },
  {
    name: 'or-not',
    pattern: `S [<be>] <or> ${NEXT_DENIED} P`,
    means: 'S or not P',
    unbracketed: true,
    example: { de: 'Jeder Gast ist ein Mitglied oder kein Wähler.' },
  },
  {
    name: 'and',
    pattern: `<isPlainList> X [<be>] <and> ${NEXT} Y`,
    means: 'X and Y',
    listed: 'X or Y',
    unbracketed: true,
    example: { de: 'Alle Bäcker und Köche sind fleißig.' },
  },
  {
    name: 'or',
    pattern: `<isPlainList> X [<be>] <or> ${NEXT} Y`,
    means: 'X or Y',
    example: { nl: 'Alle fretten zijn jagers of dieven.' },
  },
  {
    name: 'and-after-comma',
    pattern: 'S:<word> , &((!<or> *)+ <and> * $) !<rel> Y',
    means: 'S and Y',
    listed: 'S or Y',
    unbracketed: true,
    example: { de: 'Alle Otter sind klein, flink und scheu.' },
  },
  {
    name: 'or-after-comma',
    pattern: 'S:<word> , &((!<and> *)+ <or> * $) !<rel> Y',
    means: 'S or Y',
    example: { nl: 'Alle ballen zijn rood, geel of blauw.' },
  },
  {
    name: 'without',
    pattern: 'H <without> [<a>] P',
    means: 'H and not P',
    lead: `${have} `,
    example: { de: 'Alle Dachse ohne Streifen sind scheu.' },
  },
]

/**
 * Holds before parts that stand by themselves. It fails where "and" meets "or", and where a word may govern both
 * parts: "eat apples and pears", "old men and women", "friends of Paul and Anna", "red and blue cars".
 */
export const isPlainList = `!(*+ <and> *+ <or> | *+ <or> *+ <and>
  | <anyVerb> ${FIRST_PART} ${JOINED} !([*+] <finite> | [*+] <likelyVerb> * | *+ <likelyVerb>)
  | (!(${JOINED} | <finite>) *)+ ${JOINED} [<a>] * <verb> $
  | <adjective> ${FIRST_PART} ${JOINED} !<finite> * $
  | [${FIRST_PART}] <preposition> ${FIRST_PART} ${JOINED} [<a> | <the>] * $
  | <adjective> ${JOINED} <adjective> *)`

export const divisions: Division[] = [
  {
    name: 'opaque',
    kind: 'opaque',
    pattern: 'X:<opaque> H',
    example: { de: '{ehemalige} [Senatoren]', nl: '{voormalige} [senatoren]' },
  },
  {
    name: 'relative-clause',
    kind: 'clause',
    pattern: '!(<finite> | <preposition>) H (, | !<genitive>) <rel> [<a>] X',
    example: { de: '[Männer], die {betrügen}', nl: '[mannen] die {liegen}' },
  },
  {
    name: 'with',
    kind: 'clause',
    pattern: '!<startsClause> H &<with> X',
    example: { de: '[Tiere] {mit Hufen}' },
  },
  {
    name: 'place',
    kind: 'clause',
    pattern: '!<startsClause> H &<place> X',
    example: { nl: '[boeken] {op de plank}' },
  },
  {
    name: 'of',
    kind: 'relation',
    pattern: '!<startsClause> H !, <genitive> X',
    example: { de: '[Freunde] von {Paul}', nl: '[vrienden] van {Paul}' },
  },
  {
    name: 'adjective',
    kind: 'adjective',
    pattern: '!(<startsClause> | *er | *em) X:<adjective> !(<preposition> | <rel> | <finite>) H',
    example: { de: '{ehrliche} [Männer]', nl: '{eerlijke} [mannen]' },
  },
]
