<script lang="ts">
  import { useApp } from '../state/app.svelte.ts'
  import { api } from '../state/bridge.ts'
  import Dialog from './Dialog.svelte'

  const app = useApp()
  let names = $state('')
  let overlap = $state(10)
  const annotators = $derived(
    names
      .split(/[,\n]/)
      .map((name) => name.trim())
      .filter(Boolean),
  )
  const split = () =>
    void app.job.follow('Splitting', () => api.split(app.queue.filter.dataset, annotators, overlap / 100))
</script>

<Dialog title="Split into packets" action="Choose a folder…" disabled={annotators.length === 0} onsubmit={split}>
  <p class="quiet">
    Each colleague gets a workspace file with a share of the unreviewed items. Merge the files when they come back, in
    any order.
  </p>
  <label class="field">Annotators <input data-first placeholder="Ada, Bo, Chen" bind:value={names} /></label>
  <label class="field">
    Overlap, in percent <input type="number" min="0" max="100" required bind:value={overlap} />
  </label>
  <p class="small quiet">Everyone reviews the overlap, which gives the agreement figures.</p>
</Dialog>
