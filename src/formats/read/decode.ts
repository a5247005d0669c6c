import { isUtf8 } from 'node:buffer'
import { InputError } from '../../core/errors.ts'

/** What Excel and Notepad write for our languages. The detector's other answers are its mistakes. */
const ENCODINGS = /^(?:UTF-(?:8|16)|windows-125[12]|ISO-8859-1$|KOI8-R|GB18030|Big5)/
const SAMPLE_BYTES = 32_768

export async function decode(bytes: Buffer, named?: string): Promise<{ text: string; notes: string[] }> {
  const encoding = named ?? (isUtf8(bytes) ? 'utf-8' : await detect(bytes))
  try {
    const decoder = new TextDecoder(encoding, { fatal: true })
    const isGuess = !named && !decoder.encoding.startsWith('utf-')
    const notes = isGuess ? [`The file is not UTF-8, so it was read as ${decoder.encoding}.`] : []
    return { text: decoder.decode(bytes), notes }
  } catch (error) {
    if (error instanceof RangeError) throw new InputError(`"${encoding}" is not a known encoding.`)
    throw new InputError(`it has bytes that are not ${encoding} text. Save it again as UTF-8.`)
  }
}

async function detect(bytes: Buffer): Promise<string> {
  const { analyse } = await import('chardet')
  const start = Math.max(0, bytes.findIndex((byte) => byte > 127) - 256)
  const matches = analyse(bytes.subarray(start, start + SAMPLE_BYTES)).filter(({ name }) => ENCODINGS.test(name))
  // Damaged UTF-8 must be refused, since any byte is a letter in a Windows code page.
  return (matches.find(({ name }) => name.startsWith('UTF')) ?? matches[0])?.name ?? 'utf-8'
}
