import type { Bridge, Reply, RequestName, Requests } from '../../ipc/contract.ts'

type Asked = Exclude<RequestName, 'dropImport'>
type Api = { [Name in Asked]: (...args: Parameters<Requests[Name]>) => Promise<ReturnType<Requests[Name]>> }

export const bridge = (window as unknown as { celarent: Bridge }).celarent

export function unwrap<Value>(reply: Reply<Value>): Value {
  if ('error' in reply) throw new Error(reply.error)
  return reply.value
}

/** The main process's requests, as functions. */
export const api = new Proxy({} as Api, {
  get:
    (_, name: Asked) =>
    (...args: unknown[]) =>
      bridge.request(name, args).then(unwrap),
})
