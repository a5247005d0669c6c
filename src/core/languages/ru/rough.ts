/** What a word-for-word translation makes of English grammar words. */
import type { Cues, Frame, Opening, Predication, Rough, Rule } from '../../engine/rules.ts'
import { hardAdjective, present, shortForm } from '../word-forms/russian-endings.ts'
import { copular, having, open, quantified, unquantified, verbal } from './grammar.ts'

const glosses = {
  /** Word for word: "in no way", "fail to" and "do not". */
  noWay:
    'ни (в | во) (каком | какой) (пути | способе) | (в | во | под) (никаком | никакой | никакую | никаких | никакими | никоем | нет | не) (пути | путь | способе | способ | образе | мере | смысле | случае | обстоятельствах | обстоятельствами) | (никоим | никаким) (образом | способом | путем)',
  fails: `((терпит | терпят) (неудачу | провал) | неудача | провал | ${present('провалива', 'ся')} | ${present('провалива')} | не (удается | удаются)) &(*ть | *ться)`,
  there: 'там | здесь | тут',
  /** "A smattering of oaks are", word for word. */
  unknownShare:
    '[*ая | *ое | *ый] * из &((*ов | *ей | *ий | *ых | *их) [*] есть) | (число | количество) &((*ов | *ей | *ий | *ых | *их | *ы) [*] есть)',
}

/** More wordings for the lexicon's patterns. */
const calques = {
  logical: '<fails> | <there> &(<exists> | <be> | нет | не)',
  not: '<fails> | (делает | делают | делать) не &(*ть | *ться | *ти | *чь | <verb> | *ят | *ит | *ут)',
  isNot: `(<be> (никогда | никак | <noWay> | &ни <never>) [не] | <be> не (в | во) (любом | каком-либо) (пути | способе | смысле) | <be> не) [<deemed> [<as> | <into>] | <called>]
    | <fails> <toBeCalled>`,
  atLeast: '(на | в | по | у) (наименее | наименьшем | наименьшей [мере] | меньшем | меньшей | минимуме | крайней)',
  few: '[<atLeast>] ([<certain>] (<share> | номер) &(из *+ (есть | являются | <rel> | делают | <fails>)) | (порция | горсть | пригоршня) &(из | *+ есть))',
  thereIs: '<there> ([<adverb>] <exists> | является | являются)',
  absent: `<there> (не (есть | является | являются) | (<exists> | <be>) (нет | не !(только | <all>) | &(<notOne> | <nobody>)))
    | [там] [вообще] ((есть | существует | существуют) (ноль | нет) | (есть | существуют) &(<notOne> | <nobody>)) [вообще]`,
  disjoint: `[делают] не (перекрываться | пересекаться) | <be> взаимно (исключительные | исключающие | эксклюзивные) [<classes>]
    | имеют (нет | никакое | никакого | никаких | ничего | ничто) (<overlapping> | перекрытие | пересечение | [<members> | члены] в общем) [вообще]`,
  notBare: '<single> * есть | <unknownShare>',
}

const rules: (Rule & { precedes: string })[] = [
  {
    name: 'contains-none',
    type: 'E',
    pattern: '<whole> [<thingsThat>] S <includes> (нет | <notOne>) P',
    precedes: 'includes-no',
    example: 'Набор из [барж] содержит нет {сани}',
  },
  // Concord puts its не before the copula. After it, не is the predicate's own.
  {
    name: 'no-is-non',
    type: 'A',
    pattern: '<no> S есть не <complement> P',
    alternative: 'E',
    precedes: 'nothing-both',
    example: 'Ни один [кит] есть не {пловец}',
  },
]

const cues: Cues = {
  all: '<entire> | всем | всеми | <each> !<nth> | всегда | обязательно | <surely> | целиком | полностью | во всех <respects> | (<be> | это | образует | образуют) подмнож*',
  // It stands before 'any', to take a "ни один" that a rough translation leaves without its "не".
  no: 'нет | ноль | ^ (<notOne> | <nobody>) !([*+] (не | нет | нельзя | невозможно))',
  any: '<anyOne> | <notOne> | <nobody> | ни (у | в | к | о | для) (<one> | кого | каких) | *-либо | *-нибудь',
  some: `<few> | ${hardAdjective('некотор')} | <atLeast> | <someone> | <share> | многие | многих | много | немало | меньшинство | сегмент | иногда | порой | частично | <number>
    | <one> или (несколько | более | больше) | <meets> | <overlapping> | пересечение | совпадение | перекрытие`,
  exists:
    '<exists> | существовать | существовании | ^ бывает | найти | найдете | найдешь | встретить | попадаются | <one>',
  not: `<fails> | <be> (никогда | <noWay>) !не | <be> &ни <never> !(*+ не | не) | ^ <noWay> !(*+ не) | не | нельзя | невозможно | неверно | неправда | ложно | ложь | вне | за пределами | без | отсутствует | отсутствуют | <apart> | разные <classes> | ${shortForm('лишен исключен отделен')}
    | (исключает | исключают) [все | всех | <anyOne>] | исключается | исключаются | (отличается | отличаются | отличны) от | (нечто | что-то | чем-то) (иное | иным | другое | другим) чем
    | что угодно (только | но) не | <overlapping> нет`,
  inert: `<there> | оба | обе | является | являются | суть | это | <would> | быть | будет | будут | бывает | являлся | являлись | бы | и | но | а | да | то | тогда | когда | что | чтобы | кто | где | почему | хотя
    | он | она | оно | они | мы | вы | ты | я | них | <can> | мог | могли | должен | должна | должно | должны | ни | никогда | нигде | никак | никоим | <never> | когда-либо [существовал*]
    | следовательно | поэтому | значит | однако | ведь | ибо | поскольку | так как | потому | считается | считаются | утверждает | (среди | из) всех | <someone> &(<is> и)
    | (но | хотя [и]) не все | <be> исключительно | , исключительно | в одно и то же время | <one> и (тому | той) же | <noDoubt> | не случайно`,
}

const guessedFrames: Frame[] = [
  {
    name: 'hearsay',
    pattern: '[<frameWord>+] (говорят | считают | утверждают) что X',
    example: 'Говорят, что все [дюны] — {холмы}',
  },
  {
    name: 'not-the-point',
    pattern: '(дело не в том | не факт | нельзя (сказать | утверждать)) что X',
    denies: true,
    example: 'Не факт, что все [дюны] — {острова}',
  },
  {
    name: 'unknown-lead',
    pattern: '[<frameWord>+] _ [<frameWord>+] (что | , | &<opener>) X',
    example: 'Геологи пишут, что все [дюны] — {холмы}',
  },
  { name: 'bare-lead', pattern: '<frameWord>+ X', example: 'Это следует [киты] отличаются от {рыб}' },
]

const guessedRules: Rule[] = [
  { name: 'only-last', type: 'A', pattern: 'S <canBe> <only> P', example: '[Избирателями] являются только {взрослые}' },
  {
    name: 'no-is-not-word-for-word',
    type: 'A',
    pattern: '(нет | не <one> [<single>]) <noun> S есть не <complement> P',
    example: 'Нет [киты] есть не {пловцы}',
  },
  {
    name: 'no-circumstances',
    type: 'E',
    pattern: '<noWay> <be> S P',
    example: 'Под никакими обстоятельствами есть [кит] {рыба}',
  },
  { name: 'not-as-no', type: 'E', pattern: '(не | ни) <bare> S есть <complement> P', example: 'Не [киты] есть {рыбы}' },
  {
    name: 'and-they-are',
    type: 'I',
    pattern: '<thereIsSome> S и (это | они [<is>]) <complement> P',
    example: 'Есть [яхты], и они являются {лодками}',
  },
  {
    name: 'if-it-is',
    type: 'A',
    pattern: '(<any> | <all>) _ если <pronoun> [<is>] S <is> <complement> P',
    example: 'Любой зверь, если он является [китом], является {пловцом}',
  },
]

const guessedOpenings: Opening[] = [
  {
    name: 'group',
    pattern: '[<thereIs>] ([конкретная] группа | немного) <noun> S [<rel>]',
    affirmed: 'I',
    denied: 'O',
    example: 'Группа [скрипок] — {реликвии}',
  },
  {
    name: 'no-without-concord',
    pattern: '(<no> | <thereIsNo> | не (<one> [<single>] | <single>) <noun>) S',
    affirmed: 'E',
    denied: 'E',
    example: 'Ни один [кит] является {рыбой}',
  },
  {
    name: 'unknown-share',
    pattern: '<unknownShare> S',
    affirmed: 'I',
    denied: 'O',
    example: 'Россыпь из [дубов] есть {реликвии}',
  },
  {
    name: 'there-is-unmarked',
    pattern: '(<thereIsSome> | <one> <noun>) S',
    affirmed: 'I',
    denied: 'O',
    example: 'Один [дуб] является {реликвией}',
  },
  {
    name: 'among-few',
    pattern: '<among> S [<thereIs>] (немногие | немного | многие | много) [<rel>]',
    affirmed: 'I',
    denied: 'O',
    example: 'Среди [дубов] немногие являются {реликвиями}',
  },
  {
    name: 'some-but-not-all',
    pattern: '<few> (но | хотя [и]) не все <noun> S',
    affirmed: 'I',
    denied: 'O',
    example: 'Некоторые, но не все [дубы] являются {реликвиями}',
  },
  {
    name: 'in-some-cases',
    pattern: '(иногда | в <certain> случаях | бывает [так] что) S',
    affirmed: 'I',
    denied: 'O',
    example: 'Иногда [дубы] являются {реликвиями}',
  },
  {
    name: 'sometimes',
    pattern: 'S (иногда | в <certain> случаях)',
    affirmed: 'I',
    denied: 'O',
    example: '[Дубы] иногда являются {реликвиями}',
  },
  {
    name: 'denied-any',
    pattern: '[<any> | <these>] !(<class> | <someone>) S',
    affirmed: 'A',
    denied: 'E',
    whenFalse: 'E',
    whenDenied: { whenFalse: undefined },
    example: 'Неверно, что любой [кит] является {рыбой}',
  },
]

const guessedPredications: Predication[] = [
  {
    name: 'differs',
    pattern: '(отличается | отличаются) от <complement> P',
    denies: true,
    example: 'Все [киты] отличаются от {рыб}',
  },
  {
    name: 'lacks',
    pattern: '(лишен | лишена | лишено | лишены) P',
    denies: true,
    ...having,
    example: 'Все [змеи] лишены ног',
  },
  {
    name: 'somehow-is-not',
    pattern: ', _ (<isNot> | не) <complement> P',
    denies: true,
    example: 'Некоторые [дубы], к счастью, не являются {реликвиями}',
  },
  {
    name: 'somehow-is',
    pattern: ', _ <is> <complement> P',
    example: 'Некоторые [дубы], к счастью, являются {реликвиями}',
  },
]

export const rough: Rough = {
  words: { ...glosses, ...calques },
  rules,
  hints: {
    cues,
    that: 'что',
    doubts: `<false> | не (<frameWord> | факт | всегда | уверен | уверена | думаю | верю | все) !([*] (не | отрицать | преувеличени* | сомнени* | скачком | натяжкой | никаких))
    | (нельзя | невозможно) !(не | отрицать | избежать | оспорить) | нет [<notOne>] (оснований | причин | доказательств | случа* | способа | возможности | <such>) | никто не !(отрицает | сомневается | <can> отрицать) | никогда | (вряд | едва) ли !([можно] отрицать)
    | сомнительно | сомневаюсь | маловероятно | миф | неясно | неизвестно | якобы | возможно | вероятно | наверное | считает | думает | верит | отрицает | кроме !(того | как) | за исключением
    | если (<opener> | не) | <fails> | когда | большинство | почти | половина | обычно | иногда | немногие | <certain> <respects>`,
    inTerm: 'и | или | без | (более | менее | больше | меньше) чем | <atLeast> | только',
    frames: guessedFrames,
    rules: [
      ...guessedRules,
      { name: 'guessed-is', openings: [...quantified, unquantified.at(-1)!], predications: guessedPredications },
      { name: 'guessed', openings: guessedOpenings, predications: [...copular, ...verbal] },
      { name: 'guessed-open', openings: guessedOpenings.slice(0, 2), predications: open },
    ],
  },
}
