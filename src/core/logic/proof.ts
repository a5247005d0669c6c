import { isUniversal, type Proposition } from './proposition.ts'
import { cite, citeStatement } from './prose.ts'
import { clashSteps, opposite, stepsTo, Theory } from './theory.ts'
import type { Closure, Implication, Node, Semantics, Witness } from './theory.ts'

export interface ProofStep {
  /** Prose with marked terms. */
  text: string
  /** The index of the premise that the step uses. */
  premise: number | null
}

/** Proves a conclusion that follows from consistent premises, by following one thing through them. */
export function prove(premises: readonly Proposition[], conclusion: Proposition, semantics: Semantics): ProofStep[] {
  const prover = new Prover(premises, semantics)
  return [...prover.derive(conclusion), remark(`So: ${citeStatement(conclusion)}`)]
}

/** Shows that inconsistent premises cannot all be true. */
export function refute(premises: readonly Proposition[], semantics: Semantics): ProofStep[] {
  return [...new Prover(premises, semantics).contradict(), remark('So the premises cannot all be true.')]
}

const remark = (text: string): ProofStep => ({ text, premise: null })

class Prover {
  readonly #theory: Theory

  constructor(premises: readonly Proposition[], semantics: Semantics) {
    this.#theory = new Theory(premises, semantics)
  }

  derive(conclusion: Proposition): ProofStep[] {
    const [subject, predicate] = this.#theory.nodesOf(conclusion)
    if (isUniversal(conclusion.type)) {
      const opening = remark(`Take ${conclusion.singular ? '' : 'any '}${cite(conclusion.subject)}.`)
      return [opening, ...this.#show([subject], [predicate])]
    }
    const anything: Witness = { nodes: [], statement: null }
    const witness = [...this.#theory.allWitnesses(), anything].find(({ nodes }) =>
      [subject, predicate].every((goal) => this.#fails([...nodes, opposite(goal)])),
    )!
    return [this.#introduce(witness), ...this.#show(witness.nodes, [subject, predicate])]
  }

  contradict(): ProofStep[] {
    const witness = this.#theory.allWitnesses().find(({ nodes }) => this.#fails(nodes))
    if (witness) return [this.#introduce(witness), ...this.#absurdity(this.#theory.close(witness.nodes))]
    const node = 2 * this.#theory.terms.findIndex((_, n) => this.#fails([2 * n]) && this.#fails([2 * n + 1]))
    return [remark('Take anything.'), ...this.#suppose([], node), ...this.#suppose([], opposite(node))]
  }

  #fails(nodes: Node[]): boolean {
    return this.#theory.close(nodes).clash !== null
  }

  #show(known: Node[], goals: Node[]): ProofStep[] {
    const closure = this.#theory.close(known)
    const reached = goals.filter((goal) => closure.causes.has(goal))
    if (closure.clash !== null && reached.length < goals.length) {
      return [...this.#absurdity(closure), remark('There is no such thing, so there is no exception.')]
    }
    const indirect = goals.filter((goal) => !reached.includes(goal))
    return [
      ...stepsTo(closure, reached).map((step) => this.#follow(step)),
      ...indirect.flatMap((goal) => [...this.#suppose(known, opposite(goal)), remark(`So it is ${this.#say(goal)}.`)]),
    ]
  }

  #suppose(known: Node[], node: Node): ProofStep[] {
    return [remark(`Suppose that it is ${this.#say(node)}.`), ...this.#absurdity(this.#theory.close([...known, node]))]
  }

  #absurdity(closure: Closure): ProofStep[] {
    const term = this.#say(closure.clash! & ~1)
    const steps = clashSteps(closure).map((step) => this.#follow(step))
    return [...steps, remark(`But nothing is both ${term} and not ${term}.`)]
  }

  #introduce({ nodes, statement }: Witness): ProofStep {
    if (nodes.length === 0) return remark('Take anything.')
    const kind = nodes.map((node) => this.#say(node)).join(' and ')
    if (statement === null) return remark(`Terms are not empty, so take something that is ${kind}.`)
    return { text: nodes.length === 1 ? `Take ${kind}.` : `Take something that is ${kind}.`, premise: statement }
  }

  #follow({ from, to, statement }: Implication): ProofStep {
    return { text: `As it is ${this.#say(from)}, it is ${this.#say(to)}.`, premise: statement }
  }

  #say(node: Node): string {
    const { term, negated } = this.#theory.literalOf(node)
    return `${negated ? 'not ' : ''}${cite({ term, negated: false })}`
  }
}
