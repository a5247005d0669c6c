<script lang="ts">
  import { HEIGHT, WIDTH } from '../../core/logic/diagrams/picture.ts'
  import type { Region, VennDiagram } from '../../core/logic/diagrams/venn.ts'
  import { termColour } from '../parts/term-colour.ts'

  const { diagram }: { diagram: VennDiagram } = $props()
  const { circles, empty, marks } = $derived(diagram)
  // The scratch pad and the review may each show a diagram.
  const id = $props.id()
</script>

{#snippet within(region: Region, circle: number)}
  {#if circle === circles.length}
    <rect width={WIDTH} height={HEIGHT} fill="url(#{id}-hatch)" />
  {:else}
    <g clip-path="url(#{id}-{region & (1 << circle) ? 'inside' : 'outside'}-{circle})">
      {@render within(region, circle + 1)}
    </g>
  {/if}
{/snippet}

<svg viewBox="0 6 {WIDTH} {HEIGHT - 10}" role="img" aria-label="Venn diagram of the premises">
  <defs>
    <pattern id="{id}-hatch" width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
      <rect class="hatch" width="1.3" height="5" />
    </pattern>
    {#each circles as { x, y, radius }, circle (circle)}
      <clipPath id="{id}-inside-{circle}"><circle cx={x} cy={y} r={radius} /></clipPath>
      <clipPath id="{id}-outside-{circle}">
        <path
          clip-rule="evenodd"
          d="M0 0H{WIDTH}V{HEIGHT}H0Z M{x - radius} {y} a{radius} {radius} 0 1 0 {2 *
            radius} 0 a{radius} {radius} 0 1 0 {-2 * radius} 0Z"
        />
      </clipPath>
    {/each}
  </defs>
  {#each empty as region (region)}{@render within(region, 0)}{/each}
  {#each circles as { x, y, radius, label, letter } (letter)}
    <g class="term {termColour(letter)}">
      <circle cx={x} cy={y} r={radius} />
      <text x={label.x} y={label.y}>{letter}</text>
    </g>
  {/each}
  {#each marks as { kind, label, points }, index (index)}
    <g class={[kind, kind === 'individual' && termColour(label.split('=')[0]!)]}>
      <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
      {#each points as { x, y }, place (place)}
        {#if kind === 'individual'}
          {const width = $derived(8 + 8 * label.length)}
          <rect x={x - width / 2} y={y - 8} {width} height="16" rx="3" /><text {x} y={y + 4}>{label}</text>
        {:else}
          <circle cx={x} cy={y} r="5" />
          {#if label && place === 0}<text {x} y={y - 8}>{label}</text>{/if}
        {/if}
      {/each}
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    max-height: 180px;
  }
  .hatch {
    fill: var(--strong-line);
  }
  .term circle {
    fill: color-mix(in srgb, var(--term) 7%, transparent);
    stroke: var(--term);
    stroke-width: 1.8;
  }
  text {
    font-weight: 700;
    text-anchor: middle;
  }
  .term text {
    fill: var(--term);
    font-size: 15px;
  }
  polyline {
    fill: none;
    stroke: var(--term, var(--text));
    stroke-width: 1.4;
  }
  .some circle {
    fill: var(--text);
    stroke: var(--panel);
    stroke-width: 2;
  }
  .some text {
    fill: var(--text);
    stroke: var(--panel);
    stroke-width: 3;
    paint-order: stroke;
    font-size: 10.5px;
  }
  .import circle {
    fill: var(--panel);
    stroke: var(--text);
    stroke-width: 2;
  }
  .individual rect {
    fill: var(--term);
    stroke: var(--panel);
  }
  .individual text {
    fill: var(--panel);
    font-size: 11px;
  }
</style>
