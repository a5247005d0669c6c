/** The commands that change the current item. */
import type { PropositionType } from '../../core/logic/proposition.ts'
import type { Argument } from '../../core/argument/argument.ts'
import type { Editor, Side } from '../../core/review/edits.ts'
import type { App, DialogName } from './app.svelte.ts'
import { applyEverywhere } from './apply-fix.ts'
import type { CurrentItem } from './current-item.svelte.ts'
import { selectedText, type SelectedText } from './selection.ts'

const focus = (id: string) => document.getElementById(id)?.focus()

export function itemCommands(app: App) {
  const { item, queue, notices } = app
  const correct = (label: string, change: (editor: Editor, sentence: number) => Argument) => () => {
    if (item.editor!.argument.sentences.length > 0) item.correct(label, change(item.editor!, item.sentence))
  }
  const open = (dialog: DialogName) => () => void (app.dialog = dialog)
  /** A sentence with no reading has no terms to correct, so she is asked for them first. */
  const onReading =
    (action: () => void, begun: CurrentItem['begun'] = {}) =>
    () => {
      if (item.editor!.argument.sentences.length === 0) return
      item.begun = begun
      if (item.editor!.readingOf(item.sentence)) action()
      else app.dialog = 'reading'
    }
  const reread = (...correction: Parameters<typeof correct>) => onReading(correct(...correction))
  const setType = (type: PropositionType) =>
    onReading(
      correct(`Set the type to ${type}`, (editor, n) => editor.setType(n, type)),
      { type },
    )
  const moveSentence = (step: number) => () => {
    const { length } = item.decision!.argument.sentences
    item.sentence = (item.sentence + step + length) % length || 0
  }

  /** The selected words, whose sentence is then the one in hand. */
  function takeSelection(): SelectedText | undefined {
    const selected = selectedText(item.decision!.argument) ?? undefined
    if (selected) item.sentence = selected.sentence
    if (selected) getSelection()?.removeAllRanges()
    return selected
  }

  const takeTerm = (side: Side) => () => {
    const words = takeSelection()
    const set = words && correct(`Set the ${side}`, (editor, n) => editor.setTerm(n, side, words.text, words.start))
    onReading(set ?? open('reading'), { side, words })()
  }

  const answer = (which: 'yes' | 'no') => () => item.correct('Answer a question', item.asked![which]!.argument)
  const answerEverywhere = (which: 'yes' | 'no') => async () => {
    const { link } = item.asked![which]!
    answer(which)()
    // An ending reaches many more words than these two, so she sees first what it would change.
    if (item.fixes.last?.kind === 'forms') open('fix')()
    else await applyEverywhere(app, { kind: 'terms', link })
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

    answerYes: answer('yes'),
    answerNo: answer('no'),
    answerYesEverywhere: answerEverywhere('yes'),
    answerNoEverywhere: answerEverywhere('no'),

    nextSentence: moveSentence(1),
    previousSentence: moveSentence(-1),
    typeA: setType('A'),
    typeE: setType('E'),
    typeI: setType('I'),
    typeO: setType('O'),
    swap: reread('Swap the terms', (editor, n) => editor.swap(n)),
    subject: takeTerm('subject'),
    predicate: takeTerm('predicate'),
    negateSubject: reread('Negate the subject', (editor, n) => editor.negate(n, 'subject')),
    negatePredicate: reread('Negate the predicate', (editor, n) => editor.negate(n, 'predicate')),
    individual: reread('Mark an individual', (editor, n) => editor.toggleIndividual(n)),
    quantity: onReading(open('quantity'), { type: 'I' }),
    termParts: () => onReading(open('termParts'), { side: 'subject', words: takeSelection() })(),
    anotherConclusion: correct('Change the conclusions', (editor, n) => editor.toggleConclusion(n)),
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
