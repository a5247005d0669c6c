import { dirname, join } from 'node:path'
import { dialog, type BrowserWindow, type FileFilter, type OpenDialogOptions } from 'electron'
import { WORKSPACE_EXTENSION } from '../workspace/workspace.ts'

export const WORKSPACES: FileFilter = { name: 'Celarent workspaces', extensions: [WORKSPACE_EXTENSION] }

/** Where the last dialog ended. Told nothing, Electron 43 and later start every dialog in Downloads. */
let lastFolder: string | undefined

/** Empty if the user cancelled. */
export async function askForPaths(window: BrowserWindow, options: OpenDialogOptions): Promise<string[]> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    properties: ['openFile'],
    defaultPath: lastFolder,
    ...options,
  })
  if (canceled) return []
  if (filePaths[0]) lastFolder = dirname(filePaths[0])
  return filePaths
}

export async function askWhereToSave(
  window: BrowserWindow,
  suggestedName: string,
  filter: FileFilter,
): Promise<string | null> {
  const properties = ['createDirectory', 'showOverwriteConfirmation'] as const
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(lastFolder ?? '', suggestedName),
    filters: [filter],
    properties: [...properties],
  })
  if (canceled) return null
  lastFolder = dirname(filePath)
  return filePath
}
