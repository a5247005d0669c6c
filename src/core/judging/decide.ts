import { conclusionsOf, type Argument } from '../argument/argument.ts'
import type { Conventions } from '../argument/conventions.ts'
import type { Proposition } from '../logic/proposition.ts'
import { ascending } from '../logic/validate.ts'
import { grammarOf } from '../reading/grammars.ts'
import { ruleByEntailment } from './entailment-standard.ts'
import { unreadFinding, type Finding, type Judgement } from './judgement.ts'
import { attemptOf, type Case, type Ruling } from './ruling.ts'
import { ruleBySemeval } from './semeval-standard.ts'

export interface Decided {
  outcome: Omit<Judgement, 'risk' | 'riskReasons'>
  input: Case
  ruling: Ruling
}

/**
 * The verdict, without the search for doubts that `judge` adds. With no `claims`, every sentence is a premise: the
 * verdict is then `unread`, but the letters are there to draw conclusions from.
 */
export function decide(
  argument: Argument,
  conventions: Conventions,
  claims = claimsOf(argument, conventions),
): Decided {
  const { sentences } = argument
  const grammar = grammarOf(argument.language)
  const input: Case = { argument, premises: [], conclusions: [], unread: [], conventions, grammar }
  sentences.forEach((source, sentence) => {
    const { text, setAside } = source
    const attempt = attemptOf(source, conventions.standard)
    const isClaim = claims.includes(sentence)
    if (attempt?.reading)
      input[isClaim ? 'conclusions' : 'premises'].push({ sentence, text, reading: attempt.reading, by: attempt.by })
    else if (!setAside && !isClaim) input.unread.push({ sentence, text })
  })
  const ruling = conventions.standard === 'semeval' ? ruleBySemeval(input) : ruleByEntailment(input)

  const conclusions = claims
    .filter((sentence) => sentence === argument.conclusion || !sentences[sentence]?.setAside)
    .map(
      (sentence) =>
        ruling.findings.find((finding) => finding.sentence === sentence) ??
        unreadFinding(sentence, sentences[sentence] ? [{ about: 'reading', sentence }] : []),
    )
  const { terms, uses, background } = ruling.lettered
  const propositions = new Array<Proposition | null>(sentences.length).fill(null)
  ;[...input.premises, ...input.conclusions].forEach(
    ({ sentence }, index) => (propositions[sentence] = ruling.lettered.propositions[index]!),
  )
  const { merges, contradiction } = ruling
  const counted =
    conventions.standard === 'semeval'
      ? conclusions.filter(({ sentence }) => sentence === argument.conclusion)
      : conclusions
  const outcome = { ...overall(counted), conclusions, propositions, terms, uses, merges, background, contradiction }
  return { outcome, input, ruling }
}

/** The `semeval` promise is of one conclusion, after its premises. An earlier "therefore" is a translator's slip. */
function claimsOf(argument: Argument, { standard }: Conventions): number[] {
  const claims = conclusionsOf(argument)
  if (standard !== 'semeval') return claims
  const last = claims.length - 1
  return claims.filter((sentence, at) => at === last || (sentence > 1 && claims[last]! - sentence === last - at))
}

function overall(findings: Finding[]): Finding {
  if (findings.length < 2) return findings[0] ?? unreadFinding(0, [])
  const having = (validity: boolean | null) => findings.filter((finding) => finding.validity === validity)
  const [failing, unread] = [having(false), having(null)]
  if (failing[0]) {
    const isRefuted = failing.some(({ relation }) => relation === 'contradiction')
    return { ...failing[0], relation: isRefuted ? 'contradiction' : failing[0].relation }
  }
  if (unread[0]) {
    const questions = unread.flatMap((finding) => finding.questions)
    return { ...unread[0], questions: [...new Map(questions.map((one) => [JSON.stringify(one), one])).values()] }
  }
  const [first] = findings as [Finding]
  return {
    ...first,
    verdict: findings.every(({ verdict }) => verdict === first.verdict) ? first.verdict : 'chain',
    relevantPremises: ascending([...new Set(findings.flatMap(({ relevantPremises }) => relevantPremises))]),
    form: null,
    formPremises: null,
  }
}
