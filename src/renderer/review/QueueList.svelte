<script lang="ts">
  import { Virtualizer } from 'virtua/svelte'
  import Validity from '../parts/Validity.svelte'
  import { useApp } from '../state/app.svelte.ts'
  import { STATUS_NAMES } from '../words.ts'

  const ROW_HEIGHT = 58
  const NOTABLE_RISK = 0.1

  const app = useApp()
  const { queue } = app
  let list = $state<HTMLElement>()

  $effect(() => {
    const top = app.index * ROW_HEIGHT
    if (list && top >= 0) list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + ROW_HEIGHT - list.clientHeight))
  })

  function fetchRow(index: number): void {
    // A new queue needs its rows again, even where an item kept its place.
    if (queue.keys.length > 0) queue.need(index).catch(app.notices.fail)
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div bind:this={list} tabindex="0" role="group" aria-label="Items">
  <Virtualizer data={queue.keys} getKey={(key) => key} itemSize={ROW_HEIGHT}>
    {#snippet children(key, index)}
      {const row = $derived(queue.rows.get(key))}
      <button
        class="entry"
        style:height="{ROW_HEIGHT}px"
        tabindex="-1"
        aria-current={key === app.item.key}
        aria-label={row ? undefined : 'Loading'}
        onclick={() => app.goTo(key).catch(app.notices.fail)}
        {@attach () => fetchRow(index)}
      >
        {#if row}
          <span class="clip" lang={row.language} dir="auto">{row.preview}</span>
          <span class="row small quiet">
            {#if row.status === 'outside'}–{:else if row.verdict}<Validity validity={row.validity} />{:else}Not read yet{/if}
            <span class="grow">
              {row.language === 'und' ? '' : row.language}{row.verdict && row.risk >= NOTABLE_RISK && row.risk < 1
                ? ` · risk ${row.risk.toFixed(2)}`
                : ''}
            </span>
            {#if row.conflict || row.secondLook || row.status !== 'open'}<span class="tag">
                {row.conflict ? 'Conflict' : row.secondLook ? 'Second look' : STATUS_NAMES[row.status]}
              </span>{:else if row.translation === 'changed'}<span
                class="tag"
                title="The translation differs from its source"
              >
                Changed
              </span>{/if}
          </span>
        {/if}
      </button>
    {/snippet}
  </Virtualizer>
</div>

<style>
  div {
    overflow-y: auto;
    overflow-anchor: none;
  }
  .entry {
    display: grid;
    grid-template-columns: 100%;
    gap: 1px;
    align-content: center;
    width: 100%;
    border-width: 0 0 1px;
    border-radius: 0;
    text-align: start;
  }
  .entry[aria-current='true'],
  .entry[aria-current='true']:hover {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
