/** The written rules of a language. `docs/languages.md` explains their patterns. */
import type { PropositionType, Quantity } from '../logic/proposition.ts'

/** A test runs every example. A family's rule gives one for some of its members, by tag. */
export type Example<T = string> = T | { [tag: string]: T }

interface Written {
  name: string
  pattern: string
  /** A sentence that is read with its help. `[…]` may mark the subject and `{…}` the predicate. */
  example: Example
}

/** What a wording says besides its type. Meanings are written with slots, `and`, `or`, `not`, brackets and `things`. */
export interface Traits {
  /** The subject's meaning, if not plain `S`: `not S`, `S and not Q`, or `things` for everything. */
  subject?: string
  /** The predicate's meaning, if not plain `P`. */
  predicate?: string
  /** Narrows the subject: `not Q` for "P unless Q". */
  restricts?: string
  /** Those of whom the opposite is said: `Q` for "all S except Q". */
  except?: string
  /** How many, where the wording says more than "some". `number` counts the words of the slot `N`. */
  quantity?: Exclude<Quantity, number> | 'number'
  /** The slot in which "cats and dogs" lists two classes. It is `S`, unless that describes one thing: "whoever is S". */
  lists?: 'S' | 'P' | null
  /** The subject is an individual, or a mass such as gold. */
  singular?: true
  /** The subject may be a name, although nothing marks it as an individual. A pronoun can refer to it. */
  mayBeName?: true
  /**
   * The subject is a pronoun, or is left out, and stands for the subject of an earlier statement.
   * - `individual`: the individual that was spoken of. With several, the reading is only a guess.
   * - `previous`: whatever the statement just before spoke of, if it spoke of all of it.
   */
  refers?: 'individual' | 'previous'
  /** The predicate is left out: "but whales don't". It is that of the statement before, if that passes this test. */
  elides?: (predicate: string, isVerb: boolean) => boolean
  /** This slot must hold the same term as `S`: "if Tom is a cook, then Tom is rich". */
  echoes?: 'Q' | 'X' | 'Y'
  /** Both terms name one individual. */
  identity?: true
  /** The predicate starts with a verb. It is only a guess if the argument has the same word as a noun: fly, flies. */
  verb?: true
  /** The predicate is never divided: in 喜欢红色的花, "likes red flowers", the last noun is no head. */
  undivided?: true
  /** The start of a term, where the wording hides it: "can " in "cannot fly". It is that of `P`, or of the last slot. */
  lead?: string
  /**
   * What the rest of the argument must bear out, or the reading is only a guess.
   * - `subject-is-no-class`: "the dog" is an individual unless the argument also speaks of dogs.
   * - `name-is-no-predicate`: a name holds unless another sentence says that something is it.
   * - `subject-keeps-tense`: "Tom was…" holds unless Tom, or the conclusion's predicate, is in another tense too.
   * - `terms-recur`: the wording alone is too weak a sign, so both terms must stand in other sentences.
   * - `a-term-recurs`: one of them must.
   * - `predicate-recurs`: the predicate must.
   */
  provided?:
    | 'subject-is-no-class'
    | 'name-is-no-predicate'
    | 'subject-keeps-tense'
    | 'terms-recur'
    | 'a-term-recurs'
    | 'predicate-recurs'
  /** The other type that some people mean by the wording. */
  alternative?: PropositionType
  /** The type under "it is false that", if not the contradictory: "false that any S is P" is E. `null` declines. */
  whenFalse?: PropositionType | null
  /** It asks whether the statement holds, and so makes it a conclusion. */
  concludes?: true
  /** It is the conclusion if nothing else is marked as one: "I claim that". */
  claims?: true
}

/** A wording that must be matched whole, with the slots `S` and `P` for the terms. */
export interface Rule extends Written, Traits {
  type: PropositionType
}

/** How a clause starts: "no S". */
export interface Opening extends Written, Traits {
  /** The type when the predication affirms. `null` if it cannot. */
  affirmed: PropositionType | null
  /** The type when the predication denies. */
  denied: PropositionType | null
  /** Takes the place of the traits of the same names when the predication denies. */
  whenDenied?: Traits
  /** Words that stand behind the predication's `finite` verb: "among the cats are *some* black". */
  floated?: string
}

/** How a clause goes on: "are not P". */
export interface Predication extends Written, Traits {
  denies?: true
  /** Stands before the opening, as the verb does in a question. */
  before?: string
  /** Stands between the opening and its `floated` words. */
  finite?: string
  /** The words that `before` and `finite` matched are the start of the predicate: "*trinken* kein Wasser". */
  carriesVerb?: true
}

/** Any of its openings, followed by any of its predications. The first opening that fits counts. */
export interface Pairing {
  name: string
  openings: readonly Opening[]
  predications: readonly Predication[]
}

/** Words around a clause, which is the slot `X`. */
export interface Frame extends Written, Pick<Traits, 'concludes' | 'claims'> {
  /** It says that the clause is false. */
  denies?: true
}

/** A term with logical words in it. `X`, `Y` and the head noun `H` take any term, and `S`, `P` and `Q` a plain one.
 * The words of a slot `N:<…>` start each part: "*made of* wood or metal". */
export interface Compound extends Written {
  /** Such as `not X and not Y`. `null` declines a wording that is ambiguous. */
  means: string | null
  /** What it means where it lists classes: `X or Y` for "cats and dogs". */
  listed?: string
  /** A negation before it may govern only its first part, so it is not read after one: "is not rich and famous". */
  unbracketed?: true
  lead?: string
}

/** How a term with no logical word falls into a head noun `H` and a modifier `X`. Every rule that fits is kept. */
export interface Division {
  name: string
  pattern: string
  /**
   * - `adjective`: it is both X and H, but X may mean something else of another noun: "big mice".
   * - `clause`: it is both X and H: "men who cheat", "books on the shelf".
   * - `relation`: it is H, and X is no class of its own: "cousins of Ana".
   * - `compound`: whether it is H is a question: "sea horses".
   * - `opaque`: neither part follows, and no later rule is tried: "former senators".
   */
  kind: 'adjective' | 'clause' | 'relation' | 'compound' | 'opaque'
  /** A test of the pair that no pattern can make. Both are in lower case. */
  when?: (modifier: string, head: string) => boolean
  /** A term, with `[…]` around its head and `{…}` around its modifier. */
  example: Example
  lead?: string
}

/** The first rule or pairing that covers a clause reads it. */
export interface Layer {
  frames: readonly Frame[]
  /** In a later layer, `precedes` names the rule or pairing that it must be tried before. */
  rules: readonly ((Rule | Pairing) & { precedes?: string })[]
}

/** The language as people write it. */
export interface StrictGrammar extends Layer {
  /** Dropped wherever they stand: "in fact", "also". */
  asides?: string
  /** Phrases in which an aside counts after all: "not necessarily". */
  noAsides?: string
  /** Words that join two clauses or, at the start of a sentence, tell its part in the argument. */
  joins: { therefore: string; because: string; and: string }
  /** Marks the premises and the conclusion of an argument that is one conditional: "If A and B, then C". */
  conditional?: { if: string; then: string }
  /** All that stands before a colon, or on a line of its own, to announce what follows: "Premise 1", "Conclusions". */
  labels?: {
    premise: string
    conclusion: string
    /** Announces the argument itself, so that all before it is preamble: "Here is an argument". */
    start?: string
    /** Announces the premises of the claim before it, even with a full stop: "Here is why". */
    reasons?: string
  }
  /** Whole sentences that are no part of the argument: "Answer yes or no." */
  remarks?: string
  /** The first that covers a term counts. */
  compounds?: readonly Compound[]
  divisions?: readonly Division[]
}

/** Words that show a sentence's type wherever they stand. At each place the longest counts. */
export interface Cues {
  all: string
  /** Means all, but some after a negation. Also a negative word that needs a second one, as Russian ни does. */
  any: string
  no: string
  some: string
  /** "There are": some, unless a quantifier follows. */
  exists: string
  not: string
  /** Logical words that leave the type as it is, such as copulas. Any other logical word forbids the guess. */
  inert: string
}

/** What the fallback goes by, in a sentence that no rule reads. */
export interface Hints extends Partial<Layer> {
  cues: Cues
  /** Ends a lead-in of any wording, which a guess may skip: "it is hard to escape the view that". */
  that?: string
  /** Starts such words where they follow the clause. */
  unquote?: string
  /** Never skipped, since they deny, doubt or restrict the rest. */
  doubts: string
  /** Logical words that may stand between two words of a term that recurs: "tea without sugar". */
  inTerm: string
}

/** What word-for-word translations add to the grammar. */
export interface Rough extends Partial<Layer> {
  /** More wordings for the lexicon's named patterns, and new ones. */
  words?: Record<string, string>
  hints?: Hints
}
