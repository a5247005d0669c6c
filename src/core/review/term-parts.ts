/** The ways in which a person can split a term into parts, add to it, or take it as one. */
import { leavesOf, type Argument, type Phrase, type Reading } from '../argument/argument.ts'
import { groupBy } from '../group-by.ts'
import type { Judgement } from '../judging/judgement.ts'
import { wordPhrase } from '../judging/normal-form.ts'
import { CONNECTIVES, isLiteral, isUniversal } from '../logic/proposition.ts'
import type { Grammar } from '../reading/grammar.ts'
import { grammarOf } from '../reading/grammars.ts'
import { SIDES, type Editor, type Side } from './edits.ts'
import { joined, negatedIf } from './phrases.ts'

export interface Regrouping {
  /** The term as it would be. */
  label: string
  place: Side | 'except'
  apply(): Argument
}

/** Words of the sentence. */
interface Selected {
  text: string
  start: number
}

/** With selected words, only the ways that make them a part. Otherwise the likeliest come first. */
export function regroupings(editor: Editor, judgement: Judgement, sentence: number, selected?: Selected): Regrouping[] {
  const reading = editor.readingOf(sentence)
  if (!reading) return []
  const grammar = grammarOf(editor.argument.language)
  const offer = (place: Regrouping['place'], phrase: Phrase | undefined, label = wordPhrase(phrase!)): Regrouping => ({
    label,
    place,
    apply: () => editor.setReading(sentence, { ...reading, [place]: phrase }),
  })
  // A name has no parts.
  const sides = SIDES.filter((side) => !(side === 'subject' ? reading.singular : reading.identity))
  const cuts = (ways: (leaf: Phrase) => Phrase[][], connectives: readonly ('and' | 'or')[] = CONNECTIVES) =>
    sides.flatMap((side) =>
      leavesOf(reading[side]).flatMap((leaf) =>
        ways(leaf).flatMap((parts) =>
          connectives.map((connective) => offer(side, replaced(reading[side], leaf, joined(connective, parts)))),
        ),
      ),
    )

  if (selected) {
    const inside = cuts((leaf) => cutAround(leaf, selected, grammar))
    if (inside.length > 0) return inside
    const part = editor.phraseIn(sentence, selected.text, selected.start)
    const added = sides.flatMap((side) =>
      CONNECTIVES.flatMap((connective) =>
        [part, negatedIf(!part.negated, part)].map((more) => offer(side, joined(connective, [reading[side], more]))),
      ),
    )
    return takesException(reading) ? [...added, offer('except', part)] : added
  }

  const judged = judgement.propositions[sentence]
  const offers = [
    ...sides
      .filter((side) => reading[side].joins ?? (judged && !isLiteral(judged[side])))
      .map((side) => offer(side, asWhole(reading[side]), `${wordPhrase(asWhole(reading[side]))}, as one term`)),
    ...(reading.except ? [offer('except', undefined, 'No exception')] : []),
    ...cuts((leaf) => byGrammar(leaf, grammar), ['and']),
    ...cuts((leaf) => atEachGap(leaf, grammar)),
  ]
  return [...groupBy(offers, ({ place, label }) => place + label).values()].map(([first]) => first!)
}

const takesException = ({ type, singular }: Reading) => isUniversal(type) && !singular

const asWhole = ({ joins, ...phrase }: Phrase): Phrase => ({ ...phrase, whole: true })

function replaced(phrase: Phrase, leaf: Phrase, by: Phrase): Phrase {
  // It keeps its own words, so that taking it as one term again gives them back.
  if (phrase === leaf) {
    const { whole, ...rest } = leaf
    return { ...rest, joins: by.joins }
  }
  if (!phrase.joins) return phrase
  const parts = phrase.joins.parts.map((part) => replaced(part, leaf, by))
  return { ...phrase, joins: { ...phrase.joins, parts } }
}

function slice({ text, start }: Phrase, from: number, to: number, grammar: Grammar): Phrase {
  return grammar.phrase(text.slice(from, to), start === undefined ? undefined : start + from)
}

function byGrammar(leaf: Phrase, grammar: Grammar): Phrase[][] {
  const partOf = (words: string) => {
    const at = leaf.text.indexOf(words)
    return at < 0 ? grammar.phrase(words) : slice(leaf, at, at + words.length, grammar)
  }
  return grammar
    .term(leaf.text)
    .parts()
    .filter(({ rule }) => rule.kind === 'adjective' || rule.kind === 'clause')
    .map(({ head, modifier }) => [partOf(modifier), partOf(head)].sort((a, b) => (a.start ?? 0) - (b.start ?? 0)))
}

/** Between any two words, and then around each word, which may be one such as "and". */
function atEachGap(leaf: Phrase, grammar: Grammar): Phrase[][] {
  const words = grammar.tokenize(leaf.text)
  const logical = new Set(grammar.logicalWords(leaf.text).map(({ start }) => start))
  const cut = (before: number, after: number) => [
    slice(leaf, 0, words[before]!.end, grammar),
    slice(leaf, words[after]!.start, leaf.text.length, grammar),
  ]
  const inner = [...words.keys()].slice(1, -1)
  const isJoining = (at: number) => logical.has(words[at]!.start)
  return [
    ...inner.filter(isJoining).map((at) => cut(at - 1, at + 1)),
    ...words.slice(1).map((_, at) => cut(at, at + 1)),
    ...inner.filter((at) => !isJoining(at)).map((at) => cut(at - 1, at + 1)),
  ]
}

/** The selected words are one part, and the words on each side of them another, with or without the nearest word. */
function cutAround(leaf: Phrase, selected: Selected, grammar: Grammar): Phrase[][] {
  if (leaf.start === undefined) return []
  const from = selected.start - leaf.start
  const words = grammar.tokenize(leaf.text)
  const [first, next] = [
    words.findIndex(({ end }) => end > from),
    words.findLastIndex(({ start }) => start < from + selected.text.length) + 1,
  ]
  if (first < 0 || next <= first || next - first === words.length) return []
  const run = (some: typeof words) => (some[0] ? [slice(leaf, some[0].start, some.at(-1)!.end, grammar)] : [])
  const [before, after] = [words.slice(0, first), words.slice(next)]
  const part = run(words.slice(first, next))
  const ways = [[...run(before), ...part, ...run(after)]]
  if (before.length > 1 || after.length > 1) {
    const without = (some: typeof words, rest: typeof words) => run(some.length > 1 ? rest : some)
    ways.push([...without(before, before.slice(0, -1)), ...part, ...without(after, after.slice(1))])
  }
  return ways
}
