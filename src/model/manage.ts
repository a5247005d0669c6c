/** Setting up a model: what the window's model page and `celarent model` do. */
import { existsSync } from 'node:fs'
import { InputError } from '../core/errors.ts'
import { languageTag } from '../core/reading/language-tag.ts'
import type { ModelCheck, ModelChoice, ModelOverview, ServerAccess, ServerModel } from '../contracts/models.ts'
import type { Progress } from '../contracts/jobs.ts'
import { checkAfresh, CHECKED_LANGUAGES, checkedAs, checkedTasks, storedResult, weigh } from './check/trust.ts'
import { NO_REVIEWS, type Reviews } from './check/trust.ts'
import { ServerEngine } from './engines/server-engine.ts'
import { CATALOGUE, catalogueEntry, installedPath, modelsFolder } from './files/catalogue.ts'
import { fileSource, findSource, nameOf, remoteHost, requireSource, savedKey, savedSource } from './files/choice.ts'
import { saveSource, serverSource, sourceInUse, usesGpu, type ModelRequest, type ModelSource } from './files/choice.ts'
import { download, downloadedBytes, type DownloadOptions } from './files/download.ts'
import { foundModels } from './files/found.ts'
import { knownHash, rememberHash } from './files/hash.ts'
import { Model, originOf, type ModelOptions } from './model.ts'

export { saveUsesGpu } from './files/choice.ts'

/** Quick: it loads no model and uses no network. */
export function modelOverview(): ModelOverview {
  const source = sourceInUse()
  return {
    catalogue: CATALOGUE.map((entry) => ({
      ...entry,
      installed: existsSync(installedPath(entry)),
      chosen: source?.path === installedPath(entry),
      downloadedBytes: downloadedBytes(entry),
    })),
    found: foundModels(),
    choice: choiceOf(source),
    folder: modelsFolder(),
    usesGpu: usesGpu(),
  }
}

function choiceOf(source: ModelSource | null): ModelChoice {
  if (!source) return { kind: 'none' }
  const { path, server } = source
  const name = nameOf(source)
  if (!server) return { kind: 'file', name, path, missing: !existsSync(path) }
  const remote = remoteHost(server, source.forwardsTo)
  return { kind: 'server', name, server, leavesMachine: remote !== undefined, destination: remote ?? server.url }
}

/** Downloads a model of the catalogue, and chooses it if none is chosen yet. Returns its path. */
export async function pullModel(id: string, options: DownloadOptions = {}): Promise<string> {
  const entry = catalogueEntry(id)
  if (!entry)
    throw new InputError(`The catalogue has no model "${id}". It has: ${CATALOGUE.map(({ id }) => id).join(', ')}.`)
  const path = await download(entry, options)
  if (!savedSource()) await saveSource({ path })
  return path
}

/** Chooses a GGUF file, or a downloaded or found model by its id. `null` chooses none, and so also clears a server. */
export async function chooseModel(wanted: string | null): Promise<void> {
  if (wanted === null) return saveSource(null)
  const found = foundModels().find(({ id }) => id === wanted)
  const { path } = fileSource(found?.path ?? wanted)
  await (await import('./engines/load.ts')).verifyModelFile(path)
  await saveSource({ path, name: found?.name })
}

/** It sends the server no text. */
export async function serverModels({ key, ...address }: ServerAccess, signal?: AbortSignal): Promise<ServerModel[]> {
  const { server } = serverSource(address)
  const models = await new ServerEngine({ ...server, key }, { signal }).list()
  return models.map(({ id, forwardsTo }) => ({ id, leavesFor: remoteHost(server, forwardsTo) }))
}

/** Sends the model's work to the user's own server from now on. It must answer first. */
export async function chooseServer({ key, ...address }: ServerAccess, signal?: AbortSignal): Promise<void> {
  const { server } = serverSource(address)
  const { hash, forwardsTo } = await new ServerEngine({ ...server, key }, { signal }).connect()
  await rememberHash({ server }, hash)
  await saveSource({ server, forwardsTo }, key || savedKey(server))
}

export interface CheckOptions extends ModelRequest, Pick<ModelOptions, 'isolate' | 'signal' | 'onNotice'> {
  /** All of `CHECKED_LANGUAGES`, if absent. */
  languages?: readonly string[]
  /** Run it again even where a result is stored. */
  afresh?: boolean
  onProgress?(progress: Progress): void
  /** Called as each task is finished in a language. */
  onCheck?(check: ModelCheck): void
}

export async function checkModel(options: CheckOptions = {}): Promise<ModelCheck[]> {
  const { afresh, onProgress, onCheck } = options
  const languages = [...new Set(options.languages?.map(languageToCheck) ?? CHECKED_LANGUAGES)]
  const onWait = (stage: string | null) => stage && onProgress?.({ stage, done: 0, total: 0 })
  const model = await Model.open(requireSource(findSource(options), 'The check'), { ...options, onWait })
  const checks: ModelCheck[] = []
  try {
    for (const language of languages) {
      for (const task of checkedTasks(language)) {
        const stored = afresh ? undefined : storedResult(model.hash, language, task)
        checks.push(weigh(stored ?? (await checkAfresh(model, language, task, onProgress)), language, task, NO_REVIEWS))
        onCheck?.(checks.at(-1)!)
      }
    }
    return checks
  } finally {
    await model.close()
  }
}

function languageToCheck(label: string): string {
  const tag = CHECKED_LANGUAGES.includes(label) ? label : languageTag(label)
  if (!tag) throw new InputError(`"${label}" is not a language. Use one of: ${CHECKED_LANGUAGES.join(', ')}.`)
  return checkedAs(tag)
}

/** The stored checks of the model in use, with the reviews of its answers. It loads no model and uses no network. */
export function storedChecks(reviewsOf?: (origin: string) => Reviews): ModelCheck[] {
  const source = sourceInUse()
  const hash = source && knownHash(source)
  if (!hash) return []
  const reviews = reviewsOf?.(originOf(hash)) ?? NO_REVIEWS
  return CHECKED_LANGUAGES.flatMap((language) =>
    checkedTasks(language).flatMap((task) => {
      const result = storedResult(hash, language, task)
      return result ? weigh(result, language, task, reviews) : []
    }),
  )
}
