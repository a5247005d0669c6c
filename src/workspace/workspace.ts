import fs from 'node:fs'
import type { Conventions } from '../core/argument/conventions.ts'
import type { Argument } from '../core/argument/argument.ts'
import type { Decision } from '../core/argument/decision.ts'
import type { Audit, AuditRequest } from '../contracts/audits.ts'
import type { DatasetEvent, LogEvent } from '../contracts/log.ts'
import type { Agreement, Results, RunSummary } from '../contracts/results.ts'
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
import type { Revision } from '../contracts/revisions.ts'
import type { ListedSystem, SideBySide, SystemAnswer, SystemId } from '../contracts/systems.ts'
import type { Fix, Lesson } from '../core/argument/fix.ts'
import { auditsOf, countAuditable, drawAudit } from './audits.ts'
import { markInBulk, planBulk } from './bulk.ts'
import { catchUp, noticeOtherRules } from './catch-up.ts'
import type { Connection } from './connection.ts'
import { countChanges, storeConventions } from './conventions.ts'
import { datasetKeys, summaryOf } from './datasets.ts'
import { deleteDataset } from './deletion.ts'
import type { Delivery } from './delivery.ts'
import { saveDecision } from './edits.ts'
import { judgedItems, readingsBy, type JudgedItem } from './exported.ts'
import { heedVotes } from './fixed-items.ts'
import { addLessons, applyFix, listFixes, previewFix, withdrawFix } from './fixes.ts'
import { findRevision, receive, type Handling, type Receipt } from './intake.ts'
import { detailOf, otherWordings, recordReader } from './items.ts'
import type { JobOptions } from './job.ts'
import { itemLogs, logOfDataset, logOfItem } from './log.ts'
import { reviewedAnswers } from './model-reviews.ts'
import { readWithLesson } from './lessons.ts'
import { openDatabase, openDatabaseToRead, type OpenOptions } from './open.ts'
import { columnsOf, deliveriesIn, deliveryOf, languagesOf, retiredWithHistory, type HeldBack } from './packets.ts'
import { provenanceOf, type Provenance } from './provenance.ts'
import { queueOf, rowsOf } from './queue.ts'
import { agreementIn, resultsOf } from './results.ts'
import { runsOf } from './run-list.ts'
import { memoryOf, RunWriter, type RunSettings } from './runs.ts'
import { nextStep, reverseStep } from './steps.ts'
import { answersOn, attach, detach, labelledItems, sideBySide, systemsOf, type Attachment } from './systems.ts'

export const WORKSPACE_EXTENSION = 'celarent'

/** One SQLite file of data sets, runs and reviews. Several processes may have it open. An edit is saved when it returns. */
export class Workspace {
  readonly #db: Connection

  private constructor(db: Connection) {
    this.#db = db
  }

  /** Throws an `InputError`, and leaves the file as it is, if it is newer, foreign, damaged, read-only or locked. */
  static open(path: string, options?: OpenOptions): Workspace {
    const db = openDatabase(path, options)
    try {
      noticeOtherRules(db)
    } catch (error) {
      db.close()
      throw error
    }
    return new Workspace(db)
  }

  /** For a file that must not change, such as a returned packet. */
  static openToRead(path: string): Workspace {
    return new Workspace(openDatabaseToRead(path))
  }

  get path(): string {
    return this.#db.path
  }

  close(): void {
    this.#db.close()
  }

  // Data sets

  datasets(): DatasetSummary[] {
    return this.#read((db) => datasetKeys(db).map((key) => summaryOf(db, key)))
  }

  dataset(key: number): DatasetSummary {
    return this.#read((db) => summaryOf(db, key))
  }

  /** How many reviewed verdicts `setConventions` would change. */
  previewConventions(dataset: number, conventions: Conventions, options: JobOptions = {}): Promise<number> {
    return countChanges(this.#db, dataset, conventions, options)
  }

  /** Judges the stored readings again, reviewed ones too, in short writes. */
  async setConventions(dataset: number, conventions: Conventions, options: JobOptions = {}): Promise<void> {
    storeConventions(this.#db, dataset, conventions, options.annotator)
    await this.catchUp(dataset, options)
  }

  /** Finishes judging a data set that is `stale`. */
  catchUp(dataset: number, options: JobOptions = {}): Promise<void> {
    return catchUp(this.#db, dataset, options)
  }

  /** It cannot be undone. It rewrites the file, which takes seconds if that is large, and forgets every place. */
  deleteDataset(dataset: number): void {
    deleteDataset(this.#db, dataset)
  }

  results(dataset: number): Results {
    return this.#read((db) => resultsOf(db, dataset))
  }

  /** Oldest first. Only `results` gives their scores. */
  runs(dataset: number): RunSummary[] {
    return this.#read((db) => runsOf(db, dataset))
  }

  agreement(dataset: number): Agreement | null {
    return this.#read((db) => agreementIn(db, dataset))
  }

  // Audits and the history

  /** How many items a sample can be drawn from. */
  auditable(dataset: number): number {
    return this.#read((db) => countAuditable(db, dataset))
  }

  drawAudit(request: AuditRequest, annotator: string): void {
    this.#write((db) => drawAudit(db, request, annotator))
  }

  /** Oldest first. */
  audits(dataset: number): Audit[] {
    return this.#read((db) => auditsOf(db, dataset))
  }

  logOfItem(key: number): LogEvent[] {
    return this.#read((db) => logOfItem(db, key))
  }

  logOfDataset(dataset: number): DatasetEvent[] {
    return this.#read((db) => logOfDataset(db, dataset))
  }

  itemLogs(dataset: number, keys: readonly number[]): ReturnType<typeof itemLogs> {
    return this.#read((db) => itemLogs(db, dataset, keys))
  }

  retiredWithHistory(dataset: number): number[] {
    return this.#read((db) => retiredWithHistory(db, dataset))
  }

  provenance(dataset: number): Provenance {
    return this.#read((db) => provenanceOf(db, dataset))
  }

  // Systems side by side

  systems(dataset: number): ListedSystem[] {
    return this.#read((db) => systemsOf(db, dataset))
  }

  sideBySide(dataset: number): SideBySide | null {
    return this.#read((db) => sideBySide(db, dataset))
  }

  systemAnswers(dataset: number, key: number): SystemAnswer[] {
    return this.#read((db) => answersOn(db, dataset, key))
  }

  labelledItems(dataset: number): ReturnType<typeof labelledItems> {
    return this.#read((db) => labelledItems(db, dataset))
  }

  attach(dataset: number, keys: readonly number[], systems: readonly Attachment[]): ReturnType<typeof attach>[] {
    return this.#write((db) => systems.map((system) => attach(db, dataset, keys, system)))
  }

  detach(dataset: number, system: SystemId): void {
    this.#write((db) => detach(db, dataset, system))
  }

  // The queue

  queue(filter: Filter, keep?: number | null): number[] {
    return this.#read((db) => queueOf(db, filter, keep))
  }

  rows(keys: readonly number[]): QueueRow[] {
    return this.#read((db) => rowsOf(db, keys))
  }

  item(key: number): ItemDetail {
    return this.#read((db) => ({ ...detailOf(recordReader(db)(key)), otherWordings: otherWordings(db, key) }))
  }

  items(keys: readonly number[]): ItemDetail[] {
    return this.#read((db) => keys.map(recordReader(db)).map(detailOf))
  }

  readingsBy(run: number, keys: readonly number[]): (Argument | null)[] {
    return this.#read((db) => readingsBy(db, run, keys))
  }

  // Edits

  /** Whether it is `accepted` or `corrected` goes by the reading. With no verdict it is neither, and stays open. */
  save(key: number, decision: Decision, annotator: string, label: string, options: SaveOptions = {}): Step {
    return this.#write((db) => saveDecision(db, key, decision, annotator, label, options))
  }

  previewBulk(request: BulkRequest): BulkPlan {
    return this.#read((db) => planBulk(db, request).plan)
  }

  markInBulk(request: BulkRequest, annotator: string): BulkPlan & { step: Step | null } {
    return this.#write((db) => markInBulk(db, request, annotator))
  }

  previewFix(fix: Fix): FixPreview {
    return this.#read((db) => previewFix(db, fix))
  }

  /** Lies over the machine's readings in every data set, until it is undone or withdrawn. */
  applyFix(dataset: number, fix: Fix, annotator: string): Step {
    return this.#write((db) => applyFix(db, dataset, fix, annotator))
  }

  /** What a file of examples teaches. It is no step to undo, but each lesson can be withdrawn. */
  addLessons(dataset: number, lessons: readonly Lesson[], annotator: string): number {
    return this.#write((db) => addLessons(db, dataset, lessons, annotator))
  }

  /** An item that a person is editing, as this lesson and the others read the sentences that she has not. */
  readWithLesson(argument: Argument, lesson: Lesson): Argument {
    return this.#read((db) => readWithLesson(db, argument, lesson))
  }

  fixes(): ListedFix[] {
    return this.#read(listFixes)
  }

  withdrawFix(key: number, annotator?: string): Step {
    return this.#write((db) => withdrawFix(db, key, annotator))
  }

  undo(annotator?: string): Step | null {
    return this.#write((db) => reverseStep(db, 'undo', annotator))
  }

  redo(annotator?: string): Step | null {
    return this.#write((db) => reverseStep(db, 'redo', annotator))
  }

  /** What `undo` and `redo` would do. */
  nextSteps(): { undo: Step | null; redo: Step | null } {
    return this.#read((db) => ({ undo: nextStep(db, 'undo'), redo: nextStep(db, 'redo') }))
  }

  // The window's place

  /** `undefined` if nothing is stored under that name. */
  place(name: string): unknown {
    const json = this.#read((db) => db.value<string>('SELECT value FROM places WHERE name = ?', name))
    return json === undefined ? undefined : JSON.parse(json)
  }

  /** Stores any JSON value. It does not wait for the disk, so it may be called at every move. */
  setPlace(name: string, value: unknown): void {
    const db = this.#db
    db.writeLightly(() => db.run('INSERT OR REPLACE INTO places VALUES (?, ?)', name, JSON.stringify(value ?? null)))
  }

  /** In a packet, the annotator that it was made for. */
  assignee(): string | null {
    return this.#read((db) => db.value<string | null>('SELECT assignee FROM identity') ?? null)
  }

  /** In a packet that was sent encrypted, what its passphrase decrypts. */
  seal(): Buffer | null {
    return this.#read((db) => db.value<Buffer | null>('SELECT seal FROM identity') ?? null)
  }

  /** The same in every copy of this file. */
  origin(): string {
    return this.#read((db) => db.value<string>('SELECT origin FROM identity')!)
  }

  /** Each item's language, by its key. */
  languagesOf(dataset: number): Map<number, string> {
    return this.#read((db) => languagesOf(db, dataset))
  }

  columns(dataset: number): ReturnType<typeof columnsOf> {
    return this.#read((db) => columnsOf(db, dataset))
  }

  // For the jobs in src/pipeline

  sealWith(seal: Buffer): void {
    this.#write((db) => db.run('UPDATE identity SET seal = ?', seal))
  }

  /** Writes all that is saved to a new file. */
  copyTo(path: string): void {
    this.#db.patiently(() => this.#db.run('VACUUM INTO ?', path))
  }

  assignTo(annotator: string): void {
    this.#write((db) => db.run('UPDATE identity SET assignee = ?', annotator))
  }

  /** What the delivery would change in the data set that it is a version of. */
  revisionBy(delivery: Delivery): Promise<Revision | null> {
    return findRevision(this.#db, delivery)
  }

  async receive(delivery: Delivery, handling: Handling, options: JobOptions = {}): Promise<Receipt> {
    const receipt = await receive(this.#db, delivery, handling, options)
    await this.#db.writeBatch(() => heedVotes(this.#db))
    return receipt
  }

  /** All that `work` changes is saved, or none of it. Nobody else can write meanwhile. */
  atomically<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#db.atomically(work)
  }

  delivery(dataset: number, keys: readonly number[], held?: HeldBack): Delivery {
    return deliveryOf(this.#db, dataset, keys, held)
  }

  /** One for each whole data set. */
  deliveries(): Iterable<Delivery> {
    return deliveriesIn(this.#db)
  }

  /** Items with their machine reading's judgement, where it need not be made again. */
  judgedItems(dataset: number, run: number, keys: readonly number[], conventions: Conventions): JudgedItem[] {
    return this.#read((db) => judgedItems(db, dataset, run, keys, conventions))
  }

  startRun(dataset: number, settings: RunSettings): RunWriter {
    return new RunWriter(this.#db, dataset, settings)
  }

  reviewedAnswers(source: string): ReturnType<typeof reviewedAnswers> {
    return this.#read((db) => reviewedAnswers(db, source))
  }

  memory(dataset: number): ReturnType<typeof memoryOf> {
    return memoryOf(this.#db, dataset)
  }

  /** Whether the path leads to this workspace or its log. To open and close either would drop SQLite's locks. */
  owns(path: string): boolean {
    const identify = (file: string) => {
      const stats = fs.existsSync(file) && fs.statSync(file, { bigint: true })
      return stats && `${stats.dev} ${stats.ino}`
    }
    const identity = identify(path)
    const own = fs.realpathSync(this.path)
    return identity !== false && [own, `${own}-wal`, `${own}-shm`].some((file) => identify(file) === identity)
  }

  #read<Result>(work: (db: Connection) => Result): Result {
    return this.#db.read(() => work(this.#db))
  }

  #write<Result>(work: (db: Connection) => Result): Result {
    return this.#db.write(() => {
      const result = work(this.#db)
      heedVotes(this.#db)
      return result
    })
  }
}
