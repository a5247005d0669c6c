/** What the window shows of models, as plain data. */

export interface CatalogueEntry {
  /** What `model pull` and `model use` call it. */
  id: string
  name: string
  description: string
  licence: string
  repository: string
  revision: string
  file: string
  bytes: number
  sha256: string
  /** Free memory needed to run it. */
  memoryBytes: number
}

export interface CatalogueModel extends CatalogueEntry {
  installed: boolean
  chosen: boolean
  /** How much an interrupted download already holds. */
  downloadedBytes: number
}

/** A GGUF file that another tool has put on the disk. */
export interface FoundModel {
  /** What `model use` calls it. */
  id: string
  name: string
  tool: 'Ollama' | 'LM Studio' | 'Hugging Face'
  path: string
  bytes: number
}

/** The user's own Ollama, LM Studio, llama.cpp or vLLM server. */
export interface ModelServer {
  url: string
  /** The server's name for the model. It may be absent if the server has only one. */
  model?: string
}

/** What is needed to reach a server. The key is never shown again, nor kept in a workspace. */
export interface ServerAccess extends ModelServer {
  key?: string
}

export interface ServerModel {
  id: string
  /** Where the text would go, if that is off this machine. */
  leavesFor?: string
}

export type ModelChoice =
  | { kind: 'none' }
  | { kind: 'file'; name: string; path: string; /** The file is no longer there. */ missing: boolean }
  | {
      kind: 'server'
      name: string
      server: ModelServer
      /** It is not on loopback, or passes the text on. */
      leavesMachine: boolean
      /** Where the text ends up. */
      destination: string
    }

export interface ModelOverview {
  /** The default comes first. */
  catalogue: CatalogueModel[]
  found: FoundModel[]
  choice: ModelChoice
  /** Where downloads are kept. */
  folder: string
  /** A local model may use the GPU. */
  usesGpu: boolean
}

export interface DownloadProgress {
  stage: 'Downloading' | 'Verifying'
  /** In bytes. */
  done: number
  total: number
}

/** What a model can be trusted with, each by itself. */
export const MODEL_TASKS = {
  reading: 'Sentences',
  same: 'Synonyms',
  opposite: 'Opposites',
  under: 'Kinds',
} as const
export type ModelTask = keyof typeof MODEL_TASKS
export type TermTask = Exclude<ModelTask, 'reading'>

/** Answers that would have counted. A decline, or an answer that code refuses, is neither. */
export interface Tally {
  right: number
  wrong: number
}

/** How one model did at one task in one language. */
export interface ModelCheck extends Tally {
  language: string
  task: ModelTask
  /** It is trusted, by its check and the reviews together. */
  passed: boolean
  asked: number
  /** It could no longer pass, so the rest was not asked. */
  stoppedEarly: boolean
  answersPerSecond: number
  /** What people made of its answers in this workspace. */
  reviews: Tally
}
