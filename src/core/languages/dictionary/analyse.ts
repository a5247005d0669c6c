import { memoize } from '../../memoize.ts'
import { countSyllables, withoutEnding, type Ending } from './endings.ts'
import { entryOf, has, valueOf, type Entry } from './entries.ts'
import { MARK, unpackWeight, unpackWord, WORD_CLASSES, type WordClass } from './fields.ts'

export type Form = 'base' | 'plural' | 'third' | 'past' | 'participle' | 'ing' | 'comparative' | 'superlative'

export interface Analysis {
  lemma: string
  class: WordClass
  form: Form
  /** About how often the lemma has this class in WordNet's tagged texts, plus its senses. At least 1. */
  weight: number
}

export const INFLECTIONS: readonly { form: Form; ending: Ending; classes: readonly WordClass[] }[] = [
  { form: 'plural', ending: 's', classes: ['noun'] },
  { form: 'third', ending: 's', classes: ['verb'] },
  { form: 'past', ending: 'ed', classes: ['verb'] },
  { form: 'participle', ending: 'ed', classes: ['verb'] },
  { form: 'ing', ending: 'ing', classes: ['verb'] },
  { form: 'comparative', ending: 'er', classes: ['adjective', 'adverb'] },
  { form: 'superlative', ending: 'est', classes: ['adjective', 'adverb'] },
]

/** Other lemmas this short are symbols and particles: "his" is no plural of "hi". */
const SHORT_LEMMAS = ['ad', 'ax', 'do', 'ex', 'go', 'ox', 'tv']

const isDegree = (ending: Ending) => ending === 'er' || ending === 'est'

function takesEnding(entry: Entry, ending: Ending): boolean {
  if (entry.key.length < 3 && (!SHORT_LEMMAS.includes(entry.key) || isDegree(ending))) return false
  if (isDegree(ending)) return countSyllables(entry.key.replace(/^un/, '')) <= 2
  return ending === 'ed' ? !has(entry, MARK.irregularVerb) : !has(entry, MARK.name)
}

/** Every way to take a word as a form of a noun, verb, adjective or adverb, commonest first. */
export const analyse = memoize((word): readonly Analysis[] => {
  const analyses: Analysis[] = []
  if (word.includes('_') || word.includes(' ')) return analyses
  const add = (lemma: string, entry: Entry, classes: readonly WordClass[], form: Form, limit = Infinity) => {
    for (const wordClass of classes) {
      const packed = valueOf(entry, MARK[wordClass])
      if (packed === undefined) continue
      analyses.push({ lemma, class: wordClass, form, weight: Math.min(unpackWeight(packed), limit) })
    }
  }
  const own = entryOf(word)
  const addIrregular = (form: Form, classes: readonly WordClass[]) => {
    const mark = MARK[form]
    for (const field of own.fields) {
      if (field[0] !== mark) continue
      const lemma = unpackWord(own.key, field.slice(1))
      add(lemma, entryOf(lemma), classes, form)
    }
  }

  add(word, own, WORD_CLASSES, 'base')
  addIrregular('base', ['verb'])
  // "Owner" and "forest" could be degrees of "own" and "fore", but hardly ever are.
  const isUnlikelyDegree = analyses.length > 0 && !has(own, MARK.adjective)
  for (const { form, ending, classes } of INFLECTIONS) {
    addIrregular(form, classes)
    for (const lemma of withoutEnding(word, ending)) {
      const entry = entryOf(lemma)
      if (!takesEnding(entry, ending)) continue
      add(lemma, entry, classes, form, isDegree(ending) && isUnlikelyDegree ? 1 : Infinity)
    }
  }
  return analyses.sort((a, b) => b.weight - a.weight)
})
