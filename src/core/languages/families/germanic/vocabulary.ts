/** What a member of the family fills in. Each value is a pattern, and its key is its `<name>` in the shared rules. */
export type Vocabulary = Record<Article | Head | Quantifier | Linking | Joining | Shape | SetWording | Logical, string>

/** The words that stand around a clause. */
export type FramingWords = Record<Framing, string>

type Article =
  | 'a'
  /** The indefinite article of a predicate noun: the nominative, where the language has cases. */
  | 'aNominative'
  | 'the'
  | 'rel'
  /** What joins a quantifier to its class: a preposition or a genitive article. */
  | 'of'
  | 'preposition'
  | 'possessive'
  /** What else than a relative pronoun can follow a comma inside a term. */
  | 'afterCommaInTerm'
  | 'number'
  /** What starts the possessor of a noun. */
  | 'genitive'
  /** A preposition of place or origin. */
  | 'place'
  /** The definite article of an object. */
  | 'objectArticle'
  /** A pronoun that takes up a relative clause again: "wer…, *der*…". */
  | 'resumes'
  /** A pronoun that is an individual of its own: "I", "this". */
  | 'personal'
  /** One that may stand for an individual named before: "he". */
  | 'referring'
  | 'this'
  /** "One", as in "if one is a pilot". */
  | 'one'
  /** "One of the". */
  | 'oneOf'

type Head =
  /** These three are heads that add nothing but the topic. */
  | 'things'
  | 'creatures'
  | 'persons'
  /** "People", which is often a mere head but may be a class. */
  | 'people'
  | 'those'
  /** "Set of", "category of". */
  | 'classOf'
  | 'entire'
  | 'members'
  /** "Type of", "piece of". */
  | 'kindOf'

type Quantifier =
  /** The "single" of "every single". */
  | 'single'
  | 'every'
  | 'everything'
  /** "Whoever", which holds its own relative pronoun. */
  | 'whoever'
  /** The negative article, which negates a subject or a predicate noun. */
  | 'none'
  | 'notOne'
  | 'nothing'
  | 'few'
  | 'something'
  /** "Something that is", "some": a word-for-word translation has them for "anything that is" and "any" too. */
  | 'anyOrSome'
  /** "A portion", "a certain number". */
  | 'portion'
  /** A portion that is plainly a set, so that what it "consists of" are its members. */
  | 'subset'
  | 'plenty'
  | 'majority'
  | 'atLeast'
  /** "Everyone" and "everything", which no noun can follow. */
  | 'everyone'
  | 'nobody'
  /** The words for anyone, where they are no mere quantifier. */
  | 'anyone'
  | 'merely'
  | 'theOnly'
  | 'among'
  | 'ofThem'
  /** "All", where no noun follows it. */
  | 'allOfThem'
  | 'sometimes'
  /** "It happens that". */
  | 'happens'
  /** "Few", which a translator also writes for "a few". */
  | 'scarce'

type Linking =
  | 'be'
  | 'was'
  | 'toBe'
  | 'must'
  /** Modals that, negated, rule something out. */
  | 'may'
  /** The finite verb of "is called" or "can be called". */
  | 'passive'
  /** Any other word of a verb cluster that adds nothing. */
  | 'auxiliary'
  /** "Classified", "called". */
  | 'named'
  /** Those of `named` that need no "as". */
  | 'dubbed'
  /** "Classified" before a noun. */
  | 'namedBefore'
  /** Word for word, "considered" or "classified like", straight before the noun. */
  | 'considered'
  | 'as'
  | 'knownTo'
  | 'participle'
  /** "Able", which an infinitive follows from behind the copula. */
  | 'able'
  | 'counts'
  /** Words of verbs that often mean no more than "be": "forms", "fits the description of". */
  | 'constitutes'
  | 'belongs'
  /** "To the class of", "a subset of". */
  | 'within'
  | 'included'
  /** What stands in for the passive: "lets itself", "one can". */
  | 'reflexive'
  /** "Fail to". */
  | 'fails'
  | 'not'
  | 'never'
  | 'ever'
  /** "Always", "necessarily". They are no asides, since "not necessarily" is not "not". */
  | 'surely'
  | 'always'
  /** The finite forms of `be`, `was`, `must`, `may` and `passive` with a singular subject. */
  | 'singularAuxiliary'
  /** The dummy subject of "there is". */
  | 'there'
  | 'exist'
  /** The verbs of `exist` that are no copula. */
  | 'exists'
  | 'findable'
  | 'suchThingAs'
  | 'casesWhere'
  | 'it'
  | 'and'
  | 'or'
  | 'without'
  /** "Has the property of". */
  | 'property'
  | 'both'
  | 'if'
  | 'then'
  | 'impossible'
  | 'for'

type Joining =
  | 'either'
  | 'neither'
  | 'nor'
  /** "But", after a negation. */
  | 'rather'
  | 'except'
  | 'unless'
  /** All that stands between the terms in "being S *is enough for* being P". */
  | 'sufficient'
  | 'necessary'
  | 'sameAs'

/** Open classes, known by their endings. */
type Shape =
  | 'verbShaped'
  /** An adjective before its noun. */
  | 'adjective'
  /** One that surely belongs to the next word, so that no subject ends in it. */
  | 'dangling'
  /** Shows that "a dog" is some dog, and not the kind: "yesterday", "has bitten". */
  | 'episode'
  /** "Former", "fake". */
  | 'opaque'

type SetWording =
  | 'consists'
  | 'madeOf'
  | 'wholly'
  | 'composed'
  | 'with'
  | 'includes'
  | 'between'
  | 'overlapNoun'
  /** What follows "S and P" if they have no member in common. */
  | 'disjoint'
  | 'overlap'
  | 'overlaps'
  | 'subsetOf'
  /** "Other than", "outside the class of". */
  | 'unlike'
  /** "Does not overlap with". */
  | 'keepsApartFrom'
  | 'apart'
  | 'excluded'

type Framing =
  | 'that'
  | 'therefore'
  /** "It follows that", which marks the conclusion. */
  | 'concluding'
  | 'claim'
  | 'because'
  | 'moreover'
  /** Emphasis that may stand anywhere: "in fact". */
  | 'emphasis'
  /** Emphasis that a negation turns into "not always": "by definition". */
  | 'necessity'
  /** Other words that can open a clause and leave its sense alone: "on this basis". */
  | 'fronted'
  | 'inferring'
  | 'affirming'
  | 'linking'
  | 'false'
  | 'noDoubt'
  /** "It is claimed", which leaves the claim open. */
  | 'hearsay'
  | 'premise'
  | 'conclusion'
  | 'ordinal'
  | 'numeral'
  /** "Does it follow". */
  | 'asking'
  /** Adverbs that are easily taken for a subject, since the verb follows them too. */
  | 'adverb'

/** A `doubt` is a hedge that no guess may skip. */
type Logical = 'negation' | 'quantity' | 'hedge' | 'doubt' | 'connective' | 'pronoun' | 'tolerated'

/** A common verb that is seldom a noun: its plural, which is also its infinitive, and its singular. */
export type Verb = readonly [plural: string, ...singular: string[]]

/** Reads verbs written as `plural/singular`. "Have", "can" and the passive auxiliary must come first. */
export const verbsIn = (list: string): Verb[] => list.split(/\s+/).map((forms) => forms.split('/') as [string, string])

/** A pattern that matches any word of a plain list. */
export const anyOf = (list: string): string => list.split(/\s+/).join(' | ')

export const setOf = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/))
