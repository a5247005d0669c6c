import { dialog, type BrowserWindow, type FileFilter, type OpenDialogOptions } from 'electron'
import { WORKSPACE_EXTENSION } from '../workspace/workspace.ts'

export const WORKSPACES: FileFilter = { name: 'Celarent workspaces', extensions: [WORKSPACE_EXTENSION] }

/** Empty if the user cancelled. */
export async function askForPaths(window: BrowserWindow, options: OpenDialogOptions): Promise<string[]> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, { properties: ['openFile'], ...options })
  return canceled ? [] : filePaths
}

export async function askWhereToSave(
  window: BrowserWindow,
  defaultPath: string,
  filter: FileFilter,
): Promise<string | null> {
  const properties = ['createDirectory', 'showOverwriteConfirmation'] as const
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath,
    filters: [filter],
    properties: [...properties],
  })
  return canceled ? null : filePath
}
