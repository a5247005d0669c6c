<script lang="ts">
  import { isLesson } from '../../core/argument/fix.ts'
  import CommandButton from '../parts/CommandButton.svelte'
  import Validity from '../parts/Validity.svelte'
  import { useApp } from '../state/app.svelte.ts'
  import { keyOf } from '../state/keys.ts'
  import { count } from '../../core/wording.ts'
  import { wordFix } from '../../core/review/wording.ts'

  const { item } = useApp()
</script>

{#if item.suggestions.length > 0}
  <ul class="callout" aria-label="Suggested fixes">
    {#each item.suggestions as { label, argument, validity }, index (index)}
      <li class="row">
        <span class="grow">{label} → <Validity {validity} /></span>
        <button class="small" onclick={() => item.correct('Take a suggested fix', argument)}>
          Take it{#if index === 0 && !item.asked?.yes}<kbd aria-hidden="true">{keyOf('suggestion')}</kbd>{/if}
        </button>
      </li>
    {/each}
  </ul>
{/if}
{#if item.fixes.reach > 0}
  <p class="callout offer row">
    <span class="grow">
      {#if item.fixes.last && isLesson(item.fixes.last)}
        Teach it: {wordFix(item.fixes.last)} · It fits {count(item.fixes.reach, 'other item')}.
      {:else}
        The same correction fits {count(item.fixes.reach, 'other item')}.
      {/if}
    </span>
    <CommandButton id="fixEverywhere" label="Preview" class="small" showsKey />
  </p>
{/if}

<style>
  li + li {
    margin-top: 4px;
  }
  .grow {
    overflow-wrap: anywhere;
  }
  .offer {
    background: var(--accent-wash);
  }
</style>
