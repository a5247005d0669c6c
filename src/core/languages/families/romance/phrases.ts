/** The phrases that every member builds in the same way from its word classes. */

/** "No son", "nunca son", "no son nunca", "son de ningún modo": two negative words still deny only once. */
export const denyBefore = (verb: string) =>
  `((<not> [<never>] | <never> [<not>]) (${verb}) [<never>] | (${verb}) <never>)`

const nounPhrases = {
  the: '<theOne> | <theMany>',
  article: '<a> | <the>',
  thing: '<object> | <creature> | <people>',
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
  ofThese: '<ofThe> [<classOf> | <membersOf>] [<thingsThat> | <thatIs> | <those> <rel>]',
  /** Not "los miembros del jurado", who are no juries. */
  membersOf: '<members> <ofThe> <theClass> | <members> <of> !<the> &{plural}',
  noun: '[<article> | <whole> | <thatOne> <ofThe>] [<thingsThat>]',
  complement:
    '[<article>] [<thingsThat>] [[<few> | <distinct>] <kind> <of> [<a>]] | <a> <of> [<the>] | <something> <such> | <those> <rel>',
}

/** The shapes of terms, by which compounds and divisions know their parts. */
const shapes = {
  word: '!(<logical> | <those> | <article> | <preposition> | <rel> | <clitic> | ? | ¿ | %) *',
  bareNoun:
    '(&{noun} | !(<knownVerb> | {verbOfMany} | <been> | {participle} | <adverb>)) !(<prenominal> | <opaque>) <word>',
  adjective: '[<very>] !<opaqueAfter> &({adjective} | {plural}) <word>',
  sureNoun: '{noun} | !({verb} | <infinitive>) *',
  /** A noun and its adjective. A word that could be a verb passes for the noun only before a listed adjective. */
  described:
    '&<bareNoun> (<sureNoun> [<not>] [<very>] !({capital} | <number> | <verbStart> | <adverb>) <word> | * [<not>] [<very>] {listedAdjective})',
  head: '[<pointer>] [<prenominal>] (<bareNoun> | <described>)',
  nominal: '<head> [<preposition> [<the>] <word> [!, <word>]]',
  nounOfName: '<head> <preposition> <name>',
  name: '({capital} &** !(<number> | <few> | <many> | <pointer> | {person} | {listedAdjective}) <word>)+',
  pointer: '<these> | <possessive>',
  thisNoun: '<thisOne> | <pointer> <word>',
  verbStart: '<knownVerb> | [<clitic>] {verbOfMany}',
  /** Then no other word is taken for the main verb: "los osos comen carne". */
  hasKnownVerb: '!<oneWho> (!(<rel> | <whoever> | <if>) *)+ <knownVerb>',
  /** "Carne y pescado", where the first only looks like a verb. */
  twoObjects: '* (<and> | <or>) !({verb} | <not> | <clitic> | <be>)',
  /** "Ana o Luis" is one of the two, and not both. */
  eitherOne: '[<either>] [<the>] <head> <or>',
  withObject: '<having> [<article> | <of>] <nominal>',
  withInfinitive: '<can> <infinitive>',
  andOrBut: '<and> | <but>',
  /** "Ni" follows a negation, which then denies both parts. */
  orOrNor: '<or> | <nor> [<not>]',
  /** It can be bracketed in two ways: "A y B o C", "amigos de gente que fuma y bebe". */
  mixed:
    '(&([*+] <and>) | <deniedInTerm>) [*+] <or> | *+ <and> &<name> <wholeClause> | !(<head> <rel>) (!(<and> | <or>) *)+ <rel> *+ (<and> | <or>)',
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
  someOfThem:
    '[<thereIs>] (<few> | [<atLeast>] <a> | <portion>) [<ofThem> | <members> | <dummy>] [<rel>] | <thereIs> ([<dummy> | <those>] <rel> | <whoever>)',
  thereIsSome:
    '(<thereIs> | <oneFinds>) [<thus>] !<negative> [<some> | <a> [<thingsThat>] | <thingsThat> | [<atLeast>] [<a> | <few>] <members> <of> (<a> | !<the> &{plural})]',
  thereIsNo: `<thereIsNot> [<thus>] [<suchThing>] [<no> | <any> | (<a> | <few> | <of>) [<single>] [<thingsThat> | <membersOf>] | <thingsThat>]
    | (<thereIs> | <not> <oneFinds>) <no>`,
  thereIsOneThat: '<thereIs> ([<few> | [<atLeast>] <a>] <thingsThat> | <something> <thatIs> | <suchThatIs>)',
  thereIsNothingThat:
    '<thereIsNot> ([<notOne> | <of> | <a> [<single>]] <thingsThat> | <nothing> <thatIs> | [<notOne> | <of>] <suchThatIs>)',
  /** In "hay animales que son aves y nadan", the subject is "animales que son aves". */
  suchThatIs: '[<few> | [<atLeast>] <a>] &(!<dummy> <word> <thatIs> <word> <andOrBut>)',
  thatIsNot: '[<dummy> | <those>] <rel> <isNotOrDoesNot>',
  /** The subject is described by a clause, and has no noun of its own. */
  oneWho: `[(<allOf> | <every> | <anyOf> | <notOne> | <notBeforeAll> | <few> | <many> | <most> | <atLeast> | <article> | <of> | <single> | <dummy> | <those>
    | <everything> | <anything> | <nothing> | <something>)+] (<rel> | <whoever>) | <anything> | <everything>`,
  onlyThe:
    '(<only> | <nothing> <except> | <noneBut>) !(<few> | <notMany>) <noun> [<whoever> [<be>] | <those> <rel> | [<the>] <dummy> <rel>] <bare>',
  newClause: '<all> | <no> | <some> | <notAll> | <the> | <thereIs> | <thereIsNot> | <name> | <pronoun>',
  thusAfterVerb:
    '&<thus> !, (~<verbStart> <thus> | ~{verb} <thus> &(<preposition> | <possessive>)) !(<all> | <no> | <some> | <notAll> | <name> | <pronoun> | <pronouns> | <be> | ,)',
  /** A quick look that spares most clauses the rules for conditions and exceptions. */
  isQualified: '&(*+ (<unless> | <except>))',
  wholeClause: '<newClause> [*+] (<verbStart> | <be>) | <name> [<not>] [<clitic>] {verb}',
  exceptThe: '<except> <noun> <bare>',
  then: '(, | <thus>) [<thus>] [<they>]',
  /** "Cosas que no son plantas que son…" has a complement as its subject. */
  notNested: '!(<dummy> <rel> <isNot> [<a>] * [*] <rel> <be>)',
  andIt: '<rel> | (<and> | <but>) [<they> | <rel>]',
  whatever: '<something> | <anything> | <article> <thing>',
  /** The start of a subject that has no quantifier. */
  bare: '!(<number> | <article> | <few> | <many> | <notMany> | <preposition> | <portion> <of> | <clitic> | <must> <toBe>)',
  /** The start of a subject that has no article either. */
  unmarked: '<bare> !(<allOf> | <every> | <anyOf> | <notOne> | <thereIs> | <thereIsNot>) !<noSubject>',
  noSubject:
    '!{capital} (<and> | <or>) | <eitherOne> | <negative> | <clitic> | (<sameClause>+ <that> | <frameWord>+) (<few> | <portion> <of>)',
  negative: '<notBeforeAll>',
  /** "Un" as in "un perro", and not as in "un grupo de perros". */
  aKind:
    '!(<few> | <a> [*] <share> [*] <of> | <many> | <number> | <aMany> | <a> <of> | <a> * <of> <pointer>) <a> [<thingsThat>]',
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
      | <belongsVerb> <belongsTo> | <fallsVerb> <within> | <countsVerb> | <isNothingBut>) [<they> &<a>]`,
    beSaid: '<toBe> (<called> | <within>) | <beCalled> [<as>]',
    /** "No puede ser vertido" denies an ability, and "no puede ser un pez" only that it is one. */
    everBe: '<beSaid> | <toBe> !(<passive> | * <by>)',
    isNot: `${deny('<be> | <turnsOut>')} <being> | ${deny('<can> | <must>')} <everBe> [<never>] | ${deny('<isCalled>')} [<as>] | ${deny('<countsVerb>')}
      | ${deny('<belongsVerb>')} <belongsTo> | ${deny('<fallsVerb>')} <within> | <failsToBe>
      | <not> <be> <nor>
      | (<be> | <stays>) [<wholly>] <excluded> [<the>] [<classOf>] | <be> <otherThan>`,
    /** After "ningún", "can be" denies as "is" does, and "never" adds nothing. */
    cannotBe: `${deny('<can>')} <everBe>`,
    everIs: `[<not> &(* <never>)] (<can> [<never>] <everBe> | <be> <never> <being>) | <never> <is>
      | <isCalled> <never> [<as>] | <belongsVerb> <never> <belongsTo> | <fallsVerb> <never> <within> | <turnsOut> <never>`,
    was: '(<wasOrWere> | <hasDone> <always> <been>) <being>',
    wasNot: `(${deny('<wasOrWere>')} | ${deny('<hasDone>')} <been> [<never>]) <being>`,
    everWas: '([<never>] (<wasOrWere> | <hasDone> <been>) [<never>] | <hasDone> <never> <been>) <being>',
    isNotAll: `${deny('<be>')} (<allOf> | <always>) | <not> (<allOf> | <always>) <be>`,
    isNotPossible: `${deny('<be>')} <possible>`,
    doNotExist: deny('<exist>'),
    isNever: '[<not>] (<never> <be> | <be> <never>) <being>',
    /** What may stand between "no" and the verb, which French needs for its "ne". */
    concord: '!$',
    doesNot: '<not> [<never>] | <never>',
    deniesKnownVerb: '<doesNot> &<knownVerb>',
    isOrDoes: '<is> <complement> | !<unable> !<hasNo> <unknownVerb> &(<knownVerb> | [<clitic>] {verb})',
    isNotOrDoesNot: '<isNot> <complement> | <doesNot> <unknownVerb> &(<knownVerb> | [<clitic>] {verb})',
    /** "A menos que baje la marea" has a subject of its own. */
    unlessIt: '<unless> [<they>] !(!<knownVerb> !<be> * <the>) (<isOrDoes> | <beingA>)',
    iAmNot: deny('<iAm>'),
    /** "De sangre fría", "de cuatro lados". */
    ofTrait: '(<of> | <to>) &((<numeral> <word> | <described>) $)',
    having: '<ofTrait> | <have> | <with> | [<be>] <endowed>',
    beingA: '[<theOne>] <toBe> <complement>',
    beingOrDoing: '<beingA> | &<infinitive>',
    inOrderTo: '<for> <beingOrDoing>',
    knownVerb: '[<clitic>] <verb>',
    /** Where a verb that no list holds can start. */
    unknownVerb: '!(<preposition> | <article> | <possessive> | <rel> | <not> | #)',
    singularVerb: '[<not>] [<never> | <always>] (<isOne> | [<clitic>] <verbOfOne>) | <wasOrWere> | <not> <wasOrWere>',

    consists:
      '(<consistsVerb> [<wholly> | <only>] | <be> [<wholly> | <only>] <composed> [<wholly> | <only>]) (<of> | <in> | <by>)',
    consistsNot: `(${deny('<consistsVerb>')} | ${deny('<be>')} <composed>) (<of> | <in> | <by>)`,
    includesNo:
      '<excludes> [<notOne> | <a> | <of> | <few> | <anyOf> | <to> [<the> | <notOne>]] | [<not>] <includes> <no>',
    excludes: deny('<includes>'),
    overlapsNot: deny('<overlaps>'),
    apart: '[<wholly>] <separate> [<among> *] | <wholly> <distinct>',
    sharesNo: `${deny('<have> | <shares>')} | [<not>] (<have> | <shares>) &(<notOne> | <nothing>)`,
    nothingShared: `<sharesNo> [<notOne> | <a> | <of> | <few> | <anyOf>]
      (<overlap> | <members> [<inCommon>] | <nothing> <inCommon>) [<few>]`,
    keepsApartFrom:
      '<be> <apart> (<of> | <by> | <with> | <to>) | <overlapsNot> [<with> | <to>] | <nothingShared> <with>',
    disjoint: `<be> [<a> | <number>] ([<classes>] <apart> | <apart> <classes>) | <overlapsNot> | <nothingShared> | <excludeEachOther>
      | ${deny('<belongsVerb>')} <belongsTo> [<a>] <same> <class>`,
    overlapping: '<overlaps> | (<have> | <shares>) [<few> | [<atLeast>] <a>] (<members> | <overlap>) [<inCommon>]',

    /** A negation with a word that it denies instead of the predicate: "no es necesariamente". */
    notNecessarily: '<denial> [<clitic>] [*] [<toBe> | <been>] !, <necessarily>',
    frameWord:
      '!<sometimes> (<inferring> | <affirming> | <linking> | <thus> | <article> | <be> | <toBe> | <must> | <can> !(<toBe> <true>))',
    isNotTrue: `(${deny('<be>')} | ${deny('<can>')} <toBe>) <true> [<of>] <that>`,
    isFalse: '(<be> | <must> <toBe>) [<wholly>] <false> [<of>] <that>',
    theClaimThat: '[<theOne> <claim> [<of>]] <that> | <theOne> <claim> &<newClause>',
    isNotTrueAtLast: `${deny('<be>')} (<true> | <trueAtLast>)`,
    /** "No es a la vez…" denies only that both hold. */
    notBoth: `${deny('<be>')} <atOnce>`,
    itIsImpossible: '[<frameWord>+] (<be> <impossible> | <isNotPossible>)',
  }
}

/** Two negative words in a clause deny once. The first gives way, since a pattern can only look ahead. */
const concord = {
  /** A verb with its negative word, where a term may hold both. The cues never see that word. */
  deniedInTerm: '$ *',
  denial: '<not>',
  sameClause: '!(<that> | <rel> | <not> | <and> | <but> | <deniedInTerm>) *',
  affirmedWord: '!(<denial> | <deniedInTerm>) *',
  laterNegative: '[<sameClause>+] (<notOne> | <nothing> | <never>)',
  /** What makes "all" mean "not all". */
  laterNotAll: '$ *',
  laterNever: '[<affirmedWord>+] [<denial> [<sameClause>+]] !<deniedInTerm> <never>',
}

export const sharedPhrases = (deny: (verb: string) => string) => ({
  ...nounPhrases,
  ...shapes,
  ...quantifiers,
  ...predicates(deny),
  ...concord,
})
