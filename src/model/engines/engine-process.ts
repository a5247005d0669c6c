/** The child process of `isolated-engine.ts`. */
import { InputError, messageOf } from '../../core/errors.ts'
import type { Engine } from './engine.ts'
import type { Call, Reply } from './isolated-engine.ts'
import { openLocalEngine } from './local-engine.ts'

function serve(reply: (reply: Reply) => void): void {
  let engine: Promise<Engine> | undefined
  process.on('message', async ({ id, path, cpuOnly, prompt }: Call) => {
    try {
      engine ??= openLocalEngine(path, { cpuOnly, onGpu: () => reply('gpu') })
      reply({ id, answer: await (await engine).answer(prompt) })
    } catch (error) {
      reply({ id, error: messageOf(error), isInputError: error instanceof InputError })
    }
  })
  process.on('disconnect', () => process.exit())
}

serve((reply) => process.send!(reply))
