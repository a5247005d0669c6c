/** Every action, for the keyboard, the menus, the palette and the shortcut sheet alike. */

export const COMMAND_GROUPS = ['File', 'Edit', 'Review', 'Correct', 'Run', 'View', 'Help'] as const

export interface Command {
  group: (typeof COMMAND_GROUPS)[number]
  label: string
  /** `Mod` is Command on a Mac and Control elsewhere. Only keys with `Mod` or `Alt` work while typing. */
  keys: string[]
}

const command = (group: Command['group'], label: string, ...keys: string[]): Command => ({ group, label, keys })

export const COMMANDS = {
  importFile: command('File', 'Import a file…', 'Mod+O'),
  pasteText: command('File', 'Import pasted text…', 'Mod+Shift+V'),
  importSample: command('File', 'Import the sample'),
  learnExamples: command('File', 'Learn from training pairs…'),
  export: command('File', 'Export…', 'Mod+E'),
  split: command('File', 'Split into packets…'),
  merge: command('File', 'Merge returned packets…'),
  saveEncrypted: command('File', 'Send back, or save an encrypted copy…'),
  attach: command('File', 'Attach other systems’ predictions…'),
  deleteDataset: command('File', 'Delete this data set…'),
  newWorkspace: command('File', 'New workspace…', 'Mod+N'),
  openWorkspace: command('File', 'Open workspace…', 'Mod+Shift+O'),
  settings: command('File', 'Settings…', 'Mod+,'),

  undo: command('Edit', 'Undo', 'Mod+Z'),
  redo: command('Edit', 'Redo', 'Mod+Shift+Z', 'Mod+Y'),
  search: command('Edit', 'Search', '/', 'Mod+F'),

  accept: command('Review', 'Accept, and go on', 'Enter', 'Mod+Enter'),
  flag: command('Review', 'Flag', 'F'),
  skip: command('Review', 'Skip until later', 'L'),
  note: command('Review', 'Write a note', 'R'),
  next: command('Review', 'Next item', 'ArrowDown', 'J', 'Alt+ArrowDown'),
  previous: command('Review', 'Previous item', 'ArrowUp', 'K', 'Alt+ArrowUp'),
  override: command('Review', 'Override the verdict', 'V'),
  outside: command('Review', 'Outside this logic', 'Shift+X'),
  revert: command('Review', 'Go back to the machine’s reading', 'Shift+Backspace'),
  bulk: command('Review', 'Mark every item in the queue…', 'Shift+Enter'),
  secondLooks: command('Review', 'Show what is due a second look'),
  history: command('Review', 'This item’s history…', 'Shift+H'),
  audit: command('Review', 'Audit the unreviewed items…'),
  clearFilters: command('Review', 'Clear the filters', 'Shift+F'),

  answerYes: command('Correct', 'Answer the question: yes', 'Y'),
  answerNo: command('Correct', 'Answer the question: no', 'N'),
  answerYesEverywhere: command('Correct', 'Answer yes, everywhere', 'Shift+Y'),
  answerNoEverywhere: command('Correct', 'Answer no, everywhere', 'Shift+N'),
  nextSentence: command('Correct', 'Next sentence (or 1 to 9)', 'ArrowRight'),
  previousSentence: command('Correct', 'Previous sentence', 'ArrowLeft'),
  typeA: command('Correct', 'All S are P', 'A'),
  typeE: command('Correct', 'No S are P', 'E'),
  typeI: command('Correct', 'Some S are P', 'I'),
  typeO: command('Correct', 'Some S are not P', 'O'),
  quantity: command('Correct', 'Most, many, few, a number…', 'Q'),
  swap: command('Correct', 'Swap subject and predicate', 'W'),
  subject: command('Correct', 'Subject: take the selection, or type it', 'S'),
  predicate: command('Correct', 'Predicate: take the selection, or type it', 'P'),
  termParts: command('Correct', 'Split a term into parts, or join them…', 'H'),
  negatePredicate: command('Correct', 'Negate the predicate', 'N'),
  negateSubject: command('Correct', 'Negate the subject', 'Shift+N'),
  individual: command('Correct', 'The subject is an individual', 'U'),
  conclusion: command('Correct', 'This is the conclusion', 'C'),
  anotherConclusion: command('Correct', 'This is a conclusion too, or no longer', 'Shift+C'),
  setAside: command('Correct', 'Not categorical: set aside', 'X'),
  breakSentence: command('Correct', 'Split the sentence…', 'B'),
  joinSentences: command('Correct', 'Join with the next sentence', 'Shift+B'),
  mergeTerms: command('Correct', 'Merge two terms…', 'M'),
  splitTerms: command('Correct', 'Keep two wordings apart…', 'Shift+M'),
  typeForm: command('Correct', 'Type the canonical form', 'T'),
  suggestion: command('Correct', 'Take the suggested fix', 'Y'),
  fixEverywhere: command('Correct', 'Apply a correction everywhere…', 'Shift+Y'),
  fixes: command('Correct', 'List the fixes and patterns, or withdraw one…'),

  run: command('Run', 'Run…', 'Mod+R'),
  stop: command('Run', 'Pause or cancel', 'Mod+.'),
  models: command('Run', 'Models…', 'Mod+Shift+M'),

  showReview: command('View', 'Review', 'Mod+1'),
  showResults: command('View', 'Results', 'Mod+2'),
  showScratch: command('View', 'Scratch pad', 'Mod+3'),
  stages: command('View', 'Show or hide the stages', 'D'),
  gold: command('View', 'Show or hide gold labels', 'G'),
  blind: command('View', 'Blind mode', 'Shift+G'),
  theme: command('View', 'Switch between light and dark'),

  palette: command('Help', 'All commands…', 'Mod+K', 'Mod+Shift+P'),
  shortcuts: command('Help', 'Keyboard shortcuts', '?', 'F1'),
} satisfies Record<string, Command>

export type CommandId = keyof typeof COMMANDS

export const COMMAND_LIST = Object.entries(COMMANDS).map(([id, rest]) => ({ id: id as CommandId, ...rest }))
