/** Declares the commands. The code behind each is loaded only when it runs. */
import { Option, type Command } from 'commander'
import { EXPORT_FORMATS, type ExportFormat } from '../core/review/files.ts'
import { conventionOptions, inputOptions, languageOption, readerOptions } from './flags.ts'

function addCommand(program: Command, usage: string, description: string, options: Option[]): Command {
  const command = program.command(usage).description(description)
  for (const option of options) command.addOption(option)
  return command
}

const jsonOption = () => new Option('--json', 'print JSON')

const outputOptions = (formats: readonly ExportFormat[]) => [
  new Option('-o, --output <file>', 'write this file (default: standard output)'),
  new Option('--format <format>', "default: by the file's extension, or else jsonl").choices(formats),
]

export function addFileCommands(program: Command): void {
  addCommand(program, 'judge <file>', 'judge each argument of a file, or of standard input (-)', [
    ...outputOptions(EXPORT_FORMATS.filter((format) => format !== 'pairs')),
    ...conventionOptions(),
    ...readerOptions(),
    ...inputOptions(),
  ]).action(async (file, flags) => (await import('./commands/judge.ts')).judgeCommand(file, flags))

  addCommand(program, 'explain <argument...>', 'show how one argument is read, and why it is valid or not', [
    jsonOption(),
    languageOption(),
    ...conventionOptions(),
    ...readerOptions(),
  ]).action(async (words, flags) => (await import('./commands/explain.ts')).explainCommand(words, flags))

  addCommand(program, 'score <predictions> <gold>', 'the metrics of SemEval-2026 Task 11', [jsonOption()]).action(
    async (predictions, gold, flags) => (await import('./commands/score.ts')).scoreCommand(predictions, gold, flags),
  )
}

export function addWorkspaceCommands(program: Command): void {
  void program
}
