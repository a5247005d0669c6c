/** The phrases that every member builds in the same way from its word classes. */

/** "No son", "nunca son", "no son nunca", "son de ningún modo": two negative words still deny only once. */
export const denyBefore = (verb: string) =>
  `((<not> [<never>] | <never> [<not>]) (${verb}) [<never>] | (${verb}) <never>)`

const nounPhrases = {
  the: '<theOne> | <theMany>',
  article: '<a> | <the>',
  dummy: '<thing> | <item>',
  ofThe: '<of> [<allOf>] [<the>]',
  classOf: '[<entire>] <class> [<entire>] <ofThe>',
  whole: '[<allOf>] <theOne> <classOf>',
  /** After a preposition, which may have swallowed the article. */
  theClass: '[<article>] <classOf> | [<the>] <class>',
  thatIs: '(<rel> <is> | <called>) [<both>] [<a>]',
  thingsThat: '([<the>] <dummy> | <those>) <thatIs>',
  /** What follows "everything" or "nothing". */
  such: '[[<of>] [<those>] (<thatIs> | <rel>)]',
  ofThese: '<ofThe> [<classOf> | <members> <ofThe> [<classOf>]] [<thingsThat> | <thatIs> | <those> <rel>]',
  membersOf: '<members> <ofThe> [<theClass>]',
  noun: '[<article> | <whole> | <thatOne> <ofThe>] [<thingsThat>]',
  complement:
    '[<article>] [<thingsThat>] [[<few> | <distinct>] <kind> <of> [<a>]] | <a> <of> [<the>] | <something> <such> | <those> <rel>',
}

/** English word order. A hyphen keeps a complement apart from these: "no-metales" is one word. */
const glossed = {
  thereGlossed: '<there> [<thus>] (<isOne> | <areMany> | <exist> | <toExist> | <must> (<toBe> | <toExist>))',
  finite: '<be> | <verb> | <not>',
  beNot: '<be> <notAfter> [<never>]',
  doNot: '<does> <notAfter>',
  /** "No gato es…", where the negation is neither that of a verb nor that of another quantifier. */
  noGlossed:
    '<bareNo> !(<be> | <wasOrWere> | <thereIs> | <knownVerb> | <clitic> | <article> | <all> | <few> | <many>) [<single>] [<thingsThat> | <membersOf>]',
}

const quantifiers = {
  any: '<anyOf> [<single>] [<ofThese> | <thingsThat>] | <anything> <such>',
  allThe: '<allOf> (<theMany> [<thingsThat> | <membersOf>] | !<theOne> <those> (<thatIs> | <rel>))',
  all: `<allThe> | <allOf> (<theOne> | !<the>) [<thingsThat>] | <allOf> <ofThese> | <every> [<single>] [<ofThese> | <thingsThat> | <membersOf>] | <everything> <such>
    | <whole> [<thingsThat>] | <entirety> <ofThese> | <those> (<thatIs> | <rel>) | <any>`,
  no: '<notOne> [<single> [<a> &<of>]] [<ofThese> | <thingsThat> | <membersOf>] | <nothing> (<such> | <ofThese>)',
  portion: '[<atLeast>] [<a> | <few>] [<size>] <share> [<size>]',
  some: `(<few> | <atLeast> (<a> | <few>) [<single>]) [<ofThese> | <of> <these> | <membersOf> | <thingsThat>] | <a> <ofThese> | <aMany> [<thingsThat>]
    | <portion> (<ofThese> | <of> <these>) | <something> <such>`,
  notAll: '<notBeforeAll> <all>',
  amongThe:
    '(<among> | <of> | <in> &([<the>] <classOf>)) [<allOf>] [<the>] [<classOf> | <membersOf>] [<thingsThat> | <thatIs> | <those> <rel>]',
  someOfThem: `[<thereIs>] (<few> | [<atLeast>] <a> | <portion>) [<ofThem> | <members> | <dummy>] [<rel>] | <thereIs> ([<dummy> | <those>] <rel> | <whoever>)`,
  thereIsSome:
    '(<thereIs> | <oneFinds>) [<thus>] !<notAfter> [<some> | <a> [<thingsThat>] | <thingsThat> | [<atLeast>] [<a> | <few>] <members> <of> [<a>]]',
  thereIsNo: `<thereIsNot> [<thus>] [<suchThing>] [<no> | <any> | (<a> | <few> | <of>) [<single>] [<thingsThat> | <membersOf>] | <thingsThat>]
    | (<thereIs> | <not> <oneFinds>) <no> | <thereGlossed> (<noGlossed> | <bareNo> <any> | (<bareNo> | <notOne>) <suchThing> [<a>])`,
  thatIsNot: '[<dummy> | <those>] <rel> (<isNot> [<a>] | <doesNot> &<knownVerb>)',
  /** "Cosas que no son plantas que son…" has a complement as its subject. */
  notNested: '!(<dummy> <rel> <isNot> [<a>] * [*] <rel> <be>)',
  andIt: '<rel> | (<and> | <but>) [<they> | <rel>]',
  whatever: '<something> | <anything> | <article> <thing>',
  /** The start of a subject that has no quantifier. */
  bare: '!(<number> | <article> | <few> | <many> | <preposition> | <portion> <of> | <clitic> | <must> <toBe>)',
  /** The start of a subject that has no article either. */
  unmarked:
    '<bare> !(<bareNo> | <there> | (<sameClause>+ <that> | <frameWord>+) (<few> | <portion> <of> | <noGlossed>))',
  /** "Un" as in "un perro", and not as in "un grupo de perros". */
  aKind: '!(<few> | <a> [*] <share> [*] <of> | <many> | <number> | <aMany> | <a> <of>) <a> [<thingsThat>]',
}

function predicates(deny: (verb: string) => string) {
  const be = '(<isOne> | <areMany>)'
  return {
    be: `${be} [<thus>]`,
    within: `[[<wholly>] <included> [<wholly>]] ((<in> | <to>) <theClass> | <among> [<the>] [<classOf>]) | [<a>] (<members> | <share>) <of> [<the>] <classOf>
      | [<a>] <subset> <ofThe> [<classOf>]`,
    /** What follows a form of "be". */
    being: '[<called> | [<to> <toBe>] <within>]',
    belongsTo: '(<to> | <in> | <of>) [<the>] [<theClass>]',
    is: `[<always>] ((<be> | <must> [<thus>] <toBe> | <turnsOut>) [<always>] <being> | (<can> | <must>) [<thus>] <beSaid> | <isCalled> [<as>]
      | (<belongsVerb> | <toBelong>) <belongsTo> | <fallsVerb> <within> | <countsVerb> | <isNothingBut>) [<they> &<a>]`,
    beSaid: '<toBe> (<called> | <within>) | <beCalled> [<as>]',
    /** "No puede ser vertido" denies an ability, and "no puede ser un pez" only that it is one. */
    everBe: '<beSaid> | <toBe> !(<passive> | * <by>)',
    isNot: `${deny('<be> | <turnsOut>')} <being> | ${deny('<can> | <must>')} <everBe> [<never>] | ${deny('<isCalled>')} [<as>] | ${deny('<countsVerb>')}
      | ${deny('<belongsVerb>')} <belongsTo> | ${deny('<fallsVerb>')} <within> | <failsToBe>
      | <beNot> <being> | (<fails> <toBe> | <must> <notAfter> <toBe>) <being> | (<doNot> | <fails>) (<toBelong> <belongsTo> | <toFall> <within>)
      | (<be> | <stays>) [<wholly>] <excluded> [<the>] [<classOf>] | <be> <otherThan>`,
    /** After "ningún", "can be" denies as "is" does, and "never" adds nothing. */
    everIs: `[<not> &(* <never>)] (<can> [<never>] <everBe> | <be> <never> <being>) | <never> <is>
      | <isCalled> <never> [<as>] | <belongsVerb> <never> <belongsTo> | <fallsVerb> <never> <within> | <turnsOut> <never>`,
    was: '(<wasOrWere> | <hasDone> <always> <been>) <being>',
    wasNot: `(${deny('<wasOrWere>')} | ${deny('<hasDone>')} <been> [<never>] | <wasOrWere> <notAfter>) <being>`,
    everWas: '([<never>] (<wasOrWere> | <hasDone> <been>) [<never>] | <hasDone> <never> <been>) <being>',
    isNotAll: `(${deny('<be>')} | <beNot>) (<allOf> | <always>) | <not> (<allOf> | <always>) <be>`,
    isNotPossible: `(${deny('<be>')} | <beNot>) <possible>`,
    doNotExist: deny('<exist>'),
    isNever: '[<not>] (<never> <be> | <be> <never>) <being>',
    /** What may stand between "no" and the verb, which French needs for its "ne". */
    concord: '!$',
    doesNot: '<not> [<never>] | <never>',
    knownVerb: '[<clitic>] <verb>',
    /** Where a verb that no list holds can start. */
    unknownVerb: '!(<preposition> | <article> | <possessive> | <rel> | <not> | #)',
    singularVerb: '[<not>] [<never> | <always>] (<isOne> | [<clitic>] <verbOfOne>) | <wasOrWere> | <not> <wasOrWere>',

    consists:
      '(<consistsVerb> [<wholly> | <only>] | <be> [<wholly> | <only>] <composed> [<wholly> | <only>]) (<of> | <in> | <by>)',
    consistsNot: `(${deny('<consistsVerb>')} | (${deny('<be>')} | <beNot>) <composed>) (<of> | <in> | <by>)`,
    includesNo: `(${deny('<includes>')} | <doNot> <toInclude>) [<notOne> | <a> | <of> | <few> | <anyOf> | <to> [<the> | <notOne>]] | [<not>] <includes> (<no> | <notAfter>)`,
    apart: '[<wholly>] <separate> [<among> *] | <wholly> <distinct>',
    nothingShared: `(${deny('<have> | <shares>')} | (<have> | <shares>) <notAfter> | [<not>] (<have> | <shares>) &(<notOne> | <nothing>)) [<notOne> | <a> | <of> | <few> | <anyOf>]
      (<overlap> | <toOverlap> | <members> [<inCommon>] | <nothing> <inCommon>) [<few>]`,
    keepsApartFrom: `<be> <apart> (<of> | <by> | <with> | <to> | <from>) | (${deny('<overlaps>')} | <doNot> <toOverlap>) [<with> | <to>] | <nothingShared> <with>`,
    disjoint: `<be> [<a> | <number>] ([<classes>] <apart> | <apart> <classes>) | ${deny('<overlaps>')} | <doNot> <toOverlap> | <nothingShared> | <excludeEachOther>
      | ${deny('<belongsVerb>')} <belongsTo> [<a>] <same> <class>`,
    overlapping: '<overlaps> | (<have> | <shares>) [<few> | [<atLeast>] <a>] (<members> | <overlap>) [<inCommon>]',

    /** A negation with a word that it denies instead of the predicate: "no es necesariamente". */
    notNecessarily: `<denial> [<clitic>] [*] [<toBe> | <been>] !, <necessarily>`,
    frameWord:
      '!<sometimes> (<inferring> | <affirming> | <linking> | <thus> | <article> | <be> | <toBe> | <must> | <can> !(<toBe> <true>))',
    isNotTrue: `(${deny('<be>')} | ${deny('<can>')} <toBe>) <true> [<of>] <that>`,
    isFalse: '(<be> [<wholly>] <false> | <beNot> <true>) [<of>] <that>',
    itIsImpossible: '[<frameWord>+] (<be> <impossible> | <isNotPossible>)',
  }
}

export const sharedPhrases = (deny: (verb: string) => string) => ({
  ...nounPhrases,
  ...glossed,
  ...quantifiers,
  ...predicates(deny),
})
