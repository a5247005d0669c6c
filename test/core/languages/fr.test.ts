import { describe, test } from 'vitest'
import { expectVerdicts } from '../verdicts.ts'

describe('language fr', () => {
  test('whole arguments get their verdicts', () => {
    expectVerdicts([
      ['valid', 'Tous les hommes sont mortels. Or Socrate est un homme. Donc Socrate est mortel.'],
      [
        'valid',
        "Tout cheval est un animal loyal. Aucun animal loyal n'est venimeux. Donc les chevaux ne sont pas venimeux.",
      ],
      [
        'valid',
        'Chaque raie vit dans la mer. Certains poissons ne vivent pas dans la mer. Donc certains poissons ne sont pas des raies.',
      ],
      [
        'invalid or unread',
        'Tous les ports sont des lieux. Tous les portails sont des portes. Donc tous les portails sont des lieux.',
      ],
      ['invalid', "Tous les moines ne sont pas des poètes. Bruno est un moine. Donc Bruno n'est pas un poète."],
      ['valid', 'Socrate est mortel, car tous les hommes sont mortels et Socrate est un homme.'],
      ['valid', 'Tout A est B. Quelque C est A. Donc quelque C est B.'],
    ])
  })

  test('a premise that only looks like the needed one proves nothing', () => {
    const premises = [
      'Bruno est un ancien moine',
      'Bruno est moine ou tailleur',
      'Bruno est peut-être un moine',
      "Bruno n'est pas un moine",
      'Anne croit que Bruno est un moine',
      'Bruno semble être un moine',
      'Bruno est presque un moine',
      "Bruno n'est plus un moine",
      "Bruno est un moine s'il prie",
      'Il peut être vrai que Bruno est un moine',
      'Bruno est un faux moine',
    ]
    const argument = (premise) => `Tous les moines sont des lecteurs. ${premise}. Donc Bruno est un lecteur.`
    expectVerdicts([
      ['valid', argument('Bruno est un moine')],
      ...premises.map((premise) => ['invalid or unread', argument(premise)]),
    ])
  })

  test('arguments as textbooks and exams word them', () => {
    expectVerdicts([
      ['valid', 'Si tous les chats sont des félins et que Félix est un chat, alors Félix est un félin.'],
      ['valid', 'Les métaux se dilatent à la chaleur. Le fer est un métal. Le fer se dilate donc à la chaleur.'],
      ['valid', 'Toute fraude est nulle. Cette vente est une fraude. Donc cette vente est nulle.'],
      ['valid', "Tous les chats sont des félins. Or aucun félin n'est herbivore. Donc aucun chat n'est herbivore."],
      ['invalid', 'Tous les chats sont mortels. Socrate est mortel. Donc Socrate est un chat.'],
      ['valid', 'Tout ce qui est rare est cher. Or un cheval bon marché est rare. Donc un cheval bon marché est cher.'],
      ['valid', 'Ceux qui ne travaillent pas ne réussissent pas. Paul ne travaille pas. Donc Paul ne réussit pas.'],
      ['valid', 'Aucun homme honnête ne triche. Certains hommes trichent. Donc certains hommes ne sont pas honnêtes.'],
      ['valid', "Seuls les membres peuvent voter. Julie n'est pas membre. Donc Julie ne peut pas voter."],
      [
        'valid',
        "Marie n'est ni médecin ni avocate. Tous les associés sont médecins ou avocats. Donc Marie n'est pas associée.",
      ],
      [
        'valid',
        'La plupart des étudiants sont sportifs. Aucun sportif ne fume. Donc certains étudiants ne fument pas.',
      ],
      [
        'valid',
        "Tous les papillons sont des insectes. Aucun insecte n'est un oiseau. Peut-on en conclure qu'aucun papillon n'est un oiseau ?",
      ],
      ['valid', 'Tous les hommes sont mortels. Socrate est un homme. Socrate est-il mortel ?'],
      ['valid', 'Je suis un homme. Tous les hommes sont mortels. Donc je suis mortel.'],
      ['invalid', "Si quelqu'un est parisien, alors il est français. Luc est français. Donc Luc est parisien."],
      [
        'valid',
        'Tous les oiseaux qui ne volent pas sont lourds. Certains oiseaux ne volent pas. Donc certains oiseaux sont lourds.',
      ],
      [
        'valid',
        'Toute personne qui a plus de dix-huit ans est majeure. Léa a plus de dix-huit ans. Donc Léa est majeure.',
      ],
      ['valid', "Personne n'est parfait. Tous les saints sont des personnes. Donc aucun saint n'est parfait."],
      ['valid', 'Quiconque ment est malhonnête. Pierre est honnête. Donc Pierre ne ment pas.'],
      [
        'valid',
        "Tous les élèves sauf les internes rentrent le soir. Tom est un élève. Tom n'est pas interne. Donc Tom rentre le soir.",
      ],
      ['valid', "Pour voter, il faut être majeur. Zoé n'est pas majeure. Donc Zoé ne vote pas."],
      [
        'valid',
        "Les baleines allaitent leurs petits. Les poissons n'allaitent pas leurs petits. Les baleines ne sont donc pas des poissons.",
      ],
      ['valid', 'Tous les amis de Paul sont des musiciens. Anne est une amie de Paul. Elle est donc musicienne.'],
      [
        'valid',
        'Aucun végétarien ne mange de viande. Certains sportifs mangent de la viande. Donc certains sportifs ne sont pas végétariens.',
      ],
      ['valid', 'Tous les hommes sont mortels. Socrate est un homme, donc il est mortel.'],
      ['invalid', "Tous les champions s'entraînent. Lucie s'entraîne. Donc Lucie est une championne."],
      ['valid', "Aucun mammifère ne pond. Toutes les poules pondent. On en déduit qu'aucune poule n'est un mammifère."],
      [
        'valid',
        'Tous les Athéniens sont grecs. Certains philosophes sont athéniens. Il y a donc des philosophes grecs.',
      ],
      ['valid', 'Tout nombre divisible par 4 est pair. 12 est un nombre divisible par 4. Donc 12 est pair.'],
      [
        'invalid',
        'Certains fruits sont rouges. Toutes les cerises sont rouges. Donc certaines cerises sont des fruits.',
      ],
      ['valid', 'Les étudiants qui trichent sont exclus. Marc est un étudiant qui triche. Marc est donc exclu.'],
      [
        'valid',
        "Aucun des invités n'est venu en voiture. Sophie est venue en voiture. Donc Sophie n'est pas une invitée.",
      ],
      [
        'valid',
        'Tous les bons livres sont utiles. Certains livres sont inutiles. Donc certains livres ne sont pas bons.',
      ],
      ['invalid', "Les gens heureux n'ont pas d'histoire. Luc n'a pas d'histoire. Donc Luc est heureux."],
      [
        'valid',
        'Chaque citoyen doit payer ses impôts. Les ministres sont des citoyens. Les ministres doivent donc payer leurs impôts.',
      ],
      ['valid', "Tous les lions rugissent. Aucun chat ne rugit. Ainsi, aucun chat n'est un lion."],
      ['valid', "Tous les enfants aiment le chocolat. Emma n'aime pas le chocolat. Ce n'est donc pas une enfant."],
      ['invalid', "Il n'y a pas de roses sans épines. Les cactus ont des épines. Donc les cactus sont des roses."],
      ['valid', "Tous les soldats obéissent. Jean n'obéit pas. Donc Jean n'est pas soldat."],
      ['valid', 'Toutes les rumeurs sont fausses. Certains récits sont des rumeurs. Donc certains récits sont faux.'],
    ])
  })

  test('a likeness of words decides nothing wrongly', () => {
    expectVerdicts([
      [
        'invalid or unread',
        'Tous les glaciers sont des montagnes. Certaines boîtes sont des glacières. Donc certaines boîtes sont des montagnes.',
      ],
      ['invalid or unread', 'Tous les riches sont heureux. Anne est peu riche. Donc Anne est heureuse.'],
      ['invalid or unread', 'Tous les chiens aboient. Anne promène des chiens. Donc Anne aboie.'],
      ['invalid or unread', 'Tous les chiens aboient. Anne est propriétaire de chiens. Donc Anne aboie.'],
      [
        'invalid or unread',
        'Toutes les pommes poussent sur un arbre. Ceci est une pomme de terre. Donc ceci pousse sur un arbre.',
      ],
      ['invalid or unread', 'Anne ne fume plus. Tous ceux qui fument toussent. Donc Anne tousse.'],
      ['invalid or unread', 'Anne ne fume guère. Tous ceux qui fument toussent. Donc Anne tousse.'],
      ['invalid or unread', 'Anne ne fume point. Tous ceux qui fument toussent. Donc Anne tousse.'],
      ['invalid or unread', 'Anne fume pas. Tous ceux qui fument toussent. Donc Anne tousse.'],
      ['invalid or unread', 'Tous ceux qui fument pas toussent. Anne fume. Donc Anne tousse.'],
      ['invalid or unread', 'Tous les gens qui fument pas sont sages. Anne fume. Donc Anne est sage.'],
      ['invalid or unread', 'Anne chante et danse pas. Donc Anne danse.'],
      ['invalid or unread', 'Tous les chats fument pas. Donc tous les chats fument.'],
      ['invalid or unread', 'Anne est une femme qui ne fume pas. Donc Anne fume.'],
      ['invalid or unread', "Tous les chats ne sont pas noirs et blancs. Donc aucun chat n'est noir."],
      ['invalid or unread', 'Anne ne chante pas et ne danse pas. Donc Anne danse.'],
      ['invalid or unread', 'Anne ne chante pas et danse. Donc Anne ne danse pas.'],
      ['invalid or unread', 'Anne ne chante pas ou danse. Donc Anne ne danse pas.'],
      ['invalid or unread', 'Anne vend livres. Tous les livres sont utiles. Donc Anne est utile.'],
      [
        'valid or unread',
        'Tous ceux qui fument toussent. Certains infirmiers sont des fumeurs. Donc certains infirmiers toussent.',
      ],
    ])
  })
})
