/** Dutch by word class. `../germanic/vocabulary.ts` says what each name stands for. */
import { anyOf, verbsIn, type Verbs } from '../families/germanic/vocabulary.ts'

export const DUMMIES = `ding dingen zaak zaken object objecten voorwerp voorwerpen item items wezen wezens schepsel schepselen schepsels
  entiteit entiteiten individu individuen persoon personen`
export const PREPOSITIONS = `in op aan uit met naar van voor door tegen om over onder achter naast tussen binnen buiten tijdens sinds tot te rond boven`
export const NAMED = `geclassificeerd beschouwd gezien beschreven omschreven geidentificeerd gecategoriseerd ingedeeld aangemerkt aangeduid gedefinieerd
  erkend herkend bekend bekendstaat bekendstaan gerekend bestempeld gekenmerkt opgevat gekwalificeerd`

const single =
  '[afzonderlijk | afzonderlijke | individueel | individuele | enkel | enkele | enige &<dummy> | willekeurig | willekeurige]'
const atLeast =
  '(minstens | ten minste | tenminste | (op | bij | aan | te) [zijn | het] (minst | minste | minstens) | minimaal | in (ieder | elk) geval)'
const sized =
  '[bepaald | bepaalde | zeker | zekere | klein | kleine | select | selecte | specifiek | specifieke | beperkt | hele &reeks | heel &aantal]'
const sets =
  'verzameling | groep | klasse | categorie | set | classificatie | collectie | populatie | bevolking | familie | reeks | domein | rijk | noemer | geheel &van'
const classes = '(categorieen | groepen | verzamelingen | klassen | sets)'
const shared = '[gemeenschappelijke] (<overlapNoun> | <members>) [met elkaar] [[in] (gemeen | gemeenschappelijk)]'
const termFollows = '!(<be> | <rel> | met | ,)'

export const words = {
  a: "een | 'n",
  aNominative: 'een',
  the: 'de | het',
  rel: 'die | dat | wat | welke | wie | (waarvan (bekend is | gezegd kan worden | kan worden gezegd) | zodanig) dat (het | ze | zij | hij)',
  of: '(van | der | uit &(<the> <classOf>)) [al | alle] [de | het | deze]',
  preposition: `${anyOf(PREPOSITIONS)} | bij &(<the> | <a>)`,
  possessive: 'hun | mijn | onze | jouw | uw',
  afterCommaInTerm: 'waarvan | waarin | waarmee | waarop | wiens | om',
  number:
    '# | twee | drie | vier | vijf | zes | zeven | acht | negen | tien | twaalf | twintig | honderd | duizend | tientallen | honderden | duizenden | miljoenen',

  dummy: `${anyOf(DUMMIES)} | (artikel | artikelen | element | elementen) &<rel>`,
  people: 'mens | mensen',
  those: 'degenen | degene | diegenen | diegene | hen | zij &<rel> | datgene',
  classOf: `(${sets}) [van | der] [alle | de] ${termFollows}`,
  entire: 'hele | gehele | volledige | complete | totale',
  members:
    'lid | leden | element | elementen | exemplaar | exemplaren | geval | gevallen | instantie | instanties | voorbeelden',
  kindOf: `(soort | soorten | type | types | typen | vorm | vormen | stuk | stukken) van | (instantie | exemplaar | voorbeeld | voorbeelden) van [een] | (soort | soorten | type | stuk | stukken) !<preposition> ${termFollows}`,

  every: `(alle | elk | elke | ieder | iedere) ${single} | al (de | het | die | deze | &<those>) | (elk | elke | ieder | iedere | alle | enig | enige) en (elk | elke | ieder | iedere | alle)
    | allemaal | allen | al &van | (elk | elke | ieder | iedere) laatste | (elk | elke | ieder | iedere) (beetje | druppel) ${termFollows}`,
  everything: 'alles | iedereen | allen | ieder | eenieder | een ieder | al | elk | alle | elkeen',
  whoever: '[al] wie | ^ dat wat | ^ wat &(*+ <finite> [*+] <finite>) | al hetgeen',
  none: `geen [enkel | enkele | één [enkel | enkele] | een enkele] | nul &(!<preposition> *+ <rel>) | nul !(<finite> | <preposition> | <and> | <a> | , | <speaksOfOne>) &(*+ <finite>) | nee !,`,
  notOne: 'niet [eens] (één [enkel | enkele] | een (enkel | enkele)) | ^ niet een',
  nothing: 'niets | niks | niemand | geen [enkele | één]',
  few: `[${atLeast}] (sommige | sommigen | sommig | enkele | enkelen | enige | enig | bepaalde | zekere | verscheidene | meerdere | verschillende | ettelijke | een stuk of wat | menig | menige | diverse | een paar [selecte] | [een] (select | selecte | geselecteerd | selecteer | geselecteerde) (paar | weinig | weinige | enkele) | een weinige | bepaald !(niet | geen | <a> | <preposition>) | een enkele | wat !<a>)
    | ${atLeast} (één | een) [enkel | enkele] | een (bepaald | bepaalde | zeker | zekere) | (één | een) of meer | meer dan (één | een) | één | een &van | een of (ander | andere) | !^ (welke | welk) !<a>`,
  something: 'iets | iemand | om het even wat',
  anyOrSome: `(<something> | wat | (enig | enige) <dummy>) <rel> (is !(, | <finite>) | (kan | kunnen) (worden | zijn) | <belongs> <within>) | ^ (enig | enige) * is <a>`,
  portion: `[${atLeast}] (een | één | enig | enige) [niet-nul | niet-leeg | niet-lege] ${sized} (deel | gedeelte | aantal | hoeveelheid | fractie | percentage | portie | selectie | handvol | handjevol | hand vol | reeks | segment | (nummer | getal | aandeel | bedrag) &(van !<speaksOfOne>)) ${termFollows}
    | delen &van | <subset>`,
  subset: `[${atLeast}] een ${sized} (deelverzameling | subset | subgroep | subverzameling | ondergroep | deelgroep | groep | groepje) ${termFollows}`,
  plenty: 'veel | vele | velen | talrijke | talloze | heel wat | tal van | een (groot | aanzienlijk) (aantal | deel)',
  only: 'alleen [maar] | slechts | uitsluitend | enkel',
  theOnly: '(de | het) enige',
  among: 'onder | van | binnen | tussen | (in | uit | tot) &(<the> <classOf>) | bij',
  ofThem: 'daarvan | ervan | hiervan | waarvan | (van | onder) (hen | deze | die | ze)',
  sometimes: 'soms | af en toe | nu en dan | in (sommige | bepaalde | enkele | een aantal) gevallen',
  happens: '(komt [het] [soms] voor | gebeurt [het] [soms] | kan [het] (voorkomen | gebeuren)) &dat',
  scarce: '[maar] (weinig | weinige | weinigen)',

  be: 'is | zijn',
  was: 'was | waren',
  toBe: 'zijn',
  must: 'moet | moeten',
  may: 'kan | kunnen | mag | mogen',
  passive: '<be> | wordt | worden | kan | kun | kunt | kunnen | mag | mogen | moet | moeten | staat | staan',
  auxiliary: 'worden | zijn | te | om',
  named: `${anyOf(NAMED)} | <dubbed> | gehouden | beschouwen | classificeren | omschrijven`,
  dubbed: 'genoemd | noemen | noemt',
  namedBefore: `${anyOf(NAMED)} | ${anyOf(NAMED.replace(/d\b/g, 'de'))} | bekendstaande`,
  considered: 'beschouwd | overwogen | geacht | geroepen | <named> zoals',
  as: 'als',
  constitutes:
    'vormt | vormen | blijkt | blijken | te zijn | voldoet | voldoen | aan de (beschrijving | definitie) van',
  participle: 'ge*d | ge*t | *ge*d | *ge*kt | vervaardigd | gegoten | geschreven | gevonden | ontworpen',
  able: 'in staat',
  knownTo: '[erom] bekend [om]',
  counts:
    'geldt | gelden | telt | tellen | dient | dienen | fungeert | fungeren | functioneert | functioneren | kwalificeert | kwalificeren',
  belongs:
    'behoort | behoren | hoort | horen | valt | vallen | bevindt | bevinden | maakt &(*+ uit) | maken &(*+ uit) | uitmaakt | uitmaken',
  within: `(tot | in | onder | binnen | bij | aan) <whole> | (tot | onder) de | [een] (deel [uit] | onderdeel [uit] | <members>) van <whole>
    | een (deelverzameling | subset | subgroep | subverzameling | subklasse) van [<whole> | de]`,
  included: 'opgenomen | vervat | bevat &in | inbegrepen | gevonden | vinden | aangetroffen | ondergebracht',
  reflexive: 'zich | men | je | we',
  fails: '(falen | faalt | mislukken | mislukt) [erin] | [slagen | slaagt] er niet in [slagen | slaagt]',
  does: 'doen | doet',
  not: '[helemaal | lang | zeker] niet',
  never: `onmogelijk &(!(dat | om | voor) *+ zijn) | nooit [en te nimmer] | nimmer | geenszins | allerminst | (op | in) geen [enkele | enkel] (manier | wijze | weg | opzicht | geval | zin) | niet (op | in) (enige | elke) (manier | wijze | weg) | onder geen [enkele | enkel] (omstandigheid | omstandigheden | beding | voorwaarde)
    | op generlei wijze | op geen enkel moment | op geen enkele (manier | wijze) (vorm | wijze) of (vorm | wijze | gedaante)`,
  ever: 'ooit | op (enige | enigerlei) (wijze | manier) | (in | op) welke (vorm | manier | wijze) dan',
  always: 'altijd | steeds',
  surely: `<always> | noodzakelijkerwijs | noodzakelijkerwijze | per se | beslist | onvermijdelijk &* !<be> | onveranderlijk &<a> | steevast | logischerwijs | logischerwijze
    | (zeker | noodzakelijk | duidelijk | natuurlijk | echt | gegarandeerd | toevallig | nu eenmaal | gewoon | simpelweg) &(<a> | <negated> | <few>) | zeker &(* $)`,
  singularAuxiliary: 'is | was | moet | mag | wordt | staat | geldt | behoort | valt',
  there: 'er | daar',
  exist:
    'is | zijn | bestaat | bestaan | (moet | moeten | kan | kunnen) (zijn | bestaan) | bevinden | bevindt | kunnen &(*+ gevonden) | (moet | moeten) &(*+ bestaan <rel>)',
  suchThingAs: "(zoiets | zo iets | (dergelijk | zulk | zulke | zo'n) <dummy>) (als | zoals)",
  casesWhere: '(gevallen | geval | instanties) [bekend] (waarin | waarbij | waar)',
  exists: '(bestaat | bestaan) !([*+] uit)',
  findable: '[te] vinden | bestaan | worden gevonden | gevonden worden',
  it: 'het | hij | zij | ze | dat &<finite>',
  and: 'en | maar | doch | [en | maar] toch',
  or: 'of',
  without: 'zonder',
  property: 'de (eigenschap | kwaliteit) | <able>',
  both: 'zowel | beide',
  if: '^ als | indien | wanneer | mits | als &(<something> | <it> | <every> | <few> | er)',
  then: 'dan',
  impossible:
    'onmogelijk | niet mogelijk | uitgesloten &dat | geen [enkele] (manier | mogelijkheid | sprake van) &(<that> | voor) | komt [het] (nooit | niet) voor',
  for: 'voor',

  consists: 'bestaat | bestaan',
  madeOf: 'uit',

  with: 'met',
  wholly: 'volledig | geheel | helemaal | compleet | totaal | volkomen | uitsluitend | alleen | strikt',
  composed: 'samengesteld | opgebouwd | gecomponeerd | opgemaakt | gemaakt op',
  includes: 'bevat | bevatten | omvat | omvatten | heeft | telt',
  between: 'tussen',
  overlapNoun: '[sprake van] (overlap | overlapping | overlappingen | doorsnede | raakvlak | raakvlakken)',
  disjoint: `[<be>] [twee] [<wholly>] [van elkaar | wederzijds | onderling | elkaar [wederzijds]] (gescheiden | disjunct | exclusief | onverenigbaar
      | (gescheiden | apart | aparte | exclusief | afzonderlijke | verschillende | disjuncte | exclusieve | uitsluitende) (${classes} | dingen)) [van elkaar] [<be>]
    | [sluiten] elkaar [wederzijds | onderling | <wholly>] (uit | uitsluiten) | (overlappen | kruisen | snijden) [elkaar] (<not> | <never>) [met elkaar] | [elkaar] <not> (overlappen | overlap)
    | [hebben | delen | vertonen] (<none> ${shared} | niets [met elkaar | in] (gemeen | gemeenschappelijk)) [hebben]
    | <be> (<not> | <never>) hetzelfde
    | [behoren | horen] <not> (tot | bij) dezelfde (${sets}) [behoren]`,
  overlap: `overlappen [elkaar] | (hebben | delen) [<few> | <a>] ${shared}`,
  overlaps: 'overlapt | overlappen | overlap $',
  subsetOf: '(deelverzameling | subset | subverzameling | subklasse) &van',
  unlike: `allesbehalve | alles behalve | (iets anders | anders | andere <dummy>) dan | (onderscheiden | onderscheidt) zich &van | (verschillen | verschilt | verschillend) &van
    | buiten &<whole> | verre van`,
  keepsApartFrom: `(overlapt | overlappen | kruist | kruisen | snijdt | snijden) [zich] <not> [met] | (heeft | hebben) <none> ${shared} met | (staat | staan) [<wholly>] los van`,
  apart: 'gescheiden | afgescheiden | disjunct | los | <wholly> verschillend',
  excluded: 'uitgesloten | uitgezonderd',
}

export const verbs: Verbs = {
  commonest: verbsIn(`hebben/heeft kunnen/kan worden/wordt bestaan/bestaat leven/leeft bevatten/bevat bezitten/bezit
    groeien/groeit eten/eet leggen/legt moeten/moet`),
  others:
    verbsIn(`vliegen/vliegt zwemmen/zwemt lopen/loopt ademen/ademt drinken/drinkt dragen/draagt spreken/spreekt lezen/leest
    schrijven/schrijft houden/houdt kennen/kent weten/weet maken/maakt nemen/neemt geven/geeft komen/komt gaan/gaat rijden/rijdt slapen/slaapt
    werken/werkt spelen/speelt bouwen/bouwt wonen/woont produceren/produceert gebruiken/gebruikt vereisen/vereist geleiden/geleidt
    betalen/betaalt studeren/studeert draaien/draait sterven/sterft helpen/helpt zien/ziet bieden/biedt jagen/jaagt zingen/zingt
    blaffen/blaft bloeien/bloeit mogen/mag bevinden/bevindt beschikken/beschikt liggen/ligt krijgen/krijgt doen/doet`),
}
