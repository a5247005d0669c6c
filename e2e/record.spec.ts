import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect, test } from './app.ts'

const BARBARA = 'All owls are birds. All birds are animals. So all owls are animals.'
const BARBARI = 'All owls are birds. All birds are animals. So some owls are animals.'
const FOUR_TERMS = 'All cellos are planks. All baskets are gifts. So all cellos are gifts.'
const NONSENSE = 'Blorp zim. Quux fleeb.'
const formatOne = (name: string) => join(import.meta.dirname, '../test/workspace/format-1', name)

test('a workspace of format 1 opens with every annotator’s work in view', async ({ app }) => {
  const path = app.write('old.celarent', gunzipSync(readFileSync(formatOne('work.celarent.gz'))))
  await app.electron.close()
  await app.start([path])
  await app.finished(/up to date/)
  await app.page.getByRole('searchbox').fill('agreed')
  await expect(app.page.getByRole('list', { name: 'Decisions' })).toContainText(/Cy on agreed.*Bo on agreed/s)
  await expect(app.verdict).toContainText('✓ Valid')
})

test('a bulk action spares what is not open, and says so', async ({ app }) => {
  await app.open(BARBARA, BARBARA, BARBARA, NONSENSE)
  await app.press('f', 'Enter', 'Shift+Enter')
  await expect(app.page.getByRole('dialog')).toContainText('changes 2 items, and passes over 1 item no longer open')
  await app.page.getByRole('radio', { name: /^Accepted/ }).check()
  await app.press('Enter')
  await expect(app.page.getByText('Passed over: 1 item no longer open, 1 item with no verdict')).toBeVisible()
  await app.press('ArrowDown', 'Shift+X')
  await expect(app.verdict).toContainText('Outside this logic')
  expect((await app.exportedRows()).map(({ status }) => status)).toEqual(['flagged', 'accepted', 'accepted', 'outside'])
})

test('a change of conventions is told first, and what it changed is listed', async ({ app }) => {
  await app.open(BARBARI, BARBARA)
  await app.press('Enter', 'Enter', 'ControlOrMeta+,')
  await app.page.getByRole('checkbox', { name: /^Existential import/ }).uncheck()
  await expect(app.page.getByRole('dialog')).toContainText('1 reviewed verdict will change')
  await app.button('Save').click()
  await app.finished(/^Judged again/)
  await app.button('1 for a second look').click()
  await expect(app.page.getByRole('group', { name: 'Second look' })).toContainText(
    /reviewed as .*Valid.*now .*Invalid/s,
  )
  await app.press('Enter')
  await expect(app.button('1 for a second look')).toBeHidden()
})

test('an export brings its conventions, and a cancelled import does not come back', async ({ app }) => {
  await app.answerDialogsWith(formatOne('entailment-modern.jsonl'))
  await app.press('ControlOrMeta+o')
  await expect(app.page.getByRole('dialog')).toContainText('entailment standard, without existential import')
  await app.press('Escape')
  await app.answerDialogsWith(app.path('second.celarent'))
  await Promise.all([app.page.waitForEvent('load'), app.press('ControlOrMeta+n')])
  await expect(app.button('Try the sample')).toBeVisible()
  await expect(app.page.getByRole('dialog')).toBeHidden()
})

test('a fix is in reach after moving on, and is withdrawn from the list', async ({ app }) => {
  await app.open(FOUR_TERMS, FOUR_TERMS)
  await app.press('m')
  await app.page.keyboard.type('planks baskets')
  await app.press('Enter', 'Enter')
  await expect(app.item).toHaveAttribute('data-item', '2')
  await app.press('Shift+Y')
  await app.button('Apply').click()
  await expect(app.verdict).toContainText('✓ Valid')
  await app.command('list the fixes')
  await app.button('Withdraw').click()
  await expect(app.page.getByRole('dialog')).toContainText('There are no fixes')
  await expect(app.verdict).toContainText('Invalid')
})

test('premise F1 opens its own items, and a run’s figure shows what it read', async ({ app }) => {
  const gold = (relevant_premises) => ({ text: BARBARA, validity: true, relevant_premises })
  await app.open(gold([0, 1]), gold([0]))
  await app.press('ControlOrMeta+2')
  await app.page
    .getByRole('button', { name: /other premises before review$/ })
    .first()
    .click()
  await expect(app.page.getByTestId('position')).toHaveText('1 of 1 item')
  await expect(app.item).toHaveAttribute('data-item', '2')
  await app.press('ControlOrMeta+2')
  await app.page.getByRole('button', { name: /Items with other premises in run 1$/ }).click()
  await expect(app.page.getByRole('group', { name: 'What each run read' })).toContainText('All owls are birds')
})

test('blind mode hides what the guide says', async ({ app }) => {
  await app.open({ text: BARBARA, validity: false, plausibility: true, hint: 'giveaway' })
  await app.press('g', 'd')
  await expect(app.item).toContainText('giveaway')
  await app.press('Shift+G')
  await expect(app.page.getByTestId('gold')).toBeHidden()
  await expect(app.page.getByRole('combobox', { name: 'Gold' })).toBeHidden()
  await expect(app.item).not.toContainText('giveaway')
  await expect(app.page.getByRole('region', { name: 'Verdict' })).not.toContainText('owls')
  await app.press('ControlOrMeta+2')
  await expect(app.page.getByText('Blind mode hides every figure')).toBeVisible()
  await expect(app.page.getByRole('main')).not.toContainText(/Accuracy|likely wrong/)
  for (const format of ['HTML report', 'JSON Lines']) expect(await app.export(format)).not.toMatch(/gold|accuracy/)
  await app.answerDialogsWith(app.path('items.jsonl'))
  await app.press('ControlOrMeta+o')
  await expect(app.page.getByRole('table').last()).toContainText('owls')
  await expect(app.page.getByRole('dialog')).not.toContainText(/false|giveaway/)
})

test('the scratch pad has its own conventions, and shows what it assumes', async ({ app }) => {
  await app.open({ syllogism: BARBARA })
  await expect(app.button('SemEval standard')).toBeVisible()
  await app.press('ControlOrMeta+3')
  await app.page
    .getByLabel('Type any argument')
    .fill('All men are mortal. Socrates is a man. Therefore Plato is mortal.')
  await expect(app.verdict).toContainText('Invalid')
  await app.page.getByLabel('Type any argument').fill(FOUR_TERMS)
  await app.choose('Standard of the scratch pad', 'SemEval standard')
  await expect(app.page.getByRole('region', { name: 'Scratch pad' })).toContainText('assumed by the best fit')
})

test('a notice gives a button in place of a command, and leaves the note in view', async ({ app }) => {
  await app.startImport(app.write('items.jsonl', [{ text: NONSENSE }]))
  const notice = app.page.getByRole('status').filter({ hasText: 'there is no model' })
  await expect(notice.getByRole('button', { name: 'Models…' })).toBeVisible()
  await expect(notice).not.toContainText('celarent')
  const [note, box] = [await app.page.getByLabel('Note').boundingBox(), await notice.boundingBox()]
  expect(note.x + note.width).toBeLessThanOrEqual(box.x)
})
