import entries from '../../../models/catalogue.json' with { type: 'json' }
import type { CatalogueEntry } from '../../contracts/models.ts'
import { dataPath } from './folders.ts'

/** The default comes first. */
export const CATALOGUE: readonly CatalogueEntry[] = entries

export const catalogueEntry = (id: string): CatalogueEntry | undefined =>
  CATALOGUE.find((entry) => entry.id === id.toLowerCase())

export const modelsFolder = (): string => dataPath('models')
export const installedPath = (entry: CatalogueEntry): string => dataPath('models', entry.file)
export const partialPath = (entry: CatalogueEntry): string => `${installedPath(entry)}.part`

/** `HF_ENDPOINT` names a mirror, as it does for Hugging Face's own tools. */
export function downloadUrl({ repository, revision, file }: CatalogueEntry): string {
  const hub = (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '')
  return `${hub}/${repository}/resolve/${revision}/${file}`
}
