import type { Frame, Language } from '../legacy.ts'
import { FRAME_WORDS, upTo } from '../../engine/lookahead.ts'

const INFERRING = `fuata fuatia maanisha hitimisha hitimishwa onyesha onesha onyeshwa thibitisha thibitishwa pendekeza pendekezwa ashiria dokeza dokezwa dhihirisha
  dhihirika pelekea ongoza sababisha lazimisha lazimika lazimu hitaji bainisha bainika bainishwa gundua gunduliwa toa tolewa pata patikana fikia fikiwa kisia kisiwa
  sema semwa semekana eleza elezwa taja tajwa tamka tamkwa dai daiwa julikana fahamika jua ona kubali kubalika kubaliwa eleweka ruhusu wezesha tokana tokea
  dhani katwa amua amuliwa sisitiza sisitizwa jadiliwa anzishwa weza paswa bidi fanya fanywa leta peleka elekeza zingatia tambua tambuliwa
  baini ambia husisha tosha shuhudia`

/** Each in the present, the perfect, the relative and the infinitive, and with "us" as its object. */
const inferringVerbs = INFERRING.split(/\s+/)
  .map((stem) => `hu${stem} | ime${stem} | inayo${stem} | ku${stem} | hutu${stem}`)
  .join(' | ')

/** The words of which phrases such as "kutokana na hili, inaweza kuhitimishwa kimantiki kwamba" are built. */
export const framing = {
  inferring: `${inferringVerbs} | ifuate | ifuatavyo | tuhitimishe | tukubali | ihitimishwe | ahitimishe | akubali | imeonekana | tuseme | tuchukulie | hitimisho | matokeo | tokeo | maana | dokezo | kidokezo
    | makisio | dhana | makato | punguzo | upunguzaji | ufahamu | uamuzi | maoni | wazo | athari | sababu | hivyo`,
  affirming: `kweli | ukweli | hakika | uhakika | wazi | dhahiri | bayana | yakini | sahihi | halali | lazima | ulazima | sharti | hitaji | umuhimu | muhimu
    | kesi | kisa | hali | ilivyo | mantiki | busara | salama | halisi | thabiti | isiyoepukika | isiyopingika | <sio> na shaka`,
  linking: `ni | <hii> | <ya> | <ao> | <amba> | iwe | kuwa | imekuwa | na | kwa | katika | kutoka | kwenye | juu | basi | sasa | hapa | hapo | sisi | mtu | moja | pekee | tu | jambo
    | kauli | taarifa | hoja | misingi | msingi | maelezo | habari | ushahidi | mambo | kulingana | mujibu | kimantiki | kisha | ndipo | mwisho | zuri | nzuri | sauti | vizuri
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

export const asides = `pia | vilevile | vile vile | kabisa | kwa (kweli | hakika | uhakika | ukweli | lazima | ulazima | mantiki !(hii | hiyo) | ukamilifu | ujumla <ao>) | kimantiki | kimsingi | kiasili
  | kiuhalisia | kikamilifu | ^ hakika | hakika &(ni | si | kuna | hakuna | kila | baadhi) | bila (shaka | ubaguzi | kubagua | kipekee | kukosa | kuepukika | kusita | pingamizi | swali | isipokuwa | exception | kuacha) [<oOte> [<ile>]]
  | pasi na shaka | pasipo (shaka | ubaguzi) | kwa (asili | ufafanuzi | tafsiri | maumbile) [<ao> [yenyewe | halisi | hasa]] &(, | ni | si | <verb> | $) | kwa ufafanuzi
  | <everyCase> | , (kwa | katika) kila (jambo | njia | namna) , | , kila <moja> [<ya>] <ao> $ | kwa wakati (mmoja | huo huo) | wakati huo huo &(ni | si) | moja kwa moja | <liopo> &(ni | si | <rel>)
  | !^ hata <moja> | <never> &<denial> | , kila <moja> [<moja>] [<ao> | <ya> <ao>] , | , (basi | kwa hivyo | kwa hiyo | hata hivyo | hakika | kweli) , | the | an`

/** "Not necessarily" and "not entirely" are no plain denials. */
export const noAsides =
  'si (kwa (lazima | ulazima | ukamilifu) | kikamilifu | <everyCase>) | <denial> [*] [*] (kwa (lazima | ulazima) | <everyCase>)'

export const joins: Language['joins'] = {
  therefore: `[na] ([kwa] hivyo [basi] | kwa hiyo [basi] | basi !(<after> | <ya> | <amba> | <verb> | (ni | si) !<affirming>) | ndiyo maana | kwa (sababu | ajili ya | mantiki | minajili) (hii | hiyo) | kwa sababu ya (hii | hili | hilo | hayo | haya) | kutokana na (hii | hili | hilo | hayo | haya | hiyo)
    | matokeo yake | kama matokeo [yake] | kwa kuhitimisha | hitimisho , | [hii | hili | hiyo] (inafuata | inamaanisha) [kwamba | kuwa])`,
  because: 'kwa sababu !(ya | hii | hiyo) | kwa (kuwa | vile) | kwani | maana !(yake | ni | ya) | madhali | maadamu',
  and: 'na | lakini | ilhali | huku | hata hivyo | aidha | tena | vivyo hivyo | kadhalika | hali kadhalika | zaidi ya (hayo | hilo) | isitoshe | sasa | kwanza , | pili ,',
}

export const frames: Frame[] = [
  { name: 'label', pattern: '(dai | kauli | hoja | nguzo) [kuu | ndogo | <ya> (kwanza | pili | tatu) | #] , X' },
  {
    name: 'it-is-false',
    pattern: '[<frameWords>] <false> [<says>] X',
    denies: true,
  },
  { name: 'not-that', pattern: '[ni] si [ilivyo] kwamba X', denies: true },
  { name: 'is-false', pattern: '[dai | kauli | wazo] kwamba X <false>', denies: true },
  {
    name: 'no-doubt',
    pattern: `(<undeniable> | (<no> | haina) (shaka | ubishi)) (<says> | ,) X`,
  },
  { name: 'if-so', pattern: '(ikiwa | kama | iwapo) <frameWords> (kweli | hivyo) (basi | ,) X' },
  { name: 'cannot-be-said', pattern: '<unable> (kusemwa | kusema) <says> X', denies: true, loose: true },
  {
    name: 'not-always',
    pattern: '[ni] si (<always> | mara zote | lazima) [kweli | kesi] <says> X',
    denies: true,
    loose: true,
  },
  {
    name: 'it-holds',
    pattern:
      '!([kwa] [hivyo | hiyo] <hearsay>) [<frameWords>] (<inferring> | <affirming> | iwe) [<frameWords>] (<says> | , !ni) X',
  },
  { name: 'it-is-that', pattern: '[<hii>] [ni] <says> X' },
  {
    name: 'this-means',
    pattern:
      '([<hii>] (inamaanisha | ina maana | inaonyesha | inathibitisha | inafuata) | ni (kweli | wazi | dhahiri) | [<hii>] ni (sababu | maana | kwa nini)) X',
  },
  {
    name: 'from-this',
    pattern:
      '(kutoka [kwa] | (kutokana | kulingana) na | kwa (kuzingatia | msingi [wa])) [<frameWords>] (<hii> [mawili | mbili] | yaliyotangulia) X',
  },
  {
    name: 'as-such',
    pattern: '(kama (vile | hivyo | ilivyo) | hatimaye | kwa (ufupi | kifupi | maneno mengine) | tuseme) X',
  },
  {
    name: 'is-true',
    pattern:
      '[hitimisho | dai | kauli] [ni] <says> X (ni <affirming> | hufuata | ni (hitimisho | matokeo) [<ya>] [<affirming>] | [ni] (haiepukiki | haipingiki | haikwepeki | haiwezi (kuepukika | kuepukwa | kupingwa) | isiyoepukika | <ya> lazima))',
  },
  {
    name: 'unknown-lead',
    pattern:
      '!(<head> <after>) [<frameWords>] _ [<frameWords>] (<says> | , | &(kila | hakuna | kuna | baadhi | <atLeast>)) X',
    loose: true,
  },
  {
    name: 'bare-lead',
    pattern: '<frameWords> &(kila | hakuna | kuna | baadhi | si | <atLeast> | <ote>) X',
    loose: true,
  },
  { name: 'hearsay', pattern: '<hearsay> X', loose: true },
  { name: 'must', pattern: '[ni] lazima X', loose: true },
  { name: 'unknown-tail', pattern: 'X , _', loose: true },
]
