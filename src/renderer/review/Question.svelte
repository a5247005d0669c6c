<script lang="ts">
  import { termsAsked, wordQuestion } from '../../core/judging/questions.ts'
  import type { Answer, Asked } from '../../core/review/answers.ts'
  import CommandButton from '../parts/CommandButton.svelte'
  import Validity from '../parts/Validity.svelte'
  import type { Examined } from '../state/examined.ts'

  const { asked, examined }: { asked: Asked; examined: Examined } = $props()
  const { question, yes, no } = $derived(asked)
  const open = $derived(termsAsked(examined.judgement.questions).length)
</script>

{#snippet answer(id: 'answerYes' | 'answerNo', label: string, { validity }: Answer)}
  <span class="row">
    <CommandButton {id} {label} showsKey />
    <span>
      → {#if validity === null}still open{:else}<Validity {validity} />{/if}
    </span>
    <CommandButton
      id="{id}Everywhere"
      label="Everywhere"
      aria-label="{label}, everywhere"
      class="plain quiet"
      showsKey
    />
  </span>
{/snippet}

<div class="callout stack" role="group" aria-label="Question">
  <p>
    <b>{wordQuestion(question)}</b>
    {#if open > 1}<span class="small quiet">1 of {open}</span>{/if}
  </p>
  <div class="answers row wrap small">
    {#if yes}{@render answer('answerYes', 'Yes', yes)}{/if}
    {@render answer('answerNo', yes ? 'No' : 'They are unrelated', no)}
  </div>
</div>

<style>
  .stack {
    gap: 6px;
    overflow-wrap: anywhere;
  }
  .answers {
    gap: 4px 24px;
  }
  span.row {
    gap: 6px;
  }
</style>
