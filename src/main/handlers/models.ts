import type { ServerModel } from '../../contracts/models.ts'
import type { Desktop } from '../desktop.ts'
import { askForPaths } from '../dialogs.ts'
import type { Handlers } from '../serve.ts'

/** It loads no native code. Whatever does runs as a job. */
const manage = () => import('../../model/manage.ts')

export const modelHandlers = (desktop: Desktop) =>
  ({
    async models() {
      const { modelOverview, storedChecks } = await manage()
      const { tallyReviews } = await import('../../pipeline/model-reviews.ts')
      const reviewsOf = (origin: string) => tallyReviews(desktop.openedWorkspace?.reviewedAnswers(origin) ?? [], origin)
      return { overview: modelOverview(), checks: storedChecks(reviewsOf) }
    },
    useModel: async (id) => (await manage()).chooseModel(id),
    async useModelFile() {
      const [path] = await askForPaths(desktop, { filters: [{ name: 'GGUF models', extensions: ['gguf'] }] })
      if (path) await (await manage()).chooseModel(path)
      return path !== undefined
    },
    pullModel: (id) => desktop.runJob('pullModel', id),
    serverModels: (server) => desktop.jobs.ask<ServerModel[]>('serverModels', server),
    useServer: (server) => desktop.runJob('useServer', server),
    useGpu: async (uses) => (await manage()).saveUsesGpu(uses),
    checkModel: (languages) => desktop.runJob('checkModel', languages),
  }) satisfies Partial<Handlers>
