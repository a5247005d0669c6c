<script lang="ts">
  import { termColour } from './term-colour.ts'

  const { letter }: { letter: string } = $props()
</script>

<b class={termColour(letter)}>{letter}</b>

<style>
  b {
    padding: 0 5px;
    border-radius: 4px;
    background: var(--term);
    color: var(--panel);
    font-size: 0.86em;
  }
</style>
