/** All that the window can ask of the main process, and all that it is told. */
import type { Argument } from '../core/argument/argument.ts'
import type { Conventions, Method } from '../core/argument/conventions.ts'
import type { ExportFormat, ImportPreview, ReadChoices } from '../contracts/files.ts'
import type { Intent } from '../contracts/revisions.ts'
import type { ModelCheck, ModelOverview, ServerAccess, ServerModel } from '../contracts/models.ts'
import type { Decision } from '../core/argument/decision.ts'
import type {
  BulkPlan,
  BulkRequest,
  DatasetSummary,
  Filter,
  FixPreview,
  ItemDetail,
  ListedFix,
  QueueRow,
  SaveOptions,
  Step,
} from '../contracts/queue.ts'
import type { Fix, Lesson } from '../core/argument/fix.ts'
import type { Audit, AuditRequest } from '../contracts/audits.ts'
import type { LogEvent } from '../contracts/log.ts'
import type { SplitChoice, SplitPlan } from '../contracts/packets.ts'
import type { Progress } from '../contracts/jobs.ts'
import type { Results, RunSummary } from '../contracts/results.ts'
import type { ListedSystem, SideBySide, SystemAnswer, SystemId } from '../contracts/systems.ts'
import type { CommandId } from './commands.ts'

export const THEMES = ['system', 'light', 'dark'] as const

export interface Preferences {
  annotator: string
  theme: (typeof THEMES)[number]
  blind: boolean
  showGold: boolean
}

/** Where the user is in a workspace. */
export interface Place {
  filter: Filter
  item: number | null
}

/** What changes as the user works. */
export interface Overview {
  datasets: DatasetSummary[]
  undo: Step | null
  redo: Step | null
}

export interface Startup {
  preferences: Preferences
  /** `null` if it could not be opened. */
  workspace: { name: string; path: string } | null
  problem: string | null
  place: Place | null
  /** A file that the app was started with is waiting to be imported. */
  hasPendingImport: boolean
  locked: Locked | null
  /** The workspace is a packet that came encrypted. */
  isSealed: boolean
}

/** Encrypted files that wait for their passphrase. */
export interface Locked {
  names: string[]
  /** It is a packet to open. Otherwise they are to be merged. */
  opens: boolean
}

export interface RunChoice {
  dataset: number
  method: Method
  secondOpinion: boolean
}

export interface Models {
  overview: ModelOverview
  checks: ModelCheck[]
}

/** How a long job ended. `null` stands for it where the user cancelled. */
export interface Done {
  message: string
  notices: string[]
  dataset?: number
  /** An import added items, which no run has read. */
  needsRun?: boolean
}

export interface Requests {
  startup(): Startup
  setPreferences(preferences: Preferences): void
  setPlace(place: Place): void
  newWorkspace(): void
  openWorkspace(): void

  overview(): Overview
  /** The item `keep` stays in its place, even if it no longer fits the filter. */
  queue(filter: Filter, keep: number | null): number[]
  rows(keys: number[]): QueueRow[]
  item(key: number): ItemDetail
  results(dataset: number): Results
  /** What each of these runs read of one item. */
  runReadings(dataset: number, key: number, runs: number[]): { run: RunSummary; argument: Argument | null }[]
  save(key: number, decision: Decision, label: string, options: SaveOptions): void
  previewBulk(request: BulkRequest): BulkPlan
  markInBulk(request: BulkRequest): BulkPlan & { step: Step | null }
  previewFix(fix: Fix): FixPreview
  applyFix(dataset: number, fix: Fix): Step
  readWithLesson(argument: Argument, lesson: Lesson): Argument
  learnExamples(dataset: number): Done | null
  fixes(): ListedFix[]
  withdrawFix(key: number): Step
  undo(): Step | null
  redo(): Step | null

  /** The next three name what is to be imported. The window itself never learns or gives a path. */
  chooseImport(): boolean
  pasteImport(text: string): void
  /** Returns `false` if it was a workspace, which is opened instead. */
  dropImport(path: string): boolean
  previewImport(choices: ReadChoices): ImportPreview
  finishImport(
    choices: ReadChoices,
    handling: { conventions: Conventions; intent: Intent; dataset?: number },
  ): Done | null
  cancelImport(): void
  importSample(): Done | null
  run(choice: RunChoice): Done | null
  /** How many reviewed verdicts would change. */
  previewConventions(dataset: number, conventions: Conventions): number
  catchUp(dataset: number): Done | null
  setConventions(dataset: number, conventions: Conventions): Done | null
  deleteDataset(dataset: number): Done | null
  export(
    scope: 'all' | 'reviewed' | 'filter',
    filter: Filter,
    format: ExportFormat,
    passphrase: string | null,
  ): Done | null
  cancelJob(): void

  /** The user's other columns. */
  columns(dataset: number): string[]
  planSplit(choice: SplitChoice): SplitPlan
  split(choice: SplitChoice, passphrase: string | null): Done | null
  merge(): Done | null
  /** Opens or merges what is `Locked`. */
  unlock(passphrase: string): Done | null
  cancelUnlock(): void
  saveEncrypted(passphrase: string): Done | null
  auditable(dataset: number): number
  audits(dataset: number): Audit[]
  drawAudit(request: AuditRequest): Done | null
  logOfItem(key: number): LogEvent[]

  systems(dataset: number): ListedSystem[]
  sideBySide(dataset: number): SideBySide | null
  systemAnswers(dataset: number, key: number): SystemAnswer[]
  attach(dataset: number): Done | null
  detach(dataset: number, system: SystemId): void

  models(): Models
  pullModel(id: string): Done | null
  /** `null` chooses no model. */
  useModel(id: string | null): void
  useModelFile(): boolean
  serverModels(server: ServerAccess): ServerModel[]
  useServer(server: ServerAccess): Done | null
  useGpu(uses: boolean): void
  /** `null` checks every language. */
  checkModel(languages: string[] | null): Done | null
}

export type RequestName = keyof Requests
export type Reply<Value> = { value: Value } | { error: string }

export type AppEvent =
  | { kind: 'progress'; progress: Progress }
  | { kind: 'command'; command: CommandId }
  | { kind: 'import' }
  | { kind: 'locked'; locked: Locked }
  /** Another process, such as the command line, may have changed the workspace. */
  | { kind: 'changed' }
  | { kind: 'problem'; message: string }

export const REQUEST_CHANNEL = 'celarent:request'
export const EVENT_CHANNEL = 'celarent:event'

/** What the preload script gives the page, as `window.celarent`. */
export interface Bridge {
  request(name: Exclude<RequestName, 'dropImport'>, args: unknown[]): Promise<Reply<unknown>>
  /** Takes a dropped `File`. */
  drop(file: unknown): Promise<Reply<boolean>>
  listen(listener: (event: AppEvent) => void): void
}
