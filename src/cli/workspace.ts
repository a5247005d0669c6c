/** What the commands that use a workspace share. */
import { setFlagsFromString } from 'node:v8'
import { InputError } from '../core/errors.ts'
import type { DatasetSummary } from '../contracts/queue.ts'
import type { OpenOptions } from '../workspace/open.ts'
import { Workspace } from '../workspace/workspace.ts'
import { print, printable, printJson, runJob, type Job } from './terminal.ts'

export interface WorkspaceFlags {
  workspace: string
  dataset?: string
  json?: boolean
}

/** The workspace is closed before Ctrl-C ends the process. */
export function inWorkspace<Result>(
  flags: WorkspaceFlags,
  work: (workspace: Workspace, job: Job) => Promise<Result>,
  options?: OpenOptions,
): Promise<Result> {
  // With memory to spare, V8 lets a large job's garbage grow to several times its live heap.
  setFlagsFromString('--heap-growing-percent=50')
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

const listOf = (datasets: DatasetSummary[]) => datasets.map(({ key, name }) => `\n  ${key}  ${name}`).join('')

export const report = ({ json }: WorkspaceFlags, value: unknown, lines: string[]): Promise<void> =>
  json ? printJson(value) : print(printable(lines.join('\n')))
