/** The long work. It runs in a process of its own, so the window stays quick and outlives a crash of the model. */
import { basename } from 'node:path'
import { wordConventions, type Conventions } from '../core/argument/conventions.ts'
import type { ImportPreview } from '../contracts/files.ts'
import { describeChanges } from '../contracts/revisions.ts'
import type { ServerAccess } from '../contracts/models.ts'
import { count } from '../core/wording.ts'
import type { ReadOptions, Source } from '../formats/read-dataset.ts'
import type { Done } from '../ipc/contract.ts'
import type { ExamplesRequest } from '../pipeline/examples.ts'
import type { AttachRequest } from '../pipeline/attach.ts'
import type { ExportRequest } from '../pipeline/export.ts'
import type { ImportRequest } from '../pipeline/import.ts'
import type { RunRequest } from '../pipeline/run.ts'
import type { MergeRequest } from '../pipeline/teams.ts'
import type { JobOptions } from '../workspace/job.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { teamJobs } from './team-jobs.ts'

type Outcome = Promise<Omit<Done, 'notices'>>
type Open = () => Workspace

interface ConventionsRequest {
  dataset: number
  conventions: Conventions
}

function secondLooksIn(workspace: Workspace, dataset: number): string {
  const { secondLooks } = workspace.dataset(dataset)
  return secondLooks > 0 ? ` Due a second look: ${count(secondLooks, 'review')}.` : ''
}

// Each job loads only its own code.
export const jobs = {
  ...teamJobs,

  async import(request: ImportRequest, options: JobOptions, open: Open): Outcome {
    const { importFile } = await import('../pipeline/import.ts')
    const { dataset, added, reviews, changes } = await importFile(open(), request, options)
    const update = changes && `Updated: ${describeChanges(changes).join(', ') || 'nothing changed'}`
    const items = update ?? (added > 0 ? `Imported ${count(added, 'item')}` : 'Every item was already here')
    return {
      dataset,
      needsRun: added > 0,
      message: `${items}${reviews > 0 ? `, and merged ${count(reviews, 'review')}` : ''}.`,
    }
  },

  async run(request: RunRequest, options: JobOptions, open: Open): Outcome {
    const { runDataset } = await import('../pipeline/run.ts')
    const { done, model, working } = await runDataset(open(), request, options)
    const effect = working
      ? secondLooksIn(open(), request.dataset)
      : ' Results has the comparison. No item was changed.'
    return { message: `Judged ${count(done, 'item')}${model ? ` with ${model}` : ''}.${effect}` }
  },

  async learnExamples(request: ExamplesRequest, options: JobOptions, open: Open): Outcome {
    const { learnExamples } = await import('../pipeline/examples.ts')
    const added = await learnExamples(open(), request, options)
    return { message: `Learned ${count(added, 'new lesson')}. The list of fixes has each pattern and ending.` }
  },

  async export(request: ExportRequest, options: JobOptions, open: Open): Outcome {
    const { exportDataset } = await import('../pipeline/export.ts')
    const { items, notes, run } = await exportDataset(open(), request, options)
    for (const note of notes) options.onNotice?.(note)
    return { message: `Exported ${count(items, 'item')} to ${request.path}${run ? `, as read in ${run}` : ''}.` }
  },

  async merge(request: MergeRequest, options: JobOptions, open: Open): Outcome {
    const { mergePackets } = await import('../pipeline/teams.ts')
    const { datasets, files, reviews } = await mergePackets(open(), request, options)
    const places = datasets.map(({ name }) => {
      const names = files.filter((file) => file.dataset === name).map(({ path }) => basename(path))
      return ` ${names.join(', ')} went into “${name}”.`
    })
    const conflicts = datasets.reduce((sum, dataset) => sum + dataset.conflicts, 0)
    return {
      dataset: datasets[0]?.key,
      message: `Merged ${count(reviews, 'review')}, with ${count(conflicts, 'open conflict')}.${places.join('')}`,
    }
  },

  async attach(request: AttachRequest, options: JobOptions, open: Open): Outcome {
    const { attachPredictions } = await import('../pipeline/attach.ts')
    return { message: (await attachPredictions(open(), request, options)).message }
  },

  previewConventions({ dataset, conventions }: ConventionsRequest, options: JobOptions, open: Open): Promise<number> {
    return open().previewConventions(dataset, conventions, options)
  },

  async setConventions({ dataset, conventions }: ConventionsRequest, options: JobOptions, open: Open): Outcome {
    await open().setConventions(dataset, conventions, options)
    return { message: `Judged again by ${wordConventions(conventions)}.${secondLooksIn(open(), dataset)}` }
  },

  async catchUp(dataset: number, options: JobOptions, open: Open): Outcome {
    await open().catchUp(dataset, options)
    return { message: `The verdicts of unreviewed items are up to date.${secondLooksIn(open(), dataset)}` }
  },

  async deleteDataset(dataset: number, options: JobOptions, open: Open): Outcome {
    options.onProgress?.({ stage: 'Deleting', done: 0, total: 0 })
    open().deleteDataset(dataset)
    return { message: 'The data set and its text are gone from the workspace.' }
  },

  async pullModel(id: string, options: JobOptions): Outcome {
    const { chooseModel, pullModel } = await import('../model/manage.ts')
    await chooseModel(await pullModel(id, options))
    return { message: 'The model is downloaded and chosen.' }
  },

  async serverModels(server: ServerAccess, { signal }: JobOptions) {
    return (await import('../model/manage.ts')).serverModels(server, signal)
  },

  async useServer(server: ServerAccess, { signal }: JobOptions): Outcome {
    const { chooseServer } = await import('../model/manage.ts')
    await chooseServer(server, signal)
    return { message: `The model’s work now goes to ${server.url}.` }
  },

  async checkModel(languages: string[] | null, options: JobOptions): Outcome {
    const { checkModel } = await import('../model/manage.ts')
    const checks = await checkModel({ ...options, languages: languages ?? undefined, afresh: true, isolate: true })
    return {
      message: `The model passed ${checks.filter(({ passed }) => passed).length} of ${count(checks.length, 'check')}.`,
    }
  },
}

export type PreviewRequest = ReadOptions & { source: Source }

/** Quick enough to run beside a job, but a large file would still stall the main process. */
export async function preview({ source, mapping }: PreviewRequest, _: JobOptions, open: Open): Promise<ImportPreview> {
  const [{ previewDataset }, { deliveryOfFile }] = await Promise.all([
    import('../formats/read-dataset.ts'),
    import('../pipeline/import.ts'),
  ])
  const { preview, dataset } = await previewDataset(source, { mapping })
  return { preview, revision: dataset ? await open().revisionBy(deliveryOfFile(dataset)) : null }
}

export type Jobs = typeof jobs
export type JobName = keyof Jobs
