<script lang="ts">
  import Validity from '../parts/Validity.svelte'
  import { useApp } from '../state/app.svelte.ts'
  import { api } from '../state/bridge.ts'

  const { key }: { key: number } = $props()
  const app = useApp()
</script>

{#await api.systemAnswers(app.queue.filter.dataset, key) then answers}
  <ul class="row wrap small" aria-label="What each system said">
    {#each answers as { name, validity }, index (index)}
      <li>
        <bdi class="quiet">{name}</bdi>
        {#if validity === null}<b>No answer</b>{:else}<Validity {validity} />{/if}
      </li>
    {/each}
  </ul>
{/await}

<style>
  ul {
    gap: 2px 18px;
    overflow-wrap: anywhere;
  }
</style>
