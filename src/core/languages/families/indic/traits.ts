import type { Traits } from '../../../engine/rules.ts'

/** A subject with no quantifier speaks of the whole kind. Under "it is false that", it may speak of all or of some. */
export const generic: Traits = { whenFalse: null }
export const recurring: Traits = { provided: 'terms-recur' }
export const individual: Traits = { singular: true }
