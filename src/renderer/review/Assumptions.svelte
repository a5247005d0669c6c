<script lang="ts">
  import { assumptionsOf, GROUNDS, type Assumption } from '../../core/judging/assumptions.ts'
  import type { Examined } from '../state/examined.ts'

  const { examined, onundo }: { examined: Examined; onundo?: (assumption: Assumption) => void } = $props()
  const assumptions = $derived(assumptionsOf(examined.argument, examined.judgement, examined.conventions))
</script>

{#if assumptions.length > 0}
  <div>
    <h3>Taken for granted</h3>
    <ul aria-label="Taken for granted">
      {#each assumptions as assumption, index (index)}
        {const { text, by, kind } = $derived(assumption)}
        <li class="row">
          <span class="grow">
            {text}
            <span class="tag">{assumption.kind === 'answer' ? `by ${assumption.link.source}` : GROUNDS[by]}</span>
          </span>
          {#if onundo}
            <button class="link small" onclick={() => onundo(assumption)}>
              {kind === 'answer' ? 'Take back' : 'Not so'}
            </button>
          {/if}
        </li>
      {/each}
    </ul>
  </div>
{/if}
