import { FRAME_WORDS, lookahead, upTo } from '../../../engine/lookahead.ts'
import { gloss } from './english.ts'

/** Phrases that Bengali and Telugu build alike from their own word classes, in their own order or in that of English. */
export const phrases = {
  ...lookahead,
  gloss,
  digits: '#',
  /** A run of words that could be a term, for a slot that must also take a logical word. */
  termWords: '!<neverFirst> <termWord> [(!, <termWord>)+]',
  termWord: '!(<logical> | ? | % | / | =) * | <harmless>',
  /** The head that a modifier may be parted from. In "eats red fruit", the eater is not red. */
  nounPhrase: '[<adjective>+] !{verb} <termWord>',
  /** It joins no two terms. In "eats fish and meat" the verb belongs to both, and "and Ravi is a poet" is a clause. */
  falseJoin: '!~{verb} (<plus> | <or>) <ahead> {verb} $ | <plus> <termWord> (<a> | <be>)',
  /** A word that describes the noun may stand before its quantifier: "the garden's every tree". */
  innerQuantifier: '(<all> | <every> | <any> | <no> | <few>) [<single>]',
  /** "The set of", in English order. */
  setOf: '[<whole>] <class> <of> [<all>]',
  thing: '<object> | <person>',
  dummy: '<thing> | <creature>',
  thingsThat: '[<a>] <thing> (<rel> (<be> | !<exist>) [<called>+] | <called>+) [<both>] [<a>]',
  /** What can stand between a quantifier and its term. A dummy head must go. */
  head: '[<single>+] [<of> [<all>] | <inside>] [<the>] [<setOf> | <member> <of> [<setOf>]] (<thingsThat> | !<thingsThat>)',
  /** What follows "anything" or "nothing". */
  such: '[<rel>] [<be>] [<called>+] [<a>]',
  noun: '[<a> | <the>] [<setOf>] (<thingsThat> | !<thingsThat>)',
  complement: '[<a>] [<thingsThat>] [<kindOf> [<a>]]',
  /** Words that show where the predicate starts. */
  link: '[<also>+] (<be> | <resumes> | <a> | <kindOf> | <can> [<ever>] <toBe> &<called>) [(<be> | <resumes> | <also>)+] [<called>+] [<within>] <complement>',
  /** Words that may stand there without showing it. */
  lull: '[<also>+] [<called>+ | <within>] [<thingsThat>]',
  /** Where the predicate may start with no word to show it. */
  gap: '!~<midSubject> !<runsOn> <lull> !<headNoun>',
  /** A noun that ends a subject far more often than it starts a longer predicate. */
  headNoun: '(<dummy> | <class> | <piece>) !($ | <rel> | <with> | <of> | <ends> | <endsNot>)',
  within: '(<inside> | <belongs>)+ [<the>] <setOf> | [<a>] <subset> [<of>] [<setOf>] | <belongs>',
  /** A negation in the middle, as in English. */
  isNot: `[(<be> | <exist> | <resumes> | <also> | <can> | <does> | <ever>)+] (<not> | <never>) !<clauseMark> [[<for>] (<be> | <also> | <ever> | <toBe>)+] [<called>+] [<within>] <complement>`,
  neverIs: '[(<be> | <exist> | <resumes>)+] <ever> [<be>] [<called>+] <complement>',
  everyTime: '<always> | <allOfThem>',
  /** A clause follows, and not just a second noun or verb. */
  newClause: '&(<quantifier> | <there> | <thereIs> | <therefore> | <a> | * (<a> | <be>))',
  nobody: '<nothing> | <nothingAtAll>',
  thereIsSome: '<thereIs> !<zero> [<some> | <a>] <head>',
  thereIsNo: `(<thereIsNot> [<no> | <notOne> | <a> | <any>] | (<thereIs> | <there>) (<no> | <notOne> | <zero>) [<existNot>] | <no> <existNot>) <head>`,
  thereIsNothing: `<thereIsNot> (<nobody> | <anything>) | (<thereIs> | <there>) <nobody> [<existNot>] | <nobody> <existNot>`,
  notAll: '<not> ((<all> | <every>) <head> | <anything> <such>)',
  ofThem: '[<exist> | <thereIs>] <some> [[<of> | <inside>] <them> | <member> | <thing>] [<exist>] [<rel>]',
  andAlso: '<and> [<also>+] [<rel>] [<be> | <exist>]',
  quantifier: '<all> | <every> | <any> | <some> | <no> | <notOne> | <anything> | <nobody>',
  /** The start of a subject that has no quantifier. */
  bare: '!(<quantifier> | <number> | <most> | <a> | <pointing> | <zero>)',
  /** What stands before a quantifier is its term, unless it ends like a clause. */
  beforeQuantifier: '!(<ahead> <finite> [<clauseMark>] !<there> <quantifier>)',
  /** The end of a term, with any word for its class. */
  termEnd: '[[<of>] [<whole>] <class> [<whole>]] $',
  /** What a rough translation may put anywhere, and what changes no type. */
  light: `<filler> | <be> | <a> | <rel> | <resumes> | <also> | <ever> | <there> | <called> | <toBe> | <can> | <kindOf> | <both> | <inside> | <of> | <therefore> | <gloss>`,
  anyFrameWord: '<frameWord> | <inferring> | <therefore>',
  frameWords: upTo(FRAME_WORDS, '<anyFrameWord>'),
  /** Words of a frame that no list holds. */
  unknownWord: '!(<quantifier> | <weighty>) *',
  unknown: upTo(FRAME_WORDS, '<unknownWord>'),
} satisfies Record<string, string>
