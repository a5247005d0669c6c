import type { Desktop } from '../desktop.ts'
import type { Handlers } from '../serve.ts'

export const reviewHandlers = (desktop: Desktop) =>
  ({
    overview: () => ({ datasets: desktop.workspace.datasets(), ...desktop.workspace.nextSteps() }),
    queue: (filter) => desktop.workspace.queue(filter),
    rows: (keys) => desktop.workspace.rows(keys),
    item: (key) => desktop.workspace.item(key),
    results: (dataset) => desktop.workspace.results(dataset),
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
