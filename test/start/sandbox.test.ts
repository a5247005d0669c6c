import { expect, test } from 'vitest'
import { adviceAfterAbort } from '../../src/start/sandbox.ts'

const advice = (output: string) => adviceAfterAbort(output, '/my work/dist/electron', 'npm start')

test
  .skipIf(process.platform === 'win32')
  .each([
    'The SUID sandbox helper binary was found, but is not configured correctly.',
    'No usable sandbox! If you are running on Ubuntu 23.10+',
  ])('the helper is offered after "%s"', (output) => {
  expect(advice(output)).toContain("sudo chmod 4755 '/my work/dist/chrome-sandbox'\n  npm start\n")
})

test('the helper is not offered again where it has failed', () => {
  const given = advice('Failed to move to new namespace: PID namespaces supported, Network namespace supported')
  expect(given).toContain('npm start -- --no-sandbox')
  expect(given).not.toContain('sudo')
})

test('another failure is not blamed on the sandbox', () => {
  expect(advice('Missing X server or $DISPLAY')).toBeNull()
})
