import { START, type AnswerGraph, type Step } from './answer-graph.ts'

/** A step of the graph, and how many of its tokens are written. */
type Place = readonly [step: Step, written: number]

/** A partly written answer. It is immutable, so a draft can be followed and then given up. */
export class TokenWalk<Token extends number> {
  readonly tokens: readonly Token[]
  /** The whole answer, once it is complete. */
  readonly answer: string | undefined
  readonly #graph: AnswerGraph
  readonly #tokenize: (text: string) => readonly Token[]
  /** Each place that the tokens so far can have reached, with the text before its step. */
  readonly #places: readonly (readonly [Place, string])[]

  private constructor(
    graph: AnswerGraph,
    tokenize: (text: string) => readonly Token[],
    places: readonly (readonly [Place, string])[],
    tokens: readonly Token[],
    answer?: string,
  ) {
    this.#graph = graph
    this.#tokenize = tokenize
    this.#places = places
    this.tokens = tokens
    this.answer = answer
  }

  static start<Token extends number>(graph: AnswerGraph, tokenize: (text: string) => readonly Token[]) {
    return new TokenWalk<Token>(
      graph,
      tokenize,
      graph[START]!.map((step) => [[step, 0], '']),
      [],
    )
  }

  allowed(): Token[] {
    return [...new Set(this.#places.map(([[[text], written]]) => this.#tokenize(text)[written]!))]
  }

  after(token: Token): TokenWalk<Token> {
    const places: [Place, string][] = []
    const entered = new Set<number>()
    let answer: string | undefined
    for (const [[step, written], before] of this.#places) {
      const [text, next] = step
      const tokens = this.#tokenize(text)
      if (tokens[written] !== token) continue
      if (written + 1 < tokens.length) places.push([[step, written + 1], before])
      else if (!entered.has(next)) {
        entered.add(next)
        if (this.#graph[next]!.length === 0) answer = before + text
        for (const onward of this.#graph[next]!) places.push([[onward, 0], before + text])
      }
    }
    if (places.length === 0 && answer === undefined) throw new Error('The model chose a token that was not allowed.')
    return new TokenWalk(this.#graph, this.#tokenize, places, [...this.tokens, token], answer)
  }
}
