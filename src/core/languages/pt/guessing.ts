import type { Hints } from '../families/romance/member.ts'
import { anyOf } from '../families/romance/spelling.ts'

export const hints: Hints = {
  cues: {
    some: 'minoria | mais de (um | uma)',
    exists: '(se encontra | se encontram | encontra-se | encontram-se) !(<in> | <among>)',
    not: 'nem !<laterNegative> | <be> (incapaz | incapazes) | carece | carecem | (falha | falham) em | (deixa | deixam) de | impede | exclui | excluem',
    inert:
      '!^ se | há que | sido | você | eu | quem | diz | poderia | deveria | seria | possível &(*ar | *er | *ir) | já que | porque | tudo (isso | isto) | sem (medo | receio | reservas | hesitar) | nem &<laterNegative> | seja (quem | qual | como) for',
  },
  doubts: `${anyOf(`mito mentira duvidoso duvido duvida improvável provável nega negam nego acredita acreditam acha acham pensa
    pensam talvez possivelmente provavelmente supostamente erroneamente exceto salvo maioria quase metade geralmente normalmente quando poucos poucas`)}
    | a menos que | possível que | pode ser que | maior parte | ou não`,
  inTerm: 'ou | sem | (mais | menos) (de | que | do que)',
}
