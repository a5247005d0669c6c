import { join } from 'node:path'
import { app } from 'electron'
import { InputError } from '../../core/errors.ts'
import { ENCRYPTED_EXTENSION, encryptedName, isEncrypted } from '../../contracts/encryption.ts'
import { IMPORT_EXTENSIONS } from '../../contracts/files.ts'
import type { SplitPlan } from '../../contracts/packets.ts'
import type { Done } from '../../ipc/contract.ts'
import { WORKSPACE_EXTENSION } from '../../workspace/workspace.ts'
import { workspaceName, type Desktop } from '../desktop.ts'
import { askForPaths, askWhereToSave, ENCRYPTED } from '../dialogs.ts'
import type { Handlers } from '../serve.ts'

const RETURNED = {
  name: 'Packets and exports',
  extensions: [WORKSPACE_EXTENSION, ENCRYPTED_EXTENSION, ...IMPORT_EXTENSIONS],
}

export const teamHandlers = (desktop: Desktop) =>
  ({
    columns: (dataset) => desktop.workspace.columns(dataset).others,
    planSplit: (choice) => desktop.jobs.ask<SplitPlan>('planSplit', choice, desktop.workspace.path),

    async split(choice, passphrase) {
      const [folder] = await askForPaths(desktop, {
        title: 'Folder for the packets',
        properties: ['openDirectory', 'createDirectory'],
      })
      return folder ? desktop.runJob('split', { ...choice, folder, passphrase: passphrase ?? undefined }) : null
    },

    async merge() {
      const paths = await askForPaths(desktop, { filters: [RETURNED], properties: ['openFile', 'multiSelections'] })
      if (paths.some(isEncrypted)) desktop.askPassphrase({ paths, opens: false })
      else if (paths.length > 0) return desktop.runJob('merge', { paths })
      return null
    },

    async unlock(passphrase) {
      if (!desktop.locked) throw new InputError('Choose a file first.')
      const { paths, opens } = desktop.locked
      const folder = join(app.getPath('userData'), 'packets')
      const done: (Done & { path?: string }) | null = await (opens
        ? desktop.runJob('makeWorkingCopy', { path: paths[0]!, passphrase, folder })
        : desktop.runJob('merge', { paths, passphrase }))
      desktop.locked = null
      if (done?.path) await desktop.open(done.path)
      return done
    },

    cancelUnlock: () => void (desktop.locked = null),

    async saveEncrypted(passphrase) {
      const { workspace } = desktop
      const name = `${workspaceName(workspace)}${workspace.seal() ? '-reviewed' : ''}.${WORKSPACE_EXTENSION}`
      const path = await askWhereToSave(desktop, encryptedName(name), ENCRYPTED)
      return path ? desktop.runJob('encrypt', { path, passphrase }) : null
    },

    auditable: (dataset) => desktop.workspace.auditable(dataset),
    audits: (dataset) => desktop.workspace.audits(dataset),
    drawAudit: (request) => desktop.runJob('drawAudit', request),
    logOfItem: (key) => desktop.workspace.logOfItem(key),
  }) satisfies Partial<Handlers>
