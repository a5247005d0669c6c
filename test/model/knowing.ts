import { grammarOf } from '../../src/core/reading/grammars.ts'
import check from '../../models/check.json' with { type: 'json' }
import { labelledFor, pairsFor } from '../../src/model/check/questions.ts'
import { checkedTasks } from '../../src/model/check/trust.ts'
import { asPlainText } from '../../src/model/engines/engine.ts'
import { termPrompt } from '../../src/model/tasks/terms.ts'
import { wordingsOf } from '../../src/model/tasks/wordings.ts'

/** Knows one language's check by heart, and so passes it. `others` holds what it says to anything else. */
export async function knowingAll(others: Record<string, string> = {}, language = 'en') {
  const answers = new Map<string, string>()
  for (const { sentence, reading } of await labelledFor(language))
    answers.set(asPlainText(sentence.text), wordingsOf(reading, sentence.text, grammarOf(language))[0])
  for (const [sentence, meaning] of Object.entries(check.sentences)) answers.set(sentence, meaning)
  for (const task of checkedTasks(language).filter((task) => task !== 'reading'))
    for (const { a, b, isYes } of await pairsFor(language, task))
      answers.set(termPrompt(task, a, b).question, isYes ? 'Yes' : 'No')
  return (question: string): string => others[question] ?? answers.get(question) ?? 'Other.'
}
