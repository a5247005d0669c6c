/** Declares the commands. The code behind each is loaded only when it runs. */
import { InvalidArgumentError, Option, type Command } from 'commander'
import { READERS } from '../core/argument/argument.ts'
import { VERDICTS } from '../core/argument/conventions.ts'
import { EXPORT_FORMATS, ITEM_FORMATS, type ExportFormat } from '../contracts/files.ts'
import { GOLD_FILTERS, STATUS_FILTERS } from '../contracts/queue.ts'
import { STATUSES } from '../core/argument/decision.ts'
import { TRANSLATIONS } from '../core/translation/difference.ts'
import { GROUPS } from '../core/scoring/semeval.ts'
import {
  conventionOptions,
  existenceOptions,
  inputOptions,
  labelOption,
  languageOption,
  readerOptions,
} from './flags.ts'

function addCommand(program: Command, usage: string, description: string, options: Option[]): Command {
  const command = program.command(usage).description(description)
  for (const option of options) command.addOption(option)
  return command
}

const examplesOption = () => new Option('--examples <file>', 'learn sentence patterns from training pairs')

const jsonOption = () => new Option('--json', 'print JSON')

const outputOptions = (formats: readonly ExportFormat[]) => [
  new Option('-o, --output <file>', 'write this file (default: standard output)'),
  new Option('--format <format>', "default: by the file's extension, or else jsonl").choices(formats),
]

const filterOptions = () => [
  new Option('--status <status>', 'only items with this status').choices([...STATUSES, ...STATUS_FILTERS]),
  new Option('--verdict <verdict>', 'only items with this verdict').choices(VERDICTS),
  new Option('--translation <outcome>', 'only items that compare so with their source').choices(TRANSLATIONS),
  new Option('--language <tag>', 'only items in this language'),
  new Option('--search <text>', 'only items that hold this text'),
  new Option('--reader <reader>', 'only items in which it read something').choices(READERS),
  new Option('--form <form>', 'only items of this form, such as AAA-1; "other" here and below is those with none'),
  new Option('--figure <figure>', 'only items of this figure, from 1 to 4'),
  new Option('--fallacy <fallacy>', 'only items with this fallacy, such as "Illicit major"'),
  new Option('--gold <relation>', 'only items that stand so to their gold labels').choices(GOLD_FILTERS),
  new Option('--group <group>', 'only items with these gold labels').choices(GROUPS),
  new Option('--errs <system>', "only items that it gets wrong: an attached system's name, or a run's number"),
  new Option('--right <system>', 'only items that it gets right'),
  new Option('--all-err', 'only items that every system gets wrong').conflicts('errs'),
  new Option('--runs-differ <numbers>', 'only items on which two runs differ, such as 1,2'),
]

const repeated = (value: string, earlier: string[] = []) => [...earlier, value]

const columnOption = () =>
  new Option('--column <name>', "a column with one system's predictions; repeat it for more").argParser(repeated)

function seedOf(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('It must be a whole number of up to nine digits.')
  return Number(text)
}

export function addFileCommands(program: Command): void {
  addCommand(program, 'judge <file>', 'judge each argument of a file, or of standard input (-)', [
    ...outputOptions(ITEM_FORMATS.filter((format) => format !== 'pairs')),
    ...conventionOptions(),
    ...readerOptions(),
    examplesOption(),
    ...inputOptions(),
  ]).action(async (file, flags) => (await import('./commands/judge.ts')).judgeCommand(file, flags))

  addCommand(program, 'explain <argument...>', 'show how one argument is read, and why it is valid or not', [
    jsonOption(),
    new Option('--trace', 'also show how the rules went about each sentence, and what stopped them'),
    languageOption(),
    ...conventionOptions(),
    ...readerOptions(),
    examplesOption(),
  ]).action(async (words, flags) => (await import('./commands/explain.ts')).explainCommand(words, flags))

  addCommand(program, 'conclude <premises...>', 'list what follows from premises, or from each item of a file', [
    new Option('--all', 'every conclusion between the end terms, and not only the strongest'),
    jsonOption(),
    ...existenceOptions(),
    ...readerOptions(),
    ...inputOptions(),
  ]).action(async (words, flags) => (await import('./commands/conclude.ts')).concludeCommand(words, flags))

  addCommand(program, 'score <predictions> <gold>', 'the metrics of SemEval-2026 Task 11', [
    jsonOption(),
    labelOption(),
  ]).action(async (predictions, gold, flags) =>
    (await import('./commands/score.ts')).scoreCommand(predictions, gold, flags),
  )

  addCommand(program, 'compare <gold> [predictions...]', 'set systems side by side, with intervals and tests', [
    columnOption(),
    labelOption(),
    new Option('--by <what>', 'also by form, figure, fallacy, language or a column; repeat it for more').argParser(
      repeated,
    ),
    new Option('--seed <number>', 'for the bootstrap (default: 1)').argParser(seedOf),
    jsonOption(),
    ...conventionOptions(),
  ]).action(async (gold, files, flags) => (await import('./commands/compare.ts')).compareCommand(gold, files, flags))
}

export function addWorkspaceCommands(program: Command): void {
  const workspace = () =>
    new Option('-w, --workspace <file>', 'the workspace, such as work.celarent').makeOptionMandatory()
  const dataset = (usual: string) => new Option('--dataset <name>', `a data set's name (default: ${usual})`)

  addCommand(program, 'import <file>', 'add a file to a workspace, which is made if it is not there', [
    workspace(),
    new Option('--name <name>', "the new data set's name (default: the file's)"),
    new Option('--update', 'make the data set this version of its file; reviews of unchanged text stay'),
    new Option('--separate', 'make a new data set, even of items that another has').conflicts(['update', 'dataset']),
    dataset('the one that the file belongs to'),
    jsonOption(),
    ...conventionOptions(),
    ...inputOptions(),
  ]).action(async (file, flags) => (await import('./commands/import.ts')).importCommand(file, flags))

  for (const direction of ['undo', 'redo'] as const) {
    addCommand(program, direction, `${direction} the last step, such as an update or an edit in the window`, [
      workspace(),
      jsonOption(),
    ]).action(async (flags) => (await import('./commands/undo.ts')).undoCommand(direction, flags))
  }

  addCommand(program, 'run', 'read and judge the items of a workspace; corrections are kept', [
    workspace(),
    dataset('all'),
    jsonOption(),
    ...conventionOptions(),
    ...readerOptions(),
    examplesOption(),
  ]).action(async (flags) => (await import('./commands/run.ts')).runCommand(flags))

  addCommand(program, 'export', 'write a data set with its verdicts and reviews, in input order', [
    workspace(),
    dataset('the only one'),
    ...outputOptions(EXPORT_FORMATS),
    new Option('--reviewed', 'only items that were accepted, corrected or marked as outside this logic').conflicts(
      'status',
    ),
    ...filterOptions(),
    new Option('--run <number>', 'what this run alone read, with no fix and no review').argParser(Number),
    new Option('--blind', 'leave out the gold labels, and every figure that rests on them'),
    new Option(
      '--encrypt',
      'encrypt it under a passphrase, which is asked for (the default for a name that ends in .age)',
    ),
    new Option('--no-encrypt', 'write plain text, even from a packet that came encrypted'),
    ...conventionOptions(),
  ]).action(async (flags) => (await import('./commands/export.ts')).exportCommand(flags))

  addCommand(
    program,
    'split <annotators...>',
    'deal the unreviewed items into one packet for each annotator, such as Ada or Bo:de,nl',
    [
      workspace(),
      dataset('the only one'),
      new Option('--overlap <percent>', "the share of each language's items that go to all of its annotators").default(
        '10%',
      ),
      new Option(
        '--unread-overlap',
        "the overlap goes without the machine's readings, so that agreement measures people",
      ),
      ...filterOptions(),
      new Option('--with-gold', 'put the gold labels into the packets'),
      new Option('--leave-out <column>', 'keep one of your columns out of the packets; repeat it for more').argParser(
        repeated,
      ),
      new Option('--no-columns', 'keep all of your other columns out'),
      new Option('--encrypt', 'encrypt the packets under a passphrase, which is asked for'),
      new Option('-o, --output <folder>', 'where the packets go').default('.'),
      jsonOption(),
    ],
  ).action(async (annotators, flags) => (await import('./commands/split.ts')).splitCommand(annotators, flags))

  addCommand(program, 'merge <files...>', "take in colleagues' packets, workspaces or exports", [
    workspace(),
    dataset('the one that each file belongs to'),
    jsonOption(),
  ]).action(async (files, flags) => (await import('./commands/merge.ts')).mergeCommand(files, flags))

  addCommand(program, 'attach <predictions...>', "set other systems' predictions beside a data set's runs", [
    workspace(),
    dataset('the only one'),
    columnOption(),
    labelOption(),
    jsonOption(),
  ]).action(async (files, flags) => (await import('./commands/attach.ts')).attachCommand(files, flags))

  addCommand(program, 'detach <system>', "remove a system's attached predictions", [
    workspace(),
    dataset('the only one'),
    jsonOption(),
  ]).action(async (system, flags) => (await import('./commands/attach.ts')).detachCommand(system, flags))

  addCommand(program, 'audit', 'bound the errors among the unreviewed items, by a random sample of them', [
    workspace(),
    dataset('the only one'),
    new Option('--bound <percent>', 'say how large a sample this bound takes, and change nothing').conflicts('draw'),
    new Option('--draw <items>', 'draw a sample of this size').argParser(Number),
    new Option('--seed <number>', 'with --draw (default: a random one, which is recorded)').argParser(Number),
    jsonOption(),
  ]).action(async (flags) => (await import('./commands/audit.ts')).auditCommand(flags))

  addCommand(program, 'decrypt <file>', 'write a plain copy of an encrypted packet or export', [
    new Option('-o, --output <file>', 'default: its name without .age'),
  ]).action(async (file, flags) => (await import('./commands/encryption.ts')).decryptCommand(file, flags))

  addCommand(program, 'encrypt', 'write an encrypted copy of a packet or a workspace, to send', [
    workspace(),
    new Option('-o, --output <file>', 'default: its name with .age'),
  ]).action(async (flags) => (await import('./commands/encryption.ts')).encryptCommand(flags))
}
