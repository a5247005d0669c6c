import { createContext, tick } from 'svelte'
import { COMMANDS, type CommandId } from '../../ipc/commands.ts'
import type { App, DialogName, View } from './app.svelte.ts'
import { api } from './bridge.ts'
import { itemCommands } from './corrections.ts'
import { commandsFor, commandsWithKey, isComposing, isTextField, nameOfKey } from './keys.ts'
import { attachPredictions } from './systems.svelte.ts'

type Action = () => unknown

/** Held down, these would act on items or questions that nobody saw. */
const NEVER_REPEATED: CommandId[] = [
  'accept',
  'flag',
  'outside',
  'skip',
  'answerYes',
  'answerNo',
  'answerYesEverywhere',
  'answerNoEverywhere',
]

/** Carries out commands, from wherever they come, strictly one after another. */
export class Commands {
  readonly #app: App
  readonly #onItem: Partial<Record<CommandId, Action>>
  readonly #onDataset: Partial<Record<CommandId, Action>>
  readonly #onWorkspace: Partial<Record<CommandId, Action>>
  readonly #all: Record<CommandId, Action>
  #last: Promise<unknown> = Promise.resolve()

  constructor(app: App) {
    const { queue } = app
    const open = (dialog: DialogName) => () => (app.dialog = dialog)
    const show = (view: View) => () => (app.view = view)
    const move = (step: number) => () => app.view === 'review' && app.goTo(queue.keys[app.index + step])
    const history = (direction: 'undo' | 'redo', verb: string) => async () => {
      if (isTextField(document.activeElement)) return document.execCommand(direction)
      app.item.flush()
      app.item.fixes.forget()
      await app.afterStep(verb, await api[direction]())
    }
    const onItem = { ...itemCommands(app), history: open('history') }
    const onDataset = {
      export: open('export'),
      split: open('packets'),
      attach: () => void attachPredictions(app),
      deleteDataset: open('delete'),
      saveEncrypted: open('saveEncrypted'),
      audit: open('audit'),
      run: open('run'),
      bulk: open('bulk'),
      fixes: open('fixes'),
      learnExamples: () => void app.work('Learning', () => api.learnExamples(queue.filter.dataset)),
      secondLooks: () => app.drillDown({ status: 'second-look' }),
      next: move(1),
      previous: move(-1),
      clearFilters: () => app.select({ dataset: queue.filter.dataset, order: queue.filter.order }, app.item.key),
      async search() {
        app.view = 'review'
        await tick()
        document.querySelector<HTMLInputElement>('#search')?.select()
      },
    }
    const onWorkspace = {
      importFile: async () => (await api.chooseImport()) && app.offerImport(),
      pasteText: open('paste'),
      // Long work is not awaited, so that review goes on beside it.
      importSample: () => void app.import(api.importSample),
      merge: () => void app.work('Merging', api.merge),
      undo: history('undo', 'Undone: '),
      redo: history('redo', 'Redone: '),
    }
    this.#app = app
    this.#onItem = onItem
    this.#onDataset = onDataset
    this.#onWorkspace = onWorkspace
    this.#all = {
      ...onItem,
      ...onDataset,
      ...onWorkspace,
      newWorkspace: () => api.newWorkspace(),
      openWorkspace: () => api.openWorkspace(),
      settings: open('settings'),
      models: open('models'),
      palette: open('palette'),
      shortcuts: open('shortcuts'),
      stop: () => void api.cancelJob(),
      showReview: show('review'),
      showResults: show('results'),
      showScratch: show('scratch'),
      stages: () => (app.showsStages = !app.showsStages),
      gold: () =>
        app.preferences.blind
          ? app.notices.tell('Blind mode hides gold labels.')
          : app.setPreferences({ showGold: !app.showsGold }),
      blind: () => app.setPreferences({ blind: !app.preferences.blind }),
      theme: () => app.setPreferences({ theme: matchMedia('(prefers-color-scheme: dark)').matches ? 'light' : 'dark' }),
    }
  }

  isAvailable(id: CommandId): boolean {
    const app = this.#app
    if (id.startsWith('answer'))
      return app.view === 'review' && Boolean(app.item.asked?.[id.includes('Yes') ? 'yes' : 'no'])
    if (id in this.#onItem) return app.view === 'review' && app.item.decision !== null
    if (id in this.#onDataset) return app.dataset !== undefined
    return !(id in this.#onWorkspace) || app.startup.workspace !== null
  }

  /** While a question is open, its answers have the keys Y and N. */
  hasKey(id: CommandId): boolean {
    const sharing = commandsWithKey(COMMANDS[id].keys[0] ?? '')
    return (sharing.find((other) => other === id || this.isAvailable(other)) ?? id) === id
  }

  /** Runs the first that is available when its turn comes. */
  run(...ids: CommandId[]): void {
    this.enqueue(() => {
      const id = ids.find((each) => this.isAvailable(each))
      return id && this.#all[id]()
    })
  }

  /** A key pressed while the next item is on its way then acts on that item, and never on the one before. */
  enqueue(action: Action): void {
    this.#last = this.#last.then(action).catch(this.#app.notices.fail)
  }

  press(event: KeyboardEvent): void {
    const app = this.#app
    if (app.dialog || event.defaultPrevented || isComposing(event)) return
    const name = nameOfKey(event)
    const target = event.target as HTMLElement
    if (name === 'Escape') {
      app.notices.shown = []
      return target.blur()
    }
    if (/^[1-9]$/.test(name) && !isTextField(target)) {
      return this.enqueue(
        () => app.item.decision?.argument.sentences[Number(name) - 1] && (app.item.sentence = Number(name) - 1),
      )
    }
    const ids = commandsFor(event, name)
    // Outside the review, the arrow keys scroll.
    if (ids.length === 0 || (app.view !== 'review' && name.startsWith('Arrow'))) return
    event.preventDefault()
    if (!(event.repeat && NEVER_REPEATED.includes(ids[0]!))) this.run(...ids)
  }
}

export const [useCommands, provideCommands] = createContext<Commands>()
