/** What a Romance language fills in. Each word class is a pattern, and the shared rules use it as `<name>`. */
import type { Language } from '../../../engine/language.ts'
import type { Lexicon } from '../../../engine/lexicon.ts'
import type { Cues, StrictGrammar } from '../../../engine/rules.ts'

type Classes<Name extends string> = Record<Name, string>

/** Prepositions include their contractions with an article: del, nella, aux. */
type SmallWords = Classes<
  | 'a'
  | 'theOne'
  | 'theMany'
  | 'these'
  /** "La clase de los gatos y la de los perros". */
  | 'thatOne'
  | 'possessive'
  | 'of'
  | 'to'
  | 'in'
  | 'among'
  | 'between'
  | 'with'
  | 'by'
  | 'as'
  | 'preposition'
  | 'rel'
  | 'where'
  | 'that'
  | 'and'
  | 'but'
  | 'both'
  | 'bothAnd'
  | 'if'
  | 'thus'
  | 'they'
  | 'ofThem'
  | 'clitic'
  /** Endings that no verb has in the third person: "aves no voladoras" denies nothing of birds. */
  | 'noVerb'
  | 'partitive'
  | 'number'
>

type Connectives = Classes<
  | 'or'
  | 'nor'
  | 'either'
  | 'atOnce'
  | 'butNotBoth'
  | 'without'
  | 'except'
  | 'unless'
  | 'for'
  | 'sufficient'
  | 'suffices'
  | 'necessary'
  | 'oneMust'
>

/** `speaker` is "yo" or "tú", and `iAm` their copula. `thisOne` is "esto" or "usted", which point at no other sentence. */
type Persons = Classes<'pronoun' | 'pronouns' | 'thisOne' | 'speaker' | 'iAm' | 'anyone' | 'theSameAs'>

type Modifiers = Classes<
  | 'very'
  /** Adverbs, gerunds and linking verbs, which start a term but are not its noun. */
  | 'adverb'
  /** Adjectives that stand before their noun. */
  | 'prenominal'
  /** Before a noun, and after one, these say that something is not that: "ex", "de juguete". */
  | 'opaque'
  | 'opaqueAfter'
  /** Starts a term that is named after what it looks like: "león marino". */
  | 'lookalike'
>

/** An `object` says nothing even before an adjective. An `item` does: a chemical element is no chemist. */
type Nouns = Classes<
  | 'object'
  | 'creature'
  | 'people'
  | 'item'
  | 'those'
  | 'class'
  | 'classes'
  | 'members'
  | 'kind'
  | 'type'
  | 'piece'
  | 'share'
  | 'size'
>

type Quantifiers = Classes<
  | 'allOf'
  | 'every'
  | 'anyOf'
  | 'single'
  | 'entire'
  | 'entirety'
  | 'everything'
  | 'anything'
  | 'whoever'
  | 'notOne'
  | 'nothing'
  | 'something'
  | 'few'
  /** The plural of "a", which means some in a subject. */
  | 'aMany'
  | 'atLeast'
  | 'orTwo'
  | 'many'
  | 'most'
  | 'several'
  /** "Pocos", while `few` is "algunos" and "unos pocos". */
  | 'notMany'
  /** "Todo" or "todos" with no noun. */
  | 'everyone'
  /** "Nadie más que". */
  | 'noneBut'
  | 'only'
  | 'theOnly'
  | 'always'
  /** Asides, except after a negation. */
  | 'necessarily'
  /** After a noun it means "no": "criança nenhuma". */
  | 'noneAfter'
  | 'sometimes'
  | 'not'
  | 'notBeforeAll'
  | 'never'
>

type Predicates = Classes<
  | 'isOne'
  | 'areMany'
  | 'wasOrWere'
  | 'been'
  | 'hasDone'
  | 'stays'
  | 'exist'
  | 'empty'
  | 'otherThan'
  | 'isNothingBut'
  | 'withoutBeing'
  | 'toBe'
  | 'infinitive'
  /** A verb whose object comes first: "a Ana le gusta". */
  | 'pleases'
  | 'can'
  | 'must'
  | 'have'
  | 'turnsOut'
  | 'called'
  | 'isCalled'
  | 'beCalled'
  | 'passive'
  | 'belongsVerb'
  | 'fallsVerb'
  | 'countsVerb'
  | 'included'
  | 'excluded'
  | 'subset'
  | 'composed'
  | 'consistsVerb'
  | 'includes'
  | 'wholly'
  | 'separate'
  | 'distinct'
  | 'overlaps'
  | 'excludeEachOther'
  | 'overlap'
  | 'shares'
  | 'inCommon'
  | 'same'
  | 'able'
  | 'ability'
  | 'endowed'
  | 'unable'
  | 'hasNo'
  | 'failsToBe'
  | 'madeOf'
  | 'thereIs'
  | 'thereIsNot'
  /** "Se encuentran" says that there are only at the start of a clause. */
  | 'oneFinds'
  | 'suchThing'
  | 'found'
>

/** The words of which phrases such as "se deduce de ello que" are built. */
export type Framing = Classes<
  | 'inferring'
  | 'affirming'
  | 'linking'
  | 'true'
  | 'false'
  | 'possible'
  | 'impossible'
  | 'claim'
  | 'noDoubt'
  | 'opener'
  | 'premise'
  /** After a claim, which they agree with. */
  | 'trueAtLast'
  | 'falseAtLast'
  /** Starts a question that a yes or a no answers. */
  | 'asks'
  /** Starts any other question. */
  | 'interrogative'
>

/** What a word-for-word translation from English leaves: "allí son no gatos que hacen no tener pelo". */
export type Glosses = Classes<
  | 'there'
  /** "Not" after a verb. */
  | 'notAfter'
  /** The word for "no" that is no quantifier, before a subject. */
  | 'bareNo'
  | 'from'
  | 'does'
  | 'fails'
  /** "Conocido para ser", for "known to be". */
  | 'saidToBe'
  | 'toExist'
  | 'toHave'
  | 'toBelong'
  | 'toFall'
  | 'toInclude'
  | 'toOverlap'
>

export type Words = SmallWords & Connectives & Persons & Modifiers & Nouns & Quantifiers & Predicates

/** Common words, with spaces between, and the endings of others like them. Each counts in any gender and number. */
export interface OpenClass {
  listed: string
  endings?: RegExp
}

export interface Morphology {
  stem: Lexicon['stem']
  /** The endings of a verb in the third person, of its plural alone, and of its past tenses. */
  verb: RegExp
  verbOfMany: RegExp
  past: RegExp
  participle: RegExp
  /** Endings that only a noun has. */
  noun: RegExp
  plural: RegExp
  /** Whether two forms with one stem differ in gender, and not just in number. */
  differInGender: NonNullable<Lexicon['areOneWord']>
  /** Words before a noun. */
  determiners: string
  /** Words before what may be a noun or an adjective: "son casas", "son ricas". */
  beforeEither: string
  /** What follows a verb's root in the stem of its doer: fum-ador. */
  doer: RegExp
}

/** A member's `lexicon.ts`. */
export interface OwnLexicon extends Pick<Lexicon, 'harmless' | 'negation'> {
  /** A pattern with the name of a shared one replaces it. */
  words: Words & Record<string, string>
  /** Words that no term may hold, besides those in the classes above. */
  logical: string
  tolerated: string
  /** Common verbs that are seldom nouns. Each row has the third persons, and starts with the singular indicative. */
  verbs: readonly (readonly string[])[]
  /** Tried before the shared ones. */
  rewordings: NonNullable<Lexicon['rewordings']>
  /** From two to twelve. */
  numerals: string
  persons: OpenClass
  animals: OpenClass
  adjectives: OpenClass
  /** Pairs such as `rico:pobre`. */
  antonyms: string
  /** Adjectives whose opposite has a negative prefix. "Inflamable" is no such opposite. */
  negatable: string
  morphology: Morphology
}

/** A member's `grammar.ts`. */
export interface OwnGrammar extends Required<Pick<StrictGrammar, 'asides' | 'joins' | 'labels' | 'remarks'>> {
  framing: Framing
  /** How a verb is denied, if not by a word before it. */
  deny?: (verb: string) => string
  /** "All the S are not P" is the usual way to say "not all". */
  allNotMeansNotAll?: true
}

/** What a language adds to the shared hints. */
export interface OwnHints {
  cues: Partial<Cues>
  doubts: string
  inTerm: string
}

/** A member's `rough.ts`. */
export interface OwnRough {
  /** A pattern with the name of another adds to it. */
  words: Glosses & Record<string, string>
  hints: OwnHints
}

export interface Member extends Omit<Language, 'script' | 'lexicon' | 'grammar' | 'rough'> {
  fold: (word: string) => string
  lexicon: OwnLexicon
  grammar: OwnGrammar
  rough: OwnRough
}
