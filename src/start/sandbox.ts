/** What to tell someone whose Electron cannot start its sandbox. Turning it off is always left to them. */
import { dirname, join } from 'node:path'

/** Chromium spells it `--no-sandbox`, and electron-vite `--noSandbox`. */
export const turnsSandboxOff = (argument: string): boolean => /^--no-?sandbox$/i.test(argument)

const withoutSandbox = (command: string) =>
  `Or turn the sandbox off. A flaw in the window could then reach your files:\n\n  ${command} -- --no-sandbox`

const quoted = (path: string) => `'${path.replaceAll("'", String.raw`'\''`)}'`

export const adviceForRoot = (command: string): string =>
  `Electron cannot start its sandbox as root. Run "npm ci && ${command}" as an ordinary user.\n${withoutSandbox(command)}`

/**
 * Gives `null` if the sandbox is not why Electron stopped. We go by its last words, since AppArmor grants user
 * namespaces program by program, and so no other program can tell beforehand.
 */
export function adviceAfterAbort(errorOutput: string, electron: string, command: string): string | null {
  if (/The SUID sandbox helper binary|No usable sandbox/.test(errorOutput)) {
    const helper = quoted(join(dirname(electron), 'chrome-sandbox'))
    return [
      'Electron cannot start its sandbox, because this system denies it user namespaces, as Ubuntu does from 24.04 on.',
      'Let it use its own sandbox helper instead. This is needed once after each "npm ci":',
      '',
      `  sudo chown root:root ${helper}`,
      `  sudo chmod 4755 ${helper}`,
      `  ${command}`,
      '',
      withoutSandbox(command),
    ].join('\n')
  }
  if (/Failed to move to new namespace|The setuid sandbox is not running as root/.test(errorOutput))
    return `Electron cannot start its sandbox here, even with its helper. Run Celarent outside any container, from a disk that is not mounted "nosuid".\n${withoutSandbox(command)}`
  return null
}
