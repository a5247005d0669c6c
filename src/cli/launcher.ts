#!/usr/bin/env node
/**
 * The installed command. It runs on the Node that we depend on, whichever one the machine has: others crash in
 * better-sqlite3 (20 to 22.12), or decode windows-1252 wrongly (22.20).
 */
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, extname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** Longer than the command takes to tidy up after Ctrl-C. */
const INTERRUPT_AFTER_MS = 3500

const require = createRequire(import.meta.url)
const manifest = require.resolve('node/package.json')
const { version } = require(manifest) as { version: string }

if (process.versions.node === version) await import('./main.ts')
else await handOver()

async function handOver(): Promise<void> {
  const isWindows = process.platform === 'win32'
  const node = join(dirname(manifest), 'bin', isWindows ? 'node.exe' : 'node')
  if (!existsSync(node))
    fail(
      `Node ${version}, which it runs on, is missing. Install celarent again, with the install script of "node" allowed.`,
    )

  const launcher = fileURLToPath(import.meta.url)
  const args = [join(dirname(launcher), `main${extname(launcher)}`), ...process.argv.slice(2)]
  // A shell turns `<(head items.jsonl)` into an open file such as /dev/fd/11, which only `spawn` can pass on.
  const openFiles = args.flatMap((argument) => {
    const [path, descriptor] = /\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(argument) ?? []
    return path && existsSync(path) ? [Number(descriptor)] : []
  })
  // From Node 22.15 on, one process can become another, and then nothing stands between the caller and the command.
  if (!isWindows && openFiles.length === 0) process.execve?.(node, [node, ...args], process.env)
  await runAsChild(node, args, [0, 1, 2, ...openFiles])
}

async function runAsChild(node: string, args: string[], descriptors: number[]): Promise<void> {
  const { spawn } = await import('node:child_process')
  const stdio = Array.from({ length: Math.max(...descriptors) + 1 }, (_, n) => (descriptors.includes(n) ? n : 'ignore'))
  const child = spawn(node, args, { stdio })
  // A terminal sends Ctrl-C to the child too, and a second one would cut its tidying short. A program may tell only us.
  process.on('SIGINT', () => setTimeout(() => child.kill('SIGINT'), INTERRUPT_AFTER_MS))
  for (const signal of ['SIGTERM', 'SIGHUP'] as const) process.on(signal, () => child.kill(signal))
  child.on('error', (error) => fail(`Node ${version}, which it runs on, does not start: ${error.message}`))
  child.on('exit', (code, signal) => {
    if (signal) process.removeAllListeners(signal).kill(process.pid, signal)
    process.exit(code ?? 1)
  })
}

function fail(message: string): never {
  console.error(`celarent: ${message}`)
  process.exit(1)
}
