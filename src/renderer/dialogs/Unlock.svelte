<script lang="ts">
  import { useApp } from '../state/app.svelte.ts'
  import { api } from '../state/bridge.ts'
  import Dialog from './Dialog.svelte'

  const app = useApp()
  const { names, opens } = app.locked!
  let passphrase = $state('')

  function unlock(): void {
    const start = app.retryingPassphrase('unlock', api.unlock.bind(null, passphrase))
    void (opens ? app.job.follow('Decrypting', start) : app.work('Merging', start))
  }
</script>

<Dialog
  title="Encrypted: {names.join(', ')}"
  action={opens ? 'Open' : 'Merge'}
  disabled={!passphrase}
  onsubmit={unlock}
  oncancel={() => api.cancelUnlock()}
>
  <label class="field">Passphrase <input type="password" data-first bind:value={passphrase} /></label>
  {#if app.wrongPassphrase}<p class="error" role="alert">{app.wrongPassphrase}</p>{/if}
  {#if opens}
    <p class="small quiet">
      Your work is saved in a copy in your user folder, which is not encrypted. This file stays as it is. When you have
      finished, <b>Send back</b> writes the file to return.
    </p>
  {/if}
</Dialog>
