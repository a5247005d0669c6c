import js from '@eslint/js'
import svelte from 'eslint-plugin-svelte'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

/** Imports point toward `core`: each folder lists the other folders, and the guarded packages, that it may use. */
const layers = {
  core: [],
  contracts: ['core'],
  formats: ['core', 'contracts', 'node:'],
  model: ['core', 'contracts', 'node:', 'node-llama-cpp'],
  workspace: ['core', 'contracts', 'node:', 'better-sqlite3'],
  pipeline: ['core', 'contracts', 'formats', 'model', 'workspace', 'node:'],
  ipc: ['core', 'contracts'],
  cli: ['core', 'contracts', 'formats', 'model', 'workspace', 'pipeline', 'node:'],
  main: ['core', 'contracts', 'formats', 'model', 'workspace', 'pipeline', 'ipc', 'node:', 'electron'],
  preload: ['ipc', 'electron'],
  renderer: ['core', 'contracts', 'ipc'],
}
const guardedPackages = ['node:', 'node-llama-cpp', 'better-sqlite3', 'electron']

const importRules = Object.entries(layers).map(([layer, allowed]) => {
  const isBarred = (name) => name !== layer && !allowed.includes(name)
  const folders = Object.keys(layers).filter(isBarred)
  const packages = guardedPackages.filter(isBarred)
  const message = `src/${layer} may use only: ${allowed.join(', ') || 'pure packages'}.`
  const patterns = [`^(\\.\\./)+(${folders.join('|')})/`, `^(${packages.join('|')})`]
  return {
    files: [`src/${layer}/**`],
    ignores: ['**/*.{json,css,html,svg}'],
    rules: { 'no-restricted-imports': ['error', { patterns: patterns.map((regex) => ({ regex, message })) }] },
  }
})

/** Inside `core`, each folder may use only those before it. */
const coreFolders = [
  'logic',
  'argument',
  'engine',
  'languages',
  'terms',
  'reading',
  'judging',
  'teaching',
  'translation',
  'review',
  'scoring',
]

const coreRules = coreFolders.slice(0, -1).map((folder, index) => {
  const later = {
    regex: `^(\\.\\./)+(${coreFolders.slice(index + 1).join('|')})/`,
    message: `core/${folder} may use only: ${coreFolders.slice(0, index).join(', ') || 'itself'}.`,
  }
  const [, { patterns }] = importRules[0].rules['no-restricted-imports']
  return {
    files: [`src/core/${folder}/**/*.ts`],
    rules: { 'no-restricted-imports': ['error', { patterns: [...patterns, later] }] },
  }
})

export default defineConfig(
  { ignores: ['out', 'dist', 'release', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['src/renderer/**', 'e2e/**'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    rules: {
      // Indexing is checked, so `!` marks an index that the code around it has proved.
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  importRules,
  coreRules,
)
