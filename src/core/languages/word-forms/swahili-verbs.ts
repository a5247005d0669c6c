/**
 * A Swahili verb holds its subject's class, its tense, a relative and its negation. This takes the class out and leaves a mark
 * that patterns can see, so one form in a pattern stands for that of every class.
 *
 * | Mark  | Form                                                   | Example                |
 * | ----- | ------------------------------------------------------ | ---------------------- |
 * | `hu'` | affirmative                                            | wanaruka, huruka       |
 * | `o'`  | relative                                               | wanaoruka, kirukacho   |
 * | `ha'` | negative                                               | hawaruki, haziruki     |
 * | `he'` | negative of class 1, which a noun in ha…i can resemble | haruki                 |
 * | `si'` | negative relative                                      | wasioruka, kisichoruka |
 * | `ki'` | conditional                                            | wangeruka, wasiporuka  |
 */
const SUBJECT = '(?:wa|ki|vi|li|ya|zi|tu|a|i|u)'
const relative = (tense: string) =>
  `(?:a${tense}ye|(?:wa|u|tu)${tense}o|ki${tense}cho|vi${tense}vyo|li${tense}lo|(?:ya|i)${tense}yo|zi${tense}zo)`

const anyOf = (list: string) => list.split(/\s+/).join('|')

/** Loans from Arabic keep their last vowel, where other verbs end in -a, and in -i when denied. */
const LOANS =
  anyOf(`ishi hitaji miliki safiri fikiri amini stahili tafiti dumu jibu tibu haribu hesabu jaribu samehe baki rudi
  zidi faulu feli kubali athiri shiriki sali abudu heshimu hifadhi himili stahimili stawi tii ruhusu husu
  dhibiti fahamu thamini ajiri akisi lazimu dai furahi hisi wahi dhani keti tabasamu hitimu fuzu sahau laumu
  rithi dharau hukumu hudumu sifu saini arifu badili adhibu kiri jadili tabiri tafsiri tathmini subiri starehe
  shukuru ghairi sajili`)
const STEM = `([a-z']+a|${LOANS})`
const FUTURE = `ta(?:[a-z']{3,}a|${LOANS})`
/** These start as a relative or a subject prefix does: wana-ogelea, ha-ishi. */
const LIKE_RELATIVE = 'o(?:g|n|t|z|sh|mb|k)(?:a|wa|elea|opa|ea|oza|eza|ezeka|oa|doa|doka|yesha|ekana|ja|ta)'
const LIKE_SUBJECT =
  'ishi|imbi|ibi|itwi|ingii|uzi|umi|ui|undwi|limi|lindi|lii|lipi|liwi|lishi|kimbii|zidi|waki|wazi|tagi|tambai|jali|lipwi|lindwi|limwi|uzwi|itaji|ibiwi|unguzi|ungui'

/** Words that have a verb's shape, and are none. */
const LOOK_ALIKES =
  anyOf(`hakuna hakika ikiwa huenda hai hali haki hati hasi hadi hadhi hadithi habari hatari hatarini hatarishi halisi
  halali harusi hariri haradali handaki harakati hadharani hadubini hayawani hayati hamsini hamisi hasidi
  halmashauri halaiki hakimiliki halihewa hawaii haiti haidr.* halo.* harmoni hatua hatia huduma huruma hukumu hujuma
  [kv]itambaa watawala utawala kitaaluma kitaalamu wana(?:chama|siasa|riadha|sheria|anga|ndoa|kwaya|historia|falsafa|sanaa|soka)`)
const NO_VERB = new RegExp(`^(?:${LOOK_ALIKES})$`)

type Form = [shape: RegExp, mark: string, aspect?: 'done' | 'future' | 'denied']
const form = (source: string, mark: string, aspect?: Form[2]): Form => [new RegExp(`^${source}$`), mark, aspect]

const FORMS = [
  form(`ha(?:wa|ki|vi|li|ya|zi|tu|i|u)?(?:ja|ku)([a-z']{2,}a|${LOANS}|fa|la)`, 'ha', 'done'),
  form(`ha(?:wa|ki|vi|li|ya|zi|tu|i|u)?(${FUTURE})`, 'ha'),
  form(`${SUBJECT}takapo${STEM}`, 'ki'),
  form(`${relative('taka')}${STEM}`, 'o', 'future'),
  form(`${SUBJECT}(${FUTURE})`, 'hu'),
  form(`ha(${LIKE_SUBJECT})`, 'he', 'denied'),
  form(`ha(?:wa|ki|vi|li|ya|zi|tu|i|u)([a-z']+i|[a-z]{4,}u|${LOANS})`, 'ha', 'denied'),
  form(`ha([a-z']+i|${LOANS})`, 'he', 'denied'),
  form(`${SUBJECT}((?:sipo|(?:si)?nge|(?:si)?ngali)[a-z']{2,}a|kiwa)`, 'ki'),
  form(`${relative('si')}${STEM}`, 'si'),
  form(`${SUBJECT}na(${LIKE_RELATIVE})`, 'hu'),
  form(`${relative('na')}${STEM}`, 'o'),
  form(`${relative('li')}${STEM}`, 'o', 'done'),
  form(`${SUBJECT}livyo${STEM}`, 'o', 'done'),
  form(`(?:${SUBJECT}na|hu)${STEM}`, 'hu'),
  form(`${SUBJECT}(?:me|li)([a-z']{3,}a|${LOANS})`, 'hu', 'done'),
]
const SUFFIXED_RELATIVE = new RegExp(`^${relative(`([a-z]{2,}a|ishi)`)}$`)
const MARK = /^(?:hu|o|ha|he|si)'/
const LOAN = new RegExp(`^(?:${LOANS})$`)

function baseOf(stem: string, aspect: Form[2]): string {
  if (aspect === 'future') return `ta${stem}`
  const affirmed = aspect === 'denied' && !LOAN.test(stem) ? stem.replace(/i$/, 'a') : stem
  const base = affirmed.replace(/^ku(?=(?:la|nywa|fa|ja|wa)$)|^kw(?=enda$)/, '')
  // "Is made" and "has been made" are one state, but "dies" and "has died" are two.
  return aspect === 'done' && !/..wa$|ikana$/.test(base) ? `me${base}` : base
}

/** Any other word comes back as it is. */
export function markVerb(word: string): string {
  if (MARK.test(word) || NO_VERB.test(word)) return word
  for (const [shape, mark, aspect] of FORMS) {
    const stem = shape.exec(word)?.[1]
    if (stem) return `${mark}'${baseOf(stem, aspect)}`
  }
  const stem = SUFFIXED_RELATIVE.exec(word)?.slice(1).find(Boolean)
  return stem ? `o'${stem}` : word
}

export const isVerb = (word: string) => MARK.test(word)

/** The infinitive of a marked verb, without its negation. */
export const infinitive = (word: string) => word.replace(MARK, 'ku')
