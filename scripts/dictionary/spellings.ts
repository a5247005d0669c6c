import type { WordNet } from './wordnet.ts'

/** A British or older spelling, and the usual one. Pairs such as cheque and check, or tyre and tire, are left apart. */
const CHANGES: [RegExp, string][] = [
  [/(?<=..)our/, 'or'],
  [/(?<=[bghtv])re(?=$|[-bfglp])/, 'er'],
  [/(?<=..[iy])s(?=e|ing|a[bt])/, 'z'],
  [/(?<=en)ce/, 'se'],
  [/(?<=og)ue$/, ''],
  [/[ao]e(?=..)/, 'e'],
  [/(?<=...)ll(?=e[dr]|ing|or|ous|ist|en|ery)/, 'l'],
  [/(?<=.[aio])l(?=$|ment|ful)/, 'll'],
  [/(?<=dg)e(?=ment)/, ''],
  [/(?<=gram)me$/, ''],
  [/(?<=[gkvz])e(?=ing|able)/, ''],
  [/(?<=m)oul/, 'ol'],
  [/grey/, 'gray'],
  [/plough/, 'plow'],
  [/sceptic/, 'skeptic'],
  [/sulph/, 'sulf'],
  [/-/g, ''],
]

const PAIRS = `aeroplane airplane, aluminium aluminum, artefact artifact, cosy cozy, doughnut donut, gaol jail,
jewellery jewelry, manoeuvre maneuver, mollusc mollusk, moustache mustache, omelette omelet, practise practice,
pyjama pajama, pyjamas pajamas, whisky whiskey, yoghurt yogurt`

/** Spellings of one word share most of their senses, which "timbre" and "timber" do not. */
function shareSenses(wordNet: WordNet, variant: string, usual: string): boolean {
  const [ours, theirs] = [variant, usual].map((word) =>
    wordNet.sensesOf(word).flatMap((sense) => (sense.isCapitalised ? [] : [sense.synset])),
  )
  const shared = ours!.filter((synset) => theirs!.includes(synset)).length
  return shared > 0 && shared * 2 >= ours!.length && shared * 3 > theirs!.length
}

/** The usual spelling of each word that has another. */
export function findSpellings(wordNet: WordNet): Map<string, string> {
  const next = new Map(PAIRS.split(/,\s+/).map((pair) => pair.split(' ') as [string, string]))
  for (const word of wordNet.senses.keys()) {
    if (next.has(word) || word.includes('_')) continue
    const changed = CHANGES.map(([from, to]) => word.replace(from, to))
    changed.push(CHANGES.reduce((spelling, [from, to]) => spelling.replace(from, to), word))
    const usual = changed.find((each) => each !== word && shareSenses(wordNet, word, each))
    if (usual) next.set(word, usual)
  }
  const last = (word: string): string => (next.has(word) ? last(next.get(word)!) : word)
  return new Map([...next.keys()].map((word) => [word, last(word)]))
}
