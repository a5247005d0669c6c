import { bounded } from './budget.ts'
import { denialOf, isIndividual, weakest } from './meaning.ts'
import { holdsOf, isLiteral, saidOf, termsOf, type Proposition } from './proposition.ts'
import { listOf } from './prose.ts'
import { opposite, type Node, type Rules } from './rules.ts'
import { nodesOfThing, SUPPOSED, Theory, type Semantics, type Thing } from './theory.ts'

export interface CountermodelThing {
  /** The terms that are true of it. All others are false. */
  terms: string[]
  /** It is the exception to a universal conclusion. */
  refutes: boolean
  /** The terms that name it, if it is an individual. They are among `terms`. */
  names?: string[]
  /** How many such things there are, where a premise asks for more than one. */
  count?: number | 'many'
}

/** As prose with marked terms: "a thing that is just {A} and {B}". */
export function wordThing({ terms, names = [], count }: CountermodelThing): string {
  const cited = (some: string[]) => some.map((term) => `{${term}}`)
  const classes = terms.filter((term) => !names.includes(term))
  const who =
    names.length > 0 ? `${cited(names).join(' = ')}, which is` : count ? `${count} things that are` : 'a thing that is'
  return `${who} ${classes.length > 0 ? `just ${listOf(cited(classes))}` : 'none of the terms'}`
}

/**
 * A few things that make the premises true and the conclusion false. The argument must be invalid. There are none past
 * the bound of the search.
 */
export function countermodel(
  premises: readonly Proposition[],
  conclusion: Proposition,
  semantics: Semantics,
): CountermodelThing[] {
  return bounded(() => {
    for (const goal of weakest(conclusion, semantics.individuals)) {
      const theory = new Theory(premises, { ...semantics, atStrongest: true }, [denialOf(goal, semantics.individuals)])
      // The goal may leave out a term of the conclusion, which has its import all the same.
      for (const term of termsOf(conclusion)) theory.rules.nodeOf({ term, negated: false })
      if (!theory.conflict()) return withCounts(modelOf(theory, semantics), premises)
    }
    return []
  }, [])
}

function modelOf(theory: Theory, { individuals }: Semantics): CountermodelThing[] {
  const { rules } = theory
  const isNamed = (nodes: Node[]) => nodes.some((node) => isIndividual(rules.expressionOf(node), individuals))
  const isException = ({ thing }: { thing: Thing }) => thing.some(({ statement }) => statement === SUPPOSED)
  const things: { nodes: Node[]; refutes: boolean }[] = []

  // Witnesses share a thing wherever they can, which keeps the model small. Two individuals never do so by choice.
  for (const needed of theory.things().sort((a, b) => Number(isException(b)) - Number(isException(a)))) {
    const own = nodesOfThing(needed.thing)
    const canHost = ({ nodes }: { nodes: Node[] }) =>
      !(isNamed(own) && isNamed(nodes)) && !rules.refute([...nodes, ...own])
    const host = things.find(({ nodes }) => own.every((node) => nodes.includes(node))) ?? things.find(canHost)
    if (host) host.nodes = [...new Set([...host.nodes, ...own])]
    else things.push({ nodes: needed.nodes, refutes: isException(needed) })
  }
  if (things.length === 0) things.push({ nodes: [], refutes: false })
  return things.map(({ nodes, refutes }) => {
    const terms = complete(rules, nodes)
    const names = terms.filter((term) => individuals.has(term))
    return names.length > 0 ? { terms, refutes, names } : { terms, refutes }
  })
}

/** Settles every other term, as false where that is possible. */
function complete(rules: Rules, nodes: Node[]): string[] {
  const settled = new Set(rules.search(nodes) as Node[])
  for (let node = 0; node < 2 * rules.expressions.length; node += 2) {
    if (settled.has(node) || settled.has(opposite(node))) continue
    const asFalse = rules.search([opposite(node)])
    for (const implied of Array.isArray(asFalse) ? asFalse : (rules.search([node]) as Node[])) {
      if (!settled.has(opposite(implied))) settled.add(implied)
    }
  }
  return rules.expressions
    .flatMap((term, number) => (isLiteral(term) && settled.has(2 * number) ? term.term : []))
    .sort()
}

/** No basic statement can tell a thing from its copies, so there may be as many of it as a premise asks for. */
function withCounts(things: CountermodelThing[], premises: readonly Proposition[]): CountermodelThing[] {
  for (const premise of premises) {
    const { subject, quantity } = premise
    if (quantity === undefined || quantity === 'most' || quantity === 1) continue
    const isFew = quantity === 'few' || quantity === 'only-a-few'
    const index = things.findIndex(({ terms }) => {
      const has = (term: string) => terms.includes(term)
      return holdsOf(subject, has) && holdsOf(saidOf(premise), has) !== isFew
    })
    const { terms, names = [], count = 1 } = things[index]!
    const more = typeof quantity === 'number' && count !== 'many' ? Math.max(quantity, count) : 'many'
    if (names.length === 0) things[index]!.count = more
    else things.push({ terms: terms.filter((term) => !names.includes(term)), refutes: false, count: more })
  }
  return things
}
