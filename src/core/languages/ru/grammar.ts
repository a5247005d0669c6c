/** Russian as people write it. */
import type {
  Compound,
  Division,
  Frame,
  Opening,
  Predication,
  Rule,
  StrictGrammar,
  Traits,
} from '../../engine/rules.ts'

export const having: Traits = { lead: 'имеет ' }

export const quantified: Opening[] = [
  {
    name: 'all-except',
    pattern: '<all> S (кроме | за исключением) !(<one> | <digits> | <certain>) Q',
    affirmed: 'A',
    denied: null,
    except: 'Q',
    example: 'Все [птицы], кроме страусов, {летают}',
  },
  {
    name: 'none-except',
    pattern: '<no> S (кроме | за исключением) !(<one> | <digits> | <certain>) Q',
    affirmed: null,
    denied: 'E',
    except: 'Q',
    example: 'Никакие [птицы], кроме сов, не {охотятся ночью}',
  },
  {
    name: 'nobody-but',
    pattern: '(никто | ничто) кроме !(<one> | <digits>) S',
    affirmed: null,
    denied: 'E',
    subject: 'not S',
    example: 'Никто, кроме [членов клуба], не {голосует}',
  },
  // "Неверно, что любой" means "not every", but it is also how a machine renders "it is false that any".
  {
    name: 'any',
    pattern: '<any> S',
    affirmed: 'A',
    denied: 'E',
    whenFalse: null,
    example: 'Любой [орех] является {семенем}',
  },
  {
    name: 'all',
    pattern: '<all> S',
    affirmed: 'A',
    denied: 'E',
    whenDenied: { alternative: 'O' },
    example: 'Все [скрипки] являются {инструментами}',
  },
  {
    name: 'whoever',
    pattern: 'кто S , тот',
    affirmed: 'A',
    denied: 'E',
    lists: null,
    example: 'Кто [ищет], тот не {скучает}',
  },
  {
    name: 'about-all',
    pattern: '(о | об | обо | про) <all> S',
    affirmed: 'A',
    denied: 'E',
    example: 'Обо всех [китах] можно сказать, что они {пловцы}',
  },
  {
    name: 'about-some',
    pattern: '(о | про) <some> S',
    affirmed: 'I',
    denied: 'O',
    example: 'О некоторых [китах] можно сказать, что они {хищники}',
  },
  {
    name: 'for-all',
    pattern: 'для (<all> | <any>) S (верно | справедливо) [то] что <pronoun>',
    affirmed: 'A',
    denied: 'E',
    example: 'Для каждого [кита] верно, что он является {пловцом}',
  },
  // Negative concord: "ни один … не" denies once.
  { name: 'no', pattern: '<no> S', affirmed: null, denied: 'E', example: 'Ни одна [скрипка] не является {барабаном}' },
  {
    name: 'not-all',
    pattern: '[далеко | отнюдь] не (<all> | <any>) S',
    affirmed: 'O',
    denied: 'I',
    example: 'Не все [хорьки] являются {альбиносами}',
  },
  {
    name: 'most',
    pattern: '<most> S',
    affirmed: 'I',
    denied: 'O',
    quantity: 'most',
    example: 'Большинство [скрипок] — {реликвии}',
  },
  {
    name: 'many',
    pattern: '[<thereIs>] <many> S [<rel>]',
    affirmed: 'I',
    denied: 'O',
    quantity: 'many',
    example: 'Многие [скрипки] — {реликвии}',
  },
  {
    name: 'only-a-few',
    pattern: '(лишь | только) (немногие | некоторые) <noun> S',
    affirmed: 'I',
    denied: 'O',
    quantity: 'only-a-few',
    example: 'Лишь немногие [скрипки] — {реликвии}',
  },
  {
    name: 'few',
    pattern: '(немногие | мало) <noun> S',
    affirmed: 'I',
    denied: 'O',
    quantity: 'few',
    example: 'Немногие [скрипки] — {реликвии}',
  },
  {
    name: 'count',
    pattern: 'N:<count> <noun> S',
    affirmed: 'I',
    denied: 'O',
    quantity: 'number',
    example: 'Три [одеяла] являются {трофеями}',
  },
  {
    name: 'some',
    pattern: '<some> S',
    affirmed: 'I',
    denied: 'O',
    example: 'Некоторые [скрипки] являются {реликвиями}',
  },
  {
    name: 'there-is-no',
    pattern: '<thereIsNo> S [вообще] <rel>',
    affirmed: 'E',
    denied: 'A',
    example: 'Нет [наковален], которые {плавают}',
  },
  {
    name: 'there-is-nothing-both',
    pattern: '<absent> [<notOne> | <nobody>] [<such>] [<dummy>] (<rel> <canBe> | <being>) [<both>] S <and>',
    affirmed: 'E',
    denied: 'A',
    example: 'Нет ничего, что является [мхом] и является {кустом}',
  },
  {
    name: 'there-is',
    pattern: '<thereIsSome> S <rel>',
    affirmed: 'I',
    denied: 'O',
    example: 'Существуют [изумруды], которые являются {подделками}',
  },
  {
    name: 'there-is-both',
    pattern: '<thereIs> [<few>] <thingsThat> [<both>] S <and>',
    affirmed: 'I',
    denied: 'O',
    example: 'Есть существа, которые являются [тритонами], но не {пловцами}',
  },
  {
    name: 'some-of-them',
    pattern: '(<thereIsSome> | &(* <exists>)) S [<exists>] [и | но | причем] <few> <ofThem>',
    affirmed: 'I',
    denied: 'O',
    example: 'Есть [яхты], и некоторые из них — {призёры}',
  },
  {
    name: 'all-of-them',
    pattern: '<thereIs> S [и] (все [они | <ofThem>] | <each> <ofThem>)',
    affirmed: 'A',
    denied: 'E',
    example: 'Есть [яхты], и все они — {лодки}',
  },
  {
    name: 'among-some',
    pattern:
      '<among> S ([<thereIs> [и]] <few> [<ofThem> | <members> | <dummy>] [<rel>] | <thereIs> (<dummy> | <such> | <members>) <rel>)',
    affirmed: 'I',
    denied: 'O',
    example: 'Среди [мхов] некоторые являются {лекарствами}',
  },
  {
    name: 'among-none',
    pattern: '<among> S <absent> (<notOne> | <nobody> | <dummy> | <such>) <rel>',
    affirmed: 'E',
    denied: 'A',
    example: 'Среди [мхов] нет таких, которые являются {кустами}',
  },
  {
    name: 'among-not-one',
    pattern: '<among> S (<notOne> | <nobody>) [<ofThem>]',
    affirmed: null,
    denied: 'E',
    example: 'Среди [мхов] ни один не является {кустом}',
  },
  {
    name: 'among-all',
    pattern: '<among> S (все | <each>) [<ofThem>]',
    affirmed: 'A',
    denied: 'E',
    whenDenied: { alternative: 'O' },
    example: 'Среди [мхов] все являются {растениями}',
  },
]

const complemented: Opening[] = [
  {
    name: 'all-that-are-not',
    pattern: '<all> [<dummy>] [<rel>] <isNot> S',
    affirmed: 'A',
    denied: 'E',
    subject: 'not S',
    example: 'Все, кто не является [членом клуба], являются {гостями}',
  },
  {
    name: 'there-is-none-that-is-not',
    pattern: '<absent> [<such>] <dummy> <rel> <isNot> S <and>',
    affirmed: 'E',
    denied: 'A',
    subject: 'not S',
    example: 'Нет людей, которые не являются [гостями] и являются {чужими}',
  },
  {
    name: 'none-that-are-not',
    pattern: '<nobody> [из] [<those>] <rel> <isNot> S',
    affirmed: null,
    denied: 'E',
    subject: 'not S',
    example: 'Никто, кто не является [членом клуба], не {голосует}',
  },
]

const pronouns: Opening[] = [
  { name: 'speaker', pattern: 'S:<speaker>', affirmed: 'A', denied: 'E', singular: true, example: '[Я] — {студент}' },
  {
    name: 'third',
    pattern: 'S:<third>',
    affirmed: 'A',
    denied: 'E',
    singular: true,
    refers: 'individual',
    example: '[Он] не {моряк}',
  },
]

export const unquantified: Opening[] = [
  {
    name: 'named',
    pattern: '(сущность | объект) <being> S',
    affirmed: 'A',
    denied: 'E',
    singular: true,
    provided: 'subject-is-no-class',
    example: 'Сущность, известная как [Веста], является {астероидом}',
  },
  {
    name: 'this',
    pattern: '&(этот | эта | данный | данная) S',
    affirmed: 'A',
    denied: 'E',
    singular: true,
    example: '[Эта сова] — {охотница}',
  },
  {
    name: 'kind-never',
    pattern: '<never> <bare> S',
    affirmed: null,
    denied: 'E',
    whenFalse: null,
    example: 'Никогда [мох] не является {кустом}',
  },
  {
    name: 'kind-all',
    pattern: '<bare> S все',
    affirmed: 'A',
    denied: null,
    example: '[Мхи] все являются {растениями}',
  },
  {
    name: 'kind-not-all',
    pattern: '<bare> S не (все | всегда)',
    affirmed: 'O',
    denied: null,
    example: '[Яхты] не все являются {призёрами}',
  },
  // With no article, a name and a kind look alike, so both are read as a kind. Denied, a kind may mean all or some.
  {
    name: 'kind',
    pattern: '<bare> [<thingsThat> | <those> <rel>] S',
    affirmed: 'A',
    denied: 'E',
    whenFalse: null,
    mayBeName: true,
    example: '[Барсуки] — это {землекопы}',
  },
]

export const copular: Predication[] = [
  {
    name: 'neither',
    pattern: '[<isNot> | <not>] ни P ни Q',
    denies: true,
    predicate: 'P or Q',
    example: 'Ни один [кит] не является ни рыбой, ни птицей',
  },
  {
    name: 'is-not',
    pattern: '<isNot> <complement> P',
    denies: true,
    example: 'Ни одна [скрипка] не является {барабаном}',
  },
  {
    name: 'is-what-is-not',
    pattern: '(<is> | ,) <dummy> <rel> (<isNot> | не) <complement> P',
    denies: true,
    example: 'Некоторые [птицы] — существа, которые не {летают}',
  },
  { name: 'is', pattern: '<is> <complement> P', example: 'Все [скрипки] являются {инструментами}' },
]

/** A dash stands for the copula, or nothing does. Each group shows the end of the subject less surely than the one before. */
export const verbal: Predication[] = [
  { name: 'does-not', pattern: '<not> <complement> P', denies: true, example: 'Некоторые [угри] не {умеют светиться}' },
  { name: 'dash', pattern: ', [<adverb>] <complement> P', example: 'Все [выдры] — {пловцы}' },
  { name: 'verb', pattern: '[<adverb>] &<verb> P', example: 'Каждый [угорь] {живёт в норе}' },
]

const past: Predication[] = [
  {
    name: 'was-not',
    pattern: '<not> <would> <complement> P',
    denies: true,
    provided: 'subject-keeps-tense',
    example: 'Некоторые [греки] не были {философами}',
  },
  {
    name: 'was',
    pattern: '(<would> | являлся | являлась | являлось | являлись) <complement> P',
    provided: 'subject-keeps-tense',
    example: 'Все [стоики] были {философами}',
  },
]

const copulaLast: Predication[] = [
  {
    name: 'is-not-last',
    pattern: 'P (<not> (<be> | бывает | бывают | считается | считаются) | <toCall> нельзя)',
    denies: true,
    example: 'Ни один [чайник] {кастрюлей} не является',
  },
  { name: 'is-last', pattern: 'P (является | являются)', example: 'Некоторые [киты] {хищниками} являются' },
]

export const open: Predication[] = [
  {
    name: 'no-copula',
    pattern: '[<adverb>] !(<preposition> &* | ~<adjective> !<adjective> * <adjective> $) <complement> P',
    example: 'Все [паломники] {смертны}',
  },
]

const subset = '(<be> | [это]) (подмножеством | подмножество | подгруппой | подгруппа | подклассом | частью) [из] <set>'

const sets: Rule[] = [
  {
    name: 'subset',
    type: 'A',
    pattern: `<whole> [<thingsThat>] S (${subset} | [<adverb>] <belongs>) P`,
    example: 'Множество [опер] является подмножеством множества {драм}',
  },
  {
    name: 'empty-overlap',
    type: 'E',
    pattern: 'пересечение <set> S (и | с | со) <set> P [<be>] (пусто | пустое | пустым)',
    example: 'Пересечение [барж] и {плотов} пусто',
  },
  {
    name: 'no-subset',
    type: 'O',
    pattern: '<whole> [<thingsThat>] S не (<be> подмножеством <set> | (полностью | целиком) <belongs>) P',
    example: 'Множество [опер] не является подмножеством множества {комедий}',
  },
  {
    name: 'meets',
    type: 'I',
    pattern: '<whole> [<thingsThat>] S [частично] <meets> (с | со) <set> P',
    example: 'Множество [опер] пересекается с множеством {комедий}',
  },
  {
    name: 'disjoint',
    type: 'E',
    pattern: '<set> S и <set> P <disjoint>',
    example: 'Множество [дюн] и множество {озёр} не пересекаются',
  },
  {
    name: 'no-overlap',
    type: 'E',
    pattern: '<absent> [<notOne> | ничего] (<overlapping> | перекрытие | пересечение) между <set> S и <set> P',
    example: 'Нет пересечения между [дюнами] и {озёрами}',
  },
  {
    name: 'between-no-overlap',
    type: 'E',
    pattern: '(между | у) <set> S и <set> P <absent> [<notOne> | ничего] <overlapping>',
    example: 'Между [гобоями] и {бубнами} нет ничего общего',
  },
  {
    name: 'apart-from',
    type: 'E',
    pattern:
      '(<all> | <set>) S (<not> (<meets> | пересекать | пересекаться | (имеет | имеют) [ничего | никаких] <overlapping>) (с | со) | [<be>] полностью (отделена | отделено | отделены | отдельные | отдельны | отличаются) от) <set> P',
    example: 'Группа [маяков] не пересекается с группой {амбаров}',
  },
  {
    name: 'overlap',
    type: 'I',
    pattern: '<set> S и <set> P ([частично] <meets> | имеют [<few>] (общие | общих | общий | общего) <members>)',
    example: 'Множество [гобоев] и множество {сувениров} пересекаются',
  },
  {
    name: 'contains-no',
    type: 'E',
    pattern: '<whole> [<thingsThat>] S <not> <includes> [<notOne>] <noun> P',
    example: 'Множество [шахтёров] не содержит {лётчиков}',
  },
  {
    name: 'includes-no',
    type: 'E',
    pattern: '<bare> S [вообще] не (включают | включает) [в себя] [вообще] <notOne> P [вообще]',
    example: '[Мхи] не включают никаких {кустов}',
  },
  {
    name: 'are-part-of',
    type: 'I',
    pattern: 'в [состав] <whole> [<thingsThat>] S (входит | входят) [<few>] [<thingsThat>] P',
    example: 'В группу [опер] входят некоторые {комедии}',
  },
  {
    name: 'are-no-part-of',
    type: 'E',
    pattern: 'в [состав] <whole> [<thingsThat>] S не (входит | входят) [<notOne>] <noun> P',
    example: 'В группу [опер] не входят {романы}',
  },
  {
    name: 'contains-all',
    type: 'A',
    pattern: '<whole> [<thingsThat>] P <includes> <all> S',
    example: 'Класс {жуков} включает всех [долгоносиков]',
  },
  {
    name: 'includes-some-not',
    type: 'O',
    pattern: '<whole> [<thingsThat>] S <includes> [<few>] [<members> | <dummy>] <rel> <isNot> <complement> P',
    example: 'Класс [жуков] включает некоторых особей, которые не являются {вредителями}',
  },
  {
    name: 'consists-of',
    type: 'A',
    pattern: '<whole> [<thingsThat>] S ([есть] <consists> | <includes> только) <complement> P',
    example: 'Вся группа [ледников] состоит из {массивов}',
  },
  {
    name: 'includes-some',
    type: 'I',
    pattern: '<whole> [<thingsThat>] S <includes> (<few> | [<few>] (<members> | <dummy>) <that>) P',
    example: 'Класс [жуков] включает некоторых {вредителей}',
  },
  {
    name: 'part-consists-of',
    type: 'I',
    pattern: '[<thereIs>] (подмножество | подгруппа) [из] S [<rel>] ([есть] <consists> | (состоящее | состоящая) из) P',
    example: 'Подмножество [опер] состоит из {комедий}',
  },
  {
    name: 'part-does-not-consist-of',
    type: 'O',
    pattern: '(подмножество | подгруппа) [из] S [есть] не <consists> P',
    example: 'Подмножество [опер] не состоит из {комедий}',
  },
]

const possession: Rule[] = [
  {
    name: 'all-have',
    type: 'A',
    pattern: 'у (<all> | <any>) S [<adverb>] <exists> P',
    ...having,
    example: 'У всех [гусей] есть перья',
  },
  { name: 'all-lack', type: 'E', pattern: 'у (<all> | <any>) S нет P', ...having, example: 'У всех [змей] нет ног' },
  {
    name: 'none-has',
    type: 'E',
    pattern: 'ни у (<one> | кого | каких) <noun> S нет P',
    ...having,
    example: 'Ни у одной [змеи] нет ног',
  },
  {
    name: 'some-have',
    type: 'I',
    pattern: '[<atLeast>] у (<some> | <one> <noun>) S <exists> P',
    ...having,
    example: 'У некоторых [коз] есть рога',
  },
  {
    name: 'some-lack',
    type: 'O',
    pattern: '[<atLeast>] у (<some> | <one> <noun>) S нет P',
    ...having,
    example: 'У некоторых [коз] нет рогов',
  },
  {
    name: 'not-all-have',
    type: 'O',
    pattern: 'не у <all> S <exists> P',
    ...having,
    example: 'Не у всех [коз] есть рога',
  },
  {
    name: 'there-is-having',
    type: 'I',
    pattern: '<thereIsSome> S у <which> [<exists>] P',
    ...having,
    example: 'Есть [козы], у которых есть рога',
  },
  {
    name: 'there-is-lacking',
    type: 'O',
    pattern: '<thereIsSome> S у <which> нет P',
    ...having,
    example: 'Есть [козы], у которых нет рогов',
  },
  {
    name: 'there-is-none-having',
    type: 'E',
    pattern: '<thereIsNo> S у <which> [<exists> | <would> бы | бы <would>] P',
    ...having,
    example: 'Нет [змей], у которых есть ноги',
  },
  {
    name: 'there-is-none-lacking',
    type: 'A',
    pattern: '<thereIsNo> S у <which> (нет | не было бы | бы не было) P',
    ...having,
    example: 'Нет [гусей], у которых нет перьев',
  },
  {
    name: 'some-hold',
    type: 'I',
    pattern: '[<atLeast>] (в | во) <some> S <exists> P',
    ...having,
    example: 'В некоторых [домах] есть лифт',
  },
  {
    name: 'some-hold-no',
    type: 'O',
    pattern: '(в | во) <some> S нет P',
    ...having,
    example: 'В некоторых [домах] нет лифта',
  },
  {
    name: 'none-holds',
    type: 'E',
    pattern: 'ни в <one> <noun> S нет P',
    ...having,
    example: 'Ни в одном [сарае] нет лифта',
  },
  {
    name: 'all-hold',
    type: 'A',
    pattern: '(в | во) (<all> | <any>) S <exists> P',
    ...having,
    example: 'Во всех [домах] есть окна',
  },
  {
    name: 'kind-has',
    type: 'A',
    pattern: 'у <bare> S <exists> P',
    ...having,
    whenFalse: null,
    example: 'У [гусей] есть перья',
  },
  {
    name: 'kind-lacks',
    type: 'E',
    pattern: 'у <bare> S нет P',
    ...having,
    whenFalse: null,
    example: 'У [змей] нет ног',
  },
]

const nothingThat = '<absent> [<notOne> | <nobody>] [<such>]'

const existential: Rule[] = [
  { name: 'no-is-not', type: 'A', pattern: '<no> S <isNot> не P', example: 'Ни один [кит] не является не {пловцом}' },
  {
    name: 'nothing-both',
    type: 'E',
    pattern: `(${nothingThat} [<dummy>] (<rel> <canBe> | <being>) | (<nobody> | <notOne> <dummy>) <isNot>) [<both>] S и <complement> P`,
    example: 'Нет ничего, что является одновременно [гроссбухом] и {поэмой}',
  },
  {
    name: 'something-both',
    type: 'I',
    pattern:
      '(<thereIs> [<few>] <thingsThat> | (<few> <dummy> | <someone>) <is> | <thereIs> [<few>] <dummy> <rel> &и) [<both>] S и <complement> P',
    example: 'Есть вещи, которые являются одновременно [гроссбухами] и {уликами}',
  },
  {
    name: 'no-such-both',
    type: 'E',
    pattern: '<thereIsNo> H (<rel> <canBe> | <being>) [<both>] S и <complement> P',
    subject: 'H and S',
    example: 'Нет зверей, которые являются и [китами], и {рыбами}',
  },
  {
    name: 'such-both',
    type: 'I',
    pattern: '<thereIsSome> H <that> [<both>] S и [<is>] <complement> P',
    subject: 'H and S',
    example: 'Есть звери, которые являются [китами] и {хищниками}',
  },
  {
    name: 'such-and-not',
    type: 'O',
    pattern: '<thereIsSome> !<dummy> H <that> S <and> (<isNot> | не) <complement> P',
    subject: 'H and S',
    example: 'Есть звери, которые являются [китами], но не {хищниками}',
  },
  {
    name: 'there-is-no-can-be',
    type: 'E',
    pattern: '<thereIsNo> S (<rel> <canBe> | <being>) <complement> P',
    example: 'Не существует [пекарей], являющихся {мясниками}',
  },
  {
    name: 'there-is-no-such',
    type: 'E',
    pattern: '<thereIsNo> S чтобы <pronoun> <would> <complement> P',
    example: 'Нет такого [кита], чтобы он был {рыбой}',
  },
  {
    name: 'exists-not',
    type: 'E',
    pattern: '<bare> S (<rel> <canBe> | <being>) <complement> P , <absent>',
    example: '[Китов], являющихся {рыбами}, не существует',
  },
  {
    name: 'exists-not-non',
    type: 'A',
    pattern: '<bare> S (<rel> <isNot> | не <being>) <complement> P , <absent>',
    example: '[Китов], не являющихся {пловцами}, не существует',
  },
  {
    name: 'exists-not-doing',
    type: 'E',
    pattern: '<bare> S , (<which> | &<participle>) P , <absent>',
    example: '[Китов], {живущих в реках}, не бывает',
  },
  {
    name: 'impossible-both',
    type: 'E',
    pattern:
      '[это [есть]] невозможно [чтобы <whatever> | для (чего-то | <whatever>)] (<would> | быть) [<both>] S и <complement> P',
    example: 'Невозможно, чтобы что-то было и [китом], и {рыбой}',
  },
  {
    name: 'there-is-no-non',
    type: 'A',
    pattern: '<thereIsNo> S не (<being> <complement> | &<participle>) P',
    example: 'Нет [китов], не являющихся {пловцами}',
  },
  {
    name: 'there-is-being',
    type: 'I',
    pattern: '<thereIsSome> S <being> <complement> P',
    example: 'Существует [флейта], являющаяся {находкой}',
  },
  {
    name: 'there-is-non',
    type: 'O',
    pattern: '<thereIsSome> S не (<being> <complement> | &<participle>) P',
    example: 'Есть [портные], не являющиеся {певцами}',
  },
]

/** These fit a sentence whose subject has a participle too, so the rules with a finite verb go first. */
const participial: Rule[] = [
  { name: 'all-with', type: 'A', pattern: 'у (<all> | <any>) S P', ...having, example: 'У всех [зайцев] длинные уши' },
  { name: 'some-with', type: 'I', pattern: 'у <some> S P', ...having, example: 'У некоторых [зайцев] белый мех' },
  { name: 'not-all-with', type: 'O', pattern: 'не у <all> S P', ...having, example: 'Не у всех [зайцев] белый мех' },
  {
    name: 'there-is-none-doing',
    type: 'E',
    pattern: '<thereIsNo> S , &<participle> P',
    example: 'Нет [бобров], {живущих в степи}',
  },
  {
    name: 'there-is-doing',
    type: 'I',
    pattern: '<thereIsSome> S , &<participle> P',
    example: 'Бывают [бобры], {строящие плотины}',
  },
  {
    name: 'among-no',
    type: 'E',
    pattern: '(среди | в &<class>) <set> S <thereIsNo> P',
    example: 'Среди [туннелей] нет {каналов}',
  },
  {
    name: 'among-are',
    type: 'I',
    pattern: '(среди | в &<class>) <set> S <thereIsSome> [и] P',
    example: 'Среди [портных] есть {певцы}',
  },
  { name: 'none-among', type: 'E', pattern: '<thereIsNo> P среди S', example: 'Нет {каналов} среди [туннелей]' },
  { name: 'are-among', type: 'I', pattern: '<thereIsSome> P среди S', example: 'Есть {певцы} среди [портных]' },
  {
    name: 'there-is-none-with',
    type: 'E',
    pattern: '<thereIsNo> S &(с | со) P',
    provided: 'terms-recur',
    example: 'Нет [змей] {с ногами}',
  },
  {
    name: 'there-is-with',
    type: 'I',
    pattern: '<thereIsSome> S &(с | со) P',
    provided: 'terms-recur',
    example: 'Есть [козы] {с рогами}',
  },
  {
    name: 'there-is-without',
    type: 'O',
    pattern: '<thereIsSome> S без P',
    ...having,
    provided: 'terms-recur',
    example: 'Есть [козы] без рогов',
  },
  {
    name: 'there-is-none-without',
    type: 'A',
    pattern: '<thereIsNo> S без P',
    ...having,
    provided: 'terms-recur',
    example: 'Нет [гусей] без перьев',
  },
]

const special: Rule[] = [
  {
    name: 'only',
    type: 'A',
    pattern: '<only> <noun> P (<canBe> | ,) <complement> S',
    lists: 'P',
    example: 'Только {члены клуба} являются [избирателями]',
  },
  {
    name: 'only-verb',
    type: 'A',
    pattern: '<only> <noun> P &<verb> S',
    lists: 'P',
    example: 'Только {взрослые} [голосуют]',
  },
  {
    name: 'to-be-is-to-be',
    type: 'A',
    pattern: 'быть S (значит | означает | подразумевает) быть P',
    example: 'Быть [выдрой] значит быть {пловцом}',
  },
  {
    name: 'takes',
    type: 'A',
    pattern: 'чтобы [быть | стать] S (нужно | необходимо | надо) [быть] P',
    lists: null,
    example: 'Чтобы быть [судьёй], необходимо быть {юристом}',
  },
  {
    name: 'suffices',
    type: 'A',
    pattern: 'чтобы [быть | стать] P достаточно [быть] S',
    lists: null,
    example: 'Чтобы быть {юристом}, достаточно быть [судьёй]',
  },
  {
    name: 'cannot-but',
    type: 'A',
    pattern: '[<any>] <bare> S не <can> не <toBe> P',
    whenFalse: null,
    example: '[Кит] не может не быть {пловцом}',
  },
  {
    name: 'if-then-not',
    type: 'E',
    pattern: 'если <whatever> [<is>] S <it> (<isNot> | не) <complement> P',
    lists: null,
    example: 'Если что-то является [китом], то оно не является {рыбой}',
  },
  {
    name: 'if-then',
    type: 'A',
    pattern: 'если <whatever> [<is>] S <it> [<is> | <adverb>] <complement> P',
    lists: null,
    example: 'Если что-то является [аббатством], то оно является {обителью}',
  },
  {
    name: 'if-such-then-not',
    type: 'E',
    pattern: 'если H (<is> | , | &<verb>) S [то] <pronoun> (<isNot> | не) <complement> P',
    subject: 'H and S',
    lists: null,
    example: 'Если число является [чётным], то оно не является {нечётным}',
  },
  {
    name: 'if-such-then',
    type: 'A',
    pattern: 'если H (<is> | , | &<verb>) S [то] <pronoun> [<is> | <adverb>] <complement> P',
    subject: 'H and S',
    lists: null,
    example: 'Если фигура является [квадратом], то она является {ромбом}',
  },
  {
    name: 'impossible',
    type: 'E',
    pattern:
      '[это [есть]] невозможно (чтобы | для) [<any> | <few>] <noun> S (<would> | являлся | являлась | являлось | являлись | <toBeCalled>) [бы] <complement> P',
    example: 'Невозможно, чтобы [жук] был {червём}',
  },
  {
    name: 'impossible-for',
    type: 'E',
    pattern: '[для] [<any>] S невозможно <toBe> <complement> P',
    example: 'Для [жука] невозможно быть {червём}',
  },
  {
    name: 'no-instances',
    type: 'E',
    pattern:
      '<absent> [<notOne>] (случаев | случая | примеров) (когда | где | чтобы | в <which>) [бы] S (<canBe> | <would>) <complement> P',
    example: 'Нет случаев, когда [жук] является {червём}',
  },
  {
    name: 'part-is-made-by',
    type: 'I',
    pattern: '<some> S (составляет | составляют) P',
    example: 'Часть [опер] составляют {комедии}',
  },
  { name: 'inverted-all', type: 'A', pattern: 'P <be> <all> S', example: '{Грызунами} являются все [бобры]' },
  {
    name: 'inverted-some',
    type: 'I',
    pattern: '&(*ами | *ями | *ыми | *ими | *ом | *ой) P <be> <some> S',
    example: '{Силачами} являются некоторые [бобры]',
  },
  { name: 'inverted-not-all', type: 'O', pattern: 'P <be> не <all> S', example: '{Силачами} являются не все [бобры]' },
  {
    name: 'inverted-some-not',
    type: 'O',
    pattern: '&(*ами | *ями | *ыми | *ими) P <some> S не <be>',
    example: '{Силачами} некоторые [бобры] не являются',
  },
  { name: 'inverted-no', type: 'E', pattern: 'P не <be> <no> S', example: '{Рыбой} не является ни один [кит]' },
]

const bare: Rule[] = [
  { name: 'kind-all-no-copula', type: 'A', pattern: '<bare> S все P', example: '[Люди] все {смертны}' },
  {
    name: 'kind-verb',
    type: 'A',
    pattern: '<bare> S &<verb> P',
    whenFalse: null,
    mayBeName: true,
    provided: 'terms-recur',
    example: '[Кит] {дышит лёгкими}',
  },
  {
    name: 'kind-no-copula',
    type: 'A',
    pattern: '<bare> S !<preposition> P',
    whenFalse: null,
    mayBeName: true,
    provided: 'terms-recur',
    example: '[Сократ] {смертен}',
  },
]

/** An aside such as "несомненно, что" leaves its "что" behind. */
const that = 'что | чтобы'

const frames: Frame[] = [
  {
    name: 'it-is-false',
    pattern: `[<frameWord>+] <false> [утверждать | утверждение | говорить | считать | полагать] [[о] том | то] (${that} | будто | &<opener>) X`,
    denies: true,
    example: 'Неверно, что все [оперы] являются {комедиями}',
  },
  {
    name: 'is-false',
    pattern: '[<claim>] [о том] что X , [это | является] <false>',
    denies: true,
    example: 'Утверждение, что все [дюны] — {острова}, ложно',
  },
  { name: 'no-doubt', pattern: '<noDoubt> что X', example: 'Нет сомнений, что все [дюны] — {холмы}' },
  {
    name: 'it-holds',
    pattern: `<frameWord>+ (${that} | , &<opener>) X`,
    example: 'Верно, что все [дюны] являются {холмами}',
  },
  { name: 'that', pattern: '^ что &<opener> X', example: 'Несомненно, что все [дюны] — {холмы}' },
  {
    name: 'from-this',
    pattern:
      '((исходя из | на основании | на основе | основываясь на | учитывая | в свете) (это | этого | этом | этих) [<frameWord>] | как (таковой | таковое) | тогда | должно быть ,) X',
    example: 'Исходя из этого, часть [плотов] не является {шлюпками}',
  },
  {
    name: 'is-true',
    pattern: '[<frameWord>+] что X , <frameWord>+',
    example: 'Вывод о том, что все [туннели] являются {укрытиями}, неизбежен',
  },
  { name: 'this-is-so', pattern: 'X , [и] это <frameWord>+', example: 'Все [дюны] — {холмы}, и это факт' },
  { name: 'this-is-not-so', pattern: 'X , это <false>', denies: true, example: 'Все [дюны] — {острова}, это неверно' },
  {
    name: 'therefore-last',
    pattern: 'X , (следовательно | таким образом | стало быть)',
    example: 'Все [дюны] — {холмы}, стало быть',
  },
  {
    name: 'does-it-follow',
    pattern: '(следует | верно | правда | значит | означает | можно) ли [<frameWord>+] что X [?]',
    concludes: true,
    example: 'Следует ли отсюда, что все [дюны] — {холмы}?',
  },
]

/** In "любит кошек и собак" and "старые мужчины и женщины", the first word may belong to both parts. */
const twoOf = (link: string) =>
  `&([<adjective>] * (${link}) <adjective> * $ | * (${link}) * $ | *+ (${link}) (<verb> | <is> | не))`

const compounds: Compound[] = [
  {
    name: 'either',
    pattern: '(либо | или) X (либо | или) Y',
    means: 'X or Y',
    example: 'Каждый моряк либо храбр, либо глуп',
  },
  {
    name: 'both',
    pattern: '(и | как) X [так] и Y',
    means: 'X and Y',
    example: 'Каждый квадрат — и ромб, и прямоугольник',
  },
  {
    name: 'that-is-not',
    pattern: 'H , (<rel> (<isNot> | не) | не <being> | не &<participle>) Y',
    means: 'H and not Y',
    example: 'Все птицы, которые не летают, являются бегунами',
  },
  {
    name: 'without',
    pattern: 'H без P',
    means: 'H and not P',
    ...having,
    example: 'Все барсуки без полос являются редкостью',
  },
  {
    name: 'but-not',
    pattern: '!(*+ (или | либо)) X (но | а | и) (<isNot> | не) Y',
    means: 'X and not Y',
    unbracketed: true,
    example: 'Иван — врач, но не хирург',
  },
  {
    name: 'or',
    pattern: `${twoOf('или | либо')} !(*+ и) X (или | либо) Y`,
    means: 'X or Y',
    example: 'Все хорьки — питомцы или вредители',
  },
  {
    name: 'and',
    pattern: `${twoOf('и | но')} !(*+ (или | либо)) X (и [все | <is>] | но) Y`,
    means: 'X and Y',
    listed: 'X or Y',
    unbracketed: true,
    example: 'Все пекари и повара — труженики',
  },
  {
    name: 'list',
    pattern: `!<preposition> &(* , * [, *] и * $) S , Y`,
    means: 'S and Y',
    listed: 'S or Y',
    unbracketed: true,
    example: 'Все кошки, собаки и лошади являются животными',
  },
  { name: 'not', pattern: '~(кто | что | <rel>) не S', means: 'not S', example: 'Кто не работает, тот не ест' },
]

const divisions: Division[] = [
  { name: 'opaque', pattern: 'X:<opaque> H', kind: 'opaque', example: '{бывшие} [сенаторы]' },
  { name: 'relative', pattern: 'H , <rel> [<is>] X', kind: 'clause', example: '[птицы], которые {летают}' },
  { name: 'participle', pattern: 'H , &<participle> X', kind: 'clause', example: '[птицы], {живущие в лесу}' },
  { name: 'adjective', pattern: '!(*+ ,) X:<adjective> H', kind: 'adjective', example: '{честные} [люди]' },
  {
    name: 'preposition',
    pattern: '!(<verb> | <participle> | <adjective> | *+ ,) H &(в | во | на | из | с | со) X',
    kind: 'clause',
    example: '[книги] {на полке}',
  },
  {
    name: 'genitive',
    pattern:
      '!(<verb> | <participle> | <adjective> | <preposition> | *ит | *ят | *ут | *ет | *+ (, | <preposition>)) H:<word> X',
    kind: 'relation',
    example: '[друзья] {Анны}',
  },
]

export const grammar: StrictGrammar = {
  asides: `также | тоже | одновременно | действительно | фактически | на самом деле | в действительности | по сути [своей | дела] | по существу | в сущности
  | <surely> | в факте | в каждом (примере | экземпляре) , | по (его | ее | их) (самой | очень) природе | конечно [же] | разумеется | без [всякого | всяких | какого-либо | каких-либо | единого] (исключения | исключений | сомнения | сомнений)
  | вне [всякого | всяких] (сомнения | сомнений) | в свою очередь
  | , как (известно | мы знаем | выяснилось | оказалось) , | , (следовательно | таким образом | однако | очевидно | стало быть | должно быть) , !что | , (каждый | каждая | каждое) из них ,
  | , все до (единого | единой | одного | одной) $ | до (последнего | последней) &<is>`,
  noAsides: 'не (<surely> | без)',
  joins: {
    therefore: `[и | а] (следовательно | поэтому | значит | итак | таким образом | стало быть | отсюда | соответственно | так что | потому !что | в (результате | итоге) [этого] | как (следствие | результат)
    | по этой причине | вследствие этого | вот почему | (вывод | заключение) ,
    | (из этого | из чего | отсюда | откуда) [логически] (следует | вытекает) [что] | это (означает | значит | доказывает) [что])`,
    because: 'потому что | так как | поскольку | ибо | ведь | раз | учитывая что',
    and: 'и | но | однако | <whereas> | кроме того | более того | к тому же | при этом | аналогично [образом] | точно так же | во-первых | во-вторых | тогда как',
  },
  labels: {
    premise:
      '[большая | меньшая | первая | вторая | третья] (посылка | предпосылка | посылки | утверждение | утверждения | суждение | суждения) [#] | дано | известно',
    conclusion: '(вывод | выводы | заключение | заключения) [#] | (следует | верно) ли [отсюда | из этого] [что]',
  },
  remarks: `(правильно | верно | корректно | правилен | верен | корректен) ли [это | этот | данное | данный | следующее | следующий] (рассуждение | умозаключение | вывод | силлогизм | заключение | утверждение) [?]
    | ответьте [*+] | (проверьте | проверь | определите | оцените | оцени | установите | рассмотрите | проанализируйте) [*+] (рассуждение | рассуждения | умозаключение | умозаключения | силлогизм | силлогизма | вывод | вывода | аргумент)`,
  frames,
  rules: [
    ...sets,
    ...possession,
    ...existential,
    ...special,
    {
      name: 'quantified-is',
      openings: [...complemented, ...quantified, ...pronouns],
      predications: [...copular, ...past],
    },
    { name: 'quantified-verb', openings: [...complemented, ...quantified, ...pronouns], predications: verbal },
    ...participial,
    { name: 'quantified-open', openings: [...quantified, ...pronouns], predications: [...copulaLast, ...open] },
    { name: 'unquantified', openings: unquantified, predications: [...copular, ...past, ...verbal.slice(0, 2)] },
    { name: 'this-open', openings: [unquantified[1]!], predications: [verbal[2]!, ...open] },
    ...bare,
  ],
  compounds,
  divisions,
}
