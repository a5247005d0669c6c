import { describe, test } from 'vitest'
import { expectVerdicts } from '../verdicts.ts'

describe('language es', () => {
  test('whole arguments get their verdicts', () => {
    expectVerdicts([
      ['valid', 'Todos los hombres son mortales. Sócrates es un hombre. Luego Sócrates es mortal.'],
      ['valid', 'Toda nuez es un fruto seco. Ningún fruto seco es jugoso. Por tanto, las nueces no son jugosas.'],
      [
        'valid',
        'Ningún pez que tiene plumas vive en el mar. Todas las rayas viven en el mar. Ninguna raya es un pez que tiene plumas.',
      ],
      [
        'invalid or unread',
        'Todos los puertos son lugares. Todas las verjas son puertas. Por tanto, todas las verjas son lugares.',
      ],
      ['valid', 'Sócrates es mortal, porque todos los hombres son mortales y Sócrates es un hombre.'],
      ['valid', 'Todo A es B. Algún C es A. Luego algún C es B.'],
    ])
  })

  test('a premise that only looks like the needed one proves nothing', () => {
    const premises = [
      'Bruno es un antiguo monje',
      'Bruno es monje o sastre',
      'Quizá Bruno es monje',
      'Bruno no es monje',
      'Ana cree que Bruno es monje',
      'Bruno parece un monje',
      'Bruno es casi un monje',
      'Bruno ya no es monje',
      'Bruno es monje si reza',
      'Puede ser cierto que Bruno es monje',
      'Bruno es un falso monje',
    ]
    const argument = (premise) => `Todos los monjes son lectores. ${premise}. Por tanto, Bruno es lector.`
    expectVerdicts([
      ['valid', argument('Bruno es monje')],
      ...premises.map((premise) => ['invalid or unread', argument(premise)]),
    ])
  })
})
