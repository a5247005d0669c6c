import type { Glosses } from '../families/romance/member.ts'
import { agreeing } from './words.ts'

export const glosses: Glosses = {
  // Ali is also a name.
  there: 'lá | aí | ali &(<areMany> | <exist> | existir | é (<bareNo> | <notOne> | <nothing> | <atLeast>))',
  notAfter: 'não | nao',
  // The English word, where it is not "in the" as in "no mar vivem…".
  bareNo: 'não | nao | no !(mínimo | entanto | !*s * &<verb> (*am | **em))',
  from: 'desde',
  does: 'faz | fazem',
  fails: '(falha | falham | fracassa | fracassam) [a | de | em | ao | para]',
  infinitive: '*ar | *er | *ir | *or | *r-se',
  saidToBe: `${agreeing('dito conhecido sabido encontrado')} (a | para | de) ser`,
  toExist: 'existir',
  toHave: 'ter | possuir',
  toBelong: 'pertencer',
  toFall: 'cair | entrar | encaixar',
  toInclude: 'conter | incluir',
  toOverlap: 'sobrepor | sobrepor-se | intersectar | interceptar | cruzar',
}
