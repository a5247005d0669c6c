/** What a word-for-word translation from English leaves: "allí son no gatos que hacen no tener pelo". */
import type { Rule } from '../../../engine/rules.ts'
import { generic } from './openings.ts'

/** A hyphen keeps a complement apart from these: "no-metales" is one word. */
export const glossedPhrases = {
  thereGlossed: '<there> [<thus>] (<isOne> | <areMany> | <exist> | <toExist> | <must> (<toBe> | <toExist>))',
  finite: '<be> | <verb> | <not>',
  beNot: '<be> <notAfter> [<never>]',
  doNot: '<does> <notAfter>',
  /** "No gato es…", where the negation is neither that of a verb nor that of another quantifier. */
  noGlossed:
    '<bareNo> !(<be> | <wasOrWere> | <thereIs> | <knownVerb> | <clitic> | <article> | <all> | <few> | <many> | <notMany>) [<single>] [<thingsThat> | <membersOf>]',

  // The rest are more wordings for the grammar's own phrases.
  negative: '<notAfter>',
  noSubject: '<bareNo> | <there> | (<sameClause>+ <that> | <frameWord>+) <noGlossed>',
  called: '<saidToBe>',
  thereIs: '<thereGlossed>',
  thereIsNo:
    '<thereGlossed> (<noGlossed> | <bareNo> <any> | (<bareNo> | <notOne>) <suchThing> [<a>]) | <thereIs> <bareNo> &<overlap>',
  isNot:
    '<beNot> <being> | (<fails> <toBe> | <must> <notAfter> <toBe>) <being> | (<doNot> | <fails>) (<toBelong> <belongsTo> | <toFall> <within>)',
  is: '[<always>] <toBelong> <belongsTo>',
  wasNot: '<wasOrWere> <notAfter> <being>',
  isNotAll: '<beNot> (<allOf> | <always>)',
  isNotPossible: '<beNot> <possible>',
  isFalse: '<beNot> <true> [<of>] <that>',
  deniesKnownVerb: '(<doNot> | <fails>) &(<infinitive> | <knownVerb>) !<toBe>',
  hasNo: '<have> <notAfter> !(<infinitive> | <been>)',
  having: '^ <toHave>',
  consistsNot: '<beNot> <composed> (<of> | <in> | <by>)',
  excludes: '<doNot> <toInclude>',
  includesNo: '[<not>] <includes> <notAfter>',
  sharesNo: '(<have> | <shares>) <notAfter>',
  overlap: '<toOverlap> &(<between> | $ | <with>)',
  overlapsNot: '<doNot> <toOverlap>',
  keepsApartFrom: '<be> <apart> <from>',
}

export const glossedRules: (Rule & { precedes: string })[] = [
  {
    name: 'all-is-non',
    type: 'E',
    pattern: '<all> S <beNot> <being> <complement> P',
    ...generic,
    precedes: 'never',
    example: { es: 'Todos los [yates] son no {submarinos}' },
  },
]
