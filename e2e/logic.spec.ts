import { expect, test } from './app.ts'

const SOFAS = 'All sofas are seats. All divans are couches. So all divans are seats.'
const LADDERS = 'No couch is a ladder. Some gifts are sofas. So some gifts are not ladders.'
const INDONESIAN = {
  text: 'Semua pudel adalah anjing. Semua anjing adalah hewan. Jadi semua pudel adalah hewan.',
  language: 'id',
}

/** Selects words of a sentence, as dragging over them would. */
const select = (app, sentence: number, words: string) =>
  app.page.locator(`[data-sentence="${sentence}"]`).evaluate((source, words) => {
    const walker = document.createTreeWalker(source, NodeFilter.SHOW_TEXT)
    while (walker.nextNode()) {
      const at = walker.currentNode.textContent.indexOf(words)
      if (at >= 0) return getSelection().setBaseAndExtent(walker.currentNode, at, walker.currentNode, at + words.length)
    }
  }, words)

test('one key answers a question, here or everywhere, and an answer can be taken back', async ({ app }) => {
  await app.open(SOFAS, LADDERS, 'All horses are animals. So all heads of horses are heads of animals.')
  const question = app.page.getByRole('group', { name: 'Question' })
  await expect(question).toContainText('Are “couches” and “sofas” one term?')
  await app.press('n')
  await expect(app.verdict).toContainText('Invalid')
  await expect(app.form).toHaveValue('All A are B. All C are D. All C are B.')
  await app.button('Take back').click()
  await expect(question).toBeVisible()
  await expect(app.status).toHaveText('Open')

  await app.press('Shift+Y', 'ArrowDown')
  await expect(app.item).toHaveAttribute('data-item', '2')
  await expect(app.verdict).toContainText('✓ Valid')

  await app.press('ArrowDown')
  await expect(question.getByRole('button')).toHaveText([/^They are unrelated/, /^Everywhere/])
  await app.press('y')
  await expect(app.verdict).toContainText('Unread')
  await app.press('n')
  await expect(app.verdict).toContainText('Invalid')
})

test('what the rules took for granted is shown and can be denied, and opposites are not offered as one', async ({
  app,
}) => {
  await app.open('All gods are immortal. Plato is mortal. So Plato is not a god.')
  await expect(app.page.getByRole('list', { name: 'Taken for granted' })).toContainText('“immortal” is the complement')
  await app.button('Not so').click()
  await expect(app.verdict).toContainText('Invalid')
  await app.press('m')
  await expect(app.page.getByRole('dialog').getByRole('option')).toHaveCount(5)
  await expect(app.page.getByRole('option', { name: /immortal\s+=\s+mortal/ })).toHaveCount(0)
})

test('an unread sentence names the word that stopped it, and gets only the terms that she gives', async ({ app }) => {
  await app.open('Larks, unlike owls, tend to be singers. All singers are loud. So some larks are loud.', INDONESIAN)
  await expect(app.page.locator('[data-sentence="0"] u')).toHaveText('tend')
  await select(app, 0, 'Larks')
  await app.press('s')
  await expect(app.page.getByLabel('Predicate', { exact: true })).toBeFocused()
  await app.page.keyboard.type('singers')
  await app.press('Enter', 'q')
  await app.page.keyboard.type('most')
  await app.press('Enter')
  await expect(app.form).toHaveValue('Most A are B. All B are C. Some A are C.')
  await expect(app.verdict).toContainText('✓ Valid')

  await app.press('ArrowDown', 'a')
  await expect(app.page.getByLabel('Subject', { exact: true })).toHaveValue('')
  await app.press('Escape')
  await expect(app.status).toHaveText('Open')
  await app.form.fill('All pudel are anjing. All anjing are X. All pudel are X.')
  await expect(app.verdict).toContainText('✓ Valid')
  const pairs = (await app.export('Training pairs')).trim().split('\n')
  expect(pairs.map((line) => JSON.parse(line)).filter(({ id }) => id === 2)).toMatchObject([
    { pivot: 'All pudel are anjing.' },
  ])
})

test('a term can be joined, split at selected words, or typed with brackets', async ({ app }) => {
  await app.open('All careful drivers are insured. Some drivers are not insured. So some drivers are not careful.')
  const source = app.page.locator('[data-sentence="0"] mark')
  await expect(source).toHaveText(['careful', 'drivers', 'insured'])
  await app.press('h', 'Enter')
  await expect(source).toHaveText(['careful drivers', 'insured'])
  await select(app, 0, 'careful')
  await app.press('h', 'ArrowDown', 'Enter')
  await expect(app.form).toHaveValue('All (A or B) are C. Some B are not C. Some B are not A.')
  await app.form.fill('All (A and non-B) are C. Some B are not C. Some B are not A.')
  await expect(app.verdict).toContainText('Invalid')
  await expect(app.page.getByTestId('reading').first()).toHaveText('All (A careful and non-B drivers) are C insured')
})

test('each conclusion is explained by itself, and X twice changes nothing', async ({ app }) => {
  await app.open('All owls are birds. All larks are pets. So some birds are owls. So all owls are pets.')
  const conclusions = app.page.getByRole('group', { name: 'Conclusions' }).getByRole('button')
  await expect(conclusions).toHaveText([/✓ Valid/, /Invalid/])
  await expect(app.page.getByRole('list', { name: 'Missing premises' })).toContainText('All birds are pets.')
  await app.press('3')
  await expect(app.page.getByRole('list', { name: 'Proof' })).toBeVisible()

  await app.press('4', 'x')
  await expect(app.verdict).toContainText('✓ Valid')
  await app.press('x')
  await expect(app.status).toHaveText('Open')
  await app.press('2', 'Shift+C')
  await expect(conclusions).toHaveCount(3)
  expect((await app.export('SMT-LIB script, for Z3')).match(/\(check-sat\)/g)).toHaveLength(1)
})

test('the scratch pad says what follows from premises alone', async ({ app }) => {
  await app.open(SOFAS)
  await app.press('ControlOrMeta+3')
  const [pad, following] = [
    app.page.getByLabel('Type any argument'),
    app.page.getByRole('region', { name: 'What follows' }),
  ]
  await pad.fill('All owls are birds. All birds are pets.')
  await expect(following.getByRole('listitem')).toHaveText([/^All owls are pets\./])
  await app.page.getByLabel('The weaker ones too').check()
  await expect(following.getByRole('listitem')).toHaveCount(3)
  await app.page.getByLabel('The last sentence is the conclusion').check()
  await expect(app.verdict).toContainText('Invalid')
  await pad.fill('All owls are birds. All larks are birds. All wrens are birds.')
  await expect(following).toContainText('Nothing follows.')
  await pad.fill('')
  await expect(app.verdict).toContainText('Unread')
})
