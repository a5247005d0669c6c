<script lang="ts">
  import type { Merge } from '../../core/judging/judgement.ts'
  import type { Examined } from '../state/examined.ts'

  const { examined, onsplit }: { examined: Examined; onsplit?: (a: string, b: string) => void } = $props()
  const GROUNDS: Record<Merge['by'], string> = {
    rules: 'a rewording',
    model: 'says the model',
    person: 'says a person',
    assumed: 'assumed by the best fit',
  }
</script>

{#if examined.judgement.merges.length > 0}
  <div>
    <h3>Taken as one term</h3>
    <ul>
      {#each examined.judgement.merges as { a, b, by }, index (index)}
        <li class="row">
          <span class="grow"><bdi>{a}</bdi> = <bdi>{b}</bdi> <span class="tag">{GROUNDS[by]}</span></span>
          {#if onsplit}<button class="link small" onclick={() => onsplit(a, b)}>Split</button>{/if}
        </li>
      {/each}
    </ul>
  </div>
{/if}
