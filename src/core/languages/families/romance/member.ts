/** What a Romance language fills in. Each word class is a pattern, and the shared rules use it as `<name>`. */
import type { Cues, Language } from '../../legacy.ts'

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

/** `thing` says nothing even before an adjective. `item` does: a chemical element is no chemist. */
type Nouns = Classes<
  'thing' | 'item' | 'those' | 'class' | 'classes' | 'members' | 'kind' | 'type' | 'piece' | 'share' | 'size'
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
  /** Amounts that imply "some" but say more, so that they give only a guess. */
  | 'many'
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
  | 'infinitive'
  /** "Conocido para ser", for "known to be". */
  | 'saidToBe'
  | 'toExist'
  | 'toHave'
  | 'toBelong'
  | 'toFall'
  | 'toInclude'
  | 'toOverlap'
>

export type Words = SmallWords & Nouns & Quantifiers & Predicates

export interface Vocabulary {
  /** Words that no term may hold, besides those in the classes above. */
  logical: string
  harmless?: string
  negation: readonly string[]
  /** Common verbs that are seldom nouns. Each row has the third persons, and starts with the singular indicative. */
  verbs: readonly (readonly string[])[]
  /** Tried before the shared ones. */
  rewordings?: Language['terms']['rewordings']
  stem: Language['terms']['stem']
}

/** What a language adds to the shared guessing. */
export interface Hints {
  cues: Partial<Cues>
  doubts: string
  inTerm: string
}

export interface Member extends Pick<Language, 'tag' | 'name' | 'fold' | 'elides' | 'abbreviations' | 'joins'> {
  /** A pattern with the name of a shared one replaces it. */
  words: Words & Framing & Glosses & Record<string, string>
  asides: string
  vocabulary: Vocabulary
  hints: Hints
  /** How a verb is denied, if not by a word before it. */
  deny?: (verb: string) => string
  /** "All the S are not P" is the usual way to say "not all". */
  allNotMeansNotAll?: true
}
