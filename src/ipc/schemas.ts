/** The arguments of every request. The main process runs none that does not fit. */
import { z } from 'zod'
import { METHODS, VERDICTS } from '../core/argument/conventions.ts'
import { READERS } from '../core/argument/argument.ts'
import { EXPORT_FORMATS, LABEL_ROLES } from '../contracts/files.ts'
import { INTENTS } from '../contracts/revisions.ts'
import { STATUSES } from '../core/argument/decision.ts'
import {
  argumentSchema,
  conventionsSchema as conventions,
  decisionSchema,
  linkSchema,
  readingSchema,
} from '../core/argument/schemas.ts'
import { BULK_STATUSES, GOLD_FILTERS, ORDERS, STATUS_FILTERS } from '../contracts/queue.ts'
import { GROUPS } from '../core/scoring/semeval.ts'
import { TRANSLATIONS } from '../core/translation/difference.ts'
import { THEMES, type RequestName, type Requests } from './contract.ts'

const key = z.int().nonnegative()
const column = z.string().nullable()
const none = z.tuple([])

const system = z.templateLiteral([z.enum(['run', 'attached']), '-', key])

const filter = z.object({
  dataset: key,
  order: z.enum(ORDERS),
  status: z.enum([...STATUSES, ...STATUS_FILTERS]).optional(),
  language: z.string().optional(),
  verdict: z.enum(VERDICTS).optional(),
  reader: z.enum(READERS).optional(),
  gold: z.enum(GOLD_FILTERS).optional(),
  run: key.optional(),
  translation: z.enum(TRANSLATIONS).optional(),
  group: z.enum(GROUPS).optional(),
  runsDiffer: z.tuple([key, key]).optional(),
  errs: z.union([system, z.literal('all')]).optional(),
  right: system.optional(),
  form: z.string().optional(),
  figure: z.string().optional(),
  fallacy: z.string().optional(),
  search: z.string().optional(),
})

const lesson = z.union([
  z.object({
    kind: z.literal('pattern'),
    language: z.string(),
    text: z.string(),
    reading: readingSchema,
    concludes: z.boolean().optional(),
    examples: z.int().positive().optional(),
  }),
  z.object({ kind: z.literal('forms'), language: z.string(), a: z.string(), b: z.string() }),
])

const fix = z.union([
  lesson,
  z.object({ kind: z.literal('sentence'), text: z.string(), reading: readingSchema.nullable() }),
  z.object({ kind: z.literal('terms'), link: linkSchema }),
])

const saveOptions = z.object({ conventions, resumes: z.boolean(), settles: z.boolean() }).partial()
const bulk = z.object({ keys: z.array(key), status: z.enum(BULK_STATUSES), includesDecided: z.boolean().optional() })

const mapping = z.object({
  text: z.array(z.string()),
  conclusion: column,
  id: column,
  language: column,
  source: column,
  validity: column,
  plausibility: column,
  relevantPremises: column,
  labels: z.array(z.object({ role: z.enum(LABEL_ROLES), value: z.string(), meaning: z.boolean().nullable() })),
})
const readChoices = z.object({ mapping, encoding: z.string(), sheet: z.string(), hasHeader: z.boolean() }).partial()

const server = z.object({ url: z.string(), model: z.string().optional(), key: z.string().optional() })

const split = z.object({
  dataset: key,
  assignments: z.array(z.object({ annotator: z.string(), languages: z.array(z.string()) })),
  overlap: z.number(),
  filter: filter.optional(),
  withGold: z.boolean().optional(),
  leaveOut: z.array(z.string()).optional(),
  unreadOverlap: z.boolean().optional(),
})

export const preferencesSchema = z.object({
  annotator: z.string().trim().min(1).max(200),
  theme: z.enum(THEMES),
  blind: z.boolean(),
  showGold: z.boolean(),
})

export const placeSchema = z.object({ filter, item: key.nullable() })

export const ARGUMENTS: { [Name in RequestName]: z.ZodType<Parameters<Requests[Name]>> } = {
  startup: none,
  setPreferences: z.tuple([preferencesSchema]),
  setPlace: z.tuple([placeSchema]),
  newWorkspace: none,
  openWorkspace: none,

  overview: none,
  queue: z.tuple([filter, key.nullable()]),
  rows: z.tuple([z.array(key).max(1000)]),
  item: z.tuple([key]),
  results: z.tuple([key]),
  runReadings: z.tuple([key, key, z.array(key)]),
  save: z.tuple([key, decisionSchema, z.string(), saveOptions]),
  previewBulk: z.tuple([bulk]),
  markInBulk: z.tuple([bulk]),
  previewFix: z.tuple([fix]),
  applyFix: z.tuple([key, fix]),
  readWithLesson: z.tuple([argumentSchema, lesson]),
  learnExamples: z.tuple([key]),
  fixes: none,
  withdrawFix: z.tuple([key]),
  undo: none,
  redo: none,

  chooseImport: none,
  pasteImport: z.tuple([z.string()]),
  dropImport: z.tuple([z.string().min(1)]),
  previewImport: z.tuple([readChoices]),
  finishImport: z.tuple([readChoices, z.object({ conventions, intent: z.enum(INTENTS), dataset: key.optional() })]),
  cancelImport: none,
  importSample: none,
  run: z.tuple([z.object({ dataset: key, method: z.enum(METHODS), secondOpinion: z.boolean() })]),
  previewConventions: z.tuple([key, conventions]),
  catchUp: z.tuple([key]),
  setConventions: z.tuple([key, conventions]),
  deleteDataset: z.tuple([key]),
  export: z.tuple([z.enum(['all', 'reviewed', 'filter']), filter, z.enum(EXPORT_FORMATS), z.string().nullable()]),
  cancelJob: none,

  columns: z.tuple([key]),
  planSplit: z.tuple([split]),
  split: z.tuple([split, z.string().nullable()]),
  merge: none,
  unlock: z.tuple([z.string()]),
  cancelUnlock: none,
  saveEncrypted: z.tuple([z.string()]),
  auditable: z.tuple([key]),
  audits: z.tuple([key]),
  drawAudit: z.tuple([z.object({ dataset: key, size: key, seed: key.optional() })]),
  logOfItem: z.tuple([key]),

  systems: z.tuple([key]),
  sideBySide: z.tuple([key]),
  systemAnswers: z.tuple([key, key]),
  attach: z.tuple([key]),
  detach: z.tuple([key, system]),

  models: none,
  pullModel: z.tuple([z.string()]),
  useModel: z.tuple([
    z
      .string()
      .regex(/^[\w.-]+$/)
      .nullable(),
  ]),
  useModelFile: none,
  serverModels: z.tuple([server]),
  useServer: z.tuple([server]),
  useGpu: z.tuple([z.boolean()]),
  checkModel: z.tuple([z.array(z.string()).nullable()]),
}
