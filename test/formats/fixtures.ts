import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll } from 'vitest'
import { readArgument } from '../../src/core/reading/read-argument.ts'
import { readDataset } from '../../src/formats/read-dataset.ts'

export const VALID = 'All poets are dreamers. All dreamers are sleepers. Therefore, all poets are sleepers.'
export const INVALID = 'All violins are instruments. All drums are instruments. So, all drums are violins.'
export const UNREAD = 'Blorp zim. Some plates are round. Quux fleeb.'

/** A folder that lasts for one test file. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'celarent-test-'))
  afterAll(() => rmSync(folder, { recursive: true, force: true }))
  const path = (name) => join(folder, name)
  const file = (name, content) => (writeFileSync(path(name), content), path(name))
  const read = (name, content, { mapping, ...facts } = {}) =>
    readDataset({ path: file(name, content), ...facts }, { mapping })
  const items = async (name, content, options?) => (await read(name, content, options)).entries.map(({ item }) => item)
  return { folder, path, file, read, items }
}

export function entryOf(id, text, rest = {}) {
  return {
    item: { id, text, gold: {}, extra: {} },
    machine: readArgument(text),
    review: null,
    conflict: false,
    ...rest,
  }
}

/** A review of `INVALID` or `VALID` in which a person gave the first premise another type. */
export function correction(text, type, rest = {}) {
  const argument = readArgument(text)
  const [first] = argument.sentences
  first.read = { by: 'person', source: 'Ada', reading: { ...first.read.reading, type } }
  return {
    status: 'corrected',
    argument,
    override: null,
    note: '',
    annotator: 'Ada',
    at: '2026-03-01T09:30:00.000Z',
    how: 'one-by-one',
    verdicts: [],
    touched: true,
    seen: [],
    draft: false,
    ...rest,
  }
}

export const jsonLines = (text) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line))
