import type { CommandId } from '../../ipc/commands.ts'

/** A message that the command line shares gives its commands and flags in brackets, or after "Run:". */
const FOR_THE_COMMAND_LINE = / \((?:celarent |--[a-z])[^()]*\)| Run: celarent .*$/g

/** The message without them, and the window's own command for the same thing. */
export function forWindow(message: string): { text: string; command?: CommandId } {
  const hints = message.match(FOR_THE_COMMAND_LINE) ?? []
  const text = message.replace(FOR_THE_COMMAND_LINE, '')
  return hints.some((hint) => hint.includes('celarent model')) ? { text, command: 'models' } : { text }
}
