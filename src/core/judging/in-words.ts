/** A statement in letters, said again with the argument's own terms. */
import type { Argument } from '../argument/argument.ts'
import { wordProposition } from '../logic/canonical.ts'
import { isLiteral, type Proposition } from '../logic/proposition.ts'
import { grammarOf } from '../reading/grammars.ts'
import type { Judgement } from './judgement.ts'
import type { LetterUse } from './lettering.ts'

export interface Worded {
  proposition: Proposition
  /** `No geckos are things that have fur.` */
  text: string
}

export function inWords(
  proposition: Proposition,
  argument: Argument,
  { terms, uses }: Pick<Judgement, 'terms' | 'uses'>,
): Worded {
  const wordingOf = (letter: string) => {
    // A sentence's first word has a capital that is not the term's.
    const own = uses.filter((use) => use.letter === letter && !use.opposed)
    const inner = own.filter(({ start }) => start !== 0)
    if (argument.language === 'en')
      return inEnglish(inner.length > 0 ? inner : own, argument) ?? terms[letter] ?? letter
    return inner[0]?.text ?? terms[letter] ?? letter
  }
  const text = wordProposition(proposition, wordingOf)
  const { singular, identity, predicate } = proposition
  const said = singular && !identity && isLiteral(predicate) && !predicate.negated && wordingOf(predicate.term)
  if (!said || argument.language !== 'en' || !isPlural(said)) return { proposition, text }
  return { proposition, text: `${text.slice(0, -said.length - 1)}among ${said}.` }
}

const stem = (word: string) => grammarOf('en').language.lexicon.stem(word)
const withoutS = (word: string) =>
  word.endsWith('s') && stem(word.toLowerCase()).length > 1 ? stem(word.toLowerCase()) : word
const isPlural = (wording: string) => {
  const last = wording.split(' ').at(-1)!
  return wording.startsWith('things that ') || withoutS(last).toLowerCase() !== last.toLowerCase()
}

/** The frame is English too, so here a term can be made to fit it: a plural if there is one, and a verb as a class. */
function inEnglish(uses: readonly LetterUse[], { sentences }: Argument): string | undefined {
  const verbal = uses.find(({ sentence, start }) => {
    const { text, read } = sentences[sentence]!
    return start !== undefined && start === read?.reading?.predicate.start && grammarOf('en').match(text)?.isBare
  })
  if (verbal) return `things that ${verbal.text.replace(/^\S+/, withoutS)}`
  return (uses.find(({ text }) => isPlural(text)) ?? uses[0])?.text
}
