<script lang="ts">
  import { COMMAND_GROUPS, COMMAND_LIST } from '../../ipc/commands.ts'
  import { showKey } from '../state/keys.ts'
  import Dialog from './Dialog.svelte'
</script>

<Dialog title="Keyboard shortcuts" wide>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="groups small" data-first tabindex="0" role="group" aria-label="Shortcuts">
    {#each COMMAND_GROUPS as name (name)}
      <section>
        <h3>{name}</h3>
        {#each COMMAND_LIST.filter(({ group, keys }) => group === name && keys.length > 0) as { id, label, keys } (id)}
          <p class="row">
            <span class="grow">{label}</span>{#each keys.slice(0, 2) as key (key)}<kbd>{showKey(key)}</kbd>{/each}
          </p>
        {/each}
      </section>
    {/each}
  </div>
  <p class="small quiet">
    While you type, {showKey('Mod+Enter')} accepts, {showKey('Alt+ArrowDown')} and {showKey('Alt+ArrowUp')} change item, and
    Escape leaves the field.
  </p>
</Dialog>

<style>
  .groups {
    columns: 3;
    column-gap: 28px;
    outline: none;
  }
  section {
    margin-bottom: 12px;
  }
  h3 {
    break-after: avoid;
  }
  .row {
    gap: 3px;
    padding: 1px 0;
    break-inside: avoid;
  }
</style>
