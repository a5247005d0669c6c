import { messageOf } from '../../core/errors.ts'
import type { Argument } from '../../core/argument/argument.ts'
import { reviewedStatus, sameReading } from '../../core/review/compare.ts'
import { Editor } from '../../core/review/edits.ts'
import { reusableFix } from '../../core/review/reusable.ts'
import { isReviewed, type Decision } from '../../core/argument/decision.ts'
import { suggest } from '../../core/review/suggestions.ts'
import type { Fix } from '../../core/argument/fix.ts'
import type { FixPreview, ItemDetail } from '../../contracts/queue.ts'
import type { App } from './app.svelte.ts'
import { api } from './bridge.ts'
import { examine } from './examined.ts'

/** Typing is saved when it pauses for this long, or at once when anything else happens. */
const TYPING_PAUSE_MS = 300

/** The item on the screen. An edit is judged here at once, and saved in the same breath. */
export class CurrentItem {
  detail = $state.raw<ItemDetail | null>(null)
  /** `null` until a run has read the item. */
  decision = $state.raw<Decision | null>(null)
  sentence = $state(0)
  /** The last correction, where it would also change other items. */
  offer = $state.raw<{ fix: Fix; preview: FixPreview } | null>(null)
  lastFix = $state.raw<Fix | null>(null)
  unsaved = $state(0)

  readonly #app: App
  #request = 0
  #edits = 0
  #wanted: number | null = null
  #typing: { timer: number; save(): void } | null = null

  readonly examined = $derived.by(() => this.decision && examine(this.decision.argument, this.#app.conventions))
  readonly editor = $derived.by(
    () => this.decision && new Editor(this.decision.argument, this.#app.preferences.annotator),
  )
  readonly validity = $derived(this.decision?.override ?? this.examined?.judgement.validity ?? null)
  readonly suggestions = $derived(
    this.examined ? suggest(this.editor!, this.examined.judgement, this.examined.conventions) : [],
  )

  constructor(app: App) {
    this.#app = app
  }

  get key(): number | null {
    return this.detail?.key ?? null
  }

  /** Only the latest call shows its item, however fast the user pages. */
  async open(key: number | null): Promise<void> {
    this.flush()
    this.#wanted = key
    const [request, edits] = [++this.#request, this.#edits]
    const detail = key === null ? null : await api.item(key)
    const isSame = key === this.key
    // An edit made while the same item was on its way is newer than what arrived.
    if (request !== this.#request || (isSame && edits !== this.#edits)) return
    this.flush()
    this.detail = detail
    const { status = 'open', argument = detail?.machine, override = null, note = '' } = detail?.review ?? {}
    const decision = argument ? { status, argument, override, note } : null
    if (JSON.stringify(decision) !== JSON.stringify(this.decision)) this.decision = decision
    if (isSame) return void (this.sentence = Math.min(this.sentence, (argument?.sentences.length || 1) - 1))
    this.#app.leaveItem()
    this.offer = this.lastFix = null
    this.sentence = this.examined?.judgement.sentencesInDoubt[0] ?? 0
  }

  /** Fetches the item again, unless the user is already on the way to another. */
  async reload(): Promise<void> {
    if (this.#wanted === this.key) await this.open(this.key)
  }

  /** What the item is after a change: flagged until the flag is removed, and open if nothing differs any more. */
  statusWith(change: Partial<Decision>): Decision['status'] {
    const decision = { ...this.decision!, ...change }
    if (decision.status === 'flagged') return 'flagged'
    return reviewedStatus(decision, this.detail!.machine) === 'corrected' ? 'corrected' : 'open'
  }

  correct(label: string, argument: Argument, options?: { isTyping: boolean }): void {
    if (sameReading(this.editor!.argument, argument)) return this.#app.notices.tell('That changes nothing.')
    const fix = reusableFix(this.decision!.argument, argument)
    this.record(label, { argument, status: this.statusWith({ argument }) }, options)
    this.sentence = Math.min(this.sentence, argument.sentences.length - 1)
    this.lastFix = fix
    this.offer = null
    if (fix) setTimeout(() => this.#offer(fix).catch(this.#app.notices.fail), TYPING_PAUSE_MS + 20)
  }

  record(label: string, change: Partial<Decision>, { isTyping = false } = {}): void {
    const [{ key, machine }, decision] = [this.detail!, { ...this.decision!, ...change }]
    if (isReviewed(decision.status)) decision.status = reviewedStatus(decision, machine)
    this.decision = decision
    this.#edits++
    clearTimeout(this.#typing?.timer)
    if (!this.#typing) this.unsaved++
    const save = () => void this.#save(key, decision, label)
    this.#typing = { timer: window.setTimeout(() => this.flush(), TYPING_PAUSE_MS), save }
    if (!isTyping) this.flush()
  }

  /** Sends whatever has been typed. Requests arrive in order, so anything asked afterwards sees it. */
  flush(): void {
    const typing = this.#typing
    this.#typing = null
    clearTimeout(typing?.timer)
    typing?.save()
  }

  async #save(key: number, decision: Decision, label: string): Promise<void> {
    const { notices } = this.#app
    try {
      await api.save(key, decision, label)
    } catch (error) {
      notices.fail(`The change was not saved. ${messageOf(error)}`)
      // The screen must never show as saved what is not.
      return await this.reload().catch(() => {})
    } finally {
      this.unsaved--
    }
    if (this.key === key && this.detail!.conflict.length > 0) await this.reload().catch(notices.fail)
    await this.#app.afterEdit(key).catch(notices.fail)
  }

  async #offer(fix: Fix): Promise<void> {
    if (fix !== this.lastFix) return
    const preview = await api.previewFix(this.#app.queue.filter.dataset, fix)
    if (fix === this.lastFix && preview.count > 0) this.offer = { fix, preview }
  }
}
