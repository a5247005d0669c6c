/** Takes off inflections and nothing else. Snowball also joins Fischer with Fisch, and Politiker with Politik. */

/** The nouns with a plural in -er are a closed class. Elsewhere -er makes a new word. */
const PLURAL_IN_ER =
  /(kind|mann|buch|haus|^ei|[^aeiou]ei|bild|feld|geld|glied|kleid|licht|lied|rind|schild|schwert|brett|gesicht|gespenst|geist|leib|gott|wald|wurm|rand|strauch|tum|amt|bad|band|blatt|dach|dorf|fach|fass|glas|grab|gras|gut|holz|horn|huhn|kalb|korn|kraut|lamm|land|loch|maul|mund|nest|rad|schloss|tal|tuch|volk|weib|wort)er$/
/** An adjective used as a noun: ein Sterblicher, ein Gelehrter. */
const ADJECTIVE_IN_ER =
  /(..lich|..ig|...isch|...bar|..sam|..los|..haft|..end|wachsen|deutsch|^ge...+(?:t|en)|stellt|wandt|kannt|beamt|krank)e[rm]$/
/** Words that would lose their identity with their umlaut or ending: Bär and Bar, Eisen and Eis. */
const KEPT = /^(?:(bär|säg|küch|stück|schön|zähl|würd|bürg)(?:e|en|es)?|(eisen|reise|bürger|schüler|wagen|regen)[ns]?)$/
/** Where a final t is far more often a verb's ending than part of a noun. */
const VERB_ENDING = /(?<=..(?:[bghlpz]|[hmr]m|aum|[hn]n|ein|[cln]k|[fpu]f|eif|[hr]r|..er|ss))t$/

const AFTER_WEAK_SYLLABLE = /(?<=[aeiouy].*e[lr])[ns]$/

const withoutUmlauts = (word: string) => word.replaceAll('ä', 'a').replaceAll('ö', 'o').replaceAll('ü', 'u')

export function stem(word: string): string {
  const kept = KEPT.exec(word)
  if (kept) return kept[1] ?? kept[2]!
  return withoutUmlauts(word)
    .replace(/'s$|(?<=guru|emu|gnu|uhu|kakadu)s$/, '')
    .replace(/kakteen$/, 'kaktus')
    .replace(/(?<=...)leute$/, 'mann')
    .replace(/innen$/, 'in')
    .replace(AFTER_WEAK_SYLLABLE, '')
    .replace(PLURAL_IN_ER, '$1')
    .replace(ADJECTIVE_IN_ER, '$1')
    .replace(/(?<=..[ai]l)ien$/, '')
    .replace(/(?<=..)e[ns]?$/, '')
    .replace(/(?<=...)ens?$/, '')
    .replace(AFTER_WEAK_SYLLABLE, '')
    .replace(/(?<=.[^aeiou][ui]s|bus)s$/, '')
    .replace(/(?<=..[^ae])us$|(?<=..[^at])um$|(?<=..(?:m|zz|ll))as?$/, '')
    .replace(/(?<=..[^aeious]|..[aoy]|.[^ea][iu])s$(?<![^s]chs|^[^aeiou]*[aeiou][lnr]s)/, '')
    .replace(/(?<=..(?:[dt]|[ftg][mn]|chn))et$/, '')
    .replace(VERB_ENDING, '')
    .replace(/(?<=..[^aeiou])el$/, 'l')
}
