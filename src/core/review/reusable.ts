import { pivotForm } from '../judging/normal-form.ts'
import type { Argument, Sentence } from '../argument/argument.ts'
import type { Fix } from '../argument/fix.ts'

const meaningOf = ({ read, setAside }: Sentence) => (setAside ? 'aside' : read?.reading && pivotForm(read.reading))

/** The part of one edit that would hold in other items too. */
export function reusableFix(before: Argument, after: Argument): Fix | null {
  const link = after.links.find((added) => added.by === 'person' && !before.links.includes(added))
  if (link) return { kind: 'terms', link }
  if (before.sentences.length !== after.sentences.length) return null
  const changed = after.sentences.find((sentence, index) => meaningOf(sentence) !== meaningOf(before.sentences[index]!))
  if (!changed || !meaningOf(changed)) return null
  return { kind: 'sentence', text: changed.text, reading: changed.setAside ? null : changed.read!.reading }
}
