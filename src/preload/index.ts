import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { EVENT_CHANNEL, REQUEST_CHANNEL, type AppEvent, type Bridge } from '../ipc/contract.ts'

const bridge: Bridge = {
  // A path comes only from a file that the user dropped, never from the page.
  request: (name, args) =>
    String(name) === 'dropImport'
      ? Promise.resolve({ error: 'Drop a file.' })
      : ipcRenderer.invoke(REQUEST_CHANNEL, name, args),
  drop: (file) => ipcRenderer.invoke(REQUEST_CHANNEL, 'dropImport', [webUtils.getPathForFile(file as File)]),
  listen(listener) {
    ipcRenderer.on(EVENT_CHANNEL, (_, event: AppEvent) => listener(event))
  },
}

contextBridge.exposeInMainWorld('celarent', bridge)
