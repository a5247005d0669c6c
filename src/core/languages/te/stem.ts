/** One form for all inflections of a noun or verb. The last vowel counts: it tells పిల్లి, cat, from పిల్ల, child. */
import { englishStem, isEnglish } from '../families/indic/english.ts'

type Changes = readonly (readonly [RegExp, string])[]

function changed(word: string, changes: Changes): string {
  const change = changes.find(([ending]) => ending.test(word))
  return change ? word.replace(...change) : word
}

/** An ending is one only after two syllables, or కాలు and ఆకు would lose theirs. */
const afterStem = (ending: string) => new RegExp(`(?<=[అ-హ](?!్).*[అ-హ](?!్).*)(?:${ending})$`)

const PERSON = '(?:ుంది|ుందని|ాయి|ాయని|ారు|ారని|ాడు|ాడని|ాము)'
const TENSES: Changes = [
  [new RegExp(`(?<=..లు)(?:న్న|ంట)${PERSON}$`), ''],
  [new RegExp(`బడ(?:ు?త${PERSON}|్డ${PERSON}|ింది|ిందని|ిన(?:ది|వి|వారు)?|ి)$`), 'బడు'],
  [new RegExp(`ిస్త${PERSON}$`), 'ించు'],
  [new RegExp(`(?:(?<=^[ఇవ])|(?<=ు))స్త${PERSON}$`), 'చు'],
  [new RegExp(`స్త${PERSON}$`), 'సు'],
  [new RegExp(`ంట${PERSON}$`), 'ను'],
  [new RegExp(`(?<=ప|క|ె)డు?త${PERSON}$`), 'ట్టు'],
  [new RegExp(`(?<=..)(?:ు|్)?త${PERSON}$`), 'ు'],
  [/(?<=..)ే(?:ది|వి|వారు|వాడు)$/, 'ు'],
]

const INFINITIVES: Changes = [
  [/(?<=[ేాీో])య$|(?<=చూ)డ$/, 'సు'],
  [/ఇవ్వ$/, 'ఇచు'],
  [/^రా$/, 'వచు'],
  [/నడవ$/, 'నడుచు'],
  [/కో$/, 'కును'],
  [/(?<=బడ|పడ)$/, 'ు'],
  [/(?<=[అ-హ]\p{M}?[క-హ])([క-హ])$/u, 'ు$1ు'],
  [/(?<=[క-హ])$/, 'ు'],
]

/** The form that ఎగర has in ఎగురుతాయి and ఎగిరే. */
export const fromInfinitive = (infinitive: string): string => changed(infinitive, INFINITIVES)

/** "That is", "that", and the vowels of emphasis and of "even". */
const CLITICS: Changes = [
  [/(?<=..ల)(?:న్నీ|న్నిం?టి.*|ందర[ూి].*|ంతా|ంటూ|ేవీ|ెవరూ)$|(?<=..ర)ంతా$/, 'ు'],
  [/(?<=..)నంతటినీ$/, ''],
  [/(?<=..)మ(?:ంతా|ంతటినీ|ేదీ|ైన(?:ది|వి|వారు|వాడు|దే|వే)?|ైనా|ని|[ేూ])$/, 'ం'],
  [/(?<=..)(?:య్య|అయి|యై)న(?:ది|వి)?$/, ''],
  [/(?<=..)(?:ైన(?:ది|వి|వారు|వాడు|దే|వే)?|ైనా|(?<=ల|ుడ|ువ)ని|[ేూ]|(?<=ల|ుడ)ై)$/, 'ు'],
  [/(?<=..)ీ$/, 'ి'],
]

const CASES: Changes = [
  [/(?<=..)(?:ానికి|ాన్ని)$/, 'ం'],
  [/(?<=ు)డి(?:[కన]ి)?$/, 'డు'],
  [afterStem('గా(?:న[ుే])?|(?<!క్)కు|(?<=[ిై])[కన]ి|(?<!న్)ను|(?<=[ి])వి|(?<=జాతి|[నట]ి)ది'), ''],
  [/(?<=^(?:పెద్ద|చిన్న|మంచి|కొత్త|పాత|చెడ్డ))[దవ]ి$/, ''],
]

const IRREGULAR = new Map(
  'రాళ్లు:రాయి రాతి:రాయి ఇళ్లు:ఇల్లు ఇండ్లు:ఇల్లు ఇంటి:ఇల్లు నీటి:నీరు నీళ్లు:నీరు పళ్లు:పండు పూలు:పువ్వు పూవు:పువ్వు కళ్లు:కన్ను కోళ్లు:కోడి బళ్లు:బండి బండ్లు:బండి గుళ్లు:గుడి పిల్లవాడు:పిల్ల'
    .split(' ')
    .map((pair) => pair.split(':') as [string, string]),
)

const PLURALS: Changes = [
  [afterStem('(?<=్)స్'), ''],
  [/ళ్లు?$|(?<=..[గవ]ా)డు$|(?<=..వా)రు$/, 'లు'],
  [afterStem('ల్లు?'), 'లు'],
  [/(?<=..)(?<!ల)్లు?$/, 'ు'],
  [/ముల(?:ు)?$(?<=...ముల.?)/, 'ం'],
  [/(?<=..ు)డు$|(?<=..ు)రాలు$/, ''],
]
const PLURAL = afterStem('(?:లు?)+')

export function stem(word: string): string {
  if (isEnglish(word)) return englishStem(word)
  const plain = changed(changed(changed(word, TENSES), CLITICS), CASES)
  const singular = changed(IRREGULAR.get(plain.replace(/(?<=్ల)$/, 'ు')) ?? IRREGULAR.get(plain) ?? plain, PLURALS)
  return singular
    .replace(/్$/, 'ు')
    .replace(/(?<=..)[ిీ]/g, 'ు')
    .replace(PLURAL, '')
    .replace(/ం$/, 'ా')
    .replace(/(?<=....)ా$/, '')
    .replace(/([టడచ])్\1ు$/, '$1ు')
}

/** A term's last word loses "among" and "with", which belong to the sentence around it. */
export const withoutPostposition = (word: string): string =>
  word.replace(/ల్లో(?:ని|నూ)?$/, 'లు').replace(/(?<=..)(?:లో(?:ని|నూ)?|తో)$/, '')
