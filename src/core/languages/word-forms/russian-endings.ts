/** Spells out the forms of grammar words, which the engine finds faster than it does shapes. */
const withEndings =
  (endings: string) =>
  (stems: string, suffix = '') =>
    stems
      .split(' ')
      .flatMap((stem) => endings.split(' ').map((ending) => stem + ending.replace('-', '') + suffix))
      .join(' | ')

export const hardAdjective = withEndings('ый ая ое ые ого ой ых ым ыми ую ом')
export const softAdjective = withEndings('ий ая ое ее ие ого его ой ей их им ими ую')
export const masculine = withEndings('- а ом е ы ов ами')
export const feminine = withEndings('а ы е у ой - ами')
export const neuter = withEndings('о а е у ом - ами')
export const nounInIya = withEndings('ия ии ию ией ий иями иям')
export const shortForm = withEndings('- а о ы')
/** The third person of a verb such as считать, in both numbers. */
export const present = withEndings('ет ют')
