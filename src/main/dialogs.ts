import { dirname, join } from 'node:path'
import { dialog, type FileFilter, type OpenDialogOptions } from 'electron'
import { ENCRYPTED_EXTENSION } from '../contracts/encryption.ts'
import { WORKSPACE_EXTENSION } from '../workspace/workspace.ts'
import type { Desktop } from './desktop.ts'

export const WORKSPACES: FileFilter = { name: 'Celarent workspaces', extensions: [WORKSPACE_EXTENSION] }
export const ENCRYPTED: FileFilter = { name: 'Encrypted files', extensions: [ENCRYPTED_EXTENSION] }

/** Empty if the user cancelled. Told no folder, Electron 43 and later start every dialog in Downloads. */
export async function askForPaths({ window, settings }: Desktop, options: OpenDialogOptions): Promise<string[]> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    properties: ['openFile'],
    defaultPath: settings.folder,
    ...options,
  })
  if (canceled) return []
  if (filePaths[0]) settings.update({ folder: dirname(filePaths[0]) })
  return filePaths
}

export async function askWhereToSave(
  { window, settings }: Desktop,
  suggestedName: string,
  filter: FileFilter,
): Promise<string | null> {
  const properties = ['createDirectory', 'showOverwriteConfirmation'] as const
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(settings.folder ?? '', suggestedName),
    filters: [filter],
    properties: [...properties],
  })
  if (canceled) return null
  settings.update({ folder: dirname(filePath) })
  return filePath
}
