import type { Argument } from '../../core/argument/argument.ts'

export interface SelectedText {
  sentence: number
  start: number
  text: string
}

/** What is selected in a source sentence, widened to whole letters so that no script's shaping is cut. */
export function selectedText({ sentences }: Argument): SelectedText | null {
  const selection = getSelection()
  if (!selection || selection.isCollapsed) return null
  const range = selection.getRangeAt(0)
  const node = range.startContainer
  const source = (node instanceof Element ? node : node.parentElement)?.closest<HTMLElement>('[data-sentence]')
  if (!source) return null

  const before = new Range()
  before.setStart(source, 0)
  before.setEnd(node, range.startOffset)
  const sentence = Number(source.dataset.sentence)
  const whole = sentences[sentence]!.text
  const from = before.toString().length
  const letters = new Intl.Segmenter().segment(whole)
  const [first, last] = [
    letters.containing(from),
    letters.containing(Math.min(from + range.toString().length, whole.length) - 1),
  ]
  if (!first || !last) return null
  const text = whole.slice(first.index, last.index + last.segment.length)
  return text.trim() ? { sentence, start: first.index, text } : null
}
