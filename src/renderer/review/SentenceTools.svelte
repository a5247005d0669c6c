<script lang="ts">
  import CommandButton from '../parts/CommandButton.svelte'
  import { useApp } from '../state/app.svelte.ts'
  import type { Examined } from '../state/examined.ts'

  const { examined }: { examined: Examined } = $props()
  const { item } = useApp()
  const TYPES = [
    ['A', 'All'],
    ['E', 'No'],
    ['I', 'Some'],
    ['O', 'Some not'],
  ] as const
  const TOOLS = [
    ['swap', 'Swap'],
    ['subject', 'Subject'],
    ['predicate', 'Predicate'],
    ['negatePredicate', 'Negate'],
    ['termParts', 'Parts'],
    ['mergeTerms', 'Merge'],
    ['conclusion', 'Conclusion'],
    ['setAside', 'Set aside'],
  ] as const
  const { type, quantity } = $derived({ ...examined.judgement.propositions[item.sentence] })
</script>

<div class="tools small" role="group" aria-label="Correct sentence {item.sentence + 1}">
  <div class="row wrap">
    <span class="quiet">Sentence {item.sentence + 1}</span>
    {#each TYPES as [letter, label] (letter)}
      <CommandButton id="type{letter}" {label} class="plain" aria-pressed={type === letter && !quantity} showsKey />
    {/each}
    <CommandButton id="quantity" label="Most…" class="plain" aria-pressed={quantity !== undefined} showsKey />
    <span class="grow"></span>
    <CommandButton id="undo" label="Undo" class="plain" />
    <CommandButton id="palette" label="More…" class="plain" />
  </div>
  <div class="row wrap">
    {#each TOOLS as [id, label] (id)}<CommandButton {id} {label} class="plain" showsKey />{/each}
  </div>
</div>

<style>
  .tools {
    margin-inline: -6px;
  }
  .row {
    gap: 0 2px;
  }
  .quiet {
    margin-inline: 7px;
  }
  .tools :global(button) {
    gap: 5px;
    min-height: 26px;
    padding-inline: 6px;
  }
</style>
