import { parseAssignment } from '../../contracts/packets.ts'
import { splitDataset } from '../../pipeline/split.ts'
import { count } from '../../core/wording.ts'
import { filterOf, type FilterFlags } from '../filter.ts'
import { shareOf } from '../percent.ts'
import { askNewPassphrase } from '../passphrase.ts'
import { chosenDataset, inWorkspace, report, type WorkspaceFlags } from '../workspace.ts'

interface SplitFlags extends WorkspaceFlags, FilterFlags {
  overlap: string
  output: string
  withGold?: boolean
  leaveOut?: string[]
  columns: boolean
  unreadOverlap?: boolean
  encrypt?: boolean
}

export async function splitCommand(names: string[], flags: SplitFlags): Promise<void> {
  // "Ada,Bo" is a list, but "Lovelace, Ada" beside another name is one name, and so is "Bo:de,nl".
  const each = names.flatMap((name) => (name.includes(':') ? name : name.split(names.length > 1 ? /,(?! )/ : ',')))
  const request = {
    assignments: each.map(parseAssignment),
    overlap: shareOf('--overlap', flags.overlap),
    folder: flags.output,
    withGold: flags.withGold,
    unreadOverlap: flags.unreadOverlap,
    passphrase: flags.encrypt ? await askNewPassphrase() : undefined,
  }
  const packets = await inWorkspace(flags, async (workspace, job) => {
    const dataset = chosenDataset(workspace, flags).key
    const leaveOut = flags.columns ? flags.leaveOut : workspace.columns(dataset).others
    return splitDataset(workspace, { ...request, dataset, leaveOut, filter: filterOf(flags, workspace, dataset) }, job)
  })
  const lines = packets.map(({ path, items, annotator }) => `${path}: ${count(items, 'item')} for ${annotator}.`)
  await report(flags, packets, lines)
}
