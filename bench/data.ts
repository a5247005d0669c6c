/** The public development sets. They are not part of the project: `docs/figures.md` says where they come from. */
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Item } from '../src/core/argument/item.ts'

export interface LabelledItem extends Item {
  /** In the project's own set: each sentence's type, or `-` for an irrelevant one. */
  types?: string
}

export const SETS = {
  train: { file: 'semeval/train.json' },
  pilot: { file: 'semeval/pilot.json' },
  'subtask-2': { file: 'ufal/val_data_subtask_2.json' },
  'subtask-3': { file: 'ufal/val_data_subtask_3.json' },
  'subtask-4': { file: 'ufal/val_data_subtask_4.json' },
  chinese: { file: 'semhuis/chinese_train_data.json', language: 'zh' },
  spanish: { file: 'semhuis/spanish_valid_data.json', language: 'es', field: 'spanish' },
  dutch: { file: 'semhuis/edited_dutch_valid_data.json', language: 'nl', field: 'translated_syllogism' },
} satisfies Record<string, SetFile>

export type SetName = keyof typeof SETS
export type Part = 'development' | 'held-out'

interface SetFile {
  file: string
  language?: string
  field?: string
}

interface Row extends Record<string, unknown> {
  id: string
  syllogism: string
  syllogism_orig?: string
  language?: string
  validity: boolean
  plausibility: boolean
  relevant_premises?: number[]
}

/** A third of the ids. The sets share ids, so an item and its translations fall on the same side. */
export const isHeldOut = (id: Item['id']): boolean =>
  createHash('sha256').update(String(id)).digest().readUInt32BE() % 3 === 0

export function loadSet(folder: string, name: SetName, part: Part): LabelledItem[] {
  const { file, language, field }: SetFile = SETS[name]
  const rows = JSON.parse(readFileSync(join(folder, file), 'utf8')) as Row[]
  return rows
    .filter(({ id }) => isHeldOut(id) === (part === 'held-out'))
    .map((row) => ({
      id: row.id,
      text: field ? String(row[field]) : row.syllogism,
      source: field ? row.syllogism : row.syllogism_orig,
      language: row.language ?? language ?? 'en',
      gold: { validity: row.validity, plausibility: row.plausibility, relevantPremises: row.relevant_premises },
      extra: {},
    }))
}

/** The project's own rough translations. Their labels are by construction, and no rule was tuned on them. */
export function loadBlindSet(subtask: 3 | 4): LabelledItem[] {
  const folder = join(import.meta.dirname, 'blind-set')
  return readdirSync(folder)
    .flatMap((name) => readFileSync(join(folder, name), 'utf8').trim().split('\n'))
    .map((line) => JSON.parse(line) as Row & { text: string; types: string; subtask: number })
    .filter((row) => row.subtask === subtask)
    .map(({ id, text, language, types, validity, plausibility, relevant_premises }) => ({
      id,
      text,
      language,
      types,
      gold: { validity, plausibility, relevantPremises: subtask === 4 ? relevant_premises : undefined },
      extra: {},
    }))
}

const rowsOf = <T>(folder: string, file: string) =>
  readFileSync(join(folder, file), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as T)

/** Lewis Carroll's exercises, with his answers. Some rest on a synonym, an opposite or an unstated kind. */
export function loadCarroll(folder: string): (LabelledItem & { needsWordKnowledge: boolean })[] {
  type Exercise = { id: string; text: string; validity: boolean; needs_word_knowledge: boolean }
  return rowsOf<Exercise>(folder, 'carroll/exercises.jsonl').map(({ id, text, validity, needs_word_knowledge }) => ({
    id,
    text,
    language: 'en',
    needsWordKnowledge: needs_word_knowledge,
    gold: { validity },
    extra: {},
  }))
}

/** FOLIO's labels assume no existential import. */
export function loadFolio(folder: string): LabelledItem[] {
  type Example = { id: number; premises: string[]; conclusion: string; label: string }
  return rowsOf<Example>(folder, 'folio/train.jsonl').map(({ id, premises, conclusion, label }) => ({
    id,
    text: [...premises, `Conclusion: ${conclusion}`].join('\n'),
    language: 'en',
    gold: { validity: label === 'True' },
    extra: {},
  }))
}

/** The project's own arguments in the styles of textbooks, exams and experiments. Empty while it has none. */
export function loadPeopleSet(): LabelledItem[] {
  return readdirSync(join(import.meta.dirname, 'people-set')).flatMap((name) => loadWritten(`people-set/${name}`))
}

/** English arguments from schemes with and, or and not. Their labels come from a search over models. */
export const loadCompoundSet = (): LabelledItem[] => loadWritten('compound-set.jsonl')

function loadWritten(file: string): LabelledItem[] {
  type Written = { id: string; language: string; style: string; text: string; validity: boolean }
  return rowsOf<Written>(import.meta.dirname, file).map(({ id, language, text, validity }) => ({
    id,
    text,
    language,
    gold: { validity },
    extra: {},
  }))
}
