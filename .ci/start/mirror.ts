/** Serves the Electron of electron-for-tests on loopback, under the name of the release that the project asks for. */
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'

/** It opens the debugging port itself, so that we can look into the window and add nothing to the command. */
const WRAPPER = '#!/bin/sh\nexec "$0.bin" --remote-debugging-port=0 "$@"\n'

export async function serveMirror(electronPackage: string, work: string) {
  const { version } = JSON.parse(readFileSync(join(electronPackage, 'package.json'), 'utf8'))
  const name = `electron-v${version}-linux-x64.zip`
  const cwd = join(work, 'release')
  execFileSync('cp', ['-rL', join(electronPackage, 'dist'), cwd])
  execFileSync('mv', ['electron', 'electron.bin'], { cwd })
  writeFileSync(join(cwd, 'electron'), WRAPPER, { mode: 0o755 })
  execFileSync('zip', ['-qr0', join(work, name), '.'], { cwd })

  const zip = readFileSync(join(work, name))
  const files = {
    [`/v${version}/${name}`]: zip,
    [`/v${version}/SHASUMS256.txt`]: `${createHash('sha256').update(zip).digest('hex')} *${name}\n`,
  }
  const server = createServer(({ url }, response) => response.writeHead(files[url] ? 200 : 404).end(files[url]))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return { url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close() }
}
