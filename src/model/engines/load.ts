import { statSync } from 'node:fs'
import { basename } from 'node:path'
import {
  getLlama,
  InsufficientMemoryError,
  LlamaLogLevel,
  readGgufFileInfo,
  type Llama,
  type LlamaContextSequence,
  type LlamaModel,
} from 'node-llama-cpp'
import { InputError, messageOf } from '../../core/errors.ts'
import { ModelError } from '../errors.ts'

const CONTEXT_TOKENS = 4096

/** On the GPU if there is one. Nothing is ever built or fetched. */
async function startLlama(log: (line: string) => void): Promise<Llama> {
  try {
    return await getLlama({
      build: 'never',
      skipDownload: true,
      progressLogs: false,
      logLevel: LlamaLogLevel.error,
      logger: (_, line) => log(line.trim()),
    })
  } catch (error) {
    throw new ModelError(`The model's native library does not run on this machine: ${messageOf(error)}`)
  }
}

export const threadsFor = (llama: Llama): number => Number(process.env.CELARENT_THREADS) || llama.cpuMathCores

export async function loadSequence(path: string, signal?: AbortSignal): Promise<LlamaContextSequence> {
  const log: string[] = []
  const llama = await startLlama((line) => void (log.length < 20 && log.push(line)))
  let model: LlamaModel | undefined
  try {
    await requireWhole(path)
    model = await llama.loadModel({
      modelPath: path,
      loadSignal: signal,
      gpuLayers: { fitContext: { contextSize: CONTEXT_TOKENS } },
    })
    const context = await model.createContext({
      contextSize: Math.min(CONTEXT_TOKENS, model.trainContextSize),
      batchSize: 256,
      threads: threadsFor(llama),
      swaFullCache: true,
      // On a CPU it is slower for prompts this short, and its sums depend on the number of threads.
      flashAttention: model.gpuLayers > 0 ? 'auto' : false,
    })
    return context.getSequence()
  } catch (error) {
    await model?.dispose()
    signal?.throwIfAborted()
    throw explainLoadFailure(path, error, log)
  }
}

/** Reads the file's index, which is quick, to see that its weights are there. */
async function requireWhole(path: string): Promise<void> {
  const options = { sourceType: 'filesystem', spliceSplitFiles: false, logWarnings: false } as const
  const last = (await readGgufFileInfo(path, options)).tensorInfo?.at(-1)
  if (!last || last.fileOffset >= statSync(path).size) throw new Error('its weights are missing')
}

export const verifyModelFile = (path: string): Promise<void> =>
  requireWhole(path).catch((error: unknown) => Promise.reject(explainLoadFailure(path, error, [])))

export function explainLoadFailure(path: string, error: unknown, log: readonly string[]): Error {
  const name = basename(path)
  if (error instanceof InsufficientMemoryError || log.some((line) => /alloc|out of memory/i.test(line)))
    return new ModelError(`There is too little memory for ${name}. Close other programs, or choose a smaller model.`)
  return new InputError(
    `${name} could not be loaded: it is cut short, damaged, or not a language model. Fetch it again, or choose another. (${log[0] ?? messageOf(error)})`,
  )
}
