/** Translations that keep the order of English, with the verb between the terms and a clause after its noun. */
import type { Opening, Rule } from '../../../engine/rules.ts'
import { generic } from './traits.ts'

export const calquedOpenings: Opening[] = [
  {
    name: 'a-part-after',
    pattern: '<bare> !<owned> S &<a> <some> !(<of> | <exist>)',
    affirmed: 'I',
    denied: 'O',
    provided: 'terms-recur',
    example: { bn: 'বক একটি নির্দিষ্ট সংখ্যা পরিযায়ী.', te: 'కొంగలు ఒక భాగం వలసపక్షులు.' },
  },
  {
    name: 'not-all',
    pattern: '<notAll> S',
    affirmed: 'O',
    denied: 'I',
    example: { bn: 'না সব [ভেলা] হয় {খেয়া}.', te: 'కాదు అన్ని [శంఖాలు] {నగలు}.' },
  },
  {
    name: 'there-is-no',
    pattern: '<thereIsNo> S <rel>',
    affirmed: 'E',
    denied: 'A',
    example: { bn: 'নেই কোনো [ভেলা] যা {জাহাজ}.', te: 'అక్కడ లేవు [తెప్పలు] అవి {ఓడలు}.' },
  },
  {
    name: 'there-is-nothing',
    pattern: '<thereIsNothing> <such> S <rel>',
    affirmed: 'E',
    denied: 'A',
    example: { bn: 'এমন কিছু নেই যা [হাঁড়ি] যা একটি {চামচও}।' },
  },
  {
    name: 'there-is-no-both',
    pattern: '(<thereIsNothing> <such> | <thereIsNo> <both> [<a>]) S <andAlso>',
    affirmed: 'E',
    denied: 'A',
    example: { bn: 'সেখানে নেই কিছুই যা ঢোল এবং বাঁশি.' },
  },
  {
    name: 'there-is-no-thing-both',
    pattern: '&(<thereIsNot> | <there> | <thereIs>) &(<ahead> <thingsThat>) <thereIsNo> S <andAlso>',
    affirmed: 'E',
    denied: 'A',
    example: { bn: 'সেখানে নেই কোনো জিনিস যা হয় ঢোল এবং বাঁশি.' },
  },
  {
    name: 'there-is',
    pattern: '<thereIsSome> S <rel>',
    affirmed: 'I',
    denied: 'O',
    example: { bn: 'আছে [রিকশা] যে {বৈদ্যুতিক}.', te: 'ఉన్నాయి [రిక్షాలు] ఆ {విద్యుత్ బండ్లు}.' },
  },
  {
    name: 'some-of-them',
    pattern: '(<thereIs> | <there>) S [<exist>] [<and>] (<ofThem> | <someOfThem>)',
    affirmed: 'I',
    denied: 'O',
    example: { bn: 'সেখানে হয় [শকুন], এবং কিছু এর তাদের হয় {বিপন্ন}.', te: 'అక్కడ ఉన్నాయి [రాబందులు], మరియు కొన్ని వాటిలో {అరుదైనవి}.' },
  },
  {
    name: 'there-is-both',
    pattern: '(<thereIs> | <there>) [<some>] <thingsThat> S <andAlso>',
    affirmed: 'I',
    denied: 'O',
    example: { bn: 'সেখানে আছে জিনিস যা হয় ঢোল এবং উপহার.' },
  },

  {
    name: 'among-some',
    pattern: '(<inside> | <of>) <head> S <ofThem>',
    affirmed: 'I',
    denied: 'O',
    example: { bn: 'মধ্যে [লিচু], কিছু হয় {লাল ফল}.', te: 'యొక్క అంశాలు అవి [చాపలు], కొన్ని {బహుమతులు}.' },
  },
  {
    name: 'not-one',
    pattern: '(<notOne> <head> | <nothingAtAll> <such>) S',
    affirmed: 'E',
    denied: 'E',
    example: { bn: 'না একটি একক [নেহাই] হয় একটি {গয়না}.', te: 'కాదు ఒక్క [వేణువు] ఒక {డప్పు}.' },
  },
]

export const calquedRules: Rule[] = [
  {
    name: 'share-nothing',
    type: 'E',
    pattern: '<noun> S <and> <noun> P <contains> (<not> | <no> | <nobody>)+ (<overlap> | <inCommon>)',
    example: { bn: 'ঢোল এবং বাঁশি আছে না মিল.' },
  },
  {
    name: 'no-overlap',
    type: 'E',
    pattern: '<thereIsNo> <overlap> (<inside> | <between>) <noun> S <and> <noun> P [<between>]',
    example: { bn: 'নেই কোনো ওভারল্যাপ মধ্যে ঢোল এবং বাঁশি.' },
  },
  {
    name: 'empty-overlap-of',
    type: 'E',
    pattern: '[<the>] <overlap> <of> <noun> S <and> <noun> P [<be>] <empty> [<be>]',
    example: { bn: 'ছেদ এর ঢোল এবং বাঁশি হয় খালি.' },
  },
  {
    name: 'some-overlap-between',
    type: 'I',
    pattern: '<thereIs> [<a> | <some>] <overlap> <between> <noun> S <and> <noun> P',
    example: { bn: 'সেখানে আছে কিছু ওভারল্যাপ মধ্যে মাঝি এবং গায়ক.' },
  },
  {
    name: 'excludes-between',
    type: 'E',
    pattern: '<setOf> S <excludes> [<all> | <every> | <any>] P',
    example: { bn: 'সেট এর বক বাদ দেয় সব শিকারি.' },
  },
  {
    name: 'some-excluded-between',
    type: 'O',
    pattern: '<some> <head> S [<be>] <excludedFrom> <noun> P',
    example: { bn: 'কিছু বক হয় বাদ দেওয়া থেকে শিকারি.' },
  },
  {
    name: 'apart-from-between',
    type: 'E',
    pattern: '<noun> S <keepsApartFrom> <noun> P',
    example: { bn: 'বক হয় সম্পূর্ণ আলাদা থেকে শিকারি.' },
  },
  {
    name: 'contains-no',
    type: 'E',
    pattern:
      '!<some> <noun> S (<contains> (<no> | <notOne> | <not> [<no> | <any>]) | <not> <contains> [<no> | <any>]) P',
    example: { bn: 'সেট এর [গন্ডার] ধারণ করে কোন {পাখি}.', te: 'సెట్ యొక్క [ఖడ్గమృగాలు] కలిగి లేదు {పిట్టలు}.' },
  },
  {
    name: 'contains-some',
    type: 'I',
    pattern: '<setOf> <head> S <contains> (<some> [<member> <rel> [<be>]] | <thingsThat>) P',
    example: { bn: 'সেট এর পাখি ধারণ করে কিছু শিকারি.' },
  },
  {
    name: 'part-consists-of',
    type: 'I',
    pattern: '[<thereIs>] &(<ahead> <subset>) <some> <head> S [<rel>] <consists> <complement> P',
    example: { bn: 'একটি উপসেট এর বাদ্য হয় গঠিত এর ঢোল.' },
  },
  {
    name: 'consists-of',
    type: 'A',
    pattern: '!<subset> <setOf> <head> S <consists> <complement> P',
    example: { bn: 'সমগ্র সেট এর [শালগাছ] হয় গঠিত এর {কাঠ}.', te: 'మొత్తం సెట్ యొక్క [టేకుచెట్లు] కూడి ఉంది {కలప}.' },
  },
  {
    name: 'impossible-both',
    type: 'E',
    pattern: '<impossibleFor> (<anything> | <some> [<thing>]) [<toBe>] [<both>] [<a>] S <and> [<a>] P [<toBe>]',
    example: { bn: 'এটা অসম্ভব জন্য কিছু হতে উভয় একটি ঢোল এবং একটি বাঁশি.' },
  },
  {
    name: 'impossible-not-for',
    type: 'A',
    pattern: '<impossibleFor> [<any> | <no>] <noun> S [<for>] <not> <toBe> <complement> P',
    example: { bn: 'এটা অসম্ভব জন্য একটি বক না হতে একটি জলচর.' },
  },
  {
    name: 'impossible-for',
    type: 'E',
    pattern: '<impossibleFor> [<any> | <no>] <noun> S [<for>] [<for>] [<toBe>] <complement> P [<toBe>]',
    example: { bn: 'এটা অসম্ভব জন্য একটি [মঠ] হতে একটি {বাজার}.' },
  },
  {
    name: 'kind-is-not-all',
    type: 'O',
    pattern: '(<bare> | <a>) <noun> S [<be>] <not> [<be>] <everyTime> <complement> P [<ends>]',
    ...generic,
    example: { bn: 'বক হয় না সবসময় সাদা.' },
  },
]
