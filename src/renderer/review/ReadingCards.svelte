<script lang="ts" module>
  import type { Argument } from '../../core/argument/argument.ts'

  export interface Card {
    argument: Argument | null
  }
</script>

<script lang="ts" generics="Shown extends Card">
  import type { Snippet } from 'svelte'
  import { linesOf } from '../../core/review/wording.ts'

  const { cards, header, footer }: { cards: Shown[]; header: Snippet<[Shown]>; footer?: Snippet<[Shown]> } = $props()

  const sides = $derived(cards.map((card) => ({ card, lines: linesOf(card.argument) })))
  const isDisputed = (line: string) => sides.some(({ lines }) => !lines.includes(line))
</script>

<div class="sides">
  {#each sides as { card, lines }, index (index)}
    <div class="card stack">
      <p class="row">{@render header(card)}</p>
      <ol class="grow">
        {#each lines as line, n (n)}<li dir="auto">
            {#if isDisputed(line)}<b>▸ {line}</b>{:else}{line}{/if}
          </li>{/each}
      </ol>
      {@render footer?.(card)}
    </div>
  {/each}
</div>

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
    gap: 8px;
    padding-bottom: 4px;
  }
</style>
