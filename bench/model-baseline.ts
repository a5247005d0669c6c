/** The paper's pipeline as anyone would first write it: one chat session, a few examples, a whole argument at a time. */
import { getLlama, LlamaChatSession, type ChatHistoryItem } from 'node-llama-cpp'
import { judge } from '../src/core/judging/judge.ts'
import type { Conventions } from '../src/core/argument/conventions.ts'
import { formatExpression, parseCanonical } from '../src/core/logic/canonical.ts'
import type { Sentence } from '../src/core/argument/argument.ts'
import type { Item } from '../src/core/argument/item.ts'
import { threadsFor } from '../src/model/engines/load.ts'

const chat = (system: string, examples: [string, string][]): ChatHistoryItem[] => [
  { type: 'system', text: system },
  ...examples.flatMap(([question, answer]): ChatHistoryItem[] => [
    { type: 'user', text: question },
    { type: 'model', response: [answer] },
  ]),
]

const PIVOT = chat('Rewrite the argument with its quantifiers and copulas in English. Keep its terms untranslated.', [
  [
    'Tous les marins sont des nageurs. Certains pilotes sont des marins. Donc certains pilotes sont des nageurs.',
    'All marins are nageurs. Some pilotes are marins. Some pilotes are nageurs.',
  ],
  [
    'Keine Geige ist eine Trommel. Nicht jedes Spielzeug ist eine Trommel. Also ist kein Spielzeug eine Geige.',
    'No Geige are Trommel. Some Spielzeug are not Trommel. No Spielzeug are Geige.',
  ],
  ['所有橡树都是树。没有树是石头。所以，没有橡树是石头。', 'All 橡树 are 树. No 树 are 石头. No 橡树 are 石头.'],
])

const NORMAL_FORMS = [
  [
    'Every oak is a tree. There are some oaks that are old. Therefore, a few trees are old.',
    'A = oak, B = tree, C = old',
    'All A are B. Some A are C. Some B are C.',
  ],
  [
    'No violin is a drum. Not every toy is a drum. It follows that some toys are not violins.',
    'A = violin, B = drum, C = toy',
    'No A are B. Some C are not B. Some C are not A.',
  ],
  [
    'Every single sailor is a swimmer. Some kites are red. All pilots are swimmers. Thus, each pilot is a sailor.',
    'A = sailor, B = swimmer, C = kite, D = red, E = pilot',
    'All A are B. Some C are D. All E are B. All E are A.',
  ],
  [
    'Nothing that is a cloud is soft. Anything that is a pillow is a cloud. So pillows are never soft.',
    'A = cloud, B = soft, C = pillow',
    'No A are B. All C are A. No C are B.',
  ],
] as const

const NORMALIZE =
  'Rewrite the argument in normal form. Give each term a letter. Each sentence becomes All A are B, No A are B, Some A are B or Some A are not B.'

/** A weak model may never stop, and the baseline is not charged for that: no right answer is longer. */
const SPARE_TOKENS = 32

export interface Baseline {
  validity(item: Item): Promise<boolean | null>
  close(): Promise<void>
}

/** With `namesTerms` it answers what `judge` does: the terms and the form. Without, the form alone. */
export async function openBaseline(
  modelPath: string,
  conventions: Conventions,
  namesTerms: boolean,
): Promise<Baseline> {
  const llama = await getLlama({ build: 'never' })
  const model = await llama.loadModel({ modelPath })
  const context = await model.createContext({ contextSize: 8192, threads: threadsFor(llama) })
  const session = new LlamaChatSession({ contextSequence: context.getSequence() })
  const normalize = chat(
    NORMALIZE,
    NORMAL_FORMS.map(([text, terms, form]) => [text, namesTerms ? `Terms: ${terms}\nForm: ${form}` : form]),
  )

  function ask(history: ChatHistoryItem[], text: string): Promise<string> {
    session.setChatHistory(history)
    const maxTokens = model.tokenize(text).length + SPARE_TOKENS
    return session.prompt(text, { temperature: 0, repeatPenalty: false, maxTokens, budgets: { thoughtTokens: 0 } })
  }

  return {
    async validity({ text, language }) {
      const answer = await ask(normalize, language === 'en' ? text : await ask(PIVOT, text))
      const sentences = sentencesOf(answer.replace(/^[^]*Form:/, ''))
      if (sentences.length < 2) return null
      return judge({ language: 'und', sentences, conclusion: sentences.length - 1, links: [] }, conventions).validity
    },
    close: () => llama.dispose(),
  }
}

const sentencesOf = (form: string): Sentence[] =>
  [...form.matchAll(/Some [A-Z] are not [A-Z]\b|(?:All|No|Some) [A-Z] are [A-Z]\b/g)].map(([text]) => {
    const { type, subject, predicate } = parseCanonical(text)[0]!
    const reading = {
      type,
      subject: { text: formatExpression(subject) },
      predicate: { text: formatExpression(predicate) },
    }
    return { text, start: 0, read: { by: 'model', source: 'baseline', reading } }
  })
