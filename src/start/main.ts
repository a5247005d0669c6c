/** `npm start` and `npm run dev`: gets Electron, runs electron-vite with our arguments, and explains what stops it. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { adviceAfterAbort, adviceForRoot, turnsSandboxOff } from './sandbox.ts'

const KEPT_CHARACTERS = 10_000

const require = createRequire(import.meta.url)
const args = process.argv.slice(2)
const command = args[0] === 'dev' ? 'npm run dev' : 'npm start'
const isSandboxed = !args.some(turnsSandboxOff)

function stop(advice: string): never {
  console.error(`\n${advice}\n`)
  process.exit(1)
}

/** Electron downloads its binary when its package is first loaded, which electron-vite never does. */
function getElectron(): string {
  try {
    return require('electron') as string
  } catch {
    stop(
      [
        'Electron could not be downloaded. The first start fetches it from github.com, and later ones need no network.',
        `Run "${command}" again once you are online. Behind a proxy, set ELECTRON_GET_USE_PROXY=1 and HTTPS_PROXY first.`,
        'To use a mirror, set ELECTRON_MIRROR. The command line works without Electron:',
        '',
        '  npm run -s cli -- judge resources/sample.jsonl',
      ].join('\n'),
    )
  }
}

if (isSandboxed && process.platform === 'linux' && process.getuid?.() === 0) stop(adviceForRoot(command))
const electron = getElectron()

const electronVite = join(dirname(require.resolve('electron-vite/package.json')), 'bin/electron-vite.js')
const child = spawn(process.execPath, [electronVite, ...args.filter((argument) => !turnsSandboxOff(argument))], {
  stdio: ['inherit', 'inherit', 'pipe'],
  // electron-vite obeys this variable, which the shell may hold for some other project.
  env: { ...process.env, NO_SANDBOX: isSandboxed ? '0' : '1' },
})
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => child.kill(signal))

let lastWords = ''
child.stderr.setEncoding('utf8').on('data', (text: string) => {
  process.stderr.write(text)
  lastWords = (lastWords + text).slice(-KEPT_CHARACTERS)
})
const [code] = (await once(child, 'close')) as [number | null]
const advice = code !== 0 && adviceAfterAbort(lastWords, electron, command)
if (advice) stop(advice)
process.exitCode = code ?? 1
