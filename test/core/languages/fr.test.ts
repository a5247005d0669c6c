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
})
