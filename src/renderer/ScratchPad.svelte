<script lang="ts">
  import { STANDARDS } from '../core/argument/conventions.ts'
  import { normalForm } from '../core/judging/normal-form.ts'
  import { seemsUnconcluded, whatFollows } from '../core/judging/what-follows.ts'
  import { LIMITS } from '../core/limits.ts'
  import { readArgument } from '../core/reading/read-argument.ts'
  import Assumptions from './review/Assumptions.svelte'
  import Sentences from './review/Sentences.svelte'
  import { useApp } from './state/app.svelte.ts'
  import { asPremises, examine } from './state/examined.ts'
  import FollowingPanel from './verdict/FollowingPanel.svelte'
  import VerdictPanel from './verdict/VerdictPanel.svelte'
  import { languageName, STANDARD_NAMES } from './words.ts'

  const app = useApp()
  const judged = $derived(examine(readArgument(app.scratchText), { ...app.scratchConventions }))
  const { argument } = $derived(judged)
  /** What she said of the last sentence. It holds until the number of sentences changes. */
  let said = $state<{ sentences: number; isPremise: boolean }>()
  let all = $state(false)
  const isPremise = $derived(
    argument.conclusionUnmarked === true &&
      (said?.sentences === argument.sentences.length ? said.isPremise : seemsUnconcluded(judged.judgement)),
  )
  const following = $derived(isPremise ? whatFollows(argument, judged.conventions, { all }) : null)
  const examined = $derived(following ? asPremises(judged, following) : judged)
</script>

<div class="scratch">
  <section class="stack" aria-label="Scratch pad">
    <label class="caption" for="scratch">Type any argument, or only premises</label>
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
      {#if argument.conclusionUnmarked}
        <label class="row small">
          <input
            type="checkbox"
            bind:checked={
              () => !isPremise, (checked) => (said = { sentences: argument.sentences.length, isPremise: !checked })
            }
          />
          The last sentence is the conclusion
        </label>
      {/if}
      <p><code>{normalForm(examined.argument, examined.judgement)}</code></p>
      <Assumptions {examined} />
    {/if}
  </section>
  {#if following}<FollowingPanel {examined} {following} bind:all />{:else}<VerdictPanel {examined} />{/if}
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
