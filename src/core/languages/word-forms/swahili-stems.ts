/** Swahili spelling, and the forms that a noun or an adjective takes in each class. */
import pluralize from 'pluralize'
import { memoize } from '../../memoize.ts'
import { infinitive, markVerb } from './swahili-verbs.ts'

const table = (pairs: string) => new Map(pairs.split(/\s+/).map((pair) => pair.split('=') as [string, string]))

/** Machine translation leaves English words in place. The logical ones count as their Swahili twins. */
const TWINS =
  table(`sio=si siyo=si sii=si ndio=ni ndiyo=ni ndiye=ni ndicho=ni ndivyo=ni ndizo=ni ndilo=ni hamna=hakuna kunakuwepo=kuna kwahiyo=hivyo kwahivyo=hivyo
  is=ni are=ni not=si isn't=si aren't=si no=hakuna none=hakuna nothing=hakuna never=kamwe all=wote every=kila each=kila any=yoyote anything=chochote everything=chochote
  some=baadhi that=kwamba which=ambao who=ambao of=ya and=na or=au if=ikiwa unless=isipokuwa except=isipokuwa without=bila only=pekee most=wengi many=wengi
  few=wachache almost=takriban may=huenda might=huenda probably=labda as=kama classified=kuainishwa categorized=kuainishwa considered=kuchukuliwa described=kuelezwa thing=kitu things=vitu creature=kiumbe creatures=viumbe portion=sehemu certain=fulani there=huko cannot=ha'weza can't=ha'weza be=kuwa must=lazima least=angalau number=idadi also=pia therefore=hivyo thus=hivyo hence=hivyo consequently=hivyo`)

export const fold = memoize((word) => TWINS.get(word) ?? markVerb(word))

/** The plurals that no prefix rule reaches: nearly all are of classes 5 and 11. */
const SINGULARS =
  table(`mawe=jiwe macho=jicho meno=jino mambo=jambo maua=ua meko=jiko wanawake=mwanamke wanaume=mwanamume mwanaume=mwanamume wezi=mwizi
  nyimbo=wimbo nyavu=wavu nyembe=wembe nyakati=wakati nyaraka=waraka nyaya=waya nyuzi=uzi nyuso=uso nyufa=ufa ndimi=ulimi ndevu=udevu mbao=ubao mbawa=bawa
  ubawa=bawa mbavu=ubavu kuta=ukuta kucha=ukucha kurasa=ukurasa funguo=ufunguo fagio=ufagio pande=upande panga=upanga pinde=upinde nywele=unywele tepe=utepe
  magonjwa=ugonjwa viwanja=uwanja kiwanja=uwanja miduara=duara mduara=duara nyayo=wayo
  socrates=sokrate sokrates=sokrate sokratesi=sokrate`)

/** Adjectives that agree with their noun are a closed class. */
const ADJECTIVE =
  /^(?:m|wa|mi|ma|ki|vi|ji|n)?(kubwa|dogo|zuri|baya|refu|fupi|gumu|zito|zima|tamu|kali|kavu|nene|pana|pya|bichi|bivu|vivu|chafu|kuu|tupu|nono|kongwe|pole|nyonge|karimu|tiifu|tulivu|vumilivu|kamilifu|tatu|tano|nane|nne)$/
const VOWEL_ADJECTIVE =
  /^(?:mw|wa|w|my|mi|ma|m|ny|ki|vi|j|ch|vy|)(ekundu|eupe|eusi|embamba|epesi|erevu|ema|aminifu|angalifu|ororo|ovu)$/
const IRREGULAR_ADJECTIVES = table(
  'ndefu=refu mbaya=baya mbichi=bichi mbivu=bivu wawili=mbili miwili=mbili mawili=mbili viwili=mbili njema=ema mpya=pya',
)

/** Gives a noun's singular and plural one form. The class stays, as mti (tree) is not kiti (chair). */
function singular(noun: string): string {
  return noun
    .replace(/^vi/, 'ki')
    .replace(/^vy/, 'ch')
    .replace(/^(?:mwa|mia|waa|wa|mw|mi|mu(?=[aeiouh])|w(?=e))(?=..)/, 'm')
}

/** The one form of an adjective that agrees with its noun. */
export const adjectiveOf = (word: string): string | undefined =>
  IRREGULAR_ADJECTIVES.get(word) ?? (ADJECTIVE.exec(word) ?? VOWEL_ADJECTIVE.exec(word))?.[1]

export function stem(written: string): string {
  const word = /(?:..s|men)$/.test(written) ? pluralize.singular(written) : (SINGULARS.get(written) ?? written)
  const adjective = adjectiveOf(word)
  if (adjective) return adjective
  // Wanasiasa (politicians) has the shape of a verb, so its singular must go the same way.
  const bare = markVerb(word.replace(/^(?:ma)+(?=...)/, '').replace(/^mwana/, 'wana'))
  return singular(infinitive(bare).replace(/^ku(?:ku(?=(?:la|nywa|fa)$)|kw(?=enda$))/, 'ku'))
}

/** Wa- and mi- are the plurals of two classes that share a singular: wakunga are midwives, and mikunga eels. */
export function areOneWord(a: string, b: string): boolean {
  const prefixes = [a, b]
    .map((word) => word.slice(0, 2))
    .sort()
    .join()
  return prefixes !== 'mi,wa' || adjectiveOf(a) !== undefined
}
