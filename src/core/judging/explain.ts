import { countermodel, type CountermodelThing } from '../logic/countermodel.ts'
import { fallaciesOf, type Fallacy } from '../logic/fallacy.ts'
import { asSyllogism, formName } from '../logic/forms.ts'
import { prove, refute } from '../logic/proof.ts'
import { termsOf, type Proposition } from '../logic/proposition.ts'
import { citeSentences, listOf } from '../logic/prose.ts'
import { semanticsOf } from '../logic/theory.ts'
import { validate } from '../logic/validate.ts'
import type { Argument } from '../argument/argument.ts'
import type { Conventions } from '../argument/conventions.ts'
import type { Judgement } from './judgement.ts'

/** All text but the summary marks its terms: see `logic/prose.ts`. */
export interface Explanation {
  summary: string
  proof: { text: string; sentence: number | null }[]
  fallacies: Fallacy[]
  countermodel: CountermodelThing[]
  /** What else the reader should know, such as that premises contradict each other. */
  notes: string[]
}

/** The premises that have a reading, and the conclusion. */
function partsOf(argument: Argument, { propositions }: Judgement) {
  const sentences = propositions.flatMap((read, index) => (read && index !== argument.conclusion ? [index] : []))
  const premises = sentences.map((index) => propositions[index]!)
  return { sentences, premises, conclusion: propositions[argument.conclusion]! }
}

/** One line. It is cheap, as it builds no proof. */
export function summarize(argument: Argument, judgement: Judgement, conventions: Conventions): string {
  const { verdict, form, relevantPremises, contradiction, riskReasons } = judgement
  if (argument.direct) return 'The model gave this verdict itself.'
  const used = citeSentences(relevantPremises)
  const lines = {
    trivial: () => `The conclusion ${relevantPremises.length > 0 ? `follows from ${used} alone` : 'is a tautology'}.`,
    syllogism: () => `${form} ${formName(form!)}, from ${used}.`,
    inconsistent: () => `The premises contradict each other (${used}), so anything follows.`,
    chain: () => `The conclusion follows from ${used} together.`,
    unread: () => riskReasons.map((reason) => reason.replace(/\.?$/, '.')).join(' '),
    invalid: () =>
      `${form ? `${form}: ` : ''}${brokenRules(argument, judgement, conventions)
        .map(({ rule }) => rule)
        .join('. ')}.`,
  }
  const isClashUnsaid = contradiction.length > 0 && verdict !== 'inconsistent'
  return (
    lines[verdict]() + (isClashUnsaid ? ` The premises contradict each other (${citeSentences(contradiction)}).` : '')
  )
}

export function explain(argument: Argument, judgement: Judgement, conventions: Conventions): Explanation {
  const summary = summarize(argument, judgement, conventions)
  const explanation: Explanation = { summary, proof: [], fallacies: [], countermodel: [], notes: [] }
  if (judgement.verdict === 'unread' || argument.direct) return explanation
  const { sentences, premises, conclusion } = partsOf(argument, judgement)
  const semantics = semanticsOf([...premises, conclusion], conventions.existentialImport)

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

  explanation.fallacies = brokenRules(argument, judgement, conventions)
  const { verdict, relevant } = validate(premises, conclusion, conventions.existentialImport)
  if (verdict === 'invalid') explanation.countermodel = countermodel(premises, conclusion, semantics)
  else {
    const from = relevant.length > 0 ? `from ${citeSentences(relevant.map((index) => sentences[index]!))}` : 'by itself'
    explanation.notes.push(
      `The conclusion does follow ${from} (${verdict}), but the semeval standard counts only a syllogism.`,
    )
  }
  return explanation
}

function brokenRules(argument: Argument, judgement: Judgement, conventions: Conventions): Fallacy[] {
  const { premises, conclusion } = partsOf(argument, judgement)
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
  if (syllogism) return [...fallaciesOf(syllogism), ...inAnotherWay]
  return follows ? inAnotherWay : [shapeFault(premises, conclusion)]
}

/** Why premises that make no syllogism with the conclusion do not prove it either. */
function shapeFault(premises: readonly Proposition[], conclusion: Proposition): Fallacy {
  if (premises.length === 0) return { rule: 'No premises', detail: 'Nothing is given for the conclusion.' }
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
