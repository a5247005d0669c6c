/** The proofs and diagrams of a report. They are in letters, so all items of one form share the work and the drawing. */
import type { Argument } from '../../core/argument/argument.ts'
import type { Conventions } from '../../core/argument/conventions.ts'
import { depict } from '../../core/judging/depict.ts'
import { explain, focusOn, type Explanation } from '../../core/judging/explain.ts'
import type { Finding, Judgement } from '../../core/judging/judgement.ts'
import { formatProposition } from '../../core/logic/canonical.ts'
import { wordThing } from '../../core/logic/countermodel.ts'
import { captionOf } from '../../core/logic/diagrams/caption.ts'
import type { Diagram } from '../../core/logic/diagrams/choose.ts'
import { colourNumber, draw } from '../../core/logic/diagrams/svg.ts'
import { splitProse } from '../../core/logic/prose.ts'
import { wordValidity } from './row.ts'

export const escape = (value: unknown): string =>
  String(value).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)

export const letterHtml = (letter: string): string => `<b class=t${colourNumber(letter)}>${letter}</b>`

const proseHtml = (prose: string) =>
  splitProse(prose)
    .map((piece, at) => (at % 2 === 1 ? letterHtml(piece) : escape(piece)))
    .join('')

export class Workings {
  /** The shapes that the items refer to. */
  readonly drawings: string[] = []
  readonly #known = new Map<string, string>()
  /** Many forms differ only in premises that are not drawn. */
  readonly #figures = new Map<string, string>()

  of(argument: Argument, judgement: Judgement, conventions: Conventions): string {
    if (argument.direct) return ''
    const { propositions, background, conclusions } = judgement
    const form = [...propositions, null, ...background].map((each) => each && formatProposition(each)).join()
    const claims = conclusions.map(({ sentence }) => sentence)
    return conclusions
      .filter(({ validity }) => validity !== null)
      .map((finding) => {
        const { sentence, verdict, formPremises } = finding
        const key = [
          form,
          claims,
          sentence,
          verdict,
          formPremises,
          conventions.standard,
          conventions.existentialImport,
        ].join('|')
        let html = this.#known.get(key)
        if (html === undefined) this.#known.set(key, (html = this.#write(argument, judgement, conventions, finding)))
        return html
      })
      .join('')
  }

  #write(argument: Argument, judgement: Judgement, conventions: Conventions, finding: Finding): string {
    const word = wordValidity(finding.validity)
    const heading =
      judgement.conclusions.length > 1
        ? `<h4>Sentence ${finding.sentence + 1}: <span class=${word}>${word}</span></h4>`
        : ''
    const reasons = reasonsHtml(explain(argument, judgement, conventions, finding))
    return `<section><div>${heading}${reasons}</div>${this.#figure(focusOn(judgement, finding), conventions)}</section>`
  }

  #figure(judgement: Judgement, conventions: Conventions): string {
    const diagram = depict(judgement, conventions)
    if (!diagram) return ''
    const key = JSON.stringify(diagram)
    if (!this.#figures.has(key)) this.#figures.set(key, this.#draw(diagram))
    return this.#figures.get(key)!
  }

  #draw(diagram: Diagram): string {
    const id = `d${this.drawings.length}`
    const { viewBox, label, shapes } = draw(diagram, id)
    this.drawings.push(`<g id=${id}>${shapes}</g>\n`)
    const picture = `<svg viewBox="${viewBox}" role=img aria-label="${label}"><use href="#${id}"/></svg>`
    return `<figure>${picture}<figcaption>${proseHtml(captionOf(diagram))}</figcaption></figure>`
  }
}

function reasonsHtml({ proof, fallacies, notes, countermodel }: Explanation): string {
  const list = (name: string, lines: string[]) =>
    lines.length > 0 ? `<${name}>${lines.map((line) => `<li>${line}`).join('')}</${name}>` : ''
  const steps = proof.map(
    ({ text, sentence }) => proseHtml(text) + (sentence === null ? '' : ` <small>by ${sentence + 1}</small>`),
  )
  return [
    list('ol', steps),
    ...[...fallacies.map(({ detail }) => detail), ...notes].map((line) => `<p>${proseHtml(line)}</p>`),
    countermodel.length > 0 ? '<p>The premises are true, and the conclusion is false, in a world with only:</p>' : '',
    list(
      'ul',
      countermodel.map((thing) => proseHtml(wordThing(thing)) + (thing.refutes ? ' <small>the exception</small>' : '')),
    ),
  ].join('')
}
