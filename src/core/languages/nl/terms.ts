import type { TermWords } from '../families/germanic/terms.ts'
import { anyOf } from '../families/germanic/vocabulary.ts'
import { stem } from './stem.ts'
import { DUMMIES, NAMED, PREPOSITIONS } from './words.ts'

export const logical = {
  negation: `${anyOf(`niet nie nee geen nooit nimmer niets niks niemand nergens noch zonder behalve uitgezonderd uitgesloten geenszins allerminst generlei onmogelijk
    ontbreekt ontbreken mist missen faalt falen evenmin not`)} | met uitzondering | in plaats van | afgezien van | <unlike> | <impossible> | <never> !, | (sluit | sluiten) &([*+] uit ($ | dat))`,
  quantity: `${anyOf(`alle alles allen allemaal al elk elke ieder iedere iedereen eenieder sommige sommigen enkele enkelen enig verscheidene meerdere iets iemand alleen slechts uitsluitend
    veel vele velen weinig weinige weinigen talrijke talloze meerderheid merendeel minderheid helft procent ongeveer precies
    minstens hoogstens tenminste minimaal maximaal beide zowel soms vaak dikwijls gewoonlijk doorgaans normaliter zelden gedeeltelijk deels grotendeels overwegend voornamelijk vooral ooit`)}
    | ^ enkel | enige !(<inferring> | <linking>) | (meer | minder) dan | ten (minste | hoogste) | (in | over) het algemeen | in de regel | normaal gesproken | <sometimes> | <happens> | <subsetOf> | tal van | menig | menige`,
  hedge: `<doubt> | ${anyOf('blijkbaar kennelijk zou zouden zal zullen lijkt schijnt zegt volgens')} | mogelijk !([om] [af] te | <inferring>) | lijken !<be> &*`,
  doubt: `${anyOf(`misschien wellicht mogelijkerwijs eventueel waarschijnlijk onwaarschijnlijk vermoedelijk schijnbaar zogenaamd hopelijk
    meeste meesten meestal bijna vrijwel nagenoeg haast nauwelijks amper of tenzij gelooft geloven denkt meent menen vermoedt hoopt betwijfelt betwijfelen betwijfel twijfelachtig onduidelijk onzeker omstreden ontkent ontkennen ontkend betwist weerlegd
    onterecht mythe gerucht drogreden denkbaar beweert`)} | mogelijk &dat | ten onrechte | naar verluidt`,
  connective:
    'en | ofwel | maar | doch | toch | omdat | want | aangezien | hoewel | terwijl | zolang | zodra | voordat | nadat | andersom | omgekeerd | dan &<finite>',
  pronoun:
    'er | hij | zij | ze | we | wij | ik | jij | je | men | hem | hen | ons | waarom | hoe | het &(<be> | <was> | <passive> | $) | (dit | ^ dat) &<finite> | daarvan | ervan | hieruit',
}

const named = `(?:${NAMED.split(/\s+/).join('|')}|geldt|gelden)e?`
const auxiliaries = '(?: (?:wordt|worden|kan|kunnen|is|zijn|staat|staan))*'

export const termWords: TermWords = {
  relatives: 'die dat wat welke wie',
  fillers: 'een de het is zijn zich',
  dummies: DUMMIES,
  modals: 'kunnen moeten mogen worden',
  prepositions: PREPOSITIONS,
  rewrites: [
    [new RegExp(`(^| )als (.+?)${auxiliaries} ${named}${auxiliaries}(?= |$)`), '$1$2'],
    [new RegExp(`(?:(?:^| )(?:wordt|worden|kan|kunnen))*(^| )${named}${auxiliaries} als `), '$1'],
    [
      /(^| )(?:in staat|(?:heeft |hebben |met )?het vermogen)(?: is| zijn| heeft| hebben)?(?: om| tot)? (?:(.*? )??te )?/,
      '$1kunnen $2',
    ],
    [/(^| )(?:wordt |worden )?(?:gemaakt|vervaardigd|bestaat|bestaan)(?: is| zijn)? (?:van|uit) /, '$1van '],
    [/(^| )(?:wordt |worden )?(?:van|uit) (.+) (?:gemaakt|vervaardigd|bestaat|bestaan)(?= |$)/, '$1van $2'],
    [/(^| )bezit(?:ten)?(?= |$)/, '$1hebben'],
    [/(meubel|kleding|bagage)stuk(?:ken)?(?= |$)/, '$1'],
    [/(^| )meubilair(?= |$)/, '$1meubel'],
  ],
  having: ['met', 'hebben'],
  negation: ['niet-', 'niet‑', 'non-'],
  neverLast: anyOf(PREPOSITIONS.replace(' rond', '')),
  stem,
}
