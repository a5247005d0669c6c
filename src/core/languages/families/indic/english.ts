/** Rough translations leave English words in place, and now and then a whole phrase. */
import pluralize from 'pluralize'

/** By the name of the pattern whose job they do. */
export const leftInPlace: Record<string, string> = {
  a: 'a | an',
  rel: 'that | which | who',
  be: 'is | are | happen to be | must be',
  not: "not | never | isn't | aren't | cannot [be] | (do | does) not | in no way | (fail | fails) to be",
  also: 'also',
  called: 'considered | classified | as',
  object: 'thing | things | item | items | object | objects',
  creature: 'creature | creatures',
  of: 'of',
  the: 'the',
  piece: 'piece | pieces',
  class: 'set | group | class | category',
  both: 'both',
  single: 'single',
  kindOf: '(type | types | kind | kinds) of',
  all: 'all [of] [the]',
  every: 'every | each [and every]',
  any: 'any',
  anything: 'anything | everything | anyone | everyone',
  no: 'no',
  notOne: 'no | none of [the] | not (a | one) [single]',
  nothingAtAll: 'nothing',
  some: 'some [of the] | certain | a few | several | at least (one | some) | a [certain] (number | portion | subset) of',
  thereIs: 'there (is | are | exist | exists)',
  and: 'and | but',
  therefore: 'therefore | thus | hence | consequently | so | as a result',
  frameWord: `it | this | that | these | we | one | the | a | is | be | can | must | from | to | of | in | as | then | statements | premises
    | logical | logically | necessarily | valid | safe | say | said | drawn | leads`,
  inferring: `follow | follows | conclude | concluded | conclusion | deduce | deduced | deduction | infer | inferred | inference | implies | implication | entails
    | means | proves | demonstrates | shows | suggests | indicates | necessitates | consequence | result | true | case | fact | known | certain | clear | evident
    | undeniable | inescapable | established`,
  clauseMark: 'that',
  false: 'false | not (true | the case)',
  impossibleFor: 'it is (impossible | not possible) (for | that)',
  toBe: 'to be',
  never: 'never | under no circumstances | in no (way | case) | by no means',
  sometimes: 'sometimes | in some cases',
}

export const englishLogical = `not | no | never | none | nothing | cannot | *n't | without | except | false | all | every | each | any | some
  | anything | everything | most | many | few | almost | only | is | are | and | or | but | if | unless | may | might | probably | there | impossible | to be`

const LATIN_WORD = `!(<weighty> | <quantifier> | <not> | <sometimes> | <therefore> | former | non-* | ${englishLogical}) {latin}`

/** Words in Latin letters, in brackets after their translation. Between commas they may be a term, so they are no aside. */
export const gloss = `, ${LATIN_WORD} [!, ${LATIN_WORD}] (, | $)`

/** An English noun stays one term in the singular, the plural and with a native ending. */
export const englishStem = (word: string): string => pluralize.singular(/^\w+/.exec(word)![0]).replace(/ie$/, 'y')

export const isEnglish = (word: string): boolean => /^[a-z]./.test(word)
