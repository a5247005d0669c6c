import { expect, test } from 'vitest'
import { readArgument } from '../../../src/core/reading/read-argument.ts'

const sentenceOf = (text, tag) => readArgument(text, tag).sentences[0]

test.each([
  ['es', 'E', 'Por tanto, no tejón es un reptil.'],
  ['es', 'E', 'Esto significa no tejones son reptiles.'],
  ['es', 'E', 'Hay no metales que son gases.'],
  ['es', 'O', 'Algunos tejones pueden no ser reptiles.'],
  ['es', 'I', 'Un racimo de tejones son reptiles.'],
  ['pt', 'E', 'Não texugo pode ser um réptil.'],
  ['pt', 'E', 'Segue que no texugo é um réptil.'],
  ['it', 'E', 'No tasso ha piume.'],
  ['it', 'E', 'Ci sono non metalli che sono gas.'],
  ['fr', 'E', 'Non blaireau est un reptile.'],
])('a gloss that real usage competes with is only a guess: %s %s %s', (tag, type, text) => {
  const { read, guess } = sentenceOf(text, tag)
  expect(read).toBeFalsy()
  expect(guess.reading.type).toBe(type)
})

test.each([
  ['es', 'A', 'Los no fumadores son deportistas.'],
  ['es', 'I', 'Hay algunos no metales que son gases.'],
  ['pt', 'A', 'Ali é um pescador.'],
  ['pt', 'A', 'Todos os peixes têm no corpo escamas.'],
  ['pt', 'I', 'Existem no mundo gatos que são pretos.'],
  ['it', 'I', 'Alcuni vini mancano di carattere.'],
  ['fr', 'I', 'Certains gâteaux manquent de sucre.'],
  ['fr', 'A', 'Y est un nombre.'],
])('natural wording that looks like a gloss keeps its type: %s %s %s', (tag, type, text) => {
  const { read, guess } = sentenceOf(text, tag)
  expect((read ?? guess).reading.type).toBe(type)
})
