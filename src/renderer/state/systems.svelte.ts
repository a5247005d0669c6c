import type { ListedSystem } from '../../contracts/systems.ts'
import type { App } from './app.svelte.ts'
import { api } from './bridge.ts'

/** The open data set's systems, for as long as the calling component lives. It changes only when they do. */
export function watchSystems(app: App): { readonly list: ListedSystem[] } {
  let json = $state('[]')
  const list = $derived(JSON.parse(json) as ListedSystem[])
  $effect(() => {
    let isCurrent = true
    // A job or another process that changes the workspace renews the overview, and with it the data set.
    const { dataset } = app
    if (dataset) api.systems(dataset.key).then((found) => isCurrent && (json = JSON.stringify(found)), app.notices.fail)
    return () => (isCurrent = false)
  })
  return {
    get list() {
      return list
    },
  }
}

export async function attachPredictions(app: App): Promise<void> {
  const { dataset } = app.queue.filter
  app.view = 'results'
  const done = await app.work('Attaching', () => api.attach(dataset))
  if (done) document.querySelector('#systems')?.scrollIntoView()
}

export async function detachSystem(app: App, { id, name }: ListedSystem): Promise<void> {
  const { dataset, order, errs, right } = app.queue.filter
  await api.detach(dataset, id)
  app.notices.tell(`Removed ${name}. Attach its file again to bring it back.`)
  await app.refresh()
  await app.select([errs, right].includes(id) ? { dataset, order } : app.queue.filter, app.item.key)
}
