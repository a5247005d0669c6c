import type { Glosses } from '../families/romance/member.ts'
import { agreeing } from './words.ts'

export const glosses: Glosses = {
  there: 'allí | ahí | allá',
  notAfter: 'no',
  bareNo: 'no',
  from: 'desde',
  does: 'hace | hacen',
  fails: '(falla | fallan | fracasa | fracasan) [a | de | en | al | para]',
  infinitive: '*ar | *er | *ir | *arse | *erse',
  saidToBe: `${agreeing('dicho conocido sabido encontrado')} (a | para | de) ser`,
  toExist: 'existir',
  toHave: 'tener | poseer',
  toBelong: 'pertenecer',
  toFall: 'caer | entrar | encajar',
  toInclude: 'contener | incluir',
  toOverlap:
    'superponer | superponerse | solapar | solaparse | traslapar | intersecar | intersectar | cruzar | cruzarse',
}
