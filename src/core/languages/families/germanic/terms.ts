/** One predicate has several word orders, so a term's words are put in one order before they are compared. */
import type { Language } from '../../legacy.ts'
import type { Verbs } from './vocabulary.ts'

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
  negation: readonly string[]
  neverFirst?: string
  neverLast: string
  stem: (word: string) => string
}

const setOf = (list: string) => new Set(list.split(/\s+/))

function normalizer(member: TermWords, { commonest, others }: Verbs): (words: string[]) => string {
  const infinitives = new Map([...commonest, ...others].flatMap((verb) => verb.map((form) => [form, verb[0]] as const)))
  const [relatives, fillers, dummies] = [setOf(member.relatives), setOf(member.fillers), setOf(member.dummies)]
  const [modals, prepositions] = [setOf(member.modals), setOf(member.prepositions)]
  const isContent = (word: string) => !relatives.has(word) && !fillers.has(word)
  const isNominal = (word?: string) => !!word && isContent(word) && !prepositions.has(word) && !infinitives.has(word)

  function verbFirst(clause: string[]): string[] {
    let verb = clause.findIndex((word) => modals.has(word))
    if (verb < 0 && !infinitives.has(clause[0] ?? '')) {
      const endsInVerb = infinitives.has(clause.at(-1) ?? '') || (clause.length > 2 && prepositions.has(clause[0]!))
      if (endsInVerb) verb = clause.length - 1
    }
    return verb > 0 ? [clause[verb]!, ...clause.toSpliced(verb, 1)] : clause
  }

  return (found) => {
    const text = member.rewrites.reduce((text, [from, to]) => text.replace(from, to), found.join(' '))
    const words = text
      .split(/[ -]+/)
      .filter(Boolean)
      .map((word, at, all) => {
        const isAttribute = member.attributive && isContent(word) && isNominal(all[at + 1])
        return infinitives.get(word) ?? (isAttribute ? member.attributive!(word) : word)
      })
    if (words.length > 1 && dummies.has(words.at(-1)!)) words.pop()
    const relative = words.findIndex(
      (word, at) => at > 0 && relatives.has(word) && (isNominal(words[at - 1]) || fillers.has(words[at - 1]!)),
    )
    const [head, clause] = [words.slice(0, Math.max(relative, 0)), words.slice(Math.max(relative, 0))]
    const ordered = [...head.filter(isContent), ...verbFirst(clause.filter(isContent))].map((word) =>
      word === member.having[0] ? member.having[1] : word,
    )
    // No list holds every verb, and two words mean the same in either order: "gather pollen", "pollen gather".
    if (ordered.length === 2 && member.stem(ordered[0]!) > member.stem(ordered[1]!)) ordered.reverse()
    return ordered.join(' ')
  }
}

export function sharedTerms(member: TermWords, verbs: Verbs): Language['terms'] {
  let normalize: ((words: string[]) => string) | undefined
  return {
    logical: `<negation> | <quantity> | <hedge> | <connective> | <pronoun> | <be> | <was> | <toBe> | <surely> | <therefore>
      | <if> | <false> | <thereIs> | <necessity> | <property> &(*+ <toBe> $)`,
    // A copula that closes a bracket is part of the term.
    harmless: `(<be> | <was>) &($ | , | <rel> | <afterBracket> | [(!(, | <rel>) *)+] <be>) | <rel> [<be>] | <able> <be> *
      | <with> [<a>] [*] * <and> [<a>] !(<quantity> | <negation>) *`,
    neverFirst: ['<rel> | <be> | <was> | <aNominative>', member.neverFirst].filter(Boolean).join(' | '),
    neverLast: `<rel> | <a> | <the> | <possessive> | <as> | ${member.neverLast}`,
    afterComma: '<rel> | <afterCommaInTerm>',
    negation: member.negation,
    opposites: ['un', 'on', 'il', 'ir', 'in'],
    rewordings: [
      [
        '^ [<a> | <the>] (<kindOf> | (<dummy> | <those> | <something>) ([<be>] <rel> [<kindOf>] | &(<preposition> | <as> | <named>))) &*',
        '',
      ],
      ['*+', (words) => (normalize ??= normalizer(member, verbs))(words)],
    ],
    cores: [
      '_ <rel> <opens> X <closes>',
      '_ (<rel> <isFirst> | <named> <as>) X',
      '<as> X <namedBefore> _',
      '[<consists>] <madeOf> X [<consists>]',
      '[<constitutes>+] X <constitutes>+',
      '<constitutes>+ X',
      '<people> ([<be>] <rel> | &<preposition>) X',
    ],
    stem: member.stem,
  }
}
