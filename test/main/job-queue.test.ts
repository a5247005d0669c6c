import { setImmediate } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { JobQueue } from '../../src/main/job-queue.ts'

function jobs() {
  const [queue, started] = [new JobQueue(), []]
  let end
  const add = (name, canResume) =>
    queue.add(() => {
      started.push(name)
      const ended = new Promise((resolve) => (end = resolve))
      return { ended, cancel: () => end(null) }
    }, canResume)
  const finish = async () => {
    await setImmediate()
    end('done')
  }
  return { queue, started, add, finish }
}

test('work asked for during a run goes first, and the run then carries on', async () => {
  const { started, add, finish } = jobs()
  const all = [add('run', true), add('second run', true), add('import', false), add('settings', false)]
  for (let job = 0; job < 4; job++) await finish()
  expect(await Promise.all(all)).toEqual(Array(4).fill('done'))
  expect(started).toEqual(['run', 'import', 'settings', 'run', 'second run'])
})

test('a cancel stops one job, and closing stops them all', async () => {
  const { queue, started, add } = jobs()
  const all = [add('export', false), add('import', false), add('run', true)]
  await queue.cancel()
  await setImmediate()
  await queue.cancelAll()
  expect(await Promise.all(all)).toEqual([null, null, null])
  expect(started).toEqual(['export', 'import'])
})
