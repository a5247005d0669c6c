import { Menu, type MenuItemConstructorOptions as Entry } from 'electron'
import { COMMAND_GROUPS, COMMAND_LIST, type Command } from '../ipc/commands.ts'
import type { Desktop } from './desktop.ts'

const separator: Entry = { type: 'separator' }

export function installMenu(desktop: Desktop): void {
  const isMac = process.platform === 'darwin'
  const recent = desktop.settings.recent.map((path) => ({
    label: path.replaceAll('&', '&&'),
    click: () => desktop.openFromOutside(path),
  }))
  const extras: Partial<Record<Command['group'], Entry[]>> = {
    File: [{ label: 'Recent workspaces', submenu: recent }, separator, { role: isMac ? 'close' : 'quit' }],
    Edit: [separator, { role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }],
    View: [
      separator,
      { role: 'zoomIn', accelerator: 'CommandOrControl+=' },
      { role: 'zoomOut' },
      { role: 'resetZoom' },
      { role: 'togglefullscreen' },
    ],
  }
  const menus = COMMAND_GROUPS.map((group): Entry => {
    const entries = COMMAND_LIST.filter((command) => command.group === group).map(({ id, label, keys }): Entry => ({
      label,
      // The page handles the keys, and the menu only shows them. A Mac's menu would take plain keys from text fields.
      accelerator: keys
        .find((key) => !isMac || key.startsWith('Mod+'))
        ?.replace('Mod', 'CommandOrControl')
        .replace('Arrow', ''),
      registerAccelerator: false,
      click: () => desktop.tell({ kind: 'command', command: id }),
    }))
    return { label: group, submenu: [...entries, ...(extras[group] ?? [])] }
  })
  Menu.setApplicationMenu(Menu.buildFromTemplate(isMac ? [{ role: 'appMenu' }, ...menus] : menus))
}
