/** Works on a workspace in a process of its own, and writes one JSON line for each thing that it was told is saved. */
import { writeSync } from 'node:fs'
import { importFile } from '../../src/pipeline/import.ts'
import { runDataset } from '../../src/pipeline/run.ts'
import { mergePackets } from '../../src/pipeline/teams.ts'
import { Workspace } from '../../src/workspace/workspace.ts'

const [job, path, tag, ...packets] = process.argv.slice(2)
const workspace = Workspace.open(path)
const say = (message) => writeSync(1, `${JSON.stringify(message)}\n`)

const jobs = {
  async import(round) {
    const name = `${tag}.${round}`
    const lines = Array.from({ length: 1500 }, (_, n) => `All otters are swimmers. So some swimmers are ${name}x${n}.`)
    await importFile(workspace, { source: { text: lines.join('\n'), name } })
    say({ imported: name })
  },
  async run() {
    const onProgress = ({ done }) => say({ run: workspace.runs(1).at(-1).key, done })
    await runDataset(workspace, { dataset: 1, method: 'rules' }, { onProgress })
  },
  edit(round) {
    const [key, note] = [1 + (round % 400), `${tag}.${round}`]
    say({ saving: key, note })
    workspace.save(
      key,
      { status: 'accepted', argument: workspace.item(key).machine, override: null, note },
      'Ann',
      'Edit',
    )
    say({ saved: key, note })
  },
  async merge(round) {
    const packet = packets[round % packets.length]
    await mergePackets(workspace, { paths: [packet] })
    say({ merged: packet })
  },
}

say({ ready: true })
try {
  for (let round = 0; ; round++) await jobs[job](round)
} catch (error) {
  say({ error: error.message })
}
