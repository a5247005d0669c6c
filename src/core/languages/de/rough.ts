/** German as a word-for-word translation has it. */
import type { Cues } from '../../engine/rules.ts'
import type { MemberRough } from '../families/germanic/index.ts'

const each = '(jeder | jede | jedes | alle)'

const words: MemberRough['words'] = {
  rel: '(dass | wer) &(ist | sind | kann | können | <does>)',
  of: '!, (die | diese)',
  things: '(item | items) &<rel>',
  single: 'einzig | single',
  atLeast:
    '(bei | an) (mindestens | zumindest | wenigstens) | (bei | an | am | zum) (mindest | mindeste | mindesten | wenigste | wenigsten)',
  every: `${each} und ${each} [<single>] | ${each} letzte`,
  none: `(null &(!<preposition> *+ <rel>) | null !(<finite> | <preposition> | <and> | <a> | , | <speaksOfOne>) &(*+ <finite>) | nein !,) [<single>]`,
  few: '[<atLeast>] ([ein | eine] (ausgewählt | ausgewählte | ausgewähltes | auserlesene | selekte) (wenige | paar) | (ein | eine) wenige)',
  portion:
    '[<atLeast>] <a> [gewisse | gewisser | bestimmte | bestimmter | sichere | sicherer | kleine | kleiner] (nummer | aktie | betrag) &(von !<speaksOfOne>)',
  considered: 'berücksichtigt | gerufen | <named> wie',
  fails: '(versagen | versagt | scheitern | scheitert | (fehlen | fehlt) &(zu sein)) [darin | daran]',
  does: 'tun | tut | (machen | macht) &(nicht <verb>)',
  never: 'in (kein | keine | keiner | nein) (weg | weise)',
  there: 'da | dort',
  if: '^ ob',
  composed: 'komponiert | gemacht (auf | &von)',
  that: ', das &(<every> | <none> | <few> | es)',
  therefore: 'für (diesen | dies | dieses | dieser) grund',
  concluding: '(das | dies | dieses) meint dass',
}

const cues: Cues = {
  all: 'allesamt | all | 100 (% | prozent)',
  any: 'irgendein | irgendeine | irgendeiner | irgendeinen | irgendwelche | <whoever>',
  no: 'null !verschiedene | weder | <overlapNoun> &(*+ leer $)',
  some: `<few> | nicht wenige | <a> minderheit | [<the>] <a> oder (andere | anderen) | teilweise | teils | zum teil | [<a>] von null verschiedene | mindestens | zumindest | wenigstens
    | möglich &((dass | für) <a>) | (gemeinsame | gemeinsames) <members>`,
  exists: 'gibt | geben | finden | findet | (da | dort) <be> | es <be> &(* <rel>)',
  not: `fehlt | fehlen | mangelt | unfähig | ausserstande | not | nirgends | nirgendwo | (schliesst | schliessen) [<every>] &([*+] aus ($ | ,)) | ausschliessen | ausschliesst
    | (verschiedene | unterschiedliche | getrennte | disjunkte) (<dummy> | kategorien | gruppen | mengen | klassen)`,
  inert: `als | nichts anderes als | sondern | obwohl | könnte | könnten | würde | würden | wäre | wären | müsste | müssten | sollte | sagt | scheint &<that> | offenbar | wohl
    | (nur | lediglich) &([*] <inferring>) | möglich &(*+ zu) | möglich <that> &<few> | wenn (diese | die | wir | man | dies)`,
}

export const rough: MemberRough = { words, cues }
