/**
 * Strips inflections only. Snowball also cuts what looks like a verb ending from nouns, so it parts "роман" from
 * "романом" and joins words that merely share a root.
 */
const ENDING = /^(.*?[аеиоуыэюя].*?)(?:[ая]ми|[ыи]ми|[ое]го|[ое]му|[ыи][ехйм]|[ое][йемв]|[ая][ямх]|[ую]ю|[аеиоуыюяьй])$/

/** Bare stems whose last letters look like an ending. */
const WHOLE_STEM =
  /^(?:атом|астроном|агроном|гастроном|диплом|альбом|симптом|фантом|биом|геном|хромосом|аксиом|водоем|прием|объем|шлем|режим|псевдоним|синоним|жених|монах|черепах|реклам|бальзам|коров|остров|полуостров|голов|основ|подков|покров|королев|посев|напев|.*систем|проблем|теорем|поэм|хризантем|эмблем)$/

/** Stems that change from one form to another. */
const IRREGULAR = new Map(
  `люд:человек людьм:человек дет:ребенок детьм:ребенок лошадьм:лошад матер:мать мат:мать дочер:доч дочерьм:доч друз:друг сынов:сын семен:семя сем:семя времен:врем
  хозяин:хозяев хозя:хозяев яиц:яйц заяц:зайц уш:ух куриц:кур чудес:чуд небес:неб щенят:щенок церков:церкв`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
)

/** The only vowel of these stems is fleeting. */
const SHORT_STEM = /^(льв|льд|пс|рт|сн|мх|лб|дн|пн|шв)(?:[аеиуыяю]|[ое][мвй]|[ая](?:м|ми|х))$/
const SHORT_STEMS: Record<string, string> = {
  льв: 'лев',
  льд: 'лед',
  пс: 'пес',
  рт: 'рот',
  сн: 'сон',
  мх: 'мох',
  лб: 'лоб',
  дн: 'ден',
  пн: 'пен',
  шв: 'шов',
}

function withoutEnding(word: string): string {
  if (WHOLE_STEM.test(word)) return word
  const short = SHORT_STEM.exec(word)
  if (short) return SHORT_STEMS[short[1]!]!
  // The plural of "цветок" is nearly that of "цвет", a colour.
  if (/^цвет(?:ы|ов|ам|ами|ах)$/.test(word)) return 'цветок'
  // A science is not its scientist, nor a family a seed.
  const kept = /^(.+(?:лог|соф|граф|ном|ург)и|семь|музе)(?:[яиюей]|е[йвм]|ям|ями|ях)$/.exec(word)
  if (kept) return kept[1]!
  if (word === 'семей') return 'семь'
  const stem = ENDING.exec(word)?.[1] ?? word
  return stem.replace(/(?<=[аеиоуыэюя].*)[еиь]$/, '')
}

export function stem(word: string): string {
  const verb = word.replace(/(?<=т|ть|щ[а-я]{2,3})ся$/, '')
  const bare = withoutEnding(verb)
  const even = (IRREGULAR.get(bare) ?? bare)
    .replace(/(?<=..[ая]н)ин$/, '')
    .replace(/(?<=...)[ео]н(?:ок|к)$/, 'ят')
    // Both numbers of a verb, and its participle. A noun that ends alike changes in all its forms, so it stays one term.
    .replace(/(?<=...)[ую][тщ]$|(?<=^[пжл].)[ую][тщ]$/, 'ет')
    .replace(/(?<=...)(?:я[тщ]|(?<=[жчшщ])а[тщ])$/, 'ит')
    .replace(/^едят$|^едящ$/, 'ест')
    .replace(/нн$/, 'н')
    // A fleeting vowel: камень and камни, кошек and кошки, палец and пальцы.
    .replace(/(?<=[аеиоуыэюя].*)[оеьй](?=[кцнлр]$)/, '')
  return verb === word ? even : `${even}ся`
}
