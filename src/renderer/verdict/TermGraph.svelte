<script lang="ts">
  import { NODE_HEIGHT, type TermGraph } from '../../core/logic/diagrams/graph.ts'
  import { WIDTH } from '../../core/logic/diagrams/picture.ts'
  import { plainProse, splitProse } from '../../core/logic/prose.ts'
  import { termColour } from '../parts/term-colour.ts'

  const { diagram }: { diagram: TermGraph } = $props()
  const { nodes, edges, height } = $derived(diagram)
  const id = $props.id()
  const CORNERS = { class: NODE_HEIGHT / 2, individual: 3, compound: 8 }
</script>

{#snippet box(x: number, y: number, width: number, corner: number, margin = 0)}
  <rect
    class={{ import: margin > 0 }}
    x={x - width / 2 - margin}
    y={y - NODE_HEIGHT / 2 - margin}
    width={width + 2 * margin}
    height={NODE_HEIGHT + 2 * margin}
    rx={corner + margin}
  />
{/snippet}

<svg viewBox="0 0 {WIDTH} {height}" style:max-height="{height + 10}px" role="img" aria-label="Graph of the terms">
  <marker
    id="{id}-arrow"
    viewBox="0 0 8 8"
    refX="7"
    refY="4"
    markerWidth="8"
    markerHeight="8"
    markerUnits="userSpaceOnUse"
    orient="auto"
  >
    <path d="M0 0L8 4L0 8Z" fill="context-stroke" />
  </marker>
  {#each edges as { path, kind }, index (index)}
    <path class="edge {kind}" d={path} marker-end={kind === 'part' ? null : `url(#${id}-arrow)`} />
  {/each}
  {#each edges as { middle, word, kind }, index (index)}
    <text class="word" x={middle.x} y={middle.y + 3}>
      {kind === 'claimed' ? `∴ ${word}` : kind === 'assumed' ? `(${word})` : word}
    </text>
  {/each}
  {#each nodes as { kind, label, x, y, width, imported }, index (index)}
    <g class={kind === 'compound' ? kind : ['letter', termColour(plainProse(label))]}>
      {#if imported}{@render box(x, y, width, CORNERS[kind], 3.5)}{/if}
      {@render box(x, y, width, CORNERS[kind])}
      <text {x} y={y + 4.2}>
        {#each splitProse(label) as piece, n (n)}<tspan class={n % 2 === 1 ? ['term', termColour(piece)] : null}>
            {piece}
          </tspan>{/each}
      </text>
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
  .edge {
    fill: none;
    stroke: var(--text);
    stroke-width: 1.6;
  }
  .unused {
    stroke: var(--strong-line);
    stroke-width: 0.7;
  }
  .part {
    stroke: var(--strong-line);
    stroke-linecap: round;
    stroke-dasharray: 0 4;
  }
  .claimed {
    stroke: var(--accent);
    stroke-dasharray: 4 3;
  }
  text {
    text-anchor: middle;
  }
  .word {
    fill: var(--quiet);
    stroke: var(--panel);
    stroke-width: 4;
    paint-order: stroke;
    font-size: 10.5px;
  }
  .letter rect {
    fill: var(--term);
  }
  .letter text {
    fill: var(--panel);
    font-size: 12.5px;
    font-weight: 700;
  }
  .compound rect {
    fill: var(--panel);
    stroke: var(--strong-line);
  }
  .compound text {
    fill: var(--text);
    font-size: 11px;
  }
  .compound .term {
    fill: var(--term);
    font-weight: 700;
  }
  g rect.import {
    fill: none;
    stroke: var(--text);
    stroke-width: 1.6;
  }
</style>
