import { minimalConflict } from '../logic/entailment.ts'
import { asSyllogism } from '../logic/forms.ts'
import { semanticsOf } from '../logic/theory.ts'
import { ascending, isValid, syllogismsIn, type PlacedSyllogism } from '../logic/validate.ts'
import { likenessWithin, rankFits, type Fit } from '../terms/best-fit.ts'
import type { Occurrence } from '../terms/identity.ts'
import { SAME_CORE } from '../terms/similarity.ts'
import { assignLetters, type Lettered } from './lettering.ts'
import type { Case, Ruling } from './ruling.ts'

/** Chance likeness between unrelated words stays below this. */
const BETTER_BY = 0.2
/** With more unread premises than this, pairs of them are not tried. */
const MAX_UNREAD_PARTNERS = 20

/** The task's convention: true only for one of the valid two-premise forms. */
export function ruleBySemeval(input: Case): Ruling {
  const { premises, conclusion, identities } = input
  const outright = assignLetters([...premises, conclusion])
  for (const placed of syllogismsIn(outright.propositions.slice(0, -1), outright.propositions.at(-1)!)) {
    if (holds(placed, outright, input)) return rulingOn(placed, outright, input)
  }

  const fits = rankFits(premises, conclusion, identities)
  // "Animals that are lions" match "lions" outright, too.
  for (const fit of fits.filter(({ pairs }) => pairs.every(({ similarity }) => similarity >= SAME_CORE))) {
    const ruling = ruleOnFit(fit, input)
    if (ruling.verdict === 'syllogism') return { ...ruling, fits: [fit] }
  }
  const ruling = fits[0] ? ruleOnFit(fits[0], input) : rulingOn(null, outright, input)
  const blocking = couldFitBetter(fits[0], input)
  return blocking.length > 0 ? { ...ruling, verdict: 'unread', relevant: [], blocking, fits } : { ...ruling, fits }
}

export function ruleOnFit({ major, minor, pairs }: Fit, input: Case): Ruling {
  const roleOfUse = new Map<Occurrence, string>()
  const roleOfId = new Map<string, string>()
  pairs.forEach(({ uses }, role) => {
    for (const use of uses) {
      roleOfUse.set(use, `#${role}`)
      if (!roleOfId.has(use.id)) roleOfId.set(use.id, `#${role}`)
    }
  })
  const statements = [...input.premises, input.conclusion]
  const lettered = assignLetters(statements, (use) => roleOfUse.get(use) ?? roleOfId.get(use.id) ?? use.id)
  const { propositions } = lettered
  const premises: [number, number] = [statements.indexOf(major), statements.indexOf(minor)]
  const syllogism = asSyllogism(propositions[premises[0]]!, propositions[premises[1]]!, propositions.at(-1)!)
  return rulingOn(syllogism && { syllogism, premises }, lettered, input)
}

const holds = ({ syllogism }: PlacedSyllogism, { propositions }: Lettered, { conventions }: Case) =>
  isValid(syllogism, semanticsOf(propositions, conventions.existentialImport))

function rulingOn(placed: PlacedSyllogism | null, lettered: Lettered, input: Case): Ruling {
  const { propositions } = lettered
  const valid = placed !== null && holds(placed, lettered, input)
  const semantics = semanticsOf(propositions, input.conventions.existentialImport)
  return {
    verdict: valid ? 'syllogism' : 'invalid',
    lettered,
    relevant: valid ? ascending(placed.premises) : [],
    contradiction: minimalConflict(propositions.slice(0, -1), semantics) ?? [],
    form: placed && { form: placed.syllogism.form, premises: placed.premises },
    blocking: [],
    nestings: [],
    fits: [],
  }
}

function couldFitBetter(fit: Fit | undefined, { premises, conclusion, unread, grammar }: Case): number[] {
  if (!fit) return unread.map(({ sentence }) => sentence)
  if (fit.likeness + BETTER_BY > 3) return []
  const stems = unread.map(({ text }) => grammar.stems(text))
  return unread
    .filter((_, index) => {
      const others = unread.length > MAX_UNREAD_PARTNERS ? [] : stems.toSpliced(index, 1)
      return likenessWithin(stems[index]!, others, premises, conclusion) > fit.likeness + BETTER_BY
    })
    .map(({ sentence }) => sentence)
}
