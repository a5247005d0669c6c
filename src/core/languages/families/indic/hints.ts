/** What the fallback goes by. A translation can lose the negation that "no" agrees with, or put a word anywhere. */
import { later } from '../../../engine/lookahead.ts'
import type { Cues, Hints, Opening, Pairing, Predication, Rule } from '../../../engine/rules.ts'
import type { MemberRough } from './member.ts'

const DENIED = later('<negation>')

/** Of two cues that are as long, the first counts. */
const cuesWith = ({ all, some, not, inert }: MemberRough['hints']['cues']): Cues => ({
  // "All … not", with the negation at the end, means "not all".
  some: `<some> !<existNot> | <many> | <sometimes> | (<all> | <always>) ${later('<not> $')} !(<ahead> <ever>) | <overlap> !(<ahead> (<negation> | <empty>)) | ${some}`,
  all: `<all> | <every> [<single>+] | <allOfThem> | <always> | ${all}`,
  // Without the negation that it agrees with, "no" is a word-for-word translation and denies alone.
  any: `<any> | <anything> | (<no> | <nothing>) ${DENIED}`,
  no: '<notOne> | <nothingAtAll> | <no> | <nothing> | (<thereIs> <not> | <existNot>) [<no> | <nothing>] !$ | <thereIs> (<no> | <nothing>) <existNot>',
  exists:
    '<there> <exist> | (^ | , | ~<clauseMark>) <there> &<termWord> | ^ <exist> | <exist> &<rel> | there (is | are | exist | exists)',
  not: `<never> | &<wholly> <apart> | <apart> !(* * *) | <empty> | impossible | ${not}`,
  inert: `<be> | <exist> | <toBe> | <and> | <also> | <both> | <therefore> | <there> | <resumes> | <them> | <can> [<ever>] | <ever> ${DENIED} | <no> <overlap> ${DENIED} | it
      | (<be> [<a>] | <of>) <subset> | [<a>] <subset> $ | ${inert}`,
})

const doubtful: Rule[] = [
  {
    name: 'not-necessarily',
    type: 'O',
    pattern: '(<bare> | <a>) <noun> S [<be>] <necessarily> <complement> P <endsNot>',
    example: { bn: 'কাক অগত্যা কালো নয়।' },
  },
  {
    name: 'is-not-necessarily',
    type: 'O',
    pattern: '(<bare> | <a>) <noun> S [<be>] <not> <necessarily> <complement> P',
    example: { bn: 'বক হয় না অগত্যা সাদা.' },
  },
  {
    name: 'kind-never',
    type: 'E',
    pattern: '(<bare> | <a>) <noun> S <neverIs> P',
    example: { bn: 'বক হয় কখনো শিকারি.' },
  },
]

/** "No animal is both S and P" says more of the head than a guess keeps. */
const skippingHead: Opening[] = [
  {
    name: 'no-such-both',
    pattern: '<thereIsNo> _ <rel> <such> [<exist>] [<both>] [<a>] S <andAlso>',
    affirmed: 'E',
    denied: null,
    example: { bn: 'নেই কোনো পাখি যা উভয় বক এবং শিকারি.' },
  },
  {
    name: 'none-such-both',
    pattern: '[<no>] _ <existNot> <rel> <such> [<both>] [<a>] S <andAlso>',
    affirmed: 'E',
    denied: null,
    example: { bn: 'কোনো পাখি নেই যা উভয় বক এবং শিকারি.' },
  },

  {
    name: 'there-is-such-both',
    pattern: '<thereIsSome> _ <rel> <such> [<exist>] [<both>] [<a>] S <andAlso>',
    affirmed: 'I',
    denied: 'O',
    example: { bn: 'সেখানে আছে পাখি যা উভয় বক এবং পরিযায়ী.' },
  },
  {
    name: 'such-both',
    pattern: '[<there>] [<some> | <a>] _ <exist> <rel> <such> [<exist>] [<both>] [<a>] S <andAlso>',
    affirmed: 'I',
    denied: 'O',
    example: { bn: 'কিছু পাখি আছে যা উভয় বক এবং পরিযায়ী.' },
  },
  {
    name: 'some-such-both',
    pattern: '[<there>] <some> _ <rel> <such> [<exist>] [<both>] [<a>] S <andAlso>',
    affirmed: 'I',
    denied: 'O',
    example: { bn: 'কিছু পাখি যা উভয় বক এবং পরিযায়ী.' },
  },
]

const incomplete: Opening[] = [
  {
    name: 'any-that',
    pattern: '<no> [<single>] _ <rel> <such> S &(<be> | <a> | <resumes>)',
    affirmed: 'A',
    denied: null,
    whenFalse: 'E',
    alternative: 'E',
    example: { bn: 'কোনো পাখি যা একটি বক হয় একটি জলচর.' },
  },
  {
    name: 'no-that',
    pattern: '[<there>] <no> <head> S <rel>',
    affirmed: 'E',
    denied: 'E',
    whenFalse: 'E',
    example: { bn: 'কোনো বক যে হয় শিকারি হয়.' },
  },
  {
    name: 'no-alone',
    pattern: '(<no> <head> | <nothing> <such>) S',
    affirmed: 'E',
    denied: null,
    whenFalse: 'E',
    example: { bn: 'কোনো বক হয় শিকারি.' },
  },
  // "Zero" is also "empty".
  {
    name: 'zero',
    pattern: '[<there>] <zero> <head> S',
    affirmed: 'E',
    denied: 'E',
    example: { bn: 'শূন্য বেহালা হয় ঢোল।' },
  },
  {
    name: 'there-is-no-alone',
    pattern: '<thereIsNo> S',
    affirmed: 'E',
    denied: 'E',
    example: { bn: 'সেখানে নেই বক হয় শিকারি.' },
  },
  {
    name: 'there-is-nothing-alone',
    pattern: '<thereIsNothing> <such> S',
    affirmed: 'E',
    denied: 'E',
    example: { bn: 'সেখানে নেই কিছুই যা একটি ঢোল একটি বাঁশি.' },
  },
  {
    name: 'there-is-alone',
    pattern: '(<thereIsSome> | <there> [<a>]) S [<rel>]',
    affirmed: 'I',
    denied: 'O',
    example: { bn: 'সেখানে আছে বক হয় পরিযায়ী.' },
  },
  {
    name: 'exist-alone',
    pattern: '<some> <head> S <exist>',
    affirmed: 'I',
    denied: 'O',
    example: { bn: 'কিছু বক আছে আছে পরিযায়ী.' },
  },
  {
    name: 'never-a',
    pattern: '<never> [<be>] [<a> | <any>] S',
    affirmed: 'E',
    denied: null,
    example: { bn: 'কখনো না হয় একটি বক একটি শিকারি.' },
  },
  {
    name: 'a-group',
    pattern: '(<a> (<class> | <amount>)) <head> S',
    affirmed: 'I',
    denied: 'O',
    example: { bn: 'একটি দল মাঝি গায়ক.' },
  },
  {
    name: 'a',
    pattern: '<a> <head> S',
    affirmed: 'A',
    denied: 'E',
    whenFalse: 'E',
    alternative: 'I',
    whenDenied: { whenFalse: 'A', alternative: 'O' },
    example: { bn: 'একটি বক জলচর.', te: 'ఒక వీణ వాయిద్యం.' },
  },

  {
    name: 'the',
    pattern: '[<pointing>] <bare> <noun> S',
    affirmed: 'A',
    denied: 'E',
    whenFalse: 'E',
    example: { bn: 'এই বকেরা জলচর.' },
  },
]

/** The last resort: a quantifier, two terms, and a negation or none, with any light words around them. */
const scattered: Pairing = {
  name: 'scattered',
  openings: [
    {
      name: 'scattered-not-all',
      pattern: '[<light>+] <not> [<light>+] (<all> | <every> | <anything>) [<light>+] S',
      affirmed: 'O',
      denied: 'I',
      example: { bn: 'না হয় সব বক হয় সাদা.' },
    },
    {
      name: 'scattered-any',
      pattern: '[<light>+] (<any> | <anything> | <no> <and> <all> | <every> <single>) [<light>+] S',
      affirmed: 'A',
      denied: 'E',
      whenFalse: 'E',
      example: { bn: 'যেকোনো হয় বক হয় জলচর.' },
    },
    {
      name: 'scattered-all',
      pattern: '[<light>+] (<all> | <every>) [<light>+] S',
      affirmed: 'A',
      denied: 'O',
      example: { bn: 'সব হয় বক হয় জলচর.' },
    },
    {
      name: 'scattered-no',
      pattern: '[<light>+] (<no> | <notOne> | <nobody> | <existNot> | <not>) [(<light> | <no> | <nobody>)+] S',
      affirmed: 'E',
      denied: 'E',
      whenFalse: 'E',
      example: { bn: 'কোনো হয় বক হয় শিকারি.' },
    },
    {
      name: 'scattered-some',
      pattern: '[<light>+] <some> [(<light> | <some> | <all>)+] S',
      affirmed: 'I',
      denied: 'O',
      example: { bn: 'কিছু হয় বক হয় পরিযায়ী.' },
    },
    {
      name: 'scattered-later-any',
      pattern: '<beforeQuantifier> <noun> S !, <anything>',
      affirmed: 'A',
      denied: 'E',
      example: { bn: 'বক সবকিছু হয় যে যে জলচর.' },
    },
    {
      name: 'scattered-later-no',
      pattern: '<beforeQuantifier> <noun> S !, (<no> | <notOne> | <nobody>)',
      affirmed: 'E',
      denied: 'E',
      whenFalse: 'E',
      example: { bn: 'বক কোনো হয় শিকারি.' },
    },
    {
      name: 'scattered-later-some',
      pattern: '<beforeQuantifier> <noun> S [<inside>] <some>',
      affirmed: 'I',
      denied: 'O',
      example: { bn: 'বক কিছু হয় পরিযায়ী.' },
    },
    {
      name: 'scattered-later-all',
      pattern: '<beforeQuantifier> <noun> S !, (<all> | <every> | <any>)',
      affirmed: 'A',
      denied: 'E',
      example: { bn: 'বক প্রতিটি হয় জলচর.' },
    },
    { name: 'scattered-kind', pattern: '[<light>+] S', affirmed: 'A', denied: 'E', example: { bn: 'হয় বক হয় জলচর.' } },
  ],
  predications: [
    {
      name: 'not-first',
      pattern: '[<light>+] (<not> | <never> | <existNot>) !<clauseMark> [(<light> | <no>)+] P [(<light> | <not>)+]',
      denies: true,
      example: { bn: 'সব হয় বক হয় না একটি শিকারি.' },
    },
    {
      name: 'not-last',
      pattern: '[<light>+] P [<light>+] (<endsNot> | <existNot>) [<light>+]',
      denies: true,
      example: { bn: 'কিছু হয় বক হয় যে শিকারি হয় না.' },
    },
    {
      name: 'no-negation',
      pattern: '!<runsOn> [<light>+] P [<light>+]',
      before: '!<reports>',
      example: { bn: 'সব যে বক হয় যে জলচর.' },
    },
  ],
}

export function hintsOf(
  { cues, rules, openings, ...own }: MemberRough['hints'],
  predications: readonly Predication[],
): Hints {
  return {
    ...own,
    cues: cuesWith(cues),
    doubts: '<weighty> | <sometimes> | not | false | impossible | most | almost | if | unless',
    rules: [
      ...doubtful,
      { name: 'incomplete', openings: [...skippingHead, ...openings, ...incomplete], predications },
      ...rules,
      scattered,
    ],
  }
}
