import type { Language } from '../legacy.ts'
import { englishLogical } from '../families/indic/english.ts'
import { anyOf } from '../families/indic/notation.ts'
import { stem } from './spelling.ts'

/** The past tense takes its negation as an ending: করেনি. */
const negations = `${anyOf(`না নয় নন নহে নেই নও নই নাও নট নো হয়নি হননি যায়নি খায়নি পায়নি দেয়নি নেয়নি চায়নি ছাড়া ছাড়াই ব্যতীত বাদে বাদ বিনা বদলে পরিবর্তে ব্যর্থ অক্ষম অসম্ভব অভাব মিথ্যা অসত্য ভুল
  কখনো কখনোই কখনই কোনোভাবেই কোনোভাবে কোনোমতেই মোটেই মোটেও
  হয়না যায়না পারেনা পারেননা করেনা করেননা থাকেনা পড়েনা খায়না দেয়না পায়না ওড়েনা জন্মায়না বাঁচেনা চলেনা জানেনা হবেনা ছিলনা`)} | *েনি | *েননি`
const vague = `${anyOf('অধিকাংশ বেশিরভাগ অর্ধেক অনেক বহু অসংখ্য প্রায় মাত্র মাত্রে সাধারণত প্রায়শ সচরাচর কদাচিৎ মূলত প্রধানত শতাংশ আংশিকভাবে অনেকে', 'ই')}
  | <many> | <only> | বেশির ভাগ | খুব (কম | অল্প) | কম সংখ্যক | <sometimes> | ঠিক <number>`
const hedges = `${anyOf('হয়তো হয়ত সম্ভবত সম্ভব সম্ভাবনা বোধহয় সন্দেহ সন্দেহজনক অনিশ্চিত অগত্যা অপরিহার্যভাবে আবশ্যিকভাবে নাকি কথিত কি কেন উচিত অস্বীকার ভাবে ভাবেন বলেন বলেছেন বলেছে')}
  | (হতে | হতেও | থাকতে) (পারে | পারেন) | (বিশ্বাস | মনে | দাবি | আশা) (করে | করেন | করি) | মনে হয়`
const connectives = anyOf('বা অথবা কিংবা যদি যদিও যখন যতক্ষণ নইলে নতুবা হলে')
const quantifiers = `${anyOf(`সব সকল সমস্ত প্রতিটি প্রতিটা প্রত্যেক প্রত্যেকটি প্রত্যেকে প্রত্যেকেই যেকোনো কোনো কোনোই কিছু কিছুই কেউ কেউই কোনোটিই কোনোটাই কোনোকিছু কোনোকিছুই একটিও একজনও একটাও
  সবকিছু সবকিছুই সবই সবাই সকলেই সবগুলো সবগুলোই কয়েকটি কয়েকজন কয়েক কতিপয় কিছুসংখ্যক অল্পসংখ্যক একদল কিয়দংশ সবকটিই প্রতিটিই প্রত্যেকটিই একাংশ সর্বদা সবসময়`)} | <someOwners> | <allOwners> | <noOwners> | <atLeast> | <both> | <a> [<certain>] <share> | <certain> <amount>`
const copulas = 'হয় | হয়ে | হলো | হচ্ছে | হন | হলেন | হবে | ছিল | ছিলেন | বটে | <exist>'
const pronouns = anyOf(
  'তা সে তিনি সেটি সেটা সেগুলো তাকে তাই এটা এটি ইহা আমি আমরা তুমি আপনি সেখানে এখানে এমন অতএব সুতরাং কারণ কেননা যেহেতু তবে তাহলে কিন্তু এবং ও আর',
)

/** Words that change a claim, and that not even a guess may skip. */
export const weighty = [negations, vague, hedges, connectives].join(' | ')

const HAS = 'সহ'
const CAN = 'পারে'
/** The root of উড়তে, উড়ে and ওড়া. */
const verbRoot = (word: string) => word.replace(/(?:তে|ার|া|েন)$/, '').replace(/^ও/, 'উ')
const withoutArticles = (words: string[]) => words.filter((word) => !/^এক(?:টি|টা|জন)$/.test(word)).join(' ')

export const terms: Language['terms'] = {
  logical: [negations, vague, hedges, connectives, quantifiers, copulas, pronouns, englishLogical].join(' | '),
  harmless:
    '<rel> <be> [ও] | (আছে | রয়েছে) &এমন | <rel> <exist> !$ | (আছে | রয়েছে | হয়) এমন !(<quantifier> | <ahead> (<exist> | <existNot>)) | (*ে | *েন | সক্ষম) এমন !(<quantifier> | <ahead> (<exist> | <existNot>)) | !(<exist> | <existNot> | <quantifier> | <weighty> | <be> | <and> | <therefore>) * <whose> [<a>] * [*] (আছে | রয়েছে) | (*ে | *েন | সক্ষম) এমন &(* <and>) !<quantifier> | সব (চেয়ে | থেকে)',
  neverFirst: 'একক &* | এছাড়াও | <rel> | <a> | <as> | এর | মধ্যে | থেকে | দ্বারা | দিয়ে | করে | করা | এমন',
  neverLast: '<rel> | সঙ্গে | সাথে | <a> | <as> | মধ্যে | এমন | <be>',
  afterComma: '<rel> | <gloss>',
  negation: ['অ-', 'নন-', 'non-'],
  rewordings: [
    ['!^ <gloss>', ''],
    [
      '^ [এমন] [<a>] (<thing> | কিছু) <rel> [<be>] !আছে [<called>+] [<a>] &* | ^ (<kindOf> | <setOf> | [<a>] <piece> [এর]) &*',
      '',
    ],
    ['^ আছে [*+] *ার (ক্ষমতা | সামর্থ্য) $', (words) => `${verbRoot(withoutArticles(words.slice(1, -1)))} ${CAN}`],
    ['^ করে *+ $', (words) => `${withoutArticles(words.slice(1))} করে`],
    ['^ (আছে | সঙ্গে | সাথে | সহ) *+ $', (words) => `${withoutArticles(words.slice(1))} ${HAS}`],
    [
      '^ (<thing> | প্রাণী) (সঙ্গে | সাথে | <whose> | <rel> &আছে) *+ $',
      (words) => `${withoutArticles(words.slice(2).filter((word) => word !== 'আছে'))} ${HAS}`,
    ],
    ['^ (পারে | সক্ষম) *+ $', (words) => `${verbRoot(withoutArticles(words.slice(1)))} ${CAN}`],
    [
      '(*তে (পারে | পারেন | পারা | সক্ষম) | *ার (ক্ষমতা | সামর্থ্য) (আছে | রাখে | রয়েছে | সম্পন্ন)) [এমন] [[<a>] <creature> <termEnd>]',
      ([verb]) => `${verbRoot(verb!)} ${CAN}`,
    ],
    ['(আছে | রয়েছে | থাকে | থাকা | যুক্ত | বিশিষ্ট | ওয়ালা | সহ) [এমন] [[<a>] <creature> <termEnd>]', HAS],
    [
      '(*যুক্ত | *বিশিষ্ট | *ওয়ালা | *সহ) [[<a>] <creature> <termEnd>]',
      ([word]) => `${word!.replace(/-?(?:যুক্ত|বিশিষ্ট|ওযালা|সহ)$/, '')} ${HAS}`,
    ],
    ['!^ (করে | করা | করেন) [এমন] [<creature> <termEnd>]', 'করে'],
    ['(*পায়ী | *জাতীয়) (প্রাণী | প্রাণী*) <termEnd>', ([word]) => word!],
    ['(<genitive> | এর) [<whole>] <class> $', ([word]) => (word === 'এর' ? '' : word!)],
    ['<genitive> <piece> $', ([word]) => word!],
    [
      '!^ (<thing> | জিনিস* | বস্তু* | <as> (পরিচিত | <calling>) (<thing> | <creature>)) <termEnd> | এমন [<creature> <termEnd>] | <rel> [<be>] | <a> | এর | <the> | !^ (গুলো | রা | দের | কে)',
      '',
    ],
    ['(দ্বারা | দিয়ে) (তৈরি | নির্মিত | গঠিত)', 'তৈরি'],
  ],
  cores: [
    'আছে X',
    'X আছে',
    '_ (<rel> [<be> | <exist>] [<also>] [<called>+] | <called>+) [<a>] X',
    'X (প্রাণী | প্রাণী* | মানুষ | জীব)',
    '(প্রাণীগুলো | প্রাণীরা) X',
    'X <as> _',
  ],
  stem,
}
