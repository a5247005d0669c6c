import type { Cues } from '../../reading/language.ts'

export const cues: Cues = {
  all: `all | every | each | everything | everyone | everybody | always | necessarily | the (entire | whole | entirety | totality)
    | every [single] one | <wholly> (contained | included)`,
  any: 'any | anything | anyone | anybody | whatever | whoever | a single | [a] [single] one !(can | must | could | may)',
  no: 'no | zero | <nobody> !but',
  some: `some | something | someone | somebody | a [select] few | several | many | numerous | at least [one | some | a few] | sometimes | <portion> of
    | <number> | (no (less | fewer) | more) than one | one or (more | two) | certain !that | overlap | overlaps | intersect | intersects | intersection | in common`,
  exists: "there (is | are | exist | exists) | there's | exist | exists",
  not: `not | never | cannot | *n't | neither | fail | fails | impossible | false | untrue | incorrect | unable | incapable | lack | lacks
    | exclude | excludes | excluded | outside | disjoint | (separate | distinct) [from] | exclusive | incompatible | other than | devoid`,
  inert: `<be> | be | been | am | was | were | it's | do | does | did | and | but | yet | then | so | therefore | thus | hence | nor | both | ever | as well as
    | it | they | them | we | you | there | what | must | will | would | shall | should | could | said | say | says | possible to | <whole> | <be> <a> subset of
    | no (doubt | question) | one (can | must | could | may) | may [be] <inferring> | (the | a | our) only | can only | when
    | since | because | while | whereas | although | though | how | why | just | merely | much | without (hesitation | reservation | equivocation | ambiguity | qualification)`,
}
