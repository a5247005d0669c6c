<script lang="ts">
  import type { Filter, GoldFilter } from '../../contracts/queue.ts'
  import { SHAPES } from '../../core/scoring/shapes.ts'
  import CommandButton from '../parts/CommandButton.svelte'
  import { wordShape } from '../results/shape-words.ts'
  import { useApp } from '../state/app.svelte.ts'
  import { isComposing } from '../state/keys.ts'
  import { watchSystems } from '../state/systems.svelte.ts'
  import { count, number } from '../../core/wording.ts'
  import { languageName, READER_NAMES, STATUS_NAMES, VERDICT_NAMES } from '../words.ts'

  const app = useApp()
  const { queue } = app
  const STATUS = {
    ...STATUS_NAMES,
    reviewed: 'Reviewed',
    bulk: 'Accepted in bulk',
    'second-look': 'Second look',
    conflict: 'In conflict',
    shared: 'Read by several',
    audit: 'Audit sample',
    'audit-waiting': 'Audit, to review',
    'audit-wrong': 'Audit, found wrong',
  }
  const TRANSLATION = { changed: 'Changed', unread: 'In doubt', same: 'Same as source' }
  const GOLD: Record<GoldFilter, string> = {
    disagrees: 'Differs from gold',
    'machine-disagrees': 'Machine differed',
    'premises-differ': 'Premises differ',
    'machine-premises-differ': 'Machine’s premises differed',
    'either-differs': 'Verdict or premises differ',
    'machine-either-differs': 'Machine’s verdict or premises differed',
    'likely-wrong': 'Gold likely wrong',
    agrees: 'Agrees with gold',
  }

  const systems = watchSystems(app)
  const rightSystem = $derived(systems.list.find(({ id }) => id === queue.filter.right))

  const menus = $derived.by(() => {
    const { languages, hasGold, hasTranslations } = app.dataset!
    const all: [keyof Filter, string, Record<string, string>][] = [
      ['status', 'Status', STATUS],
      ['verdict', 'Verdict', VERDICT_NAMES],
      ['language', 'Language', Object.fromEntries(languages.map((tag) => [tag, languageName(tag)]))],
      ['reader', 'Reader', READER_NAMES],
    ]
    if (hasTranslations) all.splice(2, 0, ['translation', 'Translation', TRANSLATION])
    if (!hasGold || app.preferences.blind) return all
    all.push(['gold', 'Gold', GOLD])
    const erring = Object.fromEntries(systems.list.map(({ id, name }) => [id, `${name} errs`]))
    if (systems.list.length > 1 || queue.filter.errs)
      all.push(['errs', 'System', { ...erring, all: 'All systems err' }])
    return all
  })

  function set(name: keyof Filter, value: string): void {
    // What a figure in Results added to a menu's choice goes with that choice.
    const added = name === 'gold' ? { run: undefined } : name === 'errs' ? { right: undefined } : {}
    app.select({ ...queue.filter, ...added, [name]: value || undefined }).catch(app.notices.fail)
  }

  /** After a choice by mouse the keys go back to the item. By keyboard, Escape does that. */
  function choose(name: keyof Filter, menu: HTMLSelectElement): void {
    set(name, menu.value)
    if (menu.matches(':hover') || !menu.matches(':focus-visible')) menu.blur()
  }
</script>

<search class="stack">
  <input
    id="search"
    type="search"
    aria-label="Search"
    placeholder="Search text or id  ( / )"
    value={queue.filter.search ?? ''}
    oninput={({ currentTarget }) => set('search', currentTarget.value)}
    onkeydown={(event) => event.key === 'Enter' && !isComposing(event) && event.currentTarget.blur()}
  />
  <div class="menus small">
    {#each menus as [name, label, options] (name)}
      <select
        aria-label={label}
        class={{ set: queue.filter[name] }}
        value={queue.filter[name] ?? ''}
        onchange={({ currentTarget }) => choose(name, currentTarget)}
      >
        <option value="">{label}</option>
        {#each Object.entries(options) as [value, text] (value)}<option {value}>{text}</option>{/each}
      </select>
    {/each}
    <select
      aria-label="Order"
      value={queue.filter.order}
      onchange={({ currentTarget }) => choose('order', currentTarget)}
    >
      <option value="risk">Riskiest first</option>
      <option value="teaching">Teaches most first</option>
      <option value="file">File order</option>
    </select>
  </div>
  {#if queue.filter.group}<p class="small quiet">Only {queue.filter.group.replace('-', ', ')} items</p>{/if}
  {#each SHAPES as shape (shape)}
    {#if queue.filter[shape]}<p class="small quiet">Only: {wordShape(shape, queue.filter[shape])}</p>{/if}
  {/each}
  {#if rightSystem}<p class="small quiet clip">Only where {rightSystem.name} is right</p>{/if}
  {#if queue.filter.run !== undefined}<p class="small quiet">By the results of one run</p>{/if}
  {#if queue.filter.runsDiffer}<p class="small quiet">Only items on which the two runs differ</p>{/if}
  <div class="row small quiet">
    <span class="grow" data-testid="position">
      {app.index >= 0 ? `${number(app.index + 1)} of ` : ''}{count(queue.keys.length, 'item')}
    </span>
    {#if queue.isFiltered}<CommandButton id="clearFilters" label="Clear" class="link" />{/if}
    <CommandButton id="bulk" label="Mark all…" class="link" />
  </div>
</search>

<style>
  search {
    gap: 5px;
    padding: 10px 10px 4px;
    border-bottom: 1px solid var(--line);
  }
  .menus {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 4px;
  }
  select {
    min-height: 25px;
    padding-block: 0;
  }
  .set {
    border-color: var(--accent);
    background: var(--accent-wash);
    font-weight: 600;
  }
</style>
