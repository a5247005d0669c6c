/** Statements about classes: "S and P do not overlap". */
import type { Rule } from '../../../engine/rules.ts'
import { generic } from './traits.ts'

export const sets: Rule[] = [
  {
    name: 'disjoint',
    type: 'E',
    pattern: '<noun> S <and> <noun> P <disjoint>',
    example: { bn: 'কাঁঠালের সেট এবং আমের সেট বিচ্ছিন্ন।', te: '[చిలుకలు] మరియు {కాకులకు} ఉమ్మడి సభ్యులు లేరు.' },
  },
  {
    name: 'empty-overlap',
    type: 'E',
    pattern: '<noun> S <and> <noun> P [<of> | <between>] <overlap> [<be>] <empty> [<be>]',
    example: { bn: 'ঢোল এবং বাঁশির ছেদ শূন্য।' },
  },
  {
    name: 'some-overlap',
    type: 'I',
    pattern: '<noun> S <and> <noun> P [<of>] <between> [<a> | <some>] <overlap> <exist>',
    example: { bn: 'মাঝি এবং গায়কদের মধ্যে কিছু মিল আছে।' },
  },
  {
    name: 'excludes',
    type: 'E',
    pattern: '&(<ahead> <class>) <bare> S (<all> | <every> | <any>) P <excludes>',
    example: { bn: 'বকের সেট সব শিকারিকে বাদ দেয়।' },
  },
  {
    name: 'excluded',
    type: 'E',
    pattern: '(<all> | <every> | <any> | <bare> | <a>) <head> S [<be>] <complement> P <excluded>',
    ...generic,
    example: { bn: 'সব বক শিকারি হওয়া থেকে বাদ।' },
  },
  {
    name: 'some-other-than',
    type: 'O',
    pattern: '<some> <head> S [<be>] P <otherThan>',
    provided: 'terms-recur',
    example: { bn: 'কিছু বাদ্য ঢোল থেকে আলাদা।' },
  },
  {
    name: 'apart-from',
    type: 'E',
    pattern: '<noun> S <noun> P <apartFrom>',
    example: { bn: 'কবিতার দলটি মানচিত্রের দলের সাথে ছেদ করে না।', te: '[పద్యాల] సమూహం {పటాల} సమూహంతో కలుస్తుంది కాదు.' },
  },
]
