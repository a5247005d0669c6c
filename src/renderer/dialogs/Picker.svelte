<script lang="ts" module>
  export interface Option {
    label: string
    /** Shown at the end of the line. */
    hint?: string
    choose(): unknown
  }
</script>

<script lang="ts">
  import { useApp } from '../state/app.svelte.ts'
  import { isComposing } from '../state/keys.ts'
  import Dialog from './Dialog.svelte'

  interface Props {
    title: string
    options: Option[]
    none: string
    placeholder?: string
    /** The option that the typed text is by itself, such as a number. */
    typed?: (query: string) => Option | undefined
  }

  const { title, options, none, placeholder = 'Type to narrow the list', typed }: Props = $props()
  const app = useApp()
  const MAX_SHOWN = 100
  let query = $state('')
  let active = $state(0)

  const shown = $derived.by(() => {
    const own = typed?.(query.trim())
    if (own) return [own]
    const words = query.toLowerCase().split(/\s+/)
    return options.filter(({ label }) => words.every((word) => label.toLowerCase().includes(word))).slice(0, MAX_SHOWN)
  })

  function choose(option: Option | undefined): void {
    if (!option) return
    app.dialog = null
    option.choose()
  }

  function press(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key]
    if (step === undefined || isComposing(event)) return
    event.preventDefault()
    if (step === 0) choose(shown[active])
    else active = (active + step + shown.length) % shown.length || 0
  }
</script>

<Dialog {title}>
  <input
    data-first
    role="combobox"
    aria-label="Narrow the list"
    aria-expanded={shown.length > 0}
    aria-controls="options"
    aria-activedescendant={shown.length > 0 ? `option-${active}` : undefined}
    {placeholder}
    bind:value={query}
    oninput={() => (active = 0)}
    onkeydown={press}
  />
  {#if shown.length > 0}
    <ul id="options" role="listbox" aria-label={title} tabindex="0" onkeydown={press}>
      {#each shown as option, index (index)}
        <!-- svelte-ignore a11y_click_events_have_key_events -->
        <li
          id="option-{index}"
          class="row"
          role="option"
          aria-selected={index === active}
          onclick={() => choose(option)}
          {@attach (row) => void (index === active && row.scrollIntoView({ block: 'nearest' }))}
        >
          <span class="grow" dir="auto">{option.label}</span>
          {#if option.hint}<span class="small quiet">{option.hint}</span>{/if}
        </li>
      {/each}
    </ul>
  {:else}
    <p class="quiet">{options.length > 0 ? 'Nothing matches.' : none}</p>
  {/if}
</Dialog>

<style>
  ul {
    max-height: 46vh;
    overflow-y: auto;
  }
  li {
    padding: 6px 10px;
    border-radius: 6px;
    cursor: pointer;
  }
  li:hover {
    background: var(--sunken);
  }
  li[aria-selected='true'] {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
