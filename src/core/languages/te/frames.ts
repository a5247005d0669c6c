import type { Frame, Language } from '../legacy.ts'
import { anyOf } from '../families/indic/notation.ts'
import { later } from '../../engine/lookahead.ts'

/** The words of which phrases such as "it is therefore a sound deduction that" are built. */
export const framing = {
  therefore: `${anyOf('కాబట్టి అందువల్ల అందువలన అందుచేత అందుకే అందుకని కనుక కావున ఫలితంగా తత్ఫలితంగా పర్యవసానంగా తద్వారా దీనివల్ల దీంతో ఆవిధంగా ఈవిధంగా ఇందువల్ల ముగింపులో')}
    | (ఈ | ఆ) (విధంగా | కారణంగా | కారణంగానే | కారణం (చేత | వల్ల)) | దీని (ఫలితంగా | వల్ల | కారణంగా) | ఒక ఫలితంగా | (ఇది | ఈ) [<be>] ఎందుకు`,
  inferring: `${anyOf(`నిజం నిజమే నిజమై నిజమైనది నిజమని వాస్తవం వాస్తవమే సత్యం కేసు సందర్భం సందర్భమే విషయం విషయమే ఖాయం ఖచ్చితం నిశ్చయం నిశ్చయత స్పష్టం తప్పనిసరి జరుగుతుంది అనివార్యం అనివార్యమైనది తప్పించుకోలేనిది కాదనలేనిది తిరుగులేనిది నిర్వివాదాంశం సుస్పష్టం సమంజసం సహేతుకం తథ్యం యదార్థం యథార్థం నిశ్చితం విదితమే గమనార్హం విశేషం సంగతి అవసరం ఆవశ్యకత ఆవశ్యకం
    అర్థం అర్ధం ముగింపు ముగింపుకు తీర్మానం తీర్మానానికి నిర్ణయం నిర్ణయానికి నిర్ధారణ నిర్ధారణకు పరిణామం పర్యవసానం ఫలితం అనుమితి ఊహ తాత్పర్యం అంతరార్థం సూచన రుజువు తగ్గింపు
    తెలుసు తెలిసిందే తెలిసినదే తెలిసినది తెలిసింది తెలుస్తుంది తెలుస్తోంది తెలిసిన అంటారు చెబుతారు ఆధారంగా బట్టి ప్రాతిపదికన వస్తుంది ఉండాలి`)}
    | !(<denial> | *ాడు | *నవసరం) (అనుసరి* | సూచి* | తేల* | తేలు* | నిర్ధారి* | నిర్ణయి* | తీర్మాని* | నిరూపి* | ముగించ* | ఊహించ* | చెప్ప* | పేర్కొన* | వాదించ* | స్పష్టమ* | అర్థమ* | రుజువ* | చూపి* | చూపు* | ప్రదర్శి* | తెలియజే* | గ్రహించ* | రాబట్ట* | ఉద్ఘాటించ* | ప్రకటించ* | ధృవీకరి* | స్థాపించ* | ప్రతిపాదించబ* | గమనించ* | అంగీకరించ* | అనుమితి* | నిర్దేశి*)`,
  frameWord: `మాత్రమే &([*] [*] <inferring>) | సాధ్యం &<inferring> | కలిగి | పై | <can> [ఉండాలి అన్నారు] | <be> | <a> | <also> | <opener> | ${anyOf(`అనేది ఈ ఆ యొక్క అయి అయ్యి ఏకైక తార్కిక తార్కికమైన సరైన సరైనది చెల్లుబాటు అయ్యే సహేతుకమైన మంచి ధ్వని పూర్తిగా నేరుగా బాగా అందరికీ మనకు మనల్ని మనలను మాకు మమ్మల్ని నొక్కి
    జగమెరిగిన నడిపిస్తుంది దారి దారితీస్తుంది దారితీసింది తీస్తుంది తీసింది చేస్తుంది చేయబడింది చేయవచ్చు వస్తాము వచ్చాము వచ్చారు వచ్చాం వస్తాం రావచ్చు రావాలి అనుమతిస్తుంది వీలు కల్పిస్తుంది తీసుకోగల తీసుకోవలసిన తీయగల తీసుకోవచ్చు చేసుకోవచ్చు వచ్చే గీయడానికి డ్రా అవుతోంది జరుగుతుంది
    దీని దీనికి దీనిని దాని నుండి వాస్తవాల ప్రకటన వాదన ప్రకటనల ప్రకటనలు వాస్తవాలు కారణం ఎందుకు తప్పదు`)}`,
  /** The first half of a frame that closes after its clause: "from this … it follows". */
  opener: `ఇది | మనం | మేము | ఒకరు | ఒకటి &<can> | అప్పుడు | అదేవిధంగా | అలాగే | అదే విధంగా | దీనర్థం | దీన్నిబట్టి | అలాగని | అందుకని | అంటే | నుండి ఇది
    | (దీని | దీన్ని | దీనిని | ఇందు | వీటి | వీటిని | దాని | (ఈ | ఆ | పై) [రెండు] <premises> | ఈ రెండింటి*) (నుండి | బట్టి | ఆధారంగా | ప్రకారం | ద్వారా | దృష్ట్యా | అర్థం | అర్ధం) | ఈ (ఆధారంగా | ప్రాతిపదికన)`,
  premises: 'వాస్తవ* | ప్రకటన* | వాక్య* | ప్రతిపాదన* | ప్రవచన* | ప్రమేయ* | ఆధార* | ఆవరణ* | సమాచార* | విషయ* | అంశ*',
  clauseMark: 'అని | అనేది | అనే | అన్న | అనడం | అనేదే | అనడానికి | అన్నమాట',
  namely: 'ఏమిటంటే | ఏమంటే | ఏంటంటే | ఏమనగా | <clauseMark> | ఆ | అది | that',
  /** A word with "that" fused to it, which ends a clause. */
  fused: `!(${anyOf('అని అన్ని కొన్ని దీని దాని దీనిని దీన్ని')}) *ని | కావడం | కాకపోవడం`,
  denial: '*-దు | *-దని | *-ని',
  false:
    '(నిజం | వాస్తవం | సత్యం | సరి | సరైనది | కేసు | సందర్భం | విషయం | అలా) [<be>] (కాదు | లేదు) | (కాదు | లేదు) [<the>] (నిజం | కేసు | సందర్భం | వాస్తవం) | అబద్ధం | తప్పు | అసత్యం | అవాస్తవం | నిజంకాదు | సరికాదు',
  falseThat: '[<frameWords>] <false> [<be>] [<namely> | ,]',
  undeniable: `[<frameWords>] ((చెప్పనవసరం | చెప్పాల్సిన అవసరం) లేదు | చెప్పనక్కర్లేదు | తిరస్కరించలేము | (అబద్ధం | తప్పు | అసత్యం) కాదు | కాదనలేము | ఎవరూ (కాదనలేరు | తిరస్కరించలేరు) | నుండి తప్పించుకోలేము | (ఒప్పుకోక | అంగీకరించక | చెప్పక) తప్పదు)`,
  everyCase: '(ప్రతి | అన్ని) (సందర్భంలో | సందర్భంలోనూ | సందర్భాలలో | సందర్భాల్లోనూ | విధాలా | విధాలుగా)',
  isFalse: '[<clauseMark>] [<frameWords>] <false>',
} satisfies Record<string, string>

export const asides = `<gloss> &(లు | గా | లో | ను | కు | కి | తో | <of>) | ${anyOf(`నిజానికి వాస్తవానికి నిజంగా నిజంగానే ఖచ్చితంగా కచ్చితంగా తప్పనిసరిగా తప్పకుండా తప్పక నిస్సందేహంగా స్పష్టంగా తార్కికంగా అనివార్యంగా సహజంగా సహజంగానే స్వాభావికంగా స్వభావరీత్యా స్వతహాగా అంతర్గతంగా
  నిర్వచనపరంగా ఏకకాలంలో ఒకేసారి చెల్లుబాటుగా సహేతుకంగా నిశ్చయంగా ఆవశ్యకంగా`)}
  | [ఎటువంటి | ఎలాంటి | ఏ] (మినహాయింపు | మినహాయింపులు | సందేహం) లేకుండా | లేకుండా [ఒక] (మినహాయింపు | సందేహం) | నిర్వచనం (ప్రకారం | ద్వారా) | ద్వారా నిర్వచనం
  | [దాని | వాటి] (స్వభావం (ప్రకారం | ద్వారా | రీత్యా | వల్ల) | స్వభావరీత్యా) | (ఒకే | అదే) సమయంలో | <everyCase> | , ప్రతి (విషయంలో | విషయంలోనూ) , | సరిగ్గా &<calling> | ద్వారా అవసరం
  | , [అది] ఏదైనా సరే , | , మినహాయింపు లేదు , | అలాగే $ | కూడా &(!(<be> | <calling> | <belongs> | <comes>) (*తాయి | *తుంది | *తారు) ($ | <clauseMark>)) | , ఇది (తెలిసినది | తెలిసిందే) , | , (అప్పుడు | కాబట్టి | అయితే) ,`

/** "Not necessarily" is no plain denial. */
export const noAsides =
  'కాదు (<necessarily> | <everyCase>) | ^ !<no> [*] [*] * (<necessarily> | <everyCase>) &([*] [*] * (కాదు | కావు | కారు) $)'

export const joins: Language['joins'] = {
  therefore: '[మరియు] <therefore> | దీని నుండి | దీన్ని బట్టి | దీనిని బట్టి',
  because: 'ఎందుకంటే | ఎందుకనగా | ఎందువల్లనంటే',
  and: '(మరియు | కానీ | అలాగే | ఇంకా | అంతేకాక | అంతేకాకుండా | పైగా) (<newClause> | ,) | ^ (మరియు | కానీ | అయితే | అలాగే)',
}

export const frames: Frame[] = [
  { name: 'opener', pattern: '<opener> !(<be> <inferring>) X' },
  { name: 'it-is-false', pattern: '<falseThat> X', denies: true },
  { name: 'is-false', pattern: 'X &<clauseMark> <isFalse>', denies: true },
  // After "this means", the same words say only that it does not follow.
  { name: 'not-that', pattern: '^ [<therefore>] !(<therefore> | <opener>) X <clauseMark> కాదు', denies: true },
  { name: 'fused-is-false', pattern: `${later('<fused> <isFalse> $')} X !<fused> <isFalse>`, denies: true },
  { name: 'no-doubt', pattern: 'X (అనడంలో [<no>] సందేహం లేదు | <clauseMark> <undeniable>)' },
  { name: 'fused-no-doubt', pattern: `${later('<fused> <undeniable> $')} X !<fused> <undeniable>` },
  { name: 'needless-to-say', pattern: '(<undeniable> | <thereIsNo> సందేహం) (<namely> | <clauseMark> | ,) X' },
  { name: 'if-so', pattern: '[<frameWords>] (నిజమైతే | అలాగైతే | (నిజం | అలా) అయితే) [అప్పుడు] X' },
  { name: 'no-exception', pattern: 'X , [<no>] (మినహాయింపు | మినహాయింపులు) <existNot>' },
  { name: 'no-chance', pattern: 'X (అయ్యే | ఉండే) అవకాశం లేదు', denies: true, loose: true },
  { name: 'cannot-be-said', pattern: 'X అని చెప్పలేము', denies: true, loose: true },
  { name: 'holds', pattern: 'X (<clauseMark> | ,) [<frameWords>] <inferring> [<frameWords>]' },
  {
    name: 'fused-holds',
    pattern: `${later('<fused> <frameWords> $')} X !<fused> [<frameWords>] <inferring> [<frameWords>]`,
  },
  {
    name: 'it-holds',
    pattern:
      '[<frameWords>] <inferring> [<frameWords>] (<namely> | , | &(<quantifier> | <there> | <thereIs> | <not>)) X',
  },
  { name: 'can-be-concluded', pattern: 'X <clauseMark> <inferring> సాధ్యం [<be>]' },
  { name: 'quoted', pattern: 'X (అని | అన్నమాట)' },
  { name: 'unknown-end', pattern: '<withinReach> X <clauseMark> <unknown>', loose: true },
  { name: 'fused-unknown-end', pattern: `${later('<fused>')} X !<fused> <unknown>`, loose: true },
  {
    // A relative clause before the quantifier is part of the subject.
    name: 'unknown-lead',
    pattern:
      '<withinReach> (<unknown> (<namely> | ,) | !(<unknown> <that> <quantifier>) <unknown> &(<quantifier> | <there>)) X',
    loose: true,
  },
]
