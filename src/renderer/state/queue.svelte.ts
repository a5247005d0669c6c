import { SvelteMap } from 'svelte/reactivity'
import type { Filter, QueueRow } from '../../contracts/queue.ts'
import { api } from './bridge.ts'

const PAGE = 40

/** The items that the filter selects. It is a snapshot, so nothing moves under the user's hands while they work. */
export class Queue {
  filter = $state.raw<Filter>({ dataset: 0, order: 'risk' })
  keys = $state.raw<number[]>([])
  readonly rows = new SvelteMap<number, QueueRow>()
  /** Rows are fetched a page at a time, when they come into view. */
  #pages: number[] = []
  #request = 0

  get isFiltered(): boolean {
    const { dataset, order, ...conditions } = this.filter
    return Object.values(conditions).some(Boolean)
  }

  /** Returns `false` if a later filter overtook this one. The item `keep` stays in it, in its place. */
  async select(filter: Filter, keep: number | null = null): Promise<boolean> {
    const request = ++this.#request
    this.filter = filter
    const keys = await api.queue(filter, keep)
    if (request !== this.#request) return false
    this.keys = keys
    this.#pages = []
    await this.need(0)
    return true
  }

  clear(): void {
    this.keys = []
    this.rows.clear()
  }

  async need(index: number): Promise<void> {
    const page = Math.floor(index / PAGE)
    if (this.#pages.includes(page)) return
    this.#pages = [...this.#pages.slice(-3), page]
    await this.refresh(this.#keysOn(page))
  }

  /** By default, the pages that were last in view. */
  async refresh(keys = this.#pages.flatMap((page) => this.#keysOn(page))): Promise<void> {
    if (keys.length > 0) for (const row of await api.rows(keys)) this.rows.set(row.key, row)
  }

  #keysOn(page: number): number[] {
    return this.keys.slice(page * PAGE, (page + 1) * PAGE)
  }
}
