import { mkdtempSync, rmSync } from 'node:fs'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { onTestFinished, vi } from 'vitest'
import { DEFAULT_CONVENTIONS } from '../../src/core/argument/conventions.ts'
import { grammarOf } from '../../src/core/reading/grammars.ts'
import { LANGUAGES } from '../../src/core/languages/index.ts'
import { labelledSentences } from '../../src/core/engine/corpus.ts'
import { END, START, type AnswerGraph } from '../../src/model/engines/answer-graph.ts'
import { asPlainText } from '../../src/model/engines/engine.ts'
import { writeReading } from '../../src/model/tasks/pivot-form.ts'
import { SentenceTasks } from '../../src/model/tasks/sentence.ts'
import { openItemReader, type ReaderOptions } from '../../src/pipeline/item-reader.ts'

const FULL_STOP = /[.。।]$/

export const TEST_MODEL = process.env.CELARENT_TEST_MODEL

export const english = grammarOf('en')
export const englishSentences = labelledSentences(await english.language.corpus())
export const englishTasks = new SentenceTasks(english, englishSentences)

export const itemOf = (text: string, language = 'en') => ({ id: 1, text, language, gold: {}, extra: {} })

/** An empty home folder, for this test alone. */
export function freshHome(): string {
  const home = mkdtempSync(join(tmpdir(), 'celarent-model-'))
  vi.stubEnv('CELARENT_HOME', home)
  // Test files run side by side, and llama.cpp's threads spin while they wait for each other.
  vi.stubEnv('CELARENT_THREADS', '1')
  onTestFinished(() => {
    vi.unstubAllEnvs()
    rmSync(home, { recursive: true, force: true })
  })
  return home
}

export async function readerWith(options: Partial<ReaderOptions>) {
  const notices: string[] = []
  const onNotice = (message: string) => void notices.push(message)
  const reader = await openItemReader({ method: 'auto', conventions: DEFAULT_CONVENTIONS, onNotice, ...options })
  onTestFinished(() => reader.close())
  return { reader, notices, read: (text: string, language?: string) => reader.read(itemOf(text, language)) }
}

export async function serve(listener: RequestListener): Promise<string> {
  const server = createServer(listener)
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
  onTestFinished(() => void server.close().closeAllConnections())
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`
}

/** A fake model behind the chat API. `asked` collects each question without its full stop, and `replies` each start of a reply. */
export async function fakeServer(answer: (question: string) => string | Promise<string>) {
  const [asked, replies]: [string[], string[]] = [[], []]
  const url = await serve(async (request, response) => {
    if (request.url === '/v1/models') return response.end(JSON.stringify({ data: [{ id: 'fake' }] }))
    const { messages } = (await json(request)) as { messages: { content: string }[] }
    const reply = messages.at(-1)!.content
    const question = reply.split('\n').at(-1)!.slice(1, -' =>'.length).replace(FULL_STOP, '')
    asked.push(question)
    replies.push(reply)
    response.end(JSON.stringify({ choices: [{ message: { content: await answer(question) } }] }))
  })
  return { server: { url }, asked, replies }
}

/** Knows every corpus by heart, and so passes the check. `others` holds what it says to anything else. */
export async function knowingAll(others: Record<string, string> = {}): Promise<(question: string) => string> {
  const answers = new Map<string, string>()
  for (const corpus of await Promise.all(LANGUAGES.map(({ corpus }) => corpus()))) {
    for (const { text, reading } of labelledSentences(corpus))
      answers.set(asPlainText(text).replace(FULL_STOP, ''), writeReading(reading))
    for (const pair of corpus.synonyms) answers.set(pair.toSorted().join(' / '), 'Same')
  }
  return (asked) => {
    const question = asked.replace(FULL_STOP, '')
    return others[question] ?? answers.get(question) ?? (question.includes(' / ') ? 'Different' : 'Other')
  }
}

export function allows(graph: AnswerGraph, answer: string, state = START): boolean {
  if (state === END) return answer === ''
  return graph[state]!.some(([text, next]) => answer.startsWith(text) && allows(graph, answer.slice(text.length), next))
}
