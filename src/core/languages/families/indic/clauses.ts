/** How a clause with no copula goes on after its subject, and the clauses that must be matched whole. */
import type { Predication, Rule } from '../../../engine/rules.ts'
import { generic } from './traits.ts'

/** Ways to go on that hold a negation or a word between the terms, and so show where the subject ends. */
export const marked: Predication[] = [
  {
    name: 'link-is-not',
    pattern: '<link> P <endsNot>',
    denies: true,
    example: { bn: 'কোন [নৌকা] একটি {ট্রাক} নয়.', te: 'ఒక్క [పులి] కూడా {శాకాహారి} లేదు.' },
  },
  {
    name: 'is-never',
    pattern: '[(<be> | <resumes>)+] <ever> [<be>] <complement> P <endsNot>',
    denies: true,
    example: { bn: '[দর্জিরা] কোনভাবেই {কামার} নয়।', te: '[గొడుగులను] ఎప్పుడూ {దుస్తులుగా} పరిగణించరు.' },
  },
  {
    name: 'not-between',
    pattern: '<isNot> P [<ends>]',
    denies: true,
    example: { bn: 'কোন [লাঙল] না {অস্ত্র}.', te: 'ఏ [శంఖాలు] కాదు {పండ్లు}.' },
  },
  {
    // In "all poets dream and Ravi is a poet", the article shows that "and" starts a new clause.
    name: 'link-is',
    pattern: '!(&<a> ~(<termWord> <plus> !(<rel> | <also>) <termWord>)) <link> P [<ends>]',
    example: { bn: 'সব [A] হলো {B}।', te: 'కనీసం ఒక [శంఖం] ఒక {నగ}.' },
  },
]

/** Only the rest of the argument shows where the subject ends. */
export const isNot: Predication = {
  name: 'is-not',
  pattern: '<gap> P <endsNot>',
  denies: true,
  before: '!<reports>',
  example: { bn: 'কোনো [ক] {খ} নয়।', te: 'ఏ [A] {B} కాదు.' },
}
const is: Predication = {
  name: 'is',
  pattern: '<gap> P [<ends>]',
  before: '!<reports>',
  example: { bn: 'সব [কাচ] {অ-ধাতু}।', te: '[తెప్ప] ఏదైనా {నావ}.' },
}

export const predications: Predication[] = [...marked, isNot, is]
export const affirming = predications.filter(({ denies }) => !denies)

/** With a negation between the terms, "every" keeps the sense that it has in English. "Never" always does. */
export const universalDenials: Rule[] = [
  {
    name: 'every-is-not',
    type: 'E',
    pattern: '<every> <head> S <isNot> P [<ends>]',
    alternative: 'O',
    example: { bn: 'প্রতিটি বক হয় না একটি শিকারি.' },
  },
  {
    name: 'all-never',
    type: 'E',
    pattern: '(<all> | <every>) <head> S [<resumes>] <ever> <complement> P <endsNot>',
    example: { bn: 'সব বক কখনোই শিকারি নয়।' },
  },
  {
    name: 'a-never',
    type: 'E',
    pattern: '<a> S [<be>] (<ever> <not> | <never>) [<be>] <complement> P [<ends>]',
    ...generic,
    example: { bn: 'একটি [পেয়ালা] হয় না কখনও একটি {ছুরি}.', te: 'ఒక [గుడి] ఎప్పుడూ కాదు ఒక {దుకాణం}.' },
  },
  {
    name: 'a-is-never',
    type: 'E',
    pattern: '[<ever>] <a> !(<ahead> <everyTime>) S [<ever>] <complement> P [<ever>] <endsNot>',
    ...generic,
    alternative: 'O',
    example: { bn: 'একটি [জামরুলও] {সবজি} নয়।', te: 'ఒక [హిమానీనదం] ఎప్పుడూ {ఎడారి} కాదు.' },
  },
]

export const only: Rule[] = [
  {
    name: 'only',
    type: 'A',
    pattern: '<only> <bare> P (<link> | <lull>) S [<ends>]',
    example: { bn: 'শুধুমাত্র {নাগরিকরাই} [ভোটার]।' },
  },
  {
    name: 'only-by-emphasis',
    type: 'A',
    pattern: '<bare> P ~<exclusive> [<only>] (<link> | <lull>) S [<ends>]',
    provided: 'a-term-recurs',
    example: { bn: 'নাগরিকরাই ভোটার।', te: 'పౌరులే ఓటర్లు.' },
  },
]
