/** What stands around a German clause, and the rules that the family does not share. */
import { clauses } from '../families/germanic/clauses.ts'
import { quantified } from '../families/germanic/subjects.ts'
import type { MemberGrammar } from '../families/germanic/index.ts'
import { anyOf } from '../families/germanic/vocabulary.ts'

const attributes =
  `logisch gültig einzig direkt notwendig zwingend bekannt richtig korrekt klar unausweichlich unvermeidlich unbestreitbar
  fundiert stichhaltig vernünftig berechtigt zulässig schlüssig solid sicher einfach möglich natürlich absolut weiter anerkannt gesichert
  erwiesen wahr triftig zwangsläufig offensichtlich obig gegeben vorliegend genannt allgemein`
    .split(/\s+/)
    .map((stem) => `${stem}e | ${stem}en | ${stem}er | ${stem}es`)
    .join(' | ')

const framing = {
  that: 'dass | , (warum | weshalb | weswegen)',
  therefore: `also | daher | deshalb | deswegen | darum | folglich | somit | demnach | demzufolge | infolgedessen | dementsprechend | mithin | ergo
    | aus diesem grund | aus diesem grunde | als (ergebnis | folge | konsequenz | resultat) [davon | dessen | daraus] &(<finite> | , | <exist>) | im ergebnis`,
  concluding: `(daraus | hieraus | es) (folgt | ergibt sich) [dass] | (das | dies | dieses) (bedeutet | heisst | beweist | impliziert) dass
    | (schlussfolgerung | schluss | konklusion | fazit) , !<rel> !dass | weshalb | weswegen | sodass | so dass`,
  because: 'weil | denn | da !<exist> | zumal | schliesslich',
  moreover: `ausserdem | jedoch | zudem | ferner | weiterhin | des weiteren | darüber hinaus | ebenso | gleichermassen | gleichfalls | allerdings | dennoch | trotzdem
    | nun | zunächst [einmal] | ^ auch | hingegen | andererseits | erstens | zweitens | drittens | zusätzlich | während &<quantity>`,
  emphasis: `auch [nur &<a>] | zu recht | ebenfalls | zugleich | gleichzeitig | zur (gleichen | selben) zeit | tatsächlich | in der tat | in wirklichkeit | in wahrheit | wirklich | eigentlich
    | sicherlich | zweifellos | zweifelsohne | bekanntlich | bekanntermassen | selbstverständlich | durchaus | sogar | wiederum | im grunde [genommen] | im wesentlichen | letztlich | nämlich | jedoch !, | (absolut | überhaupt | gar) &(<none> | nichts | niemand | <every>) | überhaupt
    | , (wie (bekannt [ist] | man weiss | wir wissen) | (es | das | so) ist bekannt | (jeder | jede | jedes) einzelne (davon | von ihnen)) ,
    | , ob * oder * , | , (die | das | den) es gibt , | , (die | das | der) [je | jemals] (existieren | existiert [hat | haben]) ,`,
  necessity: `mit sicherheit | zweifelsfrei | ohne [jeden | jede | (eine | jede) einzige] (zweifel | frage | ausnahme) | (per | laut | nach | durch) (definition | definitionem) | definitionsgemäss
    | von natur aus | naturgemäss | (seiner | ihrer) natur nach | (seinem | ihrem) wesen nach | inhärent | (in | auf) (jedem | jeden) fall | in allen fällen | in jeder hinsicht | in (ihrer | seiner) gesamtheit | durchweg | automatisch &<a>`,
  fronted: `(auf [der] (grundlage | basis) | aufgrund | auf grund | basierend auf | ausgehend von | angesichts | aus | anhand | nach) (dessen | davon | dem | diesem | (dieser | diesen | der | den) [beiden | zwei] <claim>)
    | auf dieser (grundlage | basis) | (darauf | hierauf) (basierend | aufbauend) | basierend darauf | ausgehend davon | davon ausgehend | daraus | damit | dadurch | als (solches | solche | solcher)
    | ^ so | ^ dann | letztlich | letztendlich | zusammenfassend | abschliessend | mit anderen worten | kurz gesagt | natürlich &<finite> | offensichtlich &<finite> | entsprechend &<finite> | folgerichtig | (angenommen | nehmen wir an) ,`,
  claim: anyOf(
    `aussage aussagen behauptung annahme these vorstellung idee tatsache tatsachen fakten prämisse prämissen information informationen`,
  ),
  inferring:
    anyOf(`folgt folgen folgern gefolgert folgerung schlussfolgern geschlussfolgert schlussfolgerung schluss schliessen geschlossen schliesst
    ableiten abgeleitet ableitung abzuleiten herleiten hergeleitet deduktion deduzieren inferenz ergibt ergeben ergebnis resultat resultiert konsequenz folge
    fazit impliziert implizieren implikation bedeutet bedeuten heisst beweist beweisen zeigt zeigen belegt demonstriert bestätigt deutet legt nahegelegt
    suggeriert erfordert erforderlich bedingt hervor entnehmen rückschluss konklusion`),
  affirming: `${anyOf(`wahr fall so tatsache fakt wahrheit stimmt gilt gelten trifft zutreffend zutreffen richtig korrekt sicher gewiss gewissheit klar deutlich
    offensichtlich offenkundig ersichtlich evident unbestreitbar unbestritten unstrittig unleugbar unausweichlich unvermeidlich unvermeidbar unumgänglich bekannt erwiesen bewiesen
    nachgewiesen gezeigt anerkannt akzeptiert akzeptieren etabliert fest feststellen festgestellt festzustellen festhalten festgehalten notwendig notwendigkeit logisch gültig
    sagen gesagt behaupten behauptet argumentiert argumentieren vorgeschlagen erklärt angegeben ausgesagt wissen weiss sehen erkennen gegeben garantiert angenommen annehmen
    aussage feststellung herausgestellt ausgehen ausgegangen beobachtet grund zwingend zwangsläufig`)} | muss [es] sein`,
  linking: `${anyOf(`es das dies dieses diese dieser diesen diesem der die den dem des ein eine einer einem einen man wir uns ich ist sind sein wird werden wurde worden
    hat haben kann können muss müssen darf lässt lassen sich zu zum zur von aus auf mit in im an als für daraus hieraus davon darauf dazu hiervon dessen damit dann nun hier
    führt führen geführt ziehen gezogen ziehende kommen kommt gelangen erlaubt ermöglicht zwingt macht machen nahe hin steht geht stellt heraus basierend basis grundlage aufgrund
    gesagten obigen beiden zwei direkt unmittelbar allgemein weithin völlig vollkommen absolut ganz schlicht einfach ebenso gleichermassen weiterhin ferner korrekterweise berechtigt vernünftig zulässig fair leicht eindeutig gut logik`)}
    | <claim> | ${attributes} | möglich &([daraus | hieraus] (zu | <inferring>))`,
  false: `(nicht | keineswegs | keinesfalls | niemals) (wahr | [der | die | das] fall | so &(<that> | sein) | richtig | korrekt | zutreffend) | falsch &(<that> | $ | zu | , * dass) [zu (sagen | behaupten)] | unwahr | unzutreffend | unrichtig
    | stimmt [es] nicht | trifft [es] nicht zu | kann [es] nicht sein | ein irrtum &<that>`,
  noDoubt: `[besteht | gibt] [es] (kein | keinen | keinerlei) zweifel [daran] [geben | bestehen] | ausser (frage | zweifel) | (nicht | unmöglich) [zu] (leugnen | bestreiten | geleugnet | bestritten)
    | nicht (umhin | anders als | entziehen | entgehen | übertrieben | von der hand zu weisen) | (kein | keine) (übertreibung | überraschung | ausnahme | geheimnis | wunder | frage)
    | nicht (schwer | überraschend | verwunderlich) | überrascht [es] nicht | niemand [kann | wird | würde] (bestreiten | leugnen | bezweifeln | bestreitet)`,
  hearsay: 'es heisst | (es wird | wird [es]) (behauptet | gesagt) !werden',
  premise:
    'prämisse | prämissen | obersatz | untersatz | annahme | annahmen | aussage | aussagen | voraussetzung | voraussetzungen | gegeben [ist | sind]',
  conclusion:
    'konklusion | konklusionen | schluss | schlüsse | schlussfolgerung | schlussfolgerungen | folgerung | folgerungen | schlusssatz | fazit | behauptung | frage | k',
  ordinal: 'erste | zweite | dritte | vierte',
  numeral: '# | i | ii | iii | iv',
  asking: `(folgt | ergibt sich) [daraus | hieraus] [logisch | zwingend | dann] [daraus] | (stimmt | gilt) [es] [dann] | ist es [dann] (wahr | richtig) | (heisst | bedeutet) das
    | (kann man | können wir | darf man | lässt sich) [daraus | hieraus] [logisch] (schliessen | folgern | schlussfolgern | ableiten)`,
  adverb: `*erweise | *falls | *dings | ${anyOf(`leider heute gestern damals früher jetzt hier dort dabei dafür dagegen daneben danach davon dazu hierbei hierdurch
    insofern insgesamt folgend übrigens immerhin gleichwohl ähnlich umgekehrt bisher bald zuerst zuletzt endlich sicher klar logisch dies dieser diese dieses andere solche`)}`,
}

const afterBei = (pattern: string) => pattern.replace(/^(<not> )?/, '[es sich] $1bei ')

export const grammar: MemberGrammar = {
  framing,
  remarks: `(ist | sind) (<the> | <this>) [logische | folgende] (schluss | schlussfolgerung | argument | syllogismus | folgerung | konklusion | aussage) [dann] [logisch] (gültig | korrekt | richtig | zulässig | wahr) [oder (ungültig | nicht | falsch)] ?
    | [(antworte | antworten sie) mit] (ja oder nein | (gültig | wahr | richtig) oder (ungültig | falsch)) [?]
    | (betrachte | prüfe | überprüfe | beurteile | bewerte | untersuche | entscheide | (betrachten | prüfen | überprüfen | beurteilen | bewerten | untersuchen | entscheiden) sie)
      [*+] (<premise> | <conclusion> | argument | arguments | argumentation | syllogismus | schluss | schlusses) [auf [*] gültigkeit | [logisch] (gültig | korrekt) ist]`,
  // "Bei allen Fjorden handelt es sich um Buchten" is how formal German says "are".
  rules: () =>
    clauses(
      'concerns',
      quantified.map((subject) => ({ ...subject, pattern: afterBei(subject.pattern) })),
      [
        {
          name: 'concerns',
          finite: 'handelt [es sich]',
          middle: 'um <asComplement>',
          last: 'handelt',
          example: 'Bei jedem [Fjord] handelt es sich um eine {Bucht}.',
        },
      ],
    ),
  divisions: [
    // Without an article, "kluger" would pass for a noun such as "Fischer".
    {
      name: 'strong-adjective',
      kind: 'adjective',
      pattern: '&(*er | *em) X:<adjective> H',
      lead: 'ein ',
      example: '{kluger} [Mann]',
    },
  ],
}
