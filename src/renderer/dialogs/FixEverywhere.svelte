<script lang="ts">
  import { useApp } from '../state/app.svelte.ts'
  import { api } from '../state/bridge.ts'
  import { count } from '../../core/wording.ts'
  import { wordFix } from '../../core/review/wording.ts'
  import { VERDICT_NAMES } from '../words.ts'
  import Choices from './Choices.svelte'
  import Dialog from './Dialog.svelte'

  const app = useApp()
  const { available } = app.item.fixes
  const options = Object.fromEntries(available.map((fix, index) => [index, [wordFix(fix)] as const]))
  let chosen = $state('0')
  const fix = $derived(available[Number(chosen)]!)
  const { dataset } = app.queue.filter
  app.item.flush()

  async function apply(): Promise<void> {
    app.item.fixes.forget()
    await app.afterStep('', await api.applyFix(dataset, fix))
  }
</script>

<Dialog title="Apply this correction everywhere" action="Apply" wide onsubmit={apply}>
  <Choices legend="Correction" {options} bind:value={chosen} />
  {#await api.previewFix(fix) then preview}
    <p class="quiet">
      It changes {count(preview.count, 'item')} that nobody has reviewed or edited, and holds for later runs and imports in
      this workspace. You can withdraw it at any time, from the list of fixes.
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
