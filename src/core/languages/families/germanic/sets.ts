/** Statements about two classes, and others that fit no plain subject and predicate. */
import type { PropositionType } from '../../../logic/proposition.ts'
import { rule, type Rule, type Traits } from '../../legacy.ts'
import { headed } from './clauses.ts'
import { recurring } from './subjects.ts'

/** One rule for each way to fill the gaps. */
function each(name: string, type: PropositionType, pieces: (string | string[])[], traits?: Traits): Rule[] {
  const patterns = pieces.reduce<string[]>(
    (starts, piece) => starts.flatMap((start) => [piece].flat().map((end) => `${start} ${end}`)),
    [''],
  )
  return patterns.map((pattern) => rule(name, type, pattern.trim(), traits))
}

const [nounS, nounP] = [headed('noun'), headed('noun', 'P')]
const [set, part] = [headed('set'), headed('part')]
const inverted = '[!^ <finite> [<reflexive>]]'
const members = ['<dummy> <rel> <opens> P <closes>', '<complement> P']
/** "Consists of" and "is composed of", word for word. */
const consistsOf = '(<consists> [<wholly>] | <be> [<wholly>] <composed>) <of>'
const consists = `((<consists> | <be>) [<wholly>] [<composed>] <madeOf> | ${consistsOf})`
const doesNotConsist =
  '(<consists> | <be>) [<reflexive>] (<not> [<composed>] <madeOf> | <not> <composed> <of> | <madeOf> <none>)'

export const sets: Rule[] = [
  ...each('disjoint', 'E', [inverted, '!<between>', nounS, '<and>', nounP, '<disjoint>']),
  ...each('overlap', 'I', [inverted, nounS, '<and>', nounP, '<overlap>']),
  ...each('no-overlap', 'E', [
    '(<thereIs> | <there>) <none> <overlapNoun> [<exist>] <between>',
    nounS,
    '<and>',
    nounP,
    '[<exist>]',
  ]),
  ...each('no-overlap', 'E', ['<between>', nounS, '<and>', nounP, '<exist> [<there>] <none> <overlapNoun>']),
  ...each('some-overlap', 'I', ['<thereIs> [<few> | <a>] <overlapNoun> <between>', nounS, '<and>', nounP]),
  ...each('overlaps', 'I', [set, '<overlaps> [<reflexive>] <with>', nounP]),
  ...each('no-subset', 'O', [
    inverted,
    nounS,
    '[<be> | <constitutes>] ((<none> | <not> <a>) <subsetOf> <of> [<classOf>] | <not> <wholly> [<placingVerbs>] <within>) P [<placingVerbs>]',
  ]),
  ...each('among-some', 'I', [
    headed('amongst'),
    '(<exist> | <belongs>) [<there> | <reflexive>] <some> !(<dummy> | <members>) P',
  ]),
  ...each(
    'among-none',
    'E',
    [headed('amongst'), '(<exist> | <belongs>) [<there> | <reflexive>] <no> !<a> P [<findable>]'],
    recurring,
  ),
  ...each(
    'none-among',
    'E',
    ['<thereIs>', headed('no'), '[<findable> | <placingVerbs>] (<within> | <among> [<the>]) P [<findable>]'],
    recurring,
  ),
  ...each('does-not-exist', 'E', ['[<a>] <bare> S <rel> <opens> P <closes> <exists> <not>']),
  ...each('exists', 'I', ['[<a> | <few>] <bare> S <rel> <opens> P <closes> <exists>']),
  ...each('keeps-apart', 'E', [nounS, '<keepsApartFrom>', nounP]),
  ...each('apart-from', 'E', [inverted, nounS, '[<be>] [<wholly>] <apart> <of>', nounP, '[<be>]']),
  ...each('apart-from', 'E', [inverted, nounS, '[<be>] [<wholly>] <of>', nounP, '[<wholly>] <apart> [<be>]']),

  ...each('contains-no', 'E', [set, '<includes> (<no> | <not> [<few>]) P']),
  ...each('contains-no', 'E', ['!^', inverted, set, '<no> P [<includes>]']),
  ...each('includes-some-not', 'O', [
    set,
    '<includes> [<few>] [<members> | <dummy> | <people>] <rel> [<be>] <denies> <opens> P [<closes>]',
  ]),
  ...each('includes-some', 'I', [
    set,
    '<includes> [<few>] [<members> | <dummy> | <people>] <rel> [<be>] <opens> P [<closes>]',
  ]),
  ...each('includes-some', 'I', [set, '<includes> <some> P']),
  ...each('contains-all', 'A', [headed('set', 'P'), '<includes>', headed('all')]),
  ...each('consists-of', 'A', [
    inverted,
    set,
    `([<consists> | <be>] [<reflexive>] [<wholly>] [<composed>] <madeOf> | ${consistsOf} | <includes> <only>)`,
    members,
    '[<composed>] [<consists> | <be>]',
  ]),
  ...each('part-does-not-consist-of', 'O', [
    inverted,
    part,
    `(${doesNotConsist} | <not> [<consists>] <madeOf>)`,
    members,
    '[<composed>] [<consists> | <be>]',
  ]),
  ...each('part-consists-of', 'I', [
    '[<thereIs>]',
    inverted,
    part,
    `[<rel>] (${consists} | <consists> <reflexive> <madeOf>)`,
    members,
    '[<composed>]',
  ]),
  ...each('part-consists-of', 'I', [
    '[<thereIs>]',
    inverted,
    part,
    '[<rel>] <madeOf>',
    members,
    '(<consists> | <composed> <be>)',
  ]),
  ...each('some-excluded', 'O', [inverted, headed('some'), '[<be>] <excluded> [<be>] <outOfClass> P']),
  ...each('some-excluded', 'O', [inverted, headed('some'), '[<be>] <outOfClass> P [<be>] <excluded> [<be>]']),
]

/** "As" joins two terms only after "both". */
const both = '(<both> | !([(!<and> *)+] <as>)) <complement> S [<be>] (<and> | <as>) [<rel>] [<be>]'
const second = 'P [<be> | <toBe> <may> | <may> <toBe> | <auxiliary>+]'
const anything = '(<something> | <a> <dummy>)'

/** "There are things that are both S and P". With another head, such as "animals", the head would be lost. */
function conjunctions(head: string, traits: Traits): Rule[] {
  const thereIs = `(<thereIs> | !^ <there>)`
  const such = (quantifier: string) => `${thereIs} ${quantifier} [<exist>] <rel> &([*+] (<be> | <toBe>)) [<be>] ${both}`
  const [none, some] = [such(`(<none> | <notOne>) ${head}`), such(`[<few> | <a>] ${head}`)]
  return [
    rule('nothing-both', 'E', `${none} <complement> ${second}`, traits),
    rule('nothing-but-not', 'A', `${none} <denies> <complement> ${second}`, traits),
    rule('something-both', 'I', `${some} <complement> ${second}`, traits),
    rule('something-but-not', 'O', `${some} <denies> <complement> ${second}`, traits),
    rule('something-but-not', 'O', `${some} <it> [<be>] <denies> <complement> ${second}`, traits),
    rule(
      'none-is-both',
      'E',
      `(<none> | <notOne>) ${head} (<be> | <may>) &<both> ${both} <complement> ${second}`,
      traits,
    ),
    rule('some-are-both', 'I', `<few> ${head} <be> &<both> ${both} <complement> ${second}`, traits),
  ]
}

export const special: Rule[] = [
  ...conjunctions('<dummy>', {}),
  // They lose the head, but claim nothing that was not said.
  ...conjunctions('_', { provided: 'terms-recur' }).filter(({ type }) => type === 'I' || type === 'O'),
  rule(
    'nothing-is-both',
    'E',
    `(<nothing> (<be> | <may>) | <thereIs> <nothing> <rel> &([*+] <be>) [<be>]) ${both} <complement> ${second}`,
  ),
  rule(
    'something-is-both',
    'I',
    `&(*+ (<be> | <toBe>)) (<thereIs> <something> <rel> | ${anything} <be> &<both> | !^ ${anything}) ${both} <complement> ${second}`,
  ),
  rule(
    'impossible-both',
    'E',
    `<it> <be> (<impossible> <for> ${anything} | <for> ${anything} <impossible>) [<auxiliary>] ${both} <complement> P <auxiliary>+`,
  ),
  ...each('impossible-for', 'E', [
    '[<it>] <be> [<it>] <impossible> <for>',
    nounS,
    '[<auxiliary>+] <asComplement> P <auxiliary>+',
  ]),
  ...each('impossible-for', 'E', [
    '[<it>] <be> [<it>] <impossible> <for>',
    nounS,
    '<auxiliary> <toBe> <asComplement> P',
  ]),
  ...each('impossible-for', 'E', [
    '([<it>] <be> [<it>] <for> | <for>)',
    nounS,
    '[<be> <it>] <impossible> [<auxiliary>+] <asComplement> P <auxiliary>+',
  ]),
  ...each('only', 'A', ['<only> !(<few> | <number>)', nounP, '<may> <complement> S <toBe>']),
  ...each('only', 'A', ['<only> !(<few> | <number>)', nounP, '(<be> <complement> | &<verb>) S']),
  ...each('only', 'A', ['!^ (<be> | &(*+ <be> $)) <only> !(<few> | <number>)', nounP, '<complement> S [<be>]']),
  rule('no-such-thing', 'E', '[<thereIs>] <suchThingAs> [<a>] S <rel> <opens> P <closes> [<exist> <there>] <not>'),
  rule('the-only', 'A', '<theOnly> S <be> <complement> P'),
  rule(
    'being-is-being',
    'A',
    '[<a>] S [<auxiliary>] <toBe> !<negation> (<be> | <inferring>) [<a>] P [<auxiliary>] <toBe>',
    recurring,
  ),
  rule('if-then-not', 'E', `<if> (${anything} | <it>) <complement> S <be> [<then>] <be> <it> <denies> <complement> P`),
  rule('if-then', 'A', `<if> (${anything} | <it>) <complement> S <be> [<then>] <be> <it> [<surely>] <complement> P`),
]

export const guessedConjunctions: Rule[] = conjunctions('_', { loose: true }).filter(
  ({ type }) => type === 'A' || type === 'E',
)
