/** A passphrase comes from the keyboard or from standard input. An argument would show in the list of processes. */
import { createInterface } from 'node:readline'
import { InputError } from '../core/errors.ts'
import { checkPassphrase } from '../formats/encryption.ts'

/** On a terminal, nothing that is typed is shown. From a pipe, it is the first line. */
async function ask(prompts: string[]): Promise<string[]> {
  const terminal = Boolean(process.stdin.isTTY)
  const reader = createInterface({ input: process.stdin, terminal, historySize: 0 })
  reader.on('SIGINT', () => {
    process.stdin.setRawMode(false)
    process.kill(process.pid, 'SIGINT')
  })
  const lines = reader[Symbol.asyncIterator]()
  const answers: string[] = []
  try {
    for (const prompt of terminal ? prompts : prompts.slice(0, 1)) {
      if (terminal) process.stderr.write(prompt)
      const { value } = await lines.next()
      if (terminal) process.stderr.write('\n')
      if (!value) throw new InputError('No passphrase was given. Type it, or pipe it to standard input.')
      answers.push(value as string)
    }
  } finally {
    reader.close()
  }
  return answers
}

export const askPassphrase = async (): Promise<string> => (await ask(['Passphrase: ']))[0]!

export async function askNewPassphrase(): Promise<string> {
  const [first, again = first] = await ask(['Passphrase: ', 'The same again: '])
  if (first !== again) throw new InputError('The two passphrases differ. Nothing was written.')
  checkPassphrase(first!)
  return first!
}
