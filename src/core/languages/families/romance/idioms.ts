/** Wordings that do not fall into an opening and a predication. */
import type { Rule } from '../../../engine/rules.ts'
import { generic, recurring } from './openings.ts'
import type { Leads } from './predications.ts'

export const requirements = ({ have }: Leads): Rule[] => [
  {
    name: 'only',
    type: 'A',
    pattern: '<onlyThe> P [<rel>] <concord> (<is> | <everIs>) <complement> S',
    lists: 'P',
    example: { es: 'Solo los {socios} son [votantes]' },
  },
  {
    name: 'not-without',
    type: 'A',
    pattern:
      '(<nothing> <concord> (<is> | <everIs>) | <thereIsNot> <nothing> <thatIs>) <complement> S <withoutBeing> <complement> P',
    ...generic,
    lists: null,
    example: { es: 'Nadie es [juez] sin ser {jurista}' },
  },
  {
    name: 'none-without',
    type: 'A',
    pattern: '<thereIsNo> S <without> !<infinitive> P',
    lead: `${have} `,
    example: { es: 'No hay [rosa] sin {espinas}' },
  },
  {
    name: 'only-verb',
    type: 'A',
    pattern: '<onlyThe> P [<rel>] <concord> &<knownVerb> S',
    lists: 'P',
    example: { es: 'Solo los {socios} [pueden votar]' },
  },
  {
    name: 'only-any-verb',
    type: 'A',
    pattern: '<onlyThe> P [<rel>] <concord> <unknownVerb> &{verb} S',
    lists: 'P',
    example: { es: 'Nadie salvo los {socios} [opina]' },
  },
  {
    name: 'the-only',
    type: 'A',
    pattern: '<theOnly> [<dummy> (<thatIs> | <rel>) | <thatIs> | <rel>] S <be> <complement> P',
    lists: 'P',
    example: { es: 'Los únicos [votantes] son los {socios}' },
  },
  {
    name: 'sufficient',
    type: 'A',
    pattern: '<beingA> S (<be> <sufficient> | <suffices>) <inOrderTo> P',
    lists: null,
    example: { es: 'Ser [inquilino] es suficiente para ser {residente}' },
  },
  {
    name: 'it-suffices',
    type: 'A',
    pattern: '[<they>] (<be> <sufficient> | <suffices>) [<with> | <of>] <beingA> S <inOrderTo> P',
    lists: null,
    example: { es: 'Basta con ser [inquilino] para ser {residente}' },
  },
  {
    name: 'to-be-it-suffices',
    type: 'A',
    pattern: '<inOrderTo> P [<they>] (<be> <sufficient> | <suffices>) [<with> | <of>] <beingA> S',
    lists: null,
    example: { es: 'Para ser {residente} basta ser [inquilino]' },
  },
  {
    name: 'necessary',
    type: 'A',
    pattern: '<beingA> P <be> <necessary> <inOrderTo> S',
    lists: null,
    example: { es: 'Ser {residente} es condición necesaria para ser [votante]' },
  },
  {
    name: 'one-must',
    type: 'A',
    pattern: '<oneMust> <beingOrDoing> P <inOrderTo> S',
    lists: null,
    example: { es: 'Hay que ser {residente} para [votar]' },
  },
  {
    name: 'to-be-one-must',
    type: 'A',
    pattern: '<inOrderTo> S <oneMust> <beingOrDoing> P',
    lists: null,
    example: { es: 'Para ser [votante] es necesario ser {residente}' },
  },
]

export const impossibilities: Rule[] = [
  {
    name: 'impossible-both',
    type: 'E',
    pattern:
      '(<itIsImpossible> (<that> <whatever> <is> | [<of>] <toBe>) | <nothing> <concord> (<is> | <everIs>)) [<both> | <atOnce>] <complement> S (<and> | <bothAnd>) <complement> P',
    lists: null,
    example: { es: 'Es imposible ser [juez] y {reo}' },
  },
  {
    name: 'impossible-for',
    type: 'E',
    pattern: '<itIsImpossible> (<that> | <by> | <to>) (<any> | <noun>) S (<is> | [<of>] <everBe>) <complement> P',
    example: { es: 'Es imposible para un [oboe] ser una {trompa}' },
  },
  {
    name: 'never-is',
    type: 'E',
    pattern: '<never> [<not>] <be> !<true> (<any> | <noun>) S <a> P',
    example: { es: 'Nunca es un [oboe] una {trompa}' },
  },
  {
    name: 'no-ever-was',
    type: 'E',
    pattern: '<no> S <concord> !(<was> {participle}) <everWas> <complement> P',
    ...generic,
    provided: 'subject-keeps-tense',
    example: { es: 'Ningún [rey] ha sido nunca {poeta}' },
  },
  {
    name: 'no-thing-both',
    type: 'E',
    pattern:
      '<notOne> [<single>] <dummy> <concord> (<is> | <everIs>) [<both> | <atOnce>] <complement> S (<and> | <bothAnd>) <a> P',
    example: { es: 'Ningún objeto es un [laúd] y un {piano}' },
  },
  {
    name: 'do-not-exist',
    type: 'E',
    pattern: '<noun> S <rel> <is> <complement> P <doNotExist>',
    example: { es: 'Los [gansos] que son {cisnes} no existen' },
  },
  {
    name: 'never-a',
    type: 'E',
    pattern: '<never> (<any> | <noun>) S <concord> (<is> | <everIs>) <complement> P',
    example: { es: 'En ningún caso un [oboe] es una {trompa}' },
  },
  {
    name: 'no-instances',
    type: 'E',
    pattern: '<thereIsNo> <members> <where> (<any> | <noun>) S (<is> | <everIs>) <complement> P',
    example: { es: 'No hay casos en que un [oboe] sea una {trompa}' },
  },
  {
    name: 'whatever-cannot-be',
    type: 'E',
    pattern: '<something> <thatIs> S <cannotBe> <complement> P',
    ...generic,
    lists: null,
    example: { es: 'Algo que es un [oboe] no puede ser una {trompa}' },
  },
  {
    name: 'no-can-be',
    type: 'E',
    pattern: '<no> S <concord> <everIs> <complement> P',
    ...generic,
    example: { es: 'Ningún [minero] puede ser un {piloto}' },
  },
  {
    name: 'no-ever-verb',
    type: 'E',
    pattern: '<no> S <concord> &([<clitic>] * <never>) P',
    ...generic,
    example: { it: 'Nessun [monaco] {fuma mai}' },
  },
  {
    name: 'no-never-verb',
    type: 'E',
    pattern: '<no> S <never> &<knownVerb> P',
    ...generic,
    example: { es: 'Ningún [monje] jamás {fuma}' },
  },
  {
    name: 'no-never-any-verb',
    type: 'E',
    pattern: '<no> S <never> <unknownVerb> P',
    ...generic,
    ...recurring,
    example: { es: 'Ningún [monje] jamás {blasfema}' },
  },
  {
    name: 'there-is-no-can-be',
    type: 'E',
    pattern: '<thereIsNo> S <rel> <can> <everBe> <complement> P',
    example: { es: 'No hay [minero] que pueda ser {piloto}' },
  },
  {
    name: 'never',
    type: 'E',
    pattern: '(<all> | <aKind>) S <isNever> <complement> P',
    ...generic,
    example: { es: 'Un [glaciar] nunca es un {volcán}' },
  },
]

export const existence: Rule[] = [
  {
    name: 'some-both',
    type: 'I',
    pattern:
      '((<few> | <atLeast> <a>) <dummy> | <something>) <be> [<both>] <complement> S (<and> | <bothAnd> &<a>) <complement> P',
    lists: null,
    example: { es: 'Algunas cosas son [joyas] y {regalos}' },
  },
  {
    name: 'do-exist',
    type: 'I',
    pattern: '(<theMany> <bare> | <unmarked>) S <rel> <is> <complement> P <exist>',
    example: { es: 'Los [jueces] que son {poetas} existen' },
  },
  {
    name: 'there-is-both-as',
    type: 'I',
    pattern: '<thereIsSome> (<dummy> | <something>) <rel> <is> <both> <complement> S <bothAnd> <complement> P',
    example: { es: 'Hay cosas que son tanto [joyas] como {regalos}' },
  },
  {
    name: 'there-is-nothing-both-as',
    type: 'E',
    pattern: '<thereIsNo> [<dummy>] <rel> <is> <both> <complement> S <bothAnd> <complement> P',
    example: { es: 'No hay cosas que sean tanto [colchas] como {toallas}' },
  },
  {
    name: 'there-is-and-not',
    type: 'O',
    pattern: '<thereIsOneThat> S (<and> | <but>) <notBeforeAll> !<verbStart> <complement> P',
    lists: null,
    example: { es: 'Hay criaturas que son [pulpos] y no {cazadores}' },
  },
  {
    name: 'there-is-both-and',
    type: 'I',
    pattern: '<thereIsOneThat> S <and> !<knownVerb> <complement> P',
    lists: null,
    example: { es: 'Hay una persona que es [juez] y {pintor}' },
  },
  {
    name: 'there-is-nothing-both-and',
    type: 'E',
    pattern: '<thereIsNothingThat> S <and> !<knownVerb> <complement> P',
    lists: null,
    example: { es: 'No hay nada que sea un [laúd] y un {piano}' },
  },
  {
    name: 'among-there-are',
    type: 'I',
    pattern: '&<among> <amongThe> S <thereIs> [<few> | <a>] !<rel> <bare> P',
    example: { es: 'Entre los [monjes] hay {poetas}' },
  },
  {
    name: 'among-there-are-no',
    type: 'E',
    pattern: '&<among> <amongThe> S <thereIsNo> <bare> P',
    example: { es: 'Entre los [monjes] no hay {poetas}' },
  },
  {
    name: 'not-all-cleft',
    type: 'O',
    pattern: '[<they>] <isNotAll> [<theMany>] S <rel> <is> <complement> P',
    example: { fr: 'Ce ne sont pas tous les [moines] qui sont {poètes}' },
  },
]

/** The verb or the predicate comes before the subject. */
export const inversions: Rule[] = [
  {
    name: 'all-inverted',
    type: 'A',
    pattern: '<be> <being> [<a>] P (<allThe> | <every>) S',
    example: { es: 'Son {aves} todos los [gansos]' },
  },
  {
    name: 'not-all-inverted',
    type: 'O',
    pattern: '<isNot> [<a>] P (<allThe> | <everything> <such>) S',
    alternative: 'E',
    example: { es: 'No son {blancos} todos los [gansos]' },
  },
  {
    name: 'kind-inverted',
    type: 'A',
    pattern: '<areMany> P:<adjective> <theMany> S',
    ...generic,
    example: { es: 'Son {mortales} los [hombres]' },
  },
  {
    name: 'some-inverted',
    type: 'I',
    pattern: '<be> <being> [<a>] P &(<few> | <atLeast>) !(<a> | <aMany>) <some> S',
    ...recurring,
    example: { es: 'Son {blancos} algunos [gansos]' },
  },
  {
    name: 'no-inverted',
    type: 'E',
    pattern: '<not> <be> <being> [<a>] P <no> S',
    ...generic,
    example: { es: 'No es {mamífero} ningún [pez]' },
  },
  {
    name: 'among-are-some',
    type: 'I',
    pattern: '<among> [<the>] P (<be> | <fallsVerb>) &(<few> | <atLeast>) <some> S',
    example: { es: 'Entre los {poetas} figuran algunos [jueces]' },
  },
  {
    name: 'verb-all',
    type: 'A',
    pattern: '&<knownVerb> !(<have> | <can> | <must>) P <allThe> S',
    ...recurring,
    example: { es: '{Vuelan} todas las [garzas]' },
  },
  {
    name: 'verb-some',
    type: 'I',
    pattern: '&<knownVerb> !(<have> | <can> | <must>) P &<few> !<a> <some> S',
    ...recurring,
    example: { es: '{Vuelan} algunos [peces]' },
  },
  {
    name: 'verb-no',
    type: 'E',
    pattern: '<not> &<knownVerb> !<have> P <no> S',
    ...generic,
    ...recurring,
    example: { es: 'No {vuela} ningún [topo]' },
  },
  {
    name: 'is-name-asked',
    type: 'A',
    pattern: '¿ <isOne> S:<name> <complement> P ?',
    singular: true,
    concludes: true,
    example: { es: '¿Está [Mía] {enferma}?' },
  },
  {
    name: 'is-what-asked',
    type: 'A',
    pattern: '¿ <isOne> !{capital} P:<word> S:<name> ?',
    singular: true,
    concludes: true,
    example: { es: '¿Está {enferma} [Mía]?' },
  },
  {
    name: 'are-all-asked',
    type: 'A',
    pattern: '¿ <be> <all> S:<word> <complement> P ?',
    concludes: true,
    example: { es: '¿Son todos los [gansos] {aves}?' },
  },
]

/** "No hay cuadrados redondos": the predicate is an attribute, and only the argument shows where it starts. */
export const attributes: Rule[] = [
  {
    name: 'there-is-no-such',
    type: 'E',
    pattern: '<thereIsNo> <bare> S (<called> [<a>] | !(<rel> | <article>)) P',
    ...recurring,
    example: { es: 'No hay [esmeraldas] {rojas}' },
  },
  {
    name: 'there-is-such-not',
    type: 'O',
    pattern: '<thereIsSome> <bare> S <notBeforeAll> P',
    ...recurring,
    example: { es: 'Hay [pulpos] no {venenosos}' },
  },
  {
    name: 'there-is-such',
    type: 'I',
    pattern: '<thereIsSome> <bare> S (<called> [<a>] | !(<rel> | <article>)) P',
    ...recurring,
    example: { es: 'Hay [pulpos] {venenosos}' },
  },
]

/** The quantifier stands with the verb. */
export const floating: Rule[] = [
  {
    name: 'kind-all',
    type: 'A',
    pattern: '(<theMany> | <unmarked>) S <be> <allOf> <being> <complement> P',
    example: { es: 'Las [balsas] son todas {plataformas}' },
  },
  {
    name: 'kind-all-belong',
    type: 'A',
    pattern: '<theMany> S (<belongsVerb> <allOf> <belongsTo> | <fallsVerb> <allOf> <within>) <complement> P',
    example: { es: 'Las [avispas] pertenecen todas a la clase de los {insectos}' },
  },
  {
    name: 'the-kind-of',
    type: 'A',
    pattern: '<theOne> S <isOne> <a> <type> <of> P',
    ...generic,
    example: { es: 'El [roble] es un tipo de {árbol}' },
  },
  {
    name: 'kind-not-all',
    type: 'O',
    pattern: '(<theMany> | <unmarked> | <aKind>) S <isNotAll> <being> <complement> P',
    example: { es: 'Los [jueces] no siempre son {pintores}' },
  },
  {
    name: 'kind-sometimes',
    type: 'I',
    pattern: '(<theMany> | <unmarked> | <aKind>) S (<be> <sometimes> | <sometimes> <be>) <being> <complement> P',
    example: { es: 'Los [jueces] a veces son {pintores}' },
  },
  {
    name: 'individual-is-no',
    type: 'E',
    pattern: '<unmarked> S <not> <isOne> <notOne> P',
    singular: true,
    example: { es: '[Bruno] no es ningún {santo}' },
  },
  {
    name: 'kind-is-no',
    type: 'E',
    pattern: '<theMany> S <not> <be> <notOne> P',
    ...generic,
    example: { es: 'Los [piratas] no son ningunos {santos}' },
  },
]

export const persons: Rule[] = [
  {
    name: 'i-am',
    type: 'A',
    pattern: 'S:<speaker> <iAm> <complement> P',
    singular: true,
    example: { es: '[Yo] soy {marinero}' },
  },
  {
    name: 'i-am-not',
    type: 'E',
    pattern: 'S:<speaker> <iAmNot> <complement> P',
    singular: true,
    example: { es: '[Tú] no eres {marinero}' },
  },
  // The verb alone shows who is meant, and a rewording makes it one term with its pronoun.
  {
    name: 'am',
    type: 'A',
    pattern: '!<numeral> S:<iAm> <complement> P',
    singular: true,
    example: { es: '[Soy] {marinero}' },
  },
  {
    name: 'am-not',
    type: 'E',
    pattern: '<not> S:<iAm> <complement> P',
    singular: true,
    example: { es: 'No [soy] {marinero}' },
  },
  {
    name: 'same-as',
    type: 'A',
    pattern: 'S:<name> <isOne> [<theSameAs>] P:<name>',
    singular: true,
    identity: true,
    example: { es: '[Cicerón] es {Tulio}' },
  },
  {
    name: 'not-same-as',
    type: 'E',
    pattern: 'S:<name> <isNot> [<theSameAs>] P:<name>',
    singular: true,
    identity: true,
    example: { es: '[Cicerón] no es {César}' },
  },
]
