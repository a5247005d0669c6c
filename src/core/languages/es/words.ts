import type { Words } from '../families/romance/member.ts'
import { denyBefore } from '../families/romance/phrases.ts'
import { anyOf, inflecting, withEndings } from '../families/romance/spelling.ts'

/** Each gender and number of an adjective. */
export const agreeing = inflecting(withEndings({ o: 'o,a,os,as', e: 'e,es', a: 'a,as', '': ',es' }))
const plural = inflecting(withEndings({ o: 'o,os', e: 'e,es', a: 'a,as', '': ',es' }))
/** The third persons, indicative and subjunctive, from the singular indicative. */
const third = inflecting(
  withEndings({
    ece: 'ece,ecen,ezca,ezcan',
    ca: 'ca,can,que,quen',
    za: 'za,zan,ce,cen',
    a: 'a,an,e,en',
    e: 'e,en,a,an',
  }),
)

const deeming = 'considera llama denomina'
const classing = 'clasifica categoriza cataloga identifica describe define etiqueta designa caracteriza'

export const words = {
  a: 'un | una | uno | unos | unas',
  theOne: 'el | la',
  theMany: 'los | las',
  these: 'este | esta | estos | estas | ese | esa | esos | esas',
  thatOne: '<theOne>',
  possessive: 'su | sus | mi | mis | tu | tus',
  of: 'de | del',
  to: 'a | al',
  in: 'en | dentro (de | del) | bajo &<the>',
  among: '[de] entre',
  between: 'entre',
  with: 'con',
  by: 'por | para',
  as: 'como',
  preposition: anyOf(
    'a al de del en con por para entre sobre desde hacia hasta contra durante según mediante tras como',
  ),
  rel: 'que | quien | quienes | (el | la) cual | (los | las) cuales | (cual | cuales) &<finite>',
  where: 'donde | en [<the>] (que | cual | cuales)',
  that: 'que',
  and: 'y | e',
  but: 'pero | sino | aunque | [y] sin embargo | [y] no obstante | [y] aun así',
  both: 'tanto | ambos | ambas',
  bothAnd: 'como',
  if: 'si',
  thus: 'entonces | pues | por [lo] tanto | por consiguiente | por ende | en consecuencia',
  they: 'él | ella | ellos | ellas | estos | estas | eso | esto',
  ofThem: 'de (ellos | ellas | estos | estas | esos | esas | los cuales | las cuales)',
  clitic: 'se | le | les',
  noVerb: '*s | *o | *ble | *dora',
  partitive: '<a>',
  number: `# | ${anyOf('dos tres cuatro cinco seis siete ocho nueve diez doce veinte cien mil cientos miles millones docenas')} | ${agreeing('otro')}`,

  thing: `${plural('cosa objeto entidad criatura ser individuo persona ente')} | ítem | ítems | gente`,
  item: plural('elemento artículo'),
  those: 'aquel | aquella | aquello | aquellos | aquellas | (esos | esas | los | las | el | la | lo) &que',
  class: anyOf(
    'conjunto grupo clase categoría colección clasificación población ámbito dominio definición descripción',
  ),
  classes: 'conjuntos | grupos | clases | categorías',
  members: plural('miembro elemento instancia ejemplo caso integrante ejemplar'),
  kind: plural('tipo clase forma especie variedad'),
  type: 'tipo',
  piece: plural('pieza artículo trozo pedazo'),
  share: `${anyOf('parte partes porción número subconjunto grupo fracción porcentaje proporción cantidad segmento sección selección puñado par serie subgrupo conjunto sector cuota monto')}`,
  size: `${agreeing('cierto determinado pequeño específico concreto selecto reducido')} | particular`,

  allOf: `(todos | todas) [y cada (uno | una) de] | (todo | toda) &(el | la)`,
  every:
    'todo | toda | cada [uno | una] | (todo | toda | cada | cualquier) y (cada | cualquier | todo | toda) | (todos | todas) y cada (uno | una)',
  anyOf: 'cualquier | cualquiera &<of> | cualesquiera',
  single: 'solo | sola | único | única | individual',
  entire: `${agreeing('entero completo')} | total`,
  entirety: 'la totalidad | [el] (100 % | cien por (cien | ciento))',
  everything: 'todo &(lo | aquello | el que | aquel) | todo cuanto [es] | todo el mundo | (todos | todas) &<rel>',
  anything: 'cualquier cosa | cualquiera | quienquiera | (quien | quienes) [es | sea | son] [<a>]',
  whoever: 'quien | quienes',
  notOne: 'ningún | ninguno | ninguna | ningunos | ningunas | (ni [siquiera] | no) (un | una | uno) | cero',
  nothing: 'nada | nadie',
  something: 'algo | alguien',
  few: `algún | ${agreeing('alguno')} [pocos | pocas | cuantos | cuantas] | [un | una] ${agreeing('cierto determinado')} | varios | varias | diversos | diversas
    | (unos | unas) [pocos | pocas | cuantos | cuantas] | (uno | una) o (más | dos) | un (poco | pocos) | [un | unos | unas] (selecto | selectos | selectas) (pocos | pocas) | algo &de`,
  aMany: 'unos | unas',
  atLeast: 'al menos | (a | en) menos !(que | de) | por lo menos | como mínimo',
  orTwo: 'o dos',
  many: `${agreeing('mucho numeroso')} | bastantes | [no] (pocos | pocas) | [una] (gran | buena) (parte | cantidad | porción) | [un] (gran | buen) número | un montón`,
  only: 'solo | solamente | únicamente | exclusivamente',
  theOnly: `<the> ${agreeing('único')}`,
  always: 'siempre',
  necessarily:
    'necesariamente | forzosamente | inevitablemente | invariablemente | inherentemente | claramente | obviamente | evidentemente | por necesidad | en (todos los casos | cada caso)',
  noneAfter: 'ninguno | ninguna',
  sometimes: 'a veces | en ocasiones | en (algunos | ciertos) casos',
  not: 'no | tampoco',
  notBeforeAll: 'no',
  never: `nunca [jamás] | jamás | de (ninguna (manera | forma) | ningún modo | (modo | manera | forma) (alguno | alguna)) | en (absoluto | modo alguno)
    | (en | bajo) (ningún (caso | sentido | modo | concepto) | ninguna circunstancia) | para nada | (en | de) (no | ningún | ninguna) (manera | modo | forma | sentido) | bajo (no | ningunas) circunstancias`,

  isOne: 'es | sea | está | esté | será',
  areMany: 'son | sean | están | estén | serán',
  wasOrWere: 'era | eran | fue | fueron | estaba | estaban',
  been: 'sido',
  hasDone: 'ha | han | haya | hayan',
  stays: 'queda | quedan | quede | queden | permanece | permanecen | cae | caen | se (encuentra | encuentran)',
  exist: 'existe | existen',
  empty: 'vacío | vacía',
  otherThan: 'algo (distinto | diferente) (<of> | <to>) | cualquier cosa (menos | excepto) | todo menos',
  isNothingBut: 'no <be> (más que | sino | otra cosa que)',
  withoutBeing: 'sin ser | a menos que sea | si no es',
  toBe: 'ser | estar',
  can: '[se] (puede | pueden | pueda | puedan) | podemos',
  must: '[se] (debe | deben | deba | deban) [de] | (tiene | tienen) que | (ha | han) de',
  have: `tiene | tienen | tenga | tengan | ${third('posee')}`,
  turnsOut: `${third('resulta')} ser | (se (sabe | ha demostrado | observa) | [se] puede (decir | afirmar) [se] | puede decirse) que <be>`,
  called: `<saidToBe> | ${agreeing('considerado llamado denominado')} [como] [ser]
    | ${agreeing('clasificado categorizado catalogado identificado descrito definido etiquetado designado caracterizado conocido reconocido visto entendido referido')} (como [siendo] | entre [<the>])
    | ${agreeing('conocido reconocido')} por ser`,
  isCalled: `se [le | les | lo | la | los | las] (${third(deeming)} [que <be>] | (${third(classing)} | conoce | conocen | reconoce | reconocen) &como)`,
  beCalled: inflecting((verb) => [`${verb}r`, `${verb}rse`])(
    'considera llama denomina clasifica categoriza cataloga identifica describi defini',
  ),
  passive: agreeing(
    'comido bebido usado utilizado visto vertido derramado dividido conducido leído cortado tocado entrenado domesticado comprado vendido',
  ),
  belongsVerb: `${third('pertenece')} | ${third('forma')} parte | (se ${third('ajusta')} | ${third('corresponde')}) &([<never>] a la (descripción | definición))`,
  fallsVerb: `[se] (${third('entra incluye encaja ubica sitúa halla figura encuentra')} | cae | caen | caiga | caigan)`,
  countsVerb: `(${third('califica cuenta funciona actúa sirve')}) como | ${third('constituye')}`,
  included: agreeing('incluido contenido comprendido encontrado'),
  excluded: `${agreeing('excluido')} <of> [ser] | fuera <of>`,
  subset: plural('subconjunto subgrupo subclase subcategoría'),
  composed: agreeing('compuesto formado constituido integrado conformado'),
  consistsVerb: `${third('consiste consta')} | se (compone | componen)`,
  includes: `contiene | contienen | tiene | ${third('incluye abarca comprende')}`,
  wholly:
    'completamente | totalmente | enteramente | íntegramente | mutuamente | por completo | en su totalidad | simplemente',
  separate: agreeing('excluyente exclusivo disjunto separado incompatible'),
  distinct: agreeing('distinto diferente'),
  overlaps: `[se] (superpone | superponen | ${third('solapa cruza interseca intersecta traslapa')})`,
  excludeEachOther: 'se excluyen (mutuamente | entre sí)',
  overlap: 'superposición | solapamiento | intersección | coincidencia | traslape',
  shares: third('comparte'),
  inCommon: 'en común | comunes',
  same: 'mismo | misma',
  able: 'capaz | capaces',
  ability: 'capacidad | habilidad',
  endowed: `${agreeing('dotado provisto')} <of>`,
  unable: '<be> (incapaz | incapaces) de',
  hasNo: 'no <have> <notOne> | (carece | carecen | carezca | carezcan) de',
  isNotTrue: `${denyBefore('<be> | se da | <can> ser')} <true> [de] que`,
  failsToBe: '(no (logra | logran | llega a | llegan a | consigue | consiguen) | (deja | dejan) de) ser',
  madeOf: `${agreeing('hecho fabricado')} (<of> | con)`,
  thereIs:
    '<thereGlossed> | [debe | deben] (haber | existir) !$ | hay | haya | existe | existen | exista | existan | (se (puede | pueden) | podemos | puedes) encontrar',
  thereIsNot: '(no | tampoco) (<thereIs> | puede (haber | existir))',
  oneFinds: 'se (encuentra | encuentran | halla | hallan) !(<preposition> | <that>)',
  suchThing: 'tal cosa como | tal | nada parecido a',
  found: '(se (puede | pueden) encontrar | (puede | pueden) encontrarse | existe | existen)',
} satisfies Words & { isNotTrue: string }
