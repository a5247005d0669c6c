import { describe, expect, test } from 'vitest'
import { DEFAULT_CONVENTIONS as conventions } from '../../src/core/argument/conventions.ts'
import { readArgument } from '../../src/core/reading/read-argument.ts'
import { Editor } from '../../src/core/review/edits.ts'
import { withTypedForm } from '../../src/core/review/typed-form.ts'
import { writeDataset } from '../../src/formats/write-dataset.ts'
import { correction, entryOf, INVALID, jsonLines, scratch, UNREAD, VALID } from './fixtures.ts'
import { readFileSync } from 'node:fs'

const { path, items } = scratch()
const SEVERAL = 'All owls are birds. Pip is an owl. So Pip is a bird. So no owls are birds. So all birds are owls.'

async function written(format, entries, options = {}) {
  const { notes } = await writeDataset(entries, { format, conventions, path: path('out'), ...options })
  return { text: readFileSync(path('out'), 'utf8'), notes }
}
const rowOf = async (entry) => jsonLines((await written('jsonl', [entry])).text)[0]

describe('a row', () => {
  test('has each conclusion with its own verdict, and the formulas', async () => {
    expect(await rowOf(entryOf(1, SEVERAL))).toMatchObject({
      validity: false,
      relation: 'contradiction',
      conclusions: [
        { sentence: 2, text: 'So Pip is a bird.', validity: true, relation: 'entailment', relevant_premises: [0, 1] },
        { sentence: 3, validity: false, relation: 'contradiction' },
        { sentence: 4, validity: false, relation: 'neutral' },
      ],
      fol: {
        premises: ['∀x (A(x) → B(x))', 'A(c)'],
        assumed: [],
        conclusions: ['B(c)', '∀x (A(x) → ¬B(x))', '∀x (B(x) → A(x))'],
      },
    })
  })

  test('has no formula for an unread sentence, and no relation against the verdict that counts', async () => {
    expect(await rowOf(entryOf(1, UNREAD))).toMatchObject({
      relation: null,
      fol: { premises: [null, '∃x (A(x) ∧ B(x))'], conclusions: [null] },
    })
    const overridden = await rowOf(entryOf(1, VALID, { review: correction(VALID, 'A', { override: false }) }))
    expect(overridden).toMatchObject({ relation: null, conclusions: [{ validity: false, relation: null }] })
  })
})

describe("the user's own relation, conclusions and fol", () => {
  const extra = { relation: 'cousin', conclusions: 'none yet', fol: 'P(a)' }

  test.each(['jsonl', 'csv'])('come back from an export as %s', async (format) => {
    const entry = entryOf(1, VALID, { item: { id: 1, text: VALID, gold: {}, extra } })
    const { text } = await written(format, [entry])
    expect((await items(`back.${format}`, text))[0].extra).toEqual(extra)
  })

  test('come back from an export of version 0.1, which wrote them with no prefix', async () => {
    const others = 'language validity relevant_premises form terms risk risk_reasons merges explanation'.split(' ')
    const older = {
      id: 1,
      text: VALID,
      verdict: 'syllogism',
      normal_form: '',
      read_by: [],
      ...Object.fromEntries(others.map((name) => [name, null])),
      ...extra,
    }
    expect((await items('older.jsonl', JSON.stringify(older)))[0].extra).toEqual(extra)
  })
})

test('training pairs carry brackets and quantities, and no bare letters', async () => {
  const form = 'Most (A and young) are B. All X are C. All A except B are C.'
  const argument = withTypedForm(new Editor(readArgument(VALID), 'Ada'), form, conventions)
  const { text } = await written('pairs', [entryOf(1, VALID, { review: correction(VALID, 'A', { argument }) })])
  expect(jsonLines(text)).toMatchObject([
    { pivot: 'Most (poets and young) are dreamers.', subject: '(poets and young)', quantity: 'most', except: null },
    { pivot: 'All poets except dreamers are sleepers.', quantity: null, except: 'dreamers' },
  ])
})

test('a training pair says if a term is still the guess that the semeval standard used', async () => {
  const machine = readArgument(VALID)
  const { read, ...first } = machine.sentences[0]
  const guessed = { ...machine, sentences: machine.sentences.with(0, { ...first, guess: read }) }
  const argument = new Editor(guessed, 'Ada', 'semeval').setType(0, 'I')
  const { text } = await written('pairs', [entryOf(1, VALID, { review: correction(VALID, 'A', { argument }) })])
  expect(jsonLines(text).map((pair) => pair.guessed_terms)).toEqual([true, false, false])
})

describe('an SMT-LIB script', () => {
  test('has one check for each verdict, and keeps text inside comments', async () => {
    const overridden = entryOf(4, VALID, { review: correction(VALID, 'A', { override: false }) })
    const entries = [entryOf('a\n(check-sat)', VALID), entryOf(2, UNREAD), entryOf(3, SEVERAL), overridden]
    const { text, notes } = await written('smt2', entries)
    expect(text.match(/^\(check-sat\)/gm)).toHaveLength(3)
    expect(notes).toEqual([expect.stringContaining('no check for 1 item'), expect.stringContaining('differ on 1 item')])
  })

  test('is refused under the semeval standard', async () => {
    const semeval = { ...conventions, standard: 'semeval' }
    await expect(written('smt2', [entryOf(1, VALID)], { conventions: semeval })).rejects.toThrow('entailment standard')
  })
})

test('the report has a proof or a countermodel for each conclusion, and draws each form once', async () => {
  const texts = [VALID, VALID.replaceAll('poets', 'cooks'), INVALID, SEVERAL]
  const { text } = await written(
    'html',
    texts.map((each, id) => entryOf(id, each)),
  )
  const articles = text.split('<article>').slice(1)
  expect(
    articles.map((article) =>
      article
        .match(/<use href="#d\d+"/g)
        .join()
        .match(/\d+/g)
        .join(),
    ),
  ).toEqual(['0', '0', '1', '2,3,4'])
  expect(articles[0]).toMatch(/<ol>.*So: All/)
  expect(articles[2]).toContain('in a world with only')
  expect(text.match(/<g id=d\d+>/g)).toHaveLength(5)
})
