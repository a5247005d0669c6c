import type { OwnLexicon, Words } from '../families/romance/member.ts'
import {
  anyOf,
  inflecting,
  lookup,
  verbTable,
  withEndings,
  withoutAccents,
  wordSet,
} from '../families/romance/spelling.ts'

/** Each gender and number of an adjective. */
export const agreeing = inflecting(withEndings({ if: 'if,ive,ifs,ives', s: 's,se,ses', e: 'e,es', '': ',e,s,es' }))
const plural = inflecting(withEndings({ s: 's', au: 'au,aux', '': ',s' }))
/** The third persons of a verb whose singular ends in -e. */
const third = inflecting(withEndings({ '': ',nt' }))

/** "Pas" or "jamais" denies the verb before it. "Ne" alone also stands after "aucun", and speech drops it. */
export const deny = (verb: string) =>
  `([ne] (${verb}) [<thus>] ([ne] pas [<never>] | point | <never>) | <never> [ne] (${verb}))`

const words = {
  a: "un | une | des | du | de (la | l') | de &*s | l' (un | une) &<of>",
  theOne: "le | la | l'",
  theMany: 'les',
  these: 'ce | cet | cette | ces',
  thatOne: 'celui | celle',
  possessive: anyOf('sa ses leur leurs mon ma mes notre nos'),
  of: "de | d' | du | des",
  to: 'à | au | aux',
  in: 'dans | en | au sein <of> | sous &<the>',
  among: "parmi | d'entre",
  between: 'entre',
  with: 'avec',
  by: 'par | pour',
  as: 'comme | en tant que',
  preposition: `${anyOf('à au aux de du dans en avec par pour parmi sur sous chez contre pendant comme')} | entre !($ | <unless>)`,
  rel: 'qui | lequel | laquelle | lesquels | lesquelles',
  where: 'où | dans (lequel | laquelle | lesquels | lesquelles)',
  that: "que | qu' | selon (laquelle | lequel)",
  and: 'et',
  but: 'mais | [et] (pourtant | cependant)',
  both: 'tant | aussi bien | les deux',
  bothAnd: 'que',
  if: "si | s' &(il | ils)",
  thus: 'donc | alors | par (conséquent | suite) | en conséquence | ainsi !que | dès lors',
  they: "il | elle | ils | elles | c' | cela | ça",
  ofThem: "(d'entre | de) (eux | elles) | de (ceux-ci | celles-ci) | parmi (eux | elles)",
  clitic: 'se',
  noVerb: '*s',
  partitive: '[pas | jamais] [<a> | de]',
  number: `# | ${anyOf('deux trois quatre cinq six sept huit neuf dix douze vingt cent mille autre autres')} | des (centaines | milliers | millions | dizaines)`,

  object: plural('chose objet entité'),
  creature: plural('créature être individu'),
  people: 'personnes | gens | personne !(ne | <except>)',
  item: plural('élément article item'),
  those: '(ce | ceux | celles | celui | celle) &(qui | que)',
  class: anyOf('ensemble groupe classe catégorie collection classification population domaine définition description'),
  classes: 'ensembles | groupes | classes | catégories',
  members: plural('membre élément instance exemple cas'),
  kind: plural('type sorte forme espèce variété genre'),
  type: 'type',
  piece: plural('pièce article morceau'),
  share: anyOf(
    'partie portion part nombre sous-ensemble groupe fraction pourcentage proportion quantité segment section sélection poignée série sous-groupe ensemble montant',
  ),
  size: `${agreeing('certain petit donné spécifique restreint')} | particulier | particulière`,

  allOf: '(tous | toutes) [et (chacun | chacune) <of>] | (tout | toute) &<theOne>',
  every: 'tout | toute | chaque | chacun | chacune | (chaque | chacun | tout) et (chaque | tout | tous [les])',
  anyOf: "n'importe (quel | quelle | quels | quelles | lequel | laquelle) | [un | une] quelconque",
  single: 'seul | seule | unique',
  entire: 'entier | entière | complet | complète | total | totale | tout entier',
  entirety: "la totalité | l'intégralité | 100 % | cent pour cent",
  everything: '(toute | chaque) personne &qui | tout &(<those> | <rel>) | tout le monde',
  anything: "n'importe (quoi | qui) | quiconque [est] [<a>] | quoi (que ce soit | &qui)",
  whoever: 'qui',
  notOne: 'aucun | aucune | aucuns | aucunes | nul | nulle | ([ne] pas [même] | non) (un | une) | zéro',
  nothing: 'rien | aucune personne &(qui | ne) | nul &ne | (^ | &(personne (qui | ne))) personne',
  something: "quelque chose | quelqu'un",
  few: `[un | une] ${agreeing('certain')} | quelque !chose | quelques [rares] | quelques-uns | quelques-unes | <several> | divers | diverses | (un | une) ou (plusieurs | deux) | un peu | ^ des`,
  aMany: 'des',
  atLeast: 'au moins',
  orTwo: 'ou deux',
  many: 'beaucoup | pas mal &de | [de] (nombreux | nombreuses) | une (grande | bonne) (partie | part | portion) | [un] (grand | bon) nombre | bien &des',
  only: 'seuls | seules | ^ (seul | seule) | seulement | uniquement | exclusivement',
  theOnly: '<the> (seul | seule | seuls | seules | unique)',
  always: 'toujours',
  necessarily:
    'nécessairement | forcément | inévitablement | invariablement | intrinsèquement | clairement | manifestement | par nécessité | dans (tous les cas | chaque cas)',
  noneAfter: 'aucun | aucune',
  sometimes: 'parfois | quelquefois | dans (certains | quelques) cas',
  not: "ne | n'",
  notBeforeAll: 'pas | non [pas]',
  never: `jamais | nullement | aucunement | pas du tout | en (aucun (cas | sens) | aucune (façon | manière | circonstance) | rien) | d'aucune (façon | manière)`,

  or: 'ou [bien]',
  nor: 'ni',
  either: 'soit | ou [bien]',
  atOnce: 'à la fois | en même temps | simultanément',
  butNotBoth: '<but> pas les deux',
  without: 'sans',
  except: "sauf | excepté | hormis | à part | à l'exception <of>",
  unless: "à moins que [<they>] ne | à moins de | sauf (si | s')",
  for: 'pour',
  sufficient: '[une condition] (suffisant | suffisante)',
  suffices: 'suffit',
  necessary: '[une condition] (nécessaire | indispensable)',
  oneMust: 'il (faut | est (nécessaire | indispensable) de) | on doit',

  pronoun: 'il | elle | ce &(est | ne est)',
  pronouns: 'ils | elles',
  thisOne: 'ceci | cela',
  speaker: 'je | tu | vous',
  iAm: 'suis | es | êtes',
  anyone: "quiconque | quelqu'un | tout le monde | personne &(ne | <except>) | ^ nul &ne",
  theSameAs: '(le même | la même [personne]) que',

  very: 'très',
  adverb: 'devient | reste | demeure | plus | si | très | peu | bien | mal | trop | assez | *ement | *amment | *emment',
  prenominal: `(bon | bonne | bons | bonnes | beau | bel | belle | beaux | belles | vieux | vieil | vieille | vieilles | gros | grosse | grosses | ${agreeing('mauvais grand petit jeune joli')}) &*`,
  opaque: `ex | ancien | ancienne | anciens | anciennes | faux | fausse | fausses | ${agreeing('prétendu futur présumé')} | pseudo`,
  opaqueAfter: `${agreeing('fictif imaginaire factice présumé manqué')} | en (peluche | herbe) | à la retraite`,
  lookalike: `${plural('lion étoile éléphant loup')} de mer | ${plural('pomme')} de terre | ${plural('cochon')} d'inde`,

  most: 'la [grande] (plupart | majorité | majeure partie) | plus de la moitié',
  several: 'plusieurs',
  notMany: '[très] peu &de',
  everyone: 'tout | tous | tout le monde | chacun',
  noneBut: "il n'y a que | (personne | nul) (sauf | hormis | d'autre que)",
  pleases: 'plaît | plaisent',
  infinitive: '*er | *ir | *re',

  isOne: 'est | est-il | est-elle | soit | sera',
  areMany: 'sont | sont-ils | sont-elles | soient | seront',
  wasOrWere: 'était | étaient | fut | furent',
  been: 'été',
  hasDone: 'a | ont | ait | aient',
  stays: 'reste | restent | demeure | demeurent | tombe | tombent | se (trouve | trouvent | situe | situent)',
  exist: 'existe | existent',
  empty: 'vide',
  otherThan: 'autre chose que | tout sauf',
  isNothingBut: "ne <be> [rien d'autre] que",
  withoutBeing: "sans être | à moins d'être",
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
  belongsVerb: `appartient | appartiennent | appartienne | (fait | font | fasse | fassent) &([pas | <never>] partie) | ${third('relève')}
    | (correspond | correspondent) &([pas] à la (description | définition))`,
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
  hasNo: `${deny('<have>')} [<article> | de] | ne <have> (<notOne> | ni) | <be> ${agreeing('dépourvu')} de`,
  failsToBe: 'ne <be> ni | ne (parvient | parviennent) pas à être | ne (soit | soient) <being> | ne <can> <everBe>',
  madeOf: `${agreeing('fait fabriqué')} (<of> | en)`,
  thereIs:
    'il (y [en] (a | ait) | [en] existe | doit (y avoir | exister)) [<thus>] | existent | on (peut trouver | trouve) | (vous pouvez | nous pouvons) trouver',
  thereIsNot:
    "il [ne] (y [en] (a | ait) | [en] existe | peut (y avoir | exister)) [<thus>] (pas | point | &(<notOne> | <nothing> | personne)) | il n'est (pas | point) &de",
  oneFinds: '(il se (trouve | rencontre) | on rencontre) !(<that> | être)',
  suchThing: 'de (chose telle | telle chose) que | rien de tel que | (tel | telle) chose (comme | que)',
  found: `(peut | peuvent) être ${agreeing('trouvé')} | existe | existent`,

  /** "Les chats aiment tous le lait". */
  floatedAll: '(tous | toutes) !(les | <pointer> | <those> | <number>)',

  // What the two-part negation changes in the shared phrases.
  concord: 'ne | !ne',
  denial: 'pas | point &(<a> | de) | non &(<all> | pas | <necessarily>)',
  deniedInTerm: `!(<be> | <wasOrWere> | <can> | <have> | <not> | <and> | <that> | <thus> | existe | semble | semblent) (<verb> | *e | *t | *d) (pas | jamais) !(<toBe> | <all> | <always>)`,
  laterNever: '[<affirmedWord>+] (<never> | ne <can> <toBe> | ne [se] * jamais)',
  laterNotAll: '<sameClause>+ ne [se] * pas',
  doesNot: '[ne] &([se] * (pas | jamais))',
  everIs: '<can> [<never>] <everBe> | <be> <never> <being>',
  isNotAll: `${deny('<be>')} (<allOf> | <always>)`,
  belongsTo: '[partie] (<to> | <in> | <of>) [<the>] [<theClass>]',
} satisfies Words & Record<string, string>

/** An elided word gets its e back. Accents go, but for those that tell words apart: à and a, où and ou, salé and sale. */
export function fold(word: string): string {
  if (word.endsWith("'")) return `${word.slice(0, -1)}e`
  const kept = /(?:^à|^où|ée?s?)$/.exec(word)?.[0] ?? ''
  return withoutAccents(word.slice(0, word.length - kept.length)).replace('œ', 'oe') + kept
}

const logical = `${anyOf(`pas guère sans moins quand lorsque puisque parce car tandis quelque quelques quelques-uns quelques-unes certains certaines plusieurs plupart majorité minorité
  moitié presque quasiment environ exactement pratiquement tant généralement normalement habituellement typiquement souvent fréquemment rarement principalement partiellement tendance
  peut-être possiblement probablement possible probable improbable douteux doute prétendument apparemment soi-disant semble semblent paraît paraissent pourrait pourraient serait seraient
  devrait devraient croit croient crois pense pensent disent prétend prétendent nie nient espère espèrent il elle ils elles eux nous vous je tu quiconque`)}
  | <rel> [se] * pas | dit que | peu de | plus (de | <a>) | à (peine | tort) | pour cent | en général | majeure partie | <be> (incapable | incapables) | au lieu de | ainsi que | ce &<be>`

/** Nouns in -e that are other words than their look-alikes without it. */
const OWN_FEMININE =
  wordSet(`porte sole course graine medecine pointe cape colle balle selle patte plante rate fille file coupe mere paire loupe dose poire pomme tombe mare barre corde salle ville vole lire cote
  aile base brasse butte case coque foie gaze machine malle masse motte ponte pote reine serpe sorte tasse tonne vente voie`)

const IRREGULAR =
  lookup(`yeux:oeil cieux:ciel blanche:blanc fraiche:frais seche:sec longue:long douce:doux fausse:faux rousse:roux vieille:vieux belle:beau nouvelle:nouveau
  folle:fou molle:mou publique:public grecque:grec`)

/** Takes off number, gender and a verb's plural. Snowball would also join univers and université. */
function stem(word: string): string {
  const singular = word.replace(/(?<=..)s$|(?<=(?:port|tomb|coup|plant)e)nt$/, '')
  if (OWN_FEMININE.has(singular)) return singular
  return (IRREGULAR.get(word) ?? IRREGULAR.get(singular) ?? singular)
    .replace(/trice$/, 'teur')
    .replace(/(?<=..)eu(?:re?|se|x)$/, 'eu')
    .replace(/ive$/, 'if')
    .replace(/(?:aux?|ail)$/, 'al')
    .replace(/(?<=..)e$/, '')
    .replace(/(?<=...)ent$/, '')
    .replace(/(?<=..)(?:s+|x)$/, '')
    .replace(/(?<=...i)t$/, '')
    .replace(/([lnt])\1$/, '$1')
}

export const lexicon: OwnLexicon = {
  words,
  logical,
  // A term is one span, so "vivent pas dans l'eau" keeps the "pas" that its rule has accounted for.
  harmless: `<deniedInTerm> | (nul | nulle) $ | (croit | croient) (en | <to>) | (<verb> | {verbOfMany}) <floatedAll> | que [l'] on | (de | avec) plus de`,
  negation: ['non-', 'non '],
  verbs: verbTable(
    withEndings({ er: 'e,ent' }),
    `manger nécessiter respirer parler aimer enseigner utiliser voler nager miauler chanter travailler étudier habiter orbiter tourner jouer pousser chasser allaiter voyager briller flotter donner rouler fabriquer voter entrer participer pratiquer danser aider respecter détester mériter fumer tricher gagner`,
    `reçoit reçoivent reçoive, apprend apprennent apprenne, comprend comprennent comprenne, suit suivent suive, vend vendent vende, conduit conduisent conduise, obtient obtiennent obtienne,
    vit vivent vive, contient contiennent contienne, produisent produise, pond pondent ponde, aboie aboient, boit boivent boive, sait savent sache sachent, court courent coure, écrit écrivent écrive,
    émet émettent émette, dort dorment dorme, meurt meurent meure, grandit grandissent grandisse, nourrit nourrissent nourrisse, fleurit fleurissent fleurisse, survit survivent survive, paie paient, vient viennent vienne,
    font fasse fassent, prend prennent prenne, fournit fournissent fournisse, préfère préfèrent, voit voient, croit croient, obéit obéissent obéisse, ment mentent mente, connaît connaissent connaisse, réussit réussissent réussisse, veut veulent veuille, comprend comprennent comprenne, va vont aille aillent`,
  ),
  // After a verb, "de" is mostly an article.
  rewordings: [
    { pattern: 'ma | mes', becomes: 'mon', example: ['mes amis', 'mon ami'] },
    { pattern: 'sa | ses | leur | leurs', becomes: 'son', example: ['paie ses impôts', 'paient leurs impôts'] },
    {
      pattern: '!^ !~(^ <thing>) ([<rel> [<be>]] <madeOf> | <of>) [<the>]',
      becomes: '',
      example: ["portent pas d'uniforme", 'porte un uniforme'],
    },
    {
      pattern: '[<rel>] (sait | savent | sache | sachent) &(*er | *ir | *re)',
      becomes: 'peut',
      example: ['sait nager', 'peuvent nager'],
    },
    { pattern: 'vivant &<in>', becomes: 'vit', example: ['vivant en mer', 'vivent en mer'] },
    { pattern: '[donc] (pas | jamais) | <floatedAll>', becomes: '', example: ['volent pas', 'vole'] },
  ],
  tolerated:
    '!^ (tous les jours | chaque jour | toujours) | devrait | devraient | quand | croit | croient | pense | pensent | (plus | moins) de',
  numerals: 'deux trois quatre cinq six sept huit neuf dix onze douze',
  persons: {
    listed: `je tu il elle vous personne gens homme femme humain enfant garçon fille bébé adulte père mère fils frère sœur oncle tante cousin neveu nièce mari époux ami ennemi voisin
      collègue membre invité citoyen étranger habitant élève étudiant enseignant professeur médecin docteur infirmier chirurgien avocat juge policier soldat pilote marin cuisinier serveur boulanger
      ouvrier fermier paysan pompier ingénieur architecte savant philosophe poète écrivain peintre musicien acteur chanteur danseur athlète joueur travailleur employé sportif
      banquier fonctionnaire ministre député sénateur roi reine moine voleur menteur héros saint sage grec français fumeur conducteur vendeur lecteur client candidat témoin électeur patient chef politicien`,
    endings: /(?:[^lp]iste|ologue|icien(?:ne)?)s?$/,
  },
  animals: {
    listed: `animal mammifère oiseau poisson reptile insecte chien chat cheval vache cochon mouton chèvre lapin souris lion tigre loup renard ours singe éléphant girafe baleine dauphin requin serpent grenouille
      tortue abeille fourmi araignée canard poule pigeon aigle âne`,
  },
  adjectives: {
    listed: `rouge blanc noir bleu vert jaune gris blond brun malin sot fou sérieux cultivé instruit courageux brave gentil intelligent célèbre dangereux sauvage mûr rond
      sain vivant libre sincère paresseux timide rare vrai carnivore`,
    endings: /..(?:eux|euse|ée?|ique|ble|if|ive|ante?|ente|ale?|aux|el|elle|aire|ien|ienne|[ao]ise?|ue?|ie?)s?$/,
  },
  antonyms: `riche:pauvre grand:petit bon:mauvais rapide:lent jeune:vieux neuf:vieux fort:faible facile:difficile sec:mouillé propre:sale dur:mou
    doux:amer lourd:léger froid:chaud long:court large:étroit gros:maigre gai:triste vivant:mort sain:malade coupable:innocent courageux:lâche beau:laid gentil:méchant marié:célibataire`,
  negatable: `mortel heureux juste légal moral rationnel logique utile possible capable visible prudent patient honnête loyal fidèle responsable certain stable parfait complet correct exact
    pur poli agréable sensible vertébré régulier fini réel actif compétent obéissant connu adroit pair`,
  morphology: {
    stem,
    verb: /(?:[etda]|-(?:ils?|elles?))$/,
    verbOfMany: /..(?:[^m]ent|[aiu]ment|rment|ront)$/,
    past: /(?:ait|aient|èrent)$/,
    participle: /..ée?s?$/,
    noun: /..ismes?$/,
    plural: /[sx]$/,
    differInGender: (a, b) => /es?$/.test(a.word) !== /es?$/.test(b.word),
    determiners:
      'le la les un une des du de tout toute chaque quelque quelques certains certaines aucun aucune nul nulle plusieurs en',
    beforeEither: '',
    doer: /eu$/,
  },
}
