<script lang="ts">
  import type { Proposition } from '../../core/logic/proposition.ts'
  import { termColour } from '../parts/term-colour.ts'
  import { CIRCLES, RADIUS, vennDiagram } from './venn.ts'

  const { letters, premises }: { letters: string[]; premises: Proposition[] } = $props()
  const { empty, marks } = $derived(vennDiagram(letters, premises))
</script>

{#snippet within(region: number, circle: number)}
  {#if circle === CIRCLES.length}
    <rect width="280" height="190" fill="url(#hatch)" />
  {:else}
    <g clip-path="url(#{region & (1 << circle) ? 'inside' : 'outside'}-{circle})">
      {@render within(region, circle + 1)}
    </g>
  {/if}
{/snippet}

<figure>
  <svg viewBox="0 6 280 180" role="img" aria-label="Venn diagram of the premises">
    <defs>
      <pattern id="hatch" width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <rect class="hatch" width="1.3" height="5" />
      </pattern>
      {#each CIRCLES as { x, y }, circle (circle)}
        <clipPath id="inside-{circle}"><circle cx={x} cy={y} r={RADIUS} /></clipPath>
        <clipPath id="outside-{circle}">
          <path
            clip-rule="evenodd"
            d="M0 0H280V190H0Z M{x - RADIUS} {y} a{RADIUS} {RADIUS} 0 1 0 {2 * RADIUS} 0 a{RADIUS} {RADIUS} 0 1 0 {-2 *
              RADIUS} 0Z"
          />
        </clipPath>
      {/each}
    </defs>
    {#each empty as region (region)}{@render within(region, 0)}{/each}
    {#each CIRCLES as { x, y, labelX, labelY }, circle (circle)}
      <g class="term {termColour(letters[circle]!)}">
        <circle cx={x} cy={y} r={RADIUS} />
        <text x={labelX} y={labelY}>{letters[circle]}</text>
      </g>
    {/each}
    {#each marks as { x, y }, index (index)}<circle class="mark" cx={x} cy={y} r="5" />{/each}
  </svg>
  <figcaption class="quiet">Hatched: empty. {marks.length > 0 ? '● Something is there.' : ''}</figcaption>
</figure>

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
    fill: var(--term);
    font-size: 15px;
    font-weight: 700;
    text-anchor: middle;
  }
  .mark {
    fill: var(--text);
    stroke: var(--panel);
    stroke-width: 2;
  }
  figcaption {
    font-size: 0.8rem;
    text-align: center;
  }
</style>
