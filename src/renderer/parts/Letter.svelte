<script lang="ts">
  import { colourOf } from '../../core/logic/diagrams/svg.ts'

  const { letter }: { letter: string } = $props()
</script>

<b style:background={colourOf(letter)}>{letter}</b>

<style>
  b {
    padding: 0 5px;
    border-radius: 4px;
    color: var(--panel);
    font-size: 0.86em;
  }
</style>
