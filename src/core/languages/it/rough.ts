import type { OwnRough } from '../families/romance/member.ts'
import { anyOf } from '../families/romance/spelling.ts'
import { agreeing } from './lexicon.ts'

const words: OwnRough['words'] = {
  there: 'là | lì | ivi | ci &esistere',
  notAfter: 'non | no',
  bareNo: 'non | no',
  from: 'da',
  does: 'fa | fanno',
  fails: '(fallisce | falliscono) [a | ad | di | in | nello | per] | (manca | mancano) di &essere',
  saidToBe: `${agreeing('detto conosciuto noto saputo trovato')} (<to> | di | per) essere`,
  toExist: 'esistere',
  toHave: 'avere | possedere',
  toBelong: 'appartenere',
  toFall: 'cadere | rientrare',
  toInclude: 'contenere | includere',
  toOverlap: 'sovrapporre | sovrapporsi | intersecare | intersecarsi',

  rel: '(quale | quali | chi) &<finite>',
  never: '(in | sotto) <bareNo> (modo | caso | senso | circostanza | circostanze | maniera)',
  thereIsNot: '<thereIs> no',
  atLeast: '(a | al) meno !(che | di)',
  few: 'un (poco | pochi) | [un] (selezionato | selezionati | scelto | scelti) pochi | pochi eletti',
}

const hints: OwnRough['hints'] = {
  cues: {
    some: 'minoranza | più di (un | una | uno)',
    not: 'né !<laterNegative> | <be> (incapace | incapaci | privo | priva | privi | prive) | (falliscono | fallisce | mancano | manca) (a | ad | di) | esclude | escludono',
    inert:
      'noi | io | chi | loro | dice | potrebbe | dovrebbe | sarebbe | possibile &*re | poiché | perché | tutto (ciò | questo) !<rel> | senza (timore | riserve | esitazione) | né &<laterNegative> | chiunque [<they>] sia',
  },
  doubts: `${anyOf(`mito bugia dubito dubita improbabile probabile nega negano nego crede credono pensa pensano forse magari
    possibilmente probabilmente presumibilmente erroneamente eccetto tranne salvo maggioranza quasi metà generalmente normalmente quando pochi poche`)}
    | è dubbio | a meno che | possibile che | può darsi | maggior parte | di solito | o no`,
  inTerm: 'o | od | senza | (più | meno) (di | che)',
}

export const rough: OwnRough = { words, hints }
