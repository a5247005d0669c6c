import { createContext } from 'svelte'
import { DEFAULT_CONVENTIONS, type Conventions } from '../../core/argument/conventions.ts'
import { WRONG_PASSPHRASE } from '../../contracts/encryption.ts'
import type { ModelChoice } from '../../contracts/models.ts'
import { restsOnGold, type Filter, type Step } from '../../contracts/queue.ts'
import { count } from '../../core/wording.ts'
import type { AppEvent, Done, Locked, Overview, Preferences, RunChoice, Startup } from '../../ipc/contract.ts'
import { api } from './bridge.ts'
import { CurrentItem } from './current-item.svelte.ts'
import { Job } from './job.svelte.ts'
import { isTextField } from './keys.ts'
import { Notices } from './notices.svelte.ts'
import { Queue } from './queue.svelte.ts'

export type View = 'review' | 'results' | 'scratch'
export type DialogName =
  | 'import'
  | 'paste'
  | 'export'
  | 'run'
  | 'models'
  | 'settings'
  | 'packets'
  | 'unlock'
  | 'saveEncrypted'
  | 'audit'
  | 'history'
  | 'delete'
  | 'palette'
  | 'shortcuts'
  | 'bulk'
  | 'fix'
  | 'fixes'
  | 'mergeTerms'
  | 'splitTerms'
  | 'reading'
  | 'termParts'
  | 'quantity'
  | 'breakSentence'

const ITEM_DIALOGS: DialogName[] = [
  'history',
  'fix',
  'mergeTerms',
  'splitTerms',
  'reading',
  'termParts',
  'quantity',
  'breakSentence',
]
const REFRESH_DURING_RUN_MS = 600

/** All that the window shows, and the steps that involve more than one part of it. */
export class App {
  readonly startup: Startup
  readonly notices = new Notices()
  readonly job = new Job(this.notices)
  readonly queue = new Queue()
  readonly item = new CurrentItem(this)

  preferences: Preferences
  overview = $state.raw<Overview>({ datasets: [], undo: null, redo: null })
  model = $state.raw<ModelChoice>({ kind: 'none' })
  view = $state<View>('review')
  dialog = $state<DialogName | null>(null)
  showsStages = $state(false)
  scratchText = $state('All men are mortal. Socrates is a man. So Socrates is mortal.')
  /** The scratch pad judges any argument, so it does not take on a data set's promise of three terms. */
  scratchConventions = $state({ ...DEFAULT_CONVENTIONS })
  /** It is kept until it is imported, so that a cancelled preview loses nothing. */
  pastedText = $state('')
  /** Counts the files offered, so that the import dialog starts afresh for each. */
  importsOffered = $state(0)
  locked = $state.raw<Locked | null>(null)
  /** Why a dialog asks for a passphrase again. */
  wrongPassphrase = $state('')

  readonly dataset = $derived(this.overview.datasets.find(({ key }) => key === this.queue.filter.dataset))
  readonly #standard = $derived(this.dataset?.conventions.standard ?? DEFAULT_CONVENTIONS.standard)
  readonly #existentialImport = $derived(this.dataset?.conventions.existentialImport ?? true)
  readonly conventions: Conventions = $derived({ standard: this.#standard, existentialImport: this.#existentialImport })
  /** The current item's place in the queue, or -1. */
  readonly index = $derived(this.queue.keys.indexOf(this.item.key ?? -1))

  #refreshedAt = 0
  /** Once the user has moved or edited, the end of a run leaves them where they are. */
  #hasSettled = false
  #catchingUp = false

  constructor(startup: Startup) {
    this.startup = startup
    this.preferences = $state.raw(startup.preferences)
  }

  get showsGold(): boolean {
    return this.preferences.showGold && !this.preferences.blind
  }

  async load(): Promise<void> {
    void this.refreshModel()
    const { workspace, place, hasPendingImport, locked } = this.startup
    if (locked) this.hear({ kind: 'locked', locked })
    if (!workspace) return
    try {
      this.overview = await api.overview()
      const isKnown = this.overview.datasets.some(({ key }) => key === place?.filter.dataset)
      if (place && isKnown) await this.select(this.#allowed(place.filter), place.item)
      else await this.openDataset(this.overview.datasets.at(-1)?.key)
      this.#hasSettled = isKnown
      this.catchUp()
    } catch (error) {
      this.notices.fail(error)
    }
    if (hasPendingImport) this.offerImport()
  }

  hear(event: Exclude<AppEvent, { kind: 'command' }>): void {
    if (event.kind === 'import') this.offerImport()
    else if (event.kind === 'locked') [this.locked, this.wrongPassphrase, this.dialog] = [event.locked, '', 'unlock']
    else if (event.kind === 'problem') this.notices.fail(event.message)
    else if (event.kind === 'progress') this.job.report(event.progress)
    const isRunning = event.kind === 'progress' && event.progress.stage === 'Reading'
    const isDue = isRunning
      ? performance.now() - this.#refreshedAt > REFRESH_DURING_RUN_MS
      : event.kind === 'changed' && !this.job.progress
    if (isDue && this.startup.workspace) this.refresh().catch(this.notices.fail)
  }

  setPreferences(change: Partial<Preferences>): void {
    this.preferences = { ...this.preferences, ...change }
    api.setPreferences(this.preferences).catch(this.notices.fail)
    const filter = this.#allowed(this.queue.filter)
    if (filter !== this.queue.filter) this.select(filter).catch(this.notices.fail)
  }

  /** In blind mode, a queue must not give the gold labels away. */
  #allowed(filter: Filter): Filter {
    const { gold, run, group, errs, right, ...rest } = filter
    return this.preferences.blind && restsOnGold(filter) ? rest : filter
  }

  offerImport(): void {
    this.importsOffered++
    this.dialog = 'import'
  }

  async refreshModel(): Promise<void> {
    await api.models().then(({ overview }) => (this.model = overview.choice), this.notices.fail)
  }

  // Moving about

  async openDataset(dataset: number | undefined): Promise<void> {
    this.#hasSettled = false
    if (dataset !== undefined) {
      await this.select({ dataset, order: this.queue.filter.order })
      return this.catchUp()
    }
    this.queue.clear()
    await this.item.open(null)
  }

  /** Shows the queue for a filter, at its first item unless `at` is given. */
  async select(filter: Filter, at: number | null = null): Promise<void> {
    this.item.flush()
    if (await this.queue.select(filter, at)) await this.#show(at ?? this.queue.keys[0] ?? null)
  }

  async goTo(key: number | undefined): Promise<void> {
    this.#hasSettled = true
    if (key !== undefined) await this.#show(key)
  }

  async #show(key: number | null): Promise<void> {
    await this.item.open(key)
    api.setPlace({ filter: this.queue.filter, item: key }).catch(() => {})
  }

  /** Nothing that was begun for one item may land on another. */
  leaveItem(): void {
    if (this.dialog && ITEM_DIALOGS.includes(this.dialog)) this.dialog = null
    if (document.activeElement?.id === 'note') (document.activeElement as HTMLElement).blur()
  }

  /** Leaves the results for the items behind a figure. */
  async drillDown(conditions: Partial<Filter>): Promise<void> {
    const { dataset, order } = this.queue.filter
    await this.select({ dataset, order, ...conditions })
    this.view = 'review'
  }

  // Keeping up with the workspace

  async afterEdit(key: number): Promise<void> {
    this.#hasSettled = true
    const wasStale = this.dataset?.stale
    // An edit may confirm or withdraw a taught pattern, which changes other items too.
    const isTaught = this.item.decision?.argument.sentences.some(
      ({ read, guess }) => (read ?? guess)?.taught || guess?.taught,
    )
    ;[this.overview] = await Promise.all([api.overview(), this.queue.refresh(isTaught ? undefined : [key])])
    if (!wasStale) this.catchUp()
  }

  /** Shows what has changed, with the queue's order and the current item as they are. */
  async refresh(): Promise<void> {
    this.#refreshedAt = performance.now()
    this.overview = await api.overview()
    if (!this.dataset) return this.openDataset(this.overview.datasets.at(-1)?.key)
    await Promise.all([this.queue.refresh(), this.item.unsaved === 0 && this.item.reload()])
  }

  async afterStep(verb: string, step: Step | null): Promise<void> {
    if (!step) return this.notices.tell('There was nothing to change.')
    if (step.isUpdate) {
      this.notices.tell(`${verb}${step.label}`)
      this.overview = await api.overview()
      return this.openDataset(step.dataset)
    }
    if (step.item !== null && step.dataset !== this.queue.filter.dataset) await this.openDataset(step.dataset)
    await this.refresh()
    // The label of a bulk action has its count. A fix's has none, and one that reaches very many is not yet through.
    const isCounted = step.item === null && !this.dataset?.stale
    this.notices.tell(`${verb}${step.label}${isCounted ? ` (${count(step.items, 'item')})` : ''}`)
    this.catchUp()
    if (!verb || step.item === null || step.items > 1) return
    await (this.queue.keys.includes(step.item) ? this.goTo(step.item) : this.select(this.queue.filter, step.item))
  }

  // Long work

  /** Follows a job, then shows the queue afresh. */
  async work(stage: string, start: () => Promise<Done | null>, canResume = false): Promise<Done | null> {
    this.item.flush()
    const done = await this.job.follow(stage, start, canResume)
    try {
      this.overview = await api.overview()
      const isBusy = this.dialog !== null || isTextField(document.activeElement)
      if (done?.dataset !== undefined || !this.dataset) {
        await this.openDataset(done?.dataset ?? this.overview.datasets.at(-1)?.key)
      } else await this.select(this.queue.filter, this.#hasSettled || isBusy ? this.item.key : null)
    } catch (error) {
      this.notices.fail(error)
    }
    return done
  }

  /** The same work, but a wrong passphrase brings the dialog back. */
  retryingPassphrase(dialog: DialogName, start: () => Promise<Done | null>): () => Promise<Done | null> {
    this.wrongPassphrase = ''
    return () =>
      start().catch((error: Error) => {
        if (!error.message.startsWith(WRONG_PASSPHRASE)) throw error
        ;[this.wrongPassphrase, this.dialog] = [error.message, dialog]
        return null
      })
  }

  /** Imports, and reads whatever is new. */
  async import(start: () => Promise<Done | null>): Promise<void> {
    const done = await this.work('Importing', start)
    if (!done) return
    this.view = 'review'
    const { key, judged, items } = this.dataset!
    if (done.needsRun || judged < items) await this.run({ dataset: key, method: 'auto', secondOpinion: false })
  }

  async run(choice: RunChoice): Promise<void> {
    await this.work('Starting', () => api.run(choice), true)
  }

  async setConventions(dataset: number, conventions: Conventions): Promise<void> {
    await this.work('Judging again', () => api.setConventions(dataset, conventions))
  }

  /** Finishes what a new version, or a job that was cut short, left out of date. Review goes on beside it. */
  catchUp(): void {
    const { dataset } = this
    if (!dataset?.stale || this.#catchingUp) return
    this.#catchingUp = true
    void this.work('Judging again', () => api.catchUp(dataset.key), true).then(() => (this.#catchingUp = false))
  }
}

export const [useApp, provideApp] = createContext<App>()
