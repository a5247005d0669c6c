/** The phrases that every member builds alike from its vocabulary. */
import type { Verbs, Vocabulary } from './vocabulary.ts'

/**
 * `<name>` stands before a term, and `<nameThat>` before one whose relative clause has yet to end: "all things that
 * cats are".
 */
function quantifier(name: string, determiner: string, pronoun: string, otherwise?: string): Record<string, string> {
  const that = `((${determiner}) [<ofClass>] (<dummy> | <those>) | ${pronoun}) [<exist>] <rel>`
  return {
    [`${name}That`]: otherwise ? `${that} | ${otherwise}` : that,
    [name]: `(${determiner}) [<ofClass>] <oneClause> | (${pronoun}) <outOfClass> | <${name}That> [<isFirst>]`,
  }
}

const subjects = {
  whole: '<the> [<entire>] <classOf>',
  outOfClass: '(<of> | <madeOf>) [<the>] <classOf>',
  ofClass: '[<members>] (<of> [<classOf> | <members> <of> [<classOf>]] | <whole>)',
  ...quantifier('all', '<every> | <whole>', '<everything> | <those>', '<whoever>'),
  ...quantifier('no', '<none> | <notOne>', '<nothing>'),
  ...quantifier('some', '<few> | <portion>', '<something> | <few>'),
  ...quantifier('many', '<plenty>', '<plenty>'),
  ...quantifier('amongst', '<among> [<every>] [<the>] [<classOf>]', '<among> <those>'),
  ...quantifier('aKind', '!(<few> | <portion> | <plenty> | <number> | <unknownShare>) <a>', '<a> <dummy>'),
  ...quantifier('any', '[<few> | <portion> | <a>]', '<something> | <few>'),
  ...quantifier('noun', '[<a> | <the> | <every> | <whole>]', '<those>'),
  ...quantifier('set', '<whole>', '<whole> <those>'),
  ...quantifier('part', '<subset>', '<subset> <those>'),
  ...quantifier('kind', '<bare>', '<bare> <dummy>'),
  /** The start of a subject that has no quantifier. */
  bare: `<oneClause> !(<may> | <must> | <number> | <a> | <the> | <few> | <portion> | <preposition> | <adverb> | <fronted> | <emphasis> | <moreover>
    | <among> | <there> | <none> | * <portion> <of>
    | <inferring> (<be> | ,) | <affirming> (<be> | ,))`,
  /** In "since Tom a cat is, is Tom shy", no relative clause explains the first verb, so no subject holds it. */
  oneClause: '!((!<rel> *)+ <be> , <finite>)',
  /** "A heap of S are": the plural verb shows that the noun is a quantifier. */
  unknownShare: '<a> * [*] <of> !<speaksOfOne> &((!<rel> *)+ <finite>)',
  someOfThem: '[<thereIs> | <ofThem>] (<few> | <portion>) [<ofThem> | <members> | <dummy>]',
  thereIs: '(<there> <exist> | !^ <exist> <there>) [<surely>]',
}

const predicates = {
  /** A second indefinite article would show that the term has started too early. */
  complement: `[<aNominative> | !, <the>] [<kindOf> [<a>] | <something> (<rel> | &<preposition>)]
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
  opens: '[<reflexive>] [<both>] (<asComplement> | <within>)',
  closes: '<be> | <calledVerbs> | <counts> | <belongs>',
  negated: '<not> | <none> | <never> | <not> <ever>',
  denies: '[<surely>] <negated>',
  singularVerb: '<singularAuxiliary> | <singularLexical>',
  finite: '<be> | <was> | <must> | <may> | <passive> | <verb>',
  speaksOfOne: '&([(!<finite> *)+] <singularVerb>)',
  verbPhrase: '(!<rel> *)+ (<verb> | <passive>) $ | <verb> $ | <able> <be>',
  /** What can stand behind the copula of a subordinate clause: "that numbers divisible are by two". */
  afterBracket: '<preposition> | <participle> ($ | , | <finite> | <preposition>)',
  /** "Can be a pet" is a hedge, and no ability. */
  verbWithCopula: '<may> (!<rel> *)+ <toBe> $ | (!<rel> *)+ (<toBe> <may> | <may> <toBe>) $',
  endsInModal: '(!<rel> *)+ (<may> | <must>) <toBe> $',
}

export function sharedWords(vocabulary: Vocabulary, { commonest, others }: Verbs): Record<string, string> {
  const verbs = [...commonest, ...others]
  return {
    ...vocabulary,
    ...subjects,
    ...predicates,
    verb: verbs.flat().join(' | '),
    helping: commonest.slice(0, 3).flat().join(' | '),
    singularLexical: verbs.map(([, singular]) => singular).join(' | '),
    frameWord: '<inferring> | <affirming> | <linking> | <therefore> | <surely>',
    /** A word that even a guess may not skip is one that could change the claim. */
    skippable: '!(<negation> | <quantity> | <portion> | <hedge> | <if> | <false> | <exists> | ?) *',
  }
}
