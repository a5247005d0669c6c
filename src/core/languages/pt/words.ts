import type { Words } from '../romance/member.ts'
import { anyOf, inflecting, withEndings } from '../romance/spelling.ts'

/** Each gender and number of an adjective. */
export const agreeing = inflecting(withEndings({ o: 'o,a,os,as', vel: 'vel,veis', '': ',s' }))
const plural = inflecting(withEndings({ r: 'r,res', m: 'm,ns', '': ',s' }))
const thirdPersons = withEndings({
  ce: 'ce,cem,ça,çam',
  ca: 'ca,cam,que,quem',
  ui: 'ui,uem,ua,uam',
  a: 'a,am,e,em',
  e: 'e,em,a,am',
})
/** The third persons, indicative and subjunctive, from the singular indicative. */
const third = inflecting(thirdPersons)
const reflexive = (verbs: string) =>
  `(se ${third(verbs)} | ${inflecting((verb) => thirdPersons(verb).map((form) => `${form}-se`))(verbs)})`

export const words = {
  a: 'um | uma | uns | umas',
  theOne: 'o | a',
  theMany: 'os | as',
  these: 'este | esta | estes | estas | esse | essa | esses | essas',
  possessive: anyOf('seu sua seus suas meu minha meus minhas'),
  of: 'de | do | da | dos | das | dum | duma | (daqueles | daquelas | daquilo) &que | desses | dessas | destes | destas',
  to: 'a | à | ao | aos | às',
  in: 'em | no | na | nos | nas | num | numa | dentro <of> | sob',
  among: 'entre | dentre',
  between: 'entre',
  with: 'com',
  by: 'por | para | pelo | pela | pelos | pelas',
  as: 'como',
  preposition: anyOf(
    'à ao aos de do da dos das em no na nos nas num numa com por pelo pela pelos pelas para entre sobre sob desde até contra durante como',
  ),
  rel: 'que | (o | a) qual | (os | as) quais',
  where: 'onde | em que | (no | na | nos | nas) (qual | quais)',
  that: 'que',
  and: 'e',
  but: 'mas | porém | contudo | embora | [e] no entanto | [e] ainda assim',
  both: 'tanto | ambos | ambas',
  bothAnd: 'quanto | como',
  if: '^ se',
  thus: 'então | pois | portanto | consequentemente | por conseguinte',
  they: 'ele | ela | eles | elas | isso | isto',
  ofThem: 'deles | delas | destes | destas | desses | dessas | dos quais | das quais',
  clitic: 'se | lhe | lhes',
  partitive: '<a>',
  number: `# | ${anyOf('dois duas três quatro cinco seis sete oito nove dez doze vinte cem mil centenas milhares milhões dezenas')} | ${agreeing('outro')}`,

  thing: plural('coisa objeto objecto entidade criatura ser indivíduo pessoa item'),
  item: plural('elemento artigo'),
  those: 'aquele | aquela | aquilo | aqueles | aquelas | (os | as | o | a) &que',
  class: anyOf('conjunto grupo classe categoria coleção classificação população âmbito domínio definição descrição'),
  classes: 'conjuntos | grupos | classes | categorias',
  members: plural('membro elemento instância exemplo caso integrante exemplar'),
  kind: plural('tipo forma espécie variedade'),
  piece: plural('peça artigo pedaço item'),
  share: anyOf(
    'parte partes porção parcela número subconjunto grupo fração porcentagem percentagem proporção quantidade segmento seção seleção punhado série subgrupo conjunto',
  ),
  size: `${agreeing('certo determinado pequeno específico seleto reduzido')} | particular`,

  allOf: '(todos | todas) [e (quaisquer | cada (um | uma) <of>)] | todo &o | toda &a',
  every: 'todo | toda | cada [um | uma] | (todo | toda) e (qualquer | cada)',
  anyOf: 'qualquer [(um | uma) &<of>] | quaisquer',
  single: 'só | único | única | sequer',
  entire: `${agreeing('inteiro completo')} | total`,
  entirety: 'a totalidade',
  everything: 'tudo [quanto é] | todo mundo | (todo | todos | todas) &(<rel> | <those>)',
  anything: 'qualquer (coisa | um | uma) | quem [quer que] [é | seja | for] [<a>] | o que quer',
  notOne: 'nenhum | nenhuma | nenhuns | nenhumas | (nem [mesmo | sequer] | não) (um | uma) | zero',
  nothing: 'nada | ninguém',
  something: 'algo | alguém',
  few: `(algum | alguma | alguns | algumas | uns | umas) [poucos | poucas] [seletos | seletas] | [um | uma] ${agreeing('certo determinado')} | vários | várias | diversos | diversas
    | (um | uma) ou mais | um pouco &<of>`,
  atLeast: '(pelo | ao) menos | no mínimo',
  many: `muitos | muitas | poucos | poucas | ${agreeing('numeroso inúmero')} | [uma] (grande | boa) (parte | quantidade) | [um] (grande | bom) número`,
  only: 'só | somente | apenas | unicamente | exclusivamente',
  theOnly: `<the> ${agreeing('único')}`,
  always: 'sempre',
  sometimes: '(às | por) vezes',
  not: 'não | nao | tampouco | nem &sempre',
  notBeforeAll: 'nem | não | nao',
  never: `nunca | jamais | de (forma | maneira | modo | jeito) (algum | alguma | nenhum | nenhuma) | de (nenhum | nenhuma) (forma | maneira | modo)
    | (em | sob) ((nenhum | nenhuma) (caso | sentido | hipótese | circunstância) | (caso | hipótese | circunstância) (algum | alguma | nenhuma)) | em absoluto`,

  isOne: 'é | seja | está | esteja | será | for',
  areMany: 'são | sao | sejam | estão | estejam | serão | forem',
  wasOrWere: 'era | eram | foi | foram | estava | estavam',
  toBe: 'ser | estar | serem',
  can: 'pode | podem | possa | possam | podemos | pode-se | consegue | conseguem | consiga | consigam',
  must: 'deve | devem | deva | devam | deve-se | tem (que | de) &(ser | estar)',
  have: `tem | tenha | tenham | ${third('possui')}`,
  turnsOut: '(acaba | acabam) (sendo | por ser) | (revela-se | revelam-se) [ser]',
  called: `${agreeing('considerado chamado denominado')} [como | de] [sendo | ser]
    | ${agreeing('classificado categorizado catalogado identificado descrito definido rotulado designado caracterizado conhecido reconhecido visto entendido referido tido')} (como [sendo] | entre [<the>])
    | ${agreeing('conhecido reconhecido')} por (ser | serem) | ${agreeing('dito')} (ser | serem | como [sendo])`,
  isCalled: `${reflexive('considera chama denomina')} | ${reflexive('classifica identifica define caracteriza qualifica')} &como`,
  beCalled: 'considerar-se | chamar-se | classificar-se',
  passive: agreeing(
    'comido bebido usado utilizado visto vertido derramado despejado dividido dirigido lido cortado tocado treinado domesticado comprado vendido',
  ),
  belongsVerb: `${third('pertence')} | (faz | fazem | faça | façam) parte`,
  fallsVerb: `${reflexive('enquadra encaixa encontra insere inclui situa')} | cai | caem | ${third('entra figura')}`,
  countsVerb: `${third('conta funciona atua serve qualifica')} como | ${third('constitui')}`,
  included: agreeing('incluído contido compreendido encontrado inserido'),
  excluded: `${agreeing('excluído')} <of> [ser] | fora <of>`,
  subset: plural('subconjunto subgrupo subclasse subcategoria'),
  composed: agreeing('composto formado constituído'),
  consistsVerb: `${third('consiste')} | se compõe | compõe-se`,
  includes: `contém | tem | ${third('inclui abrange compreende possui')}`,
  wholly: 'completamente | totalmente | inteiramente | integralmente | mutuamente | por completo | simplesmente',
  separate: agreeing('excludente exclusivo disjunto separado incompatível'),
  distinct: agreeing('distinto diferente'),
  overlaps: `se (sobrepõe | sobrepõem) | sobrepõem-se | ${reflexive('cruza intersecta intercepta')} | ${third('intersecta intercepta cruza')}`,
  excludeEachOther: '(se excluem | excluem-se) mutuamente',
  overlap: 'sobreposição | interseção | intersecção',
  shares: third('compartilha partilha'),
  inCommon: 'em comum | comuns',
  same: 'mesmo | mesma',
  able: 'capaz | capazes',
  ability: 'capacidade | habilidade',
  endowed: `${agreeing('dotado provido')} <of>`,
  unable: '<be> (incapaz | incapazes) de',
  hasNo: '<not> <have> <notOne> | (carece | carecem) de',
  failsToBe: '(não (chega a | chegam a) | (deixa | deixam) de | (falha | falham) em) ser',
  madeOf: `${agreeing('feito fabricado')} (<of> | com)`,
  thereIs:
    '(deve | devem) (haver | existir) | há | ha | haja | existe | existem | exista | existam | (pode-se | podemos) encontrar',
  thereIsNot: '<not> (<thereIs> | pode (haver | existir)) | inexiste | inexistem',
  suchThing: '(tal coisa | algo) como | tal',
  found: `(pode | podem) ser ${agreeing('encontrado')} | existe | existem`,
} satisfies Words
