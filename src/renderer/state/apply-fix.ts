import { isLesson, type Fix } from '../../core/argument/fix.ts'
import { sameReading } from '../../core/review/compare.ts'
import type { App } from './app.svelte.ts'
import { api } from './bridge.ts'

/** No fix reaches an item that a person has edited, so a lesson reads the rest of her own item as one more edit. */
export async function applyEverywhere(app: App, fix: Fix): Promise<void> {
  const { item, queue } = app
  const { key, decision } = item
  if (isLesson(fix) && decision && item.fixes.isOfThisItem(fix)) {
    const taught = await api.readWithLesson(decision.argument, fix)
    const isNews = !sameReading(taught, decision.argument) || taught.doubtful !== undefined
    if (item.key === key && isNews) item.edit('Read the item by what it taught', { argument: taught })
  }
  item.fixes.forget()
  await app.afterStep('', await api.applyFix(queue.filter.dataset, fix))
  if (!isLesson(fix) || item.key !== key) return
  if (queue.filter.order === 'teaching') await app.select(queue.filter, key)
  item.focusQuestion()
}
