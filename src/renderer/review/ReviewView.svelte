<script lang="ts">
  import CommandButton from '../parts/CommandButton.svelte'
  import { useApp } from '../state/app.svelte.ts'
  import VerdictPanel from '../verdict/VerdictPanel.svelte'
  import Filters from './Filters.svelte'
  import ItemPanel from './ItemPanel.svelte'
  import QueueList from './QueueList.svelte'

  const app = useApp()
  const { item } = app
</script>

<div class="review">
  <section class="queue" aria-label="Queue">
    <Filters />
    <QueueList />
  </section>
  {#if item.detail && item.decision && item.examined && item.final}
    {const isAsReviewed = $derived(
      item.decision.override === null && item.final.validity !== item.examined.judgement.validity,
    )}
    <ItemPanel detail={item.detail} decision={item.decision} examined={item.examined} />
    <VerdictPanel
      examined={item.examined}
      bind:focused={item.sentence}
      override={isAsReviewed ? item.final.validity : item.decision.override}
      overrideLabel={isAsReviewed ? 'As reviewed.' : undefined}
      outside={item.final.status === 'outside'}
      gold={app.showsGold ? item.detail.item.gold : undefined}
    />
  {:else}
    <div class="empty">
      {#if item.detail}
        <p dir="auto">{item.detail.item.text}</p>
        <h2>This item has not been read yet</h2>
        {#if app.job.progress}<p>It will show here as soon as the run reaches it.</p>{:else}<CommandButton
            id="run"
            label="Run…"
            class="primary"
            showsKey
          />{/if}
      {:else}
        <h2>No item matches</h2>
        <CommandButton id="clearFilters" label="Clear the filters" showsKey />
      {/if}
    </div>
  {/if}
</div>

<style>
  .review {
    display: grid;
    grid-template: 100% / clamp(210px, 21%, 330px) minmax(0, 1fr) clamp(260px, 25%, 420px);
    height: 100%;
  }
  .queue {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 100%;
    border-right: 1px solid var(--line);
    background: var(--panel);
  }
  .empty {
    grid-column: span 2;
    overflow: auto;
  }
  p {
    max-width: 620px;
  }
</style>
