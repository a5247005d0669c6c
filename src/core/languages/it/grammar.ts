import type { Framing, OwnGrammar } from '../families/romance/member.ts'
import { anyOf } from '../families/romance/spelling.ts'
import { agreeing } from './lexicon.ts'

const asides = `${anyOf(`pure inoltre altresì infatti davvero realmente veramente certamente sicuramente decisamente chiaramente ovviamente evidentemente indubbiamente
  innegabilmente indiscutibilmente necessariamente logicamente inevitabilmente invariabilmente intrinsecamente assolutamente essenzialmente fondamentalmente
  effettivamente`)}
  | anche [esso | essa | essi | esse] !se | di (fatto | certo) | in (fatto !di | effetti | realtà | verità) | per (definizione | necessità | forza) | per [(la sua | la loro | sua | loro) [stessa]] natura [stessa]
  | senza [alcun | alcuna | ombra di] (eccezione | eccezioni | dubbio) [alcuna] | a tutti gli effetti | di sorta | con certezza | in (ogni (caso | istanza) | tutti i casi)
  | a (sua | loro) volta | in assoluto | affatto &<rel> | !^ (qualsiasi | qualunque) &<be> | che (esiste | esistono) &(<be> | <not>) | , [come] (si sa | è noto | sappiamo) , | , (ognuno | ognuna | ciascuno | ciascuna) di (essi | esse | loro) , | , (tuttavia | però) ,`

const joins: OwnGrammar['joins'] = {
  therefore: `[e] (quindi | dunque | pertanto | perciò | percio | allora | così | ergo | sicché | cosicché | conseguentemente | (di | come [una] | in) (conseguenza | conclusione) | come [un] risultato | per (cui | questo [motivo | ragione] | questa ragione | tale (motivo | ragione))
    | ecco perché | è per questo che | in (questo | tal) modo | conclusione , | (ne (consegue | segue | deriva) | si (conclude | deduce) | possiamo concludere | (ciò | questo) (significa | implica)) che)`,
  because:
    'perché | perche | poiché | poiche | siccome | giacché | (dato | visto | dal momento | posto | sapendo | considerato) che | in quanto | dopotutto | dopo tutto',
  and: "e [che &<newClause>] | ed | ma | però | tuttavia | mentre | allo stesso modo | analogamente | similmente | parimenti | ora | d'altra parte",
}

const framing: Framing = {
  inferring: `${anyOf(`segue consegue seguire conseguire seguirne conseguirne conclude concludere concluderne concludiamo concluso conclusione deduce dedurre dedurne deduciamo dedotto deduzione inferisce inferire inferito inferenza
    implica implicazione comporta significa prova dimostra mostra suggerisce indica richiede necessita impone conseguenza risultato risulta deriva derivare ricavare evince desume desumere
    conferma stabilisce`)} | vuol dire | ne viene`,
  affirming: `${agreeing('vero certo chiaro evidente ovvio innegabile indiscutibile ineludibile inevitabile ineluttabile noto risaputo stabilito accertato assodato accettato corretto valido sicuro logico necessario dimostrato provato')}
    | ${anyOf(`verità caso fatto fatti certezza necessità realtà sa sappiamo dire detto afferma affermare affermato affermazione asserito dichiarare dichiarato sostiene sostenuto
    proposto suggerito accettare ammettere osserva osservato vedere vediamo supponiamo stabilire determinare accade ragionevole lecito`)}`,
  linking: `${anyOf(`ciò cio esso questo questa queste questi tali che cui si se ci ne noi di da dal dalla dalle a al alla in con per su sulla come ha stato stata viene dobbiamo bisogna occorre qui così ben due
    sopra quanto precedenti partire base basandosi porta portato conduce permette consente rende dà dato giunge arriva trarre tratta affermazioni dichiarazioni enunciati premesse informazioni ragione
    ragionamento direttamente validamente correttamente ragionevolmente ampiamente universalmente completamente altrettanto diretta naturale finale assoluta`)}
    | <theOnly> | <theOne> sola | possibile &(<inferring> | <affirming>)`,
  true: 'vero | il caso | corretto | così | un fatto',
  false: '(falso | sbagliato | errato | un errore) (dire | affermare | pensare | &che)',
  possible: 'possibile',
  impossible: 'impossibile | escluso &che',
  claim: 'conclusione | proposizione | affermazione | idea | inferenza | fatto',
  noDoubt:
    "non è falso | non (c'è | vi è | (ci | vi) può essere) [alcun] dubbio | (non si può | è impossibile | nessuno può) negare [il fatto] | non è un (segreto | mistero) | non sorprende | nessuno (dubita | nega) | non (si può | possiamo) (non | che | fare a meno di) concludere | non resta che concludere",
  opener: `in (primo | secondo) luogo | innanzitutto | anzitutto | prima di tutto | come (si sa | è noto | sappiamo) | (come | in quanto) tale | su questa base | infine | in (breve | sintesi | altre parole) | insomma | naturalmente | (da | in base a | sulla base di) (ciò | questo)`,
  premise: '[prima | seconda | terza] premessa [maggiore | minore | #]',
  trueAtLast: 'vera | corretta',
  falseAtLast: 'falso | falsa | sbagliato | sbagliata | errato | errata',
  asks: '(possiamo | si può | se ne può | è possibile) (concludere | dedurre | affermare) che',
  interrogative: 'chi | che | cosa | quale | quali | come | quando | dove | quanti | quante | perché',
}

export const grammar: OwnGrammar = {
  asides,
  joins,
  framing,
  labels: {
    premise:
      '<premise> | premesse | (enunciato | enunciati | affermazione | affermazioni | proposizione | proposizioni | ipotesi | argomento | sillogismo) [#] | (considera | considerate | si (consideri | considerino) | date | leggi) [*+]',
    conclusion: '(conclusione | conclusioni) [#] | [<frameWord>+] <inferring> [<frameWord>+] che | domanda',
  },
  remarks:
    '(rispondi | rispondere | rispondete) [*+] | (indica | indicare | stabilisci | stabilire | valuta | valutare | valutate | giudica | verifica | verificare | determina | determinare) [*+] (argomento | argomentazione | ragionamento | sillogismo | conclusione | validità | valido) [*+] | [(il | lo | questo) (argomento | ragionamento | sillogismo)] è (valido | corretto) [(il | lo | questo) *] [o no] ? | (sì o no | vero o falso) [?]',
}
