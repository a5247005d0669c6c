import { MARK, packWord } from '../../src/core/languages/dictionary/fields.ts'
import type { Fact, WordNet } from './wordnet.ts'

/** Base, past, and participle if it differs. The package has no such lists. */
const VERBS = `arise arose arisen, awake awoke/awaked awoken/awaked, be was/were been, bear bore borne/born,
beat beat beaten/beat, begin began begun, bend bent, bereave bereft/bereaved, beseech besought/beseeched, bet bet/betted,
bid bid/bade bid/bidden, bind bound, bite bit bitten, bleed bled, blow blew blown, break broke broken, breed bred,
bring brought, build built, burn burnt/burned, burst burst, buy bought, cast cast, catch caught, choose chose chosen,
cleave cleft/clove/cleaved cleft/cloven/cleaved, cling clung, clothe clad/clothed, come came come, cost cost/costed,
creep crept, cut cut, deal dealt, dig dug, dive dove/dived dived, do did done, draw drew drawn, dream dreamt/dreamed,
drink drank drunk, drive drove driven, dwell dwelt/dwelled, eat ate eaten, fall fell fallen, feed fed, feel felt,
fight fought, find found, fit fit/fitted, flee fled, fling flung, fly flew flown, forsake forsook forsaken,
freeze froze frozen, get got got/gotten, gild gilt/gilded, give gave given, go went gone, grind ground, grow grew grown,
hang hung/hanged, have had, hear heard, hew hewed hewn/hewed, hide hid hidden, hit hit, hold held, hurt hurt, keep kept,
kneel knelt/kneeled, knit knit/knitted, know knew known, lay laid, lead led, lean leant/leaned, leap leapt/leaped,
learn learnt/learned, leave left, lend lent, let let, lie lay/lied lain/lied, light lit/lighted, lose lost, make made,
mean meant, meet met, mow mowed mown/mowed, pay paid, plead pled/pleaded, prove proved proven/proved, put put,
quit quit/quitted, read read, rend rent, rid rid, ride rode ridden, ring rang/ringed rung/ringed, rise rose risen,
run ran run, saw sawed sawn/sawed, say said, see saw seen, seek sought, sell sold, send sent, set set,
sew sewed sewn/sewed, shake shook shaken, shave shaved shaven/shaved, shear sheared shorn/sheared, shed shed,
shine shone/shined, shoe shod/shoed, shoot shot, show showed shown/showed, shrink shrank/shrunk shrunk, shut shut,
sing sang sung, sink sank/sunk sunk, sit sat, slay slew slain, sleep slept, slide slid, sling slung, slink slunk,
slit slit, smell smelt/smelled, smite smote smitten, sneak snuck/sneaked, sow sowed sown/sowed, speak spoke spoken,
speed sped/speeded, spell spelt/spelled, spend spent, spill spilt/spilled, spin spun, spit spat/spit, split split,
spoil spoilt/spoiled, spread spread, spring sprang/sprung sprung, stand stood, steal stole stolen, stick stuck,
sting stung, stink stank/stunk stunk, strew strewed strewn/strewed, stride strode stridden, strike struck struck/stricken,
string strung, strive strove/strived striven/strived, swear swore sworn, sweat sweat/sweated, sweep swept,
swell swelled swollen/swelled, swim swam swum, swing swung, take took taken, teach taught, tear tore torn, tell told,
think thought, thrive throve/thrived thriven/thrived, throw threw thrown, thrust thrust, tread trod trodden/trod,
upset upset, wake woke/waked woken/waked, wear wore worn, weave wove/weaved woven/weaved, wed wed/wedded, weep wept,
wet wet/wetted, win won, wind wound/winded, wring wrung, write wrote written`

const VERB_PREFIXES = 'be broad for fore in inter mis off out over par pre re type un under up with'.split(' ')

/** These only look like a prefix and an irregular verb. */
const REGULAR_VERBS = ['behave', 'belie', 'belay', 'relay', 'parlay']

/** Positive, comparative and superlative. */
const DEGREES = `good better best, well better best, bad worse worst, badly worse worst, ill worse worst,
far farther/further farthest/furthest, old elder eldest, shy shyer shyest, sly slyer slyest`

const rows = (list: string) => list.split(/,\s+/).map((row) => row.split(' '))

function formFacts(lemma: string, mark: string, forms: string[]): Fact[] {
  return forms.map((form) => [form, mark + packWord(form, lemma)])
}

function* verbFacts(wordNet: WordNet): Generator<Fact> {
  for (const [base, past, participle = past] of rows(VERBS)) {
    for (const prefix of ['', ...VERB_PREFIXES]) {
      const lemma = prefix + base
      if (REGULAR_VERBS.includes(lemma) || !wordNet.sensesOf(lemma, 'verb').length) continue
      const forms = (list: string) => list.split('/').map((form) => prefix + form)
      yield [lemma, MARK.irregularVerb]
      yield* formFacts(lemma, MARK.past, forms(past!))
      yield* formFacts(lemma, MARK.participle, forms(participle!))
    }
  }
}

export function* irregularFacts(wordNet: WordNet): Generator<Fact> {
  yield* verbFacts(wordNet)
  yield* formFacts('be', MARK.third, ['is'])
  yield* formFacts('be', MARK.base, ['am', 'are'])
  yield* formFacts('be', MARK.ing, ['being'])
  yield* formFacts('have', MARK.third, ['has'])
  for (const [positive, comparative, superlative] of rows(DEGREES)) {
    yield* formFacts(positive!, MARK.comparative, comparative!.split('/'))
    yield* formFacts(positive!, MARK.superlative, superlative!.split('/'))
  }
}
