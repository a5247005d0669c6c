export interface Progress {
  done: number
  total: number
  /** What is being done, such as "Reading" or "Checking the model". */
  stage: string
}
