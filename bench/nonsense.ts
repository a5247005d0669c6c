import { judge } from '../src/core/judging/judge.ts'
import { DEFAULT_CONVENTIONS } from '../src/core/argument/conventions.ts'
import { isPlain } from '../src/core/logic/proposition.ts'
import { grammarOf } from '../src/core/reading/grammars.ts'
import { readArgument } from '../src/core/reading/read-argument.ts'
import { SIDES } from '../src/core/review/edits.ts'
import { nonsenseWord } from './items.ts'

/**
 * Judges a text, and then the same text with a made-up word for each word of its terms. The grammar's own words, such
 * as "has" and "of", stay. Gives `null` if the rules gave no verdict, or one that rested on a merge. A
 * made-up word is no name and no adjective, so it also gives `null` for anything but plain statements.
 */
export function judgeWithNonsense(text: string) {
  const argument = readArgument(text)
  const before = judge(argument, DEFAULT_CONVENTIONS)
  if (before.validity === null || before.merges.length > 0) return null
  if (before.propositions.some((each) => each && !isPlain(each))) return null

  const grammar = grammarOf(argument.language)
  const words = argument.sentences.flatMap(({ text: sentence, start, read }) =>
    (read?.reading ? SIDES.map((side) => read.reading![side]) : []).flatMap((phrase) => {
      // A term such as "can fly", from "cannot fly", is a span only at its end.
      const span = [...phrase.text].map((_, at) => phrase.text.slice(at)).find((end) => sentence.includes(end))!
      const offset = start + (phrase.start ?? sentence.lastIndexOf(span))
      return grammar.tokenize(span).map((token) => ({ ...token, start: offset + token.start, end: offset + token.end }))
    }),
  )
  const stemOf = ({ start, end }: (typeof words)[number]) => grammar.stems(text.slice(start, end)).join(' ')
  const kept = new Set(words.filter(({ word }) => grammar.isRuleWord(word)).map(stemOf))
  const stems = [...new Set(words.map(stemOf))]
  const madeUp = (number: number) =>
    argument.language === 'zh'
      ? String.fromCodePoint(0x3500 + number)
      : nonsenseWord(400 + 37 * number, argument.language)
  const swapped = words
    .filter((word) => !kept.has(stemOf(word)))
    .sort((a, b) => b.start - a.start)
    .reduce(
      (changed, word) => changed.slice(0, word.start) + madeUp(stems.indexOf(stemOf(word))) + changed.slice(word.end),
      text,
    )
  return { swapped, before: before.validity, after: judge(readArgument(swapped), DEFAULT_CONVENTIONS).validity }
}
