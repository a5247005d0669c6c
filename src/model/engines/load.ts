import { statSync } from 'node:fs'
import { basename } from 'node:path'
import { getLlama, InsufficientMemoryError, LlamaLogLevel, readGgufFileInfo } from 'node-llama-cpp'
import type { Llama, LlamaContextSequence, LlamaModel } from 'node-llama-cpp'
import { InputError, messageOf } from '../../core/errors.ts'
import { ModelError } from '../errors.ts'

/** What the contexts of one run come to, at most. */
const CONTEXT_TOKENS = 4096

export interface LoadOptions {
  cpuOnly: boolean
  /** Called before a GPU is put to work, so that a failure can be laid at its door. */
  onGpu?(): void
  signal?: AbortSignal
}

/** Nothing is ever built or fetched. */
async function startLlama(cpuOnly: boolean, log: (line: string) => void): Promise<Llama> {
  try {
    return await getLlama({
      // A Mac has one build, for its GPU and its CPU alike.
      gpu: cpuOnly && process.platform !== 'darwin' ? false : 'auto',
      build: 'never',
      skipDownload: true,
      progressLogs: false,
      logLevel: LlamaLogLevel.error,
      logger: (_, line) => log(line.trim()),
    })
  } catch (error) {
    throw explainLibraryFailure(error, process.platform)
  }
}

export function explainLibraryFailure(error: unknown, platform: string): ModelError {
  const remedy = platform === 'win32' ? ' It needs the Microsoft Visual C++ Redistributable: install that first.' : ''
  return new ModelError(`The model's native library does not run on this machine.${remedy} (${messageOf(error)})`)
}

export const threadsFor = (llama: Llama): number => Number(process.env.CELARENT_THREADS) || llama.cpuMathCores

export async function loadModel(path: string, { cpuOnly, onGpu, signal }: LoadOptions): Promise<LlamaModel> {
  const log: string[] = []
  const llama = await startLlama(cpuOnly, (line) => void (log.length < 20 && log.push(line)))
  await verifyModelFile(path)
  if (llama.gpu && !cpuOnly) onGpu?.()
  try {
    const gpuLayers = cpuOnly ? 0 : { fitContext: { contextSize: CONTEXT_TOKENS } }
    return await llama.loadModel({ modelPath: path, loadSignal: signal, gpuLayers })
  } catch (error) {
    signal?.throwIfAborted()
    throw explainLoadFailure(path, error, log)
  }
}

export async function newSequence(model: LlamaModel, tokens: number): Promise<LlamaContextSequence> {
  try {
    const context = await model.createContext({
      contextSize: Math.min(tokens, model.trainContextSize),
      batchSize: 256,
      threads: threadsFor(model.llama),
      swaFullCache: true,
      // On a CPU it is slower for prompts this short, and its sums depend on the number of threads.
      flashAttention: model.gpuLayers > 0 ? 'auto' : false,
    })
    return context.getSequence()
  } catch (error) {
    throw new ModelError(`${tooLittleMemory('the model')} (${messageOf(error)})`)
  }
}

const tooLittleMemory = (name: string) =>
  `There is too little memory for ${name}. Close other programs, or choose a smaller model.`

/** Reads the file's index, which is quick, to see that its weights are there. */
export async function verifyModelFile(path: string): Promise<void> {
  const options = { sourceType: 'filesystem', spliceSplitFiles: false, logWarnings: false } as const
  const refuse = (cause: unknown) => Promise.reject(explainLoadFailure(path, cause, []))
  const last = (await readGgufFileInfo(path, options).catch(refuse)).tensorInfo?.at(-1)
  if (!last || last.fileOffset >= statSync(path).size) await refuse('its weights are missing')
}

export function explainLoadFailure(path: string, error: unknown, log: readonly string[]): Error {
  const name = basename(path)
  if (error instanceof InsufficientMemoryError || log.some((line) => /alloc|out of memory/i.test(line)))
    return new ModelError(tooLittleMemory(name))
  return new InputError(
    `${name} could not be loaded: it is cut short, damaged, or not a language model. Fetch it again, or choose another. (${log[0] ?? messageOf(error)})`,
  )
}
