import type { Hints } from '../families/romance/member.ts'
import { anyOf } from '../families/romance/spelling.ts'

export const hints: Hints = {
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
