import { countermodel, type CountermodelThing } from '../logic/countermodel.ts'
import { fallaciesOf, type Fallacy } from '../logic/fallacy.ts'
import { asSyllogism, formName } from '../logic/forms.ts'
import { prove, refute } from '../logic/proof.ts'
import { isPlain, termsOf, type Proposition } from '../logic/proposition.ts'
import { citeSentences, listOf } from '../logic/prose.ts'
import { semanticsOf } from '../logic/semantics.ts'
import { validate } from '../logic/validate.ts'
import type { Argument } from '../argument/argument.ts'
import type { Conventions } from '../argument/conventions.ts'
import type { Finding, Judgement } from './judgement.ts'
import { wordQuestion } from './questions.ts'

/** All text but the summary marks its terms: see `logic/prose.ts`. */
export interface Explanation {
  summary: string
  proof: { text: string; sentence: number | null }[]
  fallacies: Fallacy[]
  countermodel: CountermodelThing[]
  /** What else the reader should know, such as that premises contradict each other. */
  notes: string[]
}

/** The premises that have a reading, with their sentence numbers, and the conclusion that the judgement speaks of. */
export function logicOf({ propositions, conclusions, sentence }: Judgement) {
  const claims = new Set(conclusions.map((finding) => finding.sentence))
  const sentences = propositions.flatMap((read, index) => (read && !claims.has(index) ? [index] : []))
  const premises = sentences.map((index) => propositions[index]!)
  return { sentences, premises, conclusion: propositions[sentence]! }
}

/** The judgement as it would be if this were the only conclusion, so that each can be explained by itself. */
export const focusOn = (judgement: Judgement, finding: Finding): Judgement => ({ ...judgement, ...finding })

/** One line. It is cheap, as it builds no proof. */
export function summarize(argument: Argument, judgement: Judgement, conventions: Conventions): string {
  if (argument.direct) return 'The model gave this verdict itself.'
  if (judgement.conclusions.length < 2) return summarizeOne(judgement, conventions)
  return judgement.conclusions
    .map((finding) => `Sentence ${finding.sentence + 1}: ${summarizeOne(focusOn(judgement, finding), conventions)}`)
    .join(' ')
}

function summarizeOne(judgement: Judgement, conventions: Conventions): string {
  const { verdict, form, relevantPremises, contradiction, questions, riskReasons, conclusions } = judgement
  const used = citeSentences(relevantPremises)
  const lines = {
    trivial: () => `The conclusion ${relevantPremises.length > 0 ? `follows from ${used} alone` : 'is a tautology'}.`,
    syllogism: () => `${form} ${formName(form!)}, from ${used}.`,
    inconsistent: () => `The premises contradict each other (${used}), so anything follows.`,
    chain: () => `The conclusion follows from ${used} together.`,
    unread: () =>
      (conclusions.length > 1 ? questions.map(wordQuestion) : riskReasons)
        .map((reason) => reason.replace(/(?<![.?])$/, '.'))
        .join(' '),
    invalid: () =>
      `${form ? `${form}: ` : ''}${brokenRules(judgement, conventions)
        .map(({ rule }) => rule)
        .join('. ')}.`,
  }
  const isClashUnsaid = contradiction.length > 0 && verdict !== 'inconsistent'
  return (
    lines[verdict]() + (isClashUnsaid ? ` The premises contradict each other (${citeSentences(contradiction)}).` : '')
  )
}

/** With several conclusions, it explains the one that `finding` is about: by default, that which decided the verdict. */
export function explain(
  argument: Argument,
  whole: Judgement,
  conventions: Conventions,
  finding = whole.conclusions.find(({ sentence }) => sentence === whole.sentence)!,
): Explanation {
  const judgement = focusOn(whole, finding)
  const summary = argument.direct ? summarize(argument, whole, conventions) : summarizeOne(judgement, conventions)
  const explanation: Explanation = { summary, proof: [], fallacies: [], countermodel: [], notes: [] }
  if (judgement.verdict === 'unread' || argument.direct) return explanation
  const { sentences, premises, conclusion } = logicOf(judgement)
  const semantics = semanticsOf([...premises, conclusion], conventions.existentialImport, judgement.background)

  if (judgement.verdict !== 'invalid') {
    const { relevantPremises, propositions } = judgement
    const used = relevantPremises.map((sentence) => propositions[sentence]!)
    const steps = judgement.verdict === 'inconsistent' ? refute(used, semantics) : prove(used, conclusion, semantics)
    explanation.proof = steps.map(({ text, premise }) => ({
      text,
      sentence: premise === null ? null : relevantPremises[premise]!,
    }))
    return explanation
  }

  explanation.fallacies = brokenRules(judgement, conventions)
  const { verdict, relevant } = validate(premises, conclusion, conventions.existentialImport, judgement)
  if (verdict === 'invalid') explanation.countermodel = countermodel(premises, conclusion, semantics)
  else {
    const from = relevant.length > 0 ? `from ${citeSentences(relevant.map((index) => sentences[index]!))}` : 'by itself'
    explanation.notes.push(
      `The conclusion does follow ${from} (${verdict}), but the semeval standard counts only a syllogism.`,
    )
  }
  return explanation
}

function brokenRules(judgement: Judgement, conventions: Conventions): Fallacy[] {
  const { premises, conclusion } = logicOf(judgement)
  const { formPremises, propositions } = judgement
  const follows =
    conventions.standard === 'semeval' &&
    validate(premises, conclusion, conventions.existentialImport).verdict !== 'invalid'
  const inAnotherWay: Fallacy[] = follows
    ? [
        {
          rule: 'It follows in another way, but not as a syllogism',
          detail: 'No two premises give one of the valid forms.',
        },
      ]
    : []
  const syllogism =
    formPremises && asSyllogism(propositions[formPremises[0]]!, propositions[formPremises[1]]!, conclusion)
  if (syllogism && [syllogism.major, syllogism.minor, conclusion].every(({ quantity }) => !quantity))
    return [...fallaciesOf(syllogism), ...inAnotherWay]
  return follows ? inAnotherWay : [shapeFault(premises, conclusion)]
}

/** Why premises that make no syllogism with the conclusion do not prove it either. */
function shapeFault(premises: readonly Proposition[], conclusion: Proposition): Fallacy {
  if (premises.length === 0) return { rule: 'No premises', detail: 'Nothing is given for the conclusion.' }
  if (![...premises, conclusion].every(isPlain))
    return { rule: 'It does not follow', detail: 'The premises can all be true while the conclusion is false.' }
  const cited = (terms: Iterable<string>) => listOf([...terms].map((term) => `{${term}}`))
  const inPremises = new Set(premises.flatMap(termsOf))
  const terms = new Set([...inPremises, ...termsOf(conclusion)])
  if (premises.length === 2 && terms.size === 4) {
    return { rule: 'Four terms', detail: `A syllogism has three terms, each used twice. This has ${cited(terms)}.` }
  }
  const missing = new Set(termsOf(conclusion).filter((term) => !inPremises.has(term)))
  if (missing.size > 0)
    return { rule: 'A new term in the conclusion', detail: `No premise speaks of ${cited(missing)}.` }
  if (premises.length === 1) {
    return {
      rule: 'Illicit immediate inference',
      detail: 'The conclusion claims something that its one premise leaves open.',
    }
  }
  return { rule: 'Broken chain', detail: `No chain of premises settles how ${cited(termsOf(conclusion))} relate.` }
}
