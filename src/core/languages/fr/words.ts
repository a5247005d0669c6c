import type { Words } from '../romance/member.ts'
import { anyOf, inflecting, withEndings } from '../romance/spelling.ts'

/** Each gender and number of an adjective. */
export const agreeing = inflecting(withEndings({ if: 'if,ive,ifs,ives', s: 's,se,ses', e: 'e,es', '': ',e,s,es' }))
const plural = inflecting(withEndings({ s: 's', au: 'au,aux', '': ',s' }))
/** The third persons of a verb whose singular ends in -e. */
const third = inflecting(withEndings({ '': ',nt' }))

/** "Pas" or "jamais" denies the verb before it. "Ne" alone also stands after "aucun", and speech drops it. */
export const deny = (verb: string) =>
  `([ne] (${verb}) [<thus>] (pas [<never>] | point | <never>) | <never> [ne] (${verb}))`

export const words = {
  a: "un | une | des | du | de (la | l') | de &*s | l' (un | une) &<of>",
  theOne: "le | la | l'",
  theMany: 'les',
  these: 'ce | cet | cette | ces',
  possessive: anyOf('sa ses leur leurs mon ma mes notre nos'),
  of: "de | d' | du | des",
  to: 'à | au | aux',
  in: 'dans | en | au sein <of> | sous &<the>',
  among: "parmi | d'entre",
  between: 'entre',
  with: 'avec',
  by: 'par | pour',
  as: 'comme | en tant que',
  preposition: anyOf('à au aux de du dans en avec par pour parmi entre sur sous chez contre pendant comme'),
  rel: 'qui | lequel | laquelle | lesquels | lesquelles',
  where: 'où | dans (lequel | laquelle | lesquels | lesquelles)',
  that: "que | qu' | selon (laquelle | lequel)",
  and: 'et',
  but: 'mais | [et] (pourtant | cependant)',
  both: 'tant | aussi bien | les deux',
  bothAnd: 'que',
  if: "si | s' &(il | ils)",
  thus: 'donc | alors | par conséquent | ainsi !que | dès lors',
  they: "il | elle | ils | elles | c' | cela",
  ofThem: "d'entre (eux | elles) | de (ceux-ci | celles-ci) | parmi (eux | elles)",
  clitic: 'se',
  noVerb: '*s',
  partitive: '[pas | jamais] [<a> | de]',
  number: `# | ${anyOf('deux trois quatre cinq six sept huit neuf dix douze vingt cent mille autre autres')} | des (centaines | milliers | millions | dizaines)`,

  thing: `${plural('chose objet entité créature être individu personne')} | gens`,
  item: plural('élément article'),
  those: '(ce | ceux | celles | celui | celle) &(qui | que)',
  class: anyOf('ensemble groupe classe catégorie collection classification population domaine définition description'),
  classes: 'ensembles | groupes | classes | catégories',
  members: plural('membre élément instance exemple cas'),
  kind: plural('type sorte forme espèce variété genre'),
  piece: plural('pièce article morceau'),
  share: anyOf(
    'partie portion part nombre sous-ensemble groupe fraction pourcentage proportion quantité segment section sélection poignée série sous-groupe ensemble',
  ),
  size: `${agreeing('certain petit donné spécifique restreint')} | particulier | particulière`,

  allOf: '(tous | toutes) [et (chacun | chacune) <of>] | (tout | toute) &<theOne>',
  every: 'tout | toute | chaque | chacun | chacune | (chaque | chacun | tout) et (chaque | tout | tous les)',
  anyOf: "n'importe (quel | quelle | quels | quelles | lequel | laquelle) | (un | une) quelconque",
  single: 'seul | seule | unique',
  entire: 'entier | entière | complet | complète | total | totale | tout entier',
  entirety: "la totalité | l'intégralité",
  everything: 'tout &<those> | tout le monde',
  anything: "n'importe (quoi | qui) | quiconque [est] [<a>] | quoi que ce soit",
  notOne: 'aucun | aucune | aucuns | aucunes | nul | nulle | pas [même] (un | une) | zéro',
  nothing: 'rien | (^ | &(personne (qui | ne))) personne',
  something: "quelque chose | quelqu'un",
  few: `[un | une] ${agreeing('certain')} | quelque !chose | quelques [rares] | quelques-uns | quelques-unes | plusieurs | divers | diverses | (un | une) ou plusieurs | un peu &de | ^ des`,
  atLeast: 'au moins',
  many: 'beaucoup | peu &de | [de] (nombreux | nombreuses) | une (grande | bonne) partie | [un] (grand | bon) nombre | bien &des',
  only: 'seuls | seules | ^ (seul | seule) | seulement | uniquement | exclusivement',
  theOnly: '<the> (seul | seule | seuls | seules | unique)',
  always: 'toujours',
  sometimes: 'parfois | quelquefois',
  not: "ne | n'",
  notBeforeAll: 'pas | non [pas]',
  never: `jamais | nullement | aucunement | pas du tout | en (aucun (cas | sens) | aucune (façon | manière | circonstance) | rien) | d'aucune (façon | manière)`,

  isOne: 'est | soit | sera',
  areMany: 'sont | soient | seront',
  wasOrWere: 'était | étaient | fut | furent',
  toBe: 'être',
  can: 'peut | peuvent | puisse | puissent | pouvons | pouvant',
  must: 'doit | doivent | doive',
  have: 'a | ont | ait | aient | possède | possèdent | ayant | possédant',
  turnsOut: `(s' ${third('avère')} | se ${third('révèle')}) [être] | se ${third('trouve')} être`,
  called: `[pouvant être] ${agreeing('considéré appelé nommé dénommé dit réputé')} [comme] [étant | être]
    | [pouvant être] ${agreeing('classé classifié catégorisé catalogué identifié décrit défini étiqueté désigné caractérisé connu reconnu vu perçu rangé')} (comme [étant] | parmi [les] | en tant que)
    | ${agreeing('connu reconnu')} (pour être | sous le nom de) | ${agreeing('qualifié')} de | que [l'] on (appelle | nomme | peut (appeler | qualifier de))`,
  isCalled: `s' ${third('appelle')} | se ${third('nomme classe qualifie')} &comme`,
  beCalled: "s'appeler | se classer",
  passive: agreeing('mangé bu utilisé vu versé divisé conduit lu coupé joué dressé domestiqué acheté vendu'),
  belongsVerb: `appartient | appartiennent | appartienne | (fait | font | fasse | fassent) &([pas | <never>] partie) | ${third('relève')}`,
  fallsVerb: `${third('entre rentre tombe figure compte')} | se ${third('trouve range classe situe')}`,
  countsVerb: `${third('compte fonctionne')} comme | (sert | servent) de | ${third('constitue')}`,
  included: `${agreeing('contenu compris trouvé classé présent')} | inclus | incluse | incluses`,
  excluded: `${agreeing('exclu')} <of> | (en dehors | hors) <of>`,
  subset: plural('sous-ensemble sous-groupe sous-classe sous-catégorie'),
  composed: agreeing('composé formé constitué'),
  consistsVerb: `${third('consiste')} | se ${third('compose')}`,
  includes: `contient | contiennent | comprend | comprennent | inclut | incluent | a | ${third('compte comporte englobe')}`,
  wholly: 'complètement | totalement | entièrement | intégralement | mutuellement | tout à fait | [tout] simplement',
  separate: agreeing('exclusif disjoint séparé incompatible distinct'),
  distinct: agreeing('différent'),
  overlaps: `[se] (${third('chevauche recoupe croise superpose intersecte recouvre')})`,
  excludeEachOther: "s'excluent [mutuellement]",
  overlap: 'chevauchement | recoupement | intersection | recouvrement',
  shares: third('partage'),
  inCommon: 'en commun | commun | communs',
  same: 'même',
  able: 'capable | capables | en mesure',
  ability: 'capacité | aptitude | faculté',
  endowed: `${agreeing('doté pourvu muni')} <of> | à &(* $)`,
  unable: `${deny('<can> | sait | savent')} | <be> (incapable | incapables) de`,
  hasNo: `${deny('<have>')} [<article> | de] | ne <have> <notOne> | <be> ${agreeing('dépourvu')} de`,
  failsToBe:
    'ne (parvient | parviennent) pas à être | (échoue | échouent) à être | ne (soit | soient) <being> | ne <can> <everBe>',
  madeOf: `${agreeing('fait fabriqué')} (<of> | en)`,
  thereIs:
    'il (y [en] (a | ait) | [en] existe | doit (y avoir | exister)) [<thus>] | existent | on (peut trouver | trouve)',
  thereIsNot:
    "il [ne] (y [en] (a | ait) | [en] existe | peut (y avoir | exister)) [<thus>] (pas | point | &(<notOne> | <nothing> | personne)) | il n'est (pas | point) &de",
  suchThing: 'de (chose telle | telle chose) que | rien de tel que',
  found: `(peut | peuvent) être ${agreeing('trouvé')} | existe | existent`,

  // What the two-part negation changes in the shared phrases.
  concord: 'ne | !ne',
  doesNot: '[ne] &([se] * (pas | jamais))',
  everIs: '<can> [<never>] <everBe> | <be> <never> <being>',
  isNotAll: `${deny('<be>')} (<allOf> | <always>)`,
  belongsTo: '[partie] (<to> | <in> | <of>) [<the>] [<theClass>]',
} satisfies Words & Record<string, string>
