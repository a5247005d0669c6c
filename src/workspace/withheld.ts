/** An item that goes into a packet without the machine's reading. No run, fix or later version gives it one there. */
import type { Argument } from '../core/argument/argument.ts'
import type { Connection } from './connection.ts'
import { CARRIED_RUN } from './datasets.ts'

/** Only the division into sentences is left, and which is the conclusion. */
export function withheld(json: string): string {
  const { language, languageDeclared, sentences, conclusion, otherConclusions } = JSON.parse(json) as Argument
  const bare = sentences.map(({ text, start }) => ({ text, start, problem: 'Yours to read' }))
  const argument: Argument = {
    language,
    languageDeclared,
    sentences: bare,
    conclusion,
    otherConclusions,
    links: [],
    withheld: true,
  }
  return JSON.stringify(argument)
}

/** Without parsing it. Inside a user's text, these quotes would be escaped. */
export const isWithheld = (json: string): boolean => json.includes('"withheld":true')

export function withheldReadingOf(db: Connection, item: number): Argument | undefined {
  const json = db.value<string>('SELECT argument FROM readings WHERE item = ? AND run = ?', item, CARRIED_RUN)
  return json !== undefined && isWithheld(json) ? (JSON.parse(json) as Argument) : undefined
}
