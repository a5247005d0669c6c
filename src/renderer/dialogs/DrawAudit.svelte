<script lang="ts">
  import { count } from '../../core/wording.ts'
  import { MAX_SEED, planAudit } from '../../contracts/audits.ts'
  import { useApp } from '../state/app.svelte.ts'
  import { api } from '../state/bridge.ts'
  import Choices from './Choices.svelte'
  import Dialog from './Dialog.svelte'

  const app = useApp()
  const { key: dataset } = app.dataset!
  let population = $state<number | null>(null)
  let hasEarlier = $state(false)
  let percent = $state<number | null>(2)
  let chosen = $state('0')
  let seed = $state<number | null>(null)
  app.item.flush()
  api.auditable(dataset).then((items) => (population = items), app.notices.fail)
  api.audits(dataset).then((audits) => (hasEarlier = audits.length > 0), app.notices.fail)

  const plan = $derived(population && percent !== null && percent >= 0 ? planAudit(population, percent / 100) : [])
  const options = $derived(
    Object.fromEntries(
      // Once a sample takes every item, allowing more errors changes nothing.
      plan
        .filter(({ size }, index) => size !== plan[index - 1]?.size)
        .map(({ wrong, size }) => [
          wrong,
          [
            size === population
              ? `${count(size, 'item')}: every one`
              : `${count(size, 'item')}: enough if ${wrong === 0 ? 'none' : `up to ${wrong}`} of them ${wrong > 1 ? 'are' : 'is'} wrong`,
          ] as const,
        ]),
    ),
  )
  const size = $derived(chosen in options ? plan.find(({ wrong }) => String(wrong) === chosen)?.size : undefined)

  async function draw(): Promise<void> {
    const request = { dataset, size: size!, seed: seed ?? undefined }
    if (await app.work('Drawing', () => api.drawAudit(request))) await app.drillDown({ status: 'audit-waiting' })
  }
</script>

<Dialog
  title="Audit the unreviewed items"
  action="Draw the sample"
  disabled={!size}
  onsubmit={() => void draw().catch(app.notices.fail)}
>
  {#if population === 0}
    <p>There is nothing to audit: no unreviewed item has a verdict.</p>
  {:else if population}
    <p class="quiet">
      There {population === 1 ? 'is' : 'are'}
      {count(population, 'verdict')} that nobody has checked, with any that were accepted in bulk. Review a random sample
      of them, and Results states how many of the others can be wrong, at 95% confidence.
    </p>
    <label class="field">
      Wanted bound, in %
      <input
        type="number"
        min="0"
        max="100"
        step="any"
        required
        bind:value={percent}
        {@attach (field) => field.focus()}
      />
    </label>
    <Choices legend="Sample" {options} bind:value={chosen} />
    <label class="field">
      Seed <input
        type="number"
        min="0"
        max={MAX_SEED}
        placeholder="A random one, which is recorded"
        bind:value={seed}
      />
    </label>
    <p class="small quiet">Make your runs and fixes first. One that changes these items withdraws the statement.</p>
    {#if hasEarlier}<p class="callout">This takes the place of the last audit, which stays listed below it.</p>{/if}
  {/if}
</Dialog>
