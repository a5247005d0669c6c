/** Text with one argument a line, one a paragraph, or one sentence a line. */
import { LIMITS } from '../../core/limits.ts'
import { readArgument } from '../../core/reading/read-argument.ts'
import { headerScore, namesArgument } from './columns.ts'
import { linesOf, type Table } from './table.ts'

const SAMPLE_LINES = 40

interface Passage {
  /** The number of its first line. */
  line: number
  lines: string[]
}

export function parsePlainText(text: string): Table {
  const lines = linesOf(text).map((line) => line.trim())
  const first = lines.findIndex(Boolean)
  // A spreadsheet with one column, saved as text, starts with that column's name.
  if (namesArgument(headerScore([lines[first]!], {}))) lines[first] = ''

  const paragraphs: Passage[] = []
  for (const [index, line] of lines.entries()) {
    if (line === '') continue
    if (lines[index - 1]) paragraphs.at(-1)!.lines.push(line)
    else paragraphs.push({ line: index + 1, lines: [line] })
  }
  const passages = paragraphs.flatMap(argumentsIn)
  const notes = [
    passages.some(({ lines }) => lines.length > 1) &&
      'An argument of several lines ends at an empty line, or at a line such as "So …" that two more premises follow.',
  ]
  return {
    columns: ['text'],
    records: passages.map(({ lines }) => ({ text: lines.join('\n') })),
    placeOf: (index) => `line ${passages[index]!.line}`,
    notes: notes.filter((note) => note !== false),
  }
}

function argumentsIn(paragraph: Passage): Passage[] {
  const { line, lines } = paragraph
  if (lines.length === 1) return [paragraph]
  if (isOnePerLine(lines)) return lines.map((each, index) => ({ line: line + index, lines: [each] }))
  if (lines.length < 6) return [paragraph]

  // A chain draws a conclusion and adds one premise to it. A new argument needs two of its own.
  const claims = lines.map((each) => shapeOf(each).concludes)
  const passages: Passage[] = []
  for (const [index, each] of lines.entries()) {
    const starts = claims[index - 1] && !claims[index] && !claims[index + 1] && claims.includes(true, index)
    if (index === 0 || (starts && passages.at(-1)!.lines.length > 2)) passages.push({ line: line + index, lines: [] })
    passages.at(-1)!.lines.push(each)
  }
  return passages
}

function isOnePerLine(lines: readonly string[]): boolean {
  const shapes = lines.slice(0, SAMPLE_LINES).map(shapeOf)
  const isLeadingUp = shapes.slice(0, -1).every(({ statements, concludes }) => !concludes && statements < 3)
  if (isLeadingUp && shapes.at(-1)!.concludes && shapes.at(-1)!.statements < 3) return false
  return (
    shapes.filter(({ statements }, at) => isWhole(lines[at]!, statements, lines[at + 1])).length > shapes.length / 2
  )
}

function shapeOf(line: string): { statements: number; concludes: boolean } {
  if (line.length > LIMITS.sentenceCharacters) return { statements: Infinity, concludes: false }
  const { sentences, conclusionUnmarked } = readArgument(line)
  return { statements: sentences.length, concludes: !conclusionUnmarked }
}

/** A line with several statements that is not part of a hard-wrapped paragraph. */
function isWhole(line: string, statements: number, next = ''): boolean {
  if (statements === Infinity || /[.!?。．！？।]["'”’»」)]*$/.test(line)) return statements >= 2
  return statements >= 3 && (/^\p{Ll}/u.test(line) || !/^\p{Ll}/u.test(next))
}
