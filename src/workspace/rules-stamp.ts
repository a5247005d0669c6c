/** Tells one version of the rules from another, with no number that a developer has to remember to raise. */
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join, sep } from 'node:path'

/** A bundle has no sources beside it, so its build defines this. */
declare const BUILT_RULES_STAMP: string | undefined

/** A hash of all that reading and judging rest on: `src/core`, and the versions of the libraries. */
export function stampOfSources(root: string): string {
  const isSource = (name: string) => /^[^.].*\.\w+$/.test(name.split(sep).at(-1)!)
  const sources = readdirSync(join(root, 'src/core'), { recursive: true, encoding: 'utf8' }).filter(isSource)
  const files = ['package.json', ...sources.map((name) => `src/core/${name.replaceAll(sep, '/')}`).sort()]
  const hash = createHash('sha1')
  for (const file of files) hash.update(file).update(readFileSync(join(root, file), 'utf8').replaceAll('\r', ''))
  return hash.digest('base64url')
}

let stamp = typeof BUILT_RULES_STAMP === 'string' ? BUILT_RULES_STAMP : undefined

export const rulesStamp = (): string => (stamp ??= stampOfSources(join(import.meta.dirname, '../..')))

/** For the `define` of a build that runs in the repository's root. */
export const defineRulesStamp = () => ({ BUILT_RULES_STAMP: JSON.stringify(stampOfSources('.')) })
