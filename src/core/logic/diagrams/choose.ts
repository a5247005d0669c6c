import { EVERYTHING, termsOf, type Expression, type Proposition } from '../proposition.ts'
import { individualsOf } from '../semantics.ts'
import { compoundsOf } from '../theory.ts'
import { follows } from '../validate.ts'
import { termGraph, type TermGraph } from './graph.ts'
import type { Scene, ShownPremise } from './picture.ts'
import { vennDiagram, type VennDiagram } from './venn.ts'

export type Diagram = (VennDiagram | TermGraph) & Pick<Scene, 'imported'>

/** A diagram cannot show a longer proof, so the import that it needs is not looked for. */
const MAX_PREMISES = 20

/**
 * A Venn diagram if the argument, or the premises that are used, have at most three classes. Otherwise a graph, if
 * there are two terms to join.
 */
export function diagramOf(
  premises: ShownPremise[],
  conclusion: Proposition | null,
  existentialImport: boolean,
): Diagram | null {
  const statements = premises.map(({ proposition }) => proposition)
  const individuals = individualsOf(conclusion ? [...statements, conclusion] : statements)
  const used = premises.filter(({ role }) => role !== 'unused')
  const given = used.map(({ proposition }) => proposition)
  const imported = conclusion && existentialImport ? neededImport(given, conclusion, individuals) : null
  const scene = { premises, conclusion, individuals, imported }
  const diagram = vennDiagram(scene) ?? vennDiagram({ ...scene, premises: used }) ?? termGraph(scene)
  return diagram && { ...diagram, imported }
}

/** The term that must not be empty for the conclusion to follow, as the middle term of Darapti must not. */
function neededImport(premises: Proposition[], conclusion: Proposition, individuals: ReadonlySet<string>) {
  if (premises.length > MAX_PREMISES) return null
  if (!follows(premises, conclusion, true) || follows(premises, conclusion, false)) return null
  const classes = [...new Set([conclusion, ...premises].flatMap(termsOf))].filter((term) => !individuals.has(term))
  const terms: Expression[] = [...classes.map((term) => ({ term, negated: false })), ...premises.flatMap(compoundsOf)]
  const isNeeded = (subject: Expression) => {
    const exists: Proposition = { type: 'I', subject, predicate: EVERYTHING }
    return follows(premises, exists, true) && follows([...premises, exists], conclusion, false)
  }
  return terms.find(isNeeded) ?? null
}
