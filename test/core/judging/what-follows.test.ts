import { expect, test } from 'vitest'
import { DEFAULT_CONVENTIONS, judge, premisesLacking, readArgument, whatFollows } from '../../../src/core/index.ts'

const following = (text) => whatFollows(readArgument(text), DEFAULT_CONVENTIONS)
const texts = (statements) => statements.map(({ text }) => text)

test.each([
  ['All men are mortal. Socrates is a man.', 'Socrates is mortal.'],
  ['No reptile has fur. All geckos are reptiles.', 'No geckos are things that have fur.'],
  ['All pilots are heroes. Pia is a pilot.', 'Pia is among heroes.'],
  ['No dogs are pets. All creatures are pets.', 'No dogs are creatures.'],
  ['All creatures are mortal. Rex is a dog. All dogs are pets.', 'Rex is mortal.'],
  ['Most owls are hunters. All hunters are alert.', 'Most owls are alert.'],
  ['Alle Geigen sind Instrumente. Alle Instrumente sind Geschenke.', 'All Geigen are Geschenke.'],
  ['All owls are birds. All birds are pets. So no owls are pets.', 'All owls are pets.'],
  [
    'All owls are birds.\nAll birds are pets.\nOptions:\nNo owls are pets.\nNothing follows.\nAll pets are owls.',
    'All owls are pets.',
  ],
])('%j gives “%s”', (text, conclusion) => {
  const { state, conclusions, questions } = following(text)
  expect([state, texts(conclusions)[0], questions]).toEqual(['follows', conclusion, []])
})

test.each([
  ['All owls are birds. All larks are birds.', 'nothing', []],
  ['All sofas are seats. All couches are seats.', 'nothing', []],
  ['All sofas are seats. All divans are couches.', 'open', [{ about: 'terms' }]],
  [
    'All owls are birds. Birds, unlike bats, tend to sing. All larks are birds.',
    'open',
    [{ about: 'reading', sentence: 1 }],
  ],
  ['All owls are birds. Some owls are not birds.', 'inconsistent', []],
])('%j is %s', (text, state, questions) => {
  expect(following(text)).toMatchObject({ state, conclusions: [], questions })
})

test('a missing premise, added to the text, makes the argument valid', () => {
  const text = 'All owls are birds. So all owls are pets.'
  const argument = readArgument(text)
  const lacking = texts(premisesLacking(argument, judge(argument, DEFAULT_CONVENTIONS), DEFAULT_CONVENTIONS))
  expect(lacking).toEqual(['All birds are pets.'])
  expect(judge(readArgument(`${lacking[0]} ${text}`), DEFAULT_CONVENTIONS).validity).toBe(true)
})
