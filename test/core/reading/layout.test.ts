import { expect, test } from 'vitest'
import { conclusionsOf } from '../../../src/core/argument/argument.ts'
import { readArgument } from '../../../src/core/reading/read-argument.ts'
import { expectVerdicts } from '../verdicts.ts'

const conclusionsIn = (...input) => {
  const argument = readArgument(...input)
  return conclusionsOf(argument).map((sentence) => argument.sentences[sentence].text)
}

test('a question after a labelled conclusion is no second conclusion, in any language', () => {
  expectVerdicts([
    ['valid', 'Aussage: Alle Geigen sind Instrumente.\nSchlussfolgerung: Einige Instrumente sind Geigen.\nPasst das?'],
    ['valid', 'Premise: No eels are birds.\nConclusion: No birds are eels.\nIs the student right?'],
  ])
})

test('a list of conclusions may run on in one line', () => {
  expect(conclusionsIn('所有猫都是动物。结论：Ⅰ.有些猫是动物；Ⅱ.有些动物是猫。')).toHaveLength(2)
  expect(conclusionsIn('All eels are fish. Conclusions: I. Some eels are fish II. Some fish are eels')).toHaveLength(2)
})

test('a denial stops at a comma before "and"', () => {
  expectVerdicts([
    ['valid', 'It is false that all birds fly, and all birds are animals. So some animals do not fly.'],
    ['unread', 'It is false that all birds fly and all birds are animals. So some animals do not fly.'],
  ])
})

test('a conclusion column is the conclusion, whatever a premise starts with', () => {
  const premises = 'So all eels are fish. All fish swim.\n'
  expect(conclusionsIn(`${premises}All eels swim.`, undefined, premises.length)).toEqual(['All eels swim.'])
})

test('a declared language is never overridden', () => {
  const { language, sentences } = readArgument('All eels are fish. So some fish are eels.', 'ja')
  expect([language, sentences.some(({ read }) => read)]).toEqual(['ja', false])
})

test('two statements with no copula are not taken for one with two subjects', () => {
  expectVerdicts([['valid or unread', 'সব কৃষক ধান কাটে আর রবি ধান কাটে না। অতএব রবি কৃষক নয়।']])
})

test('a Chinese remark between commas is no statement of its own', () => {
  expectVerdicts([
    ['invalid or unread', '所有鸟都是哺乳动物，这种说法是错误的。所以有些鸟是哺乳动物。'],
    ['valid or unread', '所有的玫瑰，作为一个群体，都是花。所以有些花是玫瑰。'],
    ['valid', '所有的气体都是看不见的。所以有些看不见的东西是气体。'],
  ])
})

test('an unknown word before an article is no name', () => {
  expectVerdicts([['valid or unread', 'Scarce a goose is a fish. Gus is a goose. So Gus is not a fish.']])
})
