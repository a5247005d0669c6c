import { app, session } from 'electron'

/** Chromium itself never needs the network. A model download runs in Node, in the job process. */
export function keepOffline(): void {
  if (!process.env.ELECTRON_RENDERER_URL) app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND')
  app.commandLine.appendSwitch('no-proxy-server')
  app.commandLine.appendSwitch('disable-background-networking')
  app.commandLine.appendSwitch('disable-component-update')
  // The spell checker fetches dictionaries as soon as a session exists, even when it is switched off.
  app.on('session-created', (created) => {
    created.setSpellCheckerLanguages([])
    created.setSpellCheckerEnabled(false)
  })
  app.on('web-contents-created', (_, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault())
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  })
}

export function lockDownSession(): void {
  const { defaultSession } = session
  defaultSession.setPermissionRequestHandler((_, __, grant) => grant(false))
  defaultSession.setPermissionCheckHandler(() => false)
  if (process.env.ELECTRON_RENDERER_URL) return
  defaultSession.webRequest.onBeforeRequest({ urls: ['*://*/*', 'ws://*/*', 'wss://*/*'] }, (_, answer) =>
    answer({ cancel: true }),
  )
}
