import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import { dirname, resolve } from 'node:path'
import Database from 'better-sqlite3'
import { InputError, messageOf } from '../core/errors.ts'
import { Connection } from './connection.ts'
import { damaged, explained, foreign, newer, readOnly } from './faults.ts'
import { APPLICATION_ID, MIGRATIONS } from './migrations.ts'

const OWNER_ONLY = 0o600
/** A larger file would be slow to open. Damage in it is reported when it is met. */
const CHECKED_BYTES = 16 * 1024 * 1024

export interface OpenOptions {
  /** Make the file if it is not there. The default is to refuse. */
  create?: boolean
}

/** Opens a workspace for writing, at the latest version. A file that it refuses is not changed. */
export function openDatabase(file: string, options: OpenOptions = {}, migrations = MIGRATIONS): Connection {
  const path = resolve(file)
  if (options.create && !fs.existsSync(path)) createPrivateFile(path)
  const { size, mode } = statFile(path)
  if ((mode & 0o200) === 0 || !isWritable(path) || !isWritable(dirname(path))) throw readOnly(path)
  const inspect = (db: Connection) => {
    checkedVersion(db, migrations)
    if (size <= CHECKED_BYTES) checkPages(db)
    return db
  }
  // A connection that can write moves a leftover log into the file as it closes, even a file that we refuse.
  const isInspected = hasLog(path)
  if (isInspected) connect(path, inspect, true).close()
  return connect(path, (db) => {
    const version = checkedVersion(isInspected ? db : inspect(db), migrations)
    keepPrivate(path)
    configure(db)
    if (version > 0 && version < migrations.length) backUp(db, version)
    if (version < migrations.length) migrate(db, migrations)
    return db
  })
}

/** Opens somebody else's workspace to read from it. An older one is migrated in memory. */
export function openDatabaseToRead(file: string, migrations = MIGRATIONS): Connection {
  const path = resolve(file)
  statFile(path)
  const inspect = (db: Connection) => {
    const version = checkedVersion(db, migrations)
    if (version === 0) throw foreign(path)
    checkPages(db)
    if (version === migrations.length) return db
    const copy = inMemory(db.sqlite.serialize(), path)
    migrate(copy, migrations)
    db.close()
    return copy
  }
  // Without a log, SQLite makes files beside the workspace, and only a connection that can write clears them away.
  const canConnect = hasLog(path) || (isWritable(path) && isWritable(dirname(path)))
  return canConnect ? connect(path, inspect, hasLog(path)) : inspect(inMemory(fs.readFileSync(path), path))
}

function createPrivateFile(path: string): void {
  try {
    fs.closeSync(fs.openSync(path, 'a', OWNER_ONLY))
  } catch (error) {
    throw new InputError(`${path} cannot be made: ${messageOf(error)}`)
  }
}

function connect(path: string, prepare: (db: Connection) => Connection, readonly = false): Connection {
  let sqlite: Database.Database | undefined
  try {
    sqlite = new Database(path, { fileMustExist: true, readonly })
    return prepare(new Connection(sqlite, path))
  } catch (error) {
    sqlite?.close()
    throw explained(error, path)
  }
}

function inMemory(bytes: Buffer, path: string): Connection {
  // Bytes 18 and 19 of the header ask for a write-ahead log, which memory cannot have.
  return new Connection(new Database(bytes.length > 20 ? bytes.fill(1, 18, 20) : bytes), path)
}

/** 0 for an empty file, which is what a kill during creation leaves. */
function checkedVersion(db: Connection, migrations: readonly string[]): number {
  return db.read(() => {
    const [application, version] = [db.value<number>('PRAGMA application_id'), db.value<number>('PRAGMA user_version')!]
    const tables = db.value<number>('SELECT count(*) FROM sqlite_schema')
    if (application === 0 && version === 0 && tables === 0) return 0
    if (application !== APPLICATION_ID) throw foreign(db.path)
    if (version > migrations.length) throw newer(db.path)
    return version
  })
}

function checkPages(db: Connection): void {
  if (db.read(() => db.value('PRAGMA quick_check(1)')) !== 'ok') throw damaged(db.path)
}

function configure(db: Connection): void {
  db.patiently(() =>
    db.sqlite.exec(`
      PRAGMA page_size = 8192;
      PRAGMA journal_mode = WAL;
      PRAGMA journal_size_limit = 16777216;
      PRAGMA fullfsync = ON;
      PRAGMA foreign_keys = ON;
      PRAGMA secure_delete = ON;
      PRAGMA trusted_schema = OFF;
      PRAGMA cache_size = -32000;
    `),
  )
}

function backUp(db: Connection, version: number): void {
  const backup = `${db.path}.v${version}.backup`
  const partial = `${backup}.${process.pid}`
  createPrivateFile(partial)
  try {
    db.patiently(() => db.run('VACUUM INTO ?', partial))
    fs.renameSync(partial, backup)
  } finally {
    fs.rmSync(partial, { force: true })
  }
}

function migrate(db: Connection, migrations: readonly string[]): void {
  db.write(() => {
    // Read again under the lock, since another process may have been first.
    const version = db.value<number>('PRAGMA user_version')!
    for (const migration of migrations.slice(version)) db.sqlite.exec(migration)
    if (version === 0) db.run('INSERT INTO identity (origin) VALUES (?)', randomUUID())
    db.sqlite.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${migrations.length}`)
  })
}

function statFile(path: string): fs.Stats {
  const stats = fs.statSync(path, { throwIfNoEntry: false })
  if (!stats) throw new InputError(`There is no workspace at ${path}.`)
  if (!stats.isFile()) throw foreign(path)
  return stats
}

const hasLog = (path: string) => fs.existsSync(`${path}-wal`)

function isWritable(path: string): boolean {
  try {
    fs.accessSync(path, fs.constants.W_OK)
    return true
  } catch {
    return false
  }
}

/** A packet that came by mail is readable by all. */
function keepPrivate(path: string): void {
  for (const file of [path, `${path}-wal`, `${path}-shm`]) {
    try {
      fs.chmodSync(file, OWNER_ONLY)
    } catch {
      // It is not there, it is another user's, or its file system has no modes.
    }
  }
}
