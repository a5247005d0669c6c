import { grammarOf } from '../reading/grammars.ts'
import type { Proposition } from '../logic/proposition.ts'
import type { Argument } from '../argument/argument.ts'
import { attemptOf, identify, type Statement } from '../terms/identity.ts'
import { ruleByEntailment } from './entailment-standard.ts'
import type { Conventions, Verdict } from '../argument/conventions.ts'
import type { Judgement, Merge } from './judgement.ts'
import { assignLetters, type Lettered } from './lettering.ts'
import type { Case, Ruling } from './ruling.ts'
import { ruleBySemeval } from './semeval-standard.ts'

export interface Decided {
  outcome: Omit<Judgement, 'mergesInDoubt' | 'risk' | 'riskReasons'>
  /** Absent when the conclusion has no reading. */
  grounds?: { input: Case; ruling: Ruling }
}

const validityOf = (verdict: Verdict): boolean | null => (verdict === 'unread' ? null : verdict !== 'invalid')

/** The verdict, without the search for doubts that `judge` adds. */
export function decide(argument: Argument, conventions: Conventions): Decided {
  const grammar = grammarOf(argument.language)
  const identities = identify(argument, conventions.standard, grammar)
  const premises = identities.statements.filter(({ sentence }) => sentence !== argument.conclusion)
  const conclusion = identities.statements.find(({ sentence }) => sentence === argument.conclusion)

  const bySentence = (statements: Statement[], { propositions }: Lettered) => {
    const all = new Array<Proposition | null>(argument.sentences.length).fill(null)
    statements.forEach(({ sentence }, index) => (all[sentence] = propositions[index]!))
    return all
  }

  if (!conclusion) {
    const lettered = assignLetters(premises)
    return {
      outcome: {
        verdict: 'unread',
        validity: null,
        relevantPremises: [],
        form: null,
        formPremises: null,
        propositions: bySentence(premises, lettered),
        terms: lettered.terms,
        merges: identities.merges,
        contradiction: [],
        sentencesInDoubt: argument.sentences.length > 0 ? [argument.conclusion] : [],
      },
    }
  }

  const unread: Case['unread'] = []
  argument.sentences.forEach((source, sentence) => {
    if (!source.setAside && !attemptOf(source, conventions.standard)) unread.push({ sentence, text: source.text })
  })
  const input = { premises, conclusion, unread, identities, conventions, grammar }
  const ruling = conventions.standard === 'semeval' ? ruleBySemeval(input) : ruleByEntailment(input)
  const numbers = (indices: number[]) => indices.map((index) => premises[index]!.sentence)
  const formPremises = ruling.form && (numbers(ruling.form.premises) as [number, number])
  const guessed = [...(formPremises ?? []), argument.conclusion].filter((n) => !argument.sentences[n]!.read?.reading)
  return {
    outcome: {
      verdict: ruling.verdict,
      validity: validityOf(ruling.verdict),
      relevantPremises: numbers(ruling.relevant),
      form: ruling.verdict === 'unread' ? null : (ruling.form?.form ?? null),
      formPremises: ruling.verdict === 'unread' ? null : formPremises,
      propositions: bySentence([...premises, conclusion], ruling.lettered),
      terms: ruling.lettered.terms,
      merges: [...identities.merges, ...assumedMerges(ruling)],
      contradiction: numbers(ruling.contradiction),
      sentencesInDoubt: [...ruling.blocking, ...guessed],
    },
    grounds: { input, ruling },
  }
}

function assumedMerges({ fits }: Ruling): Merge[] {
  return (fits[0]?.pairs ?? [])
    .filter(({ uses: [a, b] }) => a.id !== b.id)
    .map(({ uses: [a, b], similarity }) => ({ a: a.phrase.text, b: b.phrase.text, similarity, by: 'assumed' }))
}
