import type { Conventions } from '../argument/conventions.ts'
import { diagramOf, type Diagram } from '../logic/diagrams/choose.ts'
import type { ShownPremise } from '../logic/diagrams/picture.ts'
import { validate } from '../logic/validate.ts'
import { logicOf } from './explain.ts'
import type { Judgement } from './judgement.ts'

/** The diagram for the conclusion that the judgement speaks of, with what its proof assumes. */
export function depict(judgement: Judgement, { standard, existentialImport }: Conventions): Diagram | null {
  const { sentences, premises, conclusion } = logicOf(judgement)
  const { validity, formPremises, relevantPremises, background } = judgement
  // The `semeval` standard rests even an invalid verdict on two premises.
  const used = (standard === 'semeval' && formPremises) || relevantPremises
  const shown = premises.map((proposition, at): ShownPremise => ({
    proposition,
    role: used.length === 0 || used.includes(sentences[at]!) ? 'used' : 'unused',
  }))
  if (validity && background.length > 0) {
    const { assumed } = validate(premises, conclusion, existentialImport, judgement)
    shown.push(...assumed.map((at): ShownPremise => ({ proposition: background[at]!, role: 'assumed' })))
  }
  return diagramOf(shown, conclusion ?? null, existentialImport)
}
