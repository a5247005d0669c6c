import { Command, CommanderError } from 'commander'
import manifest from '../../package.json' with { type: 'json' }
import { InputError, messageOf } from '../core/errors.ts'
import { addModelCommand } from './commands/model.ts'
import { addFileCommands, addWorkspaceCommands } from './usage.ts'
import { warn } from './terminal.ts'

const EXIT = { success: 0, failure: 1, badInput: 2 }

/** Returns the exit status. */
export async function runProgram(args: string[]): Promise<number> {
  // The reader of a pipe may leave early, as `head` does.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})

  const program = new Command('celarent')
    .description(manifest.description)
    .version(manifest.version)
    .showHelpAfterError('Add --help to see the usage.')
    .exitOverride()
  addFileCommands(program)
  addModelCommand(program)
  addWorkspaceCommands(program)
  try {
    await program.parseAsync(args, { from: 'user' })
    return EXIT.success
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.badInput
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') return EXIT.success
    warn(`error: ${process.env.CELARENT_DEBUG ? (error as Error).stack : messageOf(error)}`)
    return error instanceof InputError ? EXIT.badInput : EXIT.failure
  }
}
