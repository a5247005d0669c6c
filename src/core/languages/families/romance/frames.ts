import type { Frame } from '../../legacy.ts'

export const frames: Frame[] = [
  { name: 'label', pattern: '<premise> [#] , X' },
  { name: 'it-is-false', pattern: '[<frameWord>+] (<isFalse> | <isNotTrue>) X', denies: true },
  { name: 'it-is-impossible', pattern: '<itIsImpossible> <that> X', denies: true },
  { name: 'is-false', pattern: '[<theOne> <claim> [<of>]] <that> X <be> <false>', denies: true },
  { name: 'no-doubt', pattern: '<noDoubt> [<of>] <that> X' },
  { name: 'it-holds', pattern: '[<frameWord>+] (<inferring> | <affirming>) [<frameWord>+] (<that> | ,) X' },
  { name: 'it-must-be', pattern: '[<they>] <must> [<thus>] <toBe> <that> X' },
  { name: 'fronted-object', pattern: '<to> &(<all> | <no> | <some>) X', loose: true },
  { name: 'opener', pattern: '<opener> X' },
  { name: 'is-true', pattern: '[<theOne> <claim> [<of>]] <that> X (<be> | <must> <toBe>) (<affirming> | <true>)' },
  { name: 'unknown-lead', pattern: '[<frameWord>+] _ [<frameWord>+] (<that> | ,) X', loose: true },
  { name: 'unknown-leads', pattern: '_ <frameWord>+ _ (<that> | ,) X', loose: true },
  {
    name: 'bare-lead',
    pattern: '<frameWord>+ &(<all> | <no> | <noGlossed> | <some> | <notAll> | <thereIs> | <thereIsNot>) X',
    loose: true,
  },
  { name: 'unknown-tail', pattern: 'X , _', loose: true },
  { name: 'claim-is', pattern: '<theOne> <claim> [<of>] <that> X <be> _', loose: true },
]
