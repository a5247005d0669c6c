/** A circle for each class, and a mark for each thing that must exist. An individual is a mark with its letter. */
import { wordQuantity } from '../canonical.ts'
import { isIndividual, weakest } from '../meaning.ts'
import { expressionsOf, holdsOf, isAffirmative, isUniversal, saidOf, termsIn, termsOf } from '../proposition.ts'
import type { Expression, Proposition } from '../proposition.ts'
import type { Point, Scene } from './picture.ts'

/** A region is a number whose bits say which of the circles it lies in. */
export type Region = number

export interface Circle extends Point {
  radius: number
  label: Point
}

export interface Mark {
  /** `import` exists only because terms are not empty. */
  kind: 'some' | 'individual' | 'import'
  /** A quantity, or the letters of an individual. */
  label: string
  /** It is in one of these. */
  regions: Region[]
  /** One point, which is on a line if it may be on either side; or a point in each region, to be joined. */
  points: Point[]
}

export interface VennDiagram {
  kind: 'venn'
  /** Those of the individuals too. */
  letters: string[]
  circles: (Circle & { letter: string })[]
  empty: Region[]
  marks: Mark[]
}

const at = (x: number, y: number): Point => ({ x, y })

/** For one, two and three classes: the circles, and the middle of each region. */
const LAYOUTS: { circles: Circle[]; middles: Point[] }[] = [
  { circles: [{ ...at(140, 96), radius: 68, label: at(200, 40) }], middles: [at(36, 96), at(140, 96)] },
  {
    circles: [
      { ...at(104, 100), radius: 68, label: at(38, 164) },
      { ...at(176, 100), radius: 68, label: at(242, 164) },
    ],
    middles: [at(30, 32), at(72, 100), at(208, 100), at(140, 100)],
  },
  {
    circles: [
      { ...at(108, 124), radius: 56, label: at(42, 170) },
      { ...at(172, 124), radius: 56, label: at(238, 170) },
      { ...at(140, 69), radius: 56, label: at(200, 28) },
    ],
    middles: [at(40, 44), at(88, 136), at(192, 136), at(140, 144), at(140, 44), at(107, 87), at(173, 87), at(140, 106)],
  },
]

const MAX_MARKS = 6
/** Marks for the same regions stand this far apart. */
const SPACING = 17

/** It is `null` where circles and marks cannot show the statements. */
export function vennDiagram({ premises, conclusion, individuals, imported }: Scene): VennDiagram | null {
  if (!conclusion) return null
  const statements = premises.map(({ proposition }) => proposition)
  const letters = [...new Set([conclusion, ...statements].flatMap(termsOf))]
  const classes = letters.filter((letter) => !individuals.has(letter))
  const layout = LAYOUTS[classes.length - 1]
  const aboutOne = ({ subject }: Proposition) => isIndividual(subject, individuals)
  const usesNameAsClass = (statement: Proposition) =>
    !statement.identity &&
    expressionsOf(statement)
      .slice(aboutOne(statement) ? 1 : 0)
      .flatMap(termsIn)
      .some((term) => individuals.has(term))
  if (!layout || statements.some(usesNameAsClass)) return null

  const lies = (region: Region, expression: Expression) =>
    holdsOf(expression, (term) => Boolean(region & (1 << classes.indexOf(term))))
  const basics = statements
    .filter((statement) => !aboutOne(statement))
    .flatMap((statement) =>
      weakest(statement, individuals).map((basic) => ({ basic, label: quantityOf(statement, basic) })),
    )
  const empty = [...layout.middles.keys()].filter((region) =>
    basics.some(({ basic }) => isUniversal(basic.type) && lies(region, basic.subject) && !lies(region, saidOf(basic))),
  )
  const mark = (kind: Mark['kind'], label: string, conditions: Expression[]) => {
    const isPlace = (region: Region) => !empty.includes(region) && conditions.every((each) => lies(region, each))
    return { kind, label, regions: [...layout.middles.keys()].filter(isPlace) }
  }

  const ofIndividuals = statements.filter(aboutOne)
  const marks = [
    ...basics
      .filter(({ basic }) => !isUniversal(basic.type) || basic.singular)
      .map(({ basic, label }) => mark('some', label, [basic.subject, saidOf(basic)])),
    ...sameIndividuals(ofIndividuals).map((names) => {
      const said = ofIndividuals.filter(({ subject, identity }) => !identity && names.includes(termsIn(subject)[0]!))
      return mark('individual', names.join('='), said.map(saidOf))
    }),
    ...(imported ? [mark('import', '', [imported])] : []),
  ].filter(({ regions }) => regions.length > 0)
  if (marks.length > MAX_MARKS) return null

  return {
    kind: 'venn',
    letters,
    circles: layout.circles.map((circle, index) => ({ ...circle, letter: classes[index]! })),
    empty,
    marks: marks.map((each) => {
      const sharing = marks.filter(({ regions }) =>
        spotsOf(regions).some((spot) => spotsOf(each.regions).includes(spot)),
      )
      const shift = SPACING * (sharing.indexOf(each) - (sharing.length - 1) / 2)
      return { ...each, points: pointsIn(each.regions, layout, shift) }
    }),
  }
}

/** "Few A are B" marks those that are not B, which are not the few. */
const quantityOf = ({ type, quantity }: Proposition, basic: Proposition) =>
  quantity === undefined || basic.type !== type ? '' : wordQuantity(quantity).replace('only ', '')

/** The names in statements about individuals, grouped where they are said to be the same. */
function sameIndividuals(statements: Proposition[]): string[][] {
  const namesIn = (statement: Proposition) => (statement.identity ? termsOf(statement) : termsIn(statement.subject))
  let groups = [...new Set(statements.flatMap(namesIn))].map((name) => [name])
  for (const names of statements.filter(({ identity, type }) => identity && isAffirmative(type)).map(termsOf)) {
    const joined = groups.filter((group) => names.some((name) => group.includes(name)))
    groups = [...groups.filter((group) => !joined.includes(group)), joined.flat()]
  }
  return groups
}

/** The number of the circle that parts these regions, if they are two neighbours. */
function lineBetween([first, second, third]: Region[]): number | null {
  const circle = second === undefined || third !== undefined ? NaN : Math.log2(first! ^ second)
  return Number.isInteger(circle) ? circle : null
}

const spotsOf = (regions: Region[]) => (lineBetween(regions) === null ? regions.map(String) : [regions.join()])

function pointsIn(regions: Region[], { circles, middles }: (typeof LAYOUTS)[number], shift: number): Point[] {
  const line = lineBetween(regions)
  const places = regions.map((region) => middles[region]!)
  if (line === null) return nearestFirst(places).map(({ x, y }) => at(x, y + shift))
  const { x, y, radius } = circles[line]!
  const [a, b] = places as [Point, Point]
  // The region outside every circle has no middle to head for, so the mark goes straight out from the other.
  const toward = regions[0] === 0 && circles.length > 1 ? b : at((a.x + b.x) / 2, (a.y + b.y) / 2)
  const angle = Math.atan2(toward.y - y, toward.x - x) + shift / radius
  return [at(x + radius * Math.cos(angle), y + radius * Math.sin(angle))]
}

/** From the left, and always on to the nearest, so that the line that joins them is short. */
function nearestFirst(points: Point[]): Point[] {
  const left = points.toSorted((a, b) => a.x - b.x)
  const path = left.splice(0, 1)
  while (left.length > 0) {
    const distance = ({ x, y }: Point) => Math.hypot(x - path.at(-1)!.x, y - path.at(-1)!.y)
    path.push(left.sort((a, b) => distance(a) - distance(b)).shift()!)
  }
  return path
}
