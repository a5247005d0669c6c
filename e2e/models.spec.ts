import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { AxeBuilder } from '@axe-core/playwright'
import { knowingAll } from '../test/model/knowing.ts'
import { expect, test } from './app.ts'

const DOUBTFUL = 'It is argued that all gnus are grazers.'

/** An Ollama that wants a key, with one model that knows the check by heart and one in a cloud. */
async function fakeOllama() {
  const answer = await knowingAll({
    [DOUBTFUL]: 'All gnus are grazers.',
    'Do "couches" and "sofas" mean exactly the same?': 'Yes',
  })
  const models = [
    { name: 'huge:cloud', digest: '1', remote_host: 'https://cloud.example' },
    { name: 'good:4b', digest: '2' },
  ]
  const asked: string[] = []
  const server = createServer(async (request, response) => {
    const send = (body: object) => response.end(JSON.stringify(body))
    if (request.headers.authorization !== 'Bearer test-key') return response.writeHead(401).end()
    if (request.method === 'GET') return send({ models, data: models.map(({ name }) => ({ id: name })) })
    const { model, messages } = await json(request)
    asked.push(messages.at(-1).content)
    send({ model, message: { content: answer(asked.at(-1)) } })
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  return { url: `http://127.0.0.1:${server.address().port}`, asked, stop: () => server.close().closeAllConnections() }
}

test('a model on a server is picked, checked, trusted and reviewed, and the rules go on without it', async ({
  app,
}) => {
  const { url, asked, stop } = await fakeOllama()
  const { page } = app
  const run = async () => {
    await app.press('ControlOrMeta+r')
    await page.getByRole('dialog').getByRole('button', { name: 'Run', exact: true }).click()
  }
  await app.open(
    `${DOUBTFUL} All grazers are eaters. So all gnus are eaters.`,
    'All divans are sofas. All couches are seats. So all divans are seats.',
  )
  await expect(app.verdict).toContainText('Unread')

  await app.command('models')
  await page.getByLabel('Server address').fill(url)
  await app.press('Enter')
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('refused the request')
  await page.getByLabel('Server key').fill('test-key')
  await app.button('List its models').click()
  await app.choose('The server’s model', 'huge:cloud (at https://cloud.example)')
  await expect(page.getByText('Text will leave this machine for https://cloud.example')).toBeVisible()
  await app.choose('The server’s model', 'good:4b')
  await expect(page.getByText('leave this machine')).toBeHidden()
  await app.button('Send sentences to it').click()
  const checks = page.getByRole('table', { name: 'The model’s check' })
  await expect(checks.getByRole('cell', { name: '✓ Trusted' })).toHaveCount(4)
  const questions = asked.length
  await app.button('Check it').click()
  await expect.poll(() => asked.length).toBe(2 * questions)
  await expect(app.button('Check it')).toBeEnabled()
  await app.press('Escape')

  await run()
  await app.finished(/^Judged 2 items with good:4b/)
  await expect(app.verdict).toContainText('Valid')
  expect((await app.exportedRows()).map(({ validity }) => validity)).toEqual([true, true])
  await app.item.click({ position: { x: 2, y: 2 } })
  await app.press('Enter')
  await app.saved()
  await app.command('models')
  await expect(checks.getByRole('row', { name: /Sentences/ })).toContainText('1 right, 0 wrong')
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([])
  await app.press('Escape')

  stop()
  await run()
  await expect(page.getByRole('status').filter({ hasText: 'The rules read on alone' })).toBeVisible({ timeout: 30_000 })
  await app.finished(/^Judged 2 items/)
  expect((await app.exportedRows()).map(({ validity }) => validity)).toEqual([true, null])
})
