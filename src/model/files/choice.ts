/** Which model to use. A run that needs none imports no more of `model/` than this. */
import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { InputError, messageOf } from '../../core/errors.ts'
import type { ModelServer } from '../../contracts/models.ts'
import { CATALOGUE, catalogueEntry, installedPath } from './catalogue.ts'
import { dataPath, readRecord, writeRecord } from './folders.ts'

export type ModelSource =
  | { path: string; /** Where the file's own name says nothing. */ name?: string; server?: undefined }
  | { server: ModelServer; /** As the server last said. */ forwardsTo?: string; path?: undefined }

/** What the caller asks for, ahead of `CELARENT_MODEL` and the saved choice. */
export interface ModelRequest {
  model?: string
  server?: ModelServer
}

interface Saved {
  model?: ModelSource | null
  /** The chosen server's. */
  key?: string
  cpuOnly?: boolean
}

const settingsPath = () => dataPath('settings.json')
const saved = (): Saved => readRecord<Saved>(settingsPath()) ?? {}
const save = (change: Saved) => writeRecord(settingsPath(), { ...saved(), ...change })

export const savedSource = (): ModelSource | null => saved().model ?? null
export const saveSource = (model: ModelSource | null, key?: string): Promise<void> => save({ model, key })

export const usesGpu = (): boolean => !saved().cpuOnly
export const saveUsesGpu = (uses: boolean): Promise<void> => save({ cpuOnly: !uses })

/** A saved key goes only to the address that it was given for. */
export function savedKey({ url }: ModelServer): string | undefined {
  const { model, key } = saved()
  return model?.server?.url === url ? key : undefined
}

function pathOf(name: string): string {
  const entry = catalogueEntry(name)
  return entry ? installedPath(entry) : resolve(name)
}

/** What a run gets when it asks for nothing. Its file may be missing. */
export const sourceInUse = (): ModelSource | null =>
  process.env.CELARENT_MODEL ? { path: pathOf(process.env.CELARENT_MODEL) } : savedSource()

/** A file that is named outright must be there. A saved choice that has gone is found out on first need. */
export function findSource({ model, server }: ModelRequest): ModelSource | null {
  if (server) return serverSource(server)
  const named = model || process.env.CELARENT_MODEL
  return named ? fileSource(named) : savedSource()
}

export function requireSource(source: ModelSource | null, purpose: string): ModelSource {
  if (source) return source
  throw new InputError(
    `${purpose} needs a model, and none is chosen. Download one (celarent model pull), or choose a GGUF file (celarent model use FILE).`,
  )
}

/** `name` is a path or a catalogue id. */
export function fileSource(name: string): { path: string } {
  const entry = catalogueEntry(name)
  const path = pathOf(name)
  if (entry && !existsSync(path))
    throw new InputError(`${entry.name} is not downloaded. Download it first (celarent model pull ${entry.id}).`)
  requireGguf(path)
  return { path }
}

export function requireGguf(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats) throw new InputError(`The model file ${path} does not exist.`)
  if (!stats.isFile() || magicOf(path) !== 'GGUF') throw new InputError(`${path} is not a GGUF model file.`)
}

function magicOf(path: string): string {
  const magic = Buffer.alloc(4)
  try {
    const file = openSync(path, 'r')
    readSync(file, magic)
    closeSync(file)
  } catch (error) {
    throw new InputError(`The model file ${path} cannot be read: ${messageOf(error)}`)
  }
  return magic.toString('latin1')
}

export function serverSource({ url, model }: ModelServer): { server: ModelServer } {
  const address = URL.canParse(url) ? new URL(url) : null
  if (!address || !['http:', 'https:'].includes(address.protocol))
    throw new InputError(`"${url}" is not a server's address. It should look like http://127.0.0.1:8080`)
  if (address.username || address.password)
    throw new InputError(
      "A server's address cannot hold a password. Give it as the server's key (CELARENT_SERVER_KEY).",
    )
  const base = address.origin + address.pathname.replace(/(\/v1)?\/*$/, '')
  return { server: model ? { url: base, model } : { url: base } }
}

/** Where the text goes, if that is off this machine. */
export const remoteHost = ({ url }: ModelServer, forwardsTo?: string): string | undefined =>
  forwardsTo ?? (/^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname) ? undefined : url)

export function nameOf(source: ModelSource): string {
  const { path, server } = source
  if (server) return server.model ? `${server.model} at ${server.url}` : server.url
  return source.name ?? CATALOGUE.find((entry) => installedPath(entry) === path)?.name ?? basename(path)
}
