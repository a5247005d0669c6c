import { beforeEach, describe, expect, it } from 'vitest'
import { questionsFor } from '../../src/model/check/questions.ts'
import { CHECKED_LANGUAGES, checkModel, chooseServer, storedChecks } from '../../src/model/manage.ts'
import { fakeServer, freshHome, knowingAll } from './support.ts'

beforeEach(() => void freshHome())

describe.each(CHECKED_LANGUAGES)('the check in %s', (language) => {
  it('asks enough, and shows no answer among its examples', async () => {
    const questions = await questionsFor(language)
    const asked = new Set(questions.map(({ task }) => task.prompt.question))
    expect(questions.filter(({ kind }) => kind === 'sentences').length).toBe(40)
    expect(questions.filter(({ kind }) => kind === 'termPairs').length).toBeGreaterThanOrEqual(8)
    expect(questions.flatMap(({ task }) => task.prompt.examples).filter(({ question }) => asked.has(question))).toEqual(
      [],
    )
  })

  it('has no question that a flawless model fails', async () => {
    const answer = await knowingAll()
    const failed = (await questionsFor(language)).filter(({ task }) => !task.interpret(answer(task.prompt.question)))
    expect(failed.map(({ task }) => task.prompt.question)).toEqual([])
  })
})

async function checkWithMistakes(mistakes: number) {
  const answer = await knowingAll()
  const wrong = (await questionsFor('en'))
    .map(({ task }) => task.prompt.question)
    .filter((question) => /^(All|No) /.test(answer(question)))
    .slice(0, mistakes)
  const { server } = await fakeServer((question) =>
    wrong.includes(`${question}.`) ? answer(question).replace(/^\w+/, 'Some') : answer(question),
  )
  return (await checkModel({ server, languages: ['English'] }))[0]!
}

it('passes at 95%, and no lower', async () => {
  const allowed = Math.floor((await questionsFor('en')).length / 20)
  expect(await checkWithMistakes(allowed)).toMatchObject({ passed: true, stoppedEarly: false })
  expect(await checkWithMistakes(allowed + 1)).toMatchObject({ passed: false })
})

it('fails a model that reads well and merges everything', async () => {
  const answer = await knowingAll()
  const { server } = await fakeServer((question) => (question.includes(' / ') ? 'Same' : answer(question)))
  expect(await checkModel({ server, languages: ['en'] })).toMatchObject([{ passed: false }])
})

it('stops a hopeless model early', async () => {
  const { server, asked } = await fakeServer(() => 'Other')
  expect(await checkModel({ server, languages: ['en'] })).toMatchObject([{ passed: false, stoppedEarly: true }])
  expect(asked.length).toBeLessThan(15)
})

it('is stored by model and language, and a language with no corpus goes by the others', async () => {
  const { server, asked } = await fakeServer(await knowingAll())
  await chooseServer(server)
  const checks = await checkModel({ languages: ['en', 'fi', 'hu'] })
  expect(checks.map(({ language, passed }) => [language, passed])).toEqual([
    ['en', true],
    ['und', true],
  ])
  asked.length = 0
  expect(await checkModel({ languages: ['en', 'fi'] })).toEqual(checks)
  expect(storedChecks()).toEqual(checks)
  expect(asked).toEqual([])

  await chooseServer((await fakeServer(() => 'Other')).server)
  expect(storedChecks()).toEqual([])
})
