import { describe, test } from 'vitest'
import { expectVerdicts } from '../verdicts.ts'
import { german } from './germanic-tempting.ts'

describe('language de', () => {
  test('plain arguments', () => {
    expectVerdicts([
      ['valid', 'Alle Menschen sind sterblich. Sokrates ist ein Mensch. Also ist Sokrates sterblich.'],
      ['valid', 'Sokrates ist sterblich, weil alle Menschen sterblich sind und Sokrates ein Mensch ist.'],
      ['valid', 'Alle A sind B. Kein B ist C. Folglich ist kein A C.'],
      [
        'valid',
        'Jeder Storch ist ein großer Vogel. Kein Frosch gehört zu den großen Vögeln. Also sind keine Störche Frösche.',
      ],
      ['valid', 'Alle Glorpe sind Zwirbel. Einige Flumen sind Glorpe. Daraus folgt, dass einige Flumen Zwirbel sind.'],
      ['valid', 'Kein Taucher ist ein Raucher. Alle Lotsen sind Taucher. Also sind alle Lotsen Nichtraucher.'],
      ['invalid or unread', 'Alle Fische sind Schwimmer. Einige Bauern sind Fischer. Also sind einige Bauern Schwimmer.'],
      ['valid', 'Da alle Menschen sterblich sind und Sokrates ein Mensch ist, ist Sokrates sterblich.'],
      ['invalid', 'Alle Otter sind Schwimmer. Alle Biber sind Schwimmer. Deshalb sind einige Otter Biber.'],
    ])
  })

  test('a predicate is one term wherever its verb stands', () => {
    expectVerdicts([
      [
        'valid',
        'Alle Falken haben Krallen. Einige Jäger haben keine Krallen. Es folgt, dass einige Jäger keine Falken sind.',
      ],
      ['valid', 'Kein Kamel lebt im Meer. Alle Dromedare sind Kamele. Daher lebt kein Dromedar im Meer.'],
      ['valid', 'Alle Robben leben im Meer. Einige Jäger leben nicht im Meer. Also sind einige Jäger keine Robben.'],
      [
        'valid',
        'Alle Hummeln sammeln Pollen. Einige Gäste sind Hummeln. Daraus folgt, dass einige Gäste Pollen sammeln.',
      ],
      ['valid', 'Jede Ente kann tauchen. Alle Erpel sind Enten. Das bedeutet, dass alle Erpel tauchen können.'],
      ['valid', 'Jeder Wolf knurrt. Einige Wächter sind Wölfe. Also gibt es Wächter, die knurren.'],
      [
        'valid',
        'Alle Aale sind Tiere, die im Fluss leben. Kein Kamel ist ein Tier, das im Fluss lebt. Es folgt, dass kein Kamel ein Aal ist.',
      ],
    ])
  })

  test('tempting arguments get the right verdict or none', () => {
    const tempting = [
      'Die meisten Otter sind Schwimmer. Fritz ist ein Otter. Also ist Fritz ein Schwimmer.',
      'Fast alle Geigen sind alt. Alle Fiedeln sind Geigen. Also sind alle Fiedeln alt.',
      'Alle Frettchen sind Jäger oder Diebe. Fritz ist ein Frettchen. Also ist Fritz ein Jäger.',
      'Alle Senatoren sind Redner. Cato ist ein ehemaliger Senator. Also ist Cato ein Redner.',
      'Alle Dachse ohne Streifen sind scheu. Fritz ist ein Dachs. Also ist Fritz scheu.',
      'Nur Mitglieder sind Wähler. Anna ist ein Mitglied. Also ist Anna ein Wähler.',
      'Nicht alle Pilger sind Gelehrte. Anna ist ein Pilger. Also ist Anna kein Gelehrter.',
      'Pilger sind nicht unbedingt Gelehrte. Anna ist ein Pilger. Also ist Anna kein Gelehrter.',
      'Alle Belege können Fälschungen sein. Alle Quittungen sind Belege. Also sind alle Quittungen Fälschungen.',
      'Maria glaubt, dass alle Mönche Brauer sind. Paul ist ein Mönch. Also ist Paul ein Brauer.',
      'Sind alle Richter Dichter, so sind alle Richter Träumer. Paul ist ein Richter. Also ist Paul ein Dichter.',
      'Alle Raupen werden Falter. Kein Falter ist ein Kriecher. Also ist keine Raupe ein Kriecher.',
      'Es gibt Personen, die Ponys und Esel mögen. Alle Ponys sind Huftiere. Also mögen einige Huftiere Esel.',
      'Alle Freunde des Königs sind reich. Paul ist ein König des Freundes. Also ist Paul reich.',
      'Alle Bars sind Lokale. Bruno ist ein Bär. Also ist Bruno ein Lokal.',
    ]
    expectVerdicts(tempting.map((text) => ['invalid or unread', text]))
    expectVerdicts(german)
  })

  test('lone verbs, complements and "not by definition"', () => {
    expectVerdicts([
      ['valid', 'Alle Katzen schnurren. Mimi ist eine Katze. Also schnurrt Mimi.'],
      ['valid', 'Alle Hunde bellen. Jeder Pudel ist ein Hund. Also bellt jeder Pudel.'],
      [
        'valid',
        'Alles, was kein Metall ist, ist ein Isolator. Kein Glas ist ein Metall. Also ist jedes Glas ein Isolator.',
      ],
      ['invalid or unread', 'Piloten sind nicht von Natur aus mutig. Anna ist ein Pilot. Also ist Anna nicht mutig.'],
    ])
  })

  test('a wording that no rule knows gets a guess under semeval alone', () => {
    const texts = [
      'Man kann keinen Otter finden, der kein Schwimmer ist. Einige Jäger sind Otter. Also sind einige Jäger Schwimmer.',
      'Alle Otter sind Schwimmer. Manche Jäger sind alles andere als Schwimmer. Also sind manche Jäger keine Otter.',
    ]
    expectVerdicts(texts.map((text) => ['unread', text]))
    expectVerdicts(
      texts.map((text) => ['valid', text]),
      { standard: 'semeval' },
    )
  })

  test('glossed quantifiers, sets and verbs', () => {
    expectVerdicts([
      [
        'valid',
        'Eine Nummer von Harfen sind Geschenke. Alle Harfen sind Instrumente. Dies meint dass einige Instrumente sind Geschenke.',
      ],
      [
        'valid',
        'Alle Möwen fliegen. Dort sind Tiere die tun nicht fliegen. Also bei mindest ein Tier ist nicht eine Möwe.',
      ],
      ['valid', 'Null Harfen sind Flöten. Jede Pfeife muss sein eine Flöte. Also keine Pfeife kann sein eine Harfe.'],
      [
        'invalid or unread',
        'Ein Haufen von Harfen sind nicht Geschenke. Alle Puppen sind Geschenke. Also ist keine Harfe eine Puppe.',
      ],
      ['valid', 'Null ist eine Zahl. Keine Zahl ist eine Farbe. Also ist Null keine Farbe.'],
    ])
    const guessed =
      'Irgendetwas das ist eine Harfe ist ein Instrument. Alle Instrumente sind Geräte. Also sind alle Harfen Geräte.'
    expectVerdicts([['unread', guessed]])
    expectVerdicts([['valid', guessed]], { standard: 'semeval' })
  })
})
