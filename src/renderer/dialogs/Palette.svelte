<script lang="ts">
  import { COMMAND_LIST } from '../../ipc/commands.ts'
  import { useApp } from '../state/app.svelte.ts'
  import { useCommands } from '../state/commands.ts'
  import { keyOf } from '../state/keys.ts'
  import Picker from './Picker.svelte'

  const app = useApp()
  const commands = useCommands()
  const options = [
    ...COMMAND_LIST.filter(({ id }) => id !== 'palette' && commands.isAvailable(id)).map(({ id, group, label }) => ({
      label: `${group}: ${label}`,
      hint: commands.hasKey(id) ? keyOf(id) : '',
      choose: () => commands.run(id),
    })),
    ...app.overview.datasets.map(({ key, name }) => ({
      label: `Data set: ${name}`,
      choose: () => commands.enqueue(() => app.openDataset(key)),
    })),
  ]
</script>

<Picker title="Commands" {options} none="" />
