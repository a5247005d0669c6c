import { expect, test, vi } from 'vitest'

const electron = vi.hoisted(() => ({
  app: {
    setPath() {},
    once() {},
    requestSingleInstanceLock: () => true,
    whenReady: () => Promise.reject(new Error('No screen.')),
    exit: vi.fn(),
  },
  dialog: { showErrorBox: vi.fn() },
}))
vi.mock('electron', () => electron)
vi.mock('../../src/main/privacy.ts')

test('an app that cannot start says why and ends, so that it holds no lock against the next start', async () => {
  await import('../../src/main/index.ts')
  await vi.waitFor(() => expect(electron.app.exit).toHaveBeenCalledWith(1))
  expect(electron.dialog.showErrorBox).toHaveBeenCalledWith('Celarent could not start', 'No screen.')
})
