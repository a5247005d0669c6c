/** Evens out spelling, and marks the negation inside a verb so that patterns can see it. */

/** Nouns end in -రు and -డు too (డాక్టరు, మెదడు), and in -ని, so those count as negations only on a plain verb root. */
const ROOT =
  '(?:.+ించ|ఉంచ|పెంచ|.+బడ|.*(?:చేయ|రాయ|వేయ|తీయ|ఉండ|పెట్ట|పట్ట|కట్ట|కొట్ట|వెళ్ల|పడ|ాడ)|చెంద|పొంద|తిన|విన|కొన|ఎగర|పెరగ|తిరగ|మొరగ|తాగ|త్రాగ|ఈద|చూడ|ఇవ్వ|నడవ|నడప|చదవ|చెప్ప|ఆడ|బతక|బ్రతక|తెలియ|పీల్చ|కదల|కరగ|.+కో|.+పో)'
/** A consonant with no vowel sign: the infinitive, to which the negation is added. */
const INFINITIVE = '(?!(?:.*గల|కల|సెల|నెల|కర|పొడ)[దవ](?:ు|ని)$|నగద|తగవ|పడవని).+[క-హ]'
const FINITE = new RegExp(`^(?:(${INFINITIVE}|రా|పో)[దవ]|(${ROOT}|.+లే)[దవరడ]|(.+లే)మ)(ు|ని)$`)
/** "Is not", written with no space before it. */
const JOINED = /^(..+)కా[దవ](ు|ని)$/
const PARTICIPLE = new RegExp(`^(${ROOT}|.+లే|రా)ని$`)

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

export function fold(word: string): string {
  // An ending loses the hyphen before it, and the many ways to fuse "that" to a word become -ని.
  const even = word
    .replace(/-(?=[లకగన]\p{M}*(?:[లకగన]\p{M}*)?$)(?<!^-)/u, '')
    .replace(/ళ్ళ/g, 'ళ్ల')
    .replace(/^వు(?=[ంన])/, 'ఉ')
    .replace(/(?<=^కాన|లేన)(?:టువంటి|ట్టి)$/, 'ి')
    .replace(/(?<=[ిై]న)(?:టువంటి|ట్టి)$/, '')
    .replace(/పిలువ/, 'పిలవ')
    .replace(/(?<=..)(?<![్ే])(?<!^.ా)ము(?=$|గా$|లో$)/, 'ం')
    .replace(/(?<=..[దవరడయలమ])(?:నేద[ిే]|న్నద[ిే]|నడం|నే|న్న)$/, 'ని')
  return markNegation(VARIANTS.get(even) ?? even)
}
