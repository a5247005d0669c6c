import { writeXlsx } from 'hucre/xlsx'
import { strToU8, unzipSync, zipSync } from 'fflate'

export const workbook = (sheets) =>
  writeXlsx({ sheets: Object.entries(sheets).map(([name, rows]) => ({ name, rows })) })

/** A workbook whose one sheet is the given XML. */
export async function workbookWithSheet(xml) {
  const parts = unzipSync(await workbook({ Sheet: [['text']] }))
  return zipSync({
    ...parts,
    'xl/worksheets/sheet1.xml': strToU8(`<worksheet><sheetData>${xml}</sheetData></worksheet>`),
  })
}
