import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'

const jobProcess = pathToFileURL(join(import.meta.dirname, '../../src/main/job-process.ts'))

test.each([
  ['fails the job', '', { kind: 'failed', message: 'The disk went away.' }],
  ['after a cancel is no failure', "receive({ data: { kind: 'cancel' } })", { kind: 'cancelled' }],
])('a rejection that nobody handles %s', (_, before, message) => {
  const script = `
    let receive
    process.parentPort = { on: (_, listener) => (receive = listener), postMessage: (sent) => console.log(JSON.stringify(sent)) }
    await import('${jobProcess}')
    ${before}
    Promise.reject(new Error('The disk went away.'))`
  // This is how Electron 37 and later run a utility process.
  const flags = ['--unhandled-rejections=warn', '--input-type=module']
  const { stdout } = spawnSync(process.execPath, [...flags, '--eval', script], { encoding: 'utf8' })
  expect(JSON.parse(stdout)).toEqual(message)
})
