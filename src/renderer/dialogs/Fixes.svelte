<script lang="ts">
  import { isLesson, type Fix } from '../../core/argument/fix.ts'
  import { number } from '../../core/wording.ts'
  import { useApp } from '../state/app.svelte.ts'
  import { api } from '../state/bridge.ts'
  import { keyOf } from '../state/keys.ts'
  import { wordFix } from '../../core/review/wording.ts'
  import { languageName } from '../words.ts'
  import Dialog from './Dialog.svelte'

  const app = useApp()
  app.item.flush()
  let listed = $state.raw(api.fixes())

  async function withdraw(key: number): Promise<void> {
    await app.afterStep('', await api.withdrawFix(key))
    listed = api.fixes()
  }

  async function switchOn(fix: Fix): Promise<void> {
    await app.afterStep('', await api.applyFix(app.queue.filter.dataset, fix))
    listed = api.fixes()
  }

  const STANDINGS = {
    new: 'Not yet confirmed',
    confirmed: 'Confirmed',
    withdrawn: 'Withdrawn by a correction',
    off: 'Off',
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
          {#each fixes as { key, fix, annotator, at, items, standing } (key)}
            {const isOn = $derived(standing !== 'off' && standing !== 'withdrawn')}
            <tr>
              <td>
                <p dir={isLesson(fix) ? 'ltr' : 'auto'}>{wordFix(fix)}</p>
                {#if isLesson(fix)}
                  <p class="small quiet">
                    {languageName(fix.language)}, from
                    <bdi>{fix.kind === 'pattern' ? fix.text : `${fix.a}, ${fix.b}`}</bdi>
                    {#if standing}· {STANDINGS[standing]}{/if}
                  </p>
                {/if}
              </td>
              <td>{annotator}, {new Date(at).toLocaleDateString(undefined, { dateStyle: 'medium' })}</td>
              <td>{number(items)}</td>
              <td>
                {#if isLesson(fix)}
                  <input
                    type="checkbox"
                    role="switch"
                    aria-label={wordFix(fix)}
                    checked={isOn}
                    onchange={() => (isOn ? withdraw(key) : switchOn(fix)).catch(app.notices.fail)}
                  />
                {:else}
                  <button type="button" onclick={() => withdraw(key).catch(app.notices.fail)}>Withdraw</button>
                {/if}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  {:catch error}
    <p class="error">{error.message}</p>
  {/await}
</Dialog>
