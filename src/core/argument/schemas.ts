/** Checks readings that come from outside the process: from the window, or in an imported file. */
import { z } from 'zod'
import { TYPES } from '../logic/proposition.ts'
import { READERS, type Argument, type Reading, type TermLink } from './argument.ts'
import { STATUSES, type Decision } from './decision.ts'

const offset = z.int().nonnegative()
const phrase = z.object({ text: z.string().min(1), start: offset.optional(), negated: z.boolean().optional() })

export const readingSchema: z.ZodType<Reading> = z
  .object({
    type: z.enum(TYPES),
    subject: phrase,
    predicate: phrase,
    singular: z.boolean().optional(),
    alternative: z.enum(TYPES).optional(),
  })
  .refine(({ type, singular }) => !singular || type === 'A' || type === 'E', 'An individual has type A or E')

const attempt = z.object({
  by: z.enum(READERS),
  source: z.string(),
  reading: readingSchema.nullable(),
  raw: z.string().optional(),
})

export const linkSchema: z.ZodType<TermLink> = z.object({
  a: z.string(),
  b: z.string(),
  same: z.boolean(),
  by: z.enum(['model', 'person']),
  source: z.string(),
})

export const argumentSchema: z.ZodType<Argument> = z
  .object({
    language: z.string(),
    sentences: z.array(
      z.object({
        text: z.string(),
        start: offset,
        read: attempt.optional(),
        guess: attempt.optional(),
        secondOpinion: attempt.optional(),
        setAside: z.boolean().optional(),
        problem: z.string().optional(),
      }),
    ),
    conclusion: offset,
    links: z.array(linkSchema),
    direct: z.object({ validity: z.boolean(), source: z.string(), raw: z.string() }).optional(),
  })
  .refine(({ sentences, conclusion }) => conclusion < Math.max(1, sentences.length), 'The conclusion is not a sentence')

export const decisionSchema: z.ZodType<Decision> = z.object({
  status: z.enum(STATUSES),
  argument: argumentSchema,
  override: z.boolean().nullable(),
  note: z.string(),
})
