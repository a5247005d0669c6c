import { ipcMain, type BrowserWindow } from 'electron'
import { messageOf } from '../core/errors.ts'
import { REQUEST_CHANNEL, type Reply, type RequestName, type Requests } from '../ipc/contract.ts'
import { ARGUMENTS } from '../ipc/schemas.ts'

export type Handlers = {
  [Name in RequestName]: (
    ...args: Parameters<Requests[Name]>
  ) => ReturnType<Requests[Name]> | Promise<ReturnType<Requests[Name]>>
}

/** The one door from the page: it checks the sender, the request's name and its arguments. */
export function serve(window: BrowserWindow, handlers: Handlers): void {
  ipcMain.handle(REQUEST_CHANNEL, async (event, name: unknown, args: unknown): Promise<Reply<unknown>> => {
    if (event.senderFrame !== window.webContents.mainFrame) return { error: 'Only the app’s own page may ask.' }
    if (typeof name !== 'string' || !Object.hasOwn(ARGUMENTS, name)) return { error: 'There is no such request.' }
    const checked = ARGUMENTS[name as RequestName].safeParse(args)
    if (!checked.success) return { error: `The request “${name}” is malformed: ${checked.error.issues[0]!.message}` }
    try {
      const handler = handlers[name as RequestName] as (...args: unknown[]) => unknown
      return { value: await handler(...checked.data) }
    } catch (error) {
      return { error: messageOf(error) }
    }
  })
}
