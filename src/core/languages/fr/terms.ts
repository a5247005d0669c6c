import type { Vocabulary } from '../families/romance/member.ts'
import { anyOf, lookup, verbTable, withEndings, withoutAccents, wordSet } from '../families/romance/spelling.ts'

/** An elided word gets its e back. Accents go, but for those that tell words apart: à and a, où and ou, salé and sale. */
export function fold(word: string): string {
  if (word.endsWith("'")) return `${word.slice(0, -1)}e`
  const kept = /(?:^à|^où|ée?s?)$/.exec(word)?.[0] ?? ''
  return withoutAccents(word.slice(0, word.length - kept.length)).replace('œ', 'oe') + kept
}

const logical = `${anyOf(`pas ni guère sans sauf excepté hormis moins ou quand lorsque puisque parce car tandis quelque quelques quelques-uns quelques-unes certains certaines plusieurs plupart majorité minorité
  moitié presque quasiment environ exactement pratiquement tant généralement normalement habituellement typiquement souvent fréquemment rarement principalement partiellement tendance
  peut-être possiblement probablement possible probable improbable douteux doute prétendument apparemment soi-disant semble semblent paraît paraissent pourrait pourraient serait seraient
  devrait devraient croit croient crois pense pensent disent prétend prétendent nie nient espère espèrent il elle ils elles eux nous vous je quiconque`)}
  | dit que | peu de | plus (de | <a>) | à (peine | tort) | pour cent | en général | majeure partie | <be> (incapable | incapables) | au lieu de | ainsi que | ce &<be>`

/** Nouns in -e that are other words than their look-alikes without it. */
const OWN_FEMININE =
  wordSet(`porte sole course graine medecine pointe cape colle balle selle patte plante rate fille file coupe mere paire loupe dose poire pomme tombe mare barre corde salle ville vole lire cote
  aile base brasse butte case coque foie gaze machine malle masse motte ponte pote reine serpe sorte tasse tonne vente voie`)

const IRREGULAR =
  lookup(`yeux:oeil cieux:ciel blanche:blanc fraiche:frais seche:sec longue:long douce:doux fausse:faux rousse:roux vieille:vieux belle:beau nouvelle:nouveau
  folle:fou molle:mou publique:public grecque:grec`)

/** Takes off number, gender and a verb's plural. Snowball would also join univers and université. */
function stem(word: string): string {
  const singular = word.replace(/(?<=..)s$/, '')
  if (OWN_FEMININE.has(singular)) return singular
  return (IRREGULAR.get(word) ?? IRREGULAR.get(singular) ?? singular)
    .replace(/trice$/, 'teur')
    .replace(/(?<=..)eu(?:r|se|x)$/, 'eu')
    .replace(/ive$/, 'if')
    .replace(/(?:aux?|ail)$/, 'al')
    .replace(/(?<=..)e$/, '')
    .replace(/(?<=...)ent$/, '')
    .replace(/(?<=..)(?:s+|x)$/, '')
    .replace(/(?<=...i)t$/, '')
    .replace(/([lnt])\1$/, '$1')
}

export const vocabulary: Vocabulary = {
  logical,
  // A term is one span, so "vivent pas dans l'eau" keeps the "pas" that its rule has accounted for.
  harmless: `<deniedInTerm> | que [l'] on | (de | avec) plus de`,
  negation: ['non-', 'non '],
  verbs: verbTable(
    withEndings({ er: 'e,ent' }),
    `manger nécessiter respirer parler aimer enseigner utiliser voler nager miauler chanter travailler étudier habiter orbiter tourner jouer pousser chasser allaiter voyager briller flotter donner rouler fabriquer`,
    `vit vivent vive, contient contiennent contienne, produisent produise, pond pondent ponde, aboie aboient, boit boivent boive, sait savent sache sachent, court courent coure, écrit écrivent écrive,
    émet émettent émette, dort dorment dorme, meurt meurent meure, grandit grandissent grandisse, nourrit nourrissent nourrisse, fleurit fleurissent fleurisse, survit survivent survive, paie paient, vient viennent vienne,
    font fasse fassent, prend prennent prenne, fournit fournissent fournisse, préfère préfèrent, va vont aille aillent`,
  ),
  rewordings: [
    ['[<rel>] (sait | savent | sache | sachent) &(*er | *ir | *re)', 'peut'],
    ['vivant &<in>', 'vit'],
    ['pas | jamais', ''],
  ],
  stem,
}
