import type { Language } from '../legacy.ts'
import { englishLogical } from '../families/indic/english.ts'
import { anyOf } from '../families/indic/notation.ts'
import { later } from '../../engine/lookahead.ts'
import { fromInfinitive, stem, withoutPostposition } from './stem.ts'
import { verbs } from './words.ts'

const negations = `${verbs('కాదు కావు కాడు లేదు లేవు లేరు లేడు కాలేదు అవదు అవ్వదు')} | <ever>
  | ${anyOf('కారని కాని కానిది కానివి కానివారు లేని లేనిది లేనివి లేనివారు కాక కాకుండా లేకుండా తప్ప మినహా బదులు అసాధ్యం అబద్ధం తప్పు అసత్యం అవాస్తవం విఫలం నాట్ నో')}
  | కాదు* | కాదే* | కాదా | కావా | కావే | లేదు* | లేవు* | లేదే* | లేవే | లేవా | *ేమో | *కుండా | *కపో* | *కూడ-దు | *కూడ-దని | *లేనివి | *లేనిది | *ించనివి | *బడనివి | విఫలమ*`
const vague = `${anyOf('చాలా చాలామంది అనేక పలు ఎన్నో దాదాపు సగం అధికశాతం శాతం మెజారిటీ అత్యధిక మాత్రమే కేవలం సాధారణంగా తరచుగా అరుదుగా ఎక్కువగా కొన్నిసార్లు పాక్షికంగా ప్రధానంగా సరిగ్గా')}
  | <sometimes> | (ఎక్కువ | తక్కువ | అధిక) (మంది | భాగం | సంఖ్యలో) | అతి (కొద్ది | తక్కువ)`
const hedges = `${anyOf(`తప్పనిసరిగా కానవసరం కానక్కరలేదు కానక్కర్లేదు బహుశా బహుశః అవకాశం సాధ్యం సాధ్యమే సందేహం సందేహమే సందేహాస్పదం అనుమానం అనుమానమే ఏమో అట ఎందుకు ఎలా
  నమ్ముతారు నమ్ముతాడు నమ్ముతుంది అనుకుంటారు అనుకుంటాడు అనుకుంటుంది అనిపిస్తుంది అన్నాడు అన్నారు చెప్పాడు చెప్పింది చెబుతాడు అంటాడు వాదించాడు వాదిస్తాడు భావిస్తాడు పేర్కొన్నాడు`)} | *వచ్చు | *ించొచ్చు | ఉండొచ్చు | కావొచ్చు | *వచ్చని`
const connectives = `${anyOf('లేదా లేక గానీ ఒకవేళ అయితే ఉంటే కాకపోతే')} | *ితే | *స్తే | *ప్పటికీ`
const quantifiers = `${anyOf(`అన్ని అన్నీ అందరు అందరూ అంతా ప్రతి ప్రతిఒక్క ఏ ఏదో ఎటువంటి ఎలాంటి ఒక్క కనీసం ఎల్లప్పుడూ రెండూ వస్తువులన్నీ జీవులన్నీ వారందరూ`)} | అయినదంతా | అయినదేదైనా | అయినవన్నీ | <few> | <anything> | <nothing> | ఒక <share> | <certain> <amount>`
const copulas = '<be> | <toBe> | కూడా | అయినా | అయి | కలిగి | అని | అనేది | అనేవి | అయినది | అయినవి | (అనే | అన్న) &<inferring>'
const pronouns = `${anyOf('అతను ఆమె నేను మనం మేము నీవు నువ్వు మీరు అక్కడ ఇక్కడ దీని దీనిని దీన్ని మరియు కానీ ఎందుకంటే ఏమిటంటే')} | <amongThem> | <therefore>`

/** Words that change a claim, and that not even a guess may skip. */
export const weighty = [negations, vague, hedges, connectives, '<denial>'].join(' | ')

/** Where the rules that deny for them can take them: a verb at the end of its clause, a participle before "there are". */
const EXISTENCE = '<ahead> (<exist> | <existNot>)'
const strayNegations = `*-దు !($ | <clauseMark> | ,) | *-దని !($ | <frameWords> | <false>) | <participleNot> !(${EXISTENCE})`

/** -వచ్చు is "can be" on a verb of action, and a hedge on a verb of being or after a clause. */
const CAN_BE_DONE =
  '!(<inferring> | <calling> | <belongs> | <can> | కావచ్చు | *కావచ్చు | *ండవచ్చు | అవ*వచ్చు | అవవచ్చు | *పోవచ్చు | రావచ్చు | చెందవచ్చు | అన*వచ్చు | అనవచ్చు) *వచ్చు $'
const MAY_BE_THOUGHT = `(*లని | *మని | *యని | *దని | *వని | *రని | *డని) &([*] [*] ${CAN_BE_DONE})`

const HAS = 'కలిగిన'
const CAN = 'గలుగు'
const THING = '(<thing> | <amongThings> | వస్తువు* | వ్యక్తు*) <termEnd>'
const CREATURE = '(<creature> | జీవి* | జీవు*) <termEnd>'
const DUMMY = `[${THING} | ${CREATURE}]`

function plainVerb([word]: string[]): string {
  const [infinitive = '', mark] = word!.split('-')
  if (mark === 'కా') return infinitive
  const unable = /^(.+)(?<!బడ)లే$/.exec(infinitive)
  return unable ? `${fromInfinitive(unable[1]!)} ${CAN}` : fromInfinitive(infinitive.replace(/లే$/, ''))
}

export const terms: Language['terms'] = {
  logical: [
    negations,
    strayNegations,
    MAY_BE_THOUGHT,
    vague,
    hedges,
    connectives,
    quantifiers,
    copulas,
    pronouns,
    englishLogical,
  ].join(' | '),
  // "Flightless birds" is a term of its own, whose key keeps the negation.
  harmless: `<participleNot> !(${EXISTENCE} | <quantifier> | <thing>) * | <rel> ([<exist>] కూడా | <exist> | కలిగి [<owns>] | <can>) !$ | కలిగి (ఉన్న | ఉండే) | అని పిలవబడే | ${CAN_BE_DONE}`,
  neverFirst:
    '<rel> | <a> | <of> | <that> | మంది | లు | గా | లో | తో | కు | కి | ఉన్న | ఉండే | గల | కలిగిన | ఉండి | చేయబడ* | <calling> | <belongs>',
  neverLast: '<exist> | ఎవరు | తో | అది | అవి | ఇది | ఇవి | ఆ | ఏది | ఏవి | <a> | అయిన | అనే | ఉండి',
  afterComma: '<rel> | <gloss>',
  negation: ['నాన్-', 'non-'],
  rewordings: [
    ['!^ <gloss>', ''],
    ['^ [<a>] (<thing> | <creature>) <rel> [<be>] [<a>] !కలిగి &* | ^ (<kindOf> | <setOf> | <piece> <of>) &*', ''],
    ['^ కలిగి [*+] *ే సామర్థ్య* $', (words) => `${words.slice(1, -1).join(' ')} ${CAN}`],
    [`*ే సామర్థ్య* (కలిగిన | ఉన్న | గల | కలిగి (ఉన్న | ఉండే)) ${DUMMY}`, ([word]) => `${word} ${CAN}`],
    [`*లున్న ${DUMMY}`, ([word]) => `${word!.replace(/న్న$/, '')} ${HAS}`],
    [`*తో (చేసిన | చేసినది | చేసినవి | చేయబడ*) ${DUMMY}`, ([word]) => `${word} తయారు`],
    [
      '^ (కలిగి | [<thing> | <creature>] తో) *+ $',
      (words) =>
        `${words
          .slice(words[1] === 'తో' ? 2 : 1)
          .filter((word) => word !== 'ఒక')
          .join(' ')} ${HAS}`,
    ],
    [
      '^ (<thing> | <creature>) <rel> కలిగి *+ $',
      (words) =>
        `${words
          .slice(3)
          .filter((word) => !/^(?:ఒక|ఉంది|ఉన్నాయి)$/.test(word))
          .join(' ')} ${HAS}`,
    ],
    // Before a class, -గల ends a plural noun, and is not "having" or "able to".
    ['*ల &* <termEnd>', ([word]) => word!],
    ['^ <can> *+ $', (words) => `${words.slice(1).join(' ')} ${CAN}`],
    ['<verbNot> | <participleNot> $', plainVerb],
    [
      `(*గల | *గలిగే | *గలిగిన | *గలవు | *గలదు | *గలరు | *గలడు | *గలవని | *గలదని | *గలిగేవి) [సామర్థ్యం [కలిగిన | ఉన్న | గల]] ${DUMMY}`,
      ([word]) => {
        const start = word!.replace(/గల(?:ిగే|ిగిన|ిగేవి|[వదరడ](?:ు|ని))?$/, '')
        return /(?:[క-హ]|ో)$/.test(start) ? `${fromInfinitive(start)} ${CAN}` : `${start} ${HAS}`
      },
    ],
    [`(*గా | గా) (ఉన్న | ఉండే | ఉన్నది | ఉన్నవి | ఉండేవి) ${DUMMY}`, ([word]) => (word === 'గా' ? '' : word!)],
    [`!(^ కల) (కలిగిన | కలిగినవి | కలిగినది | గల | కల | గలవి | ఉన్న | ఉన్నవి | ఉండే | <owns> $ | కలిగి (ఉన్న | ఉండే)) ${DUMMY}`, HAS],
    [`(తయారు (చేయ* | చేసిన | చేసినవి | చేస్తారు) | తయారైన | తయారైనది | తయారైనవి | తయారవుతాయి | తయారవుతుంది | తయారుచేయ*) ${DUMMY}`, 'తయారు'],
    [`!^ ([<that>] ${THING} | <that> ${CREATURE} | <of> &* <termEnd>)`, ''],
    [`* (<piece> | ముక్కల* | ముక్కగా) $ | (*ే | *ిన | *ైన) ${CREATURE}`, ([word]) => word!],
    ['<a> !లు | <of> | <rel> [<be>] | !^ (లు | గా | ను | కు | కి | లో $ | తో $)', ''],
    ['(*లో | *లోని | *లోనూ | *తో) $', ([word]) => withoutPostposition(word!)],
  ],
  cores: [
    'కలిగి X',
    'X ఉన్న',
    '_ <rel> [<be>] [కూడా] [<a>] X',
    'X <that> _',
    `${later('(*గా | *లలో) * $')} X *`,
    'X (<creature> | జంతువు | జంతువులు)',
  ],
  stem,
}
