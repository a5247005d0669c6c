/**
 * Strips inflections only. Snowball also cuts what looks like a verb ending from nouns, so it parts "роман" from
 * "романом", and it joins words that merely share a root.
 */
const ENDING = /^(.*?[аеиоуыэюя].*?)(?:[аяыи]ми|[ое]го|[ое]му|[ыи][ехйм]|[ое][йемв]|[ая][ямх]|[ую]ю|[аеиоуыюяьй])$/

/** Stems whose last letters look like an ending. */
const WHOLE_STEM =
  /^(атом|астроном|агроном|гастроном|диплом|альбом|симптом|фантом|биом|геном|паром|перелом|.+одром|синдром|хромосом|аксиом|водоем|прием|объем|подъем|режим|псевдоним|синоним|жених|отдых|монах|запах|черепах|реклам|ислам|бальзам|коров|остров|полуостров|голов|основ|подков|покров|вызов|кузов|королев|посев|напев|.*систем|проблем|теорем|поэм|хризантем|эмблем|здоров|готов|суров|.{3,}(?:[уя]|[иы]ва)ем|(?:не)?(?:уважаем|обитаем|делим|любим|видим|допустим|растворим|излечим|выполним|объясним|совместим)|необходим)у?$/

/** Nouns that keep their last vowel or soft sign, since without it they are other words: биология and биолог. */
const LONG_STEM = /^(.+(?:[^кгхжшчщнь]|[аея]н|лог|ург)и|семь|музе)(?:[яиюей]|е[йвм]|ям|ями|ях)$/

const pairs = (text: string) => new Map(text.split(/\s+/).map((pair) => pair.split(':') as [string, string]))

/** Forms that no rule joins to the rest of their word. The plural of цветок is nearly that of цвет, a colour. */
const ODD_FORMS = pairs(
  'цветы:цветок цветов:цветок цветам:цветок цветами:цветок цветах:цветок семей:семь писем:письм тюрем:тюрьм денег:деньг судеб:судьб свадеб:свадьб',
)

/** Stems that change from one form to another. */
const ODD_STEMS = pairs(
  `люд:человек людьм:человек дет:ребенок детьм:ребенок лошадьм:лошад матер:мать мат:мать дочер:доч дочерьм:доч друз:друг сынов:сын сем:семен семян:семен
  врем:времен им:имен плем:племен плам:пламен знам:знамен хозяин:хозяев хозя:хозяев яиц:яйц заяц:зайц уш:ух куриц:кур чудес:чуд небес:неб щенят:щенок
  церков:церкв любов:любв хребет:хребт ногот:ногт локот:локт огон:огн окон:окн угол:угл посол:посл кукол:кукл угор:угр игол:игл стекол:стекл волокон:волокн кухон:кухн достоин:достойн`,
)

/** Stems whose only vowel is fleeting. */
const SHORT_STEMS = pairs('льв:лев льд:лед пс:пес рт:рот сн:сон мх:мох лб:лоб дн:ден пн:пен шв:шов зл:зл')
const NO_VOWEL = /^([^аеиоуыэюя]{2,3})(?:[аеиоуыяю]|[оеыая][йемвхя]|[ыая]ми)$/

function withoutEnding(word: string): string {
  const known =
    ODD_FORMS.get(word) ??
    SHORT_STEMS.get(NO_VOWEL.exec(word)?.[1] ?? '') ??
    (WHOLE_STEM.exec(word) ?? LONG_STEM.exec(word))?.[1]
  if (known) return known
  // The second cut joins попугай and попугая, воробей and воробьи.
  const bare = (ENDING.exec(word)?.[1] ?? word).replace(/(?<=[аеиоуыэюя].*)[аеиоуь]$/, '')
  return ODD_STEMS.get(bare) ?? bare
}

export function stem(word: string): string {
  const active = word.replace(/(?<=т|ть|щ[а-я]{2,3})ся$/, '')
  const even = withoutEnding(active)
    // Крестьянин and крестьяне, котёнок and котята.
    .replace(/(?<=..[ая]н)ин$/, '')
    .replace(/(?<=...)[ео]но?к$/, 'ят')
    // Both numbers of a verb, and its participle. A noun that ends alike changes in all its forms, so it stays one term.
    .replace(/(?<=...|^[пжл].)[ую][тщ]$/, 'ет')
    .replace(/(?<=...)(?:я|(?<=[жчшщ])а)[тщ]$/, 'ит')
    .replace(/^едя[тщ]$/, 'ест')
    .replace(/^спя[тщ]$/, 'спит')
    .replace(/^бегет$/, 'бежит')
    .replace(/^хотит$/, 'хочет')
    // Лгут and лжёт, текут and течёт.
    .replace(/(?<=^(?:л|ж|стри|бере|стере))гет$/, 'жет')
    .replace(/(?<=^[пт]е)кет$/, 'чет')
    .replace(/(?<=....[аея]н)н$/, '')
    // A fleeting vowel: камень and камни, цветок and цветки, палец and пальцы.
    .replace(/(?<=[аеиоуыэюя].*)(?:[еьй](?=[кцнлр]$)|о(?=к$))/, '')
  return active === word ? even : `${even}ся`
}
