/** Words a reading as the model would, for an example or a draft. Bad English here costs time, and is never judged. */
import pluralize from 'pluralize'
import type { Phrase, Reading } from '../../core/argument/argument.ts'
import { pivotForm } from '../../core/judging/normal-form.ts'
import { analyse, wordClasses } from '../../core/languages/dictionary/index.ts'
import type { Grammar } from '../../core/reading/grammar.ts'
import { asPlainText } from '../engines/engine.ts'

/** The likeliest comes first. */
export function wordingsOf(reading: Reading | null, sentence: string, grammar: Grammar): string[] {
  if (!reading) return ['Other.']
  if (grammar.language.tag !== 'en' || reading.except) return [asPlainText(pivotForm(reading).replace(/[()]/g, ''))]
  const { subject, predicate, singular } = reading
  const wordsIn = ({ text }: Phrase) => text.toLowerCase().split(' ')
  const before = ({ start }: Phrase) => sentence.slice(0, start ?? 0).toLowerCase()

  function isVerb(phrase: Phrase): boolean {
    const [first, lead] = [wordsIn(phrase)[0]!, before(phrase)]
    if (/^(has|have|can)$/.test(first)) return true
    if (!wordClasses.third(first) && !wordClasses.base(first)) return false
    const isLater = phrase.start! > Math.min(subject.start!, predicate.start!)
    return /\b(who|whoever|whatever|things? that) $/.test(lead) || (isLater && !/\b(is|are|be)(n't)?\b/.test(sentence))
  }
  const isCounted = (phrase: Phrase) => phrase === subject || /\b(an?|of|single|one) $/.test(before(phrase))

  function worded(isOne: boolean, pluralizes = false): string {
    const word = (phrase: Phrase) => {
      const own =
        phrase.start === 0 && !singular ? phrase.text.replace(/^[A-Z](?=[a-z])/, (it) => it.toLowerCase()) : phrase.text
      const text = (phrase.negated ? 'non-' : '') + own
      if (isVerb(phrase)) return `${isOne ? 'thing' : 'things'} that ${text}`
      return pluralizes && isCounted(phrase)
        ? text.replace(/\w+(?= (?:of|with|that|who|in) |$)/, (noun) =>
            wordClasses.plural(noun) ? noun : pluralize(noun),
          )
        : text
    }
    const article = isOne && isCounted(predicate) ? (/^[aeiou]/i.test(word(predicate)) ? 'an ' : 'a ') : ''
    const form = pivotForm({ ...reading!, subject: { text: '\0' }, predicate: { text: '\n' } })
    const agreeing = isOne ? form.replace('All', 'Every').replace('are', 'is') : form
    const said = isVerb(predicate)
      ? agreeing.replace(/(?:is|are) (not )?\n/, (_, not) => verbOf(predicate.text, isOne, Boolean(not)))
      : agreeing.replace('\n', () => article + word(predicate))
    return asPlainText(said.replace('\0', () => word(subject)))
  }

  if (singular) return [worded(true)]
  const words = wordsIn(subject)
  const isPlural = isVerb(subject) ? !wordClasses.third(words[0]!) : words.slice(0, 2).some(wordClasses.plural)
  if (isPlural) return [worded(false, true)]
  const staysOne = reading.type === 'E' && !/\b(nothing|anything|single|there)\b/i.test(sentence)
  return staysOne ? [worded(true), worded(false, true)] : [worded(false, true), worded(true)]
}

/** "Lives in trees" becomes "live in trees", or "do not live in trees". */
function verbOf(phrase: string, isOne: boolean, isDenied: boolean): string {
  const base = phrase.replace(/^\w+/, (verb) => analyse(verb).find(({ form }) => form === 'third')?.lemma ?? verb)
  if (!isDenied) return isOne ? phrase : base
  return phrase.startsWith('can ') ? phrase.replace('can', 'cannot') : `${isOne ? 'does' : 'do'} not ${base}`
}
