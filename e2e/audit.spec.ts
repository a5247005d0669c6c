import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import AxeBuilder from '@axe-core/playwright'
import { expect, test } from './app.ts'

const ENGLISH = 'All owls are birds. All birds are animals. Therefore, all owls are animals.'
const FRENCH = 'Tous les chats sont des félins. Tous les félins sont des animaux. Donc tous les chats sont des animaux.'
const PASSPHRASE = 'owls keep secrets'
/** Deriving a key from a passphrase is slow on purpose. */
const SLOW = 60_000

test('a lead goes from import through split, merge and audit to a report with its bound', async ({ app }) => {
  test.setTimeout(300_000)
  const { page } = app
  const isAccessible = async () =>
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([])
  const openFile = async (path: string) => {
    await app.answerDialogsWith(path)
    await app.press('ControlOrMeta+Shift+o')
  }
  const enterPassphrase = async (passphrase = PASSPHRASE) => {
    await page.getByLabel('Passphrase').fill(passphrase)
    await app.press('Enter')
  }
  const row = (text: string) => ({ text, validity: true, client: 'Zebulon' })
  await app.open(...Array(60).fill(row(ENGLISH)), row(FRENCH), row(FRENCH))

  const folder = app.path('packets')
  await app.answerDialogsWith(folder)
  await app.command('split into')
  await page.getByLabel('Annotators').fill('Ada: fr')
  await expect(page.getByText('Nobody gets 60 items in en.')).toBeVisible()
  await page.getByRole('checkbox', { name: 'client' }).uncheck()
  await page.getByRole('checkbox', { name: /^Encrypt/ }).check()
  await page.getByLabel('Passphrase').fill(PASSPHRASE)
  await expect(app.button('Choose a folder…')).toBeDisabled()
  await page.getByLabel('The same again').fill(PASSPHRASE)
  await isAccessible()
  await app.button('Choose a folder…').click()
  await app.finished(/^Wrote 1 encrypted packet/, SLOW)

  await openFile(join(folder, readdirSync(folder)[0]))
  await enterPassphrase('not the right one')
  await expect(page.getByRole('dialog')).toContainText('wrong passphrase', { timeout: SLOW })
  await Promise.all([page.waitForEvent('load', { timeout: SLOW }), enterPassphrase()])
  await expect(app.item).toContainText('chats')
  await app.press('d', 'g')
  await expect(page.getByRole('main')).not.toContainText('Zebulon')
  await app.press('e', 'Enter', 'Enter')
  await expect(page.getByText('2 of 2 reviewed')).toBeVisible()
  const returned = app.path('back.celarent.age')
  await app.answerDialogsWith(returned)
  await app.button('Send back…').click()
  await enterPassphrase()
  await app.finished(/That is the file to send/, SLOW)
  expect(readFileSync(returned, 'latin1')).not.toMatch(/chats|animaux/)

  await Promise.all([page.waitForEvent('load'), openFile(app.path('window/My workspace.celarent'))])
  await expect(app.item).toBeVisible()
  await app.answerDialogsWith(returned)
  await app.command('merge returned')
  await enterPassphrase()
  await app.finished(/2 reviews/, SLOW)
  await app.choose('Status', 'Corrected')
  await expect(app.status).toHaveText('Corrected')
  await app.button('History').click()
  await expect(page.getByRole('row', { name: /Ada/ }).first()).toContainText(/Open.*All chats.*Corrected.*No chats/s)
  await isAccessible()
  await app.press('Escape')

  await app.command('audit the')
  await page.getByLabel('Wanted bound').fill('30')
  await page.getByLabel('Seed').fill('7')
  await page.getByRole('radio', { name: '16 items: enough if up to 1 of them is wrong' }).check()
  await isAccessible()
  await app.button('Draw the sample').click()
  await app.finished(/^Drew 16 items/)
  await expect(page.getByTestId('position')).toHaveText('1 of 16 items')
  await app.press('e', ...Array(16).fill('Enter'))
  await expect(page.getByText('18 of 62 reviewed')).toBeVisible()

  const statement = 'Verdicts: 1 wrong in 16: at most 29.6% of the other 44, at 95%.'
  await app.press('ControlOrMeta+2')
  await expect(page.getByRole('region', { name: 'Audit' })).toContainText(statement)
  await isAccessible()
  expect(await app.export('HTML report')).toContain(statement)
  expect(JSON.parse(await app.export('Manifest')).audits).toMatchObject([{ seed: 7, state: 'stands' }])
})
