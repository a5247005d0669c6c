/** Reads the words in a slot as a term, which may be a compound of others. */
import { meaningOf, withLead, type Lead, type TermTree } from './meaning.ts'
import type { Slot, Template } from './pattern.ts'
import type { Compound } from './rules.ts'
import { leadSlot, Search, type Filling, type SlotGuard, type Span } from './template.ts'
import type { TermGuard } from './term-guard.ts'
import type { Token } from './tokens.ts'

export interface CompiledCompound {
  compound: Compound
  template: Template
}

export interface ReadTerm {
  tree: TermTree
  /** Its meaning where it lists classes. */
  listed: TermTree
  /** The rules that read it, the outermost first. */
  compounds: readonly Compound[]
}

export type ReadSlots = Partial<Record<Slot, ReadTerm>>

const TAKES_COMPOUNDS: ReadonlySet<Slot> = new Set(['X', 'Y', 'H'])

export class TermReader implements SlotGuard {
  readonly #strict: TermGuard
  readonly #tolerant: TermGuard | undefined
  readonly #compounds: readonly CompiledCompound[]
  readonly #search: Search
  readonly #terms = new Map<number, ReadTerm | null>()

  /** With no compounds and no tolerant guard, it reads plain terms alone. */
  constructor(
    tokens: readonly Token[],
    strict: TermGuard,
    compounds: readonly CompiledCompound[] = [],
    tolerant?: TermGuard,
  ) {
    this.#strict = strict
    this.#tolerant = tolerant
    this.#compounds = compounds
    this.#search = new Search(tokens, this)
  }

  reach(slot: Slot, from: number): number {
    return this.#isOpen(slot) ? Infinity : (this.#tolerant ?? this.#strict).reach(slot, from)
  }

  mayEnd(slot: Slot, from: number, to: number): boolean {
    return this.#isOpen(slot) || (this.#tolerant ?? this.#strict).mayEnd(slot, from, to)
  }

  /** Whether a slot holds a compound is asked last, when the rest of its rule has matched. */
  #isOpen(slot: Slot): boolean {
    return this.#compounds.length > 0 && slot !== '_'
  }

  /** The terms in a rule's slots, or `null` if one holds none. */
  readSlots(filling: Filling, isInCompound = false): ReadSlots | null {
    const slots: ReadSlots = {}
    for (const key in filling) {
      const slot = key as keyof Filling
      if (slot === '_' || slot === 'N' || slot === 'verbs') continue
      const span = filling[slot]!
      const term = isInCompound && !TAKES_COMPOUNDS.has(slot) ? this.#plain(span) : this.read(span)
      if (!term) return null
      slots[slot] = term
    }
    return slots
  }

  read(span: Span): ReadTerm | null {
    if (span.isFixed || this.#compounds.length === 0) return this.#plain(span)
    const key = span.from * 1024 + span.to
    let term = this.#terms.get(key)
    if (term === undefined) {
      // A rule such as "[a] X" may come back to the same words.
      this.#terms.set(key, null)
      term = this.#strict.isTerm(span) ? this.#plain(span) : this.#compound(span)
      this.#terms.set(key, term)
    }
    return term
  }

  #plain(span: Span): ReadTerm | null {
    if (!span.isFixed && !(this.#tolerant ?? this.#strict).isTerm(span)) return null
    return { tree: { span }, listed: { span }, compounds: [] }
  }

  #compound(span: Span): ReadTerm | null {
    for (const { compound, template } of this.#compounds) {
      for (const { filling } of this.#search.covers(template, span.from, span.to)) {
        const slots = this.readSlots(filling, true)
        if (!slots) continue
        if (compound.means === null) return null
        const shared = filling.N && Object.fromEntries(Object.keys(slots).map((slot) => [slot, [filling.N!]]))
        const led = shared ?? (compound.lead ? { [leadSlot(template)!]: compound.lead } : {})
        const build = (formula: string, isListed: boolean) => {
          const tree = meaningOf(formula)(treesOf(slots, led, (slot) => isListed || slot === 'H'))
          // "Not A or B" is the words of its part, negated. "Neither A nor B" is its own words.
          return tree.joins && !tree.negated ? { ...tree, span, lead: undefined } : tree
        }
        const tree = build(compound.means, false)
        return {
          tree,
          listed: compound.listed ? build(compound.listed, true) : tree,
          compounds: [compound, ...Object.values(slots).flatMap(({ compounds }) => compounds)],
        }
      }
    }
    return this.#plain(span)
  }
}

export function treesOf(
  slots: ReadSlots,
  leads: Partial<Record<Slot, Lead>>,
  isListed: (slot: Slot) => boolean,
): Partial<Record<Slot, TermTree>> {
  const trees: Partial<Record<Slot, TermTree>> = {}
  for (const key in slots) {
    const slot = key as Slot
    const tree = isListed(slot) ? slots[slot]!.listed : slots[slot]!.tree
    trees[slot] = leads[slot] ? withLead(tree, leads[slot]) : tree
  }
  return trees
}
