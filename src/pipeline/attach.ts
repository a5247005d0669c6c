import { InputError } from '../core/errors.ts'
import { readSystems, type SystemChoices } from '../formats/read-systems.ts'
import type { JobOptions } from '../workspace/job.ts'
import type { Workspace } from '../workspace/workspace.ts'

export interface AttachRequest extends SystemChoices {
  dataset: number
  paths: readonly string[]
}

/** Attaches the systems of all the files, or none. */
export async function attachPredictions(
  workspace: Workspace,
  { dataset, paths, ...choices }: AttachRequest,
  options: JobOptions = {},
): Promise<{ names: string[]; message: string }> {
  const own = paths.find((path) => workspace.owns(path))
  if (own !== undefined) throw new InputError(`${own} is the workspace itself, and not a file of predictions.`)
  const { name, hasGold } = workspace.dataset(dataset)
  if (!hasGold) throw new InputError(`${name} has no gold labels to hold predictions against.`)
  options.onProgress?.({ stage: 'Reading the predictions', done: 0, total: 0 })
  const items = workspace.labelledItems(dataset)
  const systems = await readSystems(paths, items, choices)
  options.signal?.throwIfAborted()
  const keys = items.map(({ key }) => key)
  const attached = workspace.attach(dataset, keys, systems)
  for (const note of systems.flatMap(({ notes }) => notes)) options.onNotice?.(note)
  const listed = attached.map(({ name, replaces }) => (replaces ? `${name} (in place of its earlier version)` : name))
  return { names: attached.map(({ name }) => name), message: `Attached ${listed.join(', ')}.` }
}
