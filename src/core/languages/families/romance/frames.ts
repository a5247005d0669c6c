/** Words around a clause. */
import type { Frame } from '../../../engine/rules.ts'

export const frames: Frame[] = [
  { name: 'label', pattern: '<premise> , X', example: { es: 'Premisa mayor, todo [soneto] es un {poema}' } },
  {
    name: 'it-is-false',
    pattern: '[<frameWord>+] (<isFalse> | <isNotTrue>) X',
    denies: true,
    example: { es: 'No es cierto que todo [soneto] sea una {sátira}' },
  },
  {
    name: 'it-is-impossible',
    pattern: '<itIsImpossible> <that> X',
    denies: true,
    example: { es: 'Es imposible que todo [soneto] sea una {sátira}' },
  },
  {
    name: 'is-false',
    pattern: '<theClaimThat> X (<be> <falseAtLast> | <isNotTrueAtLast>)',
    denies: true,
    example: { es: 'La idea de que todo [soneto] es una {sátira} no es cierta' },
  },
  {
    name: 'no-doubt',
    pattern: '<noDoubt> [<of>] <that> X',
    example: { es: 'No cabe duda de que todo [soneto] es un {poema}' },
  },
  {
    name: 'it-holds',
    pattern: '[<frameWord>+] (<inferring> | <affirming>) [<frameWord>+] (<that> | ,) X',
    example: { es: 'Es evidente que todo [soneto] es un {poema}' },
  },
  {
    name: 'it-must-be',
    pattern: '[<they>] <must> [<thus>] <toBe> <that> X',
    example: { es: 'Debe ser que todo [soneto] es un {poema}' },
  },
  { name: 'opener', pattern: '<opener> X', example: { es: 'En resumen, todo [soneto] es un {poema}' } },
  {
    name: 'is-true',
    pattern: '<theClaimThat> X (<be> | <must> <toBe>) (<affirming> | <true>)',
    example: { es: 'Que todo [soneto] es un {poema} es evidente' },
  },
  // The one who likes something is the object, and stands where a subject would.
  { name: 'likes', pattern: '<to> &(*+ <pleases>) X', example: { es: 'A todos los [osos] {les gusta la miel}' } },
  // "¿No es cierto que…?" denies nothing.
  {
    name: 'question',
    pattern: '[¿] [<asks>] !(<not> | <interrogative>) X ?',
    concludes: true,
    example: { es: '¿Se sigue que todo [soneto] es un {poema}?' },
  },
]
