<script lang="ts">
  import type { Filter } from '../../contracts/queue.ts'
  import { useApp } from '../state/app.svelte.ts'

  const { text, label, filter }: { text: string; label: string; filter: Partial<Filter> } = $props()
  const app = useApp()
</script>

<button
  class="link"
  title="Show: {label}"
  aria-label="{text}: {label}"
  onclick={() => app.drillDown(filter).catch(app.notices.fail)}
>
  {text}
</button>

<style>
  button {
    min-width: 24px;
  }
</style>
