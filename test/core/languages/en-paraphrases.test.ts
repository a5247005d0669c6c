import { test } from 'vitest'
import { expectVerdicts } from '../verdicts.ts'
import { LAYOUTS, PARAPHRASES } from './en-paraphrases.ts'

const TERMS = {
  A: 'a former coach of the Alder Rowing Club',
  B: 'a regular buyer of Tansy bath salts',
  C: 'a minority shareholder of Quill & Sons Ltd',
  D: 'an active member of St. Olave (North) 1904',
}
const spelt = (wording) => wording.replace(/(?<!^)\b[A-D]\b/g, (letter) => TERMS[letter])
const argument = (premise, conclusion) => `${spelt(premise)}\nConclusion: ${spelt(conclusion)}`

test.each(PARAPHRASES)('other ways to say: %s', (plain, ...wordings) => {
  expectVerdicts(
    wordings.flatMap((wording) => [
      ['valid', argument(wording, plain)],
      ['valid', argument(plain, wording)],
    ]),
  )
})

test('the conclusion is found however the argument is set out', () => {
  const setOut = (layout, Q, R) =>
    layout.replace(/\b[PQR]\b/g, (letter) => spelt({ P: 'whoever is A is B', Q, R }[letter]))
  expectVerdicts(
    LAYOUTS.flatMap((layout) => [
      ['valid', setOut(layout, 'Ilse is A', 'Ilse is B')],
      ['invalid', setOut(layout, 'Ilse is B', 'Ilse is A')],
    ]),
  )
})

test('a clause that stops at its auxiliary takes the predicate before it', () => {
  expectVerdicts([
    ['valid', "All fish have gills, but whales don't. So no whales are fish."],
    ['valid', 'No pythons are venomous, but all cobras are. So no cobras are pythons.'],
    ['valid', 'All swifts can fly, but some birds cannot. So some birds are not swifts.'],
    ['valid', 'All poets read widely. Ida does not. So Ida is not a poet.'],
    ['valid', 'No snakes have legs, but lizards do. So no lizards are snakes.'],
    ['valid', 'Every poet is a reader, and so is every critic. Ida is a critic. So Ida is a reader.'],
    ['valid', 'No poet is rich, and neither is Ida. All bankers are rich. So Ida is not a banker.'],
    ['invalid', 'All cats are furry, and all dogs are too. So all dogs are cats.'],
    ['invalid', "Some pets bark, but cats don't. So no cats are pets."],
    ['unread', "All swifts can fly, but some birds don't. So some birds are not swifts."],
    ['valid or unread', 'All men are mortal, and all Greeks are men, so all Greeks are too.'],
    ['valid or unread', 'Only members are voters, and Ida is. So Ida is a member.'],
  ])
})

test('a word and its plural are never two terms', () => {
  expectVerdicts([['valid', 'All mips are green. Fep is not green. So Fep is not a mip.']])
})

test('a lead-in does not take a premise with it', () => {
  expectVerdicts([
    ['valid', 'Assume that it is not the case that Ida is a poet. Whoever is a bard is a poet. So Ida is not a bard.'],
    ['valid or unread', 'Look at this puzzle, where Ida is a bard. Whoever is a bard is a poet. So Ida is a poet.'],
    ['valid or unread', 'Let us take Ida to be a bard. Whoever is a bard is a poet. So Ida is a poet.'],
    ['valid or unread', 'Take this example: Ida is a bard. Whoever is a bard is a poet. So Ida is a poet.'],
  ])
})
