import { bounded, TooLarge } from './budget.ts'
import { wordQuantity } from './canonical.ts'
import { entailmentOf, minimalSupport } from './entailment.ts'
import { denialOf, isIndividual } from './meaning.ts'
import { complement, isEverything, isLiteral, isUniversal, type Expression, type Proposition } from './proposition.ts'
import { cite, citeStatement } from './prose.ts'
import { opposite, stepsOf, type Implication, type Node, type Refutation } from './rules.ts'
import { NO_BACKGROUND } from './semantics.ts'
import { backgroundNumber, nodesOfThing, SUPPOSED, Theory } from './theory.ts'
import type { Conflict, Semantics, Thing, Witness } from './theory.ts'

export interface ProofStep {
  /** Prose with marked terms. */
  text: string
  /** The index of the premise that the step uses. */
  premise: number | null
  /** The index of the background that the step uses. Its text says that this is assumed. */
  assumed?: number
}

/** Nobody would read a proof with more cases. */
const MAX_CASES = 64

const remark = (text: string): ProofStep => ({ text, premise: null })
const TOO_LONG = [remark('Every case was checked. There are too many to list.')]

/** Proves a conclusion that follows from consistent premises, by following one thing through them. */
export function prove(premises: readonly Proposition[], conclusion: Proposition, semantics: Semantics): ProofStep[] {
  const steps = bounded(() => {
    const needed = withNeededBackground(premises, conclusion, semantics)
    const { goals, carries } = entailmentOf(premises, conclusion, needed)!
    const toShow = carries === undefined ? goals : goals.filter((goal) => !isTautology(goal, semantics))
    const shown = toShow.flatMap((goal) => {
      const derived = new Prover(premises, needed).derive(goal)
      return goals.length > 1 || carries !== undefined ? [...derived, remark(`So: ${citeStatement(goal)}`)] : derived
    })
    if (carries === undefined) return shown
    const premise = premises[carries]!
    const text = `${citeStatement(premise)} That “${wordQuantity(premise.quantity!)}” carries over.`
    return [...shown, { text, premise: carries }]
  }, TOO_LONG)
  return [...steps, remark(`So: ${citeStatement(conclusion)}`)]
}

/** Shows that inconsistent premises cannot all be true. */
export function refute(premises: readonly Proposition[], semantics: Semantics): ProofStep[] {
  const steps = bounded(() => new Prover(premises, { ...semantics, background: NO_BACKGROUND }).contradict(), TOO_LONG)
  return [...steps, remark('So the premises cannot all be true.')]
}

function withNeededBackground(premises: readonly Proposition[], conclusion: Proposition, semantics: Semantics) {
  const stated = { ...semantics, background: NO_BACKGROUND }
  if (semantics.background.size === 0 || entailmentOf(premises, conclusion, stated)) return stated
  const { assumed } = minimalSupport(entailmentOf(premises, conclusion, semantics)!, premises, semantics)
  return { ...semantics, background: new Map([...semantics.background].filter(([index]) => assumed.includes(index))) }
}

const isTautology = (goal: Proposition, semantics: Semantics) =>
  isUniversal(goal.type) && entailmentOf([], goal, { ...semantics, background: NO_BACKGROUND }) !== null

class Prover {
  readonly #premises: readonly Proposition[]
  readonly #semantics: Semantics
  readonly #theory: Theory
  #cases = 0

  constructor(premises: readonly Proposition[], semantics: Semantics, supposed: Proposition[] = []) {
    this.#premises = premises
    this.#semantics = semantics
    this.#theory = new Theory(premises, semantics, supposed)
  }

  /** Proves a basic statement. */
  derive(goal: Proposition): ProofStep[] {
    const { rules } = this.#theory
    const [subject, predicate] = this.#theory.nodesOf(goal)
    const mustBe = (known: Node[], node: Node) => rules.refute([...known, opposite(node)]) !== null
    if (!isUniversal(goal.type)) {
      const anything: Witness = { nodes: [], statement: null }
      const witness = [...this.#theory.allWitnesses(), anything].find(
        ({ nodes }) => mustBe(nodes, subject) && mustBe(nodes, predicate),
      )
      if (witness) return [...this.#introduce([witness]), ...this.#show(witness.nodes, [subject, predicate])]
    } else if (mustBe([subject], predicate)) {
      const opening = isLiteral(goal.subject)
        ? `Take ${goal.singular ? '' : 'any '}${cite(goal.subject)}.`
        : `Take anything${isEverything(goal.subject) ? '' : ` that is ${this.#say(subject)}`}.`
      return [remark(opening), ...this.#show([subject], [predicate])]
    }
    // No one thing shows it, as when it may be either of two individuals.
    const denial = denialOf(goal, this.#semantics.individuals)
    const steps = new Prover(this.#premises, this.#semantics, [denial]).contradict()
    return [remark(`Suppose the opposite: ${citeStatement(denial)}`), ...steps]
  }

  contradict(): ProofStep[] {
    return this.#explain(this.#theory.conflict()!)
  }

  #explain({ thing, refutation, cases }: Conflict): ProofStep[] {
    const opening = this.#introduce(thing)
    const known = new Set(nodesOfThing(thing))
    if (cases.length === 0) return [...opening, ...this.#absurdity(refutation, known)]
    const names = cases.map(({ name }) => this.#say(name))
    const { steps, left } = this.#theory.rules.derive([...known], [cases[0]!.name])
    const identified =
      cases.length === 1 && left.length === 0
        ? this.#follow(steps, known)
        : [
            remark(`Suppose that it is ${names.map((name) => `not ${name}`).join(' and ')}.`),
            ...this.#absurdity(refutation, known),
            remark(`So it is ${names.join(' or ')}.`),
          ]
    const each = cases.flatMap(({ conflict }, index) => {
      this.#countCase()
      const supposing = cases.length > 1 ? `Suppose that it is ${names[index]}. ` : ''
      return [remark(`${supposing}There is only one ${names[index]}.`), ...this.#explain(conflict)]
    })
    return [...opening, ...identified, ...each]
  }

  #show(assumed: Node[], goals: Node[]): ProofStep[] {
    const { rules } = this.#theory
    const known = new Set(assumed)
    const { steps, left } = rules.derive(assumed, goals)
    const impossible = left.length > 0 && rules.refute(assumed)
    if (impossible) {
      return [...this.#absurdity(impossible, known), remark('There is no such thing, so there is no exception.')]
    }
    const direct = this.#follow(steps, known)
    const indirect = left.flatMap((goal) =>
      this.#exclude(opposite(goal), rules.refute([...assumed, opposite(goal)])!, known),
    )
    return [...direct, ...indirect]
  }

  /** Shows that the thing is not so. What does not depend on the supposition is said before it. */
  #exclude(node: Node, refutation: Refutation, known: Set<Node>): ProofStep[] {
    this.#countCase()
    return [
      ...this.#follow(stepsOf(refutation), known, true),
      remark(`Suppose that it is ${this.#say(node)}.`),
      ...this.#absurdity(refutation, new Set([...known, node])),
      remark(`So it is ${this.#say(opposite(node))}.`),
    ]
  }

  #absurdity(refutation: Refutation, known: Set<Node>): ProofStep[] {
    if ('cases' in refutation) {
      const first = this.#exclude(refutation.split, refutation.cases[0], known)
      return [...first, ...this.#absurdity(refutation.cases[1], known.add(opposite(refutation.split)))]
    }
    const expression = this.#theory.rules.expressionOf(refutation.clash & ~1)
    const term = cite(expression)
    const clash = isLiteral(expression)
      ? `But nothing is both ${term} and not ${term}.`
      : `But it is also ${this.#say(opposite(refutation.clash))}, and that cannot be.`
    return [...this.#follow(refutation.steps, known), remark(clash)]
  }

  /** Says the steps whose outcome is news, and adds that to `known`. */
  #follow(steps: Implication[], known: Set<Node>, onlyFromKnown = false): ProofStep[] {
    const isEmpty = (node: Node) => isEverything(this.#theory.rules.expressionOf(node))
    return steps.flatMap(({ from, to, statement }) => {
      const grounds = from.filter((node) => !isEmpty(node))
      if (known.has(to) || (onlyFromKnown && !grounds.every((node) => known.has(node)))) return []
      known.add(to)
      const [because, outcome] = [this.#sayAll(grounds), this.#say(to)]
      if (because === outcome && statement === null) return []
      return this.#step(`${because ? `As it is ${because}` : 'Like everything'}, it is ${outcome}`, statement)
    })
  }

  #introduce(thing: Thing): ProofStep[] {
    if (nodesOfThing(thing).length === 0) return [remark('Take anything.')]
    return thing.map(({ nodes, statement, imported }, index) => {
      const kind = this.#sayAll(nodes)
      const isName =
        nodes.length === 1 && isIndividual(this.#theory.rules.expressionOf(nodes[0]!), this.#semantics.individuals)
      if (index > 0) return this.#step(`It is also ${isName ? '' : 'the one that is '}${kind}`, statement)
      if (imported && !isName) return this.#step(`Terms are not empty, so take something that is ${kind}`, statement)
      return this.#step(nodes.length === 1 ? `Take ${kind}` : `Take something that is ${kind}`, statement)
    })
  }

  #step(text: string, statement: number | null): ProofStep {
    if (statement === null) return remark(`${text}.`)
    if (statement === SUPPOSED) return remark(`${text}, as supposed.`)
    if (statement >= 0) return { text: `${text}.`, premise: statement }
    return { text: `${text} (assumed, not stated).`, premise: null, assumed: backgroundNumber(statement) }
  }

  #countCase(): void {
    if (++this.#cases > MAX_CASES) throw new TooLarge()
  }

  #sayAll(nodes: Node[]): string {
    const expressions = nodes.map((node) => this.#theory.rules.expressionOf(node))
    const telling = expressions.filter((expression) => !isEverything(expression))
    if (telling.length > 1) return telling.map(sayPart).join(' and ')
    return expressions.length === 0 ? '' : say(telling[0] ?? expressions[0]!)
  }

  #say(node: Node): string {
    return say(this.#theory.rules.expressionOf(node))
  }
}

const sayPart = (expression: Expression): string =>
  expression.negated ? `not ${cite(complement(expression))}` : cite(expression)

/** As it follows "it is": "not A", "A and B", "neither A nor B". */
function say(expression: Expression): string {
  if (isLiteral(expression)) return sayPart(expression)
  const { connective, parts, negated } = expression
  if (parts.length === 0) return isEverything(expression) ? 'a thing' : 'nothing'
  if (!negated) return `${connective === 'or' ? 'either ' : ''}${parts.map(sayPart).join(` ${connective} `)}`
  if (connective === 'or') return `neither ${parts.map(cite).join(' nor ')}`
  return `not ${parts.length === 2 ? 'both' : 'all of'} ${parts.map(cite).join(' and ')}`
}
