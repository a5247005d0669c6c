/** The ways to start a clause. */
import type { Opening, Traits } from '../../../engine/rules.ts'

const universal = { affirmed: 'A', denied: 'E' } as const
const negative = { affirmed: 'E', denied: 'A' } as const
const particular = { affirmed: 'I', denied: 'O' } as const

/** A subject with no quantifier speaks of the whole kind. Under "it is false that", it may speak of all or of some. */
export const generic: Traits = { whenFalse: null }
export const recurring: Traits = { provided: 'terms-recur' }
/** "All … not" can mean none or not all. */
const mayMeanNotAll = { whenDenied: { alternative: 'O' } } as const

/** "Quien es médico y piloto" is both, while "los médicos y pilotos" are either. So an opening is first tried as the former. */
const withDescriptions = (openings: Opening[]): Opening[] =>
  openings.flatMap((opening) => [{ ...opening, pattern: `&<oneWho> ${opening.pattern}`, lists: null }, opening])

/** "Tous les chats ne sont pas noirs" says that some are not. */
export const allNotAsNotAll = withDescriptions([
  {
    name: 'all-the',
    pattern: '<allThe> S',
    affirmed: null,
    denied: 'O',
    alternative: 'E',
    example: { fr: 'Tous les [chats] ne sont pas {noirs}' },
  },
])

export const universals = withDescriptions([
  {
    name: 'any',
    pattern: '<any> S',
    ...universal,
    whenFalse: 'E',
    whenDenied: { whenFalse: 'A' },
    example: { es: 'Cualquier [nuez] es una {semilla}' },
  },
  { name: 'all', pattern: '<all> S', ...universal, ...mayMeanNotAll, example: { es: 'Todo [soneto] es un {poema}' } },
  {
    name: 'no',
    pattern: '<no> S <concord>',
    ...negative,
    ...generic,
    whenDenied: { whenFalse: undefined },
    example: { es: 'Ningún [violín] es un {tambor}' },
  },
])

/** Nothing denies "quien no estudia" in part, so it has no other reading. */
export const whoever: Opening = {
  name: 'whoever',
  pattern: '!<allOf> &<oneWho> (<those> | <whoever>) [<thatIs> | <rel> | <be> [<a>]] S',
  ...universal,
  ...generic,
  lists: null,
  example: { es: 'Los que son [sastres] no son {ricos}' },
}

const amounts: Opening[] = [
  {
    name: 'only-some',
    pattern: '<only> (<some> | <notMany> [<ofThese>]) S',
    ...particular,
    quantity: 'only-a-few',
    example: { es: 'Solo algunos [yunques] son {pesados}' },
  },
  {
    name: 'most',
    pattern: '<most> <ofThese> S',
    ...particular,
    quantity: 'most',
    example: { es: 'La mayoría de los [búhos] son {cazadores}' },
  },
  {
    name: 'few',
    pattern: '<notMany> [<ofThese> | <thingsThat>] S',
    ...particular,
    quantity: 'few',
    example: { es: 'Pocas [teteras] son {silenciosas}' },
  },
  {
    name: 'many',
    pattern: '<many> [<ofThese> | <thingsThat>] S',
    ...particular,
    quantity: 'many',
    example: { es: 'Muchos [alumnos] son {ciclistas}' },
  },
  {
    name: 'there-are-many',
    pattern: '<thereIs> <many> [<ofThese> | <thingsThat>] S <rel>',
    ...particular,
    quantity: 'many',
    example: { es: 'Hay muchos [alumnos] que son {ciclistas}' },
  },
  {
    name: 'several',
    pattern: '<several> [<ofThese> | <thingsThat>] S',
    ...particular,
    quantity: 'several',
    example: { es: 'Varios [hurones] son {albinos}' },
  },
  {
    name: 'number',
    pattern: '[<atLeast>] N:<numeral> [<ofThese>] <bare> S',
    ...particular,
    quantity: 'number',
    example: { es: 'Tres [colchas] están {rotas}' },
  },
]

export const quantified: Opening[] = [
  whoever,
  ...universals,
  {
    name: 'neither',
    pattern: '<nor> <noun> S <nor> <noun> Q <concord>',
    affirmed: 'E',
    denied: null,
    ...generic,
    subject: 'S or Q',
    example: { es: 'Ni los [gatos] ni los perros son {aves}' },
  },
  {
    name: 'false-no',
    pattern: '[<frameWord>+] <isFalse> <no> S <concord>',
    ...particular,
    example: { es: 'Es falso que ninguna [duna] sea una {playa}' },
  },
  {
    name: 'none-after',
    pattern: '<unmarked> S <noneAfter> &(<be> | <knownVerb>)',
    affirmed: 'E',
    denied: null,
    ...generic,
    example: { pt: '[Criança] nenhuma é {juiz}' },
  },
  {
    name: 'sometimes',
    pattern: '<sometimes> [<theMany>] <bare> S',
    ...particular,
    ...generic,
    example: { es: 'A veces los [jueces] son {poetas}' },
  },
  ...withDescriptions([
    ...amounts,
    {
      name: 'not-all',
      pattern: '<notAll> S <concord>',
      affirmed: 'O',
      denied: 'I',
      example: { es: 'No todos los [faroles] son {rojos}' },
    },
    { name: 'some', pattern: '<some> S', ...particular, example: { es: 'Algunas [nutrias] son {mascotas}' } },
  ]),
  { name: 'one-or-two', pattern: '<a> S <orTwo>', ...particular, example: { es: 'Un [laúd] o dos son {copias}' } },
  {
    name: 'there-is-no',
    pattern: '<thereIsNo> <notNested> S [<few> | <noneAfter>] <rel>',
    ...negative,
    example: { es: 'No hay [garzas] que sean {patos}' },
  },
  {
    name: 'there-is-nothing-both',
    pattern: '<thereIsNothingThat> S <andIt>',
    ...negative,
    lists: null,
    example: { es: 'No hay nada que sea un [laúd] y sea un {piano}' },
  },
  {
    name: 'there-is',
    pattern: '<thereIsSome> <notNested> S <rel>',
    ...particular,
    example: { es: 'Hay [flautas] que son {juguetes}' },
  },
  {
    name: 'there-is-both',
    pattern: '<thereIsOneThat> S <andIt>',
    ...particular,
    lists: null,
    example: { es: 'Hay personas que son [sastres], pero no son {poetas}' },
  },
  {
    name: 'some-found',
    pattern: '<some> S <found> <rel>',
    ...particular,
    example: { es: 'Algunos [monjes] existen que son {poetas}' },
  },
  {
    name: 'some-of-them',
    pattern: '<thereIs> [<a>] S (<and> | <but> | ,) <someOfThem>',
    ...particular,
    example: { es: 'Hay [sastres], y algunos de ellos son {poetas}' },
  },
  {
    name: 'all-of-them',
    pattern: '<thereIs> [<a>] S (<and> | ,) (<allOf> | <every>) [<ofThem> | <they>]',
    ...universal,
    example: { es: 'Hay [sastres], y todos ellos son {poetas}' },
  },
  {
    name: 'among-some',
    pattern: '<amongThe> S <someOfThem>',
    ...particular,
    example: { es: 'Entre las [óperas], algunas son {comedias}' },
  },
  {
    name: 'among-none',
    pattern: '<amongThe> S (<notOne> [<ofThem>] <concord> | <thereIsNot> [<notOne>] <rel>)',
    ...negative,
    example: { es: 'Entre las [óperas], ninguna es una {comedia}' },
  },
  {
    name: 'among-all',
    pattern: '<amongThe> S (<allOf> | <every>) [<ofThem>]',
    ...universal,
    ...mayMeanNotAll,
    example: { es: 'De las [óperas], todas son {dramas}' },
  },
  {
    name: 'each-of-them',
    pattern: '<noun> S , (<allOf> | <every>) [<ofThem> | <they>]',
    ...universal,
    example: { es: 'Las [óperas], todas ellas son {dramas}' },
  },
]

const complement: Traits = { subject: 'not S', lists: null }
/** "Quien no es rico y famoso" may deny both or one. */
const notS = '!(<word> <and> <word>) S'

export const complemented: Opening[] = [
  {
    name: 'all-that-are-not',
    pattern: `((<all> | <the> | &<those>) <thatIsNot> | <whoever> <isNotOrDoesNot>) ${notS}`,
    ...universal,
    ...generic,
    ...complement,
    example: { es: 'Todo lo que no es [metal] es {aislante}' },
  },
  {
    name: 'none-that-are-not',
    pattern: `<no> <thatIsNot> ${notS} <concord>`,
    ...negative,
    ...generic,
    ...complement,
    example: { es: 'Nada que no sea [metal] es un {imán}' },
  },
  {
    name: 'not-all-that-are-not',
    pattern: `<notAll> <thatIsNot> ${notS} <concord>`,
    affirmed: 'O',
    denied: 'I',
    ...complement,
    example: { es: 'No todo lo que no es [metal] es {aislante}' },
  },
  {
    name: 'some-that-are-not',
    pattern: `<some> <thatIsNot> ${notS}`,
    ...particular,
    ...complement,
    example: { es: 'Algunas cosas que no son [metales] son {duras}' },
  },
  {
    name: 'there-is-none-that-is-not',
    pattern: `<thereIsNo> <thatIsNot> ${notS} <rel>`,
    ...negative,
    ...complement,
    example: { es: 'No hay nada que no sea [metal] que sea un {imán}' },
  },
  {
    name: 'there-is-one-that-is-not',
    pattern: `<thereIsSome> <thatIsNot> ${notS} <rel>`,
    ...particular,
    ...complement,
    example: { es: 'Hay cosas que no son [metales] que son {duras}' },
  },
]

const condition = { ...universal, ...generic, lists: null }

export const conditions: Opening[] = [
  {
    name: 'if-not',
    pattern: `<if> <whatever> <isNotOrDoesNot> ${notS} <then>`,
    ...condition,
    ...complement,
    example: { es: 'Si alguien no es [socio], entonces es un {invitado}' },
  },
  {
    name: 'if',
    pattern: '<if> (<whatever> <isOrDoes> | <is> <a>) S <then>',
    ...condition,
    example: { es: 'Si algo es un [oboe], entonces es un {instrumento}' },
  },
  {
    name: 'if-such-not',
    pattern: `<if> <a> H:<head> <isNotOrDoesNot> ${notS} <then>`,
    ...condition,
    subject: 'H and not S',
    example: { es: 'Si un ave no [vuela], entonces {corre}' },
  },
  {
    name: 'if-such',
    pattern: '<if> <a> H:<head> <isOrDoes> S <then>',
    ...condition,
    subject: 'H and S',
    example: { es: 'Si un animal [tiene branquias], entonces {respira}' },
  },
]

export const exceptions: Opening[] = [
  {
    name: 'all-except',
    pattern: '<all> S <exceptThe> Q',
    affirmed: 'A',
    denied: null,
    except: 'Q',
    example: { es: 'Todas las [aves], excepto los búhos, son {diurnas}' },
  },
  {
    name: 'everyone-except',
    pattern: '<everyone> <exceptThe> Q',
    affirmed: 'A',
    denied: null,
    subject: 'things',
    except: 'Q',
    example: { es: 'Todos salvo los empleados son {aptos}' },
  },
  {
    name: 'no-except',
    pattern: '<no> S <exceptThe> Q <concord>',
    affirmed: 'E',
    denied: null,
    except: 'Q',
    example: { es: 'Ningún [ave], salvo los búhos, {caza de noche}' },
  },
]

const everything: Traits = { subject: 'things' }

export const everyoneOrNoOne: Opening[] = [
  {
    name: 'nothing',
    pattern: '<nothing> <concord>',
    ...negative,
    ...everything,
    ...generic,
    example: { es: 'Nadie es {perfecto}' },
  },
  {
    name: 'everything',
    pattern: '<everyone>',
    affirmed: 'A',
    denied: null,
    ...everything,
    example: { es: 'Todo el mundo es {mortal}' },
  },
]

export const subjectless: Opening[] = [
  ...everyoneOrNoOne,
  {
    name: 'something',
    pattern: '<something> | <thereIs> (<whoever> | <something> <rel>)',
    ...particular,
    ...everything,
    example: { es: 'Alguien es {culpable}' },
  },
  {
    name: 'not-everything',
    pattern: '<notBeforeAll> <everyone> <concord>',
    affirmed: 'O',
    denied: null,
    ...everything,
    example: { es: 'No todo es {blanco}' },
  },
]

const individual = { ...universal, singular: true } as const

const pronoun: Opening = {
  name: 'pronoun',
  pattern: 'S:<pronoun>',
  ...individual,
  refers: 'individual',
  example: { es: '[Ella] es {tímida}' },
}

/** "Sócrates es hombre, luego es mortal". */
export const leftOut: Opening = {
  name: 'left-out',
  pattern: '~<therefore> !([<not>] [<clitic>] (<areMany> | {verbOfMany}))',
  ...individual,
  ...everything,
  refers: 'individual',
  example: { es: 'Luego es {mortal}' },
}

export const individuals: Opening[] = [
  {
    name: 'named',
    pattern: '<theOne> <thing> <called> S',
    ...individual,
    example: { es: 'La entidad conocida como [Vesta] es un {asteroide}' },
  },
  pronoun,
  { name: 'this-one', pattern: 'S:<thisOne>', ...individual, ...recurring, example: { es: '[Esto] es una {manzana}' } },
  {
    name: 'they',
    pattern: '[<allOf>] S:<pronouns>',
    ...universal,
    ...generic,
    refers: 'previous',
    example: { es: '[Ellos] son {tímidos}' },
  },
  { name: 'a-number', pattern: 'S:<numeral> &([<not>] <isOne>)', ...individual, example: { es: '[Siete] es {impar}' } },
  {
    name: 'individual',
    pattern: '<unmarked> !(<dummy> | <these> <knownVerb> {verb}) S &<singularVerb>',
    ...individual,
    provided: 'name-is-no-predicate',
    example: { es: '[Sócrates] es un {hombre}' },
  },
  {
    name: 'the-individual',
    pattern: '!<eitherOne> <theOne> S',
    ...individual,
    provided: 'subject-is-no-class',
    example: { es: 'El [Ebro] es un {río}' },
  },
]

/** Before a verb that no list holds. */
export const shortIndividuals: Opening[] = [
  pronoun,
  {
    name: 'name',
    pattern: 'S:<name> !([<not>] [<clitic>] {verbOfMany})',
    ...individual,
    provided: 'a-term-recurs',
    example: { es: '[Sócrates] {razona}' },
  },
  {
    name: 'this',
    pattern: 'S:<thisNoun> !([<not>] [<clitic>] {verbOfMany})',
    ...individual,
    provided: 'a-term-recurs',
    example: { es: '[Este loro] {silba}' },
  },
  {
    name: 'the-one',
    pattern: '<theOne> S:<head>',
    ...individual,
    provided: 'subject-is-no-class',
    example: { es: 'El [Ebro] {serpentea}' },
  },
]

export const kinds = withDescriptions([
  {
    name: 'the-kind',
    pattern: '<theMany> [<thingsThat>] S',
    ...universal,
    ...generic,
    example: { es: 'Los [tejones] son {excavadores}' },
  },
  {
    name: 'kind',
    pattern: '<unmarked> [<thingsThat>] S',
    ...universal,
    ...generic,
    example: { pt: '[Texugos] são {escavadores}' },
  },
])

/** "Un cocinero evita los atajos" is said of every cook. */
export const anyOneOfAKind = withDescriptions([
  {
    name: 'a',
    pattern: '<aKind> S !([<not>] [<clitic>] ({past} | <areMany> | {verbOfMany}))',
    ...universal,
    whenFalse: 'E',
    whenDenied: generic,
    example: { es: 'Un [laúd] es un {instrumento}' },
  },
])
