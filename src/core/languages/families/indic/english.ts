/** Rough translations leave English words in place, and now and then a whole phrase. */
import { terms } from '../../en/terms.ts'
import { framing } from '../../en/words.ts'

const LEFT_IN_PLACE: Record<string, string> = {
  a: 'a | an',
  rel: 'that | which | who',
  be: 'is | are | happen to be | must be',
  not: "not | never | isn't | aren't | cannot [be] | (do | does) not | in no way | (fail | fails) to be",
  also: 'also',
  called: 'considered | classified | as',
  thing: 'thing | things | item | items | object | objects | creature | creatures',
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
  frameWord: `${framing.affirming} | ${framing.linking}`,
  inferring: `${framing.inferring} | true | case | fact | known`,
  clauseMark: 'that',
  false: 'false | not (true | the case)',
  impossibleFor: 'it is (impossible | not possible) (for | that)',
  toBe: 'to be',
  never: 'never | under no circumstances | in no (way | case) | by no means',
  sometimes: 'sometimes | in some cases',
}

export const englishLogical = `not | no | never | none | nothing | cannot | *n't | without | except | false | all | every | each | any | some
  | anything | everything | most | many | few | almost | only | is | are | and | or | but | if | unless | may | might | probably | there | impossible | to be`

const LATIN_WORD = `!(<weighty> | <quantifier> | <not> | <sometimes> | <therefore> | former | non-* | ${englishLogical}) (${[...'abcdefghijklmnopqrstuvwxyz'].join('* | ')}*)`

/** Words in Latin letters, in brackets after their translation. Between commas they may be a term, so they are no aside. */
export const gloss = `, ${LATIN_WORD} [!, ${LATIN_WORD}] (, | $)`

/** A language's named patterns, each of which also takes the English words that do its job. */
export const withEnglish = (words: Record<string, string>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(words).map(([name, pattern]) => [
      name,
      name in LEFT_IN_PLACE ? `${pattern} | ${LEFT_IN_PLACE[name]}` : pattern,
    ]),
  )

/** An English noun stays one term in the singular, the plural and with a native ending. */
export const englishStem = (word: string): string => terms.stem(/^[\w']+/.exec(word)![0])

export const isEnglish = (word: string): boolean => /^\w/.test(word)
