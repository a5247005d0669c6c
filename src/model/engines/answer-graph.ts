/** A piece of text, and the state that it leads to. */
export type Step = readonly [text: string, next: number]

/**
 * All the answers that the model may give: the steps out of each state, with no cycle. An answer runs from state 0
 * to a state with no steps. No answer may be the start of another.
 */
export type AnswerGraph = readonly (readonly Step[])[]

export const START = 0
export const END = 1

export class GraphBuilder {
  readonly graph: Step[][] = [[], []]

  state(steps: Step[] = []): number {
    return this.graph.push(steps) - 1
  }

  /** Adds a step, to a new state unless one is given, and returns where it leads. */
  step(from: number, text: string, to = this.state()): number {
    this.graph[from]!.push([text, to])
    return to
  }
}

export const oneOf = (...answers: string[]): AnswerGraph => [answers.map((answer) => [` ${answer}`, END]), []]

const literal = (text: string) =>
  `"${text.replace(/["\\\p{Cc}]/gu, (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`)}"`

/** The same answers as a grammar, for a server. */
export function toGbnf(graph: AnswerGraph): string {
  const step = ([text, next]: Step) => (graph[next]!.length > 0 ? `${literal(text)} s${next}` : literal(text))
  return graph
    .flatMap((steps, state) =>
      steps.length > 0 ? [`${state === START ? 'root' : `s${state}`} ::= ${steps.map(step).join(' | ')}\n`] : [],
    )
    .join('')
}
