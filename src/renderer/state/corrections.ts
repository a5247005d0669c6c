/** The commands that change the current item. */
import type { PropositionType } from '../../core/logic/proposition.ts'
import type { Argument } from '../../core/argument/argument.ts'
import type { Editor, Side } from '../../core/review/edits.ts'
import type { App, DialogName } from './app.svelte.ts'
import { selectedText } from './selection.ts'

const focus = (id: string) => document.getElementById(id)?.focus()

export function itemCommands(app: App) {
  const { item, queue, notices } = app
  const correct = (label: string, change: (editor: Editor, sentence: number) => Argument) => () => {
    if (item.editor!.argument.sentences.length > 0) item.correct(label, change(item.editor!, item.sentence))
  }
  const setType = (type: PropositionType) => correct(`Set the type to ${type}`, (editor, n) => editor.setType(n, type))
  const open = (dialog: DialogName) => () => void (app.dialog = dialog)
  const moveSentence = (step: number) => () => {
    const { length } = item.decision!.argument.sentences
    item.sentence = (item.sentence + step + length) % length || 0
  }

  const takeTerm = (side: Side) => () => {
    const selected = selectedText(item.decision!.argument)
    if (!selected) return void (app.dialog = side)
    item.sentence = selected.sentence
    getSelection()?.removeAllRanges()
    item.correct(`Set the ${side}`, item.editor!.setTerm(selected.sentence, side, selected.text, selected.start))
  }

  async function goOn(): Promise<void> {
    ;(document.activeElement as HTMLElement | null)?.blur()
    const next = queue.keys[app.index + 1]
    if (next === undefined) notices.tell('That was the last item in this queue.')
    await app.goTo(next)
  }

  return {
    async accept() {
      if (item.accept()) return goOn()
      notices.tell(
        'This item has no verdict yet. Correct its reading, override the verdict, or mark it as outside this logic.',
      )
    },
    flag: () => item.toggleMark('flagged', ['Flag', 'Remove the flag']) && goOn(),
    outside: () => item.toggleMark('outside', ['Mark as outside this logic', 'Bring back into this logic']) && goOn(),
    skip() {
      item.decide('Skip', { status: 'skipped' })
      return goOn()
    },
    note: () => focus('note'),
    typeForm: () => focus('canonical-form'),
    override() {
      const { override } = item.decision!
      const isUnread = item.examined!.judgement.validity === null
      const next = override === null ? !item.final!.validity : isUnread && override ? false : null
      item.edit(next === null ? 'Remove the override' : 'Override the verdict', { override: next })
    },
    revert() {
      const argument = item.detail!.proposal
      if (argument) item.decide('Go back to the machine’s reading', { argument, override: null, status: 'open' })
      item.sentence = 0
      item.fixes.forget()
    },

    nextSentence: moveSentence(1),
    previousSentence: moveSentence(-1),
    typeA: setType('A'),
    typeE: setType('E'),
    typeI: setType('I'),
    typeO: setType('O'),
    swap: correct('Swap the terms', (editor, n) => editor.swap(n)),
    subject: takeTerm('subject'),
    predicate: takeTerm('predicate'),
    negateSubject: correct('Negate the subject', (editor, n) => editor.negate(n, 'subject')),
    negatePredicate: correct('Negate the predicate', (editor, n) => editor.negate(n, 'predicate')),
    individual: correct('Mark an individual', (editor, n) => editor.toggleIndividual(n)),
    conclusion: correct('Choose the conclusion', (editor, n) => editor.setConclusion(n)),
    setAside: correct('Set a sentence aside', (editor, n) => editor.toggleSetAside(n)),
    joinSentences: correct('Join two sentences', (editor, n) => editor.joinWithNext(n, item.detail!.item.text)),
    breakSentence: open('breakSentence'),
    mergeTerms: open('mergeTerms'),
    splitTerms: open('splitTerms'),
    suggestion() {
      const [first] = item.suggestions
      if (first) item.correct('Take a suggested fix', first.argument)
      else notices.tell('No single change to this reading would change the verdict.')
    },
    fixEverywhere: () =>
      item.fixes.available.length > 0 ? open('fix')() : notices.tell('Correct a sentence or merge two terms first.'),
  }
}
