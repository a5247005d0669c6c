/** A fault in what the user gave us. Its message is written for them, and the command line exits with 2. */
export class InputError extends Error {
  override name = 'InputError'
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
