import pluralize from 'pluralize'
import type { Language } from '../legacy.ts'

const negations = `not | no | never | none | nothing | nobody | no-one | nowhere | neither | nor | cannot | *n't | without | unable | incapable
  | lack | lacks | lacking | fail | fails | except | excluding | excluded | besides | other than | apart from | rather than | instead | impossible | false | untrue`
const quantifiers = `all | every | each | any | some | everything | everyone | everybody | anything | anyone | anybody | something | someone | somebody
  | whatever | whoever | only | alone | solely | exclusively | merely | just (^ | &<a>) | ^ just | most | mostly | many | much | few | fewer | several | numerous | countless | ^ multiple
  | majority | minority | half | percent | almost | nearly | hardly | scarcely | barely | virtually | practically | approximately | exactly | at (least | most)
  | (more | less) than | both | either | (lots | plenty | a lot) of | always | sometimes | often | usually | generally | typically | normally | commonly | mainly | largely
  | rarely | seldom | occasionally | frequently | partly | partially | in general | on average | tend | tends | ever | anymore`
const copulas = "is | are | am | was | were | be | been | it's | there's | do | does | did | exist | exists"
const connectives =
  'and | or | but | if | unless | then | because | since | although | though | while | whereas | whether | when | whenever | until | therefore | thus | hence | so | yet | vice versa'
const hedges = `may | might | could | would | should | shall | will | must | ought | maybe | perhaps | possibly | possible | probably | probable | likely | unlikely
  | doubt | doubts | doubtful | unclear | uncertain | questionable | debatable | allegedly | supposedly | apparently | reportedly | arguably | presumably | seem | seems | appear | appears
  | believe | believes | believed | think | thinks | thought to | say | says | said | claim that | claims that | deny | denies | denied | pretend | pretends | hope | hopes | wish | wishes
  | not follow | mistakenly | wrongly | falsely | incorrectly | used to be | no longer`
const sets = `<whole> | (subset | subsets | intersection) of | overlap | overlaps | encompass | encompasses | exclude | excludes | disjoint
  | (distinct | separate) from | necessarily`
/** Slips for logical words, and what is true of a kind but not of its members. */
const traps = 'nto | ont | soem | somme | sme | ^ al | evrey | evry | <a> (species | genus) $'
const pronouns = 'it | he | she | they | we | you | ^ i | him | them | there | what | why | how'

/** Gives "swimming" and "swim" one form. Used only where a verb is certain: a painting is not paint. */
function baseVerb(word: string): string {
  const root = /^(.*[aeiouy].*)ing$/.exec(word)?.[1]
  if (!root) return word
  if (/([^lsfz])\1$/.test(root) && !root.endsWith('ee')) return root.slice(0, -1)
  const lostItsE = /[vczu]$|dg$|[^aeiou][lr]$(?<!ll|rl)|eath$|[^aeiou]at$|^[^aeiou]+[aeiou][^aeiouwxy]$/.test(root)
  return lostItsE ? `${root}e` : root
}

/** `pluralize` cannot know if an unknown word ends in -ie, -us or -oe, so those endings are evened out after it. */
function stem(word: string): string {
  const singular = pluralize.singular(word.replace(/'s$/, '').replace(/men$/, 'man'))
  const even = singular
    .replace(/ie$/, 'y')
    .replace(/(?<=..(?:ch|sh|x|z|o))e$/, '')
    .replace(/(?<=..[uai])se?$/, '')
  return word.endsWith("'s") ? `${even}'` : even
}

export const terms: Language['terms'] = {
  logical: [negations, quantifiers, copulas, connectives, hedges, sets, traps, pronouns].join(' | '),
  harmless: '<rel> (<be> | was | were) | can be | to be | the most | with [<a>] [*] * and [<a>] *',
  neverFirst: '<rel> | of | to | as | than | <a> | being | (this | these | those) (<be> | $)',
  neverLast:
    '<rel> | <be> | be | can | has | have | <determiner> | of | to | with | from | as | than | at | into | able | capable',
  afterComma: '<rel>',
  negation: ['non-', 'non‑', 'non '],
  opposites: ['un', 'in', 'im', 'il', 'ir', 'dis', 'non'],
  rewordings: [
    [
      '^ [<a> | the] <dummy> <that> [both] [<a>] &* | ^ [<a> | the] (<kind> | piece | pieces | item | items | article | articles | bit | bits) of',
      '',
    ],
    ['^ [<a> | the] <dummy> (<rel> | &(<preposition> | made | able | capable | *ing | *ed) !of)', ''],
    [
      '[<rel>] (can | [<be>] able to | [<be>] capable of | (has | have | with) the (ability | capacity) to) *',
      (words) => `can ${baseVerb(words.at(-1)!)}`,
    ],
    [
      '*ing (<dummy> $ | &<preposition> !of) | <rel> *ing',
      (words) => baseVerb(words.find((word) => word.endsWith('ing'))!),
    ],
    ['[<rel>] (has | have | having | possess | possesses | possessing) | ^ with | with', 'have'],
    ['lives !of', 'live'],
    ['!^ <dummy> $ | <rel> [<be>] | <a> | the', ''],
    ['made (from | out of)', 'made of'],
  ],
  cores: ['_ (<rel> <is> | <called>) [both] [<a>] X'],
  stem,
}
