import { InputError } from '../../core/errors.ts'
import { EXPORT_FORMAT_INFO, IMPORT_EXTENSIONS, type ImportPreview } from '../../contracts/files.ts'
import { parseAssignment } from '../../contracts/packets.ts'
import type { Desktop } from '../desktop.ts'
import { askForPaths, askWhereToSave, WORKSPACES } from '../dialogs.ts'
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

    async export(scope, filter, format) {
      const { label, extension } = EXPORT_FORMAT_INFO[format]
      const stem = desktop.workspace
        .dataset(filter.dataset)
        .name.replace(/\.\w+$/, '')
        .replace(/[\\/:*?"<>|]/g, '-')
      const suggested = `${stem}-${format === 'pairs' ? format : 'predictions'}.${extension}`
      const path = await askWhereToSave(desktop, suggested, { name: label, extensions: [extension] })
      if (!path) return null
      return desktop.runJob('export', {
        dataset: filter.dataset,
        format,
        path,
        scope: scope === 'filter' ? filter : scope,
        blind: desktop.settings.preferences.blind,
      })
    },

    async split(dataset, annotators, overlap) {
      const [folder] = await askForPaths(desktop, {
        title: 'Folder for the packets',
        properties: ['openDirectory', 'createDirectory'],
      })
      return folder
        ? desktop.runJob('split', { dataset, assignments: annotators.map(parseAssignment), overlap, folder })
        : null
    },

    async merge() {
      const paths = await askForPaths(desktop, {
        filters: [WORKSPACES, DATA_FILES],
        properties: ['openFile', 'multiSelections'],
      })
      return paths.length > 0 ? desktop.runJob('merge', { paths }) : null
    },
  } satisfies Partial<Handlers>
}
