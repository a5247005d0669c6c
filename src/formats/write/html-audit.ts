import { wordAudit, wordBound, wordDraw, wordUncovered, type Audit } from '../../contracts/audits.ts'
import { escape } from './html-working.ts'

/** The latest audit in full. The earlier ones are there too, so that a reader sees how often a sample was drawn. */
export function auditsHtml(audits: readonly Audit[]): string {
  const latest = audits.at(-1)
  if (!latest) return ''
  const small = (lines: string[]) => `<p><small>${escape(lines.join(' '))}</small></p>`
  const languages = latest.languages.map(
    (part) =>
      `<li>${escape(part.language)}. ${part.sampled === 0 ? '' : `Verdicts: ${wordBound(part, part.verdicts)}. Readings: `}${wordBound(part, part.readings)}.</li>`,
  )
  return [
    '<h2>Audit</h2>',
    ...wordAudit(latest).map((line) => `<p>${escape(line)}</p>`),
    latest.state === 'stands' && languages.length > 1 ? `<ul>${languages.join('')}</ul>` : '',
    small([
      wordDraw(latest),
      'It is a random sample of the unreviewed items of the whole data set.',
      ...wordUncovered(latest),
    ]),
    ...audits.slice(0, -1).map((audit) => small([wordDraw(audit), ...wordAudit(audit)])),
    '',
  ].join('\n')
}
