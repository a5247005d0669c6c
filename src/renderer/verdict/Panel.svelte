<script lang="ts">
  import type { Snippet } from 'svelte'

  const { label, children }: { label: string; children: Snippet } = $props()
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="stack" aria-label={label} tabindex="0">
  {@render children()}
</section>

<style>
  section {
    gap: 12px;
    padding: 12px 16px 20px;
    border-left: 1px solid var(--line);
    overflow-y: auto;
    background: var(--panel);
    overflow-wrap: anywhere;
  }
  section > :global(*) {
    flex: none;
  }
</style>
