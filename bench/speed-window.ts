import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { Celarent, expect } from '../e2e/app.ts'
import type { Files } from './speed-files.ts'

const LONG_MS = 300_000

/** One thing that a user does, and the part of the page that it must change. */
interface Action {
  watch: string
  key?: string
  set?: [selector: string, value: string]
  scrollTo?: number
}

/** From the input until the frame that shows its effect has been drawn. Gives the 95th percentile. */
async function latency(page: Page, actions: Action[]): Promise<number> {
  const times = await page.evaluate(async (actions) => {
    const times: number[] = []
    const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms))
    for (const { watch, key, set, scrollTo } of actions) {
      const shown = () => document.querySelector(watch)?.textContent?.trim()
      const [before, started] = [shown(), performance.now()]
      if (key) document.body.dispatchEvent(new KeyboardEvent('keydown', { key, code: key, bubbles: true }))
      if (set) {
        const control = document.querySelector<HTMLInputElement>(set[0])!
        control.value = set[1]
        control.dispatchEvent(new Event(control.matches('select') ? 'change' : 'input', { bubbles: true }))
      }
      const list = document.querySelector('[aria-label=Items]')!
      if (scrollTo !== undefined) list.scrollTop = scrollTo * (list.scrollHeight - list.clientHeight)
      while (!shown() || shown() === before) {
        if (performance.now() - started > 5000) throw new Error(`Nothing changed in ${watch} after ${key ?? set}`)
        await pause(0)
      }
      await new Promise(requestAnimationFrame)
      await pause(0)
      times.push(performance.now() - started)
      await pause(120)
    }
    return times
  }, actions)
  return times.sort((a, b) => a - b)[Math.ceil(0.95 * times.length) - 1]!
}

const repeat = (times: number, action: (index: number) => Action) => Array.from({ length: times }, (_, n) => action(n))

export async function timeWindow({ mixed, revised, predictions }: Files): Promise<Map<string, number>> {
  const times = new Map<string, number>()
  const app = new Celarent()
  const time = async (work: string, step: () => Promise<unknown>) => {
    const started = performance.now()
    await step()
    times.set(`window: ${work}`, performance.now() - started)
  }
  const message = (text: RegExp) => app.page.getByRole('status').filter({ hasText: text }).waitFor({ timeout: LONG_MS })
  const [item, queue] = ['[aria-label=Item]', 'section[aria-label=Queue]']

  await app.start()
  try {
    await app.answerDialogsWith(mixed)
    await time('preview', async () => {
      await app.press('ControlOrMeta+o')
      await app.page.getByRole('table').waitFor({ timeout: LONG_MS })
    })
    await time('import', () =>
      app
        .button('Import and run')
        .click()
        .then(() => message(/^Imported/)),
    )
    await time('run', () => message(/^Judged/))
    await app.finished(/^Judged/)
    await app.choose('Order', 'File order')
    await app.electron.close()
    await time('start and open', () => app.start().then(() => app.item.waitFor()))

    const record = async (work: string, actions: Action[]) =>
      times.set(`window: ${work}, 95th percentile`, await latency(app.page, actions))
    await record(
      'next item',
      repeat(60, () => ({ watch: item, key: 'ArrowDown' })),
    )
    await record('edit to verdict', repeat(60, (n) => ({ watch: item, key: 'oaei'[n % 4]! })).slice(1))
    await record(
      'scroll',
      repeat(20, (n) => ({ watch: '[aria-label=Items] button', scrollTo: ((n * 7 + 3) % 20) / 20 })),
    )
    const filters = Object.entries({ Verdict: 'invalid', Language: 'te', Status: 'open', Gold: 'disagrees' })
    await record(
      'filter',
      repeat(40, (n) => {
        const [menu, value] = filters[Math.floor(n / 2) % filters.length]!
        return { watch: queue, set: [`select[aria-label=${menu}]`, n % 2 === 0 ? value : ''] }
      }),
    )
    const searches = ['item-1', 'all', '所有', 'ка', 'otter', 'কিছু', 'e', 'అన్ని']
    await record(
      'search',
      repeat(40, (n) => ({ watch: queue, set: ['#search', searches[n % searches.length]!] })),
    )

    await time('metrics', () =>
      app.press('ControlOrMeta+2').then(() => app.page.getByText('Official metrics').waitFor()),
    )
    await app.press('ControlOrMeta+1')
    await app.answerDialogsWith(app.path('export.jsonl'))
    await app.press('ControlOrMeta+e')
    await time('export jsonl', () =>
      app
        .button('Export…')
        .click()
        .then(() => message(/^Exported/)),
    )
    await app.page.getByRole('searchbox').fill('')
    await app.press('Escape', 'ControlOrMeta+e')
    await app.button('Export…').click()
    await record(
      'next item during an export',
      repeat(20, () => ({ watch: item, key: 'ArrowDown' })),
    )
    await app.finished(/^Exported/, LONG_MS)

    /** From the last key or click until the closing message. */
    const job = async (work: string, start: () => Promise<unknown>) => {
      await time(work, () => start().then(() => app.button('Dismiss').first().waitFor({ timeout: LONG_MS })))
      await expect(app.page.getByRole('alert')).toBeHidden()
      await app.finished(/./, LONG_MS)
    }
    const click = (name: string) => () => app.button(name).click({ timeout: LONG_MS })
    await time('an item’s history', () => app.press('Shift+H').then(() => app.page.getByRole('dialog').waitFor()))
    await app.press('Escape')
    await app.answerDialogsWith(predictions)
    await app.command('attach')
    await job('attach', click('Attach predictions…'))
    await time('compare by form', () => app.page.getByRole('table', { name: 'Accuracy by form' }).waitFor())
    await app.press('ControlOrMeta+1')

    const packets = app.path('packets')
    await app.answerDialogsWith(packets)
    await app.command('split into')
    await app.page.getByLabel('Annotators').fill('Ada\nBo')
    await job('split in two', click('Choose a folder…'))
    await app.answerDialogsWith(...readdirSync(packets).map((name) => join(packets, name)))
    await job('merge', () => app.command('merge returned'))
    await app.command('audit the')
    await job('draw an audit', click('Draw the sample'))
    await app.press('Shift+F', 'Shift+Enter')
    await app.page.getByRole('radio', { name: /^Accepted/ }).check()
    await job('accept all', click('Mark'))
    await app.answerDialogsWith(revised)
    await app.press('ControlOrMeta+o')
    await time('update and run', () => click('Update and run')().then(() => message(/^Judged/)))
    await app.finished(/^Judged/, LONG_MS)
    await app.press('ControlOrMeta+,')
    await app.page.getByRole('radio', { name: /^SemEval/ }).check()
    await job('change the standard, all reviewed', click('Save'))
    expect(app.pageErrors).toEqual([])
  } finally {
    await app.electron.close()
    rmSync(app.home, { recursive: true, force: true })
  }
  return times
}
