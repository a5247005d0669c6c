import { mkdirSync, readFileSync } from 'node:fs'
import { userInfo } from 'node:os'
import { dirname } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { z } from 'zod'
import type { Preferences } from '../ipc/contract.ts'
import { preferencesSchema } from '../ipc/schemas.ts'

const MAX_RECENT = 8

const schema = z.object({
  preferences: preferencesSchema.catch(() => ({
    annotator: userInfo().username,
    theme: 'system' as const,
    blind: false,
    showGold: false,
  })),
  recent: z.array(z.string()).catch([]),
  folder: z.string().optional().catch(undefined),
  size: z.object({ width: z.int(), height: z.int() }).catch({ width: 1360, height: 840 }),
})

type Stored = z.infer<typeof schema>

/** What the window remembers between starts. It holds none of the user's text. */
export class Settings {
  readonly #path: string
  #stored: Stored

  constructor(path: string) {
    this.#path = path
    try {
      this.#stored = schema.parse(JSON.parse(readFileSync(path, 'utf8')))
    } catch {
      this.#stored = schema.parse({})
    }
  }

  get preferences(): Preferences {
    return this.#stored.preferences
  }

  /** Workspaces, the latest first. */
  get recent(): readonly string[] {
    return this.#stored.recent
  }

  /** Where the last file dialog ended. */
  get folder(): string | undefined {
    return this.#stored.folder
  }

  get size(): Stored['size'] {
    return this.#stored.size
  }

  noteOpened(workspace: string): void {
    this.update({ recent: [...new Set([workspace, ...this.recent])].slice(0, MAX_RECENT) })
  }

  update(change: Partial<Stored>): void {
    this.#stored = { ...this.#stored, ...change }
    try {
      mkdirSync(dirname(this.#path), { recursive: true })
      writeFileAtomic.sync(this.#path, JSON.stringify(this.#stored), { mode: 0o600, fsync: false })
    } catch {
      // A full disk must not stop the user from opening or closing their work.
    }
  }
}
