import { basename } from 'node:path'
import { getLlama, InsufficientMemoryError, LlamaLogLevel, type Llama, type LlamaContextSequence } from 'node-llama-cpp'
import { InputError, messageOf } from '../../core/errors.ts'
import { ModelError } from '../errors.ts'

const CONTEXT_TOKENS = 4096
export const BATCH_TOKENS = 256

/** On the GPU if there is one. Nothing is ever built or fetched. */
export async function startLlama(log: (line: string) => void = () => {}): Promise<Llama> {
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
  try {
    const model = await llama.loadModel({
      modelPath: path,
      loadSignal: signal,
      gpuLayers: { fitContext: { contextSize: CONTEXT_TOKENS } },
    })
    const context = await model.createContext({
      contextSize: Math.min(CONTEXT_TOKENS, model.trainContextSize),
      batchSize: BATCH_TOKENS,
      threads: threadsFor(llama),
      swaFullCache: true,
      // On a CPU it is slower for prompts this short, and its sums depend on the number of threads.
      flashAttention: model.gpuLayers > 0 ? 'auto' : false,
    })
    return context.getSequence()
  } catch (error) {
    await llama.dispose()
    signal?.throwIfAborted()
    throw explainLoadFailure(path, error, log)
  }
}

export function explainLoadFailure(path: string, error: unknown, log: readonly string[]): Error {
  const name = basename(path)
  if (error instanceof InsufficientMemoryError || log.some((line) => /alloc|out of memory/i.test(line)))
    return new ModelError(`There is too little memory for ${name}. Close other programs, or choose a smaller model.`)
  return new InputError(
    `${name} could not be loaded: it is cut short, damaged, or not a language model. Fetch it again, or choose another. (${log[0] ?? messageOf(error)})`,
  )
}
