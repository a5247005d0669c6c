import { endsOf, type Matcher } from './matcher.ts'
import type { Slot, Template } from './pattern.ts'
import type { Token } from './tokens.ts'

/** Word positions: `from` is included and `to` is not. */
export interface Span {
  from: number
  to: number
}

export type Filling = Partial<Record<Slot, Span>>

/** Says which runs of words may fill a slot. */
export interface SlotGuard {
  /** The furthest that a slot starting at `from` may end. */
  reach(slot: Slot, from: number): number
  mayEnd(slot: Slot, from: number, to: number): boolean
}

export const ANY_WORDS: SlotGuard = { reach: () => Infinity, mayEnd: () => true }

/** Is told of each way in which a template covers the span. It returns the last template that is still of interest. */
export type Visitor = (template: number, filling: Filling) => number

interface Branch {
  part: Matcher | Slot
  /** The first template that goes this way. */
  earliest: number
  node: TreeNode
}

interface TreeNode {
  branches: Branch[]
  /** The templates that end here. */
  templates: number[]
}

/** Templates as a tree of their parts, so that the many that start alike match that start only once. */
export class TemplateTree {
  readonly #root: TreeNode = { branches: [], templates: [] }

  constructor(templates: readonly Template[]) {
    templates.forEach((template, index) => {
      let node = this.#root
      for (const part of template) {
        let branch = node.branches.find((other) => other.part === part)
        if (!branch) node.branches.push((branch = { part, earliest: index, node: { branches: [], templates: [] } }))
        node = branch.node
      }
      node.templates.push(index)
    })
  }

  search(tokens: readonly Token[], span: Span, guard: SlotGuard, visit: Visitor): void {
    const { to } = span
    const filled: [Slot, Span][] = []
    let latest = Infinity

    const walk = ({ branches, templates }: TreeNode, from: number) => {
      if (from === to) {
        for (const template of templates) if (template <= latest) latest = visit(template, Object.fromEntries(filled))
      }
      for (const { part, earliest, node } of branches) {
        if (earliest > latest) return
        if (typeof part !== 'string') {
          for (const end of endsOf(part, tokens, from, to)) walk(node, end)
          continue
        }
        const reach = Math.min(to, guard.reach(part, from))
        for (let end = node.branches.length === 0 ? Math.max(to, from + 1) : from + 1; end <= reach; end++) {
          if (!guard.mayEnd(part, from, end)) continue
          filled.push([part, { from, to: end }])
          walk(node, end)
          filled.pop()
        }
      }
    }
    walk(this.#root, span.from)
  }

  /** The fillings of the first template that covers the span and is wanted. */
  first(tokens: readonly Token[], span: Span, guard: SlotGuard, isWanted: (template: number) => boolean = () => true) {
    let best = { template: Infinity, fillings: [] as Filling[] }
    this.search(tokens, span, guard, (template, filling) => {
      if (template === best.template) best.fillings.push(filling)
      else if (isWanted(template)) best = { template, fillings: [filling] }
      return best.template
    })
    return best.fillings.length > 0 ? best : null
  }
}
