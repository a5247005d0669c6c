import fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { isReviewed } from '../../src/core/argument/decision.ts'
import { judge } from '../../src/core/judging/judge.ts'
import { importFile } from '../../src/pipeline/import.ts'
import { runDataset } from '../../src/pipeline/run.ts'
import {
  DARAPTI,
  decide,
  execute,
  exported,
  exportedRows,
  FOUR_TERMS,
  judged,
  mark,
  MERGE,
  open,
  ROWS,
  runAs,
} from './helpers.ts'

vi.mock('../../src/core/judging/judge.ts', { spy: true })
afterEach(() => vi.mocked(judge).mockReset())

const ITEMS = [...ROWS, { id: 'darapti', text: DARAPTI }, { id: 'four again', text: FOUR_TERMS }]
const reading = { type: 'A', subject: { text: 'toys' }, predicate: { text: 'gifts' } }
const FIXES = [
  MERGE,
  { ...MERGE, link: { ...MERGE.link, same: false } },
  { kind: 'sentence', text: 'Of toys blorp of gifts of.', reading },
]

const of = (kind, fields = {}) => fc.record({ kind: fc.constant(kind), ...fields })
const key = fc.integer({ min: 1, max: ITEMS.length })
const edit = of('edit', {
  key,
  status: fc.constantFrom('accepted', 'accepted', 'accepted', 'flagged', 'open', 'outside'),
  type: fc.constantFrom('', '', 'E', 'I'),
  override: fc.constantFrom(null, null, null, true, false),
  annotator: fc.constantFrom('Ann', 'Ben'),
})
const action = fc.oneof(
  { arbitrary: edit, weight: 4 },
  { arbitrary: of('undo'), weight: 3 },
  of('redo'),
  of('note', { key }),
  of('bulk', { status: fc.constantFrom('accepted', 'accepted', 'flagged', 'skipped') }),
  of('fix', { fix: fc.constantFrom(...FIXES) }),
  of('withdraw'),
  of('run', { type: fc.constantFrom('', 'O', 'I') }),
  of('conventions', { standard: fc.constantFrom('entailment', 'semeval'), existentialImport: fc.boolean() }),
  of('export', { format: fc.constantFrom('jsonl', 'csv') }),
  of('new version'),
)

const pick =
  (...columns) =>
  (row) =>
    columns.map((column) => row[column])
const verdictOf = pick(
  'status',
  'validity',
  'verdict',
  'relevant_premises',
  'override',
  'decided_how',
  'standard',
  'existential_import',
)
const signedOf = pick('status', 'annotator', 'reviewed_at', 'note', 'override')
const workOf = (row) => [signedOf(row), row.other_reviews?.map(pick('annotator', 'at', 'note'))]

test('no reviewed verdict changes without a person’s act, and undo restores what it says', async () => {
  const actual = await vi.importActual('../../src/core/judging/judge.ts')
  const contrary = (...args) => {
    const judgement = actual.judge(...args)
    if (judgement.validity === null) return judgement
    return { ...judgement, validity: !judgement.validity, verdict: judgement.validity ? 'invalid' : 'chain' }
  }

  const property = fc.asyncProperty(fc.array(action, { minLength: 10, maxLength: 25 }), async (actions) => {
    vi.mocked(judge).mockImplementation(actual.judge)
    let { workspace } = await judged(ITEMS)
    const keys = workspace.queue({ dataset: 1, order: 'file' })
    const [done, undone] = [[], []]
    // Each rises with what undo does not take back: the conventions, and the machine's results.
    const era = { conventions: 0, machine: 0 }
    let rows = await exportedRows(workspace)

    for (const [turn, { kind, ...act }] of actions.entries()) {
      const before = rows
      let mayChange = () => false
      let step, restored, announced
      if (kind === 'edit') {
        step = decide(workspace, act.key, { ...act, note: `edit ${turn}` })
        mayChange = (index) => keys[index] === act.key
      } else if (kind === 'note') {
        const { review, proposal } = workspace.item(act.key)
        const decision = { status: 'open', argument: proposal, override: null, ...review, note: `note ${turn}` }
        step = workspace.save(act.key, decision, 'Ann', 'Note', { resumes: true })
      } else if (kind === 'bulk') step = mark(workspace, keys, act.status)
      else if (kind === 'fix') step = workspace.applyFix(1, act.fix, 'Ann')
      else if (kind === 'withdraw') step = workspace.fixes()[0] && workspace.withdrawFix(workspace.fixes().at(-1).key)
      else if (kind === 'undo' || kind === 'redo') {
        restored = (kind === 'undo' ? done : undone).pop()
        announced = workspace[kind]()
        expect(announced?.label).toBe(restored?.step.label)
        if (restored) (kind === 'undo' ? undone : done).push({ ...restored, rows: before, era: { ...era } })
        mayChange = (index) => restored?.items.includes(index)
      } else if (kind === 'run') {
        await (act.type ? runAs(workspace, 1, act.type) : runDataset(workspace, { dataset: 1, method: 'rules' }))
        era.machine++
      } else if (kind === 'conventions') {
        announced = await workspace.previewConventions(1, act)
        await workspace.setConventions(1, act)
        era.conventions++
        mayChange = () => true
      } else if (kind === 'export') {
        const [source, other] = [{ text: await exported(workspace, act) }, open()]
        expect(await importFile(workspace, { source })).toMatchObject({ added: 0, reviews: 0 })
        await importFile(other, { source })
        const copy = await exportedRows(other)
        expect(copy.map(workOf)).toEqual(before.map(workOf))
        const reviewedOf = (all) => all.filter((row) => row.reviewed).map(verdictOf)
        expect(reviewedOf(copy)).toEqual(reviewedOf(before))
      } else {
        vi.mocked(judge).mockImplementation(turn % 2 ? actual.judge : contrary)
        execute(workspace.path, "UPDATE datasets SET rules = 'other'")
        workspace = open(workspace.path)
        era.machine++
      }

      rows = await exportedRows(workspace)
      const changed = (view) =>
        rows.flatMap((row, index) => (String(view(row)) === String(view(before[index])) ? [] : index))
      if (step) {
        done.push({ step, rows: before, era: { ...era }, items: changed(workOf) })
        undone.length = 0
      }
      for (const [index, row] of before.entries()) {
        if (row.reviewed && !mayChange(index)) expect(verdictOf(rows[index]), kind).toEqual(verdictOf(row))
        if (kind === 'bulk' && row.status !== 'open') expect(rows[index]).toEqual(row)
        if (rows[index].reviewed) expect(rows[index].validity === null).toBe(rows[index].status === 'outside')
      }
      if (kind === 'conventions') {
        expect(changed((row) => (row.reviewed ? row.validity : null))).toHaveLength(announced)
      }
      if (restored && restored.era.conventions === era.conventions) {
        expect(rows.map(workOf)).toEqual(restored.rows.map(workOf))
        if (restored.era.machine === era.machine) expect(rows).toEqual(restored.rows)
        for (const [index, row] of restored.rows.entries())
          if (row.reviewed) expect(verdictOf(rows[index])).toEqual(verdictOf(row))
        if (announced.item !== null) expect(changed(workOf)).toHaveLength(announced.items)
      }
      // The queue, which is derived, says what the export says.
      expect(
        workspace.rows(keys).map((row) => [row.status, row.validity, row.secondLook, isReviewed(row.status)]),
      ).toEqual(rows.map(pick('status', 'validity', 'second_look', 'reviewed')))
    }
  })
  await fc.assert(property, { numRuns: Number(process.env.CELARENT_SEQUENCES ?? 30) })
})
