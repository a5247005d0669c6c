<script lang="ts">
  import { splitProse } from '../../core/logic/prose.ts'
  import Letter from './Letter.svelte'

  const { text }: { text: string } = $props()
</script>

{#each splitProse(text) as piece, index (index)}{#if index % 2 === 1}<Letter letter={piece} />{:else}{piece}{/if}{/each}
