import type { OwnRough } from '../families/romance/member.ts'
import { anyOf } from '../families/romance/spelling.ts'
import { agreeing } from './lexicon.ts'

const words: OwnRough['words'] = {
  there: 'là | là-bas | il y | y &(<areMany> | exister | est (<bareNo> | <notOne> | <atLeast>))',
  notAfter: 'non [pas] | no',
  bareNo: 'non [de] | no | [ne] pas [de] !(<notOne> | mal | peu)',
  from: 'depuis',
  does: 'fait | font',
  fails: '(échoue | échouent | faillit | faillissent) [à | de | pour] | (manque | manquent) (à | de) &être',
  saidToBe: `${agreeing('dit connu su trouvé')} (à | de | pour) être`,
  toExist: 'exister',
  toHave: 'avoir | posséder',
  toBelong: 'appartenir',
  toFall: 'tomber | entrer',
  toInclude: 'contenir | inclure',
  toOverlap: '[se] (chevaucher | recouper | intersecter | croiser | superposer)',

  rel: '(que | quel | quelle | quels | quelles) &(<be> | <can> | <have> | <does>)',
  never: '(dans | en | de | sous) (aucune | non | no) (façon | manière | circonstance | circonstances)',
  atLeast: 'à moins !(de | que)',
  few: 'un quelques | un (sélect | choisi) peu',
  doNot: '<does> [ne] pas',
}

const hints: OwnRough['hints'] = {
  cues: {
    // After a determiner, "personne" is a noun.
    all: '(<every> | <anyOf>) personne &qui',
    no: '<notOne> personne &(qui | ne) | <thereIsNot> !<laterNegative>',
    some: "<atLeast> une personne | minorité | plus d' (un | une)",
    exists: 'il ne (y [en] (a | ait) | [en] existe) &(<notOne> | <nothing>) | existe',
    not: 'ne &([se] <deniedInTerm> | <can> <toBe>) | qui ne &((soit | soient) !pas) | ni !<laterNegative> | <be> (incapable | incapables) | (échoue | échouent) à | exclut | excluent',
    inert: `<article> personne | ne !([se] <deniedInTerm> | <can> <toBe> | [y] * (que | plus | guère)) | ce | eux | nous | vous | je | dit que | pourrait | devrait | serait | possible de | puisque | car | ainsi que
      | tout (cela | ceci) | sans (crainte | risque | réserve | hésitation) | (quel | quelle | quels | quelles) que <they> <be> | en tant que`,
  },
  doubts: `${anyOf(`mythe mensonge douteux improbable probable nie nient croit croient pense pensent prétend prétendent peut-être possiblement
    probablement prétendument sauf excepté hormis plupart majorité presque moitié généralement normalement quand lorsque`)}
    | (je | on) doute | à (moins que | tort) | possible que | se peut | peu de | ou (non | pas)`,
  inTerm: 'ou | sans | (plus | moins) (de | que)',
}

export const rough: OwnRough = { words, hints }
