/** Drives the real app as a user would. Only the system's file dialogs are answered for it. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { _electron, test as base, expect, type ElectronApplication, type Page } from '@playwright/test'

export class Celarent {
  readonly home = mkdtempSync(join(tmpdir(), 'celarent-e2e-'))
  readonly pageErrors: string[] = []
  electron!: ElectronApplication
  page!: Page

  /** `CELARENT_APP` names a packaged app to test in place of the checkout. */
  async start(args: string[] = [], launcher?: string) {
    const { CELARENT_APP: packaged, CELARENT_MODEL, ...env } = process.env
    this.electron = await _electron.launch({
      executablePath: launcher ?? packaged,
      args: [...(packaged ? [] : ['.']), ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), ...args],
      env: { ...(env as Record<string, string>), CELARENT_HOME: this.home },
      colorScheme: null,
    })
    this.page = await this.electron.firstWindow()
    this.page.on('pageerror', (error) => this.pageErrors.push(String(error)))
    this.page.on('console', (message) => message.type() === 'error' && this.pageErrors.push(message.text()))
    await this.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.setContentSize(1280, 720))
    await this.page.getByRole('main').waitFor()
  }

  async restart() {
    await this.electron.close()
    await this.start()
  }

  path = (name: string) => join(this.home, name)

  write(name: string, content: string | Buffer | object[]) {
    writeFileSync(
      this.path(name),
      Array.isArray(content) ? content.map((row) => JSON.stringify(row)).join('\n') : content,
    )
    return this.path(name)
  }

  answerDialogsWith(...filePaths: string[]) {
    return this.electron.evaluate(({ dialog }, filePaths) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths })
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: filePaths[0]! })
    }, filePaths)
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key)
  }

  async command(words: string) {
    await this.press('ControlOrMeta+k')
    await this.page.getByRole('combobox', { name: 'Narrow the list' }).fill(words)
    await this.press('Enter')
  }

  async startImport(path: string) {
    await this.answerDialogsWith(path)
    await this.press('ControlOrMeta+o')
    await this.button('Import and run').click()
  }

  /** Imports texts with the ids 1, 2, …, and shows them in that order. */
  async open(...texts: (string | object)[]) {
    const rows = texts.map((text, index) => ({ id: index + 1, ...(typeof text === 'string' ? { text } : text) }))
    await this.startImport(this.write('items.jsonl', rows))
    await this.finished(/^Judged/)
    await this.choose('Order', 'File order')
    await expect(this.item).toHaveAttribute('data-item', '1')
  }

  /** Waits for a job's closing message, and for the window to catch up. */
  async finished(message: RegExp, timeout?: number) {
    await expect(this.page.getByRole('status').filter({ hasText: message }).first()).toBeVisible({ timeout })
    await expect(this.page.getByRole('group', { name: 'Progress' }).getByRole('progressbar')).toBeHidden()
    for (const dismiss of (await this.button('Dismiss').all()).reverse())
      await dismiss.dispatchEvent('click', {}, { timeout: 500 }).catch(() => {})
  }

  async choose(menu: string, label: string) {
    await this.page.getByRole('combobox', { name: menu, exact: true }).selectOption({ label })
  }

  async export(format = 'JSON Lines', scope = /^All/) {
    const path = this.path('export.out')
    await this.answerDialogsWith(path)
    await this.press('ControlOrMeta+e')
    await this.page.getByRole('radio', { name: scope }).check()
    await this.choose('Format', format)
    await this.button('Export…').click()
    await this.finished(/^Exported/)
    return readFileSync(path, 'utf8')
  }

  async exportedRows(scope?: RegExp) {
    return (await this.export('JSON Lines', scope))
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
  }

  button = (name: string) => this.page.getByRole('button', { name, exact: true })
  saved = () => expect(this.page.getByText('All saved')).toBeVisible()

  get item() {
    return this.page.getByRole('region', { name: 'Item' })
  }

  get verdict() {
    return this.page.getByTestId('verdict')
  }

  get status() {
    return this.page.getByTestId('status')
  }

  get form() {
    return this.page.getByLabel('Canonical form')
  }
}

export const test = base.extend<{ app: Celarent }>({
  // eslint-disable-next-line no-empty-pattern
  async app({}, use) {
    const app = new Celarent()
    await app.start()
    await use(app)
    await app.electron.close()
    rmSync(app.home, { recursive: true, force: true })
    expect(app.pageErrors).toEqual([])
  },
})

export { expect }
