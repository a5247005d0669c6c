<script lang="ts">
  import type { Component } from 'svelte'
  import { useApp, type DialogName } from '../state/app.svelte.ts'
  import BreakSentence from './BreakSentence.svelte'
  import Bulk from './Bulk.svelte'
  import DeleteDataset from './DeleteDataset.svelte'
  import DrawAudit from './DrawAudit.svelte'
  import Export from './Export.svelte'
  import Fixes from './Fixes.svelte'
  import FixEverywhere from './FixEverywhere.svelte'
  import History from './History.svelte'
  import Import from './Import.svelte'
  import Models from './Models.svelte'
  import Packets from './Packets.svelte'
  import Palette from './Palette.svelte'
  import Paste from './Paste.svelte'
  import Quantity from './Quantity.svelte'
  import Run from './Run.svelte'
  import SaveEncrypted from './SaveEncrypted.svelte'
  import SentenceReading from './SentenceReading.svelte'
  import Settings from './Settings.svelte'
  import Shortcuts from './Shortcuts.svelte'
  import TermPairs from './TermPairs.svelte'
  import TermParts from './TermParts.svelte'
  import Unlock from './Unlock.svelte'

  const DIALOGS: Record<DialogName, Component> = {
    import: Import,
    paste: Paste,
    export: Export,
    run: Run,
    models: Models,
    settings: Settings,
    packets: Packets,
    unlock: Unlock,
    saveEncrypted: SaveEncrypted,
    audit: DrawAudit,
    history: History,
    delete: DeleteDataset,
    palette: Palette,
    shortcuts: Shortcuts,
    bulk: Bulk,
    fix: FixEverywhere,
    fixes: Fixes,
    mergeTerms: TermPairs,
    splitTerms: TermPairs,
    reading: SentenceReading,
    termParts: TermParts,
    quantity: Quantity,
    breakSentence: BreakSentence,
  }
  const app = useApp()
</script>

{#key `${app.dialog} ${app.importsOffered}`}
  {#if app.dialog}
    {const Open = $derived(DIALOGS[app.dialog])}
    <Open />
  {/if}
{/key}
