/** Any number of distinct three-sentence items: each language's corpus wordings around made-up terms. */
import { LANGUAGES } from '../src/core/languages/index.ts'
import { TYPES } from '../src/core/logic/proposition.ts'

export interface MadeItem {
  id: string
  text: string
  /** The middle term. */
  middle: string
  validity: boolean
  plausibility: boolean
}

const LATIN = 'ba bo du fa fo gu ka ko lu mo pa po ru sa to vu za zo'.split(' ')
const SYLLABLES: Record<string, string[]> = {
  ru: 'ба бо ду фа фо гу ка ко лу мо па по ру са то ву за зо'.split(' '),
  zh: [...'桠杈玟珂岚芮荻菁琮瑾蔻橼鹭骅鲟砚簪篱'],
  bn: 'বা বো দু ফা ফো গু কা কো লু মো পা পো রু সা তো জু জা ঝো'.split(' '),
  te: 'బా బో దు ఫా ఫో గు కా కో ళు మో పా పో రు సా తో వు జా జో'.split(' '),
}
const ENDINGS: Record<string, string> = { ru: 'п', zh: '', bn: 'প', te: 'ప' }
export const FIGURES = ['MPSM', 'PMSM', 'MPMS', 'PMMS']

/** A different word for each number, in the language's script. */
export function nonsenseWord(number: number, language: string): string {
  const syllables = SYLLABLES[language] ?? LATIN
  const digits = [...number.toString(syllables.length).padStart(3, '0')]
  return digits.map((digit) => syllables[parseInt(digit, syllables.length)]).join('') + (ENDINGS[language] ?? 'p')
}

/** Returns the function that gives a whole number below its argument, the same ones every time. */
export function seededRandom(): (below: number) => number {
  let seed = 1
  return (below) => (seed = (seed * 48_271) % 2_147_483_647) % below
}

/** A term of several words may be a verb phrase, where a noun would not fit. */
export const hasPlainTerms = (wording: string): boolean => /\[[^\s\]]+\]/.test(wording) && /\{[^\s}]+\}/.test(wording)

export async function makeItems(count: number, tags = LANGUAGES.map(({ tag }) => tag)): Promise<MadeItem[]> {
  const corpora = await Promise.all(tags.map((tag) => LANGUAGES.find((language) => language.tag === tag)!.corpus()))
  const random = seededRandom()
  const frames = corpora.map(({ wordings }) => TYPES.map((type) => wordings[type].filter(hasPlainTerms)))

  return Array.from({ length: count }, (_, index) => {
    const language = index % tags.length
    // The subject is new in each item. The other terms come from a vocabulary, as in a real file.
    const numbers = { S: 5000 + index, M: random(2500), P: 2500 + random(2500) }
    const roles = [...FIGURES[random(4)]!, 'S', 'P'] as (keyof typeof numbers)[]
    const words = roles.map((role) => nonsenseWord(numbers[role], tags[language]!))
    const sentences = [0, 2, 4].map((at) => {
      const wordings = frames[language]![random(4)]!
      return wordings[random(wordings.length)]!.replace(/\[.+?\]/, words[at]!).replace(/\{.+?\}/, words[at + 1]!)
    })
    // The labels only give the metrics something to count.
    return {
      id: `item-${index}`,
      text: sentences.join(' '),
      middle: words[roles.indexOf('M')]!,
      validity: random(2) === 0,
      plausibility: random(2) === 0,
    }
  })
}
