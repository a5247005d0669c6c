import { InputError } from '../core/errors.ts'
import type { ListedSystem } from '../contracts/systems.ts'
import type { Workspace } from '../workspace/workspace.ts'

/** Attached predictions go by their name. A whole run goes by its number, as in "run 2" or "2". */
export function chosenSystem(workspace: Workspace, dataset: number, name: string): ListedSystem {
  const systems = workspace.systems(dataset)
  const run = workspace.runs(dataset).find(({ number }) => String(number) === name.replace(/^run ?/, ''))
  const system = systems.findLast((each) => each.name === name) ?? systems.find(({ id }) => id === `run-${run?.key}`)
  if (system) return system
  const known = systems.map((each) => `\n  ${each.name}`).join('') || ' none.'
  throw new InputError(`There is no system "${name}". The data set has:${known}`)
}
