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

/** The user's own llama.cpp or vLLM server. */
export interface ModelServer {
  url: string
  /** The server's name for the model. Its first model, if absent. */
  model?: string
}

export type ModelChoice =
  | { kind: 'none' }
  | { kind: 'file'; name: string; path: string; /** The file is no longer there. */ missing: boolean }
  | { kind: 'server'; name: string; server: ModelServer; /** It is not on loopback. */ leavesMachine: boolean }

export interface ModelOverview {
  /** The default comes first. */
  catalogue: CatalogueModel[]
  choice: ModelChoice
  /** Where downloads are kept. */
  folder: string
}

export interface DownloadProgress {
  stage: 'Downloading' | 'Verifying'
  /** In bytes. */
  done: number
  total: number
}

export interface Tally {
  right: number
  asked: number
}

/** How one model did on one language's labelled sentences and term pairs. */
export interface ModelCheck {
  language: string
  passed: boolean
  /** From 0 to 1, over all that was asked. */
  accuracy: number
  sentences: Tally
  termPairs: Tally
  /** It could no longer pass, so the rest was not asked. */
  stoppedEarly: boolean
  sentencesPerSecond: number
}
