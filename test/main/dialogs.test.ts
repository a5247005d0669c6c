import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { askForPaths, askWhereToSave, WORKSPACES } from '../../src/main/dialogs.ts'

const dialog = vi.hoisted(() => ({ showOpenDialog: vi.fn(), showSaveDialog: vi.fn() }))
vi.mock('electron', () => ({ dialog }))

const desktop = { settings: { update: (change) => Object.assign(desktop.settings, change) } }

/** Each answers a dialog with `path`, or cancels it, and gives where it started. */
async function open(path?: string) {
  dialog.showOpenDialog.mockResolvedValue({ canceled: !path, filePaths: path ? [path] : [] })
  expect(await askForPaths(desktop, {})).toEqual(path ? [path] : [])
  return dialog.showOpenDialog.mock.lastCall[1].defaultPath
}

async function save(path?: string) {
  dialog.showSaveDialog.mockResolvedValue({ canceled: !path, filePath: path ?? '' })
  expect(await askWhereToSave(desktop, 'New.celarent', WORKSPACES)).toBe(path ?? null)
  return dialog.showSaveDialog.mock.lastCall[1].defaultPath
}

test('a dialog starts where the last one ended, and a cancel changes nothing', async () => {
  expect(await save()).toBe('New.celarent')
  await open('/data/items.csv')
  expect(await open()).toBe('/data')
  expect(await save()).toBe(join('/data', 'New.celarent'))
  await save('/work/Mine.celarent')
  expect(await open()).toBe('/work')
})
