/**
 * Whether statements can all be true. A universal is a rule that holds of everything. A particular, like a term's
 * existential import, is a witness: one thing of which some nodes hold. The statements are consistent when the rules
 * can be satisfied, and refute no witness. Witnesses are independent, unless the rules make two of them one individual.
 */
import { Budget } from './budget.ts'
import { isIndividual, strongest, weakest } from './meaning.ts'
import { expressionsOf, isAffirmative, isLiteral, isPlain, isUniversal, keyOf, termsIn } from './proposition.ts'
import { both, complement, type Compound, type Expression, type Proposition } from './proposition.ts'
import { opposite, Rules, stepsOf, type Node, type Refutation } from './rules.ts'

/** What is taken for granted in one argument. */
export interface Semantics {
  existentialImport: boolean
  /** Terms that name exactly one thing. */
  individuals: ReadonlySet<string>
  /** The terms that existential import passes over. */
  withoutImport: ReadonlySet<string>
  /** The keys of the compounds that have existential import. */
  withImport: ReadonlySet<string>
  /** What is assumed and not stated, by its index in the background that was given. */
  background: ReadonlyMap<number, Proposition>
  /** Each quantity is taken at its strongest, and not at its weakest. */
  atStrongest?: boolean
}

/** Premises are numbered from 0. The background has negative numbers, and this turns either number into the other. */
export const backgroundNumber = (index: number): number => -1 - index
/** The number of a statement that is only supposed, such as the denial of a conclusion. */
export const SUPPOSED = 2 ** 29

export interface Witness {
  nodes: Node[]
  /** The statement that says it exists, or that writes the compound. It is `null` for a simple term or a name. */
  statement: number | null
  /** It exists by existential import alone. */
  imported?: boolean
}

/** Witnesses that are one and the same thing. */
export type Thing = Witness[]
export const nodesOfThing = (thing: Thing): Node[] => thing.flatMap(({ nodes }) => nodes)

/** Why there is no such thing. If there are `cases`, it is only refuted unless it has one of their names. */
export interface Conflict {
  thing: Thing
  refutation: Refutation
  cases: { name: Node; conflict: Conflict }[]
}

/** What it costs to add a statement, in steps of the search. */
const STATEMENT_COST = 15

export class Theory {
  readonly rules: Rules
  readonly #semantics: Semantics
  readonly #witnesses: Witness[] = []
  /** The individuals that a statement can make something be, as "A is the same as B" does. */
  readonly #names = new Set<Node>()
  /** Something is supposed, and only about one thing. */
  readonly #supposesOneThing: boolean
  /** Nodes that `allowsUnnamed` has found to hold of something. */
  readonly #allowed = new Set<Node>()

  constructor(
    premises: readonly Proposition[],
    semantics: Semantics,
    supposed: readonly Proposition[] = [],
    budget = new Budget(),
  ) {
    this.rules = new Rules(budget)
    this.#semantics = semantics
    premises.forEach((premise, statement) => this.#state(premise, statement))
    for (const proposition of supposed) this.#state(proposition, SUPPOSED)
    for (const [index, proposition] of semantics.background) this.#state(proposition, backgroundNumber(index))
    if (semantics.withImport.size > 0) premises.forEach((premise, statement) => this.#importFor(premise, statement))
    if (this.#names.size > 0) this.rules.isBounded = true
    const [first] = supposed
    this.#supposesOneThing =
      supposed.length === 1 &&
      this.#names.size === 0 &&
      (!isUniversal(first!.type) || isIndividual(first!.subject, semantics.individuals))
    this.rules.spend(STATEMENT_COST * premises.length)
  }

  /** The subject, and what is said of it: the predicate or, in a negative statement, its complement. */
  nodesOf({ type, subject, predicate }: Proposition): [Node, Node] {
    const [first, second] = [this.rules.nodeOf(subject), this.rules.nodeOf(predicate)]
    return [first, isAffirmative(type) ? second : opposite(second)]
  }

  /** The statements' witnesses, then those of existential import. */
  allWitnesses(): Witness[] {
    const imported = this.#variables().filter((node) => this.#hasImport(node))
    return [...this.#stated(), ...imported.map(importOf)]
  }

  /** Why the statements cannot all be true, or `null` if they can. */
  conflict(): Conflict | null {
    const conflict = this.#conflictInOneThing()
    if (conflict || this.#names.size === 0) return conflict
    const found = this.#identify(this.#thingsApart())
    return Array.isArray(found) ? null : found
  }

  /** Whether there is a conflict, given that there is none without what is supposed. That is often one search. */
  refutesSupposed(): boolean {
    if (!this.#supposesOneThing) return this.conflict() !== null
    return this.#witnesses.some(({ nodes, statement }) => statement === SUPPOSED && this.rules.refute(nodes))
  }

  /** Everything that must exist, with the nodes that hold of it. The theory must be consistent. */
  things(): { thing: Thing; nodes: Node[] }[] {
    const things = this.#names.size === 0 ? this.#thingsApart() : (this.#identify(this.#thingsApart()) as Thing[])
    return things.map((thing) => ({ thing, nodes: this.#withNoOtherName(thing) }))
  }

  /** Whether the rules allow such a thing that is none of the named individuals. Any number of those can exist. */
  allowsUnnamed(expression: Expression): boolean {
    const node = this.rules.nodeOf(expression)
    if (this.#allowed.has(node)) return true
    const found = this.rules.search([node, ...[...this.#names].map(opposite)])
    if (Array.isArray(found)) for (const each of found) this.#allowed.add(each)
    return Array.isArray(found)
  }

  #state(proposition: Proposition, statement: number): void {
    if (isPlain(proposition)) return this.#stateBasic(proposition, statement)
    const { individuals, atStrongest } = this.#semantics
    for (const basic of (atStrongest ? strongest : weakest)(proposition, individuals)) {
      this.#stateBasic(basic, statement)
    }
  }

  #stateBasic(basic: Proposition, statement: number): void {
    const [subject, predicate] = this.nodesOf(basic)
    if (isUniversal(basic.type)) {
      this.rules.imply(subject, predicate, statement)
      if (basic.singular) this.#witnesses.push({ nodes: [subject], statement })
    } else {
      this.#witnesses.push({ nodes: [subject, predicate], statement })
    }

    const { individuals } = this.#semantics
    if (individuals.size === 0) return
    const onlyDescribes = isUniversal(basic.type) && isIndividual(basic.subject, individuals)
    for (const term of [...(onlyDescribes ? [] : termsIn(basic.subject)), ...termsIn(basic.predicate)]) {
      if (individuals.has(term)) this.#names.add(this.rules.nodeOf({ term, negated: false }))
    }
  }

  #importFor(premise: Proposition, statement: number): void {
    for (const compound of compoundsOf(premise)) {
      if (!this.#semantics.withImport.has(keyOf(compound))) continue
      this.#witnesses.push({ nodes: [this.rules.nodeOf(compound)], statement, imported: true })
    }
  }

  #stated(): Witness[] {
    const { ignored } = this.rules
    return ignored.size === 0 ? this.#witnesses : this.#witnesses.filter(({ statement }) => !ignored.has(statement!))
  }

  #variables(): Node[] {
    return this.rules.expressions.map((_, number) => 2 * number)
  }

  #hasImport(node: Node): boolean {
    const { existentialImport, withoutImport } = this.#semantics
    const expression = this.rules.expressions[node >> 1]!
    return existentialImport && isLiteral(expression) && !withoutImport.has(expression.term)
  }

  #conflictInOneThing(): Conflict | null {
    const possible: boolean[] = new Array<boolean>(2 * this.rules.expressions.length).fill(false)
    const refute = (nodes: Node[]) => {
      const found = this.rules.search(nodes)
      if (!Array.isArray(found)) return found
      for (const node of found) possible[node] = true
      return null
    }
    for (const witness of this.#stated()) {
      const refutation = witness.nodes.length === 1 && possible[witness.nodes[0]!] ? null : refute(witness.nodes)
      if (refutation) return { thing: [witness], refutation, cases: [] }
    }
    // Terms that nothing implies come first: one pass from there covers a whole chain.
    const variables = this.#variables()
    for (const implied of [false, true]) {
      for (const node of variables) {
        if (possible[node] || this.rules.isImplied(node) !== implied) continue
        const hasImport = this.#hasImport(node)
        const refutation = !hasImport && possible[opposite(node)] ? null : refute([node])
        if (!refutation) continue
        if (hasImport) return { thing: [importOf(node)], refutation, cases: [] }
        const other = refute([opposite(node)])
        if (!other) continue
        return { thing: [], refutation: { rests: new Set(), split: node, cases: [refutation, other] }, cases: [] }
      }
    }
    return null
  }

  /** Each kind of witness by itself, but for the witnesses of a name, which are one thing. */
  #thingsApart(): Thing[] {
    const named = new Map([...this.#names].map((name): [Node, Thing] => [name, [{ nodes: [name], statement: null }]]))
    const others = new Map<string, Thing>()
    for (const witness of this.allWitnesses()) {
      const thing = named.get(witness.nodes[0]!)
      const kind = witness.nodes.join()
      if (thing && (witness.nodes.length > 1 || witness.statement === SUPPOSED)) thing.push(witness)
      if (!thing && (!others.has(kind) || witness.statement === SUPPOSED)) others.set(kind, [witness])
    }
    return [...named.values(), ...others.values()]
  }

  #namesOf(thing: Thing): Node[] {
    return thing.map(({ nodes }) => nodes[0]!).filter((node) => this.#names.has(node))
  }

  #withNoOtherName(thing: Thing): Node[] {
    const own = new Set(this.#namesOf(thing))
    return [...nodesOfThing(thing), ...[...this.#names].filter((name) => !own.has(name)).map(opposite)]
  }

  /** Joins each thing that cannot do without another's name to the bearer of such a name, trying each in turn. */
  #identify(things: Thing[], from = 0): Thing[] | Conflict {
    for (let at = from; at < things.length; at++) {
      const thing = things[at]!
      const refutation = this.rules.refute(this.#withNoOtherName(thing))
      if (!refutation) continue
      const own = nodesOfThing(thing)
      const outright = this.rules.refute(own)
      if (outright) return { thing, refutation: outright, cases: [] }
      const cases: Conflict['cases'] = []
      for (const name of this.#names) {
        if (own.includes(opposite(name)) || !refutation.rests.has(opposite(name))) continue
        this.rules.spend(STATEMENT_COST * things.length)
        const bearer = things.find((other) => this.#namesOf(other).includes(name))!
        const rest = (some: Thing[]) => some.filter((other) => other !== bearer)
        const settled = rest(things.slice(0, at))
        const found = this.#identify([...settled, [...thing, ...bearer], ...rest(things.slice(at + 1))], settled.length)
        if (Array.isArray(found) || !involves(found, thing[0]!)) return found
        cases.push({ name, conflict: found })
      }
      return { thing, refutation, cases }
    }
    return things
  }
}

const importOf = (node: Node): Witness => ({ nodes: [node], statement: null, imported: true })

const involves = ({ thing, cases }: Conflict, witness: Witness): boolean =>
  thing.includes(witness) || cases.some(({ conflict }) => involves(conflict, witness))

/** The numbers of the statements that a conflict uses, with repeats. */
export function statementsOf({ thing, refutation, cases }: Conflict): number[] {
  const own = [...thing, ...stepsOf(refutation)].flatMap(({ statement }) => statement ?? [])
  return [...own, ...cases.flatMap(({ conflict }) => statementsOf(conflict))]
}

/** The compounds that a statement writes, with no `non-` before them. "All A except B" writes (A and non-B). */
export function compoundsOf(proposition: Proposition): Compound[] {
  const within = (expression: Expression): Compound[] =>
    isLiteral(expression)
      ? []
      : [...(expression.isSupposed ? [] : [{ ...expression, negated: false }]), ...expression.parts.flatMap(within)]
  const { subject, except } = proposition
  return [...expressionsOf(proposition), ...(except ? [both(subject, complement(except))] : [])].flatMap(within)
}
