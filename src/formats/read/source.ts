import { createReadStream } from 'node:fs'
import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import type { FileFacts } from '../../contracts/files.ts'
import { describeFileError } from '../file-errors.ts'
import { megabytes } from '../limits.ts'

/** A file, or pasted text. A path of `-` is standard input. */
export type Source = ({ path: string } | { text: string | Buffer; name?: string }) & SourceFacts

export interface SourceFacts extends FileFacts {
  /** The language of every item, in place of what the file says. */
  language?: string
}

export function nameOf(source: Source): string {
  if ('text' in source) return source.name ?? 'Pasted text'
  return source.path === '-' ? 'Standard input' : basename(source.path)
}

export async function bytesOf(source: Source): Promise<Buffer> {
  const checkSize = (bytes: number) => {
    if (bytes <= LIMITS.fileBytes) return
    throw new InputError(`${nameOf(source)}: it is larger than ${megabytes(LIMITS.fileBytes)}. Split it into parts.`)
  }
  if ('text' in source) {
    checkSize(Buffer.byteLength(source.text))
    return Buffer.from(source.text)
  }
  try {
    const stats = source.path === '-' ? null : await stat(source.path)
    if (stats?.isFile()) {
      checkSize(stats.size)
      return await readFile(source.path)
    }
    // A pipe does not know its size.
    const chunks: Buffer[] = []
    let size = 0
    for await (const chunk of stats ? createReadStream(source.path) : process.stdin) {
      checkSize((size += chunk.length))
      chunks.push(chunk)
    }
    return Buffer.concat(chunks)
  } catch (error) {
    throw describeFileError(error, 'read', source.path)
  }
}
