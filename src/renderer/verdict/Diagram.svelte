<script lang="ts">
  import { captionOf } from '../../core/logic/diagrams/caption.ts'
  import type { Diagram } from '../../core/logic/diagrams/choose.ts'
  import { draw } from '../../core/logic/diagrams/svg.ts'
  import Prose from '../parts/Prose.svelte'

  const { diagram }: { diagram: Diagram } = $props()
  const id = $props.id()
  const { viewBox, height, label, shapes } = $derived(draw(diagram, id))
</script>

<figure>
  <svg {viewBox} style:max-height="{height}px" role="img" aria-label={label}>
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- A drawing holds no text of the user's. -->
    {@html shapes}
  </svg>
  <figcaption class="quiet"><Prose text={captionOf(diagram)} /></figcaption>
</figure>

<style>
  svg {
    display: block;
    width: 100%;
  }
  figcaption {
    font-size: 0.8rem;
    text-align: center;
  }
</style>
