/** A stored reading is the machine's alone, and the rules' part of it is today's. */
import type { Argument, Attempt, Sentence } from '../core/argument/argument.ts'
import type { Item } from '../core/argument/item.ts'
import { readItem } from '../core/reading/read-argument.ts'

const isFixed = ({ read, setAside }: Sentence) => setAside === true || read?.by === 'person'
const isModels = (attempt: Attempt | undefined) => attempt?.by === 'model'

/** Reads again what the rules read, keeps what a model added, and leaves out any fix: format 1 stored those too. */
export function readAgain(stored: Argument, item: Item, method: string): Argument {
  if (stored.withheld || stored.direct || method === 'direct') return stored
  const links = stored.links.filter(({ by }) => by === 'model')
  // A packet does not say by which method it was read.
  if (method === 'model' || (method === '' && stored.sentences.every(({ read }) => isModels(read)))) {
    const sentences = stored.sentences.map((old) => (isFixed(old) ? { text: old.text, start: old.start } : old))
    return { ...stored, sentences, links }
  }
  const fresh = readItem(item)
  const earlier = new Map(stored.sentences.map((sentence) => [sentence.text, sentence]))
  const sentences = fresh.sentences.map((sentence): Sentence => {
    const old = earlier.get(sentence.text)
    if (!old || isFixed(old)) return sentence
    if (!sentence.read && (isModels(old.read) || isModels(old.guess)) && old.read?.by !== 'rules') {
      return { ...old, start: sentence.start }
    }
    return isModels(old.secondOpinion) ? { ...sentence, secondOpinion: old.secondOpinion } : sentence
  })
  return { ...fresh, sentences, links: [...fresh.links, ...links] }
}
