import fc from 'fast-check'
import { expect, it, vi } from 'vitest'
import { partsOf } from '../../src/core/argument/argument.ts'
import { pivotForm } from '../../src/core/judging/normal-form.ts'
import { grammarOf } from '../../src/core/reading/grammars.ts'
import { readArgument } from '../../src/core/reading/read-argument.ts'
import { withCpuRetry } from '../../src/model/engines/cpu-retry.ts'
import { continuation } from '../../src/model/engines/decode.ts'
import { SentenceTask } from '../../src/model/tasks/sentence.ts'
import { answerOnTerms } from '../../src/model/tasks/terms.ts'
import { englishTask } from './support.ts'

const sentenceOf = (text: string, language = 'en') => readArgument(text, language).sentences[0]
const interpret = (text: string, answer: string, language = 'en') =>
  new SentenceTask(grammarOf(language), []).interpret(answer, sentenceOf(text, language))

it.each([
  ['Snails do not run.', 'No snails are things that run.', 'No Snails are run.'],
  ['Each goose is a bird.', 'All geese are birds.', 'All goose are bird.'],
  ['Only members vote.', 'All things that vote are members.', 'All vote are members.'],
  ['This is a pear.', 'This is a pear.', 'This is pear.'],
  ['No animal that is a cat is a dog.', 'No cats are dogs.', 'No animal that is a cat are dog.'],
  ['No roads that are steep are safe.', 'No steep roads are safe.', 'No roads that are steep are safe.'],
  ['At least one quantity of sand is wet.', 'Some quantities of sand are wet.', 'Some sand are wet.'],
  ['No owners of dogs are dogs.', 'No owners of dogs are dogs.', 'No owners of dogs are dogs.'],
  ['No dogs are owners of dogs.', 'No dogs are owners of dogs.', 'No dogs are owners of dogs.'],
  ['Most owls hunt.', 'Most owls hunt', 'Most owls are hunt.'],
  ['Every coin is old or rare.', 'All coins are old or rare.', 'All coin are (old or rare).'],
  ['No city parks charge fees.', 'No city parks are things that charge fees.', 'No city parks are charge fees.'],
  ['Pas tous les chats sont noirs.', 'Some chats are not noirs.', 'Some chats are not noirs.', 'fr'],
  ['Ningún perro es de oro.', 'No perro is de oro.', 'No perro are de oro.', 'es'],
  ['Geen hond is een kat.', 'No hond is a kat.', 'No hond are kat.', 'nl'],
  ['所有橡树都是树。', 'All 橡树 are 树.', 'All 橡树 are 树.', 'zh'],
  ['すべてのペンギンは鳥です。', 'All ペンギン are 鳥.', 'All ペンギン are 鳥.', 'ja'],
  ['Kaikki koirat ovat eläimiä.', 'All koirat are eläimiä.', 'All koirat are eläimiä.', 'fi'],
])('reads "%s" from "%s", with its terms found in the sentence', (text, answer, form, language = 'en') => {
  const { reading, problem } = interpret(text, answer, language)
  expect([pivotForm(reading), problem]).toEqual([form, undefined])
  for (const { text: term, start } of partsOf(reading)) expect(text.startsWith(term, start)).toBe(true)
})

it.each([
  ['All old cats are wise.', 'All cats are wise.', 'leaves out “old”'],
  ['Tom dreams that all cats are wise.', 'All cats are wise.', 'leaves out'],
  ['All cats are wise.', 'All old cats are wise.', 'adds “old”'],
  ['Tous les chats sont noirs.', 'All cats are black.', 'adds', 'fr'],
  ['Kaikki koirat ovat eläimiä.', 'All dogs are animals.', 'adds', 'fi'],
  ['None but poets are wise.', 'No poets are wise.', 'rules disagree'],
  ['Only poets are wise.', 'All poets are wise.', 'rules disagree'],
  ['Cats are pets.', 'Some cats are pets.', 'rules disagree'],
  ['Most cats are pets.', 'Some cats are pets.', 'rules disagree'],
  ['Tous les chats sont noirs.', 'All chats are sont noirs.', 'rules disagree', 'fr'],
  ['All birds except owls are mute.', 'All birds are mute.', 'owls'],
  ['All cats are perhaps pets.', 'All cats are pets.', '“perhaps”'],
  ['It is argued that no cats are pets.', 'All cats are pets.', 'guess disagree'],
  ['All cats are pets.', 'Sure! Here it is:', 'adds “Sure”'],
  ['All cats are pets.', 'Cats?', 'not a reading'],
  ['All pears should be peeled.', 'All pears are things that should be peeled.', 'hides'],
  ['All cats are pets.', 'Other.', 'not categorical'],
])('refuses "%s" as "%s"', (text, answer, problem, language = 'en') => {
  expect(interpret(text, answer, language).problem).toContain(problem)
})

it('keeps the topic that the sentence has, and a convention that people dispute', () => {
  expect(interpret('All cats are not pets.', 'No cats are pets.').reading.alternative).toBe('O')
  expect(interpret('Whoever rows is fit.', 'All things that row are fit.').reading.subject.among).toBe('anyone')
  expect(interpret('All that rows is a boat.', 'All people who row are boats.').reading.subject.among).toBeUndefined()
})

it('takes any answer calmly, and accepts no term from outside the sentence', () => {
  const words = fc.constantFrom(
    ...'All No Some are is not things that cats pets dogs non- or A B , 狗 ( " \0'.split(' '),
  )
  const answers = fc.array(words, { maxLength: 8 }).map((list) => list.join(' '))
  fc.assert(
    fc.property(answers, fc.constantFrom('en', 'fr', 'fi'), (answer, language) => {
      const { reading, problem } = interpret('Cats, pets.', answer, language)
      if (!problem) expect(pivotForm(reading)).not.toMatch(/dogs|狗/)
    }),
    { seed: 1, numRuns: 1000 },
  )
})

it('tries once more after a refusal, with like sentences for examples', async () => {
  const ask = vi.fn().mockResolvedValueOnce('All poets are wise.').mockResolvedValue('All wise things are poets.')
  expect(await englishTask.read(sentenceOf('Only poets are wise.'), ask)).not.toHaveProperty('problem')
  const [first, second] = ask.mock.calls.map(([{ examples }]) => examples)
  expect([first.length, second.at(-1).question]).toEqual([0, expect.stringMatching(/only/i)])
})

it('names a lost word in the second try', async () => {
  const ask = vi.fn().mockResolvedValue('All cats are wise.')
  await englishTask.read(sentenceOf('All old cats are wise.'), ask)
  expect(ask.mock.calls[1][0].question).toBe('All old cats are wise. (Keep the word "old".)')
})

it('names an added word in the second try', async () => {
  const ask = vi.fn().mockResolvedValue('All old cats are wise.')
  await englishTask.read(sentenceOf('All cats are wise.'), ask)
  expect(ask.mock.calls[1][0].question).toBe('All cats are wise. (Leave out the word "old".)')
})

it.each([
  [{ text: 'It follows that all cats are wise.' }, 'All cats are wise.'],
  [{ text: 'It is false that all cats are wise.' }, 'It is false that all cats are wise.'],
  [{ text: 'So all cats are wise.', unaided: true }, 'So all cats are wise.'],
])('asks without a lead-in only if it says nothing: %o', (sentence, question) => {
  expect(englishTask.prompt(sentence).question).toBe(question)
})

it.each([
  ['Every eel lives in mud.', 'All eels live in mud.'],
  ['Not every eel has fins.', 'Some eels do not have fins.'],
  ['Not all eels can climb.', 'Some eels cannot climb.'],
  ['Nothing that is an eel is a pet.', 'No eels are pets.'],
])('drafts "%s" as "%s"', (text, draft) => {
  expect(englishTask.prompt({ text }).drafts[0]).toBe(draft)
})

it('lets the argument say where the subject of an answer ends', () => {
  const text = 'Some coffee shops have a drive-thru.'
  const sentence = readArgument(`All coffee shops are cafes. ${text}`, 'en').sentences[1]
  expect(englishTask.interpret(text, sentence).reading.subject.text).toBe('coffee shops')
})

it.each([
  ['Yes.', true],
  ['no', false],
  ['Unsure', null],
  ['No one knows', null],
])('takes "%s" on two terms as %s', async (answer, meaning) => {
  expect(await answerOnTerms('same', 'sofas', 'couches', async () => answer)).toBe(meaning)
})

it('drafts what follows the longest end of the answer', () => {
  expect(
    continuation(
      [7, 1, 2],
      [
        [2, 9],
        [0, 1, 2, 3, 4],
      ],
    ),
  ).toEqual([3, 4])
  expect(continuation([7], [[1, 2]])).toEqual([])
})

it.each([true, false])('asks again on the CPU only after a failure on a GPU (%s)', async (hasGpu) => {
  const onRetry = vi.fn()
  const open = ({ cpuOnly, onGpu }) => {
    if (hasGpu) onGpu?.()
    return { answer: async () => (cpuOnly ? 'Yes' : Promise.reject(new Error('crashed'))), close: async () => {} }
  }
  const engine = withCpuRetry(open, { cpuOnly: false }, onRetry)
  const answers = await Promise.all([1, 2].map(() => engine.answer({}).catch(({ message }) => message)))
  expect([answers, onRetry.mock.calls.length]).toEqual(hasGpu ? [['Yes', 'Yes'], 1] : [['crashed', 'crashed'], 0])
})
