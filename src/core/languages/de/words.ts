/** German by word class. `../germanic/vocabulary.ts` says what each name stands for. */
import { anyOf, verbsIn, type Verbs } from '../families/germanic/vocabulary.ts'

/** An adjective or determiner with each of its endings. */
const declined = (stems: string) =>
  stems
    .split(' ')
    .flatMap((stem) => ['e', 'er', 'es', 'en', 'em'].map((ending) => stem + ending))
    .join(' | ')

export const DUMMIES = `ding dinge dingen sache sachen objekt objekte objekten gegenstand gegenstände gegenständen wesen lebewesen
  geschöpf geschöpfe geschöpfen kreatur kreaturen entität entitäten wesenheit wesenheiten individuum individuen person personen leute leuten`
export const PREPOSITIONS = `in im ins an am auf aus bei beim mit nach von vom zu zum zur für durch gegen um über unter vor hinter
  neben zwischen innerhalb ausserhalb während seit`
export const NAMED = `klassifiziert eingestuft eingeordnet kategorisiert betrachtet angesehen bezeichnet beschrieben identifiziert
  definiert anerkannt erkannt bekannt gezählt gerechnet gesehen verstanden aufgefasst charakterisiert gekennzeichnet erachtet gewertet geführt`

const single = `[${declined('einzeln einzig beliebig')} | einzig | single]`
const atLeast =
  '([bei | an] (mindestens | zumindest | wenigstens) | (bei | an | am | zum) (mindest | mindeste | mindesten | wenigste | wenigsten))'
const sized = `[${declined('gewiss sicher bestimmt klein gering einzeln ausgewählt spezifisch speziell')} | ganze &reihe]`
const sets =
  'menge | gruppe | klasse | kategorie | klassifikation | klassifizierung | sammlung | gesamtheit | population | bevölkerung | familie | gattung | bereich | reich | satz | set | kreis'
const classes = '(kategorien | gruppen | mengen | klassen)'
const separate = declined('getrennt disjunkt separat verschieden unterschiedlich unvereinbar ausschliessend exklusiv')
const shared = `[${declined('gemeinsam')}] (<overlapNoun> | <members>) [[in] (gemeinsam | gemein) | miteinander]`

export const words = {
  a: `ein | ${declined('ein')}`,
  aNominative: 'ein | eine',
  the: 'der | die | das | den | dem | des',
  // Without its comma, "der" is more often a genitive.
  rel: 'die | das | was | welche | welcher | welches | , der | der &(ein | eine | kein | keine | nicht | als | ist) | (dass | wer) &(ist | sind | kann | können | <does>) | , bei (denen | dem | der) es sich | , von (denen | dem | der) bekannt ist dass (sie | es | er)',
  of: `(von | vom) [all | allen] [den | der | dem | diesen | die | das] | !, (der | des) | aller | dieser | !, (die | diese)`,
  preposition: anyOf(PREPOSITIONS),
  possessive: declined('sein ihr mein unser dein'),
  afterCommaInTerm:
    'den | dem | deren | dessen | denen | <preposition> (der | dem | denen | die | das) | (!<finite> *)+ zu * ($ | ,) | zu *',
  number:
    '# | zwei | drei | vier | fünf | sechs | sieben | acht | neun | zehn | zwölf | zwanzig | hundert | tausend | dutzende | hunderte | tausende | millionen',

  dummy: `${anyOf(DUMMIES)} | (element | elemente | elementen | artikel | artikeln | item | items | einheit | einheiten) &<rel>`,
  people: 'mensch | menschen',
  those:
    'diejenigen | derjenige | diejenige | dasjenige | derjenigen | denjenigen | jene | jenen | jener | denen | derer | dessen &(, was) | solche',
  classOf: `(${sets} | mengen | kategorien) (der | des | aller | von [allen] | an | &(derjenigen | derer | jener))
    | (klasse | kategorie) !(<preposition> | <the> | <finite> | <rel> | , | #)`,
  entire: declined('gesamt ganz komplett vollständig'),
  members:
    'mitglied | mitglieder | mitgliedern | element | elemente | elementen | exemplar | exemplare | instanz | instanzen | fälle | fällen | vertreter | beispiele',
  kindOf: `(art | arten | sorte | sorten | typ | typen | form | formen | stück | stücke) (von | vom | !, der | des) | (instanz | exemplar | beispiel | beispiele) (von | für | eines | einer)
    | (art | sorte | stück | paar) !(<preposition> | <rel> | <be> | ,)`,

  every: `(alle | allen | aller | alles | all [die | das | der | diese] | ${declined('jed jeglich sämtlich')} | ein jeder | eine jede | ein jedes) ${single}
    | (jeder | jede | jedes | alle) und (jeder | jede | jedes | alle) ${single} | (das | der | die) (gesamte | ganze) !<classOf>
    | allesamt | samt und sonders | (jeder | jede | jedes) letzte | (jedes | jeder) (bisschen | stück | tropfen) !<be>`,
  everything: `alles | all das | alle | (jeder | jede | jedes) ${single} | jedermann`,
  whoever: 'wer [immer] | ^ [das] was [immer]',
  none: `(kein | ${declined('kein')} | keins | keinerlei | null &(!<preposition> *+ <rel>) | null !(<finite> | <preposition> | <and> | <a> | , | <speaksOfOne>) &(*+ <finite>) | nein !,) ${single}`,
  notOne: `nicht [einmal] <a> (${declined('einzig einzeln')} | einzig | single) | ^ nicht [einmal] (<a> | eins)`,
  nothing: `nichts | niemand | niemanden | (keiner | keine | keines | keinen) ${single}`,
  few: `[${atLeast}] (${declined('einig manch etlich gewiss bestimmt vereinzelt divers irgendwelch irgendein')} | irgendein | manch [<a>] | mehrere | (ein | eine) paar | einige wenige
      | ein paar wenige | (einige [wenige] | ein paar | wenige) ausgewählte [wenige] | [ein | eine] (ausgewählt | ausgewählte | ausgewähltes | auserlesene | selekte) (wenige | paar) | (ein | eine) wenige | etwas !<rel>)
    | ${atLeast} (<a> | eins) ${single} | <a> (${declined('gewiss bestimmt')}) | <a> oder mehrere | mehr als <a> | (der | die | das) (eine | ein) oder andere | (einer | eine | eines | eins) &(von | !, der)`,
  something: 'etwas | jemand | jemanden | irgendetwas | irgendjemand | irgendwas | irgendwer | manches | einiges',
  anyOrSome: `(etwas | jemand | irgendetwas | irgendjemand | irgendwas | irgendwer | irgendeiner | (irgendein | irgendeine) <dummy>) <rel> (ist !(, | <finite>) | (kann | können) (werden | sein) | <belongs> <within>)
    | ^ (irgendein | irgendeine) * ist <a>`,
  portion: `[${atLeast}] (<a> | einige) [von null verschiedene | nicht (leere | leerer)] ${sized} (teil | anteil | teile | anzahl | zahl | reihe | menge | bruchteil | prozentsatz | portion | auswahl | handvoll | hand voll | quantität | segment | (nummer | aktie | betrag) &(von !<speaksOfOne>)) [an] !(<be> | <rel> | mit)
    | teile &<of> | <subset>`,
  subset: `[${atLeast}] <a> ${sized} (teilmenge | untermenge | untergruppe | teilgruppe | gruppe) [an] !(<be> | <rel> | mit)`,
  plenty: `viele | zahlreiche | vieles | <a> (vielzahl | (${declined('gross beträchtlich erheblich')}) (teil | anzahl | zahl))`,
  only: 'nur | allein | einzig | ausschliesslich | lediglich',
  theOnly: '(der | die | das) (einzige | einzigen)',
  among:
    'unter | von | innerhalb [von] | in &(<the> <classOf>) | aus &(<the> <classOf>) | bei | zu &den | (zur | zum | im) &<classOf>',
  ofThem: 'davon | darunter | (von | unter) (sie | ihnen | diesen | denen)',
  sometimes:
    'manchmal | gelegentlich | mitunter | hin und wieder | ab und zu | bisweilen | in (einigen | manchen | bestimmten | gewissen) (fällen | instanzen)',
  happens: '(kommt | passiert) [es] [<sometimes>] [vor] &dass | kann [es] vorkommen',
  scarce: 'wenige | wenigen',

  be: 'ist | sind | sei | seien',
  was: 'war | waren',
  toBe: 'sein',
  must: 'muss | müssen',
  may: 'kann | können | darf | dürfen | könnte | könnten',
  passive: '<be> | wird | werden | kann | können | darf | dürfen | muss | müssen | lässt | lassen',
  auxiliary: 'werden | worden | sein | zu | sich',
  named: `${anyOf(NAMED)} | <dubbed> | gehalten | klassifizieren | einstufen | einordnen | kategorisieren | betrachten | bezeichnen | beschreiben | identifizieren | gelten | durchgehen | anzusehen | einzustufen`,
  dubbed: 'genannt | nennen | nennt',
  namedBefore: declined(`${NAMED.replace(/\s+/g, ' ')} geltend`),
  considered: 'betrachtet | angesehen | erachtet | berücksichtigt | gerufen | <named> wie',
  as: 'als | um &((!, *)+ handelt)',
  constitutes:
    '(stellt | stellen) &(*+ dar) | dar | darstellt | darstellen | bildet | bilden | entspricht | entsprechen | der (beschreibung | definition) (<a> | von)',
  participle: 'gemacht | hergestellt | gefertigt',
  able: 'in der lage | imstande',
  knownTo: '[dafür] bekannt [dafür]',
  counts:
    'gilt | gelten | zählt | zählen | dient | dienen | fungiert | fungieren | funktioniert | funktionieren | qualifiziert | qualifizieren | erweist | erweisen | handelt',
  belongs:
    'gehört | gehören | zählt | zählen | fällt | fallen | befindet | befinden | findet | finden | liegt | liegen',
  within: `[zu | in | unter | innerhalb] <the> [<entire>] <classOf> | (zur | zum | im) <classOf> | (zu | unter) den | unter die
    | [<a>] (teil | <members>) [von] <whole> | <a> (teilmenge | untermenge | untergruppe | unterklasse) (<of> | [von] <whole>)`,
  included:
    'enthalten | eingeschlossen | inbegriffen | inkludiert | einbezogen | aufgenommen | gefunden | anzutreffen | zugeordnet | an | angehören | angehört',
  reflexive: 'sich | man',
  fails:
    '(versagen | versagt | scheitern | scheitert | (fehlen | fehlt) &(zu sein)) [darin | daran] | (versäumt | versäumen) [es] | [schaffen | schafft] es nicht [schaffen | schafft] | (verfehlen | verfehlt) [es] | [gelingt] es nicht [gelingt]',
  does: 'tun | tut | (machen | macht) &(nicht <verb>)',
  not: '[gar | überhaupt | längst | bei weitem] nicht',
  never: `unmöglich &(!(, | für) *+ sein) | nie | niemals | keineswegs | keinesfalls | mitnichten | (in | auf) (keiner | keine | keinerlei | keinster) (weise | hinsicht | art [und weise] | form)
    | (auf | in) (keinen | keinem) (fall | sinne | sinn | weg) | in (kein | keine | keiner | nein) (weg | weise) | nicht in (irgendeiner | irgendeinem | irgendein | irgendeine) (weise | weg) | unter (keinen | keine) (umständen | umstände) | zu (keiner zeit | keinem zeitpunkt) | in (keiner | keinster) (weise | art) [form | weise] (oder | und) (form | gestalt | art | weise)`,
  ever: 'je | jemals | in irgendeiner weise',
  always: 'immer | stets',
  surely: `<always> | notwendigerweise | zwangsläufig | zwingend | unbedingt | unweigerlich | definitiv | ausnahmslos | logischerweise | nachweislich
    | (eindeutig | garantiert | zufällig | eben | nun mal | schlicht | einfach) &(<a> | <negated>) | (sicher | notwendig | natürlich | gewiss) &(<a> | <negated> | <few>)`,
  singularAuxiliary: 'ist | sei | war | muss | darf | wird | lässt | gilt | gehört | zählt | fällt',
  there: 'es | da | dort',
  exist:
    '(muss | müssen) &((!, *)+ (existieren | geben) ,) | gibt | existiert | existieren | geben (muss | kann) | (muss | kann) geben | <be> | befinden | befindet | finden | findet | (lassen | lässt) sich &(*+ finden)',
  suchThingAs: '(so etwas | sowas | (solch | solches | solche | derartiges) <dummy>) (wie | als)',
  casesWhere: '(fälle | fall | instanzen | instanz) (in | bei) (denen | dem | der)',
  exists: 'existiert | existieren | gibt es',
  findable: '[zu] finden | gefunden werden | existieren | geben',
  it: 'es | er | sie | das &<finite>',
  and: 'und | aber | doch | jedoch | sowie',
  or: 'oder',
  without: 'ohne',
  property: 'die (eigenschaft | qualität) | <able>',
  both: 'sowohl | beides | beide',
  if: 'wenn | wann immer | falls | sofern | ob',
  then: 'dann | so',
  impossible:
    'unmöglich | nicht möglich | ausgeschlossen &<that> | [gibt | besteht] [es] (keine möglichkeit | keinen weg) &(dass | für) | kommt [es] (nie | niemals | nicht) vor',
  for: 'für',

  consists: 'besteht | bestehen | setzt | setzen',
  madeOf: 'aus',

  with: 'mit',
  wholly: 'vollständig | völlig | komplett | gänzlich | ganz | vollkommen | ausschliesslich | nur | strikt',
  composed: 'zusammengesetzt | zusammen | gebildet | komponiert | gemacht (auf | &von)',
  includes: 'enthält | enthalten | umfasst | umfassen | beinhaltet | beinhalten | hat | schliesst',
  between: 'zwischen',
  overlapNoun:
    'überschneidung | überschneidungen | überlappung | überlappungen | schnittmenge | schnittmengen | gemeinsamkeiten',
  disjoint: `[<be>] [zwei] [<wholly>] [sich] [gegenseitig | voneinander] (getrennt | disjunkt | unvereinbar | exklusiv | ausschliessend | (${separate} | separat | getrennt | exklusiv) (${classes} | dinge)) [voneinander] [<be>]
    | [schliessen] (sich [gegenseitig | einander] | einander) (aus | ausschliessen)
    | (überschneiden | überlappen | schneiden) [sich | einander] (<not> | <never>) | [sich] <not> (überschneiden | überlappen) [sich]
    | [haben | teilen | besitzen | weisen] (<none> ${shared} | nichts [miteinander | in] (gemeinsam | gemein)) [haben | auf]
    | <be> (<not> | <never>) (dasselbe | das gleiche)
    | [gehören] <not> (zur | zu der | zu) (selben | gleichen | derselben) (${sets}) [gehören]`,
  overlap: `(überschneiden | überlappen) [sich] | (haben | teilen) [<few> | <a>] ${shared}`,
  overlaps: 'überschneidet | überschneiden | überlappt | überlappen',
  subsetOf: '(teilmenge | untermenge | untergruppe | unterklasse) &(von | der | des | aller)',
  unlike: `(alles andere | etwas anderes | anders | andere <dummy>) als | (unterscheiden | unterscheidet) sich &von | sich &(von *+ unterscheiden $) | verschieden &von
    | ausserhalb &<whole> | weit davon entfernt | aus &(<whole> *+ heraus)`,
  keepsApartFrom: `(überschneidet | überschneiden | überlappt | überlappen | schneidet | schneiden) [sich] <not> [mit] | (hat | haben) <none> ${shared} mit`,
  apart: 'getrennt | disjunkt | abgegrenzt | <wholly> (verschieden | unterschiedlich)',
  excluded: 'ausgeschlossen | ausgenommen',
}

export const verbs: Verbs = {
  commonest: verbsIn(`haben/hat können/kann werden/wird bestehen/besteht leben/lebt enthalten/enthält besitzen/besitzt
    wachsen/wächst brauchen/braucht fressen/frisst essen/isst legen/legt müssen/muss`),
  others:
    verbsIn(`benötigen/benötigt fliegen/fliegt schwimmen/schwimmt laufen/läuft atmen/atmet trinken/trinkt tragen/trägt
    sprechen/spricht lesen/liest schreiben/schreibt lieben/liebt mögen/mag kennen/kennt machen/macht nehmen/nimmt
    kommen/kommt gehen/geht fahren/fährt schlafen/schläft arbeiten/arbeitet spielen/spielt bauen/baut wohnen/wohnt
    produzieren/produziert erzeugen/erzeugt verwenden/verwendet nutzen/nutzt benutzen/benutzt erfordern/erfordert leiten/leitet
    zahlen/zahlt lernen/lernt lehren/lehrt studieren/studiert umkreisen/umkreist betreiben/betreibt sterben/stirbt helfen/hilft
    sehen/sieht halten/hält bieten/bietet stammen/stammt jagen/jagt singen/singt bellen/bellt blühen/blüht leuchten/leuchtet
    dürfen/darf befinden/befindet verfügen/verfügt liegen/liegt stehen/steht gehören/gehört`),
}
