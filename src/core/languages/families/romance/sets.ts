/** Statements about classes as sets. */
import type { Rule } from '../../../engine/rules.ts'

export const sets: Rule[] = [
  {
    name: 'classes-disjoint',
    type: 'E',
    pattern: '<theMany> <classes> <ofThe> S <and> [<ofThe>] P <disjoint>',
    example: { es: 'Los conjuntos de [gansos] y de {cisnes} son disjuntos' },
  },
  {
    name: 'disjoint',
    type: 'E',
    pattern: '<noun> S <and> <noun> P <disjoint>',
    example: { es: 'Los [gansos] y los {cisnes} son mutuamente excluyentes' },
  },
  {
    name: 'empty-overlap',
    type: 'E',
    pattern: '<theOne> <overlap> (<of> | <between>) <noun> S <and> [<of>] <noun> P <be> <empty>',
    example: { es: 'La intersección entre [gansos] y {cisnes} está vacía' },
  },
  {
    name: 'overlaps-with',
    type: 'I',
    pattern: '<whole> [<thingsThat>] S <overlaps> [<with> | <to>] [<the>] <classOf> [<thingsThat>] P',
    example: { es: 'La clase de los [jueces] se solapa con la clase de los {poetas}' },
  },
  {
    name: 'no-overlap',
    type: 'E',
    pattern: '<thereIsNo> <overlap> [<few>] <between> <noun> S <and> <noun> P',
    example: { es: 'No hay superposición entre las [avispas] y las {abejas}' },
  },
  {
    name: 'apart-from',
    type: 'E',
    pattern: '(<all> | <noun>) S <keepsApartFrom> [<classOf>] <noun> P',
    example: { es: 'Las [avispas] no tienen nada en común con las {abejas}' },
  },
  {
    name: 'contains-no',
    type: 'E',
    pattern: '<whole> [<thingsThat>] S <includesNo> [<thingsThat>] P',
    example: { es: 'El conjunto de [medallas] no contiene {monedas}' },
  },
  {
    name: 'overlap',
    type: 'I',
    pattern: '<noun> S <and> <noun> P <overlapping>',
    example: { es: 'Las [balsas] y los {botes} tienen elementos en común' },
  },
  {
    name: 'some-overlap',
    type: 'I',
    pattern: '<thereIs> [<a>] [<few>] <overlap> <between> <noun> S <and> <noun> P',
    example: { es: 'Hay cierta superposición entre [balsas] y {botes}' },
  },
  {
    name: 'includes-some-not',
    type: 'O',
    pattern:
      '<whole> [<thingsThat>] S <includes> [<to>] [<few> | <a>] [<members> | <dummy>] <rel> <isNot> <complement> P',
    example: { es: 'El grupo de los [jueces] incluye a algunos que no son {poetas}' },
  },
  {
    name: 'includes-some',
    type: 'I',
    pattern:
      '<whole> [<thingsThat>] S <includes> [<to>] (<few> [[<members> | <dummy>] <thatIs>] | [<a>] (<thingsThat> | <members> <thatIs>)) P',
    example: { es: 'El grupo de los [jueces] incluye a algunos {poetas}' },
  },
  {
    name: 'consists-of',
    type: 'A',
    pattern: '(<whole> [<thingsThat>] | <entirety> <ofThese>) S (<consists> | <includes> <only>) <complement> P',
    example: { es: 'El grupo de [abadías] está compuesto por {ruinas}' },
  },
  {
    name: 'contains-all',
    type: 'A',
    pattern: '<whole> [<thingsThat>] P <includes> [<to>] <all> S',
    example: { es: 'La clase de los {insectos} incluye a todas las [avispas]' },
  },
  {
    name: 'part-consists-of',
    type: 'I',
    pattern: '[<thereIs>] <portion> <ofThese> S [<rel>] <consists> <complement> P',
    example: { es: 'Un subconjunto de [dedales] se compone de {joyas}' },
  },
  {
    name: 'part-does-not-consist-of',
    type: 'O',
    pattern: '<portion> <ofThese> S <consistsNot> <complement> P',
    example: { es: 'Un subconjunto de [dunas] no está compuesto por {playas}' },
  },
]
