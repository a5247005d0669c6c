<script lang="ts">
  import type { CountermodelThing } from '../../core/logic/countermodel.ts'
  import Letter from '../parts/Letter.svelte'

  const { things }: { things: CountermodelThing[] } = $props()
  const isOne = $derived(things.length === 1 && !things[0]!.count)
</script>

<div>
  <h3>Countermodel</h3>
  <p class="small quiet">
    In a world of just {isOne ? 'this thing' : 'these things'}, the premises are true and the conclusion is false.
  </p>
  <ul aria-label="Countermodel">
    {#each things as { terms, refutes, names = [], count }, index (index)}
      {const classes = $derived(terms.filter((term) => !names.includes(term)))}
      <li class="row wrap">
        {#each names as letter, n (letter)}{#if n > 0}<span>=</span>{/if}<Letter {letter} />{/each}
        <span>
          {names.length > 0 ? 'is' : count ? `${count === 'many' ? 'Many' : count} things are` : 'One thing is'}
          {classes.length > 0 ? 'only' : 'none of the terms'}
        </span>
        {#each classes as letter (letter)}<Letter {letter} />{/each}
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
