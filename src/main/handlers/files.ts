import { InputError } from '../../core/errors.ts'
import { encryptedName } from '../../contracts/encryption.ts'
import { EXPORT_FORMAT_INFO, IMPORT_EXTENSIONS, type ImportPreview } from '../../contracts/files.ts'
import type { Desktop } from '../desktop.ts'
import { askForPaths, askWhereToSave, ENCRYPTED } from '../dialogs.ts'
import type { Handlers } from '../serve.ts'
import { resourceFile } from '../window.ts'

const DATA_FILES = { name: 'Data files', extensions: [...IMPORT_EXTENSIONS] }
const ALL_FILES = { name: 'All files', extensions: ['*'] }

export function fileHandlers(desktop: Desktop) {
  const pending = () => {
    if (!desktop.pendingImport) throw new InputError('Choose a file first.')
    return desktop.pendingImport
  }
  return {
    async chooseImport() {
      const [path] = await askForPaths(desktop, { filters: [DATA_FILES, ALL_FILES] })
      return path !== undefined && desktop.receive(path)
    },
    pasteImport: (text) => void (desktop.pendingImport = { text }),
    dropImport: (path) => desktop.receive(path),
    previewImport: ({ mapping, ...facts }) =>
      desktop.jobs.ask<ImportPreview>(
        'preview',
        { source: { ...pending(), ...facts }, mapping },
        desktop.workspace.path,
      ),
    finishImport({ mapping, ...facts }, handling) {
      const source = { ...pending(), ...facts }
      desktop.pendingImport = null
      return desktop.runJob('import', { source, mapping, ...handling })
    },
    cancelImport: () => void (desktop.pendingImport = null),
    importSample: () => desktop.runJob('import', { source: { path: resourceFile('sample.jsonl') }, name: 'Sample' }),

    async learnExamples(dataset) {
      const [path] = await askForPaths(desktop, { title: 'Training pairs', filters: [DATA_FILES, ALL_FILES] })
      return path === undefined ? null : desktop.runJob('learnExamples', { dataset, path })
    },

    async export(scope, filter, format, passphrase) {
      const { label, extension } = EXPORT_FORMAT_INFO[format]
      const stem = desktop.workspace
        .dataset(filter.dataset)
        .name.replace(/\.\w+$/, '')
        .replace(/[\\/:*?"<>|]/g, '-')
      const suggested = `${stem}-${['pairs', 'history', 'manifest'].includes(format) ? format : 'predictions'}.${extension}`
      const path = await (passphrase === null
        ? askWhereToSave(desktop, suggested, { name: label, extensions: [extension] })
        : askWhereToSave(desktop, encryptedName(suggested), ENCRYPTED))
      if (!path) return null
      return desktop.runJob('export', {
        dataset: filter.dataset,
        format,
        path: passphrase === null ? path : encryptedName(path),
        passphrase: passphrase ?? undefined,
        scope: scope === 'filter' ? filter : scope,
        blind: desktop.settings.preferences.blind,
      })
    },

    async attach(dataset) {
      const paths = await askForPaths(desktop, {
        title: 'Predictions to attach',
        filters: [DATA_FILES, ALL_FILES],
        properties: ['openFile', 'multiSelections'],
      })
      return paths.length > 0 ? desktop.runJob('attach', { dataset, paths }) : null
    },
  } satisfies Partial<Handlers>
}
