import type { Kind, Lexicon, Rewording, WordUse } from '../../engine/lexicon.ts'
import { lookahead } from '../../engine/lookahead.ts'
import { isKnown, isNounOfItsOwn, kindOf, pastStem, relate, stem, verbOfIng, wordClasses } from '../dictionary/index.ts'

const NUMBERS = 'two three four five six seven eight nine ten eleven twelve'.split(' ')
const PREPOSITIONS =
  `of in on at to for with from by into onto over under through during near around across between against about as
  than inside outside among within beneath above below behind upon`.split(/\s+/)
const RELATIVES = ['that', 'which', 'who']
const PERSONS = ['i', 'you', 'he', 'she', 'we']

const functionWords = {
  a: 'a | an',
  rel: RELATIVES.join(' | '),
  be: 'is | are | am',
  have: 'has | have | possess | possesses',
  modal: 'can | could | will | would | shall | should | may | might | must',
  /** A verb that shows by itself where a predicate starts. */
  auxiliary: "<be> | was | were | do | does | did | has | have | had | <modal> | cannot | *n't | never",
  preposition: PREPOSITIONS.join(' | '),
  possessive: 'my | your | his | her | its | our | their',
  determiner: '<a> | the | <possessive> | this | these | those',
  quantifier: 'all | every | each | any | no | some | most | many | few | several | only',
  conjunction: 'and | or | nor | but',
  /** As the subject of a clause that goes on about something named before. */
  it: `it | he | she | they | he (or | /) she | she or he | s / he | you | one | ~(x *+) x
    | (that | this | the) [same | very] (<thing> | man | woman | someone | something) [in question]`,
  /** Stands for anything at all in a sentence that states a condition. */
  whichever: '<someone> | <anyone> | (<a> | any) [given] <thing> | one | you | x &(*+ x)',
  speaker: '{speaker} | you | we',
  /** Stands for one person or thing that the writer has in mind. */
  someoneMeant: 'he | she | it | (this | !~<conjunction> that) &<auxiliary>',
  they: 'they',
  thatOne: 'that [{adjective}] !<logicalWord> {noun}',
  speakerIs: "i'm | you're | we're",
  someoneIs: "he's | she's | it's",
  /** A subject and its verb, which lack their object: "I admire". */
  agent: '<speaker> (<have> | [can] ({base} | {past})) [<preposition>]',
  these: 'this | that | these | those',
  someone: 'something | someone | somebody',
  everyone: 'everything | everyone | everybody',
  anyone: 'anything | anyone | anybody | any one &(<rel> | but | $)',
  nobody: 'nothing | no one | no-one | nobody | none',
  count: `# | ${NUMBERS.join(' | ')}`,
  number: `<count> | twenty | thirty | forty | fifty | dozens | scores of | hundreds | thousands | millions | billions
    | (a | one) (dozen | hundred | thousand | million | third | quarter)`,
}

/** Nouns that may add nothing to a term. */
const emptyNouns = {
  thing: 'thing | object | item | entity | creature | being | individual | person | one',
  things:
    'things | objects | items | entities | creatures | beings | individuals | people | persons | folk | ones | those',
  dummy: '<thing> | <things>',
  class: `set | group | class | category | collection | classification | population | family | domain | realm | heading | umbrella
    | ranks`,
  classes: 'sets | groups | classes | categories',
  members: 'member | members | element | elements | instance | instances | example | examples | case | cases',
  kind: 'type | types | kind | kinds | sort | sorts | form | forms | variety | varieties | species',
  share: `portion | part | number | subset | group | fraction | percentage | proportion | quantity | amount | segment | section
    | selection | handful | couple | share | subgroup | set`,
}

/** What can stand before a term without adding to it. */
const beforeTerms = {
  whole: 'the [entire | whole | complete | full | total] (<class> | <classes>) of [all] [the]',
  called: `[to be] (considered | regarded | classified | classed | categorized | categorised | identified | described | defined
      | recognized | recognised | labeled | labelled | counted | seen | viewed | known | referred to | thought of | characterized
      | designated | listed | understood) as [being]
    | [to be] (considered | deemed | called | termed | named | labeled | labelled) [to be] !(by | in | after)
    | (known | found | seen | observed | shown | proven | understood | bound | guaranteed | certain | sure) to be`,
  that: "<rel> (<be> [<called>] | (happen | happens) to be | can be <called> | (was | were) &({participle} | {mostlyAdjective})) | <called> | <rel> (<belongs> | <counts>) | that's | what <be>",
  thatIsNot: '[<dummy>] <rel> (<isNot> [<a>] | <doNot>)',
  thingsThat: '[the] <dummy> <that> [<a>]',
  of: 'of [all] [the] [<whole> | <members> of <whole>] [<thingsThat> | what <be>] | of them <that> [<a>]',
  noun: '[<a> | the | being [<a>]] [<whole>] [<thingsThat> | [the] <dummy> <rel>]',
  complement: `[<a>] [<thingsThat>] [(<kind> | instance | instances | example | examples) of [<a>]] | one of [the]
    | <someone> <such> | such as <be>`,
  /** What follows "anything" or "nothing". */
  such: '<that> [<a>] | <rel> | (from | in) <whole> | !<auxiliary>',
}

const copulas = {
  belongs: `(belong | belongs) (to | in) (<whole> | &([the] {plural} $ | the *+ (<class> | <kind>) $))
    | (fall | falls | fit | fits) (under | into | within | in) <whole>
    | (fit | fits | meet | meets) the (description | definition) of`,
  counts: `(qualify | qualifies | count | counts | serve | serves | function | functions | rank | ranks) as | constitute | constitutes
    | (form | forms) <a> (subset | subgroup | subclass) of [<whole>] | (has | have) the property of being`,
  within: `[to be] [<wholly> | fully] [included | contained | found | placed | counted]
      ((in | within | inside | under) <whole> | (among | amongst) [the | <whole>])
    | [<a>] (<members> | part | subset | subsets | subgroup | subclass) of <whole> | <a> (subset | subgroup | subclass) of`,
  exclusively: 'entirely | wholly | exclusively | solely | only',
  consists: `(consist | consists) [<exclusively>] of
    | <be> [<exclusively>] (composed | comprised | made up) [<exclusively>] of`,
  /** What follows a form of "be". */
  being: '[<called> | <within>]',
  is: `(<be> [universally | exclusively] | (must | will | have to | has to | (happen | happens | turn out | turns out) to) be) <being>
    | can be (<called> | <within> | said to be) | (may | could) be <called> | <belongs> | <counts>`,
  never: `never | in no way shape or form | in no (way | sense | case | instance) | by no means | under no circumstances
    | not (at all | in any (way | sense) | by any means) | at no (point | time) | none of them | not any of them`,
  cannot: "cannot | can't | can not | can never | could never",
  doNot: "(do | does) not | don't | doesn't | never | (fail | fails) to",
  isNot: `(<be> (not | <never>) | isn't | aren't | (fail | fails) to be) (<being> | said to be) | <isNever>
    | <doNot> (<belongs> | <counts>) | <be> excluded from [<whole> | being]
    | (fall | falls | lie | lies | <be>) outside [of] <whole> | (fall | falls | lie | lies) outside [of] the
    | (happen | happens | (<be> | can be) (known | said | found | shown | considered)) (not to | to not) be <being>
    | <be> unable to be | (lack | lacks) the property of being | can fail to be
    | <be> ((anything | everything) but | [something | <things>] other than
      | [<wholly>] (distinct | separate | excluded) from [<whole> | being])`,
  isNever: `<be> <never> (<being> | said to be) | never (<belongs> | <counts>) | <cannot> <everBe>
    | ((must | will) (not | never) | mustn't | won't) be <being>`,
  /** "Cannot be poured" denies an ability, and "cannot be a fish" only that it is one. */
  everBe:
    '[possibly] be (<called> | <within> | said to be | !(!*-* !({mostlyAdjective} $) !{mostlyNoun} {participle}))',
  /** After "no", "can be" denies as "are" does. */
  everIs: '(can | could | will) <everBe> | (has | have) been <being> !{participle}',
  canBe: '<is> | <everIs>',
  unable: '<cannot> | <be> (unable | not able) to',
  hasNo: "<have> no | (has | have) not got | (hasn't | haven't) got | (lack | lacks) !the",
  /** These deny what follows them, and say more besides. */
  goesWithout: '(decline | declines | refuse | refuses) to | free from | (free | devoid) of !charge',
  wasNot: "(was | were) (not | never) | wasn't | weren't",
  /** What was done to something stays true of it, whatever the tense. */
  done: '[{mostlyAdverb}] {participle} (&<preposition> | !~{mostlyAdjective})',
}

const quantifiers = {
  all: `(all | any and all | each and every | every | each | any) [single | last | individual one] [one] [known | <of> | the | <thingsThat>]
    | (all | every | each | any) [single] (<members> of <whole> | (instance | example) of [<a>]) | <whole> | 100 % <of>
    | the (entirety | totality | whole) <of> | <everyone> [<such>] | all <rel> | all <that> [<a>] | <any> | <whoever>`,
  any: 'any [single | one | given] [<of> | <thingsThat>] | <anyone> [<such>]',
  /** What follows describes one thing, so "and" in it means both. */
  whoever: `(<everyone> | <anyone> | (every | any) one | [all] those | all | he | she | one | that) (<rel> | <that> [<a>])
    | (whatever | whoever | whosoever | what) [(is | happens to be) [<a>]]`,
  no: `(no | not [even] (one | a single | one single) | !~<conjunction> not [even] a | no single | not any | zero) [(<members> | part) of <whole> | (instance | example) of [<a>] | <thingsThat>]
    | (none | not [a] [single] one | not any | 0 %) <of> | <nobody> <such>`,
  few: `some | [a | some] certain | [at least] a [select] few | (at least | atleast) (one | some | one single) | one or more | various
    | [a] particular`,
  portion: `[at least] (<a> | some | one) [certain | small | specific | particular | select | given | non-empty | non-zero] <share>`,
  some: `(<few> | one !(<auxiliary> | <rel> | hundred | thousand | third | half)) [<of> | (among | amongst) [the] | <members> of <whole> | (instance | instances | example | examples) of [<a>] | <thingsThat>]
    | (<portion> | part | portions | some parts) <of> | <someone> <such>`,
  ofThem: '[<of> | <thingsThat>]',
  many: `(many | numerous | countless | quite a few | a (great | good) many) <ofThem>
    | (a lot | lots | plenty | a (large | great | good | significant | considerable) <share>) <of>`,
  /** "Someone who is a minor cannot be a voter" speaks of anyone. */
  anyoneAtAll: '<someone> &(<rel> *+ (<cannot> | must | has to) be)',
  /** "All that glitters is not gold" mostly means that not all is. */
  proverb: 'all that {third} is not',
  among: '(among | amongst | of | within | out of | in) [all] [the] [<whole> | <members> of] [<thingsThat>]',
  someOfThem:
    '[<thereIs>] (<few> | several | <portion> | one !can) [of (them | these | those | which | whom) | <members> | <things>] [<rel>]',
  thereIs: `there (is | are | exist | exists | must (be | exist)) | there's | (we | one | you) ([can] find | finds)
    | <itIs> possible to find`,
  thereIsSome:
    '<thereIs> [<some> | (instances | examples | cases) of [<a>] | <a> [<thingsThat>] | <thingsThat>] !<amount>',
  thereIsNo: `(<thereIs> | there can be) (<no> | no such (thing | things) as [<a>] [<thingsThat>])
    | there (isn't | aren't | (is | are) not | <doNot> exist | cannot (be | exist)) (<any> | (<a> | a single | one) [<thingsThat>])
    | ((we | one | you) (<cannot> | will (not | never) | won't) | <itIs> impossible to) find (<any> | <a> [single] [<thingsThat>])`,
  only: '(only | <nobody> (but | except | other than | save)) !(<few> | few | one | if | when | <number>) [<whoever>]',
  except: 'except [for] | excepting | save | apart from | other than | with the exception of',
  excepted:
    '[the | <whoever> | <dummy> <rel> | such as [<be>]] !(when | if | that | ~(except | excepting | save) <preposition>)',
  sometimes: 'sometimes | occasionally | at times | in (some | certain) (cases | instances)',
  notAlways: 'always | necessarily | invariably | in (all cases | every case)',
  if: 'if | (provided | providing) [that] | (as | so) long as | on [the] condition that | in the event that',
  ifSomething: `(<if> | (when | whenever | where | once | (every | any) time) &(<someone> | <anyone> | <a>))
      ((<whichever> | some <thing> | it | ~((for | of) *+) <it>) <copula> | (it's | you're) <complement>)
    | should <whichever> be <complement>`,
  iff: 'if and only if | when and only when | iff | just in case | (exactly | precisely) (if | when)',
  /** What follows is a predicate, said of anything at all. */
  toBe: '(to be | being | &(not (to be | being)) | for <whichever> to be | that (<whichever> | <it>) (be | <be> | must be)) <complement>',
  necessary:
    'necessary | required | essential | indispensable | a (necessary condition | prerequisite | precondition | requirement)',
  sufficient: 'sufficient | enough | a (sufficient condition | guarantee)',
  exists: 'exist | exists | can be found',
  impossibleFor: '(<itIs> (impossible | not possible) | there is no way) for',
  amount: '<number> | <portion> of | <many> | <share> of | (tons | loads | masses) of | myriad',
  /** The start of a subject that has no quantifier. */
  bare: `!(<logicalWord> | <amount> | <a> | the | one | certain | various | other | another | such | <preposition>
    | ~<conjunction> !{capital} <verbFirst> !<auxiliary> | {mostlyAdverb} !({adjective} | {participle} | <auxiliary>))`,
  /** "A" as in "a dog", and not as in "a few dogs". */
  aKind: '!(<few> | <amount>) <a> [<thingsThat>]',
  /** True of someone for a while, so "a pupil is absent" speaks of one pupil. */
  passing: `absent | present | missing | here | there | late | ill | sick | asleep | awake | away | available | !<never> <preposition>
    | {ing} !~{ingAdjective} | *+ (today | now | tonight)`,
  /** "Dogs are barking" speaks of some dogs, and "bats are flying mammals" of all. */
  underWay: '!{ingAdjective} !living {ing} ($ | !of <preposition> | <determiner> | now | today | here)',
}

const sets = {
  includes: 'contain | contains | include | includes | encompass | encompasses | has !(no (overlap | intersection))',
  keepsApartFrom: `<be> <apart> (from | with | of) | <doNot> (overlap | intersect) [with]
    | (has | have | shares | share) no (overlap | intersection | <members>) [in common] with | (exclude | excludes) [<all>]`,
  wholly: 'completely | entirely | totally | wholly | mutually',
  apart: '[<wholly>] (exclusive | disjoint | separate | non-overlapping) | <wholly> distinct',
  disjoint: `<be> [two] <apart> [<classes>] | <be> [two] [<wholly>] (distinct | different) (<classes> | things)
    | <doNot> (overlap | intersect | share any <members> | belong to the same <class> | have any <members> in common)
    | (have | share) no [common] (overlap | intersection | <members>) [in common] | have nothing in common`,
  overlap: 'overlap | intersect | (have | share) [some | at least one] [common] (<members> | overlap) [in common]',
}

/** These consume nothing. They find a sentence's verb by what its words can be, and by agreement. */
const verbs = {
  /** The words since the last quantifier or pronoun, or some of them. */
  since: '[(!(<quantifier> | he | she | they | it) *)+]',
  /** The subject has gone on past its noun, so its last word says nothing of its number. */
  afterTail:
    '~((<rel> | <preposition> | {participle} | {ing} | whoever | whatever | what | <nobody> | <everyone> | <anyone>) <since>)',
  afterPlural: '~(({plural} | <rel> | those | these | and | the {adjective} | <speaker> | they) <since>)',
  /** A plural has had its verb: "all cooks like". */
  afterVerb:
    '~(!~({plural} | !of <preposition> | !<quantifier> !none * of) ({onlyPlural} | these) &{mostlyVerb} !{participle} !<except> {base} <since>) !~((<rel> | whose | whoever | whatever | what | if | <joiner>) *+)',
  afterSubject: `!<afterVerb> !~(<determiner> | <preposition> | <auxiliary> | whose | very | called | ~{noun} (has | have | can) <since>)
    (!~{mostlyAdjective} | ~{noun} | ~the | ~(the *) | <afterTail>)`,
  /** A participle that describes the subject, whose verb is still to come: "things made of wood can float". */
  describing: `made (of | from) | &{participle} * (by | (<preposition> | ~called)
    (!(<rel> | <joiner> | <it> | <speaker> | what | where | how) *)+ !~(to | <determiner>) (<have> | <modal> | !{participle} &{mostlyVerb} {base}))`,
  /** In "that run on fuel produce smoke", the likelier of two verbs has just been. */
  objectOfVerb: '~({noun} !{participle} &{mostlyVerb} {base}) !{mostlyVerb} !<auxiliary> * $',
  finite: `!{capital} <afterSubject> !<describing> !<objectOfVerb> !(~(<afterTitle> [and *]) {mostlyNoun} ($ | <joiner>)) &([{mostlyAdverb}] (<have> | had | can | will | <doesSomething> | {past})
    | &([{mostlyAdverb}] {base}) <afterPlural> !~((every | each) <since>)
    | &([{mostlyAdverb}] {third}) (<afterTail> | !~({onlyPlural} <since>) | !~{onlyPlural} ~((every | each | any | <a>) <since>)))`,
  /** Where a verb that the dictionary lacks could start. */
  anyVerb: '<afterSubject> !(<be> | <preposition> | <determiner> | <rel> | <conjunction> | not | #)',
  predicate: '&<auxiliary> | <finite>',
  linkingVerb: 'gets | looks | feels | sounds | stays | remains | grows | keeps | acts',
  takesObject: '!<auxiliary> ({base} | {third})',
  doesSomething: '(do | does) &(<possessive> | !{capital} !{base} {mostlyNoun} | well)',
  proVerb: '<auxiliary> [not]',
  saidOfOne: "is | isn't | has | hasn't | does | doesn't | was | wasn't",
  /** The verb of a singular subject. */
  singularVerb: `&<saidOfOne>
    | !~(!<frameWord> {plural} <since>) &(!(are | aren't | were | have | do | don't) <auxiliary> | [either | neither] [{mostlyAdverb}] ({third} | {past}))`,
  /** The subject that starts here is one phrase, with no clause set off in it. */
  isOne: '!((!<auxiliary> !{third} !{past} *)+ (<joiner> | , (<rel> | {participle})))',
  /** A predicate's copula, if it has one. */
  copula: '[<is> <complement>]',
  /** The verb comes at once, as in "nobody is". */
  isAlone: '&(<auxiliary> | [either | neither | both] [{mostlyAdverb}] {third} | {past} $)',
  glossed: '(!<logicalWord> * [(!, !<logicalWord> *)+] ,)+ [!{capital} (!<logicalWord> *)+]',
  name: "({capital} !<logicalWord> !{letter} !*'s *)+",
}

/** These look along a term, to see whether "and" or "or" joins whole phrases. */
const coordination = {
  /** A name inside a term, where any word may stand: "an ingredient of Not So Pink". */
  title: '(&{capital} * [/ | {ampersand}] | # [%])+',
  beforeTitle: '!{capital} (of | ~{mostlyNoun} to) [<a> | the]',
  afterTitle: '<beforeTitle> <title>',
  /** As in "a tin of Smith and Jones polish". */
  andInName: `~<afterTitle> and
    &(!<logicalWord> !<determiner> ({capital} * | !{plural} !{mostlyAdjective} (!{mostlyVerb} * | !~((are | can | do | they | you) *+) {base}) {noun}))`,
  /** As in "a can of Primer (White)". */
  inName:
    '~<afterTitle> <title> (, | $ | &(<be> | <rel> | <joiner> (<a> | not | neither | either | both) | only if | if | unless | without))',
  and: `(!<andInName> and | but !(<few> | <amount> | one) | yet) [yet | still | <moreover> | at once] | <asWellAs>
    | (though | although | while | whilst | albeit) &(not | being | <a>)`,
  moreover:
    'moreover | furthermore | additionally | in addition !to | besides | likewise | what is more | on top of that | nevertheless | nonetheless',
  asWellAs: `as well as | not to mention | plus &<a>
    | (in addition to | besides | on top of | (along | together) with | despite | in spite of) &being`,
  atOnce: 'simultaneously | at once | at [one and] the same time | jointly | together',
  both: 'both | <atOnce> [both]',
  orBoth: `((or | and | ,) (possibly | perhaps | maybe | even | (may | might | could) [even | well] be) [even] | or | if not)
      (both | all (three | four) | several | more than one) [of (these | them | those)] [at once]
    | , (inclusive | inclusively)`,
  /** Points to a list that comes next. */
  ofThese: 'of (these | this | the following) [two | three | four] [things]',
  nextItem: '(, [and | or] | and | or) [<a>]',
  joiner: '<and> | or | nor',
  run: '(!<joiner> *)+',
  /** The noun phrase that starts here has several parts. */
  joined: '(!<be> !<rel> !can *)+ <joiner>',
  verbFirst: '<have> | can | !({noun} of) !{mostlyNoun} !{mostlyAdjective} ({base} | {third} | !{adjective} {past})',
  atVerb: `&(<have> | <modal> | {base} | {third} | {past} !<preposition>) !^
    !~((<be> | be | was | were | isn't | aren't | being | <determiner> | <quantifier> | of) [not | never] [both | either | neither])
    (!~(<joiner> | * ,) | &(<have> | {mostlyVerb}))`,
  /** Words that govern each of the nouns or verbs after them. */
  governs: `can | will | <have> !{participle} | <atVerb> &{mostlyVerb} * [<preposition>]
    | [{participle} | {mostlyAdjective}] <preposition>`,
  /** A noun and its verb start here, so "and" joins two statements: "all birds fly and all robins are birds". */
  statement: `!<atVerb> !<preposition> !<logicalWord> [{adjective}] [{plural} <preposition> [<determiner>]] (!<rel> !<logicalWord> * (has | have | can | must | will)
    | {plural} !{participle} (!{mostlyNoun} | ~{onlyPlural}) {base}
    | {noun} !{capital} (!{plural} | ~((every | each) * [*])) {third})`,
  ownSubject: '!<ownVerb> (<statement> | <name> !{capital} !{mostlyNoun} ({third} | {past}))',
  ownVerb: '<auxiliary> | !{capital} &{mostlyVerb} (!{plural} {third} | {past} | * *)',
  ownPhrase: `not | <ownVerb> | <preposition> | [<a>] <run> (<preposition> | <rel>) | {mostlyAdjective} $ | {participle} $
    | !~(<preposition> <a> <run> <joiner>) <a>`,
  /** The first words may govern both sides, or the last be governed by both: "eat meat or fish", "red or green pens". */
  shares: `<atVerb> * (<run> <joiner> !<ownVerb> | <joiner> !(<ownVerb> | * $))
    | [<run>] <preposition> <run> <joiner> !<ownPhrase>
    | ({participle} | <atVerb> *) <preposition> <run> <joiner> <preposition>
    | {mostlyAdjective} (or {mostlyAdjective} {mostlyNoun} | {plural} <joiner> {plural}) $`,
  /** A relative clause here describes the term's first noun, and not a later one. */
  describesHead:
    '&, | !~(!~<kind> <preposition> ([<determiner>] [{adjective}] !{capital} {plural} | <a> !{capital} *))',
  attribute: `[very | {mostlyAdverb}] (!{mostlyVerb} {adjective} | &*-* ({participle} | {ing}) | non-* | &un* {participle})
    | {mostlyAdverb} {participle}`,
  opaque: `former | ex | past | future | would-be | aspiring | prospective | potential | possible | alleged | supposed | suspected
    | so-called | self-styled | apparent | fake | false | counterfeit | forged | imitation | mock | pseudo | artificial | toy | model
    | stuffed | imaginary | fictional | fictitious | mythical | deputy | vice | retired | failed | non`,
  owner: `<possessive> | [the] [(!<preposition> !<rel> !<determiner> !<verbFirst> *)+] *'s`,
  owned: '(!(<preposition> | <rel> | {participle} <preposition>) *)+',
  /** These describe what the noun does, and not who does it. */
  howOften: 'regular | frequent | infrequent | occasional | rare | habitual | casual | loyal | close | distant',
  /** These describe how the noun does its work: a good thief need not be good. */
  howWell: `(good | bad | great | excellent | terrible | awful | (heavy | light | hard | big | fast | slow | early | late) &{doer})
    &(!(<dummy> | man | men | woman | women | child | children | boy | boys | girl | girls) {person} $)`,
  quality: '!<logicalWord> {mostlyAdjective}',
  degree: 'very | extremely | highly',
}

/** The words of which phrases such as "it is therefore a sound deduction that" are built. */
const framing = {
  inferring: `follow | follows | conclude | concluded | concludes | conclusion | deduce | deduced | deduction | infer | inferred
    | inference | imply | implies | implied | implication | entail | entails | entailed | mean | means | prove | proves | proved
    | demonstrate | demonstrates | show | shows | suggest | suggests | suggested | indicate | indicates | necessitate | necessitates
    | consequence | result | results | derive | derived | therefore | thus | hence | consequently | upshot | outcome | confirms
    | establishes`,
  affirming: `true | case | fact | facts | truth | certain | certainty | clear | evident | obvious | undeniable | indisputable
    | unquestionable | inescapable | unavoidable | inevitable | known | well-known | well-established | established | accepted | understood | recognized
    | acknowledged | correct | valid | sound | right | safe | fair | logical | necessary | necessity | accurate | proven | shown
    | demonstrated | confirmed | observed | noted | given | guaranteed | definite | absolute | apparent | plain | say | said | state
    | stated | assert | asserted | affirm | affirmed | argued | claimed | proposed | know | see | seen | accept | holds | reason
    | reality | rule | assume | suppose | note | find | found | determine | determined | establish | sure | matter | verified
    | stands | happens | stipulated | assumed | supposed | tell | tells | learn | add | bear | keep | observe | notice | turns | reasonable | universal | admit | agree | grant | granted | remember | recall | told`,
  linking: `it | it's | its | this | that | these | those | which | us | <speaker> | one | the | a | an | is | are | be | been | has
    | have | can | must | will | would | should | from | to | of | on | by | for | in | with | as | at | so | then | now | here | above
    | two | both | based | well | out | makes | leads | led | lead | allows | let | lets | let's | forces | draw | drawn | reach
    | reached | arrive | come | made | statements | premises | information | basis | directly | validly | safely | correctly | rightly
    | reasonably | immediately | widely | universally | completely | entirely | further | equally | forced | compelled | able | simple
    | direct | natural | final | resulting | reasoning | logic | evidence | the only | possible to | left | according | mind
    | all [of] (this | that) | we all | together | taken | putting | put | entitled | justified | legitimately | bound | just | first | next`,
  /** It reports a claim, and does not make it. */
  hearsay:
    "[<frameWord>+] (is | it's | been) [widely | universally] (said | claimed | argued | proposed | asserted | stated)",
  frameWord: '<inferring> | <affirming> | <linking>',
  false: `(not | never | by no means | in no way) (true | the case | correct | so | a fact)
    | [completely | entirely | totally | simply | utterly] (false | untrue | incorrect) | a (falsehood | lie) | mistaken | wrong
    | (wrong | false | incorrect | a mistake) to (say | claim | state)`,
  /** Says only where the writer has got to. */
  signpost: `begin | beginning | start | starting | continue | finish | end | close | sum | summing | summarize | summarise | up | wrap | short | brief
    | moving | going | turning | adding | addition | top | all | told | balance | whole | overall | ultimately | finally | lastly | well | yes | okay | ok
    | again | once more | too | more | importantly | crucially | notably | interestingly | incidentally | admittedly | plainly | granted | step
    | <ordinal> | # | way | light | view | point | record | words | other words | combining | combined | bearing | keeping | using | applying | reasoning`,
  /** They report what the argument takes for true. */
  sources:
    '(the | our | these | this) (record | records | data | evidence | <premise> | information | results | list | register | files)',
  itIs: "it is | it's | it must be",
}

/** The words with which exams and experiments speak of an argument. */
const talk = {
  ordinal: 'first | second | third | fourth | fifth | sixth | last | final',
  numeral: '# | {speaker} | ii | iii | iv | v | {letter} | one | two | three | four',
  argument: 'argument | syllogism | reasoning | inference | deduction',
  exercise: '<argument> | exercise | puzzle | problem | question | example | passage | task | item | riddle | scenario',
  reasons:
    'reason | reasons | grounds | justification | proof | evidence | support | rationale | reasoning | argument | premises',
  arguer: '(<determiner> | <someone> | <consider> | now | one | he | she | they | we) [*] [*] [*] [*]',
  /** Premises, by their numbers. */
  cited: '[<premise>] (<numeral> [and])+ &(, | it follows)',
  argues: 'argues | argued | argue | reasons | reasoned | reason | writes | wrote | runs | goes | proceeds',
  asFollows: 'as follows | like (this | so) | thus | [in] (this | the following) (way | manner) | along these lines',
  introduces: `(here (is | comes | follows) | here's | (what follows | below | the following) is) (<a> | another | one more | the | our)
    [*] [*] [*] <exercise> [for you] [<about>]`,
  instruct: `[now | please] (<consider> | use | test | check | decide | determine | judge | analyse | analyze | look | think | have a look
    | try | work | inspect | review | follow | symbolize | symbolise | translate | imagine)`,
  asKnown:
    'as (it (happens | turns out | stands) | (we | you) [all] (know | (have | can) (seen | see) | saw) | <everyone> knows)',
  claim: `[will | shall | would | (want | wish | intend | aim | am going | are going) to]
    (claim | maintain | contend | argue | submit | hold | assert | insist | say | show | prove | demonstrate | establish)`,
  premise:
    'premise | premises | premiss | premisses | statement | statements | assumption | assumptions | fact | facts',
  conclusion: 'conclusion | conclusions',
  answer: 'yes | no | true | false | valid | invalid | uncertain | unknown | entailment | contradiction | neutral',
  consider:
    'consider | read | take | study | examine | evaluate | assess | assume | suppose | accept | given | here (is | are | comes)',
  /** Any words but a claim. */
  chatter: `[(!((all | every | no | some) !(the | of) [*+] <be> | that <quantifier> | (whoever | whatever | <everyone> | <anyone> | <nobody> | <someone>) (<be> | <rel>)
    | (, | that) (<quantifier> | <name> !{capital} (<auxiliary> | {third}))) *)+]`,
  /** What an exercise is about. */
  about: '(about | on | concerning | concerns | involving | (is | are) (about | concerned with) | deals with) (!, *)+',
  /** A whole clause as a term: "the streets are wet". */
  event:
    "&(<determiner> | <it> | <speaker> | there | {noun}) * (!, !(<quantifier> | not | never | cannot | *n't | <conjunction> | then | if | when | whenever | ?) *)+",
  place: '(the | this | that | <possessive>) *',
}

const negations = `not | no | never | none | nothing | nobody | no-one | nowhere | neither | nor | cannot | *n't | without | unable
  | incapable | lack | lacks | lacking | (fail | fails | failed) to | <goesWithout> | except | excepting | excluding | excluded | besides | other than
  | apart from | rather than | instead | (impossible | false | untrue) (that | to | for)`
const amounts = `<quantifier> | <everyone> | <anyone> | <someone> | whatever | whoever | alone | solely | exclusively | merely
  | just &<a> | ^ just | mostly | much | fewer | numerous | countless | ^ multiple | (majority | minority | half) !{person} | percent | almost
  | nearly | hardly | scarcely | barely | virtually | practically | approximately | exactly | at (least | most) | (more | less) than
  | both | simultaneously | at [one and] the same time | (at once | jointly) &(<a> | not | both | *+ and) | either | (lots | plenty | a lot) of | always | sometimes | often | usually | generally | typically | normally | commonly
  | mainly | largely | rarely | seldom | occasionally | frequently | partly | partially | in general | on average | (tend | tends) to
  | anymore`
const auxiliaries = "<be> | was | were | be | been | it's | there's | do | does | did | exist | exists"
const connectives = `and | or | but | <asWellAs> | let alone | ~or else | whilst | albeit | <iff> | in case | on [the] condition that | in the event that | if | unless | then | because | since | although | though | while | whereas | whether | when
  | whenever | wherever | until | therefore | thus | hence | so | yet | vice versa | provided that | (as | so) long as
  | (necessary | sufficient) (for | condition | and | but)`
/** Many of these are nouns too, so they count only before a clause. */
const attitudes = `(doubt | doubts | hope | hopes | wish | wishes | claim | claims | know | knows | knew | suspect | suspects | imagine | imagines)
    &(that | <quantifier> | to be | <determiner> * <be> | {capital} * <be> *) !~(<quantifier> *)
  | believe | believes | believed | think | thinks | thought to | say | says | said | deny | denies | denied | pretend | pretends`
const hedges = `!~(<quantifier> | <a> | <be>) !(* <saidOfOne>) (may | might | will | must) | could | would | should | shall | ought | maybe | perhaps
  | possibly | possible | <a> possibility | probably | probable that | likely | unlikely | doubtful | unclear | uncertain | questionable
  | debatable | allegedly | supposedly | apparently | reportedly | arguably | presumably | seem | seems | appear | appears | not follow
  | mistakenly | wrongly | falsely | incorrectly | used to be | no longer | necessarily | ain't`
const setWords = `<whole> | (subset | subsets | intersection) of | overlap | overlaps | encompass | encompasses | exclude | excludes
  | disjoint | (distinct | separate) from | (include | includes) &({capital} *+ and)`
/** Slips for logical words, and what is true of a kind but not of its members. */
const traps = 'nto | ont | soem | somme | sme | ^ al &({plural} <be>) | evrey | evry | <a> (species | genus) $'
const pronouns =
  "it | he | she | they | we | you | ^ i | <speakerIs> | <someoneIs> | they're | him | them | there | what | why | how"
const logicalWord = [negations, amounts, auxiliaries, connectives, attitudes, hedges, setWords, traps, pronouns].join(
  ' | ',
)

const OWNERS: Record<string, string> = { my: 'mine', your: 'yours', our: 'ours', her: 'hers', their: 'theirs' }

function withOf(words: string[]): string {
  const end = words.findIndex((word) => word.endsWith("'s")) + 1 || 1
  const owner = words.slice(0, end).map((word) => OWNERS[word] ?? word.replace(/'s$/, ''))
  return [...words.slice(end), 'of', ...owner].filter((word) => word !== 'the').join(' ')
}

const pairIn = (words: string[]) => words.join('-').split('-') as [string, string]

const rewordings: Rewording[] = [
  // Anywhere else "that" is dropped.
  { pattern: '^ that &{noun}', becomes: 'this', example: ['that comet', 'this comet'] },
  {
    pattern:
      '^ [<a> | the] <dummy> (<that> [<a>] &* | <rel> | &(<preposition> | able | capable | {ing} | {participle} | ~things {mostlyAdjective}) !of)',
    becomes: '',
    example: ['things that are made of oak', 'made of oak'],
  },
  {
    pattern: '^ [<a> | the] (<kind> | piece | pieces | item | items | article | articles | bit | bits) of',
    becomes: '',
    example: ['pieces of luggage', 'luggage'],
  },
  { pattern: '^ <owner> <owned>', becomes: withOf, example: ["the mill's tenants", 'tenants of the mill'] },
  { pattern: "~of *'s $", becomes: ([word]) => word!.slice(0, -2), example: ["a friend of Ida's", "Ida's friends"] },
  {
    pattern: '!^ (his [or her] | her | its | their) &*',
    becomes: 'their',
    example: ['keeps his temper', 'keep their tempers'],
  },
  {
    pattern: '!^ (himself | herself | itself | themselves)',
    becomes: 'themselves',
    example: ['admires herself', 'admire themselves'],
  },
  {
    pattern: '[<rel>] (can | [<be>] able to | [<be>] capable of | (has | have | with) the (ability | capacity) to) *',
    becomes: (words) => `can ${words.at(-2) === 'of' ? verbOfIng(words.at(-1)!) : words.at(-1)}`,
    example: ['capable of swimming', 'can swim'],
  },
  {
    pattern: '[<rel>] ((has | have | had) been | was | were) &<done>',
    becomes: '',
    example: ['plums that have been picked', 'plums that were picked'],
  },
  {
    pattern: '[<rel>] (<have> [got] | having | possessing) [any] | with',
    becomes: 'have',
    example: ['creatures with talons', 'has talons'],
  },
  {
    pattern:
      '{countedParts} | <count> &*ed !{mostlyVerb} * | <count> (sided | legged | wheeled | winged | headed | handed)',
    becomes: (words) => `have ${pairIn(words)[0]} ${nounOfEd(pairIn(words)[1])}`,
    example: ['four-legged', 'have four legs'],
  },
  {
    pattern: '{objectFirst} | ^ !{plural} {mostlyNoun} !{noun} {ing} &($ | {plural} $)',
    becomes: (words) => `${verbOfIng(pairIn(words)[1])} ${pairIn(words)[0]}`,
    example: ['egg-laying', 'lays eggs'],
  },
  {
    pattern: "~(what | where | how) (<speakerIs> | <someoneIs> | they're)",
    becomes: 'they',
    example: ["knows what he's about", "know what we're about"],
  },
  { pattern: 'does', becomes: 'do', example: ['does yoga', 'do yoga'] },
  { pattern: 'did *', becomes: ([, verb]) => pastStem(verb!), example: ['did win', 'won'] },
  {
    pattern: '^ (<speakerIs> | <someoneIs>) $',
    becomes: ([word]) => word!.split("'")[0]!,
    example: ["you're", 'you'],
  },
  { pattern: 'may be &{participle}', becomes: 'can be', example: ['may be eaten', 'can be eaten'] },
  { pattern: '{alsoClosed}', becomes: ([word]) => word!.replace('-', ''), example: ['e-mails', 'emails'] },
  {
    // A painting is not paint, and what is interesting is no interest.
    pattern: '!{ingAdjective} (&({adjective} | !{noun} * | * !of *)) {ing}',
    becomes: ([word]) => verbOfIng(word!),
    example: ['needing wind', 'needs wind'],
  },
  {
    pattern: '(^ | ~(<rel> | {noun})) (lives | leaves) !(of | <rel>) (&* | ~lives)',
    becomes: ([word]) => word!.slice(0, -1),
    example: ['lives in a cave', 'live in caves'],
  },
  {
    pattern: '~(^ !<verbFirst> (!<preposition> !<rel> !<determiner> *)+) <dummy> $',
    becomes: '',
    example: ['heavy things', 'heavy'],
  },
  { pattern: '<rel> [<be>] | <a> | the', becomes: '', example: ['the men who are in a boat', 'men in boats'] },
  { pattern: '~(^ [the] {noun}) (population | category) $', becomes: '', example: ['the otter population', 'otters'] },
  { pattern: '(within | inside) &<determiner>', becomes: 'in', example: ['within the walls', 'in the walls'] },
  { pattern: 'made (from | out of)', becomes: 'made of', example: ['made from oak', 'made of oak'] },
]

/** "Wheeled" gives "wheel", "sided" "side", and "legged" "leg". */
function nounOfEd(word: string): string {
  return [word.slice(0, -1), word.slice(0, -2), word.slice(0, -3)].find(isKnown) ?? word
}

/** As adjectives these have nothing to do with the nouns of the same spelling. */
const HOMONYMS = new Set(
  'patient light kind fine novel flat mean fast sound present minute grave fair content'.split(' '),
)

function areOneWord(a: WordUse, b: WordUse): boolean {
  const isAdjectiveBeside = (one: WordUse, other: WordUse) =>
    !one.isInSubject &&
    ['', 'is', 'are', 'not', 'be'].includes(one.after) &&
    wordClasses.mostlyAdjective(one.word) &&
    wordClasses.plural(other.word) &&
    (isNounOfItsOwn(other.word) || HOMONYMS.has(one.word))
  return !isAdjectiveBeside(a, b) && !isAdjectiveBeside(b, a)
}

function kindOfTerm(words: readonly string[]): Kind | undefined {
  const end = words.findIndex((word, at) => at > 0 && (PREPOSITIONS.includes(word) || RELATIVES.includes(word)))
  const [first, head] = [words[0] ?? '', words.at(end < 0 ? -1 : end - 1) ?? '']
  if (PERSONS.includes(head) || words[end] === 'who') return 'person'
  if (PREPOSITIONS.includes(first) || ['has', 'have', 'can', 'will'].includes(first)) return 'quality'
  if (wordClasses.mostlyVerb(first) && !wordClasses.participle(first) && !wordClasses.plural(first)) return 'quality'
  if (!wordClasses.noun(head) || wordClasses.mostlyAdjective(head)) return 'quality'
  return kindOf(head) ?? kindOf(head.slice(head.lastIndexOf('-') + 1)) ?? undefined
}

const COUNTED_PARTS = new RegExp(`^(?:\\d+|one|${NUMBERS.join('|')})-[a-z]+ed$`)

export const lexicon: Lexicon = {
  words: {
    ...lookahead,
    ...functionWords,
    ...emptyNouns,
    ...beforeTerms,
    ...copulas,
    ...quantifiers,
    ...sets,
    ...verbs,
    ...coordination,
    ...framing,
    ...talk,
    logicalWord,
  },
  classes: {
    ...wordClasses,
    // Inside a sentence the tokenizer keeps a lone capital as it is.
    speaker: (word) => word === 'i' || word === 'I',
    ampersand: (word) => word === '&',
    letter: (word) => /^[a-zA-Z]$/.test(word),
    person: (word) => kindOf(word) === 'person',
    doer: (word) => /ers?$/.test(word),
    countedParts: (word) => COUNTED_PARTS.test(word),
    objectFirst: (word) =>
      /^[a-z]+-[a-z]+ing$/.test(word) &&
      wordClasses.mostlyNoun(pairIn([word])[0]) &&
      wordClasses.ing(pairIn([word])[1]),
    alsoClosed: (word) => word.includes('-') && !word.startsWith('non-') && isKnown(word.replace('-', '')),
  },
  logical: '<logicalWord>',
  harmless: `<rel> (<be> | was | were) | (will | to) be | can be &(!{plural} !<a> ({participle} | {mostlyAdjective} | {mostlyAdverb})) | will &({base} | have) | ~(can | to) do | ~(has | have | not | never | *n't) been &to | <doesSomething> | (has | have | had) been | whose * [*] <be> | the most | <have> any
    | with [<a>] [*] * and [<a>] * | ~<beforeTitle> <title> | &* <andInName> * | ~<title> <andInName>`,
  tolerated: `!~((^ | <quantifier>) <statement> *+) and !(<name> !{capital} !{mostlyNoun} {third}) | or | ~({base} | {third} | {past}) as well as | <goesWithout> | always &<underWay> | while <determiner> * [*] <be> | (when | if | while) &({participle} | {ing} | {adjective} $) | we | can be | without | with no | (more | less | fewer) than | at (least | most) | (necessary | sufficient) for
    | (should | would | could | shall | must | ought to | need) [be] | (may | might) (be &{participle} | !be) | it | him | them | you | (he's | we're | they're)
    | (nearly | almost) &(!<quantifier> {mostlyAdjective} {noun}) | much | (plenty | lots | a lot) of | what [* <be>] | how | think | thinks | believe | believes | believed | said | likely | unlikely | doubtful | (seem | seems | appear | appears)
    | ~({base} | {third} | {past} | <have> | <preposition>) (<quantifier> | <someone> | <everyone> | <anyone> | alone | often | do)`,
  neverFirst: '<rel> | of !mine | to | as | than | <a> | being | (this | these | those) (<be> | $)',
  neverLast: `<rel> | <conjunction> | <be> | be | !~(<quantifier> | <a> | <be> | not) can | has | have | <a> | the | my | your | their | our | its
    | of | as | than | able | capable | !~({participle} | {ing} <since>) (to | with | from | at | into)`,
  afterComma: '<rel> | <inName> | {participle} <preposition> | {ing} (<preposition> | <determiner>)',
  negation: ['non-', 'non‑', 'non ', 'not-'],
  opposites: ['un', 'in', 'im', 'il', 'ir', 'dis', 'non'],
  topics: {
    // On their own, "objects" and "items" are terms like any other.
    things: 'thing | things | ones | !(^ * $) (object | objects | item | items | entity | entities)',
    creatures: 'creature | creatures | beings | ~(<a> | <quantifier> | {adjective}) being',
    anyone: `whoever | whosoever | everyone | everybody | anyone | anybody | someone | somebody | no one | no-one | nobody
      | (those | all | he | she | one) who`,
    // In "if someone…, then that person", it is only a pronoun.
    people: '!~(!^ that | !^ (that | the) same) person | persons | people | folk | individual | individuals',
  },
  rewordings,
  cores: [
    { pattern: '_ (<rel> <is> | <called>) [both] [<a>] X', example: ['animals that are dogs', 'dogs'] },
    // It is how "animals that are both dogs and…" is worded once it has been read.
    { pattern: '{plural} and X', example: ['animals and dogs', 'dogs'] },
    { pattern: '(part | parts | member | members) of [<a> | the] X', example: ['part of the faculty', 'faculty'] },
    { pattern: 'X:<howWell> *', example: ['good thieves', 'good'] },
  ],
  stem,
  areOneWord,
  relate,
  isKnown,
  kindOf: kindOfTerm,
  fallsUnder: (words, noun) => noun.map(stem).join(' ') === 'animal' && kindOfTerm(words) === 'animal',
  numberOf: ([word]) => (NUMBERS.includes(word!) ? NUMBERS.indexOf(word!) + 2 : undefined),
}
