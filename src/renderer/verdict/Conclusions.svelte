<script lang="ts">
  import type { Finding, Judgement } from '../../core/judging/judgement.ts'
  import { citeStatement } from '../../core/logic/prose.ts'
  import Prose from '../parts/Prose.svelte'
  import Validity from '../parts/Validity.svelte'

  interface Props {
    judgement: Judgement
    shown: Finding
    onchoose: (sentence: number) => void
  }

  const { judgement, shown, onchoose }: Props = $props()
</script>

<div role="group" aria-label="Conclusions">
  {#each judgement.conclusions as { sentence, validity } (sentence)}
    {const proposition = $derived(judgement.propositions[sentence])}
    <button class="plain" aria-pressed={sentence === shown.sentence} onclick={() => onchoose(sentence)}>
      <span class="quiet">∴{sentence + 1}</span>
      <span class="grow">
        {#if proposition}<Prose text={citeStatement(proposition)} />{:else}No reading{/if}
      </span>
      <Validity {validity} />
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    margin-inline: -8px;
  }
  button {
    padding-inline: 8px;
    text-align: start;
    white-space: normal;
  }
  button[aria-pressed='true'] {
    color: inherit;
    font-weight: inherit;
  }
</style>
