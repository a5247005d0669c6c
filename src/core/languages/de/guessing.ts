import type { Cues } from '../legacy.ts'

export const cues: Cues = {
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
