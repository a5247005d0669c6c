/** The task's convention: true only for one of the valid two-premise forms. Open questions are answered by best fit. */
import { minimalConflict } from '../logic/entailment.ts'
import { asSyllogism } from '../logic/forms.ts'
import { citeSentences } from '../logic/prose.ts'
import { semanticsOf } from '../logic/semantics.ts'
import { ascending, isValid, relationOf, syllogismsIn, type PlacedSyllogism } from '../logic/validate.ts'
import { likenessWithin, rankFits, type Fit } from '../terms/best-fit.ts'
import { Identities, type Merge } from '../terms/identity.ts'
import { SAME_CORE } from '../terms/similarity.ts'
import type { Atom } from '../terms/structure.ts'
import { withWholeTerms, type Occurrence, type WholeStatement } from '../terms/whole-terms.ts'
import { unreadFinding, type Finding } from './judgement.ts'
import { assignLetters, type Lettered } from './lettering.ts'
import type { Case, Doubt, Ruling } from './ruling.ts'

/** Chance likeness between unrelated words stays below this. */
const BETTER_BY = 0.2
/** With more unread premises than this, pairs of them are not tried. */
const MAX_UNREAD_PARTNERS = 20
/** Each is a whole new verdict. */
const MAX_RIVALS = 8

interface Attempted {
  lettered: Lettered
  placed: PlacedSyllogism | null
  isValid: boolean
  /** The fit that was judged, then its rivals. There is none where terms match outright. */
  fits: Fit[]
}

export function ruleBySemeval(input: Case): Ruling {
  const { argument, grammar, conventions } = input
  const read = [...input.premises, ...input.conclusions]
  const identities = new Identities(argument.links, read, grammar, false)
  const statements = withWholeTerms(read, identities, grammar)
  const premises = statements.slice(0, input.premises.length)
  const trials = statements
    .slice(premises.length)
    .map((conclusion) => new Trial(premises, conclusion, statements, input))
  const attempts = trials.map((trial) => trial.best(identities))
  const lettered = attempts.at(-1)?.lettered ?? letterWhole(statements)
  const stated = lettered.propositions.slice(0, premises.length)
  const clash = minimalConflict(stated, semanticsOf(lettered.propositions, conventions.existentialImport)) ?? []
  return {
    findings: trials.map((trial, index) => trial.findingOf(attempts[index]!)),
    lettered,
    merges: [...identities.merges, ...attempts.flatMap(({ fits }) => assumedIn(fits[0]))],
    contradiction: clash.map((index) => premises[index]!.sentence),
    doubts: () => [
      ...(trials.at(-1)?.doubts(attempts.at(-1)!) ?? []),
      ...(argument.otherConclusions ? [[0.45, 'It has several conclusions, and only the last counts'] as Doubt] : []),
    ],
    open: [],
    rivals: () =>
      attempts
        .flatMap(({ fits }) => fits.slice(1, MAX_RIVALS).map(assumedIn))
        .flatMap((pairs) => (pairs.length === 1 ? pairs : [])),
  }
}

const assumedIn = (fit: Fit | undefined): Merge[] =>
  (fit?.pairs ?? [])
    .filter(({ uses: [a, b] }) => a.id !== b.id)
    .map(({ uses: [a, b], similarity }) => ({ a: a.phrase.text, b: b.phrase.text, similarity, by: 'assumed' }))

/** Any quantity counts as "some": "few" is how translators render "a few". */
function letterWhole(statements: readonly WholeStatement[], idOf = (use: Occurrence) => use.id): Lettered {
  const atomOf = (use: Occurrence): Atom => {
    const { text, start, negated = false } = use.phrase
    return { id: idOf(use), text, start, term: use.term, negated }
  }
  return assignLetters(
    statements.map(({ sentence, reading, subject, predicate }) => ({
      sentence,
      reading:
        reading.quantity || reading.identity ? { ...reading, quantity: undefined, identity: undefined } : reading,
      subject: atomOf(subject),
      predicate: atomOf(predicate),
    })),
  )
}

/** One conclusion, against all the premises. */
class Trial {
  readonly #premises: WholeStatement[]
  readonly #conclusion: WholeStatement
  readonly #statements: WholeStatement[]
  readonly #input: Case

  constructor(premises: WholeStatement[], conclusion: WholeStatement, statements: WholeStatement[], input: Case) {
    this.#premises = premises
    this.#conclusion = conclusion
    this.#statements = statements
    this.#input = input
  }

  best(identities: Identities): Attempted {
    const outright = letterWhole(this.#statements)
    for (const placed of syllogismsIn(...this.#logicOf(outright))) {
      if (this.#holds(placed, outright)) return { lettered: outright, placed, isValid: true, fits: [] }
    }
    const fits = rankFits(this.#premises, this.#conclusion, identities)
    // "Animals that are lions" match "lions" outright, too.
    for (const fit of fits.filter(({ pairs }) => pairs.every(({ similarity }) => similarity >= SAME_CORE))) {
      const attempted = this.#onFit(fit)
      if (attempted.isValid) return attempted
    }
    return fits[0] ? { ...this.#onFit(fits[0]), fits } : { lettered: outright, placed: null, isValid: false, fits }
  }

  findingOf({ lettered, placed, isValid, fits }: Attempted): Finding {
    const { sentence } = this.#conclusion
    const blocking = isValid && fits.length === 0 ? [] : this.#couldFitBetter(fits[0])
    if (blocking.length > 0)
      return unreadFinding(
        sentence,
        blocking.map((unread) => ({ about: 'reading', sentence: unread })),
      )
    const formPremises = placed && (placed.premises.map((index) => this.#premises[index]!.sentence) as [number, number])
    const isRefuted = () =>
      relationOf(...this.#logicOf(lettered), this.#input.conventions.existentialImport) === 'contradiction'
    return {
      sentence,
      verdict: isValid ? 'syllogism' : 'invalid',
      validity: isValid,
      relation: isValid ? 'entailment' : isRefuted() ? 'contradiction' : 'neutral',
      relevantPremises: isValid ? ascending(formPremises!) : [],
      form: placed?.syllogism.form ?? null,
      formPremises,
      questions: [],
    }
  }

  doubts({ fits, placed, isValid }: Attempted): Doubt[] {
    const [best, ...rivals] = fits
    const doubts: Doubt[] = []
    const rival = rivals
      .slice(0, MAX_RIVALS)
      .find((fit) => best!.score - fit.score < 0.7 && this.#onFit(fit).isValid !== isValid)
    if (rival) {
      const sentences = citeSentences(ascending([rival.major.sentence, rival.minor.sentence]))
      const weight = 0.7 - (best!.score - rival.score) / 2
      doubts.push([weight, `Another pairing of ${sentences} fits almost as well, and flips the verdict`])
    }
    if (!placed) doubts.push([0.45, 'No two premises make a syllogism of three terms with the conclusion'])
    const used = best ? [best.major, best.minor] : placed ? [] : this.#premises
    const doubled = [...used, this.#conclusion].filter(({ subject, predicate }) => subject.id === predicate.id)
    if (doubled.length > 0)
      doubts.push([0.45, `One term stands twice in ${citeSentences(doubled.map(({ sentence }) => sentence))}`])
    return doubts
  }

  #logicOf({ propositions }: Lettered) {
    return [
      propositions.slice(0, this.#premises.length),
      propositions[this.#statements.indexOf(this.#conclusion)]!,
    ] as const
  }

  #holds({ syllogism }: PlacedSyllogism, { propositions }: Lettered): boolean {
    return isValid(syllogism, semanticsOf(propositions, this.#input.conventions.existentialImport))
  }

  #onFit(fit: Fit): Attempted {
    const roleOfUse = new Map<Occurrence, string>()
    const roleOfId = new Map<string, string>()
    fit.pairs.forEach(({ uses }, role) => {
      for (const use of uses) {
        roleOfUse.set(use, `#${role}`)
        if (!roleOfId.has(use.id)) roleOfId.set(use.id, `#${role}`)
      }
    })
    const lettered = letterWhole(this.#statements, (use) => roleOfUse.get(use) ?? roleOfId.get(use.id) ?? use.id)
    const [stated, conclusion] = this.#logicOf(lettered)
    const premises: [number, number] = [this.#premises.indexOf(fit.major), this.#premises.indexOf(fit.minor)]
    const syllogism = asSyllogism(stated[premises[0]]!, stated[premises[1]]!, conclusion)
    const placed = syllogism && { syllogism, premises }
    return { lettered, placed, isValid: placed !== null && this.#holds(placed, lettered), fits: [fit] }
  }

  #couldFitBetter(fit: Fit | undefined): number[] {
    const { unread, grammar } = this.#input
    if (!fit) return unread.map(({ sentence }) => sentence)
    if (fit.likeness + BETTER_BY > 3) return []
    const stems = unread.map(({ text }) => grammar.stems(text))
    return unread
      .filter((_, index) => {
        const others = unread.length > MAX_UNREAD_PARTNERS ? [] : stems.toSpliced(index, 1)
        return likenessWithin(stems[index]!, others, this.#premises, this.#conclusion) > fit.likeness + BETTER_BY
      })
      .map(({ sentence }) => sentence)
  }
}
