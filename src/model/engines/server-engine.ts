import { z } from 'zod'
import type { ServerAccess } from '../../contracts/models.ts'
import { ModelError } from '../errors.ts'
import { hashOf } from '../files/hash.ts'
import { messagesOf, SEED, SERVER_CONCURRENCY, type Engine, type Prompt } from './engine.ts'
import { ServerLink, type LinkOptions } from './server-link.ts'

const Models = z.object({ data: z.array(z.looseObject({ id: z.string() })).nullable() })
const OllamaModels = z.object({
  models: z.array(z.object({ name: z.string(), digest: z.string(), remote_host: z.string().optional() })),
})
const message = z.object({ content: z.string().nullish(), reasoning_content: z.string().nullish() })
const Completion = z.object({ model: z.string().optional(), choices: z.array(z.object({ message })).min(1) })
const OllamaCompletion = z.object({ model: z.string(), message })

interface Listed {
  id: string
  /** The host to which the server would pass the text on. */
  forwardsTo?: string
  /** All that the server tells of the weights. */
  hash: string
  isOllama: boolean
}

/** The user's own server. Ollama is asked through its own API, which alone tells of clouds and takes our settings. */
export class ServerEngine implements Engine {
  readonly #server: ServerAccess
  readonly #link: ServerLink
  readonly #waiting: (() => void)[] = []
  #free = SERVER_CONCURRENCY
  #model!: Listed
  /** What the answers so far have called the model. */
  #answersAs: string | undefined

  constructor(server: ServerAccess, options: LinkOptions = {}) {
    this.#server = server
    this.#link = new ServerLink(server, options)
  }

  list(): Promise<Listed[]> {
    const [link, { url }] = [this.#link, this.#server]
    return link.promptly(async (get) => {
      const models = link.parse(Models, await get('v1/models')).data ?? []
      const tags = models.some(({ owned_by }) => owned_by === 'llamacpp') ? undefined : await get('api/tags')
      if (tags?.status !== 200 || !tags.text.includes('"digest"'))
        return models.map(({ id, meta, root }) => ({ id, hash: hashOf([url, id, meta, root]), isOllama: false }))
      return link.parse(OllamaModels, tags).models.map(({ name, digest, remote_host }) => {
        return { id: name, forwardsTo: remote_host, hash: hashOf([url, name, digest]), isOllama: true }
      })
    })
  }

  /** Finds the model. Call it before `answer`. */
  async connect(): Promise<Listed> {
    const wanted = this.#server.model
    const models = await this.list()
    const model = wanted
      ? models.find(({ id }) => id === wanted || id === `${wanted}:latest`)
      : models.find(({ forwardsTo }) => models.length === 1 && !forwardsTo)
    if (model) return (this.#model = model)
    const names = models.map(({ id, forwardsTo }) => (forwardsTo ? `${id}, which runs at ${forwardsTo}` : id))
    const trouble = wanted || models.length === 0 ? `has no model ${wanted ?? 'loaded'}` : 'needs the name of a model'
    throw new ModelError(`${this.#link.name} ${trouble}. It lists: ${names.join('; ') || 'none'}.`)
  }

  async answer(prompt: Prompt): Promise<string | null> {
    if (this.#free > 0) this.#free--
    else await new Promise<void>((resolve) => this.#waiting.push(resolve))
    try {
      return await this.#answer(prompt)
    } finally {
      const next = this.#waiting.shift()
      if (next) next()
      else this.#free++
    }
  }

  async close(): Promise<void> {
    this.#link.close()
  }

  async #answer(prompt: Prompt): Promise<string | null> {
    const [link, { id, hash, isOllama }] = [this.#link, this.#model]
    const chat = { model: id, messages: messagesOf(prompt), stream: false }
    const settings = { temperature: 0, seed: SEED, repeat_penalty: 1 }
    const reply = isOllama
      ? await link.post('api/chat', { ...chat, think: false, options: { ...settings, num_predict: prompt.maxTokens } })
      : await link.post('v1/chat/completions', {
          ...chat,
          ...settings,
          repetition_penalty: 1,
          max_tokens: prompt.maxTokens,
          chat_template_kwargs: { enable_thinking: false },
        })
    if (reply.status === 400 && /context (size|length)/i.test(reply.text)) return null
    const { model, ...rest } = isOllama ? link.parse(OllamaCompletion, reply) : link.parse(Completion, reply)

    const isAnother = reply.wasRetried && !(await this.list()).some((listed) => listed.hash === hash)
    if (isAnother || model !== (this.#answersAs ??= model)) {
      const error = new ModelError(`${link.name} changed its model, and one run never mixes two. Run again.`)
      link.close(error)
      throw error
    }
    const { content, reasoning_content } = 'message' in rest ? rest.message : rest.choices[0]!.message
    const answer = (content ?? '').replace(/^\s*<think>[^]*?(<\/think>|$)/, '')
    if (!answer.trim() && (reasoning_content?.trim() || content?.includes('<think>')))
      throw new ModelError(`${id} thinks before it answers. Turn its thinking off in the server, or choose another.`)
    return answer
  }
}
