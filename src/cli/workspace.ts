/** What the commands that use a workspace share. */
import { setFlagsFromString } from 'node:v8'
import { InputError } from '../core/errors.ts'
import { sameConventions, wordConventions } from '../core/argument/conventions.ts'
import { count } from '../core/wording.ts'
import { isEncrypted } from '../contracts/encryption.ts'
import type { DatasetSummary } from '../contracts/queue.ts'
import type { OpenOptions } from '../workspace/open.ts'
import { Workspace } from '../workspace/workspace.ts'
import { conventionsOf, type ConventionFlags } from './flags.ts'
import { print, printable, printJson, runJob, warn, type Job } from './terminal.ts'

export interface WorkspaceFlags {
  workspace: string
  dataset?: string
  json?: boolean
}

/** With memory to spare, V8 lets a large job's garbage grow to several times its live heap. */
export const keepHeapSmall = (): void => setFlagsFromString('--heap-growing-percent=50')

/** The workspace is closed before Ctrl-C ends the process. */
export function inWorkspace<Result>(
  flags: WorkspaceFlags,
  work: (workspace: Workspace, job: Job) => Promise<Result>,
  options?: OpenOptions,
): Promise<Result> {
  if (isEncrypted(flags.workspace))
    throw new InputError(`An encrypted file cannot be worked in. Decrypt it first: celarent decrypt ${flags.workspace}`)
  keepHeapSmall()
  return runJob(async (job) => {
    const workspace = Workspace.open(flags.workspace, options)
    return work(workspace, job).finally(() => workspace.close())
  })
}

/** The data set that `--dataset` names, or else all of them. */
export function chosenDatasets(workspace: Workspace, { dataset: name }: WorkspaceFlags): DatasetSummary[] {
  const all = workspace.datasets()
  if (all.length === 0) throw new InputError(`${workspace.path} has no data set yet. Import a file first.`)
  if (name === undefined) return all
  const named = all.filter((dataset) => dataset.name === name)
  const chosen = named.length > 0 ? named : all.filter(({ key }) => String(key) === name)
  if (chosen.length === 0) throw new InputError(`There is no data set "${name}". The workspace has:${listOf(all)}`)
  return chosen
}

export function chosenDataset(workspace: Workspace, flags: WorkspaceFlags): DatasetSummary {
  const chosen = chosenDatasets(workspace, flags)
  if (chosen.length > 1) throw new InputError(`Choose a data set with --dataset, by name or number:${listOf(chosen)}`)
  return chosen[0]!
}

/** Keeps the flags' conventions with the data set, after saying what that does to its reviews. */
export async function takeConventions(
  workspace: Workspace,
  dataset: number,
  flags: ConventionFlags,
  job: Job,
): Promise<void> {
  const { name, conventions: usual } = workspace.dataset(dataset)
  const conventions = conventionsOf(flags, usual)
  if (sameConventions(conventions, usual)) return
  const changes = await workspace.previewConventions(dataset, conventions, job)
  if (changes > 0) {
    const change = `${count(changes, 'reviewed verdict')} will change under ${wordConventions(conventions)}`
    warn(`${name}: ${change}. Going back to ${wordConventions(usual)}, restores them.`)
  }
  await workspace.setConventions(dataset, conventions, job)
}

export function tellOfSecondLooks(workspace: Workspace, dataset: number): void {
  const { name, secondLooks } = workspace.dataset(dataset)
  if (secondLooks === 0) return
  warn(`${name}: ${count(secondLooks, 'review')} due a second look. To list them: celarent export --status second-look`)
}

const listOf = (datasets: DatasetSummary[]) => datasets.map(({ key, name }) => `\n  ${key}  ${name}`).join('')

export const report = ({ json }: WorkspaceFlags, value: unknown, lines: string[]): Promise<void> =>
  json ? printJson(value) : print(printable(lines.join('\n')))
