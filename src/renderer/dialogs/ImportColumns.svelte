<script lang="ts">
  import type { ColumnMapping, FilePreview } from '../../contracts/files.ts'
  import { useApp } from '../state/app.svelte.ts'
  import { roleOf, ROLES, withRole, type Role } from '../state/column-roles.ts'

  interface Props {
    preview: FilePreview
    /** The user has named a premise, so the text columns are not the whole argument. */
    hasPremises: boolean
    onchange(mapping: ColumnMapping, hasPremises: boolean): void
  }

  const { preview, hasPremises, onchange }: Props = $props()
  const app = useApp()
  const role = (column: string) => roleOf(preview.mapping, column, hasPremises)
  /** Gold labels are not shown before review. In blind mode, nor is a column that may give them away. */
  const isHidden = (column: string) =>
    role(column) === ''
      ? app.preferences.blind && preview.mapping.text.length > 0
      : !app.showsGold && ['validity', 'plausibility', 'relevantPremises'].includes(role(column))

  function assign(column: string, chosen: Role | ''): void {
    const mapping = withRole(preview, column, chosen)
    const wasInParts = hasPremises || preview.mapping.conclusion !== null
    onchange(mapping, chosen === 'premise' || (wasInParts && chosen !== 'text' && mapping.text.length > 0))
  }
</script>

<div class="table small">
  <table>
    <thead>
      <tr>
        {#each preview.columns as column (column)}
          <th>
            <div class="clip">{column}</div>
            <select
              aria-label="Use of the column {column}"
              value={role(column)}
              onchange={({ currentTarget }) => assign(column, currentTarget.value as Role)}
            >
              <option value="">Keep</option>
              {#each Object.entries(ROLES) as [value, name] (value)}<option {value}>{name}</option>{/each}
            </select>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each preview.rows.slice(0, 3) as row, index (index)}
        <tr>
          {#each preview.columns as column, at (column)}
            <td class={['clip', { long: role(column) === 'text' }]} dir="auto">{isHidden(column) ? '•••' : row[at]}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .table {
    flex: none;
    overflow-x: auto;
  }
  th,
  td {
    max-width: 150px;
  }
  .long {
    max-width: 340px;
  }
  select {
    color: var(--text);
  }
</style>
