<script lang="ts">
  import { attemptOf } from '../../core/terms/identity.ts'
  import type { Examined } from '../state/examined.ts'
  import { READER_NAMES } from '../words.ts'
  import SourceText from './SourceText.svelte'
  import Statement from './Statement.svelte'

  interface Props {
    examined: Examined
    focused?: number
    onfocus?: (sentence: number) => void
  }

  const { examined, focused, onfocus }: Props = $props()
  const { argument, judgement, conventions } = $derived(examined)
  const used = $derived(judgement.formPremises ?? judgement.relevantPremises)
</script>

<ol aria-label="Sentences">
  {#each argument.sentences as sentence, index (index)}
    {const attempt = $derived(attemptOf(sentence, conventions.standard))}
    {const proposition = $derived(judgement.propositions[index] ?? null)}
    {const isConclusion = $derived(index === argument.conclusion)}
    <li
      class={{ isConclusion }}
      aria-current={index === focused}
      onpointerdown={() => onfocus?.(index)}
      {@attach (row) => void (index === focused && index > 0 && row.scrollIntoView({ block: 'nearest' }))}
    >
      <span class={['number', { used: isConclusion || used.includes(index) }]}>{index + 1}</span>
      <SourceText {sentence} {index} language={argument.language} reading={attempt?.reading} {proposition} />
      <div>
        {#if attempt?.reading && proposition}
          <Statement reading={attempt.reading} {proposition} language={argument.language} />
        {:else if sentence.setAside}
          <span class="quiet">Not categorical, so set aside</span>
        {:else if sentence.guess?.reading}
          <i class="quiet"><Statement reading={sentence.guess.reading} language={argument.language} /></i>
        {:else}
          <span class="unread">
            {sentence.problem ?? (sentence.read?.by === 'model' ? 'The model found no reading' : 'No reading')}
          </span>
        {/if}
        <p class="origin quiet">
          {#if isConclusion}<b>∴ Conclusion</b> ·{/if}
          {#if attempt && attempt === sentence.read}
            {attempt.by === 'person' ? attempt.source : READER_NAMES[attempt.by]}
          {:else if sentence.guess?.reading && !sentence.setAside}
            <span class="unread">{READER_NAMES[sentence.guess.by]}, a guess{attempt ? '' : ' that is not used'}</span>
          {/if}
        </p>
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    flex: none;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    overflow: hidden;
    background: var(--panel);
  }
  li {
    display: grid;
    grid-template-columns: 22px minmax(0, 11fr) minmax(0, 9fr);
    gap: 12px;
    align-items: baseline;
    padding: 7px 12px 6px 10px;
    overflow-wrap: anywhere;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  li + .isConclusion {
    border-top-color: var(--strong-line);
  }
  li[aria-current='true'] {
    background: color-mix(in srgb, var(--accent-wash) 55%, var(--panel));
    box-shadow: inset 3px 0 var(--accent);
  }
  .number {
    border: 1px solid transparent;
    border-radius: 11px;
    color: var(--quiet);
    font-size: 0.86rem;
    line-height: 20px;
    text-align: center;
  }
  .used {
    border-color: var(--strong-line);
    color: var(--text);
    font-weight: 600;
  }
  .origin {
    font-size: 0.8rem;
  }
  .unread {
    color: var(--unread);
  }
</style>
