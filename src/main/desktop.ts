import { mkdirSync } from 'node:fs'
import { basename, dirname, extname, join, resolve } from 'node:path'
import { app, type BrowserWindow } from 'electron'
import { InputError, messageOf } from '../core/errors.ts'
import { isEncrypted, plainName } from '../contracts/encryption.ts'
import type { Source } from '../formats/read-dataset.ts'
import { EVENT_CHANNEL, type AppEvent, type Done, type Locked } from '../ipc/contract.ts'
import { Workspace, WORKSPACE_EXTENSION } from '../workspace/workspace.ts'
import { JobRunner } from './job-runner.ts'
import type { JobName, Jobs } from './jobs.ts'
import type { Settings } from './settings.ts'

const isWorkspaceFile = (path: string) => extname(path).toLowerCase() === `.${WORKSPACE_EXTENSION}`

const lockedFile = (path: string) => ({ paths: [path], opens: isWorkspaceFile(plainName(path)) })

/** The window, with the workspace that it shows and the job that it waits for. */
export class Desktop {
  readonly window: BrowserWindow
  readonly settings: Settings
  readonly jobs = new JobRunner((progress) => this.tell({ kind: 'progress', progress }))
  /** What the import dialog is about. */
  pendingImport: Source | null = null
  /** The encrypted files that wait for their passphrase: one packet to open, or any files to merge. */
  locked: { paths: string[]; opens: boolean } | null = null
  /** Why the workspace could not be opened at the start. */
  problem: string | null = null
  readonly #onOpened: () => void
  #workspace: Workspace | null = null

  constructor(window: BrowserWindow, settings: Settings, onOpened: () => void) {
    this.window = window
    this.settings = settings
    this.#onOpened = onOpened
    window.on('focus', () => this.tell({ kind: 'changed' }))
  }

  get openedWorkspace(): Workspace | null {
    return this.#workspace
  }

  get workspace(): Workspace {
    if (!this.#workspace) throw new InputError('No workspace is open.')
    return this.#workspace
  }

  /** A packet is reviewed under the name that it was made for. */
  get annotator(): string {
    return this.#workspace?.assignee() ?? this.settings.preferences.annotator
  }

  /** Opens the file that the app was started with, or else the last workspace. The first start makes one. */
  start(file: string | undefined): void {
    const own = join(app.getPath('userData'), `My workspace.${WORKSPACE_EXTENSION}`)
    const path = file && isWorkspaceFile(file) ? resolve(file) : (this.settings.recent[0] ?? own)
    if (file && isEncrypted(file)) this.locked = lockedFile(resolve(file))
    else if (file && !isWorkspaceFile(file)) this.pendingImport = { path: resolve(file) }
    try {
      mkdirSync(dirname(own), { recursive: true })
      this.#show(Workspace.open(path, { create: path === own }))
    } catch (error) {
      this.problem = messageOf(error)
      this.#onOpened()
    }
  }

  /** The workspace that is open stays so if the other cannot be opened. */
  async open(path: string, create = false): Promise<void> {
    if (this.#workspace?.owns(path)) return
    const workspace = Workspace.open(path, { create })
    // A file that was waiting for a workspace to open still is. Any other was meant for the one that closes.
    if (this.#workspace) this.pendingImport = null
    await this.close()
    this.#show(workspace)
    this.window.reload()
  }

  /** Opens a workspace, or sets any other file up for import and returns `true`. */
  async receive(path: string): Promise<boolean> {
    if (isEncrypted(path)) this.askPassphrase(lockedFile(path))
    else if (isWorkspaceFile(path)) await this.open(path)
    else this.pendingImport = { path }
    return !isEncrypted(path) && !isWorkspaceFile(path)
  }

  askPassphrase(locked: Desktop['locked']): void {
    this.locked = locked
    this.tell({ kind: 'locked', locked: this.lockedNames! })
  }

  get lockedNames(): Locked | null {
    return (
      this.locked && {
        names: this.locked.paths.filter(isEncrypted).map((path) => basename(path)),
        opens: this.locked.opens,
      }
    )
  }

  openFromOutside(file: string | undefined, folder = ''): void {
    if (this.window.isMinimized()) this.window.restore()
    this.window.focus()
    if (!file) return
    this.receive(resolve(folder, file)).then(
      (isImport) => isImport && this.tell({ kind: 'import' }),
      (error) => this.tell({ kind: 'problem', message: messageOf(error) }),
    )
  }

  runJob<Name extends JobName>(name: Name, request: Parameters<Jobs[Name]>[0]): Promise<Done | null> {
    return this.jobs.run(name, request, this.#workspace?.path, this.annotator)
  }

  tell(event: AppEvent): void {
    if (!this.window.isDestroyed()) this.window.webContents.send(EVENT_CHANNEL, event)
  }

  async close(): Promise<void> {
    await this.jobs.cancelAll()
    this.#workspace?.close()
    this.#workspace = null
  }

  #show(workspace: Workspace): void {
    this.#workspace = workspace
    this.problem = null
    this.settings.noteOpened(workspace.path)
    this.window.setTitle(`${workspaceName(workspace)} – Celarent`)
    this.#onOpened()
  }
}

export const workspaceName = ({ path }: Pick<Workspace, 'path'>): string => basename(path, extname(path))
