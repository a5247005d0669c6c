/** One file with no script, and nothing that it fetches. */
import { wordConventions, type Conventions } from '../../core/argument/conventions.ts'
import { assumptionsOf } from '../../core/judging/assumptions.ts'
import { normalForm } from '../../core/judging/normal-form.ts'
import { TERM_SHADES } from '../../core/logic/diagrams/svg.ts'
import { score, type Answer } from '../../core/scoring/semeval.ts'
import { number } from '../../core/wording.ts'
import type { Audit } from '../../contracts/audits.ts'
import type { Encoder } from './encoder.ts'
import { auditsHtml } from './html-audit.ts'
import { escape, letterHtml, Workings } from './html-working.ts'
import { explanationOf, statusOf, wordValidity, type Outcome } from './row.ts'

const TERM_STYLES = TERM_SHADES.map(([light, dark], n) => `.t${n} { color: light-dark(${light}, ${dark}) }`).join('\n')

const STYLE = `
:root { color-scheme: light dark; --text: CanvasText; --panel: Canvas; --line: #8884; --strong-line: #888;
  --quiet: light-dark(#595f69, #a9b0ba); --accent: light-dark(#2f4b9e, #a3b8f7) }
${TERM_STYLES}
body { font: 16px/1.5 system-ui, sans-serif; max-width: 52rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
dl { display: flex; flex-wrap: wrap; gap: .5rem 2rem } dt, small, figcaption { color: var(--quiet) } dd { margin: 0; font-size: 1.4rem }
article { border-top: 1px solid var(--line); padding: .75rem 0; content-visibility: auto; contain-intrinsic-size: auto 20rem }
h3, h4 { font-size: 1em; margin: 0 } h3 small { font-weight: normal } p { margin: .25rem 0; white-space: pre-line }
section { display: flex; flex-wrap: wrap; gap: 0 1.5em; margin-top: .5em; font-size: .9em } section > div { flex: 1 1 20em }
ol, ul { margin: .25rem 0; padding-left: 1.5em } figure { flex: 0 0 16em; margin: 0 } figure svg { display: block }
figcaption { font-size: .8em; line-height: 1.3; text-align: center } .drawings { position: absolute }
.valid { color: light-dark(#17692f, #6fd08c) } .invalid { color: light-dark(#ad261c, #ff9088) } .unread { color: light-dark(#805600, #e5b94e) }
@page { margin: 16mm; @bottom-center { content: counter(page); font: 8pt system-ui, sans-serif } }
@media print {
  :root { color-scheme: light } body { max-width: none; margin: 0; padding: 0; font-size: 9.5pt; line-height: 1.35 }
  h2 { break-after: avoid } article { content-visibility: visible; padding: .5em 0 } article, section { break-inside: avoid }
}`

export function htmlEncoder(
  title: string,
  conventions: Conventions,
  run: string | null,
  audits: readonly Audit[],
): Encoder {
  const articles: string[] = []
  const workings = new Workings()
  const answers: Answer[] = []
  const verdicts = new Map<string, number>()
  const statuses = new Map<string, number>()
  const tally = (counts: Map<string, number>, key: string) => counts.set(key, (counts.get(key) ?? 0) + 1)
  return {
    add(outcome) {
      articles.push(articleOf(outcome, workings))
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
${figures('Verdicts', [...verdicts])}${figures('Review', [...statuses])}${auditsHtml(audits)}${figures('Against gold labels', scores)}<h2>Items</h2>
`
      yield* articles
      yield '</main>\n<svg class=drawings width=0 height=0 aria-hidden=true><defs>\n'
      yield* workings.drawings
      yield '</defs></svg>\n</html>\n'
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

function articleOf(outcome: Outcome, workings: Workings): string {
  const { item, argument, judgement, review, others = [], final } = outcome
  const facts = [
    statusOf(outcome) +
      (review ? `${review.how === 'bulk' ? ' in bulk' : ''} by ${review.annotator}, ${review.at.slice(0, 10)}` : ''),
    final?.secondLook && 'due a second look',
    item.gold.validity !== undefined && `gold: ${wordValidity(item.gold.validity)}`,
  ].filter(Boolean)
  const terms = Object.entries(judgement?.terms ?? {}).map(
    ([letter, wording]) => `${letterHtml(letter)} = <bdi>${escape(wording)}</bdi>`,
  )
  const assumed = argument ? assumptionsOf(argument, judgement!, final!.conventions).map(({ text }) => text) : []
  const word = final?.status === 'outside' ? 'outside this logic' : wordValidity(final?.validity ?? null)
  return [
    `<article><h3>${escape(item.id)}: <span class="${word}">${word}</span> <small>${escape(facts.join(' · '))}</small></h3>`,
    `<p lang="${escape(argument?.language ?? 'und')}" dir="auto">${escape(item.text)}</p>`,
    argument
      ? `<p><code>${escape(normalForm(argument, judgement!))}</code> <small>${terms.join(', ')}</small></p>`
      : '',
    `<p>${escape(explanationOf(outcome))}</p>`,
    assumed.length > 0 ? `<p><small>Taken for granted: ${escape(assumed.join('. '))}.</small></p>` : '',
    argument && final!.status !== 'outside' ? workings.of(argument, judgement!, final!.conventions) : '',
    review?.note ? `<p><small>Note:</small> ${escape(review.note)}</p>` : '',
    ...others.map(
      ({ annotator, status, note }) => `<p><small>${escape(annotator)}, ${status}:</small> ${escape(note)}</p>`,
    ),
    '</article>\n',
  ].join('')
}
