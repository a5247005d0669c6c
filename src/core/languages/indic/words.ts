/** Phrases that Bengali and Telugu build alike from their own word classes, in their own order or in that of English. */
export const phrases = {
  /** "The set of", in English order. */
  setOf: '[<whole>] <class> <of>',
  thingsThat: '[<a>] <thing> (<rel> [<be>] [<called>+] | <called>+) [<both>] [<a>]',
  /** What can stand between a quantifier and its term. A dummy head must go. */
  head: '[<single>+] [<of> | <inside>] [<the>] [<setOf> | <member> <of> [<setOf>]] (<thingsThat> | !<thingsThat>)',
  /** What follows "anything" or "nothing". */
  such: '[<rel>] [<be>] [<called>+] [<a>]',
  noun: '[<a> | <the>] [<setOf>] (<thingsThat> | !<thingsThat>)',
  complement: '[<a>] [<thingsThat>] [<kindOf> [<a>]]',
  /** Words that show where the predicate starts. */
  link: '[<also>+] (<be> | <resumes> | <a> | <kindOf>) [(<be> | <resumes> | <also>)+] [<called>+] [<within>] <complement>',
  /** Words that may stand there without showing it. */
  lull: '[<also>+] [<called>+ | <within>] [<thingsThat>]',
  within: '(<inside> | <belongs>)+ [<the>] <setOf> | [<a>] <subset> <of> [<setOf>] | <belongs>',
  /** A negation in the middle, as in English. */
  isNot: `[(<be> | <resumes> | <also> | <can> | <ever>)+] (<not> | <never>) [(<be> | <also> | <ever> | <toBe>)+] [<called>+] [<within>] <complement>`,
  neverIs: '[(<be> | <resumes>)+] <ever> [<be>] [<called>+] <complement>',
  nobody: '<nothing> | <nothingAtAll>',
  thereIsSome: '<thereIs> [<some> | <a>] <head>',
  thereIsNo: `(<thereIsNot> [<no> | <notOne> | <a> | <any>] | (<thereIs> | <there>) (<no> | <notOne>) [<existNot>] | <no> <existNot>) <head>`,
  thereIsNothing: `<thereIsNot> (<nobody> | <anything>) | (<thereIs> | <there>) <nobody> [<existNot>] | <nobody> <existNot>`,
  notAll: '<not> ((<all> | <every>) <head> | <anything> <such>)',
  ofThem: '[<exist> | <thereIs>] <some> [<of> <them> | <inside> <them> | <member> | <thing>] [<exist>] [<rel>]',
  andAlso: '<and> [<also>+] [<rel>] [<be>]',
  quantifier: '<all> | <every> | <any> | <some> | <no> | <notOne> | <anything> | <nobody>',
  /** The start of a subject that has no quantifier. */
  bare: '!(<quantifier> | <number> | <a> | <pointing>)',
  frameWords: '(<frameWord> | <inferring> | <therefore>)+',
  /** Words of a frame that no list holds. */
  unknown: '(!(<quantifier> | <weighty>) *)+',
} satisfies Record<string, string>
