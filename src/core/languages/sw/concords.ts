const CALLING = `ainishwa chukuliwa hesabiwa hesabika zingatiwa elezwa elezewa fafanuliwa tambuliwa tambulishwa tambulika julikana fahamika itwa tajwa semwa semekana
  onekana onwa patikana pangwa orodheshwa wekwa rejelewa fikiriwa dhaniwa thibitishwa gunduliwa eleweka hitimu fuzu tumika tokea`

const denied = (stem: string) => `hai${stem.replace(/a$/, 'i')} | ha${stem.replace(/a$/, 'i')}`
const forms = (stems: string, inflect: (stem: string) => string) => stems.split(/\s+/).map(inflect).join(' | ')

/** The words that agree with a noun's class, and the forms of a verb that `verbs.ts` marks. */
export const concords = {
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
  /** "Haruki" (does not fly), but also any noun in ha…i that `verbs.ts` does not know. */
  weakNegative: "he'*",
  negativeRelative: "si'*",

  isCalled: forms(CALLING, (stem) => `hu${stem}`),
  thatIsCalled: forms(CALLING, (stem) => `inayo${stem}`),
  beCalled: forms(CALLING, (stem) => `ku${stem}`),
  isNotCalled: forms(CALLING, denied),
  thatIsNotCalled: forms(CALLING, (stem) => `isiyo${stem}`),
} satisfies Record<string, string>
