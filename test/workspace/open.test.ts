import fs from 'node:fs'
import { dirname, join } from 'node:path'
import Database from 'better-sqlite3'
import { describe, expect, test } from 'vitest'
import { InputError } from '../../src/core/errors.ts'
import { MIGRATIONS } from '../../src/workspace/migrations.ts'
import { openDatabase, openDatabaseToRead } from '../../src/workspace/open.ts'
import { Workspace } from '../../src/workspace/workspace.ts'
import { decide, execute, idsOf, judged, manyRows, open, query, tempFolder } from './helpers.ts'

async function closedWorkspace() {
  const { workspace } = await judged(manyRows(300))
  workspace.close()
  return workspace.path
}

function expectRefusal(path, message) {
  const snapshot = () => [
    fs.readFileSync(path).toString('base64'),
    fs.statSync(path).mode,
    fs.readdirSync(dirname(path)),
  ]
  const before = snapshot()
  let error
  try {
    Workspace.open(path, { create: true })
  } catch (thrown) {
    error = thrown
  }
  expect(error).toBeInstanceOf(InputError)
  expect(error.message).toMatch(message)
  expect(error.message).toContain(path)
  expect(snapshot()).toEqual(before)
}

describe('is refused and left untouched:', () => {
  test('a newer workspace', async () => {
    const path = await closedWorkspace()
    execute(path, `PRAGMA user_version = ${MIGRATIONS.length + 1}`)
    expectRefusal(path, /newer version/)
  })

  test('another program’s database', () => {
    const path = join(tempFolder(), 'other.celarent')
    execute(path, 'PRAGMA journal_mode = WAL; CREATE TABLE theirs (a)')
    expectRefusal(path, /not a Celarent workspace/)
  })

  test('a text file', () => {
    const path = join(tempFolder(), 'notes.celarent')
    fs.writeFileSync(path, 'id,text\n1,All otters swim.\n')
    expectRefusal(path, /not a Celarent workspace/)
  })

  test('a file cut short', async () => {
    const path = await closedWorkspace()
    fs.truncateSync(path, fs.statSync(path).size / 2)
    expectRefusal(path, /damaged/)
  })

  test('a file with a hole', async () => {
    const path = await closedWorkspace()
    const bytes = fs.readFileSync(path)
    fs.writeFileSync(path, bytes.fill(0xff, bytes.length - 80_000, bytes.length - 40_000))
    expectRefusal(path, /damaged/)
  })

  test('a read-only file', async () => {
    const path = await closedWorkspace()
    fs.chmodSync(path, 0o444)
    expectRefusal(path, /read-only/)
  })

  test('a locked file', async () => {
    const path = await closedWorkspace()
    const other = new Database(path)
    other.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE')
    expectRefusal(path, /locked by another program/)
    other.close()
  })
})

test('a missing workspace is made only on request', () => {
  const folder = tempFolder()
  expect(() => Workspace.open(join(folder, 'typo.celarent'))).toThrow(/no workspace at/)
  expect(() => Workspace.open(join(folder, 'no', 'such.celarent'), { create: true })).toThrow(InputError)
  expect(() => Workspace.open(folder)).toThrow(/not a Celarent workspace/)
  expect(fs.readdirSync(folder)).toEqual([])
})

test('a copy of the one file is complete, while it is open and after', async () => {
  const { workspace, keys } = await judged()
  const acceptedInCopy = () => {
    const copy = join(tempFolder(), 'copy.celarent')
    fs.copyFileSync(workspace.path, copy)
    return open(copy).datasets()[0].statuses.accepted
  }
  expect(acceptedInCopy()).toBe(0)
  decide(workspace, keys[0])
  expect(acceptedInCopy()).toBe(1)
  workspace.close()
  expect(acceptedInCopy()).toBe(1)
  expect(fs.readdirSync(dirname(workspace.path))).toEqual(['work.celarent'])
})

describe('a migration', () => {
  const next = [...MIGRATIONS, 'ALTER TABLE items ADD COLUMN later TEXT']

  test('backs the file up first', async () => {
    const path = await closedWorkspace()
    openDatabase(path, {}, next).close()
    expect(query(path, 'PRAGMA user_version')).toEqual([next.length])
    expect(open(`${path}.v${MIGRATIONS.length}.backup`).datasets()[0].judged).toBe(300)
  })

  test('that fails changes nothing', async () => {
    const path = await closedWorkspace()
    expect(() => openDatabase(path, {}, [...MIGRATIONS, 'DELETE FROM datasets; SELECT nonsense'])).toThrow()
    expect(open(path).datasets()[0].judged).toBe(300)
  })

  test('of a packet happens in memory', async () => {
    const path = await closedWorkspace()
    const before = fs.readFileSync(path)
    const db = openDatabaseToRead(path, next)
    expect(db.value('SELECT count(*) FROM items WHERE later IS NULL')).toBe(300)
    db.close()
    expect(fs.readFileSync(path).equals(before)).toBe(true)
  })
})

describe('a workspace of version 1', () => {
  function fromDump(changes = '') {
    const path = join(tempFolder(), 'old.celarent')
    execute(path, fs.readFileSync(new URL('version-1.sql', import.meta.url), 'utf8') + changes)
    return open(path)
  }

  test('opens with its items, reviews, conflicts, fixes and undo', async () => {
    const workspace = fromDump()
    await workspace.catchUp(1)
    const keys = workspace.queue({ dataset: 1, order: 'file' })
    expect(workspace.datasets()).toMatchObject([{ name: 'items.jsonl', items: 4, judged: 4, conflicts: 1 }])
    expect(workspace.item(keys[0]).review).toMatchObject({ status: 'accepted', annotator: 'Ann', note: 'Clear.' })
    expect(workspace.item(keys[1]).conflict.map(({ annotator }) => annotator)).toEqual(['Ben', 'Cy'])
    expect(workspace.memory(1).fixes).toHaveLength(1)
    expect(workspace.memory(1).recall('request')).toBe('output')
    expect(workspace.place('item')).toBe(2)
    expect(idsOf(workspace, { search: 'KITES' })).toEqual(['unread'])
    expect(workspace.results(1)).toMatchObject({ after: { items: 4 }, agreement: { items: 1 } })
    expect(workspace.redo()).toMatchObject({ label: 'Flag 1 item', item: keys[2] })
    decide(workspace, keys[1])
    expect(workspace.datasets()[0]).toMatchObject({ conflicts: 0, statuses: { accepted: 2, flagged: 1 } })
  })

  test.each([
    ['with its stop', '\nAll a are c.', { conclusion: 'All a are c.' }, 'All a are c.'],
    ['with a stop added', '\nAll a are c.', { Conclusion: ' All a are c ' }, 'All a are c.'],
    ['beyond ASCII', '\n所有𠮷都是猫。', { conclusion: '所有𠮷都是猫。' }, '所有𠮷都是猫。'],
    ['but not one that was never joined', '\nAll a are c.', { conclusion: 'valid' }, undefined],
    ['nor a part of the last line', '\nSo all a are c.', { conclusion: 'all a are c.' }, undefined],
    ['nor a number', '\n1.', { conclusion: 1 }, undefined],
    ['nor another column', '\nAll a are c.', { kind: 'conclusion', last: 'All a are c.' }, undefined],
  ])('recovers a conclusion column: %s', (_, end, extra, conclusion) => {
    const text = `All a are b.\nAll b are c.${end}`
    const workspace = fromDump(`UPDATE items SET text = '${text}', extra = '${JSON.stringify(extra)}' WHERE key = 4;`)
    const { item } = workspace.item(4)
    expect(item).toMatchObject({ text, extra })
    expect(item.conclusionAt && text.slice(item.conclusionAt)).toBe(conclusion)
  })

  test('ends with the schema of a new one', () => {
    const schemaOf = ({ path }) => query(path, 'SELECT sql FROM sqlite_schema WHERE sql NOTNULL ORDER BY name')
    expect(schemaOf(fromDump())).toEqual(schemaOf(open()))
  })
})
