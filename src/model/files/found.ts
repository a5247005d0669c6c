/** The GGUF files that other tools already keep on the disk. They are only read. */
import { readdirSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, join, relative, sep } from 'node:path'
import type { FoundModel } from '../../contracts/models.ts'
import { readRecord } from './folders.ts'

type Found = Pick<FoundModel, 'tool' | 'name' | 'path'>

/** Embedders, the image half of a model, and the later parts of a split file cannot answer. */
const NO_CHAT_MODEL = /embed|mmproj|-(?!00001)\d{5}-of-\d{5}\.gguf$/i

function filesUnder(folder: string): string[] {
  try {
    return readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name))
  } catch {
    return []
  }
}

const ggufsUnder = (tool: Found['tool'], folder: string): Found[] =>
  filesUnder(folder)
    .filter((path) => path.endsWith('.gguf'))
    .map((path) => ({ tool, path, name: basename(path) }))

/** Ollama names a file by its hash, and a manifest at `host/owner/model/tag` points to it. */
function ollamasUnder(folder: string): Found[] {
  const manifests = join(folder, 'manifests')
  return filesUnder(manifests).flatMap((manifest) => {
    const { layers } = readRecord<{ layers?: { mediaType: string; digest: string }[] }>(manifest) ?? {}
    const digest = layers?.find(({ mediaType }) => mediaType === 'application/vnd.ollama.image.model')?.digest
    const name = relative(manifests, manifest).split(sep).slice(-2).join(':')
    return digest ? { tool: 'Ollama', name, path: join(folder, 'blobs', digest.replace(':', '-')) } : []
  })
}

export function foundModels(): FoundModel[] {
  const { OLLAMA_MODELS, HF_HUB_CACHE, HF_HOME, XDG_CACHE_HOME } = process.env
  const home = homedir()
  const hub = HF_HUB_CACHE || join(HF_HOME || join(XDG_CACHE_HOME || join(home, '.cache'), 'huggingface'), 'hub')
  const ollamas = OLLAMA_MODELS ? [OLLAMA_MODELS] : [home, '/usr/share/ollama'].map((at) => join(at, '.ollama/models'))
  const found = [
    ...ollamas.flatMap(ollamasUnder),
    ...['.lmstudio', '.cache/lm-studio'].flatMap((name) => ggufsUnder('LM Studio', join(home, name, 'models'))),
    ...ggufsUnder('Hugging Face', hub),
  ].flatMap((model) => {
    const bytes = statSync(model.path, { throwIfNoEntry: false })?.size
    const id = `${model.tool} ${model.name.replace(/\.gguf$/, '')}`.toLowerCase().replace(/[^\w.]+/g, '-')
    return bytes && !NO_CHAT_MODEL.test(model.name) ? { ...model, id, bytes } : []
  })
  return [...new Map(found.map((model) => [model.id, model])).values()].sort((a, b) => a.id.localeCompare(b.id))
}
