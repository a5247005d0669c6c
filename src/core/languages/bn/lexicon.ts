import type { Kind, WordRelation, WordUse } from '../../engine/lexicon.ts'
import { englishStem, isEnglish } from '../families/indic/english.ts'
import type { MemberLexicon } from '../families/indic/member.ts'
import { anyOf, mayBeOneVerb, pairList, withoutEndings, wordSet } from '../families/indic/notation.ts'

/** Small words that have two spellings. */
const VARIANTS = new Map([
  ['কোন', 'কোনো'],
  ['কোনও', 'কোনো'],
  ['কোনোও', 'কোনো'],
  ['হল', 'হলো'],
  ['কখনও', 'কখনো'],
  ['হিসাবে', 'হিসেবে'],
  ['নাই', 'নেই'],
  ['অন্ততঃ', 'অন্তত'],
  ['কারও', 'কারো'],
  ['নহে', 'নয'],
  ['নহেন', 'নন'],
  ['কেহ', 'কেউ'],
  ['কেহই', 'কেউই'],
  ['যাহারা', 'যারা'],
  ['তাহারা', 'তারা'],
])

/** Writers differ on long vowels, on the dot under a letter, and on a hyphen before an ending. */
export function fold(word: string): string {
  const even = word
    .replace(/\u09bc/g, '')
    .replace(/[০-৯]/g, (digit) => String(digit.charCodeAt(0) - '০'.charCodeAt(0)))
    .replace(/ী/g, 'ি')
    .replace(/ূ/g, 'ু')
    .replace(/ধরণ/, 'ধরন')
    .replace(/কোনও?(?=ভাবে|টি|টা|কিছু|মতে)|(?<=^যে)কোনও?$/, 'কোনো')
    .replace(/-এর$/, 'ের')
    .replace(/-এ$/, 'ে')
    .replace(/-(?=(?:[ইওর]|কে|তে|রা|দের|টি|গুল.*)$)/, '')
    .replace(/(?<=.)গুল[িা]/, 'গুলো')
  return VARIANTS.get(even) ?? even
}

/**
 * The rules cannot know if a last র is the genitive (গরুর) or part of the noun (কুকুর), so it goes from every form.
 * Each ending leaves enough of the word to keep short nouns such as মাটি and তারা whole.
 */
const ENDINGS = [
  [/^ও(?=[ডঠ])/, 'উ'],
  [/(?<=..)[ইও]$/, ''],
  [/(?<=..)(?:গুলো|সমুহ|বৃন্দ|গণ)$|(?<=...|^[ক-হ]{2})দের$/, ''],
  // So that উদ্ভিদের has the stem of উদ্ভিদ, and শিক্ষকের that of শিক্ষক.
  [/(?<=...)দ$|(?<=.ক)েরা?$/, ''],
  // Only a known verb loses the ending for "I" or "you".
  [/(?<=^(?:কর|জান|পার|পড|খেল|দেখ|থাক|ভালোবাস))(?:ি|ো|িস)$/, ''],
  [/(?<=..[^্]|[^্][ইউও])(?:টি|রা|কে)$|(?<=^[ক-হ]{2})(?:টি|কে)$/, ''],
  [/(?<=..[ািুো]|.[ইউ])তে$/, ''],
  [/(?<=..[ািুো]|.[ইউএও])যে$/, ''],
  [/(?<=..[াো])য$/, ''],
  [/(?<=..[ািুো]|.ে|[ইউ])র$/, ''],
  // The polite form of a verb: পড়েন.
  [/(?<=..)(?<!্.)েন$/, ''],
  [/(?<=..)ে$/, ''],
] as const

const stem = (word: string): string => (isEnglish(word) ? englishStem(word) : withoutEndings(word, ENDINGS))

const emphatic = (list: string) => anyOf(list, 'ই', 'ও')
const inflected = (list: string) => anyOf(list, 'ই', 'ও', 'গুলো', 'গুলোই', 'গুলোর', 'রা', 'রাই', 'টি', 'কে', 'কেই')
const CLASSES = 'সেট সমষ্টি দল গোষ্ঠী গ্রুপ শ্রেণি শ্রেণিবিভাগ বিভাগ বর্গ ক্যাটাগরি সংগ্রহ জনসংখ্যা'
const SHARES = 'অংশ ভাগ ভগ্নাংশ উপসেট উপসমষ্টি সাবসেট উপগোষ্ঠী উপশ্রেণি উপদল'

/** Bengali by word class. The names here are the `<names>` of the frames and rules. */
const words = {
  a: '[এমন] (একটি | একটা | একজন | একখানা) | এক !(<kind> | বা | মুঠো)',
  the: 'দ্য',
  of: 'এর',
  for: 'জন্য | পক্ষে | প্রতি &<toBe>',
  and: 'এবং | ও | আর | কিন্তু | অথচ | তবে | (তবুও | তবু) [তারা] | হয়েও',
  always: 'সর্বদা | সর্বদাই | সবসময় | সবসময়ই | সব সময়',
  also: 'এছাড়াও | এছাড়া | আবার | (~({latin} | <be>) | &<a>) ও | ই | এমনকি | <always>',
  sometimes: `(কিছু [কিছু] | কোনো কোনো | কয়েকটি) (ক্ষেত্রে | ক্ষেত্রেই | উদাহরণে) | কখনো কখনো | মাঝে মাঝে | মাঝেমধ্যে
    | [<there>] [কিছু] ((উদাহরণ | দৃষ্টান্ত | ঘটনা | ক্ষেত্র) <exist> | <exist> (উদাহরণ | দৃষ্টান্ত)) যেখানে`,
  necessarily: 'অগত্যা | অপরিহার্যভাবে | আবশ্যিকভাবে',
  allOfThem: 'সবই | সবাই | সকলেই | প্রত্যেকেই | সবগুলোই | সবকটিই | প্রতিটিই | প্রত্যেকটিই | সবকিছুই | সবটাই',
  both: 'উভয় | উভয়ই | দুটোই | একাধারে',
  single: 'একক | একখানা | একটি | একটা | এক | একজন',
  only: 'একমাত্র | শুধুমাত্র | কেবলমাত্র | শুধু | কেবল',
  pointing: 'এই | সেই | ওই | ঐ | অন্য | অন্যান্য | এসব',
  number: `# | ${anyOf('দুই দু তিন চার পাঁচ ছয় সাত আট দশ', 'টি', 'টা', 'জন')} | দুটো`,
  object: `${inflected('জিনিস বস্তু আইটেম সত্তা')} | জিনিসের | বস্তুর | জিনিসপত্র`,
  person: `${inflected('ব্যক্তি লোক')} | ব্যক্তিদের | লোকেরা`,
  pronoun: `${emphatic('আমি তুমি তুই আপনি')} | আমরা | তোমরা | (এটি | এটা | ইহা) !(<frameWords> | <false> | <not> | <exist> | অসম্ভব)`,
  thirdPerson: emphatic('সে তিনি ইনি উনি'),
  /** The emphasis on a plural with no quantifier means "only". */
  exclusive: '!<resumes> *রাই',
  pronounOwner: 'আমার | তোমার | আপনার | তার | তাঁর',
  /** It starts the name of one thing: "this boat". */
  this: '(এই | সেই | ওই | ঐ) [*] (*টি | *টা | *টিও | *টিই)',
  everyone: 'সবাই | সকলে | সকলেই | প্রত্যেকেই | প্রত্যেকে | সবকিছুই &(* $)',
  noOne: 'কেউই | কেউ !কেউ | [কোনো] কিছুই &(* * $)',
  /** After "everyone" or "no one", it starts a description of them. */
  startsTerm: '<rel> | <a> | <be> | <of> | <not> | <ahead> (<a> | <be> | <resumes>) !<not> *',
  except: 'ছাড়া | ব্যতীত | বাদে',
  justOne: '<a>',
  else: 'আর | অন্য | বাকি',
  thatNot: '(না | নয় | নন) এমন',
  unless: 'না হলে',
  plus: 'এবং | ও | আর',
  or: 'বা | অথবা | কিংবা | নয়তো | নতুবা | নাহয়',
  was: 'ছিল | ছিলো | ছিলেন',
  ordinal: '{numeral} | ক | খ | গ | ঘ',
  count: '(&(*টি | *টা | *টো | *টে | *জন) {count} | {count} (টি | জন)) !(% | শতাংশ | <share>)',
  most: '(অধিকাংশ | বেশিরভাগ | বেশির ভাগ) | প্রায় (<all> | <every>)',
  mostOfThem: 'অধিকাংশ | অধিকাংশই | বেশিরভাগ | বেশিরভাগই | প্রায় <allOfThem>',
  manyOfThem: 'অনেকে | অনেকেই | অনেকগুলো | অনেকগুলোই',
  hardlyAny: '(খুব | অতি) (কম | অল্প) [সংখ্যক]',
  onlyAFew: '(<only> | মাত্র) (অল্প [সংখ্যক | <few>] | কয়েকটি | কয়েকজন | গুটিকয়েক) | (কয়েকটি | কয়েকজন) মাত্র',
  /** A genitive comes further on, so that a share of it may follow. */
  owned: '&(<ahead> <genitive>)',
  adjective: '{adjective}',
  /** A subject does not end so: it has ended at a plural, or its noun is still to come. */
  midSubject:
    '(*গুলো | *গুলোই | *রাই) <termWord> !~(<class> | <dummy>) | <adjective> &({animate} !<endsNot> !<ends> *) | !<class> *ের &(<termWord> <termWord>) !(<ahead> <toOwner>)',
  /** Verbs whose subject is in the genitive. */
  toOwner: 'প্রয়োজন | দরকার | লাগে | পছন্দ | উচিত | হয় | যায় | <owns> | <calling>',
  /** The clause was over before these words, which comment on it. */
  runsOn: ', * * <ahead> <finite> $',
  /** The words report a clause, and say who holds it. */
  reports: '<ahead> বলে !(<calling> | মনে | পরিচিত | * যায়) * (*ায় | *ায়নি | *ান | *েছে | *েছেন) $',
  opaque: anyOf('প্রাক্তন সাবেক ভূতপূর্ব ভাবী হবু নকল জাল ভুয়া ভুয়ো কৃত্রিম তথাকথিত সম্ভাব্য কাল্পনিক খেলনা'),
  possessor: '[*+] !<adjective> (*ের | *ার | *ির | *ুর | *োর)',
  describingPhrase: '[*+] <describing>',
  creature: anyOf('প্রাণী জীব', 'ই', 'ও', 'রা', 'দের', 'কে', 'কেই', 'গুলো'),
  /** The end of a phrase that describes a noun, and so can stand before its quantifier. */
  describing:
    'সক্ষম | তৈরি | বিশিষ্ট | সহ | সম্পন্ন | *যুক্ত | *কারী | *ওয়ালা | *বিশিষ্ট | *সম্পন্ন | *ধারী | *পায়ী | *জাতীয় | *ভোজী | *বাসী',
  piece: anyOf('বিট টুকরা টুকরো ফোঁটা', 'ই'),
  with: 'সঙ্গে | সাথে | সহ',
  member: anyOf('সদস্য উদাহরণ দৃষ্টান্ত', 'ই', 'রা'),
  class: `${anyOf(CLASSES, 'ই', 'টি', 'টিই', 'র', 'ের', 'টির')} | <inClass>`,
  inClass: anyOf(CLASSES, 'ে', 'তে', 'টিতে'),
  whole: 'সম্পূর্ণ | সমগ্র | পুরো | গোটা',
  share: anyOf(SHARES, 'ই', 'ও', 'কে', 'ের', 'র'),
  subset: 'উপসেট | উপসমষ্টি | সাবসেট | উপশ্রেণি | উপগোষ্ঠী',
  kind: 'ধরনের | ধরন | প্রকার | প্রকারের | রকম | রকমের | টাইপ',
  kindOf: '[এক | একটি] <kind> [এর] | একধরনের | একপ্রকার',
  plural: '*গুলো | *েরা | *দের',
  genitive: '*র',
  /** A subject in the genitive or locative, which owns what follows. */
  owner: '<ahead> !<class> !(* <class>) (*র | *রই | *রও | *ে | *েই | *য় | এর) *',
  ofOnePerson: '<ahead> (একজন | নন)',

  rel: `${anyOf('যা যে যারা যিনি যেটি যেটা যেগুলো যাহা যাকে যাদের যাদেরকে যেগুলোকে যেটিকে যার যেগুলোর যাতে যেখানে যাঁরা যাঁদের', 'ও')} | যা কিনা`,
  /** The pronoun that takes up a relative clause. তারা is also "star", so it needs more. */
  resumes: `${emphatic('তা সে তিনি সেটি সেটা সেগুলো তাহা তাঁরা তাকে তাদেরকে সেটিকে সেগুলোকে')} | তার | তাদের | তাঁদের | সেগুলোর | তারাই | তারাও | এমন &<thingsThat>
    | [তারা] <allOfThem>`,
  whose: 'যার | যাদের | যাঁর | যাঁদের | যেগুলোর | যেটির | যাতে | যেগুলোতে',
  them: 'তাদের | তাঁদের | তার | সেগুলোর | এগুলোর | এদের | যাদের | যার | যেগুলোর | সেসবের',
  be: 'হয় | হই | হও | হলো | হচ্ছে | হন | হলেন | হবে | হতে হবে | হইল',
  toBe: 'হতে | হওয়া',
  finite: 'করে | দেয় | যায় | *ায় | *ছে | তোলে | আসে | চলে | পারে | পারি',
  does: 'করে | করেন | করবেন',
  can: 'পারে | পারেন',
  not: 'না | হয়না | নয় | নন | নই | নও | নেই',
  fusedNot: 'হয়নি | হয়না | ছিলনা | <verbNot>',
  /** A verb with না written on to it. No slot but `<deniedVerb>` takes one. */
  verbNot: '!(চেনা | অচেনা | কেনা | দেনা | ফেনা | হেনা | সেনা | *সেনা | বায়না | হায়না) (*েনা | *েননা | *ায়না | *েয়না)',
  deniedVerb: '[<termWords>] <verbNot>',
  negation: '<not> | <fusedNot> | অসম্ভব',
  ever: '(কখনো | কখনোই | কখনই | কোনোভাবেই | কোনোভাবে | কোনোমতেই | মোটেই | মোটেও | আদৌ) | [মধ্যে] কোনো (ভাবেই | ভাবে | উপায়ে | উপায়েই | উপায় | অবস্থাতেই | ক্ষেত্রেই | অর্থেই | পরিস্থিতিতেই)',
  never: '<ever> <not> | <not> <ever>',
  as: emphatic('হিসেবে বলে রূপে নামে'),
  calling: `<as> | ${anyOf('বিবেচিত বিবেচনা গণ্য শ্রেণিবদ্ধ শ্রেণিভুক্ত শ্রেণিবিন্যস্ত চিহ্নিত শনাক্ত সনাক্ত বর্ণিত অভিহিত আখ্যায়িত সংজ্ঞায়িত বলা ধরা')} | (মনে | বর্ণনা) করা`,
  called:
    '(<calling> | (পরিচিত | স্বীকৃত) &<as> | [পারে] হতে &(<calling> | পরিচিত)) [করা] [হয় | যায় | যেতে পারে | হয়েছে]',
  inside: 'মধ্যে | ভিতরে | ভেতরে | অধীনে',
  between: 'মধ্যে | মাঝে',
  belongs: '(অন্তর্গত | অন্তর্ভুক্ত | আওতাভুক্ত) [করা] | পড়ে &<inside>',

  /** What can follow a predicate, up to the verb that a negation would follow. */
  // Alone at the end, বলে is the verb "says".
  counted: `!(বলে ($ | <not>)) (<calling>+ | <as> (পরিচিত | স্বীকৃত | পাওয়া | জানা | দেখা | প্রমাণিত | কাজ | রাখা | উল্লেখ | যোগ্য | যোগ্যতা অর্জন)) [করা | করে | করতে]
    | [এর] [<class>] (অন্তর্গত | অন্তর্ভুক্ত | আওতাভুক্ত | শ্রেণিভুক্ত) [করা] | [এর] <class> [<inside> | আওতায়] (পড়ে | পাওয়া | রয়েছে)
    | [এর] (<inside> | আওতায়) (পড়ে | পাওয়া | রয়েছে | অন্তর্ভুক্ত) | [এর] [<class>] [<a>] <subset> | [এর] <class> (<inside> | [<a>] (সদস্য | অংশ))`,
  ends: `[ও | ই] (হওয়ার (বৈশিষ্ট্য | গুণ) (ভাগ করে [নেয়] | ধারণ করে | রাখে | <owns>) | <counted> [<be> | যায় | যেতে পারে | হতে পারে | হয়েছে | উচিত] | <be> | বটে | হয়ে থাকে | হতে বাধ্য | <exist>) | ও | ই`,
  endsNot: `[ও | ই] [<counted>] [<ever>] (হওয়ার (বৈশিষ্ট্য | গুণ) (নেই | (ধারণ করে | রাখে) না) | [<be> | যায় | যাবে | (হতে | যেতে) (পারে | পারেন) | হওয়া (উচিত | সম্ভব)] (না | নয় | নন | নই | নও) | হয়নি | হয়না | যায়না | (হতে | যেতে) পারেনা | হতে (ব্যর্থ | অক্ষম) [হয় | হয়েছে] | <existNot>)
    | <excluded>`,
  excluded:
    '[হওয়া | [এর] <class>] থেকে [<wholly>] বাদ [দেওয়া | পড়ে | পড়েছে] [হয় | হয়েছে] | [এর] <class> [<wholly>] (বাইরে | বহির্ভূত) [পড়ে | থাকে | <exist>]',
  excludes: 'বাদ (দেয় | রাখে) | বর্জন করে',
  otherThan: '(থেকে (আলাদা | ভিন্ন | পৃথক | স্বতন্ত্র) | (ছাড়া | ব্যতীত) অন্য [কিছু]) [<be>]',
  excludedFrom: 'বাদ [দেওয়া] [হয়] থেকে',
  zero: '(শূন্য | শূন্যটি | শূন্যজন | zero) !(<be> | <a> | <rel> | থেকে | * $) [<amount>]',
  empty: 'খালি | শূন্য | ফাঁকা',
  exist: `${anyOf('আছে আছেন রয়েছে রয়েছেন')} | (বিদ্যমান | অস্তিত্ব) [আছে | রয়েছে] | [খুঁজে] পাওয়া (যায় | যাবে) &<rel>`,
  existNot: '[অস্তিত্ব | বিদ্যমান] নেই | (বিদ্যমান | আছে | অস্তিত্ব) (না | নয়) | থাকতে পারে না',
  owns: 'আছে | রয়েছে | থাকে',
  ownsNot: 'নেই | থাকে না | থাকেনা',
  there: 'সেখানে | এখানে | ওখানে | এমন',
  thereIs: '[সেখানে | এখানে | ওখানে] <exist> | (সেখানে | এখানে) <be>',
  thereIsNot: '[সেখানে | এখানে | ওখানে] <existNot> | (সেখানে | এখানে) [<be>] (না | নয়) [<be> | <exist>]',

  all: `${anyOf('সব সকল সমস্ত সমুদয় তাবৎ যাবতীয় সবগুলো সবকটি সবকটা')} | <any> <and> (সব | সকল | সমস্ত)`,
  every: '[(প্রতিটি | প্রত্যেক | প্রতি) <and>] (প্রতিটি | প্রতিটা | প্রত্যেক | প্রত্যেকটি | প্রত্যেকটা | প্রত্যেকখানা | প্রতি)',
  any: 'যেকোনো | যে কোনো',
  /** After "it is true", যা কিছু is "that some", unless a pronoun takes it up. */
  thatSome:
    '!, ~(!(মানে | অর্থ) <inferring> [<frameWord>]) যা কিছু !(<ahead> (তা | তাই | তার | সেটি | সেগুলো | <allOfThem>))',
  anything: `[এমন] (<any> (কিছু | কিছুই | কিছুকে | কিছুর) | !<thatSome> যা (কিছু | কিছুই | কিছুকে) | যাকিছু | যেকোনোকিছু | যে (কেউ | কেউই) | যেকেউ | যেকেউই | যা-কিছু | যাই [হোক না কেন] | যাহাই
    | (সব | সকল | সমস্ত) (কিছু | কিছুই) | সবকিছু | সবকিছুই | সবকিছুকে | সবকিছুকেই | সবাই | প্রত্যেকে | প্রত্যেকেই)`,
  no: '[এমন] (কোনো | কোনোই | একটিও | একটাও | একজনও | একটি &একক)',
  notOne: '(একটিও | একজনও) (না | নয়)',
  nothing:
    '[এমন] (কোনো (কিছু | কিছুই | কিছুকেই | কিছুরই) | কোনোকিছু | কোনোকিছুই | কিছুই | কিছুকেই | কেউ | কেউই | কাউকেই | কোনোটিই | কোনোটাই | কোনোটি) | এমন কিছু &<existNot>',
  nothingAtAll: '[এমন] (কিছুই | কিছু | কেউ) (না | নয়) &<rel> | (না | নয়) (কিছুই | কিছু)',
  certain: 'নির্দিষ্ট | নিশ্চিত | নির্বাচিত | বিশেষ | ছোট',
  atLeast: 'অন্তত | কমপক্ষে | অন্ততপক্ষে',
  few: `${anyOf('কিছু কয়েকটি কয়েকটা কয়েকজন কয়েক কতিপয় কতক কতগুলো কতকগুলো গুটিকয়েক গোটাকয়েক গুটিকতক একমুঠো দু-একটি দু-একটা দু-একজন দুয়েকটি মুষ্টিমেয় একদল একঝাঁক একপাল একগুচ্ছ জনাকয়েক কিছু-কিছু কিছুসংখ্যক অল্পসংখ্যক কিছুটা')} | কোনো কোনো | কেউ কেউ | এক মুঠো`,
  amount: 'সংখ্যক | সংখ্যা | পরিমাণ',
  some: `[এমন] (<few> [কিন্তু | তবে] (সব | সবাই) নয় | [<atLeast> | বেশ | [বাছাই করা] [অল্প] | [একটি] [<certain>]] <few> [<few> | <certain>] [<amount> | <share>] | <atLeast> <single> [<share>] | এক বা একাধিক
    | (<single> [<certain>] | <certain> | অল্প) (<amount> | <share> | <class> &এর) | <share> !<be> | সংখ্যক | <amount> &এর | একাংশ | কিয়দংশ | (, | !~<genitive>) [একটি] নির্দিষ্ট)`,
  somePart:
    '<some> [<class>] | (<a> | কিছু) [<certain>] <class> | <few> (<thing> | <member>) | কয়েকটিকে | কিছুকে | একাংশকে | <someOwners>',
  /** Quantifiers in the genitive, which own what follows. */
  someOwners: 'কিছুর | কয়েকটির | কয়েকজনের | একাংশের | কারো কারো | কোনো কোনোটির',
  allOwners: anyOf('সবার সকলের প্রত্যেকের প্রতিটির সবগুলোর', 'ই'),
  noOwners: 'কারো | কারোই | কারোর | কারোরই | কোনোটির | কোনোটিরই',
  someOfThem: '<them> [<class>] [<inside>] <somePart> [<exist> <rel>]',
  many: 'অনেক | বহু | অসংখ্য | প্রচুর | অনেকগুলো | অনেকেই | [একটি] (অনেক | বহু | বড়) সংখ্যক',

  wholly: 'সম্পূর্ণ | সম্পূর্ণরূপে | সম্পূর্ণভাবে | পুরোপুরি | একেবারে | পরস্পর | পারস্পরিক | পারস্পরিকভাবে | একে অপরের [থেকে]',
  apart:
    '[<wholly>+] (পৃথক | আলাদা | বিচ্ছিন্ন | বর্জনশীল | বর্জনীয় | একচেটিয়া | স্বতন্ত্র | বহির্ভূত) | <wholly>+ (ভিন্ন | বিরোধী) | পরস্পরবিরোধী | পরস্পরবিচ্ছিন্ন | পরস্পর-বিচ্ছিন্ন | পরস্পর-বর্জনশীল | নিশ্ছেদ',
  overlap: 'ওভারল্যাপিং | ওভারল্যাপ | ছেদ | মিল | উপরিপাতন | অধিক্রমণ | সমাপতন | সাধারণ (সদস্য | উপাদান)',
  inCommon: '[<member> | উপাদান] [মধ্যে] সাধারণ [<member> | উপাদান]',
  disjoint: `[<be> | <exist>] [দুটি | দুই] <apart> [দুটি] [<class> | বিভাগগুলো] [<be>] | [এর] <between> ([কোনো] (<overlap> | <inCommon>) | (সাধারণ | মিল) <nothing> | <nothing> (সাধারণ | মিল)) <existNot> | [কোনো] (<inCommon> | [<member>] মিল) <existNot> | <not> <overlap>
    | [<ever>] [<wholly> | একে অপরকে | একে অপরের সাথে] [<ever>] <overlap> [করে | হয়] না | [করে | করবেন | করো] না <overlap> [করে]
    | একই <class> [অন্তর্গত | অন্তর্ভুক্ত | পড়ে] <not> | [করে] <not> (অন্তর্গত | অন্তর্ভুক্ত) [এর] একই <class>`,
  apartFrom: '[এর] (থেকে <wholly>+ (<apart> | ভিন্ন) | (সাথে | সঙ্গে) <overlap> [করে | হয়] না)',
  keepsApartFrom: '([করে] না <overlap> [করে] | <overlap> [করে] না) (সাথে | সঙ্গে) | [<be>] &<wholly> <apart> থেকে',
  contains: '(ধারণ | অন্তর্ভুক্ত) করে | <exist>',
  madeOf: '(দ্বারা | নিয়ে | দিয়ে | সমন্বয়ে) (গঠিত | তৈরি)',
  consists: '[<be>] [<wholly>] (গঠিত | তৈরি) [<be>] (এর | দ্বারা | দিয়ে | নিয়ে) | [<be>] [<wholly>] গঠিত',
  impossibleFor: '[এটা | এটি] [<be>] (অসম্ভব | <not> সম্ভব | সম্ভব <not>) [<be>] [জন্য | যে]',

  filler: '<exist> | একক | এটা | এটি | করে | বটে | আর',
} satisfies Record<string, string>

/** The past tense takes its negation as an ending: করেনি. */
const negations = `${anyOf(`না নয় নন নেই নও নই নাও নট নো হয়নি হননি যায়নি খায়নি পায়নি দেয়নি নেয়নি চায়নি ছাড়া ছাড়াই ব্যতীত বাদে বাদ বিনা বদলে পরিবর্তে ব্যর্থ অক্ষম অসম্ভব অভাব মিথ্যা অসত্য ভুল
  কখনো কখনোই কখনই কোনোভাবেই কোনোভাবে কোনোমতেই মোটেই মোটেও`)} | <fusedNot> | *েনি | *েননি`
const vague = `${anyOf('অধিকাংশ বেশিরভাগ অর্ধেক অনেক বহু অসংখ্য প্রায় মাত্র মাত্রে সাধারণত প্রায়শ সচরাচর কদাচিৎ মূলত প্রধানত শতাংশ আংশিকভাবে অনেকে', 'ই')}
  | <many> | <only> | বেশির ভাগ | খুব (কম | অল্প) | কম সংখ্যক | <sometimes> | ঠিক <number>`
const hedges = `${anyOf('একসময় আগে কার্যত আপাতদৃষ্টিতে বুঝি হয়তো হয়ত সম্ভবত সম্ভব সম্ভাবনা বোধহয় সন্দেহ সন্দেহজনক অনিশ্চিত অগত্যা অপরিহার্যভাবে আবশ্যিকভাবে নাকি কথিত কি কেন উচিত অস্বীকার ভাবে ভাবেন বলেন বলেছেন বলেছে')}
  | (হতে | হতেও | থাকতে) (পারে | পারেন) | (বিশ্বাস | মনে | দাবি | আশা) (করে | করেন | করি) | মনে হয়`
const connectives =
  anyOf('বা অথবা কিংবা নয়তো নাহয় যদি যদিও যখন যতক্ষণ নইলে নতুবা') +
  ` | ${anyOf('হলে করলে থাকলে পেলে গেলে পড়লে দিলে নিলে পারলে জানলে', 'ই', 'ও')}`
const quantifiers = `${anyOf(`সব সকল সমস্ত প্রতিটি প্রতিটা প্রত্যেক প্রত্যেকটি প্রত্যেকে প্রত্যেকেই সকলে যেকোনো কোনো কোনোই কিছু কিছুই কেউ কেউই কোনোটিই কোনোটাই কোনোকিছু কোনোকিছুই একটিও একজনও একটাও
  সবকিছু সবকিছুই সবই সবাই সকলেই সবগুলো সবগুলোই কয়েকটি কয়েকজন কয়েক কতিপয় কিছুসংখ্যক অল্পসংখ্যক একদল কিয়দংশ সবকটিই প্রতিটিই প্রত্যেকটিই একাংশ সর্বদা সবসময়`)} | <someOwners> | <allOwners> | <noOwners> | <atLeast> | <both> | <a> [<certain>] <share> | <certain> <amount>`
const copulas = 'হয় | হই | হও | হয়ে | হলো | হচ্ছে | হন | হলেন | হবে | <was> | বটে | <exist>'
const pronouns = anyOf(
  'তা সে তিনি সেটি সেটা সেগুলো তাকে তাই এটা এটি ইহা আমি আমরা তুমি তুই তোমরা আপনি ইনি উনি সেখানে এখানে এমন এমনটা এমনটাই এমনটি অতএব সুতরাং কাজেই সেহেতু সেজন্য কারণ কেননা যেহেতু তবে তাহলে কিন্তু এবং ও আর',
)

/** Words that change a claim, and that not even a guess may skip. */
const weighty = [negations, vague, hedges, connectives].join(' | ')

/** What a rule puts before a predicate whose verb it has taken. */
export const HAVE = 'আছে '
export const CAN = 'পারে '
const PRONOUNS: Record<string, string> = { আমার: 'আমি', তোমার: 'তুমি', আপনার: 'আপনি', তার: 'সে', তাঁর: 'তিনি' }
const HAS = 'সহ'
/** The root of উড়তে, উড়ে and ওড়া. */
const verbRoot = (word: string) => word.replace(/(?:তে|ার|া|েন)$/, '')
const withoutArticles = (words: string[]) => words.filter((word) => !/^এক(?:টি|টা|জন)$/.test(word)).join(' ')

const ADJECTIVE = /.{2}(?:শিল|বান|ময|হিন|পুর্ণ|জনক|কর|যোগ্য|নিয|িত|িক|াক্ত|প্রিয|প্রবণ|দাযক|ালু|বর্ণ)$|^(?:জল|স্থল|বন|খনি)জ$/
const QUALITIES = `সৎ সুখী সাধু শান্ত সুস্থ সফল সচেতন সাবধানী সতর্ক দক্ষ ভদ্র সভ্য বৈধ যোগ্য শিক্ষিত বিবাহিত সম্পূর্ণ সম্ভব সত্য স্থায়ী সুন্দর সমান সরল সহজ স্বচ্ছ শুদ্ধ
  পরিষ্কার পবিত্র প্রিয় সাধারণ স্বাভাবিক মনোযোগী বিশ্বাসী বিশ্বস্ত নির্ভরযোগ্য প্রয়োজনীয় যৌক্তিক নৈতিক গভীর স্থির খুশি সন্তুষ্ট মেরুদণ্ডী জৈব প্রশিক্ষিত পরিচিত ধার্মিক`
/** Those that অ- turns into their opposite. */
const negatable = wordSet(QUALITIES, stemOfWritten)
const adjectives = wordSet(
  `${QUALITIES} ভালো ভাল মন্দ খারাপ বড় বড়ো ছোট ছোটো লম্বা বেঁটে মোটা রোগা ভারী হালকা নতুন পুরনো পুরোনো প্রাচীন তরুণ বৃদ্ধ ধনী গরিব দরিদ্র লাল নীল সবুজ হলুদ সাদা কালো
  মিষ্টি টক তেতো পাকা কাঁচা গরম ঠান্ডা নরম শক্ত ভেজা শুকনো দামি সস্তা চালাক বোকা চতুর বুদ্ধিমান জ্ঞানী মেধাবী পরিশ্রমী অলস সাহসী ভীতু দুর্বল শক্তিশালী হিংস্র বন্য পোষা
  উজ্জ্বল দ্রুত ধীর উঁচু নিচু বিখ্যাত বিরল অভিজ্ঞ কঠিন তরল নিরাপদ নিখুঁত`,
  stemOfWritten,
)
const people = wordSet(
  `মানুষ লোক ব্যক্তি পুরুষ নারী মহিলা ছেলে মেয়ে শিশু বালক বালিকা যুবক বাবা মা ভাই বোন বন্ধু ছাত্র ছাত্রী শিক্ষক শিক্ষিকা অধ্যাপক ডাক্তার চিকিৎসক নার্স উকিল বিচারক কবি লেখক গায়ক শিল্পী
  অভিনেতা নেতা মন্ত্রী রাজা রানি সৈনিক পুলিশ কৃষক চাষি শ্রমিক কর্মী কর্মচারী চালক পাইলট খেলোয়াড় বিজ্ঞানী দার্শনিক ইঞ্জিনিয়ার প্রকৌশলী ব্যবসায়ী নাগরিক ভোটার সদস্য যাত্রী অতিথি রোগী চোর
  ধনী গরিব জ্ঞানী সাংবাদিক পণ্ডিত সন্ন্যাসী আমি তুমি তুই আপনি সে তিনি ইনি উনি আমরা তোমরা`,
  stemOfWritten,
)
const animals = wordSet('পশু জন্তু পাখি মাছ পোকা পতঙ্গ সাপ কুকুর বিড়াল গরু ছাগল ঘোড়া হাতি বাঘ সিংহ হরিণ বানর', stemOfWritten)

function stemOfWritten(word: string): string {
  return stem(fold(word))
}

function isAdjective(word: string): boolean {
  if (word.endsWith('ের')) return false
  const isListed = adjectives().has(stem(word)) || negatable().has(stem(word.replace(/^অ/, '')))
  return isListed || (ADJECTIVE.test(word) && !people().has(word))
}

function kindOf(words: readonly string[]): Kind | undefined {
  const head = stem(words.at(-1) ?? '')
  if (people().has(head) || /.{2}(?:বিদ|জিবি|বাদি|বাসি|কর্মি)$/.test(head)) return 'person'
  if (animals().has(head)) return 'animal'
  return isAdjective(head) ? 'quality' : undefined
}

const areOpposed = pairList(
  `ধনী:গরিব ধনী:দরিদ্র ভালো:মন্দ ভালো:খারাপ বড়:ছোট লম্বা:বেঁটে ভারী:হালকা নতুন:পুরনো গরম:ঠান্ডা নরম:শক্ত ভেজা:শুকনো পাকা:কাঁচা দামি:সস্তা চালাক:বোকা বুদ্ধিমান:বোকা
  পরিশ্রমী:অলস সাহসী:ভীতু সবল:দুর্বল সুখী:দুঃখী জীবিত:মৃত জোড়:বিজোড় সাক্ষর:নিরক্ষর দোষী:নির্দোষ সহজ:কঠিন মরণশীল:অমর`,
  stemOfWritten,
)
const areSynonyms = pairList(
  `জল:পানি পাখি:পক্ষী গাছ:বৃক্ষ ফুল:পুষ্প মানুষ:মানব প্রাণী:জীব প্রাণী:পশু প্রাণী:জন্তু পশু:জন্তু বই:গ্রন্থ বই:পুস্তক বাড়ি:গৃহ নারী:মহিলা ডাক্তার:চিকিৎসক উকিল:আইনজীবী
  কৃষক:চাষি ছাত্র:শিক্ষার্থী গরিব:দরিদ্র ধনী:বিত্তবান মরণশীল:নশ্বর বিড়াল:বেড়াল`,
  stemOfWritten,
)

// A locative ends as a verb does, and is no noun for a class either.
const isVerb = (word: string) => /(?:ে|েন|[াে]য|হয|েছি|েনা|উচিত)$/.test(word) && !/^(?:ছেলে|মেযে|জেলে)$/.test(word)

function relate(first: string, second: string): WordRelation | undefined {
  const [short, long] = [stem(first), stem(second)].sort((a, b) => a.length - b.length) as [string, string]
  if (long === `অ${short}` && negatable().has(short)) return 'complement'
  // ডানাহীন is "wingless".
  const lacks = (word: string, other: string) => word.endsWith('হিন') && word.startsWith(stem(other.split(' ')[0]!))
  if (areOpposed(first, second) || lacks(first, second) || lacks(second, first)) return 'opposite'
  if (areSynonyms(first, second)) return 'synonym'
  // A feminine noun: শিক্ষিকা of শিক্ষক, and ছাত্রী of ছাত্র, where -ি on another noun makes a new word.
  const isFeminine = long === short.replace(/ক$/, 'িকা') || (long === `${short}ি` && people().has(short))
  return isFeminine || mayBeOneVerb(first, second, isVerb) ? 'derived' : undefined
}

/** A last -ে may make another noun: জেল is a jail, and জেলে a fisherman. As a predicate, সোনার is "made of gold". */
const addsMeaning = ({ word, isInSubject }: WordUse, other: WordUse) =>
  word === `${other.word}ে` || (!isInSubject && word === `${other.word}র`)

const NUMBERS: Record<string, number> = { দু: 2, দুই: 2, তিন: 3, চার: 4, পাঁচ: 5, ছয: 6, সাত: 7, আট: 8, দশ: 10 }

/** A number counts things only with its classifier: তিনটি, ৩ জন. */
function numberOf(words: readonly string[]): number | undefined {
  const [, number = ''] = /^(.+)(?:টি|টা|টো|টে|জন)$/.exec(words.join('')) ?? []
  return /^\d+$/.test(number) ? Number(number) : Object.hasOwn(NUMBERS, number) ? NUMBERS[number] : undefined
}

export const lexicon: MemberLexicon = {
  words: { ...words, weighty },
  classes: {
    adjective: isAdjective,
    verb: isVerb,
    animate: (word) => people().has(stem(word)) || animals().has(stem(word)),
    person: (word) => kindOf([word]) === 'person',
    count: (word) => (numberOf([word]) ?? numberOf([word, 'টি'])) !== undefined,
  },
  topics: {
    things: '<object>',
    // As a whole term, প্রাণী is "animal".
    creatures: '!^ <creature> | <creature> !$',
    anyone:
      '(^ [<therefore>] | যদি | এমন | (<except> | <unless>) [<else>]) (কেউ !কেউ | কেউই | সবাই | সকলে | সকলেই | প্রত্যেকে | প্রত্যেকেই | যারা | যাঁরা | যিনি) | যে কেউ',
    people: '<person>',
  },
  tolerated:
    '(বিশ্বাস (করে | করেন) | বলেন) &([না] $) | (<plus> | <or>) &(* {verb}) | উচিত | (হতে | থাকতে) (পারে | পারেন) | মিথ্যা | ভুল | ব্যর্থ | অক্ষম | আগে',
  opposites: ['অ', 'অন', 'নি', 'নির', 'বে'],
  areOneWord: (a, b) => !addsMeaning(a, b) && !addsMeaning(b, a),
  relate,
  kindOf,
  numberOf,
  logical: [negations, vague, hedges, connectives, quantifiers, copulas, pronouns].join(' | '),
  harmless:
    '<rel> <be> [ও] | (আছে | রয়েছে) &এমন | <rel> <exist> !$ | (আছে | রয়েছে | হয়) এমন !(<quantifier> | <ahead> (<exist> | <existNot>)) | (*ে | *েন | সক্ষম) এমন !(<quantifier> | <ahead> (<exist> | <existNot>)) | !(<exist> | <existNot> | <quantifier> | <weighty> | <be> | <and> | <therefore>) * <whose> [<a>] * [*] (আছে | রয়েছে) | (*ে | *েন | সক্ষম) এমন &(* <and>) !<quantifier> | সব (চেয়ে | থেকে)',
  neverFirst: 'একক &* | এছাড়াও | <rel> | <a> | <as> | এর | মধ্যে | থেকে | দ্বারা | দিয়ে | করে | করা | এমন',
  neverLast: '<rel> | তাদের | তাঁদের | সঙ্গে | সাথে | <a> | !বলে <as> | মধ্যে | এমন | <be>',
  afterComma: '<rel> | <gloss>',
  negation: ['অ-', 'নন-', 'non-'],
  rewordings: [
    {
      pattern: '*তে (পারেনা | পারেননা)',
      becomes: ([verb]) => `${verbRoot(verb!)} পারে`,
      example: ['উড়তে পারেনা', 'উড়তে পারে'],
    },
    { pattern: '<verbNot>', becomes: ([verb]) => verb!.replace(/না$/, ''), example: ['গান করেনা', 'গান করে'] },
    { pattern: '!^ <gloss>', becomes: '', example: ['ঢোল (drum)', 'ঢোল'] },
    {
      pattern: '!^ !সব <innerQuantifier> &* | !^ সব !(চেয়ে | থেকে) &*',
      becomes: '',
      example: ['বাগানের সব গাছ', 'বাগানের গাছ'],
    },
    { pattern: '^ <pronounOwner> $', becomes: ([word]) => PRONOUNS[word!]!, example: ['আমার', 'আমি'] },
    {
      pattern:
        '^ [এমন] [<a>] (<thing> | কিছু) <rel> [<be>] !আছে [<called>+] [<a>] &* | ^ (<kindOf> | <setOf> | [<a>] <piece> [এর]) &*',
      becomes: '',
      example: ['এক ধরনের রত্ন', 'রত্ন'],
    },
    {
      pattern: '^ আছে [*+] *ার (ক্ষমতা | সামর্থ্য) $',
      becomes: (words) => `${verbRoot(withoutArticles(words.slice(1, -1)))} পারে`,
      example: ['আছে ওড়ার ক্ষমতা', 'উড়তে পারে'],
    },
    {
      pattern: '^ করে *+ $',
      becomes: (words) => `${withoutArticles(words.slice(1))} করে`,
      example: ['করে গান', 'গান করে'],
    },
    {
      pattern: '^ (আছে | সঙ্গে | সাথে | সহ) *+ $',
      becomes: (words) => `${withoutArticles(words.slice(1))} ${HAS}`,
      example: ['আছে একটি হাল', 'হাল আছে'],
    },
    {
      pattern: '^ (<thing> | প্রাণী) (সঙ্গে | সাথে | <whose> | <rel> &আছে) *+ $',
      becomes: (words) => `${withoutArticles(words.slice(2).filter((word) => word !== 'আছে'))} ${HAS}`,
      example: ['জিনিস সঙ্গে ডানা', 'ডানা আছে'],
    },
    {
      pattern: '^ (পারে | সক্ষম) *+ $',
      becomes: (words) => `${verbRoot(withoutArticles(words.slice(1)))} পারে`,
      example: ['সক্ষম উড়তে', 'উড়তে পারে'],
    },
    {
      pattern:
        '(*তে (পারে | পারেন | পারি | পারো | পারা | সক্ষম) | *ার (ক্ষমতা | সামর্থ্য) (আছে | রাখে | রয়েছে | সম্পন্ন)) [এমন] [[<a>] <creature> <termEnd>]',
      becomes: ([verb]) => `${verbRoot(verb!)} পারে`,
      example: ['উড়তে সক্ষম প্রাণী', 'উড়তে পারে'],
    },
    {
      pattern: '(আছে | রয়েছে | থাকে | থাকা | যুক্ত | বিশিষ্ট | ওয়ালা | সহ) [এমন] [[<a>] <creature> <termEnd>]',
      becomes: HAS,
      example: ['ডানা থাকা প্রাণী', 'ডানা আছে'],
    },
    {
      pattern: '(*যুক্ত | *বিশিষ্ট | *ওয়ালা | *সহ) [[<a>] <creature> <termEnd>]',
      becomes: ([word]) => `${word!.replace(/-?(?:যুক্ত|বিশিষ্ট|ওযালা|সহ)$/, '')} ${HAS}`,
      example: ['ডানাযুক্ত', 'ডানা আছে'],
    },
    {
      pattern: '!^ (করে | করা | করেন) [এমন] [<creature> <termEnd>]',
      becomes: 'করে',
      example: ['গুহায় বাস করা প্রাণী', 'গুহায় বাস করে'],
    },
    {
      pattern: '(*পায়ী | *জাতীয়) (প্রাণী | প্রাণী*) <termEnd>',
      becomes: ([word]) => word!,
      example: ['স্তন্যপায়ী প্রাণী', 'স্তন্যপায়ী'],
    },
    {
      pattern: '(<genitive> | এর) [<whole>] <class> $',
      becomes: ([word]) => (word === 'এর' ? '' : word!),
      example: ['কবিদের দল', 'কবি'],
    },
    { pattern: '<genitive> <piece> $', becomes: ([word]) => word!, example: ['কাচের টুকরো', 'কাচ'] },
    {
      pattern:
        '!^ (<thing> | জিনিস* | বস্তু* | <as> (পরিচিত | <calling>) (<thing> | <creature>)) <termEnd> | এমন [<creature> <termEnd>] | <rel> [<be>] | <a> | এর | <the> | !^ (গুলো | রা | দের | কে)',
      becomes: '',
      example: ['ভারী বস্তু', 'ভারী'],
    },
    { pattern: '(দ্বারা | দিয়ে) (তৈরি | নির্মিত | গঠিত)', becomes: 'তৈরি', example: ['বাঁশ দিয়ে তৈরি', 'বাঁশের তৈরি'] },
  ],
  cores: [
    { pattern: 'X এমন _', example: ['বক এমন সব পাখি', 'বক'] },
    { pattern: 'X (দ্বারা | নিয়ে) গঠিত', example: ['বক নিয়ে গঠিত', 'বক'] },
    { pattern: 'X <as> (<calling> | পরিচিত) [<innerQuantifier>] _', example: ['বক বলে পরিচিত পোষ্য', 'বক'] },
    { pattern: 'আছে X', example: ['আছে ডানা', 'ডানা'] },
    { pattern: 'X আছে', example: ['ডানা আছে', 'ডানা'] },
    {
      pattern: '_ (<rel> [<be> | <exist>] [<also>] [<called>+] | <called>+) [<a>] X',
      example: ['পাখি যা হয় বক', 'বক'],
    },
    { pattern: 'X (প্রাণী | প্রাণী* | মানুষ | জীব)', example: ['নিশাচর প্রাণী', 'নিশাচর'] },
    { pattern: '(প্রাণীগুলো | প্রাণীরা) X', example: ['প্রাণীরা নিশাচর', 'নিশাচর'] },
  ],
  stem,
}
