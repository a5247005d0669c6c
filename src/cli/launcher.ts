#!/usr/bin/env node
/** The installed command. better-sqlite3 crashes an older Node, so there it hands over to the Node that we depend on. */

const LEAST_NODE = 22

if (parseInt(process.versions.node) >= LEAST_NODE) await import('./main.ts')
else await handOver()

async function handOver(): Promise<void> {
  const { spawn } = await import('node:child_process')
  const { createRequire } = await import('node:module')
  const { dirname, join } = await import('node:path')
  const manifest = createRequire(import.meta.url).resolve('node/package.json')
  const node = join(dirname(manifest), 'bin', process.platform === 'win32' ? 'node.exe' : 'node')

  const child = spawn(node, process.argv.slice(1), { stdio: 'inherit' })
  // The terminal sends Ctrl-C to the child too, which may have work to finish.
  process.on('SIGINT', () => {})
  for (const signal of ['SIGTERM', 'SIGHUP'] as const) process.on(signal, () => child.kill(signal))
  child.on('exit', (code) => (process.exitCode = code ?? 1))
  child.on('error', () => {
    console.error(
      `celarent: this is Node ${process.versions.node}. Use Node ${LEAST_NODE} or later, or install celarent again with install scripts allowed.`,
    )
    process.exitCode = 1
  })
}
