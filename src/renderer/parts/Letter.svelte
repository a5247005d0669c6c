<script lang="ts">
  import { termColour } from './term-colour.ts'

  const { letter }: { letter: string } = $props()
</script>

<b class={termColour(letter)}>{letter}</b>

<style>
  b {
    display: inline-block;
    min-width: 1.45em;
    padding: 0 3px;
    border-radius: 4px;
    background: var(--term);
    color: var(--panel);
    font-size: 0.86em;
    line-height: 1.45;
    text-align: center;
  }
</style>
