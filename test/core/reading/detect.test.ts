import fc from 'fast-check'
import { expect, test } from 'vitest'
import { loadBlindSet } from '../../../bench/data.ts'
import { LANGUAGES } from '../../../src/core/languages/index.ts'
import { detectLanguages } from '../../../src/core/reading/detect.ts'
import { languageTag } from '../../../src/core/reading/language-tag.ts'
import { OTHERS, OURS, UNLISTED } from './detect-samples.ts'

const isOurs = (tag: string) => LANGUAGES.some((language) => language.tag === tag)

test.each(OURS)('$tag comes first for $text', ({ tag, text }) => expect(detectLanguages(text)[0]).toBe(tag))

test.each(OTHERS)('$tag gets its own tag: $text', ({ tag, text }) => expect(detectLanguages(text)).toEqual([tag]))

test.each(UNLISTED)('$tag is never one of ours', ({ text }) => expect(detectLanguages(text).filter(isOurs)).toEqual([]))

test('a rough translation gets its language, and no second one', () => {
  const items = [...loadBlindSet(3), ...loadBlindSet(4)]
  expect(items.filter(({ text, language }) => detectLanguages(text).join() !== language)).toEqual([])
})

test('sisters are both named where the words fit both', () => {
  expect(detectLanguages('Todo gato corre. Todo tigre salta.')).toEqual(['es', 'pt'])
})

test('accents may be separate characters', () => {
  expect(detectLanguages('Tots els gossos són animals.'.normalize('NFD'))).toEqual(['ca'])
})

test.each(['', '12 + 3', 'Blorp zibble fnarg.'])('%j has no language', (text) => {
  expect(detectLanguages(text)).toEqual(['und'])
})

test('any text gets one tag, or several of ours', () => {
  const property = fc.property(fc.string({ unit: 'binary' }), (text) => {
    const tags = detectLanguages(text)
    return tags.length === 1 || (tags.length > 1 && tags.every(isOurs))
  })
  fc.assert(property, { seed: 1 })
})

test.each(LANGUAGES)('the name $name gives its tag', ({ name, tag }) => expect(languageTag(name)).toBe(tag))

test.each([
  ['zh-CN', 'zh'],
  [' PT_br ', 'pt'],
  ['deu', 'de'],
  ['jpn', 'ja'],
  ['Japanese', 'ja'],
  ['UKRAINIAN', 'uk'],
  ['Swiss German', 'gsw'],
  ['Brazilian Portuguese', 'pt'],
  ['Chinese (Traditional)', 'zh'],
  ['und', null],
  ['unknown', null],
  ['', null],
])('the label %j gives %j', (label, tag) => expect(languageTag(label)).toBe(tag))

test('English with no grammar word is told by the dictionary', () => {
  expect(detectLanguages('Iron is metal. Metals conduct electricity. Iron conducts electricity.')).toEqual(['en'])
})
