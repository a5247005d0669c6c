/** Runs the README's start command in a copy of the checkout as `npm ci` left it. Needs root and electron-for-tests. */
import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium, expect, test } from '@playwright/test'
import { serveMirror } from './mirror.ts'

const checkout = join(import.meta.dirname, '../..')
const read = (path: string) => readFileSync(join(checkout, path), 'utf8')
const START = /^npm ci && (.+?) +# the app$/m.exec(read('README.md'))![1]!
const SAMPLE_ITEMS = read('resources/sample.jsonl').trim().split('\n').length

const NOBODY = 65534
const AS_ROOT = []
const AS_USER = ['setpriv', `--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups']
// Linux denies user namespaces inside a chroot, so Electron fails there as it does on Ubuntu 24.04.
const CHROOT = 'mount --rbind / /mnt && exec chroot /mnt env -C "$PWD" "$@"'
const AS_USER_WITHOUT_NAMESPACES = ['unshare', '--mount', 'sh', '-c', CHROOT, 'sh', ...AS_USER]

let work, clone, mirror
const running = new Set<number>()

test.describe.configure({ mode: 'serial' })

test.beforeAll(async () => {
  work = mkdtempSync(join(tmpdir(), 'celarent-start-'))
  chmodSync(work, 0o755)
  clone = join(work, "Ada's clone")
  // Of what came after `npm ci`, only better-sqlite3's build for the old Electron is taken along.
  const later = ['.git', 'out', 'release', 'test-results', 'node_modules/electron/{dist,path.txt}']
  const excluded = later.map((path) => `--exclude=./${path}`).join(' ')
  const copy = `mkdir "$1" && tar c --owner=${NOBODY} --group=${NOBODY} ${excluded} . | tar x -C "$1"`
  execFileSync('bash', ['-o', 'pipefail', '-c', copy, 'bash', clone], { cwd: checkout })
  mirror = await serveMirror(join(checkout, 'node_modules/electron'), work)
})

test.afterAll(() => {
  for (const pid of running) process.kill(-pid)
  mirror?.close()
  rmSync(work, { recursive: true, force: true })
})

/** Types the command into a shell, with a display and an empty home folder. */
function run(as: string[], command: string, env = {}) {
  const home = mkdtempSync(join(work, 'home-'))
  chmodSync(home, 0o777)
  const [program, ...args] = [...as, 'xvfb-run', '-a', '-s', '-screen 0 1400x900x24', 'sh', '-c', command]
  const child = spawn(program, args, {
    cwd: clone,
    detached: true,
    env: {
      PATH: process.env.PATH.split(':')
        .filter((folder) => !folder.includes('node_modules'))
        .join(':'),
      HOME: home,
      npm_config_update_notifier: 'false',
      ELECTRON_MIRROR: mirror.url,
      electron_use_remote_checksums: '1',
      ...env,
    },
  })
  running.add(child.pid)
  let output = ''
  const debuggingUrl = new Promise<string>((resolve) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => {
        const url = /DevTools listening on (\S+)\s/.exec((output += text))?.[1]
        if (url) resolve(url)
      })
  })
  const ended = once(child, 'close').then(([code]) => {
    running.delete(child.pid)
    return { code, output }
  })
  return { debuggingUrl, ended }
}

/** Expects the command to fail, and gives the commands that it advises. */
async function adviceOf({ ended }, reason: string): Promise<string[]> {
  const { code, output } = await ended
  expect(output).toContain(reason)
  expect(code).toBe(1)
  return output.slice(output.indexOf(reason)).match(/(?<=^ {2})\S.*/gm)
}

const processNamespaces = (pid) => /^NSpid:(.*)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1].match(/\d+/g)

/** Has the sample judged in the window, and closes it. */
async function useWindow({ debuggingUrl, ended }) {
  const failure = ended.then(({ output }) => Promise.reject(new Error(`No window opened.\n${output}`)))
  const browser = await chromium.connectOverCDP(await Promise.race([debuggingUrl, failure]))
  const [context] = browser.contexts()
  const page = context.pages()[0] ?? (await context.waitForEvent('page'))
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await expect(page.getByRole('status').filter({ hasText: `Judged ${SAMPLE_ITEMS} items` })).toBeVisible()
  await expect(page.getByTestId('verdict')).toContainText(/valid|unread/i)

  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo')
  const renderer = processInfo.find(({ type }) => type === 'renderer')
  const isSandboxed = processNamespaces(renderer.id).length > processNamespaces('self').length
  await page.close()
  expect(await ended).toMatchObject({ code: 0 })
  return { isSandboxed }
}

test('where Electron cannot be downloaded, it says what to do', async () => {
  const failed = run(AS_USER, START, { ELECTRON_MIRROR: `${mirror.url}empty/` })
  const [commandLine] = await adviceOf(failed, 'Electron could not be downloaded')
  expect(await run(AS_USER, commandLine).ended).toMatchObject({ code: 0 })
})

test('it downloads Electron, and the window judges the sample in its sandbox', async () => {
  expect(existsSync(join(clone, 'node_modules/electron/dist'))).toBe(false)
  // A variable that was left in the shell must not turn the sandbox off.
  expect(await useWindow(run(AS_USER, START, { NO_SANDBOX: '1' }))).toEqual({ isSandboxed: true })
})

test('without user namespaces, it names the commands that bring the sandbox back', async () => {
  test.skip(spawnSync('unshare', ['--mount', 'true']).status !== 0, 'This machine allows no mount namespace.')
  const [chown, chmod, again] = await adviceOf(run(AS_USER_WITHOUT_NAMESPACES, START), 'denies it user namespaces')
  for (const command of [chown, chmod]) execFileSync('sh', ['-c', command.replace(/^sudo /, '')])
  expect(await useWindow(run(AS_USER_WITHOUT_NAMESPACES, again))).toEqual({ isSandboxed: true })
})

test('as root, it stops and names the command that works', async () => {
  const [command] = await adviceOf(run(AS_ROOT, START), 'cannot start its sandbox as root')
  expect(await useWindow(run(AS_ROOT, command))).toEqual({ isSandboxed: false })
})
