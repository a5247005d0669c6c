import type {
  Compound,
  Division,
  Frame,
  Opening,
  Pairing,
  Predication,
  Rule,
  StrictGrammar,
  Traits,
} from '../../engine/rules.ts'
import { compoundIsKindOfHead, isIdiom } from '../dictionary/index.ts'

const asides = `also | as well !as | too $ | in fact | indeed | actually | really | truly | certainly | surely | definitely | clearly
  | obviously | undoubtedly | undeniably | unquestionably | necessarily | logically | inevitably | invariably | inherently | absolutely
  | essentially | fundamentally | always | ever | of course | without [any | a single] exception | with no (exception | exceptions)
  | without [a | any] (doubt | question) | beyond [any] doubt | without fail | by definition | by (its | their) [very] nature | by nature
  | by necessity | in every (case | instance) | in all (cases | instances) | for (certain | sure) !of | whatsoever | in existence
  | (that | which) (exist | exists) | (at | in) the same time | simultaneously | in turn | to boot $ | , one and all , | ~and , (in addition | besides | furthermore | what is more) , | thereby | automatically | for that reason &<a> | ~((not | *n't) *+) either $ | ~or failing that | in reality | in truth | as a matter of fact
  | , (it is known | as we [all] know | too | as a result | it follows | in every respect | all of them | on the other hand) ,
  | , every [single] one of them (, | $) | , (then | therefore | thus | hence | however | consequently | accordingly | moreover | after all | it (is clear | must be said)) , | , (therefore | then | thus | however) $
  | therefore &(<be> | be | not | <a>) | ~(<be> | must | can | cannot) (therefore | thus | hence | however | then | likewise | in addition)
  | ~(^ (<name> | [<quantifier> | <determiner>] *)) !, (therefore | thus | hence) &(<auxiliary> | {mostlyVerb} | {third} <determiner>)
  | at all ($ | &<be>) | out there | that (has | have) ever existed | in the world &<be>`

const noAsides = `(not | *n't) (<notAlways> | inevitably | certainly | definitely | clearly | obviously | logically | inherently | absolutely
  | essentially | by (definition | nature | necessity) | in (all | every) | without | for (certain | sure)) | always &<underWay>
  | (not | *n't | never | cannot) [be | being | !both (!<be> *)+ and (!<be> *)+] <atOnce>`

const joins: StrictGrammar['joins'] = {
  therefore: `[and] (therefore | thus | hence | !(~and so <auxiliary>) so !(that | long as) !~<afterTitle> | consequently | ergo | accordingly | wherefore | whence
    | as a (result | consequence) [of this] | in (conclusion | consequence) | for (this | that) reason | for these reasons
    | (this | that | which) is why | that's why | because of (this | that) | conclusion , | to (conclude | sum up) | in (sum | summary) | all in all | (that | this) being (so | the case) | in (that | which) case | by modus (ponens | tollens) | from <cited> [it follows [that]]
    | (this | that | which) leaves [only | just] one (option | possibility) | there is no way (around | round) it ,
    | (for | on) (this | that | these) (account | grounds) | as a corollary | from (this | that) follows [that]
    | (it | [all [of]] this | which | we | one | {speaker} | from (this | that | which) [it | we | one]) [(can | must | may) [be]]
      (follow | follows | conclude | concluded | infer | inferred | means | implies | entails | proves | shows | establishes | demonstrates) [that] !(because | since | from the fact))
    [, (# | {letter}) , !<auxiliary>]`,
  because: `[(this | that) is [so | true | the case] | (this | that | it | which) (follows | holds | must be (so | true)) | that's | (you | we | one) can tell | we know (this | that)] because !of | ({speaker} | we) (say | claim | believe | think | conclude) (this | so) because | (this | that | it) (follows | holds) since | since | to see why , | after all
    | (given | seeing | considering | granted | granting | assuming | supposing) that | seeing as | inasmuch as | for the reason that | (the | my | our) <reasons> [for this] (is | are | being) that
    | (owing to | due to | in view of | [(this | that | which) follows] from) the fact that
    | !<asKnown> (for | as) &(all | every | no | some | none | only | <everyone> | <nobody> | <anyone> | whoever | whatever) !(*+ , <it>)
    | (^ | ,) !<asKnown> (for | as) &(<it> | <speaker> | <name> <singularVerb> | {plural} <auxiliary>)`,
  and: `!<andInName> and [that] | but | yet | (^ | ,) while | while &<quantifier> | whereas | however | moreover | furthermore | likewise | similarly | additionally | in addition
    | besides | meanwhile | nevertheless | what is more | on the other hand | first of all | first off | in the <ordinal> place | for (one | another) thing | for a start | on (the one hand | top of that)
    | last (of all | but not least) | what's more | nonetheless | (together | along | combined | coupled) with the fact that | for another , | (at the same time | equally | still | then again | too) , | to (start | begin) with
    | firstly | secondly | thirdly | lastly | finally | (<ordinal> | next | now | plus | further | again) (, | &(<quantifier> | <a>))`,
}

const labels: StrictGrammar['labels'] = {
  start: `(the | this) (following | next) [*] <argument> <chatter>
    | (here (is | comes | follows) | here's | <consider>) (<a> | the following | this) [*] [*] <argument> <chatter>
    | <instruct> [(!<be> !that *)+] (the | this) [following] <argument> !<be> <chatter>`,
  reasons: `[and] (here (is | are) | here's | this is | these are) (why | (my | our | the) <reasons>) | why [is (this | that) [so] | so] ?
    | (my | our | the) <reasons> [for (this | that) [*]] (is | are | runs | goes) [this | these | simple | <asFollows> | the following] !~(the argument *+)
    | [(this | that) (is so | is true | holds | follows)] for (the following | these | two | three) (reason | reasons)
    | (this | that) (follows | can be (<inferring> | shown | seen)) (from (the following | these) [two | three] [<premise>] | <asFollows>)
    | to see (why | this) [consider (the following | this)] | let me explain [why] | how do (we | {speaker}) know [this | that] ?
    | (we | {speaker}) (know | say | claim | believe) (this | so) for (the following | these | two | three) (reason | reasons)
    | (the following | these | two | three) [two | three] (<premise> | reasons | considerations | observations) (support | show | prove | establish) (this | it | that | the claim)
    | (this | that) is (clear | evident | obvious) from (the following | these | two | three) [<premise> | things | considerations]
    | (this | that) is what follows (from | if we (accept | assume)) (the following | these) [<premise>]
    | reason | reasons | proof | justification | grounds | support`,
  premise: `[the] [major | minor | <ordinal>] <premise> [<numeral>] [are] | given | context | <argument> | (question | q | problem | example | step | clue | rule | observation) [#]
    | [now] <consider> [that] [the following | these | this] [*] [<premise> | <argument> | information] [(are | to be | as) true]
    | <introduces> | <arguer> (makes | made | offers | gives | presents | puts forward) (the following | this) <argument>
    | <arguer> <argues> <asFollows> | here (is | are) (what | the <premise>) <chatter> | what we know
    | (we | you | {speaker}) (know | are (given | told) | assume | have) [that | this | (the following | these | two | three) [<premise> | things]]`,
  conclusion: `[the] [<ordinal> | proposed] (<conclusion> | hypothesis | claim | thesis | result | upshot) [<numeral>] | options | choices | therefore | thus | hence | so
    | (does it [logically | necessarily] follow | (can | may) (we | you | one) [logically | validly] (conclude | infer | deduce))
      [from <frameWord>+] [that]
    | [<frameWord>+] (conclude | concluded | infer | inferred | deduce | deduced | follows) [that | the following] !~as | to (prove | show)`,
}

const remarks = `(options | [please] (answer | reply | respond) [with] [only] | <answer> | or | /)+ [?]
  | (is | does | do) (the | this | that | these) [above | following | given] (<argument> | <conclusion>) <chatter>
  | is (this | that | it) [a] [logically | deductively] (valid | sound) <chatter>
  | [please] (determine | decide | state | say | tell | indicate | judge | evaluate | select | choose) (whether | if | which | the) <ahead> (<argument> | <conclusion>) <chatter>
  | which <ahead> <conclusion> <chatter>
  | (<consider> | directions | in (the | each | this) [*] (question | questions) | you (have to | must | should)) <ahead>
    (following | given | below | above | these | this | two | three) (<premise> | <argument> | <conclusion>) <chatter>
  | [only | both | either | neither | none] ([<conclusion>] <numeral> [and | or | nor])+ (follow | follows)
  | (nothing | no [valid] <conclusion>) (follows | can be drawn) | no valid <conclusion>
  | <instruct> !that [(!<be> !that *)+] (the | this) [following | next | short] <exercise> [below | <about>] [carefully | closely] [(and | then) <instruct> <chatter>] | <instruct> (carefully | closely | the following | this)
  | <introduces> | <arguer> (makes | made | offers | gives | presents | puts forward) the following <argument>
  | here (is | are) (what (we | {speaker} | is) * | the <premise>) | <arguer> <argues> <asFollows>
  | (this | the | our | today's) [following | next | present] <exercise> [below] <about>
  | [(it | this | that | things | people | we) <chatter> , so] [now] (let us | let's | let me) (see | go | begin | start | look | think | reason | work | check | examine | try | proceed | get | sort | find)
    !that !(*+ {capital} !{speaker} *) <chatter>`

const frames: Frame[] = [
  {
    name: 'it-is-false',
    pattern:
      "[<frameWord>+] ((<itIs> | it would be) <false> | it (isn't | cannot be | can't be) (true | the case)) that X",
    denies: true,
    example: 'It is false that all [eels] are {fish}.',
  },
  {
    name: 'is-false',
    pattern: '(the (claim | statement | idea | notion | assertion) that | that) X is <false>',
    denies: true,
    example: 'The claim that all [eels] are {fish} is false.',
  },
  {
    name: 'never-true',
    pattern:
      '(<itIs> (impossible | not possible | ruled out) | there is no way | it (never happens | cannot happen)) that X',
    denies: true,
    example: 'It is impossible that any [eel] is a {fish}.',
  },
  {
    name: 'no-doubt',
    pattern: `((there (is | can be) no (doubt | question | denying) | it cannot be (denied | doubted) | it is beyond question
 | it goes without saying | (don't | do not | let us not) forget | the bottom line is | it is worth (noting | adding | recalling | remembering)
 | (<anyone> who | whoever) (accepts | grants) (this | (these | the) <premise>) must (accept | grant | agree | conclude) | it cannot but be [true | the case] | there is no (escaping | avoiding) the conclusion | (we | one) cannot (but conclude | (escape | avoid) the conclusion) | <everyone> (knows | agrees)) that | no doubt) X`,
    example: 'There is no doubt that all [eels] are {fish}.',
  },
  {
    name: 'does-it-follow',
    pattern: '(does | is | can | may | must | would) (it | this | that | we | you | one) <frameWord>+ (that | ,) X [?]',
    concludes: true,
    example: 'Does it follow that all [eels] are {fish}?',
  },
  {
    name: 'it-holds',
    pattern: '!<hearsay> [<frameWord>+] (<inferring> | <affirming> | it must be) [<frameWord>+] (that | ,) X',
    example: 'It is a known fact that all [eels] are {fish}.',
  },
  {
    name: 'may-infer',
    pattern: '[<frameWord>+] (may | could | can only) [be] <inferring> that X',
    example: 'It could be deduced that all [eels] are {fish}.',
  },
  {
    name: 'this-means',
    pattern: '(this | that | it | we) [can | must] (<inferring> | [all] know) X',
    example: 'We know all [eels] are {fish}.',
  },
  {
    name: 'from-this',
    pattern:
      '(from | based on | given | on [the basis of] | under | in light of | considering) (this | that | these | the) [(<frameWord> | <premise>)+] , X',
    example: 'Based on this, all [eels] are {fish}.',
  },
  {
    name: 'i-claim',
    pattern:
      '(({speaker} | we) <claim> | it (can | will | may) be (shown | proved | proven | demonstrated | argued)) that X',
    claims: true,
    example: 'I claim that all [eels] are {fish}.',
  },
  {
    name: 'why-think',
    pattern: 'why [should (we | one | you | anyone)] (think | believe | accept | suppose) that X ?',
    concludes: true,
    example: 'Why think that all [eels] are {fish}?',
  },
  {
    name: 'assumption-is',
    pattern: `((our | my | the | <a> | another) [<ordinal> | next | further | other] <premise> is
 | we (start | begin) (from | with) the <premise>) that X`,
    example: 'Our second assumption is that all [eels] are {fish}.',
  },
  {
    name: 'that-is-certain',
    pattern: 'X , (that | this) [much] is (certain | clear | true | sure | obvious | evident | plain | a fact)',
    example: 'All [eels] are {fish}, that is certain.',
  },
  {
    name: 'signposted',
    pattern:
      '[<frameWord>+] <signpost> [(<signpost> | <frameWord>)+] , !(<rel> | <auxiliary> | <conjunction> | {capital} * (, | and | or)) X',
    example: 'To begin, all [eels] are {fish}.',
  },
  {
    name: 'sources-show',
    pattern:
      '(according to <sources> , | <sources> (<inferring> | (tell | tells) us | say | says | state | states | confirm | reveal | reveals) that) X',
    example: 'The records show that all [eels] are {fish}.',
  },
  {
    name: 'my-claim',
    pattern: '(my | our | the) (claim | thesis | contention | point | view | position | conclusion) is that X',
    claims: true,
    example: 'My thesis is that all [eels] are {fish}.',
  },
  {
    name: 'reasons-follow',
    pattern: `X (for (the following | these | two | three) (reason | reasons) | and (here is | here's | this is) why | as (we | you | one) can see from (the following | what follows)
 | as (the following [<premise> | <argument>] (shows | show) | {speaker} (will | shall) [now] show))`,
    concludes: true,
    example: 'All [eels] are {fish}, for the following reasons.',
  },
  {
    name: 'follows-from',
    pattern: 'that X follows from (<frameWord> | <premise> | <count> | following)+',
    concludes: true,
    example: 'That all [eels] are {fish} follows from two facts.',
  },
  {
    name: 'for-anything',
    pattern: `[it (holds | is true)] (for | of) ((all | every | each | any) (x | <dummy>) [x] | <everyone> | <anyone>)
 [[<itIs> (true | the case) | it holds] that] &(<if> | x) X`,
    example: 'For every x, if x is an [eel], then x is a {fish}.',
  },
  {
    name: 'or-both',
    pattern: '&(either | <name> *+ or (<name> <be> | he | she | it)) X <orBoth>',
    example: 'Either [Ivo] is a {cook} or he is a waiter, or both.',
  },
  {
    name: 'as-such',
    pattern: `(as such | on this basis | (putting | taking) [all] (this | these | it all) together | taken together | then | in short | in other words | [let us | let's] (suppose | assume) [further | next] | naturally | evidently
 | plainly | needless to say | <asKnown> | given (this | these premises)) X`,
    example: 'In short, all [eels] are {fish}.',
  },
  {
    name: 'if-true',
    pattern: 'if (this | these | the | both) [(<frameWord> | <premise> | <count>)+] (is | are) true [then] X',
    example: 'If these are true, then all [eels] are {fish}.',
  },
  {
    name: 'what-follows',
    pattern: 'what [<frameWord>+] (<inferring> | tells) [<frameWord>+] is that X',
    concludes: true,
    example: 'What follows is that all [eels] are {fish}.',
  },
  {
    name: 'is-true',
    pattern: '[the (conclusion | claim | statement | inference | fact)] that X (is | must be) <affirming>',
    example: 'The claim that all [eels] are {fish} is true.',
  },
]

const sets: Rule[] = [
  {
    name: 'not-a-subset',
    type: 'O',
    pattern: '<whole> S is not (<a> subset of | (<wholly> | fully) (contained | included) (in | within)) <noun> P',
    example: 'The set of [eels] is not a subset of the set of {pets}.',
  },
  {
    name: 'overlaps-with',
    type: 'I',
    pattern: '<noun> S (overlaps | overlap | intersects | intersect) [with] <noun> P',
    example: 'The set of [eels] overlaps with the set of {pets}.',
  },
  {
    name: 'empty-intersection',
    type: 'E',
    pattern: 'the intersection (of | between) <noun> S and <noun> P is empty',
    example: 'The intersection of [eels] and {pets} is empty.',
  },
  {
    name: 'none-among',
    type: 'E',
    pattern: '<thereIsNo> S <within> <complement> P',
    example: 'There are no [eels] among {pets}.',
  },
  {
    name: 'some-among',
    type: 'I',
    pattern: '<thereIsSome> S <within> <complement> P',
    example: 'There are some [eels] among {pets}.',
  },
  {
    name: 'among-are-none',
    type: 'E',
    pattern: '<among> P <thereIsNo> S',
    example: 'Among {pets}, there are no [eels].',
  },
  {
    name: 'among-are-some',
    type: 'I',
    pattern: '<among> P (<thereIs> [<few>] | <be> <few>) !([<dummy> | <members>] <rel>) S',
    example: 'Among {pets} are some [eels].',
  },
  {
    name: 'disjoint',
    type: 'E',
    pattern: '<noun> S and <noun> P <disjoint>',
    example: '[Eels] and {pets} are mutually exclusive.',
  },
  {
    name: 'no-overlap',
    type: 'E',
    pattern: '<thereIs> no (overlap | intersection) between <noun> S and <noun> P',
    example: 'There is no overlap between [eels] and {pets}.',
  },
  {
    name: 'apart-from',
    type: 'E',
    pattern: '[<all>] <noun> S <keepsApartFrom> <noun> P',
    example: '[Eels] are completely separate from {pets}.',
  },
  {
    name: 'contains-no',
    type: 'E',
    pattern: '<whole> [<thingsThat>] S (<includes> <no> | <doNot> <includes> [<any>]) P',
    example: 'The set of [eels] contains no {pets}.',
  },
  { name: 'includes-no', type: 'E', pattern: '<bare> S include <no> P', example: '[Eels] include no {pets}.' },
  { name: 'includes-some-of', type: 'I', pattern: '<bare> S include <few> P', example: '[Eels] include some {pets}.' },
  {
    name: 'overlap',
    type: 'I',
    pattern: '<noun> S and <noun> P <overlap>',
    example: '[Eels] and {pets} have members in common.',
  },
  {
    name: 'some-overlap',
    type: 'I',
    pattern: '<thereIs> (some | an) overlap between <noun> S and <noun> P',
    example: 'There is an overlap between [eels] and {pets}.',
  },
  {
    name: 'includes-some-not',
    type: 'O',
    pattern: '<whole> [<thingsThat>] S <includes> [<few>] [<members> | <dummy>] <rel> <isNot> <complement> P',
    example: 'The set of [eels] includes some that are not {pets}.',
  },
  {
    name: 'includes-some',
    type: 'I',
    pattern: '<whole> [<thingsThat>] S <includes> (<few> [[<members> | <dummy>] <rel> <is>] | <thingsThat>) [<a>] P',
    example: 'The set of [eels] contains some {pets}.',
  },
  {
    name: 'consists-of',
    type: 'A',
    pattern: '(<whole> | the whole of) [<thingsThat>] S (<consists> | <includes> only) <complement> P',
    example: 'The set of [eels] consists of {fish}.',
  },
  {
    name: 'contains-all',
    type: 'A',
    pattern: '<whole> [<thingsThat>] P <includes> <all> S',
    example: 'The class of {fish} includes all [eels].',
  },
  {
    name: 'part-consists-of',
    type: 'I',
    pattern: '[<thereIs>] <portion> <of> S [<rel>] <consists> <complement> P',
    example: 'A subset of [eels] consists of {pets}.',
  },
  {
    name: 'part-does-not-consist-of',
    type: 'O',
    pattern: '<portion> <of> S (<be> not (composed | comprised | made up) | <doNot> consist) of <complement> P',
    example: 'A subset of [eels] is not made up of {pets}.',
  },
]

const EQUIVALENT = '(P and Q) or (not P and not Q)'

const conditions: Rule[] = [
  {
    name: 'only',
    type: 'A',
    pattern: '<only> <noun> P <canBe> <complement> S',
    lists: 'P',
    example: 'Only {members} are [voters].',
  },
  {
    name: 'not-only',
    type: 'O',
    pattern: 'not only <bare> !(*+ but) P (<is> <complement> | <predicate>) S',
    lists: 'P',
    whenFalse: null,
    example: 'Not only {members} are [voters].',
  },
  {
    name: 'only-verb',
    type: 'A',
    pattern: '<only> <noun> P (<predicate> | &<modal>) S',
    lists: 'P',
    example: 'None but {members} [borrow books].',
  },
  {
    name: 'alone',
    type: 'A',
    pattern: '<noun> P alone (<canBe> <complement> | <predicate>) S',
    lists: 'P',
    example: '{Members} alone are [voters].',
  },
  {
    name: 'the-only',
    type: 'A',
    pattern: 'the only [<thingsThat> | <dummy> <rel>] S <be> <complement> P',
    lists: 'P',
    example: 'The only [voters] are {members}.',
  },
  {
    name: 'are-the-only',
    type: 'A',
    pattern: '<noun> P <be> the only [<thingsThat> | <dummy> <rel>] S',
    lists: 'P',
    example: '{Members} are the only [voters].',
  },
  {
    name: 'sufficient',
    type: 'A',
    pattern:
      '&([not] (to | being | {ing})) S (is <sufficient> | suffices) (for [<whichever> &to] | of | [in order] &to) P',
    lists: null,
    example: 'Being a [tenant] is sufficient for being a {resident}.',
  },
  {
    name: 'necessary',
    type: 'A',
    pattern:
      '&([not] (to | being | {ing})) P is <necessary> ([in order] for [<whichever> &to] | of | [in order] &to) S',
    lists: null,
    example: 'Being a {resident} is necessary for being a [voter].',
  },
  {
    name: 'necessary-and-sufficient',
    type: 'A',
    pattern:
      '&([not] (to | being | {ing})) P is [both] [a] (necessary and sufficient | sufficient and necessary) [condition] (for | of) Q',
    predicate: EQUIVALENT,
    whenFalse: null,
    example: 'Being a {tenant} is necessary and sufficient for being a renter.',
  },
  {
    name: 'condition-is-sufficient',
    type: 'A',
    pattern: '&<a> <sufficient> (for | of) <toBe> P is <toBe> S',
    lists: null,
    example: 'A sufficient condition for being a {resident} is being a [tenant].',
  },
  {
    name: 'condition-is-necessary',
    type: 'A',
    pattern: '&<a> <necessary> (for | of) <toBe> S is <toBe> P',
    lists: null,
    example: 'A necessary condition for being a [voter] is being a {resident}.',
  },
  {
    name: 'it-takes',
    type: 'A',
    pattern: 'it takes &(being | <a>) [being] <complement> P to be <complement> S',
    lists: null,
    example: 'It takes a {resident} to be a [voter].',
  },
  {
    name: 'it-suffices',
    type: 'A',
    pattern: '[in order] <toBe> P it (is <sufficient> | suffices) <toBe> S',
    lists: null,
    example: 'To be a {resident}, it is enough to be a [tenant].',
  },
  {
    name: 'it-suffices-first',
    type: 'A',
    pattern: 'it (is <sufficient> | suffices) <toBe> S [in order] &(to | for) <toBe> P',
    lists: null,
    example: 'It suffices to be a [tenant] in order to be a {resident}.',
  },
  {
    name: 'it-is-needed',
    type: 'A',
    pattern:
      '[in order] <toBe> S (it is <necessary> <toBe> | (<whichever> | <it>) (must | (has | have | need | needs) to) be <complement>) P',
    lists: null,
    example: 'For someone to be a [voter], it is necessary that they be a {resident}.',
  },
  {
    name: 'it-is-needed-first',
    type: 'A',
    pattern:
      '(it is <necessary> <toBe> | <whichever> (must | (has | have | need | needs) to) be <complement>) P [in order] &(to | for) <toBe> S',
    lists: null,
    example: 'One must be a {resident} in order to be a [voter].',
  },
  {
    name: 'guarantees',
    type: 'A',
    pattern: `&([not] (to be | being)) S ((guarantees | ensures | implies | entails | means | requires | involves | necessitates | presupposes)
 &(not | being | that) [that (<whichever> | <it>)] | (makes | (is <sufficient> | suffices) to make) <whichever> <complement>) P`,
    lists: null,
    example: 'Being a [tenant] guarantees being a {resident}.',
  },
  {
    name: 'rules-out',
    type: 'E',
    pattern: `&([not] (to be | being)) S ((rules out | precludes | excludes | is (incompatible | inconsistent) with)
 | (prevents | precludes | bars | disqualifies) <whichever> from) &([not] being) P`,
    lists: null,
    example: 'Being a [judge] rules out being a {juror}.',
  },
  {
    name: 'something-only-if',
    type: 'A',
    pattern: '<whichever> <canBe> <complement> S only (<if> | when) <it> <predicate> <copula> P',
    lists: null,
    whenFalse: null,
    example: 'Something is a [wren] only if it is a {bird}.',
  },
  {
    name: 'true-of',
    type: 'A',
    pattern:
      '(of | for) (<whoever> | <all>) S (it is true | it is the case | it holds) that <it> <predicate> <copula> P',
    lists: null,
    example: 'Of anyone who is a [tenant] it is true that they are a {resident}.',
  },
  {
    name: 'if-then-either',
    type: 'A',
    pattern:
      '<ifSomething> S (, [then] | then) either <it> <predicate> <copula> P or [else] <it> <predicate> <copula> Q',
    predicate: 'P or Q',
    lists: null,
    whenFalse: null,
    example: 'If something is a [coin], then either it is old or it is rare.',
  },
  {
    name: 'if-then-its',
    type: 'A',
    pattern: "<ifSomething> S (, [then] | then) (<someoneIs> | you're | they're) <complement> P",
    lists: null,
    whenFalse: null,
    example: "If it's a [harp], it's an {instrument}.",
  },
  {
    name: 'inverted',
    type: 'A',
    pattern:
      'P:<quality> (<be> (all | every) [the] | are the &(* ($ | <rel>)) | <be> <whoever> | ~(happy | blessed | cursed | lucky | wise) is the) S',
    lists: null,
    example: '{Blessed} are the [meek].',
  },
  {
    name: 'only-if-first',
    type: 'A',
    pattern: 'only (if | when) (<whichever> | it) <copula> P (<be> <it> | can <it> be) <complement> S',
    lists: null,
    example: 'Only if something is a {bird} is it a [wren].',
  },
  {
    name: 'only-if-a',
    type: 'A',
    pattern: 'only (if | when) <a> H <predicate> <copula> P (is <it> <complement> | does <it>) S',
    subject: 'H and S',
    lists: null,
    example: 'Only if an animal is a {bird} does it [have feathers].',
  },
  {
    name: 'in-order-to',
    type: 'A',
    pattern:
      '[in order] to [be <complement>] S , (one | you | <a> <thing>) (must | has to | have to) [be <complement>] P',
    lists: null,
    example: 'To [vote], one must be a {citizen}.',
  },
  {
    name: 'in-order-to-a',
    type: 'A',
    pattern: '[in order] to [be <complement>] S , <a> H (must | has to) [be <complement>] P',
    subject: 'H and S',
    lists: null,
    example: 'To be [eligible], a candidate must be a {citizen}.',
  },
  {
    name: 'it-is-only',
    type: 'A',
    pattern: '<itIs> only [<whoever>] <noun> P <rel> <predicate> <copula> S',
    lists: 'P',
    example: 'It is only {members} who are [voters].',
  },
  {
    name: 'to-be',
    type: 'A',
    pattern:
      '(to be | being) [<a>] S (is to be | (means | implies | entails | requires) being | <it> must be) <complement> P',
    lists: null,
    example: 'To be a [tenant] is to be a {resident}.',
  },
  {
    name: 'not-unless',
    type: 'A',
    pattern: '(one | you) <cannot> be <complement> S unless <it> <copula> P',
    lists: null,
    example: 'You cannot be a [voter] unless you are a {resident}.',
  },
  {
    name: 'not-without',
    type: 'A',
    pattern: `((<whichever> <cannot> | <nobody> can | <itIs> (impossible | not possible) [for <whichever>] to) be | (<thereIs> <nobody> <rel> | <nobody>) <be>)
 <complement> S without being <complement> P`,
    lists: null,
    example: 'One cannot be a [voter] without being a {resident}.',
  },
]

/** A clause is a term only where other sentences have the same clause. */
const occasions: Rule[] = [
  {
    name: 'whenever',
    type: 'A',
    pattern:
      '(whenever | when | if | every time | wherever) !(<a> *+ (, | then) <it>) S:<event> (, [then] | then | &(<speaker> | he | she | they)) P:<event>',
    provided: 'terms-recur',
    example: 'Whenever [it rains], {the path is muddy}.',
  },
  {
    name: 'whenever-after',
    type: 'A',
    pattern: 'P:<event> (whenever | when) S:<event>',
    provided: 'terms-recur',
    example: '{The path is muddy} whenever [it rains].',
  },
]

const impossible: Rule[] = [
  {
    name: 'impossible-not-to',
    type: 'A',
    pattern: '<impossibleFor> (<any> | <noun>) S (not to | to not) be <being> <complement> P',
    example: 'It is impossible for an [eel] not to be a {fish}.',
  },
  {
    name: 'nothing-is-both',
    type: 'E',
    pattern: `(<itIs> impossible to be | <impossibleFor> (<someone> | <anyone> | <a> <thing>) to be
 | (<nobody> | no [single] <dummy>) (is | are | can be) | (<someone> | <a> <thing> | one) <cannot> be) [<both>] <complement> !not S and <complement> P [<atOnce>]`,
    lists: null,
    example: 'Nothing is both an [eel] and a {bird}.',
  },
  {
    name: 'does-not-exist',
    type: 'E',
    pattern: '(<aKind> | <bare>) S <rel> <is> <complement> P <doNot> exist',
    example: '[Eels] that are {birds} do not exist.',
  },
  {
    name: 'impossible-for',
    type: 'E',
    pattern: '<impossibleFor> (<any> | <noun>) S to <everBe> <complement> P',
    example: 'It is impossible for an [eel] to be a {bird}.',
  },
  {
    name: 'impossible-for-verb',
    type: 'E',
    pattern: '<impossibleFor> (<any> | <noun>) S to P',
    lead: 'can ',
    example: 'It is impossible for an [eel] to {fly}.',
  },
  {
    name: 'never-is',
    type: 'E',
    pattern: '(<never> | nor | neither) (<be> | can) (<any> | <noun>) S (<a> | (<everBe> | <called>) <complement>) P',
    example: 'In no case is an [eel] a {bird}.',
  },
  {
    name: 'no-instances',
    type: 'E',
    pattern: '<thereIs> no <members> (where | in which) (<any> | <noun>) S <canBe> <complement> P',
    example: 'There is no case in which an [eel] is a {bird}.',
  },
  { name: 'no-can-be', type: 'E', pattern: '<no> S <everIs> <complement> P', example: 'No [eel] can be a {bird}.' },
  {
    name: 'there-is-no-can-be',
    type: 'E',
    pattern: '<thereIsNo> S <rel> <everIs> <complement> P',
    example: 'There is no [eel] that can be a {bird}.',
  },
  // Exams mean by it that "all S are P" can never be true.
  {
    name: 'all-can-never-be',
    type: 'O',
    pattern: 'all [the] S can never be <complement> P',
    alternative: 'E',
    example: 'All [eels] can never be {pets}.',
  },
]

const both: Rule[] = [
  {
    name: 'exists',
    type: 'I',
    pattern: '(<aKind> | <bare>) S <rel> <is> <complement> P <exists>',
    example: '[Eels] that are {pets} exist.',
  },
  {
    name: 'some-both',
    type: 'I',
    pattern: '(<few> <dummy> | <someone>) <be> <both> <complement> S and <complement> P',
    lists: null,
    example: 'Something is both an [eel] and a {pet}.',
  },
  {
    name: 'there-is-both-and',
    type: 'I',
    pattern: '<thereIs> [<few> | <a>] <thingsThat> [both [<a>]] S and <complement> P',
    lists: null,
    example: 'There is a thing that is both an [eel] and a {pet}.',
  },
  {
    name: 'there-is-and-not',
    type: 'O',
    pattern: '<thereIs> [<few> | <a>] <thingsThat> S (and | but) not <complement> P',
    lists: null,
    example: 'There are creatures that are [eels] but not {pets}.',
  },
  {
    name: 'there-is-nothing-both-and',
    type: 'E',
    pattern: '<thereIs> ((no | not a single) <thingsThat> | <nobody> <that>) [both] [<a>] S and <complement> P',
    lists: null,
    example: 'There is nothing that is both an [eel] and a {bird}.',
  },
  {
    name: 'there-is-no-such',
    type: 'E',
    pattern:
      '<thereIsNo> !(<joined> | one <rel>) H <rel> <is> [both] [<a>] !(not | <run> or) S and [<is>] <complement> P',
    subject: 'H and S',
    lists: null,
    example: 'There are no animals that are both [eels] and {birds}.',
  },
  {
    name: 'none-is-both',
    type: 'E',
    pattern: '<no> !(<joined> | one <rel>) H <canBe> <both> <complement> S and <complement> P',
    subject: 'H and S',
    lists: null,
    example: 'No animal is both an [eel] and a {bird}.',
  },
]

/** The ways to affirm or deny a predicate. Each group shows the end of the subject less surely than the one before. */
const copular: Predication[] = [
  { name: 'is-not', pattern: '<isNot> <complement> P', denies: true, example: 'Some [eels] are not {pets}.' },
  { name: 'is', pattern: '<is> <complement> P', example: 'Some [eels] are {pets}.' },
]

const auxiliary: Predication[] = [
  {
    name: 'was-not-done',
    pattern: "(<wasNot> | (has | have) (not | never) been | (hasn't | haven't) been) &<done> P",
    denies: true,
    example: 'Some [plums] were not {picked by hand}.',
  },
  {
    name: 'was-done',
    pattern: '(was | were | (has | have) been) &<done> P',
    example: 'Some [plums] have been {picked}.',
  },
  {
    name: 'was-not',
    pattern: '<wasNot> <being> <complement> P',
    denies: true,
    provided: 'subject-keeps-tense',
    example: 'Some [kings] were not {soldiers}.',
  },
  {
    name: 'was',
    pattern: '(was | were) <being> <complement> P',
    provided: 'subject-keeps-tense',
    example: 'Some [kings] were {soldiers}.',
  },
  { name: 'does-not', pattern: '<doNot> P', denies: true, verb: true, example: 'Some [eels] do not {bite}.' },
  {
    name: 'did-not',
    pattern: "(did not | didn't | failed to) P",
    denies: true,
    lead: 'did ',
    example: 'Some [pupils] did not {pass}.',
  },
  { name: 'cannot', pattern: '<unable> P', denies: true, lead: 'can ', example: 'Some [birds] cannot {fly}.' },
  {
    name: 'cannot-be',
    pattern: '<unable> be P',
    denies: true,
    lead: 'can be ',
    example: 'Some [oils] cannot be {poured}.',
  },
  {
    name: 'may-not',
    pattern: 'may not &{base} P',
    denies: true,
    lead: 'may ',
    provided: 'terms-recur',
    example: '[Tim] may not {enter}.',
  },
  {
    name: 'has-no',
    pattern: "(<hasNo> | ((has | have) (not | never) | hasn't | haven't) &({participle} | been)) P",
    denies: true,
    lead: 'have ',
    example: 'Some [cats] have no {tails}.',
  },
  {
    name: 'will-not',
    pattern: "(will (not | never) | won't) P",
    denies: true,
    lead: 'will ',
    example: 'Some [seeds] will not {sprout}.',
  },
  {
    name: 'would-not',
    pattern: "(would (not | never) | wouldn't) P",
    denies: true,
    lead: 'would ',
    example: 'Some [cooks] would not {steal}.',
  },
  {
    name: 'could-not',
    pattern: "(could not | couldn't) P",
    denies: true,
    lead: 'could ',
    example: 'Some [kings] could not {read}.',
  },
  {
    name: 'should-not',
    pattern: "(should (not | never) | shouldn't) P",
    denies: true,
    lead: 'should ',
    example: 'Some [dogs] should not {run}.',
  },
  {
    name: 'should-not-be',
    pattern: "(should (not | never) | shouldn't) be P",
    denies: true,
    lead: 'should be ',
    example: 'Some [pears] should not be {peeled}.',
  },
  {
    name: 'need-not-be',
    pattern: "(need not | needn't) be P",
    denies: true,
    lead: 'need be ',
    example: 'Some [pears] need not be {peeled}.',
  },
  {
    name: 'done-to',
    pattern: '~<rel> &(<agent> $ | <speaker> <doNot> * $) P',
    example: 'There are [cravats] that {I admire}.',
  },
  {
    name: 'does',
    pattern: '(do | does | (can be | <be>) (seen | observed | known | found) to) &{base} P',
    verb: true,
    example: 'Some [eels] do {bite}.',
  },
  { name: 'did', pattern: 'did &{base} P', lead: 'did ', example: 'Some [pupils] did {pass}.' },
]

const verbal: Predication[] = [
  {
    name: 'verb',
    pattern:
      '(<finite> | &(<modal> | ought | (either | neither | both) (<auxiliary> | {base} | {third} | {past}) | <auxiliary> *+ <joiner>)) P',
    verb: true,
    example: 'All [dog owners] {pay taxes}.',
  },
]

const unknown: Predication[] = [
  {
    name: 'unknown-verb',
    pattern: '<anyVerb> P',
    verb: true,
    provided: 'a-term-recurs',
    example: 'All [wugs] {blick}.',
  },
]

/** In these `P` and `Q` are whole predicates, which the compounds read. */
const conditional: Predication[] = [
  {
    name: 'unless',
    pattern: '<predicate> <copula> P unless [<it> <copula>] Q',
    restricts: 'not Q',
    example: 'No [guest] is {admitted} unless he is a member.',
  },
  {
    name: 'without-being',
    pattern: '&<cannot> P without &being Q',
    restricts: 'not Q',
    example: 'A [guest] cannot be a {voter} without being a member.',
  },
  {
    name: 'only-if',
    pattern: '<predicate> P only (if | when) [<it>] Q',
    denies: true,
    restricts: 'not Q',
    example: 'A [guest] is {admitted} only if he is a member.',
  },
  {
    name: 'if',
    pattern: '<predicate> <copula> P (<if> | when | whenever) <it> <copula> Q',
    restricts: 'Q',
    example: 'No [canary] is {sad} if it sings.',
  },
  {
    name: 'none-except-after',
    pattern: '~((no | <nobody>) *+) <predicate> <copula> P <except> !(<few> | <amount> | one | *+ and) <excepted> Q',
    restricts: 'not Q',
    example: 'No [animals] are {shy}, except goats.',
  },
  {
    name: 'except-after',
    pattern: '!~((no | <nobody>) *+) <predicate> P , <except> !(<few> | <amount> | one) <excepted> Q',
    except: 'Q',
    example: 'All [animals] are {shy}, except goats.',
  },
  {
    name: 'who-after',
    pattern:
      '!(<be> <a>) <predicate> <copula> P !~<dummy> (!~{noun} | ~{mostlyVerb} | ~{mostlyAdjective}) who <copula> Q',
    restricts: 'Q',
    example: 'No [child] is {healthy} who sleeps badly.',
  },
]

/** These speak of everything, and the predicate says the rest. */
const unrestricted: Opening[] = [
  {
    name: 'everything-except',
    pattern: '(all | <everyone>) (<except> | but) !(<few> | <amount> | one) [the | <whoever>] Q',
    affirmed: 'A',
    denied: 'E',
    subject: 'things',
    except: 'Q',
    example: 'All except employees are {eligible}.',
  },
  {
    name: 'anything',
    pattern: '<anyone> <isAlone>',
    affirmed: 'A',
    denied: 'E',
    subject: 'things',
    whenFalse: 'E',
    whenDenied: { whenFalse: 'A' },
    example: 'Anything is {made of atoms}.',
  },
  {
    name: 'everything',
    pattern: '<everyone> <isAlone>',
    affirmed: 'A',
    denied: 'E',
    subject: 'things',
    whenFalse: 'O',
    example: 'Everything is {made of atoms}.',
  },
  {
    name: 'nothing',
    pattern: '!none <nobody> <isAlone>',
    affirmed: 'E',
    denied: 'A',
    subject: 'things',
    example: 'Nobody is {perfect}.',
  },
  {
    name: 'not-everything',
    pattern: 'not <everyone> <isAlone>',
    affirmed: 'O',
    denied: 'I',
    subject: 'things',
    example: 'Not everyone is {rich}.',
  },
  {
    name: 'something',
    pattern: '<someone> <isAlone>',
    affirmed: 'I',
    denied: 'O',
    subject: 'things',
    example: 'Somebody is {rich}.',
  },
]

/** Before a condition, "someone" speaks of anyone: "Someone is a voter only if…". */
const conditioned: Opening[] = [
  ...unrestricted.filter(({ affirmed }) => affirmed === 'A' || affirmed === 'E'),
  {
    name: 'whichever',
    pattern: '<whichever> <isAlone>',
    affirmed: 'A',
    denied: 'E',
    subject: 'things',
    whenFalse: null,
    example: 'Someone is a {voter} if she is a citizen.',
  },
]

const ifAndOnlyIf: Predication = {
  name: 'if-and-only-if',
  pattern: '<predicate> <copula> P <iff> <it> <copula> Q',
  predicate: EQUIVALENT,
  whenFalse: null,
  example: 'A [guest] is {admitted} if and only if he is a member.',
}

const complemented: Opening[] = [
  {
    name: 'all-that-are-not',
    pattern: '(<all> | <everyone> | <anyone> | <anyoneAtAll> | those) <thatIsNot> !(<both> | *+ <joiner>) S',
    affirmed: 'A',
    denied: 'E',
    subject: 'not S',
    example: 'Anything that is not a [metal] is {dull}.',
  },
  {
    name: 'all-without',
    pattern: '(<everyone> | <anyone> | those) without [<a>] !{ing} S',
    affirmed: 'A',
    denied: 'E',
    subject: 'not S',
    lead: 'have ',
    example: 'Anything without [wings] is {grounded}.',
  },
  {
    name: 'none-without',
    pattern: '<nobody> without [<a>] !{ing} S',
    affirmed: 'E',
    denied: 'A',
    subject: 'not S',
    lead: 'have ',
    example: 'Nothing without [wings] {can fly}.',
  },
  {
    name: 'none-that-are-not',
    pattern: '(<no> | <nobody>) <thatIsNot> !(<both> | *+ <joiner>) S',
    affirmed: 'E',
    denied: 'A',
    subject: 'not S',
    example: 'Nothing that is not a [metal] is {shiny}.',
  },
  {
    name: 'some-that-are-not',
    pattern: '<some> <thatIsNot> !(<both> | *+ <joiner>) S',
    affirmed: 'I',
    denied: 'O',
    subject: 'not S',
    example: 'Some things that are not [metals] are {shiny}.',
  },
  {
    name: 'there-is-none-that-is-not',
    pattern: '<thereIsNo> <thatIsNot> !(<both> | *+ <joiner>) S <rel>',
    affirmed: 'E',
    denied: 'A',
    subject: 'not S',
    example: 'There is nothing that is not a [metal] that is {shiny}.',
  },
  {
    name: 'there-is-one-that-is-not',
    pattern: '<thereIsSome> <thatIsNot> !(<both> | *+ <joiner>) S <rel>',
    affirmed: 'I',
    denied: 'O',
    subject: 'not S',
    example: 'There are things that are not [metals] that are {shiny}.',
  },
]

const universal: Opening[] = [
  {
    name: 'all-except',
    pattern: '<all> S (<except> | but) !(<few> | <amount> | one | not) [the] Q',
    affirmed: 'A',
    denied: 'E',
    except: 'Q',
    example: 'All [birds] except owls are {early risers}.',
  },
  {
    name: 'except-all',
    pattern: '<except> !(<few> | <amount> | one) [the] Q , <all> S',
    affirmed: 'A',
    denied: 'E',
    except: 'Q',
    example: 'Except for owls, all [birds] are {early risers}.',
  },
  // It says what "only" says, and not that every owl hunts.
  {
    name: 'no-except',
    pattern: '<no> !(<run> and *+ (<except> | but)) H (<except> | but) !(<few> | <amount> | one | not) <excepted> S',
    affirmed: 'E',
    denied: null,
    subject: 'H and not S',
    example: 'No [birds] except owls {hunt at night}.',
  },
  {
    name: 'if-something',
    pattern: '<ifSomething> S (, [then] | then | &(it | they | he | she)) [it follows that] <it>',
    affirmed: 'A',
    denied: 'E',
    lists: null,
    whenFalse: null,
    example: 'If something is a [harp], then it is an {instrument}.',
  },
  {
    name: 'if-a',
    pattern:
      '(if | when | whenever) (<a> | any | &([*] {plural}) <bare>) H ~((if | when | whenever) [<a> | any] * [*] [*]) !~({onlyPlural} * [*]) (<is> <complement> | <predicate>) S (, [then] | then) <it>',
    affirmed: 'A',
    denied: 'E',
    subject: 'H and S',
    lists: null,
    whenFalse: null,
    example: 'If an animal [has gills], then it {swims}.',
  },
  {
    name: 'take-anyone',
    pattern: '((take | pick | choose) (<whoever> | <any>) | whether <whichever> &(*+ or !not) <copula>) S , <it>',
    affirmed: 'A',
    denied: 'E',
    lists: null,
    whenFalse: null,
    example: 'Take anyone who is a [baker]: that person is an {early riser}.',
  },
  {
    name: 'unless-something',
    pattern: 'unless (<someone> | <a> <thing> | it | one | you) <copula> S , <it>',
    affirmed: 'A',
    denied: 'E',
    subject: 'not S',
    lists: null,
    whenFalse: null,
    example: 'Unless someone is [registered], he cannot {vote}.',
  },
  {
    name: 'unless-a',
    pattern: 'unless <a> H <predicate> <copula> S , <it>',
    affirmed: 'A',
    denied: 'E',
    subject: 'H and not S',
    lists: null,
    whenFalse: null,
    example: 'Unless a dog is [trained], it {bites}.',
  },
  {
    name: 'anyone-who',
    pattern: '(&<anyone> <whoever> | any <thingsThat>) S',
    affirmed: 'A',
    denied: 'E',
    lists: null,
    whenFalse: 'E',
    whenDenied: { whenFalse: 'A' },
    example: 'Anyone who is a [baker] is an {early riser}.',
  },
  {
    name: 'whoever',
    pattern:
      '!<proverb> (<whoever> | <someone> <rel> &(is not <both>) | <anyoneAtAll> (<rel> | <that> [<a>]) | (every | each | all) <thingsThat>) S',
    affirmed: 'A',
    denied: 'E',
    lists: null,
    example: 'Whoever is a [baker] is an {early riser}.',
  },
  {
    name: 'any',
    pattern: '<any> S',
    affirmed: 'A',
    denied: 'E',
    whenFalse: 'E',
    whenDenied: { whenFalse: 'A' },
    example: 'Any [walnut] is a {seed}.',
  },
  // "All … not" can mean none or not all.
  {
    name: 'all',
    pattern: '!<proverb> <all> S',
    affirmed: 'A',
    denied: 'E',
    whenDenied: { alternative: 'O' },
    example: 'All [walnuts] are {seeds}.',
  },
  {
    name: 'nobody-who',
    pattern: '(<nobody> | no <dummy>) (<rel> | <that> [<a>]) S',
    affirmed: 'E',
    denied: 'A',
    lists: null,
    example: 'Nobody who is a [judge] is a {juror}.',
  },
  { name: 'no', pattern: '<no> S', affirmed: 'E', denied: 'A', example: 'No [walnuts] are {berries}.' },
  {
    name: 'neither',
    pattern: 'neither [<a> | the] S nor [<a> | the] Q',
    affirmed: 'E',
    denied: null,
    subject: 'S or Q',
    example: 'Neither [eels] nor newts are {birds}.',
  },
  {
    name: 'both',
    pattern: 'both &(*+ and) [the] S',
    affirmed: 'A',
    denied: 'E',
    whenFalse: null,
    example: 'Both [eels] and newts are {swimmers}.',
  },
]

const particular: Opening[] = [
  {
    name: 'not-everyone-who',
    pattern: 'not !<anyone> <whoever> S',
    affirmed: 'O',
    denied: 'I',
    lists: null,
    example: 'Not everyone who [sings] is {happy}.',
  },
  { name: 'not-all', pattern: 'not !any <all> S', affirmed: 'O', denied: 'I', example: 'Not all [eels] are {pets}.' },
  {
    name: 'only-a-few',
    pattern: '(only [a] [very] few | only some | just a few | some but not all) <ofThem> S',
    affirmed: 'I',
    denied: 'O',
    quantity: 'only-a-few',
    example: 'Only a few [cups] are {jugs}.',
  },
  {
    name: 'almost-all',
    pattern: '((almost | nearly | not quite | virtually | practically) (all | every) | all but a few) [the] <ofThem> S',
    affirmed: 'O',
    denied: 'I',
    quantity: 'only-a-few',
    example: 'Almost all [cups] are {jugs}.',
  },
  {
    name: 'few',
    pattern: '([very] few | (hardly | scarcely) any | not many) <ofThem> S',
    affirmed: 'I',
    denied: null,
    quantity: 'few',
    example: 'Few [cups] are {jugs}.',
  },
  {
    name: 'most',
    pattern: '((most | mostly) <ofThem> | ((the | a) [vast | great] majority | more than half) <of>) S',
    affirmed: 'I',
    denied: 'O',
    quantity: 'most',
    example: 'Most [owls] are {hunters}.',
  },
  {
    name: 'many',
    pattern: '<many> S',
    affirmed: 'I',
    denied: 'O',
    quantity: 'many',
    example: 'Many [owls] are {hunters}.',
  },
  {
    name: 'there-are-many',
    pattern: '<thereIs> <many> S <rel>',
    affirmed: 'I',
    denied: 'O',
    quantity: 'many',
    example: 'There are many [owls] that are {hunters}.',
  },
  {
    name: 'several',
    pattern: 'several <ofThem> S',
    affirmed: 'I',
    denied: 'O',
    quantity: 'several',
    example: 'Several [owls] are {hunters}.',
  },
  {
    name: 'count',
    pattern: '[at least] N:<count> !(<number> | hundred | thousand | million | percent) <ofThem> &([*] [*] {plural}) S',
    affirmed: 'I',
    denied: 'O',
    quantity: 'number',
    example: 'Three [owls] are {hunters}.',
  },
  {
    name: 'someone-who',
    pattern: '<someone> (<rel> | <that> [<a>]) S',
    affirmed: 'I',
    denied: 'O',
    lists: null,
    example: 'Something that is a [moss] is a {cushion}.',
  },
  {
    name: 'some-who',
    pattern: '<few> [[of] <dummy>] (<rel> | <that> [<a>]) S',
    affirmed: 'I',
    denied: 'O',
    lists: null,
    example: 'Some things that are [mosses] are {cushions}.',
  },
  { name: 'some', pattern: '<some> S', affirmed: 'I', denied: 'O', example: 'Some [eels] are {pets}.' },
]

const existential: Opening[] = [
  {
    name: 'there-is-no',
    pattern: '<thereIsNo> S <rel>',
    affirmed: 'E',
    denied: 'A',
    example: 'There are no [eels] that are {birds}.',
  },
  {
    name: 'there-is-nothing-both',
    pattern: '<thereIs> (no | not a single) <thingsThat> [both] S <and> [they | it | <rel>]',
    affirmed: 'E',
    denied: 'A',
    lists: null,
    example: 'There are no things that are [eels] and are not {fish}.',
  },
  {
    name: 'there-is',
    pattern: '<thereIsSome> S [can be found] <rel>',
    affirmed: 'I',
    denied: 'O',
    example: 'There are [eels] that are {pets}.',
  },
  {
    name: 'there-is-both',
    pattern: '<thereIs> ([<few> | <a>] <thingsThat> | <someone> <that> [<a>]) [both] S <and> [they | it | <rel>]',
    affirmed: 'I',
    denied: 'O',
    lists: null,
    example: 'There is something that is an [eel] and is a {pet}.',
  },
  {
    name: 'there-is-nobody',
    pattern: '<thereIs> <nobody> <rel>',
    affirmed: 'E',
    denied: 'A',
    subject: 'things',
    example: 'There is nobody who is {perfect}.',
  },
  {
    name: 'there-is-somebody',
    pattern: '<thereIs> <someone> <rel>',
    affirmed: 'I',
    denied: 'O',
    subject: 'things',
    example: 'There is somebody who is {rich}.',
  },
  {
    name: 'some-found',
    pattern: '(<some> | <bare>) S <exists> <rel>',
    affirmed: 'I',
    denied: 'O',
    example: 'Some [eels] exist that are {pets}.',
  },
  {
    name: 'none-found',
    pattern: '<no> S <exists> <rel>',
    affirmed: 'E',
    denied: 'A',
    example: 'No [eel] exists that is a {bird}.',
  },
  {
    name: 'one-and-it',
    pattern: '<thereIsSome> S and it',
    affirmed: 'I',
    denied: 'O',
    example: 'There is an [eel], and it is a {pet}.',
  },
  {
    name: 'for-every',
    pattern: 'for <all> S [it is true that] [then] <it>',
    affirmed: 'A',
    denied: 'E',
    example: 'For every [eel], it is a {fish}.',
  },
  {
    name: 'cases',
    pattern: '(<thereIs> [some] <members> (where | in which) | <sometimes>) <noun> S',
    affirmed: 'I',
    denied: 'O',
    example: 'In some cases, [eels] are {pets}.',
  },
  {
    name: 'some-of-them',
    pattern: '<thereIs> S (and | but | ,) <someOfThem>',
    affirmed: 'I',
    denied: 'O',
    example: 'There are [eels], and some of them are {pets}.',
  },
  {
    name: 'all-of-them',
    pattern: '<thereIs> S (and | ,) (all | each | every one) of (them | which | whom)',
    affirmed: 'A',
    denied: 'E',
    example: 'There are [eels], all of which are {fish}.',
  },
  {
    name: 'among-some',
    pattern: '<among> S <someOfThem>',
    affirmed: 'I',
    denied: 'O',
    example: 'Among [eels], some are {pets}.',
  },
  {
    name: 'among-none',
    pattern: '<among> S (none | not one) [of them]',
    affirmed: 'E',
    denied: 'A',
    example: 'Of all the [eels], none are {birds}.',
  },
  {
    name: 'among-all',
    pattern: '<among> S (all | every one) [of them]',
    affirmed: 'A',
    denied: 'E',
    whenDenied: { alternative: 'O' },
    example: 'Among [eels], all are {fish}.',
  },
]

const existence: Rule[] = [
  {
    name: 'where-there-is',
    type: 'A',
    pattern: "(where | wherever) (there is | there's | there are) S (there is | there's | there are) P",
    provided: 'terms-recur',
    example: 'Where there is [smoke], there is {fire}.',
  },
  {
    name: 'none-there',
    type: 'E',
    pattern: '<thereIsNo> S &(!of <preposition>) P',
    example: 'There are no [pencils] {in this box}.',
  },
  {
    name: 'some-there',
    type: 'I',
    pattern: '<thereIsSome> S &(!of <preposition>) P',
    example: 'There are [pencils] {in this box}.',
  },
  {
    name: 'there-are-none',
    type: 'E',
    pattern: '<thereIsNo> P',
    subject: 'things',
    example: 'There are no {unicorns}.',
  },
  { name: 'none-exist', type: 'E', pattern: '<no> P <exists>', subject: 'things', example: 'No {unicorns} exist.' },
  {
    name: 'do-not-exist',
    type: 'E',
    pattern: '<bare> P <doNot> exist',
    subject: 'things',
    example: '{Unicorns} do not exist.',
  },
  {
    name: 'there-are-some',
    type: 'I',
    pattern: '<thereIsSome> P',
    subject: 'things',
    example: 'There are {black swans}.',
  },
  {
    name: 'some-exist',
    type: 'I',
    pattern: '(<some> | <bare>) P (exist | exists)',
    subject: 'things',
    example: '{Black swans} exist.',
  },
]

/** A subject with no quantifier speaks of the whole kind. Under "it is false that", it may speak of all or of some. */
const kinds: Rule[] = [
  {
    name: 'kind-all',
    type: 'A',
    pattern: '(<bare> | the) S are (all | each) [of them] <being> <complement> P',
    example: '[Quails] are all {ground nesters}.',
  },
  {
    name: 'kind-all-verb',
    type: 'A',
    pattern: '(<bare> | the) S all &({base} | {past} | <have> | can) P',
    verb: true,
    example: '[Quails] all {nest on the ground}.',
  },
  {
    name: 'kind-not-all',
    type: 'O',
    pattern: "(<bare> | <aKind>) S (<be> not | isn't | aren't) (all | <notAlways>) <being> <complement> !{ing} P",
    example: '[Badgers] are not always {pests}.',
  },
  {
    name: 'kind-not-always',
    type: 'O',
    pattern: '(<bare> | <aKind>) S <doNot> (all | <notAlways>) P',
    verb: true,
    example: '[Badgers] do not always {dig}.',
  },
  {
    name: 'kind-seldom',
    type: 'I',
    pattern: '<bare> S ~{plural} <be> (seldom | rarely) <complement> P',
    quantity: 'few',
    example: '[Poets] are seldom {rich}.',
  },
  {
    name: 'kind-seldom-verb',
    type: 'I',
    pattern: '<bare> S ~{plural} (seldom | rarely) &({base} | have) P',
    quantity: 'few',
    verb: true,
    example: '[Poets] seldom {drive}.',
  },
  {
    name: 'kind-sometimes-not',
    type: 'O',
    pattern: '(<bare> | <aKind>) S <be> <sometimes> not <being> <complement> P',
    example: '[Acorns] are sometimes not {bitter}.',
  },
  {
    name: 'kind-sometimes',
    type: 'I',
    pattern: '(<bare> | <aKind>) S (<be> <sometimes> | can <sometimes> be) <being> <complement> P',
    example: '[Acorns] are sometimes {bitter}.',
  },
  {
    name: 'kind-sometimes-verb',
    type: 'I',
    pattern: '<bare> S ~{plural} <sometimes> &{base} P',
    verb: true,
    example: '[Badgers] sometimes {bite}.',
  },
]

const generic: Opening[] = [
  {
    name: 'things-that',
    pattern: '<bare> (<thingsThat> | <things> <rel>) S',
    affirmed: 'A',
    denied: 'E',
    lists: null,
    whenFalse: null,
    example: 'Things that are [brittle] are {fragile}.',
  },
  {
    name: 'kind',
    pattern:
      '(<bare> | the &(<attribute> | &{capital} {onlyPlural} !{capital} | * (<preposition> | <rel> | {participle} <preposition>))) S !(<saidOfOne> | are [not] <underWay>)',
    affirmed: 'A',
    denied: 'E',
    whenFalse: null,
    example: '[Llamas] are {camelids}.',
  },
]

const aKind: Opening[] = [
  {
    name: 'a-thing-that',
    pattern: '<a> <thing> (<rel> | <that> [<a>]) S',
    affirmed: 'A',
    denied: 'E',
    lists: null,
    whenFalse: null,
    example: 'A person who is a [baker] is an {early riser}.',
  },
  {
    name: 'a',
    pattern:
      '<aKind> !(* [*] of (mine | yours | ours) !<rel>) S !(!{third} {base} | was | were | <wasNot> | did | has (been | {participle}) | [{mostlyAdverb}] !{third} {past} | <be> [not] <passing>)',
    affirmed: 'A',
    denied: 'E',
    whenFalse: null,
    alternative: 'I',
    whenDenied: { alternative: 'O' },
    example: 'A [careful cook] {shuns shortcuts}.',
  },
]

const individuals: Opening[] = [
  {
    name: 'named',
    pattern: 'the <thing> <called> S',
    affirmed: 'A',
    denied: 'E',
    singular: true,
    example: 'The entity known as [Vesta] is an {asteroid}.',
  },
  {
    name: 'speaker',
    pattern: 'S:<speaker>',
    affirmed: 'A',
    denied: 'E',
    singular: true,
    example: '[You] are a {liar}.',
  },
  {
    name: 'pronoun',
    pattern: 'S:<someoneMeant>',
    affirmed: 'A',
    denied: 'E',
    singular: true,
    refers: 'individual',
    example: '[She] is {timid}.',
  },
  {
    name: 'they',
    pattern: 'S:<they>',
    affirmed: 'A',
    denied: 'E',
    refers: 'previous',
    whenFalse: null,
    example: '[They] are {timid}.',
  },
  {
    name: 'that-one',
    pattern: 'S:<thatOne> <singularVerb>',
    affirmed: 'A',
    denied: 'E',
    singular: true,
    example: '[That comet] {has a tail}.',
  },
  {
    name: 'speakers',
    pattern: '&(<speaker> and | <name> and <speaker>) S',
    affirmed: 'A',
    denied: 'E',
    whenFalse: null,
    example: '[You] and I are {young}.',
  },
  {
    name: 'the-individual',
    pattern: "(the | &(<name> *'s | *'s)) <isOne> S <singularVerb>",
    affirmed: 'A',
    denied: 'E',
    singular: true,
    provided: 'subject-is-no-class',
    example: 'The [moon] is {round}.',
  },
  {
    name: 'individual',
    pattern: '<bare> !(<dummy> | * <a> *) <isOne> S <singularVerb>',
    affirmed: 'A',
    denied: 'E',
    singular: true,
    provided: 'name-is-no-predicate',
    example: '[Socrates] is a {man}.',
  },
  {
    name: 'glossed',
    pattern: '<bare> S:<glossed> &<saidOfOne>',
    affirmed: 'A',
    denied: 'E',
    singular: true,
    provided: 'terms-recur',
    example: '[Salt (sodium chloride)] is a {mineral}.',
  },
  {
    name: 'numeral',
    pattern: '&(<count> <saidOfOne>) S',
    affirmed: 'A',
    denied: 'E',
    singular: true,
    example: '[7] is {prime}.',
  },
]

const ofIndividuals: Rule[] = [
  {
    name: 'same',
    type: 'A',
    pattern:
      'S:<name> !{capital} is [the same (as | <thing> as) | identical (to | with) | none other than] !({adjective} $) P:<name>',
    singular: true,
    identity: true,
    example: '[Cicero] is {Tully}.',
  },
  {
    name: 'not-same',
    type: 'E',
    pattern:
      "S:<name> !{capital} (is not | isn't) [the same (as | <thing> as) | identical (to | with)] !({adjective} $) P:<name>",
    singular: true,
    identity: true,
    example: '[Cicero] is not {Cato}.',
  },
  {
    name: 'individual-who',
    type: 'A',
    pattern: 'S:<name> , (who | which | &<a>) [<a>] Q , <predicate> P',
    singular: true,
    predicate: 'Q and P',
    example: '[Cato], who is a senator, is {stern}.',
  },
  {
    name: 'individual-who-is-no',
    type: 'A',
    pattern: 'S:<name> , (who | which | &<a>) [<a>] Q , is no !(longer | more | less | one) P',
    singular: true,
    predicate: 'Q and not P',
    example: '[Cato], a senator, is no {fool}.',
  },
  {
    name: 'makes-individual',
    type: 'A',
    pattern: '(this | that | which) makes S:<name> <a> P',
    singular: true,
    concludes: true,
    example: 'That makes [Cato] a {senator}.',
  },
  {
    name: 'true-of-individual',
    type: 'A',
    pattern: '<itIs> true of S:<name> that (he | she | it) <predicate> <copula> P',
    singular: true,
    example: 'It is true of [Cato] that he is {stern}.',
  },
  {
    name: 'false-of-individual',
    type: 'E',
    pattern: '<itIs> <false> of S:<name> that (he | she | it) <predicate> <copula> P',
    singular: true,
    example: 'It is not true of [Cato] that he is {mild}.',
  },
  {
    name: 'if-individual-again',
    type: 'A',
    pattern: 'if <bare> <isOne> S <singularVerb> <copula> Q (, [then] | then) Y:<name> <predicate> <copula> P',
    singular: true,
    predicate: 'not Q or P',
    echoes: 'Y',
    example: 'If [Ivo] is a cook, then Ivo is {careful}.',
  },
  {
    name: 'if-individual',
    type: 'A',
    pattern: 'if <bare> <isOne> S <singularVerb> <copula> Q (, [then] | then) (he | she | it) <copula> P',
    singular: true,
    predicate: 'not Q or P',
    provided: 'name-is-no-predicate',
    example: 'If [Ivo] is a cook, then he is {careful}.',
  },
  {
    name: 'individual-if-again',
    type: 'A',
    pattern: 'S:<name> <predicate> <copula> P if Y:<name> <predicate> <copula> Q',
    singular: true,
    predicate: 'not Q or P',
    echoes: 'Y',
    example: '[Ivo] is {careful} if Ivo is a cook.',
  },
  {
    name: 'unless-individual',
    type: 'A',
    pattern: 'unless S:<name> <predicate> <copula> Q , (he | she | it) <copula> P',
    singular: true,
    predicate: 'P or Q',
    example: 'Unless [Ivo] is tired, he is {careful}.',
  },
  {
    name: 'individual-if',
    type: 'A',
    pattern: 'S:<name> <predicate> <copula> P if (he | she | it) <copula> Q',
    singular: true,
    predicate: 'not Q or P',
    example: '[Ivo] is {careful} if he is a cook.',
  },
  {
    name: 'individual-only-if',
    type: 'A',
    pattern: 'S:<name> <predicate> Q only if (he | she | it) P',
    singular: true,
    predicate: 'not Q or P',
    example: '[Ivo] is a cook only if he is {careful}.',
  },
  {
    name: 'individual-unless',
    type: 'A',
    pattern: 'S:<name> <predicate> P unless (he | she | it) Q',
    singular: true,
    predicate: 'P or Q',
    example: '[Ivo] is {careful} unless he is tired.',
  },
  {
    name: 'individual-if-and-only-if',
    type: 'A',
    pattern: 'S:<name> <predicate> <copula> P <iff> (he | she | it) <copula> Q',
    singular: true,
    predicate: EQUIVALENT,
    example: '[Ivo] is {careful} if and only if he is a cook.',
  },
  {
    name: 'either-individual-again',
    type: 'A',
    pattern: '[either] S:<name> <predicate> <copula> P or [else] Y:<name> <predicate> <copula> Q',
    singular: true,
    predicate: 'P or Q',
    echoes: 'Y',
    example: 'Either [Ivo] is a {cook} or Ivo is a waiter.',
  },
  {
    name: 'either-individual',
    type: 'A',
    pattern: '[either] S:<name> <predicate> P or [else] (he | she | it) Q',
    singular: true,
    predicate: 'P or Q',
    example: 'Either [Ivo] is a {cook} or he is a waiter.',
  },
]

const contracted: Pairing = {
  name: 'contracted',
  openings: [
    {
      name: 'speaker-is',
      pattern: 'S:<speakerIs>',
      affirmed: 'A',
      denied: 'E',
      singular: true,
      example: "[You're] a {liar}.",
    },
    {
      name: 'pronoun-is',
      pattern: 'S:<someoneIs>',
      affirmed: 'A',
      denied: 'E',
      singular: true,
      refers: 'individual',
      example: "[She's] {timid}.",
    },
  ],
  predications: [
    { name: 'not', pattern: 'not <complement> P', denies: true, example: "[You're] not a {liar}." },
    { name: 'affirmed', pattern: '<complement> P', example: "[You're] a {liar}." },
  ],
}

/** The term with the quantifier is the verb's object, and the predicate is what is done to it. */
const objects: Rule[] = [
  {
    name: 'all-as-object',
    type: 'A',
    pattern: 'P:<agent> <all> S',
    provided: 'terms-recur',
    example: '{I admire} anything [artistic].',
  },
  {
    name: 'none-as-object',
    type: 'E',
    pattern: 'P:<agent> <no> S',
    provided: 'terms-recur',
    example: '{I admire} no [cravats].',
  },
  {
    name: 'some-as-object',
    type: 'I',
    pattern: 'P:<agent> <some> S',
    provided: 'terms-recur',
    example: '{I admire} some [cravats].',
  },
  {
    name: 'only-as-object',
    type: 'A',
    pattern: 'S:<agent> <only> <noun> P',
    provided: 'terms-recur',
    lists: 'P',
    example: '[I admire] only {poets}.',
  },
]

const questions: Pairing = {
  name: 'questions',
  openings: [
    {
      name: 'asked-of-any',
      pattern: '(any | some) <ofThem> S',
      affirmed: 'I',
      denied: 'O',
      example: 'Are any [moths] {pests}?',
    },
    { name: 'asked-of-all', pattern: '<all> S', affirmed: 'A', denied: null, example: 'Are all [moths] {insects}?' },
    { name: 'asked-of-no', pattern: '<no> S', affirmed: 'E', denied: null, example: 'Are no [moths] {birds}?' },
    {
      name: 'asked-of-kind',
      pattern: '(<aKind> | <bare> &([*] {plural}) !~(is | does)) S',
      affirmed: 'A',
      denied: 'E',
      example: 'Do [moths] {fly}?',
    },
    {
      name: 'asked-of-individual',
      pattern: '<bare> S',
      affirmed: 'A',
      denied: 'E',
      singular: true,
      example: 'Is [Mia] an {insect}?',
    },
  ],
  predications: [
    {
      name: 'asked-is-not',
      pattern: 'not <complement> P ?',
      before: '<be>',
      denies: true,
      concludes: true,
      example: 'Are some [moths] not {pests}?',
    },
    {
      name: 'asked-is',
      pattern: '<complement> P ?',
      before: '<be>',
      concludes: true,
      example: 'Is [Mia] an {insect}?',
    },
    {
      name: 'asked-does',
      pattern: '&({base} | have) P ?',
      before: 'do | does',
      concludes: true,
      example: 'Does [Mia] {have wings}?',
    },
    {
      name: 'asked-can',
      pattern: '&{base} P ?',
      before: 'can',
      lead: 'can ',
      concludes: true,
      example: 'Can [Mia] {fly}?',
    },
  ],
}

/** After "one of these", the list's own "and" or "or" says nothing. Each length of list is a rule. */
function lists(name: string, opening: string, words: string, means: (items: string[]) => string): Compound[] {
  return [2, 3, 4].map((length) => {
    const items = ['S', 'P', 'Q', 'X'].slice(0, length)
    return {
      name: `${name}-of-${length}`,
      pattern: `(${opening}) [<a>] ${items.join(' <nextItem> ')}`,
      means: means(items),
      example: `Every [coin] is ${words} of the following: ${['old', 'rare', 'foreign', 'bent'].slice(0, length).join(', ')}.`,
    }
  })
}

/** The first that covers a term counts, so what binds most loosely comes first. */
const compounds: Compound[] = [
  { name: 'or-both', pattern: 'X <orBoth>', means: 'X', example: 'Every [coin] is old or rare, or both.' },
  {
    name: 'or-but-not-both',
    pattern: '[either] [<a>] X or [<a>] Y (<and> | ,) (not | never) both [<atOnce>]',
    means: '(X or Y) and not (X and Y)',
    example: 'Every [coin] is old or rare, but not both.',
  },
  {
    name: 'exactly-one',
    pattern: '(exactly | just | precisely) one (<ofThese> | of) [<a>] S <nextItem> Q',
    means: '(S or Q) and not (S and Q)',
    example: 'Every [coin] is exactly one of these: old or rare.',
  },
  ...lists('some', '(at least one | one or more) (<ofThese> | of) | one <ofThese>', 'at least one', (items) =>
    items.join(' or '),
  ),
  ...lists('none', '(none | neither | not any) <ofThese>', 'none', (items) => `not (${items.join(' or ')})`),
  ...lists('all', '(all | each | both) <ofThese>', 'all', (items) => items.join(' and ')),
  {
    name: 'one-of-these',
    pattern: '[at least] one <ofThese> !(*+ and) [<a>] X',
    means: 'X',
    example: 'Every [coin] is at least one of these: old or not rare.',
  },
  {
    name: 'none-of-these',
    pattern: 'none <ofThese> !(*+ and) [<a>] X',
    means: 'not X',
    example: 'Every [coin] is none of this: old or not rare.',
  },
  { name: 'and-or', pattern: 'X and / or [<a>] Y', means: 'X or Y', example: 'Every [coin] is old and/or rare.' },
  {
    name: 'at-most-one',
    pattern: '(at most | (no | not) more than) one (<ofThese> | of) [<a>] S <nextItem> Q',
    means: 'not (S and Q)',
    example: 'Every [coin] is at most one of these: old or rare.',
  },
  {
    name: 'pair-or',
    pattern: '&(<both> | neither) X (, or | or &(<both> | neither)) [<a>] Y',
    means: 'X or Y',
    example: 'Every [coin] is both old and rare or neither old nor rare.',
  },
  {
    name: 'pair-and',
    pattern: `&(either | neither | not <both>) X (&(but | yet | , and | and (either | neither | not <both>)) | ~(nor *+) &(<and> (<a> | not)))
 <and> [<a>] Y`,
    means: 'X and Y',
    unbracketed: true,
    example: 'Every [coin] is neither old nor rare but foreign.',
  },
  {
    name: 'either-of-three',
    pattern: 'either [<a>] S , !<joiner> !<inName> [<a>] &(*+ or) Y',
    means: 'S or Y',
    example: 'Every [coin] is either old, rare or foreign.',
  },
  {
    name: 'neither-of-three',
    pattern: 'neither [<a>] S , !<joiner> !<inName> [<a>] Q nor [<a>] P',
    means: 'not S and not Q and not P',
    example: 'Every [coin] is neither old, rare, nor foreign.',
  },
  {
    name: 'either',
    pattern: 'either [<a>] !<shares> X or [else] [<a>] Y',
    means: 'X or Y',
    example: 'Every [coin] is either old or rare.',
  },
  {
    name: 'either-shared',
    pattern: 'either N:<governs> [<a>] S or [<a>] !<ownPhrase> Q',
    means: 'S or Q',
    example: 'All [goats] either eat hay or {straw}.',
  },
  {
    name: 'neither',
    pattern: 'neither [<a>] !<shares> X nor [<a>] Y',
    means: 'not X and not Y',
    example: 'Every [coin] is neither old nor rare.',
  },
  {
    name: 'nor',
    pattern: '~nor !<shares> X nor [<a>] Y',
    means: 'X or Y',
    example: 'Every [coin] is neither old nor rare nor foreign.',
  },
  {
    name: 'not-both',
    pattern: 'not <both> [<a>] !<shares> X and [<a>] Y',
    means: 'not (X and Y)',
    example: 'Whoever is not both a rower and a cyclist is a {spectator}.',
  },
  {
    name: 'both',
    pattern: '(<both> | not (only | just | merely)) [<a>] !<shares> X <and> [<a>] Y',
    means: 'X and Y',
    example: 'Every [coin] is both old and rare.',
  },
  {
    name: 'not-at-once',
    pattern: '(<isNot> | not) [both] [<a>] S and [<a>] Q <atOnce>',
    means: 'not (S and Q)',
    example: 'Whoever is not a rower and a cyclist at the same time is a {spectator}.',
  },
  {
    name: 'at-once',
    pattern: '[both] [<a>] S and [<a>] Q &<atOnce> !together <atOnce>',
    means: 'S and Q',
    example: '[Ivo] is not a rower and a cyclist at the same time.',
  },
  {
    name: 'nor-after-not',
    pattern: '[<be>] not [<a>] S nor [<be> <it>] [<a>] Q',
    means: 'not S and not Q',
    unbracketed: true,
    example: '[Ivo] is not a rower, nor is he a cyclist.',
  },
  {
    name: 'without-being',
    pattern: 'S (without being | rather than [being] | instead of [being]) [<a>] Q',
    means: 'S and not Q',
    unbracketed: true,
    example: 'Some [coins] are old without being rare.',
  },
  {
    name: 'and-every',
    pattern:
      '~<all> !(<statement> | ~<rel> {mostlyVerb} &{mostlyVerb} {base} and) X (and | or) (all | every | each | any) [the] Y',
    means: 'X or Y',
    example: 'Every driver and every pilot is a {taxpayer}.',
  },
  {
    name: 'and-everyone',
    pattern: 'X (and | or) (<everyone> | <anyone> | whoever | whatever) [<rel>] &<be> Y',
    means: 'X or Y',
    example: 'Everyone who is a driver and everyone who is a pilot is a {taxpayer}.',
  },
  {
    name: 'and-no',
    pattern: '~<no> !<statement> X (and no | nor [any]) Y',
    means: 'X or Y',
    example: 'No driver and no pilot is a {minor}.',
  },
  {
    name: 'and-another-who',
    pattern: '&(* [*] <rel>) X <and> [<a>] &(* [*] <rel>) Y',
    means: 'X and Y',
    listed: 'X or Y',
    unbracketed: true,
    example: '[Ivo] is a man who cooks and a man who sings.',
  },
  {
    name: 'or-another-who',
    pattern: '&(* [*] <rel>) X or [<a>] &(* [*] <rel>) Y',
    means: 'X or Y',
    example: '[Ivo] is a man who cooks or a man who sings.',
  },
  {
    name: 'someone-who',
    pattern: '(<someone> | one | those) <rel> X',
    means: 'X',
    example: '[Ivo] is a cook and someone who does not {sing}.',
  },
  {
    name: 'relative',
    pattern:
      '!(<atVerb> | <auxiliary> | not | (!<rel> *)+ <joiner> (<a> | the | not | <ownVerb>)) H <describesHead> <rel> X',
    means: 'H and X',
    example: 'All dogs that are not trained are {noisy}.',
  },
  {
    name: 'and-again',
    pattern: 'X <and> (<rel> | ~(<it> <auxiliary> *+ | if *+) <it>) &<auxiliary> Y',
    means: 'X and Y',
    unbracketed: true,
    example: 'Anyone who is rich and who is not famous is {free}.',
  },
  {
    name: 'or-again',
    pattern: '!(*+ <and>) X or [else] (<rel> | ~(<it> <auxiliary> *+ | if *+) <it>) &<auxiliary> Y',
    means: 'X or Y',
    unbracketed: true,
    example: 'If something is a [coin], then it is old or it is rare.',
  },
  {
    name: 'and-either',
    pattern: 'X <and> &([<be>] (either | neither | not <both>)) Y',
    means: 'X and Y',
    unbracketed: true,
    example: 'Every [coin] is old and either rare or foreign.',
  },
  {
    name: 'or-neither',
    pattern: 'X or &([<be>] (<both> | neither)) Y',
    means: 'X or Y',
    example: 'Every [coin] is old or both rare and foreign.',
  },
  {
    name: 'mixed',
    pattern: '&(<run> (<and> *+ or | or *+ <and>)) X <joiner> [<a>] Y',
    means: null,
    example: 'Every coin is old and rare or foreign.',
  },
  {
    name: 'cannot-be-both',
    pattern: '<cannot> be <a> S and <a> Q',
    means: 'not (S and Q)',
    example: 'A [judge] cannot be a witness and a juror.',
  },
  {
    name: 'not-not-and-not',
    pattern: '[<be>] not [<a>] S , &(not *+ and not) Y',
    means: 'not S and Y',
    unbracketed: true,
    example: 'Every [coin] is not old, not rare, and not foreign.',
  },
  {
    name: 'not-and',
    pattern: '(<isNot> | not) [<a>] S and !(not | neither | <ownVerb>) [<a>] Y',
    means: null,
    example: 'Every coin is not old and rare.',
  },
  {
    name: 'and-verb',
    pattern: 'X <and> &<ownVerb> Y',
    means: 'X and Y',
    unbracketed: true,
    example: 'All [birds] have wings and lay eggs.',
  },
  {
    name: 'or-verb',
    pattern: 'X or &<auxiliary> Y',
    means: 'X or Y',
    unbracketed: true,
    example: 'Every [coin] is old or is rare.',
  },
  {
    name: 'is-not-both',
    pattern: '<isNot> <both> [<a>] S and [<a>] Q',
    means: 'not (S and Q)',
    example: 'Anyone who fails to be both a rower and a cyclist is a {spectator}.',
  },
  {
    name: 'is-not',
    pattern: '<isNot> <complement> !(<both> | *+ <atOnce> $ | <run> (<and> | or not)) X',
    means: 'not X',
    example: 'All dogs that are not {trained} are noisy.',
  },
  {
    name: 'is',
    pattern: '(<is> | being | to be) <complement> X',
    means: 'X',
    example: '[Ivo] is a cook and is a {singer}.',
  },
  {
    name: 'not-being',
    pattern: 'not (being | to be) <complement> (&<both> | !(<run> <and>)) X',
    means: 'not X',
    example: 'Being a minor is sufficient for not being a {voter}.',
  },
  {
    name: 'was-done',
    pattern: '(was | were | (has | have) been) &<done> X',
    means: 'X',
    example: 'No [pear] is sold unless it was {washed}.',
  },
  {
    name: 'was-not-done',
    pattern: '(<wasNot> | (has | have) (not | never) been) &<done> S',
    means: 'not S',
    example: 'All pears that have not been {washed} are dusty.',
  },
  {
    name: 'does-not',
    pattern: '<doNot> !(<run> <and>) X',
    means: 'not X',
    example: 'All dogs that do not {bark} are quiet.',
  },
  {
    name: 'agent-does-not',
    pattern: 'N:<speaker> <doNot> S',
    means: 'not S',
    example: 'There are [cravats] that I do not {admire}.',
  },
  {
    name: 'did-not',
    pattern: "(did not | didn't) S",
    means: 'not S',
    lead: 'did ',
    example: 'All pupils who did not {pass} are sad.',
  },
  {
    name: 'cannot',
    pattern: '<unable> !(<run> <and>) X',
    means: 'not X',
    lead: 'can ',
    example: 'All birds that cannot {fly} are heavy.',
  },
  {
    name: 'cannot-be',
    pattern: '<unable> be S',
    means: 'not S',
    lead: 'can be ',
    example: 'All oils that cannot be {poured} are waxes.',
  },
  {
    name: 'will-not',
    pattern: "(will (not | never) | won't) !be S",
    means: 'not S',
    lead: 'will ',
    example: 'All seeds that will not {sprout} are old.',
  },
  {
    name: 'does-none',
    pattern: 'N:<takesObject> no !(one | more | less | longer) S',
    means: 'not S',
    example: 'Some [cooks] eat no {meat}.',
  },
  {
    name: 'has-no',
    pattern: '<hasNo> !(<run> <and>) X',
    means: 'not X',
    lead: 'have ',
    example: 'All cats that have no {tails} are rare.',
  },
  {
    name: 'shared',
    pattern: 'N:<governs> [<a>] !(<auxiliary> | not | <joiner> | [*+] (<rel> | <preposition>)) &(*+ <joiner>) X',
    means: 'X',
    example: 'All [pens] are made of wood or {metal}.',
  },
  {
    name: 'without',
    pattern: '!(<atVerb> | {participle}) H ~{noun} (without | with no | lacking) [<a> | any] !{ing} S',
    means: 'H and not S',
    lead: 'have ',
    example: 'All cats without {tails} are rare.',
  },
  {
    name: 'or-not',
    pattern: '!<shares> X or &not Y',
    means: 'X or Y',
    unbracketed: true,
    example: 'Every [coin] is not old or not rare.',
  },
  {
    name: 'not-either',
    pattern: 'not [<a>] &(<run> or) X',
    means: 'not X',
    example: 'Being a minor means being not a voter or a juror.',
  },
  {
    name: 'list-or',
    pattern: '!<atVerb> S , !<joiner> !<inName> [<a>] &(*+ or) Y',
    means: 'S or Y',
    example: 'Every [coin] is old, rare or foreign.',
  },
  {
    name: 'list-and',
    pattern: '!<atVerb> S , !<joiner> !<inName> [<a>] &(*+ and) Y',
    means: 'S and Y',
    listed: 'S or Y',
    unbracketed: true,
    example: 'Every [coin] is old, rare and foreign.',
  },
  {
    name: 'and-adjective',
    pattern: '&({mostlyAdjective} <and> [not] {adjective}) X <and> Y',
    means: 'X and Y',
    unbracketed: true,
    example: 'All rich and famous people are {busy}.',
  },
  {
    name: 'but-not',
    pattern: 'X <and> &not Y',
    means: 'X and Y',
    unbracketed: true,
    example: 'Every [eel] is a fish but not a pet.',
  },
  {
    name: 'and',
    pattern: '!(<shares> | <statement>) X <and> !<ownSubject> [<a> | the] Y',
    means: 'X and Y',
    listed: 'X or Y',
    unbracketed: true,
    example: 'All cats and dogs are {pets}.',
  },
  {
    name: 'or',
    pattern: '!<shares> X or [else | alternatively] [<a> | the] Y',
    means: 'X or Y',
    example: 'Every [coin] is silver or copper.',
  },
  { name: 'not', pattern: 'not [<a>] S', means: 'not S', example: 'Every [coin] is old and not {rare}.' },
  { name: 'speaker', pattern: 'S:<speaker>', means: 'S', example: '[You] and I are {young}.' },
]

const divisions: Division[] = [
  {
    name: 'opaque-relative',
    pattern: '&<opaque> H <describesHead> <rel> [<is> <complement>] !(<be> | <a>) X',
    kind: 'clause',
    example: '[former senators] who {cheat}',
  },
  { name: 'opaque', pattern: 'X:<opaque> H', kind: 'opaque', example: '{former} [senators]' },
  { name: 'owner', pattern: 'X:<owner> H', kind: 'relation', example: "{Ana's} [cousins]" },
  { name: 'these', pattern: 'X:<these> H', kind: 'relation', example: '{these} [apples]' },
  { name: 'degree', pattern: 'X:<degree> &(* $) H', kind: 'relation', example: '{very} [rich]' },
  { name: 'skill', pattern: 'X:<howWell> H', kind: 'relation', example: '{good} [thieves]' },
  { name: 'manner', pattern: 'X:<howOften> &(* of) H', kind: 'relation', example: '{regular} [readers of the paper]' },
  {
    name: 'relative',
    pattern: '!(<verbFirst> !<rel> *) H <describesHead> <rel> [<is> <complement>] !(<be> | <a>) X',
    kind: 'clause',
    example: '[men] who {cheat}',
  },
  {
    name: 'participle',
    pattern:
      '(!<verbFirst> | &(!<linkingVerb> {plural} {participle} <preposition>)) H ~({mostlyNoun} | ^ {plural}) <describesHead> &({participle} <preposition> | ~{plural} {ing} * | (able | capable) * | {mostlyAdjective} <preposition>) X',
    kind: 'clause',
    example: '[fruit] {grown in the shade}',
  },
  {
    name: 'place',
    pattern: `!<verbFirst> H ~({mostlyNoun} | mine | yours) <describesHead> !~((<rel> | {participle} <preposition>) *+)
 &(in | on | at | near | under | inside | from | with) !(in # $) X`,
    kind: 'clause',
    example: '[books] {on the shelf}',
  },
  {
    name: 'of',
    pattern: '!<verbFirst> H ~{noun} (of | to | for | about | by) X',
    kind: 'relation',
    example: '[cousins] of {Ana}',
  },
  {
    name: 'adjective',
    pattern:
      '!({capital} * {capital} * {capital} | <howOften> * of | <howWell>) X:<attribute> !(<preposition> | <determiner> | <rel>) &([<attribute>+] {noun}) H',
    kind: 'adjective',
    when: (modifier, head) => /^things?$/.test(head) || !isIdiom(modifier, head),
    example: '{honest} [men]',
  },
  { name: 'idiom', pattern: 'X &(* $) H', kind: 'compound', when: isIdiom, example: '{hot} [dogs]' },
  {
    name: 'known-compound',
    pattern: 'X &(* $) H',
    kind: 'relation',
    when: compoundIsKindOfHead,
    example: '{police} [dogs]',
  },
  {
    name: 'compound',
    pattern: '!<verbFirst> &(({noun} !$)+ {noun} $) X &(* $) H',
    kind: 'compound',
    example: '{sea} [horses]',
  },
]

const MODAL = /^(?:can|could|will|would|shall|should|may|might|must|did)\b/i

/** Each auxiliary stands for its own kind of predicate. */
const proVerbs: [name: string, affirming: string, denying: string, traits: Traits, example: string][] = [
  ['be', '<be>', "<be> not | isn't | aren't", { elides: (_, isVerb) => !isVerb }, 'are'],
  [
    'do',
    'do | does',
    "(do | does) not | don't | doesn't",
    { verb: true, elides: (predicate, isVerb) => isVerb && !MODAL.test(predicate) },
    'do',
  ],
  ['can', 'can', "cannot | can't | can not", { verb: true, elides: (predicate) => /^can /i.test(predicate) }, 'can'],
]

const elliptical: Predication[] = proVerbs.flatMap(([name, affirming, denying, traits, verb]) => {
  // After "so", any of the premises may hold the predicate.
  const pattern = (words: string) => `&((${words}) $) !~((so | therefore | thus | hence) *+) P:<proVerb>`
  return [
    {
      name: `elided-${name}-not`,
      pattern: pattern(denying),
      denies: true,
      ...traits,
      example: `Some [eels] ${verb} not.`,
    },
    { name: `elided-${name}`, pattern: pattern(affirming), ...traits, example: `All [eels] ${verb}.` },
  ]
})

const inverted = proVerbs.flatMap(([name, affirming, , traits, verb]) =>
  (['so', 'neither'] as const).flatMap((word): Rule[] => {
    const start = `(${word === 'so' ? '~and so' : 'neither | nor'}) &(${affirming}) P:<auxiliary>`
    const type = word === 'so' ? 'A' : 'E'
    const [kind, individual] = [`(<any> | ~(so *) <all> | <bare> &([*] {plural})) !<name> S`, 'S:<name>']
    return [
      {
        name: `${word}-${name}-kind`,
        type,
        pattern: `${start} ${kind}`,
        ...traits,
        example: `And ${word} ${verb} [eels].`,
      },
      {
        name: `${word}-${name}-individual`,
        type,
        pattern: `${start} ${individual}`,
        ...traits,
        singular: true,
        example: `And ${word} ${verb} [Ivo].`,
      },
    ]
  }),
)

const predications = [...copular, ...auxiliary]
const quantified = [...complemented, ...universal, ...particular, ...existential]
const unquantified = [...individuals, ...aKind, ...generic]

export const grammar: StrictGrammar = {
  asides,
  noAsides,
  joins,
  conditional: { if: 'if', then: 'then' },
  labels,
  remarks,
  frames,
  rules: [
    questions,
    ...sets,
    ...conditions,
    ...ofIndividuals,
    { name: 'conditional', openings: [...conditioned, ...universal, ...aKind, ...generic], predications: conditional },
    {
      name: 'equivalent',
      openings: [...conditioned, ...aKind].filter(({ affirmed }) => affirmed === 'A'),
      predications: [ifAndOnlyIf],
    },
    ...impossible,
    ...both,
    { name: 'unrestricted', openings: unrestricted, predications: [...predications, ...verbal] },
    { name: 'quantified', openings: quantified, predications },
    ...kinds,
    contracted,
    ...objects,
    { name: 'quantified-verb', openings: quantified, predications: verbal },
    ...existence,
    {
      name: 'individual-is-no',
      openings: individuals,
      predications: [
        {
          name: 'is-no',
          pattern: '<be> no !(longer | more | less | one) P',
          denies: true,
          example: '[Cato] is no {fool}.',
        },
      ],
    },
    { name: 'unquantified', openings: unquantified, predications },
    { name: 'unquantified-verb', openings: unquantified, predications: verbal },
    { name: 'unknown-verb', openings: [...universal, ...particular], predications: unknown },
    {
      name: 'kind-unknown-verb',
      type: 'A',
      pattern: '<bare> S ~{plural} <anyVerb> P',
      whenFalse: null,
      verb: true,
      provided: 'terms-recur',
      example: '[Wugs] {blick}.',
    },
    ...occasions,
    {
      name: 'elliptical',
      openings: [...universal, ...particular, ...unquantified].filter(({ name }) => !name.includes('except')),
      predications: elliptical,
    },
    ...inverted,
  ],
  compounds,
  divisions,
}
