export interface Gold {
  validity?: boolean
  plausibility?: boolean
  relevantPremises?: number[]
}

/** One argument as it came from the user's file. */
export interface Item {
  /** Kept exactly: the number 7 and the text "007" each come back as they went in. */
  id: string | number
  text: string
  /** Where the conclusion starts in `text`, if the file had a column for it. All before it is premises. */
  conclusionAt?: number
  /** The text that it was translated from, if the user named a column for that. */
  source?: string
  /** The language tag that the file gave, if any. */
  language?: string
  gold: Gold
  /** The user's other columns, in their order. */
  extra: Record<string, unknown>
}

/** The text of the conclusion column, if the file had one. */
export const conclusionOf = ({ text, conclusionAt }: Item): string | undefined =>
  conclusionAt === undefined ? undefined : text.slice(conclusionAt)
