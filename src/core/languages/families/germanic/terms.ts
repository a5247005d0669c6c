/** One predicate has several word orders, so a term's words are put in one order before they are compared. */
import type { Core, Rewording } from '../../../engine/lexicon.ts'
import { lazy } from '../../../memoize.ts'
import { setOf, type Verb } from './vocabulary.ts'

/** Plain lists of words, with spaces between. */
export interface TermWords {
  relatives: string
  /** Articles and copulas. */
  fillers: string
  dummies: string
  /** Finite verbs that govern another verb, in the plural. */
  modals: string
  prepositions: string
  /** Applied in turn to the term's words, joined by spaces. */
  rewrites: readonly (readonly [RegExp, string])[]
  /** The preposition that says "have", and that verb. */
  having: readonly [string, string]
  /** Takes off an ending that only an adjective before its noun has. */
  attributive?: (word: string) => string
  /** What a verb can leave behind at the end of its clause: "steht früh *auf*". */
  particles: string
  stem: (word: string) => string
}

function normalizer(member: TermWords, verbs: readonly Verb[]): (words: string[]) => string {
  const infinitives = new Map(verbs.flatMap((verb) => verb.map((form) => [form, verb[0]] as const)))
  // "Teilnimmt" is a form of "teilnehmen".
  for (const [form, infinitive] of [...infinitives])
    for (const particle of member.particles.split(' ')) infinitives.set(particle + form, particle + infinitive)
  const [relatives, fillers, dummies] = [setOf(member.relatives), setOf(member.fillers), setOf(member.dummies)]
  const [modals, prepositions, particles] = [setOf(member.modals), setOf(member.prepositions), setOf(member.particles)]
  const isContent = (word: string) => !relatives.has(word) && !fillers.has(word)
  const isNominal = (word?: string) => !!word && isContent(word) && !prepositions.has(word) && !infinitives.has(word)

  /** No list holds every verb, but a verb only moves from one end to the other: "sammelt gern Pollen". */
  function inOneOrder(clause: string[]): string[] {
    const modal = clause.findIndex((word) => modals.has(word))
    if (modal >= 0) return [clause[modal]!, ...clause.toSpliced(modal, 1)]
    const [first, last] = [clause[0]!, clause.at(-1)!]
    if (clause.length > 1 && particles.has(last)) return inOneOrder([...clause.slice(1, -1), last + first])
    const stems = clause.map(member.stem)
    const start = stems.indexOf(stems.toSorted()[0]!)
    return [...clause.slice(start), ...clause.slice(0, start)]
  }

  return (found) => {
    const text = member.rewrites.reduce((text, [from, to]) => text.replace(from, to), found.join(' '))
    const words = text
      .split(/[ -]+/)
      .filter(Boolean)
      .map((word, at, all) => {
        const isAttribute = member.attributive && isContent(word) && isNominal(all[at + 1])
        if (word === member.having[0] && at < all.length - 1) return member.having[1]
        return infinitives.get(word) ?? (isAttribute ? member.attributive!(word) : word)
      })
    if (words.length > 1 && dummies.has(words.at(-1)!)) words.pop()
    // German "die" starts an object too: "lösen die Aufgabe".
    const relative = words.findIndex(
      (word, at) =>
        at > 0 &&
        relatives.has(word) &&
        (isNominal(words[at - 1]) || fillers.has(words[at - 1]!)) &&
        words.slice(at + 1).some((later) => /[tn]$/.test(later) || fillers.has(later)),
    )
    const [head, clause] = [words.slice(0, Math.max(relative, 0)), words.slice(Math.max(relative, 0))]
    const ordered = [...head.filter(isContent), ...inOneOrder(clause.filter(isContent))]
    return (ordered.length === 2 ? inOneOrder(ordered) : ordered).join(' ')
  }
}

export function rewordings(member: TermWords, verbs: readonly Verb[]): Rewording[] {
  const normalize = lazy(() => normalizer(member, verbs))
  return [
    {
      pattern:
        '^ [<a> | <the>] (<kindOf> | (<dummy> | <those> | <something>) ([<be>] <rel> [<kindOf>] | &(<preposition> | <as> | <named>))) &*',
      becomes: '',
      example: { de: ['Dinge, die schwimmen', 'schwimmen'], nl: ['een soort edelsteen', 'edelstenen'] },
    },
    {
      pattern: '*+',
      becomes: (words) => normalize()(words),
      example: { de: ['sammelt gern Pollen', 'gern Pollen sammeln'], nl: ['staat vroeg op', 'vroeg opstaat'] },
    },
  ]
}

export const cores: Core[] = [
  { pattern: '_ <rel> <opens> X <closes>', example: { de: ['Tiere, die Hunde sind', 'Hunde'] } },
  { pattern: '_ (<rel> <isFirst> | <named> <as>) X', example: { nl: ['dieren bekend als honden', 'honden'] } },
  { pattern: '<as> X <namedBefore> _', example: { de: ['als Hunde bekannte Tiere', 'Hunde'] } },
  { pattern: '[<consists>] <madeOf> X [<consists>]', example: { de: ['besteht aus Glas', 'Glas'] } },
  { pattern: '[<constitutes>+] X <constitutes>+', example: { de: ['stellt Gefahren dar', 'Gefahren'] } },
  { pattern: '<constitutes>+ X', example: { nl: ['vormen gevaren', 'gevaren'] } },
  { pattern: '<people> ([<be>] <rel> | &<preposition>) X', example: { nl: ['mensen die roken', 'roken'] } },
]
