/** Node's `fetch` knows neither the system's certificates nor its proxy, and an office network needs both. */
import http from 'node:http'
import tls from 'node:tls'

// The oldest Electron that the tests run on has neither function.
export const trustSystemCertificates = (): void =>
  tls.setDefaultCACertificates?.([...tls.getCACertificates('default'), ...tls.getCACertificates('system')])

/** Follows `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`. It is for downloads alone: no text of the user's takes a proxy. */
export async function throughProxy<Result>(work: () => Promise<Result>): Promise<Result> {
  const restore = http.setGlobalProxyFromEnv?.()
  try {
    return await work()
  } finally {
    restore?.()
  }
}

/** Whether a status may be gone at the next try. */
export const isPassing = (status: number): boolean => status >= 500 || status === 408 || status === 429
