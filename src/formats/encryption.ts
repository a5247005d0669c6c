/** Files under a passphrase, in the format of age (age-encryption.org), so that `age -d` opens them too. */
import { createReadStream } from 'node:fs'
import { Readable } from 'node:stream'
import { InputError } from '../core/errors.ts'
import { MIN_PASSPHRASE_LENGTH, WRONG_PASSPHRASE } from '../contracts/encryption.ts'
import { describeFileError } from './file-errors.ts'
import type { Chunk } from './write/encoder.ts'

/** Few commands need it, and it would slow the start of all. */
const loadAge = () => import('age-encryption')

export function checkPassphrase(passphrase: string): void {
  if ([...passphrase].length >= MIN_PASSPHRASE_LENGTH) return
  throw new InputError(`A passphrase needs at least ${MIN_PASSPHRASE_LENGTH} characters. Several words are safer.`)
}

function webStreamOf(chunks: AsyncIterable<Chunk> | Iterable<Chunk>): ReadableStream<Uint8Array> {
  // Without object mode, text becomes bytes. The web stream would count a byte limit in chunks.
  const bytes = Readable.from(chunks, { objectMode: false })
  return Readable.toWeb(bytes, { strategy: { highWaterMark: 1 } }) as ReadableStream<Uint8Array>
}

export async function* encrypted(chunks: AsyncIterable<Chunk> | Iterable<Chunk>, passphrase: string) {
  checkPassphrase(passphrase)
  const encrypter = new (await loadAge()).Encrypter()
  encrypter.setPassphrase(passphrase)
  yield* await encrypter.encrypt(webStreamOf(chunks))
}

/** Damage may show only after some of the content has come, so nothing of it can be used before the end. */
export async function* decrypted(chunks: AsyncIterable<Chunk> | Iterable<Chunk>, passphrase: string, name: string) {
  const decrypter = new (await loadAge()).Decrypter()
  decrypter.addPassphrase(passphrase)
  try {
    yield* await decrypter.decrypt(webStreamOf(chunks))
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    if (code) throw describeFileError(error, 'read', name)
    if (message.startsWith('no identity matched'))
      throw new InputError(`${WRONG_PASSPHRASE} for ${name}. Nothing was changed.`)
    throw new InputError(`${name} is damaged, cut short or not encrypted by age. Nothing was changed.`, {
      cause: error,
    })
  }
}

/** The file is opened only once its bytes are wanted, so that a failure to open it reaches the reader. */
export async function* chunksOf(path: string): AsyncGenerator<Uint8Array> {
  yield* createReadStream(path, { highWaterMark: 1 << 20 })
}
