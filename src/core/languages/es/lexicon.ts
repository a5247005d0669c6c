import type { OwnLexicon, Words } from '../families/romance/member.ts'
import { denyBefore } from '../families/romance/phrases.ts'
import { anyOf, inflecting, verbTable, withEndings, withoutAccents, wordSet } from '../families/romance/spelling.ts'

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

const words = {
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
  rel: 'que | quien | quienes | (el | la) cual | (los | las) cuales',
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

  object: `${plural('cosa objeto entidad ente')} | ítem | ítems`,
  creature: plural('criatura ser individuo'),
  people: 'persona | personas | gente',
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
  everything:
    '[todo] lo &{adjective} | todo &(lo | aquello | el que | aquel) | todo cuanto [es] | todo el mundo | (todos | todas) &<rel>',
  anything: 'cualquier cosa | cualquiera | quienquiera | (quien | quienes) [es | sea | son] [<a>]',
  whoever: 'quien | quienes',
  notOne: 'ningún | ninguno | ninguna | ningunos | ningunas | (ni [siquiera] | no) (un | una | uno) | cero',
  nothing: 'nada | nadie',
  something: 'algo | alguien',
  few: `algún | ${agreeing('alguno')} [pocos | pocas | cuantos | cuantas] | [un | una] ${agreeing('cierto determinado')} | <several> | diversos | diversas
    | (unos | unas) [pocos | pocas | cuantos | cuantas] | (uno | una) o (más | dos) | algo &de`,
  aMany: 'unos | unas',
  atLeast: 'al menos | por lo menos | como mínimo',
  orTwo: 'o dos',
  many: `${agreeing('mucho numeroso')} | bastantes | no (pocos | pocas) | [una] (gran | buena) (parte | cantidad | porción) | [un] (gran | buen) número | un montón`,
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
    | (en | bajo) (ningún (caso | sentido | modo | concepto) | ninguna circunstancia) | para nada`,

  or: 'o | u | o bien',
  nor: 'ni [tampoco]',
  either: 'o [bien] | bien',
  atOnce: 'a la vez | al mismo tiempo | simultáneamente',
  butNotBoth: '<but> no (ambos | ambas | las dos | los dos) [cosas]',
  without: 'sin',
  except: 'excepto | salvo | menos !(de | que) | (a | con [la]) excepción <of>',
  unless: '(a menos | a no ser | salvo) que | (salvo | excepto) si | si no',
  for: 'para',
  sufficient: '[[una] condición] suficiente',
  suffices: 'basta',
  necessary:
    '[[una] (condición | requisito)] (necesario | necesaria | imprescindible | indispensable) | [un] requisito',
  oneMust: 'hay que | hace falta | es (necesario | preciso | imprescindible) | se (necesita | requiere | debe)',

  pronoun: 'él | ella',
  pronouns: 'ellos | ellas',
  thisOne: 'usted | esto | eso | aquello | (este | esta | ese | esa) &([no] <isOne>)',
  speaker: 'yo | tú | tu | vos',
  iAm: 'soy | eres | sos | estoy | estás',
  anyone: 'nadie | alguien | todo el mundo | quienquiera | ^ (quien | quienes)',
  theSameAs: '(el mismo | la misma [persona]) que',

  very: 'muy',
  adverb:
    'queda | resulta | vuelve | permanece | aparenta | más | tan | muy | bien | mal | medio | demasiado | bastante | *mente | *ando | *iendo',
  prenominal: `buen | mal &{noun} | gran | ${agreeing('bueno malo grande pequeño bello hermoso')} &*`,
  opaque: `ex | ${agreeing('antiguo falso supuesto presunto futuro aparente ficticio')} | pseudo`,
  opaqueAfter: `${agreeing('falso ficticio imaginario falsificado frustrado retirado jubilado postizo')} | de (juguete | peluche | mentira | imitación) | en potencia`,
  lookalike: `${plural('león lobo caballo caballito elefante estrella erizo vaca pepino')} (${agreeing('marino')} | de mar) | ${plural('conejillo')} de indias`,

  most: '[la] [gran | inmensa] (mayoría | mayor parte) | más de la mitad',
  several: 'varios | varias',
  notMany: '[muy] (pocos | pocas)',
  everyone: 'todo | todos | todo el mundo | cualquiera',
  noneBut: '(nadie | nada) más que',
  pleases:
    '(le | les) (gusta | gustan | encanta | encantan | interesa | interesan | importa | importan | agrada | agradan)',
  infinitive: '*ar | *er | *ir | *arse | *erse | *irse',

  isOne: 'es | sea | está | esté | será',
  areMany: 'son | sean | están | estén | serán',
  wasOrWere: 'fue | fueron | era | eran | estaba | estaban',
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
  called: `${agreeing('considerado llamado denominado')} [como] [ser]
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
  isNotTrue: `${denyBefore('<be> | se da | resulta | <can> (ser | darse | dar)')} (<true> | exacto) [decir | afirmar] [de] que | ${denyBefore('ocurre | sucede | se cumple')} que | no (es | puede ser) que | no hay (forma | manera | modo) de que`,
  failsToBe: '(no (logra | logran | llega a | llegan a | consigue | consiguen) | (deja | dejan) de) ser',
  madeOf: `${agreeing('hecho fabricado')} (<of> | con)`,
  thereIs:
    '[debe | deben] (haber | existir) !$ | hay | haya | existe | existen | exista | existan | (se (puede | pueden) | podemos | puedes) encontrar',
  thereIsNot: '(no | tampoco) (<thereIs> | puede (haber | existir))',
  oneFinds: 'se (encuentra | encuentran | halla | hallan) !(<preposition> | <that>)',
  suchThing: 'tal cosa como | tal | nada parecido a',
  found: '(se (puede | pueden) encontrar | (puede | pueden) encontrarse | existe | existen)',
} satisfies Words & { isNotTrue: string }

const logical = `${anyOf(`sin menos cuando mientras porque algún mayoría minoría mitad casi apenas aproximadamente exactamente prácticamente ambos ambas tanto varios varias
  generalmente normalmente usualmente habitualmente típicamente frecuentemente raramente principalmente mayormente parcialmente suele suelen tiende tienden
  quizá quizás acaso posiblemente probablemente posible probable improbable dudoso dudo duda supuestamente aparentemente presuntamente erróneamente parece parecen podría podrían
  sería serían debería deberían cree creen creo piensa piensan dice dicen niega niegan espera esperan él ella ellos ellas nosotros usted yo tú soy eres qué carece carecen sido`)}
  | ${agreeing('alguno')} | (poco | poca) !*o | mayor parte | (más | menos) de | por ciento | a menudo | en general | por lo general | tal vez | rara vez | <be> (incapaz | incapaces) | en (lugar | vez) de | ya (que | no)`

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
  if (/(?:ó|..aron|ieron)$/.test(word)) return word.replace(/(?:aron|(?<=i)eron)$/, 'ó')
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

export const lexicon: OwnLexicon = {
  words,
  logical,
  // "Aves no voladoras", "libros de no ficción", and the verb in "todo pez nada".
  harmless:
    '(de | con) más de | haya {participle} | (cree | creen) en | !^ nada ($ | &en) | !^ no !(<be> | <wasOrWere> | <knownVerb> | <clitic> | <thereIs> | <article> | <all> | <never> | <belongsVerb> | *an | *en)',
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
    migrar saltar trepar picar sudar fumar rezar ganar lavar arder latir tejer crear tomar mirar votar entrar participar practicar cocinar bailar ayudar respetar aprender asistir cumplir odiar gastar cobrar manejar pasar merecer obedecer conocer engañar robar`,
    `vuela vuelan vuele vuelen, contiene contienen contenga contengan, pone ponen ponga pongan, hace hacen haga hagan, da dan den, sabe saben sepa sepan, viene vienen venga vengan,
    requiere requieren requiera requieran, prefiere prefieren prefiera prefieran, duerme duermen duerma duerman, juega juegan juegue jueguen, muere mueren muera mueran, mueve mueven mueva muevan, va van vaya vayan,
    ha han haya hayan, aprueba aprueban apruebe aprueben, muerde muerden muerda muerdan, entiende entienden entienda entiendan, quiere quieren quiera quieran, ruge rugen ruja rujan, nace nacen nazca nazcan, sale salen salga salgan, miente mienten mienta mientan`,
  ),
  rewordings: [
    {
      pattern: '^ * (mío | mía | míos | mías) $',
      becomes: ([noun]) => `mi ${noun}`,
      example: ['sobrino mío', 'mis sobrinos'],
    },
    { pattern: '(viva | vivas | vivo | vivos) $', becomes: 'vivo', example: ['criaturas vivas', 'seres vivos'] },
    {
      pattern: '[<rel>] (sabe | saben | sepa | sepan) &(*ar | *er | *ir)',
      becomes: 'puede',
      example: ['sabe nadar', 'pueden nadar'],
    },
    { pattern: '^ (soy | estoy) $', becomes: 'yo', example: ['soy', 'yo'] },
    { pattern: '^ (eres | sos | estás | vos) $', becomes: 'tú', example: ['eres', 'tú'] },
  ],
  tolerated:
    '!^ (poco | poca | todos los días | cada (día | año | mañana | noche) | siempre) | sido | debería | deberían | cuando | cree | creen | piensa | piensan | dice | dicen | espera | esperan | (más | menos) de',
  numerals: 'dos tres cuatro cinco seis siete ocho nueve diez once doce',
  persons: {
    listed: `yo tú él ella usted persona gente hombre mujer humano niño chico muchacho bebé adulto anciano joven padre madre hijo hermano abuelo nieto tío primo sobrino esposo novio amigo enemigo vecino
      compañero socio invitado ciudadano extranjero alumno estudiante maestro profesor médico doctor enfermero cirujano abogado juez policía soldado piloto marinero cocinero camarero panadero
      carpintero obrero minero granjero campesino bombero ingeniero arquitecto científico filósofo poeta escritor pintor actor actriz cantante bailarín atleta jugador trabajador empleado
      empresario banquero funcionario ministro diputado senador rey reina monje ladrón héroe santo sabio griego fumador conductor vendedor lector cliente testigo candidato deportista político músico votante habitante paciente jefe líder miembro español`,
    endings: /(?:[^lpv]ista|[oó]log[oa])s?$/,
  },
  animals: {
    listed: `animal mamífero ave pájaro pez reptil insecto perro gato caballo vaca cerdo oveja cabra conejo ratón león tigre lobo zorro oso mono elefante jirafa ballena delfín tiburón serpiente rana
      tortuga abeja hormiga araña pato gallina paloma águila burro ciervo`,
  },
  adjectives: {
    listed: `menor mayor rojo blanco negro azul verde amarillo gris rubio moreno listo tonto loco serio culto educado valiente cobarde amable inteligente honrado famoso peligroso salvaje maduro redondo
      sano guapo vivo libre sincero perezoso vago tímido raro verdadero carnívoro`,
    endings:
      /..(?:os[oa]|[aií]d[oa]|iv[oa]|ic[oa]|ble|[ae]nte|[dt]ora?|[aei]n[oa]|[eé]sa?|al|ar|il|ari[oa]|[iíeé][vfp][eo]r[oa]|e[nrs]t[oa]|ud[oa])(?:e?s)?$/,
  },
  antonyms: `rico:pobre alto:bajo grande:pequeño bueno:malo rápido:lento joven:viejo nuevo:viejo caro:barato fuerte:débil fácil:difícil seco:mojado seco:húmedo limpio:sucio duro:blando
    dulce:amargo pesado:ligero frío:caliente largo:corto ancho:estrecho gordo:delgado alegre:triste vivo:muerto sano:enfermo culpable:inocente valiente:cobarde bonito:feo casado:soltero`,
  negatable: `mortal feliz justo legal moral racional lógico útil posible capaz visible prudente paciente honesto honrado leal fiel responsable seguro estable perfecto completo correcto exacto
    puro maduro culto agradable cómodo sensato sensible vertebrado orgánico regular finito real activo competente obediente ordenado conocido par`,
  morphology: {
    stem,
    verb: /(?:[aeáé]n?|ó|ron|(?:uv|ij|iz|us|ud|aj)o|dio|vio)$/,
    verbOfMany: /..(?:[aeá]n|ron)$/,
    past: /(?:ó|ron|aban?)$/,
    participle: /..[aií]d[oa]s?$/,
    noun: /..umbres?$/,
    plural: /s$/,
    differInGender: (a, b) => /as?$/.test(a.word) !== /as?$/.test(b.word),
    determiners:
      'el la los las un una unos unas todo toda cada cualquier algún alguna algunos algunas ningún ninguna ciertos ciertas muchos muchas hay de del en con',
    beforeEither: 'son sean eran',
    doer: /(?:[aei]dor|ant|ient)$/,
  },
}
