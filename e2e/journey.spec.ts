import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createRequire } from 'node:module'
import { expect, test } from './app.ts'

const MODEL = process.env.CELARENT_TEST_MODEL
const NEEDS_MODEL = 'CELARENT_TEST_MODEL names no GGUF file'

const KINDS = ['otters', 'kettles', 'herons', 'barges', 'quilts', 'anvils', 'sonnets', 'canoes', 'flutes', 'ledgers']
/** In the shape of the SemEval training file, with the project's own sentences. */
const semevalFile = (items: number) =>
  JSON.stringify(
    Array.from({ length: items }, (_, n) => {
      const [a, b, c] = [KINDS[n % 10], `red ${KINDS[Math.floor(n / 10) % 10]}`, `gifts of year ${n}`]
      return {
        id: `item-${n}`,
        syllogism: `All ${a} are ${b}. All ${b} are ${c}. Therefore, all ${a} are ${c}.`,
        validity: true,
        plausibility: false,
      }
    }),
  )

async function chooseModel(app) {
  await app.answerDialogsWith(MODEL)
  await app.command('models')
  await app.button('Choose a GGUF file…').click()
  await expect(app.page.getByText('runs on this machine')).toBeVisible()
  await app.press('Escape')
}

async function runModel(app) {
  await app.press('ControlOrMeta+r')
  await app.page.getByRole('radio', { name: /^Model only/ }).check()
  await app.page.getByRole('dialog').getByRole('button', { name: 'Run', exact: true }).click()
}

async function journey(app) {
  await app.startImport(app.write('train.json', semevalFile(8)))
  await app.finished(/^Judged 8 items/)
  await expect(app.button('SemEval standard')).toBeVisible()
  await chooseModel(app)
  await runModel(app)
  await app.finished(/^Judged 8 items with /, 150_000)

  await app.choose('Order', 'File order')
  await expect(app.item).toHaveAttribute('data-item', 'item-0')
  await app.press('ArrowDown', 'd')
  await expect(app.item).toHaveAttribute('data-item', 'item-1')
  await expect(app.item.getByRole('definition').nth(1)).toContainText(/\[model: .*raw: /s)
  await app.form.fill('All A are B. All B are C. No A are C.')
  await expect(app.verdict).toContainText('Invalid')

  const rows = await app.exportedRows()
  expect(rows.map(({ id }) => id)).toEqual([0, 1, 2, 3, 4, 5, 6, 7].map((n) => `item-${n}`))
  expect(rows[0].read_by).toEqual(['model', 'model', 'model'])
  expect(rows[1]).toMatchObject({
    validity: false,
    status: 'corrected',
    normal_form: 'All A are B. All B are C. No A are C.',
  })
  return rows
}

test('import, run a real model, correct, export, and find it all after a restart', async ({ app }) => {
  test.skip(!MODEL, NEEDS_MODEL)
  const rows = await journey(app)
  await app.restart()
  await expect(app.item).toHaveAttribute('data-item', 'item-1')
  await expect(app.status).toHaveText('Corrected')
  await expect(app.form).toHaveValue('All A are B. All B are C. No A are C.')
  expect(await app.exportedRows()).toEqual(rows)
})

test('the whole journey makes no connection and no DNS look-up', async ({ app }) => {
  test.skip(!MODEL || !existsSync('/usr/bin/strace'), `${NEEDS_MODEL}, or there is no strace`)
  const [launcher, log] = [app.path('traced'), app.path('calls.log')]
  const electron = process.env.CELARENT_APP ?? createRequire(import.meta.url)('electron')
  const trace = `strace -f --seccomp-bpf -qq -s 0 -e trace=connect,sendto,sendmsg,sendmmsg,execve -o '${log}'`
  writeFileSync(launcher, `#!/bin/sh\nexec ${trace} '${electron}' "$@"\n`, { mode: 0o755 })
  await app.electron.close()
  await app.start([], launcher)
  await journey(app)
  await app.restart()

  const calls = readFileSync(log, 'utf8').split('\n')
  // The trace does see sockets, and the processes that the app starts.
  expect(calls.filter((call) => call.includes('AF_UNIX')).length).toBeGreaterThan(0)
  expect(calls.filter((call) => call.includes('execve(')).length).toBeGreaterThan(4)
  expect(calls.filter((call) => /AF_INET|systemd\/resolve/.test(call))).toEqual([])
})

test('a run can be paused, and a killed model loses no finished item', async ({ app }) => {
  test.skip(!MODEL, NEEDS_MODEL)
  await app.startImport(app.write('train.json', semevalFile(150)))
  await app.finished(/^Judged 150 items/)
  await chooseModel(app)
  await runModel(app)
  const progress = () => app.page.getByRole('group', { name: 'Progress' })
  const done = async () => Number((await progress().getByRole('progressbar').getAttribute('value')) ?? 0)
  await expect(progress()).toContainText(/a second · .* left/, { timeout: 90_000 })
  await app.button('Pause').click()
  await app.button('Resume').click()

  await expect.poll(done, { timeout: 90_000 }).toBeGreaterThan(4)
  const finished = await done()
  await app.electron.evaluate(({ app }) => {
    process.kill(app.getAppMetrics().find(({ name }) => name === 'Celarent job').pid, 'SIGKILL')
  })
  await expect(app.page.getByRole('alert')).toContainText('stopped unexpectedly')
  await app.press('Escape')
  expect((await app.exportedRows()).filter(({ read_by }) => read_by[0] === 'model')).toEqual([])

  await app.restart()
  await app.button('Resume').click()
  await expect(progress()).toContainText(/Reading \d+ of/, { timeout: 90_000 })
  expect(await done()).toBeGreaterThanOrEqual(finished)
})

test('the first start offers the sample, and needs no model', async ({ app }) => {
  await app.button('Try the sample').click()
  const sample = readFileSync(join(import.meta.dirname, '../resources/sample.jsonl'), 'utf8')
    .trim()
    .split('\n')
  await app.finished(new RegExp(`^Judged ${sample.length} items\\.`))
  await expect(app.verdict).toContainText('Unread')
  await app.press('y')
  await expect(app.verdict).toContainText('Valid')
})

test('a run that is large enough for threads judges every item', async ({ app }) => {
  await app.startImport(app.write('train.json', semevalFile(6000)))
  await app.finished(/^Judged 6,000 items/, 30_000)
  expect((await app.exportedRows()).filter(({ validity }) => validity)).toHaveLength(6000)
})

test('the page is sandboxed, and the main process refuses what is malformed', async ({ app }) => {
  const preferences = await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  )
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false })
  const ask = (name, args) => app.page.evaluate(([name, args]) => window.celarent.request(name, args), [name, args])
  expect(await ask('item', ['1; DROP TABLE items'])).toEqual({ error: expect.stringContaining('malformed') })
  expect(await ask('constructor', [])).toEqual({ error: 'There is no such request.' })
  expect(await ask('dropImport', [app.path('window')])).toEqual({ error: 'Drop a file.' })

  await app.open('All <img src=x onerror=alert(1)> are pets. All pets are <b>fed</b>. So all cats are fed.')
  await expect(app.item).toContainText('<img src=x onerror=alert(1)>')
  await expect(app.page.locator('img')).toHaveCount(0)
})
