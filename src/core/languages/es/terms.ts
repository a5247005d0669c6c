import type { Vocabulary } from '../families/romance/member.ts'
import { anyOf, verbTable, withEndings, withoutAccents, wordSet } from '../families/romance/spelling.ts'
import { agreeing } from './words.ts'

const logical = `${anyOf(`ni sin excepto salvo menos o u cuando mientras porque algún mayoría minoría mitad casi apenas aproximadamente exactamente prácticamente ambos ambas tanto varios varias
  generalmente normalmente usualmente habitualmente típicamente frecuentemente raramente principalmente mayormente parcialmente suele suelen tiende tienden
  quizá quizás acaso posiblemente probablemente posible probable improbable dudoso dudo duda supuestamente aparentemente presuntamente erróneamente parece parecen podría podrían
  sería serían debería deberían cree creen creo piensa piensan dice dicen niega niegan espera esperan él ella ellos ellas nosotros usted yo qué carece carecen sido`)}
  | ${agreeing('alguno')} | pocos | pocas | (poco | poca) !*o | mayor parte | (más | menos) de | por ciento | a menudo | en general | por lo general | tal vez | rara vez | <be> (incapaz | incapaces) | en (lugar | vez) de | ya (que | no)`

/** Feminine nouns that are other words than their masculine look-alikes. */
const OWN_FEMININE =
  wordSet(`casa puerta libra bolsa rama plata banca cuadra suela pata pala barca manga pimienta musica fisica quimica politica logica tecnica
  cuenta punta moda copa foca loma manta marca pasa pasta palma presa raya tela torta vela bola caña cera cola fila gorra huerta leña llanta madera mora
  naranja manzana cereza almendra oliva ciruela planta cuba rata bota gama grada granada pesa rueda seta tala tormenta tuba
  acera arca banda barra bomba braza cala carga cartera cesta cigarra cinta cuchilla cuna faja falla farola fruta
  jarra lima lira maza mina pera pila poza pupila rima resta ria ronda sala tira trama trompa vara venda via hombro`)

/**
 * Takes off number, a verb's plural and gender. Snowball would also join casa and caso, or gato and gatear.
 * A long root loses its vowel, which joins hiberna and hiberne. A short one keeps it, for leche and lecho.
 */
function stem(word: string): string {
  const root = withoutAccents(word).replace(/(?<=..)(?:e?s|e|(?<=..[ae])n)+$/, '')
  if (OWN_FEMININE.has(root)) return root
  return root
    .replace(/z$/, 'c')
    .replace(/(?<=....)es[ao]$|(?<=alema|catala|musulma|capita|guardia)na$/, '')
    .replace(/(?<=..(?:[dst]or|on|ol))[ao]$/, '')
    .replace(/(?<=..)a$/, 'o')
    .replace(/(?<=....)qu$/, 'c')
    .replace(/(?<=....g)u$|(?<=.....)o$/, '')
}

export const vocabulary: Vocabulary = {
  logical,
  // "Aves no voladoras", "libros de no ficción"
  harmless:
    '(de | con) más de | !^ no !(<be> | <wasOrWere> | <knownVerb> | <clitic> | <thereIs> | <article> | <all> | <never> | <belongsVerb> | *an | *en)',
  negation: ['no-', 'no '],
  verbs: verbTable(
    withEndings({
      ecer: 'ece,ecen,ezca,ezcan',
      ucir: 'uce,ucen,uzca,uzcan',
      car: 'ca,can,que,quen',
      gar: 'ga,gan,gue,guen',
      zar: 'za,zan,ce,cen',
      ar: 'a,an,e,en',
      er: 'e,en,a,an',
      ir: 'e,en,a,an',
    }),
    `vivir crecer comer beber necesitar producir conducir respirar hablar escribir leer disfrutar amar enseñar llevar usar utilizar emitir proporcionar realizar recibir
    ladrar maullar cantar correr caminar trabajar estudiar habitar orbitar girar pagar tocar cazar florecer sobrevivir alimentar amamantar fabricar viajar brillar flotar comprar vender
    migrar saltar trepar picar sudar fumar rezar ganar lavar arder latir tejer crear tomar mirar`,
    `vuela vuelan vuele vuelen, contiene contienen contenga contengan, pone ponen ponga pongan, hace hacen haga hagan, da dan den, sabe saben sepa sepan, viene vienen venga vengan,
    requiere requieren requiera requieran, prefiere prefieren prefiera prefieran, duerme duermen duerma duerman, juega juegan juegue jueguen, muere mueren muera mueran, mueve mueven mueva muevan, va van vaya vayan,
    ruge rugen ruja rujan, nace nacen nazca nazcan, sale salen salga salgan, miente mienten mienta mientan`,
  ),
  rewordings: [
    ['(viva | vivas | vivo | vivos) $', 'vivo'],
    ['[<rel>] (sabe | saben) &(*ar | *er | *ir)', 'puede'],
  ],
  stem,
}
