import type { Vocabulary } from '../families/romance/member.ts'
import { anyOf, lookup, verbTable, withEndings, withoutAccents, wordSet } from '../families/romance/spelling.ts'

const logical = `${anyOf(`nem sem exceto excepto salvo menos ou se quando enquanto porque algum alguma alguns algumas poucos poucas maioria minoria metade quase aproximadamente exatamente praticamente
  ambos ambas tanto vários várias geralmente normalmente usualmente habitualmente tipicamente frequentemente raramente dificilmente principalmente parcialmente costuma costumam tende tendem
  talvez possivelmente provavelmente possível provável improvável duvidoso duvido supostamente aparentemente alegadamente erroneamente parece parecem poderia poderiam seria seriam
  deveria deveriam acredita acreditam acredito acha acham acho pensa pensam diz dizem nega negam espera esperam ele ela eles elas deles delas você eu quem carece carecem sido`)}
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

export const vocabulary: Vocabulary = {
  logical,
  // "Aves não voadoras", "que se alimentam"
  harmless: `(de | com) mais de | !^ não !(<be> | <wasOrWere> | <knownVerb> | <clitic> | <thereIs> | <article> | <all> | <never> | <belongsVerb> | *am | *em)
    | !^ se &(<verb> | *am | *em) !(<can> | <have>)`,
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
    migrar saltar pular picar fumar rezar ganhar lavar arder morder nascer criar tomar olhar`,
    `contém contenha contenham, põe põem ponha ponham, faz fazem faça façam, dá dão deem, sabe sabem saiba saibam, vem venha venham, lê leem leia leiam,
    requer requerem requeira requeiram, prefere preferem prefira prefiram, dorme dormem durma durmam, vai vão`,
  ),
  rewordings: [
    ['(viva | vivas | vivo | vivos) $', 'vivo'],
    ['[<rel>] (sabe | sabem) &(*ar | *er | *ir)', 'pode'],
  ],
  stem,
}
