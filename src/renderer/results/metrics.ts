/** The official metrics, in the order in which every table shows them. */
export const METRICS = [
  ['accuracy', 'Accuracy'],
  ['contentEffect', 'Content effect'],
  ['f1Premises', 'Premise F1'],
  ['combinedScore', 'Combined score'],
] as const
