import type { OwnRough } from '../families/romance/member.ts'
import { anyOf } from '../families/romance/spelling.ts'
import { agreeing } from './lexicon.ts'

const words: OwnRough['words'] = {
  // Ali is also a name.
  there: 'lá | aí | ali &(<areMany> | <exist> | existir | é (<bareNo> | <notOne> | <nothing> | <atLeast>))',
  notAfter: 'não | nao',
  // The English word, where it is not "in the" as in "no mar vivem…".
  bareNo: 'não | nao | no !(mínimo | entanto | !*s * &<verb> (*am | **em))',
  from: 'desde',
  does: 'faz | fazem',
  fails: '(falha | falham | fracassa | fracassam) [a | de | em | ao | para]',
  saidToBe: `${agreeing('dito conhecido sabido encontrado')} (a | para | de) ser`,
  toExist: 'existir',
  toHave: 'ter | possuir',
  toBelong: 'pertencer',
  toFall: 'cair | entrar | encaixar',
  toInclude: 'conter | incluir',
  toOverlap: 'sobrepor | sobrepor-se | intersectar | interceptar | cruzar',

  rel: '(qual | quais | quem) &<finite>',
  never:
    '(em | de) (<bareNo> | nenhum | nenhuma) (maneira | modo | forma | jeito | sentido) | sob (<bareNo> | nenhumas) circunstâncias',
  atLeast: 'em menos !de',
  few: 'um (pouco | poucos) | [um | uns | umas] (seleto | seletos | seletas) (poucos | poucas)',
  opener: '(lá | ali) &(<thereIs> !<bareNo> | <thereIsNot>)',
}

const hints: OwnRough['hints'] = {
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

export const rough: OwnRough = { words, hints }
