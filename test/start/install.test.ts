import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'

const root = join(import.meta.dirname, '../..')

test("node-llama-cpp's install script compiles nothing, and so cannot fail the install", () => {
  const script = join(root, 'node_modules/node-llama-cpp/dist/cli/cli.js')
  const env = { npm_package_json: join(root, 'package.json') }
  expect(execFileSync(process.execPath, [script, 'postinstall'], { env, encoding: 'utf8' })).toContain('Skipping')
})
