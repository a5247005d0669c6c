import type { Hints, Rough } from '../../engine/rules.ts'

const hints: Hints = {
  cues: {
    all: `all | every | each | <everyone> | always | necessarily | the (entire | whole | entirety | totality) | every [single] one
      | <wholly> (contained | included)`,
    any: 'any | <anyone> | whatever | whoever | a single',
    no: 'no | not one | zero | <nobody> !but',
    some: `some | <someone> | a [select] few | several | many | numerous | at least [one | some | a few] | sometimes | <portion> of
      | <number> | (no (less | fewer) | more) than one | one or (more | two) | certain !that | overlap | overlaps | intersect
      | intersects | intersection | in common`,
    exists: "there (is | are | exist | exists) | there's | exist | exists",
    not: `not | never | cannot | *n't | neither | nor | fail | fails | impossible | false | untrue | incorrect | unable | incapable | lack
      | lacks | exclude | excludes | excluded | outside | disjoint | (separate | distinct) [from] | exclusive | incompatible
      | other than | devoid`,
    inert: `<be> | be | been | was | were | it's | do | does | did | and | but | yet | then | so | therefore | thus | hence | both
      | as well as | it | they | them | we | you | there | what | must | will | would | shall | should | could | said | say | says
      | possible to | <whole> | <be> <a> subset of | no (doubt | question) | may [be] <inferring> | (the | a | our) only | can only
      | when | since | because | while | whereas | although | though | how | why | just | merely | much
      | without (hesitation | reservation | equivocation | ambiguity | qualification)`,
  },
  that: 'that',
  doubts: `<false> | not (<affirming> | <inferring> | <notAlways>) | *n't (<affirming> | <inferring>) | impossible | doubtful | unlikely
    | unclear | myth | mistakenly | (<speaker> | they) (doubt | deny) | doubts | denies | believes | thinks | perhaps | maybe | possibly
    | probably | unless | except | or not | when | possible that | if (all | every | no | some) | most | almost | nearly | half | usually
    | few !(of | [*] (facts | premises | statements))`,
  inTerm:
    'and | or | without | with no | (more | less | fewer) than | or (more | fewer | less | older) | at (least | most) | both | only',
  frames: [
    {
      name: 'would-seem',
      pattern: '[<frameWord>+] (seem | seems | appear | appears) that X',
      example: 'It would seem that all [eels] are {fish}.',
    },
    {
      name: 'cannot-be-said',
      pattern: '[<frameWord>+] cannot be said that X',
      denies: true,
      example: 'It cannot be said that all [eels] are {pets}.',
    },
    { name: 'unknown-lead', pattern: '_ (that | ,) X', example: 'Reflection teaches that all [eels] are {fish}.' },
  ],
  rules: [
    {
      name: 'proverb',
      type: 'O',
      pattern: 'all <rel> S is not <complement> P',
      alternative: 'E',
      example: 'All that [glitters] is not {gold}.',
    },
    {
      name: 'possible-for',
      type: 'I',
      pattern: '<itIs> possible for (<few> | <noun>) S to be <being> <complement> P',
      example: 'It is possible for an [eel] to be a {pet}.',
    },
    {
      name: 'possible-not-to',
      type: 'O',
      pattern: '<itIs> possible for (<few> | <noun>) S (not to | to not) be <being> <complement> P',
      example: 'It is possible for an [eel] not to be a {pet}.',
    },
    {
      name: 'there-are-all',
      type: 'A',
      pattern: '<thereIs> all S <rel> <is> <complement> P',
      example: 'There are all [eels] that are {fish}.',
    },
    {
      name: 'the-not',
      type: 'E',
      pattern: '[the | <a>] [<thingsThat>] <bare> S <isNot> <complement> P',
      whenFalse: 'I',
      example: 'The [eels] are not {birds}.',
    },
    {
      name: 'the',
      type: 'A',
      pattern: '[the | <a>] [<thingsThat>] <bare> S <is> <complement> P',
      whenFalse: 'E',
      example: 'The [eels] are {fish}.',
    },
  ],
}

export const rough: Rough = { hints }
