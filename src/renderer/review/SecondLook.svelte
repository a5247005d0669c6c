<script lang="ts">
  import { sameConventions, wordConventions } from '../../core/argument/conventions.ts'
  import type { FinalVerdict } from '../../core/argument/final-verdict.ts'
  import CommandButton from '../parts/CommandButton.svelte'
  import Validity from '../parts/Validity.svelte'
  import { useApp } from '../state/app.svelte.ts'

  const { final }: { final: FinalVerdict } = $props()
  const app = useApp()
  const { item } = app
  const seen = $derived(item.detail!.review?.verdicts[0])
  const today = $derived(item.examined!.judgement.validity)
</script>

<div class="callout stack" role="group" aria-label="Second look">
  <p>
    <b>Take a second look.</b>
    {#if final.secondLook === 'conventions' && seen}
      It was reviewed as <Validity validity={seen.validity} /> by {wordConventions(seen.conventions)}. The data set’s
      conventions were changed, and it is now <Validity validity={final.validity} />.
    {:else if final.secondLook === 'logic' && !sameConventions(final.conventions, app.conventions)}
      It was reviewed as <Validity validity={final.validity} /> by {wordConventions(final.conventions)}. By this data
      set’s conventions it would be <Validity validity={today} />.
    {:else if final.secondLook === 'logic'}
      It was reviewed as <Validity validity={final.validity} />. This version would call the same reading
      <Validity validity={today} />.
    {:else}
      The machine now reads this item otherwise, and would call it <Validity
        validity={item.proposed?.validity ?? null}
      />.
    {/if}
  </p>
  <div class="row wrap small">
    {#if final.status !== 'open'}
      <CommandButton
        id="accept"
        label={final.secondLook === 'conventions' ? 'Accept it so' : 'Keep the review'}
        showsKey
      />
    {/if}
    {#if final.secondLook === 'logic'}
      <button onclick={() => item.decide('Take today’s verdict', { status: 'accepted' })}>Take today’s verdict</button>
    {/if}
    {#if final.secondLook !== 'conventions'}<CommandButton
        id="revert"
        label="Start from the machine’s reading"
        showsKey
      />{/if}
  </div>
</div>
