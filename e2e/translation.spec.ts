import { AxeBuilder } from '@axe-core/playwright'
import { expect, test } from './app.ts'

const english = 'No harps are drums. All lyres are harps. So no lyres are drums.'
const FRENCH = 'Aucune harpe n’est un tambour. Toutes les lyres sont des harpes. Donc aucune lyre n’est un tambour.'
const TEXTS = [
  FRENCH,
  FRENCH.replace('Toutes les', 'Certaines'),
  FRENCH.replace('Toutes les lyres sont des harpes. ', ''),
  FRENCH.replace('un tambour.', 'un tanbour.'),
]

test('a translation is checked against its source, and the check follows corrections', async ({ app }) => {
  const rows = TEXTS.map((french, index) => ({ id: index + 1, english, french }))
  await app.answerDialogsWith(app.write('items.jsonl', rows))
  await app.press('ControlOrMeta+o')
  await app.choose('Use of the column english', 'Source text')
  await app.choose('Use of the column french', 'Argument')
  await app.button('Import and run').click()
  await app.finished(/^Judged 4 items/)
  await app.choose('Order', 'File order')
  const check = app.item.getByRole('group', { name: 'Translation' })
  await expect(check).toContainText('has the logic of its source')

  await app.choose('Translation', 'Changed')
  await expect(app.page.getByTestId('position')).toHaveText('1 of 2 items')
  await expect(check).toContainText('In sentence 2, “All S are P” became “Some S are P”.')
  await expect(app.item.getByRole('group', { name: 'Source of sentence 2' })).toContainText('✕ All lyres are harps.')
  expect((await new AxeBuilder({ page: app.page }).setLegacyMode().analyze()).violations).toEqual([])

  await app.press('2', 'a')
  await expect(check).toContainText('has the logic of its source')
  await app.saved()
  await app.press('ControlOrMeta+z')
  await expect(check).toContainText('has changed the argument')

  await app.page.getByRole('group', { name: 'Items' }).getByRole('button').nth(1).click()
  await expect(check).toContainText('Source sentence 2: All lyres are harps.')

  await app.choose('Translation', 'In doubt')
  await expect(check).toContainText('Are they one term?')
  await app.button('Two terms').click()
  await expect(check).toContainText('“drums” became two terms')
  await app.saved()
  expect((await app.exportedRows()).map(({ translation }) => translation)).toEqual([
    'same',
    'changed',
    'changed',
    'changed',
  ])
})
