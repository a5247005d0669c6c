<script lang="ts">
  import { summarize } from '../../core/judging/explain.ts'
  import { firstOrder } from '../../core/judging/formal.ts'
  import { normalForm, pivotForm } from '../../core/judging/normal-form.ts'
  import { formatExpression, formatProposition } from '../../core/logic/canonical.ts'
  import type { Proposition } from '../../core/logic/proposition.ts'
  import { conclusionsOf, type Attempt, type Sentence } from '../../core/argument/argument.ts'
  import { sameReading } from '../../core/review/compare.ts'
  import type { ItemDetail } from '../../contracts/queue.ts'
  import { useApp } from '../state/app.svelte.ts'
  import { wordLink } from '../../core/review/wording.ts'
  import { examine, type Examined } from '../state/examined.ts'

  const { examined, detail }: { examined: Examined; detail: ItemDetail } = $props()
  const app = useApp()
  const { argument, judgement, conventions } = $derived(examined)
  const machine = $derived(
    detail.machine && !sameReading(detail.machine, argument) ? examine(detail.machine, conventions) : null,
  )

  function describe(role: string, attempt: Attempt | undefined): string[] {
    if (!attempt) return []
    const { by, source, reading, raw } = attempt
    return [`${role}${reading ? pivotForm(reading) : 'no reading'}  [${by}: ${source}]${raw ? `\n   raw: ${raw}` : ''}`]
  }

  const attempts = ({ read, guess, secondOpinion }: Sentence) =>
    [...describe('', read), ...describe('guess: ', guess), ...describe('second opinion: ', secondOpinion)].join(
      '\n   ',
    ) || 'no reading'

  function tuple(proposition: Proposition): string {
    const { type, quantity, identity, subject, except, predicate } = proposition
    const kind = [type, quantity, identity && 'same'].filter(Boolean).join(' ')
    const exception = except ? ` except ${formatExpression(except)}` : ''
    return `(${kind}, ${formatExpression(subject)}${exception}, ${formatExpression(predicate)})`.replaceAll('non-', '¬')
  }

  const stages = $derived({
    Split: argument.sentences.map(
      ({ text, start }, n) =>
        `${n + 1}. ${start}–${start + text.length} ${argument.language} ${conclusionsOf(argument).includes(n) ? 'conclusion' : 'premise'}`,
    ),
    Pivot: argument.sentences.map((sentence, n) => `${n + 1}. ${attempts(sentence)}`),
    Normalize: [
      ...Object.entries(judgement.terms).map(([letter, text]) => `${letter} = ${text}`),
      ...judgement.background.map((assumed) => `assumed: ${formatProposition(assumed)}`),
      ...argument.links.map((link) => `${wordLink(link)}  [${link.by}: ${link.source}]`),
      normalForm(argument, judgement),
    ],
    Parse: [judgement.propositions.map((proposition) => (proposition ? tuple(proposition) : '?')).join(' ')],
    Logic: Object.values(firstOrder(argument, judgement)).flatMap((formulas) => formulas.filter(Boolean)),
    Validate: [
      `${judgement.verdict} [${judgement.relevantPremises.join(', ')}] ${summarize(argument, judgement, conventions)}`,
      ...(argument.direct ? [`raw: ${argument.direct.raw}  [model: ${argument.direct.source}]`] : []),
    ],
    'Before review': machine
      ? [`${normalForm(machine.argument, machine.judgement)}  ${machine.judgement.verdict}`]
      : [],
    // Another column may give the label away.
    Columns: app.preferences.blind
      ? []
      : Object.entries(detail.item.extra)
          .filter(([name]) => app.showsGold || !app.dataset?.labelColumns.includes(name))
          .map(([name, value]) => `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`),
  })
</script>

<dl class="card small" aria-label="Stages" {@attach (card) => card.scrollIntoView({ block: 'nearest' })}>
  {#each Object.entries(stages).filter(([, lines]) => lines.length > 0) as [name, lines] (name)}
    <dt class="quiet">{name}</dt>
    <dd>{lines.join('\n')}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 8px 14px;
  }
  dd {
    font-family: var(--mono);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
