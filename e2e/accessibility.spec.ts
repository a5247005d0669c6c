import { AxeBuilder } from '@axe-core/playwright'
import { expect, test } from './app.ts'

for (const theme of ['Light', 'Dark']) {
  test(`axe finds no serious violation in the ${theme.toLowerCase()} theme`, async ({ app }) => {
    const check = async (screen: string) => {
      // Electron cannot open the second page that axe otherwise uses.
      const { violations } = await new AxeBuilder({ page: app.page }).setLegacyMode().analyze()
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
      expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${screen}: ${id}: ${html}`))).toEqual([])
    }
    await app.press('ControlOrMeta+,')
    await app.choose('Theme', theme)
    await app.button('Save').click()
    await expect
      .poll(() => app.page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches))
      .toBe(theme === 'Dark')
    await check('welcome')

    await app.button('Try the sample').click()
    await app.finished(/^Judged/)
    await app.press('g', 'd')
    await check('unread item')
    for (const words of ['divans', 'lighthouses', 'pens', 'immortal', 'Larks', 'tulips']) {
      await app.page.getByRole('searchbox').fill(words)
      await expect(app.item).toContainText(words)
      await check(words)
    }
    await app.press('Escape')
    for (const key of [
      '?',
      'm',
      's',
      'q',
      'Shift+Enter',
      'ControlOrMeta+k',
      'ControlOrMeta+r',
      'ControlOrMeta+e',
      'ControlOrMeta+Shift+m',
      'ControlOrMeta+,',
    ]) {
      await app.press(key)
      await expect(app.page.getByRole('dialog')).toBeVisible()
      await check(key)
      await app.press('Escape')
    }
    await app.press('ControlOrMeta+2')
    await expect(app.page.getByText('Official metrics')).toBeVisible()
    await check('results')
    await app.press('ControlOrMeta+3')
    await check('scratch pad')
    await app.page.getByLabel('Type any argument').fill('All owls are birds. No birds are cats.')
    await check('what follows')
  })
}
