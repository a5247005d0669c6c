import type { Progress } from '../contracts/jobs.ts'

export type ToJob =
  | { kind: 'start'; name: string; request: unknown; workspace: string | undefined; annotator?: string }
  | { kind: 'cancel' }

export type FromJob =
  | { kind: 'progress'; progress: Progress }
  | { kind: 'done'; value: unknown; notices: string[] }
  | { kind: 'cancelled' }
  | { kind: 'failed'; message: string }
