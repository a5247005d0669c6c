<script lang="ts">
  import { number } from '../../core/wording.ts'
  import { useApp } from '../state/app.svelte.ts'
  import { api } from '../state/bridge.ts'
  import { keyOf } from '../state/keys.ts'
  import { wordFix } from '../../core/review/wording.ts'
  import Dialog from './Dialog.svelte'

  const app = useApp()
  app.item.flush()
  let listed = $state.raw(api.fixes())

  async function withdraw(key: number): Promise<void> {
    await app.afterStep('', await api.withdrawFix(key))
    listed = api.fixes()
  }
</script>

<Dialog title="Fixes" wide>
  <p class="quiet">
    A fix lies over the machine’s readings in the whole workspace. Withdraw it, and they are as the machine read them.
    Reviews do not change.
  </p>
  {#await listed then fixes}
    {#if fixes.length === 0}
      <p>There are no fixes. Correct a sentence or merge two terms, then press <kbd>{keyOf('fixEverywhere')}</kbd>.</p>
    {:else}
      <table>
        <thead><tr><th>Fix</th><th>By</th><th>Unreviewed items</th><td></td></tr></thead>
        <tbody>
          {#each fixes as { key, fix, annotator, at, items } (key)}
            <tr>
              <td dir="auto">{wordFix(fix)}</td>
              <td>{annotator}, {new Date(at).toLocaleDateString(undefined, { dateStyle: 'medium' })}</td>
              <td>{number(items)}</td>
              <td><button type="button" onclick={() => withdraw(key).catch(app.notices.fail)}>Withdraw</button></td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  {:catch error}
    <p class="error">{error.message}</p>
  {/await}
</Dialog>
