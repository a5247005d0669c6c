<script lang="ts">
  import { wordConventions } from '../../core/argument/conventions.ts'
  import type { ItemEvent, ItemState } from '../../contracts/log.ts'
  import Validity from '../parts/Validity.svelte'
  import { useApp } from '../state/app.svelte.ts'
  import { api } from '../state/bridge.ts'
  import { STATUS_NAMES } from '../words.ts'
  import Dialog from './Dialog.svelte'

  const app = useApp()
  const { key, item } = app.item.detail!
  app.item.flush()

  const HOW = { 'one-by-one': 'One by one', bulk: 'In bulk', fix: 'By a fix' }
  const FIX = { fix: 'Fix', 'withdraw-fix': 'Fix withdrawn', 'restore-fix': 'Fix restored' }
  const howOf = ({ action, how }: ItemEvent) => ({ decide: HOW[how], undo: 'Undo', redo: 'Redo' })[action]
  const timeOf = (at: string) => new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })
</script>

{#snippet side(state: ItemState | null, other: ItemState | null)}
  {#if state}
    {state.status === 'conflict' ? 'Conflict' : STATUS_NAMES[state.status]}
    {#if state.status !== 'outside'}<Validity validity={state.validity} />{/if}
    {#each state.reading.filter((line) => other && !other.reading.includes(line)) as line, index (index)}
      <p class="small" dir="auto">{line}</p>
    {/each}
  {:else}
    <span class="quiet">Not recorded</span>
  {/if}
{/snippet}

<Dialog title="History of {item.id}" wide>
  {#await api.logOfItem(key) then events}
    {#if events.length === 0}
      <p>Nobody has decided anything about this item yet.</p>
    {:else}
      <table>
        <thead><tr><th>When</th><th>Who</th><th>How</th><th>Before</th><th>After</th></tr></thead>
        <tbody>
          {#each events as event, index (index)}
            <tr>
              <td class="when quiet">{timeOf(event.at)}</td>
              <td>{event.annotator ?? 'Not recorded'}</td>
              {#if 'how' in event}
                <td>
                  {howOf(event)}
                  {#if event.counts || event.undone}<span class="tag">{event.undone ? 'undone' : 'in force'}</span>{/if}
                </td>
                <td>{@render side(event.before, event.after)}</td>
                <td>
                  {@render side(event.after, event.before)}
                  {#if event.action !== 'undo'}
                    {#if event.override !== null}<p class="small">The verdict was set by hand.</p>{/if}
                    {#if event.note}<p class="small quiet" dir="auto">“{event.note}”</p>{/if}
                  {/if}
                </td>
              {:else if event.action === 'conventions'}
                <td>Conventions</td>
                <td>{wordConventions(event.before)}</td>
                <td>{wordConventions(event.after)}</td>
              {:else if 'fix' in event}
                <td colspan="3">{FIX[event.action]}: <bdi>{event.fix}</bdi></td>
              {/if}
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  {:catch error}
    <p class="error">{error.message}</p>
  {/await}
</Dialog>

<style>
  td {
    vertical-align: baseline;
    overflow-wrap: break-word;
  }
  .when {
    white-space: nowrap;
  }
</style>
