import { expect, test } from 'vitest'
import { INVALID, UNREAD, VALID } from '../formats/fixtures.ts'
import { celarent } from './run-cli.ts'

test('shows each reading, the normal form, the verdict and the proof', () => {
  const { status, stdout, stderr } = celarent('explain', VALID)
  expect([status, stderr]).toEqual([0, ''])
  expect(stdout).toMatch(
    /→ All poets are sleepers\. {2}read by rules[^]*All A are C\.\n {2}A = poets[^]*Valid.*Barbara[^]*Proof\n/,
  )
})

test('shows the broken rule and a countermodel, for words that were not quoted', () => {
  expect(celarent('explain', ...INVALID.split(' ')).stdout).toMatch(
    /Invalid\.[^]*Undistributed middle[^]*Countermodel[^]*a thing that is/,
  )
})

test('says which sentences are unread, and passes no control character to the terminal', () => {
  const { status, stdout } = celarent('explain', '-', { input: `\x1b[2J${UNREAD}` })
  expect([status, stdout.includes('\x1b')]).toEqual([0, false])
  expect(stdout).toMatch(/Verdict\n {2}Unread\./)
})

test('prints JSON', () => {
  const explained = JSON.parse(celarent('explain', '--json', VALID).stdout)
  expect(explained).toMatchObject({ validity: true, form: 'AAA-1', conclusion: 2, fallacies: [] })
  expect(explained.sentences[0]).toMatchObject({ text: 'All poets are dreamers.', pivot: 'All poets are dreamers.' })
  expect(explained.proof.length).toBeGreaterThan(1)
})

test('refuses an empty argument', () => {
  expect(celarent('explain', ' ')).toMatchObject({ status: 2, stdout: '' })
})

test('explains each of several conclusions, with the premise that one lacks', () => {
  const text = 'All owls are birds. All larks are pets. So some birds are owls. So all owls are pets.'
  expect(celarent('explain', text).stdout).toMatch(
    /follow: 1 of 2[^]*on sentence 3\n {2}Valid[^]*Proof[^]*on sentence 4\n {2}Invalid[^]*one more premise[^]*All owls are larks\./,
  )
  expect(JSON.parse(celarent('explain', '--json', text).stdout).conclusions).toMatchObject([
    { sentence: 2, validity: true, missing_premises: [] },
    { sentence: 3, validity: false, proof: [], missing_premises: expect.arrayContaining(['All birds are pets.']) },
  ])
})

test('names the word that stopped the rules, and what was taken for granted', () => {
  const text = 'Larks, unlike owls, tend to sing. All gods are immortal. So no gods are mortal.'
  expect(celarent('explain', '--trace', text).stdout).toMatch(
    /stopped at: Larks, unlike owls, ▶tend[^]*rules: all[^]*Taken for granted\n {2}“immortal” is the complement/,
  )
})
