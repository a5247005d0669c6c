/** Dutch by word class. `families/germanic/vocabulary.ts` says what each name stands for. */
import type { MemberLexicon } from '../families/germanic/index.ts'
import type { WordMeanings } from '../families/germanic/meanings.ts'
import type { TermWords } from '../families/germanic/terms.ts'
import { anyOf, verbsIn } from '../families/germanic/vocabulary.ts'

const THINGS = 'ding dingen zaak zaken object objecten voorwerp voorwerpen item items entiteit entiteiten'
const CREATURES = 'wezen wezens schepsel schepselen schepsels individu individuen'
const PERSONS = 'persoon personen'
const DUMMIES = `${THINGS} ${CREATURES} ${PERSONS}`
const NUMBERS = 'twee drie vier vijf zes zeven acht negen tien elf twaalf'
const PARTICLES = 'op aan uit mee af rond door deel terug binnen buiten'
const PREPOSITIONS = `in op aan uit met naar van voor door tegen om over onder achter naast tussen binnen buiten tijdens sinds tot te rond boven`
const NAMED = `geclassificeerd beschouwd gezien beschreven omschreven geidentificeerd gecategoriseerd ingedeeld aangemerkt aangeduid gedefinieerd
  erkend herkend bekend bekendstaat bekendstaan gerekend bestempeld gekenmerkt opgevat gekwalificeerd`

const sized =
  '[bepaald | bepaalde | zeker | zekere | klein | kleine | select | selecte | specifiek | specifieke | beperkt | hele &reeks | heel &aantal]'
const sets =
  'verzameling | groep | klasse | categorie | set | classificatie | collectie | populatie | bevolking | familie | reeks | domein | rijk | noemer | geheel &van'
const classes = '(categorieen | groepen | verzamelingen | klassen | sets)'
const shared = '[gemeenschappelijke] (<overlapNoun> | <members>) [met elkaar] [[in] (gemeen | gemeenschappelijk)]'
const termFollows = '!(<be> | <rel> | met | ,)'

const words = {
  a: "een | 'n",
  aNominative: 'een',
  the: 'de | het',
  rel: 'die | dat | wat | welke | wie | (waarvan (bekend is | gezegd kan worden | kan worden gezegd) | zodanig) dat (het | ze | zij | hij)',
  of: '(van | der | uit &(<the> <classOf>)) [al | alle] [de | het | deze]',
  preposition: `${anyOf(PREPOSITIONS)} | bij &(<the> | <a>)`,
  possessive: 'hun | mijn | onze | jouw | uw',
  afterCommaInTerm: 'waarvan | waarin | waarmee | waarop | wiens | om',
  number: `# | ${anyOf(NUMBERS)} | twintig | honderd | duizend | tientallen | honderden | duizenden | miljoenen`,
  genitive: 'van | der',
  place: 'in | op | uit | aan | onder | naast | achter',
  objectArticle: 'de | het',
  resumes: ', (die | dat) &(<finite> | <likelyVerb>)',
  synonyms: `arts/dokter/medicus advocaat/jurist leraar/docent/onderwijzer/leerkracht leerling/scholier slager/beenhouwer baby/zuigeling vrouw/dame man/heer
    gast/bezoeker klant/koper baas/chef schrijver/auteur sporter/atleet matroos/zeeman werknemer/medewerker onderzoeker/wetenschapper misdadiger/crimineel
    auto/wagen fiets/rijwiel schip/boot/vaartuig bank/sofa huis/woning/gebouw kamer/vertrek ziekenhuis/hospitaal medicijn/geneesmiddel fruit/vrucht
    steen/rots zee/oceaan kat/poes cadeau/geschenk slim/intelligent/verstandig rijk/welgesteld/vermogend dapper/moedig snel/vlug/rap blij/gelukkig/vrolijk
    mooi/knap/fraai eerlijk/oprecht duur/kostbaar moeilijk/lastig makkelijk/gemakkelijk/eenvoudig stil/rustig nat/vochtig eten/vreten krijgen/ontvangen
    wonen/leven beginnen/starten`,
  personal:
    'ik | jij | u | <number> | je (&bent | ~(ben je)) | (dit | dat) &<be> | ~<be> dit &(<aNominative> | <negated> | * $)',
  referring: 'hij | zij | ze | het &(<be> (<aNominative> | <none>) * $)',
  this: 'deze | dit',
  oneOf: '(een | één) van [de]',
  one: 'men | je',

  things: `${anyOf(THINGS)} | (artikel | artikelen | element | elementen) &<rel>`,
  creatures: anyOf(CREATURES),
  persons: anyOf(PERSONS),
  people: 'mens | mensen',
  those: 'degenen | degene | diegenen | diegene | hen | zij &<rel> | datgene',
  classOf: `(${sets}) [van | der] [alle | de] ${termFollows}`,
  entire: 'hele | gehele | volledige | complete | totale',
  members:
    'lid | leden | element | elementen | exemplaar | exemplaren | geval | gevallen | instantie | instanties | voorbeelden',
  kindOf: `(soort | soorten | type | types | typen | vorm | vormen | stuk | stukken) van | (instantie | exemplaar | voorbeeld | voorbeelden) van [een] | (soort | soorten | type | stuk | stukken) !<preposition> ${termFollows}`,

  single:
    'afzonderlijk | afzonderlijke | individueel | individuele | enkel | enkele | enige &<dummy> | willekeurig | willekeurige',
  atLeast: 'minstens | ten minste | tenminste | op (zijn | het) minst | minimaal | in (ieder | elk) geval',
  every: `(alle | elk | elke | ieder | iedere) [<single>] | al (de | het | die | deze | &(<those> | <possessive>))
    | allemaal | allen | al &van | (elk | elke | ieder | iedere) (beetje | druppel) ${termFollows}`,
  everything: 'alles | iedereen | allen | ieder | eenieder | een ieder | al | elk | alle | elkeen',
  whoever:
    '[al] wie | ^ dat wat | ^ wat &(*+ <finite> [*+] <finite> | [*+] (<finite> | <likelyVerb>) , | [*+] &*t <anyVerb> &*t <anyVerb>) | al hetgeen',
  none: `niets &(!<finite> (*igs | *lijks | *ends | *baars)) | geen [enkel | enkele | één [enkel | enkele] | een enkele]`,
  notOne: 'niet [eens] (één [enkel | enkele] | een (enkel | enkele)) | ^ niet een',
  nothing: 'niets | niks | niemand | geen [enkele | één]',
  few: `[<atLeast>] (sommige | sommigen | sommig | enkele | enkelen | enige | enig | bepaalde | zekere | verscheidene | meerdere | verschillende | ettelijke | een stuk of wat | menig | menige | diverse | een paar [selecte] | bepaald !(niet | geen | <a> | <preposition>) | een enkele | wat !<a>)
    | <atLeast> (één | een) [enkel | enkele] | een (bepaald | bepaalde | zeker | zekere) | (één | een) of meer | meer dan (één | een) | één | een &van | een of (ander | andere) | !^ (welke | welk) !<a>`,
  something: 'iets | iemand | om het even wat',
  anyOrSome: `(<something> | wat | (enig | enige) <dummy>) <rel> (is !(, | <finite>) | (kan | kunnen) (worden | zijn) | <belongs> <within>) | ^ (enig | enige) * is <a>`,
  portion: `[<atLeast>] (een | één | enig | enige) [niet-nul | niet-leeg | niet-lege] ${sized} (deel | gedeelte | aantal | hoeveelheid | fractie | percentage | portie | selectie | handvol | handjevol | hand vol | reeks | segment) ${termFollows}
    | delen &van | <subset>`,
  subset: `[<atLeast>] een ${sized} (deelverzameling | subset | subgroep | subverzameling | ondergroep | deelgroep | groep | groepje) ${termFollows}`,
  plenty: 'veel | vele | velen | talrijke | talloze | heel wat | tal van | een (groot | aanzienlijk) (aantal | deel)',
  majority: '(de | het) (meeste | meesten) | de meerderheid | het (merendeel | grootste deel) | meer dan de helft',
  merely: 'alleen [maar] | slechts | uitsluitend | enkel | maar &<scarce>',
  everyone: 'alles | iedereen | eenieder',
  nobody: 'niets | niks | niemand',
  anyone: 'wie | iemand | niemand | iedereen | eenieder | (degenen | degene | diegenen | zij | allen) &<rel>',
  theOnly: '(de | het) enige',
  among: 'onder | van | binnen | tussen | (in | uit | tot) &(<the> <classOf>) | bij',
  allOfThem: 'allemaal | allen',
  ofThem: 'daarvan | ervan | hiervan | waarvan | (van | onder) (hen | deze | die | ze)',
  sometimes: 'soms | af en toe | nu en dan | in (sommige | bepaalde | enkele | een aantal) gevallen',
  happens: '(komt [het] [soms] voor | gebeurt [het] [soms] | kan [het] (voorkomen | gebeuren)) &dat',
  scarce: '[maar] (weinig | weinige | weinigen)',

  be: 'is | zijn | ben | bent',
  was: 'was | waren',
  toBe: 'zijn',
  must: 'moet | moeten',
  may: 'kan | kunnen | mag | mogen',
  passive: '<be> | wordt | worden | kan | kun | kunt | kunnen | mag | mogen | moet | moeten | staat | staan',
  auxiliary: 'worden | zijn | te | om',
  named: `${anyOf(NAMED)} | <dubbed> | gehouden | beschouwen | classificeren | omschrijven`,
  dubbed: 'genoemd | noemen | noemt',
  namedBefore: `${anyOf(NAMED)} | ${anyOf(NAMED.replace(/d\b/g, 'de'))} | bekendstaande`,
  considered: 'beschouwd | geacht',
  as: 'als',
  constitutes:
    'vormt | vormen | blijkt | blijken | te zijn | voldoet | voldoen | aan de (beschrijving | definitie) van',
  participle: 'ge*d | ge*t | ge*en | *ge*d | *ge*kt | vervaardigd | gegoten | geschreven | gevonden | ontworpen',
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
  fails: '[slagen | slaagt] er niet in [slagen | slaagt]',
  not: '[helemaal | lang | zeker] niet',
  never: `onmogelijk &(!(dat | om | voor) *+ zijn) | nooit [en te nimmer] | nimmer | geenszins | allerminst | (op | in) geen [enkele | enkel] (manier | wijze | weg | opzicht | geval | zin) | niet (op | in) (enige | elke) (manier | wijze | weg) | onder geen [enkele | enkel] (omstandigheid | omstandigheden | beding | voorwaarde)
    | op generlei wijze | op geen enkel moment | op geen enkele (manier | wijze) (vorm | wijze) of (vorm | wijze | gedaante)`,
  ever: 'ooit | op (enige | enigerlei) (wijze | manier) | (in | op) welke (vorm | manier | wijze) dan',
  always: 'altijd | steeds',
  surely: `<always> | noodzakelijkerwijs | noodzakelijkerwijze | per se | beslist | onvermijdelijk &* !<be> | onveranderlijk &<a> | steevast | logischerwijs | logischerwijze
    | (zeker | noodzakelijk | duidelijk | natuurlijk | echt | gegarandeerd | toevallig | nu eenmaal | gewoon | simpelweg) &(<a> | <negated> | <few>) | zeker &(* $)`,
  singularAuxiliary: 'is | ben | bent | was | moet | mag | wordt | staat | geldt | behoort | valt',
  there: 'er',
  exist:
    'is | zijn | bestaat | bestaan | (moet | moeten | kan | kunnen) (zijn | bestaan) | bevinden | bevindt | kunnen &(*+ gevonden) | (moet | moeten) &(*+ bestaan <rel>)',
  suchThingAs: "(zoiets | zo iets | (dergelijk | zulk | zulke | zo'n) <dummy>) (als | zoals)",
  casesWhere: '(gevallen | geval | instanties) [bekend] (waarin | waarbij | waar)',
  exists: '(bestaat | bestaan) !([*+] uit)',
  findable: '[te] vinden | bestaan | worden gevonden | gevonden worden',
  it: 'het | hij | zij | ze | je | men | diegene | die persoon | dat &<finite>',
  and: 'en | maar | doch | [en | maar] toch',
  or: 'of | ofwel | hetzij | dan wel',
  without: 'zonder',
  property: 'de (eigenschap | kwaliteit) | <able>',
  both: 'zowel | beide | allebei',
  either: 'ofwel | hetzij | of',
  neither: 'noch | !<finite> &([!<finite> *] * noch)',
  nor: 'noch',
  rather: 'maar',
  except: 'behalve | uitgezonderd | met uitzondering van | afgezien van',
  unless: 'tenzij | behalve als',
  sufficient: '(is (voldoende | genoeg | een voldoende voorwaarde) | volstaat) (om | voor)',
  necessary: 'is (noodzakelijk | nodig | vereist | een [noodzakelijke] voorwaarde) (om | voor)',
  sameAs: 'identiek aan | (dezelfde [persoon] | hetzelfde) als',
  verbShaped: '!{capital} (*t | *en | *aan)',
  adjective:
    '!({capital} !^) !(<logical> | <verb> | <the> | <a> | <rel> | <preposition> | <possessive> | <this>) (*e | *ig | *lijk | *isch | *baar | *zaam | *loos | *end | groot | klein | oud | jong | nieuw | goed | slecht | mooi | rood | groen | blauw | geel | wit | zwart | slim | snel | wild | tam | zwaar | licht | warm | koud) !(<verb> | <preposition> | <a> | <the> | <logical>) &* &*',
  dangling: '!(<logical> | <a>) (*en | *s) &*e <adjective>',
  episode: 'was | werd | mij | me | vandaag | gisteren | net | nu | hier | daar | heeft [*+] <participle> $',
  opaque: anyOf(
    'voormalig voormalige vroegere gewezen toekomstig toekomstige aanstaande vermeend vermeende zogenaamde vals valse nep namaak kunstmatige potentiele',
  ),
  if: '^ als | indien | wanneer | mits | als &(<something> | <it> | <every> | <few> | er)',
  then: 'dan',
  impossible:
    'onmogelijk | niet mogelijk | uitgesloten &dat | geen [enkele] (manier | mogelijkheid | sprake van) &(<that> | voor) | komt [het] (nooit | niet) voor',
  for: 'voor',

  consists: 'bestaat | bestaan',
  madeOf: 'uit',

  with: 'met',
  wholly: 'volledig | geheel | helemaal | compleet | totaal | volkomen | uitsluitend | alleen | strikt',
  composed: 'samengesteld | opgebouwd',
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

const logical = {
  negation: `${anyOf(`niet nie nee geen nooit nimmer niets niks niemand nergens noch zonder behalve uitgezonderd uitgesloten geenszins allerminst generlei onmogelijk
    ontbreekt ontbreken faalt falen evenmin not`)} | (mist | missen) !<the> | met uitzondering | in plaats van | afgezien van | <unlike> | <impossible> | <never> !, | (sluit | sluiten) &([*+] uit ($ | dat))`,
  quantity: `${anyOf(`alle alles allen allemaal al elk elke ieder iedere iedereen eenieder sommige sommigen enkele enkelen enig verscheidene meerdere iets iemand alleen slechts uitsluitend
    veel vele velen weinig weinige weinigen talrijke talloze meerderheid merendeel minderheid helft procent ongeveer precies
    minstens hoogstens tenminste minimaal maximaal beide zowel soms vaak dikwijls gewoonlijk doorgaans normaliter zelden gedeeltelijk deels grotendeels overwegend voornamelijk vooral ooit`)}
    | ^ enkel | enige !(<inferring> | <linking>) | (meer | minder) dan | op * na | zo goed als | praktisch &<every> | ten (minste | hoogste) | (in | over) het algemeen | in de regel | normaal gesproken | <sometimes> | <happens> | <subsetOf> | tal van | menig | menige`,
  hedge: `<doubt> | ${anyOf('blijkbaar kennelijk zou zouden zal zullen lijkt schijnt zegt volgens')} | mogelijk !([om] [af] te | <inferring>) | lijken !<be> &*`,
  doubt: `${anyOf(`misschien wellicht mogelijkerwijs eventueel waarschijnlijk onwaarschijnlijk vermoedelijk schijnbaar zogenaamd hopelijk
    meeste meesten meestal bijna vrijwel nagenoeg haast nauwelijks amper of tenzij meent menen vermoedt hoopt betwijfelt betwijfelen betwijfel twijfelachtig onduidelijk onzeker omstreden ontkent ontkennen ontkend betwist weerlegd
    onterecht mythe gerucht drogreden denkbaar beweert`)} | (gelooft | geloven | denkt) !([niet] (in | aan)) | mogelijk &dat | ten onrechte | naar verluidt`,
  connective:
    'en | ofwel | maar | doch | toch | omdat | want | aangezien | hoewel | terwijl | zolang | zodra | voordat | nadat | andersom | omgekeerd | dan &<finite>',
  tolerated: 'zal | zullen | zou | zouden | vaak | zelden | veel | weinig | alleen | zonder | meer dan | altijd',
  pronoun:
    'er | hij | zij | ze | we | wij | ik | jij | je | men | hem | hen | ons | waarom | hoe | het &(<be> | <was> | <passive> | $) | (dit | ^ dat) &<finite> | daarvan | ervan | hieruit',
}

const named = `(?:${NAMED.split(/\s+/).join('|')}|geldt|gelden)e?`
const auxiliaries = '(?: (?:wordt|worden|kan|kunnen|is|zijn|staat|staan))*'

const IRREGULAR: readonly (readonly [RegExp, string])[] = [
  [/(kind|^ei|blad|rund|volk|goed|lied|hoend|^rad)eren$/, '$1'],
  [/kalveren$/, 'kalf'],
  [/lammeren$/, 'lam'],
  [/(?<=...)(?:lieden|lui)$/, 'man'],
  [/(?<=..[ae]r)es$/, 'essen'],
  [/heden$/, 'heid'],
  [/steden$/, 'stad'],
  [/schepen$/, 'schip'],
  [/(?<!ge|over|ver)leden$/, 'lid'],
  [/(koe|vlo)o?ien$/, '$1'],
  // A short vowel that grows long in the plural.
  [/^(dag|dak|weg|god|blad|pad|gat|vat|slot|bad|dal|spel|hol|schot)en$/, '$1'],
  [/^gla(?:zen)$/, 'glas'],
  [/(?<=..)ic(?:us|i)$/, 'icus'],
  [/(?<=..[eir])(?:ums?|a)$/, 'a'],
]
/** Where a final t is far more often a verb's ending than part of a noun. */
const VERB_ENDING = /(?<=.(?:.[bdfgklmpw]|oei|aai|ooi|(?:eu|ij|ui|ie)n|(?:ee|oe|ie|eu)r|...er))t$/
const ONE_SYLLABLE = /^[^aeiouy]*[aeiouy]+j?[^aeiouy]*$/

/** Spells a stem as it would stand alone: bomen gives boom, and bommen gives bom. */
function closeSyllable(open: string): string {
  const closed = /([^aeiou])\1$/.test(open)
    ? open.slice(0, -1)
    : open.replace(/(?<![aeiou])([aeou])([^aeiouwx])$/, '$1$1$2')
  return closed.replace(/v$/, 'f').replace(/z$/, 's')
}

/** Takes off inflections and nothing else. Snowball also joins maan with man, and boom with bom. */
function stem(word: string): string {
  const irregular = IRREGULAR.find(([pattern]) => pattern.test(word))
  let root = (irregular ? word.replace(...irregular) : word)
    .replace(/(?<=..ts|dans)t$/, '')
    .replace(/'s$|(?<=..e[lmnr]|..e|..[^aeiou][aoy]|eau)s$/, '')
  root = root
    .replace(/(?<=[ei]e)en$/, '')
    .replace(/^(.*[aeiouy].*[^aeo])en?$/, (_, open: string) => closeSyllable(open))
  // Again, so that "volwassenen" ends as "volwassen" does.
  root = root.replace(/^(.*[aeiouy].*[^aeiou])ee?n$/, (_, open: string) => closeSyllable(open))
  root = root.replace(/(?<=..[^aeious])s$(?<!^[^aeiou]*[aeiou]+[nlr]s)/, '').replace(VERB_ENDING, '')
  // "Advies" has lost its s as if it were a plural, so "adviezen" must too.
  root = root.replace(/(?<=..[ie]e)s$/, '')
  // Spelling does not show if a later syllable is long: wortelen, kamelen.
  return ONE_SYLLABLE.test(root)
    ? root.replace(/ee+$/, 'e')
    : root.replace(/([aeou])\1(?=[^aeiou]?$)/, '$1').replace(/e$/, '')
}

const termWords: TermWords = {
  relatives: 'die dat wat welke wie',
  fillers: 'een de het er is zijn ben bent zich',
  dummies: DUMMIES,
  modals: 'kunnen moeten mogen willen worden werden konden moesten',
  prepositions: PREPOSITIONS,
  rewrites: [
    [new RegExp(`(^| )als (.+?)${auxiliaries} ${named}${auxiliaries}(?= |$)`), '$1$2'],
    [new RegExp(`(?:(?:^| )(?:wordt|worden|kan|kunnen))*(^| )${named}${auxiliaries} als `), '$1'],
    [
      /(^| )(?:in staat|(?:heeft |hebben |met )?het vermogen)(?: is| zijn| heeft| hebben)?(?: om| tot)? (?:(.*? )??te )?/,
      '$1kunnen $2',
    ],
    [/(^| )(?:wordt |worden )?(?:gemaakt|vervaardigd|bestaat|bestaan)(?: is| zijn)? (?:van|uit) /, '$1van '],
    [/(^| )(?:wordt |worden )?(?:van|uit) (.+) (?:gemaakt|vervaardigd|bestaat|bestaan)(?= |$)/, '$1van $2'],
    [/(^| )bezit(?:ten)?(?= |$)/, '$1hebben'],
    [/(meubel|kleding|bagage)stuk(?:ken)?(?= |$)/, '$1'],
    [/(^| )meubilair(?= |$)/, '$1meubel'],
  ],
  having: ['met', 'hebben'],
  particles: PARTICLES,
  stem,
}

const verbs =
  verbsIn(`hebben/heeft/heb/hebt kunnen/kan/kunt worden/wordt moeten/moet mogen/mag willen/wil hadden/had werden/werd konden/kon moesten/moest bestaan/bestaat leven/leeft
  bevatten/bevat bezitten/bezit groeien/groeit eten/eet leggen/legt vliegen/vliegt zwemmen/zwemt lopen/loopt ademen/ademt drinken/drinkt
  dragen/draagt spreken/spreekt lezen/leest schrijven/schrijft houden/houdt kennen/kent weten/weet maken/maakt nemen/neemt geven/geeft
  komen/komt gaan/gaat rijden/rijdt slapen/slaapt werken/werkt spelen/speelt bouwen/bouwt wonen/woont produceren/produceert
  gebruiken/gebruikt vereisen/vereist geleiden/geleidt betalen/betaalt studeren/studeert draaien/draait sterven/sterft helpen/helpt
  zien/ziet bieden/biedt jagen/jaagt zingen/zingt blaffen/blaft bloeien/bloeit bevinden/bevindt beschikken/beschikt liggen/ligt
  krijgen/krijgt doen/doet roken/rookt liegen/liegt kopen/koopt verkopen/verkoopt verdienen/verdient zitten/zit blijven/blijft
  drijven/drijft staan/staat slaan/slaat begrijpen/begrijpt`)

const meanings: WordMeanings = {
  stem,
  masculines(word) {
    const [, root, ending] = /^(.{3,}?)(in|es|ster)(?:nen|sen|s)?$/.exec(word) ?? []
    if (!root || /[gj]es$/.test(word)) return []
    return ending === 'ster'
      ? /[^aeiou][^aeioun]$|[aeiou]{2}.$/.test(root)
        ? [`${root}er`]
        : []
      : [closeSyllable(root), root]
  },
  isPlural: (word) => /(?:nen|sen|sters)$/.test(word),
  // "Goederen" are goods, and "de goeden" the good.
  clash: (a, b) => a === 'goederen' && b !== a,
  un: 'on',
  negatable:
    /(?:lijk|ig|isch|baar|bar|zaam|zam|even|gezond|rijp|trouw|zeker|echt|juist|waar|^(?:ge|be|ver|er|te).+(?:d|t|en))e?$/,
  opposites: `nat/droog oud/nieuw oud/jong groot/klein arm/rijk ziek/gezond dood/levend zwaar/licht warm/koud snel/langzaam lui/ijverig dom/slim
    sterk/zwak vol/leeg open/dicht duur/goedkoop tam/wild dapper/laf mannelijk/vrouwelijk meerderjarig/minderjarig goed/slecht licht/donker hard/zacht`,
  synonyms: `arts/dokter/medicus advocaat/jurist leraar/docent/onderwijzer/leerkracht leerling/scholier slager/beenhouwer baby/zuigeling vrouw/dame man/heer
    gast/bezoeker klant/koper baas/chef schrijver/auteur sporter/atleet matroos/zeeman werknemer/medewerker onderzoeker/wetenschapper misdadiger/crimineel
    auto/wagen fiets/rijwiel schip/boot/vaartuig bank/sofa huis/woning/gebouw kamer/vertrek ziekenhuis/hospitaal medicijn/geneesmiddel fruit/vrucht
    steen/rots zee/oceaan kat/poes cadeau/geschenk slim/intelligent/verstandig rijk/welgesteld/vermogend dapper/moedig snel/vlug/rap blij/gelukkig/vrolijk
    mooi/knap/fraai eerlijk/oprecht duur/kostbaar moeilijk/lastig makkelijk/gemakkelijk/eenvoudig stil/rustig nat/vochtig eten/vreten krijgen/ontvangen
    wonen/leven beginnen/starten`,
  personal:
    /..(?:ist|isten|loog|logen|soof|sofen|icus|ici|man|mannen|vrouw|vrouwen|lieden|kundige|kundigen|eurs?(?<!(?:kl|d|g)eurs?))$/,
  kinds: {
    person: `ik jij u hij zij ze mens persoon man vrouw kind jongen meisje baby volwassene vader moeder broer zus zoon dochter oom tante neef vriend vijand
      gast klant lid burger arts dokter chirurg advocaat rechter leraar docent leerling student professor patient piloot kapitein matroos soldaat kok
      bakker boer schilder dichter zanger danser kunstenaar acteur schrijver lezer roker arbeider werknemer ambtenaar collega baas president minister
      senator kandidaat koning prins held monnik priester dief leugenaar getuige expert architect atleet miljonair huurder kiezer griek nederlander
      belg vegetarier speler deelnemer medewerker onderzoeker sporter`,
    animal: `dier zoogdier vogel vis insect reptiel hond kat paard koe varken schaap geit muis walvis haai dolfijn aap beer leeuw tijger wolf vos olifant
      giraf eend gans kip arend uil pinguin slang kikker mier spin`,
    thing: `plant boom bloem vrucht appel steen metaal hout water huis gebouw tafel stoel boek auto voertuig schip boot vliegtuig machine computer robot
      getal stad land rivier berg ster planeet`,
  },
  numbers: NUMBERS,
  afterHead: `${PREPOSITIONS} die dat`,
}

export const lexicon: MemberLexicon = {
  vocabulary: { ...words, ...logical },
  verbs,
  termWords,
  meanings,
  negation: ['niet-', 'niet‑', 'non-'],
  opposites: ['on', 'il', 'ir', 'in'],
}
