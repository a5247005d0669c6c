import english from '../../../models/check.json' with { type: 'json' }
import type { ModelTask, TermTask } from '../../contracts/models.ts'
import type { Reading } from '../../core/argument/argument.ts'
import { labelledSentences } from '../../core/engine/corpus.ts'
import { LANGUAGES } from '../../core/languages/index.ts'
import { grammarOf } from '../../core/reading/grammars.ts'
import { readArgument } from '../../core/reading/read-argument.ts'
import { hashOf } from '../files/hash.ts'
import { sayTheSame } from '../tasks/objections.ts'
import { readAnswer } from '../tasks/plain-english.ts'
import { SentenceTask, type Asked } from '../tasks/sentence.ts'
import type { Ask } from '../tasks/task.ts'
import { answerOnTerms } from '../tasks/terms.ts'
import { OTHER_LANGUAGES } from './trust.ts'

const COUNTS = { categorical: 60, notCategorical: 12, pairs: 44 }

/** Resolves to whether the answer is right, or to `null` if it would not have counted. */
type Question = (ask: Ask) => Promise<boolean | null>

/** The same sample every time, in no telling order. */
const sample = <T>(values: readonly T[], count: number, keyOf: (value: T) => unknown): T[] =>
  values
    .map((value) => ({ value, rank: hashOf(keyOf(value)) }))
    .sort((a, b) => (a.rank < b.rank ? -1 : 1))
    .slice(0, count)
    .map(({ value }) => value)

/** A language with no corpus goes by all the others, read as its own would be: with no examples and no rules. */
const sourcesFor = (language: string) =>
  LANGUAGES.filter(({ tag }) => (language === OTHER_LANGUAGES ? tag !== 'en' : tag === language))

export const questionsFor = (language: string, task: ModelTask): Promise<Question[]> =>
  task === 'reading' ? sentenceQuestions(language) : termQuestions(language, task)

async function sentenceQuestions(language: string): Promise<Question[]> {
  const grammar = grammarOf(language)
  const task = new SentenceTask(grammar, labelledSentences(await grammar.language.corpus()))
  return (await labelledFor(language)).map(({ sentence, reading, tag }) => async (ask) => {
    const answer = await task.read(sentence, ask)
    if (answer.problem) return null
    return reading !== null && sayTheSame(answer.reading!, reading, grammarOf(tag))
  })
}

interface Labelled {
  sentence: Asked
  reading: Reading | null
  tag: string
}

export async function labelledFor(language: string): Promise<Labelled[]> {
  const [categorical, other]: [Labelled[], Labelled[]] = [[], []]
  for (const { tag, corpus } of sourcesFor(language)) {
    const [grammar, own] = [grammarOf(tag), await corpus()]
    for (const text of [...own.notCategorical, ...(tag === 'en' ? english.notCategorical : [])])
      other.push({ sentence: { text }, reading: null, tag })
    for (const { text, reading } of tag === 'en' ? [] : labelledSentences({ ...own, notCategorical: [] })) {
      const [subject, predicate] = [grammar.phrase(reading!.subject.text), grammar.phrase(reading!.predicate.text)]
      // The rules read these, and would stop every wrong answer. So they stand for those where the rules are no help.
      categorical.push({ sentence: { text, unaided: true }, reading: { ...reading!, subject, predicate }, tag })
    }
  }
  for (const [text, meaning] of Object.entries(language === 'en' ? english.sentences : {})) {
    const { read, guess } = readArgument(text, 'en').sentences[0]!
    const { reading } = readAnswer(meaning, text, grammarOf('en'))!
    categorical.push({ sentence: { text, guess, unaided: read !== undefined }, reading, tag: 'en' })
  }
  const textOf = ({ sentence }: Labelled) => sentence.text
  const asked = [...sample(categorical, COUNTS.categorical, textOf), ...sample(other, COUNTS.notCategorical, textOf)]
  return sample(asked, Infinity, (one) => [textOf(one)])
}

async function termQuestions(language: string, task: TermTask): Promise<Question[]> {
  return (await pairsFor(language, task)).map(({ a, b, isYes }) => async (ask) => {
    const answer = await answerOnTerms(task, a, b, ask)
    return answer === null ? null : answer === isYes
  })
}

export async function pairsFor(language: string, task: TermTask) {
  const corpora = await Promise.all(sourcesFor(language).map(({ corpus }) => corpus()))
  const { yes, no } =
    language === 'en'
      ? english.pairs[task]
      : {
          yes: corpora.flatMap(({ synonyms, sameTerm }) => [...synonyms, ...sameTerm.slice(0, 14)]),
          no: corpora.flatMap(({ differentTerms }) => differentTerms),
        }
  const pairs = [yes, no].flatMap((list) => list.map(([a, b]) => ({ a: a!, b: b!, isYes: list === yes })))
  return sample(pairs, COUNTS.pairs, ({ a, b }) => [a, b])
}
