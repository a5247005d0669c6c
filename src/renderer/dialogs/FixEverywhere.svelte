<script lang="ts">
  import { validityOf, type Verdict } from '../../core/argument/conventions.ts'
  import Validity from '../parts/Validity.svelte'
  import { useApp } from '../state/app.svelte.ts'
  import { applyEverywhere } from '../state/apply-fix.ts'
  import { api } from '../state/bridge.ts'
  import { count } from '../../core/wording.ts'
  import { wordFix } from '../../core/review/wording.ts'
  import { VERDICT_NAMES } from '../words.ts'
  import Choices from './Choices.svelte'
  import Dialog from './Dialog.svelte'

  const REACH = {
    sentence: 'Wherever this very sentence stands.',
    terms: 'Wherever these two wordings meet.',
    pattern: 'For every sentence of this shape in this language, if its terms recur in the argument.',
    forms: 'For every word of this language.',
  }

  const app = useApp()
  const { available } = app.item.fixes
  const options = Object.fromEntries(available.map((fix, index) => [index, [wordFix(fix), REACH[fix.kind]] as const]))
  let chosen = $state('0')
  const fix = $derived(available[Number(chosen)]!)
  app.item.flush()
</script>

{#snippet outcome(verdict: Verdict)}
  {const validity = $derived(validityOf(verdict))}
  <Validity {validity} />
  {#if validity}<span class="small quiet">{VERDICT_NAMES[verdict]}</span>{/if}
{/snippet}

<Dialog title="Apply this correction everywhere" action="Apply" wide onsubmit={() => applyEverywhere(app, fix)}>
  <Choices legend="Correction" {options} bind:value={chosen} />
  {#await api.previewFix(fix) then preview}
    {const about = $derived(preview.isEstimate ? 'about ' : '')}
    <p class="quiet">
      It changes {about}{count(preview.count, 'item')} that nobody has reviewed or edited{#if preview.verdicts !== undefined},
        and {about}{count(preview.verdicts, 'verdict')}{/if}. It holds for later runs and imports in this workspace. You
      can withdraw it at any time, from the list of fixes.
    </p>
    {#if preview.count > 0}
      <table>
        <thead><tr><th>Item</th><th>Now</th><th>After</th></tr></thead>
        <tbody>
          {#each preview.examples as { key, preview: text, before, after, reads } (key)}
            <tr>
              <td>
                <p dir="auto">{text}</p>
                {#if reads}<p class="small quiet">{reads}</p>{/if}
              </td><td>{@render outcome(before)}</td><td>{@render outcome(after)}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  {:catch error}
    <p class="error">{error.message}</p>
  {/await}
</Dialog>
