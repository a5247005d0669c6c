/** Telugu as people write it. */
import { later } from '../../engine/lookahead.ts'
import type { Compound, Division, Frame, Opening, Pairing, Predication, Rule } from '../../engine/rules.ts'
import { generic } from '../families/indic/traits.ts'
import type { MemberGrammar } from '../families/indic/member.ts'
import { anyOf } from '../families/indic/notation.ts'
import { CAN, HAVE } from './lexicon.ts'

/** The words of which phrases such as "it is therefore a sound deduction that" are built. */
const framing = {
  therefore: `${anyOf('కాబట్టి అందువల్ల అందువలన అందుచేత అందుకే అందుకని కనుక కావున ఫలితంగా తత్ఫలితంగా పర్యవసానంగా తద్వారా దీనివల్ల దీంతో ఆవిధంగా ఈవిధంగా ఇందువల్ల ముగింపులో')}
    | (ఈ | ఆ) (విధంగా | కారణంగా | కారణంగానే | కారణం (చేత | వల్ల)) | దీని (ఫలితంగా | వల్ల | కారణంగా)`,
  inferring: `${anyOf(`నిజం నిజమే నిజమై నిజమైనది నిజమని వాస్తవం వాస్తవమే సత్యం కేసు సందర్భం సందర్భమే విషయం విషయమే ఖాయం ఖచ్చితం నిశ్చయం నిశ్చయత స్పష్టం తప్పనిసరి జరుగుతుంది అనివార్యం అనివార్యమైనది తప్పించుకోలేనిది కాదనలేనిది తిరుగులేనిది తిరస్కరించలేనిది నిరాకరించలేనిది ఖండించలేనిది తోసిపుచ్చలేనిది నివారించలేనిది నిర్వివాదాంశం సుస్పష్టం సమంజసం సహేతుకం తథ్యం యదార్థం యథార్థం నిశ్చితం విదితమే గమనార్హం విశేషం సంగతి అవసరం ఆవశ్యకత ఆవశ్యకం
    అర్థం అర్ధం ముగింపు ముగింపుకు తీర్మానం తీర్మానానికి నిర్ణయం నిర్ణయానికి నిర్ధారణ నిర్ధారణకు పరిణామం పర్యవసానం ఫలితం అనుమితి ఊహ తాత్పర్యం అంతరార్థం సూచన రుజువు తగ్గింపు
    తెలుసు తెలిసిందే తెలిసినదే తెలిసినది తెలిసింది తెలుస్తుంది తెలుస్తోంది తెలిసిన అంటారు చెబుతారు ఆధారంగా బట్టి ప్రాతిపదికన వస్తుంది ఉండాలి`)}
    | !(<denial> | *ాడు | *నవసరం) (అనుసరి* | సూచి* | తేల* | తేలు* | నిర్ధారి* | నిర్ణయి* | తీర్మాని* | నిరూపి* | ముగించ* | ఊహించ* | చెప్ప* | పేర్కొన* | వాదించ* | స్పష్టమ* | అర్థమ* | రుజువ* | చూపి* | చూపు* | ప్రదర్శి* | తెలియజే* | గ్రహించ* | రాబట్ట* | ఉద్ఘాటించ* | ప్రకటించ* | ధృవీకరి* | స్థాపించ* | ప్రతిపాదించబ* | గమనించ* | అంగీకరించ* | అనుమితి* | నిర్దేశి*)`,
  frameWord: `ఎవరూ &<participleNot> | మాత్రమే &([*] [*] <inferring>) | సాధ్యం &<inferring> | కలిగి | పై | <can> [ఉండాలి అన్నారు] | <be> | <a> | <also> | <opener> | ${anyOf(`అనేది ఈ ఆ యొక్క అయి అయ్యి ఏకైక తార్కిక తార్కికమైన సరైన సరైనది చెల్లుబాటు అయ్యే సహేతుకమైన మంచి ధ్వని పూర్తిగా నేరుగా బాగా అందరికీ మనకు మనల్ని మనలను మాకు మమ్మల్ని నొక్కి
    జగమెరిగిన నడిపిస్తుంది దారి దారితీస్తుంది దారితీసింది తీస్తుంది తీసింది చేస్తుంది చేయబడింది చేయవచ్చు వస్తాము వచ్చాము వచ్చారు వచ్చాం వస్తాం రావచ్చు రావాలి అనుమతిస్తుంది వీలు కల్పిస్తుంది తీసుకోగల తీసుకోవలసిన తీయగల తీసుకోవచ్చు చేసుకోవచ్చు వచ్చే గీయడానికి డ్రా అవుతోంది జరుగుతుంది
    మాట చెప్పడం చెప్పడంలో విషయాన్ని వాస్తవాన్ని దానిని దాన్ని ముగింపును అనివార్య అనివార్యమైన దీని దీనికి దీనిని దాని నుండి వాస్తవాల ప్రకటన వాదన ప్రకటనల ప్రకటనలు వాస్తవాలు కారణం ఎందుకు తప్పదు`)}`,
  /** The first half of a frame that closes after its clause: "from this … it follows". */
  opener: `ఇది | మనం | మేము | ఒకరు | ఒకటి &<can> | అప్పుడు | అదేవిధంగా | అలాగే | అదే విధంగా | దీనర్థం | దీన్నిబట్టి | అలాగని | అందుకని | అంటే | నుండి ఇది
    | (దీని | దీన్ని | దీనిని | ఇందు | వీటి | వీటిని | దాని | (ఈ | ఆ | పై) [రెండు] <premises> | ఈ రెండింటి*) (నుండి | బట్టి | ఆధారంగా | ప్రకారం | ద్వారా | దృష్ట్యా | అర్థం | అర్ధం) | ఈ (ఆధారంగా | ప్రాతిపదికన)`,
  premises: 'వాస్తవ* | ప్రకటన* | వాక్య* | ప్రతిపాదన* | ప్రవచన* | ప్రమేయ* | ఆధార* | ఆవరణ* | సమాచార* | విషయ* | అంశ*',
  clauseMark: 'అని | అనేది | అనే | అన్న | అనడం | అనేదే | అనడానికి | అనడంలో | అన్నమాట',
  namely: 'ఏమిటంటే | ఏమంటే | ఏంటంటే | ఏమనగా | <clauseMark> | ఆ | అది | that',
  /** A word with "that" fused to it, which ends a clause. */
  fused: `!(${anyOf('అని అన్ని కొన్ని దీని దాని దీనిని దీన్ని')}) !<participleNot> *ని | కావడం | కాకపోవడం | ఉండటం | ఉండడం`,
  denial: '*-దు | *-దని | *-ని',
  false: `(నిజం | వాస్తవం | సత్యం | యథార్థం | యదార్థం | సరి | సరైనది | సరైన (మాట | విషయం) | కేసు | సందర్భం | విషయం | పరిస్థితి | అలా | నిజమైనది | ప్రసక్తే) [<be> | <ever>] (కాదు | లేదు | కానే కాదు)
    | [ఒక] <untrue> [ప్రకటన | వాదన | మాట] | నిజంకాదు | సరికాదు | వాస్తవంకాదు | సత్యదూరం`,
  falseThat: '[<frameWords>] [<ever>] <false> [<be>] [<namely> | ,]',
  undeniable: `[<frameWords>] ((చెప్పనవసరం | చెప్పాల్సిన అవసరం) లేదు | చెప్పనక్కర్లేదు | తిరస్కరించలేము | నిరాకరించలేము | ఖండించలేము | తోసిపుచ్చలేము | [<no>] (సందేహం | అనుమానం | వివాదం | అతిశయోక్తి | ఆశ్చర్యం) లేదు | (అబద్ధం | తప్పు | అసత్యం) కాదు | కాదనలేము | ఎవరూ (కాదనలేరు | తిరస్కరించలేరు) | [నుండి] తప్పించుకోలేము | (ఒప్పుకోక | *ించక | చెప్పక | రాక) తప్పదు)`,
  everyCase: '(ప్రతి | అన్ని) (సందర్భంలో | సందర్భంలోనూ | సందర్భాలలో | సందర్భాల్లోనూ | విధాలా | విధాలుగా)',
  isFalse: '[<clauseMark>] [<frameWords>] [<ever>] (<false> | జరగదు | సాధ్యం కాదు | అసాధ్యం) [<be>]',
} satisfies Record<string, string>

const asides = `<gloss> &(లు | గా | లో | ను | కు | కి | తో | <of>) | ${anyOf(`నిజానికి వాస్తవానికి నిజంగా నిజంగానే ఖచ్చితంగా కచ్చితంగా తప్పనిసరిగా తప్పకుండా తప్పక నిస్సందేహంగా స్పష్టంగా తార్కికంగా అనివార్యంగా సహజంగా సహజంగానే స్వాభావికంగా స్వభావరీత్యా స్వతహాగా అంతర్గతంగా
  నిర్వచనపరంగా ఏకకాలంలో ఒకేసారి చెల్లుబాటుగా సహేతుకంగా నిశ్చయంగా ఆవశ్యకంగా`)}
  | [ఎటువంటి | ఎలాంటి | ఏ] (మినహాయింపు | మినహాయింపులు | సందేహం) లేకుండా | లేకుండా [ఒక] (మినహాయింపు | సందేహం) | నిర్వచనం (ప్రకారం | ద్వారా) | ద్వారా నిర్వచనం
  | [దాని | వాటి] (స్వభావం (ప్రకారం | ద్వారా | రీత్యా | వల్ల) | స్వభావరీత్యా) | (ఒకే | అదే) సమయంలో | <everyCase> | , ప్రతి (విషయంలో | విషయంలోనూ) , | సరిగ్గా &<calling> | ద్వారా అవసరం
  | , [అది] ఏదైనా సరే , | , మినహాయింపు లేదు , | అలాగే $ | కూడా &(!(<be> | <calling> | <belongs> | <comes>) (*తాయి | *తుంది | *తారు) ($ | <clauseMark>)) | , ఇది (తెలిసినది | తెలిసిందే) , | , (అప్పుడు | కాబట్టి | అయితే) ,`

/** "Not necessarily" is no plain denial. */
const noAsides =
  'కాదు (<necessarily> | <everyCase>) | ^ !<no> [*] [*] * (<necessarily> | <everyCase>) &([*] [*] * (కాదు | కావు | కారు) $)'

const frames: Frame[] = [
  { name: 'opener', pattern: '<opener> !(<be> <inferring>) X', example: 'అలాగని, అన్ని [గుళ్లు] {కట్టడాలు} అనేది తప్పనిసరిగా నిజం.' },
  { name: 'it-is-false', pattern: '<falseThat> X', denies: true, example: 'ఇది నిజం కాదు ఏదైనా [గిన్నె] ఒక {కత్తి}.' },
  { name: 'is-false', pattern: 'X &<clauseMark> <isFalse>', denies: true, example: 'కొన్ని [గ్రామాలు] {నగరాలు} అనేది అబద్ధం.' },
  // After "this means", the same words say only that it does not follow.
  {
    name: 'not-that',
    pattern: '^ [<therefore>] [ఇది] !(<therefore> | <opener>) X (<clauseMark> | ~(*ాలని | *ులని | *మని | *ాయని | *ుందని)) కాదు',
    denies: true,
    example: 'ప్రతి [బొంత] ఒక {కళాఖండం} అని కాదు.',
  },

  {
    name: 'fused-is-false',
    pattern: `${later('<fused> <isFalse> $')} X !<fused> <isFalse>`,
    denies: true,
    example: 'అన్ని కొంగలు ఎగురుతాయనేది నిజం కాదు.',
  },
  {
    name: 'that-is-false',
    pattern: 'X (, [ఇది | అది] | ఇది | అది) <false>',
    denies: true,
    example: 'అన్ని వీణలు డోళ్లు, ఇది నిజం కాదు.',
  },
  {
    name: 'no-doubt',
    pattern: 'X (<clauseMark> | కావడంలో | ,) <undeniable>',
    example: 'అన్ని వీణలు వాయిద్యాలు అనడంలో సందేహం లేదు.',
  },

  {
    name: 'fused-no-doubt',
    pattern: `${later('<fused> <undeniable> $')} X !<fused> <undeniable>`,
    example: 'అన్ని వీణలు వాయిద్యాలని చెప్పక తప్పదు.',
  },
  {
    name: 'needless-to-say',
    pattern: '(<undeniable> | <thereIsNo> సందేహం) (<namely> | <clauseMark> | ,) X',
    example: 'చెప్పనవసరం లేదు, అన్ని వీణలు వాయిద్యాలు.',
  },
  {
    name: 'if-so',
    pattern: '[<frameWords>] (నిజమైతే | అలాగైతే | (నిజం | అలా) అయితే) [అప్పుడు] X',
    example: 'ఇది నిజమైతే, అన్ని వీణలు వాయిద్యాలు.',
  },
  {
    name: 'no-exception',
    pattern: 'X , [<no>] (మినహాయింపు | మినహాయింపులు) <existNot>',
    example: 'అన్ని వీణలు వాయిద్యాలు, మినహాయింపు లేదు.',
  },
  {
    name: 'holds',
    pattern: 'X (<clauseMark> | ,) [<frameWords>] <inferring> [<frameWords>]',
    example: 'ప్రతి [గిన్నె] ఒక {పాత్ర} అన్నది నిజం.',
  },
  {
    name: 'fused-holds',
    pattern: `${later('<fused> <frameWords> $')} X !<fused> [<frameWords>] <inferring> [<frameWords>]`,
    example: 'ఏ [మఠమూ] {సంత} కాదన్నది వాస్తవం.',
  },
  {
    name: 'it-holds',
    pattern:
      '[<frameWords>] <inferring> [<frameWords>] (<namely> | , | &(<quantifier> | <there> | <thereIs> | <not>)) X',
    example: 'ఇది కేసు కొన్ని [మగ్గాలు] కాదు {యంత్రాలు}.',
  },
  {
    name: 'can-be-concluded',
    pattern: 'X <clauseMark> <inferring> సాధ్యం [<be>]',
    example: 'అన్ని వీణలు వాయిద్యాలు అని నిర్ధారించడం సాధ్యం.',
  },
  { name: 'quoted', pattern: 'X (అని | అన్నమాట)', example: 'అన్ని వీణలు వాయిద్యాలు అన్నమాట.' },
  {
    name: 'does-it-follow',
    pattern: 'X <clauseMark> [<frameWords>] <isItSo> ?',
    concludes: true,
    example: 'అన్ని వీణలు వాయిద్యాలు అని చెప్పవచ్చా?',
  },
  {
    name: 'fused-does-it-follow',
    pattern: `${later('<fused> [<frameWords>] <isItSo> ?')} X !<fused> [<frameWords>] <isItSo> ?`,
    concludes: true,
    example: 'అన్ని వీణలు వాయిద్యాలని చెప్పవచ్చా?',
  },
  { name: 'suppose', pattern: 'X అని (అనుకుందాం | అనుకోండి | భావించండి | ఇవ్వబడింది)', example: 'అన్ని వీణలు వాయిద్యాలు అని అనుకుందాం.' },
  { name: 'firstly', pattern: '(మొదట | మొదటగా | ముందుగా | రెండవది | చివరగా) , X', example: 'మొదట, అన్ని వీణలు వాయిద్యాలు.' },
]

const predications: Predication[] = [
  { name: 'asked', pattern: `[<link>] !(<ahead> <isIt>) P ~{asking} ?`, concludes: true, example: 'అన్ని గోరింకలు గాయకులా?' },
  { name: 'asked-with-verb', pattern: '[<link>] P <isIt> ?', concludes: true, example: 'రవి కవి అవుతాడా?' },
  {
    name: 'neither',
    pattern: '[<link>] P [కూడా] <isNoSuch> [మరియు] [<a>] Q [కూడా] <isNoSuch>',
    denies: true,
    predicate: 'P or Q',
    example: 'రవి కవీ కాదు, గాయకుడూ కాదు.',
  },
  {
    name: 'neither-nor',
    pattern: '[<link>] P (గానీ | కానీ) Q (గానీ | కానీ) <isNoSuch>',
    denies: true,
    predicate: 'P or Q',
    example: 'రవి కవి గానీ గాయకుడు గానీ కాదు.',
  },
  {
    name: 'cannot-but-be',
    pattern:
      '[<link>] P (కాక తప్పదు | (కాకుండా | కాక) <existNot> | (తప్ప | కాక) (మరేమీ | మరొకటి | వేరే ఏమీ | మరేదీ | ఇంకేమీ) <isNoSuch>)',
    example: 'ప్రతి వీణ వాయిద్యం తప్ప మరేమీ కాదు.',
  },
  {
    name: 'does-not-have',
    pattern: '[<also>+] [<a>] P కలిగి <ownsNot>',
    denies: true,
    lead: HAVE,
    example: 'ఏ గద్ద కొమ్ములను కలిగి ఉండదు.',
  },
  // కారు is "are not" of people, and also "car".

  // కారు is "are not" of people, and also "car".
  {
    name: 'people-are-not',
    pattern: `[<link> | <lull>] [<ever>] ${later('(*లు | *డు | *ారు | *s) కారు $')} P కారు`,
    denies: true,
    example: '[భటులలో] ఎవరూ {కవులు} కారు.',
  },
  { name: 'does-have', pattern: '[<also>+] [<a>] P కలిగి <owns>', lead: HAVE, example: 'అన్ని గద్దలు రెక్కలను కలిగి ఉంటాయి.' },
  // A verb with its negation inside stays in the predicate, whose key is that of the plain verb.
  {
    name: 'verb-not',
    pattern: '[<also>+ | <resumes>] [<ever>] !~<midSubject> P:<deniedVerb> !~<endsNot>',
    denies: true,
    example: 'ఏ [కాకి] {చేపకాదు}.',
  },
]

/** A relative clause stands before its head, and so the quantifier follows the term: "dog-being everything". */
const SUBJECT = '<beforeQuantifier> <noun> S [<that>]'
const AMONG = `<beforeQuantifier> [ఈ | <all> &(<ahead> <share>)] <noun> S [<that> (<amongThings> | <dummy>) | <that> | <amongThem>] [లో | <of>]`
const LOCATIVE = later('(*లో | *లోని | లో | <of> | <that> | *ైన | *ైనవి) <some>')
const ALL = '(<all> | <every> | <any>) [<single>]'
const IF = '[ఒకవేళ] (ఎవరైనా | ఏదైనా) [<a>]'
const THEN = '[అప్పుడు] [అది | అవి | వారు | అతను | ఆమె | ఆ (వ్యక్తి | వస్తువు)]'
const WHO = 'ఎవరైతే | ఏదైతే | ఏవైతే | ఎవరు &(<ahead> *ో) | ఏది &(<ahead> *ో)'
const before: Opening[] = [
  {
    name: 'nearly-all',
    pattern: 'దాదాపు S (~<fusedAll> | <allOfThem>)',
    affirmed: 'I',
    denied: null,
    quantity: 'most',
    example: 'దాదాపు రైతులందరూ శ్రామికులు.',
  },
  {
    name: 'if-not',
    pattern: `${IF} S కాకపోతే ${THEN}`,
    affirmed: 'A',
    denied: 'E',
    ...generic,
    subject: 'not S',
    lists: null,
    example: 'ఎవరైనా సభ్యుడు కాకపోతే, అతను అతిథి.',
  },
  {
    name: 'if',
    pattern: `${IF} S (అయితే | అయినట్లయితే) ${THEN}`,
    affirmed: 'A',
    denied: 'E',
    whenFalse: 'E',
    lists: null,
    example: 'ఏదైనా [పద్యం] అయితే అది {సాహిత్యం}.',
  },
  {
    name: 'whoever',
    pattern: `(${WHO}) S [అవుతారో | అవుతుందో | ఉంటారో | ఉంటుందో] (వారు | వారే | వారందరూ | అది | అదే | అవి | అవన్నీ | అతను)`,
    affirmed: 'A',
    denied: 'E',
    ...generic,
    lists: null,
    example: 'ఎవరైతే కష్టపడతారో వారు గెలుస్తారు.',
  },
  {
    name: 'whatever-does-not',
    pattern: 'S:<deniedTerm> <anything>',
    affirmed: 'A',
    denied: 'E',
    ...generic,
    subject: 'not S',
    example: 'ఎగరలేని ప్రతిదీ బరువైనది.',
  },
  {
    name: 'all-that-do-not',
    pattern: 'Q:<deniedTerm> (<all> | <every>) S',
    affirmed: 'A',
    denied: null,
    restricts: 'not Q',
    example: 'ఎగరలేని అన్ని పక్షులు బరువైనవి.',
  },
  {
    name: 'none-that-do-not',
    pattern: 'Q:<deniedTerm> <no> S',
    affirmed: null,
    denied: 'E',
    restricts: 'not Q',
    example: 'ఎగరలేని ఏ పక్షీ గద్ద కాదు.',
  },
  {
    name: 'whatever-is-not',
    pattern: '<bare> S (కాని | కానిది) (<anything> | వారందరూ | వారు)',
    affirmed: 'A',
    denied: 'E',
    ...generic,
    subject: 'not S',
    example: 'లోహం కాని ప్రతిదీ తేలికైనది.',
  },

  {
    name: 'whichever',
    pattern: '<no> [<single>] S (అయినా | <anything>)',
    affirmed: 'A',
    denied: 'E',
    whenFalse: 'E',
    example: 'ఏ [గద్ద] అయినా {చేప} అన్నది పూర్తిగా అబద్ధం.',
  },
  {
    name: 'whichever-fused',
    pattern: `<no> ${later('*ైనా *')} S`,
    affirmed: 'A',
    denied: 'E',
    whenFalse: 'E',
    example: 'ఏ వాయిద్యమైనా ఒక పరికరం.',
  },
  {
    name: 'anything-that',
    pattern: '<anything> S అయినది',
    affirmed: 'A',
    denied: 'E',
    whenFalse: 'E',
    example: 'ఏదైనా వీణ అయినది ఒక వాయిద్యం.',
  },
  {
    name: 'all-topic',
    pattern: '(<all> | <every>) <head> S <isTopic>',
    affirmed: 'A',
    denied: 'O',
    whenDenied: { alternative: 'E' },
    example: 'ప్రతి వీణ అనేది ఒక వాయిద్యం.',
  },

  {
    name: 'exist-yet',
    pattern: '[<some>] S <exist> <yet> <rel>',
    affirmed: 'I',
    denied: 'O',
    example: 'కొన్ని గవ్వలు ఉన్నాయి, కానీ అవి నగలు కావు.',
  },
  {
    name: 'no-nothing',
    pattern: '<no> [<single>] S <nothing>',
    affirmed: null,
    denied: 'E',
    example: 'ఏ వీణలు ఏవీ డోళ్లు కావు.',
  },
  {
    name: 'fused-all',
    pattern: `<bare> ${later('<fusedAll> *')} !(<ahead> (సభ్యులందరూ | వస్తువులన్నీ | జీవులన్నీ)) S ~<fusedAll> !(<ahead> <fusedAll>)`,
    affirmed: 'A',
    denied: 'O',
    whenDenied: { alternative: 'E' },
    example: '[భటులందరూ] {ఉద్యోగులే}.',
  },
  {
    name: 'only-a-few-after',
    pattern: '[కేవలం] <few> S మాత్రమే',
    affirmed: 'I',
    denied: null,
    quantity: 'only-a-few',
    example: 'కొన్ని గొడ్డళ్లు మాత్రమే బరువైనవి.',
  },
]

const postposed: Opening[] = [
  // "Cannot call everything that is S a P" denies the quantifier.
  {
    name: 'that-everything',
    pattern: `${SUBJECT} (ప్రతిదాన్ని | ప్రతిదానిని)`,
    affirmed: null,
    denied: 'O',
    alternative: 'E',
    example: 'వాయిద్యం అయిన ప్రతిదాన్ని వీణగా పరిగణించలేము.',
  },
  {
    name: 'that-anything',
    pattern: `${SUBJECT} !, (<anything> | ${ALL} <dummy> | <no> (<dummy> అయినా | వస్తువైనా | జీవైనా | వ్యక్తైనా) | <every> [<single>] <piece> | వ్యక్తులందరూ | అయినదంతా | అయినదేదైనా | అయినవన్నీ | అయినవారందరూ | <inClass> (సభ్యులందరూ | ${ALL} <member>))`,
    affirmed: 'A',
    denied: 'E',
    whenFalse: 'E',
    example: '[తెప్ప] ఏదైనా {నావ}.',
  },
  {
    name: 'that-nothing',
    pattern: `${AMONG} [నుండి] (<nothing> | <inClass> సభ్యులెవరూ)`,
    affirmed: null,
    denied: 'E',
    example: '[పడవ] ఏదీ {లారీ} కాదు.',
  },
  {
    name: 'that-no-thing',
    pattern: `${SUBJECT} <no> [<single>] <dummy>`,
    affirmed: null,
    denied: 'E',
    example: '[నేతగాడు] అయిన ఒక్క వ్యక్తి కూడా {రాజు} కాదు.',
  },
  {
    name: 'that-things-exist',
    pattern: `${SUBJECT} <some> <dummy> <exist> [<yet>] <rel>`,
    affirmed: 'I',
    denied: 'O',
    example: '[నేరేడుపండ్లు] అయిన కొన్ని విషయాలు ఉన్నాయి, అవి {తియ్యనివి} కావు.',
  },
  {
    name: 'that-some-things',
    pattern: `${SUBJECT} <some> <dummy>`,
    affirmed: 'I',
    denied: 'O',
    example: '[నేరేడుపండ్లు] అయిన కొన్ని వస్తువులు {తియ్యనివి}.',
  },
  {
    name: 'among-some',
    pattern: `${LOCATIVE} ${AMONG} <some> [<exist> <rel>]`,
    affirmed: 'I',
    denied: 'O',
    example: '[బొంతలలో] కొంత భాగం {కళాఖండాలు}.',
  },
  {
    name: 'kind-all',
    pattern: `!<quantifier> ${AMONG} (<allOfThem> | అన్నింటినీ | వస్తువులన్నీ | జీవులన్నీ | వారందరూ)`,
    affirmed: 'A',
    denied: 'O',
    whenDenied: { alternative: 'E' },
    example: '[తేనె] అంతా {ద్రవం}.',
  },
  {
    name: 'things-that',
    pattern: '(<bare> | <a>) S (<that> <dummy> | అయినది | అయినవి | అయినవారు | <isTopic>)',
    affirmed: 'A',
    denied: 'E',
    ...generic,
    example: '[కాకులు] అనేవి {పిట్టలు}.',
  },
  {
    name: 'split-every',
    pattern: 'S:<splitByEvery>',
    affirmed: 'A',
    denied: 'E',
    provided: 'a-term-recurs',
    whenDenied: { alternative: 'O' },
    example: 'తోటలోని ప్రతి చెట్టు పాతది.',
  },
  {
    name: 'split-all',
    pattern: 'S:<splitByAll>',
    affirmed: 'A',
    denied: 'O',
    provided: 'a-term-recurs',
    whenDenied: { alternative: 'E' },
    example: 'పండ్లు తినే అన్ని పక్షులు చిన్నవి.',
  },
  {
    name: 'split-no',
    pattern: 'S:<splitByNo>',
    affirmed: null,
    denied: 'E',
    provided: 'a-term-recurs',
    example: 'పండ్లు తినే ఏ పక్షి గద్ద కాదు.',
  },
  {
    name: 'split-some',
    pattern: 'S:<splitBySome>',
    affirmed: 'I',
    denied: 'O',
    provided: 'a-term-recurs',
    example: 'పండ్లు తినే కొన్ని పక్షులు చిలుకలు.',
  },
]

/** In "flying every bird", the quantifier stands inside the term. */
const splitBy = (quantifier: string) =>
  `!<quantifier> (<termWords> <that> | [<termWords>] !<logical> (<participle> | *లోని)) (${quantifier}) [<single>] <termWords>`

const CONTAINER =
  '[<single>] &([*] !<class> (*లో | *లోనూ) !(*ే | *ిన | ఉన్న | <participleNot> | <some>) * [*] (<owns> | <ownsNot>)) S'
const owners: Opening[] = [
  {
    name: 'with-owner',
    pattern: '<bare> S (దగ్గర | వద్ద)',
    affirmed: 'A',
    denied: 'E',
    ...generic,
    example: 'రవి దగ్గర పడవ ఉంది.',
  },
  {
    name: 'that-any-owner',
    pattern: `${SUBJECT} (ప్రతిదానికీ | ప్రతిదానికి | దేనికైనా | ఎవరికైనా | ${ALL} <toThing>)`,
    affirmed: 'A',
    denied: null,
    example: 'గద్ద అయిన ప్రతిదానికీ రెక్కలు ఉన్నాయి.',
  },
  {
    name: 'that-no-owner',
    pattern: `${SUBJECT} (దేనికీ | ఎవరికీ | <no> [<single>] <toThing>)`,
    affirmed: null,
    denied: 'E',
    example: 'గద్ద అయిన దేనికీ కొమ్ములు లేవు.',
  },
  {
    name: 'that-some-owners',
    pattern: `${SUBJECT} <some> <toThing>`,
    affirmed: 'I',
    denied: 'O',
    example: 'కోటలు అయిన కొన్ని వస్తువులకు కందకాలు ఉన్నాయి.',
  },
  {
    name: 'every-member',
    pattern: '<bare> S <inClass> (సభ్యులందరికీ | (<all> | <every>) సభ్యు*)',
    affirmed: 'A',
    denied: null,
    example: 'గద్దల వర్గంలోని సభ్యులందరికీ రెక్కలు ఉన్నాయి.',
  },
  {
    name: 'fused-all-owners',
    pattern: `<bare> ${later('<toAll>')} S !(<ahead> <toAll>)`,
    affirmed: 'A',
    denied: 'O',
    whenDenied: { alternative: 'E' },
    example: 'గద్దలన్నింటికీ రెక్కలు ఉన్నాయి.',
  },
  {
    name: 'among-some-owners',
    pattern: `${AMONG} (కొన్నింటికి | కొందరికి | కొంతమందికి | కొంత భాగానికి)`,
    affirmed: 'I',
    denied: 'O',
    example: 'కోటలలో కొన్నింటికి కందకాలు ఉన్నాయి.',
  },
  {
    name: 'in-all',
    pattern: `(<all> | <every>) ${CONTAINER}`,
    affirmed: 'A',
    denied: null,
    example: 'అన్ని పండ్లలో గింజలు ఉంటాయి.',
  },
  { name: 'in-some', pattern: `<some> ${CONTAINER}`, affirmed: 'I', denied: 'O', example: 'కొన్ని పండ్లలో గింజలు ఉంటాయి.' },
  { name: 'in-none', pattern: `<no> ${CONTAINER}`, affirmed: null, denied: 'E', example: 'ఏ రాయిలో గింజలు ఉండవు.' },
  {
    name: 'among-some-in',
    pattern: `${LOCATIVE} ${AMONG} <some> !(<ahead> <that>) &<owner>`,
    affirmed: 'I',
    denied: null,
    example: 'కొంగలలో కొన్ని చెరువులో ఉంటాయి.',
  },
  {
    name: 'pronoun-owner',
    pattern: 'S:<pronounOwner>',
    affirmed: 'A',
    denied: 'E',
    singular: true,
    example: 'నాకు పడవ ఉంది.',
  },
]

const SET = `${later('<class>')} <bare> [<whole>] S [<wholly>]`
const PART = `${later('*లో [ఒక] <subset> | *ల [ఒక] <subset>')} S [ఒక] <subset>`
const sets: Rule[] = [
  {
    name: 'set-consists-of',
    type: 'A',
    pattern: `${later('(*ల | <of>) [<whole>] <class>')} <bare> [<whole>] S [<wholly>] !(<whole> | <class>) P [మాత్రమే] <madeOf>`,
    example: 'హిమానీనదాల మొత్తం సెట్ మంచుగడ్డలతో కూడి ఉంటుంది.',
  },
  {
    name: 'set-within',
    type: 'A',
    pattern: `${later('<class> <ahead> <inClass>')} <bare> [<whole>] S <wholly> P <be>`,
    example: 'వీణల సమితి పూర్తిగా వాయిద్యాల సమితిలో ఉంది.',
  },
  {
    name: 'whole-set-within',
    type: 'A',
    pattern: `${later('<class> <ahead> <inClass>')} <bare> S <whole> !<class> [<wholly>] P (<be> | [<wholly>] (<belongs> | <comes>) [<be>] | [ఒక] భాగం)`,
    example: 'వీణల సమితి మొత్తం వాయిద్యాల సమితిలో ఉంది.',
  },
  {
    name: 'set-is-in-set',
    type: 'A',
    pattern: `${later('(*ల | <of>) [<whole>] !<inClass> <class> <ahead> <inClass> <be> $')} <bare> [<whole>] S &((!<class> *)+ <inClass> <be> $) P <be>`,
    example: 'వీణల మొత్తం సమితి వాయిద్యాల సమితిలో ఉంది.',
  },
  {
    name: 'set-excludes',
    type: 'E',
    pattern: `${SET} [<no>] P కలిగి <ownsNot>`,
    example: '[రాబందుల] సమితి {చేపలను} కలిగి ఉండదు.',
  },
  { name: 'part-consists-of', type: 'I', pattern: `${PART} P <madeOf>`, example: 'వాయిద్యాల ఒక ఉపసమితి వీణలతో కూడి ఉంటుంది.' },
  {
    name: 'part-does-not-consist-of',
    type: 'O',
    pattern: `${PART} P [తో] (కూడి | కలిగి) <existNot>`,
    example: '[నేతగాళ్ల] ఉపసమితి {కళాకారులతో} కూడి ఉండదు.',
  },
  { name: 'part-is', type: 'I', pattern: `${PART} <complement> P [<ends>]`, example: 'వాయిద్యాలలో ఒక ఉపసమితి వీణలు.' },
]

const NONE = '[కూడా | అంటూ] [<nothing>] <existNot>'
const SOME_THINGS = '[<some> | <a>] <dummy> [<some>] <exist>'
const SOME_OF_THEM = '([<some>] <dummy> | <some> | &<exist>) [<some>] <exist>'
/** Only the ending of the subject's last word shows where it stops. */
const IN_CLASS = `&([*] [*] (*లలో | *ల్లో | <inClass>) !<that>) <bare> S [<that> <amongThings>] !(<ahead> (*లలో | *ల్లో | <inClass>)) [<some>] <noun>`
const FUSED_EXIST = `${later('<fusedExist> $')} !(<ahead> (*కు | *కి | *కీ | *లో) [*] <fusedExist>)`
const BEFORE = '[<no> &(<ahead> <existNot>) | <some> !(<ahead> <existNot>)] <noun>'

/** "There are S that are P" is "P-being S exist", and "there are no" is the same with the verb denied. */
const existence: (Rule | Pairing)[] = [
  {
    name: 'existence-in-class',
    openings: [
      {
        name: 'in-class-that',
        pattern: `${IN_CLASS} P <that>`,
        affirmed: 'I',
        denied: 'E',
        example: '[జాలర్లలో], {గాయకులు} అయినవారు కొందరు ఉన్నారు.',
      },
      {
        name: 'in-class-that-not',
        pattern: `${IN_CLASS} P <thatNot>`,
        affirmed: 'O',
        denied: 'A',
        example: 'రైతులలో కవులు కాని వారు ఉన్నారు.',
      },
    ],
    predications: [
      { name: 'there-are-some', pattern: SOME_OF_THEM, example: '[జాలర్లలో], {గాయకులు} అయినవారు కొందరు ఉన్నారు.' },
      { name: 'there-are-none', pattern: `[<dummy>] ${NONE}`, denies: true, example: 'రైతులలో సోమరులు అయిన వారు ఎవరూ లేరు.' },
    ],
  },

  {
    name: 'none-both',
    type: 'E',
    pattern: `[<both>] <noun> S <and> <noun> P [<both>] [<that>] [<dummy>] ${NONE}`,
    example: '[కడవ] మరియు {గరిటె} కూడా అయినది ఏదీ లేదు.',
  },
  {
    name: 'some-both',
    type: 'I',
    pattern: `[<both>] <noun> S <and> <noun> P [<both>] [<that>] [<some> | <a>] [<dummy>] <exist>`,
    example: '[కుమ్మరి] మరియు {రైతు} అయిన ఒక వ్యక్తి ఉన్నాడు.',
  },
  {
    name: 'some-but-not',
    type: 'O',
    pattern: `<noun> S [<that> | <being>] [<and>] <noun> P <thatNot> [<some> | <a>] <dummy> [<some>] <exist>`,
    example: 'వాయిద్యాలు అయి వీణలు కాని కొన్ని వస్తువులు ఉన్నాయి.',
  },
  {
    name: 'none-that-and-that',
    type: 'E',
    pattern: `<noun> S [<that> [<dummy>] | <being>] <noun> P <that> [<dummy>] ${NONE}`,
    example: '[కుండ] అయి ఉండి {గంట} కూడా అయిన వస్తువు ఏదీ లేదు.',
  },
  {
    name: 'some-that-and-that',
    type: 'I',
    pattern: `<noun> S <being> <noun> P <that> ${SOME_THINGS}`,
    example: 'వీణలు అయి ఉండి బహుమతులు అయిన కొన్ని వస్తువులు ఉన్నాయి.',
  },
  {
    name: 'some-not-and-that',
    type: 'O',
    pattern: `<noun> P <thatNot> <noun> S <that> ${SOME_THINGS}`,
    example: 'వీణలు కాని వాయిద్యాలు అయిన కొన్ని వస్తువులు ఉన్నాయి.',
  },
  {
    name: 'false-that-one-exists',
    type: 'E',
    pattern: `<noun> P <that> <no> S [కూడా] <exist> [<clauseMark>] <false>`,
    example: 'డోలు అయిన ఏ వీణ ఉంది అనేది నిజం కాదు.',
  },
  {
    name: 'zero-exist',
    type: 'E',
    pattern: '<noun> P [<that>] <zero> S <exist>',
    provided: 'terms-recur',
    example: 'డోళ్లు అయిన సున్నా వీణలు ఉన్నాయి.',
  },
  {
    name: 'number-is-zero',
    type: 'E',
    pattern: '<noun> P [<that>] S [సంఖ్య] సున్నా',
    provided: 'terms-recur',
    example: 'డోళ్లు అయిన వీణల సంఖ్య సున్నా.',
  },
  {
    name: 'no-case-of',
    type: 'E',
    pattern: `[<no> | <a>] S <complement> P [<that> | ఉన్న | ఉండే] (<member> | సందర్భం | ప్రసక్తే | అవకాశం) ${NONE}`,
    example: '[కాకి] {చేపగా} ఉన్న సందర్భాలు లేవు.',
  },
  {
    name: 'case-of',
    type: 'I',
    pattern: `[<a>] S <complement> P (<that> | ఉన్న | ఉండే) [<some>] (సందర్భాలు | ఉదాహరణలు) <exist>`,
    example: 'రైతు కవి అయిన సందర్భాలు ఉన్నాయి.',
  },
  {
    name: 'set-shows-some',
    type: 'I',
    pattern: `${later('<inClass> , | <inClass> * [*] కనుగొనవచ్చు')} <bare> S [<some>] P కనుగొనవచ్చు`,
    provided: 'terms-recur',
    example: 'వాయిద్యాల సమూహంలో, వీణలను కనుగొనవచ్చు.',
  },
  {
    name: 'set-has-none',
    type: 'E',
    pattern: `${later('<inClass> | *లలో | *ల్లో')} <bare> S [<no>] P (${NONE} | [<nothing>] <isNotFound>)`,
    example: '[శిశువుల] సెట్‌లో {నిపుణులు} లేరు.',
  },
  {
    name: 'whole-set-has-none',
    type: 'E',
    pattern: `<all> &(<ahead> <inClass>) S !(<ahead> <inClass>) !<existNot> [<no>] P ${NONE}`,
    example: 'అన్ని వీణల సమూహంలో డోళ్లు లేవు.',
  },
  {
    name: 'set-shows',
    type: 'I',
    pattern: `${later('(*లలో | *ల్లో | <inClass>) <some>')} <bare> S <some> P (కనిపిస్తాయి | కనిపిస్తారు | కనుగొనబడతాయి)`,
    example: 'వాయిద్యాలలో కొన్ని వీణలు కనిపిస్తాయి.',
  },
  {
    name: 'set-has-some',
    type: 'I',
    pattern: `<bare> S [<that>] <inClass> <some> [<member>] P <exist>`,
    example: 'రైతులు అనే సమూహంలో కొందరు కవులు ఉన్నారు.',
  },
  {
    name: 'set-has-members',
    type: 'I',
    pattern: `<bare> S [<that>] <inClass> P [<that>] [<some>] (<member> | <thing>) <exist>`,
    example: 'రైతులు అనే సమూహంలో కవులైన సభ్యులు ఉన్నారు.',
  },
  {
    name: 'existence',
    openings: [
      {
        name: 'that-is-not',
        pattern: `${BEFORE} P <thatNot>`,
        affirmed: 'O',
        denied: 'A',
        example: '{నివాసాలు} కాని [గుడిసెలు] లేవు.',
      },
      {
        name: 'that-is-not-as',
        pattern: `${later('*గా (లేని | ఉండని)')} ${BEFORE} P (లేని | ఉండని)`,
        affirmed: 'O',
        denied: 'A',
        example: '{నల్లగా} లేని [కాకులు] కొన్ని ఉన్నాయి.',
      },
      {
        name: 'that-lacks',
        pattern: `${BEFORE} P (లేని | కలిగి (లేని | ఉండని))`,
        affirmed: 'O',
        denied: 'A',
        lead: HAVE,
        example: 'రెక్కలు లేని గద్దలు లేవు.',
      },
      {
        name: 'that-does-not',
        pattern: `${BEFORE} P:<deniedTerm>`,
        affirmed: 'O',
        denied: 'A',
        example: '{సముద్రంలో నివసించని} కొన్ని [పీతలు] ఉన్నాయి.',
      },
      { name: 'that-is', pattern: `${BEFORE} P <that>`, affirmed: 'I', denied: 'E', example: '{చేపలు} అనే [హంసలు] లేవు.' },
      {
        name: 'fused-that-is',
        pattern: `${later('*లైన')} ${BEFORE} P [కూడా] !(<ahead> *లైన)`,
        affirmed: 'I',
        denied: 'E',
        example: '{గాయకులైన} [జాలర్లు] ఎవరూ లేరు.',
      },
      {
        name: 'that-does',
        pattern: `!(<ahead> <fusedExist>) <noun> P [కూడా]`,
        affirmed: 'I',
        denied: 'E',
        example: '{గరిటెలు} [కడవలు] లేవు.',
      },
      {
        name: 'that-does-some',
        pattern: `${later('<participle> <some>')} P &<some>`,
        affirmed: 'I',
        denied: null,
        example: 'పండ్లు తినే కొన్ని గబ్బిలాలున్నాయి.',
      },
    ],
    predications: [
      {
        name: 'do-not-exist',
        pattern: `[<no> [<single>] | <a>] S !~*గా ${NONE}`,
        denies: true,
        example: '{గరిటెలు} [కడవలు] లేవు.',
      },
      { name: 'fused-exist', pattern: `${FUSED_EXIST} [<some>] S`, example: '{బహుమతులు} అయిన కొన్ని [వీణలున్నాయి].' },
      {
        name: 'do-exist',
        pattern: '[<some> | <a>] S !~*గా [కూడా] [<some> | ఒకటి] <exist>',
        example: '{నావ} కాని [ఓడ] కనీసం ఒకటి ఉంది.',
      },
      { name: 'many-exist', pattern: '<many> S <exist>', quantity: 'many', example: 'కవులు అయిన అనేక రైతులు ఉన్నారు.' },
    ],
  },
]

const HAS_FUSED = `&<owner> ${later('<fusedExist> $')} S [కూడా] P`
const IMPOSSIBLE = '[గా] <toBe> (అసాధ్యం | సాధ్యం కాదు)'
const TO_BE = '(కావాలంటే | అవ్వాలంటే | కావడానికి | అవ్వడానికి)'
const idioms: Rule[] = [
  {
    name: 'only-owners',
    type: 'A',
    pattern: '[కేవలం] <bare> S ~(*కు | *కి) మాత్రమే P <owns>',
    subject: 'P',
    predicate: 'S',
    lead: HAVE,
    example: 'పక్షులకు మాత్రమే ఈకలు ఉంటాయి.',
  },
  {
    name: 'necessary',
    type: 'A',
    pattern: `[ఎవరైనా] <bare> S ${TO_BE} [<a>] P ([అయి | అయ్యి] ఉండాలి | కావాలి | (కావడం | అయి ఉండటం) (అవసరం | తప్పనిసరి))`,
    lists: null,
    example: 'ఓటరు కావాలంటే పౌరుడు అయి ఉండాలి.',
  },
  {
    name: 'sufficient',
    type: 'A',
    pattern: `<bare> P ${TO_BE} [<a>] S (అయితే | కావడం | అయి ఉంటే) (చాలు | సరిపోతుంది)`,
    lists: null,
    example: 'నివాసి కావడానికి అద్దెదారు అయితే చాలు.',
  },
  {
    name: 'same-person',
    type: 'A',
    pattern: '<bare> S (మరియు | ,) P (ఒకే (వ్యక్తి | మనిషి) | ఒక్కరే | ఒకరే)',
    singular: true,
    identity: true,
    example: 'శ్రీశ్రీ మరియు శ్రీనివాసరావు ఒకే వ్యక్తి.',
  },
  {
    name: 'only-can-be',
    type: 'A',
    pattern: '[కేవలం] <bare> P మాత్రమే <complement> S (కాగలరు | కాగలవు | కాగలదు)',
    example: 'పౌరులు మాత్రమే ఓటర్లు కాగలరు.',
  },

  {
    name: 'impossible-to-be-both',
    type: 'E',
    pattern: `[<anything> | <a> <thing>] [<both>] [<a>] S <and> [<a>] P [<both>] ${IMPOSSIBLE}`,
    example: 'ఏదైనా వీణ మరియు డోలు కావడం అసాధ్యం.',
  },
  {
    name: 'impossible-to-be',
    type: 'E',
    pattern: `[<no> | <any> | <a>] S [అయినా] <complement> P ${IMPOSSIBLE}`,
    example: '[కందిరీగ] {తేనెటీగ} కావడం అసాధ్యం.',
  },
  {
    name: 'impossible-not-to-be',
    type: 'A',
    pattern: '[<no> | <any> | <a>] S [అయినా] <complement> P (కాకపోవడం | [గా] (ఉండకపోవడం | లేకపోవడం)) (అసాధ్యం | సాధ్యం కాదు)',
    example: 'వీణ వాయిద్యం కాకపోవడం అసాధ్యం.',
  },
  {
    name: 'never-happens',
    type: 'E',
    pattern: '[<no> | <a>] S <complement> P [గా] <toBe> [అనేది] <ever> జరగదు',
    example: 'వీణ డోలు కావడం ఎప్పుడూ జరగదు.',
  },
  {
    name: 'cannot-be-both',
    type: 'E',
    pattern: '<nothing> [<both>] [<a>] S <and> [<a>] P [<both>] <endsNot>',
    example: 'ఏదీ వీణ మరియు డోలు రెండూ కాదు.',
  },
  {
    name: 'only-after',
    type: 'A',
    pattern: '[కేవలం] <bare> P మాత్రమే <complement> S [<ends>]',
    example: '{పౌరులు} మాత్రమే [ఓటర్లు].',
  },
  {
    name: 'not-things',
    type: 'O',
    pattern: `<noun> P <thatNot> <some> <dummy> <complement> S [<ends>]`,
    example: 'డోళ్లు కాని కొన్ని వస్తువులు వాయిద్యాలు.',
  },
  {
    name: 'no-person-is',
    type: 'E',
    pattern: '<no> [<single>] S [<resumes>] <complement> P కారు',
    example: 'ఏ రైతూ సోమరి కారు.',
  },
  {
    name: 'some-people-not-between',
    type: 'O',
    pattern: `<some> <head> ${later('*లు కారు *')} S కారు <complement> P`,
    alternative: 'I',
    provided: 'terms-recur',
    example: 'కొందరు రైతులు కారు కవులు.',
  },

  {
    name: 'all-have-fused',
    type: 'A',
    pattern: `(<all> | <every>) [<single>] ${HAS_FUSED}`,
    lead: HAVE,
    example: 'అన్ని గద్దలకు రెక్కలున్నాయి.',
  },
  { name: 'some-have-fused', type: 'I', pattern: `<some> ${HAS_FUSED}`, lead: HAVE, example: 'కొన్ని కోటలకు కందకాలున్నాయి.' },
  {
    name: 'disjoint-listed',
    type: 'E',
    pattern: '<bare> S , <bare> P <disjoint>',
    example: '[కొంగలు], {బాతులు} ఒకే వర్గానికి చెందినవి కావు.',
  },
]

/** ఏ means "any" where the negation is in the frame. */
const deniedInFrame: Rule[] = [
  {
    name: 'false-that-any',
    type: 'E',
    pattern: '<falseThat> (<no> <head> | <nothing> <such>) S (<link> | <lull>) P [<ends>]',
    example: 'ఇది నిజం కాదు, ఎటువంటి వీణ డోలు.',
  },
  {
    name: 'any-is-false',
    type: 'E',
    pattern: '<no> <head> S (<link> | <lull>) P [<ends>] (&<clauseMark> <isFalse> | <clauseMark> కాదు)',
    example: 'ఏ [చెరువు] {సముద్రం} అన్నది నిజం కాదు.',
  },
  {
    name: 'fused-any-is-false',
    type: 'E',
    pattern: `${later('<fused> <isFalse> $')} <no> <head> S (<link> | <lull>) P [<ends>] !<fused> <isFalse>`,
    example: 'ఏ తాబేలు ఎగురుతుందనేది నిజం కాదు.',
  },
]

/** A term that has both "and" and "or" is ambiguous, and is not read. */
const compounds: Compound[] = [
  {
    name: 'adjectives',
    pattern: 'X:<adjective> (<plus> | ,) Y:<adjective> H:<nounPhrase>',
    means: 'X and Y and H',
    example: 'అన్ని పెద్ద మరియు బరువైన పడవలు ఖరీదైనవి.',
  },
  {
    name: 'but-not',
    pattern: 'X కానీ [<a>] Y [మాత్రం] <isNoSuch>',
    means: 'X and not Y',
    example: 'కొందరు రైతులు కవులు కానీ గాయకులు కారు.',
  },
  {
    name: 'or',
    pattern: '!(<ahead> (<plus> | <falseJoin>)) X <or> [<a>] Y [గానీ]',
    means: 'X or Y',
    example: 'అన్ని కొంగలు తెల్లనివి లేదా నల్లనివి.',
  },
  {
    name: 'and',
    pattern: '!(<ahead> (<or> | <falseJoin>)) X !, (మరియు | కానీ) [<a>] Y [కూడా | <both>]',
    means: 'X and Y',
    listed: 'X or Y',
    unbracketed: true,
    example: 'అందరు వంటవాళ్లు మరియు నావికులు శ్రామికులు.',
  },
  { name: 'list-with-or', pattern: 'S , &(<ahead> <or>) Y', means: 'S or Y', example: 'ప్రతి పతకం బంగారం, వెండి లేదా కంచు.' },
  {
    name: 'list',
    pattern: 'S , &(<ahead> మరియు | *లు | *లూ | <fusedAll>) Y [కూడా | <both>]',
    means: 'S and Y',
    listed: 'S or Y',
    unbracketed: true,
    example: 'కొంగలు, బాతులు అన్నీ పక్షులు.',
  },
  {
    name: 'those-not',
    pattern: 'X (కానివారు | కానివి | కానిది | కాని <thing>)',
    means: 'not X',
    example: 'సభ్యులు కానివారు ఓటర్లు కారు.',
  },
  { name: 'not-being', pattern: 'X కాని H:<nounPhrase>', means: 'H and not X', example: 'కవులు కాని రైతులందరూ శ్రామికులు.' },
  {
    name: 'those-lacking',
    pattern: 'X (లేనివారు | లేనివి | లేనిది | లేని <thing>)',
    means: 'not X',
    lead: HAVE,
    example: 'పడవ లేనివారు జాలర్లు కారు.',
  },
  {
    name: 'lacking',
    pattern: 'P లేని H:<nounPhrase>',
    means: 'H and not P',
    lead: HAVE,
    example: 'అన్ని వానపాములు కాళ్లు లేని పురుగులు.',
  },
  { name: 'those-not-doing', pattern: 'X:<deniedTerm> [<thing>]', means: 'not X', example: 'ఈదలేనివారు జాలర్లు కారు.' },
  {
    name: 'not-doing',
    pattern: 'X:<deniedTerm> H:<nounPhrase>',
    means: 'H and not X',
    example: 'ఎగరలేని పక్షులన్నీ బరువైనవి.',
  },
]

const divisions: Division[] = [
  { name: 'former', pattern: 'X:<opaque> H', kind: 'opaque', example: '{మాజీ} [మంత్రి]' },
  {
    name: 'being',
    pattern: '!<lead> X <that> [<innerQuantifier>] H:<nounPhrase>',
    kind: 'clause',
    example: '{కవులు} అయిన [రైతులు]',
  },
  { name: 'adjective', pattern: 'X:<adjective> H:<nounPhrase>', kind: 'adjective', example: '{ఎర్ర} [గులాబీలు]' },
  {
    name: 'doing',
    pattern: '!<lead> X:<participlePhrase> [<innerQuantifier>] H:<nounPhrase>',
    kind: 'clause',
    example: '{పండ్లు తినే} [పక్షులు]',
  },
  { name: 'of', pattern: '!<lead> X యొక్క H:<nounPhrase>', kind: 'relation', example: '{రవి} యొక్క [స్నేహితులు]' },
  {
    name: 'in',
    pattern: '!<lead> X:<placePhrase> [<innerQuantifier>] H:<nounPhrase>',
    kind: 'relation',
    example: '{తోటలోని} [చెట్లు]',
  },
]

const PREMISE =
  'ప్రకటన | ప్రకటనలు | ప్రవచనం | ప్రవచనాలు | వాక్యం | వాక్యాలు | ప్రతిపాదన | ప్రతిపాదనలు | ఆధారం | ఆధారాలు | ఆధారవాక్యం | ఆధారవాక్యాలు | ప్రమేయం | ఆవరణ | వాదన'
const CONCLUSION = 'తీర్మానం | తీర్మానాలు | ముగింపు | ముగింపులు | నిర్ధారణ | నిర్ధారణలు | నిర్ణయం | నిర్ణయాలు | నిగమనం | సారాంశం'
const ORDINAL = '[{numeral}]'

export const grammar: MemberGrammar = {
  words: {
    ...framing,
    lead: `${HAVE} | ${CAN}`,
    // అనేది also closes a quoted clause.
    isTopic: '!~(*లు <termWord>) (అనేది | అనేవి) !(<inferring> | తెలియదు)',
    isIt: 'అవుతుందా | అవుతాయా | అవుతారా | అవుతాడా | అవునా',
    isItSo: '{asking} | నిజమేనా | సరైనదేనా',
    splitByEvery: splitBy('<every> | <any>'),
    splitByAll: splitBy('<all>'),
    splitByNo: splitBy('<no> !(<ahead> (*ైనా | అయినా))'),
    splitBySome: splitBy('<few>'),
  },
  asides,
  noAsides,
  joins: {
    therefore: '[మరియు] <therefore> | దీని నుండి | దీన్ని బట్టి | దీనిని బట్టి',
    because: 'ఎందుకంటే | ఎందుకనగా | ఎందువల్లనంటే',
    and: '(మరియు | కానీ | అలాగే | ఇంకా | అంతేకాక | అంతేకాకుండా | పైగా) (<newClause> | ,) | , (మరియు | కానీ) | ^ (మరియు | కానీ | అయితే | అలాగే | మరి | ఇక)',
  },
  labels: {
    premise: `[ఇచ్చిన | మొదటి | రెండవ | రెండో | మూడవ | ప్రధాన | అప్రధాన | సాధ్య | పక్ష | ఉప] [ఆధార] (${PREMISE}) ${ORDINAL}`,
    conclusion: `[మొదటి | రెండవ | రెండో] (${CONCLUSION}) ${ORDINAL} | ప్రశ్న`,
  },
  remarks: `అవును (లేదా | /) కాదు [*] [*] [*] | అవునా కాదా ? | [ఈ | పై | అనే] (వాదన | తీర్మానం | ముగింపు) (సరైనదా | సరైనదేనా | చెల్లుతుందా | అనుసరిస్తుందా) [కాదా] ?
    | ([ఈ] (కింది | క్రింది | ఇచ్చిన) *+ | [ఈ] వాదన* [*+]) (చదవండి | పరీక్షించండి | నిర్ణయించండి | అంచనా వేయండి | పరిశీలించండి | పరిగణించండి | గమనించండి)`,
  frames,
  idioms: [...idioms, ...sets],
  laterIdioms: [...existence, ...deniedInFrame],
  have: HAVE,
  owners,
  openings: { first: before, last: postposed },
  predications,
  compounds,
  divisions,
}
