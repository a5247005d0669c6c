/** What a Swahili word names, by its noun class or by a list of common words, and how two words are related. */
import type { Kind, WordRelation } from '../../engine/lexicon.ts'
import { lazy, memoize } from '../../memoize.ts'
import { adjectiveOf, fold, stem as stemOf } from './swahili-stems.ts'
import { isVerb } from './swahili-verbs.ts'

const stem = memoize(stemOf)
const stemsOf = (list: string, separator: RegExp | string = /\s+/) =>
  list.split(separator).map((word) => stem(fold(word)))
function oneOf(list: string): (word: string) => boolean {
  const stems = lazy(() => new Set(stemsOf(list)))
  return (word) => stems().has(stem(word))
}
function pairedIn(list: string): (a: string, b: string) => boolean {
  const groups = lazy(() => list.split(/\s+/).map((group) => stemsOf(group, '/')))
  return (a, b) => groups().some((group) => group.includes(a) && group.includes(b))
}

/** Given names that are no common nouns, as Baraka (blessing) and Zawadi (gift) are. */
const NAMES = new Set(
  `juma ali hamisi hassan hasani husseini omari saidi salim salimu rashidi musa issa yusufu yusuf ibrahimu abdalla abdallah
  athumani bakari daudi yohana petro paulo yakobo yosefu kamau otieno mwangi njoroge john peter james tom david amina asha aisha fatuma fatima halima
  mwajuma mwanaisha zainabu zuhura khadija mariamu maria mary anna rehema wanjiku akinyi sara sarah esta sokrate socrates sokrates sokratesi plato aristotle`.split(
    /\s+/,
  ),
)
export const isName = (word: string) => NAMES.has(word)

export const isAnimal =
  oneOf(`mnyama mdudu mamalia mtambaazi reptilia amfibia ndege samaki mbwa paka ng'ombe mbuzi kondoo punda farasi ngamia nguruwe
  kuku bata njiwa tai bundi kunguru kasuku mbuni korongo mwewe tausi pengwini simba chui duma fisi mbweha dubu tembo ndovu twiga kifaru kiboko nyati swala
  pundamilia nyani tumbili sokwe sungura panya popo nyoka chatu mjusi mamba kobe kasa kinyonga chura papa nyangumi pomboo pweza kaa konokono nyuki nyigu
  mbu nzi kipepeo siafu mchwa nzige buibui mnyoo`)

/** People outside the m-/wa- class, and those of its singulars that no ending gives away. */
const isPerson =
  oneOf(`binadamu daktari dereva fundi askari polisi rubani nahodha baharia seremala hakimu jaji wakili waziri rais profesa kasisi padri shehe
  imamu meneja katibu karani bwana bibi baba mama kaka dada babu shangazi binamu ndugu rafiki jirani adui abiria raia shahidi shujaa bingwa yatima
  kijana kiongozi kipofu kiziwi kinyozi kibarua mtu mtoto mzee mke mume mwanamke mwanamume mvulana msichana mwalimu mkulima mgeni mgonjwa mfalme mjomba
  mbunge mteja mpishi mvuvi mwizi mshairi msomi msanii mhandisi mhasibu mhunzi mtalii mtaalamu mwandishi muuguzi mlinzi mzazi mtumishi mwongo mjinga
  mgiriki mkenya mtanzania mwafrika mzungu mkristo mwislamu mimi wewe yeye`)

/** Adjectives that keep one form. */
const isInvariable =
  oneOf(`hodari jasiri safi tajiri maskini ghali rahisi imara dhaifu bora hatari muhimu tayari laini halali haramu maarufu salama hai
  kamili sahihi shupavu mahiri stadi wazi`)
export const isAdjective = (word: string) => adjectiveOf(word) !== undefined || isInvariable(word)

const PERSON = /^(?:mwana...|m[^ai].+aji$|m(?:fanya|piga)|wa(?!kati$|li$|vu$|ya$|zo$|raka$|jibu$|nga$|ridi$)...)/
const THING = /^(?:mi|ki|vi|ch|vy)..|^u../
const isThing =
  oneOf(`mti mmea mto mlima mji mkate mpira meza gari nyumba jengo jiwe ua tunda embe ndizi nguo sayari nyota baiskeli meli kalamu sanduku
  samani dawa maji sarafu`)

/** A noun stands first in its term. */
export function kindOf([head]: readonly string[]): Kind | undefined {
  if (!head || /^(?:kitu|vitu|kiumbe|viumbe|wale|wote)$/.test(head)) return undefined
  if (isAnimal(head)) return 'animal'
  if (isName(head) || isPerson(head)) return 'person'
  if (isVerb(head) || isAdjective(head) || /^(?:[wyzl]?ana|[uik]i?na|vina|\w+enye)$/.test(head)) return 'quality'
  if (isThing(head) || THING.test(head)) return 'thing'
  return PERSON.test(head) ? 'person' : undefined
}

const areSynonyms =
  pairedIn(`mtu/binadamu/mwanadamu tembo/ndovu daktari/tabibu/mganga gari/motokaa shule/skuli pesa/hela/fedha mwanasheria/wakili
  mgonjwa/mwele mtambaazi/reptilia mwalimu/mkufunzi rafiki/sahibu maskini/fukara tajiri/mkwasi jasiri/shujaa/shupavu huishi/hukaa huruka/hupaa
  chakula/mlo nguo/vazi samani/fanicha mfanyakazi/mwajiriwa mjinga/mpumbavu mwerevu/mjanja hufa/hufariki barabara/njia ugonjwa/maradhi`)
const areOpposites =
  pairedIn(`kubwa/dogo refu/fupi zito/epesi zuri/baya ema/baya ema/ovu nene/embamba pana/embamba bichi/bivu safi/chafu gumu/laini gumu/rahisi
  ghali/rahisi tajiri/maskini imara/dhaifu halali/haramu hatari/salama kali/pole jasiri/mwoga mwerevu/mjinga kijana/mzee pya/kongwe kweli/uongo rafiki/adui
  mwanamke/mwanamume hufaulu/hufeli hushinda/hushindwa hai/mfu shufwa/witiri`)

/** The endings by which a verb names its doer: imba and mwimbaji, pika and mpishi, linda and mlinzi. */
const DOERS: [RegExp, string][] = [
  [/$/, ''],
  [/$/, 'ji'],
  [/a$/, 'i'],
  [/ka$/, 'shi'],
  [/[dg]a$/, 'zi'],
  [/a$/, 'zi'],
  [/a$/, 'vi'],
  [/i$/, 'iaji'],
]
const doersOf = memoize((verb) =>
  DOERS.flatMap(([ending, becomes]) =>
    ['m', 'mku'].map((prefix) => stem(prefix + verb.slice(2).replace(ending, becomes))),
  ),
)
const isDoerOf = (noun: string, verb: string) => verb.startsWith('ku') && doersOf(verb).includes(noun)

export function relate(first: string, second: string): WordRelation | undefined {
  const [a, b] = [stem(first), stem(second)]
  if (a === b) return undefined
  if (areSynonyms(a, b)) return 'synonym'
  if (areOpposites(a, b)) return 'opposite'
  return isDoerOf(a, b) || isDoerOf(b, a) ? 'derived' : undefined
}

const NUMBERS = 'mbili tatu nne tano sita saba nane tisa kumi'.split(' ')
export function numberOf([word = '']: readonly string[]): number | undefined {
  const place = NUMBERS.indexOf(stem(word))
  return place < 0 ? { ishirini: 20, mia: 100, elfu: 1000 }[word] : place + 2
}
