/** Lays out one argument's stages for a terminal. */
import { styleText } from 'node:util'
import type { Explanation } from '../core/judging/explain.ts'
import type { Conventions } from '../core/argument/conventions.ts'
import type { Judgement } from '../core/judging/judgement.ts'
import { normalForm, pivotForm } from '../core/judging/normal-form.ts'
import { listOf, plainProse } from '../core/logic/prose.ts'
import type { Argument, Sentence } from '../core/argument/argument.ts'
import { attemptOf } from '../core/judging/ruling.ts'
import { printable } from './terminal.ts'

const MERGED_BY = { rules: 'by the rules', model: 'by the model', person: 'by a person', assumed: 'assumed' }

const oneLine = (text: string) => printable(text).replace(/\s+/g, ' ')
const dim = (text: string) => styleText('dim', text)

export function describeExplanation(
  argument: Argument,
  judgement: Judgement,
  explanation: Explanation,
  conventions: Conventions,
): string {
  const { terms, merges, risk, riskReasons, verdict } = judgement
  const hasReading = judgement.propositions.some(Boolean)
  const sections: [heading: string, lines: string[]][] = [
    [
      `Sentences (${argument.language})`,
      argument.sentences.flatMap((_, index) => sentenceLines(argument, index, conventions)),
    ],
    [
      'Normal form',
      hasReading
        ? [
            normalForm(argument, judgement),
            ...Object.entries(terms).map(([letter, text]) => `${letter} = ${oneLine(text)}`),
          ]
        : [],
    ],
    ['Merged terms', merges.map(({ a, b, by }) => `${oneLine(`“${a}” and “${b}”`)}  ${dim(MERGED_BY[by])}`)],
    ['Verdict', [`${validityWord(judgement)} ${oneLine(explanation.summary)}`, ...explanation.notes.map(plainProse)]],
    [
      'Proof',
      explanation.proof.map(
        ({ text, sentence }) => plainProse(text) + (sentence === null ? '' : dim(`  sentence ${sentence + 1}`)),
      ),
    ],
    ['Broken rule', explanation.fallacies.map(({ rule, detail }) => `${rule}. ${plainProse(detail)}`)],
    ['Countermodel', countermodelLines(explanation, Object.keys(terms))],
    [`Risk ${risk}`, verdict === 'unread' ? [] : riskReasons.map((reason) => `${oneLine(reason)}.`)],
  ]
  return sections
    .filter(([, lines]) => lines.length > 0)
    .map(([heading, lines]) => [styleText('bold', heading), ...lines].join('\n  '))
    .join('\n\n')
}

function sentenceLines({ sentences, conclusion, direct }: Argument, index: number, conventions: Conventions): string[] {
  const number = `${index + 1}.`.padEnd(String(sentences.length).length + 2)
  const text = number + oneLine(sentences[index]!.text) + (index === conclusion ? dim('  conclusion') : '')
  return direct ? [text] : [text, `${' '.repeat(number.length)}→ ${readingText(sentences[index]!, conventions)}`]
}

function readingText(sentence: Sentence, { standard }: Conventions): string {
  const attempt = attemptOf(sentence, standard)
  if (!attempt) return `${styleText('yellow', 'Unread.')} ${oneLine(sentence.problem ?? '')}`.trimEnd()
  const how = attempt === sentence.read ? 'read' : 'guessed'
  return `${oneLine(pivotForm(attempt.reading!))}  ${dim(`${how} by ${attempt.by}`)}`
}

function validityWord({ validity, verdict }: Judgement): string {
  if (validity === null) return styleText('yellow', 'Unread.')
  return validity ? styleText('green', `Valid (${verdict}).`) : styleText('red', 'Invalid.')
}

function countermodelLines({ countermodel }: Explanation, letters: string[]): string[] {
  const things = countermodel.map(({ terms, refutes }) => {
    const others = letters.filter((letter) => !terms.includes(letter))
    const is = [listOf(terms), others.length > 0 && `${others.length > 1 ? 'none of' : 'not'} ${listOf(others)}`]
    return `- a thing that is ${is.filter(Boolean).join(', but ')}${refutes ? dim('  the exception to the conclusion') : ''}`
  })
  return things.length > 0
    ? ['The premises are true, and the conclusion is false, in a world with only:', ...things]
    : []
}
