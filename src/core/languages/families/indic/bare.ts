/** Subjects with no quantifier, and names. */
import type { Opening, Pairing, Predication, Rule, Traits } from '../../../engine/rules.ts'
import { isNot, marked } from './clauses.ts'
import { generic, individual, recurring } from './traits.ts'

const bare: Traits = { ...generic, mayBeName: true }

export const bareSubjects: Opening[] = [
  {
    name: 'kinds',
    pattern: '<bare> &(<plural> !<a>) <noun> S',
    affirmed: 'A',
    denied: 'E',
    ...generic,
    example: { bn: 'বকেরা শিকারি নয়।', te: 'కొంగలు చేపలు కావు.' },
  },
  {
    name: 'kind',
    pattern: '<bare> <noun> S',
    affirmed: 'A',
    denied: 'E',
    ...bare,
    example: { bn: '[কাক] হলো {পাখি}।', te: '[రొట్టె] {పానీయం} కాదు.' },
  },
]

export const bareRules = (own: readonly Predication[]): (Rule | Pairing)[] => [
  {
    name: 'individual-is-not',
    type: 'E',
    pattern: '<bare> !(<ahead> <plural>) &<ofOnePerson> S [<be>] [<a>] P <endsNot>',
    ...individual,
    example: { bn: '[সক্রেটিস] {দেবতা} নন।', te: '[అశోకుడు] {కవి} కాడు.' },
  },
  {
    name: 'individual',
    type: 'A',
    pattern: '<bare> !(<ahead> <plural>) &<ofOnePerson> S <link> P [<ends>]',
    ...individual,
    example: { bn: '[সক্রেটিস] একজন {মানুষ}।', te: '[సోక్రటీస్] ఒక {మానవుడు}.' },
  },
  {
    name: 'kind-not-all',
    type: 'O',
    pattern: '(<bare> | <a>) <noun> S [<be>] <everyTime> <complement> P <endsNot>',
    alternative: 'E',
    whenFalse: null,
    example: { bn: '[গ্রামগুলো] সবসময় {শান্ত} নয়।', te: '[గ్రామాలు] ఎల్లప్పుడూ {ప్రశాంతంగా} ఉండవు.' },
  },
  { name: 'bare', openings: bareSubjects, predications: [...own, ...marked, isNot] },

  {
    name: 'a-is-a',
    type: 'A',
    pattern: '<a> S [<be>] &<a> <complement> P [<ends>]',
    ...bare,
    example: { bn: 'একটি [কুঠার] একটি {হাতিয়ার}।', te: 'ఒక [కొడవలి] ఒక {పనిముట్టు}.' },
  },
  {
    name: 'kind-is-called',
    type: 'A',
    pattern: '<bare> <noun> S <lull> !<headNoun> P &(<of> | <calling> | <as> | <class> | <subset> | <a> | <be>) <ends>',
    ...bare,
    example: { te: 'యక్షగానాల సమూహం నాటకాల సమూహం యొక్క ఉపసమితి.' },
  },
  // Nothing shows that these words are a statement at all, unless the argument speaks of the same things.
  {
    name: 'two-words',
    type: 'A',
    pattern: '<bare> &(* * $) S P',
    ...bare,
    provided: 'a-term-recurs',
    example: { bn: '[জামরুল], প্রতিটি ক্ষেত্রেই, {ফল}।', te: '[నేరేడుపండ్లు], ప్రతి సందర్భంలో, {ఫలాలు}.' },
  },
  {
    name: 'kind-does',
    type: 'A',
    pattern: '!<reports> <bare> <noun> S <gap> P ~{verb}',
    ...bare,
    provided: 'a-term-recurs',
    example: { bn: 'বকেরা মাছ খায়।', te: 'కొంగలు చేపలు తింటాయి.' },
  },
  {
    name: 'kind-is',
    type: 'A',
    pattern: '!<reports> <bare> <noun> S <gap> P [<ends>]',
    ...bare,
    ...recurring,
    example: { bn: 'বকেরা জলচর পাখি।' },
  },
]
