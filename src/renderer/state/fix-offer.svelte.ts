import type { Argument } from '../../core/argument/argument.ts'
import type { Fix } from '../../core/argument/fix.ts'
import { reusableFixes } from '../../core/review/reusable.ts'
import { api } from './bridge.ts'
import type { CurrentItem } from './current-item.svelte.ts'
import type { Notices } from './notices.svelte.ts'

/** The corrections that could be applied everywhere. */
export class FixOffer {
  /** How many other items the last correction fits, while its item is on the screen. */
  reach = $state(0)
  /** The last correction. It stays in reach after the user has moved on. */
  #last = $state.raw<Fix | null>(null)
  readonly #item: CurrentItem
  readonly #notices: Notices

  constructor(item: CurrentItem, notices: Notices) {
    this.#item = item
    this.#notices = notices
  }

  get last(): Fix | null {
    return this.#last
  }

  isOfThisItem(fix: Fix): boolean {
    return this.#ofItem().some((each) => isSameFix(each, fix))
  }

  /** The last correction, then those of the item on the screen. */
  get available(): Fix[] {
    const last = this.#last
    return last ? [last, ...this.#ofItem().filter((fix) => !isSameFix(fix, last))] : this.#ofItem()
  }

  /** The other items are counted after `delayMs`, when the correction has been saved. */
  noteCorrection(before: Argument, delayMs: number): void {
    const own = this.#ofItem()
    const fix = reusableFixes(before, this.#item.decision!.argument).find((made) =>
      own.some((each) => isSameFix(each, made)),
    )
    this.#last = fix ?? null
    this.reach = 0
    const { key } = this.#item
    const isCurrent = () => fix === this.#last && key === this.#item.key
    const measure = async () => {
      const { count } = isCurrent() ? await api.previewFix(fix!) : { count: 0 }
      if (isCurrent()) this.reach = count
    }
    if (fix) setTimeout(() => measure().catch(this.#notices.fail), delayMs)
  }

  leaveItem(): void {
    this.reach = 0
  }

  /** The last correction was applied, or may have been taken back. */
  forget(): void {
    this.#last = null
    this.reach = 0
  }

  #ofItem(): Fix[] {
    const { detail, decision } = this.#item
    return detail?.proposal && decision ? reusableFixes(detail.proposal, decision.argument) : []
  }
}

function subjectOf(fix: Fix): string {
  if (fix.kind === 'terms') return `${fix.link.question}\n${fix.link.a}\n${fix.link.b}`
  return fix.kind === 'forms' ? `${fix.a}\n${fix.b}` : fix.text
}
const isSameFix = (a: Fix, b: Fix) => a.kind === b.kind && subjectOf(a) === subjectOf(b)
