/** Judging knows no taught endings, so each pair of forms in an argument is linked for it. */
import { TAUGHT_FORMS, type Argument, type Reading, type TermLink } from '../argument/argument.ts'
import type { FormsFix } from '../argument/fix.ts'
import { grammarOf } from '../reading/grammars.ts'
import type { Forms } from './forms.ts'
import { lexerOf } from './words.ts'

export function withFormsLinked(argument: Argument, forms: Forms, onUse: (fix: FormsFix) => void): Argument {
  const { language, sentences, links, doubtful = [] } = argument
  const [keyOf, { wordsOf }] = [(text: string) => grammarOf(language).termKey(text), lexerOf(language)]
  const termsOf = ({ subject, predicate }: Reading) => [subject.text, predicate.text]
  const related = sentences.flatMap(({ read }) => (read?.reading ? [termsOf(read.reading)] : []))
  const terms = [...new Map(related.flat().map((text) => [keyOf(text), text])).values()]
  const isIn = (pairs: readonly string[][], a: string, b: string) =>
    pairs.some((pair) => [a, b].every((text) => pair.map(keyOf).includes(keyOf(text))))
  const answered = links.map(({ a, b }) => [a, b])
  const isLone = (text: string) =>
    related.flat().filter((other) => forms.join(wordsOf(other), wordsOf(text))).length === 1

  const found: { a: string; b: string; fixes: FormsFix[] }[] = []
  const classes = new Map(terms.map((text) => [keyOf(text), keyOf(text)]))
  const classOf = (text: string) => classes.get(keyOf(text))!
  terms.forEach((b, index) => {
    for (const a of terms.slice(0, index)) {
      if (classOf(a) === classOf(b)) continue
      const [first, second] = [wordsOf(a), wordsOf(b)]
      const mayChangeInside = () => isIn(doubtful, a, b) && isLone(a) && isLone(b)
      const fixes = forms.join(first, second) ?? (mayChangeInside() ? forms.joinLoosely(first, second) : undefined)
      if (!fixes || isIn(related, a, b) || isIn(answered, a, b)) continue
      found.push({ a, b, fixes })
      const [kept, merged] = [classOf(a), classOf(b)]
      for (const [key, value] of classes) if (value === merged) classes.set(key, kept)
    }
  })

  // A sentence that has two terms shows that they are two. If the forms would make them one, some form is another word.
  const clashing = new Set(
    related.flatMap(([a, b]) => (keyOf(a!) !== keyOf(b!) && classOf(a!) === classOf(b!) ? classOf(a!) : [])),
  )
  for (const { fixes } of found) fixes.forEach(onUse)
  const sure = found.filter(({ a }) => !clashing.has(classOf(a)))
  const doubts = found.filter((pair) => !sure.includes(pair)).map(({ a, b }): [string, string] => [a, b])
  const linked = sure.map(({ a, b }): TermLink => ({ a, b, same: true, by: 'person', source: TAUGHT_FORMS }))
  return { ...argument, links: [...linked, ...links], ...(doubts.length > 0 && { doubtful: [...doubtful, ...doubts] }) }
}
