import { fork } from 'node:child_process'
import { extname, join } from 'node:path'
import { InputError } from '../../core/errors.ts'
import { ModelError } from '../errors.ts'
import { untilAborted, type Engine, type Prompt } from './engine.ts'
import type { LoadOptions } from './load.ts'

export interface Call {
  id: number
  path: string
  cpuOnly: boolean
  prompt: Prompt
}

export type Reply = 'gpu' | ({ id: number } & ({ answer: string | null } | { error: string; isInputError: boolean }))

const stopped = (how: string) =>
  new ModelError(
    `The model's process stopped unexpectedly (${how}). It may have run out of memory: close other programs, or choose a smaller model.`,
  )

/** The local engine in a child process, where a fault in the native code cannot take the caller down. */
export function openIsolatedEngine(path: string, { cpuOnly, onGpu, signal }: LoadOptions): Engine {
  const child = fork(join(import.meta.dirname, `engine-process${extname(import.meta.filename)}`), {
    execArgv: [],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  })
  const waiting = new Map<number, { resolve(answer: string | null): void; reject(error: unknown): void }>()
  let calls = 0
  let failure: Error | undefined
  const ended = new Promise<void>((resolve) => {
    const fail = (how: string) => {
      failure ??= stopped(how)
      for (const { reject } of waiting.values()) reject(failure)
      resolve()
    }
    child.once('exit', (code, killedBy) => fail(killedBy ?? `exit code ${code}`))
    child.once('error', (error) => fail(error.message))
  })
  child.on('message', (reply: Reply) => {
    if (reply === 'gpu') return onGpu?.()
    const call = waiting.get(reply.id)
    if ('answer' in reply) call?.resolve(reply.answer)
    else call?.reject(reply.isInputError ? new InputError(reply.error) : new ModelError(reply.error))
  })

  return {
    async answer(prompt) {
      signal?.throwIfAborted()
      if (failure) throw failure
      const id = calls++
      const answer = new Promise<string | null>((resolve, reject) => waiting.set(id, { resolve, reject }))
      // A send fails only when the process is gone, and its exit says more.
      child.send({ id, path, cpuOnly, prompt } satisfies Call, () => {})
      return untilAborted(answer, signal).finally(() => waiting.delete(id))
    },
    close() {
      child.kill('SIGKILL')
      return ended
    },
  }
}
