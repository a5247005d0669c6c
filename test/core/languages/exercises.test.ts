import { describe, it } from 'vitest'
import { expectVerdicts } from '../verdicts.ts'

describe('exercises in every language', () => {
  it('an instruction before a colon is no premise', () => {
    expectVerdicts([
      ['valid', 'Beurteile dieses Argument: Alle Hunde sind Tiere. Alle Pudel sind Hunde. Also sind alle Pudel Tiere.'],
      [
        'valid',
        'Prüfen Sie die Gültigkeit des folgenden Schlusses: Alle Hunde sind Tiere. Alle Pudel sind Hunde. Also sind alle Pudel Tiere.',
      ],
      [
        'valid',
        'Beoordeel de geldigheid van deze redenering: Alle honden zijn dieren. Alle poedels zijn honden. Dus alle poedels zijn dieren.',
      ],
      [
        'valid',
        'Évaluez la validité de ce raisonnement : Tous les chiens sont des animaux. Tous les caniches sont des chiens. Donc tous les caniches sont des animaux.',
      ],
      [
        'valid',
        'Evalúa este argumento: Todos los perros son animales. Todos los galgos son perros. Por lo tanto, todos los galgos son animales.',
      ],
      [
        'valid',
        'Determine si el siguiente silogismo es válido: Todos los perros son animales. Todos los galgos son perros. Por lo tanto, todos los galgos son animales.',
      ],
      [
        'valid',
        'Valuta questo ragionamento: Tutti i cani sono animali. Tutti i levrieri sono cani. Quindi tutti i levrieri sono animali.',
      ],
      [
        'valid',
        'Avalie a validade do argumento: Todos os cães são animais. Todos os galgos são cães. Logo, todos os galgos são animais.',
      ],
      [
        'valid',
        'Проверьте правильность силлогизма: Все собаки — животные. Все пудели — собаки. Следовательно, все пудели — животные.',
      ],
      [
        'valid',
        'Tathmini uhalali wa hoja hii: Walimu wote ni wafanyakazi. Wakulima wote ni walimu. Kwa hiyo, wakulima wote ni wafanyakazi.',
      ],
      ['valid', 'ఈ వాదనను పరిశీలించండి: అన్ని పెన్నులు పుస్తకాలు. ఏ పుస్తకమూ బల్ల కాదు. కాబట్టి ఏ పెన్నూ బల్ల కాదు.'],
      ['valid', 'যুক্তিটির বৈধতা বিচার করো: সকল কবি শিল্পী। সকল কবি ভাবুক। অতএব, কোনো কোনো ভাবুক শিল্পী।'],
      ['valid', '指出下列三段论的格与式：所有金属都是导体，铜是金属，所以铜是导体。'],
    ])
  })

  it('a question may quote its conclusion', () => {
    expectVerdicts([
      ['valid', 'Alle Hunde sind Tiere. Alle Pudel sind Hunde. Folgt daraus „Alle Pudel sind Tiere“?'],
      ['valid', 'Alle Hunde sind Tiere. Alle Pudel sind Hunde. Ist die Aussage „Alle Pudel sind Tiere“ dann wahr?'],
      [
        'valid',
        'Alle honden zijn dieren. Alle poedels zijn honden. Is de conclusie "Alle poedels zijn dieren" geldig?',
      ],
      [
        'valid',
        'Tous les chiens sont des animaux. Tous les caniches sont des chiens. La conclusion « Tous les caniches sont des animaux » est-elle valide ?',
      ],
      [
        'valid',
        'Todos los perros son animales. Todos los galgos son perros. ¿Es válida la conclusión «Todos los galgos son animales»?',
      ],
      [
        'valid',
        'Tutti i cani sono animali. Tutti i levrieri sono cani. La conclusione "Tutti i levrieri sono animali" è corretta?',
      ],
      [
        'valid',
        'Todos os cães são animais. Todos os galgos são cães. A conclusão "Todos os galgos são animais" é válida?',
      ],
      ['valid', 'Все собаки — животные. Все пудели — собаки. Верен ли вывод «Все пудели — животные»?'],
      [
        'valid',
        'Walimu wote ni wafanyakazi. Wakulima wote ni walimu. Je, hitimisho "Wakulima wote ni wafanyakazi" ni sahihi?',
      ],
      ['valid', 'అన్ని పెన్నులు పుస్తకాలు. ఏ పుస్తకమూ బల్ల కాదు. "ఏ పెన్నూ బల్ల కాదు" అనే తీర్మానం సరైనదా?'],
      ['valid', 'সকল কবি শিল্পী। সকল কবি ভাবুক। "কোনো কোনো ভাবুক শিল্পী" সিদ্ধান্তটি কি বৈধ?'],
      [
        'invalid or unread',
        'Alle Hunde sind Tiere. Alle Pudel sind Hunde. Ist die Aussage „Alle Pudel sind Tiere“ falsch?',
      ],
      ['invalid or unread', '所有金属都是导体。铜是金属。“铜是导体”是否一定为假？'],
    ])
  })

  it('a verb keeps its forms, and is no noun or topic', () => {
    expectVerdicts([
      ['valid', "Seuls les abonnés reçoivent la revue. Camille n'est pas abonnée. Elle ne reçoit donc pas la revue."],
      [
        'valid',
        'Всякая кража — преступление. Всякое преступление наказуемо. Ни один подвиг не наказуем. Стало быть, ни один подвиг не является кражей.',
      ],
      ['invalid or unread', 'Alle vogels vliegen. Alle vliegen zijn insecten. Dus alle vogels zijn insecten.'],
      ['invalid or unread', 'Alle Vögel fliegen. Alle Fliegen sind Insekten. Also sind alle Vögel Insekten.'],
      ['valid', 'Alle vogels vliegen. Alle mussen zijn vogels. Dus alle mussen vliegen.'],
      ['valid', 'Alle vogels vliegen. Alles wat vliegt heeft vleugels. Dus alle vogels hebben vleugels.'],
      ['valid', 'Alle Vögel fliegen. Kein Hund fliegt. Also ist kein Hund ein Vogel.'],
      ['invalid or unread', 'ఈదేవారు అందరూ మనుషులు. అన్ని చేపలు ఈదుతాయి. కాబట్టి అన్ని చేపలు మనుషులు.'],
    ])
  })
})
