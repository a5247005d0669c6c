/**
 * Labels that are plainly wrong. Each was judged by reading the item, never by Celarent's verdict on it. Only the
 * development part was read, so the held-out part has none. Of FOLIO, only the items on which Celarent disagrees were
 * read, with their formulas. `docs/figures.md` gives the method.
 */
import type { LabelledItem } from './data.ts'

interface WrongLabel {
  /** The set whose English text shows the fault. */
  set: 'train' | 'subtask-2' | 'folio'
  id: string
  /** A few words, with no text of the item. */
  reason: string
}

export const WRONG_LABELS: readonly WrongLabel[] = [
  { set: 'train', id: '69678d2f-3489-4408-9179-f342e58e4fc1', reason: 'labelled invalid, but it is AOO-2' },
  { set: 'train', id: '9bf9af39-9b60-43da-a871-23190a6d5e52', reason: 'labelled invalid, but it is EAE-1' },
  { set: 'train', id: '4510d170-3c4e-455b-a819-2c2e88fe1655', reason: 'labelled invalid, but it is EAE-2' },
  {
    set: 'train',
    id: '6fd2b434-4215-415b-9e9b-5cf25fdc219f',
    reason: 'labelled invalid, but it is AAA-1, with a double denial for "all"',
  },
  { set: 'train', id: 'a1bcb9af-88de-40c2-aaf3-55ee03a1ba1b', reason: 'labelled invalid, but it is EIO-2' },
  { set: 'train', id: 'c57395fe-25dd-4f44-acfa-71ecd87ed2b4', reason: 'labelled invalid, but it is AAI-3' },
  { set: 'train', id: '8abb5cfd-db81-4fe4-8c3c-f25e8f2bdb74', reason: 'labelled invalid, but it is AAI-3' },
  { set: 'train', id: '7e1a1cc2-c813-4e34-9278-b6ed795138ac', reason: 'labelled invalid, but it is AAI-3' },
  { set: 'train', id: 'f261b7cf-efcb-403d-ac2c-c5cebddab402', reason: 'labelled invalid, but it is AAI-3' },
  { set: 'train', id: '38d07379-8307-4a7f-a73d-731ed989dc84', reason: 'labelled invalid, but it is AOO-2' },
  { set: 'train', id: 'beb1df32-1d8c-40eb-a481-d08752c30625', reason: 'labelled invalid, but it is AOO-2' },
  {
    set: 'train',
    id: '8c0b8a2d-6338-4d41-9d69-ca633163341a',
    reason: 'labelled invalid, but it is AOO-2, with a typing slip',
  },
  { set: 'train', id: '45d94787-3541-406f-af22-4fd535dee8a8', reason: 'labelled invalid, but it is AOO-2' },
  {
    set: 'train',
    id: '425e7e61-535a-4719-bf90-fc33991b40ba',
    reason: 'labelled valid, but the major term is distributed only in the conclusion',
  },
  {
    set: 'train',
    id: '2ab78772-0f7f-4554-ab3a-8bd5d40b66e7',
    reason: 'labelled valid, but the middle term is undistributed',
  },
  {
    set: 'train',
    id: '9ee02b68-eddc-44c9-855a-103d63c9b241',
    reason: 'labelled valid, but the middle term is undistributed',
  },
  {
    set: 'train',
    id: 'fd7d1283-6217-4458-8f48-40968017069c',
    reason: 'labelled valid, but the conclusion has a fourth term',
  },
  {
    set: 'train',
    id: '72fa74c7-77a1-492e-b3ca-50f86c8c0ae4',
    reason: 'labelled valid, but it rests on one premise, and is none of the 24 forms',
  },
  {
    set: 'subtask-2',
    id: '43ae00ee-0cf2-4a62-beab-56f90d170347',
    reason: 'labelled invalid, but two added premises make AII-1',
  },
  {
    set: 'subtask-2',
    id: '5442d653-ac16-4a02-a968-da6ac2c6d636',
    reason: 'labelled invalid, but an added premise makes EAE-2',
  },
  {
    set: 'subtask-2',
    id: '8723ea49-3989-4559-86ee-efe1fbd90384',
    reason: 'labelled invalid, but an added premise makes EAE-1',
  },
  { set: 'folio', id: '927', reason: 'the formulas say "everyone" where the text says "someone"' },
  { set: 'folio', id: '1148', reason: 'the formulas say "not both" where the text denies each' },
  { set: 'folio', id: '1149', reason: 'the formulas say "not both" where the text denies each' },
  { set: 'folio', id: '1259', reason: 'the formulas say "not both" where the text denies each' },
  { set: 'folio', id: '906', reason: 'the formulas say "not both" where the text says "neither"' },
  { set: 'folio', id: '1280', reason: 'it holds only if a plain conjunction is taken for "not both"' },
  { set: 'folio', id: '887', reason: 'the formulas have "if and only if" where the text has "or"' },
  { set: 'folio', id: '913', reason: 'the formulas take a plain "or" as exclusive' },
  { set: 'folio', id: '152', reason: 'the formulas drop words that narrow a premise' },
  { set: 'folio', id: '167', reason: 'the formulas drop words that narrow a premise' },
  { set: 'folio', id: '168', reason: 'the formulas drop words that narrow a premise' },
  { set: 'folio', id: '1140', reason: 'the formulas drop words that narrow a premise' },
  { set: 'folio', id: '1141', reason: 'the formulas drop words that narrow a premise' },
  { set: 'folio', id: '1144', reason: 'the formulas drop words that narrow a premise' },
  { set: 'folio', id: '1220', reason: 'the formulas drop words that narrow a premise' },
  { set: 'folio', id: '1221', reason: 'the formulas drop words that narrow a premise' },
  { set: 'folio', id: '1239', reason: 'the formulas drop words that narrow a premise' },
  { set: 'folio', id: '1339', reason: 'the formulas drop words that narrow a premise' },
  { set: 'folio', id: '1364', reason: 'the formulas drop words that narrow a premise' },
  { set: 'folio', id: '1385', reason: 'the formulas drop words that narrow a premise' },
  { set: 'folio', id: '1205', reason: 'the formulas drop words that narrow a premise' },
  { set: 'folio', id: '1390', reason: 'the formulas drop words that narrow a premise' },
  { set: 'folio', id: '1391', reason: 'the formulas drop words that narrow a premise' },
  { set: 'folio', id: '1293', reason: 'a formula has another term than its sentence' },
  { set: 'folio', id: '782', reason: 'a formula has another term than its sentence' },
  { set: 'folio', id: '869', reason: 'a formula has another term than its sentence' },
  { set: 'folio', id: '1122', reason: 'a formula has another term than its sentence' },
  { set: 'folio', id: '1268', reason: 'a formula has another term than its sentence' },
  { set: 'folio', id: '102', reason: 'a formula is the converse of its sentence' },
  { set: 'folio', id: '795', reason: 'the formulas take being in a thing for being that thing' },
  { set: 'folio', id: '797', reason: 'the formulas take being in a thing for being that thing' },
  { set: 'folio', id: '1389', reason: 'the formulas take "either … or" as exclusive' },
  { set: 'folio', id: '1433', reason: 'the formulas take "either … or" as exclusive' },
  { set: 'folio', id: '1348', reason: 'the formulas take "either … or" as exclusive' },
  { set: 'folio', id: '367', reason: 'the formulas take "either … or" as exclusive' },
  { set: 'folio', id: '818', reason: 'the formulas deny an exclusive "or" where the text says "neither"' },
  {
    set: 'folio',
    id: '1386',
    reason: 'labelled unknown, but it only calls someone a thing, which holds of everything',
  },
  { set: 'folio', id: '1015', reason: 'the formulas drop one side of an "or"' },
  { set: 'folio', id: '1375', reason: 'the formulas drop words that narrow a premise' },
  {
    set: 'folio',
    id: '596',
    reason: 'it needs the unstated step that what happens at a place happens in its district',
  },
  { set: 'folio', id: '433', reason: 'it needs the unstated step that whoever plays in a band is its musician' },
  { set: 'folio', id: '1231', reason: 'labelled true, but it follows from neither the text nor the formulas' },
]

/** The sets that are made from each, and so have its wrong labels under the same ids. */
const HEIRS: Record<WrongLabel['set'], string[]> = {
  train: ['subtask-2', 'subtask-3', 'subtask-4', 'chinese', 'spanish', 'dutch'],
  'subtask-2': ['subtask-4'],
  folio: [],
}

export const hasWrongLabel = (set: string, { id }: LabelledItem): boolean =>
  WRONG_LABELS.some((label) => label.id === String(id) && (label.set === set || HEIRS[label.set].includes(set)))
