/** The flags that several commands share: how each is declared, and what it means. */
import { InvalidArgumentError, Option } from 'commander'
import { InputError } from '../core/errors.ts'
import { DEFAULT_CONVENTIONS, METHODS, STANDARDS } from '../core/argument/conventions.ts'
import type { Conventions, Method, Standard } from '../core/argument/conventions.ts'
import { LABEL_ROLES, type LabelChoice, type LabelRole } from '../contracts/files.ts'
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
  examples?: string
}

export const readerOptions = (): Option[] => [
  new Option('--method <method>', 'who reads the sentences').choices(METHODS).default('auto'),
  new Option('--model <file>', 'a GGUF file, or an id from "model list" (default: CELARENT_MODEL, then "model use")'),
  new Option('--server <url>', 'your own Ollama, LM Studio, llama.cpp or vLLM server, in place of a file').conflicts(
    'model',
  ),
  new Option('--server-model <name>', "which of the server's models, if it has several"),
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
  conclusionField?: string
  idField?: string
  languageField?: string
  sourceField?: string
  validityField?: string
  plausibilityField?: string
  relevantPremisesField?: string
  language?: string
  sheet?: string
  encoding?: string
  header?: boolean
  label?: LabelChoice[]
}

export const languageOption = (): Option =>
  new Option('--language <tag>', 'the language of all the text, such as fr (default: as given, or detected)')

const MEANINGS = new Map<string, [LabelChoice['meaning'], ...LabelRole[]]>([
  ['valid', [true, 'validity']],
  ['invalid', [false, 'validity']],
  ['plausible', [true, 'plausibility']],
  ['implausible', [false, 'plausibility']],
  ['none', [null, ...LABEL_ROLES]],
])

export const labelOption = (): Option =>
  new Option(
    '--label <value=meaning>',
    `what a label means: ${[...MEANINGS.keys()].join(', ')}; it may be repeated`,
  ).argParser((pair, earlier: LabelChoice[] = []) => {
    const at = pair.lastIndexOf('=')
    const [meaning, ...roles] = (at > 0 && MEANINGS.get(pair.slice(at + 1).toLowerCase())) || []
    if (meaning === undefined) throw new InvalidArgumentError(`End it with =${[...MEANINGS.keys()].join(', =')}.`)
    return [...earlier, ...roles.map((role) => ({ role, value: pair.slice(0, at), meaning }))]
  })

export const inputOptions = (): Option[] => [
  new Option(
    '--text-field <name>',
    'the column with the argument; repeat it for premises, then the conclusion',
  ).argParser((name, earlier: string[] = []) => [...earlier, name]),
  new Option('--conclusion-field <name>', 'the column with the conclusion; the text is then the premises'),
  new Option('--id-field <name>', 'the column with the id; "none" here and below means that no column has it'),
  new Option('--language-field <name>', 'the column with the language'),
  new Option('--source-field <name>', 'the column with the text that was translated; each item is checked against it'),
  new Option('--validity-field <name>', 'the column with the gold validity'),
  new Option('--plausibility-field <name>', 'the column with the gold plausibility'),
  new Option('--relevant-premises-field <name>', 'the column with the gold relevant premises'),
  labelOption(),
  languageOption(),
  new Option('--header', "a table's first row names its columns (default: detected)"),
  new Option('--no-header', "a table's first row is data"),
  new Option('--sheet <name>', "a workbook's sheet (default: the first visible one with arguments)"),
  new Option('--encoding <name>', 'such as windows-1250 (default: detected)'),
]

export function inputOf(path: string, flags: InputFlags): ReadOptions & { source: Source } {
  const column = (name?: string) => (name === 'none' ? null : name)
  const mapping = {
    text: flags.textField,
    conclusion: column(flags.conclusionField),
    labels: flags.label,
    id: column(flags.idField),
    language: column(flags.languageField),
    source: column(flags.sourceField),
    validity: column(flags.validityField),
    plausibility: column(flags.plausibilityField),
    relevantPremises: column(flags.relevantPremisesField),
  }
  return {
    mapping,
    source: { path, language: flags.language, sheet: flags.sheet, encoding: flags.encoding, hasHeader: flags.header },
  }
}
