import { AxeBuilder } from '@axe-core/playwright'
import { expect, test } from './app.ts'

const BARBARA = 'All otters are swimmers. All swimmers are athletes. So all otters are athletes.'
const UNDISTRIBUTED = 'All otters are swimmers. All ducks are swimmers. So all otters are ducks.'

test('attached predictions stand beside the run, and lead to the items where they err', async ({ app }) => {
  const { page } = app
  await app.open(
    { text: BARBARA, validity: true, plausibility: true },
    { text: UNDISTRIBUTED, validity: false, plausibility: true },
    { text: UNDISTRIBUTED, validity: false, plausibility: false },
    { text: BARBARA, validity: false, plausibility: false },
  )
  await app.answerDialogsWith(app.write('strangers.csv', 'id,prediction\n9,valid'))
  await app.command('Attach')
  await expect(page.getByText(/none of its ids/)).toBeVisible()
  await app.answerDialogsWith(
    app.write('answers.csv', 'id,large,small\n1,valid,no\n2,valid,\n3,invalid,no\n4,valid,yes'),
  )
  await app.button('Attach predictions…').click()
  await app.finished(/^Attached large, small/)

  const rows = (name: string) => page.getByRole('table', { name, exact: true }).locator('tbody tr')
  await expect(rows('Systems')).toContainText([/run 1.*75\.0/s, /large.*50\.0\s+\(15\.0–85\.0\)/s, /small.*25\.0/s])
  await expect(rows('Pairs of systems')).toHaveCount(3)
  await expect(rows('Accuracy by form')).toContainText([/AAA-1\s+Barbara/, /AAA-2\s+invalid/])
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([])

  await app.choose('Break down by', 'By fallacy')
  await app.button('50.0: Items where large errs: Undistributed middle').click()
  await expect(app.item).toHaveAttribute('data-item', '2')
  await expect(page.getByRole('list', { name: 'What each system said' })).toContainText(
    /large.*Valid.*small\s+No answer/s,
  )
  expect((await app.exportedRows(/^The current filter/)).map(({ id }) => id)).toEqual([2])

  await app.button('Clear').click()
  await app.choose('System', 'All systems err')
  await expect(app.item).toHaveAttribute('data-item', '4')
  await app.restart()
  await expect(app.item).toHaveAttribute('data-item', '4')
  await expect(app.page.getByTestId('position')).toHaveText('1 of 1 item')

  // Such a queue would give the labels away.
  await app.press('Shift+G')
  await expect(app.page.getByTestId('position')).toHaveText('1 of 4 items')
  await expect(app.page.getByRole('combobox', { name: 'System' })).toBeHidden()
  await app.press('Shift+G')

  await app.choose('System', 'small errs')
  await app.press('ControlOrMeta+2')
  await app.button('Remove small').click()
  await expect(app.page.getByRole('table', { name: 'Pairs of systems' }).locator('tbody tr')).toHaveCount(1)
  await app.press('ControlOrMeta+1')
  await expect(app.page.getByTestId('position')).toContainText('of 4 items')
})
