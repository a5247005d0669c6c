<script lang="ts">
  import { formName } from '../../core/logic/forms.ts'
  import { wordInterval } from '../../core/scoring/comparison.ts'
  import { SHAPES, type Shape } from '../../core/scoring/shapes.ts'
  import { number } from '../../core/wording.ts'
  import { NO_FORM, type ShapeRow, type SideBySide } from '../../contracts/systems.ts'
  import { useApp } from '../state/app.svelte.ts'
  import { figure } from '../words.ts'
  import Figure from './Figure.svelte'
  import { wordShape } from './shape-words.ts'

  const { compared }: { compared: SideBySide } = $props()
  const app = useApp()
  const FIRST_ROWS = 12
  const errorsIn = ({ items, accuracies }: ShapeRow) => accuracies.reduce((sum, { right }) => sum + items - right, 0)
  const ORDERS: Record<string, (a: ShapeRow, b: ShapeRow) => number> = {
    'Most errors first': (a, b) => errorsIn(b) - errorsIn(a),
    'Most items first': (a, b) => b.items - a.items,
    'By name': () => 0,
  }
  let shape = $state<Shape>('form')
  let order = $state('Most errors first')
  let showsAll = $state(false)
  const rows = $derived(compared.shapes[shape].toSorted(ORDERS[order]))
</script>

<section class="card stack" aria-labelledby="shapes-title">
  <div class="row">
    <h2 id="shapes-title" class="grow">Accuracy by {shape}</h2>
    <select aria-label="Break down by" bind:value={shape}>
      {#each SHAPES as value (value)}<option {value}>By {value}</option>{/each}
    </select>
    <select aria-label="Order of the rows" bind:value={order}>
      {#each Object.keys(ORDERS) as name (name)}<option>{name}</option>{/each}
    </select>
  </div>
  <div class="chart">
    <table aria-labelledby="shapes-title">
      <thead>
        <tr>
          <td></td><th>Items</th>
          {#each compared.systems as { id, name } (id)}<th dir="auto" style:width="{75 / compared.systems.length}%">
              {name}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each showsAll ? rows : rows.slice(0, FIRST_ROWS) as { value, items, accuracies } (value)}
          {const filter = $derived({ [shape]: value ?? NO_FORM })}
          {const label = $derived(wordShape(shape, value ?? NO_FORM))}
          <tr>
            <th>
              {label}
              {#if shape === 'form' && value}
                <span class="small quiet">{formName(value, app.conventions.existentialImport) ?? 'invalid'}</span>
              {/if}
            </th>
            <td><Figure text={number(items)} label="All items: {label}" {filter} /></td>
            {#each compared.systems as { id, name }, system (id)}
              {const { accuracy, accuracyInterval: interval } = $derived(accuracies[system]!)}
              <td>
                <div class="row">
                  <div class="track grow" role="img" title={wordInterval(interval)} aria-label={wordInterval(interval)}>
                    <div class="bar" style:width="{accuracy}%"></div>
                    <div class="interval" style:margin-inline="{interval[0]}% {100 - interval[1]}%"></div>
                  </div>
                  <span class="value">
                    <Figure
                      text={figure(accuracy)}
                      label="Items where {name} errs: {label}"
                      filter={{ ...filter, errs: id }}
                    />
                  </span>
                </div>
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <div class="row small">
    <p class="quiet grow">
      Thick bar: accuracy, in percent. Thin bar: its 95% interval. An item has the form of its reading, as reviewed.
      {shape === 'fallacy' ? 'A form may have several fallacies.' : ''}
    </p>
    {#if rows.length > FIRST_ROWS}
      <button class="link" onclick={() => (showsAll = !showsAll)}>
        {showsAll ? `Show the first ${FIRST_ROWS}` : `Show all ${rows.length}`}
      </button>
    {/if}
  </div>
</section>

<style>
  section {
    grid-column: 1 / -1;
  }
  .chart {
    overflow-x: auto;
  }
  thead th {
    overflow-wrap: break-word;
  }
  td,
  th {
    padding-block: 3px;
  }
  .track {
    display: grid;
    gap: 2px;
    min-width: 60px;
    border-inline: 1px solid var(--line);
  }
  .bar {
    height: 11px;
    border-radius: 0 3px 3px 0;
    background: var(--accent);
  }
  .interval {
    min-width: 2px;
    height: 3px;
    background: var(--strong-line);
  }
  .value {
    width: 42px;
  }
</style>
