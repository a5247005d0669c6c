<script lang="ts">
  import { number } from '../../core/wording.ts'
  import { wordAudit, wordDraw, wordShare, wordUncovered, type Audit, type Bound } from '../../contracts/audits.ts'
  import CommandButton from '../parts/CommandButton.svelte'
  import { languageName } from '../words.ts'
  import Figure from './Figure.svelte'

  const { audits }: { audits: Audit[] } = $props()
  const latest = $derived(audits.at(-1))
</script>

{#snippet bound({ wrong, atMost }: Bound, sampled: number, others: number)}
  <td>
    {sampled === 0
      ? 'No bound'
      : `${number(wrong)} wrong${others > 0 ? `, at most ${wordShare(atMost!, others)}` : ''}`}
  </td>
{/snippet}

<section class="card stack" aria-labelledby="audit-title">
  <div class="row">
    <h2 id="audit-title" class="grow">Audit</h2>
    <CommandButton id="audit" label={latest ? 'Draw another…' : 'Draw a sample…'} />
  </div>
  {#if latest}
    {const { state, sampled, waiting, readings, languages } = $derived(latest)}
    {#each wordAudit(latest) as line (line)}<p class={{ callout: state === 'withdrawn' }}>{line}</p>{/each}
    <div class="row wrap counts">
      <span><Figure text={number(sampled)} label="The audit’s sample" filter={{ status: 'audit' }} /> drawn</span>
      <span>
        <Figure text={number(waiting)} label="Sampled items to review" filter={{ status: 'audit-waiting' }} /> to review
      </span>
      <span>
        <Figure text={number(readings.wrong)} label="Sampled items found wrong" filter={{ status: 'audit-wrong' }} /> found
        wrong
      </span>
    </div>
    {#if state === 'stands' && languages.length > 1}
      <table aria-label="Audit by language">
        <thead><tr><th>Language</th><th>Drawn</th><th>Others</th><th>Verdicts</th><th>Readings</th></tr></thead>
        <tbody>
          {#each languages as part (part.language)}
            <tr>
              <th>{languageName(part.language)}</th>
              <td>{number(part.sampled)}</td>
              <td>{number(part.others)}</td>
              {@render bound(part.verdicts, part.sampled, part.others)}
              {@render bound(part.readings, part.sampled, part.others)}
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
    <p class="small quiet">{[wordDraw(latest), ...wordUncovered(latest)].join(' ')}</p>
    {#each audits.slice(0, -1) as audit (audit.number)}
      <p class="small quiet">{[wordDraw(audit), ...wordAudit(audit)].join(' ')}</p>
    {/each}
  {:else}
    <p class="quiet">Review a random sample, and state how many of the unreviewed items can be wrong.</p>
  {/if}
</section>

<style>
  .counts {
    gap: 4px 18px;
  }
</style>
