/**
 * Draws a diagram, for the window and the report alike. It holds only letters and fixed words, never a user's text.
 * The page sets the other colours: `--text`, `--quiet`, `--panel`, `--strong-line` and `--accent`.
 */
import { letterIndex } from '../canonical.ts'
import { plainProse, splitProse } from '../prose.ts'
import type { Diagram } from './choose.ts'
import { NODE_HEIGHT, type GraphEdge, type GraphNode, type TermGraph } from './graph.ts'
import { HEIGHT, WIDTH, type Point } from './picture.ts'
import type { Mark, Region, VennDiagram } from './venn.ts'

export interface Drawing {
  viewBox: string
  height: number
  /** For those who cannot see it. */
  label: string
  shapes: string
}

/** Each term's colour, on a light page and on a dark one. */
export const TERM_SHADES = [
  ['#1a57a8', '#8dbcff'],
  ['#944600', '#ffb673'],
  ['#7737a8', '#d5a8fa'],
  ['#00656a', '#67d5d8'],
  ['#a51d65', '#ff9fcd'],
  ['#4d6100', '#bdd566'],
  ['#4a4fb5', '#b3b7ff'],
  ['#6b5440', '#d6bda4'],
] as const
export const colourNumber = (letter: string): number => letterIndex(letter) % TERM_SHADES.length

export const colourOf = (letter: string): string => `light-dark(${TERM_SHADES[colourNumber(letter)]!.join(', ')})`
const [TEXT, QUIET, PANEL, LINE] = ['var(--text)', 'var(--quiet)', 'var(--panel)', 'var(--strong-line)']

type Attributes = Record<string, string | number>

function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? Math.round(value * 100) / 100 : value}"`,
  )
  return `<${name}${written.join('')}>${children.join('')}</${name}>`
}

const stroke = (colour: string, width: number) => ({ stroke: colour, 'stroke-width': width })
const text = ({ x, y }: Point, fill: string, size: number, words: string, more: Attributes = { 'font-weight': 700 }) =>
  tag('text', { x, y, fill, 'font-size': size, 'text-anchor': 'middle', ...more }, words)
/** Keeps lines out of the letters. */
const HALO = { ...stroke(PANEL, 3.5), 'paint-order': 'stroke' }

/** `id` must be unique in the page. */
export function draw(diagram: Diagram, id: string): Drawing {
  if (diagram.kind === 'graph') {
    const { height } = diagram
    return { viewBox: `0 0 ${WIDTH} ${height}`, height, label: 'Graph of the terms', shapes: graph(diagram, id) }
  }
  const height = HEIGHT - 10
  return { viewBox: `0 6 ${WIDTH} ${height}`, height, label: 'Venn diagram of the premises', shapes: venn(diagram, id) }
}

function venn({ circles, empty, marks }: VennDiagram, id: string): string {
  const hatch = tag(
    'pattern',
    { id: `${id}-hatch`, width: 5, height: 5, patternUnits: 'userSpaceOnUse', patternTransform: 'rotate(45)' },
    tag('rect', { width: 1.3, height: 5, fill: LINE }),
  )
  const clips = circles.flatMap(({ x, y, radius: r }, index) => {
    const hole = `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`
    const outside = tag('path', { 'clip-rule': 'evenodd', d: `M0 0H${WIDTH}V${HEIGHT}H0Z${hole}` })
    return [
      tag('clipPath', { id: `${id}-in-${index}` }, tag('circle', { cx: x, cy: y, r })),
      tag('clipPath', { id: `${id}-out-${index}` }, outside),
    ]
  })
  const hatched = (region: Region) =>
    circles.reduce(
      (inner, _, index) =>
        tag('g', { 'clip-path': `url(#${id}-${region & (1 << index) ? 'in' : 'out'}-${index})` }, inner),
      tag('rect', { width: WIDTH, height: HEIGHT, fill: `url(#${id}-hatch)` }),
    )
  const terms = circles.map(({ x, y, radius, label, letter }) => {
    const colour = colourOf(letter)
    const circle = { cx: x, cy: y, r: radius, fill: colour, 'fill-opacity': 0.07, ...stroke(colour, 1.8) }
    return tag('circle', circle) + text(label, colour, 15, letter)
  })
  const shading = empty.length > 0 ? [tag('defs', {}, hatch, ...clips), ...empty.map(hatched)] : []
  return [...shading, ...terms, ...marks.map(mark)].join('')
}

function mark({ kind, label, points }: Mark): string {
  const colour = kind === 'individual' ? colourOf(label.split('=')[0]!) : TEXT
  const line = { points: points.map(({ x, y }) => `${x},${y}`).join(' '), fill: 'none', ...stroke(colour, 1.4) }
  const signs = points.map(({ x, y }, place) => {
    if (kind === 'individual') {
      const width = 8 + 8 * label.length
      const square = { x: x - width / 2, y: y - 8, width, height: 16, rx: 3, fill: colour, stroke: PANEL }
      return tag('rect', square) + text({ x, y: y + 4 }, PANEL, 11, label)
    }
    const [fill, rim] = kind === 'import' ? [PANEL, TEXT] : [TEXT, PANEL]
    const dot = tag('circle', { class: kind, cx: x, cy: y, r: 5, fill, ...stroke(rim, 2) })
    return dot + (label && place === 0 ? text({ x, y: y - 8 }, TEXT, 10.5, label, HALO) : '')
  })
  return (points.length > 1 ? tag('polyline', line) : '') + signs.join('')
}

const EDGES: Record<GraphEdge['kind'], Attributes> = {
  used: stroke(TEXT, 1.6),
  assumed: stroke(TEXT, 1.6),
  unused: stroke(LINE, 0.7),
  part: { ...stroke(LINE, 1.6), 'stroke-linecap': 'round', 'stroke-dasharray': '0 4' },
  claimed: { ...stroke('var(--accent)', 1.6), 'stroke-dasharray': '4 3' },
}
const CORNERS = { class: NODE_HEIGHT / 2, individual: 3, compound: 8 }

function graph({ nodes, edges }: TermGraph, id: string): string {
  const size = { markerWidth: 8, markerHeight: 8, markerUnits: 'userSpaceOnUse' }
  const arrow = tag(
    'marker',
    { id: `${id}-arrow`, viewBox: '0 0 8 8', refX: 7, refY: 4, orient: 'auto', ...size },
    tag('path', { d: 'M0 0L8 4L0 8Z', fill: 'context-stroke' }),
  )
  const lines = edges.map(({ path, kind }) =>
    tag('path', {
      d: path,
      fill: 'none',
      ...EDGES[kind],
      ...(kind !== 'part' && { 'marker-end': `url(#${id}-arrow)` }),
    }),
  )
  const words = edges.map(({ middle: { x, y }, word, kind }) => {
    const shown = kind === 'claimed' ? `∴ ${word}` : kind === 'assumed' ? `(${word})` : word
    return text({ x, y: y + 3 }, QUIET, 10.5, shown, HALO)
  })
  return [arrow, ...lines, ...words, ...nodes.map(node)].join('')
}

function node({ kind, label, x, y, width, imported }: GraphNode): string {
  const box = (margin: number, look: Attributes) => {
    const [across, down] = [width + 2 * margin, NODE_HEIGHT + 2 * margin]
    const place = { x: x - across / 2, y: y - down / 2, width: across, height: down, rx: CORNERS[kind] + margin }
    return tag('rect', { ...place, ...look })
  }
  const ring = imported ? box(3.5, { class: 'import', fill: 'none', ...stroke(TEXT, 1.6) }) : ''
  const baseline = { x, y: y + 4.2 }
  if (kind !== 'compound') {
    const letter = plainProse(label)
    return ring + box(0, { fill: colourOf(letter) }) + text(baseline, PANEL, 12.5, letter)
  }
  const pieces = splitProse(label).map((piece, at) =>
    at % 2 === 1 ? tag('tspan', { fill: colourOf(piece), 'font-weight': 700 }, piece) : piece,
  )
  return ring + box(0, { fill: PANEL, stroke: LINE }) + text(baseline, TEXT, 11, pieces.join(''), {})
}
