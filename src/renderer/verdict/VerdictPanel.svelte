<script lang="ts">
  import { explain } from '../../core/judging/explain.ts'
  import { formName } from '../../core/logic/forms.ts'
  import { termsOf } from '../../core/logic/proposition.ts'
  import { citeSentences } from '../../core/logic/prose.ts'
  import type { Gold } from '../../core/argument/item.ts'
  import Letter from '../parts/Letter.svelte'
  import Prose from '../parts/Prose.svelte'
  import Validity from '../parts/Validity.svelte'
  import { useApp } from '../state/app.svelte.ts'
  import type { Examined } from '../state/examined.ts'
  import { VERDICT_NAMES } from '../words.ts'
  import Countermodel from './Countermodel.svelte'
  import TermGraph from './TermGraph.svelte'
  import Venn from './Venn.svelte'

  const { examined, override = null, gold }: { examined: Examined; override?: boolean | null; gold?: Gold } = $props()
  const app = useApp()
  const { argument, judgement, conventions } = $derived(examined)
  const { verdict, validity, form, formPremises, propositions, terms } = $derived(judgement)
  const { summary, proof, fallacies, countermodel, notes } = $derived(explain(argument, judgement, conventions))
  const conclusion = $derived(propositions[argument.conclusion])
  const premises = $derived(
    propositions.flatMap((read, sentence) => (read && sentence !== argument.conclusion ? [{ ...read, sentence }] : [])),
  )
  const letters = $derived(Object.keys(terms))
  const isBlind = $derived(app.preferences.blind)
  const name = $derived(verdict === 'syllogism' && form ? formName(form) : undefined)

  /** Three terms fit a Venn diagram: all that the argument has, or those of the syllogism in it. */
  const vennPremises = $derived(
    formPremises && letters.length > 3 ? premises.filter(({ sentence }) => formPremises.includes(sentence)) : premises,
  )
  const vennLetters = $derived(conclusion ? [...new Set([conclusion, ...vennPremises].flatMap(termsOf))] : [])
  const fitsVenn = $derived(
    vennLetters.length === 3 && (letters.length === 3 || verdict === 'syllogism' || conventions.standard === 'semeval'),
  )
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="stack" aria-label="Verdict" tabindex="0">
  <div aria-live="polite" aria-atomic="true">
    <p class="headline" data-testid="verdict"><Validity validity={override ?? validity} /></p>
    {#if override !== null}<p class="callout small">Set by hand. Logic says <Validity {validity} />.</p>{/if}
    {#if form}
      <p>
        <b>{name ?? 'Not a valid form'}</b> <span class="quiet">· mood {form.slice(0, 3)}, figure {form.at(-1)}</span>
      </p>
    {/if}
    {#if !form && verdict !== 'invalid'}
      <p>
        {#if validity && !form}<b>{VERDICT_NAMES[verdict]}.</b>{/if}
        {verdict === 'unread' && isBlind ? 'The reading is not complete.' : summary}
      </p>
    {:else if judgement.contradiction.length > 0}
      <p>The premises contradict each other ({citeSentences(judgement.contradiction)}).</p>
    {/if}
  </div>

  {#if gold?.validity !== undefined}
    <p class="tagline small" data-testid="gold">
      Gold: <Validity validity={gold.validity} />
      {gold.validity === (override ?? validity) ? '· agrees' : '· differs'}
      {gold.relevantPremises?.length ? `· sentences ${gold.relevantPremises.map((n) => n + 1).join(', ')}` : ''}
    </p>
  {/if}

  {#if conclusion && fitsVenn}
    <Venn letters={vennLetters} premises={vennPremises} />
  {:else if letters.length > 1}
    <TermGraph {premises} {conclusion} relevant={judgement.relevantPremises} />
  {/if}

  {#if !isBlind && letters.length > 0}
    <ul class="row wrap legend small" aria-label="Terms">
      {#each fitsVenn ? vennLetters.toSorted() : letters as letter (letter)}<li>
          <Letter {letter} /> <bdi lang={argument.language}>{terms[letter]}</bdi>
        </li>{/each}
    </ul>
  {/if}

  {#if proof.length > 0}
    <div>
      <h3>Proof</h3>
      <ol aria-label="Proof">
        {#each proof as { text, sentence }, step (step)}
          <li class="step">
            <span class="grow"><Prose {text} /></span>{#if sentence !== null}<span class="small quiet">
                by {sentence + 1}
              </span>{/if}
          </li>
        {/each}
      </ol>
    </div>
  {/if}
  {#each fallacies as { rule, detail } (rule)}
    <p><b>{rule}.</b> <Prose text={detail} /></p>
  {/each}
  {#each notes as note (note)}<p class="quiet">{note}</p>{/each}
  {#if countermodel.length > 0}<Countermodel things={countermodel} />{/if}
</section>

<style>
  section {
    gap: 12px;
    padding: 12px 16px 20px;
    border-left: 1px solid var(--line);
    overflow-y: auto;
    background: var(--panel);
    overflow-wrap: anywhere;
  }
  section > :global(*) {
    flex: none;
  }
  .headline {
    font-size: 1.7rem;
  }
  .tagline {
    padding: 4px 10px;
    border-radius: 6px;
    background: var(--page);
  }
  .legend {
    gap: 3px 12px;
  }
  .step {
    display: flex;
    gap: 8px;
    align-items: baseline;
    padding: 3px 0;
  }
  .step + .step {
    border-top: 1px solid var(--sunken);
  }
</style>
