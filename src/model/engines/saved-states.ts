import { mkdirSync, readdirSync, renameSync, rmSync, statSync, utimesSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { LlamaContextSequence } from 'node-llama-cpp'
import { cachePath } from '../files/folders.ts'

const MAX_BYTES = 1e9

/**
 * The model's state after a prompt's shared start, on disk: loading one is many times faster than reading its tokens
 * on a CPU. They hold Celarent's own examples only. The least recently used go first, and any failure is a miss.
 */
export class SavedStates {
  readonly #folder = cachePath('prompts')
  #bytes = Infinity

  async load(key: string, sequence: LlamaContextSequence): Promise<boolean> {
    const path = join(this.#folder, key)
    try {
      utimesSync(path, new Date(), new Date())
      // The risk is a state from another model, and the key rules that out.
      await sequence.loadStateFromFile(path, { acceptRisk: true })
      return true
    } catch {
      return false
    }
  }

  async save(key: string, sequence: LlamaContextSequence): Promise<void> {
    const partial = join(this.#folder, `${key}.${process.pid}`)
    try {
      mkdirSync(this.#folder, { recursive: true })
      this.#bytes += (await sequence.saveStateToFile(partial)).fileSize
      renameSync(partial, join(this.#folder, key))
      if (this.#bytes > MAX_BYTES) this.#prune()
    } catch {
      await rm(partial, { force: true }).catch(() => {})
    }
  }

  #prune(): void {
    const files = readdirSync(this.#folder).map((name) => {
      const path = join(this.#folder, name)
      return { path, stats: statSync(path) }
    })
    this.#bytes = 0
    for (const { path, stats } of files.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
      if (this.#bytes + stats.size > MAX_BYTES * 0.9) rmSync(path, { force: true })
      else this.#bytes += stats.size
    }
  }
}
