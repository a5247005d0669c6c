import { globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'

test('the core has no import circle', () => {
  const files = globSync('src/core/**/*.ts')
  const importsOf = (file) =>
    [...readFileSync(file, 'utf8').matchAll(/from '(\.[^']+\.ts)'/g)].map(([, path]) => join(dirname(file), path))
  const circles = []
  const done = new Set()
  const visit = (file, path) => {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' → '))
    else if (!done.has(file)) {
      for (const next of importsOf(file)) visit(next, [...path, file])
      done.add(file)
    }
  }
  for (const file of files) visit(file, [])
  expect(done.size).toBe(files.length)
  expect(circles).toEqual([])
})
