import { COMMAND_LIST, COMMANDS, type CommandId } from '../../ipc/commands.ts'

const IS_MAC = navigator.userAgent.includes('Mac')
const SYMBOLS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Enter: '↵',
  Backspace: '⌫',
  Shift: '⇧',
  Mod: IS_MAC ? '⌘' : 'Ctrl',
}
const PUNCTUATION_BY_CODE: Record<string, string> = { Slash: '/', Comma: ',', Period: '.', NumpadEnter: 'Enter' }

export const showKey = (key: string): string =>
  key
    .split('+')
    .map((part) => SYMBOLS[part] ?? part)
    .join(' ')
/** Of those that share a key, the first that is available has it. */
export const commandsWithKey = (name: string): CommandId[] =>
  COMMAND_LIST.filter(({ keys }) => keys.includes(name)).map(({ id }) => id)
export const keyOf = (id: CommandId): string => showKey(COMMANDS[id].keys[0] ?? '')

/** The Enter that confirms an input method's text belongs to the input method. */
export const isComposing = (event: KeyboardEvent): boolean =>
  event.isComposing || (event.keyCode === 229 && isTextField(event.target))

export function isTextField(target: EventTarget | null): boolean {
  return target instanceof HTMLElement && target.matches('textarea, input:not([type=checkbox], [type=radio])')
}

/** A key as the commands name it. Under an input method or another alphabet, its place on the keyboard counts. */
export function nameOfKey(event: KeyboardEvent): string {
  const { key, code } = event
  const byPlace = /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? PUNCTUATION_BY_CODE[code] ?? code
  const isPlain = /^[!-~]$/.test(key) && !(code.startsWith('Digit') && !event.shiftKey)
  const name = isPlain ? key.toUpperCase() : byPlace
  const isShifted = event.shiftKey && !(isPlain && /[^a-z]/i.test(key))
  return [(IS_MAC ? event.metaKey : event.ctrlKey) && 'Mod', event.altKey && 'Alt', isShifted && 'Shift', name]
    .filter(Boolean)
    .join('+')
}

/** The commands for a key, unless the focused control has a use for that key. */
export function commandsFor(event: KeyboardEvent, name: string): CommandId[] {
  const ids = commandsWithKey(name)
  const target = event.target as HTMLElement
  if (isTextField(target))
    return /^(Mod|Alt)\+|^F1$/.test(name) ? ids.filter((id) => !['undo', 'redo', 'pasteText'].includes(id)) : []
  if (name.startsWith('Mod+')) return ids
  return target.matches('select') || (name === 'Enter' && target.matches('button, summary')) ? [] : ids
}
