/** The window's state with no page, over the main process's own handlers and a real workspace. */
import { setImmediate } from 'node:timers/promises'
import { onTestFinished, vi } from 'vitest'
import { ARGUMENTS } from '../../src/ipc/schemas.ts'
import { reviewHandlers } from '../../src/main/handlers/review.ts'

let handlers
const request = async (name, args) => ({ value: structuredClone(await handlers[name](...ARGUMENTS[name].parse(args))) })
vi.stubGlobal('window', { celarent: { request } })
vi.stubGlobal('document', { activeElement: null })
vi.stubGlobal('HTMLElement', Object)

export async function openWindow(workspace, { place = null, blind = false, runJob = async () => null } = {}) {
  const { App } = await import('../../src/renderer/state/app.svelte.ts')
  const { Commands } = await import('../../src/renderer/state/commands.ts')
  handlers = {
    ...reviewHandlers({ workspace, annotator: 'Ann', runJob }),
    models: () => ({ overview: { choice: { kind: 'none' } } }),
    setPlace: () => {},
    setPreferences: () => {},
  }
  const preferences = { annotator: 'Ann', theme: 'system', blind, showGold: true }
  place ??= { filter: { dataset: 1, order: 'file' }, item: null }
  const app = new App({ preferences, workspace: { name: '', path: '' }, problem: null, place, hasPendingImport: false })
  await app.load()
  const commands = new Commands(app)
  onTestFinished(() => app.item.fixes.forget())

  /** Runs commands by name, or any function, and waits for all that follows from each. */
  async function act(...steps) {
    for (const step of steps) {
      if (typeof step === 'string') commands.run(step)
      else commands.enqueue(step)
      await setImmediate()
    }
    const errors = app.notices.shown.filter(({ kind }) => kind === 'error')
    if (errors.length > 0) throw new Error(errors[0].text)
  }
  return { app, item: app.item, act }
}
