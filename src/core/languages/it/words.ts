import type { Words } from '../romance/member.ts'
import { anyOf, inflecting, withEndings } from '../romance/spelling.ts'

/** Each gender and number of an adjective. */
export const agreeing = inflecting(withEndings({ io: 'io,ia,i,ie', co: 'co,ca,ci,che', o: 'o,a,i,e', e: 'e,i' }))
const plural = inflecting(withEndings({ io: 'io,i', a: 'a,e', o: 'o,i', e: 'e,i', '': '' }))
/** The third persons, indicative and subjunctive, from the singular indicative. */
const third = inflecting(withEndings({ ca: 'ca,cano,chi,chino', a: 'a,ano,i,ino', e: 'e,ono,a,ano' }))
/** A preposition joined with each article. */
const joined = inflecting((start) => ['l', 'llo', 'lla', 'i', 'gli', 'lle'].map((article) => start + article))

export const words = {
  a: 'un | una | uno | dei | degli | delle | del | dello | della',
  theOne: 'il | lo | la',
  theMany: 'i | gli | le',
  these: agreeing('questo'),
  possessive: anyOf('suo sua suoi sue loro mio mia miei mie'),
  of: `di | ${joined('de')}`,
  to: `a | ad | ${joined('a')}`,
  in: `in | ${joined('ne')} | all'interno <of> | sotto &<the> | dentro &<the>`,
  among: 'tra | fra',
  between: 'tra | fra',
  with: 'con | col | coi',
  by: `da | per | ${joined('da')}`,
  as: 'come',
  preposition: `${anyOf('a ad di da in con su per tra fra contro durante verso come')} | ${joined('de a da ne su')}`,
  rel: 'che | (il | la) quale | (i | le) quali',
  where: 'dove | in cui | (nel | nella | nei | nelle) (quale | quali)',
  that: 'che',
  and: 'e | ed',
  but: 'ma | però | eppure | [e] tuttavia',
  both: 'sia | tanto | entrambi | entrambe',
  bothAnd: 'che | sia | quanto',
  if: 'se',
  thus: 'quindi | dunque | pertanto | allora | perciò | di conseguenza',
  they: 'esso | essa | essi | esse | lui | lei | ciò',
  ofThem: 'di (essi | esse | loro | questi | queste) | dei quali | delle quali',
  clitic: 'si',
  noVerb: '*i | *bile | *ante | *ente',
  partitive: '<a>',
  number: `# | ${anyOf('due tre quattro cinque sei sette otto nove dieci dodici venti cento mille centinaia migliaia milioni')} | ${agreeing('altro')}`,

  thing: plural('cosa oggetto entità creatura essere individuo persona'),
  item: plural('elemento articolo'),
  those: `(${agreeing('quello')} | quel | coloro | colui | colei | ciò) &<rel>`,
  class: anyOf(
    'insieme gruppo classe categoria collezione classificazione popolazione ambito dominio definizione descrizione',
  ),
  classes: 'insiemi | gruppi | classi | categorie',
  members: plural('membro elemento istanza esempio caso esemplare'),
  kind: `${plural('tipo forma varietà genere sorta')} | specie`,
  piece: plural('pezzo articolo capo'),
  share: anyOf(
    'parte porzione numero sottoinsieme gruppo frazione percentuale proporzione quantità segmento sezione selezione manciata paio serie sottogruppo insieme quota',
  ),
  size: agreeing('certo determinato piccolo specifico ristretto selezionato particolare'),

  allOf:
    '(tutti | tutte) [quanti | quante | e (tutti | tutte) | e (ciascuno | ciascuna) <of>] | (tutto | tutta) &<theOne>',
  every: 'ogni | ciascun | ciascuno | ciascuna | ognuno | ognuna | ogni e (qualsiasi | ciascun | ogni)',
  anyOf: '[un | una] (qualsiasi | qualunque)',
  single: 'singolo | singola | solo | sola | unico | unica',
  entire: agreeing('intero completo totale'),
  entirety: 'la totalità',
  everything: 'tutto &<those> | tutto quanto [è] | (tutti | tutte) &<rel>',
  anything: '(qualsiasi | qualunque) cosa [<is> [<a>]] | (chiunque | chi) [è | sia] [<a>]',
  notOne: 'nessun | nessuno | nessuna | (non | nemmeno | neanche | neppure) (un | una | uno) | zero',
  nothing: 'niente | nulla | nessuno &(<rel> | <be> | <verb>)',
  something: 'qualcosa | qualcuno',
  few: `qualche | (alcuni | alcune) [pochi | poche] [selezionati | selezionate] | alcun | alcuno | alcuna | [un | una] ${agreeing('certo determinato')} | taluni | talune | vari | varie | diversi | diverse
    | (uno | una) o più | un po &<of> | (qualcuno | qualcuna) &<of> | ^ (dei | degli | delle)`,
  atLeast: 'almeno | perlomeno',
  many: `molti | molte | pochi | poche | parecchi | parecchie | tanti | tante | numerosi | numerose | [una] (gran | buona) parte | un (gran | buon) numero`,
  only: 'solo | soltanto | solamente | unicamente | esclusivamente',
  theOnly: `<the> (${agreeing('unico')} | soli | sole &che)`,
  always: 'sempre',
  sometimes: 'a volte | talvolta',
  not: 'non',
  notBeforeAll: 'non',
  never: `mai | affatto | nemmeno | neanche | neppure | per (niente | nulla) | in (nessun | alcun) (modo | caso | senso) | in (nessuna | alcuna) (circostanza | maniera)`,

  isOne: 'è | sia | sarà | (viene | venga) &<participle>',
  areMany: 'sono | siano | saranno | (vengono | vengano) &<participle>',
  wasOrWere: 'era | erano | fu | furono',
  toBe: 'essere | esser | venire',
  can: 'può | puo | possono | possa | possano | possiamo | si (può | possono)',
  must: 'deve | devono | debba | debbano | (va | vanno) &<called> | <be> da &<beCalled>',
  have: 'ha | hanno | abbia | abbiano | possiede | possiedono | possieda | possiedano',
  turnsOut: `${third('risulta')} [essere] | si ${third('rivela')} [essere]`,
  called: `${agreeing('considerato chiamato denominato definito ritenuto detto')} [come] [essere]
    | ${agreeing('classificato categorizzato catalogato identificato descritto etichettato designato caratterizzato conosciuto riconosciuto noto visto inteso indicato annoverato')} (come [essere] | <among> [<the>])
    | ${agreeing('noto conosciuto')} per essere | ${agreeing('classificabile definibile')} [come]`,
  isCalled: `si (${third('considera chiama')} | ${third('classifica identifica definisce qualifica')} &come)`,
  beCalled: inflecting((verb) => [`${verb}re`, `${verb}rsi`])('considera chiama defini classifica ritene di'),
  passive: agreeing(
    'mangiato bevuto usato utilizzato visto versato diviso guidato letto tagliato suonato addestrato addomesticato comprato venduto',
  ),
  belongsVerb: 'appartiene | appartengono | appartenga | appartengano | (fa | fanno | faccia | facciano) parte',
  fallsVerb: `${third('rientra ricade cade figura')} | si ${third('trova colloca')}`,
  countsVerb: `${third('conta funziona')} come | (${third('funge serve')}) (da | come) | ${third('costituisce')}`,
  included: agreeing('incluso contenuto compreso trovato presente'),
  excluded: `${agreeing('escluso')} <by> [essere] | [al di] fuori (<of> | <by>)`,
  subset: plural('sottoinsieme sottogruppo sottoclasse sottocategoria'),
  composed: agreeing('composto formato costituito'),
  consistsVerb: `${third('consiste consta')} | si (compone | compongono)`,
  includes: `contiene | contengono | ha | ${third('include comprende')}`,
  wholly:
    'completamente | totalmente | interamente | mutuamente | mutualmente | reciprocamente | del tutto | semplicemente',
  separate: agreeing('esclusivo disgiunto separato incompatibile'),
  distinct: agreeing('distinto diverso'),
  overlaps: `[si] (sovrappone | sovrappongono | ${third('interseca')})`,
  excludeEachOther: 'si escludono (a vicenda | reciprocamente)',
  overlap: 'sovrapposizione | sovrapposizioni | intersezione',
  shares: third('condivide'),
  inCommon: 'in comune | comuni',
  same: 'stesso | stessa | medesimo | medesima',
  able: 'capace | capaci | in grado',
  ability: 'capacità | abilità',
  endowed: `${agreeing('dotato provvisto munito')} <of>`,
  unable: '<be> (incapace | incapaci) di',
  hasNo: 'non <have> (<notOne> | alcun | alcuna | alcuno) | <be> (privo | priva | privi | prive) di',
  failsToBe: 'non (riesce | riescono) (a | ad) essere',
  madeOf: `${agreeing('fatto realizzato')} (<of> | in | con)`,
  thereIs: `(ci | vi | ce ne | ve ne) (è | sono | sia | siano | (deve | devono) essere) | [ne] (esiste | esistono | esista | esistano) | (deve | devono) (esserci | esistere)
    | (si (può | possono) | possiamo) trovare`,
  thereIsNot: 'non (<thereIs> | (può | possono) (esserci | esistere) | ci (può | possono) essere)',
  suchThing: '(una cosa | qualcosa | nulla) come',
  found: `si (può | possono) trovare | (può | possono) essere ${agreeing('trovato')} | esiste | esistono`,

  participle: `<called> | <passive> | ${agreeing('*ato *ito *uto')}`,
  deniedInTerm: '<verb> mai !<toBe>',
} satisfies Words & Record<string, string>
