/** Text with one argument a line, or one a paragraph. */
import { LIMITS } from '../../core/limits.ts'
import { readArgument } from '../../core/reading/read-argument.ts'
import { headerScore, namesArgument } from './columns.ts'
import { linesOf, type Table } from './table.ts'

const SAMPLE_LINES = 40

export function parsePlainText(text: string): Table {
  const lines = linesOf(text).map((line) => line.trim())
  const first = lines.findIndex(Boolean)
  // A spreadsheet with one column, saved as text, starts with that column's name.
  if (namesArgument(headerScore([lines[first]!], {}))) lines[first] = ''

  const sample = lines.filter(Boolean).slice(0, SAMPLE_LINES)
  const isOnePerLine = sample.filter((line, index) => isWhole(line, sample[index + 1])).length > sample.length / 2
  const passages: { line: number; lines: string[] }[] = []
  for (const [index, line] of lines.entries()) {
    if (line === '') continue
    if (isOnePerLine || !lines[index - 1]) passages.push({ line: index + 1, lines: [line] })
    else passages.at(-1)!.lines.push(line)
  }
  const isJoined = passages.some(({ lines }) => lines.length > 1)
  return {
    columns: ['text'],
    records: passages.map(({ lines }) => ({ text: lines.join('\n') })),
    placeOf: (index) => `line ${passages[index]!.line}`,
    notes: isJoined ? ['Each paragraph was read as one argument. An empty line starts the next.'] : [],
  }
}

/** A line with several statements that is not part of a hard-wrapped paragraph. */
function isWhole(line: string, next = ''): boolean {
  if (line.length > LIMITS.sentenceCharacters) return true
  const statements = readArgument(line).sentences.length
  if (/[.!?。．！？।]["'”’»」)]*$/.test(line)) return statements >= 2
  return statements >= 3 && (/^\p{Ll}/u.test(line) || !/^\p{Ll}/u.test(next))
}
