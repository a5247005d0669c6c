/** Bengali as word-for-word translations have it, and what the fallback guesses by. */
import { later } from '../../engine/lookahead.ts'
import type { MemberRough } from '../families/indic/member.ts'
import { CAN, HAVE } from './lexicon.ts'

export const rough: MemberRough = {
  words: {
    be: 'ইজ',
    frameWord: '<exist> | ভিত্তিক',
    some: '(^ | , | ~<rel>) (সংখ্যা | নিশ্চিত) !(<logical> | <rel> | <a> | <frameWord> | <inferring>) &(* *)',
    thereIs: '(^ | ,) <be> &(!<logical> * <ahead> <rel>)',
    thereIsNot:
      '[<there>] (<be> | <exist>) নেই | (^ | ,) [<be>] না &(!(<logical> | <a> | <inferring>) * <ahead> <rel>)',
    not: 'নট | ব্যর্থ [হয়] [থেকে] [হতে] | বাদ থেকে',
    notOne:
      'নং | নো | (না | নয়) (কোনো | একটি | একটা | একজন | এক) | (কোনোটিই | কোনোটি | কেউই | কেউ) (না | নয়) | কোনোটিই &এর | (একটি | এক) (না | নয়) &একক',
    never: '[মধ্যে] না (উপায় | ভাবে)',
    therefore: '[একটি] ফলাফল হিসেবে | (এই | এটা | এটি) [<be>] কেন',
    false: '(নয় | না) [<be>] [<the>] (সত্য | সত্যি | সঠিক | কেস | মামলা | ঘটনা | ক্ষেত্রে | ব্যাপার)',
  },
  frames: [],
  openings: [],
  predications: [
    { name: 'cannot-between', pattern: 'পারে না !হতে P', denies: true, lead: CAN, example: 'কিছু বক পারে না উড়তে.' },

    {
      name: 'does-not-between',
      pattern: '(করে | করেন | করবেন) না !(<within> | <overlap>) P',
      denies: true,
      example: 'কিছু বক করে না গান.',
    },
    {
      name: 'has-no-between',
      pattern: '[<does>] (<owns> <no> | (না | নয়) <owns>) [<a>] P',
      denies: true,
      lead: HAVE,
      example: 'কিছু বক না আছে শিং.',
    },
    {
      name: 'has-between',
      pattern: '<owns> !(<rel> | এমন) [<a>] P',
      lead: HAVE,
      example: 'প্রতিটি দুর্গ আছে একটি পরিখা.',
    },
  ],
  hints: {
    cues: {
      all: 'মাত্রই | মাত্রেই | <allOwners> | সামগ্রিকতা | <whole> <class>',
      some: 'কেউ কেউ | কিছুকে | একাংশকে | <someOwners>',
      // Before এমন, a negation belongs to a relative clause that may be either term.
      not: `(<not> | <existNot> | অক্ষম | অসম্ভব | মিথ্যা | অসত্য | (সম্ভব | ছিল) <not> | বাদ | বাইরে | বহির্ভূত | ছাড়া অন্য [কিছু] | <fusedNot>) !এমন`,
      inert: `হয়ে | ছিল | ছিলেন | বটে | এটা | এটি | ইহা | আমরা | আপনি | কারণ | যেহেতু | <called> | <ends> $ | <can> সম্ভবত <toBe> | (হতে | যেতে) <can> &<negation>
    | কেউ &([*] [*] [*] <inferring>) | <only> &<inferring>`,
    },
    that: 'যে | that',
    unquote: '(এটা | এটি | একথা) &<inferring>',
    inTerm: 'এবং | ও | বা | অথবা | ছাড়া',
    frames: [
      {
        name: 'unknown-lead',
        pattern: '<unknown> (<clauseMark> | , | !যে &(<quantifier> | <there>)) X',
        example: 'পাঠ্যবই শেখায় যে সব বক জলচর।',
      },
      { name: 'unknown-end', pattern: 'X (, | এটা | এটি | এই) <unknown>', example: 'সব বক জলচর, পাঠ্যবই তেমনই শেখায়।' },
    ],
    openings: [
      // In English order, কোনো কিছু যা is "anything that" more often than "nothing that".
      {
        name: 'something-that',
        pattern: '(কোনো কিছু | কোনোকিছু | কেউ | এমন কিছু | কিছু) <rel> <such> S',
        affirmed: 'A',
        denied: 'E',
        whenFalse: 'E',
        alternative: 'I',
        example: 'কোনো কিছু যা একটি বক হয় একটি জলচর.',
      },
      {
        name: 'such-none-exists-head',
        pattern: '<noun> S এমন <no> * <existNot> <rel>',
        affirmed: 'E',
        denied: 'A',
        example: 'সাদা এমন কোনো পাখি নেই যা শিকারি।',
      },
      {
        name: 'such-one-head',
        pattern: '<noun> S এমন কোনো (<a> | এক) *',
        affirmed: 'I',
        denied: 'O',
        whenFalse: 'E',
        example: 'সাদা এমন কোনো একটি পাখি শিকারি।',
      },
      {
        name: 'such-no-alone',
        pattern: '<noun> S এমন <no> *',
        affirmed: 'E',
        denied: null,
        whenFalse: 'E',
        example: 'সাদা এমন কোনো পাখি হয় শিকারি.',
      },
    ],
    rules: [
      // "There are no S that are P" often comes out with its negation lost.
      {
        name: 'that-any-exist',
        type: 'E',
        pattern: '<bare> <noun> P [<be>] যে কোনো S <exist>',
        example: 'শিকারি যে কোন বক আছে.',
      },
      {
        name: 'number-is-zero',
        type: 'E',
        pattern: `${later('<genitive> সংখ্যা')} <noun> P [<ends>] এমন S সংখ্যা [<be>] শূন্য`,
        example: 'শিকারি এমন বকের সংখ্যা শূন্য।',
      },
      {
        name: 'some-not-that',
        type: 'O',
        pattern: '[<there>] <some> S [<exist>] <not> <rel> [<be>] <complement> P',
        example: 'কিছু বক আছে না যে পরিযায়ী.',
      },
      {
        name: 'set-shows-some',
        type: 'I',
        pattern: '<bare> <noun> S <inside> [কেউ | আপনি] [<some>] P [খুঁজে] (পেতে <can> | পাওয়া যায়)',
        example: 'পাখিদের মধ্যে আপনি শিকারি খুঁজে পেতে পারেন।',
      },
    ],
  },
}
