import type { Frame, Language } from '../../legacy.ts'

/** At the start of a sentence these words are frames instead, since the verb that follows them must not come first. */
export const asides =
  '!^ (<emphasis> | <necessity> | !, <therefore> | , <therefore> ,) | <does> &(<not> (<belongs> | <overlaps> | <exists>))'
export const noAsides = '<not> !, <necessity>'

export const joins: Language['joins'] = {
  therefore: '[<and>] (<therefore> | <concluding>)',
  because: '<because>',
  // A verb after "and" shares the subject before it, and is no inversion.
  and: '<and> !<finite> | <moreover>',
}

export const frames: Frame[] = [
  { name: 'label', pattern: '<premise> [#] , X' },
  { name: 'it-is-false', pattern: '[<frameWord>+] (<false> | <impossible>) [<auxiliary>+] <that> X', denies: true },
  { name: 'is-false', pattern: '([<the> <claim>] <that> | <the> <claim> ,) X (<be> <false> | <false>)', denies: true },
  { name: 'never', pattern: '<never> &<finite> X', denies: true },
  { name: 'no-doubt', pattern: '[<frameWord>+] <noDoubt> [<frameWord>+] <that> X' },
  {
    name: 'it-holds',
    pattern: '!<hearsay> [<frameWord>+] (<inferring> | <affirming>) [<frameWord>+] (<that> | , !<rel>) X',
  },
  {
    name: 'is-true',
    pattern: '[<frameWord>+] <that> X (<be> | <must>) [<surely>] (<affirming> | <inferring>) [<toBe>]',
  },
  { name: 'this-means', pattern: '!<therefore> <frameWord> <inferring> &(<all> | <no> | <some>) X' },
  { name: 'fronted', pattern: '(<fronted> | <emphasis> | <necessity> | <surely>) X' },
  { name: 'unknown-lead', pattern: '<skippable>+ (<that> | ,) X', loose: true },
  {
    name: 'unknown-opening',
    pattern: '(!<rel> <skippable>)+ &([<finite>] (<all> | <no> | <some> | <not> <all>) | <thereIs>) X',
    loose: true,
  },
  { name: 'unknown-end', pattern: 'X , !<rel> <skippable>+', loose: true },
]
