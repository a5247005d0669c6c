import { beforeEach, expect, it, vi } from 'vitest'
import { readArgument } from '../../src/core/reading/read-argument.ts'
import check from '../../models/check.json' with { type: 'json' }
import { runCheck } from '../../src/model/check/run-check.ts'
import { CHECKED_LANGUAGES, checkedTasks, earnsTrust } from '../../src/model/check/trust.ts'
import { checkModel, chooseServer, storedChecks } from '../../src/model/manage.ts'
import { knowingAll } from './knowing.ts'
import { fakeServer, freshHome } from './support.ts'

beforeEach(() => void freshHome())

/** The exact chance that a model passes, if it errs that often in so many accepted answers. */
function chanceToPass(answers: number, errorRate: number): number {
  let chances = [1]
  for (let answer = 0; answer < answers; answer++)
    chances = [...chances, 0].map((chance, wrong, all) => chance * (1 - errorRate) + (all[wrong - 1] ?? 0) * errorRate)
  return chances.reduce((sum, chance, wrong) => sum + (earnsTrust({ right: answers - wrong, wrong }) ? chance : 0), 0)
}

it.each(CHECKED_LANGUAGES)(
  'has enough questions in %s for a good model to pass nine times in ten',
  async (language) => {
    const answer = await knowingAll({}, language)
    for (const task of checkedTasks(language)) {
      const { right, wrong } = await runCheck(async ({ question }) => answer(question), language, task)
      expect({ task, wrong }).toEqual({ task, wrong: 0 })
      expect(chanceToPass(right, 0.01), task).toBeGreaterThan(0.9)
    }
  },
)

it('passes a model that errs in 15% at most once in twenty, however much it declines', () => {
  for (let answers = 0; answers < 200; answers++) expect(chanceToPass(answers, 0.15)).toBeLessThanOrEqual(0.05)
})

it.each([
  [0.01, 180, 200],
  [0.15, 0, 10],
])('passes a simulated model that errs at the rate %d between %d and %d times in 200', async (rate, least, most) => {
  const answer = await knowingAll()
  let [seed, passes] = [1, 0]
  const errs = () => (seed = (seed * 48271) % 2147483647) / 2147483647 < rate
  const ask = async ({ question }) => ((answer(question) === 'Yes') === errs() ? 'No' : 'Yes')
  for (let trial = 0; trial < 200; trial++) if (earnsTrust(await runCheck(ask, 'en', 'same'))) passes++
  expect(passes).toBeGreaterThanOrEqual(least)
  expect(passes).toBeLessThanOrEqual(most)
})

it('asks English sentences that the rules decline', () => {
  const declined = Object.entries(check.sentences).filter(([text]) => !readArgument(text, 'en').sentences[0].read)
  expect(declined.length).toBeGreaterThan(40)
})

it('holds neither a decline nor a refused answer against a model', async () => {
  const answer = await knowingAll({
    'It is argued that no glaciers are rivers.': 'Other.',
    'It has been said that some weavers are poets.': 'All weavers are poets.',
    'It has been asserted that every barn is a shed.': 'All barns are huts.',
    'It would seem that no lizards are singers.': 'I cannot say.',
  })
  const result = await runCheck(async ({ question }) => answer(question), 'en', 'reading')
  expect([result.wrong, earnsTrust(result)]).toEqual([0, true])
})

it('counts a wrong answer that code cannot see', async () => {
  const answer = await knowingAll({ 'No city parks charge fees.': 'No city is a thing that parks charge fees.' })
  expect(await runCheck(async ({ question }) => answer(question), 'en', 'reading')).toMatchObject({ wrong: 1 })
})

it('trusts each task by itself, stops a hopeless one early, and checks again only when told to', async () => {
  const answer = await knowingAll()
  const { server, asked } = await fakeServer((question) => (question.startsWith('Must') ? 'Yes' : answer(question)))
  await chooseServer(server)
  const onProgress = vi.fn()
  const checks = await checkModel({ languages: ['English'], onProgress })
  expect(checks.filter(({ passed }) => !passed)).toMatchObject([{ task: 'under', stoppedEarly: true }])
  expect(onProgress).toHaveBeenCalledWith({ stage: 'Checking the model in English: synonyms', done: 36, total: 36 })
  expect(storedChecks()).toEqual(checks)
  const questions = asked.length
  await checkModel({ languages: ['en'] })
  expect(asked).toHaveLength(questions)
  await checkModel({ languages: ['en'], afresh: true })
  expect(asked).toHaveLength(2 * questions)
})
