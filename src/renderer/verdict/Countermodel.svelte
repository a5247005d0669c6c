<script lang="ts">
  import type { CountermodelThing } from '../../core/logic/countermodel.ts'
  import Letter from '../parts/Letter.svelte'

  const { things }: { things: CountermodelThing[] } = $props()
</script>

<div>
  <h3>Countermodel</h3>
  <p class="small quiet">
    In a world of just {things.length === 1 ? 'this thing' : 'these things'}, the premises are true and the conclusion
    is false.
  </p>
  <ul aria-label="Countermodel">
    {#each things as { terms, refutes }, index (index)}
      <li class="row wrap">
        <span>Thing {index + 1} is {terms.length > 0 ? 'only' : 'none of the terms'}</span>
        {#each terms as letter (letter)}<Letter {letter} />{/each}
        {#if refutes}<span class="tag">the exception</span>{/if}
      </li>
    {/each}
  </ul>
</div>

<style>
  li {
    gap: 4px;
    padding: 3px 0;
  }
</style>
