<script lang="ts">
  import { STANDARDS } from '../core/argument/conventions.ts'
  import { normalForm } from '../core/judging/normal-form.ts'
  import { LIMITS } from '../core/limits.ts'
  import { readArgument } from '../core/reading/read-argument.ts'
  import Merges from './review/Merges.svelte'
  import Sentences from './review/Sentences.svelte'
  import { useApp } from './state/app.svelte.ts'
  import { examine } from './state/examined.ts'
  import VerdictPanel from './verdict/VerdictPanel.svelte'
  import { languageName, STANDARD_NAMES } from './words.ts'

  const app = useApp()
  const examined = $derived(examine(readArgument(app.scratchText), { ...app.scratchConventions }))
</script>

<div class="scratch">
  <section class="stack" aria-label="Scratch pad">
    <label class="caption" for="scratch">Type any argument</label>
    <textarea
      id="scratch"
      rows="4"
      dir="auto"
      maxlength={LIMITS.itemCharacters}
      bind:value={app.scratchText}
      {@attach (field) => field.focus()}></textarea>
    <div class="row wrap small">
      <p class="grow quiet">
        {languageName(examined.argument.language)} · read by the rules alone · nothing here is saved
      </p>
      <select aria-label="Standard of the scratch pad" bind:value={app.scratchConventions.standard}>
        {#each STANDARDS as value (value)}<option {value}>{STANDARD_NAMES[value][0]} standard</option>{/each}
      </select>
      <label class="row">
        <input type="checkbox" bind:checked={app.scratchConventions.existentialImport} /> Existential import
      </label>
    </div>
    {#if examined.argument.sentences.length > 0}
      <Sentences {examined} />
      <p><code>{normalForm(examined.argument, examined.judgement)}</code></p>
      <Merges {examined} />
    {/if}
  </section>
  <VerdictPanel {examined} />
</div>

<style>
  .scratch {
    display: grid;
    grid-template: 100% / minmax(0, 1fr) 380px;
    height: 100%;
  }
  section {
    padding: 20px 28px;
    overflow-y: auto;
  }
  textarea {
    flex: none;
    padding: 10px 12px;
    font-size: 1.1rem;
    resize: vertical;
  }
  code {
    font-family: var(--mono);
  }
</style>
