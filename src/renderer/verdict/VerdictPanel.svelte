<script lang="ts">
  import { explain } from '../../core/judging/explain.ts'
  import { diagramOf } from '../../core/logic/diagrams/choose.ts'
  import type { ShownPremise } from '../../core/logic/diagrams/picture.ts'
  import { formName } from '../../core/logic/forms.ts'
  import { citeSentences } from '../../core/logic/prose.ts'
  import { conclusionsOf } from '../../core/argument/argument.ts'
  import type { Gold } from '../../core/argument/item.ts'
  import Letter from '../parts/Letter.svelte'
  import Prose from '../parts/Prose.svelte'
  import Validity from '../parts/Validity.svelte'
  import { useApp } from '../state/app.svelte.ts'
  import type { Examined } from '../state/examined.ts'
  import { VERDICT_NAMES } from '../words.ts'
  import Countermodel from './Countermodel.svelte'
  import Diagram from './Diagram.svelte'

  interface Props {
    examined: Examined
    override?: boolean | null
    /** Where the overriding verdict comes from. */
    overrideLabel?: string
    /** A person marked the item as outside this logic. */
    outside?: boolean
    gold?: Gold
  }

  const { examined, override = null, overrideLabel = 'Set by hand.', outside = false, gold }: Props = $props()
  const app = useApp()
  const { argument, judgement, conventions } = $derived(examined)
  const { verdict, validity, form, formPremises, propositions, terms } = $derived(judgement)
  const { summary, proof, fallacies, countermodel, notes } = $derived(explain(argument, judgement, conventions))
  const conclusion = $derived(propositions[argument.conclusion])
  const isBlind = $derived(app.preferences.blind)
  const name = $derived(verdict === 'syllogism' && form ? formName(form) : undefined)

  const diagram = $derived.by(() => {
    // The `semeval` standard rests even an invalid verdict on two premises.
    const used = (conventions.standard === 'semeval' && formPremises) || judgement.relevantPremises
    const conclusions = conclusionsOf(argument)
    const premises = propositions.flatMap((proposition, sentence): ShownPremise[] => {
      const role = used.length === 0 || used.includes(sentence) ? 'used' : 'unused'
      return proposition && !conclusions.includes(sentence) ? [{ proposition, role }] : []
    })
    return diagramOf(premises, conclusion ?? null, conventions.existentialImport)
  })
  const letters = $derived(
    Object.keys(terms).filter((letter) => diagram?.kind !== 'venn' || diagram.letters.includes(letter)),
  )
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="stack" aria-label="Verdict" tabindex="0">
  <div aria-live="polite" aria-atomic="true">
    <p class="headline" data-testid="verdict">
      {#if outside}Outside this logic{:else}<Validity validity={override ?? validity} />{/if}
    </p>
    {#if override !== null}<p class="callout small">{overrideLabel} Logic says <Validity {validity} />.</p>{/if}
    {#if form && verdict !== 'unread'}
      <p>
        <b>{name ?? 'Not a valid form'}</b> <span class="quiet">· mood {form.slice(0, 3)}, figure {form.at(-1)}</span>
      </p>
    {/if}
    {#if verdict === 'unread' || (!form && verdict !== 'invalid')}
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

  {#if diagram}<Diagram {diagram} />{/if}

  {#if !isBlind && letters.length > 0}
    <ul class="row wrap legend small" aria-label="Terms">
      {#each letters as letter (letter)}<li>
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
