<script lang="ts" generics="Value extends string">
  interface Props {
    legend: string
    /** Each value's name, and what it means. */
    options: Partial<Record<Value, readonly [name: string, meaning?: string]>>
    value: Value
  }

  let { legend, options, value = $bindable() }: Props = $props()
  const entries = $derived(Object.entries(options) as [Value, [string, string?]][])
</script>

<fieldset>
  <legend class="caption">{legend}</legend>
  {#each entries as [option, [name, meaning]] (option)}
    <label class="choice">
      <input type="radio" name={legend} value={option} bind:group={value} />
      <span>
        {name}{#if meaning}<small>{meaning}</small>{/if}
      </span>
    </label>
  {/each}
</fieldset>
