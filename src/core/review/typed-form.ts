import { decide } from '../judging/decide.ts'
import type { Conventions } from '../argument/conventions.ts'
import { normalOrder } from '../judging/normal-form.ts'
import { grammarOf } from '../reading/grammars.ts'
import { CanonicalError, formatProposition, parseCanonical } from '../logic/canonical.ts'
import { termsOf, type Proposition } from '../logic/proposition.ts'
import type { Argument, Phrase } from '../argument/argument.ts'
import { draftOf, Editor, SIDES, type Side } from './edits.ts'

const MAX_LINKS = 50

/** Makes an argument mean what a person typed in canonical form. Its terms keep their wording wherever they can. */
export function withTypedForm(editor: Editor, typed: string, conventions: Conventions): Argument {
  const order = normalOrder(editor.argument)
  const statements = parseCanonical(typed)
  if (statements.length !== order.length) {
    const message = `Write ${order.length} statements, one for each sentence, with the conclusion last. There are ${statements.length}.`
    throw new CanonicalError(message, typed.length, typed.length)
  }

  const { propositions, terms } = decide(editor.argument, conventions).outcome
  const wordings = new Map(Object.entries(terms))
  let { argument } = editor
  const grammar = grammarOf(argument.language)
  const typedLetters = new Set(statements.flatMap((statement) => (statement ? termsOf(statement) : [])))
  const taken = new Set(
    argument.sentences.flatMap((sentence, index) =>
      SIDES.filter((side) => typedLetters.has(propositions[index]?.[side].term ?? '')).map((side) =>
        grammar.termKey(draftOf(sentence, argument.language)[side].text),
      ),
    ),
  )
  const numbered: [string, string][] = []
  /** A known letter has its wording. A new one takes the sentence's own, numbered if another letter has that already. */
  const wordingFor = (letter: string, own: Phrase): Phrase => {
    const known = wordings.get(letter)
    if (known !== undefined) return known === own.text ? own : { text: known }
    let phrase = own
    for (let number = 2; taken.has(grammar.termKey(phrase.text)); number++) phrase = { text: `${own.text} ${number}` }
    if (phrase !== own) numbered.push([own.text, phrase.text])
    wordings.set(letter, phrase.text)
    taken.add(grammar.termKey(phrase.text))
    return phrase
  }
  const edit = () => new Editor(argument, editor.annotator)
  order.forEach((sentence, index) => {
    const [before, after] = [propositions[sentence], statements[index]]
    if ((before && formatProposition(before)) === (after && formatProposition(after))) return
    if (!after) {
      const { text, start } = argument.sentences[sentence]!
      const unread = { text, start, read: { by: 'person', source: editor.annotator, reading: null } } as const
      argument = { ...argument, sentences: argument.sentences.with(sentence, unread) }
      return
    }
    const draft = draftOf(argument.sentences[sentence]!, argument.language)
    const phraseAt = (side: Side): Phrase => {
      const { term, negated } = after[side]
      const ownSide = [side, ...SIDES].find((other) => before?.[other].term === term)
      const { text, start } = ownSide ? draft[ownSide] : wordingFor(term, draft[side])
      return { text, ...(start !== undefined && { start }), ...(negated && { negated }) }
    }
    const reading = { type: after.type, subject: phraseAt('subject'), predicate: phraseAt('predicate') }
    argument = edit().setReading(sentence, after.singular ? { ...reading, singular: true } : reading)
  })

  for (const [a, b] of numbered) argument = edit().link(a, b, false)

  // The typed letters say which terms are one, whatever the rules or the best fit would make of their wording.
  const typedAt = new Map(order.map((sentence, index) => [sentence, statements[index]]))
  for (let round = 0; round < MAX_LINKS; round++) {
    const mismatch = findMismatch(argument, typedAt, conventions)
    const linked = mismatch && edit().link(mismatch.a, mismatch.b, mismatch.same)
    if (!linked || linked.links === argument.links) break
    argument = linked
  }
  return argument
}

/** Two wordings that are judged as one term but were typed as two, or the other way round. */
function findMismatch(
  argument: Argument,
  typedAt: Map<number, Proposition | null | undefined>,
  conventions: Conventions,
) {
  const uses = decide(argument, conventions).outcome.propositions.flatMap((judged, sentence) => {
    const [typed, reading] = [typedAt.get(sentence), draftOf(argument.sentences[sentence]!, argument.language)]
    if (!judged || !typed) return []
    return SIDES.map((side) => ({ text: reading[side].text, typed: typed[side].term, judged: judged[side].term }))
  })
  for (const a of uses) {
    const b = uses.find((use) => use.text !== a.text && (use.typed === a.typed) !== (use.judged === a.judged))
    if (b) return { a: a.text, b: b.text, same: a.typed === b.typed }
  }
  return null
}
