import { decide } from '../judging/decide.ts'
import type { Conventions } from '../judging/judgement.ts'
import { normalOrder } from '../judging/normal-form.ts'
import { grammarOf } from '../languages/index.ts'
import { CanonicalError, formatProposition, parseCanonical } from '../logic/canonical.ts'
import type { Proposition } from '../logic/proposition.ts'
import type { Argument, Phrase } from '../reading/argument.ts'
import type { Grammar } from '../reading/grammar.ts'
import { draftOf, Editor, SIDES, type Side } from './edits.ts'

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
      const { text, start } = ownSide
        ? draft[ownSide]
        : wordingFor(term, draft[side], wordings, grammarOf(argument.language))
      return { text, ...(start !== undefined && { start }), ...(negated && { negated }) }
    }
    const reading = { type: after.type, subject: phraseAt('subject'), predicate: phraseAt('predicate') }
    argument = edit().setReading(sentence, after.singular ? { ...reading, singular: true } : reading)
  })

  // What was typed with two letters is two terms, whatever the rules or the best fit would make of their wording.
  for (let pair = wronglyMerged(); pair; pair = wronglyMerged()) {
    const parted = edit().link(pair[0], pair[1], false)
    if (parted.links === argument.links) break
    argument = parted
  }
  return argument

  function wronglyMerged(): [string, string] | undefined {
    const now = decide(argument, conventions).outcome.propositions
    const seen = new Map<string, { typed: string; text: string }>()
    for (const [index, sentence] of order.entries()) {
      for (const side of now[sentence] ? SIDES : []) {
        const use = {
          typed: (statements[index] as Proposition)[side].term,
          text: draftOf(argument.sentences[sentence]!, argument.language)[side].text,
        }
        const first = seen.get(now[sentence]![side].term) ?? use
        if (first.typed !== use.typed && first.text !== use.text) return [first.text, use.text]
        seen.set(now[sentence]![side].term, first)
      }
    }
  }
}

/** A known letter has its wording. A new one takes the sentence's own, numbered if another letter has that already. */
function wordingFor(letter: string, own: Phrase, wordings: Map<string, string>, grammar: Grammar): Phrase {
  const known = wordings.get(letter)
  if (known !== undefined) return known === own.text ? own : { text: known }
  const isTaken = [...wordings.values()].some((text) => grammar.termKey(text) === grammar.termKey(own.text))
  const phrase = isTaken ? { text: `${own.text} ${wordings.size + 1}` } : own
  wordings.set(letter, phrase.text)
  return phrase
}
