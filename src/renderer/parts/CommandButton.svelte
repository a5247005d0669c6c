<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements'
  import { COMMANDS, type CommandId } from '../../ipc/commands.ts'
  import { useCommands } from '../state/commands.ts'
  import { keyOf } from '../state/keys.ts'

  interface Props extends HTMLButtonAttributes {
    id: CommandId
    label: string
    showsKey?: boolean
  }

  const { id, label, showsKey = false, ...rest }: Props = $props()
  const commands = useCommands()
  const key = $derived(commands.hasKey(id) ? keyOf(id) : '')
</script>

<button
  type="button"
  title={COMMANDS[id].label + (key && ` (${key})`)}
  disabled={!commands.isAvailable(id)}
  onclick={() => commands.run(id)}
  {...rest}
>
  {label}{#if showsKey && key}<kbd aria-hidden="true">{key}</kbd>{/if}
</button>
