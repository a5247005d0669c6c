/**
 * What holds of everything, and the search for what one thing can then be. Each term and each bracket is a variable.
 * Without brackets there are only implications between two nodes, which is 2-SAT, and no case is ever split.
 */
import { TooLarge, type Budget } from './budget.ts'
import { isLiteral, type Expression } from './proposition.ts'

/** Variable number n is 2n, and its complement 2n + 1. */
export type Node = number
export const opposite = (node: Node): Node => node ^ 1

export interface Implication {
  from: Node[]
  to: Node
  /** The statement that says so, or `null` if it is what a bracket means. */
  statement: number | null
}

/** Why nothing is as assumed: steps to a node and its opposite, or a node that fails both ways. */
export type Refutation = { rests: Set<Node> } & (
  { steps: Implication[]; clash: Node } | { split: Node; cases: [Refutation, Refutation] }
)

/** Each split is a call, and the stack is finite. */
const MAX_SPLITS = 1500
/** What these cost, in steps along an implication. */
const COST = { bracket: 30, split: 10, refutedStep: 8 }

export class Rules {
  /** What each variable stands for. */
  readonly expressions: Expression[] = []
  /** The statements to leave out. */
  ignored: ReadonlySet<number> = new Set()
  /** Plain statements take polynomial time, and are never cut short. */
  isBounded = false
  readonly #budget: Budget
  readonly #numbers = new Map<string, number>()
  readonly #implications: Implication[][] = []
  /** A clause is nodes of which one holds. Each is listed under the nodes that rule one of them out. */
  readonly #clauses: (Node[][] | undefined)[] = []
  readonly #alwaysTrue: Node[] = []
  /** What is known of the thing in hand, in the order found, and why: `null` if it was assumed. */
  readonly #known: Node[] = []
  readonly #causes: (Implication | null | undefined)[] = []

  constructor(budget: Budget) {
    this.#budget = budget
  }

  nodeOf(expression: Expression): Node {
    const sign = Number(expression.negated)
    if (isLiteral(expression)) {
      const { term } = expression
      return (this.#numbers.get(term) ?? this.#add(term, { term, negated: false })) ^ sign
    }
    this.isBounded = true
    this.spend(COST.bracket)
    const parts = [...new Set(expression.parts.map((part) => this.nodeOf(part)))]
    if (parts.length === 1) return parts[0]! ^ sign
    const key = `${expression.connective} ${parts.toSorted((a, b) => a - b).join()}`
    let node = this.#numbers.get(key)
    if (node === undefined) {
      node = this.#add(key, { ...expression, negated: false })
      if (expression.connective === 'and') this.#define(node, parts)
      else this.#define(opposite(node), parts.map(opposite))
    }
    return node ^ sign
  }

  expressionOf(node: Node): Expression {
    return { ...this.expressions[node >> 1]!, negated: (node & 1) === 1 }
  }

  imply(from: Node, to: Node, statement: number | null): void {
    this.#implications[from]!.push({ from: [from], to, statement })
    this.#implications[opposite(to)]!.push({ from: [opposite(to)], to: opposite(from), statement })
  }

  isImplied(node: Node): boolean {
    return this.#implications[opposite(node)]!.length > 0
  }

  spend(steps: number): void {
    if (this.isBounded) this.#budget.spend(steps)
  }

  /**
   * Nodes that hold together with the assumed ones and satisfy every rule that they touch, or why there are none.
   * The rules left untouched can then be satisfied too, if the rules can be satisfied at all.
   */
  search(assumed: readonly Node[]): Node[] | Refutation {
    const clash = this.#begin(assumed)
    return clash === null ? this.#split(0, 0) : this.#refutation(clash)
  }

  refute(assumed: readonly Node[]): Refutation | null {
    const found = this.search(assumed)
    return Array.isArray(found) ? null : found
  }

  /** The steps to those goals that follow with no case split, and the goals that are left. */
  derive(assumed: readonly Node[], goals: readonly Node[]): { steps: Implication[]; left: Node[] } {
    this.#begin(assumed)
    const reached = goals.filter((goal) => this.#holds(goal))
    return { steps: this.#trace(reached).steps, left: goals.filter((goal) => !this.#holds(goal)) }
  }

  #add(key: string, expression: Expression): Node {
    const node = 2 * (this.expressions.push(expression) - 1)
    this.#numbers.set(key, node)
    this.#implications.push([], [])
    this.#clauses.push(undefined, undefined)
    this.#causes.push(undefined, undefined)
    return node
  }

  /** The node holds exactly when all the parts do. */
  #define(node: Node, parts: Node[]): void {
    if (parts.length === 0) this.#alwaysTrue.push(node)
    for (const part of parts) this.imply(node, part, null)
    const clause = [...parts.map(opposite), node]
    for (const member of clause) (this.#clauses[opposite(member)] ??= []).push(clause)
  }

  #holds(node: Node): boolean {
    return this.#causes[node] !== undefined
  }

  /** Returns whether its opposite holds too. */
  #learn(node: Node, cause: Implication | null): boolean {
    this.#known.push(node)
    this.#causes[node] = cause
    return this.#holds(opposite(node))
  }

  #forget(keep: number): void {
    while (this.#known.length > keep) this.#causes[this.#known.pop()!] = undefined
  }

  #begin(assumed: readonly Node[]): Node | null {
    this.#forget(0)
    for (const node of this.#alwaysTrue.length > 0 ? [...assumed, ...this.#alwaysTrue] : assumed) {
      if (!this.#holds(node) && this.#learn(node, null)) return node
    }
    return this.#propagate(0)
  }

  /** Follows the rules breadth first, and stops at the first node that holds together with its opposite. */
  #propagate(start: number): Node | null {
    const { ignored } = this
    for (let at = start; at < this.#known.length; at++) {
      const node = this.#known[at]!
      const implications = this.#implications[node]!
      this.spend(1 + implications.length)
      for (const implication of implications) {
        const { to, statement } = implication
        if (this.#holds(to) || (ignored.size > 0 && statement !== null && ignored.has(statement))) continue
        if (this.#learn(to, implication)) return to
      }
      for (const clause of this.#clauses[node] ?? NONE) {
        const open = this.#openIn(clause)
        if (!open || open.length > 1) continue
        const to = open[0] ?? clause.at(-1)!
        const from = clause.filter((member) => member !== to).map(opposite)
        if (this.#learn(to, { from, to, statement: null })) return to
      }
    }
    return null
  }

  /** The members that may yet hold, or `null` if one does. */
  #openIn(clause: Node[]): Node[] | null {
    this.spend(clause.length)
    for (const member of clause) if (this.#holds(member)) return null
    return clause.filter((member) => !this.#holds(opposite(member)))
  }

  #split(start: number, depth: number): Node[] | Refutation {
    for (let at = start; at < this.#known.length; at++) {
      for (const clause of this.#clauses[this.#known[at]!] ?? NONE) {
        const split = this.#openIn(clause)?.[0]
        if (split === undefined) continue
        if (depth > MAX_SPLITS) throw new TooLarge()
        // A refutation that does not rest on its case refutes the other case too.
        const first = this.#suppose(split, at, depth)
        if (Array.isArray(first) || !first.rests.has(split)) return first
        const second = this.#suppose(opposite(split), at, depth)
        if (Array.isArray(second) || !second.rests.has(opposite(split))) return second
        const rests = new Set([...first.rests, ...second.rests].filter((node) => node >> 1 !== split >> 1))
        this.spend(COST.refutedStep * rests.size)
        return { rests, split, cases: [first, second] }
      }
    }
    return this.#known.slice()
  }

  #suppose(node: Node, start: number, depth: number): Node[] | Refutation {
    this.spend(COST.split)
    const before = this.#known.length
    this.#learn(node, null)
    const clash = this.#propagate(before)
    const found = clash === null ? this.#split(start, depth + 1) : this.#refutation(clash)
    this.#forget(before)
    return found
  }

  #refutation(clash: Node): Refutation {
    const { steps, rests } = this.#trace([opposite(clash), clash])
    return { steps, rests, clash }
  }

  /** The implications that lead to known nodes, each once and causes first, and the assumptions that they rest on. */
  #trace(nodes: readonly Node[]): { steps: Implication[]; rests: Set<Node> } {
    const steps: Implication[] = []
    const rests = new Set<Node>()
    const seen = new Set<Node>()
    const pending: (Node | Implication)[] = nodes.toReversed()
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      if (typeof next !== 'number') steps.push(next)
      else if (!seen.has(next)) {
        seen.add(next)
        const cause = this.#causes[next]
        if (!cause) rests.add(next)
        else {
          pending.push(cause)
          for (let index = cause.from.length; index-- > 0;) pending.push(cause.from[index]!)
        }
      }
    }
    this.spend(COST.refutedStep * seen.size)
    return { steps, rests }
  }
}

const NONE: readonly Node[][] = []

/** The steps of all its cases. A step that several cases take is listed for each. */
export const stepsOf = (refutation: Refutation): Implication[] =>
  'steps' in refutation ? refutation.steps : refutation.cases.flatMap(stepsOf)
