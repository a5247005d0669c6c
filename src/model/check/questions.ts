import { grammarOf } from '../../core/reading/grammars.ts'
import { LANGUAGES } from '../../core/languages/index.ts'
import { OBVERSE } from '../../core/logic/proposition.ts'
import type { Phrase, Reading } from '../../core/argument/argument.ts'
import { labelledSentences, type LabelledSentence } from '../../core/engine/corpus.ts'
import type { Grammar } from '../../core/reading/grammar.ts'
import { hashOf } from '../files/hash.ts'
import { objectionTo } from '../tasks/objection.ts'
import { SentenceTasks } from '../tasks/sentence.ts'
import type { Task } from '../tasks/task.ts'
import { termPairTask } from '../tasks/term-pair.ts'
import { OTHER_LANGUAGES } from './stored-checks.ts'

const COUNTS = { A: 9, E: 9, I: 7, O: 9, notCategorical: 6, synonyms: 8, differentTerms: 12 }

/** Its task resolves to whether the answer is right. */
export interface Question {
  kind: 'sentences' | 'termPairs'
  task: Task<boolean>
}

/** The same sample every time, in no telling order. */
const sample = <T>(values: readonly T[], count: number, keyOf: (value: T) => unknown): T[] =>
  values
    .map((value) => ({ value, rank: hashOf(keyOf(value)) }))
    .sort((a, b) => (a.rank < b.rank ? -1 : 1))
    .slice(0, count)
    .map(({ value }) => value)

/** A language with no corpus goes by the others: their sentences, read as its own would be, with no examples or rules. */
export async function questionsFor(language: string): Promise<Question[]> {
  const isOther = language === OTHER_LANGUAGES
  const others = LANGUAGES.filter(({ tag }) => tag !== 'en')
  const sources = isOther && others.length > 0 ? others : [grammarOf(isOther ? 'en' : language).language]
  const corpora = await Promise.all(sources.map(({ corpus }) => corpus()))
  const labelled = corpora.flatMap((corpus, index) =>
    labelledSentences(corpus).map((sentence) => ({ ...sentence, judgedBy: grammarOf(sources[index]!.tag) })),
  )
  // A label that `auto` would refuse from any model tests nothing.
  const fair = labelled.filter(({ text, reading, judgedBy }) => !reading || !objectionTo(reading, text, judgedBy))
  const asked = (['A', 'E', 'I', 'O', 'notCategorical'] as const).flatMap((kind) =>
    sample(
      fair.filter(({ reading }) => (reading?.type ?? 'notCategorical') === kind),
      COUNTS[kind],
      ({ text }) => text,
    ),
  )
  const grammar = grammarOf(language)
  const examples = isOther ? [] : labelled.filter(({ text }) => !asked.some((sentence) => sentence.text === text))
  const tasks = new SentenceTasks(grammar, examples)

  const sentences = asked.map((sentence): Question => {
    const { prompt, interpret } = tasks.task(sentence.text, 'doubtful')!
    return {
      kind: 'sentences',
      task: { prompt, interpret: (answer) => isRight(interpret(answer).reading, sentence, grammar, sentence.judgedBy) },
    }
  })
  const pairs = (['synonyms', 'differentTerms'] as const).flatMap((kind) =>
    sample(
      corpora.flatMap((corpus) => corpus[kind]),
      COUNTS[kind],
      (pair) => pair,
    ).map(([a, b]): Question => {
      const { prompt, interpret } = termPairTask(a, b)
      return { kind: 'termPairs', task: { prompt, interpret: (answer) => interpret(answer) === (kind === 'synonyms') } }
    }),
  )
  return sample([...sentences, ...pairs], Infinity, ({ task }) => task.prompt.question)
}

/** It goes by what `auto` would do with the answer, so a reading that `auto` refuses counts as none. */
function isRight(
  given: Reading | null,
  { text, reading }: LabelledSentence,
  readBy: Grammar,
  judgedBy: Grammar,
): boolean {
  if (!given || objectionTo(given, text, readBy)) return reading === null
  return reading !== null && sayTheSame(given, reading, judgedBy)
}

function sayTheSame(given: Reading, labelled: Reading, grammar: Grammar): boolean {
  const [a, b] = [withPlainPredicate(given, grammar), withPlainPredicate(labelled, grammar)]
  if (a.type !== b.type || !a.singular !== !b.singular) return false
  const same = (x: Phrase, y: Phrase) => !x.negated === !y.negated && isSameTerm(x.text, y.text, grammar)
  const converts = !a.singular && (a.type === 'I' || a.type === 'E')
  return (
    (same(a.subject, b.subject) && same(a.predicate, b.predicate)) ||
    (converts && same(a.subject, b.predicate) && same(a.predicate, b.subject))
  )
}

/** "All S are non-P" is "No S are P". */
function withPlainPredicate(reading: Reading, grammar: Grammar): Reading {
  const split = (phrase: Phrase) => (phrase.negated ? phrase : grammar.phrase(phrase.text))
  const [subject, predicate] = [split(reading.subject), split(reading.predicate)]
  return {
    ...reading,
    type: predicate.negated ? OBVERSE[reading.type] : reading.type,
    subject,
    predicate: { text: predicate.text },
  }
}

/** A span may take in a word more than the label does, such as "classed as". It may never drop one. */
function isSameTerm(given: string, labelled: string, grammar: Grammar): boolean {
  const [a, b] = [grammar.term(given), grammar.term(labelled)]
  return a.core === b.key || b.core === a.key || ` ${a.key} `.includes(` ${b.key} `)
}
