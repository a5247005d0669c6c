import { afterEach, expect, test, vi } from 'vitest'
import { judge } from '../../src/core/judging/judge.ts'
import { importFile } from '../../src/pipeline/import.ts'
import { runDataset } from '../../src/pipeline/run.ts'
import { decide, exportedRows, fileOf, judged, MODERN, open, query, DARAPTI, ROWS } from './helpers.ts'

vi.mock('../../src/core/judging/judge.ts', { spy: true })
afterEach(() => vi.mocked(judge).mockClear())

const rowsIn = ({ path }, table) => {
  const columns = query(path, `SELECT name FROM pragma_table_info('${table}')`)
  return query(path, `SELECT json_array(${columns.join()}) FROM ${table} ORDER BY 1`)
}

test('a large export shows its reviews unjudged, and a catch-up or a run gives what judging them at once does', async () => {
  const { workspace, keys } = await judged()
  decide(workspace, keys[0])
  decide(workspace, keys[1], { status: 'corrected', type: 'I', override: true })
  decide(workspace, keys[2], { status: 'outside' })
  decide(workspace, keys[3], { status: 'flagged' })
  const [accepted, ...others] = await exportedRows(workspace)
  const outdated = structuredClone(accepted)
  Object.assign(outdated.review_record.verdicts[0], { verdict: 'invalid', validity: false, relevantPremises: [] })
  const rows = [outdated, ...others, ...Array.from({ length: 5000 }, (_, id) => ({ ...accepted, id }))]
  const source = { path: fileOf(rows) }
  const [direct, caughtUp, run] = [open(), open(), open()]
  await importFile(direct, { source })
  expect(direct.dataset(1).secondLooks).toBe(1)

  vi.mocked(judge).mockClear()
  for (const each of [caughtUp, run]) await importFile(each, { source, mayDefer: true })
  expect(vi.mocked(judge).mock.calls.length).toBeLessThan(10)
  expect(caughtUp.dataset(1)).toEqual({ ...direct.dataset(1), stale: true, secondLooks: 0 })

  await caughtUp.catchUp(1)
  expect(rowsIn(caughtUp, 'states')).toEqual(rowsIn(direct, 'states'))
  for (const each of [direct, run]) await runDataset(each, { dataset: 1, method: 'rules' })
  expect(run.dataset(1)).toEqual(direct.dataset(1))
  expect(rowsIn(run, 'states')).toEqual(rowsIn(direct, 'states'))
}, 120_000)

test('a packet gets the stored judgements, unless the conventions have changed meanwhile', async () => {
  const { workspace, dataset, keys } = await judged([...ROWS, { id: 'darapti', text: DARAPTI }])
  const delivery = workspace.delivery(dataset, keys)
  const [copied, fresh, late] = [open(), open(), open()]
  vi.mocked(judge).mockClear()
  await copied.receive(delivery, {})
  expect(judge).not.toHaveBeenCalled()

  await fresh.receive({ ...delivery, outcomeOf: undefined }, {})
  await workspace.setConventions(dataset, MODERN)
  await late.receive(delivery, {})
  for (const table of ['states', 'verdicts', 'judgements'])
    for (const packet of [copied, late]) expect(rowsIn(packet, table)).toEqual(rowsIn(fresh, table))
})
