import { OBVERSE, sameLiteral, type Literal, type Proposition } from './proposition.ts'

const VALID_WITHOUT_IMPORT: Record<string, string> = {
  'AAA-1': 'Barbara',
  'EAE-1': 'Celarent',
  'AII-1': 'Darii',
  'EIO-1': 'Ferio',
  'EAE-2': 'Cesare',
  'AEE-2': 'Camestres',
  'EIO-2': 'Festino',
  'AOO-2': 'Baroco',
  'IAI-3': 'Disamis',
  'AII-3': 'Datisi',
  'OAO-3': 'Bocardo',
  'EIO-3': 'Ferison',
  'AEE-4': 'Calemes',
  'IAI-4': 'Dimatis',
  'EIO-4': 'Fresison',
}

const VALID_WITH_IMPORT: Record<string, string> = {
  ...VALID_WITHOUT_IMPORT,
  'AAI-1': 'Barbari',
  'EAO-1': 'Celaront',
  'EAO-2': 'Cesaro',
  'AEO-2': 'Camestros',
  'AAI-3': 'Darapti',
  'EAO-3': 'Felapton',
  'AAI-4': 'Bamalip',
  'AEO-4': 'Calemos',
  'EAO-4': 'Fesapo',
}

/** The traditional name of a valid form, such as Barbara for `AAA-1`. An invalid form has none. */
export function formName(form: string, existentialImport = true): string | undefined {
  return (existentialImport ? VALID_WITH_IMPORT : VALID_WITHOUT_IMPORT)[form]
}

export interface Syllogism {
  /** Mood and figure, such as `EIO-4`. */
  form: string
  major: Proposition
  minor: Proposition
  conclusion: Proposition
  middle: Literal
  /** The minor premise was given first. */
  swapped: boolean
}

/** Arranges two premises, in either order, as a syllogism of three distinct terms, valid or not. */
export function asSyllogism(first: Proposition, second: Proposition, conclusion: Proposition): Syllogism | null {
  return (
    arrange(first, second, conclusion) ??
    // "No A are non-B" is only a wording of "All A are B".
    ([first, second, conclusion].some(({ predicate }) => predicate.negated)
      ? arrange(affirmPredicate(first), affirmPredicate(second), affirmPredicate(conclusion))
      : null)
  )
}

function affirmPredicate(proposition: Proposition): Proposition {
  const { type, predicate } = proposition
  return predicate.negated
    ? { ...proposition, type: OBVERSE[type], predicate: { ...predicate, negated: false } }
    : proposition
}

function arrange(first: Proposition, second: Proposition, conclusion: Proposition): Syllogism | null {
  const { subject, predicate } = conclusion
  const swapped = partnerOf(predicate, first) === null
  const [major, minor] = swapped ? [second, first] : [first, second]
  const middle = partnerOf(predicate, major)
  const minorMiddle = partnerOf(subject, minor)
  if (!middle || !minorMiddle || !sameLiteral(middle, minorMiddle)) return null
  if (subject.term === predicate.term || middle.term === subject.term || middle.term === predicate.term) return null

  const leadsMajor = middle === major.subject
  const leadsMinor = minorMiddle === minor.subject
  const figure = leadsMajor ? (leadsMinor ? 3 : 1) : leadsMinor ? 4 : 2
  return { form: `${major.type}${minor.type}${conclusion.type}-${figure}`, major, minor, conclusion, middle, swapped }
}

function partnerOf(literal: Literal, { subject, predicate }: Proposition): Literal | null {
  return sameLiteral(literal, subject) ? predicate : sameLiteral(literal, predicate) ? subject : null
}
