/** The two exports that are about the work on a data set: its history, and its manifest. */
import { setImmediate } from 'node:timers/promises'
import app from '../../package.json' with { type: 'json' }
import type { Conventions } from '../core/argument/conventions.ts'
import { CONFIDENCE } from '../core/scoring/error-bound.ts'
import { wordAudit, wordUncovered, type Audit, type AuditPart, type Bound } from '../contracts/audits.ts'
import type { DatasetEvent } from '../contracts/log.ts'
import { inBatches, type JobOptions } from '../workspace/job.ts'
import { rulesStamp } from '../workspace/rules-stamp.ts'
import type { Workspace } from '../workspace/workspace.ts'

const conventionsRow = ({ standard, existentialImport }: Conventions) => ({
  standard,
  existential_import: existentialImport,
})

const datasetRow = (event: DatasetEvent) =>
  event.action === 'conventions'
    ? { ...event, before: conventionsRow(event.before), after: conventionsRow(event.after) }
    : event

/** JSON Lines: what was done to the whole data set, and then each item's decisions. */
export async function* historyLines(
  workspace: Workspace,
  dataset: number,
  keys: readonly number[],
  options: JobOptions,
) {
  const lines = (rows: object[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join('')
  yield lines(workspace.logOfDataset(dataset).map((event) => ({ id: null, ...datasetRow(event) })))
  for (const batch of inBatches(keys, 'Exporting', options)) {
    const rows = workspace
      .itemLogs(dataset, batch)
      .flatMap(({ id, isRetired, events }) =>
        events.map((event) => ({ id, ...event, counts: event.counts && !isRetired, earlier_version: isRetired })),
      )
    yield lines(rows)
    await setImmediate()
  }
}

export function auditRow(audit: Audit) {
  const boundRow = ({ wrong, atMost }: Bound, others: number) => ({
    wrong,
    at_most: atMost,
    at_most_share: atMost === null ? null : atMost / (others || 1),
  })
  const partRow = ({ sampled, others, verdicts, readings }: AuditPart) => ({
    sampled,
    others,
    verdicts: boundRow(verdicts, others),
    readings: boundRow(readings, others),
  })
  const { number, annotator, at, seed, state, reason, waiting, uncovered, languages } = audit
  return {
    ...{ number, annotator, at, seed, state, reason, waiting, uncovered, confidence: CONFIDENCE },
    statement: [...wordAudit(audit), ...wordUncovered(audit)].join(' '),
    ...partRow(audit),
    languages: languages.map((part) => ({ language: part.language, ...partRow(part) })),
  }
}

/** It holds no item's text and nothing that rests on gold labels, so it can be published. */
export function manifestOf(workspace: Workspace, dataset: number) {
  const { name, conventions, items, statuses, conflicts, secondLooks } = workspace.dataset(dataset)
  const { inputs, modelSources, verdicts } = workspace.provenance(dataset)
  const { languages, acceptedInBulk, agreement, runs, audits } = workspace.results(dataset)
  const run = runs.find(({ working }) => working)
  return {
    celarent: { version: app.version, rules: rulesStamp() },
    written_at: new Date().toISOString(),
    dataset: name,
    inputs,
    conventions: conventionsRow(conventions),
    run: run ? { number: run.number, method: run.method, started_at: run.startedAt, finished: run.finished } : null,
    model: run?.model || modelSources.length > 0 ? { name: run?.model ?? null, sources: modelSources } : null,
    counts: {
      items,
      verdicts,
      statuses,
      accepted_in_bulk: acceptedInBulk,
      conflicts,
      second_looks: secondLooks,
      fixes: workspace.fixes().length,
      languages: languages.map(({ accuracy, ...counts }) => counts),
    },
    agreement,
    audits: audits.map(auditRow),
  }
}
