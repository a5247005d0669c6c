import { describe, expect, test } from 'vitest'
import { pivotForm } from '../../../src/core/judging/normal-form.ts'
import { grammarOf } from '../../../src/core/reading/grammars.ts'
import { LANGUAGES } from '../../../src/core/languages/index.ts'
import { labelledSentences } from '../../../src/core/engine/corpus.ts'
import { readArgument } from '../../../src/core/reading/read-argument.ts'

const corpora = await Promise.all(LANGUAGES.map(async ({ tag, corpus }) => ({ tag, corpus: await corpus() })))

describe.each(corpora)('language $tag', ({ tag, corpus }) => {
  const grammar = grammarOf(tag)
  const sentences = labelledSentences(corpus)
  const asTerm = ({ text, start }) => grammar.phrase(text, start)
  const meaningOf = (reading) =>
    pivotForm({
      ...reading,
      subject: { ...reading.subject, text: grammar.termKey(reading.subject.text) },
      predicate: { ...reading.predicate, text: grammar.termKey(reading.predicate.text) },
    })

  test('the rules read each wording as labelled', () => {
    const misread = sentences.flatMap(({ text, reading }) => {
      if (!reading) return []
      const wanted = meaningOf({ ...reading, subject: asTerm(reading.subject), predicate: asTerm(reading.predicate) })
      const match = grammar.match(text)
      // Where the wording shows no boundary, the labelled one must be among those that the argument chooses from.
      if (match && match.readings.some((found) => meaningOf(found) === wanted)) return []
      return [`${text} → ${match ? `${match.name}: ${match.readings.map(pivotForm)}` : 'unread'}`]
    })
    expect(misread).toEqual([])
  })

  test('the rules read each richer wording as labelled', () => {
    const readingsOf = (text) => grammar.match(text)?.readings.map(pivotForm) ?? []
    const misread = (corpus.richer ?? []).filter(([text, reading]) => !readingsOf(text).includes(reading))
    expect(misread.map(([text]) => [text, readingsOf(text)])).toEqual([])
  })

  test('no rule reads what is not categorical', () => {
    const read = corpus.notCategorical.filter((text) => readArgument(text, tag).sentences.some(({ read }) => read))
    expect(read).toEqual([])
  })

  test('each wording is one sentence', () => {
    expect(sentences.filter(({ text, reading }) => reading && readArgument(text, tag).sentences.length !== 1)).toEqual(
      [],
    )
  })

  test('inflections and known rewordings are one term', () => {
    expect(corpus.sameTerm.filter(([a, b]) => grammar.termKey(a) !== grammar.termKey(b))).toEqual([])
  })

  test('other words stay apart', () => {
    const pairs = [...corpus.differentTerms, ...corpus.synonyms]
    expect(pairs.filter(([a, b]) => grammar.termKey(a) === grammar.termKey(b))).toEqual([])
  })

  test('any three wordings tell the language', () => {
    const texts = sentences.filter(({ reading }) => reading).map(({ text }) => text)
    const items = texts.map((text, at) =>
      [text, texts.at(at - (37 % texts.length)), texts.at(at - (71 % texts.length))].join(' '),
    )
    expect(items.filter((item) => readArgument(item).language !== tag)).toEqual([])
  })
})
