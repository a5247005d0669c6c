import { execFileSync } from 'node:child_process'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SMT_HEADER, smtBlock } from '../../../src/core/logic/smt.ts'
import { follows } from '../../../src/core/logic/validate.ts'
import { propositions } from './brute-force.ts'
import { randomArguments, statements } from './models.ts'

const quantities = ['most', 'many', 'several', 'few', 'only-a-few', 2, 3]
const plain = propositions([...'ABCDE'])
const generated = fc.record({
  argument: fc.oneof(
    fc.tuple(fc.array(plain, { maxLength: 6 }), plain),
    randomArguments('ABCDEF', 'XYZ', { maxLength: 8 }),
    randomArguments('ABC', 'XYZ', { maxLength: 6, namesAsPredicates: true }),
    // Here a name may be quantified too, which makes it a class.
    randomArguments('ABCZ', 'XYZ', { maxLength: 5 }),
    randomArguments('ABC', 'Z', { quantities }),
  ),
  others: fc.oneof(fc.constant([]), fc.constant([]), fc.array(statements('ABC', 'YZ'), { maxLength: 2 })),
  background: fc.oneof(fc.constant([]), fc.array(statements('ABCG'), { maxLength: 2 })),
  existentialImport: fc.boolean(),
})

test.skipIf(!process.env.CELARENT_TEST_Z3)(
  'Z3 confirms the verdicts on generated arguments',
  { timeout: 120_000 },
  () => {
    const checks = fc.sample(generated, { seed: 1, numRuns: 3000 }).flatMap((drawn) => {
      const { argument, others, background, existentialImport } = drawn
      const [premises, conclusions] = [argument[0], [argument[1], ...others]]
      const verdicts = conclusions.map((conclusion) => follows(premises, conclusion, existentialImport, background))
      if (!verdicts.includes(false) && verdicts.includes(null)) return []
      const block = smtBlock(premises, conclusions, existentialImport, { background })
      return [{ block, expected: verdicts.includes(false) ? 'sat' : 'unsat' }]
    })
    const input = SMT_HEADER + checks.map(({ block }) => block).join('')
    const answers = execFileSync('z3', ['-in'], { input, encoding: 'utf8' }).trim().split('\n')

    expect(checks.filter(({ expected }, index) => answers[index] !== expected).slice(0, 3)).toEqual([])
    expect(answers).toHaveLength(checks.length)
    for (const answer of ['sat', 'unsat']) expect(answers.filter((each) => each === answer).length).toBeGreaterThan(800)
  },
)
