import { mkdtempSync, rmSync } from 'node:fs'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { onTestFinished, vi } from 'vitest'
import { DEFAULT_CONVENTIONS } from '../../src/core/argument/conventions.ts'
import { grammarOf } from '../../src/core/reading/grammars.ts'
import { labelledSentences } from '../../src/core/engine/corpus.ts'
import { SentenceTask } from '../../src/model/tasks/sentence.ts'
import { openItemReader, type ReaderOptions } from '../../src/pipeline/item-reader.ts'

export const TEST_MODEL = process.env.CELARENT_TEST_MODEL

export const english = grammarOf('en')
export const englishTask = new SentenceTask(english, labelledSentences(await english.language.corpus()))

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

/** A fake model behind the chat API. `asked` collects each question, and `chats` all that came before it. */
export async function fakeServer(answer: (question: string) => string | Promise<string>) {
  const [asked, chats]: [string[], string[]] = [[], []]
  const url = await serve(async (request, response) => {
    if (request.url === '/v1/models') return response.end(JSON.stringify({ data: [{ id: 'fake' }] }))
    if (request.url !== '/v1/chat/completions') return response.writeHead(404).end()
    const { messages } = (await json(request)) as { messages: { content: string }[] }
    const question = messages.at(-1)!.content
    asked.push(question)
    chats.push(messages.map(({ content }) => content).join('\n'))
    response.end(JSON.stringify({ choices: [{ message: { content: await answer(question) } }] }))
  })
  return { server: { url }, asked, chats }
}
