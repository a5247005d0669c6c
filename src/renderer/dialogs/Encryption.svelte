<script lang="ts">
  import { untrack } from 'svelte'
  import NewPassphrase from './NewPassphrase.svelte'

  /** `null` is no encryption. An empty passphrase is not yet complete. */
  let { passphrase = $bindable() }: { passphrase: string | null } = $props()
</script>

<label class="choice">
  <input
    type="checkbox"
    checked={passphrase !== null}
    onchange={({ currentTarget }) => (passphrase = currentTarget.checked ? '' : null)}
  />
  <span>Encrypt<small>File names are not encrypted, nor is this workspace.</small></span>
</label>
{#if passphrase !== null}
  <NewPassphrase onchange={(typed) => untrack(() => passphrase !== null && (passphrase = typed))} />
{/if}
