import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import fc from 'fast-check'
import { afterAll } from 'vitest'

fc.configureGlobal({ seed: 20_260_211 })

// Tests never see the developer's own model or settings.
const home = mkdtempSync(join(tmpdir(), 'celarent-home-'))
process.env.CELARENT_HOME = home
delete process.env.CELARENT_MODEL
afterAll(() => rmSync(home, { recursive: true, force: true }))
