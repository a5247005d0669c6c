import { InputError } from '../core/errors.ts'

/** A flag's percentage, as a share from 0 to 1. */
export function shareOf(flag: string, given: string): number {
  const percent = Number.parseFloat(given)
  // A bare 0.2 could be a fifth, or one in five hundred.
  const isClear = /^\d+$|^\d+(?:\.\d+)?%$/.test(given) && percent <= 100
  if (!isClear) throw new InputError(`${flag} takes a percentage from 0 to 100, such as 20%, and not "${given}".`)
  return percent / 100
}
