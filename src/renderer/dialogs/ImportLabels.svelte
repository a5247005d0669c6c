<script lang="ts">
  import { LABEL_ROLES, type ColumnMapping, type FilePreview, type LabelValue } from '../../contracts/files.ts'

  const { preview, onchange }: { preview: FilePreview; onchange(mapping: ColumnMapping): void } = $props()
  const NAMES = { validity: ['Valid', 'Invalid'], plausibility: ['Plausible', 'Implausible'] }
  const isPlain = ({ value, meaning }: LabelValue) => value === String(meaning)

  function choose({ role, value }: LabelValue, meaning: boolean | null): void {
    const others = preview.mapping.labels.filter((choice) => choice.role !== role || choice.value !== value)
    onchange({ ...preview.mapping, labels: [...others, { role, value, meaning }] })
  }
</script>

{#each LABEL_ROLES as role (role)}
  {const labels = $derived(preview.labels.filter((label) => label.role === role))}
  {#if !labels.every(isPlain)}
    <div class="row wrap small">
      <span class="quiet">In “{preview.mapping[role]}”:</span>
      {#each labels as label (label.value)}
        <label class="row">
          <span class="clip" dir="auto">{label.value}</span>
          <select
            aria-label="Meaning of {label.value} in {preview.mapping[role]}"
            value={label.isKnown ? String(label.meaning) : ''}
            onchange={({ currentTarget }) => choose(label, JSON.parse(currentTarget.value))}
          >
            {#if !label.isKnown}<option value="" disabled>Choose…</option>{/if}
            <option value="true">{NAMES[role][0]}</option>
            <option value="false">{NAMES[role][1]}</option>
            <option value="null">No label</option>
          </select>
        </label>
      {/each}
    </div>
  {/if}
{/each}

<style>
  .clip {
    max-width: 140px;
  }
</style>
