import type { TermWords } from '../families/germanic/terms.ts'
import { anyOf } from '../families/germanic/vocabulary.ts'
import { stem } from './stem.ts'
import { DUMMIES, NAMED, PREPOSITIONS } from './words.ts'

export const logical = {
  negation: `${anyOf(`nicht nein kein keine keiner keines keinen keinem keins keinerlei keinster nie niemals nichts niemand niemanden niemandem nirgends nirgendwo weder ohne ausser
    ausgenommen ausgeschlossen keineswegs keinesfalls mitnichten unmöglich unfähig ausserstande fehlt fehlen mangelt statt anstatt versagen scheitern not`)} | mit ausnahme | abgesehen von | <unlike> | <impossible> | <never> !, | (schliesst | schliessen) &([*+] aus ($ | ,))`,
  quantity: `${anyOf(`alle allen aller alles allem all jede jeder jedes jeden jedem jegliche jeglicher jegliches sämtliche jedermann einige einiger einigen einiges manche mancher manches manchen
    etliche mehrere etwas jemand irgendein irgendeine irgendeiner irgendeinen irgendwelche irgendetwas irgendwas irgendwer irgendjemand mindest nur allein lediglich ausschliesslich bloss viele vielen vieler vieles
    wenige wenigen wenigsten zahlreiche mehrheit mehrzahl minderheit grossteil hälfte prozent ungefähr etwa genau mindestens höchstens wenigstens zumindest beide sowohl entweder
    manchmal oft häufig gewöhnlich normalerweise üblicherweise typischerweise gelegentlich teilweise teils grösstenteils überwiegend hauptsächlich weitgehend jemals`)}
    | selten !(<be> | $) | (mehr | weniger) als | in der regel | im allgemeinen | zum teil | praktisch &<every> | allesamt | <sometimes> | <happens> | <subsetOf>`,
  hedge: `<doubt> | ${anyOf(`wohl offenbar könnte könnten dürfte dürften sollte sollten soll sollen würde würden wäre wären müsste müssten scheint scheinen sagt`)}`,
  doubt: `${anyOf(`vielleicht möglicherweise eventuell womöglich wahrscheinlich unwahrscheinlich vermutlich angeblich anscheinend scheinbar mutmasslich hoffentlich
    meiste meisten meist meistens fast nahezu beinahe kaum oder glaubt glauben glaube meint meinen denkt vermutet vermuten hofft hoffen
    bezweifelt bezweifeln bezweifle zweifelhaft fraglich unklar ungewiss umstritten bestreitet bestreiten bestritten leugnet leugnen widerlegt fälschlicherweise irrtümlich irrtum lüge mythos gerücht
    trugschluss fehlschluss denkbar`)} | möglich &(<that> | $) | sei denn`,
  connective:
    'und | aber | sondern | doch | dann | weil | denn | da | dass | obwohl | obgleich | solange | sobald | bevor | nachdem | bzw | beziehungsweise | umgekehrt | ^ als',
  pronoun:
    'es | er | sie | wir | ich | du | man | ihn | ihm | ihnen | uns | wer | warum | wieso | ^ wie | ^ ihr <be> | davon | daraus',
}

const alternatives = (list: string) => list.split(/\s+/).join('|')
const named = `(?:${alternatives(NAMED)}|gilt|gelten)(?:e[nrsm]?)?`
const afterNoun = `(?<=\\S )(?<!(?:^| )(?:${alternatives(PREPOSITIONS)}) )`

export const termWords: TermWords = {
  relatives: 'der die das was welche welcher welches',
  fillers: 'ein eine einen einem einer eines den dem ist sind sei seien sich',
  dummies: DUMMIES,
  modals: 'können müssen dürfen werden',
  prepositions: PREPOSITIONS,
  rewrites: [
    // A quantifier takes this word for its own in "alle von Hand gemachten Körbe".
    [/^von (?=.* ge\S+(?:t|en)e[nrsm]?(?: |$))/, ''],
    [/ bei (?:denen|dem|der) es sich um (.+) handelt/, ' die $1'],
    [
      new RegExp(
        `(^| )als (.+?) ${named}(?: (?:wird|werden|kann|können|artikeln?|elementen?|${alternatives(DUMMIES)}))*(?= |$)`,
      ),
      '$1$2',
    ],
    [new RegExp(`(^| )${named} als `), '$1'],
    [
      /(^| )(?:in der lage|fähig|imstande|(?:hat |haben |mit )?d(?:ie|er) fähigkeit)(?: ist| sind| hat| haben)? (.*?)zu[m]? /,
      '$1können $2',
    ],
    [/(^| )(?:gemacht|hergestellt|gefertigt|besteht|bestehen) aus /, '$1aus '],
    [
      /(^| )(?:wird |werden )?(aus .+) (?:gemacht|hergestellt|gefertigt|besteht|bestehen)(?: wird| werden)?(?= |$)/,
      '$1$2',
    ],
    [/(^| )besitz(?:t|en)(?= |$)/, '$1haben'],
    [/(möbel|kleidung|gepäck|schmuck|besteck)s?stück(?:en?)?(?= |$)/, '$1'],
    [new RegExp(`${afterNoun}(?:des|eines|einer|der(?! .*(?:t|kann|muss|wird|sind)$)) `, 'g'), 'von '],
    [/(^| )sein(e[nmrs]? )/g, '$1ihr$2'],
    [/^leuten?(?= |$)/, 'personen'],
    [/(^| )i(?:m|ns) /g, '$1in '],
    [/(^| )am /g, '$1an '],
    [/(^| )vom /g, '$1von '],
    [/(^| )zu[mr] /g, '$1zu '],
  ],
  having: ['mit', 'haben'],
  attributive: (word) => word.replace(/(?<=...)e[rm]$/, 'e'),
  negation: ['nicht-', 'nicht‑', 'nicht'],
  // "Nichte" would be taken for a complement, and a genitive belongs to the noun before it.
  neverFirst: 'nichte | nichten | nichtig | nichtige | des | eines',
  neverLast: '<preposition>',
  stem,
}
