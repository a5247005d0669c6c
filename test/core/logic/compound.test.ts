import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { letter, parseCanonical } from '../../../src/core/logic/canonical.ts'
import { countermodel } from '../../../src/core/logic/countermodel.ts'
import { entails } from '../../../src/core/logic/entailment.ts'
import { prove, refute } from '../../../src/core/logic/proof.ts'
import { plainProse } from '../../../src/core/logic/prose.ts'
import { semanticsOf } from '../../../src/core/logic/semantics.ts'
import { follows, relationOf, validate } from '../../../src/core/logic/validate.ts'
import { holds, inhabitedTerms, modelsOf, namesEachOne, randomArguments } from './models.ts'

function run(text, { existentialImport = true, background = '' } = {}) {
  const statements = parseCanonical(text)
  const [premises, conclusion] = [statements.slice(0, -1), statements.at(-1)]
  const assumed = parseCanonical(background)
  const validation = validate(premises, conclusion, existentialImport, { background: assumed })
  const proof = () => {
    const used = validation.relevant.map((index) => premises[index])
    return prove(used, conclusion, semanticsOf(statements, existentialImport, assumed)).map((s) => plainProse(s.text))
  }
  return { ...validation, proof, relation: () => relationOf(premises, conclusion, existentialImport) }
}

const validityOf = ({ verdict }) => (verdict === 'open' ? null : verdict !== 'invalid')

describe.each([true, false])('with existential import %s', (existentialImport) => {
  const small = fc.oneof(
    randomArguments('ABC', ''),
    randomArguments('ABC', 'Z'),
    randomArguments('AB', 'XYZ', { maxLength: 5 }),
    randomArguments('AB', 'YZ', { namesAsPredicates: true }),
    randomArguments('A', 'XYZ', { namesAsPredicates: true }),
  )
  const large = fc.oneof(
    randomArguments('ABCDEF', 'XYZ', { maxLength: 8 }),
    randomArguments('ABCD', 'XYZ', { maxLength: 8, namesAsPredicates: true }),
    randomArguments('ABCD', 'Z', { maxLength: 5, quantities: ['most', 2, 3] }),
  )

  test('the verdict and the relation are those of a search over models', () => {
    fc.assert(
      fc.property(small, ([premises, conclusion]) => {
        const truths = modelsOf(premises, conclusion, existentialImport).map((things) => holds(conclusion, things))
        const relation = !truths.includes(false) ? 'entailment' : truths.includes(true) ? 'neutral' : 'contradiction'
        expect(relationOf(premises, conclusion, existentialImport)).toBe(relation)
        expect(follows(premises, conclusion, existentialImport)).toBe(relation === 'entailment')
        const validation = validate(premises, conclusion, existentialImport)
        expect(validityOf(validation)).toBe(relation === 'entailment')
        expect(validation.contradiction.length > 0).toBe(truths.length === 0)
      }),
      { numRuns: 1000 },
    )
  })

  test('a valid verdict has a proof from minimal premises, and an invalid one a true countermodel', () => {
    fc.assert(
      fc.property(large, ([premises, conclusion]) => {
        const semantics = semanticsOf([...premises, conclusion], existentialImport)
        const { verdict, relevant } = validate(premises, conclusion, existentialImport)
        if (verdict === 'open') return
        if (verdict === 'invalid') {
          const things = countermodel(premises, conclusion, semantics).flatMap(({ terms, count = 1 }) =>
            Array(count).fill(terms),
          )
          expect([...premises, conclusion].map((s) => holds(s, things))).toEqual([...premises.map(() => true), false])
          expect(namesEachOne(things, [...premises, conclusion])).toBe(true)
          if (existentialImport)
            expect(things.flat()).toEqual(expect.arrayContaining(inhabitedTerms(premises, conclusion)))
          return
        }
        const used = relevant.map((index) => premises[index])
        expect(entails(used, conclusion, semantics)).toBe(true)
        const proof = verdict === 'inconsistent' ? refute(used, semantics) : prove(used, conclusion, semantics)
        expect(proof.map(({ text }) => text).join(' ')).not.toMatch(/undefined|too many|is [.,]/)
        if (verdict !== 'chain') return
        for (const index of used.keys()) expect(entails(used.toSpliced(index, 1), conclusion, semantics)).toBe(false)
        expect(new Set(proof.flatMap(({ premise }) => premise ?? [])).size).toBe(used.length)
      }),
      { numRuns: 3000 },
    )
  })

  test('the order of the premises never changes a verdict', () => {
    const shuffled = large.chain(([premises, conclusion]) =>
      fc.shuffledSubarray(premises, { minLength: premises.length }).map((order) => [premises, order, conclusion]),
    )
    fc.assert(
      fc.property(shuffled, ([premises, order, conclusion]) => {
        const { verdict } = validate(premises, conclusion, existentialImport)
        expect(validate(order, conclusion, existentialImport).verdict).toBe(verdict)
      }),
      { numRuns: 1500 },
    )
  })

  test('what is valid with quantities is true wherever things are counted', () => {
    const kinds = [[], ['A'], ['B'], ['A', 'B']]
    const worlds = kinds
      .reduce(
        (all, kind) => all.flatMap((things) => [0, 1, 2, 3].map((n) => [...things, ...Array(n).fill(kind)])),
        [[]],
      )
      .filter((things) => things.length > 0)
    fc.assert(
      fc.property(randomArguments('AB', '', { maxLength: 3, quantities: ['most', 2, 3] }), ([premises, conclusion]) => {
        if (!follows(premises, conclusion, existentialImport)) return
        const unquantified = premises.map(({ quantity, ...rest }) => rest)
        const allowed = new Set(modelsOf(unquantified, conclusion, existentialImport).map((things) => shapeOf(things)))
        const letters = JSON.stringify([premises, conclusion])
        const seen = (things) => things.map((thing) => thing.filter((term) => letters.includes(`"term":"${term}"`)))
        for (const things of worlds.filter((world) => premises.every((premise) => holds(premise, world)))) {
          if (allowed.has(shapeOf(seen(things)))) expect(holds(conclusion, things)).toBe(true)
        }
      }),
      { numRuns: 500 },
    )
  })
})

const shapeOf = (things) => [...new Set(things.map((thing) => thing.toSorted().join('')))].sort().join()

test.each([
  ['All A are (B or C). All B are D. All C are D. All A are D.', 'chain'],
  ['No A are (B or C). All A are (non-B and non-C).', 'trivial'],
  ['No A are (B and C). All A are (non-B and non-C).', 'invalid'],
  ['All (A and B) are C. All D are (B and A). All D are C.', 'syllogism'],
  ['A is (B or non-C). A is C. A is B.', 'chain'],
  ['A is (B or C). A is B.', 'invalid'],
  ['All A except B are C. D is B. D is not C.', 'chain'],
  ['No things except A are B. All B are A.', 'trivial'],
  ['All non-A are B. All things except A are B.', 'invalid'],
])('brackets: %s is %s', (text, verdict) => {
  expect(run(text).verdict).toBe(verdict)
})

test.each([
  ['No A are B. Some C are (A and B).', 'invalid'],
  ['All (A and B) are C. Some A are C.', 'trivial'],
  ['All A are C. Some (A and B) are C.', 'invalid'],
  ['All (A and B) are C. No A are B. Some A are C.', 'invalid'],
  ['All (non-A and non-B) are C. Some non-A are C.', 'invalid'],
  ['No things are A. Some B are C.', 'invalid'],
  ['No things are A. All B are A. Some B are C.', 'invalid'],
  ['No things are A. Some B are A. Some B are C.', 'inconsistent'],
  ['All A are B. No A are B. Some B are C.', 'inconsistent'],
  // Only X is A. It may be B or not, but it cannot be both.
  ['X is the same as Y. All A are X. All (A and B) are C. All (A and non-B) are D. Some D are E.', 'invalid'],
])('existential import: %s is %s', (text, verdict) => {
  expect(run(text).verdict).toBe(verdict)
})

test.each([
  ['A is the same as B. B is C. A is C.', true],
  ['A is C. B is not C. A is not the same as B.', true],
  ['A is C. B is C. A is the same as B.', false],
  ['A is C. B is D. A is not the same as B.', false],
  ['A is not the same as B. A is C. B is not C.', false],
  ['A is the same as B. B is not the same as C. C is not the same as A.', true],
  ['A is not the same as B. B is not the same as C. A is the same as C.', false],
  ['A is the same as B. Some C are A. Some D are B. Some C are D.', true],
  // A name that is quantified is a class, and so may have two unlike members.
  ['A is the same as B. Some A are C. Some A are not C. Some B are D.', false],
  ['A is the same as B. Some A are C. Some B are C.', true],
])('identity: %s is %s', (text, validity) => {
  expect(validityOf(run(text))).toBe(validity)
})

test.each([
  ['Most A are B. All B are C. Some A are C.', true],
  ['Most A are B. All B are C. Most A are C.', true],
  ['Many A are B. No B are C. Many A are not C.', true],
  ['Most A are B. All A are C. Most C are B.', null],
  ['Most A are B. Most B are A.', null],
  ['Most A are B. C is A. C is B.', null],
  ['Most A are B. Most A are C. Some B are C.', null],
  ['Most A are B. Most C are B. Some A are C.', false],
  ['All A are B. Most A are B.', true],
  ['All A are B. Many A are B.', null],
  ['All A are B. 3 A are B.', null],
  ['3 A are B. All A are C. 2 C are B.', true],
  ['2 A are B. 3 A are B.', null],
  ['Few A are B. Some A are not B.', true],
  ['Few A are B. Some A are B.', false],
  ['Few A are B. All C are B. Few A are C.', true],
  ['Few A are B. All B are C. Few A are C.', false],
  ['Some A are not B. Few A are B.', null],
  ['Only a few A are B. Some A are B.', true],
  ['Only a few A are B. Some A are not B.', true],
])('quantities: %s is %s', (text, validity) => {
  const validation = run(text)
  expect([validityOf(validation), validation.reason]).toEqual([validity, validity === null ? 'quantity' : undefined])
})

test('a syllogism with quantities has a form', () => {
  expect(run('Most A are B. All B are C. Most A are C.').placed.syllogism.form).toBe('AII-1')
  expect(run('Few A are B. All C are B. Some A are not C.').placed.syllogism.form).toBe('AOO-2')
})

test.each([
  ['Most A are B. No A are B.', 'contradiction'],
  ['Most A are B. Some A are C.', 'neutral'],
  ['Most A are B. Most A are not B.', null],
])('the relation in %s is %s', (text, relation) => {
  expect(run(text).relation()).toBe(relation)
})

describe('the background', () => {
  const background = 'All E are B. All A are B.'

  test('counts for the proof, which says that it is assumed', () => {
    const validation = run('All (B and C) are D. All A are C. All A are D.', { background })
    expect(validation).toMatchObject({ verdict: 'chain', relevant: [0, 1], assumed: [1] })
    expect(validation.proof()).toContain('As it is A, it is B (assumed, not stated).')
  })

  test('is not used where the premises are enough', () => {
    const validation = run('All A are C. All C are D. All D are B. All A are B.', { background })
    expect(validation).toMatchObject({ verdict: 'chain', relevant: [0, 1, 2], assumed: [] })
    expect(validation.proof().join()).not.toContain('assumed')
  })

  test('gives way to premises that contradict it', () => {
    expect(run('No A are B. All C are D.', { background }).verdict).toBe('invalid')
    expect(run('No A are B. All E are B.', { background })).toMatchObject({ verdict: 'trivial', assumed: [0] })
  })

  test('leaves an individual one thing', () => {
    expect(run('A is (C or D). No C are B. A is D.', { background }).assumed).toEqual([1])
  })
})

test('a proof speaks of brackets in plain words', () => {
  expect(run('All (A or B) are C. D is not C. D is not A.').proof()).toEqual([
    'Take D.',
    'As it is D, it is not C.',
    'As it is not C, it is neither A nor B.',
    'As it is neither A nor B, it is not A.',
    'So: D is not A.',
  ])
})

test('past the bound of the search, the verdict is open', () => {
  // Thirteen pigeons do not fit into twelve holes, and no short proof shows it.
  const pigeons = [...Array(13).keys()].map((pigeon) =>
    [...Array(12).keys()].map((hole) => letter(1 + 12 * pigeon + hole)),
  )
  const housed = pigeons.map((holes) => `All A are (${holes.join(' or ')}).`)
  const apart = pigeons.slice(1).flatMap((holes, index) =>
    holes.map((term, hole) => {
      const others = pigeons.slice(0, index + 1).map((other) => other[hole])
      return `No ${term} are (${others.join(' or ')}).`
    }),
  )
  const text = [...housed, ...apart, 'No things are A.'].join(' ')
  expect(run(text, { existentialImport: false })).toMatchObject({ verdict: 'open', reason: 'too-large' })
})
