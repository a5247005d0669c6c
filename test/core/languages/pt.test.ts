import { describe, test } from 'vitest'
import { expectVerdicts } from '../verdicts.ts'

describe('language pt', () => {
  test('whole arguments get their verdicts', () => {
    expectVerdicts([
      ['valid', 'Todos os homens são mortais. Sócrates é um homem. Logo, Sócrates é mortal.'],
      ['valid', 'Todo cão é um animal fiel. Nenhum animal fiel é traiçoeiro. Portanto, os cães não são traiçoeiros.'],
      [
        'invalid or unread',
        'Todos os portos são lugares. Todas as cancelas são portas. Portanto, todas as cancelas são lugares.',
      ],
      ['valid', 'Sócrates é mortal, porque todos os homens são mortais e Sócrates é um homem.'],
      ['valid', 'Todo A é B. Algum C é A. Logo, algum C é B.'],
    ])
  })

  test('a premise that only looks like the needed one proves nothing', () => {
    const premises = [
      'Bruno é um ex-monge',
      'Bruno é monge ou alfaiate',
      'Talvez Bruno seja monge',
      'Bruno não é monge',
      'Ana acredita que Bruno é monge',
      'Bruno parece um monge',
      'Bruno é quase um monge',
      'Bruno já não é monge',
      'Bruno é monge se reza',
      'Pode ser verdade que Bruno é monge',
      'Bruno é um falso monge',
    ]
    const argument = (premise) => `Todos os monges são leitores. ${premise}. Portanto, Bruno é leitor.`
    expectVerdicts([
      ['valid', argument('Bruno é monge')],
      ...premises.map((premise) => ['invalid or unread', argument(premise)]),
    ])
  })
})
