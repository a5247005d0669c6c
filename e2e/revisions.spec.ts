import { join } from 'node:path'
import { expect, test } from './app.ts'

const caseFile = (name: string) => join(import.meta.dirname, '../test/formats/cases', name)
const textOf = (kind: string, last = 'animals') =>
  `All ${kind} are birds. All birds are animals. So all ${kind} are ${last}.`

test('a revised file updates the data set, keeps the reviews that still apply, and can be undone', async ({ app }) => {
  const first = [
    'id,text,validity',
    `a,${textOf('owls', 'aminals')},true`,
    `b,${textOf('wrens')},true`,
    `c,${textOf('larks')},true`,
    `d,${textOf('terns')},true`,
  ]
  await app.startImport(app.write('birds.csv', first.join('\n')))
  await app.finished(/^Judged 4 items/)
  await app.choose('Order', 'File order')
  await expect(app.item).toHaveAttribute('data-item', 'a')
  for (const [button, next] of [
    ['Flag', 'b'],
    ['Accept', 'c'],
    ['Accept', 'd'],
  ] as const) {
    await app.button(button).click()
    await expect(app.item).toHaveAttribute('data-item', next)
  }
  const before = await app.export()

  const second = [
    'id,text,validity,source',
    `a,${textOf('owls')},true,p. 1`,
    `e,${textOf('rooks')},true,p. 2`,
    `b,${textOf('wrens')},false,p. 3`,
    `d,${textOf('terns')},true,p. 4`,
  ]
  await app.answerDialogsWith(app.write('birds-2.csv', second.join('\n')))
  await app.press('ControlOrMeta+o')
  await expect(app.page.getByRole('dialog')).toContainText(
    '1 item added, 1 item removed, 1 item reworded, 1 item relabelled, 1 column added',
  )
  await app.button('Update and run').click()
  await app.finished(/^Judged 4 items/)
  await expect(app.page.getByRole('group', { name: 'Reviews of another wording' })).toContainText('aminals')
  expect(await app.exportedRows()).toMatchObject([
    { id: 'a', text: textOf('owls'), status: 'open', validity: true, source: 'p. 1' },
    { id: 'e', status: 'open', validity: true, source: 'p. 2' },
    { id: 'b', status: 'accepted', gold_validity: false, source: 'p. 3' },
    { id: 'd', status: 'open', source: 'p. 4' },
  ])

  await app.press('ControlOrMeta+z')
  await expect(app.page.getByText('2 of 4 reviewed')).toBeVisible()
  await expect(app.item).toContainText('aminals')
  expect(await app.export()).toBe(before)
})

test('columns get roles and labels get meanings, and the preview shows the verdicts', async ({ app }) => {
  const table =
    'Nr,Thesis,Ground,Backing,Result\n1,All dogs are animals,All mammals are animals,All dogs are mammals,sound\n2,All dogs are animals,All animals are mammals,All dogs are mammals,fallacy'
  await app.answerDialogsWith(app.write('roles.csv', table))
  await app.press('ControlOrMeta+o')
  for (const column of ['Ground', 'Backing']) await app.choose(`Use of the column ${column}`, 'Premise')
  await expect(app.button('Import and run')).toBeDisabled()
  await app.choose('Use of the column Thesis', 'Conclusion')
  await expect(app.page.getByRole('list', { name: 'The first arguments' }).getByRole('listitem')).toHaveText([
    /Valid[^]*∴ All dogs/,
    /Invalid/,
  ])
  await app.choose('Use of the column Result', 'Gold validity')
  await app.choose('Meaning of sound in Result', 'Valid')
  await app.choose('Meaning of fallacy in Result', 'Invalid')
  await app.button('Import and run').click()
  await app.finished(/^Judged 2 items/)
  expect(await app.exportedRows()).toMatchObject([
    { validity: true, gold_validity: true, Result: 'sound' },
    { validity: false, gold_validity: false, Result: 'fallacy' },
  ])
})

test('the preview lets the user choose the sheet, the encoding and the first row', async ({ app }) => {
  const dialog = app.page.getByRole('dialog')
  const preview = async (name: string) => {
    await app.answerDialogsWith(caseFile(name))
    await app.press('ControlOrMeta+o')
  }
  await preview('hidden-sheet.xlsx')
  await app.choose('Sheet', 'old')
  await expect(dialog.getByRole('cell', { name: 'old', exact: true })).toBeVisible()
  await app.button('Cancel').click()

  await preview('mostly-english-cp1251.csv')
  await app.choose('Encoding', 'UTF-8')
  await expect(dialog.getByRole('alert')).toContainText('not utf-8')
  await app.choose('Encoding', 'Cyrillic (Windows)')
  await expect(dialog.getByRole('table')).toContainText('кошки')
  await dialog.getByLabel('The first row is data').check()
  await expect(dialog).toContainText('5 rows')
  await app.button('Cancel').click()

  await preview('no-header.csv')
  await expect(dialog.getByLabel('The first row is data')).toBeChecked()
  await app.button('Import and run').click()
  await app.finished(/^Judged 3 items/)
})
