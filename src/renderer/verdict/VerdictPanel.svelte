<script lang="ts">
  import { depict } from '../../core/judging/depict.ts'
  import { explain, focusOn } from '../../core/judging/explain.ts'
  import { premisesLacking } from '../../core/judging/what-follows.ts'
  import { formName } from '../../core/logic/forms.ts'
  import { citeSentences } from '../../core/logic/prose.ts'
  import type { Gold } from '../../core/argument/item.ts'
  import Letter from '../parts/Letter.svelte'
  import Prose from '../parts/Prose.svelte'
  import Validity from '../parts/Validity.svelte'
  import { useApp } from '../state/app.svelte.ts'
  import type { Examined } from '../state/examined.ts'
  import { VERDICT_NAMES } from '../words.ts'
  import Conclusions from './Conclusions.svelte'
  import Countermodel from './Countermodel.svelte'
  import Diagram from './Diagram.svelte'
  import Panel from './Panel.svelte'
  import Statements from './Statements.svelte'

  interface Props {
    examined: Examined
    /** The sentence in hand. If it is one of several conclusions, that one is explained. */
    focused?: number
    override?: boolean | null
    /** Where the overriding verdict comes from. */
    overrideLabel?: string
    /** A person marked the item as outside this logic. */
    outside?: boolean
    gold?: Gold
  }

  let {
    examined,
    focused = $bindable(),
    override = null,
    overrideLabel = 'Set by hand.',
    outside = false,
    gold,
  }: Props = $props()
  const app = useApp()
  const { argument, judgement: whole, conventions } = $derived(examined)
  const finding = $derived(
    [focused, whole.sentence].flatMap((wanted) => whole.conclusions.filter(({ sentence }) => sentence === wanted))[0]!,
  )
  const judgement = $derived(focusOn(whole, finding))
  const { verdict, form, relation, terms } = $derived(judgement)
  const { validity } = $derived(whole)
  const { summary, proof, fallacies, countermodel, notes } = $derived(explain(argument, whole, conventions, finding))
  const lacking = $derived(premisesLacking(argument, judgement, conventions))
  const diagram = $derived(depict(judgement, conventions))
  const isBlind = $derived(app.preferences.blind)
  const name = $derived(verdict === 'syllogism' && form ? formName(form) : undefined)
  const letters = $derived(
    Object.keys(terms).filter((letter) => diagram?.kind !== 'venn' || diagram.letters.includes(letter)),
  )
</script>

<Panel label="Verdict">
  <div aria-live="polite" aria-atomic="true">
    <p class="headline" data-testid="verdict">
      {#if outside}Outside this logic{:else}<Validity validity={override ?? validity} />{/if}
    </p>
    {#if override !== null}<p class="callout small">{overrideLabel} Logic says <Validity {validity} />.</p>{/if}
    {#if whole.conclusions.length > 1}
      <Conclusions judgement={whole} shown={finding} onchoose={(sentence) => (focused = sentence)} />
    {/if}
    {#if form && verdict !== 'unread'}
      <p>
        <b>{name ?? 'Not a valid form'}</b> <span class="quiet">· mood {form.slice(0, 3)}, figure {form.at(-1)}</span>
      </p>
    {/if}
    {#if verdict === 'unread' || (!form && verdict !== 'invalid')}
      <p>
        {#if finding.validity && !form}<b>{VERDICT_NAMES[verdict]}.</b>{/if}
        {verdict === 'unread' && isBlind ? 'The reading is not complete.' : summary}
      </p>
    {:else if judgement.contradiction.length > 0}
      <p>The premises contradict each other ({citeSentences(judgement.contradiction)}).</p>
    {/if}
    {#if relation === 'contradiction'}<p>The premises make the conclusion false.</p>{/if}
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
  {#if lacking.length > 0}
    <div>
      <h3>Missing premise</h3>
      <p class="small quiet">It would follow with {lacking.length > 1 ? 'any one of these' : 'this'}:</p>
      <Statements label="Missing premises" statements={lacking} lettersOnly={isBlind} />
    </div>
  {/if}
</Panel>

<style>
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
