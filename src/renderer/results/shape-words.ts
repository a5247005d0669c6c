import { NO_FALLACY, type Shape } from '../../core/scoring/shapes.ts'
import { NO_FORM } from '../../contracts/systems.ts'

export function wordShape(shape: Shape, value: string): string {
  if (value === NO_FORM) return 'No form'
  if (value === NO_FALLACY) return 'Valid forms'
  return shape === 'figure' ? `Figure ${value}` : value
}
