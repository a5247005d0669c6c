import type { OwnLexicon, Words } from '../families/romance/member.ts'
import {
  anyOf,
  inflecting,
  lookup,
  verbTable,
  withEndings,
  withoutAccents,
  wordSet,
} from '../families/romance/spelling.ts'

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

const words = {
  a: 'um | uma | uns | umas',
  theOne: 'o | a',
  theMany: 'os | as',
  these: 'este | esta | estes | estas | esse | essa | esses | essas',
  thatOne: '<theOne>',
  possessive: anyOf('seu sua seus suas meu minha meus minhas'),
  of: 'de | do | da | dos | das | dum | duma | (daqueles | daquelas | daquilo) &que | desses | dessas | destes | destas',
  to: 'a | à | ao | aos | às',
  in: 'em | no | na | nos | nas | num | numa | dentro <of> | sob',
  among: 'entre | dentre',
  between: 'entre',
  with: 'com',
  by: 'por | para | pelo | pela | pelos | pelas',
  as: 'como',
  // "Pelo" is also fur.
  preposition: `${anyOf('à ao aos de do da dos das em no na nos nas num numa com por pela pelas para entre sobre sob desde até contra durante como')} | (pelo | pelos) !($ | <and> | <or> | <be> | <not>)`,
  rel: 'que | (o | a) qual | (os | as) quais',
  where: 'onde | em que | (no | na | nos | nas) (qual | quais)',
  that: 'que',
  and: 'e',
  but: 'mas | porém | contudo | embora | [e] no entanto | [e] ainda assim',
  both: 'tanto | ambos | ambas',
  bothAnd: 'quanto | como',
  if: '^ se | se &(alguém | algo)',
  thus: 'então | pois | portanto | consequentemente | por (conseguinte | consequência | isso)',
  they: 'ele | ela | eles | elas | isso | isto',
  ofThem: 'deles | delas | destes | destas | desses | dessas | dos quais | das quais | de (eles | elas)',
  clitic: 'se | lhe | lhes',
  noVerb: '*s | *do | *vo | *vel | *dora',
  partitive: '<a>',
  number: `# | ${anyOf('dois duas três quatro cinco seis sete oito nove dez doze vinte cem mil centenas milhares milhões dezenas')} | ${agreeing('outro')}`,

  object: plural('coisa objeto objecto entidade item'),
  creature: plural('criatura ser indivíduo'),
  people: 'pessoa | pessoas | gente',
  item: plural('elemento artigo'),
  those: 'aquele | aquela | aquilo | aqueles | aquelas | (os | as | o | a) &que',
  class: anyOf('conjunto grupo classe categoria coleção classificação população âmbito domínio definição descrição'),
  classes: 'conjuntos | grupos | classes | categorias',
  members: plural('membro elemento instância exemplo caso integrante exemplar'),
  kind: plural('tipo forma espécie variedade'),
  type: 'tipo',
  piece: plural('peça artigo pedaço item'),
  share: anyOf(
    'parte partes porção parcela número subconjunto grupo fração porcentagem percentagem proporção quantidade segmento seção seleção punhado série quantia subgrupo conjunto',
  ),
  size: `${agreeing('certo determinado pequeno específico seleto reduzido')} | particular`,

  allOf: '(todos | todas) [e (quaisquer | cada (um | uma) <of>)] | todo &o | toda &a',
  every: 'todo | toda | cada [um | uma] | (todo | toda | cada | qualquer) e (qualquer | cada | todo | toda)',
  anyOf: 'qualquer [(um | uma) &<of>] | quaisquer',
  single: 'só | único | única | sequer',
  entire: `${agreeing('inteiro completo')} | total`,
  entirety: 'a totalidade | 100 % | cem por cento',
  everything: 'tudo [quanto é] | todo mundo | (todo | todos | todas) &(<rel> | <those>)',
  anything: 'qualquer (coisa | um | uma) | quem [quer que] [é | seja | for] [<a>] | o que quer',
  whoever: 'quem',
  notOne: 'nenhum | nenhuma | nenhuns | nenhumas | (nem [mesmo | sequer] | não) (um | uma) | zero',
  nothing: 'nada | ninguém',
  something: 'algo | alguém',
  few: `(algum | alguma | alguns | algumas | uns | umas) [poucos | poucas] [seletos | seletas] | [um | uma] ${agreeing('certo determinado')} | <several> | diversos | diversas
    | (um | uma) ou (mais | dois | duas)`,
  aMany: 'uns | umas',
  atLeast: '(pelo | ao) menos | no mínimo',
  orTwo: 'ou (dois | duas)',
  many: `muitos | muitas | não (poucos | poucas) | ${agreeing('numeroso inúmero')} | [uma] (grande | boa) (parte | quantidade | parcela | porção) | [um] (grande | bom) número`,
  only: 'só | somente | apenas | unicamente | exclusivamente',
  theOnly: `<the> ${agreeing('único')}`,
  always: 'sempre',
  necessarily:
    'necessariamente | forçosamente | inevitavelmente | invariavelmente | inerentemente | claramente | obviamente | evidentemente | por necessidade | em (todos os casos | cada caso)',
  noneAfter: 'nenhum | nenhuma | algum | alguma',
  sometimes: '(às | por) vezes | em (alguns | certos) casos',
  not: 'não | nao | tampouco | nem &sempre',
  notBeforeAll: 'nem | não | nao',
  never: `nunca | jamais | de (forma | maneira | modo | jeito) (algum | alguma | nenhum | nenhuma) | de (nenhum | nenhuma) (forma | maneira | modo)
    | (em | sob) ((nenhum | nenhuma) (caso | sentido | hipótese | circunstância) | (caso | hipótese | circunstância) (algum | alguma | nenhuma)) | em absoluto`,

  or: 'ou',
  nor: '[e] nem !(sempre | todo | toda | todos | todas | tudo)',
  either: 'ou',
  atOnce: 'ao mesmo tempo | simultaneamente',
  butNotBoth: '<but> não (ambos | ambas | os dois | as duas) [[as] coisas]',
  without: 'sem',
  except: 'exceto | excepto | salvo | menos !(de | que | do) | (com | à) exceção <of>',
  unless: '(a menos | a não ser) que | (salvo | exceto) se',
  for: 'para [se]',
  sufficient: '[[uma] condição] suficiente',
  suffices: 'basta',
  necessary: '[[uma] condição] (necessário | necessária | indispensável) | [um] requisito',
  oneMust: 'é (necessário | preciso | indispensável) | deve-se | tem-se (de | que)',

  pronoun: 'ele | ela',
  pronouns: 'eles | elas',
  thisOne: 'você | isto | isso | aquilo | (este | esta | esse | essa) &([não] <isOne>)',
  speaker: 'eu | tu',
  iAm: 'sou | és | estou | estás',
  anyone: 'ninguém | alguém | todo mundo | quem',
  theSameAs: '(o mesmo | a mesma [pessoa]) que',

  very: 'muito',
  adverb:
    'fica | torna | permanece | aparenta | mais | tão | muito | pouco | bem | mal | meio | bastante | *mente | *ando | *endo | *indo',
  prenominal: `(bom | boa | bons | boas | mau | má | maus | más | ${agreeing('grande pequeno belo')}) &*`,
  opaque: `ex | ${agreeing('antigo falso suposto pretenso futuro aparente')} | pseudo`,
  opaqueAfter: `${agreeing('falso fictício imaginário falsificado aposentado reformado postiço')} | de (brinquedo | pelúcia | mentira) | em potencial`,
  lookalike: `(leão | leões | ${plural('lobo cavalo elefante estrela ouriço')}) (${agreeing('marinho')} | do mar)`,

  most: '[a] [grande] (maioria | maior parte) | mais (da | de) metade',
  several: 'vários | várias',
  notMany: '[muito] (poucos | poucas)',
  everyone: 'tudo | todos | todo mundo | toda a gente',
  noneBut: '(ninguém | nada) (além <of> | senão | a não ser)',
  pleases: 'agrada | agradam',
  infinitive: '*ar | *er | *ir | *or | *r-se',

  isOne: 'é | seja | está | esteja | será | for',
  areMany: 'são | sao | sejam | estão | estejam | serão | forem',
  wasOrWere: 'foi | foram | era | eram | estava | estavam',
  been: 'sido',
  hasDone: 'tem | tenha | tenham',
  stays: 'fica | ficam | fique | fiquem | permanece | permanecem | cai | caem | se (encontra | encontram)',
  exist: 'existe | existem',
  empty: 'vazio | vazia',
  otherThan: 'algo diferente <of> | (tudo | qualquer coisa) (menos | exceto)',
  isNothingBut: 'não (<be> (mais [do] que | senão) | (passa | passam) de) | nada mais <be> [do] que',
  withoutBeing: 'sem ser | a (menos | não ser) que seja',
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
  belongsVerb: `${third('pertence')} | (faz | fazem | faça | façam) parte | ${third('corresponde')} &(à (descrição | definição))`,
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
  overlaps: `(faz | fazem) <overlap> | se (sobrepõe | sobrepõem) | sobrepõem-se | ${reflexive('cruza intersecta intercepta')} | ${third('intersecta intercepta cruza')}`,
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
  failsToBe: '(não (chega a | chegam a) | (deixa | deixam) de) ser',
  madeOf: `${agreeing('feito fabricado')} (<of> | com)`,
  thereIs:
    '(deve | devem) (haver | existir) | há | ha | haja | existe | existem | exista | existam | (pode-se | podemos | se pode | você pode) encontrar',
  thereIsNot:
    '<not> (<thereIs> | pode (haver | existir) | se (encontra | encontram) !(<in> | <among>)) | inexiste | inexistem',
  oneFinds: '(se (encontra | encontram) | encontra-se | encontram-se) !(<preposition> | <that>)',
  suchThing: '(tal coisa | algo) como | tal',
  found: `(pode | podem) ser ${agreeing('encontrado')} | existe | existem`,
} satisfies Words

const logical = `${anyOf(`nem sem menos se quando enquanto porque algum alguma alguns algumas maioria minoria metade quase aproximadamente exatamente praticamente
  ambos ambas tanto vários várias geralmente normalmente usualmente habitualmente tipicamente frequentemente raramente dificilmente principalmente parcialmente costuma costumam tende tendem
  talvez possivelmente provavelmente possível provável improvável duvidoso duvido supostamente aparentemente alegadamente erroneamente parece parecem poderia poderiam seria seriam
  deveria deveriam acredita acreditam acredito acha acham acho pensa pensam diz dizem nega negam espera esperam ele ela eles elas deles delas você eu sou és quem carece carecem sido`)}
  | maior parte | mais de | por cento | em geral | muitas vezes | <be> (incapaz | incapazes) | em vez de | já (que | não) | mais <a>`

/** Feminine nouns that are other words than their masculine look-alikes. */
const OWN_FEMININE =
  wordSet(`casa porta bolsa rama prata banca quadra sola barca manga musica fisica quimica politica logica tecnica conta ponta moda copa foca
  manta marca pasta palma presa tela torta vela bola cana cera cola fila horta lenha planta bota bala cavala cigarra cobra mala mata pinga roda sela tampa
  libra arca banda barra bolha braça caneca carga carteira cesta cinta espinha fada fossa fruta grama jarra lima linha lixa mina palha pia poça
  prega saca sala sapata seta tesoura tora trilha vala vara vinha`)

const IRREGULAR = lookup(
  'cão:cao cães:cao cadela:cao cadelas:cao mãe:mae mães:mae pais:pai paises:país leoa:leao leoas:leao boa:bom boas:bom',
)

/**
 * Takes off number, a verb's plural and gender. Snowball would also join casa and caso.
 * A long root loses its vowel, which joins hiberna and hiberne. A short one keeps it, for leite and leito.
 */
function stem(word: string): string {
  const root =
    IRREGULAR.get(word) ??
    withoutAccents(word)
      .replace(/(?:ões|ães|ãos?|ãs?)$/, 'ao')
      .replace(/(?<=...)(?<!p|decl|enc)aram$/, 'ou')
      .replace(/ns$/, 'm')
      .replace(/(?<=.[aeou])is$/, 'l')
      .replace(/(?<=..)[ei]l$|(?<=..)is?$/, 'l')
      .replace(/(?<=..)(?:e?s|e|(?<=..[ae])m)+$/, '')
  if (OWN_FEMININE.has(root)) return root
  return root
    .replace(/(?<=....)es[ao]$/, '')
    .replace(/(?<=..[dst]or)[ao]$/, '')
    .replace(/(?<=..)a$/, 'o')
    .replace(/(?<=....)qu$/, 'c')
    .replace(/(?<=....g)u$|(?<=.....)o$/, '')
}

export const lexicon: OwnLexicon = {
  words,
  logical,
  // "Aves não voadoras", "que se alimentam"
  harmless: `!^ nada ($ | &<in>) | (acredita | acreditam) <in> | (de | com) mais de | !^ não !(<be> | <wasOrWere> | <knownVerb> | <clitic> | <thereIs> | <article> | <all> | <never> | <belongsVerb> | *am | *em)
    | !^ se &(<verb> | {verbOfMany} | {verb} !~((é | são) [<a>] * * *)) !(<article> | <pronoun> | <be> | <not>) !(<can> | <have>)`,
  negation: ['não-', 'não ', 'nao '],
  verbs: verbTable(
    withEndings({
      cer: 'ce,cem,ça,çam',
      zir: 'z,zem,za,zam',
      car: 'ca,cam,que,quem',
      gar: 'ga,gam,gue,guem',
      ar: 'a,am,e,em',
      er: 'e,em,a,am',
      ir: 'e,em,a,am',
    }),
    `viver crescer comer beber precisar necessitar produzir conduzir respirar falar escrever gostar amar ensinar levar usar utilizar emitir fornecer realizar receber voar nadar
    latir miar cantar correr andar trabalhar estudar habitar morar orbitar girar pagar tocar florescer sobreviver alimentar amamentar fabricar viajar brilhar flutuar comprar vender morrer mover jogar
    migrar saltar pular picar fumar rezar ganhar lavar arder morder nascer criar tomar olhar votar entrar participar praticar cozinhar dançar ajudar respeitar aprender assistir cumprir passar merecer obedecer conhecer enganar roubar entender`,
    `contém contenha contenham, põe põem ponha ponham, faz fazem faça façam, dá dão deem, sabe sabem saiba saibam, vem venha venham, lê leem leia leiam,
    requer requerem requeira requeiram, prefere preferem prefira prefiram, dorme dormem durma durmam, vai vão, mente mentem minta mintam, dirige dirigem dirija dirijam, quer querem queira queiram`,
  ),
  rewordings: [
    { pattern: 'minha | minhas', becomes: 'meu', example: ['minhas amigas', 'meu amigo'] },
    { pattern: 'sua | suas', becomes: 'seu', example: ['suas amigas', 'seu amigo'] },
    { pattern: '(viva | vivas | vivo | vivos) $', becomes: 'vivo', example: ['criaturas vivas', 'seres vivos'] },
    {
      pattern: '[<rel>] (sabe | sabem | saiba | saibam) &(*ar | *er | *ir)',
      becomes: 'pode',
      example: ['sabe nadar', 'podem nadar'],
    },
    { pattern: '^ (sou | estou) $', becomes: 'eu', example: ['sou', 'eu'] },
    { pattern: '^ (és | estás) $', becomes: 'tu', example: ['és', 'tu'] },
  ],
  tolerated:
    '!^ (todos os dias | sempre) | sido | deveria | deveriam | quando | acredita | acreditam | pensa | pensam | diz | dizem | espera | esperam | (mais | menos) de',
  numerals: 'dois três quatro cinco seis sete oito nove dez onze doze',
  persons: {
    listed: `eu tu ele ela você pessoa gente homem mulher humano criança menino garoto rapaz bebê adulto idoso jovem pai mãe filho irmão avô neto tio primo sobrinho marido esposa amigo inimigo vizinho
      colega sócio convidado cidadão estrangeiro aluno estudante professor médico doutor enfermeiro cirurgião advogado juiz policial soldado piloto marinheiro cozinheiro padeiro
      carpinteiro operário mineiro agricultor bombeiro engenheiro arquiteto filósofo poeta escritor pintor ator atriz cantor bailarino atleta jogador trabalhador empregado
      empresário banqueiro funcionário servidor ministro deputado senador rei rainha monge ladrão herói santo sábio grego brasileiro fumante vendedor leitor cliente testemunha candidato político músico eleitor habitante paciente chefe líder membro português`,
    endings: /(?:[^lpv]ista|olog[oa])s?$/,
  },
  animals: {
    listed: `animal mamífero ave pássaro peixe réptil inseto cão cachorro gato cavalo vaca porco ovelha cabra coelho rato leão tigre lobo raposa urso macaco elefante girafa baleia golfinho tubarão cobra sapo
      tartaruga abelha formiga aranha pato galinha pombo águia burro`,
  },
  adjectives: {
    listed: `menor maior vermelho branco preto negro azul verde amarelo cinzento loiro moreno esperto tolo louco sério culto educado valente corajoso covarde gentil inteligente famoso perigoso selvagem maduro redondo
      saudável vivo livre sincero preguiçoso tímido raro verdadeiro carnívoro`,
    endings:
      /..(?:os[oa]|[ai]d[oa]|iv[oa]|ic[oa]|ve[li]|[ae]nte|[dt]ora?|[aei]n[oa]|esa?|a[li]|ar|il|ari[oa]|[ie][vfp][eo]r[oa]|e[nrs]t[oa]|ud[oa])(?:e?s)?$/,
  },
  antonyms: `rico:pobre alto:baixo grande:pequeno bom:mau rápido:lento jovem:velho novo:velho caro:barato forte:fraco fácil:difícil seco:molhado limpo:sujo duro:mole
    doce:amargo pesado:leve frio:quente longo:curto largo:estreito gordo:magro alegre:triste vivo:morto saudável:doente culpado:inocente corajoso:covarde bonito:feio casado:solteiro`,
  negatable: `mortal feliz justo legal moral racional lógico útil possível capaz visível prudente paciente honesto leal fiel responsável seguro estável perfeito completo correto exato
    puro maduro culto agradável confortável sensato sensível vertebrado orgânico regular finito real ativo competente obediente organizado conhecido par`,
  morphology: {
    stem,
    verb: /(?:[aeáêé]m?|ão|[oei]u|[aeiou]z|[aouõ]i|quer|-se)$/,
    verbOfMany: /..(?:[ae]m|[aei]rão)(?:-se)?$/,
    past: /(?:[oei]u|[aei]ram|avam?)$/,
    participle: /..[ai]d[oa]s?$/,
    noun: /..(?:idade|itude)s?$/,
    plural: /s$/,
    differInGender: (a, b) => /as?$/.test(a.word) !== /as?$/.test(b.word),
    determiners:
      'o a os as um uma uns umas todo toda cada qualquer algum alguma alguns algumas nenhum nenhuma certos certas muitos muitas há existem de do da dos das em no na com',
    beforeEither: 'são sao sejam eram',
    doer: /(?:[aei]dor|ant|ent)$/,
  },
}
