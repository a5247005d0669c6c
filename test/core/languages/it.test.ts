import { describe, test } from 'vitest'
import { expectVerdicts } from '../verdicts.ts'

describe('language it', () => {
  test('whole arguments get their verdicts', () => {
    expectVerdicts([
      ['valid', 'Tutti gli uomini sono mortali. Socrate è un uomo. Dunque Socrate è mortale.'],
      [
        'valid',
        'Ogni oca è un uccello acquatico. Nessun uccello acquatico è velenoso. Quindi le oche non sono velenose.',
      ],
      [
        'invalid or unread',
        'Tutti i porti sono luoghi. Tutti i cancelli sono porte. Quindi tutti i cancelli sono luoghi.',
      ],
      ['valid', 'Socrate è mortale, perché tutti gli uomini sono mortali e Socrate è un uomo.'],
      ['valid', 'Ogni A è B. Qualche C è A. Dunque qualche C è B.'],
    ])
  })

  test('a premise that only looks like the needed one proves nothing', () => {
    const premises = [
      'Bruno è un ex monaco',
      'Bruno è un monaco o un sarto',
      'Forse Bruno è un monaco',
      'Bruno non è un monaco',
      'Anna crede che Bruno sia un monaco',
      'Bruno sembra un monaco',
      'Bruno è quasi un monaco',
      'Bruno non è più un monaco',
      'Bruno è un monaco se prega',
      'Può essere vero che Bruno è un monaco',
      'Bruno è un falso monaco',
    ]
    const argument = (premise) => `Tutti i monaci sono lettori. ${premise}. Quindi Bruno è un lettore.`
    expectVerdicts([
      ['valid', argument('Bruno è un monaco')],
      ...premises.map((premise) => ['invalid or unread', argument(premise)]),
    ])
  })
})
