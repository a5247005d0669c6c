/** Swahili by word class, in its own order and in English order. A verb's form stands for that of every noun class. */
export const words = {
  rel: '<amba> | kwamba | <hii> &(ni | si)',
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

  // What can stand before a term without adding to it. "Wanyama wa jamii ya paka" (felines) are not cats, so no copula takes <whole> for granted.
  whole: '[<entire>] <class> [<entire>] <ya>',
  as: '(kama | kuwa) [kuwa] [ni]',
  that: `<rel> [<is> | !<denial>] | <lio> !(na | <in>) | [<rel>] <whichIs>`,
  whichIs:
    '<thatIsCalled> <as> | inayoitwa | inayoweza (<beCalled> <as> | kuitwa) | inayokuwa | (<lio> | <relativeVerb>) <in> <whole>',
  thingsThat: '<dummy> <that>',
  noun: '[<whole>] [<thingsThat>]',
  of: '(<ya> | <amid> | katika) [<ote>] [<whole> | idadi ya | <members> <ya> <whole>] [<dummy> [<ote>] <that>]',
  complement:
    '[a !$] [<thingsThat>] [(aina | namna) [<moja> | fulani | mbalimbali] <ya> | <moja> <ya> | mojawapo <ya>]',

  always: 'daima | sikuzote | siku zote | kila (wakati | mara) | wakati wote',
  never: `kamwe | katu | asilani | abadan | hata kidogo | kwa vyovyote [vile] | (kwa | katika) (njia | namna | hali | jinsi) yoyote [ile]
    | (kwa | katika) (hakuna | hapana | si) (njia | namna) | hakuna njia [yoyote]`,
  within: `<in> (<whole> | aina ya) | <amid> [<whole>] | (sehemu | <members> | mali | <class> <small>) <ya> <whole> | (sehemu <small> | <class> <small> | subset) <ya>`,
  belongs:
    '<ko> | huangukia | huanguka | huingia | hujumuishwa | hupatikana | huwekwa | hupangwa | huainishwa | huhesabiwa',
  consists: 'hujumuisha | hujumuishwa na | huundwa na | imeundwa na',
  /** What follows a copula. */
  being: '[<within> | <ya> <whole> | (<isCalled> | <beCalled>) <as> | huitwa]',
  is: `[<always>] (ni | huwa [ni] | [ni] (lazima | sharti) (<awe> | kuwa | ni) [ni] | (hupaswa | hubidi) kuwa) [<always> | lazima] <being>
    | [huwa | huweza | hupaswa | [ni] lazima] (<isCalled> | <beCalled>) <as> | huitwa | huweza kuitwa | hufanya kazi kama
    | (<belongs> | huweza kupatikana | kuanguka) <within> | mali ya [<whole>]`,
  unable: 'haiwezi | hawezi | isiyoweza | huweza si | si huweza',
  not: '[ni | huwa | kufanya] si [ni] | [ni] lazima (si [kuwa] | isiwe | asiwe | wasiwe | zisiwe | visiwe | kisiwe | lisiwe | yasiwe | usiwe) | haiwi | hawi | <sio>',
  toBe: 'kuwa [ni] !na <being> | <beCalled> <as> | kuitwa',
  isNot: `(<not> | ni <never> | kamwe [ni]) [<never>] !(na | lazima) <being> | (<isNotCalled> | <thatIsNotCalled>) [<never>] <as> | haiitwi | haitwi | isiyoitwa
    | (<unable> | haipaswi | hapaswi | hushindwa | inayoshindwa | kushindwa | haijawahi) [<never>] <toBe>
    | (<hako> | haiangukii | haangukii | haianguki | haanguki | haiingii | haingii | haijumuishwi | hajumuishwi | <isNotCalled>) <within>
    | (hutengwa | huondolewa) (na | kutoka [<in> | kwa] | <in>) <whole> | <ko> nje ya <whole>`,
  /** After "hakuna", "can be" denies as "are" does. */
  canBe: '(huweza | inayoweza | huwahi | inayowahi) [<never>] <toBe> | ni (<never> | milele) <being> | <never> <is>',
  hasNo: '<hana> | <sio> na | <ana> (hakuna | si) | si (<ana> | kuwa na)',
  denial: '<negativeVerb> | <weakNegative> | <negativeRelative> | <hana> | <sio> | si',

  /** The words before a quantifier that follows its noun. */
  head: '(!(ni | si | kuna | hakuna | <rel> | <verb> !(<after> | <ya>) !^ | <negativeVerb> | <enye> &(* <moja>)) *)+',
  /** It can follow the quantifier, and still belongs to the noun: wanyama wote wa porini. */
  modifier: '!(ni | si | $) !, *',
  after: '<ote> | <oOte> | <certain> | <ingi>',
  certain: '<ingine> | fulani | kadhaa | <chache> | baadhi [<ao>] !<ya>',

  all: `(kila | <ote> | <oOte> na <ote> | kila [<moja>] na kila) [<moja> | single] [<of> | <members> <ya> <whole> | <dummy> [<moja>] [<oOte>] <that> | <that>]
    | (<dummy> | <members>) <ote> (<that> | <ya> <whole>) | <whole> [<dummy> [<ote>] <that>] | <ile> [<ote>] <that>`,
  any: '<oOte> [<ile>] [<of> | <thingsThat> | <that>] | <dummy> <oOte> [<ile>] <that>',
  /** What may close a subject whose quantifier is settled. */
  everyOne: '[<ote> | <oOte> [<ile> | na <ote>] | <moja> [<moja>] | mmoja-mmoja] [[<ote> | kila <moja> [<ao>]]]',
  no: `([kuna | <po>] [kuwepo] (hakuna | hapana) | kuna si | hakuwezi kuwa na | haipo | hayupo | hakipo) [kuwepo | <liopo>] [[hata] <moja> | <oOte>]
    [<of> | <members> [<oOte>] <ya> <whole> | [<dummy> [<moja> | <oOte>]] (<that> | kutoka [<in>] <whole>)]`,
  notOne:
    'si (<moja> [<moja>] | <oOte>) [<of> | <thingsThat>] | si <dummy> (<moja> | <oOte>) <that> | hata <moja> [<of>]',
  share:
    'sehemu | idadi | kiasi | asilimia | kipande | kikundi | kundi | seti | mkusanyiko | fungu | uwiano | nambari | subset',
  portion: `[fulani] (sehemu | idadi | kiasi | subset) [fulani | <small> [fulani] | <moja> | maalum | mahususi] | (<share> | <class>) (fulani | <small> [fulani])
    | (fulani | <small>) <share> | kijisehemu | kiseti`,
  atLeast: 'angalau | walau | angaa | kwa uchache | kwa (kiwango cha chini | uchache sana)',
  some: `[<atLeast>] [a] ((baadhi | [kuchagua | teule] <chache> [teule] | fulani | kadhaa | <ingine> | <moja>) [<of> | <thingsThat> | <members> <ya> <whole>]
    | <portion> (<of> | &*) | (<dummy> | <members>) <someAfter> (<that> | <ya> <whole>))`,
  someAfter: '<certain> [teule | iliyochaguliwa] | [<atLeast>] <moja> [au zaidi]',
  someOfThem:
    '[<thereIs>] [<atLeast>] (baadhi | <certain> | <moja> | <portion> | <dummy> <someAfter>) [<ao> | <ya> (<hii> | <ao>) | (kati | miongoni) (<ao> | mwao)]',
  among: '(<amid> | katika | ndani ya | kwenye | kutoka [kwa] | ya) [<whole>] [<thingsThat>]',
  thereIs:
    '(kuna | <po> | pana | kunao | kunayo | kunazo | kunaye | kumekuwa na | lazima (kuwe | kuwepo) [na]) [kuwepo | <po> | ni]',
  /** Leads from what there is to what is said of it. */
  which: '[<rel> | (na | lakini | ila) [bado] [<rel> | wao]]',

  only: 'tu | pekee | peke <ao>',
  impossible: '[ni] haiwezekani | ni (muhali | si inawezekana)',
  includes: '<ana> | hujumuisha | huhusisha | hubeba',
  excludes: '<hana> | haijumuishi | haihusishi | (<ana> | hujumuisha) hakuna',
  overlap: 'mwingiliano | muingiliano | makutano | uhusiano',
  apart:
    'tofauti | tenganifu | kipekee | <ya> kipekee | pekee | iliyotengana | inayotengana | iliyotenganishwa | inayojitenga | isiyoingiliana | isiyohusiana | isiyopatana | inayopingana',
  disjoint: `(haiingiliani | haingiliani | haihusiani | haipishani | haikutani | haipatani | haichangamani | haigusani | haifungamani | haishirikiani
      | hutengana | imetengana | hutenganishwa | hujitenga | imejitenga | hutofautiana | hupingana | [kufanya] si (kuingiliana | huingiliana | <overlap>)
      | ni [<classes> [mawili | viwili | mbili]] [pande zote] <apart> [<classes>] | <ko> tofauti
      | (<hasNo> | haishiriki) (<overlap> | <members> | <thing> | <oOte>) [<oOte>] [<inCommon>] | (si <ya> | <hako> <in> | si mali ya | si sehemu ya) <class> (<moja> | sawa | <ile> <ile>)) [kwa pande zote | <never>]`,
  inCommon: '(<ya> | kwa | katika) (pamoja | kawaida) | pamoja | sawa | inayofanana | kufanana',

  number: `# | wawili | miwili | mawili | viwili | mbili | watatu | mitatu | matatu | vitatu | tatu | wanne | minne | manne | vinne | nne | watano | mitano | matano | vitano | tano
    | sita | saba | wanane | nane | tisa | kumi | ishirini | mia | elfu | mamia | maelfu`,
  preposition: 'katika | kwenye | kwa | na | ndani | juu | chini | nje | kutoka | kama | kuliko | hadi | ili',
  /** The start of a subject that has no quantifier. */
  bare: '!(<number> | * <number> | <portion> <ya> | <ya>)',

  // A quantifier, "na" and a negative verb can stand inside a term, so each rule looks ahead for those that it must not pass over.
  takesNa:
    "&(hu'* | o'* | ku* | <denial>) (*wa | *ana | *wi | *ani) | <lio> | <sio> | kuwa | pamoja | sawa | karibu | mbali | tofauti",
  coordination: '[*+] &(* na) !<takesNa>',
  stray: '[*+] (<ote> | <oOte> !$ | &(* <negativeVerb>) !<rel>)',
  affirmed: '!(<negativeVerb> | <negativeRelative>)',
} satisfies Record<string, string>
