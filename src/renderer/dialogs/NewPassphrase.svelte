<script lang="ts">
  import { MIN_PASSPHRASE_LENGTH } from '../../contracts/encryption.ts'

  /** It is told of an empty passphrase until one is long enough, and has been typed twice. */
  const { onchange }: { onchange: (passphrase: string) => void } = $props()
  let first = $state('')
  let again = $state('')
  const problem = $derived(
    [...first].length < MIN_PASSPHRASE_LENGTH
      ? `At least ${MIN_PASSPHRASE_LENGTH} characters. Several words are safer.`
      : first !== again && (again ? 'The two differ.' : 'Type it once more.'),
  )
  $effect(() => {
    onchange(problem ? '' : first)
    return () => onchange('')
  })
</script>

<label class="field">Passphrase <input type="password" bind:value={first} {@attach (field) => field.focus()} /></label>
<label class="field">The same again <input type="password" bind:value={again} /></label>
<p class="small quiet" aria-live="polite">
  {problem || 'It is stored nowhere, and cannot be recovered. Pass it on by another way than the file.'}
</p>
