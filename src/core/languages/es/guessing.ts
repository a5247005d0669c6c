import type { Hints } from '../families/romance/member.ts'
import { anyOf } from '../families/romance/spelling.ts'

export const hints: Hints = {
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
