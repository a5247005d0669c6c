import type { Cues, Guessing } from '../legacy.ts'

const cues: Cues = {
  all: `all | every | each | everything | everyone | everybody | always | necessarily | the (entire | whole | entirety | totality)
    | every [single] one | <wholly> (contained | included)`,
  any: 'any | anything | anyone | anybody | whatever | whoever | a single',
  no: 'no | not one | zero | <nobody> !but',
  some: `some | something | someone | somebody | a [select] few | several | many | numerous | at least [one | some | a few] | sometimes | <portion> of
    | <number> | (no (less | fewer) | more) than one | one or (more | two) | certain !that | overlap | overlaps | intersect | intersects | intersection | in common`,
  exists: "there (is | are | exist | exists) | there's | exist | exists",
  not: `not | never | cannot | *n't | neither | nor | fail | fails | impossible | false | untrue | incorrect | unable | incapable | lack | lacks
    | exclude | excludes | excluded | outside | disjoint | (separate | distinct) [from] | exclusive | incompatible | other than | devoid`,
  inert: `<be> | be | been | am | was | were | it's | do | does | did | and | but | yet | then | so | therefore | thus | hence | both | ever | as well as
    | it | they | them | we | you | there | what | must | will | would | shall | should | could | said | say | says | possible to | <whole> | <be> <a> subset of
    | no (doubt | question) | may [be] <inferring> | (the | a | our) only | can only | when
    | since | because | while | whereas | although | though | how | why | just | merely | much | without (hesitation | reservation | equivocation | ambiguity | qualification)`,
}

export const guessing: Guessing = {
  cues,
  that: 'that',
  doubts: `<false> | not (<affirming> | <inferring> | <notAlways>) | *n't (<affirming> | <inferring>) | impossible | doubtful | unlikely | unclear | myth | mistakenly
    | (i | we | they) (doubt | deny) | doubts | denies | believes | thinks | perhaps | maybe | possibly | probably | unless | except | or not | when | possible that | if (all | every | no | some)
    | most | almost | nearly | half | usually | few !(of | [*] (facts | premises | statements))`,
  inTerm:
    'and | or | without | with no | (more | less | fewer) than | or (more | fewer | less | older) | at (least | most) | both | only',
}
