import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'

/** The launcher beside a stand-in for the command, with a dependency on a Node that marks what it runs. */
function install(command: string, { version = '99.0.0', hasBinary = true } = {}) {
  const folder = mkdtempSync(join(process.env.CELARENT_HOME!, 'installed-'))
  const node = join(folder, 'node_modules/node')
  mkdirSync(join(node, 'bin'), { recursive: true })
  writeFileSync(join(node, 'package.json'), JSON.stringify({ version }))
  if (hasBinary)
    writeFileSync(join(node, 'bin/node'), `#!/bin/sh\nNODE=ours exec '${process.execPath}' "$@"`, { mode: 0o755 })
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }')
  writeFileSync(join(folder, 'main.ts'), command)
  copyFileSync(join(import.meta.dirname, '../../src/cli/launcher.ts'), join(folder, 'launcher.ts'))
  return join(folder, 'launcher.ts')
}

describe.skipIf(process.platform === 'win32').each([
  ['that can become another process', []],
  ['that cannot', ['--import', 'data:text/javascript,delete process.execve']],
])('on a Node %s', (_, flags) => {
  const run = (args: string[], input = '') =>
    spawnSync(process.execPath, [...flags, ...args], { encoding: 'utf8', input })

  test('the command runs on our Node, with its arguments, input and exit code', () => {
    const launcher = install(`
      console.log(process.env.NODE, JSON.stringify(process.argv.slice(2)))
      process.stdin.pipe(process.stdout)
      process.exitCode = 3`)
    expect(run([launcher, 'a b', '', '--help'], 'text')).toMatchObject({
      stdout: 'ours ["a b","","--help"]\ntext',
      stderr: '',
      status: 3,
    })
  })

  test('a file that the shell opened can be read', () => {
    const launcher = install(`console.log(process.getBuiltinModule('fs').readFileSync(process.argv[2], 'utf8'))`)
    const script = '"$@" /dev/fd/7 7< <(printf items)'
    expect(spawnSync('bash', ['-c', script, '', process.execPath, ...flags, launcher]).stdout + '').toBe('items\n')
  })

  test.each(['SIGINT', 'SIGTERM'] as const)('%s reaches the command, and its caller sees it', async (signal) => {
    const child = spawn(process.execPath, [...flags, install(`console.log('ready'); setTimeout(() => {}, 30_000)`)])
    await once(child.stdout, 'data')
    child.kill(signal)
    expect(await once(child, 'close')).toEqual([null, signal])
  })

  test('our own version needs no second start', () => {
    const launcher = install(`console.log('ran')`, { version: process.versions.node, hasBinary: false })
    expect(run([launcher]).stdout).toBe('ran\n')
  })

  test('no other Node stands in for a missing one', () => {
    expect(run([install(`console.log('ran')`, { hasBinary: false })])).toMatchObject({
      stdout: '',
      stderr: expect.stringContaining('Node 99.0.0, which it runs on, is missing'),
      status: 1,
    })
  })
})
