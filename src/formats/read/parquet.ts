import { parquetMetadata, parquetReadObjects, type FileMetaData } from 'hyparquet'
import { compressors } from 'hyparquet-compressors'
import { InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { checkTableLimit, megabytes } from '../limits.ts'
import { tableOf } from './json.ts'
import { isRecord, type Table } from './table.ts'

export async function parseParquetTable(bytes: Buffer): Promise<Table> {
  const file = new Uint8Array(bytes).buffer
  try {
    const metadata = parquetMetadata(file)
    checkSize(metadata)
    const rows = (await parquetReadObjects({ file, metadata, compressors })).map(asJson) as Table['records']
    for (const [column, names] of classNames(metadata)) {
      // Hugging Face gives -1 to an item with no label.
      for (const row of rows) if (typeof row[column] === 'number') row[column] = names[row[column]] ?? null
    }
    return tableOf(rows, (index) => `row ${index + 1}`)
  } catch (error) {
    if (error instanceof InputError) throw error
    throw new InputError('it is not a Parquet file, or it is damaged.', { cause: error })
  }
}

function checkSize({ num_rows: rows, row_groups: groups }: FileMetaData): void {
  const chunks = groups.flatMap(({ columns }) => columns.map((column) => column.meta_data))
  const sum = (field: 'num_values' | 'total_uncompressed_size') =>
    chunks.reduce((total, chunk) => total + Number(chunk?.[field] ?? 0), 0)
  checkTableLimit('rows', Number(rows))
  checkTableLimit('cells', sum('num_values'))
  if (sum('total_uncompressed_size') > LIMITS.fileBytes)
    throw new InputError(`it unpacks to more than ${megabytes(LIMITS.fileBytes)}.`)
}

/** Hugging Face stores a class as a number, and the names of the classes in the file's metadata. */
function classNames({ key_value_metadata: entries }: FileMetaData): [column: string, names: unknown[]][] {
  const json = entries?.find(({ key }) => key === 'huggingface')?.value ?? '{}'
  const { info } = JSON.parse(json) as { info?: { features?: Record<string, { names?: unknown } | null> } }
  return Object.entries(info?.features ?? {}).flatMap(([column, feature]) =>
    Array.isArray(feature?.names) ? [[column, feature.names] as [string, unknown[]]] : [],
  )
}

function asJson(value: unknown): unknown {
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value)
  if (typeof value === 'number') return Number.isFinite(value) ? value : null
  if (value instanceof Date) return value.toJSON()
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return Array.from(value as unknown[], asJson)
  if (isRecord(value)) return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, asJson(each)]))
  return value ?? null
}
