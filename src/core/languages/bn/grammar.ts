/** Bengali as people write it. */
import { later } from '../../engine/lookahead.ts'
import type { Compound, Division, Frame, Opening, Pairing, Predication, Rule } from '../../engine/rules.ts'
import { affirming } from '../families/indic/clauses.ts'
import type { MemberGrammar } from '../families/indic/member.ts'
import { anyOf } from '../families/indic/notation.ts'
import { generic, recurring } from '../families/indic/traits.ts'
import { CAN, HAVE } from './lexicon.ts'

/** The words of which phrases such as "it is therefore a sound deduction that" are built. */
const framing = {
  therefore: `অতএব | সুতরাং | তাই | কাজেই | ফলে | ফলত | ফলস্বরূপ | ফলশ্রুতিতে | তাহলে | এইভাবে | এভাবে | এভাবেই | অতঃপর | পরিণামে | ফলাফলস্বরূপ | সেজন্য | এজন্য | এজন্যই | সেহেতু | অর্থাৎ
    | (এর | যার) (ফলে | ফলস্বরূপ) | (এই | এ | সেই | সে) (কারণে | কারণেই | জন্য | জন্যই) | উপসংহারে | তার মানে`,
  inferring: anyOf(
    `অনুসরণ অনুসৃত অনুমিত অনুমান সিদ্ধান্ত সিদ্ধান্তে সিদ্ধান্তের সিদ্ধান্তটি উপসংহার উপসংহারে উপসংহারের উপসংহারটি প্রমাণ প্রমাণিত বোঝা বোঝায় বুঝায় বুঝতে মানে অর্থ নির্দেশ ইঙ্গিত
    পরিণতি পরিণাম ফল ফলাফল ফলাফলটি তাৎপর্য নিহিতার্থ নিঃসৃত প্রতীয়মান দাঁড়ায় মেনে মানতে স্বীকার প্রদর্শন দেখায় পরামর্শ প্রস্তাব প্রস্তাবিত নিষ্কর্ষ সূচিত
    সত্য সত্যি ঘটে ঘটছে ঘটনা কেস মামলা ক্ষেত্রে ব্যাপার ব্যাপারটা বিষয় বিষয়টি বাস্তব বাস্তবতা তথ্য নিশ্চিত নির্দিষ্ট অবশ্যম্ভাবী নিশ্চয়তা নিশ্চিততা স্পষ্ট পরিষ্কার অনস্বীকার্য অনিবার্য অপরিহার্য আবশ্যক আবশ্যিক আবশ্যকতা প্রয়োজন প্রয়োজনীয় প্রয়োজনীয়তা
    জানা জ্ঞাত পরিচিত সুপরিচিত সুবিদিত প্রতিষ্ঠিত স্বীকৃত সঠিক ঠিক বলা বলতে বিবৃত দাবি যুক্তি দেখা জানি ধরা ভিত্তিতে ভিত্তি থেকে এমন হবে`,
    'ই',
    'ও',
  ),
  frameWord: `${anyOf('এটা এটি ইহা এ এই এর এতে এমনটা এমনটি তা যা সেই সেটা সেটি একথা কথা আমরা আমাদের আমাদেরকে', 'ই', 'ও')} | <be> | <a> | <also> | <as>
    | ${anyOf(`করে করা করতে করি যায় যেতে পারে পারেন পারি এক যেমন হয়েছে হয়েছিল হওয়া হতে হতেই গেছে যাচ্ছে চলে বেরিয়ে দ্বারা জন্ম নিতেই করতেই তেমনি তেমনই আসল আসে আসা আসতে দেয় দেওয়া দাঁড়ায় পৌঁছায় পৌঁছানো পৌঁছাতে পৌঁছেছে পৌঁছাই উপনীত নেওয়া নিতে টানা টানতে আঁকা
    নিয়ে দিকে পরিচালিত বাড়ে দিয়েছে গিয়েছে করেছে করার আঁকার টানার নেওয়ার পৌঁছানোর মতো নেতৃত্ব তোলে বের উপর ওপর একমাত্র যৌক্তিক যুক্তিসঙ্গত যুক্তিযুক্ত বৈধ সরাসরি অনুমতি সুযোগ বাধ্য উচিত তারপর তখন তবে এখান উপরের জোর দিয়ে দৃঢ়ভাবে উল্লেখ
    বিবৃতি বিবৃতিগুলো উক্তি উক্তিগুলো বাক্যগুলো প্রতিজ্ঞাগুলো দুটি দুই তথ্যগুলো ঘটনাগুলো বক্তব্য বক্তব্যগুলো এসব এইসব আরও একইভাবে অনুরূপভাবে সম্পূর্ণ সম্পূর্ণরূপে পুরোপুরি একেবারে একেবারেই ধরে নিরাপদে সহজেই পাওয়া শব্দ কর্তন কারণ কেন জন্য`)}
    | <can> হতে (বলেন | বলেছেন) | সম্ভব &<inferring> | কেউ &(<therefore> | <inferring> | এই) | <only> &(<inferring> | যৌক্তিক)`,
  everyCase: '(প্রতিটি | সব | সকল) (ক্ষেত্রে | ক্ষেত্রেই | উদাহরণে | দৃষ্টান্তে | দিক (থেকে | থেকেই) | অর্থে | অর্থেই)',
  hearsay: '[<therefore>] ([এটা | এটি | এটাও] [এমন | এমনও] হতে পারে | কেউ দাবি করতে পারে) যে',
  clauseMark: 'যে | যা !(কিছু | কিছুই) | &<thatSome> যা',
  false: `[মোটেই | মোটেও] (সত্য | সত্যি | ঠিক | সঠিক | এমন | এমনটা | এমনটি | ঘটনা | কেস | মামলা | ক্ষেত্রে | ব্যাপার) [<be>] (নয় | না)
    | মিথ্যা | মিথ্যে | অসত্য | ভুল | (এটা | এটি) (নয় | না)`,
  /** "That does not mean that" denies nothing. */
  falseThat: '!(<ahead> (মানে | অর্থ) * নয়) [<frameWords>] <false> [<be>] (<clauseMark> | ,)',
} satisfies Record<string, string>

const asides = `<gloss> &(এর | গুলো | রা | দের | কে | ই | ও <not>) | ${anyOf(`আসলে আসলেই প্রকৃতপক্ষে বস্তুত সত্যিই অবশ্যই নিশ্চয়ই নিশ্চিতভাবে নিশ্চিতভাবেই নিঃসন্দেহে স্পষ্টতই স্পষ্টভাবে অগত্যা অনিবার্যভাবে অনিবার্যভাবেই অপরিহার্যভাবে আবশ্যিকভাবে আবশ্যকভাবে
  প্রয়োজনীয়ভাবে যৌক্তিকভাবে যৌক্তিকভাবেই যুক্তিসঙ্গতভাবে যুক্তিসঙ্গতভাবেই যুক্তিসংগতভাবে অবধারিতভাবে অবধারিতভাবেই যুক্তিযুক্তভাবে যুক্তিগতভাবে ব্যতিক্রমহীনভাবে সহজাতভাবে সহজাতভাবেই স্বভাবতই স্বভাবগতভাবে প্রকৃতিগতভাবে প্রকৃতিগতভাবেই অন্তর্নিহিতভাবে সংজ্ঞানুসারে সংজ্ঞাগতভাবে একইসাথে একইসঙ্গে`)}
  | [কোনো | কোনো রকম] (ব্যতিক্রম | সন্দেহ) (ছাড়া | ছাড়াই | ব্যতীত) | ছাড়া [একটি | কোনো] (ব্যতিক্রম | সন্দেহ) | বিনা (ব্যতিক্রমে | সন্দেহে) | সংজ্ঞা (অনুসারে | অনুসারেই | অনুযায়ী | অনুযায়ীই | দ্বারা) | ^ যুক্তি (অনুসারে | অনুযায়ী) | দ্বারা সংজ্ঞা
  | [তার | তাদের | এর] [নিজস্ব] (প্রকৃতি | প্রকৃতির | স্বভাব) (অনুসারে | অনুযায়ী | দ্বারা | দ্বারাই) | (তার | তাদের) নিজস্ব (প্রকৃতিগতভাবে | প্রকৃতিগতভাবেই) | (সেই (সাথে | সঙ্গে) | সেইসঙ্গে) &* | একই (সাথে | সঙ্গে | সময়ে) | <everyCase>
  | দ্বারা (প্রয়োজন | প্রয়োজনীয়তা) | , [তা | সে] যাই হোক না কেন , | , বাস্তবে , | , (এটা | এটি) (জানা [যায়] | পরিচিত) , | পাশাপাশি $ | সেইসাথে $ | একেবারে &(কোনো | কিছুই) | একেবারেই | , (তাহলে | তবে | অতএব | তারপর) ,`

/** "Not necessarily" is no plain denial. */
const noAsides =
  '(না | নয়) (<necessarily> | <everyCase>) | (অগত্যা | <everyCase>) (না | নয়) | ^ !<no> [*] [*] * (<necessarily> | <everyCase>) &([*] [*] * (নয় | নন | না) $)'

const frames: Frame[] = [
  {
    name: 'no-doubt-of-it',
    pattern: 'X (তাতে | এতে | (এ | সে) বিষয়ে) [<no>] সন্দেহ নেই',
    example: 'সব বক জলচর, তাতে কোনো সন্দেহ নেই।',
  },
  { name: 'it-is-false', pattern: '<falseThat> X', denies: true, example: 'এটা মিথ্যা যে কিছু [গ্রাম] {শহর}।' },
  {
    name: 'is-false',
    pattern:
      'X (এটা | এটি | তা | একথা | এ কথা | এই কথা | এমন | এমনটা | কথাটি | কথাটা | [এই] (দাবিটি | বক্তব্যটি | বিবৃতিটি | ধারণাটি | উক্তিটি) | এই (দাবি | বক্তব্য | বিবৃতি | ধারণা)) [বলা] [সম্পূর্ণ] (<false> | নয়)',
    denies: true,
    example: 'প্রতিটি [সোনা] {গয়না} এমন নয়।',
  },

  {
    name: 'no-doubt',
    pattern: `([এতে] [কোনো] সন্দেহ নেই | <thereIsNo> সন্দেহ যে | [<frameWords>] ([কেউ] অস্বীকার (করা (যায় | যাবে) না | করতে পারে না | করার [কোনো] উপায় নেই) | বলার অপেক্ষা রাখে না | (বলা | বলাই) বাহুল্য)) [যে] X`,
    example: 'এতে কোনো সন্দেহ নেই যে সব বক জলচর।',
  },
  {
    name: 'if-so',
    pattern: 'যদি [<frameWords>] (সত্য | সত্যি | তাই) [<be>] (তবে | তাহলে | ,) X',
    example: 'যদি এটা সত্য হয়, তবে সব বক জলচর।',
  },
  {
    name: 'one-can',
    pattern: '!<hearsay> কেউ [<frameWords>] <inferring> [<frameWords>] [দিতে] পারে যে X',
    example: 'কেউ এই সিদ্ধান্তে আসতে পারে যে সব বক জলচর।',
  },
  { name: 'no-exception', pattern: 'X , [এর] কোনো ব্যতিক্রম নেই', example: 'সব বক জলচর, এর কোনো ব্যতিক্রম নেই।' },
  // Alone, ফল is "fruit" and not "result".
  {
    name: 'it-holds',
    pattern: '!(<hearsay> | ফল যে) [<frameWords>] <inferring> [<frameWords>] (<clauseMark> | ,) X',
    example: 'এটা অনুসরণ করে যে সব [সুড়ঙ্গ] হয় {পথ}.',
  },
  {
    name: 'it-is',
    pattern: '!<hearsay> (এটা | এটি) [<frameWords>] <clauseMark> X',
    example: 'এটা হল যে সব [দিঘি] {জলাধার}।',
  },
  {
    name: 'this-means',
    pattern: '[<frameWords>] <inferring> [<frameWords>] !যে &(<quantifier> | <there> | <thereIs> | <not>) X',
    example: 'এমন একটিও [তাল] নেই যা {মশলা}।',
  },
  {
    name: 'this-is',
    pattern:
      '&(এর | এটা | এটি | এই | একমাত্র | তার) [<frameWords>] (মানে | অর্থ | <inferring> <be>) [<be>] !(যে | * নয় যে) X',
    example: 'এর ফলাফল হল কিছু [মন্দির] {জাদুঘর} নয়।',
  },
  {
    name: 'the-fact-is',
    pattern:
      '([আসল] কথা | ঘটনা | ঘটনাটি | বাস্তবতা | ব্যাপার | ব্যাপারটা | বিষয়টি | সত্য | সত্যি) <be> !<a> &(<ahead> <quantifier>) X',
    example: 'আসল কথা হলো সব বক জলচর।',
  },
  { name: 'is-known', pattern: '[<frameWords>] জানা আছে (যে | ,) X', example: 'এটা জানা আছে যে সব বক জলচর।' },
  {
    name: 'is-inescapable',
    pattern: 'X এই <inferring> (এড়ানো | অস্বীকার করা) (যায় না | অসম্ভব | সম্ভব নয়)',
    example: 'সব বক জলচর এই সিদ্ধান্ত এড়ানো যায় না।',
  },
  {
    name: 'is-seen',
    pattern: '&(<ahead> (<exist> | <not>) বলে) X বলে (দেখা | জানা) (যায় | গেছে)',
    example: 'কিছু বক শিকারি নয় বলে দেখা যায়।',
  },
  {
    name: 'is-true',
    pattern: 'X (এটা | এটি | এটাই | তা | একথা | এই | এমন | এমনটা | এমনটাই) [<frameWords>] <inferring> [<frameWords>]',
    example: 'কিছু [ট্রাক] {লাল গাড়ি} নয়, এটা সত্য।',
  },
  {
    name: 'conclusion-holds',
    pattern: '[এই] (উপসংহার | সিদ্ধান্ত) যে X [তা] [<be>] (অনিবার্য | অপরিহার্য | অনস্বীকার্য | অবশ্যম্ভাবী | এড়ানো যায় না)',
    example: 'উপসংহার যে সব বক জলচর অনিবার্য.',
  },
  {
    name: 'can-be-concluded',
    pattern: '[<frameWords>] <inferring> [<frameWords>] (করা | আসা | পৌঁছানো | হওয়া | টানা | নেওয়া) সম্ভব যে X',
    example: 'এই সিদ্ধান্তে আসা সম্ভব যে সব বক জলচর।',
  },
  {
    name: 'does-it-follow',
    pattern: '[<frameWords>] কি [<frameWords>] (যে | ,) X [?]',
    concludes: true,
    example: 'এ থেকে কি বলা যায় যে সব বক জলচর?',
  },
  { name: 'is-it-so', pattern: '[তবে] কি X ?', concludes: true, example: 'তাহলে কি সব বক জলচর?' },
  {
    name: 'is-that-true',
    pattern: 'X , <frameWords> কি <frameWords> ?',
    concludes: true,
    example: 'সব বক জলচর, এটা কি সত্য?',
  },
  {
    name: 'suppose',
    pattern: '(ধরা যাক | ধরি | ধরো | ধরুন | মনে (করো | করুন) | দেওয়া আছে | প্রথমত | দ্বিতীয়ত | তৃতীয়ত) [যে] X',
    example: 'ধরা যাক, সব বক জলচর।',
  },
  { name: 'list-mark', pattern: '^ <ordinal> , !(<be> | <ends>) X', example: '(ক) সব বক জলচর।' },
]

/** In "able to fly a creature", the article is inside the predicate and does not start it. */
const DESCRIBED_THING = `<lull> !(<ahead> <be> *) ${later('(সক্ষম | তৈরি | বিশিষ্ট | সহ | *যুক্ত | *কারী | *ওয়ালা) <a> <dummy> [<not>] $')} P`
const predications: Predication[] = [
  {
    name: 'verb-not',
    pattern: '[<also>+ | <resumes>] [<ever>] !~<midSubject> P:<deniedVerb> !~<endsNot>',
    denies: true,
    example: 'কোনো উট গান করেনা।',
  },
  {
    name: 'nothing-but',
    pattern: '[<link>] P <except> [<else>] (কিছু | কিছুই) (নয় | না)',
    example: 'সব ঢোল বাদ্য ছাড়া আর কিছুই নয়।',
  },
  // Before a longer predicate, যে more likely starts a relative clause.
  { name: 'that-is', pattern: 'যে [<a>] &(* $) P', example: 'সব বক যে জলচর তা সত্য।' },
  { name: 'that-is-not', pattern: 'যে [<a>] &(* <not> $) P <not>', denies: true, example: 'কিছু বক যে সাদা নয় তা সত্য।' },
  { name: 'asked', pattern: 'কি [<link>] P [<ends>] ?', concludes: true, example: 'সব বক কি জলচর?' },
  {
    name: 'neither',
    pattern: '[<link>] &([*] [*] *ও <not>) P <not> [আবার] Q <not>',
    denies: true,
    predicate: 'P or Q',
    example: 'রবি কবিও নয়, গায়কও নয়।',
  },
  {
    name: 'was-not',
    pattern: '[<link>] P <was> না',
    denies: true,
    provided: 'subject-keeps-tense',
    example: 'আকবর কবি ছিলেন না।',
  },
  { name: 'was', pattern: '[<link>] P <was>', provided: 'subject-keeps-tense', example: 'আকবর একজন সম্রাট ছিলেন।' },
  {
    name: 'was-between',
    pattern: '<was> <complement> P',
    provided: 'subject-keeps-tense',
    example: 'আকবর ছিলেন একজন সম্রাট।',
  },
  {
    name: 'is-one-that-is-not',
    pattern: '(হলো | হচ্ছে | হলেন) [<a> | এমন] !<thing> P <rel> [<a>] Q <not>',
    predicate: 'P and not Q',
    example: 'কিছু পোষ্য হলো পাখি যারা শিকারি নয়।',
  },
  {
    name: 'is-not-any',
    pattern: '!~(<genitive> | <describing> | <calling> | পরিচিত) [<resumes>] !<ever> কোনো [<kind>] P <endsNot>',
    denies: true,
    example: 'কোনো [শালিকই] কোনো ধরনের {শিকারি} নয়।',
  },
  {
    name: 'is-no-such',
    pattern: '[<resumes>] এমন [<a> | কোনো] (কিছু | <dummy>) (নয় | নন) <rel> <complement> P [<ends>]',
    denies: true,
    example: '[রুটি] এমন কিছু নয় যা {পানীয়}।',
  },
  {
    name: 'is-not-described',
    pattern: `${DESCRIBED_THING} <endsNot>`,
    denies: true,
    example: 'কোনো কেঁচো উড়তে সক্ষম একটি প্রাণী নয়।',
  },
  { name: 'is-described', pattern: DESCRIBED_THING, example: 'প্রতিটি বক উড়তে সক্ষম একটি প্রাণী।' },
  {
    name: 'is-such-that',
    pattern: '[<resumes>] [<be>] এমন [<a> | এক] &(* <rel>) P [<ends>]',
    example: 'সব বক এমন পাখি যারা মাছ খায়।',
  },
]

/** "What is S, that is P": a relative pronoun opens the subject and another pronoun takes it up. */
const WHICH =
  '((যে | যেসব | যেসকল | যে (সব | সকল | সমস্ত)) [<creature>] | যা | যারা | যাঁরা | যেগুলো | যিনি | যেটি | যেটা | <anything> [<rel>]) [<thing> [<rel>]] [<a>]'
const THEY = later('(যারা | যেগুলো) *+ তারা *')
const NONE_OF_THEM = '(<them> | তা | তারা | সেগুলো) [<inside>] (<nothing> | একটিও | একজনও)'
const TAKEN_UP = '(<resumes> | তারা | তাই | <them> [<inside>] <allOfThem>)'
/** These relative words take a noun: "which students work hard, they…". */
const WHICH_NOUN = '(যেসব | যেসকল | যে (সব | সকল | সমস্ত) | যে &{person}) !<dummy>'
const IF = '(যদি (কিছু | কোনো (কিছু | <thing>) | কেউ) | (কেউ | কোনো (কিছু | <thing>)) যদি) [<be>] [<a>]'
const THEN = '(তবে | তাহলে | ,) [এটি | এটা | তারা]'
const correlatives: Opening[] = [
  {
    name: 'whose',
    pattern: '<whose> [<a>] S <owns> [তারা]',
    affirmed: 'A',
    denied: 'E',
    ...generic,
    lead: HAVE,
    example: 'যাদের নৌকা আছে তারা মাঝি।',
  },
  {
    name: 'whose-not',
    pattern: '<whose> [<a>] S <ownsNot> [তারা]',
    affirmed: 'A',
    denied: 'E',
    ...generic,
    subject: 'not S',
    lead: HAVE,
    example: 'যাদের নৌকা নেই তারা মাঝি নয়।',
  },
  {
    name: 'if-someone-is',
    pattern: '(কেউ | কোনো কিছু) [<a>] S (হলে | হলেই)',
    affirmed: 'A',
    denied: 'E',
    ...generic,
    lists: null,
    example: 'কেউ মাঝি হলে সে সাঁতারু।',
  },

  {
    name: 'if-it-is',
    pattern: '<bare> S (হলে | হলেই) [তা | সে | সেটি]',
    affirmed: 'A',
    denied: 'E',
    ...generic,
    provided: 'terms-recur',
    example: 'বক হলেই তা জলচর।',
  },
  {
    name: 'which-noun-is-not',
    pattern: `${WHICH_NOUN} S Q <not> ${TAKEN_UP}`,
    affirmed: 'A',
    denied: 'E',
    ...generic,
    restricts: 'not Q',
    example: 'যেসব কুকুর প্রশিক্ষিত নয় তারা চঞ্চল।',
  },
  {
    name: 'which-noun',
    pattern: `${WHICH_NOUN} S Q [<be>] ${TAKEN_UP}`,
    affirmed: 'A',
    denied: 'E',
    ...generic,
    restricts: 'Q',
    example: 'যেসব ছাত্র পরিশ্রম করে তারা সফল।',
  },

  {
    name: 'which-some',
    pattern: `${WHICH} S [<be>] <someOfThem>`,
    affirmed: 'I',
    denied: 'O',
    example: 'যারা [দর্জি] তাদের মধ্যে কেউ কেউ {কবি}।',
  },
  {
    name: 'which-none',
    pattern: `${WHICH} S [<be>] ${NONE_OF_THEM}`,
    affirmed: null,
    denied: 'E',
    example: 'যে জিনিসগুলি [ঝোপ] তার কোনটিই {লতা} নয়।',
  },
  {
    name: 'which-is-not',
    pattern: `${WHICH} S <not> ${TAKEN_UP}`,
    affirmed: 'A',
    denied: 'E',
    ...generic,
    subject: 'not S',
    lists: null,
    example: 'যারা সাঁতার জানে না তারা মাঝি নয়।',
  },
  {
    name: 'which',
    pattern: `!(<any> | <anything>) ${WHICH} S [<be>] (&<resumes> | তারা | তাই | <them> [<inside>] <allOfThem>)`,
    affirmed: 'A',
    denied: 'E',
    ...generic,
    lists: null,
    example: 'যেগুলো [কাঁঠাল] সেগুলো {ফল}।',
  },
  {
    name: 'all-who-are-not',
    pattern: `(<all> | <every> | <any>) <head> S <rel> [<a>] Q <not> ${TAKEN_UP}`,
    affirmed: 'A',
    denied: 'E',
    restricts: 'not Q',
    example: 'সব কুকুর যারা প্রশিক্ষিত নয় তারা চঞ্চল।',
  },
  {
    name: 'some-who-are-not',
    pattern: `<some> !<thing> S <rel> [<a>] Q <not> ${TAKEN_UP}`,
    affirmed: 'I',
    denied: 'O',
    restricts: 'not Q',
    example: 'কিছু কুকুর যারা প্রশিক্ষিত নয় তারা শান্ত।',
  },

  {
    name: 'all-who',
    pattern: `(<all> | <every> | <any>) ${THEY} <head> S তারা`,
    affirmed: 'A',
    denied: 'E',
    whenDenied: { alternative: 'O' },
    example: 'সমস্ত ব্যক্তি যারা [তীরন্দাজ] তারা {ক্রীড়াবিদদের} বিভাগের অন্তর্ভুক্ত।',
  },
  {
    name: 'some-who',
    pattern: `<some> ${THEY} <head> S তারা`,
    affirmed: 'I',
    denied: 'O',
    example: 'কিছু মাঝি যারা গান গায় তারা সুখী।',
  },
  {
    name: 'if-not',
    pattern: `${IF} S (না <be> | <not>) ${THEN}`,
    affirmed: 'A',
    denied: 'E',
    ...generic,
    subject: 'not S',
    lists: null,
    example: 'যদি কেউ সদস্য না হয়, তবে সে অতিথি।',
  },
  {
    name: 'if',
    pattern: `${IF} S [<be>] ${THEN}`,
    affirmed: 'A',
    denied: 'E',
    ...generic,
    lists: null,
    example: 'যদি কোনো কিছু [সোনা] হয়, তবে তা {ধাতু}।',
  },
  {
    name: 'if-such',
    pattern: `(যদি <no> | <no> &(* যদি)) S [যদি] [<a>] Q [<be>] ${THEN}`,
    affirmed: 'A',
    denied: 'E',
    ...generic,
    restricts: 'Q',
    example: 'যদি কোনো পাখি শিকারি হয়, তবে সেটি মাংসাশী।',
  },
  // Translations drop the "single" of "every single … is not", and say "not every" with সব.
  {
    name: 'every',
    pattern: '<every> <head> S',
    affirmed: null,
    denied: 'E',
    alternative: 'O',
    example: 'প্রতিটি বক শিকারি নয়।',
  },
]

/** The quantifier follows its term: "of the S, some", "S-such everything". */
const SUCH =
  '(!<exist> [<ends>] এমন | <as> [পরিচিত | <calling>] [এমন] | নামক | যা !কিছু | [<class>] (অন্তর্গত | অন্তর্ভুক্ত) [এমন])'

const AMONG = `[এই | এসব | <all> &(<ahead> <share>)] <bare> ${later('(<genitive> | এর) (<inside> | <somePart> | <nothing> | একটিও | একজনও | সবাই | সবগুলোই | <allOwners> | <noOwners>)')} <noun> S [এর] [<inside>]`
const AMONG_SUCH = `<bare> S ${SUCH} (জিনিসের | জিনিসগুলোর | বস্তুর | বস্তুগুলোর | ব্যক্তিদের | লোকদের | জীবদের) [<class>] [<inside>]`
const DESCRIBED = `${later('(<describing> | (*ে | *েন | আছে) এমন) <quantifier>')} <beforeQuantifier> <noun> S [এমন]`

/** A bare noun or adjective before "every creature" describes it. A genitive or an object would not. */
const BEFORE_DUMMY = `<beforeQuantifier> !(<ahead> (<genitive> <quantifier> | <quantifier> *কে)) <bare> S`
const HOLDER = `<bare> ${later('<inClass> | <class> <inside> | <plural> <inside> | *গুলোর <inside>')} <noun> S [<inside>]`
const postposed: Opening[] = [
  {
    name: 'kind-all-not',
    pattern: '<bare> S <allOfThem> !(<ahead> <ever>)',
    affirmed: null,
    denied: 'O',
    alternative: 'E',
    example: 'কাকেরা সবাই কালো নয়।',
  },
  {
    name: 'such-everything',
    pattern: `<beforeQuantifier> <noun> S ${SUCH} (সবকিছু | সবকিছুই | সবকিছুকে | সবকিছুকেই)`,
    affirmed: null,
    denied: 'O',
    alternative: 'E',
    example: 'চকচকে এমন সবকিছু সোনা নয়।',
  },
  {
    name: 'described-all',
    pattern: `${DESCRIBED} (<all> | <every> | <any>) [একক] <dummy>`,
    affirmed: 'A',
    denied: 'E',
    whenDenied: { alternative: 'O' },
    example: '[খেজুরভোজী] প্রতিটি প্রাণীই {নিশাচর}।',
  },
  {
    name: 'such-none-exists',
    pattern: `<beforeQuantifier> <noun> S ${SUCH} <no> <dummy> <existNot> <rel>`,
    affirmed: 'E',
    denied: 'A',
    example: '[ঢেঁকি] এমন কোনো জিনিস নেই যা {খেলনা}।',
  },
  {
    name: 'described-no',
    pattern: `${DESCRIBED} (<nothing> | <no> <dummy>)`,
    affirmed: null,
    denied: 'E',
    example: 'ডানাযুক্ত কোনো প্রাণী কেঁচো নয়।',
  },
  {
    name: 'described-some',
    pattern: `${DESCRIBED} <some> <dummy>`,
    affirmed: 'I',
    denied: 'O',
    example: 'ডানাযুক্ত কিছু প্রাণী নিশাচর।',
  },
  {
    name: 'such-anything',
    pattern: `<beforeQuantifier> <noun> S (${SUCH} (<all> | <every> | <any>) [একক] <thing> | [${SUCH}] !, <anything> [আছে] | <class> (<all> | <every>) <member> | <every> [একক] <piece>)`,
    affirmed: 'A',
    denied: 'E',
    whenFalse: 'E',
    example: '[বাউলরা] সবাই {গায়ক}।',
  },
  {
    name: 'kind-each',
    pattern: '<beforeQuantifier> <noun> S (মাত্রই | মাত্রেই | মানেই | বলতেই)',
    affirmed: 'A',
    denied: 'O',
    whenDenied: { alternative: 'E' },
    example: '[লাউ] মাত্রই {সবজি}।',
  },
  {
    name: 'such-nothing',
    pattern: `<beforeQuantifier> <noun> S (${SUCH} (<nothing> | <no> <thing>) | যে কিছুই | <class> (<no> <member> | থেকে <nothing>))`,
    affirmed: null,
    denied: 'E',
    example: '[তবলা] বলে কিছুই {বাঁশি} নয়।',
  },
  {
    name: 'such-some',
    pattern: `<noun> S (${SUCH} <some> <thing> | <class> <some> <member>) [<exist> <rel>]`,
    affirmed: 'I',
    denied: 'O',
    example: '[পুঁথি] নামে পরিচিত কিছু জিনিস {ধর্মগ্রন্থ}।',
  },
  {
    name: 'such-among-some',
    pattern: `${AMONG_SUCH} <somePart> [<exist> <rel>]`,
    affirmed: 'I',
    denied: 'O',
    example: '[মাদুর] এমন জিনিসগুলোর একটি অংশ {রঙিন}।',
  },
  {
    name: 'such-among-none',
    pattern: `${AMONG_SUCH} <nothing>`,
    affirmed: null,
    denied: 'E',
    example: 'ঢোল এমন জিনিসগুলোর কোনোটিই বাঁশি নয়।',
  },
  {
    name: 'such-not-one',
    pattern: `<noun> S ${SUCH} <a> &***ও <dummy>`,
    affirmed: null,
    denied: 'E',
    example: '[ঢেঁকি] এমন একটি বস্তুও {বাদ্যযন্ত্র} নয়।',
  },
  {
    name: 'among-some',
    pattern: `${AMONG} <somePart> [<exist> <rel>]`,
    affirmed: 'I',
    denied: 'O',
    example: '[কাঁথার] একটি অংশ {শিল্পকর্ম}।',
  },
  {
    name: 'among-none',
    pattern: `${AMONG} (<nothing> | একটিও | একজনও)`,
    affirmed: null,
    denied: 'E',
    example: '[বাউলদের] কেউই {সৈনিক} নন।',
  },
  {
    name: 'among-all',
    pattern: `${AMONG} <allOfThem>`,
    affirmed: 'A',
    denied: 'O',
    whenDenied: { alternative: 'E' },
    example: 'বকদের মধ্যে সবাই জলচর।',
  },
  {
    name: 'definite',
    pattern: '<bare> !(<class> | * <class>) &***টি S',
    affirmed: 'A',
    denied: 'E',
    singular: true,
    provided: 'subject-is-no-class',
    example: 'নৌকাটি পুরনো।',
  },
  {
    name: 'kind-none',
    pattern: '<bare> S (কেউ | কেউই | কোনোটিই)',
    affirmed: null,
    denied: 'E',
    example: 'মাঝিরা কেউ অলস নয়।',
  },
  {
    name: 'set-has-some',
    pattern: `${HOLDER} (<some> | (<some> | এমন) (<member> | <thing>)) (<exist> | অন্তর্ভুক্ত) <rel>`,
    affirmed: 'I',
    denied: 'O',
    example: 'শিক্ষকদের দলে এমন লোক রয়েছে যারা কবি।',
  },
  {
    name: 'set-has-nobody',
    pattern: `${HOLDER} (<no> <dummy> | <nothing>) <existNot> <rel>`,
    affirmed: 'E',
    denied: 'A',
    example: 'মাঝিদের মধ্যে এমন কেউ নেই যে অলস।',
  },

  {
    name: 'creatures-both',
    pattern: '[<atLeast>] [<there>] [<some> | <a>] <creature> <exist> <rel> <such> [<both>] [<a>] S (<andAlso> | আবার)',
    affirmed: 'I',
    denied: 'O',
    ...recurring,
    example: 'এমন প্রাণী আছে যারা শিকারি এবং নিশাচর।',
  },
  {
    name: 'nothing-again',
    pattern: '<thereIsNothing> <such> [<both>] [<a>] S আবার',
    affirmed: 'E',
    denied: 'A',
    example: 'এমন কিছু নেই যা ঢোল আবার বাঁশি।',
  },
  {
    name: 'such-all-creatures',
    pattern: `<noun> S ${SUCH} (<all> | <every> | <any>) [একক] <creature>`,
    affirmed: 'A',
    denied: 'E',
    ...recurring,
    example: 'বিষাক্ত এমন সব প্রাণী বিপজ্জনক।',
  },
  {
    name: 'such-no-creature',
    pattern: `<noun> S ${SUCH} <no> <creature>`,
    affirmed: null,
    denied: 'E',
    ...recurring,
    example: 'বিষাক্ত এমন কোনো প্রাণী পোষ্য নয়।',
  },
  {
    name: 'such-some-creatures',
    pattern: `<noun> S ${SUCH} <some> <creature> [<exist> <rel>]`,
    affirmed: 'I',
    denied: 'O',
    ...recurring,
    example: 'বিষাক্ত এমন কিছু প্রাণী রঙিন।',
  },
  {
    name: 'before-every',
    pattern: `${BEFORE_DUMMY} (<every> | <any>) <dummy>`,
    affirmed: 'A',
    denied: 'E',
    ...recurring,
    example: 'বিষাক্ত প্রতিটি প্রাণী বিপজ্জনক।',
  },
  {
    name: 'before-all',
    pattern: `${BEFORE_DUMMY} <all> <dummy>`,
    affirmed: 'A',
    denied: 'O',
    ...recurring,
    whenDenied: { alternative: 'E' },
    example: 'বিষাক্ত সব প্রাণী বিপজ্জনক।',
  },
  {
    name: 'that-all',
    pattern: '&(* যে) <bare> S যে (<all> | <every>) <dummy> [তারা]',
    affirmed: 'A',
    denied: null,
    ...recurring,
    example: 'বিষাক্ত যে সব প্রাণী তারা বিপজ্জনক।',
  },
  {
    name: 'before-no',
    pattern: `${BEFORE_DUMMY} <no> <dummy>`,
    affirmed: null,
    denied: 'E',
    ...recurring,
    example: 'বিষাক্ত কোনো প্রাণী পোষ্য নয়।',
  },
  {
    name: 'before-some',
    pattern: `${BEFORE_DUMMY} <few> <dummy>`,
    affirmed: 'I',
    denied: 'O',
    ...recurring,
    example: 'বিষাক্ত কিছু প্রাণী রঙিন।',
  },
  {
    name: 'split-every',
    pattern: 'S:<splitByEvery>',
    affirmed: 'A',
    denied: 'E',
    provided: 'a-term-recurs',
    whenDenied: { alternative: 'O' },
    example: 'বাগানের প্রতিটি গাছ চিরসবুজ।',
  },
  {
    name: 'split-all',
    pattern: 'S:<splitByAll>',
    affirmed: 'A',
    denied: 'O',
    provided: 'a-term-recurs',
    whenDenied: { alternative: 'E' },
    example: 'বাগানের সব গাছ চিরসবুজ।',
  },
  {
    name: 'split-no',
    pattern: 'S:<splitByNo>',
    affirmed: null,
    denied: 'E',
    provided: 'a-term-recurs',
    example: 'বাগানের কোনো গাছ চিরসবুজ নয়।',
  },
  {
    name: 'split-some',
    pattern: 'S:<splitBySome>',
    affirmed: 'I',
    denied: 'O',
    provided: 'a-term-recurs',
    example: 'উড়তে পারে এমন কিছু পাখি শিকারি।',
  },
]

/** In "the garden's every tree", the quantifier stands inside the term. */
const splitBy = (quantifier: string) =>
  `!<quantifier> !(<ahead> <finite> [<clauseMark>] !এমন <quantifier>) ([<termWords>] !<logical> (<genitive> | <describing>) | <termWords> ([<owns>] এমন | <as> [পরিচিত | <calling>] | নামক)) !(<anything> | <nothing> | <ever> | <sometimes>) (${quantifier}) [একক] <termWords>`

const OWNERS = `(${anyOf('জিনিসের বস্তুর সত্তার ব্যক্তির প্রাণীর জীবের', 'ই')})`
/** The owner is a pronoun in the genitive, such as "whose", or a noun after its quantifier. */
const owners: Opening[] = [
  {
    name: 'none-whose',
    pattern: '(<no> | <notOne> | এমন) <head> S <existNot> <whose>',
    affirmed: 'E',
    denied: 'A',
    example: 'এমন কোনো ব্যাঙ নেই যার শিং আছে।',
  },
  {
    name: 'some-whose',
    pattern: '[<there>] [<some>] S <exist> <whose>',
    affirmed: 'I',
    denied: 'O',
    example: 'কিছু দুর্গ আছে যাদের পরিখা আছে।',
  },
  {
    name: 'whatever-its',
    pattern: `(<anything> <such> | যারা | যা) S <them>`,
    affirmed: 'A',
    denied: 'E',
    whenFalse: 'E',
    whenDenied: { whenFalse: 'A' },
    example: 'যা কিছু বক তার ডানা আছে।',
  },
  {
    name: 'some-that-their',
    pattern: '<some> <thingsThat> S <them>',
    affirmed: 'I',
    denied: 'O',
    example: 'কিছু জিনিস যা দুর্গ তাদের পরিখা আছে।',
  },
  {
    name: 'each-owner',
    pattern: `${AMONG} <allOwners>`,
    affirmed: 'A',
    denied: null,
    example: 'সারসদের প্রত্যেকেরই লম্বা ঠোঁট আছে।',
  },
  {
    name: 'among-no-owner',
    pattern: `${AMONG} <noOwners>`,
    affirmed: null,
    denied: 'E',
    example: 'বকদের কারো শিং নেই।',
  },
  {
    name: 'among-some-owners',
    pattern: `${AMONG} <somePart>`,
    affirmed: 'I',
    denied: 'O',
    example: 'তাঁতিদের কয়েকজনের নৌকা আছে।',
  },
  {
    name: 'such-every-owner',
    pattern: `<noun> S ${SUCH} (<every> | <any>) ${OWNERS}`,
    affirmed: 'A',
    denied: 'E',
    ...recurring,
    example: 'বক এমন প্রতিটি প্রাণীর ডানা আছে।',
  },
  {
    name: 'such-all-owners',
    pattern: `<noun> S ${SUCH} <all> ${OWNERS}`,
    affirmed: 'A',
    denied: 'O',
    ...recurring,
    whenDenied: { alternative: 'E' },
    example: 'বক এমন সব প্রাণীর ডানা আছে।',
  },
  {
    name: 'such-no-owner',
    pattern: `<noun> S ${SUCH} <no> ${OWNERS}`,
    affirmed: null,
    denied: 'E',
    ...recurring,
    example: 'বক এমন কোনো প্রাণীর শিং নেই।',
  },
  {
    name: 'such-some-owners',
    pattern: `<noun> S ${SUCH} <some> ${OWNERS}`,
    affirmed: 'I',
    denied: 'O',
    ...recurring,
    example: 'হরিণ এমন কিছু প্রাণীর শিং আছে।',
  },
  {
    name: 'described-no-owner',
    pattern: `${DESCRIBED} <no> ${OWNERS}`,
    affirmed: null,
    denied: 'E',
    ...recurring,
    example: 'ডানাযুক্ত কোনো প্রাণীর শিং নেই।',
  },
  {
    name: 'every-member',
    pattern: '<bare> S <class> (<all> | <every>) (সদস্যের | সদস্যেরই)',
    affirmed: 'A',
    denied: null,
    ...recurring,
    example: 'বক শ্রেণির প্রতিটি সদস্যের ডানা আছে।',
  },
  {
    name: 'pronoun-owner',
    pattern: 'S:<pronounOwner>',
    affirmed: 'A',
    denied: 'E',
    singular: true,
    example: 'আমার নৌকা আছে।',
  },
]

const NO_OWNER = `!(<quantifier> ${OWNERS} !অস্তিত্ব *)`
/** "There are S that are P" is "P-such S exist". */
const existence: Pairing = {
  name: 'existence',
  openings: [
    {
      name: 'such',
      pattern: '<noun> P !<exist> [<ends>] এমন',
      affirmed: 'I',
      denied: 'E',
      example: '{গয়না} এমন কিছু [শঙ্খ] আছে।',
    },
    {
      name: 'such-as-lack',
      pattern: '<noun> P নেই এমন',
      affirmed: 'O',
      denied: 'A',
      lead: HAVE,
      example: 'ডানা নেই এমন কোনো বক নেই।',
    },
    {
      name: 'such-as-are-not',
      pattern: '<noun> P <endsNot> এমন',
      affirmed: 'O',
      denied: 'A',
      example: '{পোষ্য} নয় এমন কিছু [ময়ূর] রয়েছে।',
    },
    {
      name: 'called',
      pattern: '<noun> P (<as> | <rel> | নামক) &<no>',
      affirmed: null,
      denied: 'E',
      example: '{মাছ} বলে কোন [সারস] নেই।',
    },
    {
      name: 'described',
      pattern: `${later('<describing> <no>')} <bare> P &<no> !(* <genitive> * [*+] <existNot>)`,
      affirmed: null,
      denied: 'E',
      example: 'ডানাযুক্ত কোনো কেঁচো নেই।',
    },
  ],
  predications: [
    {
      name: 'do-not-exist',
      pattern: `${NO_OWNER} [<no>] [<single>+] S [বলে (কিছু | <nothing>)] <existNot>`,
      denies: true,
      example: '{মাছ} বলে কোন [সারস] নেই।',
    },
    { name: 'do-exist', pattern: `${NO_OWNER} [<some> | <a>] S <exist>`, example: '{গয়না} এমন কিছু [শঙ্খ] আছে।' },
  ],
}

const SET = `${later('(<genitive> | এর) [<whole>] <class>')} <bare> [<whole>] S`
const PART = `${later('<genitive> <a> <subset>')} S <a> <subset> [<exist> <rel>]`
const sets: Rule[] = [
  {
    name: 'set-is-in-set',
    type: 'A',
    pattern: `${SET} &((!<class> *)+ <inClass> <exist> $) P <exist>`,
    example: 'বকের পুরো সেট জলচরের সেটে আছে।',
  },
  {
    name: 'set-has-none',
    type: 'E',
    pattern: `${HOLDER} (<no> | এমন) P (<existNot> | <ownsNot> | অন্তর্ভুক্ত (নয় | নেই))`,
    example: 'শকুনের সেটে কোন মাছ থাকে না।',
  },
  {
    name: 'set-lacks',
    type: 'E',
    pattern: `${HOLDER} P (<existNot> | অন্তর্ভুক্ত (নয় | নেই))`,
    example: '[শিশুদের] সেটে {পেশাদার} নেই।',
  },
  {
    name: 'set-holds-some',
    type: 'I',
    pattern: `${HOLDER} <some> P (<exist> | অন্তর্ভুক্ত | [খুঁজে] (পাওয়া | দেখা) যায়)`,
    example: 'পাখিদের মধ্যে কিছু শিকারি আছে।',
  },
  {
    name: 'set-overlaps-none',
    type: 'E',
    pattern: '<noun> S (সাথে | সঙ্গে) <noun> P [<no>] <overlap> <existNot>',
    example: 'বকের সাথে শিকারির কোনো মিল নেই।',
  },
  {
    name: 'set-excludes',
    type: 'E',
    pattern: `${SET} <no> P (ধারণ | অন্তর্ভুক্ত) করে না`,
    example: 'বকের সেট কোনো শিকারি ধারণ করে না।',
  },
  {
    name: 'whole-set-consists-of',
    type: 'A',
    pattern: `<bare> &(<ahead> <genitive> [<whole>] <class>) S [<whole>] <class> [<wholly> | <only>] P <madeOf>`,
    example: '[হিমবাহের] সম্পূর্ণ সেটটি {বরফখণ্ড} দ্বারা গঠিত।',
  },
  {
    name: 'part-exists',
    type: 'I',
    pattern: `${AMONG} <somePart> <exist> <rel> <complement> P [<ends>]`,
    example: '[বাউলদের] একটি দল রয়েছে যারা {কবিও}।',
  },
  { name: 'part-consists-of', type: 'I', pattern: `${PART} P <madeOf>`, example: 'বাদ্যের একটি উপসেট ঢোল নিয়ে গঠিত।' },
  {
    name: 'part-does-not-consist-of',
    type: 'O',
    pattern: `${PART} P <madeOf> নয়`,
    example: '[তাঁতিদের] একটি উপসেট {শিল্পীদের} নিয়ে গঠিত নয়।',
  },
  {
    name: 'part-lacks-being',
    type: 'O',
    pattern: `${AMONG} <someOwners> P হওয়ার (বৈশিষ্ট্য | গুণ) নেই`,
    example: 'বকদের কয়েকটির পরিযায়ী হওয়ার গুণ নেই।',
  },
]

const idioms: (Rule | Pairing)[] = [
  {
    name: 'any-is-false',
    type: 'E',
    pattern: '<no> <head> S [যে | <link>] P [<ends>] (তা | এটা | এটি | একথা | এমন | এমনটা) (<false> | নয়)',
    example: 'কোনো বক যে শিকারি তা সত্য নয়।',
  },
  {
    name: 'necessary',
    type: 'A',
    pattern: '<bare> S (হতে (হলে | গেলে) | হওয়ার জন্য) [<a>] P (হতে | হতেই) (হয় | হবে)',
    lists: null,
    example: 'ভোটার হতে হলে নাগরিক হতে হয়।',
  },
  {
    name: 'is-necessary',
    type: 'A',
    pattern: '<bare> S (হতে (হলে | গেলে) | হওয়ার জন্য) [<a>] P হওয়া (আবশ্যক | প্রয়োজন | দরকার | জরুরি | অপরিহার্য)',
    lists: null,
    example: 'ভোটার হওয়ার জন্য নাগরিক হওয়া আবশ্যক।',
  },
  {
    name: 'is-sufficient',
    type: 'A',
    pattern: '<bare> P হওয়ার জন্য [<a>] S (হওয়া | হওয়াই) (যথেষ্ট | পর্যাপ্ত)',
    lists: null,
    example: 'বাসিন্দা হওয়ার জন্য ভাড়াটে হওয়াই যথেষ্ট।',
  },
  {
    name: 'same-person',
    type: 'A',
    pattern: '<bare> S <and> P (একই | অভিন্ন) (ব্যক্তি | লোক | মানুষ)',
    singular: true,
    identity: true,
    example: 'ভানুসিংহ ও রবীন্দ্রনাথ একই ব্যক্তি।',
  },

  {
    name: 'no-way-not',
    type: 'A',
    pattern: '[এমন] কোনো উপায় নেই যে [<a> | <no>] S <complement> P <endsNot>',
    example: 'কোনো উপায় নেই যে একটি বক জলচর নয়।',
  },
  {
    name: 'no-way',
    type: 'E',
    pattern: '[এমন] কোনো উপায় নেই যে [<a> | <no>] S <complement> P [<ends> | হতে পারে]',
    example: 'কোনো উপায় নেই যে একটি ঢোল একটি বাঁশি।',
  },
  {
    name: 'no-case-of',
    type: 'E',
    pattern: '[<no> | <a>] S <complement> P [<ends>] এমন <no> (<member> | ঘটনা) <existNot>',
    example: 'বক শিকারি এমন কোনো উদাহরণ নেই।',
  },
  existence,

  {
    name: 'no-thing-called',
    type: 'E',
    pattern: '<noun> P S বলে (কিছু | <nothing>) <existNot>',
    ...recurring,
    example: 'বর্গাকার বৃত্ত বলে কিছু নেই।',
  },
  {
    name: 'not-that-all',
    type: 'O',
    pattern: '(<all> | <every>) <head> S যে <complement> P [<ends>] (তা | এমন | এমনটা) [কিন্তু] নয়',
    example: 'সব পুকুরই যে গভীর জলাশয় তা কিন্তু নয়।',
  },
  {
    name: 'no-such-both',
    type: 'E',
    pattern: '[<both>] <noun> S <and> <noun> P [<both>] (এমন (<nothing> | কিছু) | [এমন] <no> <thing>) <existNot>',
    example: 'ঢোল এবং বাঁশি উভয়ই এমন কিছু নেই।',
  },
  {
    name: 'not-things',
    type: 'O',
    pattern: '<some> <thingsThat> P নয় <resumes> <complement> S [<ends>]',
    example: 'কিছু জিনিস যা ঢোল নয় তা বাদ্য।',
  },
  {
    name: 'no-such-that',
    type: 'E',
    pattern: '<noun> S <rel> <noun> P এমন (<nothing> | কিছু) <existNot>',
    example: '[কাক] যে {মাছ} এমন কিছু নেই।',
  },
  {
    name: 'some-such-both',
    type: 'I',
    pattern: '[<both>] <noun> S <and> <noun> P [<both>] এমন [<some> | <a>] (<thing> | <creature>) <exist>',
    example: '[চশমা] ও {গয়না} উভয়ই এমন কিছু জিনিস আছে।',
  },
  {
    name: 'no-thing-both',
    type: 'E',
    pattern: '<no> <thing> <existNot> <rel> [<be>] [<both>] [<a>] S <andAlso> <complement> P [<both>] [<ends>]',
    example: 'এমন কোন বস্তু নেই যা [ডিঙি] এবং {ট্রাম} উভয়ই।',
  },
  {
    name: 'nothing-both',
    type: 'E',
    pattern: '<nothing> <existNot> <rel> [<be>] [<both>] [<a>] S <andAlso> <complement> P <both> [<ends>]',
    example: 'এমন কিছুই নেই যা ঢোল এবং বাঁশি উভয়ই।',
  },
  {
    name: 'cannot-be-both',
    type: 'E',
    pattern: '(<nothing> | <no> <thing>) [<both>] [<a>] S <and> [<a>] P [<both>] <endsNot>',
    example: 'কোনো কিছুই ঢোল এবং বাঁশি উভয়ই নয়।',
  },
  {
    name: 'impossible-to-be-both',
    type: 'E',
    pattern:
      '[(<nothing> | <anything> | কোনো কিছুর | <noOwners>) [<for>]] [<both>] [<a>] S <and> [<a>] P [<both>] হওয়া (অসম্ভব | সম্ভব নয়)',
    example: 'কোনো কিছুর পক্ষে ঢোল এবং বাঁশি হওয়া অসম্ভব।',
  },
  {
    name: 'impossible-to-be',
    type: 'E',
    pattern: '[<no> | <any> | <a>] S [এর] [<for>] <complement> P (হওয়া | হওয়াও) (অসম্ভব | সম্ভব নয়)',
    example: 'একটি [চশমা] {জুতা} হওয়া অসম্ভব।',
  },
  {
    name: 'impossible-not-to-be',
    type: 'A',
    pattern: '[<no> | <any> | <a>] S [এর] [<for>] <complement> P না হওয়া (অসম্ভব | সম্ভব নয়)',
    example: 'বকের পক্ষে জলচর না হওয়া অসম্ভব।',
  },
  {
    name: 'such-does-not-exist',
    type: 'E',
    pattern: '[<no> | <a>] S <rel> <complement> P [<be>] [তার | তাদের | এর] অস্তিত্ব নেই',
    example: 'একটি বক যা শিকারি তার অস্তিত্ব নেই।',
  },
  {
    name: 'for-every',
    type: 'A',
    pattern:
      '(<all> | <every> | <any>) S [এর] (জন্য | ক্ষেত্রে) , [<frameWords> যে] (এটি | এটা | তা | তারা) [<be>] <complement> P [<ends>]',
    example: 'প্রতিটি বকের ক্ষেত্রে, এটি একটি জলচর।',
  },
  {
    name: 'some-both',
    type: 'I',
    pattern: '[<there>] [<some> | <a>] <thing> <exist> <rel> [<a>] S <and> <complement> P <both> [<ends>]',
    example: 'একজন ব্যক্তি আছেন যিনি [কুমোর] এবং {চাষি} উভয়ই।',
  },
  ...sets,
]

/** কোনো means "any" where the negation is in the frame. */
const deniedInFrame: Pairing = {
  name: 'denied-in-frame',
  openings: [
    {
      name: 'false-that-any-such',
      pattern: `<falseThat> <noun> S ${SUCH} <no> <dummy>`,
      affirmed: 'E',
      denied: null,
      example: 'এটা সত্য নয় যে ঢোল এমন কোনো জিনিস বাঁশি।',
    },
    {
      name: 'false-that-any',
      pattern: '<falseThat> (<no> <head> | <nothing> <such>) S',
      affirmed: 'E',
      denied: null,
      example: 'এটি এমন নয় যে কোনও [দিঘি] একটি {সাগর}।',
    },
    {
      name: 'no-instance',
      pattern: `(<thereIsNo> | <no>) (<member> | ঘটনা | ক্ষেত্র) [<existNot>] যেখানে [<no> | <a>] S`,
      affirmed: 'E',
      denied: null,
      example: 'এমন কোনো উদাহরণ নেই যেখানে একটি [কাক] একটি {মাছ}।',
    },
  ],
  predications: affirming,
}

const NOT = '(নয় | নন | না)'
/** A term that has both "and" and "or" is ambiguous, and is not read. */
const compounds: Compound[] = [
  {
    name: 'adjectives',
    pattern: 'X:<adjective> <plus> Y:<adjective> H:<nounPhrase>',
    means: 'X and Y and H',
    example: 'সব সৎ ও পরিশ্রমী মাঝি সুখী।',
  },
  { name: 'neither', pattern: 'না X না Y', means: 'not X and not Y', example: 'রবি হলো না কবি না গায়ক।' },
  {
    name: 'but-not',
    pattern: `X (কিন্তু | অথচ) [<a>] Y ${NOT}`,
    means: 'X and not Y',
    example: 'কিছু মাঝি গায়ক কিন্তু কবি নয়।',
  },
  {
    name: 'not-such',
    pattern: `X ${NOT} এমন H:<nounPhrase>`,
    means: 'H and not X',
    example: 'সব উটপাখি হলো উড়তে পারে না এমন পাখি।',
  },
  { name: 'at-once', pattern: 'একাধারে X <plus> [<a>] Y', means: 'X and Y', example: 'রবি একাধারে কবি ও গায়ক।' },
  {
    name: 'or',
    pattern: '!(<ahead> (<plus> | <falseJoin>)) [হয়] X <or> [<a>] Y',
    means: 'X or Y',
    example: 'সব বক সাদা অথবা ধূসর।',
  },
  {
    name: 'and',
    pattern: '!(<ahead> (<or> | <falseJoin>)) X !, (<plus> | কিন্তু) [<a>] Y [<both>]',
    means: 'X and Y',
    listed: 'X or Y',
    unbracketed: true,
    example: 'সব বক, সারস ও হাঁস হলো জলচর।',
  },
  {
    name: 'list-with-or',
    pattern: 'S , &(<ahead> <or>) Y',
    means: 'S or Y',
    example: 'প্রতিটি পদক হলো সোনা, রুপা বা ব্রোঞ্জ।',
  },
  {
    name: 'list-with-and',
    pattern: 'S , &(<ahead> <plus>) Y',
    means: 'S and Y',
    listed: 'S or Y',
    unbracketed: true,
    example: 'সব বক, সারস ও হাঁস হলো জলচর।',
  },
]

const divisions: Division[] = [
  { name: 'former', pattern: 'X:<opaque> H', kind: 'opaque', example: '{প্রাক্তন} [মন্ত্রী]' },
  {
    name: 'such',
    pattern: '!<lead> X এমন [<innerQuantifier> | <a>] H:<nounPhrase>',
    kind: 'clause',
    example: '{উড়তে পারে} এমন [পাখি]',
  },
  { name: 'that', pattern: 'H:<nounPhrase> <rel> [<be>] [<a>] X', kind: 'clause', example: '[পাখি] যারা {গান গায়}' },
  {
    name: 'described',
    pattern: '!<lead> X:<describingPhrase> [<innerQuantifier>] H:<nounPhrase>',
    kind: 'clause',
    example: '{ডানাযুক্ত} [পোকা]',
  },
  { name: 'adjective', pattern: 'X:<adjective> H:<nounPhrase>', kind: 'adjective', example: '{সৎ} [মানুষ]' },
  {
    name: 'of',
    pattern: '!<lead> X:<possessor> [<innerQuantifier>] H:<nounPhrase>',
    kind: 'relation',
    example: '{মিনার} [বন্ধু]',
  },
]

const CONCLUSION = anyOf('সিদ্ধান্ত উপসংহার অনুসিদ্ধান্ত', 'সমূহ', 'গুলো')
const PREMISE = anyOf('বিবৃতি বক্তব্য উক্তি বাক্য বচন আশ্রয়বাক্য যুক্তিবাক্য হেতুবাক্য প্রতিজ্ঞা প্রস্তাবনা তথ্য যুক্তি', 'সমূহ', 'গুলো')

export const grammar: MemberGrammar = {
  words: {
    ...framing,
    lead: `${HAVE} | ${CAN}`,
    splitByEvery: splitBy('<every> | <any>'),
    splitByAll: splitBy('<all>'),
    splitByNo: splitBy('<no> !কোনো'),
    splitBySome: splitBy('<few>'),
  },
  asides,
  noAsides,
  joins: {
    therefore: '[এবং | আর] <therefore> | (এর | এ | এটি | এটা | এখান) থেকে [<frameWords> যে] | [এটা | এটি] অনুসরণ করে যে',
    because: 'কারণ | কেননা | যেহেতু',
    and: `(${anyOf('এবং আর কিন্তু তবে অথচ এছাড়াও এছাড়া তাছাড়া উপরন্তু একইভাবে অনুরূপভাবে যাইহোক আবার অন্যদিকে')}) (<newClause> | ,) | (^ | ,) (এবং | আর | কিন্তু | তবে | আবার | এখন | অথচ)`,
  },
  conditional: { if: 'যদি', then: 'তবে | তাহলে' },
  labels: {
    premise: `[প্রদত্ত | প্রথম | দ্বিতীয় | তৃতীয় | প্রধান | অপ্রধান | সাধ্য | পক্ষ | মুখ্য | গৌণ] (${PREMISE} | আশ্রয় বাক্য) [<ordinal>]`,
    conclusion: `[প্রথম | দ্বিতীয়] (${CONCLUSION}) [<ordinal>] | প্রশ্ন | [<frameWords>] কি <frameWords> [যে]`,
  },
  remarks: `<ordinal> | হ্যাঁ (বা | অথবা | নাকি | /) না [*] [*] [?] | [<therefore>] [এই | উপরের | নিচের] (যুক্তিটি | সিদ্ধান্তটি) [কি] (বৈধ | সঠিক | ঠিক | অনুসরণ করে) [(না | নাকি) (অবৈধ | ভুল)] ?
    | ((নিচের | নিম্নলিখিত | প্রদত্ত) *+ | [এই] (যুক্তিটি | যুক্তিটির | যুক্তির | ন্যায়টির) [*+]) (পড়ুন | পড়ো | (বিবেচনা | বিচার | যাচাই | পরীক্ষা | নির্ণয় | লক্ষ্য | লক্ষ) (করুন | করো | কর))`,
  frames,
  idioms,
  laterIdioms: [
    deniedInFrame,
    {
      name: 'all-not-any',
      type: 'E',
      pattern: '<all> <head> S [<resumes>] কোনো [<kind>] P <endsNot>',
      alternative: 'O',
      example: 'সব বক কোনো শিকারি নয়।',
    },
  ],
  have: HAVE,
  owners,
  openings: { first: correlatives, last: postposed },
  predications,
  compounds,
  divisions,
}
