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

  test('arguments as textbooks and exams word them', () => {
    expectVerdicts([
      ['valid', 'Se tutti i gatti sono felini e nessun felino vola, allora nessun gatto vola.'],
      ['valid', 'Tutti gli uomini sono mortali. Socrate è un uomo. Dunque Socrate è mortale.'],
      ['invalid', 'Tutti i gatti hanno la coda. Fido ha la coda. Quindi Fido è un gatto.'],
      ['valid', 'Chi dorme non piglia pesci. Marco dorme. Quindi Marco non piglia pesci.'],
      ['valid', 'Nessun ingenuo è cattivo. Qualche cattivo è adulto. Dunque qualche adulto non è ingenuo.'],
      [
        'valid',
        "Premessa maggiore: Tutti i metalli conducono l'elettricità. Premessa minore: Il rame è un metallo. Conclusione: Il rame conduce l'elettricità.",
      ],
      [
        'invalid',
        'Tutti gli avvocati sono laureati. Alcuni laureati sono disoccupati. Se ne deduce che alcuni avvocati sono disoccupati.',
      ],
      ['valid', 'Solo chi ha la patente può guidare. Luca non ha la patente. Quindi Luca non può guidare.'],
      [
        'valid',
        "Tutti gli studenti che hanno superato l'esame sono contenti. Anna è una studentessa. Anna ha superato l'esame. Quindi Anna è contenta.",
      ],
      ['valid', 'Giulia non è né bionda né alta. Tutte le modelle sono alte. Quindi Giulia non è una modella.'],
      [
        'valid',
        'La maggior parte degli italiani beve caffè. Chi beve caffè è nervoso. Quindi alcuni italiani sono nervosi.',
      ],
      ['invalid', 'Se qualcuno è milanese, allora è lombardo. Carlo è lombardo. Quindi Carlo è milanese.'],
      [
        'valid',
        'Tutti i cani e i gatti sono animali domestici. Micio è un gatto. Quindi Micio è un animale domestico.',
      ],
      ['valid', 'Io sono un filosofo. Tutti i filosofi sono distratti. Quindi io sono distratto.'],
      ['valid', 'Tutti gli insetti hanno sei zampe. Nessun ragno ha sei zampe. Quindi nessun ragno è un insetto.'],
      ['valid', 'A tutti i bambini piace il gelato. Luca è un bambino. Quindi a Luca piace il gelato.'],
      ['valid', 'Nessuno che sia onesto ruba. Alcuni politici rubano. Perciò alcuni politici sono disonesti.'],
      [
        'valid',
        'Ogni numero primo maggiore di due è dispari. Sette è un numero primo maggiore di due. Quindi sette è dispari.',
      ],
      ['valid', 'Tutti gli uomini sono mortali. Socrate è un uomo, quindi è mortale.'],
      ['invalid', 'Tutte le mucche mangiano erba. I cavalli mangiano erba. Quindi i cavalli sono mucche.'],
      [
        'valid',
        'Nessun uccello ha i denti. Tutti i coccodrilli hanno i denti. Se ne conclude che nessun coccodrillo è un uccello.',
      ],
      ['valid', 'Tutti i medici sono laureati. Maria è un medico. Quindi lei è laureata.'],
      ['invalid', 'Alcuni politici sono bugiardi. Nessun santo è un politico. Quindi nessun santo è bugiardo.'],
      [
        'valid',
        'Gli studenti che non studiano vengono bocciati. Piero è uno studente e non studia. Quindi Piero viene bocciato.',
      ],
      ['valid', "Tutto ciò che è prezioso è raro. L'acqua non è rara. Dunque l'acqua non è preziosa."],
      ['valid', 'Tutti gli psicologi sono empatici. Qualche biologo è psicologo. Qualche biologo è quindi empatico.'],
      ['valid', 'Ogni atleta si allena. Nessun pigro si allena. Perciò nessun atleta è pigro.'],
      ['valid', 'Tutte le città grandi sono rumorose. Milano è una grande città. Dunque Milano è rumorosa.'],
      [
        'valid',
        'I cani abbaiano. Alcuni animali domestici non abbaiano. Quindi ci sono animali domestici che non sono cani.',
      ],
      ['invalid', 'Tutti i ladri sono furbi. Tutte le volpi sono furbe. Allora qualche volpe è un ladro.'],
      ['valid', 'Tutti i giornali escono la mattina. Nessun libro esce la mattina. Quindi nessun libro è un giornale.'],
      ['valid', 'Tutte le voci sono false. Alcune storie sono voci. Quindi alcune storie sono false.'],
    ])
  })

  test('a likeness of words decides nothing wrongly', () => {
    expectVerdicts([
      ['invalid or unread', 'Tutti i pasti sono caldi. Alcuni dolci sono paste. Quindi alcuni dolci sono caldi.'],
      ['invalid or unread', 'Tutti i mostri sono brutti. Alcuni eventi sono mostre. Quindi alcuni eventi sono brutti.'],
      ['invalid or unread', 'Tutti i manti sono caldi. Alcuni pesci sono mante. Quindi alcuni pesci sono caldi.'],
      ['invalid or unread', 'Tutti i cani abbaiano. Anna possiede cani. Quindi Anna abbaia.'],
      ['invalid or unread', 'Tutti i cani abbaiano. Anna accarezza cani. Quindi Anna abbaia.'],
      ['invalid or unread', 'Tutti i ricchi sono felici. Anna diventa ricca. Quindi Anna è felice.'],
      ['invalid or unread', 'Anna non fuma mai. Chi fuma tossisce. Quindi Anna tossisce.'],
      ['invalid or unread', 'Tutti i ricchi sono felici. Anna non è mica ricca. Quindi Anna è felice.'],
    ])
  })
})
