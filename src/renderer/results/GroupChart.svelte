<script lang="ts">
  import { GROUPS, type Scores } from '../../core/scoring/semeval.ts'
  import { number } from '../../core/wording.ts'
  import { figure } from '../words.ts'
  import Figure from './Figure.svelte'

  const { before, after }: { before: Scores; after: Scores } = $props()
</script>

<section class="card stack">
  <h2>Accuracy by validity and plausibility</h2>
  <div class="chart">
    {#each GROUPS as group (group)}
      {const name = $derived(group.replace('-', ', '))}
      <span>
        {name}
        <Figure text={number(after.groups[group].items)} label="All {name} items" filter={{ group }} />
      </span>
      <div class="bars" aria-hidden="true">
        <div class="before" style:width="{before.groups[group].accuracy ?? 0}%"></div>
        <div class="after" style:width="{after.groups[group].accuracy ?? 0}%"></div>
      </div>
      <span>
        <Figure
          text={figure(before.groups[group].accuracy)}
          label="Wrong before review: {name}"
          filter={{ group, gold: 'machine-disagrees' }}
        />
        → <Figure
          text={figure(after.groups[group].accuracy)}
          label="Wrong after review: {name}"
          filter={{ group, gold: 'disagrees' }}
        />
      </span>
    {/each}
  </div>
  <p class="small quiet">
    Thin bar: before review. Thick bar: after. Equal bars mean that content did not sway the verdicts.
  </p>
</section>

<style>
  .chart {
    display: grid;
    grid-template-columns: auto 1fr auto;
    gap: 10px 14px;
    align-items: center;
    font-variant-numeric: tabular-nums;
  }
  .bars {
    display: grid;
    gap: 2px;
    border-inline: 1px solid var(--line);
  }
  .before {
    height: 4px;
    background: var(--strong-line);
  }
  .after {
    height: 14px;
    border-radius: 0 3px 3px 0;
    background: var(--accent);
  }
</style>
