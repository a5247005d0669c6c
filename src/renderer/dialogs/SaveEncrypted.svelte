<script lang="ts">
  import { useApp } from '../state/app.svelte.ts'
  import { api } from '../state/bridge.ts'
  import Dialog from './Dialog.svelte'
  import NewPassphrase from './NewPassphrase.svelte'

  const app = useApp()
  const { isSealed } = app.startup
  let passphrase = $state('')
  app.item.flush()

  const save = () =>
    void app.job.follow('Encrypting', app.retryingPassphrase('saveEncrypted', api.saveEncrypted.bind(null, passphrase)))
</script>

<Dialog title={isSealed ? 'Send back' : 'Save an encrypted copy'} action="Save…" disabled={!passphrase} onsubmit={save}>
  {#if isSealed}
    <p class="quiet">This writes the packet with your work so far, under the passphrase that it came with.</p>
    <label class="field">Passphrase <input type="password" data-first bind:value={passphrase} /></label>
    {#if app.wrongPassphrase}<p class="error" role="alert">{app.wrongPassphrase}</p>{/if}
  {:else}
    <p class="quiet">The copy has the whole workspace, with its gold labels. The workspace itself stays unencrypted.</p>
    <NewPassphrase onchange={(typed) => (passphrase = typed)} />
  {/if}
</Dialog>
