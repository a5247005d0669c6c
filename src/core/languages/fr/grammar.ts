import type { Framing, OwnGrammar } from '../families/romance/member.ts'
import { anyOf } from '../families/romance/spelling.ts'
import { agreeing, deny } from './lexicon.ts'

const asides = `${anyOf(`également réellement vraiment véritablement certainement sûrement assurément définitivement clairement évidemment manifestement indubitablement indéniablement
  incontestablement nécessairement logiquement inévitablement invariablement intrinsèquement absolument essentiellement fondamentalement effectivement forcément`)}
  | [eux | elles | lui] aussi !bien | dans fait | en (fait | effet | réalité | vérité) | non plus | bien sûr | bel et bien | par (définition | nécessité | essence) | [de] par [(sa | leur) [propre]] nature [même]
  | sans [aucune | aucun | le moindre] (exception | doute | conteste | faute) [aucune] | à tous (égards | les égards) | , (en somme | c'est (certain | sûr | un fait)) (, | $) | à coup sûr | avec certitude | dans (tous les cas | chaque cas) | à (son | leur) tour
  | quelconque !^ &(<be> | <not> | <rel>) | du tout ($ | &<rel>) | que ce soit &qui | qui (existe | existent) &(<be> | <not>) | , [comme] (on le sait | c'est [bien] connu | il est connu) , | , (chacun | chacune) d'entre (eux | elles) ,
  | , (cependant | toutefois | lui | elle | eux | elles) , | , ce &(<be> | ne)`

const joins: OwnGrammar['joins'] = {
  therefore: `[et] (donc | ainsi | alors | ergo | partant | par (conséquent | suite) | en (conséquence | conclusion) | dès lors | de ce fait | d'où | c'est pourquoi | voilà pourquoi | c'est pour (cela | cette raison) que
    | pour (ce | cette) raison | conséquemment | comme [un | une] (résultat | conséquence) | (de sorte | si bien) que | (conclusion | résultat) , | (il (s'ensuit | en (résulte | découle)) | on [en] (conclut | déduit) | cela (signifie | implique)) que)`,
  because:
    'car | parce que | puisque | (étant donné | vu | attendu | sachant) que | comme &(<all> | <no> | <some>) | après tout',
  and: "et [que &<newClause>] | mais | or | cependant | toutefois | pourtant | (tandis | alors) que | de (même | plus) | en outre | par ailleurs | d'autre part | de la même (façon | manière) | maintenant",
}

const framing: Framing = {
  inferring: `${anyOf(`ensuit ensuivre suit suivre conclut conclure concluons conclu conclusion déduit déduire déduisons déduction infère inférer inféré inférence implique implication entraîne
    signifie prouve démontre montre suggère indique nécessite exige impose conséquence résultat résulte découle découler dériver ressort confirme établit`)} | veut dire`,
  affirming: `${agreeing('vrai certain clair évident indéniable indiscutable incontestable inéluctable inévitable incontournable connu établi avéré admis accepté reconnu correct exact valide valable sûr logique nécessaire démontré prouvé')}
    | ${anyOf(`vérité cas fait faits certitude nécessité réalité sait savons dire dit affirme affirmer affirmé affirmation déclarer déclaré énoncer soutient soutenu avancé proposé suggéré
    accepter admettre constate observe observé voir voit supposons établir déterminer avère trouve raisonnable faut`)}`,
  linking: `${anyOf(`il on nous ce cela ceci ça cette ces qui que se en y de à au dans par pour sur comme après a été devons là ici bien deux ci-dessus précède partir base basé basant vu
    mène mené amène conduit permet rend arrive aboutit tirer tirée peut-on affirmations déclarations énoncés prémisses informations raisonnement directement valablement validement correctement
    raisonnablement largement universellement complètement directe naturelle finale absolue`)} | <theOnly> | possible de`,
  true: 'vrai | le cas | exact | correct | un fait',
  false: '(faux | incorrect | inexact) (de (dire | affirmer | croire | penser) | &que)',
  possible: 'possible',
  impossible: 'impossible | exclu &que',
  claim: 'conclusion | proposition | affirmation | idée | inférence | déclaration | fait',
  noDoubt: `il n'est pas faux | il (ne fait | n'y a | ne peut y avoir) (aucun | pas de | de) doute | ((on | nul | personne) ne peut [pas] | il est impossible de) nier [le fait]
    | on ne peut que conclure | il va (sans dire | de soi) | ce n'est (pas un secret | un secret pour personne) | il n'est pas (étonnant | surprenant) | (nul | personne) ne (doute | conteste) | force est de (conclure | constater)`,
  opener: `[tout] d'abord | premièrement | deuxièmement | ensuite | d'une part | comme (on | chacun) [le] sait | en tant que tel | à ce titre | sur cette base | finalement | enfin | en (bref | résumé | somme | d'autres termes) | bref | autrement dit | naturellement
    | (de | à partir de | d'après | sur la base de) (cela | ceci | là)`,
  premise: '[première | seconde | deuxième | troisième] prémisse [majeure | mineure | #] | majeure | mineure',
  trueAtLast: 'vraie | exacte | correcte',
  falseAtLast: 'faux | fausse | inexact | inexacte | erroné | erronée',
  asks: "(est-ce | s'ensuit-il | en (résulte-t-il | découle-t-il) | est-il vrai | (peut-on | pouvons-nous) [en] (conclure | déduire | affirmer | dire)) que",
  interrogative: 'qui | que | quel | quelle | quels | quelles | comment | quand | où | combien | pourquoi',
}

export const grammar: OwnGrammar = {
  // "Elle ne dort donc pas".
  asides: `${asides} | ~(<not> !<be> *) donc &(pas | jamais)`,
  joins,
  framing,
  labels: {
    premise:
      '<premise> | prémisses | (énoncé | énoncés | affirmation | affirmations | proposition | propositions | hypothèse | hypothèses | argument | syllogisme) [#] | (considérez | considérons | soient les | lisez | voici) [*+]',
    conclusion: '(conclusion | conclusions) [#] | [<frameWord>+] <inferring> [<frameWord>+] que | <asks> | question',
  },
  remarks:
    "(répondez | réponds | répondre) [*+] | (indiquez | dites | déterminez | évaluez | évalue | jugez | vérifiez | examinez | analysez | testez) [*+] (argument | raisonnement | syllogisme | conclusion | validité | valide) [*+] | (le | la | l' | ce | cet | cette) (argument | raisonnement | syllogisme | conclusion | affirmation) [suivant | suivante] (est-il | est-elle) (valide | valable | correct | correcte | vraie) [?] | (oui ou non | vrai ou faux) [?]",
  deny,
  allNotMeansNotAll: true,
}
