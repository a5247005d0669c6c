import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, describe, expect, it, vi } from 'vitest'
import { InputError } from '../../src/core/errors.ts'
import { judge } from '../../src/core/judging/judge.ts'
import { DEFAULT_CONVENTIONS } from '../../src/core/argument/conventions.ts'
import { withAttempt, type Argument } from '../../src/core/argument/argument.ts'
import type { Fix } from '../../src/core/argument/fix.ts'
import { saveSource } from '../../src/model/files/choice.ts'
import { checkModel } from '../../src/model/manage.ts'
import { knowingAll } from '../model/knowing.ts'
import { fakeServer, freshHome, readerWith, serve } from '../model/support.ts'

const PLAIN = 'All gnus are grazers. All grazers are eaters. So all gnus are eaters.'
/** The rules only guess at a sentence that is put like this. */
const odd = (subject: string, predicate: string) => `It is argued that all ${subject} are ${predicate}.`
const reads = (subject: string, predicate: string) => ({
  [odd(subject, predicate)]: `All ${subject} are ${predicate}.`,
})
const ODD = `${odd('gnus', 'grazers')} All grazers are eaters. So all gnus are eaters.`
const READS_ODD = reads('gnus', 'grazers')
const SYNONYMS = 'All divans are sofas. All couches are seats. So all divans are seats.'
const ARE_SYNONYMS = 'Do "couches" and "sofas" mean exactly the same?'
const echoing = (question: string) => question.replace(/^So /, '')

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
const badModel = (answers: Record<string, string> = {}) => checked((question) => answers[question] ?? 'Yes')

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
    expect(onStage).toHaveBeenCalledWith(expect.stringMatching(/^Checking the model in English: sentences, 3 of/))
  })

  it('follows new terms to further sentences, and spends nothing on the rest', async () => {
    const links = { ...reads('gnus', 'yaks'), ...reads('yaks', 'oxen'), ...reads('oxen', 'eaters') }
    const { server, asked } = await goodModel(links)
    const { read } = await readerWith({ server })
    const argument = await read(`${odd('pins', 'tools')} ${Object.keys(links).join(' ')} So all gnus are eaters.`)
    expect(verdictOf(argument)).toBe('chain')
    expect(asked.toSorted()).toEqual(Object.keys(links).toSorted())
  })

  it.each([
    ['All gnus are perhaps grazers.', 'All gnus are grazers.', '“perhaps”'],
    [odd('gnus', 'grazers'), 'All grazers are gnus.', 'disagree'],
    [odd('gnus', 'grazers'), 'Other.', 'not categorical'],
  ])('leaves "%s" unread when a good model says "%s"', async (sentence, answer, problem) => {
    const { server } = await goodModel({ [sentence]: answer })
    const { read } = await readerWith({ server })
    const argument = await read(`${sentence} All grazers are eaters. So all gnus are eaters.`)
    expect(verdictOf(argument)).toBe('unread')
    expect(argument.sentences[0]!.problem).toContain(problem)
  })

  it.each([
    ['Yes', 'syllogism'],
    ['No', 'invalid'],
    ['Unsure', 'unread'],
  ])('answers a question on terms as a good model does: %s', async (answer, verdict) => {
    const { server } = await goodModel({ [ARE_SYNONYMS]: answer })
    expect(verdictOf(await (await readerWith({ server })).read(SYNONYMS))).toBe(verdict)
  })

  it('reads a language that has no rules, once it has passed for such languages', async () => {
    const answers = {
      'Kaikki koirat ovat pedot.': 'All koirat are pedot.',
      'Siis jotkut pedot ovat koirat.': 'Some pedot are koirat.',
    }
    const { server } = await fakeServer(await knowingAll(answers, 'und'))
    expect(verdictOf(await (await readerWith({ server })).read(Object.keys(answers).join(' '), 'fi'))).toBe('trivial')
  })

  it('asks nothing of a model that failed', async () => {
    const { server, asked } = await badModel(READS_ODD)
    const { read, notices } = await readerWith({ server })
    expect([await read(ODD), await read(SYNONYMS)].map(verdictOf)).toEqual(['unread', 'unread'])
    expect(asked).toEqual([])
    expect(notices).toEqual(
      ['sentences', 'synonyms'].map((task) => expect.stringContaining(`not trusted with ${task}`)),
    )
  })

  it("offers a failed model's reading as a suggestion, and trusts it once people have borne out enough", async () => {
    const answers = Object.assign(
      {},
      READS_ODD,
      ...[...'bcdfghjklmnprstvwxyz'].map((it) => reads(`${it}ugs`, 'grazers')),
    )
    const { server } = await badModel(answers)
    const { read } = await readerWith({ server, memory: memoryWith() })
    const suggested = await read(ODD)
    expect([verdictOf(suggested), suggested.sentences[0].secondOpinion.by]).toEqual(['unread', 'model'])

    const machines = await Promise.all(Object.keys(answers).map((text) => read(text)))
    const verdictAfter = async (review) => {
      const reviewed = () => machines.map((machine) => ({ machine, reviewed: review(machine) }))
      return verdictOf(await (await readerWith({ server, memory: { ...memoryWith(), reviewed } })).read(ODD))
    }
    const taking = (change) => (machine) => {
      const { guess, secondOpinion = guess } = machine.sentences[0]
      const reading = { ...secondOpinion.reading, ...change }
      return withAttempt(machine, 0, { by: 'person', source: 'Ana', reading })
    }
    expect([await verdictAfter(taking({})), await verdictAfter(taking({ type: 'I' }))]).toEqual(['syllogism', 'unread'])
  })

  it('leaves a guess alone under semeval, where it already counts', async () => {
    const { server, asked } = await goodModel()
    await (await readerWith({ server, conventions: { ...DEFAULT_CONVENTIONS, standard: 'semeval' } })).read(ODD)
    expect(asked).toEqual([])
  })

  it("asks nothing that people's corrections settle, and shows them to the model", async () => {
    const reading = { type: 'A', subject: { text: 'gnus' }, predicate: { text: 'grazers' } } as const
    const { server, asked, chats } = await goodModel()
    const memory = memoryWith([{ kind: 'sentence', text: odd('gnus', 'grazers'), reading }])
    const { read } = await readerWith({ server, memory })
    expect((await read(ODD)).sentences[0].read).toBeUndefined()
    expect(asked).toEqual([])
    await read(`${odd('yaks', 'grazers')} So all yaks are eaters.`)
    expect(chats.at(-1)).toContain(`${odd('gnus', 'grazers')}\nAll gnus are grazers.\n`)
  })

  it('reads on by the rules when the server is out of order, and says so once', async () => {
    const server = { url: await serve((_, response) => response.writeHead(404).end()) }
    const { read, notices } = await readerWith({ server })
    expect([await read(ODD), await read(PLAIN), await read(ODD)].map(verdictOf)).toEqual([
      'unread',
      'syllogism',
      'unread',
    ])
    expect(notices).toEqual([expect.stringMatching(/answered 404.*The rules read on alone/)])
    await expect((await readerWith({ server, method: 'model' })).read(PLAIN)).rejects.toThrow(/answered 404/)
  })

  it('gives a second opinion, which raises the risk and leaves the verdict', async () => {
    const { server } = await goodModel({ 'All gnus are grazers.': 'Some gnus are grazers.' })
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
  it('model: takes every reading from the model, and says that it is unchecked', async () => {
    const { read, notices } = await readerWith({ server: (await fakeServer(echoing)).server, method: 'model' })
    const argument = await read(PLAIN)
    expect([verdictOf(argument), ...argument.sentences.map(({ read }) => read.by)]).toEqual([
      'syllogism',
      'model',
      'model',
      'model',
    ])
    expect(notices).toEqual([expect.stringContaining('regardless')])
  })

  it.each(['entailment', 'semeval'] as const)(
    "model: never falls back on the rules' reading under %s",
    async (standard) => {
      const conventions = { ...DEFAULT_CONVENTIONS, standard }
      const { server } = await fakeServer((question) => question.replace(/.*all /i, 'No '))
      const argument = await (await readerWith({ server, conventions, method: 'model' })).read(ODD)
      expect(judge(argument, conventions).propositions).toEqual([null, null, null])
    },
  )

  it('model: leaves questions on terms open unless the model is trusted with them', async () => {
    const { server } = await fakeServer((question) => (question.endsWith('?') ? 'Yes' : echoing(question)))
    expect(verdictOf(await (await readerWith({ server, method: 'model' })).read(SYNONYMS))).toBe('unread')
  })

  it('model: asks for each distinct sentence once, and of each model', async () => {
    const memory = memoryWith()
    const [first, second] = [await fakeServer(echoing), await fakeServer(echoing)]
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
    expect(asked).toEqual([PLAIN])
  })

  it("direct: gives the model's own verdict", async () => {
    const { server } = await fakeServer(() => 'Invalid')
    expect(verdictOf(await (await readerWith({ server, method: 'direct' })).read(PLAIN))).toBe('invalid')
  })

  it('direct: says which column is the conclusion', async () => {
    const { server, asked } = await fakeServer(() => 'Valid')
    const { reader } = await readerWith({ server, method: 'direct' })
    await reader.read({ id: 1, text: 'All gnus graze.\nSome gnus graze.', conclusionAt: 16, gold: {}, extra: {} })
    expect(asked).toEqual(['All gnus graze. Conclusion: Some gnus graze.'])
  })
})
