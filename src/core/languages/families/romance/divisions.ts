/** How a term falls into a noun and what is said of it. A verb and its object never do: "cazan ratones" are no mice. */
import type { Division } from '../../../engine/rules.ts'

export const divisions: Division[] = [
  { name: 'former', kind: 'opaque', pattern: 'X:<opaque> H', example: { es: '{antiguos} [senadores]' } },
  { name: 'fake', kind: 'opaque', pattern: 'H X:<opaqueAfter>', example: { es: '[pistolas] {de juguete}' } },
  { name: 'lookalike', kind: 'compound', pattern: '&<lookalike> H:<word> X', example: { es: '[estrellas] {de mar}' } },
  { name: 'whose', kind: 'relation', pattern: 'X:<pointer> H', example: { es: '{mis} [sobrinos]' } },
  {
    name: 'relative',
    kind: 'clause',
    pattern: 'H:<head> <rel> [<is> [<article>]] X',
    example: { es: '[hombres] que {mienten}' },
  },
  { name: 'of', kind: 'relation', pattern: '!<lookalike> H:<head> <ofThe> X', example: { es: '[primos] de {Ana}' } },
  { name: 'named', kind: 'relation', pattern: 'H:<bareNoun> X:<numeral>', example: { es: '[número] {8}' } },
  {
    name: 'place',
    kind: 'clause',
    pattern: '!<lookalike> H:<head> &(<in> | <with> | <ofTrait> | ~<sureNoun> <of> !{capital} <word> $) X',
    example: { es: '[aves] {con cresta}' },
  },
  { name: 'adjective-first', kind: 'adjective', pattern: 'X:<prenominal> H', example: { es: '{buenos} [mapas]' } },
  {
    name: 'adjective',
    kind: 'adjective',
    pattern: '!<lookalike> &(<described> ($ | <preposition>)) H:<word> X',
    example: { es: '[hombres] {honrados}' },
  },
]
