/** Checks readings that come from outside the process: from the window, or in an imported file. */
import { z } from 'zod'
import { CONNECTIVES, TYPES, VAGUE_QUANTITIES } from '../logic/proposition.ts'
import {
  NARROW_TOPICS,
  READERS,
  TAUGHT,
  TERM_QUESTIONS,
  type Argument,
  type Phrase,
  type Reading,
  type TermLink,
} from './argument.ts'
import { STANDARDS, VERDICTS } from './conventions.ts'
import { STATUSES, WAYS, type Decision, type Review } from './decision.ts'

const offset = z.int().nonnegative()
const phrase: z.ZodType<Phrase> = z.object({
  text: z.string().min(1),
  start: offset.optional(),
  negated: z.boolean().optional(),
  joins: z.object({ connective: z.enum(CONNECTIVES), parts: z.array(z.lazy(() => phrase)) }).optional(),
  isHead: z.boolean().optional(),
  among: z.enum(NARROW_TOPICS).optional(),
  whole: z.boolean().optional(),
})

export const readingSchema: z.ZodType<Reading> = z
  .object({
    type: z.enum(TYPES),
    subject: phrase,
    predicate: phrase,
    singular: z.boolean().optional(),
    identity: z.boolean().optional(),
    quantity: z.union([z.enum(VAGUE_QUANTITIES), z.int().positive()]).optional(),
    except: phrase.optional(),
    alternative: z.enum(TYPES).optional(),
    undecided: z.boolean().optional(),
  })
  .refine(({ type, singular }) => !singular || type === 'A' || type === 'E', 'An individual has type A or E')

const attempt = z.object({
  by: z.enum(READERS),
  source: z.string(),
  reading: readingSchema.nullable(),
  raw: z.string().optional(),
  taught: z.enum(TAUGHT).optional(),
})

export const linkSchema: z.ZodType<TermLink> = z.object({
  question: z.enum(TERM_QUESTIONS).optional(),
  a: z.string(),
  b: z.string(),
  same: z.boolean(),
  by: z.enum(['model', 'person']),
  source: z.string(),
})

export const argumentSchema: z.ZodType<Argument> = z
  .object({
    language: z.string(),
    languageDeclared: z.boolean().optional(),
    sentences: z.array(
      z.object({
        text: z.string(),
        start: offset,
        read: attempt.optional(),
        guess: attempt.optional(),
        secondOpinion: attempt.optional(),
        setAside: z.boolean().optional(),
        wasConclusion: z.enum(['alone', 'with-others']).optional(),
        problem: z.string().optional(),
        unlinked: z.boolean().optional(),
      }),
    ),
    conclusion: offset,
    conclusionUnmarked: z.boolean().optional(),
    otherConclusions: z.array(offset).optional(),
    links: z.array(linkSchema),
    doubtful: z.array(z.tuple([z.string(), z.string()])).optional(),
    direct: z.object({ validity: z.boolean(), source: z.string(), raw: z.string() }).optional(),
  })
  .refine(
    ({ sentences, conclusion, otherConclusions = [] }) =>
      [conclusion, ...otherConclusions].every((index) => index < Math.max(1, sentences.length)),
    'The conclusion is not a sentence',
  )

export const conventionsSchema = z.object({ standard: z.enum(STANDARDS), existentialImport: z.boolean() })

export const decisionSchema = z.object({
  status: z.enum(STATUSES),
  argument: argumentSchema,
  override: z.boolean().nullable(),
  note: z.string(),
}) satisfies z.ZodType<Decision>

export const reviewSchema = decisionSchema.extend({
  annotator: z.string(),
  at: z.iso.datetime(),
  how: z.enum(WAYS),
  verdicts: z.array(
    z.object({
      verdict: z.enum(VERDICTS),
      validity: z.boolean().nullable(),
      relevantPremises: z.array(offset),
      conventions: conventionsSchema,
      signature: z.string().optional(),
    }),
  ),
  touched: z.boolean(),
  seen: z.array(z.tuple([z.string(), z.string()])),
  draft: z.boolean(),
}) satisfies z.ZodType<Review>
