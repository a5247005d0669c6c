/** Telugu as word-for-word translations have it, and what the fallback guesses by. */
import { later } from '../../engine/lookahead.ts'
import { generic } from '../families/indic/traits.ts'
import type { MemberRough } from '../families/indic/member.ts'
import { CAN, HAVE } from './lexicon.ts'

/** A negation after "that" denies the whole clause, which the order of the cues cannot show. */
const NOT_DENIED_LATER = '!(<ahead> <negation>)'

export const rough: MemberRough = {
  words: {
    of: 'ఆఫ్',
    frameWord: 'అది | కు | ఆధారం | సమాచారం',
    some: '(^ | , | ~<rel>) సంఖ్య !<logical> &(* *)',
    notOne: '(ఏదీ | ఏవీ) (లేదు | కాదు) &<of>',
    thereIsNot: '(^ | ,) కాదు &(!(<logical> | <a> | <inferring>) * <ahead> <rel>)',
    single: 'సింగిల్',
    not: 'చేయదు &<within> | చేయలేదు &(<toBe> | <called>) | నాట్ | (విఫలం | విఫలమవుతాయి | విఫలమవుతుంది | విఫలమయ్యాయి) [<toBe>]',
    never: 'లో ఏ విధంగా !(<ahead> <negation>) | లో (ఏ | కాదు | లేదు) మార్గం | <not> లో ఏదైనా మార్గం',
    therefore: 'ఒక ఫలితంగా | (ఇది | ఈ) [<be>] ఎందుకు',
    false: '(కాదు | లేదు) [<be>] [<the> | <a>] (నిజం | నిజమైన | కేసు | సందర్భం | వాస్తవం)',
  },
  frames: [
    // With no "that", only "the case" is sure to be no part of the predicate.
    { name: 'not-the-case', pattern: 'X (కేసు | సందర్భం) కాదు', denies: true, example: 'అన్ని వీణలు డోళ్లు కేసు కాదు.' },
  ],
  openings: [
    {
      name: 'if-something',
      pattern: '(ఉంటే | ఒకవేళ) (ఏదో | ఏదైనా) [<be>] [<a>] S [అయితే] , [అప్పుడు] [అది]',
      affirmed: 'A',
      denied: 'E',
      ...generic,
      example: 'ఉంటే ఏదో ఉంది ఒక వీణ, అప్పుడు అది ఒక వాయిద్యం.',
    },
  ],
  predications: [
    {
      name: 'has-no-between',
      pattern: '(కలిగి <ownsNot> | [<does>] (<not> | చేయదు) కలిగి [<owns>]) [<a>] P',
      denies: true,
      lead: HAVE,
      example: 'ఏ గద్దలు కలిగి లేదు కొమ్ములు.',
    },
    {
      name: 'cannot-between',
      pattern: '(చేయలేదు | <can> <not>) !(<toBe> | <called>) P',
      denies: true,
      lead: CAN,
      example: 'కొన్ని కోళ్లు చేయలేదు ఎగురు.',
    },
    { name: 'does-not-between', pattern: 'చేయదు P', denies: true, example: 'కొన్ని కోళ్లు చేయదు ఎగురు.' },
    {
      name: 'can-between',
      pattern: '<can> !(<toBe> | <called> | <not>) P',
      lead: CAN,
      example: 'అన్ని గద్దలు చేయవచ్చు ఎగురు.',
    },
    { name: 'has-between', pattern: 'కలిగి [<owns>] [<a>] P', lead: HAVE, example: 'అన్ని గద్దలు కలిగి రెక్కలు.' },
  ],
  hints: {
    cues: {
      all: '<no> [<single>] &([*] * అయినా | [*] *ైనా) | వస్తువులన్నీ | జీవులన్నీ | వారందరూ | అయినదంతా | అయినవన్నీ | <whole> <class>',
      some: 'ఏదో | <exist> $ | <every> !<single> &(<ahead> <not> $) !(<ahead> <ever>)',
      // A negative participle stands before its head and may be either term, so it is no cue, or leaves no words for one.
      not: `!<fused> (<not> | <existNot> | <verbNot> | <endsNot> $) | &<fused> (<existNot> | <verbNot> | కాదని | కావని | కారని) ${NOT_DENIED_LATER}
    | <participleNot> <ahead> (<exist> | <existNot>) $ | కారు $ | అసాధ్యం | సాధ్యం కాదు | కాకుండా | వెలుపల | మినహాయి* | విఫలమ*`,
      inert: `అయినా | అయి | కలిగి | అయినది | అయినవి | మనం | మేము | మీరు | దీని | దీనిని | దీన్ని | ఏమిటంటే | ఎప్పుడైనా | <called> | <can> [[బహుశా] <toBe>]
    | <clauseMark> ${NOT_DENIED_LATER} | (అనేది | అనేవి) !<frameWords> | &*వచ్చు (<inferring> | <belongs>)`,
    },
    that: 'ఏమిటంటే | ఏమంటే | అని | that',
    unquote: '<clauseMark>',
    inTerm: 'మరియు | లేదా | లేని',
    frames: [
      { name: 'cannot-be-said', pattern: 'X అని చెప్పలేము', denies: true, example: 'అన్ని కోటలు కట్టడాలు అని చెప్పలేము.' },
      { name: 'unknown-end', pattern: 'X <clauseMark> <unknown>', example: 'అన్ని వీణలు వాయిద్యాలు అని పుస్తకం బోధిస్తుంది.' },
      {
        name: 'fused-unknown-end',
        pattern: `${later('<fused>')} X !<fused> <unknown>`,
        example: 'అన్ని వీణలు వాయిద్యాలని పుస్తకం బోధిస్తుంది.',
      },
      {
        name: 'unknown-lead',
        pattern: '(<unknown> (<namely> | ,) | !(<unknown> <that> <quantifier>) <unknown> &(<quantifier> | <there>)) X',
        example: 'పుస్తకం బోధించేది ఏమిటంటే అన్ని వీణలు వాయిద్యాలు.',
      },
    ],
    openings: [
      {
        name: 'that-whichever-head',
        pattern: '<beforeQuantifier> <noun> S [<that>] <no> (*ైనా | * అయినా)',
        affirmed: 'A',
        denied: 'E',
        whenFalse: 'E',
        example: 'ఎగిరే ఏ పక్షైనా తేలికైనది.',
      },
      {
        name: 'something-that',
        pattern: 'ఏదో <rel> <such> S',
        affirmed: 'I',
        denied: 'O',
        example: 'ఏదో అది ఒక వీణ ఒక బహుమతి.',
      },
    ],
    rules: [
      {
        name: 'none-quoted',
        type: 'E',
        pattern: '<noun> P అని [<no>] S [కూడా] [<nothing>] <existNot>',
        example: 'డోళ్లు అని ఏ వీణలు లేవు.',
      },

      {
        name: 'need-not-be',
        type: 'O',
        pattern: '[<all> | <every> | <a>] S <complement> P (కానవసరం లేదు | కానక్కర్లేదు | కానక్కరలేదు)',
        example: 'కాకులు నల్లనివి కానవసరం లేదు.',
      },
      {
        name: 'some-verb-not-between',
        type: 'O',
        pattern: '<some> <head> S <verbNot> P',
        example: 'కొన్ని తాబేళ్లు నివసించవు నదిలో.',
      },
      {
        name: 'no-verb-not-between',
        type: 'E',
        pattern: '(<no> | <every> | <any> | <anything>) <head> S <verbNot> P',
        example: 'ఏ తాబేలు నివసించదు గుహలో.',
      },
    ],
  },
}
