/** Makes an argument mean what a person typed in canonical form, with letters or with words for its terms. */
import type { Argument, Phrase, Reading } from '../argument/argument.ts'
import type { Conventions } from '../argument/conventions.ts'
import { groupBy } from '../group-by.ts'
import { decide } from '../judging/decide.ts'
import type { LetterUse } from '../judging/lettering.ts'
import { normalOrder } from '../judging/normal-form.ts'
import { CanonicalError, formatExpression, formatProposition, isLetter, letter } from '../logic/canonical.ts'
import { parseCanonical, wordProposition } from '../logic/canonical.ts'
import { isLiteral, isPlain, type Expression, type Proposition } from '../logic/proposition.ts'
import { grammarOf } from '../reading/grammars.ts'
import type { Editor } from './edits.ts'
import { joined, negatedIf, spanIn } from './phrases.ts'
import { literalsOf, renaming, usesBySentence, type Line } from './typed-letters.ts'

const MAX_LINKS = 50
const PLACES = ['subject', 'predicate', 'except'] as const

export function withTypedForm(editor: Editor, typed: string, conventions: Conventions): Argument {
  const refusal = (message: string) => new CanonicalError(message, typed.length, typed.length)
  const order = normalOrder(editor.argument)
  const statements = parseCanonical(typed, (words) => (isLetter(words) ? words.toUpperCase() : words))
  if (statements.length !== order.length) {
    const rule = `Write ${order.length} statements, one for each sentence, with the conclusion last.`
    throw refusal(`${rule} There are ${statements.length}.`)
  }
  if (conventions.standard === 'semeval' && statements.some((statement) => statement && !isPlain(statement)))
    throw refusal('The semeval standard has only All, No and Some, with two terms and no brackets.')

  const { propositions, uses } = decide(editor.argument, conventions).outcome
  const lines = order.map((sentence, at) => ({ sentence, before: propositions[sentence]!, after: statements[at]! }))
  // How one term is split depends on all the others, so a small change may need every sentence spelled out.
  for (const spellsOut of [false, true]) {
    const argument = linkedAsTyped(new Rewriter(editor, lines, uses, spellsOut).rewrite(), lines, conventions)
    if (argument) return argument
  }
  throw refusal('This cannot be judged as it is typed. A name takes no brackets, and “things” stands alone.')
}

class Rewriter {
  readonly #editor: Editor
  readonly #lines: readonly Line[]
  readonly #spellsOut: boolean
  readonly #rename: (letter: string) => string | undefined
  /** The places of each typed letter. */
  readonly #uses: Map<string | undefined, LetterUse[]>
  /** The typed letter that has each wording. */
  readonly #owners = new Map<string, string>()
  readonly #takenKeys: Set<string>
  readonly #bareLetters = new Map<string, string>()

  constructor(editor: Editor, lines: readonly Line[], uses: readonly LetterUse[], spellsOut: boolean) {
    this.#editor = editor
    this.#lines = lines
    this.#spellsOut = spellsOut
    this.#rename = renaming(lines)
    const worded = uses.filter(({ opposed }) => !opposed)
    this.#uses = groupBy(worded, (use) => this.#rename(use.letter))
    this.#takenKeys = new Set(uses.map(({ text }) => this.#keyOf(text)))
  }

  rewrite(): Editor {
    return this.#lines.reduce((editor, line) => {
      const { sentence, before, after } = line
      const isKept =
        before && after
          ? !this.#spellsOut && wordProposition(before, this.#renamed) === formatProposition(after)
          : before === after
      return isKept ? editor : editor.of(editor.setReading(sentence, after && this.#readingOf(line, after)))
    }, this.#editor)
  }

  readonly #renamed = (term: string) => this.#rename(term) ?? '?'

  #readingOf({ sentence, before }: Line, { subject, predicate, except, ...kind }: Proposition): Reading {
    const known = before && !this.#spellsOut ? this.#editor.readingOf(sentence) : undefined
    const phraseAt = (expression: Expression) => {
      const isHere = (old: Expression | undefined) =>
        old && formatExpression(old, this.#renamed) === formatExpression(expression)
      const place = known && PLACES.find((each) => isHere(before![each]))
      return place ? known[place]! : this.#phraseOf(expression, sentence)
    }
    return { ...kind, subject: phraseAt(subject), predicate: phraseAt(predicate), except: except && phraseAt(except) }
  }

  #phraseOf(expression: Expression, sentence: number): Phrase {
    if (!isLiteral(expression)) {
      const parts = expression.parts.map((part) => this.#phraseOf(part, sentence))
      return negatedIf(expression.negated, joined(expression.connective, parts))
    }
    const phrase = negatedIf(expression.negated, this.#wordingOf(expression.term, sentence))
    return this.#spellsOut ? { ...phrase, whole: true } : phrase
  }

  #wordingOf(term: string, sentence: number): Phrase {
    const source = this.#editor.argument.sentences[sentence]!.text
    if (!isLetter(term)) return spanIn(source, term)
    const free = (this.#uses.get(term) ?? []).filter(({ text }) => (this.#owners.get(text) ?? term) === term)
    const use = free.find((each) => each.sentence === sentence) ?? free[0]
    if (!use) return { text: this.#bareLetterFor(term) }
    this.#owners.set(use.text, term)
    if (use.start === undefined) return { text: use.text }
    return spanIn(source, use.text, use.sentence === sentence ? use.start : 0)
  }

  /** A new letter is its own wording, since she gave it no other. If a term is spelled so already, the next will do. */
  #bareLetterFor(term: string): string {
    let text = this.#bareLetters.get(term)
    if (text) return text
    text = term
    for (let index = 0; this.#takenKeys.has(this.#keyOf(text)); index++) text = letter(index)
    this.#takenKeys.add(this.#keyOf(text))
    this.#bareLetters.set(term, text)
    return text
  }

  #keyOf(text: string): string {
    return grammarOf(this.#editor.argument.language).termKey(text)
  }
}

/** The typed letters say which terms are one, whatever the rules or the best fit would make of their wording. */
function linkedAsTyped(editor: Editor, lines: readonly Line[], conventions: Conventions): Argument | null {
  for (let round = 0; round < MAX_LINKS; round++) {
    const mismatch = findMismatch(editor.argument, lines, conventions)
    if (!mismatch) return editor.argument
    const linked = mismatch !== 'shape' && editor.link(mismatch.a, mismatch.b, mismatch.same)
    if (!linked || linked.links === editor.argument.links) break
    editor = editor.of(linked)
  }
  return null
}

const shapeOf = (proposition: Proposition | null) =>
  proposition && wordProposition(proposition, () => '_').replaceAll('non-_', '_')

/** Two wordings that are judged as one term but were typed as two, or the other way round. Words are the rules' to match. */
function findMismatch(argument: Argument, lines: readonly Line[], conventions: Conventions) {
  const { outcome } = decide(argument, conventions)
  const uses = usesBySentence(outcome)
  const [firstTyped, firstJudged] = [new Map<string, Place>(), new Map<string, Place>()]
  let isNegatedOtherwise = false
  for (const { sentence, after } of lines) {
    const proposition = outcome.propositions[sentence]!
    if (shapeOf(proposition) !== shapeOf(after)) return 'shape'
    const judged = literalsOf(proposition)
    for (const [at, { term, negated }] of literalsOf(after).entries()) {
      if (!isLetter(term)) continue
      const place: Place = { typed: term, judged: judged[at]!.term, text: uses.get(sentence)![at]!.text }
      const other = [firstTyped.get(term), firstJudged.get(place.judged)].find(
        (first) => first && (first.typed === term) !== (first.judged === place.judged),
      )
      if (other)
        return other.text === place.text ? 'shape' : { a: other.text, b: place.text, same: other.typed === term }
      if (!firstTyped.has(term)) firstTyped.set(term, place)
      if (!firstJudged.has(place.judged)) firstJudged.set(place.judged, place)
      isNegatedOtherwise ||= negated !== judged[at]!.negated
    }
  }
  return isNegatedOtherwise ? 'shape' : null
}

interface Place {
  typed: string
  judged: string
  text: string
}
