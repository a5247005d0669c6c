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
    // Unless it streams, Node 22.20 reads windows-1252 as Latin-1.
    return { text: decoder.decode(bytes, { stream: decoder.encoding === 'windows-1252' }), notes }
  } catch (error) {
    if (error instanceof RangeError) throw new InputError(`"${encoding}" is not a known encoding.`)
    throw new InputError(`it has bytes that are not ${encoding} text. Save it again as UTF-8.`)
  }
}

async function detect(bytes: Buffer): Promise<string> {
  const { analyse } = await import('chardet')
  // Lines of plain English say nothing of the encoding, and would outvote the others.
  const lines = bytes.toString('latin1').split(/[\r\n]/)
  const sample = lines.filter((line) => /[\x80-\xff]/.test(line)).join('\n')
  const matches = analyse(Buffer.from(sample.slice(0, SAMPLE_BYTES), 'latin1')).filter(({ name }) =>
    ENCODINGS.test(name),
  )
  // Damaged UTF-8 must be refused, since any byte is a letter in a Windows code page.
  const [best, next] = [matches.find(({ name }) => name.startsWith('UTF')) ?? matches[0], matches[1]]
  if (best?.name.startsWith('UTF')) return best.name
  // No Western word has four accented letters in a row.
  const isUnlikely = /1252|8859/.test(best?.name ?? '') && /[\xc0-\xff]{4}/.test(sample)
  if (best && !isUnlikely && best.confidence > (next?.confidence ?? 0)) return best.name
  throw new InputError('it is not UTF-8, and its encoding is unclear. Choose one (--encoding), or save it as UTF-8.')
}
