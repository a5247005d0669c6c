import type { Desktop } from '../desktop.ts'
import type { Handlers } from '../serve.ts'

/** Above this, the figures take long enough to be worth a process of their own. */
const QUICK_RESULTS_ITEMS = 10_000

export const reviewHandlers = (desktop: Desktop) =>
  ({
    overview: () => ({ datasets: desktop.workspace.datasets(), ...desktop.workspace.nextSteps() }),
    queue: (filter) => desktop.workspace.queue(filter),
    rows: (keys) => desktop.workspace.rows(keys),
    item: (key) => desktop.workspace.item(key),
    results(dataset) {
      const { workspace, jobs } = desktop
      const isQuick = workspace.dataset(dataset).items <= QUICK_RESULTS_ITEMS
      return isQuick ? workspace.results(dataset) : jobs.query('results', dataset, workspace.path)
    },
    save: (key, decision, label) => void desktop.workspace.save(key, decision, desktop.annotator, label),
    setStatus: (keys, status) => desktop.workspace.setStatus(keys, status, desktop.annotator),
    previewFix: (dataset, fix) => desktop.workspace.previewFix(dataset, fix),
    applyFix: (dataset, fix) => desktop.workspace.applyFix(dataset, fix, desktop.annotator),
    undo: () => desktop.workspace.undo(),
    redo: () => desktop.workspace.redo(),

    run: (choice) => desktop.runJob('run', { ...choice, isolate: false }),
    setConventions: (dataset, conventions) => desktop.runJob('setConventions', { dataset, conventions }),
    deleteDataset: (dataset) => desktop.runJob('deleteDataset', dataset),
    cancelJob: () => desktop.jobs.cancel(),
  }) satisfies Partial<Handlers>
