import {
  OBVERSE,
  sameExpression,
  sameTerm,
  type Expression,
  type Proposition,
  type PropositionType,
} from './proposition.ts'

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
  middle: Expression
  /** The minor premise was given first. */
  swapped: boolean
}

/** Arranges two premises, in either order, as a syllogism of three distinct terms, valid or not. */
export function asSyllogism(first: Proposition, second: Proposition, conclusion: Proposition): Syllogism | null {
  if (saysTwoThings(first) || saysTwoThings(second) || saysTwoThings(conclusion)) return null
  return (
    arrange(first, second, conclusion) ??
    // "No A are non-B" is only a wording of "All A are B".
    ([first, second, conclusion].some(({ predicate }) => predicate.negated)
      ? arrange(affirmPredicate(first), affirmPredicate(second), affirmPredicate(conclusion))
      : null)
  )
}

const saysTwoThings = ({ except, identity, quantity }: Proposition) =>
  except !== undefined || identity === true || quantity === 'only-a-few'

/** The type that it has in a mood. "Few A are B" says that some are not. */
export const moodOf = ({ type, quantity }: Proposition): PropositionType => (quantity === 'few' ? OBVERSE[type] : type)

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
  if (!middle || !minorMiddle || !sameExpression(middle, minorMiddle)) return null
  if (sameTerm(subject, predicate) || sameTerm(middle, subject) || sameTerm(middle, predicate)) return null

  const leadsMajor = middle === major.subject
  const leadsMinor = minorMiddle === minor.subject
  const figure = leadsMajor ? (leadsMinor ? 3 : 1) : leadsMinor ? 4 : 2
  return {
    form: `${moodOf(major)}${moodOf(minor)}${moodOf(conclusion)}-${figure}`,
    major,
    minor,
    conclusion,
    middle,
    swapped,
  }
}

function partnerOf(term: Expression, { subject, predicate }: Proposition): Expression | null {
  return sameExpression(term, subject) ? predicate : sameExpression(term, predicate) ? subject : null
}
