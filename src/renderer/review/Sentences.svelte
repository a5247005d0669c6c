<script lang="ts">
  import { groupBy } from '../../core/group-by.ts'
  import { pivotForm } from '../../core/judging/normal-form.ts'
  import { attemptOf } from '../../core/judging/ruling.ts'
  import { traceOf } from '../../core/reading/trace.ts'
  import type { Comparison } from '../../core/translation/difference.ts'
  import type { Examined } from '../state/examined.ts'
  import { READER_NAMES } from '../words.ts'
  import SourceSentence from './SourceSentence.svelte'
  import SourceText from './SourceText.svelte'
  import Statement from './Statement.svelte'

  interface Props {
    examined: Examined
    comparison?: Comparison
    focused?: number
    onfocus?: (sentence: number) => void
  }

  const { examined, comparison, focused, onfocus }: Props = $props()
  const { argument, judgement, conventions } = $derived(examined)
  const used = $derived(judgement.formPremises ?? judgement.relevantPremises)
  const uses = $derived(groupBy(judgement.uses, ({ sentence }) => sentence))
</script>

<ol aria-label="Sentences">
  {#each argument.sentences as sentence, index (index)}
    {const attempt = $derived(attemptOf(sentence, conventions.standard))}
    {const proposition = $derived(judgement.propositions[index] ?? null)}
    {const isConclusion = $derived(judgement.conclusions.some((finding) => finding.sentence === index))}
    {const isDeclined = $derived(!attempt && !sentence.read && !sentence.setAside && !sentence.problem)}
    {const trace = $derived(isDeclined ? traceOf(sentence.text, argument.language) : undefined)}
    <li
      class={{ isConclusion }}
      aria-current={index === focused}
      onpointerdown={() => onfocus?.(index)}
      {@attach (row) => void (index === focused && index > 0 && row.scrollIntoView({ block: 'nearest' }))}
    >
      <span
        class={['number', { used: isConclusion || used.includes(index) }]}
        title={isConclusion ? 'A conclusion' : undefined}
      >
        {isConclusion ? '∴' : ''}{index + 1}
      </span>
      <SourceText
        {sentence}
        {index}
        language={argument.language}
        uses={uses.get(index) ?? []}
        stop={trace?.stoppedAt}
      />
      <div>
        {#if proposition}
          <Statement {proposition} uses={uses.get(index) ?? []} terms={judgement.terms} language={argument.language} />
        {:else if sentence.setAside}
          <span class="quiet">Not categorical, so set aside</span>
        {:else if sentence.guess?.reading}
          <i class="quiet">{pivotForm(sentence.guess.reading)}</i>
          {#if sentence.guess.taught && sentence.problem}<p class="small quiet">{sentence.problem}</p>{/if}
        {:else}
          <span class="unread">
            {sentence.problem ?? (sentence.read?.by === 'model' ? 'The model found no reading' : 'No reading')}
          </span>
        {/if}
        {#if trace}<p class="small quiet">{trace.doubt}.</p>{/if}
      </div>
      {#if attempt && attempt === sentence.read}
        <span class="origin quiet clip" title={attempt.source}>
          {attempt.by === 'person' ? attempt.source : attempt.taught ? 'Taught' : READER_NAMES[attempt.by]}
        </span>
      {:else if sentence.guess?.reading && !sentence.setAside}
        <span
          class="origin unread"
          title="A guess by the {sentence.guess.by}{attempt ? '' : ', which the verdict does not use'}"
        >
          Guess
        </span>
      {/if}
      {#if comparison}<SourceSentence {comparison} {index} />{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    flex: none;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    overflow: clip;
    background: var(--panel);
  }
  li {
    display: grid;
    grid-template-columns: 28px minmax(0, 11fr) minmax(0, 9fr) 44px;
    gap: 10px;
    align-items: baseline;
    background: var(--panel);
    padding: 6px 8px;
    scroll-margin-bottom: 64px;
    overflow-wrap: anywhere;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  /* In a long argument, each premise can be seen beside the conclusion. */
  li + .isConclusion:last-child {
    position: sticky;
    bottom: -14px;
  }
  li:not(.isConclusion) + .isConclusion {
    border-top-color: var(--strong-line);
  }
  ol > li[aria-current='true'] {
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
    text-align: end;
  }
  .unread {
    color: var(--unread);
  }
</style>
