import { messageOf } from '../../core/errors.ts'
import type { Argument } from '../../core/argument/argument.ts'
import type { Decision, RecordedVerdict, Review, Status } from '../../core/argument/decision.ts'
import { finalVerdict } from '../../core/argument/final-verdict.ts'
import { judge } from '../../core/judging/judge.ts'
import type { PropositionType } from '../../core/logic/proposition.ts'
import { sameReading } from '../../core/review/compare.ts'
import { askedOf } from '../../core/review/answers.ts'
import { Editor, type Side } from '../../core/review/edits.ts'
import { suggest } from '../../core/review/suggestions.ts'
import { sentenceToTeach } from '../../core/teaching/waiting.ts'
import type { ItemDetail, SaveOptions } from '../../contracts/queue.ts'
import type { App } from './app.svelte.ts'
import { api } from './bridge.ts'
import { examine } from './examined.ts'
import { FixOffer } from './fix-offer.svelte.ts'
import type { SelectedText } from './selection.ts'

/** Typing is saved when it pauses for this long, or at once when anything else happens. */
const TYPING_PAUSE_MS = 300

type Reading = Pick<Decision, 'argument' | 'override'>
type Standing = Reading & { status: Status; verdicts: RecordedVerdict[] }
type Options = SaveOptions & { isTyping?: boolean }

const readAlike = (a: Reading, b: Reading) => a.override === b.override && sameReading(a.argument, b.argument)

/** The item on the screen. An edit is judged here at once, and saved in the same breath. */
export class CurrentItem {
  detail = $state.raw<ItemDetail | null>(null)
  /** `null` until a run has read the item. */
  decision = $state.raw<Decision | null>(null)
  sentence = $state(0)
  unsaved = $state(0)
  /** What the key or the selection that opened a dialog has said already. */
  begun: { type?: PropositionType; side?: Side; words?: SelectedText } = {}
  readonly fixes: FixOffer

  readonly #app: App
  /** Those of the review on the screen. An edit leaves them behind. */
  #verdicts = $state.raw<RecordedVerdict[]>([])
  /** What the item goes back to when a toggle is pressed again. */
  #before: Standing | null = null
  #request = 0
  #edits = 0
  #wanted: number | null = null
  #typing: { timer: ReturnType<typeof setTimeout>; label: string; save(): void } | null = null

  readonly examined = $derived.by(() => this.decision && examine(this.decision.argument, this.#app.conventions))
  readonly editor = $derived.by(
    () =>
      this.decision &&
      new Editor(this.decision.argument, this.#app.preferences.annotator, this.#app.conventions.standard),
  )
  /** The machine's own verdict, where there is a review to hold it against. */
  readonly proposed = $derived.by(() =>
    this.#verdicts.length > 0 && this.detail?.proposal ? judge(this.detail.proposal, this.#app.conventions) : undefined,
  )
  readonly final = $derived.by(() => {
    if (!this.decision || !this.examined) return null
    return finalVerdict({ ...this.decision, verdicts: this.#verdicts }, { ...this.examined, proposed: this.proposed })
  })
  readonly asked = $derived(this.examined && askedOf(this.editor!, this.examined.judgement, this.examined.conventions))
  readonly suggestions = $derived(
    this.examined ? suggest(this.editor!, this.examined.judgement, this.examined.conventions) : [],
  )

  constructor(app: App) {
    this.#app = app
    this.fixes = new FixOffer(this, app.notices)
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
    const { status = 'open', argument = detail?.proposal, override = null, verdicts = [] } = detail?.review ?? {}
    const decision = argument ? { status, argument, override, note: this.#ownNoteOn(detail!) } : null
    const isAsShown =
      isSame && decision && decision.status === this.decision?.status && readAlike(decision, this.decision)
    if (!isAsShown) this.#before = detail?.unmarked ?? (decision && { ...decision, verdicts })
    this.detail = detail
    this.#verdicts = verdicts
    if (JSON.stringify(decision) !== JSON.stringify(this.decision)) this.decision = decision
    if (isSame) return void (this.sentence = Math.min(this.sentence, (argument?.sentences.length || 1) - 1))
    this.#app.leaveItem()
    this.fixes.leaveItem()
    this.sentence = 0
    this.focusQuestion()
  }

  /** Moves to the sentence whose reading is most needed, if there is one. */
  focusQuestion(): void {
    const { argument, judgement } = this.examined ?? {}
    this.sentence = (argument && sentenceToTeach(argument, judgement!.questions)) ?? this.sentence
  }

  /** Fetches the item again, unless the user is already on the way to another. */
  async reload(): Promise<void> {
    if (this.#wanted === this.key) await this.open(this.key)
  }

  correct(label: string, argument: Argument, options?: { isTyping: boolean }): void {
    const before = this.decision!.argument
    if (sameReading(this.editor!.argument, argument)) return this.#app.notices.tell('That changes nothing.')
    this.edit(label, { argument }, options)
    this.sentence = Math.min(this.sentence, argument.sentences.length - 1)
    this.fixes.noteCorrection(before, TYPING_PAUSE_MS + 20)
  }

  /** A flagged item stays flagged. Any other is as it was if the edit goes back, and else corrected if it can be. */
  edit(label: string, change: Partial<Reading>, options?: Options): void {
    if (this.decision!.status === 'flagged') this.#record(label, change, options)
    else this.#settleOn(label, { ...this.decision!, ...change }, null, options)
  }

  /** Flags the item, or marks it as outside this logic, or takes that mark off. Returns whether it is now marked. */
  toggleMark(status: 'flagged' | 'outside', labels: [on: string, off: string]): boolean {
    const decision = this.decision!
    if (decision.status === status) this.#settleOn(labels[1], decision, status)
    else {
      this.#before = { ...decision, verdicts: this.#verdicts }
      this.#record(labels[0], { status })
    }
    return decision.status !== status
  }

  /** Accepts the verdict on the screen. One that today's logic no longer gives is then set by hand. */
  accept(): boolean {
    const { status, validity } = this.final!
    if (status !== 'outside' && validity === null) return false
    if (status === 'outside') this.decide('Accept', { status })
    else this.decide('Accept', { status: 'accepted', override: this.#overrideFor(this.decision!, validity) })
    return true
  }

  /** Settles a conflict as this annotator decided. Their note stays theirs. */
  take(review: Review): void {
    const { status, argument } = review
    const judgement = judge(argument, this.#app.conventions)
    const { validity } = finalVerdict(review, { conventions: this.#app.conventions, judgement })
    this.decide(
      'Settle a conflict',
      { status, argument, override: this.#overrideFor(review, validity) },
      { settles: true },
    )
  }

  /** A fresh decision, by today's logic. */
  decide(label: string, change: Partial<Decision>, options?: Options): void {
    this.#record(label, change, options)
    this.#before = { ...this.decision!, verdicts: [] }
  }

  writeNote(note: string): void {
    this.#record('Write a note', { note }, { isTyping: true, resumes: true }, this.#verdicts)
  }

  /** Sends whatever has been typed. Requests arrive in order, so anything asked afterwards sees it. */
  flush(): void {
    const typing = this.#typing
    this.#typing = null
    clearTimeout(typing?.timer)
    typing?.save()
  }

  /** A colleague's note is shown under their name, and never in the user's field. */
  #ownNoteOn({ review, conflict, others }: ItemDetail): string {
    const own = [review, ...conflict, ...others].filter((each) => each?.annotator === this.#app.preferences.annotator)
    return own.sort((a, b) => Date.parse(a!.at) - Date.parse(b!.at)).at(-1)?.note ?? ''
  }

  #overrideFor({ argument, override }: Reading, validity: boolean | null): boolean | null {
    return override ?? (validity === judge(argument, this.#app.conventions).validity ? null : validity)
  }

  #settleOn(label: string, { argument, override }: Reading, leaving: Status | null, options?: Options): void {
    const before = this.#before
    if (before && before.status !== leaving && readAlike(before, { argument, override })) {
      return this.#record(
        label,
        { argument: before.argument, override, status: before.status },
        { ...options, resumes: true },
        before.verdicts,
      )
    }
    const { proposal } = this.detail!
    const isAsProposed = proposal && readAlike({ argument: proposal, override: null }, { argument, override })
    this.#record(label, { argument, override, status: isAsProposed ? 'open' : 'corrected' }, options)
  }

  #record(
    label: string,
    change: Partial<Decision>,
    { isTyping, ...options }: Options = {},
    verdicts: RecordedVerdict[] = [],
  ): void {
    // Only more of the same typing may replace what is waiting to be saved.
    if (this.#typing?.label !== label) this.flush()
    this.decision = { ...this.decision!, ...change }
    this.#verdicts = verdicts
    const [key, decision, { conventions }] = [this.key!, { ...this.decision, status: this.final!.status }, this.#app]
    if (decision.status !== this.decision.status) this.decision = decision
    this.#edits++
    clearTimeout(this.#typing?.timer)
    if (!this.#typing) this.unsaved++
    const save = () => void this.#save(key, decision, label, { ...options, conventions }, !isTyping)
    this.#typing = { timer: setTimeout(() => this.flush(), TYPING_PAUSE_MS), label, save }
    if (!isTyping) this.flush()
  }

  async #save(key: number, decision: Decision, label: string, options: SaveOptions, reloads: boolean): Promise<void> {
    const { notices } = this.#app
    try {
      await api.save(key, decision, label, options)
    } catch (error) {
      notices.fail(`The change was not saved. ${messageOf(error)}`)
      // The screen must never show as saved what is not.
      return await this.reload().catch(() => {})
    } finally {
      this.unsaved--
    }
    const isDue = this.key === key && this.unsaved === 0 && (reloads || this.detail!.conflict.length > 0)
    await Promise.all([isDue && this.reload(), this.#app.afterEdit(key)]).catch(notices.fail)
  }
}
