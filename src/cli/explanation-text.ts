/** Lays out one argument's stages for a terminal. */
import { styleText } from 'node:util'
import type { Argument, Sentence } from '../core/argument/argument.ts'
import type { Conventions } from '../core/argument/conventions.ts'
import { whyUnread } from '../core/judging/asking.ts'
import { assumptionsOf, GROUNDS } from '../core/judging/assumptions.ts'
import { explain, focusOn } from '../core/judging/explain.ts'
import type { Finding, Judgement } from '../core/judging/judgement.ts'
import { normalForm, pivotForm } from '../core/judging/normal-form.ts'
import { attemptOf } from '../core/judging/ruling.ts'
import { premisesLacking } from '../core/judging/what-follows.ts'
import { wordThing } from '../core/logic/countermodel.ts'
import { plainProse } from '../core/logic/prose.ts'
import { traceOf } from '../core/reading/trace.ts'
import { oneLine } from './terminal.ts'

type Section = [heading: string, lines: string[]]

const dim = (text: string) => styleText('dim', text)

export function describeExplanation(
  argument: Argument,
  judgement: Judgement,
  conventions: Conventions,
  { trace = false } = {},
): string {
  const { sentences, language, direct } = argument
  const { terms, risk, riskReasons, verdict, conclusions } = judgement
  const sentenceLines = sentences.flatMap((sentence, index) => {
    const number = `${index + 1}.`.padEnd(String(sentences.length).length + 2)
    const isConclusion = conclusions.some((finding) => finding.sentence === index)
    const below = direct ? [] : [`→ ${readingText(sentence, language, conventions)}`]
    if (trace) below.push(...traceLines(sentence, language))
    return [
      number + oneLine(sentence.text) + (isConclusion ? dim('  conclusion') : ''),
      ...below.map((line) => ' '.repeat(number.length) + line),
    ]
  })
  const letters = Object.entries(terms).map(([letter, text]) => `${letter} = ${oneLine(text)}`)
  const following = conclusions.filter(({ validity }) => validity).length
  const whole = `${validityWord(judgement)} Conclusions that follow: ${following} of ${conclusions.length}.`
  const sections: Section[] = [
    [`Sentences (${language})`, sentenceLines],
    ['Normal form', judgement.propositions.some(Boolean) ? [normalForm(argument, judgement), ...letters] : []],
    [
      'Taken for granted',
      assumptionsOf(argument, judgement, conventions).map(({ text, by }) => `${oneLine(text)}.  ${dim(GROUNDS[by])}`),
    ],
    ['Verdict', conclusions.length > 1 ? [whole] : []],
    ...conclusions.flatMap((finding) => findingSections(argument, judgement, conventions, finding)),
    [`Risk ${risk}`, verdict === 'unread' ? [] : riskReasons.map((reason) => `${oneLine(reason)}.`)],
  ]
  return sections
    .filter(([, lines]) => lines.length > 0)
    .map(([heading, lines]) => [styleText('bold', heading), ...lines].join('\n  '))
    .join('\n\n')
}

function findingSections(argument: Argument, whole: Judgement, conventions: Conventions, finding: Finding): Section[] {
  const { summary, notes, proof, fallacies, countermodel } = explain(argument, whole, conventions, finding)
  const things = countermodel.map(
    (thing) => `- ${plainProse(wordThing(thing))}${thing.refutes ? dim('  the exception to the conclusion') : ''}`,
  )
  const inAWorld = 'The premises are true, and the conclusion is false, in a world with only:'
  return [
    [
      whole.conclusions.length > 1 ? `Verdict on sentence ${finding.sentence + 1}` : 'Verdict',
      [`${validityWord(finding)} ${oneLine(summary)}`, ...notes.map(plainProse)],
    ],
    [
      'Proof',
      proof.map(
        ({ text, sentence }) => plainProse(text) + (sentence === null ? '' : dim(`  sentence ${sentence + 1}`)),
      ),
    ],
    ['Broken rule', fallacies.map(({ rule, detail }) => `${rule}. ${plainProse(detail)}`)],
    ['Countermodel', things.length > 0 ? [inAWorld, ...things] : []],
    [
      'It would follow with one more premise, any of',
      premisesLacking(argument, focusOn(whole, finding), conventions).map(({ text }) => oneLine(text)),
    ],
  ]
}

function readingText(sentence: Sentence, language: string, { standard }: Conventions): string {
  const attempt = attemptOf(sentence, standard)
  if (!attempt) return `${styleText('yellow', 'Unread.')} ${oneLine(whyUnread(sentence, language))}`.trimEnd()
  const how = attempt === sentence.read ? 'read' : 'guessed'
  return `${oneLine(pivotForm(attempt.reading!))}  ${dim(`${how} by ${attempt.by}`)}`
}

function traceLines({ text, guess }: Sentence, language: string): string[] {
  const { words, rules, splits, stoppedAt } = traceOf(text, language)
  const having = (role: string) => words.flatMap((word) => (word.role === role ? word.text : [])).join(', ')
  const marked = stoppedAt && `${text.slice(0, stoppedAt.start)}▶${text.slice(stoppedAt.start)}`
  const facts = {
    'logical words': having('logical'),
    'passed over': having('aside'),
    rules: rules.join(' > '),
    'ways to cut it into terms': splits > 1 ? String(splits) : '',
    'stopped at': marked,
    guess: guess?.reading && `${pivotForm(guess.reading)} (${guess.source})`,
  }
  return Object.entries(facts).flatMap(([name, fact]) => (fact ? `  ${dim(`${name}:`)} ${oneLine(fact)}` : []))
}

function validityWord({ validity, verdict }: Finding): string {
  if (validity === null) return styleText('yellow', 'Unread.')
  return validity ? styleText('green', `Valid (${verdict}).`) : styleText('red', 'Invalid.')
}
