import type { Engine } from './engine.ts'
import type { LoadOptions } from './load.ts'

/** Laptop drivers crash, or give garbage. After any failure on a GPU, the same question goes to the CPU. */
export function withCpuRetry(
  open: (options: LoadOptions) => Engine | Promise<Engine>,
  { cpuOnly, signal }: LoadOptions,
  onRetry: () => void,
): Engine {
  let isOnGpu = false
  const first = (async () => open({ cpuOnly, signal, onGpu: () => (isOnGpu = true) }))()
  let current = first
  const close = async (engine: Promise<Engine>) => (await engine.catch(() => undefined))?.close()

  async function onCpu(): Promise<Engine> {
    onRetry()
    await close(first)
    return open({ cpuOnly: true, signal })
  }

  return {
    async answer(prompt) {
      const tried = current
      try {
        return await (await tried).answer(prompt)
      } catch (error) {
        if (!isOnGpu || tried !== first || signal?.aborted) throw error
        if (current === first) current = onCpu()
        return (await current).answer(prompt)
      }
    },
    close: () => close(current),
  }
}
