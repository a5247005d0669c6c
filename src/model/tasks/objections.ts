/** What code can see wrong in a model's reading. */
import { leavesOf, type Phrase, type Reading } from '../../core/argument/argument.ts'
import { EVERYTHING, type Expression, type Proposition } from '../../core/logic/proposition.ts'
import { follows } from '../../core/logic/validate.ts'
import type { Grammar } from '../../core/reading/grammar.ts'

/** What the rules make of the same sentence. */
export interface Rival {
  reading: Reading
  isSure: boolean
}

export const termsOf = ({ subject, predicate, except }: Reading): Phrase[] =>
  [subject, predicate, except].flatMap((phrase) => (phrase ? leavesOf(phrase) : []))

const stemsOf = ({ text }: Phrase, grammar: Grammar) =>
  text === 'things' || grammar.term(text).names === 'things' ? [] : grammar.termKey(text).split(' ')

/** "Things", "creatures", and the "people" of "people who do not smoke". */
function isEmpty(term: Phrase, grammar: Grammar): boolean {
  const { names } = grammar.term(term.text)
  return names === 'things' || names === 'creatures' || Boolean(names && term.isHead)
}

/** English supplies these where the sentence says "unable to" or "without". */
const SUPPLIED = ['can', 'have', 'of']

function spelt(stem: string, text: string, grammar: Grammar): string {
  const token = grammar.tokenize(text).find(({ word }) => grammar.stems(word).includes(stem))
  return token ? text.slice(token.start, token.end) : stem
}

const stemsOfRival = (rival: Rival | undefined, grammar: Grammar) =>
  rival ? termsOf(rival.reading).flatMap((term) => stemsOf(term, grammar)) : []

/** The words of the reading's terms that the sentence does not have. */
function inventedWords(reading: Reading, sentence: string, grammar: Grammar, rival?: Rival): string[] {
  const given = new Set([...grammar.stems(sentence), ...stemsOfRival(rival, grammar), ...SUPPLIED])
  return termsOf(reading)
    .filter((term) => term.start === undefined && !isEmpty(term, grammar))
    .flatMap((term) =>
      stemsOf(term, grammar).flatMap((stem) => (given.has(stem) ? [] : spelt(stem, term.text, grammar))),
    )
}

/** The content words of the sentence that no term holds. With no rules, nothing tells a content word from the rest. */
function lostWords(reading: Reading, sentence: string, grammar: Grammar, rival?: Rival): string[] {
  if (!grammar.fallback) return []
  const kept = new Set(termsOf(reading).flatMap((term) => [...stemsOf(term, grammar), ...grammar.stems(term.text)]))
  const logical = new Set(grammar.logicalWords(sentence).map(({ word }) => word))
  const needed = rival?.isSure
    ? stemsOfRival(rival, grammar)
    : grammar
        .withoutAsides(grammar.tokenize(sentence))
        .filter(({ word }) => !logical.has(word) && !grammar.isRuleWord(word))
        .flatMap(({ word }) => grammar.stems(grammar.phrase(word).text))
  return [...new Set(needed)].filter((stem) => !kept.has(stem)).map((stem) => spelt(stem, sentence, grammar))
}

const INERT = new Set(['is', 'are', 'am', 'be', 'do', 'does', 'and', 'so', 'therefore', 'thus', 'hence'])
const plainly = (word: string) => word.replace(/^(every|each)$/, 'all').replace(/^(never|cannot|.*n't)$/, 'not')

/** Where the rules cannot even guess, a logical word is heeded only if the answer has it too. */
function logicalFault(answer: string, sentence: string, grammar: Grammar): string | undefined {
  const wordsIn = (text: string) =>
    grammar.logicalWords(text).flatMap(({ word }) => (INERT.has(word) ? [] : plainly(word)))
  const answered = grammar.language.tag === 'en' ? wordsIn(answer) : []
  const dropped = wordsIn(sentence).find(
    (word) => !answered.includes(word) || !answered.splice(answered.indexOf(word), 1),
  )
  if (dropped) return `The model's reading does not account for “${dropped}”.`
  return answered[0] && `The model's reading adds “${answered[0]}”.`
}

const quoted = (words: string[]) => words.map((word) => `"${word}"`).join(' and ')

/** The first fault of an answer, in words for the user, and what to tell the model for another try. */
export function objectionTo(
  { reading, needsContext }: { reading: Reading; needsContext: boolean },
  raw: string,
  { text, unaided }: { text: string; unaided?: boolean },
  grammar: Grammar,
  rival?: Rival,
): { problem: string; hint?: string } | undefined {
  const [added, lost] = [inventedWords(reading, text, grammar, rival), lostWords(reading, text, grammar, rival)]
  const hint = lost.length > 0 ? `Keep the word ${quoted(lost)}.` : `Leave out the word ${quoted(added)}.`
  if (added[0]) return { problem: `The model's reading adds “${added[0]}”.`, hint }
  if (lost[0]) return { problem: `The model's reading leaves out “${lost[0]}”.`, hint }
  const hidesLogic = (term: Phrase) => grammar.language.tag !== 'en' && grammar.logicalWords(term.text).length > 0
  if (!rival?.isSure && (needsContext || termsOf(reading).some(hidesLogic)))
    return { problem: "The model's reading hides a logical word or a pronoun in a term." }
  const problem = rival
    ? !sayTheSame(reading, rival.reading, grammar, !rival.isSure) &&
      `The model and the rules${rival.isSure ? '' : "' guess"} disagree.`
    : !unaided && logicalFault(raw, text, grammar)
  return problem ? { problem } : undefined
}

/** Whether two readings are one statement. `loosely` pairs terms by shared words, so they may start and end elsewhere. */
export function sayTheSame(a: Reading, b: Reading, grammar: Grammar, loosely = false): boolean {
  if (a.quantity !== b.quantity || !a.identity !== !b.identity) return false
  const known = termsOf(b)
    .filter((term) => !isEmpty(term, grammar))
    .map((term) => stemsOf(term, grammar))
  const letterOf = (term: Phrase) => {
    const own = stemsOf(term, grammar)
    const shares = known.map(
      (stems) => own.filter((stem) => stems.includes(stem)).length / new Set([...own, ...stems]).size,
    )
    const most = Math.max(0, ...shares)
    return (loosely && most > 0 ? known[shares.indexOf(most)]! : own).join(' ')
  }
  const expression = (phrase: Phrase): Expression => {
    const { joins, negated = false } = phrase
    if (joins) return { connective: joins.connective, parts: joins.parts.map(expression), negated }
    return isEmpty(phrase, grammar) ? { ...EVERYTHING, negated } : { term: letterOf(phrase), negated }
  }
  const [first, second] = [a, b].map(({ type, quantity, subject, predicate, except }): Proposition => ({
    type,
    quantity,
    subject: expression(subject),
    predicate: expression(predicate),
    except: except && expression(except),
  })) as [Proposition, Proposition]
  return follows([first], second, false) === true && follows([second], first, false) === true
}
