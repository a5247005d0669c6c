/** The model, its download or its server failed. The message is written for the user. */
export class ModelError extends Error {
  override name = 'ModelError'
}

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | null)?.code

export const formatBytes = (bytes: number): string =>
  bytes >= 1e9 ? `${(bytes / 1e9).toFixed(1)} GB` : `${Math.ceil(bytes / 1e6)} MB`
