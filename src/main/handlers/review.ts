import type { Desktop } from '../desktop.ts'
import type { Handlers } from '../serve.ts'

export const reviewHandlers = (desktop: Desktop) =>
  ({
    overview: () => ({ datasets: desktop.workspace.datasets(), ...desktop.workspace.nextSteps() }),
    queue: (filter, keep) => desktop.workspace.queue(filter, keep),
    rows: (keys) => desktop.workspace.rows(keys),
    item: (key) => desktop.workspace.item(key),
    results: (dataset) => desktop.workspace.results(dataset),
    systems: (dataset) => desktop.workspace.systems(dataset),
    sideBySide: (dataset) => desktop.workspace.sideBySide(dataset),
    systemAnswers: (dataset, key) => desktop.workspace.systemAnswers(dataset, key),
    detach: (dataset, system) => desktop.workspace.detach(dataset, system),
    runReadings: (dataset, key, runs) =>
      desktop.workspace
        .runs(dataset)
        .filter((run) => runs.includes(run.key))
        .map((run) => ({ run, argument: desktop.workspace.readingsBy(run.key, [key])[0]! })),
    save: (key, decision, label, options) =>
      void desktop.workspace.save(key, decision, desktop.annotator, label, options),
    previewBulk: (request) => desktop.workspace.previewBulk(request),
    markInBulk: (request) => desktop.workspace.markInBulk(request, desktop.annotator),
    previewFix: (fix) => desktop.workspace.previewFix(fix),
    applyFix: (dataset, fix) => desktop.workspace.applyFix(dataset, fix, desktop.annotator),
    readWithLesson: (argument, lesson) => desktop.workspace.readWithLesson(argument, lesson),
    fixes: () => desktop.workspace.fixes(),
    withdrawFix: (key) => desktop.workspace.withdrawFix(key, desktop.annotator),
    undo: () => desktop.workspace.undo(desktop.annotator),
    redo: () => desktop.workspace.redo(desktop.annotator),

    run: (choice) => desktop.runJob('run', { ...choice, isolate: true }),
    previewConventions: (dataset, conventions) =>
      desktop.jobs.ask<number>('previewConventions', { dataset, conventions }, desktop.workspace.path),
    catchUp: (dataset) => desktop.runJob('catchUp', dataset),
    setConventions: (dataset, conventions) => desktop.runJob('setConventions', { dataset, conventions }),
    deleteDataset: (dataset) => desktop.runJob('deleteDataset', dataset),
    cancelJob: () => desktop.jobs.cancel(),
  }) satisfies Partial<Handlers>
