import { readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { partsOf } from '../../../src/core/argument/argument.ts'
import { pivotForm } from '../../../src/core/judging/normal-form.ts'
import { LANGUAGES } from '../../../src/core/languages/index.ts'
import { Grammar } from '../../../src/core/reading/grammar.ts'
import { grammarOf } from '../../../src/core/reading/grammars.ts'

const unmarked = (text) => text.replace(/[[\]{}]/g, '')
const marksOf = (text) => [/\[(.+?)\]/, /\{(.+?)\}/].map((mark) => mark.exec(text)?.[1])
const isByTag = (example) => typeof example === 'object' && !Array.isArray(example)

const writtenIn = ({ frames = [], rules = [], compounds = [] } = {}) => [
  ...frames,
  ...rules.flatMap((rule) => (rule.openings ? [...rule.openings, ...rule.predications] : [rule])),
  ...compounds,
]

/** What is wrong with each rule's example. A rule that is written once may stand in several pairings, or be varied. */
function faultsOf(rules, tag, check) {
  const faults = rules.flatMap((rule) => {
    const name = rule.name ?? rule.pattern
    if (!rule.example || Object.keys(rule.example).length === 0) return [`${name} has no example`]
    const example = isByTag(rule.example) ? rule.example[tag] : rule.example
    const fault = example && check(rule, example)
    return fault ? [`${name}: ${example} → ${fault}`] : []
  })
  return [...new Set(faults)]
}

describe.each(LANGUAGES)('language $tag', (language) => {
  const { tag, lexicon, rough } = language
  const grammar = grammarOf(tag)

  const readBy = (read) => (rule, example) => {
    const match = read(unmarked(example))
    if (rule.means === null) return match && 'it is read'
    if (!match) return 'unread'
    const found = `${match.used.map(({ name }) => name).join(', ')}: ${match.readings.map(pivotForm).join(' | ')}`
    if (!match.used.some((used) => used.name === rule.name && used.example === rule.example)) return found
    const hasTerms = (reading) =>
      marksOf(example).every(
        (term) => !term || partsOf(reading).some(({ text }) => text.endsWith(grammar.phrase(term).text)),
      )
    return match.readings.some(hasTerms) ? null : found
  }

  test('it has the five files', () => {
    const files = readdirSync(new URL(`../../../src/core/languages/${tag}`, import.meta.url))
    expect(files.sort()).toEqual(['corpus.ts', 'grammar.ts', 'index.ts', 'lexicon.ts', 'rough.ts'])
  })

  test('each rule of the grammar reads its example, with the rough layer and without', () => {
    const strict = new Grammar({ ...language, rough: {} })
    for (const reader of [grammar, strict]) {
      const check = readBy((text) => reader.match(text))
      expect(faultsOf(writtenIn(language.grammar), tag, check)).toEqual([])
    }
  })

  test('each rough rule reads its example', () => {
    const check = readBy((text) => grammar.match(text))
    expect(faultsOf(writtenIn(rough), tag, check)).toEqual([])
  })

  test('each rule of the fallback guesses at its example', () => {
    const check = readBy((text) => grammar.fallback.match(text, grammar.withoutAsides(grammar.tokenize(text))))
    const added = writtenIn(rough.hints).filter(
      (rule) => ![language.grammar, rough].flatMap(writtenIn).some(({ example }) => example === rule.example),
    )
    expect(faultsOf(added, tag, check)).toEqual([])
  })

  test('each division parts its example', () => {
    const check = (rule, example) => {
      const [head, modifier] = marksOf(example)
      const parts = grammar.term(unmarked(example)).parts()
      const isFound = parts.some((part) => part.rule === rule && part.head === head && part.modifier.endsWith(modifier))
      return isFound ? null : JSON.stringify(parts.map(({ rule, head, modifier }) => [rule.name, head, modifier]))
    }
    expect(faultsOf(language.grammar.divisions ?? [], tag, check)).toEqual([])
  })

  test('each rewording and core joins its example', () => {
    const keysOf = (texts) => texts.map((text) => grammar.termKey(text))
    const joins = (_, texts) => (new Set(keysOf(texts)).size === 1 ? null : keysOf(texts).join(' ≠ '))
    expect(faultsOf(lexicon.rewordings ?? [], tag, joins)).toEqual([])
    const hasCore = (_, [term, core]) => (grammar.term(term).core === grammar.termKey(core) ? null : 'another core')
    expect(faultsOf(lexicon.cores ?? [], tag, hasCore)).toEqual([])
  })
})
