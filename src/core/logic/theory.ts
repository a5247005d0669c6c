/**
 * Categorical statements as 2-SAT. A universal is a pair of implications that hold of everything. A particular, like
 * a term's existential import, is a witness: one thing of which some literals hold. The statements are consistent
 * when the implications can be satisfied, and lead from no witness to a literal and its opposite.
 */
import { isAffirmative, isUniversal, type Literal, type Proposition } from './proposition.ts'

export interface Semantics {
  existentialImport: boolean
  /** Terms that name exactly one thing. */
  individuals: ReadonlySet<string>
}

/** Term number n is 2n, and its complement 2n + 1. */
export type Node = number
export const opposite = (node: Node): Node => node ^ 1

export interface Implication {
  from: Node
  to: Node
  statement: number
}

export interface Witness {
  nodes: Node[]
  /** The statement that says it exists, or `null` for existential import. */
  statement: number | null
}

/** What follows about one thing, in the order found, each with its cause (`null` if it was assumed). */
export interface Closure {
  causes: Map<Node, Implication | null>
  /** A node that holds together with its opposite. */
  clash: Node | null
}

/** An individual is a term that is only ever the subject of "X is …". Used in any other way, it is a class. */
export function semanticsOf(propositions: readonly Proposition[], existentialImport: boolean): Semantics {
  const individuals = new Set<string>()
  for (const { singular, subject } of propositions) if (singular) individuals.add(subject.term)
  if (individuals.size > 0) {
    for (const { singular, subject, predicate } of propositions) {
      if (!singular || subject.negated) individuals.delete(subject.term)
      individuals.delete(predicate.term)
    }
  }
  return { existentialImport, individuals }
}

export class Theory {
  readonly terms: string[] = []
  /** What the statements themselves say exists. */
  readonly witnesses: Witness[] = []
  readonly semantics: Semantics
  readonly #numbers = new Map<string, number>()
  readonly #implications: Implication[][] = []

  constructor(statements: readonly Proposition[], semantics: Semantics) {
    this.semantics = semantics
    statements.forEach((proposition, statement) => {
      const [subject, predicate] = this.nodesOf(proposition)
      if (isUniversal(proposition.type)) {
        this.#imply(subject, predicate, statement)
        this.#imply(opposite(predicate), opposite(subject), statement)
        if (proposition.singular) this.witnesses.push({ nodes: [subject], statement })
      } else {
        this.witnesses.push({ nodes: [subject, predicate], statement })
      }
    })
  }

  /** The subject, and what is said of it: the predicate or, in a negative statement, its complement. */
  nodesOf({ type, subject, predicate }: Proposition): [Node, Node] {
    const [first, second] = [this.#node(subject), this.#node(predicate)]
    return [first, isAffirmative(type) ? second : opposite(second)]
  }

  literalOf(node: Node): Literal {
    return { term: this.terms[node >> 1]!, negated: (node & 1) === 1 }
  }

  /** The statements' witnesses, then those of existential import. */
  allWitnesses(): Witness[] {
    if (!this.semantics.existentialImport) return this.witnesses
    return [...this.witnesses, ...this.terms.map((_, number) => ({ nodes: [2 * number], statement: null }))]
  }

  /** Follows the implications breadth first, and stops at the first clash. */
  close(assumed: readonly Node[]): Closure {
    const causes = new Map<Node, Implication | null>()
    for (const node of assumed) {
      causes.set(node, null)
      if (causes.has(opposite(node))) return { causes, clash: node }
    }
    for (const node of causes.keys()) {
      for (const implication of this.#implications[node]!) {
        if (causes.has(implication.to)) continue
        causes.set(implication.to, implication)
        if (causes.has(opposite(implication.to))) return { causes, clash: implication.to }
      }
    }
    return { causes, clash: null }
  }

  /** The numbers of some statements that cannot all be true, or `null` if the theory is consistent. */
  conflict(): number[] | null {
    const possible = new Set<Node>()
    const refute = (nodes: Node[]) => {
      const closure = this.close(nodes)
      if (closure.clash !== null) return clashSteps(closure).map(({ statement }) => statement)
      for (const node of closure.causes.keys()) possible.add(node)
      return null
    }
    for (const { nodes, statement } of this.witnesses) {
      const used = refute(nodes)
      if (used) return [statement!, ...used]
    }
    for (const node of this.#termsFromTheBottom()) {
      const used = possible.has(node) ? null : refute([node])
      if (!used) continue
      if (this.semantics.existentialImport) return used
      const alsoUsed = refute([opposite(node)])
      if (alsoUsed) return [...used, ...alsoUsed]
    }
    return null
  }

  /** Terms that nothing implies come first: one pass from there covers a whole chain. */
  #termsFromTheBottom(): Node[] {
    const bottom: Node[] = []
    const rest: Node[] = []
    for (let node = 0; node < this.#implications.length; node += 2) {
      const isImplied = this.#implications[opposite(node)]!.length > 0
      ;(isImplied ? rest : bottom).push(node)
    }
    return bottom.concat(rest)
  }

  #node({ term, negated }: Literal): Node {
    let number = this.#numbers.get(term)
    if (number === undefined) {
      number = this.terms.push(term) - 1
      this.#numbers.set(term, number)
      this.#implications.push([], [])
    }
    return 2 * number + Number(negated)
  }

  #imply(from: Node, to: Node, statement: number): void {
    this.#implications[from]!.push({ from, to, statement })
  }
}

/** The implications that lead to the given nodes, each once, causes first. */
export function stepsTo({ causes }: Closure, nodes: readonly Node[]): Implication[] {
  const steps = new Set<Implication>()
  for (const node of nodes) {
    const path: Implication[] = []
    for (let cause = causes.get(node); cause; cause = causes.get(cause.from)) path.push(cause)
    for (const step of path.reverse()) steps.add(step)
  }
  return [...steps]
}

export const clashSteps = (closure: Closure): Implication[] =>
  stepsTo(closure, [opposite(closure.clash!), closure.clash!])
