import { expect, it } from 'vitest'
import { grammarOf } from '../../src/core/reading/grammars.ts'
import { labelledSentences } from '../../src/core/engine/corpus.ts'
import { SentenceTasks } from '../../src/model/tasks/sentence.ts'
import { english, englishSentences, englishTasks } from './support.ts'

const promptFor = (sentence: string) => englishTasks.task(sentence, 'every').prompt

it('goes by wording, and not by what a sentence is about', () => {
  const { examples } = promptFor('There are no comets which are moons.')
  expect(examples).toEqual([
    { question: expect.stringMatching(/^There are no \w+ which are \w+\.$/), answer: expect.stringMatching(/^No /) },
  ])
  expect(promptFor('There are no violins which are old brass lanterns.').examples).toEqual(examples)
})

it.each([
  ['Hence a few of the comets are not moons.', ' Some comets | are not moons\n'],
  ['Therefore, it is false that all comets are moons.', ' Some comets | are not moons\n'],
  ['So, only planets are gas giants.', ' All gas giants | are planets\n'],
])('weighs the words that decide the type, in: %s', (sentence, draft) => {
  expect(promptFor(sentence).drafts![0]).toBe(draft)
})

it('shows "not categorical" for a sentence that is like one', () => {
  expect(promptFor('Comets are usually icy.').examples[0]!.answer).toBe('Other')
})

it('gives a doubtful sentence more examples, the nearest last', () => {
  const { examples } = englishTasks.task('There are no comets which are moons.', 'doubtful').prompt
  expect(examples).toHaveLength(4)
  expect(examples.slice(-1)).toEqual(promptFor('There are no comets which are moons.').examples)
})

it("adds people's corrections where they are nearer, apart from what may be kept on disk", () => {
  const corrections = labelledSentences({
    wordings: { A: [], E: ['Nary a [gnu] be {wise}.'], I: [], O: [], is: [], isNot: [] },
    notCategorical: [],
  })
  const tasks = new SentenceTasks(english, englishSentences, corrections)
  const { prompt } = tasks.task('Nary a comet be warm.', 'every')
  expect(prompt.corrections).toEqual([{ question: 'Nary a gnu be wise.', answer: 'No gnu | are wise' }])
  expect(JSON.stringify(prompt.examples)).not.toContain('gnu')
  expect(tasks.task('All comets are warm.', 'every').prompt.corrections).toEqual([])
})

it('has examples for a language with no corpus', () => {
  expect(
    new SentenceTasks(grammarOf('fi'), []).task('Kaikki koirat ovat eläimiä.', 'every').prompt.examples.length,
  ).toBeGreaterThan(1)
})
