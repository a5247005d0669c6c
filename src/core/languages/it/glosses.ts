import type { Glosses } from '../families/romance/member.ts'
import { agreeing } from './words.ts'

export const glosses: Glosses = {
  there: 'là | lì | ivi | ci &esistere',
  notAfter: 'non | no',
  bareNo: 'non | no',
  from: 'da',
  does: 'fa | fanno',
  fails: '(fallisce | falliscono) [a | ad | di | in | nello | per] | (manca | mancano) di &essere',
  infinitive: '*are | *ere | *ire | *rre | *rsi',
  saidToBe: `${agreeing('detto conosciuto noto saputo trovato')} (<to> | di | per) essere`,
  toExist: 'esistere',
  toHave: 'avere | possedere',
  toBelong: 'appartenere',
  toFall: 'cadere | rientrare',
  toInclude: 'contenere | includere',
  toOverlap: 'sovrapporre | sovrapporsi | intersecare | intersecarsi',
}
