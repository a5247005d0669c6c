<script lang="ts">
  import type { Worded } from '../../core/judging/in-words.ts'
  import { citeStatement } from '../../core/logic/prose.ts'
  import Prose from '../parts/Prose.svelte'

  interface Props {
    label: string
    statements: Worded[]
    lettersOnly?: boolean
  }

  const { label, statements, lettersOnly = false }: Props = $props()
</script>

<ul aria-label={label}>
  {#each statements as { text, proposition }, index (index)}
    <li class="row wrap">
      {#if !lettersOnly}<bdi>{text}</bdi>{/if}
      <span class={{ small: !lettersOnly }}><Prose text={citeStatement(proposition)} /></span>
    </li>
  {/each}
</ul>

<style>
  li {
    gap: 0 12px;
    justify-content: space-between;
    padding: 3px 0;
  }
  li + li {
    border-top: 1px solid var(--sunken);
  }
  .small {
    color: var(--quiet);
  }
</style>
