/** Times the validator alone, on long arguments and on one that is past the bound of its search. */
import { letter, parseCanonical } from '../src/core/logic/canonical.ts'
import { validate } from '../src/core/logic/validate.ts'

const upTo = (count: number) => [...Array(count).keys()]
const anyOf = (terms: string[]) => `(${terms.join(' or ')})`

const chain = upTo(1000).map((n) => `All ${letter(n)} are ${letter(n + 1)}.`)
const pair = (n: number) => anyOf([letter(2 * n), letter(2 * n + 1)])
const brackets = upTo(50).map((n) => `All ${pair(n)} are (${pair(n + 1)} and ${letter(200 + n)}).`)

// Thirteen pigeons do not fit into twelve holes, and no short proof shows it.
const seat = (pigeon: number, hole: number) => letter(1 + 12 * pigeon + hole)
const pigeons = upTo(13).flatMap((pigeon) => [
  `All A are ${anyOf(upTo(12).map((hole) => seat(pigeon, hole)))}.`,
  ...upTo(pigeon > 0 ? 12 : 0).map(
    (hole) => `No ${seat(pigeon, hole)} are ${anyOf(upTo(pigeon).map((other) => seat(other, hole)))}.`,
  ),
])

const ARGUMENTS = {
  '1,000 plain premises, valid': [...chain, `All A are ${letter(1000)}.`],
  '1,000 plain premises, invalid': [...chain, `All ${letter(1000)} are A.`],
  '50 with brackets, valid': [...brackets, `All A are ${pair(50)}.`],
  '50 with brackets, invalid': [...brackets, `All A are ${letter(100)}.`],
  'Past the bound': [...pigeons, 'No things are A.'],
}

for (const [name, sentences] of Object.entries(ARGUMENTS)) {
  const statements = parseCanonical(sentences.join(' ')).filter((statement) => statement !== null)
  const start = performance.now()
  const { verdict } = validate(statements.slice(0, -1), statements.at(-1)!, true)
  console.log(`${name}: ${verdict}, ${(performance.now() - start).toFixed(1)} ms`)
}
