<script lang="ts">
  const { validity }: { validity: boolean | null } = $props()
  const [sign, word] = $derived(validity === null ? ['?', 'Unread'] : validity ? ['✓', 'Valid'] : ['✕', 'Invalid'])
</script>

<span class={word.toLowerCase()}><span aria-hidden="true">{sign}</span> {word}</span>

<style>
  span {
    font-weight: 600;
    white-space: nowrap;
  }
  .valid {
    color: var(--valid);
  }
  .invalid {
    color: var(--invalid);
  }
  .unread {
    color: var(--unread);
  }
</style>
