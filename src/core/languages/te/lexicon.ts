import { memoize } from '../../memoize.ts'
import type { Kind, WordRelation, WordUse } from '../../engine/lexicon.ts'
import { later } from '../../engine/lookahead.ts'
import { englishStem, isEnglish } from '../families/indic/english.ts'
import type { MemberLexicon } from '../families/indic/member.ts'
import { anyOf, mayBeOneVerb, pairList, wordSet } from '../families/indic/notation.ts'

/** Nouns end in -రు and -డు too (డాక్టరు, మెదడు), and in -ని, so those count as negations only on a plain verb root. */
const ROOT =
  '(?:.+ించ|ఉంచ|పెంచ|.+బడ|.*(?:చేయ|రాయ|వేయ|తీయ|ఉండ|పెట్ట|పట్ట|కట్ట|కొట్ట|వెళ్ల|పడ|ాడ)|చెంద|పొంద|తిన|విన|కొన|ఎగర|పెరగ|తిరగ|మొరగ|తాగ|త్రాగ|ఈద|చూడ|ఇవ్వ|నడవ|నడప|చదవ|చెప్ప|ఆడ|బతక|బ్రతక|తెలియ|పీల్చ|కదల|కరగ|అరవ|కరవ|మోయ|కోయ|పూయ|గెలవ|నమ్మ|మెరవ|తేల|మునగ|అమ్మ|దున్న|ఎక్క|దిగ|నేర్ప|కుట్ట|వండ|మార|కోర|అడగ|తిట్ట|పంప|వదల|దాట|నవ్వ|ఏడవ|మరవ|.+ెత్త|కడగ|గీయ|చంప|తోల|.+కో|.+పో)'
/** A consonant with no vowel sign: the infinitive, to which the negation is added. */
const INFINITIVE = '(?!(?:.*గల|కల|సెల|నెల|కర|పొడ)[దవ](?:ు|ని)$|నగద|తగవ|పడవని).+[క-హ]'
const FINITE = new RegExp(`^(?:(${INFINITIVE}|రా|పో)[దవ]|(${ROOT}|.+లే)[దవరడ]|(.+లే)మ)(ు|ని)$`)
/** "Is not", written with no space before it. */
const JOINED = /^(..+)కా[దవ](ు|ని)$/
const PARTICIPLE = new RegExp(`^(${ROOT}|.+లే|రా)ని(?:ది|వి|వారు|వాడు|వాళ్లు|వారే|వే)?$`)

const VARIANTS = new Map([
  ['ప్రతీ', 'ప్రతి'],
  ['ప్రతిది', 'ప్రతిదీ'],
  ['ప్రతీది', 'ప్రతిదీ'],
  ['ప్రతీదీ', 'ప్రతిదీ'],
  ['నుంచి', 'నుండి'],
  ['ఐన', 'అయిన'],
  ['అన్నది', 'అనేది'],
  ['అన్నదే', 'అనేదే'],
  ['ఉన్నట్లు', 'ఉన్నాయని'],
  ['ఉన్నట్టు', 'ఉన్నాయని'],
  ['కూడ', 'కూడా'],
  ['అనటం', 'అనడం'],
  ['అన్నట్లు', 'అని'],
  ['అన్నట్టు', 'అని'],
  ['అబద్దం', 'అబద్ధం'],
  ['గాని', 'గానీ'],
  ['చెందినదే', 'చెందినది'],
  ['చెందినవే', 'చెందినవి'],
  ['చెందినవారే', 'చెందినవారు'],
])

/** Every negative verb comes to end in -దు, in -దని where "that" is fused with it, or in -ని as a participle. */
function markNegation(word: string): string {
  const participle = PARTICIPLE.exec(word)
  if (participle) return `${participle[1]}-ని`
  const joined = JOINED.exec(word)
  if (joined) return `${joined[1]}-కా-ద${joined[2]}`
  const finite = FINITE.exec(word)
  return finite ? `${finite[1] ?? finite[2] ?? finite[3]}-ద${finite[4]}` : word
}

/** Evens out spelling, and marks the negation inside a verb so that patterns can see it. */
export function fold(word: string): string {
  // An ending loses the hyphen before it, and the many ways to fuse "that" to a word become -ని.
  const even = word
    .replace(/-(?=[లకగన]\p{M}*(?:[లకగన]\p{M}*)?$)(?<!^-)/u, '')
    .replace(/ళ్ళ/g, 'ళ్ల')
    .replace(/^వు(?=[ంన])/, 'ఉ')
    .replace(/(?<=^కాన|లేన)(?:టువంటి|ట్టి)$/, 'ి')
    .replace(/(?<=[ిై]న)(?:టువంటి|ట్టి)$/, '')
    .replace(/(?<=..)ేన(?:ని|న్నది|నేది)$/, 'ని')
    .replace(/పిలువ/, 'పిలవ')
    .replace(/(?<=.[క-హ])ము(?=$|గా$|లో$)/, 'ం')
    .replace(/(?<=..[దవరడయలమ])(?:నే|న్న)$|(?<=..[క-హ])(?:నేద[ిే]|న్నద[ిే]|నడం|నడంలో|నటం)$/, 'ని')
  return markNegation(VARIANTS.get(even) ?? even)
}

type Changes = readonly (readonly [RegExp, string])[]

function changed(word: string, changes: Changes): string {
  const change = changes.find(([ending]) => ending.test(word))
  return change ? word.replace(...change) : word
}

/** An ending is one only after two syllables, or కాలు and ఆకు would lose theirs. */
const afterStem = (ending: string) => new RegExp(`(?<=[అ-హ](?!్).*[అ-హ](?!్).*)(?:${ending})$`)

const PERSON = '(?:ుంద(?:ి|ని|[ాో])|ాయ(?:ి|ని|[ాో])|ా[రడ](?:ని|[ుాో])|ా[మనవ]ు)'
/** "All" or "none", fused to a word for "those". */
const QUANTIFIED: Changes = [
  [/(?<=..)వ(?:న్నీ|ేవీ)$/, 'వి'],
  [/(?<=..)వార(?:ందరూ|ందరికీ|ంతా|ెవరూ|ి(?:కి|ని)?)$/, 'వారు'],
  [/(?<=[ేన])ద(?:ంతా|ేదీ)$/, 'ది'],
]

const TENSES: Changes = [
  [new RegExp(`(?<=పో)(?:త${PERSON}|యే(?:వారు|వి|ది)?)$`), ''],
  // The past keeps a mark of its own.
  [/(?<=..కు)(?:న్నా(?:రు|డు|యి)|ంది)$/, 'న్న'],
  [/(?<=.[ాేీూ])(?:శా(?:రు|డు|యి)|సింది|సిన(?:వారు|వి|ది))$/, 'సిన'],
  [/(?<=య్య|చ్చ|ళ్ల|ించ|పోయ)(?:ా(?:రు|డు|యి)|ింది|ిన(?:వారు|వి|ది))$/, 'ిన'],
  [new RegExp(`(?<=..(?:ల|ుడ))వుత${PERSON}$`), 'ు'],
  [new RegExp(`(?<=..లు)(?:న్న|ంట)${PERSON}$`), ''],
  [new RegExp(`బడ(?:ు?త${PERSON}|్డ${PERSON}|ింది|ిందని|ిన(?:ది|వి|వారు)?|ి)$`), 'బడు'],
  [new RegExp(`ిస్త${PERSON}$`), 'ించు'],
  [new RegExp(`(?:(?<=^[ఇవ])|(?<=ు))స్త${PERSON}$`), 'చు'],
  [new RegExp(`స్త${PERSON}$`), 'సు'],
  [new RegExp(`ంట${PERSON}$`), 'ను'],
  [new RegExp(`(?<=ప|క|ె)డు?త${PERSON}$`), 'ట్టు'],
  [new RegExp(`(?<=..)(?:ు|్)?త${PERSON}$`), 'ు'],
  [/(?<=..)ే(?:ది|వి|వారు|వాడు|వాళ్లు)$/, 'ు'],
]

const INFINITIVES: Changes = [
  [/(?<=[ేాీో])య$|(?<=చూ)డ$/, 'సు'],
  [/ఇవ్వ$/, 'ఇచు'],
  [/^రా$/, 'వచు'],
  [/తెలియ$/, 'తెలుసు'],
  [/నడవ$/, 'నడుచు'],
  [/కో$/, 'కును'],
  [/(?<=బడ|పడ)$/, 'ు'],
  [/(?<=[అ-హ]\p{M}?[క-హ])([క-హ])$/u, 'ు$1ు'],
  [/(?<=[క-హ])$/, 'ు'],
]

/** The form that ఎగర has in ఎగురుతాయి and ఎగిరే. */
const fromInfinitive = (infinitive: string): string => changed(infinitive, INFINITIVES)

/** "That is", "that", and the vowels of emphasis and of "even". */
const CLITICS: Changes = [
  // A question: కవులా, కవేనా, పెద్దదా.
  [/(?<=.[క-హ])మ(?:ా|ేనా)$/, 'ం'],
  [/(?<=...)(?:ేనా|(?<=ుడ|[ాిు్]ల)ా)$/, 'ు'],
  [/(?<=..ల)(?:న్నీ|న్నిం?టి.*|ందర[ూి].*|ంతా|ంటూ|ేవీ|ెవరూ)$|(?<=..ర)ంతా$/, 'ు'],
  [/(?<=..)నంతటినీ$/, ''],
  [/(?<=..)మ(?:ంతా|ంతటినీ|ేదీ|ైన(?:ది|వి|వారు|వాడు|దే|వే)?|ైనా|ని|[ేూ])$/, 'ం'],
  // These endings hide the last vowel, which after these letters is mostly -అ: చేపైన, కుక్కే.
  [/(?<=..[కపగయ])ైన(?:ది|వి|ా)?$|(?<=.[^ి](?:క|య|(?<!్)ప|ంగ))ే(?:నా)?$|(?<=..(?:[పతటయ]|[్ే]క))ా$/, ''],
  [/(?<=..)(?:య్య|అయి|యై)న(?:ది|వి)?$/, ''],
  [/(?<=..)(?:ైన(?:ది|వి|వారు|వాడు|దే|వే)?|ైనా|(?<=ల|ుడ|ువ)ని|[ేూ]|(?<=ల|ుడ)ై)$/, 'ు'],
  [/(?<=..)ీ$/, 'ి'],
]

const CASES: Changes = [
  [/(?<=..)(?:ానికి|ాన్ని)$/, 'ం'],
  [/(?<=ు)డి(?:[కన]ి)?$/, 'డు'],
  [/(?<=^(?:తెల్ల|నల్ల|ఎర్ర|పచ్చ|చల్ల|తియ్య|మెత్త|పుల్ల|సన్న))(?:ని|టి)(?:ది|వి|వారు)?$/, ''],
  [afterStem('గా(?:న[ుే])?|(?<!క్)కు|(?<=[ిై])[కన]ి|(?<=ీ)కి|(?<!న్)ను|(?<=[ి])వి|(?<=జాతి|[నట]ి)ది|(?<=[క-హ])ని'), ''],
  [/(?<=^(?:పెద్ద|చిన్న|మంచి|కొత్త|పాత|చెడ్డ|పేద|గొప్ప))(?:[దవ]ి|వారు|వాడు)$/, ''],
]

const IRREGULAR = new Map(
  'రాళ్లు:రాయి రాతి:రాయి ఇళ్లు:ఇల్లు ఇండ్లు:ఇల్లు ఇంటి:ఇల్లు నీటి:నీరు నీళ్లు:నీరు పళ్లు:పండు పూలు:పువ్వు పూవు:పువ్వు కళ్లు:కన్ను కోళ్లు:కోడి బళ్లు:బండి బండ్లు:బండి గుళ్లు:గుడి పిల్లవాడు:పిల్ల నాకు:నేను నీకు:నువ్వు మీకు:మీరు అతని:అతను ఆమెకు:ఆమె'
    .split(' ')
    .map((pair) => pair.split(':') as [string, string]),
)

const PLURALS: Changes = [
  [afterStem('(?<=్)స్'), ''],
  [/ళ్లు?$|(?<=..[గవ]ా)డు$|(?<=..వా)రు$/, 'లు'],
  [afterStem('ల్లు?'), 'లు'],
  [/(?<=..)(?<!ల)్లు?$/, 'ు'],
  [/ముల(?:ు)?$(?<=...ముల.?)/, 'ం'],
  [/(?<=..ు)డు$|(?<=..ు)రాలు$/, ''],
]
const PLURAL = afterStem('(?:లు?)+')

/** One form for all inflections of a noun or verb. The last vowel counts: it tells పిల్లి, cat, from పిల్ల, child. */
function stem(word: string): string {
  if (isEnglish(word)) return englishStem(word)
  const plain = [QUANTIFIED, TENSES, CLITICS, CASES].reduce(changed, word)
  const singular = changed(IRREGULAR.get(plain.replace(/(?<=్ల)$/, 'ు')) ?? IRREGULAR.get(plain) ?? plain, PLURALS)
  return singular
    .replace(/్$/, 'ు')
    .replace(/(?<=..)[ిీ]/g, 'ు')
    .replace(PLURAL, '')
    .replace(/ం$/, 'ా')
    .replace(/(?<=....)ా$/, '')
    .replace(/([టడచ])్\1ు$/, '$1ు')
    .replace(/పడు$/, 'పటు') // పడతాయి is a form of both పడు and పట్టు.
    .replace(/^చెబు$/, 'చెప్పు')
}

/** A term's last word loses "among" and "with", which belong to the sentence around it. */
const withoutPostposition = (word: string): string =>
  word.replace(/ల్లో(?:ని|నూ)?$/, 'లు').replace(/(?<=..)(?:లో(?:ని|నూ)?|తో)$/, '')

/** Verbs, each also with "that" fused to it: ఉంది and ఉందని. */
const verbs = (list: string): string => anyOf(list.replace(/(\S+)[ిు](?=\s|$)/g, '$& $1ని'))

/** Each root with each ending. */
const forms = (roots: string, endings: string) =>
  roots
    .split(' ')
    .flatMap((root) => endings.split(' ').map((ending) => root + ending))
    .join(' ')
const CLASSIFY = 'పరిగణించ వర్గీకరించ గుర్తించ పిలవ వర్ణించ వివరించ భావించ నిర్వచించ'
/** "It cannot be said that" denies nothing, so the verbs of saying only affirm. */
const CALL = `${CLASSIFY} చెప్ప పేర్కొన`
const FIND = 'చేర్చ కనుగొన'
const IS_DONE = 'బడుతుంది బడతాయి బడుతాయి బడతారు బడతాడు బడింది బడినది బడ్డాయి బడ్డారు బడినవి బడిన బడవచ్చు బడాలి వచ్చు ాలి'
const IS_NOT_DONE = 'బడదు బడలేదు లేము రు'

const CLASSES = 'సమూహ వర్గ వర్గీకరణ సముదాయ విభాగ'
const OTHER_CLASSES = 'సమితి తరగతి సెట్ గ్రూప్ కేటగిరీ జనాభా గుంపు'

/** What a rule puts before a predicate whose verb it has taken. */
export const HAVE = 'కలిగి '
export const CAN = 'చేయవచ్చు '

/** Telugu by word class. The names here are the `<names>` of the frames and rules. */
const words = {
  a: 'ఒక !<kind> | ఓ',
  the: 'ది',
  of: 'యొక్క',
  for: 'కోసం | కు | కి',
  and: 'మరియు | కానీ',
  always: 'ఎల్లప్పుడూ | ఎల్లవేళలా',
  also: 'కూడా | మాత్రం | సైతం | అలాగే | <always>',
  sometimes: `కొన్ని (సందర్భాల్లో | సందర్భాలలో | సార్లు) | కొన్నిసార్లు | అప్పుడప్పుడు`,
  necessarily: 'తప్పనిసరిగా',
  allOfThem: 'అన్నీ | అందరూ | అంతా',
  /** A noun with "all" fused to it. */
  fusedAll:
    '*లన్నీ | *లన్నింటినీ | *లన్నిటినీ | *లందరూ | *లందరినీ | *లంతా | *మంతా | *రంతా | *ంతటినీ | !(అయినవన్నీ | అయినవారందరూ | అవన్నీ | ఇవన్నీ) (*వారందరూ | *వారంతా | *వన్నీ | *ేదంతా) | <toAll>',
  /** A plural noun with "there are" fused to it. */
  fusedExist: verbs('*లున్నాయి *లున్నారు *లుంటాయి *లుంటారు'),
  toAll: '*లన్నింటికీ | *లన్నిటికీ | *లందరికీ',
  both: 'రెండూ | రెండింటినీ | రెండు &([*] * మరియు)',
  single: 'ఒక్క | ఒక | ఒకే | ఒక్కో',
  only: 'కేవలం',
  pointing: 'ఈ | ఆ | ఇతర | మరొక',
  number: `# | ${anyOf('రెండు మూడు నాలుగు ఐదు ఆరు ఏడు ఎనిమిది పది ఇద్దరు ముగ్గురు నలుగురు')}`,
  object: anyOf(
    'వస్తువు వస్తువులు వస్తువూ వస్తువులూ వస్తువును వస్తువులను వస్తువునూ వస్తువులనూ విషయం విషయాలు విషయమూ అంశం అంశాలు దానిని దాన్ని దానికి దానికీ వాటిని',
  ),
  person: anyOf('వ్యక్తి వ్యక్తులు వ్యక్తీ వ్యక్తిని వ్యక్తినీ వ్యక్తులను వారు వాళ్లు'),
  pronoun: `${anyOf('నేను నువ్వు నీవు మీరు మనం మేము')} | <pronounOwner> | (ఇది | అది) &(<a> * [*] [<not>] $ | * [<not> | <be>] $) !(<frameWords> | <false>)`,
  thirdPerson: 'అతను | అతడు | ఆమె | ఆయన | ఇతను | ఈమె',
  /** The emphasis on a plural with no quantifier means "only". */
  exclusive: '*ులే | *ాలే | *్లే',
  pronounOwner: 'నాకు | నీకు | మీకు | అతనికి | ఆమెకు',
  /** It starts the name of one thing: "this boat". */
  this: '(ఈ | ఆ) !([<adjective>] (*లు | *ల | *లో | *లోని | <fusedAll>) | <frameWord> | <inferring> | <a>)',
  everyone: 'అందరూ | ప్రతిఒక్కరూ | ప్రతి (ఒక్కరూ | ఒక్కరు) | ప్రతిదీ &(* $)',
  noOne: 'ఎవరూ | ఎవ్వరూ | ఏదీ &(* * $)',
  /** After "everyone" or "no one", it starts a noun or a description of them. */
  startsTerm:
    '<rel> | <of> | <not> | <a> | <be> | (*లు | *లూ | *s) !(<endsNot> | కారు | <verbNot> | {verb}) * | <ahead> (<a> | <be>) *',
  except: 'తప్ప | మినహా',
  justOne: 'ఒకటి | ఒకరు | ఒక్కరు | ఒక్కటి | ఒకడు',
  else: 'మిగిలిన | మిగతా | ఇంకా | వేరే | మరే',
  unless: 'కాకపోతే | (అయితే | ఉంటే) తప్ప',
  plus: 'మరియు',
  or: 'లేదా | లేక | గానీ',
  untrue: 'అబద్ధం | అబద్ధమ* | తప్పు | తప్పే | తప్పుడు | అసత్యం | అసత్యమ* | అవాస్తవం | అవాస్తవమ* | అసంభవం | అసాధ్యమ* | నిరాధారం',
  isNoSuch: 'కాదు | కావు | కాడు | కారు',
  atLeast: 'కనీసం',
  count: '{count} (మంది | &([*] (*లు | *ారు))) !(% | శాతం | <share> | మరియు | వంతు*)',
  most: '(అధిక | అత్యధిక | ఎక్కువ) (మంది | శాతం | భాగం) | మెజారిటీ | అధికశాతం | చాలా వరకు | చాలావరకు | దాదాపు (<all> | <every>)',
  mostOfThem: '(అధిక | అత్యధిక | ఎక్కువ) (మంది | శాతం | భాగం) | అధికశాతం | చాలా వరకు | చాలావరకు | దాదాపు <allOfThem>',
  manyOfThem: 'చాలా మంది | చాలామంది | అనేకమంది | అనేకం',
  hardlyAny: '(చాలా | అతి) (తక్కువ | కొద్ది) [మంది] | (చాలా | అతి) కొద్దిమంది',
  onlyAFew: 'కేవలం (కొద్ది [మంది] | కొద్దిమంది | కొన్ని | కొందరు)',
  /** A locative comes further on, so that a share of it may follow. */
  owned: '&(<ahead> *లో)',
  adjective: '{adjective}',
  opaque: anyOf('మాజీ పూర్వ కాబోయే భావి నకిలీ దొంగ కృత్రిమ బొమ్మ ఊహాజనిత కల్పిత'),
  /** A verb that describes the noun after it. */
  participle: '!(*లే | <adjective>) (*ే | *ిన | *ైన | *గల | గల | ఉన్న | *లున్న)',
  participlePhrase: '[*+] <participle>',
  placePhrase: '[*+] *లోని',
  /** A subject does not end in a word that describes a noun, nor go on after a plural. */
  midSubject: `!<that> (<adjective> | *ిన | *ైన | గల | ఉన్న | *లున్న | *లోని | *ంతో | *లతో | *ంలో | *ంపై) !~(*లైన | <class> | <amount> | <ever>) | !(<logical> | పాలు | నీళ్లు) ***లు !(<dummy> | <class> | <piece> | <that> | <rel> | లు | <of> | {latin}) <termWord> !~(<fusedAll> | *వారు | *వి | *ది)`,
  /** The clause was over before the end, and the rest comments on it. */
  runsOn: ', * * <ahead> <finite> $',
  /** The words report a clause, and say who holds it. */
  reports: '<ahead> !<adjective> (*ాలని | *ులని | *మని | *ాయని | *ుందని | *ారని) !<calling> * *',
  /** Terms whose last word is a verb with a negation inside. No other slot takes such a verb. */
  deniedVerb: '[<termWords>] <verbNot>',
  deniedTerm: '[<termWords>] !<thatNot> <participleNot>',
  toThing: '&(*కు | *కూ | *కి | *కీ) (దాని* | వాటి* | వస్తువు* | విషయా* | వ్యక్తి* | వ్యక్తు* | జీవి* | జీవు*)',
  creature: 'జీవి | జీవులు | జీవిని | జీవినీ | జీవులను | జీవులనూ | జీవీ | జీవులూ | ప్రాణి | ప్రాణులు',
  piece: 'బిట్ | ముక్క | ముక్కలు | బొట్టు | చుక్క',
  with: 'తో',
  amongThem: 'వాటిలో | వారిలో | వీటిలో | అందులో | వాళ్లలో | దానిలో',
  amongThings:
    '<amongThem> | వస్తువులలో | వస్తువుల్లో | విషయాలలో | విషయాల్లో | అంశాలలో | వ్యక్తులలో | వ్యక్తుల్లో | జీవులలో | జీవుల్లో | (వస్తువుల | వ్యక్తుల | జీవుల | వారి | వాటి) <inClass>',
  member: 'సభ్యుడు | సభ్యులు | సందర్భాలు | ఉదాహరణలు',
  class: `${anyOf(OTHER_CLASSES)} | ${anyOf(CLASSES.replace(/\S+/g, '$&ం'))} | వర్గీకరణ | వర్గాలు | సమూహాలు | సమితులు | తరగతులు | ఉపసమితి | <inClass> | <toClass>`,
  inClass: anyOf(`${forms(CLASSES, 'ంలో ంలోని ంలోకి')} ${forms(OTHER_CLASSES, 'లో లోని లోకి')} వర్గీకరణలో వర్గీకరణలోకి`),
  toClass: anyOf(`${forms(CLASSES, 'ానికి')} ${forms(OTHER_CLASSES, 'కి కు')}`),
  whole: 'మొత్తం | పూర్తి | సమస్త',
  share: anyOf('భాగం భాగాన్ని భాగానికి భిన్నం వాటా వంతు ఉపసమితి ఉపసమితిని ఉపసమూహం ఉపవర్గం'),
  subset: 'ఉపసమితి | ఉపసమూహం | ఉపవర్గం | ఉపసమితిగా',
  kind: 'రకమైన | రకం | రకపు | రకానికి చెందిన',
  kindOf: '[ఒక] <kind> [యొక్క] | ఒకరకమైన',
  plural: '*లు',
  /** A subject in the dative owns what follows, and a predicate in the locative is a place. */
  owner: `<ahead> (!(<toClass> | *లోకి | *క్కు | కిందకు | కిందకి) (***కు | ***కి | ***కీ | ***కూ | కు | కి) !(చెందిన | చెందని) * | !(<class> | ఉనికిలో) *లో (<owns> | <ownsNot>))`,
  ofOnePerson: '<ahead> (కాడు | !(*లు | <class>) *ుడు $)',

  /** Word for word, "that" is a pronoun after its noun. */
  rel:
    anyOf('అది అవి ఇది ఇవి ఆ ఏది ఏవి ఎవరు వారు అతను ఎవరైతే ఏదైతే ఏవైతే') +
    ' | అని (!(<ahead> (<finite> | <inferring>)) | &(<can> * *))',
  resumes: 'కూడా | అయినా | అయితే [అది | అవి | వారు | అతను] | <allOfThem>',
  them: '<amongThem> | వాటి | వారి | వాటిని',
  be: `<exist> | <stays> | ${verbs('అవుతుంది అవుతాయి అవుతారు అవుతాడు')} | అంటే | [అయి | అయ్యి] ఉండాలి`,
  stays: verbs('ఉంటుంది ఉంటాయి ఉంటారు ఉంటాడు'),
  toBe: 'ఉండటం | ఉండడం | ఉండటానికి | ఉండాలి | కావడం | కావటం | అవ్వడం | అవడం | అయి (ఉండటం | ఉండడం)',
  finite: '*ుంది | *ింది | *ోంది | *చ్చు | *ాలి | *ాము | *ాం | *తారు',
  does: 'చేయండి | చేస్తుంది | చేస్తాయి',
  can: 'చేయవచ్చు | చెయ్యవచ్చు | గలదు | గలవు',
  not: 'కాదు | కావు | కాడు | కాను | లేదు | లేవు | లేరు | కాలేదు | ఉండకూడదు',
  negation: '<not> | <existNot> | <verbNot> | కాదని | కావని | కారని | కారు $ | అసాధ్యం',
  ever: `${anyOf('ఎప్పుడూ ఎన్నడూ ఎప్పటికీ ఎన్నటికీ అస్సలు ఏమాత్రం ఏవిధంగానూ')} | ఏ (విధంగానూ | విధంగా [కూడా] | విధంగానైనా | మాత్రం | రకంగానూ | మార్గంలో | సందర్భంలోనూ) | (ఎట్టి | ఏ) (పరిస్థితుల్లోనూ | పరిస్థితిలోనూ)`,
  never: '<ever> <not> | <not> <ever>',
  as: 'గా | అని | వలె | లాగా',
  calling: verbs(`${forms(CALL, IS_DONE)} పరిగణిస్తారు పిలుస్తారు వర్గీకరిస్తారు వర్గీకరించారు గుర్తించారు గుర్తిస్తారు భావిస్తారు అంటారు`),
  called: '[<can> [ఉండాలి]] (<calling> | పిలవబడే) | గా | వలె | (తెలిసిన | పిలవబడే | పరిగణించబడే) &(గా | <a>)',
  inside: 'లో | లోపల | కింద | మధ్య',
  between: 'మధ్య',
  belongs: `${verbs('చెందినది చెందినవి చెందినవారు చెందుతుంది చెందుతాయి చెందుతారు')} | ${verbs(forms(FIND, IS_DONE))}`,
  comes: verbs('వస్తుంది వస్తాయి వస్తారు కనిపిస్తాయి కనిపిస్తుంది'),

  /** What makes the words before it a relative clause: "that is", "known as". */
  that: `[కూడా] (అయిన | అయినది | అయినవి | అయినవారు | అయ్యే | అయి ఉన్న | అనే | అనేది | అనేవి | అంటే | అనబడే | గా [కూడా] (ఉన్న | ఉండే) | కూడా (ఉన్న | ఉండే) | [<toClass>] చెందిన | <toClass> (చెందినది | చెందినవి | చెందినవారు) | <description> సరిపోయే | <inClass> ఉన్న | <class> [కిందకు | కిందకి] వచ్చే
    | [<as>] (${anyOf(forms(CALL, 'బడే బడిన గల గలిగే దగిన బడగల బడేది బడేవి బడినవి'))} | పిలిచే | తెలిసిన)) [కూడా]`,
  thatNot: `[కూడా] (కాని | కానిది | కానివి | <atBeing> (విఫలమయ్యే | విఫలమైన) | గా (లేని | ఉండని) | [<toClass>] చెందని | <description> సరిపోని | <class> [కిందకు | కిందకి] రాని | [<as>] (${anyOf(forms(CALL, 'బడని లేని'))}))`,
  /** "Being S", before a second thing that is said of the same head. */
  being: '(అయి | అయ్యి) [ఉండి] | ఉండి | అయ్యుండి | అయిఉండి | అయినప్పటికీ | అయినా',
  yet: 'కానీ | అయితే | అయినా | అయినప్పటికీ | మరియు',
  description: '[<of>] (వర్ణనకు | వివరణకు | నిర్వచనానికి)',
  atBeing: '[గా] (ఉండటంలో | ఉండడంలో | కావడంలో | అవ్వడంలో)',
  isNotFound: verbs(forms(FIND, IS_NOT_DONE)),
  theCase: '(సందర్భం | పరిస్థితి) [ఇది | ఉంది | ఉండాలి]',
  ends: `[కూడా] ([అయి | అయ్యి | గా] <be> | [<as>] <calling> [<exist>] | [<as>] (తెలిసినవి | తెలిసినది | ప్రసిద్ధి చెందాయి | కనుగొనబడ్డాయి | అర్హత (పొందుతుంది | పొందింది | పొందుతాయి | పొందుతారు))
    | <description> (${verbs('సరిపోతుంది సరిపోతాయి సరిపోతారు')}) | [<of>] [<class>] <belongs> | [<of>] <class> [కింద | కిందకు | కిందకి | లో | పరిధిలోకి] (<comes> | <exist> | <stays>) | [<of>] [<class>] [ఒక] <subset> [<be>] | <inClass> [ఒక] (భాగం | సభ్యుడు)
    | ${verbs('కావాలి అవ్వాలి')} | అయినవి | అయినది | అయినవారు | (కావడం | [గా] (ఉండటం | ఉండడం)) [జరుగుతుంది] | గా | (అయిన | ఉన్న | ఉండే) <theCase>) [కూడా] | కూడా`,
  endsNot: `[కూడా] [<ever>] ([<as> పిలవబడటానికి అర్హ* | <belongs> | అయినవి | అయినది] (${verbs('కాదు కావు కాడు కాలేదు కాకూడదు కాబోదు కాజాలదు అవదు అవ్వదు')} | కాను | కారని | కాకపోవడం | కానివి | కానిది | కానివారు | కానే (కాదు | కావు) | కాకుండా (<owns> | ఉండాలి) | (కావడం | అవ్వడం) లేదు | (కాని | లేని) <theCase>)
    | [అయి | అయ్యి | గా | <of> <inClass> | <inClass>] (<existNot> | ${verbs('ఉండకూడదు')}) | [<as>] (${verbs(forms(CLASSIFY, IS_NOT_DONE))})
    | [<of>] [<class>] (${verbs('చెందదు')} | <isNotFound>) | [<of>] <class> [కింద | కిందకు | కిందకి | పరిధిలోకి] (${verbs('రాదు కనిపించదు')})
    | <excluded> | <description> (${verbs('సరిపోదు')})
    | <atBeing> (${verbs('విఫలమవుతాయి విఫలమవుతుంది విఫలమయ్యాయి విఫలమవుతారు')} | విఫలం [<be>]))`,
  excluded: `[<class> | [గా] <toBe>] నుండి [<wholly>] మినహాయించబ* | <class> [<wholly>] (వెలుపల | బయట) [<be>]`,
  excludes: 'మినహాయిస్తుంది | మినహాయిస్తాయి',
  otherThan: '((నుండి | కంటే) (భిన్నంగా | భిన్నమైనవి | భిన్నం | వేరు | వేరుగా) | కాకుండా (వేరే* | వేరే | ఇతర*) [<thing>]) [<be>]',
  excludedFrom: 'మినహాయించబ* నుండి',
  zero: '(సున్నా | జీరో | zero) !(<be> | <a> | <rel> | <that> | $ | * [<not>] $) [<amount>]',
  empty: 'ఖాళీ | ఖాళీగా | శూన్యం',
  exist: `[ఉనికిలో] (${verbs('ఉంది ఉన్నది ఉన్నాయి ఉన్నారు ఉన్నాడు కలవు కలదు కలరు')})`,
  existNot: `[ఉనికిలో] (${verbs('లేదు లేవు లేరు లేడు ఉండదు ఉండలేదు ఏదీలేదు ఏవీలేవు ఏమీలేదు ఎవరూలేరు')})`,
  owns: '<exist> | <stays>',
  ownsNot: '<existNot>',
  there: 'అక్కడ | ఇక్కడ',
  thereIs: '[<there>] (<exist> | ఉనికిలో !(ఉన్న | <existNot> | కాదు))',
  thereIsNot: '[<there>] [<exist>] <existNot> | (<there> [<exist> | ఉనికిలో] | <exist>) (కాదు | కావు)',

  /** The marks that `fold` puts on a verb with a negation inside. */
  verbNot: '!*కూడ-దు (*-దు | *-దని)',
  participleNot: '*-ని',

  all: 'అన్ని | అన్నీ | అందరు | అందరూ | సమస్త | యావత్ | సకల | మొత్తం !(<class> | <ahead> <class>) | <any> మరియు అన్ని',
  every: '[ప్రతి [ఒక్కటి] మరియు] (ప్రతి | ప్రతిఒక్క)',
  any: 'ఏదైనా | ఏవైనా | ఏదేని | ఎవరైనా',
  anything: `(${anyOf('ఏదైనా ఏవైనా ఏదైనాసరే ఎవరైనా ప్రతిదీ ప్రతిదానికీ ప్రతిదానికి ప్రతిదాన్ని ప్రతిదానిని దేనినైనా దేనికైనా ప్రతిఒక్కరూ')}) [సరే] | ప్రతి (ఒక్కటి | ఒక్కటీ | ఒక్కరూ | ఒక్కరు | దానికీ | దానికి)`,
  no: 'ఏ | ఎటువంటి | ఎలాంటి | ఏఒక్క | ఒక్క',
  notOne: '(కాదు | లేదు) (ఒక | ఒక్క | ఒకే | ఏ | ఒకటి) | నో',
  nothing: `(${anyOf('ఏదీ ఏవీ ఏమీ ఎవరూ ఎవ్వరూ దేనినీ దేనికీ వేటినీ ఎవరికీ ఒక్కటీ ఒక్కరూ ఏదియు ఏమియు అయినదేదీ అయినవేవీ')} | [ఏ] (ఒక్కటి | ఒక్కరు | ఒక్కడు | ఒక్కటీ | ఒక్కరూ | ఒక్కడూ) | (ఏది | ఏవి | ఎవరు | ఒకటి) &కూడా) [కూడా]`,
  nothingAtAll: '(ఏదీ | ఏమీ | ఏవీ | ఎవరూ) (కాదు | లేదు) &<rel>',
  certain: 'నిర్దిష్ట | నిర్ణీత | ఎంపిక చేసిన | ఎంచుకున్న | చిన్న',
  few: `${anyOf('కొన్ని కొందరు కొంతమంది కొద్దిమంది కొంత కొద్ది కొన్నింటిని కొన్నిటిని కొందరిని కొన్నింటికి కొందరికి కొంతమందికి కొంతభాగం కొద్దిపాటి కొన్నైనా కొందరైనా ఒకట్రెండు')} | ఒకటి రెండు | [ఒక] (గుప్పెడు | చేతినిండా) &(<of> | *లు *) | (కొంత | కొద్ది) మంది`,
  amount: 'సంఖ్యలో | సంఖ్య | మొత్తంలో | మొత్తం | పరిమాణంలో | పరిమాణం',
  some: `<few> [కానీ] <all> కాదు | [కనీసం | [ఒక] [<certain>]] <few> [<few> | <certain>] [<amount> | <share>] | కనీసం (ఒక | ఒక్క | ఒకటి | ఒకరు | ఒక్కటి) [<share>] | ఒకటి లేదా అంతకంటే ఎక్కువ
    | [ఒక] <certain> (<amount> | <share> | సమూహం) | ఒక (<share> | సంఖ్యలో | సంఖ్య &(!(<a> | <be>) * *) | (సంఖ్య | <class>) &<of> | &(*ల <class>)) | <share> !<be> | <amount> &<of> | [ఒక] నిర్దిష్ట`,
  someOfThem: '<amongThem> <some>',
  many: 'అనేక [మంది] | చాలా (మంది | !(తక్కువ | కొద్ది | <adjective>)) | ఎంతో మంది | చాలామంది | పలు | ఎన్నో | అనేకమంది',

  wholly: 'పూర్తిగా | పరస్పరం | పరస్పర | ఒకదానికొకటి | ఒకదానితో ఒకటి | ఒకదానితో | మొత్తంగా',
  apart: `[<wholly>+] (${anyOf('వేర్వేరు వేరు ప్రత్యేకమైన ప్రత్యేకమైనవి ప్రత్యేక ప్రత్యేకం విడి వియుక్త వియుక్తం వర్జిత విరుద్ధమైన విరుద్ధమైనవి విరుద్ధం మినహాయించబడినవి వేరుగా విడిగా విడివిడిగా విడివిడి ప్రత్యేకంగా వేరైనవి')}) | <wholly>+ (భిన్నమైన | భిన్నమైనవి | భిన్నం | భిన్నంగా)`,
  overlap: 'అతివ్యాప్తి | అతిపాతం | ఓవర్లాప్ | ఖండన | ఉమ్మడి (సభ్యులు | అంశాలు)',
  doesNotOverlap:
    '[<ever>] [<wholly>] [<ever>] (<overlap> (చెందదు | కాదు | కావు | అవదు | చేయదు | <existNot>) | కలవదు | (కలుస్తాయి | కలుస్తుంది) <not> | ఖండించుకోదు | ఖండించదు | (చేయదు | <not>) <overlap>)',
  inCommon: '[<member> | అంశాలు] [లో] (ఉమ్మడి | ఉమ్మడిగా | సాధారణ | సాధారణం) [<member> | అంశాలు]',
  disjoint: `[<be>] <apart> [<class>] [<be>] | <doesNotOverlap> | [మధ్య] [<no> | <nothing>] (<overlap> | <inCommon> | సారూప్యత) [<nothing>] [కలిగి] <existNot> | ఒకే <class> (చెందదు | <belongs> <not>) | (చెందదు | [చేయండి] <not> <belongs>) ఒకే <class>`,
  apartFrom: '[సమూహంతో | వర్గంతో | సమితితో | తరగతితో | తో] <doesNotOverlap> | నుండి &<wholly> <apart> [<be>]',
  keepsApartFrom: '<doesNotOverlap> తో | [<be>] &<wholly> <apart> నుండి',
  contains: 'కలిగి [<owns>]',
  madeOf: `[తో] (కూడి (<exist> | <stays>) | కూడినది | కూడుకున్నది | ${verbs('రూపొందించబడింది ఏర్పడింది నిర్మితమైంది')} | తయారు చేయబడింది | కలిగి <owns>)`,
  consists: '[<be>] [<wholly>] (కూడి [<be>] | కలిగి <owns> | (కంపోజ్ | తయారు) చేయబడింది | రూపొందించబడింది) [<of> | తో]',
  impossibleFor: '[ఇది | అది] [<be>] (అసాధ్యం | కాదు సాధ్యం | సాధ్యం కాదు) [<be>] [కోసం]',

  filler: '!<clauseMark> <that> | <amongThem> | ఒక్క | సింగిల్ | స్థిరంగా',
} satisfies Record<string, string>

const negations = `${verbs('కాదు కావు కాడు లేదు లేవు లేరు లేడు కాలేదు అవదు అవ్వదు')} | <ever>
  | ${anyOf('కాను కారని కాని కానిది కానివి కానివారు లేని లేనిది లేనివి లేనివారు కాక కాకుండా లేకుండా తప్ప మినహా బదులు అసాధ్యం విఫలం నాట్ నో')}
  | <untrue> | కాదు* | కాదే* | కాదా | కావా | కావే | లేదు* | లేవు* | లేదే* | లేవే | లేవా | *ేమో | *కుండా | *కపో* | *కూడ-దు | *కూడ-దని | *లేనివా* | *కానివా* | కానివా* | లేనివా* | విఫలమ*`
const vague = `${anyOf('చాలా చాలామంది అనేక పలు ఎన్నో దాదాపు సగం అధికశాతం శాతం మెజారిటీ అత్యధిక మాత్రమే కేవలం సాధారణంగా తరచుగా అరుదుగా ఎక్కువగా కొన్నిసార్లు పాక్షికంగా ప్రధానంగా సరిగ్గా')}
  | <sometimes> | (ఎక్కువ | తక్కువ | అధిక) (మంది | భాగం | సంఖ్యలో) | అతి (కొద్ది | తక్కువ)`
const hedges = `${anyOf(`తప్పనిసరిగా కానవసరం కానక్కరలేదు కానక్కర్లేదు బహుశా బహుశః అవకాశం సాధ్యం సాధ్యమే అపోహ ఒకప్పుడు ఇకపై సందేహం సందేహమే సందేహాస్పదం అనుమానం అనుమానమే ఏమో అట ఎందుకు ఎలా
  నమ్ముతారు నమ్ముతాడు నమ్ముతుంది అనుకుంటారు అనుకుంటాడు అనుకుంటుంది అనిపిస్తుంది అన్నాడు అన్నారు చెప్పాడు చెప్పింది చెబుతాడు అంటాడు వాదించాడు వాదిస్తాడు భావిస్తాడు పేర్కొన్నాడు`)} | *వచ్చు | *ించొచ్చు | ఉండొచ్చు | కావొచ్చు | *వచ్చని`
const connectives = `${anyOf('లేదా లేక గానీ ఒకవేళ అయితే ఉంటే కాకపోతే')} | *ితే | *స్తే | *ప్పటికీ`
const quantifiers = `${anyOf(`అన్ని అన్నీ అందరు అందరూ అంతా ప్రతి ప్రతిఒక్క ఏ ఏదో ఎటువంటి ఎలాంటి ఒక్క కనీసం ఎల్లప్పుడూ రెండూ వస్తువులన్నీ జీవులన్నీ వారందరూ`)} | అయినదంతా | అయినదేదైనా | అయినవన్నీ | <few> | <anything> | <nothing> | ఒక <share> | <certain> <amount>`
const copulas = '<be> | <toBe> | ఉనికిలో | కూడా | అయినా | అయి | కలిగి | అని | అనేది | అనేవి | అయినది | అయినవి | (అనే | అన్న) &<inferring>'
const pronouns = `${anyOf('అతను అతడు ఆమె ఆయన ఇతను ఈమె నేను మనం మేము నీవు నువ్వు మీరు అక్కడ ఇక్కడ దీని దీనిని దీన్ని మరియు కానీ ఎందుకంటే ఏమిటంటే')} | <amongThem> | <therefore>`

/** Words that change a claim, and that not even a guess may skip. */
const weighty = [negations, vague, hedges, connectives, '<denial>'].join(' | ')

/** -వచ్చు is "can be" on a verb of action, and a hedge on a verb of being or after a clause. */
const CAN_BE_DONE =
  '!(<inferring> | <calling> | <belongs> | <can> | కావచ్చు | *కావచ్చు | *ండవచ్చు | అవ*వచ్చు | అవవచ్చు | *పోవచ్చు | రావచ్చు | చెందవచ్చు | అన*వచ్చు | అనవచ్చు) *వచ్చు $'
const MAY_BE_THOUGHT = `(*లని | *మని | *యని | *దని | *వని | *రని | *డని) &([*] [*] ${CAN_BE_DONE})`

const HAS = 'కలిగిన'
const ABLE = 'గలుగు'
const THING = '(<thing> | <amongThings> | వస్తువు* | వ్యక్తు*) <termEnd>'
const CREATURE = '(<creature> | జీవి* | జీవు*) <termEnd>'
const DUMMY = `[${THING} | ${CREATURE}]`

function plainVerb([word]: string[]): string {
  const [infinitive = '', mark] = word!.split('-')
  if (mark === 'కా') return infinitive
  const unable = /^(.+)(?<!బడ)లే$/.exec(infinitive)
  return unable ? `${fromInfinitive(unable[1]!)} ${ABLE}` : fromInfinitive(infinitive.replace(/లే$/, ''))
}

const stemOfWritten = memoize((word) => stem(fold(word)))

const adjectives = wordSet(
  `మంచి చెడ్డ పెద్ద చిన్న కొత్త పాత పేద ధనిక గొప్ప పొడవాటి పొట్టి తెల్ల నల్ల ఎర్ర పచ్చ ఆకుపచ్చ నీలి నీలం పసుపు తీపి చేదు వేడి చల్ల తడి పొడి గట్టి పెంపుడు యువ వృద్ధ
  తెల్లని నల్లని ఎర్రని పచ్చని చల్లని తియ్యని మెత్తని పుల్లని సన్నని తెల్లటి నల్లటి ఎర్రటి పచ్చటి`,
  fold,
)
/** After a plural, -ఐన is "that are": కవులైన. */
const isAdjective = (word: string) => adjectives().has(word) || /..(?<!ల)ైన$|వంత$/.test(word)

const people = wordSet(
  `మనిషి మనుషులు వ్యక్తి ప్రజలు స్త్రీ మహిళ అబ్బాయి అమ్మాయి పిల్లలు శిశువు తల్లి తండ్రి విద్యార్థి ఉద్యోగి అధికారి రైతు కవి రచయిత మంత్రి రాజు రాణి డాక్టర్ నర్సు ఇంజనీర్ లాయర్ న్యాయవాది
  న్యాయమూర్తి శాస్త్రవేత్త తత్వవేత్త వ్యాపారి పైలట్ డ్రైవర్ పోలీసు ఓటరు అతిథి రోగి దొంగ సన్యాసి మానవుడు పురుషుడు వైద్యుడు ఉపాధ్యాయుడు గాయకుడు నటుడు నాయకుడు సైనికుడు కార్మికుడు
  సభ్యుడు పౌరుడు స్నేహితుడు పండితుడు నేను నువ్వు మీరు అతను అతడు ఆమె ఆయన`,
  stemOfWritten,
)
const animals = wordSet('జంతువు పక్షి చేప పాము కీటకం కుక్క పిల్లి ఆవు మేక గుర్రం ఏనుగు పులి సింహం జింక కోతి', stemOfWritten)

function kindOf(words: readonly string[]): Kind | undefined {
  const head = words.at(-1) ?? ''
  if (people().has(stem(head)) || /..(?:ుడు|ురాలు|ారులు|ంతులు|వేత్తలు|వాడు|వారు|గాడు|గాళ్లు)$/.test(head)) return 'person'
  if (animals().has(stem(head))) return 'animal'
  return isAdjective(head.replace(/[దవ]ి$/, '')) ? 'quality' : undefined
}

const areComplements = pairList(
  `మర్త్యుడు:అమర్త్యుడు సమర్థుడు:అసమర్థుడు అర్హుడు:అనర్హుడు వివాహితుడు:అవివాహితుడు అక్షరాస్యుడు:నిరక్షరాస్యుడు సాధారణం:అసాధారణం సంపూర్ణం:అసంపూర్ణం స్థిరం:అస్థిరం
  సహజం:అసహజం శుభ్రం:అపరిశుభ్రం సురక్షితం:అసురక్షితం అవసరం:అనవసరం యోగ్యుడు:అయోగ్యుడు లోహం:అలోహం దోషి:నిర్దోషి`,
  stemOfWritten,
)
const areOpposed = pairList(
  `మర్త్యుడు:అమరుడు ధనవంతుడు:పేద ధనికుడు:పేద మంచి:చెడ్డ పెద్ద:చిన్న కొత్త:పాత తడి:పొడి వేడి:చల్ల బరువైన:తేలికైన పొడవైన:పొట్టి బలమైన:బలహీనమైన సజీవి:నిర్జీవి
  ధైర్యవంతుడు:పిరికి తెలివైన:మూర్ఖుడు`,
  stemOfWritten,
)
const areSynonyms = pairList(
  `మనిషి:మానవుడు పక్షి:పిట్ట చెట్టు:వృక్షం పువ్వు:పుష్పం పండు:ఫలం నీరు:జలం ఇల్లు:గృహం పుస్తకం:గ్రంథం జీవి:ప్రాణి స్త్రీ:మహిళ వైద్యుడు:డాక్టర్ న్యాయవాది:లాయర్
  ఉపాధ్యాయుడు:టీచర్ ధనవంతుడు:ధనికుడు ధనవంతుడు:సంపన్నుడు స్నేహితుడు:మిత్రుడు`,
  stemOfWritten,
)

const isVerb = (word: string) =>
  /[తట](?:ా[రడనవ]ు|ాయి|ుంది)$|(?:గల|-)[రడవద]ు$|ింది$|(?:[శచడసన]|య్య)ా(?:రు|డు|యి)$|వచ్చు$|ాలి$/.test(word)
const isVerbForm = (word: string) => isVerb(word) || /(?:ే|ిన|ైన|గా|గల|-ని)(?:వి|ది|వా.+|వన్నీ)?$/.test(word)

function relate(a: string, b: string): WordRelation | undefined {
  if (areComplements(a, b)) return 'complement'
  if (areOpposed(a, b)) return 'opposite'
  if (areSynonyms(a, b)) return 'synonym'
  // -రు or -డు may be a negation on a verb that `fold` does not know.
  if ([a, b].some((word) => /[క-హ][రడ]ు$/.test(word)) && mayBeOneVerb(a, b, isVerb)) return 'opposite'
  // One who has a quality: ధైర్యవంతుడు of ధైర్యం.
  const [first, second] = [a, b].map((word) => stem(word).replace(/(?:వంతు|మంతు|పరు|కారు)$/, ''))
  // An ending that hides the last vowel may stand on either of two words: మేకా is మేక or మేకు.
  const root = (word: string) => stem(word).replace(/[ాు]$/, '')
  const hidesVowel = [a, b].some((word) => /(?:[ాేూ]|ైనా?)$/.test(word))
  return first === second || (hidesVowel && root(a) === root(b)) || mayBeOneVerb(a, b, isVerbForm)
    ? 'derived'
    : undefined
}

/** The stem loses -ి and a doubled letter, as some plurals do. Elsewhere they tell two words apart: గుడి and గుడ్డు. */
function areOneWord(...uses: WordUse[]): boolean {
  const [a, b] = uses.map(({ word }) => word) as [string, string]
  const skeleton = (word: string) => word.replace(/(.)(?:్\1)?[ిు]$/, '$1-')
  const isDoubled = (word: string) => /([టడ])్\1ు$/.test(word)
  if ((isDoubled(a) && /[^్][టడ]ులు$/.test(b)) || (isDoubled(b) && /[^్][టడ]ులు$/.test(a))) return false
  return a === b || skeleton(a) !== skeleton(b) || /..ుడ-$/.test(skeleton(a))
}

const NUMBERS = new Map(
  [
    'రెండు ఇద్దరు',
    'మూడు ముగ్గురు',
    'నాలుగు నలుగురు',
    'ఐదు ఐదుగురు',
    'ఆరు ఆరుగురు',
    'ఏడు ఏడుగురు',
    'ఎనిమిది',
    'తొమ్మిది',
    'పది పదిమంది',
  ].flatMap((words, at) => words.split(' ').map((word) => [word, at + 2] as const)),
)
const numberOf = ([word = '']: readonly string[]) => (/^\d+$/.test(word) ? Number(word) : NUMBERS.get(word))

export const lexicon: MemberLexicon = {
  words: { ...words, weighty },
  classes: {
    adjective: isAdjective,
    verb: isVerb,
    count: (word) => numberOf([word]) !== undefined,
    // A last -ా asks. A negative question expects "yes", and is left unread.
    asking: (word) => /..ా$/.test(word) && !/(?:కా|లే)[దవరడమ]ా$|(?<![తట]ా|[నల]|ం|ే|ు|ి|్)[దవరడ]ా$|గా$/.test(word),
  },
  topics: {
    things: '<object>',
    // As a whole term, జీవి is "living thing".
    creatures: '!^ (<creature> | జీవుల*) | <creature> !$',
    anyone:
      '(^ [<therefore> | ఒకవేళ] | (<except> | <unless>) [<else>]) (ఎవరూ | ఎవ్వరూ | ఎవరైనా | అందరూ | ప్రతిఒక్కరూ | ప్రతి ఒక్కరూ) !(*లు *) | ఎవరైతే | ~(<that> | <thatNot> | <participle> | <participleNot> | *ో) (వారు | వాళ్లు) | వారందరూ | అయినవారు | కానివారు',
    people: '!(వారు | వాళ్లు) <person> | వ్యక్తుల*',
  },
  endsInAnyone: (word) => /(?:ే|ిన|గల)(?:వారు|వారందరూ|వారంతా|వాళ్లు)$/.test(word),
  tolerated:
    '!~(*ని [*]) (చెబుతాడు | నమ్ముతారు | నమ్ముతాడు | నమ్ముతుంది) $ | (<plus> | <or>) &(* {verb}) | *వచ్చు | తప్పు | అబద్ధం',
  opposites: ['అ', 'అన', 'అవ', 'అప', 'నిర్', 'నిర'],
  areOneWord,
  relate,
  kindOf,
  numberOf,
  logical: [negations, '<denial>', MAY_BE_THOUGHT, vague, hedges, connectives, quantifiers, copulas, pronouns].join(
    ' | ',
  ),
  harmless: `<rel> ([<exist>] కూడా | <exist> | కలిగి [<owns>] | <can>) !$ | కలిగి (ఉన్న | ఉండే) | అని పిలవబడే | ${CAN_BE_DONE}`,
  neverFirst:
    '<rel> | <a> | <of> | <that> | మంది | లు | గా | లో | తో | కు | కి | ఉన్న | ఉండే | గల | కలిగిన | ఉండి | చేయబడ* | <calling> | <belongs>',
  neverLast: '<exist> | ఎవరు | తో | అది | అవి | ఇది | ఇవి | ఆ | ఏది | ఏవి | <a> | అయిన | అనే | ఉండి',
  afterComma: '<rel> | <gloss>',
  negation: ['నాన్-', 'non-'],
  rewordings: [
    {
      pattern: '^ కలిగి [*+] *గల సామర్థ్య* $',
      becomes: (words) => `${words.slice(1, -2).join(' ')} ${fromInfinitive(words.at(-2)!.replace(/గల$/, ''))} ${ABLE}`,
      example: ['కలిగి ఈదగల సామర్థ్యం', 'ఈదగలవు'],
    },
    { pattern: '!^ <gloss>', becomes: '', example: ['డోలు (drum)', 'డోలు'] },
    { pattern: '!^ <innerQuantifier> &*', becomes: '', example: ['ఎగిరే అన్ని పక్షులు', 'ఎగిరే పక్షులు'] },
    {
      pattern: '^ [<a>] (<thing> | <creature>) <rel> [<be>] [<a>] !కలిగి &* | ^ (<kindOf> | <setOf> | <piece> <of>) &*',
      becomes: '',
      example: ['ఒక రకమైన రత్నం', 'రత్నం'],
    },
    {
      pattern: '^ కలిగి [*+] *ే సామర్థ్య* $',
      becomes: (words) => `${words.slice(1, -1).join(' ')} ${ABLE}`,
      example: ['కలిగి పాడే సామర్థ్యం', 'పాడగలవు'],
    },
    {
      pattern: `*ే సామర్థ్య* (కలిగిన | ఉన్న | గల | కలిగి (ఉన్న | ఉండే)) ${DUMMY}`,
      becomes: ([word]) => `${word} ${ABLE}`,
      example: ['పాడే సామర్థ్యం ఉన్న', 'పాడగలవు'],
    },
    {
      pattern: `*లున్న ${DUMMY}`,
      becomes: ([word]) => `${word!.replace(/న్న$/, '')} ${HAS}`,
      example: ['కొమ్ములున్న జీవులు', 'కొమ్ములు కలిగిన'],
    },
    {
      pattern: `*తో (చేసిన | చేసినది | చేసినవి | చేయబడ*) ${DUMMY}`,
      becomes: ([word]) => `${word} తయారు`,
      example: ['మట్టితో చేసిన', 'మట్టితో తయారైన'],
    },
    {
      pattern: '^ (కలిగి | [<thing> | <creature>] తో) *+ $',
      becomes: (words) =>
        `${words
          .slice(words[1] === 'తో' ? 2 : 1)
          .filter((word) => word !== 'ఒక')
          .join(' ')} ${HAS}`,
      example: ['వస్తువులు తో రెక్కలు', 'రెక్కలు ఉన్న'],
    },
    {
      pattern: '^ (<thing> | <creature>) <rel> కలిగి *+ $',
      becomes: (words) =>
        `${words
          .slice(3)
          .filter((word) => !/^(?:ఒక|ఉంది|ఉన్నాయి)$/.test(word))
          .join(' ')} ${HAS}`,
      example: ['జీవులు అవి కలిగి రెక్కలు', 'రెక్కలు ఉన్న'],
    },
    // Before a class, -గల ends a plural noun, and is not "having" or "able to".
    { pattern: '*ల &* <termEnd>', becomes: ([word]) => word!, example: ['కొంగల సమూహం', 'కొంగలు'] },
    {
      pattern: '^ <can> *+ $',
      becomes: (words) => `${words.slice(1).join(' ')} ${ABLE}`,
      example: ['చేయవచ్చు పాడు', 'పాడగలవు'],
    },
    { pattern: '<verbNot> | <participleNot> $', becomes: plainVerb, example: ['ఎగరలేవు', 'ఎగరగలవు'] },
    {
      pattern: `(*గల | *గలిగే | *గలిగిన | *గలవు | *గలదు | *గలరు | *గలడు | *గలవని | *గలదని | *గలను | *గలదా | *గలవా | *గలరా | *గలడా | *గలవారు | *గలిగేవారు | *గలిగేవి) [సామర్థ్యం [కలిగిన | ఉన్న | గల]] ${DUMMY}`,
      becomes: ([word]) => {
        const start = word!.replace(/గల(?:ిగే|ిగిన|ిగేవి|(?:ిగే)?వారు|[వదరడన](?:[ుా]|ని))?$/, '')
        return /(?:[క-హ]|ో)$/.test(start) ? `${fromInfinitive(start)} ${ABLE}` : `${start} ${HAS}`
      },
      example: ['ఎగరగలిగే జీవులు', 'ఎగరగలవు'],
    },
    {
      pattern: `(*గా | గా) (ఉన్న | ఉండే | ఉన్నది | ఉన్నవి | ఉండేవి) ${DUMMY}`,
      becomes: ([word]) => (word === 'గా' ? '' : word!),
      example: ['తెల్లగా ఉండే', 'తెల్లనివి'],
    },
    {
      pattern: `!(^ కల) (కలిగిన | కలిగినవి | కలిగినది | గల | కల | గలవి | ఉన్న | ఉన్నవి | ఉన్నవా* | ఉన్నవన్నీ | కలిగినవా* | కలిగినవన్నీ | ఉండే | <owns> $ | కలిగి (ఉన్న | ఉండే)) ${DUMMY}`,
      becomes: HAS,
      example: ['రెక్కలు గల జీవులు', 'రెక్కలు ఉన్న'],
    },
    {
      pattern: `(తయారు (చేయ* | చేసిన | చేసినవి | చేస్తారు) | తయారైన | తయారైనది | తయారైనవి | తయారవుతాయి | తయారవుతుంది | తయారుచేయ*) ${DUMMY}`,
      becomes: 'తయారు',
      example: ['మట్టితో తయారు చేయబడింది', 'మట్టితో తయారైన'],
    },
    {
      pattern: `!^ ([<that>] ${THING} | <that> ${CREATURE} | <of> &* <termEnd>)`,
      becomes: '',
      example: ['బరువైన వస్తువులు', 'బరువైనవి'],
    },
    {
      pattern: `* (<piece> | ముక్కల* | ముక్కగా) $ | (*ే | *ిన | *ైన) ${CREATURE}`,
      becomes: ([word]) => word!,
      example: ['గాజు ముక్క', 'గాజు'],
    },
    {
      pattern: '<a> !లు | <of> | <rel> [<be>] | !^ (లు | గా | ను | కు | కి | లో $ | తో $)',
      becomes: '',
      example: ['A లు', 'A'],
    },
    { pattern: '(*లో | *లోని | *లోనూ | *తో) $', becomes: ([word]) => withoutPostposition(word!), example: ['రాళ్లలో', 'రాయి'] },
  ],
  cores: [
    { pattern: 'X కూడి [<be>]', example: ['కొంగలతో కూడి', 'కొంగలు'] },
    { pattern: 'కలిగి X', example: ['కలిగి రెక్కలు', 'రెక్కలు'] },
    { pattern: 'X ఉన్న', example: ['రెక్కలు ఉన్న', 'రెక్కలు'] },
    { pattern: '_ <rel> [<be>] [కూడా] [<a>] X', example: ['పక్షులు అవి కొంగలు', 'కొంగలు'] },
    { pattern: 'X <that> _', example: ['కొంగలు అయిన పక్షులు', 'కొంగలు'] },
    { pattern: `${later('(*గా | *లలో) * $')} X *`, example: ['తెల్లగా మెరుస్తాయి', 'తెల్లగా'] },
    { pattern: 'X (<creature> | జంతువు | జంతువులు)', example: ['పెంపుడు జంతువులు', 'పెంపుడు'] },
  ],
  stem,
}
