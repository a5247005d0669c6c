<script lang="ts">
  import { captionOf } from '../../core/logic/diagrams/caption.ts'
  import type { Diagram } from '../../core/logic/diagrams/choose.ts'
  import Prose from '../parts/Prose.svelte'
  import TermGraph from './TermGraph.svelte'
  import Venn from './Venn.svelte'

  const { diagram }: { diagram: Diagram } = $props()
</script>

<figure>
  {#if diagram.kind === 'venn'}<Venn {diagram} />{:else}<TermGraph {diagram} />{/if}
  <figcaption class="quiet"><Prose text={captionOf(diagram)} /></figcaption>
</figure>

<style>
  figcaption {
    font-size: 0.8rem;
    text-align: center;
  }
</style>
