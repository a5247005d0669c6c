import type { Item } from '../core/argument/item.ts'
import type { JobOptions } from '../workspace/job.ts'

/** Keeps as many reads under way as a reader wants, and gives the results in input order. */
export async function* inOrder<Result>(
  items: readonly Item[],
  read: (item: Item) => Promise<Result>,
  concurrency: number,
  { signal, onProgress }: JobOptions,
): AsyncGenerator<[Item, Result]> {
  const underWay: Promise<Result>[] = []
  for (const [index, item] of items.entries()) {
    signal?.throwIfAborted()
    for (const next of items.slice(index + underWay.length, index + concurrency)) {
      const reading = read(next)
      // Its failure is reported when its turn comes.
      reading.catch(() => {})
      underWay.push(reading)
    }
    yield [item, await underWay.shift()!]
    onProgress?.({ stage: 'Judging', done: index + 1, total: items.length })
  }
}
