/** What the shape of a Russian word tells of its meaning. */
import type { Kind, WordRelation, WordUse } from '../../engine/lexicon.ts'
import { lazy, memoize } from '../../memoize.ts'
import { stem as stemAfresh } from './russian-stem.ts'

const stem = memoize(stemAfresh)

const stemsOf = (text: string) => new Set(text.trim().split(/\s+/).map(stem))

const PRONOUNS = new Set(['я', 'ты', 'вы', 'мы', 'он', 'она'])
const PEOPLE = stemsOf(`
  человек мужчина женщина ребенок мальчик девочка девушка юноша старик взрослый друг враг брат сестра отец мать сын дочь сосед гость житель
  студент ученик школьник отличник учитель преподаватель профессор ученый врач медсестра инженер поэт писатель художник музыкант актер певец
  спортсмен солдат офицер генерал моряк летчик пилот водитель повар портной рабочий работник сотрудник директор судья адвокат свидетель
  преступник вор политик депутат министр король философ математик физик химик логик историк грек гражданин крестьянин купец монах лентяй лжец
  сократ платон аристотель иван петр сергей андрей алексей дмитрий михаил николай павел борис олег анна мария ольга елена ирина наталья
  маша саша петя вася ваня коля миша катя таня оля иванов петров сидоров`)
const PERSON_SUFFIX = /(?:..[^л]ист|.олог|.[вр]ед|..[ая]нин|..льщик|.ови?ч)$/
const ANIMALS = stemsOf(`
  животное зверь птица рыба насекомое млекопитающее кошка кот собака лошадь корова свинья овца коза волк лиса медведь заяц лев тигр слон
  жираф обезьяна кит дельфин акула змея лягушка орел воробей ворона утка гусь курица пингвин страус пчела муха паук мышь`)
const THINGS = stemsOf(`
  растение дерево цветок роза гриб фрукт яблоко металл железо медь камень вода жидкость газ планета звезда река гора город дом стол стул
  книга машина автомобиль корабль лодка инструмент число фигура квадрат треугольник слово`)
const QUALITY = /(?:[ыи][йех]|[ыи]ми?|ая|ое|[аяеу][ею]т|тся|[^е]ны)$/

export function kindOf(words: readonly string[]): Kind | undefined {
  if (words.length === 1 && PRONOUNS.has(words[0]!)) return 'person'
  if (/(?:[аяеу][ею]т|тся)$/.test(words[0] ?? '')) return 'quality'
  // The noun comes after its adjectives, and before all else.
  const noun = words.find((word) => !QUALITY.test(word)) ?? words.at(-1) ?? ''
  const root = stem(noun)
  if (ANIMALS.has(root)) return 'animal'
  if (THINGS.has(root)) return 'thing'
  if (PEOPLE.has(root) || PERSON_SUFFIX.test(root)) return 'person'
  return QUALITY.test(noun) && !/[нт]и[йе]$/.test(noun) ? 'quality' : undefined
}

const isMasculine = ({ word, after }: WordUse) =>
  stem(word) === word
    ? /^(?:каждый|всякий|любой|один|этот)$/.test(after)
    : /ов$|[кг]ом$/.test(word) && after.length !== 1

const isFeminine = ({ word, after, isInSubject }: WordUse) =>
  word.endsWith('икой') ||
  (/[^аяо][ая]$/.test(word) && /^(?:каждая|всякая|любая|одна|эта)$/.test(after)) ||
  (word.endsWith('ика') && isInSubject && after === '')

/** A noun keeps its gender in every case, so физик and физика are two words. */
export const areOneWord = (a: WordUse, b: WordUse): boolean =>
  !(isMasculine(a) && isFeminine(b)) && !(isMasculine(b) && isFeminine(a))

const OPPOSITES = `
  большой/маленький высокий/низкий длинный/короткий широкий/узкий толстый/тонкий тяжелый/легкий быстрый/медленный новый/старый молодой/старый
  хороший/плохой добрый/злой умный/глупый богатый/бедный сильный/слабый горячий/холодный мокрый/сухой твердый/мягкий черный/белый живой/мертвый
  истинный/ложный здоровый/больной храбрый/трусливый дорогой/дешевый простой/сложный полезный/вредный мужчина/женщина`
  .trim()
  .split(/\s+/)
  .map((pair) => pair.split('/'))

const ADJECTIVE = /(?:[ыио]й|[ыи][ех]|[ыи]ми?|ая|ое|ен|н[аоы])$/
/** With these, не- and без- make another word, or there is no word without them. */
const NO_NEGATION = /^(?:бесценн|невинн|нежн|небесн|немецк|нервн|нефтян|недельн|несчастн|небольш|неплох|немал)/

const denies = (a: string, b: string) =>
  ADJECTIVE.test(a) &&
  !NO_NEGATION.test(a) &&
  /^(?:не|бе[зс])/.test(a) &&
  stem(a.replace(/^(?:не|бе[зс])/, '')) === stem(b)

const opposed = lazy(() => new Set(OPPOSITES.map((pair) => pair.map(stem).join(' '))))

export function relate(a: string, b: string): WordRelation | undefined {
  if (denies(a, b) || denies(b, a)) return 'complement'
  return opposed().has(`${stem(a)} ${stem(b)}`) || opposed().has(`${stem(b)} ${stem(a)}`) ? 'opposite' : undefined
}

const NUMBERS: Record<string, number> = {
  два: 2,
  две: 2,
  двое: 2,
  три: 3,
  трое: 3,
  четыре: 4,
  пять: 5,
  шесть: 6,
  семь: 7,
  восемь: 8,
  девять: 9,
  десять: 10,
  сто: 100,
}

export const numberOf = (words: readonly string[]): number | undefined => NUMBERS[words.join(' ')]
