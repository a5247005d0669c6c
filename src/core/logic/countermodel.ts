import { denialOf } from './entailment.ts'
import type { Proposition } from './proposition.ts'
import { opposite, Theory, type Node, type Semantics } from './theory.ts'

export interface CountermodelThing {
  /** The terms that are true of it. All others are false. */
  terms: string[]
  /** It is the exception to a universal conclusion. */
  refutes: boolean
}

/** A few things that make the premises true and the conclusion false. The conclusion must not follow. */
export function countermodel(
  premises: readonly Proposition[],
  conclusion: Proposition,
  semantics: Semantics,
): CountermodelThing[] {
  const theory = new Theory([denialOf(conclusion, semantics), ...premises], semantics)
  const individualsIn = (nodes: Node[]) =>
    nodes.filter((node) => semantics.individuals.has(theory.literalOf(node).term))
  const things: { nodes: Node[]; refutes: boolean }[] = []

  // Witnesses share a thing wherever they can, which keeps the model small.
  for (const { nodes, statement } of theory.allWitnesses()) {
    const canHost = (thing: { nodes: Node[] }) =>
      theory.close([...thing.nodes, ...nodes]).clash === null &&
      new Set(individualsIn([...thing.nodes, ...nodes])).size < 2
    const host = things.find((thing) => nodes.every((node) => thing.nodes.includes(node))) ?? things.find(canHost)
    if (host) host.nodes.push(...nodes)
    else things.push({ nodes: [...nodes], refutes: statement === 0 })
  }
  if (things.length === 0) things.push({ nodes: [], refutes: false })
  return things.map(({ nodes, refutes }) => ({ terms: complete(theory, nodes), refutes }))
}

/** Settles every other term, as false where that is possible. */
function complete(theory: Theory, nodes: Node[]): string[] {
  const settled = new Set(theory.close(nodes).causes.keys())
  for (let node = 0; node < 2 * theory.terms.length; node += 2) {
    if (settled.has(node) || settled.has(opposite(node))) continue
    const asFalse = theory.close([opposite(node)])
    const closure = asFalse.clash === null ? asFalse : theory.close([node])
    for (const implied of closure.causes.keys()) settled.add(implied)
  }
  return theory.terms.filter((_, number) => settled.has(2 * number)).sort()
}
