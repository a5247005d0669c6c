/**
 * What Bengali and Telugu share: no copula, a negation at the end, and quantifiers that agree with it. Each opening
 * also serves word-for-word translations, which keep the order of English.
 */
import { rule, type Rule, type Traits } from '../../legacy.ts'
import { combine, type Opening, type Predication } from '../../legacy.ts'

export const loose: Traits = { loose: true }
/** A subject with no quantifier speaks of the whole kind. Under "it is false that", it may speak of all or of some. */
export const generic: Traits = { denied: null }

export const quantified: Opening[] = [
  ['anything', '<anything> <such> S', 'A', 'E', { denied: 'E' }, { denied: 'A' }],
  ['every-single', '<every> &<single> <head> S', 'A', 'E', {}, { alternative: 'O' }],
  ['all', '(<all> | <every>) <head> S', 'A', 'O', {}, { alternative: 'E' }],
  ['any', '<any> <head> S', 'A', 'E', { denied: 'E' }, { denied: 'A' }],
  ['not-all', '<notAll> S', 'O', 'I'],
  ['there-is-no', '<thereIsNo> S <rel>', 'E', 'A'],
  ['there-is-nothing', '<thereIsNothing> <such> S <rel>', 'E', 'A'],
  ['there-is-no-both', '(<thereIsNothing> <such> | <thereIsNo> <both> [<a>]) S <andAlso>', 'E', 'A'],
  [
    'there-is-no-thing-both',
    '&(<thereIsNot> | <there> | <thereIs>) &(<ahead> <thingsThat>) <thereIsNo> S <andAlso>',
    'E',
    'A',
  ],
  ['none-exists', '[<there>] (<no> | <notOne> | <bare> | <a>) <head> S <existNot> <rel>', 'E', 'A'],
  ['there-is', '<thereIsSome> S <rel>', 'I', 'O'],
  ['some-of-them', '(<thereIs> | <there>) S [<exist>] [<and>] (<ofThem> | <someOfThem>)', 'I', 'O'],
  ['exist-some-of-them', '[<some>] S <exist> [<and>] (<ofThem> | <someOfThem>)', 'I', 'O'],
  ['all-of-them', '[<thereIs>] S [<exist>] <and> (<all> [<of>] <them> | <them> [<inside>] <allOfThem>)', 'A', null],
  [
    'there-is-both',
    '((<thereIs> | <there>) [<some>] <thingsThat> | [<there>] [<some> | <a>] <thing> <exist> <rel> <such> [<both>] [<a>]) S <andAlso>',
    'I',
    'O',
  ],
  ['things-exist', '[<there>] [<some>] <thing> <exist> <rel> <such> S <rel>', 'I', 'O'],
  ['exist', '[<there>] (<some> | <a> | <bare>) <head> S [<also>] <exist> <rel>', 'I', 'O'],
  ['among-some', '(<inside> | <of>) <head> S <ofThem>', 'I', 'O'],
  ['sometimes', '<sometimes> [<a> | <no>] <head> S', 'I', 'O', generic],
  ['kind-sometimes', '(<bare> | <a>) <noun> S [<be>] <sometimes>', 'I', 'O', generic],
  ['not-one', '(<notOne> <head> | <nothingAtAll> <such>) S', 'E', 'E'],
  ['no', '(<no> <head> | <nothing> <such>) S', null, 'E'],
  ['some', '[<there>] <some> <head> S [<rel>]', 'I', 'O'],
]

/** Ways to go on that hold a negation or a word between the terms, and so show where the subject ends. */
export const marked: Predication[] = [
  ['link-is-not', '<link> P <endsNot>', false],
  ['is-never', '[(<be> | <resumes>)+] <ever> [<be>] <complement> P <endsNot>', false],
  ['not-between', '<isNot> P [<ends>]', false],
  ['link-is', '<link> P [<ends>]', true],
]

/** Only the rest of the argument shows where the subject ends. */
export const unmarked: Predication[] = [
  ['is-not', '<lull> !<headNoun> P <endsNot>', false],
  ['is', '<lull> !<headNoun> P [<ends>]', true],
]

/** "To S there is P" is how both languages say "S has P". */
export function having(lead: string): Rule[] {
  const owners: Opening[] = [
    ['all', '(<all> | <every>) <head> &<owner> S', 'A', 'O', {}, { alternative: 'E' }],
    ['any', '(<any> <head> | <anything> <such>) &<owner> S', 'A', 'E', { denied: 'E' }, { denied: 'A' }],
    ['no', '(<no> | <notOne>) <head> &<owner> S', null, 'E'],
    ['some', '<some> <head> &<owner> S', 'I', 'O'],
    ['kind', '<bare> &<owner> S', 'A', 'E', generic],
  ]
  return combine(owners, [
    ['has-no', '[<also>+] [<a> | <no>] P <ownsNot>', false, { lead }],
    ['has', '[<also>+] [<a>] P <owns>', true, { lead }],
  ])
}

/** With a negation between the terms, "every" keeps the sense that it has in English. "Never" always does. */
export const universalDenials: Rule[] = [
  rule('every-is-not', 'E', '<every> <head> S <isNot> P [<ends>]', { alternative: 'O' }),
  rule('all-never', 'E', '(<all> | <every>) <head> S [<resumes>] <ever> <complement> P <endsNot>'),
  rule('a-never', 'E', '<a> S [<be>] (<ever> <not> | <never>) [<be>] <complement> P [<ends>]', generic),
  rule('a-is-never', 'E', '[<ever>] <a> !(<ahead> <everyTime>) S [<ever>] <complement> P [<ever>] <endsNot>', {
    ...generic,
    alternative: 'O',
  }),
]

export const sets: Rule[] = [
  rule('disjoint', 'E', '<noun> S <and> <noun> P <disjoint>'),
  rule('share-nothing', 'E', '<noun> S <and> <noun> P <contains> (<not> | <no> | <nobody>)+ (<overlap> | <inCommon>)'),
  rule('no-overlap', 'E', '<thereIsNo> <overlap> (<inside> | <between>) <noun> S <and> <noun> P [<between>]'),
  rule('empty-overlap', 'E', '<noun> S <and> <noun> P [<of> | <between>] <overlap> [<be>] <empty> [<be>]'),
  rule('empty-overlap-of', 'E', '[<the>] <overlap> <of> <noun> S <and> <noun> P [<be>] <empty> [<be>]'),
  rule('some-overlap', 'I', '<noun> S <and> <noun> P [<of>] <between> [<a> | <some>] <overlap> <exist>'),
  rule('some-overlap-between', 'I', '<thereIs> [<a> | <some>] <overlap> <between> <noun> S <and> <noun> P'),
  rule('excludes', 'E', '&(<ahead> <class>) <bare> S (<all> | <every> | <any>) P <excludes>'),
  rule('excludes-between', 'E', '<setOf> S <excludes> [<all> | <every> | <any>] P'),
  rule('excluded', 'E', '(<all> | <every> | <any> | <bare> | <a>) <head> S [<be>] <complement> P <excluded>', generic),
  rule('some-excluded-between', 'O', '<some> <head> S [<be>] <excludedFrom> <noun> P'),
  rule('some-other-than', 'O', '<some> <head> S [<be>] P <otherThan>', { provided: 'terms-recur' }),
  rule('apart-from', 'E', '<noun> S <noun> P <apartFrom>'),
  rule('apart-from-between', 'E', '<noun> S <keepsApartFrom> <noun> P'),
  rule(
    'contains-no',
    'E',
    '!<some> <noun> S (<contains> (<no> | <notOne> | <not> [<no> | <any>]) | <not> <contains> [<no> | <any>]) P',
  ),
  rule('contains-some', 'I', '<setOf> <head> S <contains> (<some> [<member> <rel> [<be>]] | <thingsThat>) P'),
  rule('part-consists-of', 'I', '[<thereIs>] &(<ahead> <subset>) <some> <head> S [<rel>] <consists> <complement> P'),
  rule('consists-of', 'A', '!<subset> <setOf> <head> S <consists> <complement> P'),
  rule(
    'impossible-both',
    'E',
    '<impossibleFor> (<anything> | <some> [<thing>]) [<toBe>] [<both>] [<a>] S <and> [<a>] P [<toBe>]',
  ),
  rule('impossible-not-for', 'A', '<impossibleFor> [<any> | <no>] <noun> S [<for>] <not> <toBe> <complement> P'),
  rule(
    'impossible-for',
    'E',
    '<impossibleFor> [<any> | <no>] <noun> S [<for>] [<for>] [<toBe>] <complement> P [<toBe>]',
  ),
]

export const only: Rule = rule('only', 'A', '<only> <bare> P (<link> | <lull>) S [<ends>]')

/** Subjects with no quantifier, and individuals. */
export function unquantified(first: readonly Predication[], last: readonly Predication[] = []): Rule[] {
  const individual: Traits = { singular: true }
  return [
    rule('individual-is-not', 'E', '<bare> !(<ahead> <plural>) &<ofOnePerson> S [<be>] [<a>] P <endsNot>', individual),
    rule('individual', 'A', '<bare> !(<ahead> <plural>) &<ofOnePerson> S <link> P [<ends>]', individual),
    rule('kind-not-all', 'O', '(<bare> | <a>) <noun> S [<be>] <everyTime> <complement> P <endsNot>', {
      alternative: 'E',
      denied: null,
    }),
    rule(
      'kind-is-not-all',
      'O',
      '(<bare> | <a>) <noun> S [<be>] <not> [<be>] <everyTime> <complement> P [<ends>]',
      generic,
    ),
    ...combine([['kind', '<bare> <noun> S', 'A', 'E', generic]], [...first, ...marked, unmarked[0]!, ...last]),
    rule('a-is-a', 'A', '<a> S [<be>] &<a> <complement> P [<ends>]', generic),
    rule(
      'kind-is-called',
      'A',
      '<bare> <noun> S <lull> !<headNoun> P &(<of> | <calling> | <as> | <class> | <subset> | <a> | <be>) <ends>',
      generic,
    ),
    rule('not-necessarily', 'O', '(<bare> | <a>) <noun> S [<be>] <necessarily> <complement> P <endsNot>', loose),
    rule('is-not-necessarily', 'O', '(<bare> | <a>) <noun> S [<be>] <not> <necessarily> <complement> P', loose),
    rule('kind-never', 'E', '(<bare> | <a>) <noun> S <neverIs> P', loose),
    rule('kind-is', 'A', '<bare> <noun> S <lull> !<headNoun> P [<ends>]', { ...generic, provided: 'terms-recur' }),
  ]
}

/** A translation can lose the negation that "no" agrees with, the "there are" before "that", or a word of no weight. */
export const rough: Opening[] = [
  [
    'any-that',
    '<no> [<single>] _ <rel> <such> S &(<be> | <a> | <resumes>)',
    'A',
    null,
    { loose: true, denied: 'E', alternative: 'E' },
  ],
  ['no-that', '[<there>] <no> <head> S <rel>', 'E', 'E', { loose: true, denied: 'E' }, loose],
  ['no-alone', '(<no> <head> | <nothing> <such>) S', 'E', null, { loose: true, denied: 'E' }],
  // "Zero" is also "empty".
  ['zero', '[<there>] <zero> <head> S', 'E', 'E', loose],
  ['there-is-no-alone', '<thereIsNo> S', 'E', 'E', loose],
  ['no-exists-alone', '[<no>] <head> S <existNot> [<no>]', 'E', 'A', loose],
  ['there-is-nothing-alone', '<thereIsNothing> <such> S', 'E', 'E', loose],
  ['there-is-alone', '(<thereIsSome> | <there> [<a>]) S [<rel>]', 'I', 'O', loose],
  ['exist-alone', '<some> <head> S <exist>', 'I', 'O', loose],
  ['many', '[<there> | <thereIs>] <many> <head> S [<exist>] [<rel>]', 'I', 'O', loose],
  ['never-a', '<never> [<be>] [<a> | <any>] S', 'E', null, loose],
  ['a-group', '(<a> (<class> | <amount>)) <head> S', 'I', 'O', loose],
  ['a', '<a> <head> S', 'A', 'E', { loose: true, denied: 'E', alternative: 'I' }, loose],
  ['the', '[<pointing>] <bare> <noun> S', 'A', 'E', { loose: true, denied: 'E' }],
]

/** "No animal is both S and P" says more of the head than a reading keeps. */
export const both: Rule[] = [
  rule(
    'there-is-no-such-both',
    'E',
    '<thereIsNo> _ <rel> <such> [<exist>] [<both>] [<a>] S <andAlso> <complement> P [<both>] [<ends>]',
    loose,
  ),
  rule(
    'no-such-both',
    'E',
    '[<no>] _ <existNot> <rel> <such> [<both>] [<a>] S <andAlso> <complement> P [<both>] [<ends>]',
    loose,
  ),
  ...combine(
    [
      ['there-is-such-both', '<thereIsSome> _ <rel> <such> [<exist>] [<both>] [<a>] S <andAlso>', 'I', 'O', loose],
      [
        'such-both',
        '[<there>] [<some> | <a>] _ <exist> <rel> <such> [<exist>] [<both>] [<a>] S <andAlso>',
        'I',
        'O',
        loose,
      ],
      ['some-such-both', '[<there>] <some> _ <rel> <such> [<exist>] [<both>] [<a>] S <andAlso>', 'I', 'O', loose],
      ['there-is-no-such', '<thereIsNo> _ <rel> <such> S <rel>', 'E', 'A', loose],
    ],
    [...marked, ...unmarked],
  ),
]

/** The last resort: a quantifier, two terms, and a negation or none, with any light words around them. */
export const scattered: Rule[] = combine(
  [
    ['scattered-not-all', '[<light>+] <not> [<light>+] (<all> | <every> | <anything>) [<light>+] S', 'O', 'I', loose],
    [
      'scattered-any',
      '[<light>+] (<any> | <anything> | <no> <and> <all> | <every> <single>) [<light>+] S',
      'A',
      'E',
      { loose: true, denied: 'E' },
    ],
    ['scattered-all', '[<light>+] (<all> | <every>) [<light>+] S', 'A', 'O', loose],
    [
      'scattered-no',
      '[<light>+] (<no> | <notOne> | <nobody> | <existNot> | <not>) [(<light> | <no> | <nobody>)+] S',
      'E',
      'E',
      { loose: true, denied: 'E' },
    ],
    ['scattered-some', '[<light>+] <some> [(<light> | <some> | <all>)+] S', 'I', 'O', loose],
    ['scattered-later-any', '<beforeQuantifier> <noun> S !, <anything>', 'A', 'E', loose],
    [
      'scattered-later-no',
      '<beforeQuantifier> <noun> S !, (<no> | <notOne> | <nobody>)',
      'E',
      'E',
      { loose: true, denied: 'E' },
    ],
    ['scattered-later-some', '<beforeQuantifier> <noun> S [<inside>] <some>', 'I', 'O', loose],
    ['scattered-later-all', '<beforeQuantifier> <noun> S !, (<all> | <every> | <any>)', 'A', 'E', loose],
    ['scattered-kind', '[<light>+] S', 'A', 'E', loose],
  ],
  [
    [
      'not',
      '[<light>+] (<not> | <never> | <existNot>) !<clauseMark> [(<light> | <no>)+] P [(<light> | <not>)+]',
      false,
    ],
    ['is-not', '[<light>+] P [<light>+] (<endsNot> | <existNot>) [<light>+]', false],
    ['is', '[<light>+] P [<light>+]', true],
  ],
)
