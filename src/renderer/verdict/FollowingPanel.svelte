<script lang="ts">
  import { wordQuestionOn } from '../../core/judging/asking.ts'
  import { depict } from '../../core/judging/depict.ts'
  import { NONE_LISTED, type Following } from '../../core/judging/what-follows.ts'
  import type { Examined } from '../state/examined.ts'
  import Diagram from './Diagram.svelte'
  import Panel from './Panel.svelte'
  import Statements from './Statements.svelte'

  interface Props {
    examined: Examined
    following: Following
    all: boolean
  }

  let { examined, following, all = $bindable() }: Props = $props()
  const { state, conclusions, questions } = $derived(following)
  const diagram = $derived(depict(examined.judgement, examined.conventions))
</script>

<Panel label="What follows">
  <h2>What follows</h2>
  <div class="stack" aria-live="polite">
    {#if state === 'follows'}
      <Statements label="Conclusions" statements={conclusions} />
    {:else}
      <p><b>{NONE_LISTED[state]}</b></p>
    {/if}
    {#each questions.slice(0, 3) as question, index (index)}
      <p class="callout small">{wordQuestionOn(examined.argument, question)}</p>
    {/each}
  </div>
  {#if state === 'follows'}
    <label class="row small"><input type="checkbox" bind:checked={all} /> The weaker ones too</label>
  {/if}
  {#if diagram}<Diagram {diagram} />{/if}
</Panel>
