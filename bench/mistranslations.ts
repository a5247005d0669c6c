/**
 * The mistranslations in the development part of UFAL's subtask 3. They are model-labelled: all 339 items were read
 * beside their source before the check was written. A word that is wrong throughout an item changes no logic, and is
 * not listed.
 */
interface Mistranslation {
  id: string
  /** A few words, with no text of the item. */
  reason: string
  /** A careful translator might defend it. It is neither due to be found, nor a false alarm. */
  isArguable?: true
}

export const MISTRANSLATIONS: readonly Mistranslation[] = [
  { id: '6904b1e8-8a48-4ef1-b450-d8f54773bf96', reason: 'a denial of "any" became a denial of "all"' },
  { id: '45599b2f-5e2e-4fe6-ab81-0a05a9ab3eef', reason: 'the middle term has two words, and one is the minor term’s' },
  { id: '53331624-13d7-4d3d-b3d7-3c5cb0aff3d2', reason: 'the major term is two compounds with the same first part' },
  { id: 'e465903e-2d8d-4f52-b3f6-b3751715ab50', reason: '"both" is lost, so it can deny each', isArguable: true },
  { id: '66becbb7-c25e-4311-9351-8ae03584a7f6', reason: '"both" is lost, so it can deny each', isArguable: true },
  { id: 'df24dcd9-6c90-418a-aef9-4f321e1d8386', reason: 'a mass noun, then a compound of it', isArguable: true },
  { id: '3adadf58-1822-4358-a40b-b7c4ca7f9afa', reason: 'a mass noun, then its count noun', isArguable: true },
  { id: '675842ed-60c4-40ab-9f9b-cf0c90280d88', reason: '"not all" became an ambiguous "all not"', isArguable: true },
  { id: 'c15f8962-f325-45d6-9cc6-c0a25435d4a1', reason: '"exclusive" became "unrelated"', isArguable: true },
]
