import { expect, test } from 'vitest'
import { BARBARA, copies, decide, judged, open, tempFolder } from '../workspace/helpers.ts'
import { celarent } from './run-cli.ts'

test('audit plans a sample, draws it, hands it out and states the bound', { timeout: 120_000 }, async () => {
  const { workspace } = await judged(copies(BARBARA, 60, { validity: true, client: 'Zebulon' }))
  const env = { ...process.env, CELARENT_ANNOTATOR: 'Lea' }
  const run = (...args) => celarent(...args, '-w', workspace.path, { env })
  expect(JSON.parse(run('audit', '--bound', '30%', '--json').stdout).plan[1]).toEqual({ wrong: 1, size: 16 })
  expect(run('audit', '--draw', '61')).toMatchObject({ status: 2, stderr: expect.stringContaining('from 1 to 60') })
  expect(workspace.audits(1)).toEqual([])
  expect(run('audit', '--draw', '16', '--seed', '7').stdout).toMatch(/drawn by Lea .* seed 7\.\nNo bound yet: 16 of 16/)

  const split = run('split', 'Ada:en,fr', '--status', 'audit-waiting', '--no-columns', '-o', tempFolder(), '--json')
  const [{ path }] = JSON.parse(split.stdout)
  const packet = open(path)
  expect(packet.item(1).item).toEqual({ id: expect.any(Number), text: BARBARA, gold: {}, extra: {} })
  for (const key of packet.queue({ dataset: 1, order: 'file' })) decide(packet, key, { type: key === 1 && 'E' })
  run('merge', path)
  expect(run('audit').stdout).toContain('Verdicts: 1 wrong in 16: at most 29.6% of the other 44, at 95%.')
})
