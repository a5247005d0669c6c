/** Against the real `age`, which CELARENT_TEST_AGE names. It takes a passphrase only from a terminal, which `script` gives it. */
import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { BARBARA, copies, fileOf, open, tempFolder } from '../workspace/helpers.ts'
import { celarent } from './run-cli.ts'

const input = 'otters hold hands\n'

test.skipIf(!process.env.CELARENT_TEST_AGE)(
  'age opens our packets and exports, and we open its files',
  { timeout: 240_000 },
  () => {
    const cwd = tempFolder()
    const age = (args, typed = input) =>
      spawnSync('script', ['-qec', `"$CELARENT_TEST_AGE" ${args}`, '/dev/null'], { cwd, input: typed }).status
    const run = (...args) => celarent(...args, '-w', 'work.celarent', { cwd, input })
    run('import', fileOf(copies(BARBARA, 3)))
    expect(run('split', 'Ada', '--encrypt').status).toBe(0)
    expect(readFileSync(`${cwd}/items-Ada.celarent.age`, 'latin1')).not.toMatch(/otters|swimmers|athletes/)
    expect(age('-d -o ada.celarent items-Ada.celarent.age')).toBe(0)
    expect(open(`${cwd}/ada.celarent`).item(1).item.text).toBe(BARBARA)
    expect(celarent('export', '-w', 'ada.celarent', { cwd })).toMatchObject({ status: 2, stdout: '' })

    expect(run('export', '-o', 'out.csv.age').status).toBe(0)
    expect(age('-d -o out.csv out.csv.age')).toBe(0)
    expect(readFileSync(`${cwd}/out.csv`, 'utf8')).toMatch(/^\uFEFFid,text,.*otters/s)

    expect(age('-p -o theirs.csv.age out.csv', input + input)).toBe(0)
    const files = readdirSync(cwd)
    const wrong = celarent('merge', 'theirs.csv.age', '-w', 'new.celarent', { cwd, input: 'a wrong one' })
    expect(wrong).toMatchObject({
      status: 2,
      stderr: 'error: That is the wrong passphrase for theirs.csv.age. Nothing was changed.\n',
    })
    expect(readdirSync(cwd)).toEqual(files)
    expect(celarent('decrypt', 'theirs.csv.age', { cwd, input }).status).toBe(0)
    expect(readFileSync(`${cwd}/theirs.csv`)).toEqual(readFileSync(`${cwd}/out.csv`))
  },
)
