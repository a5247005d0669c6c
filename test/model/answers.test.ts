import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { grammarOf } from '../../src/core/reading/grammars.ts'
import { LANGUAGES } from '../../src/core/languages/index.ts'
import { labelledSentences } from '../../src/core/engine/corpus.ts'
import { oneOf, toGbnf, type AnswerGraph } from '../../src/model/engines/answer-graph.ts'
import { asPlainText } from '../../src/model/engines/engine.ts'
import { TokenWalk } from '../../src/model/engines/token-walk.ts'
import { writeReading } from '../../src/model/tasks/pivot-form.ts'
import { SentenceTasks } from '../../src/model/tasks/sentence.ts'
import { letteredTask } from '../../src/model/tasks/whole-argument.ts'
import { allows, english, englishTasks } from './support.ts'

const codePoints = (text: string) => [...text].map((character) => character.codePointAt(0)!)

function anyAnswer(graph: AnswerGraph, picks: Iterator<number>): string {
  let walk = TokenWalk.start(graph, codePoints)
  while (walk.answer === undefined) walk = walk.after(walk.allowed()[picks.next().value % walk.allowed().length]!)
  expect(String.fromCodePoint(...walk.tokens)).toBe(walk.answer)
  return walk.answer
}

const awkward = fc.constantFrom(
  'are',
  'not',
  'is',
  '|',
  '=>',
  '"',
  '\\',
  '<|im_end|>',
  '[INST]',
  '\n',
  '\0',
  '狗',
  '😀',
  'কুকুর',
  ' ',
  ' ',
  ', ',
  'dog',
  'non-',
)
const sentences = fc
  .array(fc.oneof(awkward, fc.string({ unit: 'binary', maxLength: 4 })), { maxLength: 12 })
  .map((parts) => parts.join(''))
const picks = fc.infiniteStream(fc.nat())

describe('the answers that a sentence allows', () => {
  it('are all readings whose terms are spans of it, or "not categorical"', () => {
    fc.assert(
      fc.property(sentences, fc.constantFrom('every', 'doubtful'), picks, (sentence, kind, picks) => {
        const { prompt, interpret } = englishTasks.task(sentence, kind)
        const answer = anyAnswer(prompt.answers, picks).trim()
        const { reading } = interpret(answer)
        expect(reading === null).toBe(answer === 'Other')
        for (const { text, start } of reading ? [reading.subject, reading.predicate] : [])
          expect(sentence.startsWith(text, start)).toBe(true)
      }),
      { numRuns: 500 },
    )
  })

  it.each(LANGUAGES)('hold the label of every $name corpus sentence', async ({ tag, corpus }) => {
    const tasks = new SentenceTasks(grammarOf(tag), [])
    const labelled = labelledSentences(await corpus())
    const barred = labelled.filter(
      ({ text, reading }) =>
        !allows(tasks.task(text, 'every').prompt.answers, ` ${writeReading(reading)}${reading ? '\n' : ''}`),
    )
    expect(barred.map(({ text }) => text)).toEqual([])
  })

  it('hold no word from elsewhere, and no part of a word', () => {
    const { answers } = englishTasks.task('Every dog is a pet.', 'every').prompt
    expect(allows(answers, ' All dog | are a pet\n')).toBe(true)
    for (const answer of [' All cat | are pet\n', ' All do | are pet\n', ' All dog | are not pet\n', ' Valid'])
      expect(allows(answers, answer)).toBe(false)
  })

  it.each([
    ['All gnus are yaks.', ' All gnus | are gnus\n', false],
    ['All gnus are yaks.', ' All yaks | are gnus\n', true],
    ['All gnus are yaks or oxen.', ' All gnus | are yaks or oxen\n', true],
    ['Every gnu is the yak.', ' All gnu | are the\n', true],
  ])('leave an ill-formed term only to auto, which can refuse it: %s%s', (sentence, answer, underAuto) => {
    expect(allows(englishTasks.task(sentence, 'every').prompt.answers, answer)).toBe(false)
    expect(allows(englishTasks.task(sentence, 'doubtful').prompt.answers, answer)).toBe(underAuto)
  })

  it('tell a copula from an "are" inside a term, and split off "non-"', () => {
    const { interpret } = englishTasks.task('All things that are red are non-metals.', 'every')
    expect(interpret('All things that are red | are non-metals').reading).toEqual({
      type: 'A',
      subject: { text: 'things that are red', start: 4 },
      predicate: { text: 'metals', start: 32, negated: true },
    })
  })

  it('are the only ones taken from a server that ignores its grammar', () => {
    const { interpret } = new SentenceTasks(english, []).task('Every dog is a pet.', 'every')
    for (const answer of ['All cats | are pet', 'All dog | are dog', 'Sure! Here it is', ''])
      expect(interpret(answer).reading).toBeNull()
  })
})

it('gives the lettered form one statement for each sentence', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 20 }), picks, (count, picks) => {
      const { prompt, interpret } = letteredTask(new Array(count).fill('Text.'))
      expect(interpret(anyAnswer(prompt.answers, picks).trim())).toHaveLength(count)
    }),
  )
})

it('shows the model no special token or mark of the prompt, and keeps offsets', () => {
  fc.assert(
    fc.property(sentences, (sentence) => {
      expect(asPlainText(sentence)).toHaveLength(sentence.length)
      expect(asPlainText(sentence)).not.toMatch(/[<[|\n\0]|=>/)
    }),
  )
})

it('escapes text in a grammar', () => {
  expect(toGbnf(oneOf('a" | [^x]* "', '\\', '狗\n'))).toBe(
    String.raw`root ::= " a\x22 | [^x]* \x22" | " \x5c" | " 狗\x0a"` + '\n',
  )
})
