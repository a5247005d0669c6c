/** Hidden files and folders for work in progress. Each is named after its process, so that what a kill left can be told. */
import { randomBytes } from 'node:crypto'
import { readdirSync, rmSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'

/** A folder may be shared with another machine, whose processes cannot be seen from here. */
const PREFIX = `.celarent-${hostname().replace(/\W/g, '').slice(0, 20)}-`

/** A free name in the folder. It first clears away what earlier processes left there. */
export function scratchPath(folder: string): string {
  try {
    for (const name of readdirSync(folder)) {
      const owner = name.startsWith(PREFIX) && /^(\d+)-[\da-f]{12}\.tmp$/.exec(name.slice(PREFIX.length))?.[1]
      if (owner && hasEnded(Number(owner))) rmSync(join(folder, name), { recursive: true, force: true })
    }
  } catch {
    // The caller's own write reports a folder that cannot be used.
  }
  return join(folder, `${PREFIX}${process.pid}-${randomBytes(6).toString('hex')}.tmp`)
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH'
  }
}
