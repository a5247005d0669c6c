/** What a word can be. A word that the dictionary lacks goes by its last part, or by its ending. */
import { memoize } from '../../memoize.ts'
import { analyse, type Analysis, type Form } from './analyse.ts'
import type { WordClass } from './fields.ts'
import { isProperName, kindOf } from './nouns.ts'

/** WordNet has many of these as symbols or rare nouns: "a" for ampere, "are" for a unit of area. */
const FUNCTION_WORDS = new Set(
  `a an the this that these those my your his her its our their mine yours hers ours theirs i me you he him she it we us they them
  who whom whose which what where when why how there here all any each every no none some both either neither not nor and or but if so
  then than as while till until unless because am is are was were be been being do does did has have had can could may might must shall
  should will would of in on at to for with from by into onto over under through during near about inside outside among within above
  below behind up down out off even still only very too one`.split(/\s+/),
)

const FORMS_BY_ENDING: [RegExp, WordClass, Form][] = [
  [/[^sui']s$/, 'noun', 'plural'],
  [/[^sui']s$/, 'verb', 'third'],
  [/...ed$/, 'verb', 'participle'],
  [/...ing$/, 'verb', 'ing'],
  [/^un...|...(?:able|ible|ous|ful|less|ish|ical)$/, 'adjective', 'base'],
]

const isFinite = (one: Analysis) => one.class === 'verb' && one.form !== 'participle' && one.form !== 'ing'

const analysesOf = memoize((word): readonly Analysis[] => {
  if (word.length < 2 || FUNCTION_WORDS.has(word)) return []
  const known = analyse(word)
  if (known.length > 0) return known
  const last = word.slice(word.lastIndexOf('-') + 1)
  // "Ill-managed" is a participle and "guinea-pigs" a plural, but neither is a sentence's verb.
  const inherited = last === word ? [] : analysesOf(last).filter((one) => !isFinite(one))
  if (inherited.length > 0) return inherited
  if (word.endsWith("'s")) return []
  const guesses = FORMS_BY_ENDING.filter(([ending]) => ending.test(word))
  if (guesses.length === 0) return [{ lemma: word, class: 'noun', form: 'base', weight: 1 }]
  // A word that the dictionary lacks is far more often a noun than a verb.
  return guesses.map(([, kind, form]) => ({ lemma: word, class: kind, form, weight: kind === 'noun' ? 3 : 1 }))
})

/** How often the word is used so. It is 0 if it never is. */
const weightOf = (word: string, wordClass: WordClass, ...forms: Form[]) =>
  analysesOf(word).find((one) => one.class === wordClass && (forms.length === 0 || forms.includes(one.form)))?.weight ??
  0

const canBe =
  (wordClass: WordClass, ...forms: Form[]) =>
  (word: string) =>
    weightOf(word, wordClass, ...forms) > 0

/** Weights this low say only that the use exists. */
const RARE = 4

const verbWeight = (word: string) => weightOf(word, 'verb', 'base', 'third', 'past')
/** "Mars" is hardly ever the plural of "mar", but "canaries" are mostly birds. */
const plural = (word: string) => weightOf(word, 'noun', 'plural') > (isProperName(word) ? 3 : 0)
const namesLivingThings = (word: string) => plural(word) && ['person', 'animal'].includes(kindOf(word) ?? '')

/** Each of the `mostly…` classes holds of a word that is seldom anything else. */
export const wordClasses = {
  noun: canBe('noun'),
  plural,
  /** Unlike "sheep", it is no singular. */
  onlyPlural: (word) =>
    plural(word) && !analyse(word).some((one) => one.form === 'plural' && one.lemma === word && word !== 'people'),
  adjective: canBe('adjective'),
  base: canBe('verb', 'base'),
  third: canBe('verb', 'third'),
  past: canBe('verb', 'past'),
  participle: canBe('verb', 'participle'),
  ing: canBe('verb', 'ing'),
  /** "Amusing" and "boring" have come loose from their verbs, as "running" has not. */
  ingAdjective: (word) =>
    weightOf(word, 'verb', 'ing') > 0 && 4 * weightOf(word, 'adjective') >= weightOf(word, 'verb'),
  mostlyNoun: (word) =>
    weightOf(word, 'noun') > Math.max(2 * verbWeight(word) - RARE, weightOf(word, 'adjective')) ||
    namesLivingThings(word),
  mostlyAdjective: (word) => weightOf(word, 'adjective') > Math.max(weightOf(word, 'noun'), verbWeight(word) / 2) / 2,
  mostlyAdverb: (word) => analysesOf(word)[0]?.class === 'adverb',
  mostlyVerb: (word) =>
    verbWeight(word) >= Math.max(1, weightOf(word, 'noun'), 4 * weightOf(word, 'adjective')) &&
    !namesLivingThings(word),
} satisfies Record<string, (word: string) => boolean>

/** The verb of which the word is an -ing form: "swimming" gives "swim". */
export const verbOfIng = (word: string): string =>
  analyse(word).find(({ form }) => form === 'ing')?.lemma ?? word.replace(/(?<=...)ing$/, '')
