import { wordingsOf } from '../judging/wordings.ts'
import { grammarOf } from '../reading/grammars.ts'
import type { Argument, Sentence, TermLink } from '../argument/argument.ts'
import { meaningOf } from './compare.ts'
import { withLink } from './links.ts'
import type { Fix } from '../argument/fix.ts'

type FixOf<Kind> = Extract<Fix, { kind: Kind }>

/** People's corrections, ready to be laid over the machine's reading of any item. Of two that clash, the later counts. */
export class Fixes {
  readonly #sentences = new Map<string, FixOf<'sentence'>>()
  readonly #pairs: FixOf<'terms'>[] = []

  constructor(fixes: readonly Fix[]) {
    for (const fix of fixes) {
      if (fix.kind === 'sentence') this.#sentences.set(fix.text, fix)
      else this.#pairs.push(fix)
    }
  }

  /** Returns the same object if no fix changes it. `onUse` is told of each fix that does. */
  apply(argument: Argument, onUse?: (fix: Fix) => void): Argument {
    if (argument.direct) return argument
    let result = argument
    for (const [index, sentence] of argument.sentences.entries()) {
      const fix = this.#sentences.get(sentence.text)
      const fixed = fix && withFix(sentence, fix)
      if (!fixed || meaningOf(fixed) === meaningOf(sentence)) continue
      result = { ...result, sentences: result.sentences.with(index, fixed) }
      onUse?.(fix)
    }
    if (this.#pairs.length === 0) return result
    const holdsPair = pairFinder(result)
    for (const fix of this.#pairs) {
      const linked = holdsPair(fix.link) ? withLink(result, fix.link) : result
      if (linked !== result) onUse?.(fix)
      result = linked
    }
    return result
  }
}

function withFix(sentence: Sentence, { reading }: FixOf<'sentence'>): Sentence {
  if (reading === null) return { ...sentence, setAside: true }
  return { text: sentence.text, start: sentence.start, read: { by: 'person', source: 'reused correction', reading } }
}

function pairFinder(argument: Argument): (link: TermLink) => boolean {
  const grammar = grammarOf(argument.language)
  const texts = wordingsOf(argument)
  const keys = new Set([...texts].map((text) => grammar.termKey(text)))
  return ({ a, b }) => {
    const [first, second] = [grammar.termKey(a), grammar.termKey(b)]
    return first === second ? texts.has(a) && texts.has(b) : keys.has(first) && keys.has(second)
  }
}
