import type { OwnRough } from '../families/romance/member.ts'
import { anyOf } from '../families/romance/spelling.ts'
import { agreeing } from './lexicon.ts'

const words: OwnRough['words'] = {
  there: 'allí | ahí | allá',
  notAfter: 'no',
  bareNo: 'no',
  from: 'desde',
  does: 'hace | hacen',
  fails: '(falla | fallan | fracasa | fracasan) [a | de | en | al | para]',
  saidToBe: `${agreeing('dicho conocido sabido encontrado')} (a | para | de) ser`,
  toExist: 'existir',
  toHave: 'tener | poseer',
  toBelong: 'pertenecer',
  toFall: 'caer | entrar | encajar',
  toInclude: 'contener | incluir',
  toOverlap:
    'superponer | superponerse | solapar | solaparse | traslapar | intersecar | intersectar | cruzar | cruzarse',

  rel: '(cual | cuales) &<finite>',
  never: '(en | de) (no | ningún | ninguna) (manera | modo | forma | sentido) | bajo (no | ningunas) circunstancias',
  atLeast: '(a | en) menos !(que | de)',
  few: 'un (poco | pocos) | [un | unos | unas] (selecto | selectos | selectas) (pocos | pocas)',
}

const hints: OwnRough['hints'] = {
  cues: {
    some: 'algún | minoría | más de (un | una | uno)',
    not: 'ni !<laterNegative> | <be> (incapaz | incapaces) | carece | carecen | (falla | fallan) (en | al | a) | (ajeno | ajena | ajenos | ajenas) <to> | (excluye | excluyen)',
    inert:
      'hay que | sido | nosotros | usted | yo | qué | dice | podría | debería | sería | posible &(*ar | *er | *ir) | ya que | porque | todo (esto | ello | lo anterior) | sin (temor | miedo | reservas | vacilar) | ni &<laterNegative> | sea (quien | cual | como) sea',
  },
  doubts: `${anyOf(`mito mentira dudoso dudo duda dudan improbable probable niega niegan niego cree creen piensa piensan
    quizá quizás acaso posiblemente probablemente supuestamente erróneamente excepto salvo mayoría casi mitad generalmente normalmente cuando pocos pocas`)}
    | tal vez | a menos que | posible que | puede [ser] que | mayor parte | o no`,
  inTerm: 'o | u | sin | (más | menos) (de | que)',
}

export const rough: OwnRough = { words, hints }
