import { partsOf, type Argument } from '../argument/argument.ts'
import { grammarOf } from '../reading/grammars.ts'

/** Every wording that a question about this argument could name: its terms, their parts, and its words for the topic. */
export function wordingsOf({ language, sentences }: Argument): Set<string> {
  const grammar = grammarOf(language)
  const wordings = new Set<string>()
  for (const { read, guess } of sentences) {
    const reading = read?.reading ?? guess?.reading
    for (const { text, among } of reading ? partsOf(reading) : []) {
      wordings.add(text)
      if (among) wordings.add(among)
    }
  }
  for (const text of wordings) {
    const { among, parts } = grammar.term(text)
    if (among) wordings.add(among)
    for (const { head, modifier } of parts()) wordings.add(head).add(grammar.phrase(modifier).text)
  }
  return wordings
}
