<script lang="ts">
  import { pivotForm } from '../../core/judging/normal-form.ts'
  import type { Review } from '../../core/argument/decision.ts'
  import Validity from '../parts/Validity.svelte'
  import { useApp } from '../state/app.svelte.ts'
  import { examine } from '../state/examined.ts'

  const { reviews }: { reviews: Review[] } = $props()
  const app = useApp()

  const sides = $derived(
    reviews.map((review) => {
      const { sentences, conclusion, links } = review.argument
      const lines = [
        ...sentences.map(
          ({ read, setAside }, n) =>
            (n === conclusion ? '∴ ' : '') +
            (setAside ? 'Set aside' : read?.reading ? pivotForm(read.reading) : 'No reading'),
        ),
        ...links.map(({ a, b, same }) => `${a} ${same ? '=' : '≠'} ${b}`),
      ]
      return {
        review,
        lines,
        validity: review.override ?? examine(review.argument, app.conventions).judgement.validity,
      }
    }),
  )
  const isDisputed = (line: string) => sides.some(({ lines }) => !lines.includes(line))
</script>

<div class="callout stack" role="group" aria-label="Conflict">
  <p>These reviews disagree. Take one, or correct the reading below.</p>
  <div class="sides">
    {#each sides as { review, lines, validity }, index (index)}
      {const { annotator, argument, override, note } = $derived(review)}
      <div class="card stack">
        <p class="row">
          <b class="grow clip">{annotator}</b><Validity {validity} />{override === null ? '' : ' by hand'}
        </p>
        <ol class="grow">
          {#each lines as line, n (n)}<li dir="auto">
              {#if isDisputed(line)}<b>▸ {line}</b>{:else}{line}{/if}
            </li>{/each}
        </ol>
        {#if note}<p class="quiet">“{note}”</p>{/if}
        <button onclick={() => app.item.record('Settle a conflict', { argument, override, note, status: 'accepted' })}>
          Take {annotator}’s
        </button>
      </div>
    {/each}
  </div>
</div>

<style>
  .callout {
    padding-bottom: 12px;
  }
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
    gap: 8px;
  }
</style>
