import { InputError } from '../../core/errors.ts'
import { splitDataset } from '../../pipeline/teams.ts'
import { count } from '../../core/wording.ts'
import { chosenDataset, inWorkspace, report, type WorkspaceFlags } from '../workspace.ts'

export async function splitCommand(
  names: string[],
  flags: WorkspaceFlags & { overlap: string; output: string },
): Promise<void> {
  const request = {
    // "Ada,Bo" is a list, but "Lovelace, Ada" beside another name is one name.
    annotators: names.flatMap((name) => name.split(names.length > 1 ? /,(?! )/ : ',')),
    overlap: shareOf(flags.overlap),
    folder: flags.output,
  }
  const packets = await inWorkspace(flags, async (workspace, job) =>
    splitDataset(workspace, { ...request, dataset: chosenDataset(workspace, flags).key }, job),
  )
  const lines = packets.map(({ path, items, annotator }) => `${path}: ${count(items, 'item')} for ${annotator}.`)
  await report(flags, packets, lines)
}

function shareOf(overlap: string): number {
  const percent = Number.parseFloat(overlap)
  // A bare 0.2 could be a fifth, or one in five hundred.
  const isClear = /^\d+$|^\d+(?:\.\d+)?%$/.test(overlap) && percent <= 100
  if (!isClear) throw new InputError(`--overlap takes a percentage from 0 to 100, such as 20%, and not "${overlap}".`)
  return percent / 100
}
