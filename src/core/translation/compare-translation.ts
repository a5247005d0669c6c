/** Whether a translation still says what its source says, as far as logic goes. */
import type { Argument } from '../argument/argument.ts'
import type { Conventions } from '../argument/conventions.ts'
import { decide } from '../judging/decide.ts'
import { citeSentences } from '../logic/prose.ts'
import { align } from './align.ts'
import type { Change, Comparison, Difference, SentencePair } from './difference.ts'
import { Side } from './side.ts'

/** The search for the alignment grows with the cube of the length. */
const MAX_COMPARED_SENTENCES = 30

/** It compares readings, so it holds between any two languages and follows a person's corrections. */
export function compareTranslation(source: Argument, argument: Argument, conventions: Conventions): Comparison {
  const unaligned = (text: string): Comparison => {
    const pairs = [
      ...source.sentences.map((_, index) => ({ source: index, sentence: null })),
      ...argument.sentences.map((_, index) => ({ source: null, sentence: index })),
    ]
    return { translation: 'unread', source, pairs, changes: [], doubts: [{ sentences: [], text }] }
  }
  if (Math.max(source.sentences.length, argument.sentences.length) > MAX_COMPARED_SENTENCES)
    return unaligned('The texts are too long to be aligned.')
  const [from, to] = [new Side(source), new Side(argument)]
  const alignment = align(from, to)
  if (!alignment) return unaligned('The texts differ too much in length to be aligned.')

  const { pairs } = alignment
  const unread = pairs.flatMap((pair) => unreadIn(pair, from, to))
  const gaps = pairs.flatMap((pair) => gapAt(pair, from, to))
  // A sentence that nothing reads may hold two statements. Then no pair is sure, and neither is a gap.
  const isUnsure = gaps.length > 0 && (unread.length > 0 || gaps.some(({ kind }) => !kind))
  const found = isUnsure ? [UNALIGNED, ...unread] : [...gaps, ...alignment.differences, ...unread]
  if (gaps.length === 0) found.push(...pairs.flatMap((pair) => rolesIn(pair, from, to)))
  const differences = [...new Map(found.map((difference) => [difference.text, difference])).values()]

  const changes = differences.filter((difference): difference is Change => 'kind' in difference)
  const doubts = differences.filter(({ kind }) => !kind)
  const [was, is] = [source, argument].map((one) => decide(one, conventions).outcome.validity)
  if (was !== is) {
    const [before, after] = [was, is].map((validity) => (validity === null ? 'unread' : validity ? 'valid' : 'invalid'))
    const text = `The source is ${before}, and the translation is ${after}.`
    // With no fault to explain it, the difference lies in what we know of the two languages.
    if (changes.length > 0 && was !== null && is !== null) changes.push({ kind: 'verdict', sentences: [], text })
    else if (differences.length === 0) doubts.push({ sentences: [], text: `${text} No sentence shows why.` })
  }
  const translation = changes.length > 0 ? 'changed' : doubts.length > 0 ? 'unread' : 'same'
  return { translation, source, pairs, changes, doubts }
}

const UNALIGNED: Difference = { sentences: [], text: 'The texts have different numbers of sentences.' }

function unreadIn({ source, sentence }: SentencePair, from: Side, to: Side): Difference[] {
  if (source === null || sentence === null) return []
  const [was, is] = [from.clauses[source], to.clauses[sentence]]
  const isSetAside = to.argument.sentences[sentence]!.setAside
  if ((was && is) || (!was && isSetAside)) return []
  const where = citeSentences([sentence])
  const text = isSetAside
    ? `The source of ${where} has a reading, but its translation is set aside.`
    : `There is no sure reading of ${is ? `the source of ${where}` : where}${was || is ? '' : ', or of its source'}.`
  return [{ sentences: [sentence], text }]
}

/** A sentence with no partner is a fault only if it is read. Otherwise it may be a mere remark. */
function gapAt({ source, sentence }: SentencePair, from: Side, to: Side): Difference[] {
  if (sentence === null) {
    const text = `The translation lacks ${citeSentences([source!])} of the source.`
    return [from.clauses[source!] ? { kind: 'lost', sentences: [], text } : UNALIGNED]
  }
  if (source !== null || to.argument.sentences[sentence]!.setAside) return []
  const text = `The source has nothing for ${citeSentences([sentence])}.`
  return [to.clauses[sentence] ? { kind: 'added', sentences: [sentence], text } : UNALIGNED]
}

function rolesIn({ source, sentence }: SentencePair, from: Side, to: Side): Difference[] {
  if (source === null || sentence === null) return []
  if (from.conclusions.includes(source) === to.conclusions.includes(sentence)) return []
  return [{ sentences: [sentence], text: `Only one of the texts has ${citeSentences([sentence])} as a conclusion.` }]
}
