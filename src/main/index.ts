import { join } from 'node:path'
import { app, dialog, nativeTheme } from 'electron'
import { messageOf } from '../core/errors.ts'
import { Desktop } from './desktop.ts'
import { fileHandlers } from './handlers/files.ts'
import { modelHandlers } from './handlers/models.ts'
import { reviewHandlers } from './handlers/review.ts'
import { teamHandlers } from './handlers/teams.ts'
import { workspaceHandlers } from './handlers/workspaces.ts'
import { installMenu } from './menu.ts'
import { keepOffline, lockDownSession } from './privacy.ts'
import { serve } from './serve.ts'
import { Settings } from './settings.ts'
import { createWindow, loadPage } from './window.ts'

if (process.env.CELARENT_HOME) app.setPath('userData', join(process.env.CELARENT_HOME, 'window'))
keepOffline()

const fileIn = (argv: string[]) =>
  argv.slice(1).findLast((argument) => /^[^-].*\.(celarent|age|jsonl?|ndjson|[ct]sv|xlsx|txt)$/i.test(argument))

async function start(): Promise<void> {
  // macOS names the file that it starts the app for before the app is ready.
  let firstFile = fileIn(process.argv)
  app.once('open-file', (_, path) => (firstFile = path))
  await app.whenReady()
  lockDownSession()
  const settings = new Settings(join(app.getPath('userData'), 'window.json'))
  nativeTheme.themeSource = settings.preferences.theme
  const window = createWindow(settings)
  const desktop = new Desktop(window, settings, () => installMenu(desktop))
  serve(window, {
    ...workspaceHandlers(desktop),
    ...reviewHandlers(desktop),
    ...fileHandlers(desktop),
    ...teamHandlers(desktop),
    ...modelHandlers(desktop),
  })
  desktop.start(firstFile)

  app.on('open-file', (_, path) => desktop.openFromOutside(path))
  app.on('second-instance', (_, argv, folder) => desktop.openFromOutside(fileIn(argv), folder))
  app.on('window-all-closed', () => void desktop.close().finally(() => app.quit()))
  // Closing or reloading the window cuts its loading short, which is no failure to start.
  loadPage(window).catch(console.error)
}

/** Otherwise the process would stay, with no window, and its lock would turn every later start away. */
function giveUp(error: unknown): void {
  dialog.showErrorBox('Celarent could not start', messageOf(error))
  app.exit(1)
}

if (app.requestSingleInstanceLock()) start().catch(giveUp)
else app.quit()
