import type { Lexicon } from '../../engine/lexicon.ts'
import { FRAME_WORDS, lookahead, upTo } from '../../engine/lookahead.ts'
import { isAdjective, isAnimal, isName, kindOf, numberOf, relate } from '../word-forms/swahili-meanings.ts'
import { areOneWord, stem } from '../word-forms/swahili-stems.ts'

const CALLING = `ainishwa chukuliwa hesabiwa hesabika zingatiwa elezwa elezewa fafanuliwa tambuliwa tambulishwa tambulika julikana fahamika itwa tajwa semwa semekana
  onekana onwa patikana pangwa orodheshwa wekwa rejelewa fikiriwa dhaniwa thibitishwa gunduliwa eleweka hitimu fuzu tumika tokea`

const denied = (stem: string) => `hai${stem.replace(/a$/, 'i')} | ha${stem.replace(/a$/, 'i')}`
const forms = (stems: string, inflect: (stem: string) => string) => stems.split(/\s+/).map(inflect).join(' | ')

/** The words that agree with a noun's class, and the forms of a verb that `swahili-verbs.ts` marks. */
const concords = {
  ote: 'wote | yote | zote | vyote | lote | chote | kote',
  oOte: 'yeyote | yoyote | wowote | zozote | vyovyote | lolote | chochote | (ye | yo | wo | zo | vyo | lo | cho) <ote>',
  ingine: 'wengine | mwingine | mingine | mengine | nyingine | zingine | kingine | vingine | jingine | lingine',
  chache: 'wachache | michache | machache | chache | vichache | kichache',
  ingi: 'wengi | mingi | mengi | nyingi | vingi | kingi | mwingi',
  moja: 'moja | mmoja | kimoja',
  ya: 'ya | wa | za | la | cha | vya',
  enye: 'mwenye | wenye | yenye | zenye | lenye | chenye | vyenye',
  amba: 'ambaye | ambao | ambayo | ambazo | ambalo | ambacho | ambavyo | ambako | ambapo',
  ao: 'yao | wao | zao | lao | chao | vyao | yake | wake | zake | lake | chake | vyake',
  hii: 'hii | hili | hiki | hivi | hizi | haya | huu | hawa | huyu | hiyo | hilo | hicho | hizo | hayo | huo | hao | huyo',
  ile: 'yule | wale | ile | zile | lile | yale | kile | vile | ule',
  lio: 'aliye | walio | ulio | iliyo | zilizo | lililo | yaliyo | kilicho | vilivyo',
  sio: 'asiye | wasio | usio | isiyo | zisizo | lisilo | yasiyo | kisicho | visivyo | wasiokuwa',
  ana: 'ana | wana | una | ina | zina | lina | yana | kina | vina | anayo | wanayo | inayo | wanao | zinazo | kinacho | vinavyo',
  /** Hazina is also "treasure". */
  hana: 'hana | hawana | hauna | haina | halina | hayana | hakina | havina | hazina !($ | , | ni | si | <after> | <ya> | <amba> | <lio> | <enye>)',
  ko: 'yuko | wako | uko | iko | ziko | liko | yako | kiko | viko | yumo | wamo | imo | zimo | limo | yamo | kimo | vimo | <po>',
  po: 'yupo | wapo | upo | ipo | zipo | lipo | yapo | kipo | vipo',
  hako: `hayuko | hawako | hauko | haiko | haziko | haliko | hayako | hakiko | haviko | hayumo | hawamo | haumo | haimo | hazimo | halimo | hayamo | hakimo | havimo
    | hayupo | hawapo | haupo | haipo | hazipo | halipo | hayapo | hakipo | havipo`,
  liopo: 'aliyepo | waliopo | uliopo | iliyopo | zilizopo | lililopo | yaliyopo | kilichopo | vilivyopo',
  awe: 'awe | wawe | uwe | iwe | ziwe | liwe | yawe | kiwe | viwe',
  asiwe: 'asiwe | wasiwe | usiwe | isiwe | zisiwe | lisiwe | yasiwe | kisiwe | visiwe',

  verb: "hu'* | <ana> | <ko>",
  relativeVerb: "o'*",
  negativeVerb: "ha'* | <hako>",
  /** "Haruki" (does not fly), but also any noun in ha…i that `swahili-verbs.ts` does not know. */
  weakNegative: "he'*",
  negativeRelative: "si'*",

  /** Starts a predicate, or a clause that describes a noun. */
  anyVerb: '<verb> | <relativeVerb> | <denial> | <enye> | <lio>',

  isCalled: forms(CALLING, (stem) => `hu${stem}`),
  thatIsCalled: forms(CALLING, (stem) => `inayo${stem}`),
  beCalled: forms(CALLING, (stem) => `ku${stem}`),
  isNotCalled: forms(CALLING, denied),
  thatIsNotCalled: forms(CALLING, (stem) => `isiyo${stem}`),
} satisfies Record<string, string>

/** Swahili by word class. A verb's form stands for that of every noun class. */
const words = {
  rel: '<amba>',
  thing: 'kitu | kiumbe | mtu [binafsi] | kipengee | kipengele | huluki | jambo',
  things: 'vitu | viumbe | watu [binafsi] | vipengee | vipengele | mambo',
  dummy: '<thing> | <things> | <ile>',
  class: `kundi | kikundi | seti | jamii | darasa | tabaka | daraja | kategoria | kitengo | mkusanyiko | uainishaji | familia | jumuiya | ufalme`,
  classes: 'makundi | vikundi | seti | jamii | madarasa | matabaka | kategoria | vitengo | aina',
  members:
    'mwanachama | wanachama | mshiriki | washiriki | mjumbe | wajumbe | memba | kipengele | vipengele | mfano | mifano | matukio | visa',
  entire: 'zima | nzima | kizima | mzima | <ote> | kamili',
  small: 'ndogo | dogo | kidogo | mdogo',
  in: 'katika | kwenye | ndani [ya] | chini [ya]',
  amid: 'miongoni [mwa] | kati ya | mwa',

  // What can stand before a term without adding to it.
  whole: '[<entire>] <class> [<entire>] <ya>',
  /** "The whole number of" is all, where "a number of" is some. */
  total: 'idadi (nzima | yote) ya',
  /** "Jamii ya paka" (felines) are not cats, so where no wording of sets calls for a class, a family stays in the term. */
  group: '!(jamii | familia) <whole>',
  as: '(kama | kuwa) [kuwa] [ni]',
  that: `<rel> [[<ote>] <is> | !<denial>] | <lio> !(na | <in>) | [<rel>] <whichIs> | ni &(<ahead> !(<rel> | na) * (ni | si))`,
  /** Word for word, "classified as" takes any form of the verb. */
  called:
    '(<isCalled> | <beCalled> | <thatIsCalled> !(<ahead> <amba> ni) | alisema) <as> | (huchukuliwa | kuchukuliwa | huzingatiwa | kuzingatiwa | huitwa | kuitwa) !(<preposition> | kuwa)',
  whichIs: `(<thatIsCalled> | <beCalled>) <as> | inayoitwa | kuitwa | inayochukuliwa !(<preposition> | kuwa) | (inayoweza | inayostahili | inayofaa) (<beCalled> <as> | kuitwa) | inayokuwa | inayofanya kazi kama
    | (<lio> | <relativeVerb>) <in> <whole> | <lio> (<ya> <group> | (mali | sehemu | <members>) <ya> <whole>) | <relativeVerb> <ya> <group>
    | (<lio> | <thatIsCalled>) miongoni mwa [<whole>] | inayomilikiwa na <whole> | (<enye> | <lio> na) sifa ya kuwa !na`,
  thingsThat: '<dummy> <that>',
  noun: '[<whole>] [<thingsThat>]',
  /** The second of two sets: "and that of". */
  otherNoun: '(lile | kile | ile) <ya> | <noun>',
  of: '(<ya> | <amid> | katika) [<ote>] [<group> | idadi ya [watu <ya>] | <members> <ya> <whole>] [<dummy> [<ote>] <that>]',
  complement:
    '[a !$] [<thingsThat>] [(aina | namna) [<moja> | fulani | mbalimbali] <ya> | <moja> <ya> | mojawapo <ya>]',

  always: 'daima | sikuzote | siku zote | kila (wakati | mara) | wakati wote',
  sometimes: '(katika | kwa) (baadhi ya <cases> | <cases> (fulani | kadhaa | <ingine>)) | (wakati | mara) <ingine>',
  cases: 'matukio | visa | hali | kesi | nyakati',
  never: `kamwe | katu | asilani | abadan | hata kidogo | kwa vyovyote [vile] | (kwa | katika) (njia | namna | hali | jinsi) yoyote [ile]`,
  within: `[pamoja] <in> (<whole> | aina ya) | <amid> [<whole>] | <in> mwavuli wa | (sehemu | <members> | mali | <class> <small>) <ya> <whole> | (sehemu <small> | <class> <small> | subset | seti <small>) <ya> [<whole>]`,
  belongs:
    '<ko> | huangukia | huanguka | huingia | hujumuishwa | hupatikana | huwekwa | hupangwa | huainishwa | huhesabiwa',
  consists: '[ni] (hujumuisha [ya | na] | (hujumuishwa | huundwa) (na | ya))',
  /** What follows a copula. */
  being: '[[hujumuishwa] <within> | <ya> <group> | <called>]',
  is: `[<always> | kweli] (ni | huwa [ni] | [ni] (lazima | sharti) [<awe> | kuwa] [ni] | hubidi kuwa) [<always> | lazima | kweli | hakika] <being>
    | [huwa | (huweza | hupaswa | [ni] lazima) [kuwa]] <called> | <isCalled> &(kuwa na) | hufanya kazi kama
    | [<always> | huwa] (<belongs> | huweza kupatikana | kuanguka) <within> | mali ya [<whole>] | humilikiwa na <whole> | <ana> sifa ya kuwa !na
    | <always> <called> | (hustahili | hufaa) (<beCalled> <as> | kuitwa)`,
  unable: 'haiwezi | hawezi',
  not: '[ni | huwa | kufanya] si [ni] | wala &ku* | [ni] lazima (si [kuwa] | <asiwe>) | haiwi | hawi',
  toBe: 'kuwa [ni] !na <being> | <called>',
  isNot: `(<not> | ni <never> | kamwe [ni]) [<never>] !(na | lazima) <being> | <isNotCalled> [<never>] (<as> | &(kuwa na)) | (haichukuliwi | hachukuliwi) !(<preposition> | kuwa) | <hako> <never> | haiitwi | haitwi
    | (<unable> | haistahili | hastahili | haifai | hafai | haipaswi | hapaswi | hushindwa | kushindwa | haijawahi) [<never>] [kwa] <toBe>
    | (<hako> | haiangukii | haangukii | haianguki | haanguki | haiingii | haingii | haijumuishwi | hajumuishwi | <isNotCalled>) <within> | haimilikiwi na <whole>
    | (<excluded> | ni (<excluded> | kutengwa)) ((na | kutoka [<in> | kwa] | <in>) <whole> | [kutoka | na] kuwa) | <hana> (sifa | mali | hadhi) [<ya>] kuwa !na | <ko> nje ya <whole>`,
  whichIsNot: '<sio> !na <being> | <thatIsNotCalled> <as> | isiyoitwa | (isiyoweza | inayoshindwa) <toBe>',
  atAll: '[<never> | [<ya> aina] <oOte> [<ile>]]',
  /** After "hakuna", "can be" denies as "are" does. */
  canBe:
    '(huweza | inayoweza | huwahi | imewahi | inayowahi | iliyowahi) [<never>] <toBe> | ni (<never> | milele) <being> | <never> <is>',
  /** After "hakuna", "kamwe" with no negative verb is "ever". */
  isEver: '&([ni] <never> | imewahi | huwahi | inayowahi | iliyowahi | inayostahili | inayofaa) (<canBe> | <whichIs>)',
  hasNo: '<hana> [kuwa na] | hukosa',
  /** Word for word, kwamba is also a relative before one of these. */
  bareVerb: '<verb> !<after> | !(kuna | kundi) ku* !<after>',
  eatsNo: 'hali !(<ya> | <hii> | <after> | <rel> | ni | si | $)',
  denial: '<eatsNo> | <negativeVerb> | <weakNegative> | <negativeRelative> | <hana> | <sio> | si',

  /** The words before a quantifier that follows its noun. */
  head: '!(ni | si | kuna | hakuna | <rel> | <preposition>) * [(!(, | ni | si | <rel> | <verb> !(<after> | <ya>) | <negativeVerb>) *)+]',
  /** It can follow the quantifier, and still belongs to the noun: wanyama wote wa porini. */
  modifier: '!(ni | si | $) !, *',
  after: '<ote> | <oOte> | <certain> | <ingi>',
  certain: '<ingine> | fulani | mahususi | kadhaa | <chache> | baadhi [<ao>] !<ya>',

  all: `(kila | <ote> | <oOte> na <ote> | kila [<moja>] na kila) [<moja> [<moja> | single] | single] [<of> | <members> <ya> <whole> | <dummy> [<moja>] [<oOte>] <that> | <that>]
    | (<dummy> | <members>) <ote> (<that> | <ya> <whole>) | <group> [<dummy> [<ote>] <that>] | <class> <entire> <ya> | <total> | jumla ya &(<head> <ote>) | <ile> [<ote>] <that>`,
  any: '<oOte> [<ile> | na <ote>] [<of> | <thingsThat> | <that>] | <dummy> <oOte> [<ile>] <that>',
  /** What may close a subject whose quantifier is settled. */
  everyOne: '[<ote> | <oOte> [<ile> | na <ote>] | <moja> [<moja>] | mmoja-mmoja] [[<ote> | kila <moja> [<ao>]]]',
  no: `([kuna | <po> | (huko | hapo | pale) [ni | kuna]] [kuwepo | ni &hakuna | ni &hapana] (hakuna | hapana) | (kuna | (huko | hapo | pale) ni) (si | <zero>) | <zero> | hakuwezi kuwa na | haipo | hayupo | hakipo) [kuwepo | <liopo>] [hata] [<moja> [<moja>] | <thing> kama | <oOte> | a [single] !$ | single]
    [<of> | <members> [<oOte>] <ya> <whole> | [<dummy> [<moja> | <oOte>]] (<that> | (kutoka [<in> | kwa] | <in>) <whole>)]`,
  zero: '(sifuri | zero) !(ni | si | <ya> | <rel> | <verb> | <denial> | na | $)',
  notOne:
    'si (<moja> [<moja>] | <oOte>) [<of> | <thingsThat>] | si <dummy> (<moja> | <oOte>) <that> | hata <moja> [<of>] | si hata [<thingsThat>]',
  share:
    'sehemu | idadi | kiasi | wingi | asilimia | kipande | kikundi | kundi | seti | mkusanyiko | fungu | uwiano | nambari | subset',
  portion: `[fulani] (sehemu | idadi | kiasi | subset) !(za | nzima | yote) [isiyo sifuri | isiyojulikana | fulani | kadhaa | <chache> | <small> [fulani] | <moja> | maalum | mahususi] | (<share> | <class>) (fulani | <small> [fulani])
    | (fulani | <small>) <share> | kijisehemu | kiseti | (konzi | kiganja) &<ya>`,
  atLeast: 'angalau | walau | angaa | kwa uchache | kwa (kiwango cha chini | uchache sana)',
  some: `[<atLeast>] [a] ((baadhi [fulani | [lakini] si <ote>] | [kuchagua | chagua | teule] <chache> [teule | iliyochaguliwa] | fulani | kadhaa | <ingine> | <moja>) [<of> | <thingsThat> | <members> <ya> <whole>]
    | <portion> (<of> | &*) | (<dummy> | <members>) <someAfter> (<that> | <ya> <whole>))`,
  someAfter: '<certain> [teule | wateule | iliyochaguliwa] | [<atLeast>] <moja> [au (zaidi | <number>)]',
  someOfThem:
    '[<thereIs>] [<atLeast>] (baadhi [ya (<dummy> | <members>)] | <certain> | <moja> | <portion> | (<dummy> | <members>) <someAfter>) [<ao> | <ya> (<hii> | <ao>) | (kati | miongoni) (<ao> | mwao)] | <thereIs> [baadhi ya] <ile>',
  among: '(<amid> | katika | ndani ya | kwenye | kutoka [kwa] | ya) [<whole>] [<thingsThat>]',
  thereIs:
    '([huko | hapo | pale] kuna | (huko | hapo | pale) (ni | <po> | kuwepo) !(si | <zero>) | <po> | pana | mna | kunao | kunayo | kunazo | kunaye | kumekuwa na | lazima (kuwe | kuwepo) [na]) [kuwepo | <po> | ni]',
  foundThere: 'kuna | <po> | wamo | zimo | vimo | yamo | imo',
  both: '<ote> [wawili | miwili | mawili | viwili | mbili]',
  /** Leads from what there is to what is said of it. */
  which: '[<rel> | (na | lakini | ila) [bado] [<rel> | wao]]',

  food: 'nyama | mimea | majani | nyasi | wadudu | matunda | mboga | samaki | mizoga | nafaka',
  title: 'bwana | bw | bibi | bi | dkt | dk | prof | profesa',
  only: 'tu | pekee | peke <ao>',
  empty: 'tupu | matupu',
  excluded: 'hutengwa | huondolewa',
  impossible: 'hakuna njia | [ni] haiwezekani | ni (muhali | si inawezekana | [jambo] isiyowezekana)',
  includes: '<ana> | ni pamoja na | hujumuisha | huhusisha | hubeba',
  excludes: '<hana> | haijumuishi | haihusishi | <includes> hakuna',
  overlap: 'mwingiliano | muingiliano | makutano | uhusiano',
  apart:
    'tofauti | tenganifu | kipekee | <ya> kipekee | pekee | iliyotengana | inayotengana | iliyotenganishwa | inayojitenga | isiyoingiliana | isiyohusiana | isiyopatana | inayopingana | inayojitegemea',
  disjoint: `(haiingiliani | haingiliani | haijumuishi | haijumuishani | haihusiani | haipishani | haikutani | haipatani | haichangamani | haigusani | haifungamani | haishirikiani
      | hutengana | imetengana | hutenganishwa | hujitenga | imejitenga | hutofautiana | hupingana | ([kufanya] si | wala | <hana>) (kuingiliana | huingiliana | <overlap>)
      | ni [<classes> [mawili | viwili | mbili]] [pande [zote]] [<amba> ni] <apart> [<classes>] | ni <classes> [mawili | viwili | mbili] <amba> (haiingiliani | haihusiani) | <ko> tofauti
      | (<hasNo> | haishiriki) (<overlap> | <members> | <thing> | <oOte>) [<oOte>] [<inCommon>] | (si <ya> | <hako> <in> | si mali ya | si sehemu ya) <class> (<moja> | sawa | <ile> <ile>)) [kwa pande zote | <never>]`,
  apartFrom:
    '(ni tofauti | hutenganishwa | imetengana | haiingiliani | <hana> mwingiliano [<oOte>]) (na | kutoka [kwa])',
  inCommon: '(<ya> | kwa | katika) (pamoja | kawaida) | pamoja | sawa | inayofanana | kufanana',
  intersect:
    'huingiliana | hupishana | (<ana> | hushiriki) [baadhi ya] <members> [<certain>] <inCommon> | hushiriki [baadhi ya] <members> [<certain>]',

  number: `# | wawili | miwili | mawili | viwili | mbili | watatu | mitatu | matatu | vitatu | tatu | wanne | minne | manne | vinne | nne | watano | mitano | matano | vitano | tano
    | sita | saba | wanane | nane | tisa | kumi | ishirini | mia | elfu | mamia | maelfu`,
  preposition:
    'katika | kwenye | kwa | na | ndani | juu | chini | nje | kutoka | kama | kuliko | miongoni | kati | hadi | ili',
  /** The start of a subject that has no quantifier. */
  bare: '!(<number> | * <number> | <zero> | * (sifuri | zero) !$ | huko | hapo | pale | nambari ya * ni | <portion> <ya> | <ya> | <preposition> | <hii> (<anyVerb> | $))',

  pronoun: 'mimi | wewe | yeye | huyu | huyo | hiki | hili | hii | huu',
  he: 'yeye | huyo | (mtu | kitu) (huyo | hicho)',
  ifWord: 'ikiwa | kama | iwapo | endapo',
  then: '(, [basi] | basi) [<he> | <hii> | * (huyo | hicho | hiyo | hilo | huo) | ni &ni]',
  except: 'isipokuwa | ila | kasoro',
  unless: '(isipokuwa | ila | mpaka) ((<awe> | <ifWord> [<he>] [ni] | akiwa | wakiwa | kikiwa) [ni] | [<he>] ni)',
  most: '<ingi> (<ya> | <amid>) | (sehemu | idadi | asilimia) kubwa <ya>',
  almost: 'karibu | takriban | takribani',
  /** A capital shows a name only inside a sentence, and peoples have one too: Wagiriki. */
  name: '{capital} ({name} | !^ !(wa* | ma* | {noun} | <anyVerb> | {letter}) *) [{capital} !(ni | si | <anyVerb>) *]',
  /** Starts what describes a noun, and may follow its quantifier. */
  attribute: '<ya> | <relativeVerb> | <negativeRelative> | <enye> | <lio> | <sio> | <amba>',
  /** A noun with its adjectives and its quantifier. */
  nounGroup: '!(<anyVerb> | <preposition> | <ya> | ku* !{noun}) * [({adjective} | <after> | <moja>)+]',
  animal: '!(mnyama | wanyama | mdudu | wadudu | mamalia | ndege | samaki) {animal}',
  /** A term that ends in its verb's object or in "of", so that a noun after "and" may belong to that. */
  openEnded: '!(<lio> | si | na) (<anyVerb> | <ya> | <preposition>) [(!(na | au | ama | ni | si) *)+]',
  /** The words that the objects of one verb share. */
  verbLead: '(<verb> | <relativeVerb> | <enye>) [ku* !{noun}] [kwa | katika | kwenye]',
  adjective: '{adjective}',
  possessive: '(wangu | yangu | zangu | langu | changu | vyangu | wetu | yetu | zetu | letu | chetu | vyetu) | <ao>',
  includesMembers: '<includes> [baadhi [<ya>] | <chache>] [<members> | <dummy>] [<someAfter>]',
  /** What a lead-in leaves us with: "hii inatuacha na hitimisho kwamba". */
  outcome: 'hitimisho | matokeo | ukweli | jibu',

  // A quantifier and a negative verb can stand inside a term, so each rule looks ahead for those that it must not pass over.
  takesNa:
    "&(hu'* | o'* | ku* | <denial>) (*wa | *ana | *wi | *ani) | <lio> | <sio> | kuwa | pamoja | sawa | karibu | mbali | tofauti",
  /** Na is "and", but "with" or "by" after these, unless a second verb or clause follows. */
  withNa: `(~<takesNa> | ~(<relativeVerb> | <negativeRelative>) | ~(<verb> | <negativeVerb>) !(<ahead> (ni | si | <verb> | <negativeVerb>)))
    na !(<clauseStart> | <verb> | <relativeVerb>)`,
  /** Wala is "nor", and also "eaters of". */
  nor: '&(* wala) !(ni | si | kuna | hakuna | kuwa | kama | <ya> | <rel> | wanyama wala nyama)',
  clauseStart: 'ni | si | <amba> | baadhi | <hana> | <negativeVerb> | <certain>',
  strayDenial: '<ahead> &(* <negativeVerb>) !(<rel> | na | lakini | wala | au)',
  stray:
    '<strayDenial> | <ahead> (<ote> | <oOte> !(<ile> | $) | <ingi> &<attribute> | fulani | kadhaa | &(* * <food>) <nor> | &(* <weakNegative>) !(na | lakini | wala | <rel> | <ya> | <preposition>))',
  lastRelative: '!(* <ahead> (<relativeVerb> | <verb> | <negativeRelative> | <enye> | <lio>))',
  /** A second noun with a negative relative is a predicate whose copula was dropped. */
  deniedNoun: '<ahead> !<ya> * (<dummy> | mnyama | wanyama) (<sio> | <negativeRelative>)',
  noCopula: '!(<preposition> | <ya> | <denial>)',
  affirmed: '!(<negativeVerb> | <negativeRelative>)',
} satisfies Record<string, string>

const INFERRING = `fuata fuatia maanisha hitimisha hitimishwa onyesha onesha onyeshwa thibitisha thibitishwa pendekeza pendekezwa ashiria dokeza dokezwa dhihirisha
  dhihirika pelekea ongoza sababisha lazimisha lazimika lazimu hitaji bainisha bainika bainishwa gundua gunduliwa toa tolewa pata patikana fikia fikiwa kisia kisiwa
  sema semwa semekana eleza elezwa taja tajwa tamka tamkwa dai daiwa julikana fahamika jua ona kubali kubalika kubaliwa eleweka ruhusu wezesha tokana tokea
  dhani katwa amua amuliwa sisitiza sisitizwa jadiliwa anzishwa weza paswa bidi fanya fanywa leta peleka elekeza zingatia tambua tambuliwa
  baini ambia husisha tosha shuhudia acha achwa baki bakia ishia fikisha pa fahamu elewa`

/** Each in the present, the perfect, the relative and the infinitive, and with "us" as its object. */
const inferringVerbs = INFERRING.split(/\s+/)
  .map((stem) => `hu${stem} | ime${stem} | inayo${stem} | ku${stem} | hutu${stem}`)
  .join(' | ')

/** The words of which phrases such as "kutokana na hili, inaweza kuhitimishwa kimantiki kwamba" are built. */
const framing = {
  inferring: `${inferringVerbs} | ifuate | ifuatavyo | tuhitimishe | tukubali | ihitimishwe | ahitimishe | akubali | imeonekana | tuseme | tuchukue | fikiria | zingatia | chukulia | kumbuka | tuchukulie | hitimisho | matokeo | tokeo | maana | dokezo | kidokezo
    | makisio | dhana | makato | punguzo | upunguzaji | ufahamu | uamuzi | maoni | wazo | athari | sababu | hivyo`,
  affirming: `kweli | ukweli | hakika | uhakika | wazi | dhahiri | bayana | yakini | sahihi | halali | lazima | ulazima | sharti | hitaji | umuhimu | muhimu
    | kesi | kisa | hali | ilivyo | mantiki | busara | salama | halisi | thabiti | isiyoepukika | isiyopingika | <sio> na shaka`,
  linking: `ni | <hii> | <ya> | <ao> | <amba> | iwe | kuwa | imekuwa | na | kwa | katika | kutoka | kwenye | juu | basi | sasa | hapa | hapo | sisi | mtu | moja | pekee | tu | jambo
    | kauli | taarifa | hoja | misingi | msingi | maelezo | habari | ushahidi | mambo | kulingana | mujibu | kimantiki | kisha | hizi | zote mbili | hapo juu | zilizotolewa | dai | madai | ndipo | mwisho | zuri | nzuri | sauti | vizuri
    | kihalali | usahihi | usalama | uhalali | ina | kuna | mbili | mawili | viwili | sana | yaliyotangulia | minajili | kama | kuteka | kuchora | inayotolewa | huwezekana &<inferring> | pekee inayowezekana | kwa wote | the`,
  frameWord: '<inferring> | <affirming> | <linking>',
  everyCase: 'katika kila (hali | kisa | tukio | mfano | kesi) | katika <cases> <ote>',
  frameWords: upTo(FRAME_WORDS, '<frameWord>'),
  hearsay:
    '[<hii> | mtu] (hudaiwa | husemekana | hudai | hudhani | hukisia | hukisiwa | ni (dhana | wazo | maoni) [tu]) <says>',
  says: '[ya] (kwamba | kuwa)',
  undeniable: `[ni] (haipingiki | haikanushiki | haiepukiki | haikwepeki) | [mtu] <unable> (kukataliwa | kukanushwa | kupingwa | kukataa | kukana) | [inakwenda | inaenda] bila kusema`,
  false: `[<hii>] ([ni] si [<never>] (kweli | ukweli | sahihi | kesi | hivyo | hali | jambo la kweli) [<never>] | ni [<ya>] (uongo | uwongo | kosa) [mtupu]) [kusema | kudai]`,
} satisfies Record<string, string>

// A negative verb must be free to start a predicate, so it is logical only where no rule looks out for it.
const negations = `si | hakuna | hapana | <never> | wala !<food> | bila | pasipo | isipokuwa | ila | kasoro | badala | mbali na | <hana> | haiwezi | hawezi | haiwezekani | hushindwa | hukosa
  | ni uongo $ | (uongo | uwongo) &([kusema] <says>) | ^ <negativeVerb> | (<negativeVerb> | <weakNegative>) &(<ahead> (kwamba | , *))
  | <negativeRelative> &(<says> (kila | baadhi | hakuna | kuna | * <ahead> <after>)) | isiyowezekana | (<excluded> | kutengwa) &(kutoka [<in> | kwa] <whole>)
  | (<negativeVerb> | <weakNegative>) &(<beCalled> <as> | kuitwa)
  | <negativeVerb> &([<ahead> !<rel> *] (ni | si)) | <asiwe>`
const quantifiers = `kila | baadhi | (<ote> | <oOte>) !<modifier> | ^ (<ote> | <oOte>) | <ingi> !<attribute> | <chache> (tu | sana) | <only> | <atLeast> | ^ hata | hata &(kama | kidogo | * <moja>) | karibu &(kila | <ote> | hakuna | * <ahead> <ote>) !na
  | takriban | takribani | nusu !* | ^ nusu | asilimia | (sehemu | idadi) kubwa | aghalabu | nadra | mara (nyingi | chache | kwa mara) | wakati mwingine | kwa (kawaida | ujumla | kiasi)
  | kwa wingi | hasa | <always> | <sometimes> | impossible | kutokuwa | ^ kawaida | kawaida &(ni | si | <verb>)`
const copulas = 'ni | kuna | kuwa | huwa | <awe> | alikuwa | hakuwa | haikuwa | hawakuwa | atakuwa | hatakuwa'
const connectives = `au | ama | lakini | ikiwa | iwapo | endapo | ki'* | ^ kama | kama &(* <verb>) | !<withNa> na | kwamba !<bareVerb> | <verb> &(kwamba <bareVerb>) | ingawa | japo | ijapokuwa | ilhali | kwa sababu | kwani | hivyo | kwa hiyo | mpaka &(<verb> | <awe>) | akiwa`
const hedges = `labda | huenda | pengine | yamkini | huwezekana | uwezekano | shaka | mashaka | lazima | hupaswa | eti | ati | yawezekana | huonekana &<as> | inadaiwa
  | (huamini | huaminika | huaminiwa | hudhani | hufikiri | hudai | husema | hutumaini | hukana | hukanusha | hujifanya) &(<says> | * <ahead> (ni | si | <verb> | <negativeVerb>))
  | sidhani | siamini | sijui | sikubali | sifikiri | sioni | sina | nadhani | naamini | nafikiri | ninadhani | ninaamini | kimakosa | si tena`
const pronouns =
  'je | yeye | ^ wao | mimi | wewe | sisi | ninyi | nyinyi | nini | nani | mbona | tafadhali | ^ <hii> &(ni | si)'

/** The first word of a term comes without its negation, which the rule has taken into the type. Any later one keeps it. */
const keptDenial = (words: string[]) => `si ${words.at(-1)!}`

/** Stands before a modifier that is denied. */
export const DENIED = 'not: '

export const lexicon: Lexicon = {
  words: { ...lookahead, ...concords, ...words, ...framing, hedge: hedges },
  classes: {
    name: isName,
    adjective: isAdjective,
    animal: isAnimal,
    letter: (word) => word.length === 1,
    noun: (word) => ![undefined, 'quality'].includes(kindOf([word])),
  },
  logical: [negations, quantifiers, copulas, connectives, hedges, pronouns].join(' | '),
  harmless:
    '<rel> [<ote>] ni | <ya> (kawaida | pekee | lazima | nadra | kila *) | !^ kila (siku | mwaka | asubuhi | usiku) !(ni | si) | inayoweza kuwa | <amba> (<hana> | <negativeVerb>) &(<ahead> (ni | si)) | (<thatIsCalled> | <beCalled>) <as> | kuwa na | <sio> (hai | na uhai) | (<enye> | <ana>) * (<moja> | <ingi> | <chache>)',
  tolerated: 'na | bila | hupaswa !kuwa',
  neverFirst: '<rel> | na !* | kama | <after> | <moja> | <hii> $',
  neverLast: '<rel> | <ya> | <enye> | <lio> | <sio> | na | kwa | katika | kwenye | kama | ni | huweza | inayoweza',
  afterComma: '<amba>',
  negation: [
    'non-',
    'si-',
    'sio-',
    ...'asiye wasio isiyo zisizo lisilo yasiyo kisicho visivyo'.split(' ').flatMap((word) => [`${word} `, `${word}-`]),
  ],
  // A term starts with a negative relative only once its negation is taken out, which a division marks in this way.
  complementOf: (text) => (text.startsWith(DENIED) ? text.slice(DENIED.length) : undefined),
  topics: {
    things: 'kitu | vitu',
    creatures: 'kiumbe | viumbe',
    anyone: '(kila | hakuna) mtu &<attribute> | mtu yeyote &<attribute> | ^ (yeyote | wale) &<attribute>',
    people: 'mtu | watu',
  },
  rewordings: [
    {
      pattern: '!^ (wako | yako | zako | lako | chako | vyako) !(<in> | *ni)',
      becomes: 'yako',
      example: ['kitabu chako', 'vitabu vyako'],
    },
    {
      pattern: '^ (aina | namna | kipande | vipande | tone) [<after> | <moja>] <ya> &*',
      becomes: '',
      example: ['aina ya kito', 'vito'],
    },
    {
      pattern: '^ <dummy> [<after> | <moja>] (<that> | <ya> aina ya) &*',
      becomes: '',
      example: ['kitu ambacho ni kito', 'kito'],
    },
    { pattern: '^ <dummy> !([<after> | <moja> | <hii>] $ | na)', becomes: '', example: ['viumbe wanaoruka', 'huruka'] },
    {
      pattern: '^ (<negativeVerb> | <weakNegative> | <negativeRelative>)',
      becomes: ([verb]) => verb!,
      example: ['hawaruki', 'huruka'],
    },
    { pattern: '^ <hana> uhai | ^ na uhai', becomes: 'hai', example: ['hawana uhai', 'hai'] },
    { pattern: '^ <hana>', becomes: 'na', example: ['hawana mkia', 'wenye mkia'] },
    {
      pattern: '(mla | wala | alaye | walao | mlaji | walaji) &<food>',
      becomes: 'kula',
      example: ['walao mizoga', 'hula mizoga'],
    },
    {
      pattern: '[<rel>] [<lio>] (<enye> | <ana> | <lio> na) (uwezo [wa] &ku*) | uwezo wa &ku*',
      becomes: 'kuweza',
      example: ['wenye uwezo wa kupanda', 'wanaweza kupanda'],
    },
    { pattern: '(<enye> | <ana> | <lio> na) uhai', becomes: 'hai', example: ['mimea yenye uhai', 'mimea hai'] },
    {
      pattern: '([<rel>] <hana> | <sio> na) uhai',
      becomes: 'si hai',
      example: ['mawe yasiyo na uhai', 'mawe ambayo hayana uhai'],
    },
    {
      pattern: '[<rel>] <hana> | <sio> na',
      becomes: 'si na',
      example: ['nyani wasio na mkia', 'nyani ambao hawana mkia'],
    },
    { pattern: '<sio>', becomes: 'si', example: ['maji yasiyo safi', 'maji isiyo safi'] },
    {
      pattern: '[<rel>] (<negativeVerb> | <negativeRelative>) | <rel> <weakNegative>',
      becomes: keptDenial,
      example: ['ndege asiyeruka', 'ndege ambao hawaruki'],
    },
    {
      pattern: '(<enye> | <ana>) * (<moja> | <chache> | <ingi>)',
      becomes: ([, noun, count]) => `na ${noun!} ${/moja|chache/.exec(count!)?.[0] ?? 'ingi'}`,
      example: ['mwenye pembe moja', 'ana pembe moja'],
    },
    {
      pattern: '<enye> | <ana> | <lio> na | kuwa na | humiliki | inayomiliki',
      becomes: 'na',
      example: ['wenye makucha', 'ana makucha'],
    },
    {
      pattern:
        '(hutengenezwa | inayotengenezwa | huundwa | inayoundwa | hufanywa | inayofanywa) (kwa | na | <ya> | kutoka [kwa] | kutokana na)',
      becomes: 'kutengenezwa kwa',
      example: ['imeundwa na udongo', 'imetengenezwa kwa udongo'],
    },
    {
      pattern: '<rel> [[<ote>] ni] | <lio> | (<ko> | a) &* | !^ (<after> | <moja> | <dummy> $)',
      becomes: '',
      example: ['miti iliyo mirefu', 'miti mirefu'],
    },
    { pattern: 'kwenye | ndani ya', becomes: 'katika', example: ['huishi kwenye pango', 'huishi ndani ya pango'] },
    { pattern: '<ya>', becomes: 'ya', example: ['chombo cha jikoni', 'vyombo vya jikoni'] },
    { pattern: '<ao>', becomes: 'yake', example: ['rafiki yake', 'marafiki zake'] },
    {
      pattern: 'wangu | yangu | zangu | langu | changu | vyangu',
      becomes: 'yangu',
      example: ['rafiki yangu', 'marafiki zangu'],
    },
    {
      pattern: 'wetu | yetu | zetu | letu | chetu | vyetu',
      becomes: 'yetu',
      example: ['kitabu chetu', 'vitabu vyetu'],
    },
    { pattern: 'wenu | yenu | zenu | lenu | chenu | vyenu', becomes: 'yenu', example: ['kiti chenu', 'viti vyenu'] },
  ],
  cores: [
    {
      pattern: '_ (<rel> [<ote>] <is> | <whichIs> | <lio>) [<ote>] !<ote> X',
      example: ['wanyama ambao ni kobe', 'kobe'],
    },
  ],
  stem,
  areOneWord: (a, b) => areOneWord(a.word, b.word),
  relate,
  kindOf,
  numberOf,
}
