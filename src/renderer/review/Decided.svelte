<script lang="ts">
  import { isReviewed, type Review } from '../../core/argument/decision.ts'
  import { finalVerdict } from '../../core/argument/final-verdict.ts'
  import Validity from '../parts/Validity.svelte'
  import { useApp } from '../state/app.svelte.ts'
  import { examine } from '../state/examined.ts'
  import { STATUS_NAMES } from '../words.ts'

  const { review }: { review: Review } = $props()
  const app = useApp()
  const { status, validity } = $derived(finalVerdict(review, examine(review.argument, app.conventions)))
</script>

<span class="tag">{STATUS_NAMES[status]}{review.how === 'bulk' ? ' in bulk' : ''}</span>
{#if isReviewed(status) && status !== 'outside'}<Validity {validity} />{review.override === null ? '' : ' by hand'}{/if}
