import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, describe, expect, it, vi } from 'vitest'
import { InputError } from '../../src/core/errors.ts'
import { judge } from '../../src/core/judging/judge.ts'
import { DEFAULT_CONVENTIONS } from '../../src/core/argument/conventions.ts'
import type { Argument } from '../../src/core/argument/argument.ts'
import type { Fix } from '../../src/core/argument/fix.ts'
import { saveSource } from '../../src/model/files/choice.ts'
import { checkModel } from '../../src/model/manage.ts'
import { fakeServer, freshHome, knowingAll, readerWith } from '../model/support.ts'

const PLAIN = 'All gnus are grazers. All grazers are eaters. So all gnus are eaters.'
/** No rule reads a sentence that is put like this. */
const odd = (subject: string, predicate: string) => `${subject}, ${predicate}, aye, to the last`
const ODD = `${odd('Gnus', 'grazers')}. All grazers are eaters. So all gnus are eaters.`
const READS_ODD = { [odd('Gnus', 'grazers')]: 'All Gnus | are grazers' }
const FOUR_TERMS = 'All gnus are grazers. All browsers are eaters. So all gnus are eaters.'

const verdictOf = (argument: Argument) => judge(argument, DEFAULT_CONVENTIONS).verdict

function memoryWith(fixes: Fix[] = []) {
  const stored = new Map<string, string>()
  return {
    fixes,
    recall: (key: string) => stored.get(key),
    remember: (key: string, output: string) => void stored.set(key, output),
  }
}

/** A model whose check is already stored, so that `asked` holds only the questions of the test. */
async function checked(answer: (question: string) => string) {
  const fake = await fakeServer(answer)
  await checkModel({ server: fake.server, languages: ['en'] })
  fake.asked.length = 0
  return fake
}
const goodModel = async (answers: Record<string, string> = {}) => checked(await knowingAll(answers))
const badModel = (answers: Record<string, string> = {}) => checked((question) => answers[question] ?? 'Same')

let home: string
beforeEach(() => void (home = freshHome()))

describe('with no model', () => {
  it('leaves a sentence unread, and says once what to do', async () => {
    const { read, reader, notices } = await readerWith({})
    expect(verdictOf(await read(PLAIN))).toBe('syllogism')
    expect(notices).toEqual([])
    expect([await read(ODD), await read(ODD)].map(verdictOf)).toEqual(['unread', 'unread'])
    expect(notices).toEqual([expect.stringContaining('celarent model pull')])
    expect(reader.model).toBeNull()
  })

  it.each([{ method: 'model' }, { method: 'direct' }, { secondOpinion: true }, { model: 'missing.gguf' }] as const)(
    'refuses %o at once',
    async (options) => {
      await expect(readerWith(options)).rejects.toThrow(InputError)
    },
  )

  it('goes on by the rules when the chosen file has gone', async () => {
    await saveSource({ path: join(home, 'gone.gguf') })
    const { read, notices } = await readerWith({})
    expect(verdictOf(await read(ODD))).toBe('unread')
    expect(notices[0]).toContain('no longer there')
  })
})

describe('auto', () => {
  it('does not touch the model when nothing is in doubt', async () => {
    const model = join(home, 'unloadable.gguf')
    writeFileSync(model, 'GGUF')
    const { read, reader } = await readerWith({ model })
    expect(verdictOf(await read(PLAIN))).toBe('syllogism')
    expect(reader.model).toBeNull()
  })

  it('checks a model on first need, and then lets it read what the rules declined', async () => {
    const { server } = await fakeServer(await knowingAll(READS_ODD))
    const onStage = vi.fn()
    const { read, reader } = await readerWith({ server, onStage })
    const argument = await read(ODD)
    expect(argument.sentences.map(({ read }) => read?.by)).toEqual(['model', 'rules', 'rules'])
    expect(argument.sentences[0]!.read!.source).toContain(reader.model!.hash.slice(0, 16))
    expect(verdictOf(argument)).toBe('syllogism')
    expect(onStage).toHaveBeenCalledWith('Checking the model in English')
  })

  it('follows new terms to further sentences, and spends nothing on the rest', async () => {
    const links = {
      [odd('Gnus', 'yaks')]: 'All Gnus | are yaks',
      [odd('Yaks', 'oxen')]: 'All Yaks | are oxen',
      [odd('Oxen', 'eaters')]: 'All Oxen | are eaters',
    }
    const { server, asked } = await goodModel(links)
    const argument = await (
      await readerWith({ server })
    ).read(`${[odd('Pins', 'tools'), ...Object.keys(links)].join('. ')}. So all gnus are eaters.`)
    expect(verdictOf(argument)).toBe('chain')
    expect(asked.toSorted()).toEqual(Object.keys(links).toSorted())
  })

  it.each([
    ['Most gnus are grazers', 'All gnus | are grazers', '“most”'],
    ['All gnus are grazers or swimmers', 'All gnus | are grazers or swimmers', '“or”'],
    [odd('Gnus', 'grazers'), 'All Gnus | are Gnus', 'not a reading'],
    ['Most gnus are grazers', 'Other', 'not categorical'],
  ])('leaves "%s" unread when a good model says "%s"', async (sentence, answer, problem) => {
    const { server } = await goodModel({ [sentence]: answer })
    const argument = await (
      await readerWith({ server })
    ).read(`${sentence}. All grazers are eaters. So all gnus are eaters.`)
    expect(verdictOf(argument)).toBe('unread')
    expect(argument.sentences[0]!.problem).toContain(problem)
  })

  it.each([
    ['Same', 'syllogism'],
    ['Different', 'invalid'],
  ])('merges terms as a good model says: %s', async (answer, verdict) => {
    const { server } = await goodModel({ 'browsers / grazers': answer })
    expect(verdictOf(await (await readerWith({ server })).read(FOUR_TERMS))).toBe(verdict)
  })

  it('asks nothing of a model that failed', async () => {
    const { server, asked } = await badModel(READS_ODD)
    const { read, notices } = await readerWith({ server })
    expect([await read(ODD), await read(FOUR_TERMS)].map(verdictOf)).toEqual(['unread', 'invalid'])
    expect(asked).toEqual([])
    expect(notices).toEqual([expect.stringContaining('failed its check')])
  })

  it.each(['entailment', 'semeval'] as const)(
    "keeps a failed model's reading as a suggestion that %s ignores",
    async (standard) => {
      const conventions = { ...DEFAULT_CONVENTIONS, standard }
      const { server } = await badModel({ [odd('Pins', 'tools')]: 'All Pins | are tools' })
      const argument = await (
        await readerWith({ server, conventions, memory: memoryWith() })
      ).read(`All gnus are grazers. ${odd('Pins', 'tools')}.`)
      expect(argument.sentences[1]!.guess).toMatchObject({ by: 'model', reading: { type: 'A' } })
      expect(judge(argument, conventions).verdict).toBe('unread')
    },
  )

  it("applies people's corrections first, and shows them to the model", async () => {
    const reading = { type: 'A', subject: { text: 'Gnus' }, predicate: { text: 'grazers' } } as const
    const { server, asked, replies } = await goodModel()
    const { read } = await readerWith({
      server,
      memory: memoryWith([{ kind: 'sentence', text: `${odd('Gnus', 'grazers')}.`, reading }]),
    })
    expect(verdictOf(await read(ODD))).toBe('syllogism')
    expect(asked).toEqual([])
    await read(`${odd('Yaks', 'grazers')}. So all yaks are eaters.`)
    expect(replies.at(-1)).toContain('=> All Gnus | are grazers\n Yaks')
  })

  it('gives a second opinion, which raises the risk and leaves the verdict', async () => {
    const { server } = await goodModel({
      'All gnus are grazers': 'Some gnus | are grazers',
      'All grazers are eaters': 'All grazers | are eaters',
      'So all gnus are eaters': 'All gnus | are eaters',
    })
    const [before, after] = await Promise.all(
      [false, true].map(async (secondOpinion) =>
        judge(await (await readerWith({ server, secondOpinion })).read(PLAIN), DEFAULT_CONVENTIONS),
      ),
    )
    expect(after!.verdict).toBe(before!.verdict)
    expect(after!.risk).toBeGreaterThan(before!.risk)
  })
})

describe('the other methods', () => {
  it('model: takes every reading from the model, even against the rules, and says that it is unchecked', async () => {
    const { server } = await fakeServer((question) => question.replace(/.*all (\w+) are (\w+)/i, 'No $1 | are $2'))
    const { read, notices } = await readerWith({ server, method: 'model' })
    const { sentences } = await read(PLAIN)
    expect(sentences.map(({ read }) => [read?.by, read?.reading?.type])).toEqual(new Array(3).fill(['model', 'E']))
    expect(notices).toEqual([expect.stringContaining('uses it regardless')])
  })

  it('model: ignores the merges of a model that merges anything', async () => {
    const { server } = await fakeServer((question) =>
      question.includes(' / ') ? 'Same' : question.replace(/.*all (\w+) are (\w+)/i, 'All $1 | are $2'),
    )
    const { read, notices } = await readerWith({ server, method: 'model' })
    expect(verdictOf(await read(FOUR_TERMS))).toBe('invalid')
    expect(notices).toContainEqual(expect.stringContaining('its merges are not used'))
  })

  it('model: asks for each distinct sentence once, and of each model', async () => {
    const memory = memoryWith()
    const [first, second] = [await fakeServer(() => 'Other'), await fakeServer(() => 'Other')]
    for (const { server } of [first, first, second])
      await (await readerWith({ server, memory, method: 'model' })).read(`All gnus are grazers. ${PLAIN}`)
    expect([first.asked.length, second.asked.length]).toEqual([3, 3])
  })

  it('model: sends no sentence that is past the limit', async () => {
    const { server, asked } = await fakeServer(() => 'Other')
    const { sentences } = await (
      await readerWith({ server, method: 'model' })
    ).read(`All ${'big '.repeat(600)}gnus are grazers.`)
    expect(sentences[0]!.problem).toMatch(/characters/)
    expect(asked).toEqual([])
  })

  it('model --no-pivot: judges the lettered form', async () => {
    const { server, asked } = await fakeServer(() => 'All A are B. All B are C. Some C are not A.')
    const argument = await (await readerWith({ server, method: 'model', pivot: false })).read(PLAIN)
    expect(judge(argument, DEFAULT_CONVENTIONS)).toMatchObject({ verdict: 'invalid', form: 'AAO-4' })
    expect(asked).toEqual([PLAIN.slice(0, -1)])
  })

  it("direct: gives the model's own verdict", async () => {
    const { server } = await fakeServer(() => 'Invalid')
    expect(verdictOf(await (await readerWith({ server, method: 'direct' })).read(PLAIN))).toBe('invalid')
  })
})
