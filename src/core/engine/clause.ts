/** Reads one clause: takes off its frames, finds the first rule that covers the rest, and works out what it means. */
import { CONTRADICTORY, OBVERSE, type PropositionType } from '../logic/proposition.ts'
import { framings, type CompiledFrame, type Framed } from './frames.ts'
import { joined, meaningOf, type TermTree } from './meaning.ts'
import type { PatternCompiler, Slot } from './pattern.ts'
import { compileRule, RuleSearch, type CompiledRule, type Cover } from './rule-search.ts'
import type { Layer, Predication, Traits } from './rules.ts'
import type { Filling, Span } from './template.ts'
import type { TermGuard } from './term-guard.ts'
import { treesOf, type ReadSlots, type TermReader } from './term-reader.ts'
import type { Token } from './tokens.ts'

/** One way to cut a clause into its terms. */
export interface Split {
  subject: TermTree
  predicate: TermTree
  except?: TermTree
  filling: Filling
}

export interface Parse {
  name: string
  /** The words inside its frames. */
  clause: Span
  traits: Traits
  type: PropositionType
  /** The type without the frames that deny it, if there are any. */
  denies: PropositionType | null
  alternative: PropositionType | undefined
  /** More than one where the wording does not show where the subject ends. */
  splits: Split[]
  /** Every written rule that took part: frames, then the clause's rules, then compounds. */
  used: { name: string }[]
}

export class ClauseReader {
  readonly layers: readonly Partial<Layer>[]
  readonly #frames: CompiledFrame[]
  readonly #rules: CompiledRule[]

  /** Later layers add to the first. `guessing` is the fallback's, which comes last. */
  constructor(layers: readonly Partial<Layer>[], compiler: PatternCompiler, guessing?: Partial<Layer>) {
    this.layers = layers
    const all = guessing ? [...layers, guessing] : layers
    this.#frames = all.flatMap((layer) =>
      (layer.frames ?? []).map((frame) => ({
        frame,
        template: compiler.template(frame.pattern),
        isGuess: layer === guessing,
      })),
    )
    const ordered: Layer['rules'][number][] = []
    for (const rule of all.flatMap(({ rules = [] }) => rules)) {
      const place = rule.precedes ? ordered.findIndex(({ name }) => name === rule.precedes) : ordered.length
      if (place < 0) throw new Error(`"${rule.name}" precedes "${rule.precedes}", which is no rule`)
      ordered.splice(place, 0, rule)
    }
    this.#rules = ordered.map((rule) => compileRule(rule, compiler))
  }

  framings(tokens: readonly Token[], guard: TermGuard): Framed[] {
    return framings(this.#frames, tokens, guard)
  }

  parse(tokens: readonly Token[], clauses: readonly Framed[], terms: TermReader): Parse | null {
    for (const clause of clauses) {
      const parse = new RuleSearch(tokens, clause, terms).first(this.#rules, (cover) => parseOf(cover, clause, terms))
      if (parse) return parse
    }
    return null
  }

  /** The position of the first word that no rule gets past. */
  furthest(tokens: readonly Token[], clause: Framed, guard: TermGuard): number {
    const rules = new RuleSearch(tokens, clause, guard, false)
    rules.first(this.#rules, () => null)
    return Math.max(clause.from, rules.search.furthest)
  }
}

function parseOf({ sources, leads, fillings }: Cover, clause: Framed, terms: TermReader): Parse | null {
  const { name, type, traits, isDenied } = senseOf(sources)
  // To deny "most" or "all except" is to say something that no one statement says.
  if (clause.denials > 0 && (traits.whenFalse === null || traits.quantity || traits.except)) return null

  const read = fillings.flatMap((filling) => {
    const slots = terms.readSlots(filling)
    return slots && !(isDenied && slots.P?.compounds[0]?.unbracketed) ? [{ filling, slots }] : []
  })
  if (read.length === 0) return null
  const kept = tightest(read)
  const compounds = kept.flatMap(({ slots }) => Object.values(slots).flatMap((term) => term.compounds))
  return {
    name,
    clause,
    traits: withRoleOfFrames(traits, clause),
    ...underDenials(type, traits, clause.denials),
    splits: kept.map(({ filling, slots }) => splitOf(filling, slots, leads, traits)),
    used: [...clause.frames, ...sources, ...compounds],
  }
}

function withRoleOfFrames(traits: Traits, { frames }: Framed): Traits {
  if (frames.some(({ concludes }) => concludes)) return { ...traits, concludes: true }
  return frames.some(({ claims }) => claims) ? { ...traits, claims: true } : traits
}

function senseOf(sources: Cover['sources']) {
  if (sources.length === 1) return { name: sources[0].name, type: sources[0].type, traits: sources[0], isDenied: false }
  const [opening, predication] = sources
  const isDenied = predication.denies === true
  const traits: Traits = { ...opening, ...(isDenied && opening.whenDenied), ...predication }
  const type = (isDenied ? opening.denied : opening.affirmed)!
  return { name: `${opening.name}-${predication.name}`, type, traits, isDenied }
}

function splitOf(
  filling: Filling,
  slots: ReadSlots,
  leads: Cover['leads'],
  traits: Traits & Pick<Predication, 'carriesVerb'>,
): Split {
  const { subject = slots.S ? 'S' : 'things', predicate = 'P', restricts, except, lists = 'S', carriesVerb } = traits
  const trees = treesOf(
    slots,
    carriesVerb ? { ...leads, P: filling.verbs } : leads,
    (slot) => slot === lists || slot === except,
  )
  const split: Split = { subject: meaningOf(subject)(trees), predicate: meaningOf(predicate)(trees), filling }
  if (restricts) split.subject = joined('and', [{ ...split.subject, isHead: true }, meaningOf(restricts)(trees)])
  if (except) split.except = meaningOf(except)(trees)
  return split
}

function underDenials(
  plain: PropositionType,
  { singular, whenFalse, alternative }: Traits,
  denials: number,
): Pick<Parse, 'type' | 'denies' | 'alternative'> {
  if (denials === 0) return { type: plain, denies: null, alternative }
  const deny = (type: PropositionType) => (singular ? OBVERSE : CONTRADICTORY)[type]
  const once = whenFalse ?? deny(plain)
  const type = denials % 2 === 1 ? once : deny(once)
  const other = alternative && (denials % 2 === 1 ? deny(alternative) : alternative)
  return { type, denies: plain, alternative: other === type ? undefined : other }
}

const TERM_SLOTS: readonly Slot[] = ['S', 'P', 'Q']
const within = (inner?: Span, outer?: Span) => !inner || !outer || (inner.from >= outer.from && inner.to <= outer.to)
const narrows = (a: Filling, b: Filling) => TERM_SLOTS.every((slot) => within(a[slot], b[slot]))

/** Drops each filling that leaves in a term words that another accounts for. */
function tightest<T extends { filling: Filling }>(all: T[]): T[] {
  let kept: T[] = []
  for (const one of all) {
    if (kept.some((other) => narrows(other.filling, one.filling))) continue
    kept = [...kept.filter((other) => !narrows(one.filling, other.filling)), one]
  }
  return kept
}
