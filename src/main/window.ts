import { join } from 'node:path'
import { app, BrowserWindow, nativeTheme, screen } from 'electron'
import type { Settings } from './settings.ts'

export const builtFile = (path: string): string => join(app.getAppPath(), 'out', path)
export const resourceFile = (name: string): string => join(app.getAppPath(), 'resources', name)

export function createWindow(settings: Settings): BrowserWindow {
  const room = screen.getPrimaryDisplay().workAreaSize
  const window = new BrowserWindow({
    width: Math.min(settings.size.width, room.width),
    height: Math.min(settings.size.height, room.height),
    minWidth: 900,
    minHeight: 560,
    title: 'Celarent',
    icon: resourceFile('icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#17191d' : '#f6f5f2',
    webPreferences: {
      preload: builtFile('preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  })
  window.on('page-title-updated', (event) => event.preventDefault())
  window.on('close', () => {
    const { width, height } = window.getNormalBounds()
    settings.update({ size: { width, height } })
  })
  // All work is in the workspace, so a page that crashed can simply start again.
  window.webContents.on('render-process-gone', (_, { reason }) => {
    if (reason === 'crashed' || reason === 'oom' || reason === 'killed') window.reload()
  })
  return window
}

export function loadPage(window: BrowserWindow): Promise<void> {
  const developmentServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL
  return developmentServer ? window.loadURL(developmentServer) : window.loadFile(builtFile('renderer/index.html'))
}
