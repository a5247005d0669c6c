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

  test('arguments as textbooks and exams word them', () => {
    expectVerdicts([
      ['valid', 'Se todo A é B e nenhum B é C, então nenhum A é C.'],
      ['valid', 'Todo brasileiro gosta de futebol. João é brasileiro. Logo, João gosta de futebol.'],
      ['invalid', 'Todo advogado é bacharel. Algum bacharel é rico. Logo, algum advogado é rico.'],
      [
        'valid',
        'Premissa 1: Nenhum político é ingênuo. Premissa 2: Alguns professores são ingênuos. Conclusão: Alguns professores não são políticos.',
      ],
      ['valid', 'Quem estuda passa no concurso. Ana não passa no concurso. Portanto, Ana não estuda.'],
      ['invalid', 'Quem estuda passa no concurso. Ana passa no concurso. Portanto, Ana estuda.'],
      ['valid', 'Todos os homens são mortais. Ora, Sócrates é homem. Logo, Sócrates é mortal.'],
      [
        'valid',
        'Todo servidor que trabalha no tribunal é concursado. Paulo é servidor. Paulo trabalha no tribunal. Logo, Paulo é concursado.',
      ],
      [
        'valid',
        'Os alunos que não estudam são reprovados. Alguns alunos não estudam. Logo, alguns alunos são reprovados.',
      ],
      ['invalid', 'Todos os cães e gatos são animais domésticos. Rex é um animal doméstico. Logo, Rex é um cão.'],
      ['valid', 'A maioria dos médicos é rica. Nenhum rico é infeliz. Logo, alguns médicos são felizes.'],
      ['valid', 'Apenas os maiores de idade podem dirigir. Lucas pode dirigir. Logo, Lucas é maior de idade.'],
      ['valid', 'Ninguém é aprovado a menos que estude. Carla é aprovada. Logo, Carla estuda.'],
      ['valid', 'O Pedro é lisboeta. Todos os lisboetas são portugueses. Logo, o Pedro é português.'],
      [
        'invalid',
        'Alguns artistas são ricos. Alguns ricos são avarentos. Pode-se concluir que alguns artistas são avarentos?',
      ],
      ['valid', 'Eu sou filósofo. Nenhum filósofo é rico. Logo, eu não sou rico.'],
      ['valid', 'Marta é médica e professora. Todo professor é paciente. Logo, Marta é paciente.'],
      ['invalid', 'Marta é médica ou professora. Todo professor é paciente. Logo, Marta é paciente.'],
      [
        'valid',
        'Sabe-se que todos os peixes respiram por brânquias e que nenhuma baleia respira por brânquias. Logo, nenhuma baleia é peixe.',
      ],
      [
        'valid',
        'Existem atletas que são vegetarianos. Nenhum vegetariano come carne. Assim, é correto concluir que existem atletas que não comem carne.',
      ],
      ['valid', 'Tudo o que é raro é caro. Um cavalo barato é raro. Logo, um cavalo barato é caro.'],
      ['valid', 'Todo homem é mortal. Sócrates é homem, logo é mortal.'],
      ['invalid', 'Todo corintiano é fanático. Existem fanáticos inteligentes. Logo, existe corintiano inteligente.'],
      ['valid', 'Todo corintiano é fanático. Existe corintiano inteligente. Logo, existe fanático inteligente.'],
      ['valid', 'As aves botam ovos. O morcego não bota ovos. Logo, o morcego não é uma ave.'],
      ['invalid', 'Todas as mulheres são vaidosas. Alguns vaidosos são loiros. Portanto, algumas mulheres são loiras.'],
      [
        'valid',
        'Nenhum funcionário público pode fazer greve. Os policiais são funcionários públicos. Logo, os policiais não podem fazer greve.',
      ],
      ['valid', 'Todos os que amam sofrem. Joana ama. Logo, ela sofre.'],
      ['invalid', 'Os peixes nadam. As baleias nadam. Logo, as baleias são peixes.'],
      ['valid', 'Alguns cães não latem. Todos os cães são mamíferos. Daí se conclui que alguns mamíferos não latem.'],
      [
        'valid',
        'Nenhum aluno que faltou à prova foi aprovado. Caio é aluno e foi aprovado. Logo, Caio não faltou à prova.',
      ],
      ['valid', 'Todo pássaro tem penas e bico. O sabiá é um pássaro. Portanto, o sabiá tem bico.'],
      ['invalid', 'Toda criança gosta de brincar. Nenhum adulto é criança. Logo, nenhum adulto gosta de brincar.'],
      ['valid', 'Todos os alemães são europeus. Nenhum europeu é asiático. Então, nenhum alemão é asiático.'],
      ['valid', 'Todos os juízes são imparciais. Certo cidadão não é imparcial. Logo, certo cidadão não é juiz.'],
      ['valid', 'Todos os cães fogem do fogo. Rex não foge do fogo. Logo, Rex não é um cão.'],
    ])
  })

  test('a likeness of words decides nothing wrongly', () => {
    expectVerdicts([
      ['invalid or unread', 'Todos os ramos são verdes. Algumas plantas são ramas. Logo, algumas plantas são verdes.'],
      ['invalid or unread', 'Todos os cães latem. Ana adota cães. Logo, Ana late.'],
      ['invalid or unread', 'Todos os ricos são felizes. Ana é meio rica. Logo, Ana é feliz.'],
      ['invalid or unread', 'Todos os ricos são felizes. Ana é pouco rica. Logo, Ana é feliz.'],
      ['invalid or unread', 'Todos os alunos mal estudam. Quem estuda passa. Logo, todos os alunos passam.'],
      [
        'invalid or unread',
        'Todo político finge honestidade. Toda honestidade é virtude. Logo, todo político é virtude.',
      ],
      ['invalid or unread', 'Todo gato destrói móveis. Todos os móveis são objetos caros. Logo, todo gato é caro.'],
      ['invalid or unread', 'Ana leu livros. Todos os livros são úteis. Logo, Ana é útil.'],
      ['invalid or unread', 'Ana pôs ovos. Todos os ovos são brancos. Logo, Ana é branca.'],
    ])
  })
})
