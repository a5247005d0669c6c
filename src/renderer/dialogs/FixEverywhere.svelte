<script lang="ts">
  import { pivotForm } from '../../core/judging/normal-form.ts'
  import { useApp } from '../state/app.svelte.ts'
  import { api } from '../state/bridge.ts'
  import { count } from '../../core/wording.ts'
  import { VERDICT_NAMES } from '../words.ts'
  import Dialog from './Dialog.svelte'

  const app = useApp()
  const fix = app.item.lastFix!
  const { dataset } = app.queue.filter
  app.item.flush()

  async function apply(): Promise<void> {
    app.item.offer = app.item.lastFix = null
    await app.afterStep('', await api.applyFix(dataset, fix))
  }
</script>

<Dialog title="Apply this correction everywhere" action="Apply" wide onsubmit={apply}>
  {#if fix.kind === 'sentence'}
    <p><bdi>{fix.text}</bdi> → <b>{fix.reading ? pivotForm(fix.reading) : 'Not categorical'}</b></p>
  {:else}
    <p><b>{fix.link.a}</b> and <b>{fix.link.b}</b> are {fix.link.same ? 'one term' : 'two terms'}.</p>
  {/if}
  {#await api.previewFix(dataset, fix) then preview}
    <p class="quiet">
      It changes {count(preview.count, 'unreviewed item')} now, and holds for later runs and imports. One undo takes it all
      back.
    </p>
    {#if preview.count > 0}
      <table>
        <thead><tr><th>Item</th><th>Now</th><th>After</th></tr></thead>
        <tbody>
          {#each preview.examples as { key, preview: text, before, after } (key)}
            <tr><td dir="auto">{text}</td><td>{VERDICT_NAMES[before]}</td><td><b>{VERDICT_NAMES[after]}</b></td></tr>
          {/each}
        </tbody>
      </table>
    {/if}
  {:catch error}
    <p class="error">{error.message}</p>
  {/await}
</Dialog>
