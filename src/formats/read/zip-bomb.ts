/** A workbook of a few kilobytes can unpack to gigabytes, or put one cell a billion cells away. */
import { fromBufferPromise } from 'yauzl'
import { InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { checkTableLimit, checkWidth, megabytes } from '../limits.ts'

/** The address of a row or a cell, and the slash of one that is empty. */
const ADDRESS = /\sr\s{0,9}=\s{0,9}["']([A-Za-z]*)([^"'<>]{0,99})["'][^<>/]{0,99}(\/?)/g
const ROW = /[<:]row[\s/>]/g
const LONGEST_TAG = 512

export async function refuseZipBomb(bytes: Buffer): Promise<void> {
  const zip = await fromBufferPromise(bytes)
  let [size, cells] = [0, 0]
  for await (const entry of zip.eachEntry()) {
    // yauzl stops at an entry that is larger than it claims to be.
    size += entry.uncompressedSize
    if (size > LIMITS.fileBytes) throw new InputError(`it unpacks to more than ${megabytes(LIMITS.fileBytes)}.`)
    if (!/\.(?:xml|rels)$/.test(entry.fileName)) continue
    cells += await areaOf(await zip.openReadStreamPromise(entry))
    checkTableLimit('cells', cells)
  }
}

/** The reader fills in every cell up to the farthest one that has a value. */
async function areaOf(xml: AsyncIterable<Buffer>): Promise<number> {
  let [rows, columns, rowTags, bytesSinceTag, rest] = [0, 0, 0, 0, '']
  for await (const chunk of xml) {
    const text = rest + chunk.toString('latin1')
    const cut = Math.max(text.lastIndexOf('>') + 1, text.length - LONGEST_TAG)
    rest = text.slice(cut)
    bytesSinceTag = chunk.includes('<') ? 0 : bytesSinceTag + chunk.length
    checkTableLimit('bytesInOneCell', bytesSinceTag)
    checkTableLimit('rows', (rowTags += text.slice(0, cut).match(ROW)?.length ?? 0))
    for (const [, letters, row, isEmpty] of text.slice(0, cut).matchAll(ADDRESS)) {
      checkTableLimit('rows', Number(row))
      if (!letters || isEmpty) continue
      rows = Math.max(rows, Number(row) || 0)
      columns = Math.max(columns, columnNumber(letters))
    }
    checkWidth(columns)
  }
  return rows * columns
}

function columnNumber(letters: string): number {
  let number = 0
  for (let at = 0; at < letters.length; at++) number = number * 26 + letters.charCodeAt(at) - 64
  return number
}
