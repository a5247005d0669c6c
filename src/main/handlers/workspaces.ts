import { nativeTheme } from 'electron'
import { isEncrypted } from '../../contracts/encryption.ts'
import { placeSchema } from '../../ipc/schemas.ts'
import { WORKSPACE_EXTENSION } from '../../workspace/workspace.ts'
import { workspaceName, type Desktop } from '../desktop.ts'
import { askForPaths, askWhereToSave, ENCRYPTED, WORKSPACES } from '../dialogs.ts'
import type { Handlers } from '../serve.ts'

const PLACE = 'window'

export const workspaceHandlers = (desktop: Desktop) =>
  ({
    startup() {
      const workspace = desktop.openedWorkspace
      return {
        preferences: { ...desktop.settings.preferences, annotator: desktop.annotator },
        workspace: workspace && { name: workspaceName(workspace), path: workspace.path },
        problem: desktop.problem,
        place: placeSchema.safeParse(workspace?.place(PLACE)).data ?? null,
        hasPendingImport: desktop.pendingImport !== null,
        locked: desktop.lockedNames,
        isSealed: Boolean(workspace?.seal()),
      }
    },

    setPreferences(preferences) {
      // In a packet the name belongs to the packet, and the user's own stays as it is.
      const isPacket = Boolean(desktop.openedWorkspace?.assignee())
      if (isPacket && preferences.annotator !== desktop.annotator) desktop.workspace.assignTo(preferences.annotator)
      const { annotator } = isPacket ? desktop.settings.preferences : preferences
      desktop.settings.update({ preferences: { ...preferences, annotator } })
      nativeTheme.themeSource = preferences.theme
    },

    setPlace: (place) => desktop.workspace.setPlace(PLACE, place),

    async newWorkspace() {
      const ending = `.${WORKSPACE_EXTENSION}`
      const path = await askWhereToSave(desktop, `Workspace${ending}`, WORKSPACES)
      // A workspace that is already there is opened, never replaced.
      if (path) await desktop.open(path.endsWith(ending) ? path : path + ending, true)
    },

    async openWorkspace() {
      const [path] = await askForPaths(desktop, {
        filters: [{ ...WORKSPACES, extensions: [...WORKSPACES.extensions, ...ENCRYPTED.extensions] }],
      })
      if (path) await (isEncrypted(path) ? desktop.receive(path) : desktop.open(path))
    },
  }) satisfies Partial<Handlers>
