/** One file with no script, and nothing that it fetches. */
import { wordConventions, type Conventions } from '../../core/argument/conventions.ts'
import { normalForm } from '../../core/judging/normal-form.ts'
import { score, type Answer } from '../../core/scoring/semeval.ts'
import { number } from '../../core/wording.ts'
import type { Encoder } from './encoder.ts'
import { explanationOf, statusOf, wordValidity, type Outcome } from './row.ts'

const STYLE = `
:root { color-scheme: light dark; --soft: #595f69; --line: #8884; --valid: #17692f; --invalid: #ad261c; --unread: #805600 }
@media (prefers-color-scheme: dark) { :root { --soft: #a9b0ba; --valid: #6fd08c; --invalid: #ff9088; --unread: #e5b94e } }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 52rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
dl { display: flex; flex-wrap: wrap; gap: .5rem 2rem } dt, small { color: var(--soft) } dd { margin: 0; font-size: 1.4rem }
article { border-top: 1px solid var(--line); padding: .75rem 0; break-inside: avoid; content-visibility: auto; contain-intrinsic-size: auto 10rem }
h3 { font-size: 1rem; margin: 0 } h3 small { font-weight: normal } p { margin: .25rem 0; white-space: pre-line }
.valid { color: var(--valid) } .invalid { color: var(--invalid) } .unread { color: var(--unread) }`

const escape = (value: unknown) => String(value).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)

export function htmlEncoder(title: string, conventions: Conventions, run: string | null): Encoder {
  const articles: string[] = []
  const answers: Answer[] = []
  const verdicts = new Map<string, number>()
  const statuses = new Map<string, number>()
  const tally = (counts: Map<string, number>, key: string) => counts.set(key, (counts.get(key) ?? 0) + 1)
  return {
    add(outcome) {
      articles.push(articleOf(outcome))
      answers.push({ gold: outcome.item.gold, validity: null, relevantPremises: [], ...outcome.final })
      tally(verdicts, outcome.final?.verdict ?? 'not run')
      tally(statuses, statusOf(outcome))
      return ''
    },
    *end() {
      const scores = verdicts.has('not run') ? [] : scoresOf(answers)
      yield `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(title)}</title>
<style>${STYLE}</style>
<main>
<h1>${escape(title)}</h1>
<p>Items: ${number(articles.length)}. Judged by ${wordConventions(conventions)}.${run ? ` Read in ${escape(run)}.` : ''}</p>
${figures('Verdicts', [...verdicts])}${figures('Review', [...statuses])}${figures('Against gold labels', scores)}<h2>Items</h2>
`
      yield* articles
      yield '</main>\n</html>\n'
    },
  }
}

function scoresOf(answers: Answer[]): [string, string][] {
  const scores = score(answers)
  const metrics = {
    accuracy: scores?.accuracy,
    'content effect': scores?.contentEffect,
    'premise F1': scores?.f1Premises,
    'combined score': scores?.combinedScore,
  }
  return Object.entries(metrics).flatMap(([name, value]) =>
    typeof value === 'number' ? [[name, value.toFixed(2)]] : [],
  )
}

function figures(heading: string, entries: [string, string | number][]): string {
  const terms = entries.map(
    ([name, value]) => `<div><dt>${name}</dt><dd>${typeof value === 'number' ? number(value) : value}</dd></div>`,
  )
  return terms.length > 0 ? `<h2>${heading}</h2>\n<dl>${terms.join('')}</dl>\n` : ''
}

function articleOf(outcome: Outcome): string {
  const { item, argument, judgement, review, others = [], final } = outcome
  const facts = [
    statusOf(outcome) +
      (review ? `${review.how === 'bulk' ? ' in bulk' : ''} by ${review.annotator}, ${review.at.slice(0, 10)}` : ''),
    final?.secondLook && 'due a second look',
    item.gold.validity !== undefined && `gold: ${wordValidity(item.gold.validity)}`,
  ].filter(Boolean)
  const terms = Object.entries(judgement?.terms ?? {}).map(([letter, wording]) => `${letter} = ${wording}`)
  const word = final?.status === 'outside' ? 'outside this logic' : wordValidity(final?.validity ?? null)
  return [
    `<article><h3>${escape(item.id)}: <span class="${word}">${word}</span> <small>${escape(facts.join(' · '))}</small></h3>`,
    `<p lang="${escape(argument?.language ?? 'und')}" dir="auto">${escape(item.text)}</p>`,
    argument
      ? `<p><code>${escape(normalForm(argument, judgement!))}</code> <small>${escape(terms.join(', '))}</small></p>`
      : '',
    `<p>${escape(explanationOf(outcome))}</p>`,
    review?.note ? `<p><small>Note:</small> ${escape(review.note)}</p>` : '',
    ...others.map(
      ({ annotator, status, note }) => `<p><small>${escape(annotator)}, ${status}:</small> ${escape(note)}</p>`,
    ),
    '</article>\n',
  ].join('')
}
