/** From the command's arguments to an item. */
import type { Item } from '../core/argument/item.ts'
import { InputError } from '../core/errors.ts'
import { checkedLanguage } from '../formats/read/language.ts'

/** The words as one argument, or standard input if they are `-`. */
export async function itemOfText(words: readonly string[], tag: string | undefined): Promise<Item> {
  const language = checkedLanguage(tag)
  const text = words.join(' ') === '-' ? await standardInput() : words.join(' ')
  if (!/[\p{L}\p{N}]/u.test(text)) throw new InputError('There is no text to read.')
  return { id: 1, text, language, gold: {}, extra: {} }
}

async function standardInput(): Promise<string> {
  const [{ bytesOf }, { decode }] = await Promise.all([
    import('../formats/read/source.ts'),
    import('../formats/read/decode.ts'),
  ])
  return (await decode(await bytesOf({ path: '-' }))).text.trim()
}
