import { LANGUAGES } from '../../core/languages/index.ts'
import type { ModelCheck } from '../../contracts/models.ts'
import { dataPath, readRecord, tryWriteRecord } from '../files/folders.ts'
import type { Model } from '../model.ts'
import { PROMPT_VERSION } from '../tasks/task.ts'

/** Stands for every language that has no corpus. */
export const OTHER_LANGUAGES = 'und'

export const CHECKED_LANGUAGES: readonly string[] = [...LANGUAGES.map(({ tag }) => tag), OTHER_LANGUAGES]

export const checkedAs = (language: string): string =>
  CHECKED_LANGUAGES.includes(language) ? language : OTHER_LANGUAGES

export const checkedName = (language: string): string =>
  LANGUAGES.find(({ tag }) => tag === language)?.name ?? 'other languages'

const pathOf = (hash: string, language: string) =>
  dataPath('checks', `${hash}.${PROMPT_VERSION}.${checkedAs(language)}.json`)

export const storedCheck = (hash: string, language: string): ModelCheck | undefined =>
  readRecord(pathOf(hash, language))

const storeCheck = (hash: string, check: ModelCheck): Promise<void> =>
  tryWriteRecord(pathOf(hash, check.language), check)

/** Runs the check, and stores its result. */
export async function checkAfresh(
  model: Model,
  language: string,
  onQuestion?: (done: number, total: number) => void,
): Promise<ModelCheck> {
  const { runCheck } = await import('./run-check.ts')
  const check = await runCheck(model, checkedAs(language), onQuestion)
  await storeCheck(model.hash, check)
  return check
}
