/** The phrases that every member builds alike from its vocabulary. */
import { isPlainList } from './compounds.ts'
import type { FramingWords, Verb, Vocabulary } from './vocabulary.ts'

/**
 * `<name>` stands before a term, and `<nameThat>` before one whose relative clause has yet to end: "all things that
 * cats are".
 */
function quantifier(name: string, determiner: string, pronoun: string, otherwise?: string): Record<string, string> {
  const that = `((${determiner}) [<ofClass>] (<dummy> | <those>) | ${pronoun}) [<exist>] <rel>`
  return {
    [`${name}That`]: otherwise ? `${that} | ${otherwise}` : that,
    [name]: `(${determiner}) [<ofClass>] <oneClause> | (${pronoun}) (<outOfClass> | !, &<place>) | <${name}That> [<isFirst>]`,
  }
}

const subjects = {
  dummy: '<things> | <creatures> | <persons>',
  whole: '<the> [<entire>] <classOf>',
  outOfClass: '(<of> | <madeOf>) [<the>] <classOf>',
  ofClass: '[<members>] (<of> [<classOf> | <members> <of> [<classOf>]] | <whole>)',
  ...quantifier('all', '<every> | <whole>', '<everything> | <those>', '<whoever>'),
  ...quantifier('no', '<none> | <notOne>', '<nothing>'),
  ...quantifier('some', '<few> | <portion>', '<something> | <few>'),
  ...quantifier('many', '<plenty>', '<plenty>'),
  ...quantifier('most', '<majority>', '<majority>'),
  ...quantifier(
    'only',
    '<merely> !(<few> | <scarce> | <portion> | <number>) [<a> | <the>]',
    '<merely> <those>',
    '<merely> <whoever>',
  ),
  ...quantifier('amongst', '<among> [<every>] [<the>] [<classOf>]', '<among> <those>'),
  ...quantifier('aKind', '!(<few> | <portion> | <plenty> | <number> | <unknownShare>) <a>', '<a> <dummy>'),
  ...quantifier('any', '[<few> | <portion> | <a>]', '<something> | <few>'),
  ...quantifier('noun', '[<a> | <the> | <every> | <whole>]', '<those>'),
  ...quantifier('set', '<whole>', '<whole> <those>'),
  ...quantifier('part', '<subset>', '<subset> <those>'),
  ...quantifier('kind', '<bare>', '<bare> <dummy>'),
  /** The start of a subject that has no quantifier. */
  bare: `<oneClause> !(<may> | <must> | <number> | <a> | <the> | <few> | <portion> | <preposition> | <adverb> | <fronted> | <emphasis> | <moreover>
    | <verb> !<finite> | <tolerated> | <neither> | <either> | <among> | <there> | <none> | * <portion> <of>
    | <inferring> (<be> | ,) | <affirming> (<be> | ,))`,
  /** In "since Tom a cat is, is Tom shy", no relative clause explains the first verb, so no subject holds it. */
  oneClause: `!((!<rel> *)+ (<be> | <anyVerb>) , (<finite> | <likelyVerb>) | * , * <or> * , <finite>
    | ~<because> *+ <and> <quantified> | <twoClauses>)`,
  quantified: '<none> | <every> | <few>',
  /** "Alle Hunde bellen und keine Katze bellt" has a second subject, with a verb of its own. */
  twoClauses: `(!<rel> *)+ (<anyVerb> <and> <quantified> * *
    | (<be> | <anyVerb>) [(!<rel> *)+] <and> (<name> | <quantified> [*] *) (<be> * | <verb> | &*t <likelyVerb>))`,
  /** "A heap of S are": the plural verb shows that the noun is a quantifier. */
  unknownShare: '<a> * [*] <of> !<speaksOfOne> &((!<rel> *)+ <finite>)',
  someOfThem: '[<thereIs> | <ofThem>] (<few> | <portion>) [<ofThem> | <members> | <dummy>]',
  /** Those who are excepted are a class, and no number. */
  whom: '!(<a> | <few> | <number>) [<the>]',
  anything: '<something> | <a> <dummy> | <one>',
  thereIs: '(<there> <exist> | !^ <exist> <there>) [<surely>]',
}

const predicates = {
  /** A second indefinite article would show that the term has started too early. */
  complement: `[<aNominative> | !, <the> | <oneOf>] [<kindOf> [<a>] | <something> (<rel> | &<preposition>)]
    !((!(<rel> | <preposition> | <as> | <and> | <finite> | ,) *)+ <aNominative>)`,
  asComplement: '[<as>] [<a>] [<kindOf> [<a>]]',
  calledVerbs: '[(<passive> | <auxiliary>)+] <named> [(<passive> | <auxiliary>)+]',
  dubbedVerbs: '[(<passive> | <auxiliary>)+] <dubbed> [(<passive> | <auxiliary>)+]',
  consideredVerbs: '[(<passive> | <auxiliary>)+] <considered> !<preposition>',
  placingVerbs: '(<passive> | <auxiliary> | <belongs> | <included> | <named>)+',
  /** A relative clause in English order, or with its verbs before "as". */
  isFirst:
    '(<be> | (<calledVerbs> | <counts>) <as> | <belongs> <within> | <passive> (<dubbedVerbs> | <consideredVerbs>)) [<a>]',
  /** What stands on each side of the term in a verb-final relative clause. */
  opens: '[<reflexive>] (<asComplement> | <within>)',
  closes: '<be> | <calledVerbs> | <counts> | <belongs>',
  negated: '<not> | <none> | <never> | <not> <ever>',
  denies: '[<surely>] <negated>',
  singularVerb: '<singularAuxiliary> | <singularLexical>',
  isPlainList,
  modal: '<may> | <must>',
  anyVerb: '<verb> | <likelyVerb>',
  word: '!<logical> *',
  /** A definite object, which stands before the negation. */
  object: '!, (<objectArticle> | <possessive>) [!<rel> !, <word>] !, <word>',
  beforeNot: '<object> | <phrase>',
  name: '!(<a> | <the> | <this> | <possessive>) {capital} <word>',
  /** The clause says that something can never be. */
  rulesOut: '&([*+] (<may> [*+] <negated> | <negated> [*+] <may> [<toBe>] $ | <finite> <never>))',
  phrase: '!, <preposition> [<the> | <possessive>] [!<rel> !, <word>] !, <word>',
  /** Ends a subject: "Tom or Anna is a doctor" says it of neither. */
  notEither: '!~(<or> [*] [*] *)',
  startsClause: '<finite> | <preposition> | (!<rel> *)+ <verb> $',
  finite: '<be> | <was> | <must> | <may> | <passive> | <verb>',
  speaksOfOne: '&([(!<finite> *)+] <singularVerb> | !([*+] <finite>) [!*en *] [!*en *] !<not> &*t <verbShaped>)',
  lastVerb: '(<anyVerb> | <passive> [<participle>] | <helping> <participle>) $',
  endsInVerb: '*+ <lastVerb>',
  verbPhrase: '[(!<rel> *)+] <lastVerb> | <able> <be>',
  /** What can stand behind the copula of a subordinate clause: "that numbers divisible are by two". */
  afterBracket: '<preposition> | <participle> ($ | , | <finite> | <preposition>)',
  /** "Can be a pet" is a hedge, and no ability. */
  verbWithCopula: '<may> (!<rel> *)+ <toBe> $ | (!<rel> *)+ (<toBe> <may> | <may> <toBe>) $',
  endsInModal: '(!<rel> *)+ (<may> | <must>) <toBe> $',
}

export function sharedWords(vocabulary: Vocabulary & FramingWords, verbs: readonly Verb[]): Record<string, string> {
  return {
    ...vocabulary,
    ...subjects,
    ...predicates,
    // "Alle Fliegen" are insects.
    verb: '!({capital} !^) {verb}',
    helping: verbs.slice(0, 3).flat().join(' | '),
    singularLexical: '&<verb> {singular}',
    likelyVerb:
      '!~<preposition> !(<logical> | <verb> | <preposition> | <the> | <a> | <rel> | <possessive> | <adverb>) <verbShaped>',
    logical: `<negation> | <quantity> | <hedge> | <connective> | <pronoun> | <be> | <was> | <toBe> | <surely> | <therefore>
      | <if> | (<false> &* | ~(<rel> [<be>]) <false>) | <thereIs> | <necessity> | <property> &(*+ <toBe> $) | <except> | <unless> | <nor> &* | <sameAs>`,
    /** At the start of a sentence these words are frames instead, since the verb that follows them must not come first. */
    aside: '!^ (<emphasis> | <necessity> | !, <therefore> | , <therefore> ,)',
    frameWord: '<inferring> | <affirming> | <linking> | <therefore> | <surely>',
    /** A word that even a guess may not skip is one that could change the claim. */
    skippable: '!(<negation> | <quantity> | <portion> | <hedge> | <if> | <false> | <exists> | ?) *',
  }
}
