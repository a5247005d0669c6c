import type { WordUse } from '../../engine/lexicon.ts'
import type { OwnLexicon, Words } from '../families/romance/member.ts'
import { denyBefore } from '../families/romance/phrases.ts'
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
export const agreeing = inflecting(withEndings({ io: 'io,ia,i,ie', co: 'co,ca,ci,che', o: 'o,a,i,e', e: 'e,i' }))
const plural = inflecting(withEndings({ io: 'io,i', a: 'a,e', o: 'o,i', e: 'e,i', '': '' }))
/** The third persons, indicative and subjunctive, from the singular indicative. */
const third = inflecting(withEndings({ ca: 'ca,cano,chi,chino', a: 'a,ano,i,ino', e: 'e,ono,a,ano' }))
/** A preposition joined with each article. */
const joined = inflecting((start) => ['l', 'llo', 'lla', 'i', 'gli', 'lle'].map((article) => start + article))

const words = {
  a: 'un | una | uno | dei | degli | delle | del | dello | della',
  theOne: 'il | lo | la',
  theMany: 'i | gli | le',
  these: agreeing('questo'),
  thatOne: 'quello | quella',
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
  that: 'che | secondo (cui | la quale)',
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

  object: plural('cosa oggetto entità'),
  creature: plural('creatura essere individuo'),
  people: 'persona | persone | gente',
  item: plural('elemento articolo'),
  those: `(${agreeing('quello')} | quel | coloro | colui | colei | ciò) &<rel>`,
  class: anyOf(
    'insieme gruppo classe categoria collezione classificazione popolazione ambito dominio definizione descrizione',
  ),
  classes: 'insiemi | gruppi | classi | categorie',
  members: plural('membro elemento istanza esempio caso esemplare'),
  kind: `${plural('tipo forma varietà genere sorta')} | specie`,
  type: 'tipo',
  piece: plural('pezzo articolo capo'),
  share: anyOf(
    'parte porzione numero sottoinsieme gruppo frazione percentuale proporzione quantità segmento sezione selezione manciata paio serie sottogruppo insieme quota pugno ammontare',
  ),
  size: agreeing('certo determinato piccolo specifico ristretto selezionato particolare'),

  allOf:
    '(tutti | tutte) [quanti | quante | e (tutti | tutte) | e (ciascuno | ciascuna) <of>] | (tutto | tutta) &<theOne>',
  every: 'ogni | ciascun | ciascuno | ciascuna | ognuno | ognuna | ogni e (qualsiasi | ciascun | ogni)',
  anyOf: '[un | una] (qualsiasi | qualunque)',
  single: 'singolo | singola | solo | sola | unico | unica',
  entire: agreeing('intero completo totale'),
  entirety: 'la totalità | [il] (100 % | cento per cento)',
  everything: 'tutto &<those> | tutto quanto [è] | (tutto | tutti | tutte) &<rel>',
  anything: '(qualsiasi | qualunque) cosa [<is> [<a>]] | (chiunque | chi) [è | sia] [<a>]',
  whoever: 'chi',
  notOne: 'nessun | nessuno | nessuna | (non | nemmeno | neanche | neppure) (un | una | uno) | zero',
  nothing: 'niente | nulla | nessuno &(<rel> | <be> | <verb> | {verb} $)',
  something: 'qualcosa | qualcuno',
  few: `qualche | (alcuni | alcune) [pochi | poche] [selezionati | selezionate] | alcun | alcuno | alcuna | [un | una] ${agreeing('certo determinato')} | taluni | talune | <several>
    | (uno | una) o (più | due) | un po | (qualcuno | qualcuna) &<of> | ^ (dei | degli | delle)`,
  aMany: 'dei | degli | delle',
  atLeast: 'almeno | perlomeno | (al | a | come) minimo',
  orTwo: 'o due',
  many: `molti | molte | non (pochi | poche) | parecchi | parecchie | tanti | tante | numerosi | numerose | [una] (gran | buona) (parte | porzione | quota | fetta) | un (gran | buon) numero`,
  only: 'solo | soltanto | solamente | unicamente | esclusivamente',
  theOnly: `<the> (${agreeing('unico')} | soli | sole &che)`,
  always: 'sempre',
  necessarily:
    'necessariamente | inevitabilmente | invariabilmente | intrinsecamente | chiaramente | per (forza | necessità) | in tutti i casi',
  noneAfter: 'alcuno | alcuna',
  sometimes: 'a volte | talvolta | in (alcuni | certi) casi',
  not: 'non',
  notBeforeAll: 'non',
  never: `mai | affatto | nemmeno | neanche | neppure | per (niente | nulla) | in (nessun | alcun) (modo | caso | senso) | (in | sotto) (nessuna | alcuna) (circostanza | circostanze | maniera)`,

  or: 'o | od | oppure',
  nor: 'né',
  either: 'o',
  atOnce: '(allo | nello) stesso tempo | al (contempo | tempo stesso) | contemporaneamente | simultaneamente',
  butNotBoth: '<but> non (entrambi | entrambe) [le cose]',
  without: 'senza',
  except: 'eccetto | tranne [che] | salvo | fuorché | (a | ad) eccezione <of>',
  unless: 'a meno che [<they>] non | (salvo | tranne) (che | se) | se non',
  for: 'per',
  sufficient: '[[una] condizione] sufficiente',
  suffices: 'basta',
  necessary: '[[una] condizione] (necessario | necessaria | indispensabile) | un requisito',
  oneMust: 'bisogna | occorre | è (necessario | indispensabile) | si deve',

  pronoun: 'lui | lei | egli | ella | esso | essa',
  pronouns: 'essi | esse | loro &([non] <areMany>)',
  thisOne: '(questo | questa | quello | quella) &([non] è)',
  speaker: 'io | tu',
  iAm: 'sei | !^ sono | sono &(un | uno | una)',
  anyone: 'chi | chiunque | coloro | colui | qualcuno !<of> | nessuno &(<rel> | <be> | <verb>)',
  theSameAs: 'la stessa persona di',

  very: 'molto',
  adverb:
    'diventa | resta | rimane | appare | più | così | molto | poco | ben | mal | mezzo | troppo | abbastanza | *mente | *ando | *endo',
  prenominal: `(buon | bel | bei | begli | gran | ${agreeing('buono bravo cattivo grande piccolo bello')}) &*`,
  opaque: `ex | ${agreeing('falso finto presunto sedicente futuro aspirante')} | pseudo`,
  opaqueAfter: `${agreeing('falso finto immaginario contraffatto mancato')} | giocattolo | di peluche | in pensione`,
  lookalike: `${plural('leone cavalluccio elefante stella riccio lupo')} (${agreeing('marino')} | di mare)`,

  most: 'la [stragrande] (maggior parte | maggioranza) | più della metà',
  several: 'diversi | diverse | vari | varie',
  notMany: 'pochi | poche | pochissimi | pochissime',
  everyone: 'tutto | tutti | ognuno | ogni cosa',
  noneBut: 'nessuno (tranne | eccetto | salvo | fuorché | se non)',
  pleases: 'piace | piacciono | interessa | interessano',
  infinitive: '*are | *ere | *ire | *rre | *rsi',

  isOne: 'è | sia | sarà | (viene | venga) &([mai] <participle>)',
  areMany: 'sono | siano | saranno | (vengono | vengano) &([mai] <participle>)',
  wasOrWere: 'era | erano | fu | furono',
  been: 'stato | stata | stati | state',
  hasDone: '<be>',
  stays: 'resta | restano | rimane | rimangono | cade | cadono | ricade | ricadono | si (trova | trovano)',
  exist: 'esiste | esistono',
  empty: 'vuoto | vuota',
  otherThan: "qualcosa di diverso <by> | tutt'altro che | tutto (tranne | fuorché) [che]",
  isNothingBut: 'non <be> [altro] che',
  withoutBeing: 'senza essere | a meno che non sia | se non è',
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
  belongsVerb:
    'appartiene | appartengono | appartenga | appartengano | (fa | fanno | faccia | facciano) parte | (corrisponde | corrispondono) &(alla (descrizione | definizione))',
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
    | (si (può | possono) | possiamo | puoi) trovare`,
  thereIsNot: 'non (<thereIs> | (può | possono) (esserci | esistere) | ci (può | possono) essere)',
  oneFinds: '[ci | vi] si (trova | trovano) !(<preposition> !<a> | <that>)',
  suchThing: '(una cosa | tale cosa | qualcosa | nulla) come',
  found: `si (può | possono) trovare | (può | possono) essere ${agreeing('trovato')} | esiste | esistono`,

  participle: `<called> | <passive> | ${agreeing('*ato *ito *uto')}`,
  isNotTrue: `${denyBefore('<be> | si dà | <can> essere')} <true> che`,
  iAmNot: 'non (sono | sei)',
  deniedInTerm: '<verb> mai !<toBe>',
} satisfies Words & Record<string, string>

const ELIDED = lookup(
  "d':di c':ci v':vi s':si n':ne ch':che dev':deve anch':anche senz':senza com':come cos':cosa piu:più",
)

/** An elided word gets its vowel back, and é is è, since people mix them up. */
export const fold = (word: string) => ELIDED.get(word) ?? word.replace(/'$/, 'o').replace(/é$/, 'è')

const logical = `${anyOf(`senza meno quando mentre perché poiché qualche alcun alcuno alcuna alcuni alcune maggioranza minoranza metà quasi circa appena
  esattamente praticamente entrambi entrambe generalmente normalmente solitamente abitualmente tipicamente spesso raramente difficilmente principalmente parzialmente perlopiù tendono
  forse magari possibilmente probabilmente possibile probabile improbabile dubbio dubito presumibilmente apparentemente erroneamente sembra sembrano pare potrebbe potrebbero sarebbe sarebbero
  dovrebbe dovrebbero crede credono credo pensa pensano dice dicono nega negano spera sperano esso essa essi esse lui lei noi io tu egli ella chi chiunque`)}
  | ^ loro | di loro | maggior parte | più (di | <a>) | per (cento | lo più) | di solito | in (genere | generale) | <be> (incapace | incapaci) | invece di`

/** Roots of feminine nouns that are other words than their masculine look-alikes: casa and case, but caso and casi. */
const OWN_FEMININE =
  wordSet(`cas port colp band mel per post past piant tort fogli balen pesc mostr banc bors cors mod pal pann pizz suol tel vel scal
  libr arc bilanci bott boll bust cappell cav cer coll cost fil gamb gran lanci magli manic mass mazz ment partit punt razz regol spill tapp tass test`)

const IRREGULAR = lookup('uomini:uomo buoi:bue dei:dio pesce:pesci pesche:pesca')

/** Nouns in -e that would lose it to a look-alike: latte and latta, sole and solo. */
const OWN_NOUNS = wordSet('sole latte sete salute')

/** Nouns that only look like a verb's plural, such as telefono, and those that would join their source: isolano and isola. */
const NO_VERB = /(?:[fu]|[aio]g|tr|[co]t|ol|perd|abband)ono$|(?:i|isol|paes|mont|popol|capit)an[aeio]$/

/** Takes off the vowels that show gender and number, and a verb's plural. Snowball would also join casa and caso. */
function stem(word: string): string {
  if (OWN_NOUNS.has(word)) return word
  if (/...(?:ò|arono)$/.test(word)) return word.replace(/arono$/, 'ò')
  const plain =
    IRREGULAR.get(word) ??
    withoutAccents(word)
      .replace(/tric[ei]$/, 'tore')
      .replace(/(?<=ent|or|poet|elefant)ess[ae]$/, 'e')
  const form = NO_VERB.test(plain) ? plain : plain.replace(/(?<=....)an[aeio]$/, 'a').replace(/(?<=....)ono$/, 'e')
  const root = form.replace(/(?<=..)[aeio]$/, '').replace(/(?<=[cg])h$/, '')
  return OWN_FEMININE.has(root) && /[ae]$/.test(form) ? `${root}a` : root.replace(/(?<=..)i$/, '')
}

/** The endings that one noun can have: caso and casi, casa and case, cane and cani. */
const ONE_NOUN = wordSet('i,o a,es a,e e,es e,i i,i o,o a,a e,e es,es')
/** Nouns with another plural: problema and problemi, uovo and uova. */
const OTHER_PLURAL = /(?:[aeo]m|mm|[eo]t|ist)[ai]$|^(?:uov|bracci|dit|oss|labbr|lenzuol)[ao]$/
const BEFORE_PLURAL = wordSet('le alcune certe molte delle sono siano')

/** A last -e is `es` where it is a plural. */
const endingOf = ({ word, after }: WordUse) => (word.endsWith('e') && BEFORE_PLURAL.has(after) ? 'es' : word.slice(-1))

export const lexicon: OwnLexicon = {
  words,
  logical,
  // "Uccelli non volanti", and "mangiano mai", whose "non" stands before the verb.
  harmless: `!^ non !(<be> | <wasOrWere> | <knownVerb> | <clitic> | <thereIs> | <article> | <all> | <never> | <belongsVerb> | **ono | !umano *ano)
    | (di | con | alto | alta | alti | alte) più di | (crede | credono) <in> | <deniedInTerm>`,
  negation: ['non-', 'non '],
  verbs: verbTable(
    withEndings({
      iare: 'ia,iano,ino',
      care: 'ca,cano,chino',
      gare: 'ga,gano,ghino',
      are: 'a,ano,ino',
      ere: 'e,ono,a,ano',
      ire: 'e,ono,a,ano',
    }),
    `vivere crescere mangiare necessitare richiedere respirare parlare scrivere leggere amare insegnare usare utilizzare emettere ricevere volare nuotare abbaiare miagolare cantare correre
    camminare lavorare studiare abitare orbitare pagare suonare sopravvivere nutrire allattare viaggiare brillare galleggiare comprare vendere dormire muovere giocare indossare
    migrare saltare fumare pregare lavare ibernare ruminare mordere pungere nascere creare guardare votare entrare partecipare praticare ballare aiutare rispettare imparare superare odiare meritare conoscere rubare guadagnare guidare prendere`,
    `contiene contengono contenga contengano, produce producono produca producano, conduce conducono conduca conducano, depone depongono deponga depongano, fa fanno facciano, dà danno dia diano,
    sa sanno sappia sappiano, beve bevono beva bevano, preferisce preferiscono preferisca preferiscano, fornisce forniscono fornisca forniscano, fiorisce fioriscono fiorisca fioriscano, esce escono escano, tiene tengono tenga tengano, vuole vogliono voglia vogliano, capisce capiscono capisca capiscano, va vanno vada vadano, muore muoiono muoia muoiano`,
  ),
  rewordings: [
    { pattern: 'mia | mie | miei', becomes: 'mio', example: ['miei amici', 'mio amico'] },
    { pattern: 'sua | sue | suoi | loro &*', becomes: 'suo', example: ['ama i suoi figli', 'amano i loro figli'] },
    { pattern: '(viva | vive) $', becomes: 'vivo', example: ['creature vive', 'esseri vivi'] },
    {
      pattern: '[<rel>] (sa | sanno | sappia | sappiano | (riesce | riescono) <to>) &*re',
      becomes: 'può',
      example: ['sa nuotare', 'possono nuotare'],
    },
    { pattern: 'mai', becomes: '', example: ['fuma mai', 'fumano'] },
    { pattern: '^ sono $', becomes: 'io', example: ['sono', 'io'] },
    { pattern: '^ sei $', becomes: 'tu', example: ['sei', 'tu'] },
  ],
  tolerated:
    '!^ (tutti i giorni | ogni giorno | sempre) | dovrebbe | dovrebbero | quando | crede | credono | pensa | pensano | dice | dicono | spera | sperano | (più | meno) di',
  numerals: 'due tre quattro cinque sei sette otto nove dieci undici dodici',
  persons: {
    listed: `io tu lui lei egli persona gente uomo donna umano bambino ragazzo neonato adulto anziano giovane padre madre figlio fratello sorella nonno nipote zio cugino marito moglie amico nemico vicino
      collega socio invitato ospite cittadino straniero alunno studente studentessa maestro insegnante professore medico dottore infermiere chirurgo avvocato giudice poliziotto soldato pilota marinaio cuoco cameriere fornaio
      falegname operaio contadino ingegnere architetto scienziato filosofo poeta scrittore pittore attore cantante ballerino atleta giocatore lavoratore impiegato
      imprenditore banchiere ministro deputato senatore re regina monaco ladro eroe santo saggio greco italiano fumatore lettore cliente testimone candidato politico elettore abitante paziente membro tifoso calciatore`,
    endings: /(?:[^lpv]ist[aei]|olog(?:[oai]|h[ei]))$/,
  },
  animals: {
    listed: `animale mammifero uccello pesce rettile insetto cane gatto cavallo mucca maiale pecora capra coniglio topo leone tigre lupo volpe orso scimmia elefante giraffa balena delfino squalo serpente rana
      tartaruga ape formica ragno anatra gallina aquila asino`,
  },
  adjectives: {
    listed: `minore maggiore rosso bianco nero blu verde giallo grigio biondo bruno furbo sciocco pazzo serio colto educato coraggioso gentile intelligente famoso pericoloso selvatico maturo rotondo
      sano vivo libero sincero pigro timido raro vero carnivoro simpatico bravo tedesco`,
    endings: /..(?:os|[aiu]t|iv|ich?|bil|[ae]nt|[aei]n|es|al|ar|ari|id|[ie][vfp][eo]r|est|evol)[aeio]$/,
  },
  antonyms: `ricco:povero alto:basso grande:piccolo buono:cattivo veloce:lento giovane:vecchio nuovo:vecchio caro:economico forte:debole facile:difficile asciutto:bagnato pulito:sporco duro:morbido
    dolce:amaro pesante:leggero freddo:caldo lungo:corto largo:stretto grasso:magro allegro:triste vivo:morto sano:malato colpevole:innocente coraggioso:codardo bello:brutto simpatico:antipatico`,
  negatable: `mortale felice giusto legale morale razionale logico utile possibile capace visibile prudente paziente onesto fedele responsabile sicuro stabile perfetto completo esatto
    puro maturo sensibile vertebrato organico regolare finito reale attivo competente ordinato attento affidabile educato`,
  morphology: {
    stem,
    verb: /(?:[aeàèìò]|[aoi]no|nno|ero)$/,
    verbOfMany: /...(?:[ao]no|nno)$/,
    past: /(?:[òì]|rono|[aei]va(?:no)?)$/,
    participle: /..[aiu]t[aeio]$/,
    noun: /..(?:[sz]ione|tore|trice|ità)$/,
    plural: /i$/,
    differInGender: (a, b) =>
      !ONE_NOUN.has([endingOf(a), endingOf(b)].sort().join()) &&
      a.word !== b.word &&
      !(OTHER_PLURAL.test(a.word) && OTHER_PLURAL.test(b.word)),
    determiners:
      'il lo la i gli le un uno una ogni qualche qualsiasi alcuni alcune nessun nessuno nessuna certi certe molti molte dei degli delle di del della in con',
    beforeEither: 'sono siano erano',
    doer: /(?:[ai]tor|ant|ent)$/,
  },
}
