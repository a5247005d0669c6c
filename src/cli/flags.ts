/** The flags that several commands share: how each is declared, and what it means. */
import { Option } from 'commander'
import { InputError } from '../core/errors.ts'
import { DEFAULT_CONVENTIONS, METHODS, STANDARDS } from '../core/argument/conventions.ts'
import type { Conventions, Method, Standard } from '../core/argument/conventions.ts'
import type { ReadOptions, Source } from '../formats/read-dataset.ts'
import type { ReaderOptions } from '../pipeline/item-reader.ts'

export interface ConventionFlags {
  standard?: Standard
  existentialImport?: boolean
}

export const existenceOptions = (): Option[] => [
  new Option('--existential-import', 'take named terms to be non-empty (the default)'),
  new Option('--no-existential-import', 'the modern reading, with 15 valid forms'),
]

export const conventionOptions = (): Option[] => [
  new Option(
    '--standard <standard>',
    "logic's answer (the default), or the conventions of SemEval-2026 Task 11",
  ).choices(STANDARDS),
  ...existenceOptions(),
]

export const conventionsOf = (flags: ConventionFlags, usual: Conventions = DEFAULT_CONVENTIONS): Conventions => ({
  standard: flags.standard ?? usual.standard,
  existentialImport: flags.existentialImport ?? usual.existentialImport,
})

export interface ReaderFlags {
  method: Method
  model?: string
  server?: string
  serverModel?: string
  pivot: boolean
  secondOpinion?: boolean
}

export const readerOptions = (): Option[] => [
  new Option('--method <method>', 'who reads the sentences').choices(METHODS).default('auto'),
  new Option('--model <file>', 'a GGUF file, or an id from "model list" (default: CELARENT_MODEL, then "model use")'),
  new Option('--server <url>', 'your own llama.cpp or vLLM server, in place of a file').conflicts('model'),
  new Option('--server-model <name>', "which of the server's models (default: its first)"),
  new Option('--no-pivot', 'with --method model: write the lettered form straight from the source'),
  new Option('--second-opinion', 'with --method auto: the model also reads what the rules read'),
]

export function readerOf(flags: ReaderFlags): Omit<ReaderOptions, 'conventions'> {
  const { method, model, server, serverModel, pivot, secondOpinion } = flags
  if (!pivot && method !== 'model') throw new InputError('--no-pivot needs --method model.')
  if (secondOpinion && method !== 'auto') throw new InputError('--second-opinion needs --method auto.')
  if (serverModel && !server) throw new InputError('--server-model needs --server.')
  return {
    method,
    model,
    pivot,
    secondOpinion,
    isolate: true,
    ...(server && { server: { url: server, model: serverModel } }),
  }
}

export interface InputFlags {
  textField?: string[]
  idField?: string
  languageField?: string
  validityField?: string
  plausibilityField?: string
  relevantPremisesField?: string
  language?: string
  sheet?: string
  encoding?: string
}

export const languageOption = (): Option =>
  new Option('--language <tag>', 'the language of all the text, such as fr (default: as given, or detected)')

export const inputOptions = (): Option[] => [
  new Option(
    '--text-field <name>',
    'the column with the argument; repeat it for premises, then the conclusion',
  ).argParser((name, earlier: string[] = []) => [...earlier, name]),
  new Option('--id-field <name>', 'the column with the id; "none" here and below means that no column has it'),
  new Option('--language-field <name>', 'the column with the language'),
  new Option('--validity-field <name>', 'the column with the gold validity'),
  new Option('--plausibility-field <name>', 'the column with the gold plausibility'),
  new Option('--relevant-premises-field <name>', 'the column with the gold relevant premises'),
  languageOption(),
  new Option('--sheet <name>', "a workbook's sheet (default: the first with arguments)"),
  new Option('--encoding <name>', 'such as windows-1250 (default: detected)'),
]

export function inputOf(path: string, flags: InputFlags): ReadOptions & { source: Source } {
  const column = (name?: string) => (name === 'none' ? null : name)
  const mapping = {
    text: flags.textField,
    id: column(flags.idField),
    language: column(flags.languageField),
    validity: column(flags.validityField),
    plausibility: column(flags.plausibilityField),
    relevantPremises: column(flags.relevantPremisesField),
  }
  return { mapping, source: { path, language: flags.language, sheet: flags.sheet, encoding: flags.encoding } }
}
