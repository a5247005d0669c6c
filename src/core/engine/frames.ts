/** Takes frames such as "it is false that" off a clause. */
import type { Template } from './pattern.ts'
import type { Frame } from './rules.ts'
import { Search, type SlotGuard, type Span } from './template.ts'
import type { Token } from './tokens.ts'

export interface CompiledFrame {
  frame: Frame
  template: Template
  /** It is the fallback's, and may skip words that it does not know. */
  isGuess: boolean
}

/** A clause inside some frames. */
export interface Framed extends Span {
  frames: Frame[]
  denials: number
  isGuess: boolean
}

const MAX_FRAMINGS = 64

const length = ({ from, to }: Span) => to - from

/** Each way to take frames off. The barest clause comes first, but unknown words are skipped last, and as few as can be. */
export function framings(frames: readonly CompiledFrame[], tokens: readonly Token[], guard: SlotGuard): Framed[] {
  const search = new Search(tokens, guard)
  const found: Framed[] = [{ from: 0, to: tokens.length, frames: [], denials: 0, isGuess: false }]
  for (const outer of found) {
    if (found.length > MAX_FRAMINGS) break
    for (const { frame, template, isGuess: guesses } of frames) {
      for (const { filling } of search.covers(template, outer.from, outer.to)) {
        const { from, to } = filling.X!
        const denials = outer.denials + (frame.denies ? 1 : 0)
        const isGuess = outer.isGuess || guesses
        const seen = found.find((other) => other.from === from && other.to === to && other.denials === denials)
        if (!seen) found.push({ from, to, frames: [...outer.frames, frame], denials, isGuess })
        else if (!isGuess && seen !== outer) {
          seen.isGuess = false
          if (!seen.frames.includes(frame)) seen.frames.push(frame)
        }
      }
    }
  }
  return found.sort((a, b) => Number(a.isGuess) - Number(b.isGuess) || (a.isGuess ? -1 : 1) * (length(a) - length(b)))
}
