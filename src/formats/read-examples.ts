/** Reads a file of training pairs, as `export --format pairs` writes them. */
import { z } from 'zod'
import type { Phrase } from '../core/argument/argument.ts'
import { InputError } from '../core/errors.ts'
import { LIMITS } from '../core/limits.ts'
import { TYPES, VAGUE_QUANTITIES } from '../core/logic/proposition.ts'
import { languageTag } from '../core/reading/language-tag.ts'
import type { Example } from '../core/teaching/examples.ts'
import { withTable } from './read/parse-source.ts'
import type { Source } from './read/source.ts'
import { isBlank, quote, textOf } from './read/table.ts'

const COLUMNS = ['language', 'sentence', 'type', 'subject', 'predicate']

const words = z.string().trim().min(1).max(LIMITS.sentenceCharacters)
const flag = z.union([z.boolean(), z.stringbool()]).optional()
const rowSchema = z.object({
  language: words.transform((label) => (label === 'und' ? label : languageTag(label))).pipe(z.string()),
  sentence: words,
  type: z.string().trim().toUpperCase().pipe(z.enum(TYPES)),
  subject: words,
  predicate: words,
  singular: flag,
  identity: flag,
  quantity: z.union([z.enum(VAGUE_QUANTITIES), z.coerce.number().int().positive()]).optional(),
  except: words.optional(),
  same_terms: z.array(z.tuple([words, words])).optional(),
})

/** A row with no type is a sentence that was set aside, and is left out. */
export function readExamples(source: Source): Promise<Example[]> {
  return withTable(source, {}, ({ columns, records, placeOf }) => {
    const missing = COLUMNS.filter((name) => !columns.includes(name))
    if (missing.length > 0)
      throw new InputError(`examples need the columns ${COLUMNS.join(', ')}. It lacks ${missing.join(', ')}.`)
    return records.flatMap((record, index): Example[] => {
      if (isBlank(record.type)) return []
      const parsed = rowSchema.safeParse(
        Object.fromEntries(Object.entries(record).filter(([, cell]) => !isBlank(cell))),
      )
      if (!parsed.success) {
        const column = String(parsed.error.issues[0]!.path[0])
        throw new InputError(`${placeOf(index)}: ${quote(textOf(record[column]))} cannot be the ${column}.`)
      }
      const { language, sentence: text, type, singular, identity, quantity, except, ...row } = parsed.data
      const reading = {
        type,
        subject: phraseIn(text, row.subject),
        predicate: phraseIn(text, row.predicate),
        ...(singular && (type === 'A' || type === 'E') && { singular }),
        ...(identity && { identity }),
        ...(quantity && { quantity }),
        ...(except && { except: { text: except } }),
      }
      return [{ language, text, reading, sameTerms: row.same_terms }]
    })
  })
}

/** An export writes a complement as "non-metals", whatever words the sentence has for it. */
function phraseIn(sentence: string, wording: string): Phrase {
  const negated = wording.startsWith('non-') && wording.length > 4 && !sentence.includes(wording)
  const text = negated ? wording.slice(4) : wording
  const start = sentence.indexOf(text)
  const isOnce = start >= 0 && start === sentence.lastIndexOf(text)
  return { text, ...(isOnce && { start }), ...(negated && { negated }) }
}
