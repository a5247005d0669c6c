/** Swahili by word class, in its own order and in English order. A verb's form stands for that of every noun class. */
export const words = {
  rel: '<amba> | kwamba | nani &(ni | si) | <hii> &(ni | si)',
  thing: 'kitu | kiumbe | mtu [binafsi] | kipengee | kipengele | huluki | jambo',
  things: 'vitu | viumbe | watu [binafsi] | vipengee | vipengele | mambo',
  dummy: '<thing> | <things> | <ile>',
  class: `kundi | kikundi | seti | jamii | darasa | tabaka | daraja | kategoria | kitengo | mkusanyiko | uainishaji | familia | jumuiya | ufalme
    | set | group | class | category`,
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
  never: `kamwe | katu | asilani | abadan | hata kidogo | kwa vyovyote [vile] | (kwa | katika) (njia | namna | hali | jinsi) yoyote [ile]
    | (kwa | katika) (hakuna | hapana | si) (njia | namna) | hakuna njia [yoyote] | (kwa | katika) (njia hakuna | yoyote njia)`,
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
  unable: 'haiwezi | hawezi | huweza si | si huweza',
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
  hasNo: '<hana> [kuwa na] | hukosa | <ana> (hakuna | si) | si (<ana> | kuwa na)',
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
  atLeast: '[at] angalau [one] | walau | angaa | kwa uchache | kwa (kiwango cha chini | uchache sana)',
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
  impossible:
    '[it] ni impossible [for] | hakuna njia | [ni] haiwezekani | ni (muhali | si inawezekana | [jambo] isiyowezekana)',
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
  bare: '!(<number> | * <number> | <zero> | * (sifuri | zero) !$ | huko | hapo | pale | nambari ya * ni | <portion> <ya> | <ya> | <preposition>)',

  // A quantifier, "na" and a negative verb can stand inside a term, so each rule looks ahead for those that it must not pass over.
  takesNa:
    "&(hu'* | o'* | ku* | <denial>) (*wa | *ana | *wi | *ani) | <lio> | <sio> | kuwa | pamoja | sawa | karibu | mbali | tofauti",
  coordination: '<ahead> (&(* na !<clauseStart>) !<takesNa> | <nor>)',
  /** Wala is "nor", and also "eaters of". */
  nor: '&(* wala) !(ni | si | kuna | hakuna | kuwa | kama | <ya> | <rel> | wanyama wala nyama)',
  clauseStart: 'ni | si | <amba> | baadhi | <hana> | <negativeVerb> | <certain>',
  strayDenial: '<ahead> &(* <negativeVerb>) !<rel>',
  stray:
    '<strayDenial> | <ahead> (<ote> | <oOte> !(<ile> | $) | fulani | kadhaa | <nor> | &(* <weakNegative>) !(<rel> | <ya> | <preposition>))',
  lastRelative: '!(* <ahead> (<relativeVerb> | <verb> | <negativeRelative> | <enye> | <lio>))',
  /** A second noun with a negative relative is a predicate whose copula was dropped. */
  deniedNoun: '<ahead> !<ya> * (<dummy> | mnyama | wanyama) (<sio> | <negativeRelative>)',
  noCopula: '!(<preposition> | <ya> | <denial>)',
  affirmed: '!(<negativeVerb> | <negativeRelative>)',
} satisfies Record<string, string>
