export const ENCRYPTED_EXTENSION = 'age'
export const MIN_PASSPHRASE_LENGTH = 8

/** How such an error starts, by which the window knows to ask again. */
export const WRONG_PASSPHRASE = 'That is the wrong passphrase'

export const isEncrypted = (path: string): boolean => /\.age$/i.test(path)

/** `work.celarent` for `work.celarent.age`, and for `work.celarent (1).age`, as a browser names a second download. */
export const plainName = (path: string): string => path.replace(/(?:(?<=\.\w+) ?\(\d+\))?\.age$/i, '')

export const encryptedName = (path: string): string => (isEncrypted(path) ? path : `${path}.${ENCRYPTED_EXTENSION}`)
