<script lang="ts">
  import type { Decision } from '../../core/argument/decision.ts'
  import { readArgument } from '../../core/reading/read-argument.ts'
  import { undone } from '../../core/review/answers.ts'
  import { compareTranslation } from '../../core/translation/compare-translation.ts'
  import type { ItemDetail } from '../../contracts/queue.ts'
  import CommandButton from '../parts/CommandButton.svelte'
  import { useApp } from '../state/app.svelte.ts'
  import type { Examined } from '../state/examined.ts'
  import { isComposing } from '../state/keys.ts'
  import { languageName, STATUS_NAMES } from '../words.ts'
  import Annotators from './Annotators.svelte'
  import Assumptions from './Assumptions.svelte'
  import CanonicalForm from './CanonicalForm.svelte'
  import Conflict from './Conflict.svelte'
  import OtherWordings from './OtherWordings.svelte'
  import Question from './Question.svelte'
  import RunReadings from './RunReadings.svelte'
  import SecondLook from './SecondLook.svelte'
  import Sentences from './Sentences.svelte'
  import SentenceTools from './SentenceTools.svelte'
  import Stages from './Stages.svelte'
  import Suggestions from './Suggestions.svelte'
  import SystemAnswers from './SystemAnswers.svelte'
  import TranslationCheck from './TranslationCheck.svelte'

  const { detail, decision, examined }: { detail: ItemDetail; decision: Decision; examined: Examined } = $props()
  const app = useApp()
  const { item } = app
  const { risk, riskReasons } = $derived(examined.judgement)
  const key = $derived(detail.key)
  const { runsDiffer, run, errs } = $derived(app.queue.filter)
  const comparedRuns = $derived(runsDiffer ?? (run === undefined ? null : [run]))
  // The source's reading would give away one that is withheld.
  const sourceText = $derived(detail.machine?.withheld ? undefined : detail.item.source)
  const source = $derived(sourceText === undefined ? undefined : readArgument(sourceText))
  const comparison = $derived(source && compareTranslation(source, examined.argument, examined.conventions))
</script>

<section aria-label="Item" data-item={detail.item.id}>
  <header class="row">
    <h2 class="clip" title={String(detail.item.id)}>{detail.item.id}</h2>
    <span class="tag">{languageName(examined.argument.language)}</span>
    <span class="tag" data-testid="status">
      {detail.conflict.length > 0 ? 'Conflict' : STATUS_NAMES[decision.status]}
    </span>
    <span class="grow"></span>
    <span class="small quiet" title={riskReasons.join('\n')}>Risk {risk.toFixed(2)}</span>
    <CommandButton id="history" label="History" class="plain small" />
    <CommandButton id="stages" label="Stages" class="plain small" aria-pressed={app.showsStages} showsKey />
  </header>

  {#key key}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="body stack" tabindex="0" role="group" aria-label="Reading">
      {#if detail.conflict.length > 0}<Conflict reviews={detail.conflict} />{/if}
      {#if item.final?.secondLook}<SecondLook final={item.final} />{/if}
      {#if errs}<SystemAnswers {key} />{/if}
      {#if comparedRuns}<RunReadings {key} runs={comparedRuns} />{/if}
      <Sentences {examined} {comparison} focused={item.sentence} onfocus={(sentence) => (item.sentence = sentence)} />
      {#if comparison}
        <TranslationCheck
          {comparison}
          onanswer={(a, b, same) => item.correct('Answer a question', item.editor!.link(a, b, same))}
        />
      {/if}
      <CanonicalForm {examined} />
      <Assumptions
        {examined}
        onundo={(assumption) => item.correct('Take back an assumption', undone(item.editor!, assumption))}
      />
      <Annotators {detail} />
      {#if detail.otherWordings?.length}<OtherWordings wordings={detail.otherWordings} />{/if}
      {#if app.showsStages}<Stages {examined} {detail} />{/if}
    </div>
  {/key}

  <footer class="stack">
    {#if item.asked}
      <Question asked={item.asked} {examined} />
    {:else if riskReasons.length > 0}
      <ul class="small quiet" aria-label="Why it is risky">
        {#each riskReasons.slice(0, 2) as reason, index (index)}<li>△ {reason}</li>{/each}
      </ul>
    {/if}
    <Suggestions />
    <SentenceTools {examined} />
    <div class="row wrap">
      <CommandButton id="accept" label="Accept" class="primary" showsKey />
      <CommandButton id="flag" label="Flag" aria-pressed={decision.status === 'flagged'} showsKey />
      <CommandButton id="skip" label="Skip" showsKey />
      <CommandButton id="override" label="Override" aria-pressed={decision.override !== null} showsKey />
      {#if item.final?.validity === null}
        <CommandButton id="outside" label="Outside this logic" aria-pressed={decision.status === 'outside'} />
      {/if}
      <input
        id="note"
        class="grow"
        aria-label="Note"
        placeholder="Note  (R)"
        dir="auto"
        value={decision.note}
        oninput={({ currentTarget }) => item.writeNote(currentTarget.value)}
        onblur={() => item.flush()}
        onkeydown={(event) =>
          event.key === 'Enter' &&
          !event.ctrlKey &&
          !event.metaKey &&
          !isComposing(event) &&
          event.currentTarget.blur()}
      />
    </div>
  </footer>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / 100%;
  }
  header {
    padding: 10px 12px 4px 18px;
    white-space: nowrap;
  }
  .body {
    gap: 10px;
    padding: 4px 18px 14px;
    overflow-y: auto;
  }
  .body > :global(*) {
    flex: none;
  }
  #note {
    flex-basis: 100px;
  }
  footer {
    gap: 6px;
    padding: 6px 18px 10px;
    border-top: 1px solid var(--line);
  }
</style>
