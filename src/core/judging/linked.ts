/** Which terms, and which unread sentences, can bear on a conclusion. */
import { presence } from '../terms/similarity.ts'
import { atomsOf, type Atom, type Structured } from '../terms/structure.ts'
import type { Term } from '../terms/term.ts'
import type { Case } from './ruling.ts'
import type { Effect } from './suppositions.ts'

/** One use of each of the conclusions' terms, and of all that premises or suppositions link to them, nearest first. */
export function linkedAtoms(
  premises: readonly Structured[],
  conclusions: readonly Structured[],
  effects: readonly Effect[] = [],
): Map<string, Atom> {
  const neighbours = new Map<string, Atom[]>()
  const byId = new Map<string, Atom>()
  const link = (id: string, atoms: Atom[]) => neighbours.get(id)?.push(...atoms) ?? neighbours.set(id, [...atoms])
  for (const atoms of premises.map(atomsOf)) {
    for (const atom of atoms) {
      byId.set(atom.id, atom)
      link(atom.id, atoms)
    }
  }
  for (const effect of effects) {
    if (!('other' in effect)) continue
    const ends = [effect.id, effect.other]
    for (const id of ends)
      link(
        id,
        ends.flatMap((end) => byId.get(end) ?? []),
      )
  }
  const linked = new Map(conclusions.flatMap(atomsOf).map((atom) => [atom.id, atom]))
  for (const id of linked.keys()) {
    for (const atom of neighbours.get(id) ?? []) if (!linked.has(atom.id)) linked.set(atom.id, atom)
  }
  return linked
}

/** The unread premises that mention one of the terms. */
export function mentioning(terms: readonly Term[], { argument, unread, grammar }: Case): number[] {
  return unread
    .filter(({ sentence, text }) => {
      // With no rules, nothing tells what forms a term can take.
      if (grammar.language.grammar.rules.length === 0 && !argument.sentences[sentence]!.unlinked) return true
      const stems = grammar.stems(text)
      return terms.some((term) => mentions(stems, term))
    })
    .map(({ sentence }) => sentence)
}

/** It errs toward yes, since a wrong no would pass an unread argument off as invalid. */
function mentions(stems: readonly string[], term: Term): boolean {
  const words = term.key.split(' ')
  const longest = Math.max(...words.map((word) => word.length))
  const isTelling = (word: string) => word.length > 4 || (word.length === longest && longest > 1)
  return words.some((word) => isTelling(word) && stems.includes(word)) || presence(term, stems) >= 0.5
}
