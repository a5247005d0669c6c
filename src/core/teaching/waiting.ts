/** Orders unread items so that the first teaches most. */
import type { Argument } from '../argument/argument.ts'
import { groupBy } from '../group-by.ts'
import { sentencesAsked, termsAsked, type Question } from '../judging/questions.ts'
import { affixesOf, affixKey, areAlike, differingWords } from './forms.ts'
import { hasRules, lexerOf } from './words.ts'

export interface Unread {
  argument: Argument
  questions: readonly Question[]
}

/**
 * First an item for the frame or ending that the most items wait for, then one for the next, and so on. Of the items
 * that wait for the same, the one whose other questions teach most stands for them. The rest are left out.
 */
export function teachingOrder<Item extends Unread>(items: readonly Item[]): Item[] {
  const waits = new Map<Item, string[]>()
  for (const [language, some] of groupBy(items, ({ argument }) => argument.language)) {
    const frameOf = frameFinder(some, language)
    for (const item of some)
      waits.set(
        item,
        waitsOf(item, frameOf).map((wait) => `${language} ${wait}`),
      )
  }
  const waiting = groupBy(
    items.flatMap((item) => waits.get(item)!.map((wait) => ({ wait, item }))),
    ({ wait }) => wait,
  )
  const worthOf = (item: Item) =>
    waits.get(item)!.reduce((sum, wait) => sum + waiting.get(wait)!.length, 0) / waits.get(item)!.length
  const order = new Set<Item>()
  for (const some of [...waiting.values()].sort((a, b) => b.length - a.length)) {
    if (some.some(({ item }) => order.has(item))) continue
    order.add(some.map(({ item }) => item).reduce((best, item) => (worthOf(item) > worthOf(best) ? item : best)))
  }
  return [...order]
}

function waitsOf(
  { argument: { sentences, language }, questions }: Unread,
  frameOf: (text: string) => string,
): string[] {
  const isUnread = ({ read, setAside }: (typeof sentences)[number]) => !read?.reading && !setAside
  const unread = sentencesAsked(questions).length > 0 ? sentences.filter(isUnread) : []
  // A sentence that fits a pattern mostly waits only for the others.
  const unknown = unread.filter(({ guess }) => !guess?.taught)
  const frames = (unknown.length > 0 ? unknown : unread).map(({ text }) => frameOf(text))
  const endings = termsAsked(unread.length > 0 ? [] : questions).flatMap((pair) =>
    differingWords(pair, lexerOf(language)).map((words) =>
      (affixesOf(...words)?.map(affixKey) ?? words).sort().join(' '),
    ),
  )
  return [...new Set([...frames, ...endings])]
}

/**
 * A term stands in two sentences of its argument, now as the subject and now as the predicate. A word that often stands
 * in one or in three, or that nearly always starts a sentence, belongs to a frame.
 */
function frameFinder(items: readonly Unread[], language: string): (text: string) => string {
  const wordsOf = (text: string) =>
    lexerOf(language)
      .tokenize(text)
      .map(({ word }) => word)
  const tallies = new Map<string, { items: number; twice: number; first: number }>()
  for (const { argument } of items) {
    const sentences = argument.sentences.slice(0, 8).map(({ text }) => wordsOf(text).slice(0, 40))
    for (const word of new Set(sentences.flat())) {
      const isForm = (other: string) =>
        other === word || (other.length > 2 && word.length > 2 && areAlike([word], [other]))
      const tally = tallies.get(word) ?? { items: 0, twice: 0, first: 0 }
      const isTwice = sentences.filter((words) => words.some(isForm)).length === 2
      const isFirst = sentences.every((words) => words.indexOf(word) < 1)
      tallies.set(word, {
        items: tally.items + 1,
        twice: tally.twice + Number(isTwice),
        first: tally.first + Number(isFirst),
      })
    }
  }
  const isFrameWord = (word: string) => {
    const { items = 0, twice = 0, first = 0 } = tallies.get(word) ?? {}
    return items > 2 && (twice < 0.65 * items || first > 0.9 * items)
  }
  return (text) =>
    wordsOf(text)
      .map((word) => (isFrameWord(word) ? word : '…'))
      .filter((word, at, words) => word !== '…' || words[at - 1] !== '…')
      .join(' ')
}

/** The sentence to read next. With no rules it is the first that no pattern fits: another would teach nothing new. */
export function sentenceToTeach({ sentences, language }: Argument, questions: readonly Question[]): number | undefined {
  const asked = sentencesAsked(questions)
  if (asked.length === 0) return undefined
  const unknown = sentences.findIndex(({ read, guess, setAside }) => !read?.reading && !setAside && !guess?.taught)
  return unknown >= 0 && !hasRules(language) ? unknown : asked[0]
}
