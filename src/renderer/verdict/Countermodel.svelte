<script lang="ts">
  import { wordThing, type CountermodelThing } from '../../core/logic/countermodel.ts'
  import Prose from '../parts/Prose.svelte'

  const { things }: { things: CountermodelThing[] } = $props()
</script>

<div>
  <h3>Countermodel</h3>
  <p class="small quiet">The premises are true, and the conclusion is false, in a world with only:</p>
  <ul aria-label="Countermodel">
    {#each things as thing, index (index)}
      <li>
        <Prose text={wordThing(thing)} />
        {#if thing.refutes}<span class="tag">the exception</span>{/if}
      </li>
    {/each}
  </ul>
</div>

<style>
  li {
    padding: 3px 0;
  }
</style>
