/** German by word class. `families/germanic/vocabulary.ts` says what each name stands for. */
import type { MemberLexicon } from '../families/germanic/index.ts'
import type { WordMeanings } from '../families/germanic/meanings.ts'
import type { TermWords } from '../families/germanic/terms.ts'
import { anyOf, verbsIn } from '../families/germanic/vocabulary.ts'

/** An adjective or determiner with each of its endings. */
const declined = (stems: string) =>
  stems
    .split(' ')
    .flatMap((stem) => ['e', 'er', 'es', 'en', 'em'].map((ending) => stem + ending))
    .join(' | ')

const THINGS =
  'ding dinge dingen sache sachen objekt objekte objekten gegenstand gegenstände gegenständen entität entitäten wesenheit wesenheiten'
const CREATURES = 'wesen geschöpf geschöpfe geschöpfen kreatur kreaturen individuum individuen'
const PERSONS = 'person personen leute leuten'
const DUMMIES = `${THINGS} ${CREATURES} ${PERSONS}`
const NUMBERS = 'zwei drei vier fünf sechs sieben acht neun zehn elf zwölf'
const PARTICLES = 'auf an aus mit zu vor nach um durch ab teil fern zurück'
const PREPOSITIONS = `in im ins an am auf aus bei beim mit nach von vom zu zum zur für durch gegen um über unter vor hinter
  neben zwischen innerhalb ausserhalb während seit`
const NAMED = `klassifiziert eingestuft eingeordnet kategorisiert betrachtet angesehen bezeichnet beschrieben identifiziert
  definiert anerkannt erkannt bekannt gezählt gerechnet gesehen verstanden aufgefasst charakterisiert gekennzeichnet erachtet gewertet geführt`

const sized = `[${declined('gewiss sicher bestimmt klein gering einzeln ausgewählt spezifisch speziell')} | ganze &reihe]`
const sets =
  'menge | gruppe | klasse | kategorie | klassifikation | klassifizierung | sammlung | gesamtheit | population | bevölkerung | familie | gattung | bereich | reich | satz | set | kreis'
const classes = '(kategorien | gruppen | mengen | klassen)'
const separate = declined('getrennt disjunkt separat verschieden unterschiedlich unvereinbar ausschliessend exklusiv')
const shared = `[${declined('gemeinsam')}] (<overlapNoun> | <members>) [[in] (gemeinsam | gemein) | miteinander]`

const words = {
  a: `ein | ${declined('ein')}`,
  aNominative: 'ein | eine',
  the: 'der | die | das | den | dem | des',
  // Without its comma, "der" is more often a genitive.
  rel: 'die | das | was | welche | welcher | welches | , der | der &(ein | eine | kein | keine | nicht | als | ist) | , bei (denen | dem | der) es sich | , von (denen | dem | der) bekannt ist dass (sie | es | er)',
  of: `(von | vom) [all | allen] [den | der | dem | diesen | die | das] | !, (der | des) | aller | dieser`,
  preposition: anyOf(PREPOSITIONS),
  possessive: declined('sein ihr mein unser dein'),
  afterCommaInTerm:
    'den | dem | deren | dessen | denen | <preposition> (der | dem | denen | die | das) | (!<finite> *)+ zu * ($ | ,) | zu *',
  number: `# | ${anyOf(NUMBERS)} | zwanzig | hundert | tausend | dutzende | hunderte | tausende | millionen`,
  genitive: 'von | vom | der | des | eines | einer',
  place: 'in | im | auf | aus | an | am | unter | neben | hinter',
  objectArticle: 'die | das | den | dem',
  resumes: ', (der | die | das) &(<finite> | <likelyVerb>)',
  personal: 'ich | du | <number> | dies | (das | dieser | diese | dieses) (&<be> | ~(<be> *) &<aNominative>)',
  referring: 'er | sie | es &(<be> (<aNominative> | <none>) * $)',
  this: 'dieser | diese | dieses | jener | jenes',
  oneOf: '(einer | eine | eines | eins) (von [den] | der | &<possessive>)',
  one: 'man | einer',

  things: `${anyOf(THINGS)} | (element | elemente | elementen | artikel | artikeln | einheit | einheiten) &<rel>`,
  // Alone it is a class like any other: organisms.
  creatures: `${anyOf(CREATURES)} | lebewesen &<rel>`,
  persons: anyOf(PERSONS),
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

  single: declined('einzeln einzig beliebig'),
  atLeast: 'mindestens | zumindest | wenigstens',
  every: `(alle | allen | aller | alles | all [die | das | der | diese] | ${declined('jed jeglich sämtlich')} | ein jeder | eine jede | ein jedes) [<single>]
    | (das | der | die) (gesamte | ganze) !<classOf>
    | allesamt | samt und sonders | (jedes | jeder) (bisschen | stück | tropfen) !<be>`,
  everything: `alles | all das | alle | (jeder | jede | jedes) [<single>] | jedermann`,
  whoever: 'wer [immer] | ^ [das] was [immer]',
  none: `nichts &(!, {capital} *es) | (kein | ${declined('kein')} | keins | keinerlei) [<single>]`,
  notOne: `nicht [einmal] <a> <single> | ^ nicht [einmal] (<a> | eins)`,
  nothing: `nichts | niemand | niemanden | (keiner | keine | keines | keinen) [<single>]`,
  few: `[<atLeast>] (${declined('einig manch etlich gewiss bestimmt vereinzelt divers irgendwelch irgendein')} | irgendein | manch [<a>] | mehrere | (ein | eine) paar | einige wenige
      | ein paar wenige | (einige [wenige] | ein paar | wenige) ausgewählte [wenige] | etwas !<rel>)
    | <atLeast> (<a> | eins) [<single>] | <a> (${declined('gewiss bestimmt')}) | <a> oder mehrere | mehr als <a> | (der | die | das) (eine | ein) oder andere | (einer | eine | eines | eins) &(von | !, der)`,
  something: 'etwas | jemand | jemanden | irgendetwas | irgendjemand | irgendwas | irgendwer | manches | einiges',
  anyOrSome: `(etwas | jemand | irgendetwas | irgendjemand | irgendwas | irgendwer | irgendeiner | (irgendein | irgendeine) <dummy>) <rel> (ist !(, | <finite>) | (kann | können) (werden | sein) | <belongs> <within>)
    | ^ (irgendein | irgendeine) * ist <a>`,
  portion: `[<atLeast>] (<a> | einige) [von null verschiedene | nicht (leere | leerer)] ${sized} (teil | anteil | teile | anzahl | zahl | reihe | menge | bruchteil | prozentsatz | portion | auswahl | handvoll | hand voll | quantität | segment) [an] !(<be> | <rel> | mit)
    | teile &<of> | <subset>`,
  subset: `[<atLeast>] <a> ${sized} (teilmenge | untermenge | untergruppe | teilgruppe | gruppe) [an] !(<be> | <rel> | mit)`,
  plenty: `viele | zahlreiche | vieles | <a> (vielzahl | (${declined('gross beträchtlich erheblich')}) (teil | anzahl | zahl))`,
  majority:
    '(die | das) (meisten | meiste | allermeisten) | die (mehrheit | mehrzahl) | (der | ein) grossteil | mehr als die hälfte',
  merely: 'nur | allein | einzig [und allein] | ausschliesslich | lediglich | bloss',
  everyone: 'alles | jedermann | (jeder | alle) &<finite>',
  nobody: 'nichts | niemand | keiner &<finite>',
  anyone:
    'wer | jemand | jemanden | niemand | niemanden | jedermann | (jeder | keiner) &(<rel> | <finite>) | (alle | diejenigen | derjenige) &<rel>',
  theOnly: '(der | die | das) (einzige | einzigen)',
  among:
    'unter | von | innerhalb [von] | in &(<the> <classOf>) | aus &(<the> <classOf>) | bei | zu &den | (zur | zum | im) &<classOf>',
  allOfThem: 'allesamt | samt und sonders | alle !({capital} | <adjective> | <the>)',
  ofThem: 'davon | darunter | (von | unter) (sie | ihnen | diesen | denen)',
  sometimes:
    'manchmal | gelegentlich | mitunter | hin und wieder | ab und zu | bisweilen | in (einigen | manchen | bestimmten | gewissen) (fällen | instanzen)',
  happens: '(kommt | passiert) [es] [<sometimes>] [vor] &dass | kann [es] vorkommen',
  scarce: 'wenige | wenigen',

  be: 'ist | sind | sei !denn | seien | bin | bist',
  was: 'war | waren',
  toBe: 'sein',
  must: 'muss | müssen',
  may: 'kann | können | darf | dürfen | könnte | könnten',
  passive: '<be> | wird | werden | kann | können | darf | dürfen | muss | müssen | lässt | lassen',
  auxiliary: 'werden | worden | sein | zu | sich',
  named: `${anyOf(NAMED)} | <dubbed> | gehalten | klassifizieren | einstufen | einordnen | kategorisieren | betrachten | bezeichnen | beschreiben | identifizieren | gelten | durchgehen | anzusehen | einzustufen`,
  dubbed: 'genannt | nennen | nennt',
  namedBefore: declined(`${NAMED.replace(/\s+/g, ' ')} geltend`),
  considered: 'betrachtet | angesehen | erachtet',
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
    '(versäumt | versäumen) [es] | [schaffen | schafft] es nicht [schaffen | schafft] | (verfehlen | verfehlt) [es] | [gelingt] es nicht [gelingt]',
  not: '[gar | überhaupt | längst | bei weitem] nicht',
  never: `unmöglich &(!(, | für) *+ sein) | nie | niemals | keineswegs | keinesfalls | mitnichten | (in | auf) (keiner | keine | keinerlei | keinster) (weise | hinsicht | art [und weise] | form)
    | (auf | in) (keinen | keinem) (fall | sinne | sinn | weg) | nicht in (irgendeiner | irgendeinem | irgendein | irgendeine) (weise | weg) | unter (keinen | keine) (umständen | umstände) | zu (keiner zeit | keinem zeitpunkt) | in (keiner | keinster) (weise | art) [form | weise] (oder | und) (form | gestalt | art | weise)`,
  ever: 'je | jemals | in irgendeiner weise',
  always: 'immer | stets',
  surely: `<always> | notwendigerweise | zwangsläufig | zwingend | unbedingt | unweigerlich | definitiv | ausnahmslos | logischerweise | nachweislich
    | (eindeutig | garantiert | zufällig | eben | nun mal | schlicht | einfach) &(<a> | <negated>) | (sicher | notwendig | natürlich | gewiss) &(<a> | <negated> | <few>)`,
  singularAuxiliary: 'ist | bin | bist | sei | war | muss | darf | wird | lässt | gilt | gehört | zählt | fällt',
  there: 'es',
  exist:
    '(muss | müssen) &((!, *)+ (existieren | geben) ,) | gibt | existiert | existieren | geben (muss | kann) | (muss | kann) geben | <be> | befinden | befindet | finden | findet | (lassen | lässt) sich &(*+ finden)',
  suchThingAs: '(so etwas | sowas | (solch | solches | solche | derartiges) <dummy>) (wie | als)',
  casesWhere: '(fälle | fall | instanzen | instanz) (in | bei) (denen | dem | der)',
  exists: 'existiert | existieren | gibt es',
  findable: '[zu] finden | gefunden werden | existieren | geben',
  it: 'es | er | sie | das &<finite>',
  and: 'und | aber | doch | jedoch | sowie',
  or: 'oder | beziehungsweise | bzw',
  without: 'ohne',
  property: 'die (eigenschaft | qualität) | <able>',
  both: 'sowohl | beides | beide',
  either: 'entweder',
  neither: 'weder',
  nor: 'noch',
  rather: 'sondern',
  except: 'ausser | ausgenommen | mit ausnahme (von | der) | abgesehen von | bis auf',
  unless: 'es sei denn [dass] | ausser [wenn]',
  sufficient:
    '(ist (hinreichend | ausreichend | [eine] hinreichende bedingung) | (genügt | reicht [aus])) [dafür | um]',
  necessary: 'ist (notwendig | nötig | erforderlich | [eine] (notwendige bedingung | voraussetzung)) [dafür | um]',
  sameAs: 'identisch mit | (derselbe | dieselbe [person] | dasselbe) wie',
  verbShaped: `!{capital} (*t | *en | *ern | *eln)`,
  adjective: `!({capital} !^) !(<logical> | <verb> | <the> | <a> | <preposition> | <possessive> | <this>) (*e | *en | *er | *es | *em) &(!<verb> ({capital} | *e | *en))`,
  dangling: '<adjective> !, !<finite>',
  episode:
    'war | wurde | mich | mir | heute | gestern | gerade !$ | jetzt | hier | dort | draussen | hat [*+] (ge*t | ge*en | *ge*t | *ge*en | *iert) $',
  opaque: declined(
    'ehemalig früher einstig künftig zukünftig angeblich mutmasslich vermeintlich falsch gefälscht unecht künstlich sogenannt angehend potenziell potentiell',
  ),
  if: 'wenn | wann immer | falls | sofern',
  then: 'dann | so',
  impossible:
    'unmöglich | nicht möglich | ausgeschlossen &<that> | [gibt | besteht] [es] (keine möglichkeit | keinen weg) &(dass | für) | kommt [es] (nie | niemals | nicht) vor',
  for: 'für',

  consists: 'besteht | bestehen | setzt | setzen',
  madeOf: 'aus',

  with: 'mit',
  wholly: 'vollständig | völlig | komplett | gänzlich | ganz | vollkommen | ausschliesslich | nur | strikt',
  composed: 'zusammengesetzt | zusammen | gebildet',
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

const logical = {
  negation: `${anyOf(`nicht nein kein keine keiner keines keinen keinem keins keinerlei keinster nie niemals nichts niemand niemanden niemandem nirgends nirgendwo weder ohne ausser
    ausgenommen ausgeschlossen keineswegs keinesfalls mitnichten unmöglich unfähig ausserstande fehlt fehlen mangelt statt anstatt versagen scheitern not`)} | mit ausnahme | abgesehen von | <unlike> | <impossible> | <never> !, | (schliesst | schliessen) &([*+] aus ($ | ,))`,
  quantity: `${anyOf(`alle allen aller alles allem all jede jeder jedes jeden jedem jegliche jeglicher jegliches sämtliche jedermann einige einiger einigen einiges manche mancher manches manchen
    etliche mehrere etwas jemand irgendein irgendeine irgendeiner irgendeinen irgendwelche irgendetwas irgendwas irgendwer irgendjemand mindest nur allein lediglich ausschliesslich bloss viele vielen vieler vieles
    wenige wenigen wenigsten zahlreiche mehrheit mehrzahl minderheit grossteil hälfte prozent ungefähr etwa genau mindestens höchstens wenigstens zumindest beide sowohl entweder
    manchmal oft häufig gewöhnlich normalerweise üblicherweise typischerweise gelegentlich teilweise teils grösstenteils überwiegend hauptsächlich weitgehend jemals`)}
    | selten !(<be> | $) | bis auf | so gut wie | (mehr | weniger) als | in der regel | im allgemeinen | zum teil | praktisch &<every> | allesamt | <sometimes> | <happens> | <subsetOf>`,
  hedge: `<doubt> | ${anyOf(`wohl offenbar könnte könnten dürfte dürften sollte sollten soll sollen würde würden wäre wären müsste müssten scheint scheinen sagt`)}`,
  doubt: `${anyOf(`vielleicht möglicherweise eventuell womöglich wahrscheinlich unwahrscheinlich vermutlich angeblich anscheinend scheinbar mutmasslich hoffentlich
    meiste meisten meist meistens fast nahezu beinahe kaum oder glaube meint meinen vermutet vermuten hofft hoffen
    bezweifelt bezweifeln bezweifle zweifelhaft fraglich unklar ungewiss umstritten bestreitet bestreiten bestritten leugnet leugnen widerlegt fälschlicherweise irrtümlich irrtum lüge mythos gerücht
    trugschluss fehlschluss denkbar`)} | (glaubt | glauben | denkt) !([nicht] an) | möglich &(<that> | $) | sei denn`,
  connective:
    'und | sowie | ob | aber | sondern | doch | dann | weil | denn | da | dass | obwohl | obgleich | solange | sobald | bevor | nachdem | bzw | beziehungsweise | umgekehrt | ^ als',
  tolerated:
    'soll | sollen | sollte | sollten | oft | häufig | selten | viele | wenige | nur | ohne | mehr als | immer | stets | noch',
  pronoun:
    'es | er | sie | wir | ich | du | man | ihn | ihm | ihnen | uns | wer | warum | wieso | ^ wie | ^ ihr <be> | davon | daraus',
}

const alternatives = (list: string) => list.split(/\s+/).join('|')
const named = `(?:${alternatives(NAMED)}|gilt|gelten)(?:e[nrsm]?)?`
const afterNoun = `(?<=\\S )(?<!(?:^| )(?:${alternatives(PREPOSITIONS)}) )`

/** The nouns with a plural in -er are a closed class. Elsewhere -er makes a new word. */
const PLURAL_IN_ER =
  /(kind|mann|buch|haus|^ei|[^aeiou]ei|bild|feld|geld|glied|kleid|licht|lied|rind|schild|schwert|brett|gesicht|gespenst|geist|leib|gott|wald|wurm|rand|strauch|tum|amt|bad|band|blatt|dach|dorf|fach|fass|glas|grab|gras|gut|holz|horn|huhn|kalb|korn|kraut|lamm|land|loch|maul|mund|nest|rad|schloss|tal|tuch|volk|weib|wort)er$/
/** An adjective used as a noun: ein Sterblicher, ein Gelehrter. */
const ADJECTIVE_IN_ER =
  /(..lich|..ig|...isch|...bar|..sam|..los|..haft|..end|wachsen|deutsch|^ge...+(?:t|en)|stellt|wandt|kannt|beamt|krank)e[rm]$/
/** Words that would lose their identity with their umlaut or ending: Bär and Bar, Eisen and Eis. */
const KEPT = /^(?:(bär|säg|küch|stück|schön|zähl|würd|bürg)(?:e|en|es)?|(eisen|reise|bürger|schüler|wagen|regen)[ns]?)$/
/** Where a final t is far more often a verb's ending than part of a noun. */
const VERB_ENDING =
  /(?<=..(?:[bghlpz]|au|eu|ür|ör|ur|sch|[hmr]m|aum|[hn]n|ein|[cln]k|[fpu]f|eif|[hr]r|..er|ss))t$|(?<=los|reis|peis|weis|brems|grins)t$/

const AFTER_WEAK_SYLLABLE = /(?<=[aeiouy].*e[lr])[ns]$/

const withoutUmlauts = (word: string) => word.replaceAll('ä', 'a').replaceAll('ö', 'o').replaceAll('ü', 'u')

/** Takes off inflections and nothing else. Snowball also joins Fischer with Fisch, and Politiker with Politik. */
function stem(word: string): string {
  const kept = KEPT.exec(word)
  if (kept) return kept[1] ?? kept[2]!
  return withoutUmlauts(word)
    .replace(/'s$|(?<=guru|emu|gnu|uhu|kakadu)s$/, '')
    .replace(/kakteen$/, 'kaktus')
    .replace(/(?<=...)leute$/, 'mann')
    .replace(/(?<=...)(?<!sp|gew|beg)innen$/, 'in')
    .replace(AFTER_WEAK_SYLLABLE, '')
    .replace(PLURAL_IN_ER, '$1')
    .replace(ADJECTIVE_IN_ER, '$1')
    .replace(/(?<=..[ai]l)ien$/, '')
    .replace(/(?<=..)e[ns]?$/, '')
    .replace(/(?<=...)ens?$/, '')
    .replace(AFTER_WEAK_SYLLABLE, '')
    .replace(/(?<=.[^aeiou][ui]s|bus)s$/, '')
    .replace(/(?<=..[^ae])us$|(?<=..[^at])um$|(?<=..(?:m|zz|ll))as?$/, '')
    .replace(/(?<=..[^aeious]|..[aoy]|.[^ea][iu])s$(?<![^s]chs|^[^aeiou]*[aeiou][lnr]s)/, '')
    .replace(/(?<=..(?:[dt]|[ftg][mn]|chn))et$/, '')
    .replace(VERB_ENDING, '')
    .replace(/(?<=..[^aeiou])el$/, 'l')
}

const termWords: TermWords = {
  relatives: 'der die das was welche welcher welches',
  fillers: 'ein eine einen einem einer eines den dem ist sind bin bist sei seien sich',
  dummies: DUMMIES,
  modals: 'können müssen dürfen sollen wollen werden wurden konnten mussten',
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
    [/^ein (\S{3,})e[rm]$/, '$1e'],
    [/^leuten?(?= |$)/, 'personen'],
    [/(^| )i(?:m|ns) /g, '$1in '],
    [/(^| )am /g, '$1an '],
    [/(^| )vom /g, '$1von '],
    [/(^| )zu[mr] /g, '$1zu '],
  ],
  having: ['mit', 'haben'],
  attributive: (word) => word.replace(/(?<=...)e[rm]$/, 'e'),
  particles: PARTICLES,
  stem,
}

const verbs =
  verbsIn(`haben/hat/habe/hast können/kann/kannst werden/wird/wirst müssen/muss/musst dürfen/darf/darfst wollen/will/willst
  sollen/soll mögen/mag/magst hatten/hatte wurden/wurde konnten/konnte mussten/musste bestehen/besteht leben/lebt enthalten/enthält besitzen/besitzt wachsen/wächst brauchen/braucht
  fressen/frisst essen/isst legen/legt benötigen/benötigt fliegen/fliegt schwimmen/schwimmt laufen/läuft atmen/atmet trinken/trinkt
  tragen/trägt sprechen/spricht lesen/liest schreiben/schreibt lieben/liebt kennen/kennt machen/macht nehmen/nimmt kommen/kommt gehen/geht
  fahren/fährt schlafen/schläft arbeiten/arbeitet spielen/spielt bauen/baut wohnen/wohnt produzieren/produziert erzeugen/erzeugt
  verwenden/verwendet nutzen/nutzt benutzen/benutzt erfordern/erfordert leiten/leitet zahlen/zahlt lernen/lernt lehren/lehrt
  studieren/studiert umkreisen/umkreist betreiben/betreibt sterben/stirbt helfen/hilft sehen/sieht halten/hält bieten/bietet
  stammen/stammt jagen/jagt singen/singt bellen/bellt blühen/blüht leuchten/leuchtet befinden/befindet verfügen/verfügt liegen/liegt
  stehen/steht gehören/gehört bekommen/bekommt erhalten/erhält treffen/trifft werfen/wirft stehlen/stiehlt brechen/bricht stechen/sticht
  schmelzen/schmilzt vergessen/vergisst erwerben/erwirbt treten/tritt reisen/reist`)

const meanings: WordMeanings = {
  stem,
  masculines: (word) => /^(.{3,})in(?:nen)?$/.exec(word)?.slice(1) ?? [],
  isPlural: (word) => word.endsWith('innen'),
  // A noun has one plural: Gräber and Gräben, Bänke and Banken.
  clash: (a, b) =>
    PLURAL_IN_ER.test(withoutUmlauts(a).replace(/ern$/, 'er')) && !ADJECTIVE_IN_ER.test(a)
      ? /en?$/.test(b)
      : /[äöü].*e$/.test(a) && /^[^äöü]*en?$/.test(b),
  un: 'un',
  negatable:
    /(?<!heim)(?:lich|ig|isch|bar|sam|haft|gerade|gesund|reif|klug|treu|fair|sicher|echt|frei|bequem|klar|rein|modern|^(?:ge|be|ver|er|zu).+(?:t|en))(?:e[mnrs]?)?$/,
  opposites: `nass/trocken alt/neu alt/jung gross/klein arm/reich krank/gesund tot/lebendig wahr/falsch schwer/leicht laut/leise warm/kalt
    schnell/langsam faul/fleissig dumm/klug stark/schwach voll/leer offen/geschlossen teuer/billig zahm/wild mutig/feige ledig/verheiratet
    männlich/weiblich volljährig/minderjährig gut/schlecht hell/dunkel hart/weich`,
  synonyms: `arzt/doktor/mediziner anwalt/rechtsanwalt/advokat/jurist lehrer/lehrkraft/pädagoge student/studierende metzger/fleischer/schlachter
    baby/säugling junge/knabe/bub frau/dame mann/herr ehemann/gatte gast/besucher kunde/käufer chef/vorgesetzte autor/schriftsteller/verfasser dichter/poet
    sportler/athlet matrose/seemann angestellte/mitarbeiter/beschäftigte/arbeitnehmer forscher/wissenschaftler verbrecher/kriminelle/straftäter
    auto/wagen/pkw/kraftwagen/automobil fahrrad/rad/velo schiff/boot flugzeug/flieger computer/rechner handy/mobiltelefon aufzug/fahrstuhl/lift sofa/couch
    haus/gebäude/bauwerk zimmer/raum laden/geschäft krankenhaus/klinik/spital medikament/arznei orange/apfelsine karotte/möhre obst/frucht pferd/ross
    stein/fels fluss/strom meer/ozean lebewesen/organismus klug/schlau/intelligent/gescheit reich/wohlhabend/vermögend mutig/tapfer schnell/rasch/flink
    glücklich/froh/fröhlich schön/hübsch ehrlich/aufrichtig billig/günstig/preiswert teuer/kostspielig schwer/schwierig leicht/einfach ledig/unverheiratet
    giftig/toxisch leise/still/ruhig nass/feucht essen/fressen brauchen/benötigen bekommen/erhalten/kriegen mögen/lieben wohnen/leben beginnen/anfangen`,
  personal:
    /(?:..(?:ist|log|eur|soph|naut|graf|krat|ling)(?:e|en)?(?<!(?:schmetter|sper)ling|(?:schmetter|sper)linge)|iker|ikern|mann|männer|frau|frauen|leute|tler|rgermeister)$/,
  kinds: {
    person: `ich du er sie mensch person mann frau kind junge mädchen baby erwachsene vater mutter bruder schwester sohn tochter onkel tante cousin
      neffe freund feind nachbar gast kunde mitglied bürger arzt chirurg anwalt richter lehrer schüler student professor doktor patient pilot kapitän
      matrose soldat koch bäcker bauer gärtner maler dichter sänger tänzer künstler schauspieler autor leser raucher fahrer arbeiter angestellte beamte
      kollege chef direktor präsident minister senator kandidat könig prinz held mönch priester dieb lügner verbrecher zeuge experte architekt athlet
      wirt sekretär millionär rentner mieter wähler grieche franzose deutsche vegetarier veganer spieler teilnehmer mitarbeiter forscher`,
    animal: `tier säugetier vogel fisch insekt reptil hund katze pferd kuh schwein schaf ziege maus wal hai delfin affe bär löwe tiger wolf fuchs
      elefant giraffe ente gans huhn adler eule pinguin schlange frosch biene ameise spinne`,
    thing: `pflanze baum blume frucht apfel stein metall holz wasser haus gebäude tisch stuhl buch auto fahrzeug schiff boot flugzeug maschine
      computer roboter werkzeug zahl stadt land fluss berg stern planet`,
  },
  numbers: NUMBERS,
  afterHead: `${PREPOSITIONS} der die das des`,
}

export const lexicon: MemberLexicon = {
  vocabulary: { ...words, ...logical },
  verbs,
  termWords,
  meanings,
  negation: ['nicht-', 'nicht‑', 'nicht'],
  opposites: ['un', 'il', 'ir', 'in'],
  // "Nichte" would be taken for a complement, and a genitive belongs to the noun before it.
  neverFirst: 'nichte | nichten | nichtig | nichtige | des | eines | zu sein',
}
