/** Setting up a model: what the window's model page and `celarent model` do. */
import { existsSync } from 'node:fs'
import { InputError } from '../core/errors.ts'
import { languageTag } from '../core/reading/language-tag.ts'
import type { ModelCheck, ModelChoice, ModelOverview, ModelServer } from '../contracts/models.ts'
import type { Progress } from '../contracts/jobs.ts'
import { checkAfresh, CHECKED_LANGUAGES, checkedAs, checkedName, storedCheck } from './check/stored-checks.ts'
import { CATALOGUE, catalogueEntry, installedPath, modelsFolder } from './files/catalogue.ts'
import {
  fileSource,
  findSource,
  leavesMachine,
  nameOf,
  requireSource,
  savedSource,
  saveSource,
  serverSource,
  sourceInUse,
  type ModelRequest,
  type ModelSource,
} from './files/choice.ts'
import { download, downloadedBytes, type DownloadOptions } from './files/download.ts'
import { knownHash } from './files/hash.ts'
import { Model } from './model.ts'

export { CHECKED_LANGUAGES }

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
    choice: choiceOf(source),
    folder: modelsFolder(),
  }
}

function choiceOf(source: ModelSource | null): ModelChoice {
  if (!source) return { kind: 'none' }
  const { path, server } = source
  const name = nameOf(source)
  return server
    ? { kind: 'server', name, server, leavesMachine: leavesMachine(server) }
    : { kind: 'file', name, path, missing: !existsSync(path) }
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

/** Chooses a GGUF file, or a downloaded model by its id. `null` chooses none, and so also clears a server. */
export async function chooseModel(name: string | null): Promise<void> {
  const source = name === null ? null : fileSource(name)
  if (source) await (await import('./engines/load.ts')).verifyModelFile(source.path)
  await saveSource(source)
}

/** Sends the model's work to the user's own server from now on. It must answer first. */
export async function chooseServer(server: ModelServer, signal?: AbortSignal): Promise<void> {
  const source = serverSource(server)
  await Model.open(source, { signal })
  await saveSource(source)
}

export interface CheckOptions extends ModelRequest {
  /** All of `CHECKED_LANGUAGES`, if absent. */
  languages?: readonly string[]
  /** Run it again even where a result is stored. */
  afresh?: boolean
  isolate?: boolean
  signal?: AbortSignal
  onProgress?(progress: Progress): void
  /** Called as each language is finished. */
  onCheck?(check: ModelCheck): void
}

export async function checkModel(options: CheckOptions = {}): Promise<ModelCheck[]> {
  const languages = [...new Set(options.languages?.map(languageToCheck) ?? CHECKED_LANGUAGES)]
  const model = await Model.open(requireSource(findSource(options), 'The check'), options)
  const checks: ModelCheck[] = []
  try {
    for (const language of languages) {
      const stage = `Checking the model in ${checkedName(language)}`
      const stored = options.afresh ? undefined : storedCheck(model.hash, language)
      const check =
        stored ?? (await checkAfresh(model, language, (done, total) => options.onProgress?.({ stage, done, total })))
      checks.push(check)
      options.onCheck?.(check)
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

/** The stored checks of the model in use. Quick: it loads no model and uses no network. */
export function storedChecks(): ModelCheck[] {
  const source = sourceInUse()
  const hash = source && knownHash(source)
  return hash ? CHECKED_LANGUAGES.flatMap((language) => storedCheck(hash, language) ?? []) : []
}
