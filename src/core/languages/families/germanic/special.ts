/** Wordings that fit no plain subject and predicate: "both", "impossible", "only", "necessary", "the same". */
import type { Example, Rule, Traits } from '../../../engine/rules.ts'

/** "As" joins two terms only after "both". */
const both = '(<both> | !([(!<and> *)+] <as>)) <complement> S [<be>] (<and> | <as>) [<rel>] [<be>]'
const second = '<complement> P [<be> | <toBe> <may> | <may> <toBe> | <auxiliary>+]'
const BOTH = { lists: null } as const

/** "There are things that are both S and P". `head` is the noun, and each example has `%` in its place. */
function conjunctions(head: string, noun: string, traits: Traits): Rule[] {
  const such = (quantifier: string) =>
    `(<thereIs> | !^ <there>) ${quantifier} ${head} [<exist>] <rel> &([*+] (<be> | <toBe>)) [<be>] ${both}`
  const [none, some] = [such('(<none> | <notOne>)'), such('[<few> | <portion> | <a>]')]
  const written = (example: string): Traits & { example: Example } => ({
    ...BOTH,
    ...traits,
    example: { de: example.replace('%', noun) },
  })
  return [
    {
      name: 'nothing-both',
      type: 'E',
      pattern: `${none} ${second}`,
      ...written('Es gibt keine %, die sowohl [Echsen] als auch {Lurche} sind.'),
    },
    {
      name: 'nothing-but-not',
      type: 'A',
      pattern: `${none} <denies> ${second}`,
      ...written('Es gibt keine %, die [Echsen] und keine {Jäger} sind.'),
    },
    {
      name: 'something-both',
      type: 'I',
      pattern: `${some} ${second}`,
      ...written('Es gibt %, die sowohl [Echsen] als auch {Jäger} sind.'),
    },
    {
      name: 'something-but-not',
      type: 'O',
      pattern: `${some} [<it> [<be>]] <denies> ${second}`,
      ...written('Es gibt %, die [Echsen] und keine {Jäger} sind.'),
    },
    {
      name: 'none-is-both',
      type: 'E',
      pattern: `(<none> | <notOne>) ${head} (<be> | <may>) &<both> ${both} ${second}`,
      ...written('Keine % sind sowohl [Echsen] als auch {Lurche}.'),
    },
    {
      name: 'some-are-both',
      type: 'I',
      pattern: `<few> ${head} <be> &<both> ${both} ${second}`,
      ...written('Einige % sind sowohl [Echsen] als auch {Jäger}.'),
    },
  ]
}

const being = (slot: string) => `[<a>] ${slot} [<auxiliary>] <toBe>`
const ONLY = { type: 'A', lists: 'P' } as const
const verbFirst = '&<anyVerb> !<verbWithCopula>'

export const special: Rule[] = [
  ...conjunctions('<dummy>', 'Wesen', {}),
  ...conjunctions('Q', 'Tiere', { subject: 'Q and S' }),
  {
    name: 'nothing-is-both',
    type: 'E',
    pattern: `(<nothing> (<be> | <may>) | <thereIs> <nothing> <rel> &([*+] <be>) [<be>]) ${both} ${second}`,
    ...BOTH,
    example: { nl: 'Niets is zowel een [beker] als een {bord}.' },
  },
  {
    name: 'something-is-both',
    type: 'I',
    pattern: `&(*+ (<be> | <toBe>)) (<thereIs> <something> <rel> | <anything> <be> &<both> | !^ <anything>) ${both} ${second}`,
    ...BOTH,
    example: { nl: 'Er is iets dat een [beker] en een {prijs} is.' },
  },
  {
    name: 'impossible-both',
    type: 'E',
    pattern: `<it> <be> (<impossible> <for> <anything> | <for> <anything> <impossible>) [<auxiliary>] ${both} <complement> P <auxiliary>+`,
    ...BOTH,
    example: { de: 'Es ist unmöglich für etwas, sowohl ein [Kelch] als auch ein {Teller} zu sein.' },
  },
  {
    name: 'impossible-for',
    type: 'E',
    pattern: '[<it>] <be> [<it>] <impossible> <for> <noun> S [<auxiliary>+] <asComplement> P <auxiliary>+',
    example: { de: 'Es ist unmöglich für einen [Dolch], ein {Löffel} zu sein.' },
  },
  {
    name: 'for-impossible',
    type: 'E',
    pattern:
      '([<it>] <be> [<it>] <for> | <for>) <noun> S [<be> <it>] <impossible> [<auxiliary>+] <asComplement> P <auxiliary>+',
    example: { de: 'Für einen [Richter] ist es unmöglich, ein {Angeklagter} zu sein.' },
  },
  {
    name: 'only-can-be',
    pattern: '<only> P <may> <complement> S <toBe>',
    ...ONLY,
    example: { de: 'Nur {Bürger} können [Richter] sein.' },
  },
  { name: 'only', pattern: '<only> P <be> <complement> S', ...ONLY, example: { nl: 'Alleen {leden} zijn [kiezers].' } },
  {
    name: 'only-known-verb',
    pattern: '<only> P &<verb> !<verbWithCopula> S',
    ...ONLY,
    example: { de: 'Nur {Mitglieder} [dürfen wählen].' },
  },
  {
    name: 'only-late',
    pattern: '!^ (<be> | &(*+ <be> $)) <only> P <complement> S [<be>]',
    ...ONLY,
    example: { de: 'Also sind nur {Mitglieder} [Wähler].' },
  },
  {
    name: 'only-verb',
    pattern: `!(*+ <be> $) <only> P (${verbFirst} | &<verbPhrase>) !<verbWithCopula> S`,
    ...ONLY,
    example: { nl: 'Alleen {leden} [huren kluisjes].' },
  },
  {
    name: 'the-only',
    type: 'A',
    pattern: '<theOnly> S <be> <complement> P',
    example: { nl: 'De enige [gasten] zijn {buren}.' },
  },
  {
    name: 'no-such-thing-as',
    type: 'E',
    pattern: '[<thereIs>] <suchThingAs> [<a>] S <rel> <opens> P <closes> [<exist> <there>] <not>',
    example: { de: 'So etwas wie einen [Hirsch], der ein {Räuber} ist, gibt es nicht.' },
  },
  {
    name: 'no-one-who',
    type: 'E',
    pattern: `<nobody> (<be> <complement> | ${verbFirst}) P <rel> <opens> S [<closes>]`,
    lists: null,
    example: { de: 'Niemand {darf wählen}, der [minderjährig] ist.' },
  },
  {
    name: 'no-one-who-not',
    type: 'A',
    pattern: `<nobody> (<be> <complement> | ${verbFirst}) S <rel> <negated> <opens> P [<closes>]`,
    lists: null,
    example: { nl: 'Niemand [mag stemmen] die geen {lid} is.' },
  },
  {
    name: 'if-then-verb',
    verb: true,
    type: 'A',
    pattern: `<if> <anything> [<a>] S [<closes>] [<then>] ${verbFirst} P:<word> <it>`,
    lists: null,
    whenFalse: null,
    example: { de: 'Wenn jemand [raucht], dann {hustet} er.' },
  },
  {
    name: 'if-a-then-verb',
    verb: true,
    type: 'A',
    pattern: `<if> <a> Q:<word> [<a>] S [<closes>] [<then>] ${verbFirst} P:<word> <it>`,
    subject: 'Q and S',
    lists: null,
    whenFalse: null,
    example: { nl: 'Als een dier [kieuwen heeft], dan {zwemt} het.' },
  },
  {
    name: 'if-one-then',
    type: 'A',
    pattern: '<if> S:<name> [<a>] Q [<closes>] [<then>] <be> Y:<name> <complement> P',
    singular: true,
    echoes: 'Y',
    predicate: 'not Q or P',
    whenFalse: null,
    example: { nl: 'Als Tom een hond is, dan is Tom een dier.' },
  },
  {
    name: 'sufficient',
    type: 'A',
    pattern: `${being('S')} <sufficient> ${being('P')}`,
    lists: null,
    example: { de: '[Mieter] zu sein ist hinreichend dafür, {Bewohner} zu sein.' },
  },
  {
    name: 'necessary',
    type: 'A',
    pattern: `${being('P')} <necessary> ${being('S')}`,
    lists: null,
    example: { nl: '{Inwoner} zijn is noodzakelijk om [kiezer] te zijn.' },
  },
  {
    name: 'being-is-being',
    type: 'A',
    pattern: `${being('S')} !<negation> (<be> | <inferring>) ${being('P')}`,
    lists: null,
    provided: 'terms-recur',
    example: { de: 'Ein [Wal] zu sein bedeutet, ein {Tier} zu sein.' },
  },
  {
    name: 'same',
    type: 'A',
    pattern: '<bare> S <be> <sameAs> P',
    singular: true,
    identity: true,
    example: { de: '[Cicero] ist identisch mit {Tullius}.' },
  },
  {
    name: 'not-same',
    type: 'E',
    pattern: '<bare> S <be> <not> <sameAs> P',
    singular: true,
    identity: true,
    example: { nl: '[Cicero] is niet dezelfde als {Cato}.' },
  },
]

/** "There are S", with nothing said of them. */
export const existence: Rule[] = [
  {
    name: 'there-are-none-such',
    type: 'E',
    pattern: '<thereIs> <none> !<opaque> P:<adjective> S:<word>',
    example: { de: 'Es gibt keine {grünen} [Schwäne].' },
  },
  {
    name: 'there-are-such',
    type: 'I',
    pattern: '<thereIs> [<few>] !<opaque> P:<adjective> S:<word>',
    example: { nl: 'Er bestaan {zwarte} [zwanen].' },
  },
  {
    name: 'there-are-none',
    type: 'E',
    pattern: '<thereIs> <none> S:<word>',
    predicate: 'things',
    example: { nl: 'Er bestaan geen [draken].' },
  },
  {
    name: 'there-are',
    type: 'I',
    pattern: '<thereIs> [<few>] S:<word>',
    predicate: 'things',
    example: { de: 'Es gibt [Schwäne].' },
  },
]
