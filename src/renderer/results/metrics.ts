/** The official metrics in the order of every table, each with the items that cost it something. */
export const METRICS = [
  ['accuracy', 'Accuracy', 'disagrees', 'Items wrong'],
  ['contentEffect', 'Content effect', 'disagrees', 'Items wrong'],
  ['f1Premises', 'Premise F1', 'premises-differ', 'Items with other premises'],
  ['combinedScore', 'Combined score', 'either-differs', 'Items wrong, or with other premises,'],
] as const
