import type { Glosses } from '../families/romance/member.ts'
import { agreeing } from './words.ts'

export const glosses: Glosses = {
  there: 'là | là-bas | il y | y &(<areMany> | exister | est (<bareNo> | <notOne> | <atLeast>))',
  notAfter: 'non [pas] | no',
  bareNo: 'non [de] | no | [ne] pas [de] !(<notOne> | mal | peu)',
  from: 'depuis',
  does: 'fait | font',
  fails: '(échoue | échouent | faillit | faillissent) [à | de | pour] | (manque | manquent) (à | de) &être',
  infinitive: '*er | *ir | *re',
  saidToBe: `${agreeing('dit connu su trouvé')} (à | de | pour) être`,
  toExist: 'exister',
  toHave: 'avoir | posséder',
  toBelong: 'appartenir',
  toFall: 'tomber | entrer',
  toInclude: 'contenir | inclure',
  toOverlap: '[se] (chevaucher | recouper | intersecter | croiser | superposer)',
}
