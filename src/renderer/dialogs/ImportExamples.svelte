<script lang="ts">
  import type { Conventions } from '../../core/argument/conventions.ts'
  import { conclusionOf, type Item } from '../../core/argument/item.ts'
  import { judge } from '../../core/judging/judge.ts'
  import { readItem } from '../../core/reading/read-argument.ts'
  import Validity from '../parts/Validity.svelte'

  const { examples, conventions }: { examples: Item[]; conventions: Conventions } = $props()
</script>

<div>
  <h3 id="first-arguments">The first arguments</h3>
  <ul class="small" aria-labelledby="first-arguments">
    {#each examples as item, index (index)}
      <li class="row">
        <span class="verdict"><Validity validity={judge(readItem(item), conventions).validity} /></span>
        <span class="clip" dir="auto">{item.text.slice(0, item.conclusionAt)}</span>
        {#if item.conclusionAt !== undefined}<b class="clip conclusion" dir="auto">∴ {conclusionOf(item)}</b>{/if}
      </li>
    {/each}
  </ul>
</div>

<style>
  .verdict {
    flex: none;
    width: 68px;
  }
  .conclusion {
    flex: none;
    max-width: 45%;
  }
</style>
