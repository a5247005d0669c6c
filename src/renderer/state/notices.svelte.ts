import { messageOf } from '../../core/errors.ts'
import type { CommandId } from '../../ipc/commands.ts'
import { forWindow } from './window-words.ts'

export interface Notice {
  text: string
  /** Offered as a button. */
  command?: CommandId
  kind: 'news' | 'error'
}

const SHOWN_MS = 4000
/** A long message stays long enough to be read. */
const MS_PER_CHARACTER = 45

/** Short messages. News fades, and an error stays until it is dismissed. */
export class Notices {
  shown = $state.raw<Notice[]>([])

  tell(text: string): void {
    const notice = this.#show({ ...forWindow(text), kind: 'news' })
    setTimeout(() => this.dismiss(notice), Math.max(SHOWN_MS, text.length * MS_PER_CHARACTER))
  }

  fail = (error: unknown): void => void this.#show({ ...forWindow(messageOf(error)), kind: 'error' })

  dismiss(notice: Notice): void {
    this.shown = this.shown.filter((other) => other !== notice)
  }

  #show(notice: Notice): Notice {
    this.shown = [...this.shown.filter(({ text }) => text !== notice.text).slice(-3), notice]
    return notice
  }
}
