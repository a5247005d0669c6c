/** What stands around a clause, and between two. */
import type { Frame, StrictGrammar } from '../../../engine/rules.ts'

export const noAsides = '<not> !, <necessity>'

export const joins: StrictGrammar['joins'] = {
  therefore: '[<and>] (<therefore> | <concluding>)',
  because: '<because>',
  // A verb after "and" shares the subject before it, and is no inversion.
  and: '<and> !<finite> | <moreover>',
}

export const labels: StrictGrammar['labels'] = {
  premise: '[<the>] [<ordinal>] <premise> [<numeral>]',
  conclusion: '[<the>] [<ordinal>] <conclusion> [<numeral>] | <asking> [<that>]',
}

export const frames: Frame[] = [
  {
    name: 'does-it-follow',
    pattern: '<asking> (<that> | ,) X ?',
    concludes: true,
    example: { de: 'Folgt daraus, dass kein [Wal] ein {Fisch} ist?' },
  },
  {
    name: 'it-is-false',
    pattern: '[<frameWord>+] (<false> | <impossible>) [<auxiliary>+] <that> X',
    denies: true,
    example: { nl: 'Het is niet zo dat elke [gletsjer] een {baken} is.' },
  },
  {
    name: 'is-false',
    pattern: '([<the> <claim>] <that> | <the> <claim> ,) X (<be> <false> | <false>)',
    denies: true,
    example: { de: 'Dass alle [Wale] {Fische} sind, ist falsch.' },
  },
  {
    name: 'never',
    pattern: '<never> &<finite> X',
    denies: true,
    example: { nl: 'Nooit is een [robijn] een {opaal}.' },
  },
  {
    name: 'no-doubt',
    pattern: '[<frameWord>+] <noDoubt> [<frameWord>+] <that> X',
    example: { de: 'Es lässt sich nicht leugnen, dass alle [Pfauen] {eitel} sind.' },
  },
  {
    name: 'it-holds',
    pattern: '!<hearsay> [<frameWord>+] (<inferring> | <affirming>) [<frameWord>+] (<that> | , !<rel>) X',
    example: { de: 'Es steht fest, dass keine [Raben] {Finken} sind.' },
  },
  {
    name: 'is-true',
    pattern: '[<frameWord>+] <that> X (<be> | <must>) [<surely>] (<affirming> | <inferring>) [<toBe>]',
    example: { nl: 'Dat alle [pauwen] {ijdel} zijn, is bekend.' },
  },
  {
    name: 'fronted',
    pattern: '(<fronted> | <emphasis> | <necessity> | <surely>) X',
    example: { nl: 'Zonder uitzondering zijn alle [monniken] {vrijgezellen}.' },
  },
]
