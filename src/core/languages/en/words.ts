/** English by word class. The names here are the `<names>` of the frames and rules. */
export const words = {
  a: 'a | an',
  rel: 'that | which | who',
  be: 'is | are',
  thing: 'thing | object | item | entity | creature | being | individual | person | one',
  things: 'things | objects | items | entities | creatures | beings | individuals | people | persons | ones | those',
  dummy: '<thing> | <things>',
  class:
    'set | group | class | category | collection | classification | population | family | domain | realm | heading | umbrella | ranks',
  members: 'member | members | element | elements | instance | instances | example | examples | case | cases',
  kind: 'type | types | kind | kinds | sort | sorts | form | forms | variety | varieties | species',

  // What can stand before a term without adding to it.
  whole: `the [entire | whole | complete | full | total] (<class> | <classes>) of [all] [the]`,
  called: `[to be] (considered | regarded | classified | classed | categorized | categorised | identified | described | defined
    | recognized | recognised | labeled | labelled | counted | seen | viewed | known | referred to | thought of | characterized | designated | listed | understood) as [being]
    | [to be] (considered | deemed | called | termed | named | labeled | labelled) [to be]
    | (known | found | seen | observed | shown | proven | understood | bound | guaranteed | certain) to be`,
  that: `<rel> (<be> [<called>] | can be <called>) | <called> | <rel> (<belongs> | <counts>)
    | that's | what <be>`,
  thatIsNot: '[<dummy>] <rel> (<isNot> [<a>] | <doNot>)',
  thingsThat: '[the] <dummy> <that> [both] [<a>]',
  of: `of [all] [the] [<whole> | <members> of (the | <whole>)] [<thingsThat> | what <be>] | of them <that> [<a>]`,
  noun: `[<a> | the | being [<a>]] [<whole>] [<thingsThat>]`,
  complement: `[<a>] [<thingsThat>] [(<kind> | instance | instances | example | examples) of [<a>]] | one of [the] | <someone> <such>`,

  belongs: `(belong | belongs) (to | in) [<whole>] | (fall | falls | fit | fits) (under | into | within | in) <whole>
    | (fit | fits | meet | meets) the (description | definition) of`,
  counts: `(qualify | qualifies | count | counts | serve | serves | function | functions | rank | ranks) as | constitute | constitutes
    | (form | forms) <a> (subset | subgroup | subclass) of [<whole>] | (has | have) the property of being`,
  within: `[to be] [<wholly> | fully] [included | contained | found | placed | counted] ((in | within | inside | under) <whole> | (among | amongst) [the | <whole>])
    | [<a>] (<members> | part | subset | subsets | subgroup | subclass) of <whole> | <a> (subset | subgroup | subclass) of`,
  consists:
    '(consist | consists) [entirely | wholly | exclusively | solely | only] of | <be> [entirely | wholly | exclusively | solely] (composed | comprised | made up) [entirely | wholly | exclusively | solely | only] of',
  /** What follows a form of "be". */
  being: '[<called> | <within>]',
  is: `(<be> [universally | exclusively | therefore | thus] | must be | have to be | has to be | will be | (happen | happens | turn out | turns out) to be) [always] <being>
    | can [always] be (<called> | <within> | said to be) | <belongs> | <counts> | always (<belongs> | <counts>)`,
  never: `never | in no way shape or form | in no (way | sense | case | instance) | by no means | under no circumstances | not (ever | at all | in any (way | sense) | by any means)
    | at no (point | time)`,
  cannot: "cannot | can't | can not | can never | must not | mustn't | must never | will never | could never",
  doNot: "(do | does) not | don't | doesn't | never",
  isNot: `(<be> [therefore | thus | hence] (not | <never>) | isn't | aren't | (fail | fails) to be) (<being> | said to be) | <cannot> <everBe>
    | <doNot> (<belongs> | <counts>) | <be> excluded from [<whole> | being] | (fall | falls | lie | lies | <be>) outside [of] <whole> | (fall | falls | lie | lies) outside [of] the
    | (happen | happens | (<be> | can be) (known | said | found | shown | considered)) (not to | to not) be <being> | <be> unable to be
    | <be> ((anything | everything) but | [something | <things>] other than | [<wholly>] (distinct | separate | excluded) from [<whole> | being])
    | (lack | lacks) the property of being`,
  isNever: '<be> <never> (<being> | said to be) | <cannot> <everBe> | never (<belongs> | <counts>)',
  /** "Cannot be poured" denies an ability, and "cannot be a fish" only that it is one. */
  everBe: `[ever | possibly] be (<called> | <within> | said to be | !(!*-* **ed))`,
  /** After "no", "can be" denies as "are" does. */
  canBe: '<is> | <everIs>',
  everIs: `(can | could | will) <everBe> | <be> ever <being> | (has | have) ever been <being>`,
  does: '[always | do | does | (can be | <be>) (seen | observed | known | found) to] &<verb>',
  /** Where a verb that no list holds can start. */
  unknownVerb: '[always] !(<preposition> | <determiner> | <rel> | #)',
  unable: '<cannot> | <be> unable to',
  hasNo: '(has | have | possess | possesses) no',
  was: '(was | were) <being>',
  wasNot: "((was | were) (not | never) | wasn't | weren't) <being>",

  all: `(all | any and all | each and every | every | each | any) [single | last | individual one] [one] [known | <of> | the | <thingsThat>]
    | (all | every | each | any) [single] <members> of [<whole> | <a> | the] | <whole> | 100 % <of> | that which is [<a>] | the (entirety | totality | whole) <of>
    | (everything | everyone | everybody) <such> | all <rel> | (all | those) <that> [<a>] | those <rel> | <any>`,
  any: 'any [single | one | given] [<of> | <thingsThat>] | (anything | anyone | anybody) <such> | (whatever | whoever) [is [<a>]]',
  /** What follows "anything" or "nothing". */
  such: '[<that> [<a>] | <rel> | (from | in) <whole>]',
  no: `(no | not (a | one) [single] | not even (a | one) [single] | no single | not any | zero) [(<members> | part) of [<whole> | <a> | the] | <thingsThat>]
    | (none | not [a] [single] one | not one) <of> | <nobody> <such>`,
  nobody: 'nothing | no one | no-one | nobody | none',
  share:
    'portion | part | number | subset | group | fraction | percentage | proportion | quantity | amount | segment | section | selection | handful | couple | share | subgroup | set',
  few: 'some | certain | some certain | several | a few | a select few | at least (one | some | a few | one single) | one or more | a certain | various | a particular | particular',
  portion:
    '[at least] (<a> | some | one) [certain | small | specific | particular | select | given | non-empty | non-zero] <share>',
  some: `(<few> | one !can) [<of> | <members> of [<whole> | <a> | the] | <thingsThat>] | (<portion> | part | portions | some parts) <of>
    | <someone> <such>`,
  many: `(many | numerous | quite a few | a great many) [<of> | <thingsThat>] | (a lot | lots | plenty | a (large | great | good | significant | considerable) <share>) <of>
    | a minority <of>`,
  someone: 'something | someone | somebody',
  /** "All that glitters is not gold" mostly means that not all is. */
  proverb: 'all that [*+] is not',
  notAll: 'not !any <all>',
  among: '(among | amongst | of | within | out of | in) [all] [the] [<whole> | <members> of] [<thingsThat>]',
  someOfThem: `[<thereIs>] (<few> | <portion> | one !can) [of (them | these | those | which | whom) | <members> | <things>] [<rel>]`,

  thereIs: `there (is | are | exist | exists | must (be | exist)) | there's | (we | one | you) ([can] find | finds) | <itIs> possible to find`,
  thereIsSome: '<thereIs> [<some> | <members> of [<a>] | <a> [<thingsThat>] | <thingsThat>]',
  thereIsNo: `(<thereIs> | there can be) (<no> | no such (thing | things) as [<a>] [<thingsThat>])
    | there (isn't | aren't | (is | are) not | (does | do) not exist | (doesn't | don't) exist | cannot (be | exist)) (<any> | (<a> | a single | one) [<thingsThat>])
    | ((we | one | you) (<cannot> | will not | won't) | <itIs> impossible to) find (<any> | <a> [single] [<thingsThat>])`,
  and: '<rel> | (and | but | yet) [they | it | <rel>]',

  only: '(only | (none | nothing | no one | nobody) (but | except)) !(<few> | one | <number>)',
  whatever: `<someone> | anything | anyone | <a> <thing> | it`,
  sometimes: `sometimes | in (some | certain) (cases | instances)`,
  notAlways: `not (always | necessarily | invariably | in (all cases | every case))`,
  exists: `exist | exists | can be found`,
  it: '[then] (it | he | she | they)',
  impossibleFor: `(<itIs> (impossible | not possible) | there is no way) for`,
  singularVerb: "is | isn't | has | does | doesn't | was | wasn't | must | belongs | falls | fails | &*s <verb>",

  includes: `contain | contains | include | includes | encompass | encompasses | has !(no (overlap | intersection))`,
  keepsApartFrom: `<be> <apart> (from | with | of) | <doNot> (overlap | intersect) [with]
    | (has | have | shares | share) no (overlap | intersection | <members>) [in common] with | (exclude | excludes) [<all>]`,
  wholly: 'completely | entirely | totally | wholly | mutually',
  apart: '[<wholly>] (exclusive | disjoint | separate | non-overlapping) | <wholly> distinct',
  classes: 'sets | groups | classes | categories',
  disjoint: `<be> [therefore | thus | hence] [two] <apart> [<classes>] | <be> [two] [<wholly>] (distinct | different) (<classes> | things) | <doNot> (overlap | intersect | share any <members> | belong to the same <class> | have any <members> in common)
    | (have | share) no [common] (overlap | intersection | <members>) [in common] | have nothing in common`,
  overlap: 'overlap | intersect | (have | share) [some | at least one] [common] (<members> | overlap) [in common]',

  number:
    '# | two | three | four | five | six | seven | eight | nine | ten | twelve | twenty | dozens | hundreds | thousands | millions | a (dozen | hundred | thousand | million)',
  /** The start of a subject that has no quantifier. */
  bare: '!(<number> | <a> | the | one | certain | various | other | another | such | part of | <share> of)',
  /** "A" as in "a dog", and not as in "a few dogs". */
  aKind: '!(<few> | <portion> of | <many> | <number>) <a> [<thingsThat>]',
  modal: 'can | have | has | possess | possesses',
  preposition: `of | in | on | at | to | for | with | from | by | into | onto | over | under | through | during | near | around | across | between
    | against | about | like | as | than | inside | outside | among | within | beneath | above | below | behind`,
  determiner: 'a | an | the | their | its | his | her | our | your | my',
  /** Common verbs that are seldom nouns. A sentence with any other verb is divided by the terms that recur. */
  verb: `<modal> | live | lives | grow | grows | contain | contains | eat | eats | need | needs | require | requires | produce | produces
    | breathe | breathes | make | makes | give | gives | know | knows | speak | speaks | write | writes | enjoy | enjoys | love | loves
    | own | owns | teach | teaches | swim | swims | come | comes | go | goes | take | takes | get | gets | lay | lays | carry | carries
    | wear | wears | emit | emits | provide | provides | involve | involves | perform | performs | receive | receives | prefer | prefers`,
} satisfies Record<string, string>

/** The words of which phrases such as "it is therefore a sound deduction that" are built. */
export const framing = {
  inferring: `follow | follows | conclude | concluded | concludes | conclusion | deduce | deduced | deduction | infer | inferred | inference
    | imply | implies | implied | implication | entail | entails | entailed | mean | means | prove | proves | proved | demonstrate | demonstrates
    | show | shows | suggest | suggests | suggested | indicate | indicates | necessitate | necessitates | consequence | result | results | derive | derived
    | therefore | thus | hence | consequently | upshot | outcome | confirms | establishes`,
  affirming: `true | case | fact | facts | truth | certain | certainty | clear | evident | obvious | undeniable | indisputable | unquestionable | inescapable
    | unavoidable | inevitable | known | well-known | established | accepted | understood | recognized | acknowledged | correct | valid | sound | right | safe | fair
    | logical | necessary | necessity | accurate | proven | shown | demonstrated | confirmed | observed | noted | given | guaranteed | definite | absolute | apparent | plain
    | say | said | state | stated | assert | asserted | affirm | affirmed | argued | claimed | proposed | know | see | seen | accept | holds | reason | reality | rule
    | assume | suppose | note | find | found | determine | determined | establish | sure | matter | verified | stands | happens | turns | reasonable | universal`,
  linking: `it | it's | its | this | that | these | those | which | we | one | us | you | i | the | a | an | is | are | be | been | has | have | can | must | will | would | should
    | from | to | of | on | by | for | in | with | as | at | so | then | now | here | above | two | both | based | well | out | makes | leads | led | lead | allows | lets | forces | draw | drawn
    | reach | reached | arrive | come | made | statements | premises | information | basis | directly | validly | safely | correctly | rightly | reasonably | immediately | widely | universally
    | completely | entirely | further | equally | always | forced | compelled | able | simple | direct | natural | final | resulting | reasoning | logic | evidence | the only | possible to | left | according | mind`,
  /** It reports a claim, and does not make it. */
  hearsay:
    "[<frameWord>+] (is | it's | been) [widely | universally | always] (said | claimed | argued | proposed | asserted | stated)",
  frameWord: '<inferring> | <affirming> | <linking>',
  false: `(not | never | by no means | in no way) (true | the case | correct | so | a fact) | [completely | entirely | totally | simply | utterly] (false | untrue | incorrect)
    | a (falsehood | lie) | (wrong | false | incorrect) to (say | claim | state)`,
  itIs: "it is | it's | it must be",
} satisfies Record<string, string>
