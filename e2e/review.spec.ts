import { expect, test } from './app.ts'

const BARBARA = 'All owls are birds. All birds are animals. So all owls are animals.'
const WRONG_QUANTIFIER = 'All owls are birds. Some birds are animals. So all owls are animals.'
const SWAPPED = 'All owls are birds. All animals are birds. So all owls are animals.'
const FOUR_TERMS = 'All sofas are seats. All divans are couches. So all divans are seats.'

/** An active input method reports every key as "Process", and only its place on the keyboard is known. */
async function pressThroughInputMethod(app, ...keys) {
  const session = await app.page.context().newCDPSession(app.page)
  for (const key of keys) {
    const code = key === 'Enter' ? key : /\d/.test(key) ? `Digit${key}` : `Key${key.toUpperCase()}`
    const event =
      key === 'Enter' ? { key, code, windowsVirtualKeyCode: 13 } : { key: 'Process', code, windowsVirtualKeyCode: 229 }
    await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...event })
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', ...event })
  }
}

for (const [how, press] of [
  ['by keyboard', (app, ...keys) => app.press(...keys)],
  ['with an input method active', pressThroughInputMethod],
]) {
  test(`accepting takes one key, and the common corrections at most three, ${how}`, async ({ app }) => {
    await app.open(BARBARA, WRONG_QUANTIFIER, SWAPPED, FOUR_TERMS, FOUR_TERMS.replaceAll('seats', 'gifts'))
    for (const [id, keys] of [
      [2, ['2', 'a']],
      [3, ['2', 'w']],
      [4, ['y']],
      [5, ['m', 'Enter']],
    ]) {
      await press(app, 'Enter')
      await expect(app.item).toHaveAttribute('data-item', String(id))
      await expect(app.verdict).toContainText(id < 4 ? 'Invalid' : 'Unread')
      await press(app, ...keys)
      await expect(app.verdict).toContainText('✓ Valid')
    }
    expect((await app.exportedRows()).map(({ status }) => status)).toEqual([
      'accepted',
      'corrected',
      'corrected',
      'corrected',
      'corrected',
    ])
  })
}

test('the Enter that confirms an input method’s text does nothing else', async ({ app }) => {
  await app.open(BARBARA, SWAPPED)
  const session = await app.page.context().newCDPSession(app.page)
  await app.press('r')
  await session.send('Input.imeSetComposition', { text: 'mao', selectionStart: 3, selectionEnd: 3 })
  await session.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    code: 'Enter',
    windowsVirtualKeyCode: 229,
  })
  await session.send('Input.insertText', { text: '猫' })
  await expect(app.page.getByLabel('Note')).toBeFocused()
  await expect(app.page.getByLabel('Note')).toHaveValue('猫')
  await expect(app.status).toHaveText('Open')
  await expect(app.item).toHaveAttribute('data-item', '1')
})

test('arrow keys stay in a field, Alt and an arrow leave it, and what was typed is kept', async ({ app }) => {
  await app.open(BARBARA, SWAPPED)
  await app.press('r')
  await app.page.keyboard.type('ask Bo')
  await app.press('ArrowDown', 'ArrowLeft')
  await expect(app.item).toHaveAttribute('data-item', '1')
  await app.press('!', 'Alt+ArrowDown')
  await expect(app.item).toHaveAttribute('data-item', '2')
  await expect(app.page.getByLabel('Note')).toHaveValue('')
  await app.press('Alt+ArrowUp')
  await expect(app.page.getByLabel('Note')).toHaveValue('ask B!o')
})

test('an edit is saved without being confirmed, and survives a kill with its undo', async ({ app }) => {
  await app.open(WRONG_QUANTIFIER, BARBARA)
  await app.form.fill('All A are B. Blorp B zim C.')
  await expect(app.page.getByRole('alert')).toContainText('“Blorp B zim C”')
  await app.form.fill('All A are B. All B are C. All A are C.')
  await expect(app.verdict).toContainText('✓ Valid')
  await app.saved()
  app.electron.process().kill('SIGKILL')
  await app.electron.waitForEvent('close')

  await app.start()
  await expect(app.status).toHaveText('Corrected')
  await app.press('ControlOrMeta+z')
  await expect(app.status).toHaveText('Open')
  await app.restart()
  await app.press('ControlOrMeta+Shift+z')
  await expect(app.form).toHaveValue('All A are B. All B are C. All A are C.')
})

test('fast keys act on the item that they are meant for', async ({ app }) => {
  await app.open(...Array.from({ length: 60 }, (_, n) => BARBARA.replaceAll('owls', `owls of wood ${n + 1}`)))
  await app.page.evaluate(() => {
    for (let n = 0; n < 25; n++) {
      for (const key of ['Enter', 'e', 'ArrowDown']) {
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key, code: key, bubbles: true }))
      }
    }
  })
  await expect(app.item).toHaveAttribute('data-item', '51')
  await expect(app.item).toContainText('owls of wood 51')
  const statuses = (await app.exportedRows()).map(({ status }) => status)
  expect(statuses).toEqual([...Array(25).fill(['accepted', 'corrected']).flat(), ...Array(10).fill('open')])
})

test('marking everything passes over unread items, and is one undo', async ({ app }) => {
  await app.open(BARBARA, 'Blorp zim. Quux fleeb.', SWAPPED)
  await app.press('Shift+Enter')
  await app.page.getByRole('radio', { name: /^Accepted/ }).check()
  await app.press('Enter')
  await expect(app.page.getByText('2 of 3 reviewed')).toBeVisible()
  await app.press('ControlOrMeta+z')
  await expect(app.page.getByText('0 of 3 reviewed')).toBeVisible()
})

test('one correction can be applied everywhere, undone, and is reused by a later import', async ({ app }) => {
  const other = 'No couch is a ladder. Some gifts are sofas. So some gifts are not ladders.'
  await app.open(FOUR_TERMS, other)
  await app.press('y')
  await expect(app.page.getByText('fits 1 other item')).toBeVisible()
  await app.press('Shift+Y')
  await expect(app.page.getByRole('dialog').getByRole('row').last()).toContainText(/No couch.*Unread.*Valid.*Syllogism/)
  await app.press('Enter', 'ArrowDown')
  await expect(app.item).toHaveAttribute('data-item', '2')
  await expect(app.verdict).toContainText('✓ Valid')
  await app.press('ControlOrMeta+z')
  await expect(app.verdict).toContainText('Unread')
  await app.press('ControlOrMeta+Shift+z')
  await expect(app.verdict).toContainText('✓ Valid')

  await app.startImport(app.write('later.jsonl', [{ id: 'later', text: other.replaceAll('gifts', 'prizes') }]))
  await expect(app.item).toHaveAttribute('data-item', 'later')
  await expect(app.verdict).toContainText('✓ Valid')
})

test('highlights and selections keep their place after emoji, and never cut a letter', async ({ app }) => {
  await app.open(
    'All 👩‍🔬 𝒜-teams are birds. All birds are animals. So all owls are animals.',
    'అన్ని వీణలు వాయిద్యాలు. అన్ని వాయిద్యాలు బహుమతులు. కాబట్టి, అన్ని వీణలు బహుమతులు.',
  )
  const source = app.page.locator('[data-sentence="0"]')
  const select = (mark: number, from: number, to: number) =>
    source
      .locator('mark')
      .nth(mark)
      .evaluate(
        ({ firstChild }, [from, to]) => getSelection().setBaseAndExtent(firstChild, from, firstChild, to),
        [from, to],
      )
  await expect(source.locator('mark')).toHaveText(['👩‍🔬 𝒜-teams', 'birds'])
  await select(1, 0, 4)
  await app.press('p')
  await expect(source.locator('mark').last()).toHaveText('bird')

  await app.press('ArrowDown')
  await expect(source.locator('mark')).toHaveText(['వీణలు', 'వాయిద్యాలు'])
  await select(0, 1, 3)
  await app.press('s')
  await expect(source.locator('mark').first()).toHaveText('వీణ')
  await expect(source).toHaveText('అన్ని వీణలు వాయిద్యాలు.')
})

test('the other corrections, and an override', async ({ app }) => {
  await app.open(BARBARA)
  for (const [keys, form] of [
    [['2', 'n'], 'All A are B. All B are non-C. All A are C.'],
    [['n', 'c'], 'All A are B. All A are C. All B are C.'],
    [['1', 'x'], 'All A are B. All C are B.'],
    [['Shift+Backspace', 'Shift+B'], '? All A are B.'],
  ]) {
    await app.press(...keys)
    await expect(app.form).toHaveValue(form)
  }
  await app.press('b')
  await app.page.keyboard.type('birds. ┃ All')
  await app.page.getByRole('option', { name: /birds\.\s+┃ All birds/ }).click()
  await expect(app.form).toHaveValue('All A are B. All B are C. All A are C.')
  await app.press('v')
  await expect(app.page.getByText('Set by hand')).toBeVisible()
  expect((await app.exportedRows())[0]).toMatchObject({ validity: false, override: false })
})

test('a new run leaves a reviewed item alone, and the results lead to their items', async ({ app }) => {
  const gold = (text, validity) => ({ text, validity, plausibility: true })
  await app.open(gold(FOUR_TERMS, true), gold(SWAPPED, true), gold(BARBARA, true))
  await expect(app.page.getByTestId('gold')).toBeHidden()
  await app.press('g')
  await expect(app.page.getByTestId('gold')).toContainText('differs')
  await app.press('y', 'ControlOrMeta+r', 'Enter')
  await app.finished(/^Judged/)
  await expect(app.verdict).toContainText('✓ Valid')

  await app.press('ControlOrMeta+2')
  await expect(app.page.getByRole('row', { name: /^Accuracy/ }).first()).toContainText(/33\.33\s*66\.67/)
  await expect(app.page.getByText('as read in run 1 (auto)')).toBeVisible()
  await app.button('66.67: Items wrong after review').click()
  await expect(app.page.getByTestId('position')).toHaveText('1 of 1 item')
  await expect(app.item).toHaveAttribute('data-item', '2')

  await app.press('Shift+G')
  await expect(app.page.getByTestId('gold')).toBeHidden()
  await expect(app.page.getByRole('region', { name: 'Verdict' })).not.toContainText(/owls|sofas/)
})

test('search finds text in any script, and the scratch pad judges what is typed', async ({ app }) => {
  await app.open(
    BARBARA,
    '所有的灯塔都是建筑。没有建筑是云。因此，没有灯塔是云。',
    'Все скрипки являются инструментами. Все альты являются скрипками. Значит, все альты являются инструментами.',
  )
  for (const [words, id] of [
    ['云', '2'],
    ['СКРИП', '3'],
  ]) {
    await app.page.getByRole('searchbox').fill(words)
    await expect(app.item).toHaveAttribute('data-item', id)
    await expect(app.page.getByTestId('position')).toHaveText('1 of 1 item')
  }
  await app.press('ControlOrMeta+3')
  await app.page.getByLabel('Type any argument').fill(SWAPPED)
  await expect(app.page.getByRole('region', { name: 'Verdict' })).toContainText('Undistributed middle')
})
