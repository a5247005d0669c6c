<script lang="ts">
  import type { FileFacts, FilePreview } from '../../contracts/files.ts'

  interface Props {
    /** `null` if the file could not be parsed, which another encoding may mend. */
    preview: FilePreview | null
    facts: FileFacts
    onchange(facts: FileFacts): void
  }

  const { preview, facts, onchange }: Props = $props()
  const ENCODINGS = {
    'utf-8': 'UTF-8',
    'utf-16le': 'UTF-16',
    'windows-1252': 'Western European (Windows)',
    macintosh: 'Western European (Mac)',
    'windows-1250': 'Central European (Windows)',
    'windows-1251': 'Cyrillic (Windows)',
    'koi8-r': 'Cyrillic (KOI8-R)',
    gb18030: 'Simplified Chinese (GB18030)',
    big5: 'Traditional Chinese (Big5)',
  }
</script>

{#if preview?.sheet}
  <label class="row">
    Sheet
    <select
      value={preview.sheet}
      onchange={({ currentTarget }) => onchange({ sheet: currentTarget.value })}
      aria-label="Sheet"
    >
      {#each preview.sheets as sheet (sheet)}<option>{sheet}</option>{/each}
    </select>
  </label>
{:else if !/\.parquet$|^Pasted text$/i.test(preview?.name ?? '')}
  <label class="row">
    Encoding
    <select
      value={facts.encoding ?? ''}
      onchange={({ currentTarget }) => onchange({ ...facts, encoding: currentTarget.value || undefined })}
      aria-label="Encoding"
    >
      <option value="">Detect</option>
      {#each Object.entries(ENCODINGS) as [value, name] (value)}<option {value}>{name}</option>{/each}
    </select>
  </label>
{/if}
{#if (preview?.hasHeader ?? facts.hasHeader ?? null) !== null}
  <label class="row">
    <input
      type="checkbox"
      checked={!(facts.hasHeader ?? preview?.hasHeader)}
      onchange={({ currentTarget }) => onchange({ ...facts, hasHeader: !currentTarget.checked })}
    />
    The first row is data
  </label>
{/if}
