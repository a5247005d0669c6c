/** Logic's own answer, given only if it holds however the open questions are answered. */
import { listOf } from '../logic/prose.ts'
import { relationOf, validate, type Validation } from '../logic/validate.ts'
import { lazy } from '../memoize.ts'
import { Identities } from '../terms/identity.ts'
import { atomsOf, withParts, type Structured } from '../terms/structure.ts'
import { unreadFinding, type Finding } from './judgement.ts'
import { assignLetters, type Lettered } from './lettering.ts'
import { linkedAtoms, mentioning } from './linked.ts'
import type { AboutTerms, Question } from './questions.ts'
import type { Case, Doubt, Ruling } from './ruling.ts'
import { partAdjectives, supposeOfTerms, type Effect, type Supposition } from './suppositions.ts'
import { settleTopics } from './topics.ts'
import { decisive } from './weighing.ts'

const isValid = ({ verdict }: Validation) => verdict !== 'invalid' && verdict !== 'open'
const effectsOf = (some: readonly Supposition[]) => some.flatMap(({ effects }) => effects)
const questionOf = ({ question, a, b }: Supposition): AboutTerms => ({
  about: 'terms',
  ...(question && { question }),
  a,
  b,
})
const blocks = ({ question }: Supposition) => question === 'relation'

export function ruleByEntailment(input: Case): Ruling {
  const { argument, conventions, grammar } = input
  const { existentialImport } = conventions
  const read = [...input.premises, ...input.conclusions]
  const identities = new Identities(argument.links, read, grammar, true)
  const statements = withParts(read, identities, grammar)
  const [premises, conclusions] = [statements.slice(0, input.premises.length), statements.slice(input.premises.length)]
  const topics = settleTopics(premises, conclusions, identities, grammar)
  const suppositions = [...topics.suppositions, ...partAdjectives(statements, identities)]

  const letterWith = (yes: readonly Supposition[]) =>
    assignLetters(statements, [...topics.effects, ...effectsOf(yes)], existentialImport)
  const logicOf = ({ propositions, background }: Lettered, index: number) =>
    [
      propositions.slice(0, premises.length),
      propositions[premises.length + index]!,
      existentialImport,
      { background },
    ] as const
  const suppose = (yes: Supposition[]) => {
    const lettered = letterWith(yes)
    return { yes, lettered, validations: conclusions.map((_, index) => validate(...logicOf(lettered, index))) }
  }

  // What words mean can only add to a proof, so it is looked into only if there is none without it.
  let world = suppose(suppositions.filter(({ by }) => by))
  if (conclusions.length === 0 || !world.validations.every(isValid) || argument.links.length > 0) {
    const nearest = linkedAtoms(premises, conclusions)
    for (const atom of statements.flatMap(atomsOf)) if (!nearest.has(atom.id)) nearest.set(atom.id, atom)
    const more = supposeOfTerms(statements, [...nearest.values()], identities, grammar)
    suppositions.push(...more)
    for (const held of more.filter((one) => one.by && !blocks(one))) {
      const next = suppose([...world.yes, held])
      const clashes = ({ validations }: typeof world) =>
        validations.some(({ contradiction }) => contradiction.length > 0)
      if (held.by === 'person' || !clashes(next) || clashes(world)) world = next
    }
  }
  const open = suppositions.filter((one) => !one.by && !blocks(one))
  const doubtful = (argument.doubtful ?? []).flatMap(([a, b]): AboutTerms[] =>
    identities.areUnsettled(a, b) ? [{ about: 'terms', a, b }] : [],
  )
  const allEffects = lazy((): Effect[] => effectsOf(suppositions))

  const questionsOn = (index: number, { verdict, reason }: Validation): Question[] => {
    const { sentence } = conclusions[index]!
    if (reason === 'too-large') return [{ about: 'size', sentence }]
    const questions: Question[] = []
    const turning = decisive(open, (yes) => {
      const validation = validate(...logicOf(letterWith([...world.yes, ...yes]), index))
      // What was open before has not been turned.
      return validation.verdict === verdict ? { ...validation, verdict: 'invalid' } : validation
    })
    if (input.unread.length > 0 || suppositions.some(blocks)) {
      const linked = linkedAtoms(premises, [conclusions[index]!], allEffects())
      const terms = [...linked.values()].filter(({ topic, headOf }) => !(topic && headOf)).map(({ term }) => term)
      questions.push(...mentioning(terms, input).map((unread): Question => ({ about: 'reading', sentence: unread })))
      turning.push(...suppositions.filter((one) => blocks(one) && linked.has(one.effects[0]!.id)).slice(0, 1))
    }
    const undecided = premises.filter(({ reading }) => reading.undecided)
    if (undecided.length > 0 && isValid(validate(...logicOf(asStrongest(world.lettered, premises), index))))
      questions.push(...undecided.map(({ sentence }): Question => ({ about: 'reading', sentence })))
    // Whether the sentences were read rightly turns on these, so they come first.
    if (doubtful.length > 0) questions.push(...doubtful)
    else questions.push(...turning.map(questionOf))
    if (reason) questions.push({ about: 'quantity', sentence })
    return questions
  }

  const numbers = (indices: readonly number[]) => indices.map((index) => premises[index]!.sentence)
  const findings = world.validations.map((validation, index): Finding => {
    const { sentence } = conclusions[index]!
    const { verdict, relevant, placed } = validation
    const validity = isValid(validation)
    const questions = validity ? [] : questionsOn(index, validation)
    if (verdict === 'open' || questions.length > 0) return unreadFinding(sentence, questions)
    return {
      sentence,
      verdict,
      validity,
      relation: validity ? 'entailment' : relationOf(...logicOf(world.lettered, index)),
      relevantPremises: numbers(relevant),
      form: placed?.syllogism.form ?? null,
      formPremises: placed && (numbers(placed.premises) as [number, number]),
      questions,
    }
  })

  const assumed = world.yes.map(({ question, a, b, by, similarity }) => ({
    ...(question && { question }),
    a,
    b,
    by: by!,
    similarity,
  }))
  return {
    findings,
    lettered: world.lettered,
    merges: [...identities.merges, ...assumed],
    contradiction: numbers(world.validations[0]?.contradiction ?? []),
    doubts: () =>
      findings.flatMap((finding, index) =>
        finding.validity === false ? looseEnds(premises, conclusions[index]!, world.lettered) : [],
      ),
    open: doubtful.length > 0 ? doubtful : open.map(questionOf),
    rivals: () => [],
  }
}

/** With each premise that may speak of some or of all taken to speak of all. */
function asStrongest(lettered: Lettered, premises: readonly Structured[]): Lettered {
  const propositions = lettered.propositions.map((proposition, index) => {
    const reading = premises[index]?.reading
    return reading?.undecided ? { ...proposition, type: reading.alternative ?? reading.type } : proposition
  })
  return { ...lettered, propositions }
}

/** An argument whose sentences hardly share a term is more often misread than meant. */
function looseEnds(premises: readonly Structured[], conclusion: Structured, { uses }: Lettered): Doubt[] {
  const sentences = new Set([...premises, conclusion].map(({ sentence }) => sentence))
  const places = new Map<string, Set<number>>()
  const within = uses.filter(({ sentence }) => sentences.has(sentence))
  for (const { letter, sentence } of within) places.set(letter, (places.get(letter) ?? new Set<number>()).add(sentence))
  const lone = within.filter(({ letter }) => places.get(letter)!.size === 1)
  const isClaimed = lone.some(({ sentence }) => sentence === conclusion.sentence)
  if (lone.length < 2 && !isClaimed) return []
  const named = [...new Set(lone.map(({ text }) => `“${text}”`))].slice(0, 4)
  const weight = 0.3 + 0.3 * (lone.length / within.length)
  return [[weight, `${listOf(named)} ${named.length > 1 ? 'stand' : 'stands'} in one sentence only`]]
}
