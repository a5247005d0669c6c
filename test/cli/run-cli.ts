import { spawn, spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

const MAIN = fileURLToPath(new URL('../../src/cli/main.ts', import.meta.url))
const options = () => ({ env: { ...process.env, FORCE_COLOR: '0' } })

/** Runs the real command. A last argument that is an object holds options for the process. */
export function celarent(...args) {
  const extra = typeof args.at(-1) === 'object' ? args.pop() : {}
  return spawnSync(process.execPath, [MAIN, ...args], { ...options(), encoding: 'utf8', ...extra })
}

export const start = (...args) => spawn(process.execPath, [MAIN, ...args], options())
