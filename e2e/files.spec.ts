import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app.ts'

const BARBARA = 'All owls are birds. All birds are animals. So all owls are animals.'
const CHINESE = '所有的灯塔都是建筑。没有建筑是云。因此，没有灯塔是云。'

test('UTF-16 with Chinese headers is mapped by hand, and comes back as it went in', async ({ app }) => {
  const table = `\ufeff编号\t论证\t备注\r\n007\t${CHINESE}\t好\r\n002\t${BARBARA}\t=1+1\r\n`
  await app.answerDialogsWith(app.write('table.txt', Buffer.from(table, 'utf16le')))
  await app.press('ControlOrMeta+o')
  await app.choose('Use of the column 论证', 'Argument')
  await app.choose('Use of the column 编号', 'Id')
  await app.button('Import and run').click()
  await app.finished(/^Judged 2 items/)
  expect(await app.exportedRows()).toMatchObject([
    { id: '007', 备注: '好', validity: true },
    { id: '002', 备注: '=1+1' },
  ])
  expect(await app.export('CSV')).toContain(CHINESE)
})

test('a second import adds nothing, and an export brings its corrections to a new workspace', async ({ app }) => {
  await app.open(BARBARA, BARBARA.replaceAll('owls', 'wrens'))
  await app.press('e')
  await app.startImport(app.path('items.jsonl'))
  await app.finished(/already here/)
  const exported = app.write('mine.csv', await app.export('CSV'))
  expect(await app.exportedRows(/reviewed/)).toMatchObject([
    { id: 1, status: 'corrected', read_by: ['person', 'rules', 'rules'] },
  ])

  await app.answerDialogsWith(app.path('second.celarent'))
  await app.press('ControlOrMeta+n')
  await expect(app.button('Try the sample')).toBeVisible()
  await app.startImport(exported)
  await expect(app.page.getByText('1 of 2 reviewed')).toBeVisible()
})

test('a dropped file is previewed, and a malformed one is refused with its place', async ({ app }) => {
  const session = await app.page.context().newCDPSession(app.page)
  const data = {
    items: [],
    files: [app.write('broken.jsonl', `{"text":"${BARBARA}"}\n{"text": oops}\n`)],
    dragOperationsMask: 1,
  }
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data })
  await expect(app.page.getByRole('alert')).toContainText(/broken\.jsonl.*line 2/)
  await expect(app.button('Import and run')).toBeDisabled()
})

test('pasted text is imported', async ({ app }) => {
  await app.button('Paste text…').click()
  await app.page.getByLabel('Arguments').fill(`${BARBARA}\n${CHINESE}`)
  await app.button('Preview').click()
  await app.button('Import and run').click()
  await app.finished(/^Judged 2 items/)
  await expect(app.verdict).toContainText('✓ Valid')
})

test('a file that is no workspace gets a message, and is left untouched', async ({ app }) => {
  const path = app.write('notes.celarent', 'These are my notes.')
  await app.electron.close()
  await app.start([path])
  await expect(app.page.getByRole('alert')).toContainText('notes.celarent')
  expect(readFileSync(path, 'utf8')).toBe('These are my notes.')
})

test('a team splits the work, merges it, sees its agreement and settles a conflict', async ({ app }) => {
  await app.open(BARBARA, BARBARA.replaceAll('owls', 'wrens'))
  const folder = app.path('packets')
  await app.answerDialogsWith(folder)
  await app.command('split into')
  await app.page.getByLabel('Annotators').fill('Ada\nBo')
  await app.page.getByLabel('Overlap').fill('100')
  await app.button('Choose a folder…').click()
  await app.finished(/^Wrote 2 packets/)

  const packets = readdirSync(folder)
    .sort()
    .map((name) => join(folder, name))
  const openWorkspace = async (path: string) => {
    await app.answerDialogsWith(path)
    await Promise.all([app.page.waitForEvent('load'), app.press('ControlOrMeta+Shift+o')])
    await expect(app.item).toBeVisible()
  }
  for (const [packet, keys] of [
    [packets[0], ['Enter', 'Enter']],
    [packets[1], ['e', 'Enter', 'Enter']],
  ]) {
    await openWorkspace(packet)
    await app.press(...keys)
    await expect(app.page.getByText('2 of 2 reviewed')).toBeVisible()
  }
  await openWorkspace(app.path('window/My workspace.celarent'))
  await app.answerDialogsWith(...packets)
  await app.command('merge returned')
  await app.finished(/1 open conflict/)
  expect(await app.exportedRows(/reviewed/)).toHaveLength(1)

  await app.press('ControlOrMeta+2')
  await expect(app.page.getByText('Agreement of Ada, Bo on 2 shared items')).toBeVisible()
  await app.button('1: Items in conflict').click()
  await app.button('Take Bo’s').click()
  await expect(app.status).toHaveText('Corrected')
  expect(await app.exportedRows(/reviewed/)).toHaveLength(2)
})
