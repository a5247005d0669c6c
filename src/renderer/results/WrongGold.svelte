<script lang="ts">
  import Validity from '../parts/Validity.svelte'
  import { useApp } from '../state/app.svelte.ts'
  import { api } from '../state/bridge.ts'
  import { count } from '../../core/wording.ts'
  import Figure from './Figure.svelte'

  const { dataset, total }: { dataset: number; total: number } = $props()
  const app = useApp()
  const LISTED = 8
  const filter = { gold: 'likely-wrong' } as const
  const listed = $derived(
    total === 0
      ? []
      : api.queue({ dataset, order: 'file', ...filter }, null).then((keys) => api.rows(keys.slice(0, LISTED))),
  )

  const open = (key: number) =>
    app
      .drillDown(filter)
      .then(() => app.goTo(key))
      .catch(app.notices.fail)
</script>

<section class="card stack">
  <h2>Gold labels that are likely wrong</h2>
  <p>
    The label goes against a reviewed or low-risk verdict on <Figure
      text={count(total, 'item')}
      label="Likely wrong labels"
      {filter}
    />.
  </p>
  {#await listed then rows}
    <ul>
      {#each rows as { key, preview, validity } (key)}
        <li>
          <button class="plain" onclick={() => open(key)}>
            <Validity {validity} /><span class="clip grow">{preview}</span>
          </button>
        </li>
      {/each}
    </ul>
  {/await}
</section>

<style>
  section {
    grid-column: 1 / -1;
  }
  button {
    width: 100%;
    padding-inline: 4px;
    text-align: start;
  }
</style>
