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
      [
        'invalid or unread',
        'Alle Fische sind Schwimmer. Einige Bauern sind Fischer. Also sind einige Bauern Schwimmer.',
      ],
      ['valid', 'Da alle Lehrer Beamte sind und kein Beamter streiken darf, darf kein Lehrer streiken.'],
      ['valid', 'Alle Hunde bellen, aber keine Katze bellt. Also ist keine Katze ein Hund.'],
      ['valid or unread', 'Tom ist Arzt und Anna fliegt. Wer fliegt, ist mutig. Also ist Anna mutig.'],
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

  test('labels, questions and pronouns', () => {
    expectVerdicts([
      [
        'valid',
        'Obersatz: Alle Metalle leiten den Strom. Untersatz: Kupfer ist ein Metall. Schluss: Kupfer leitet den Strom.',
      ],
      [
        'valid',
        'Prämisse 1: Kein Fisch ist ein Säugetier.\nPrämisse 2: Alle Wale sind Säugetiere.\nKonklusion: Kein Wal ist ein Fisch.\nIst der Schluss gültig?',
      ],
      ['valid', 'Alle Motten sind Insekten. Kein Insekt ist ein Vogel. Folgt daraus, dass keine Motte ein Vogel ist?'],
      ['valid', 'Alle Menschen sind sterblich. Sokrates ist ein Mensch. Also ist er sterblich.'],
      ['valid', 'Ich bin ein Mensch. Kein Mensch kann fliegen. Also kann ich nicht fliegen.'],
      ['invalid', 'Alle Bayern trinken gern Bier. Fritz trinkt gern Bier. Ist Fritz ein Bayer?'],
      [
        'valid',
        'Wenn alle Menschen sterblich sind und alle Griechen Menschen sind, dann sind alle Griechen sterblich.',
      ],
    ])
  })

  test('a verb is parted from its object', () => {
    expectVerdicts([
      [
        'valid',
        'Kein Vegetarier isst Fleisch. Manche Studenten sind Vegetarier. Folglich essen manche Studenten kein Fleisch.',
      ],
      [
        'valid',
        'Nur Mitglieder dürfen den Pool benutzen. Tim ist kein Mitglied. Also darf Tim den Pool nicht benutzen.',
      ],
      ['valid', 'Kein Kind löst die Aufgabe. Max ist ein Kind. Also löst Max die Aufgabe nicht.'],
      ['valid', 'Alle Frühaufsteher stehen früh auf. Ina steht nicht früh auf. Also ist Ina keine Frühaufsteherin.'],
      ['valid', 'Alle Säuren färben Lackmus rot. Wasser färbt Lackmus nicht rot. Also ist Wasser keine Säure.'],
      ['valid', 'Keine Spinne hat Flügel. Alle Fliegen haben Flügel. Folglich sind Fliegen keine Spinnen.'],
      [
        'valid',
        'Alle Kinder, die Masern haben, bleiben zu Hause. Mia ist ein Kind. Mia hat Masern. Also bleibt Mia zu Hause.',
      ],
      [
        'valid',
        'Alle Bewerber, die den Test nicht bestehen, werden abgelehnt. Frau Klein ist eine Bewerberin, die den Test nicht besteht. Also wird Frau Klein abgelehnt.',
      ],
    ])
  })

  test('compound terms, conditions and quantities', () => {
    expectVerdicts([
      ['valid', 'Weder Hunde noch Katzen sind Nagetiere. Rex ist ein Hund. Also ist Rex kein Nagetier.'],
      ['valid', 'Jeder Gast trinkt Bier oder Wein. Otto ist ein Gast. Otto trinkt kein Bier. Also trinkt Otto Wein.'],
      ['invalid', 'Wer Arzt und Pilot ist, ist eingeladen. Pia ist Pilotin. Also ist Pia eingeladen.'],
      ['valid', 'Alle Katzen und Hunde sind Haustiere. Tom ist eine Katze. Daher ist Tom ein Haustier.'],
      [
        'valid',
        'Kein ehrlicher Mensch betrügt. Einige Politiker betrügen. Also sind einige Politiker keine ehrlichen Menschen.',
      ],
      [
        'valid',
        'Alle Vögel außer Pinguinen können fliegen. Tweety ist ein Vogel. Tweety ist kein Pinguin. Also kann Tweety fliegen.',
      ],
      ['valid', 'Wenn jemand Fieber hat, dann ist er krank. Lisa hat Fieber. Also ist Lisa krank.'],
      [
        'valid',
        'Wenn Sokrates ein Mensch ist, ist er sterblich. Sokrates ist ein Mensch. Also ist Sokrates sterblich.',
      ],
      ['valid', 'Die meisten Eulen sind Jäger. Alle Jäger sind wachsam. Also sind einige Eulen wachsam.'],
      ['valid', 'Wer nicht wagt, der gewinnt nicht. Ben gewinnt. Also wagt Ben.'],
      ['valid', 'Es gibt schwarze Schwäne. Alle Schwäne sind Vögel. Also sind einige Vögel schwarz.'],
    ])
  })

  test('a feminine noun is its masculine only where it agrees with one woman', () => {
    expectVerdicts([
      ['valid', 'Alle Ärzte sind Akademiker. Anna ist Ärztin. Also ist Anna Akademikerin.'],
      ['valid', 'Alle Freunde von Paul sind Köche. Anna ist eine Freundin von Paul. Also ist Anna Köchin.'],
      ['unread', 'Alle Lehrerinnen sind Frauen. Paul ist Lehrer. Also ist Paul eine Frau.'],
    ])
  })

  test('what says less proves nothing', () => {
    expectVerdicts([
      ['unread', 'Alle Gräben sind nass. Einige Orte sind Gräber. Also sind einige Orte nass.'],
      ['invalid or unread', 'Alle Bücher sind teuer. Einige Bäume sind Buchen. Also sind einige Bäume teuer.'],
      ['invalid or unread', 'Alle Bänke sind aus Holz. Einige Firmen sind Banken. Also sind einige Firmen aus Holz.'],
      ['invalid or unread', 'Tom oder Anna ist Arzt. Also ist Tom Arzt.'],
      ['invalid or unread', 'Kein Gast muss Mitglied sein. Tim ist ein Gast. Also ist Tim kein Mitglied.'],
      ['invalid or unread', 'Piloten müssen nicht Ärzte sein. Tim ist Pilot. Also ist Tim kein Arzt.'],
      ['invalid or unread', 'Ein Hund hat mich gebissen. Rex ist ein Hund. Also hat Rex mich gebissen.'],
      ['invalid or unread', 'Alle Mäuse sind Tiere. Also sind alle großen Mäuse große Tiere.'],
      [
        'invalid or unread',
        'Alle Personen, die schwimmen, sind Menschen. Alle Fische schwimmen. Also sind alle Fische Menschen.',
      ],
      [
        'invalid or unread',
        'Alle Freunde von Paul und Anna sind nett. Eva ist ein Freund von Paul. Also ist Eva nett.',
      ],
      ['invalid or unread', 'Anna liebt Paul. Also liebt Paul Anna.'],
    ])
  })

  test('words that may mean the same are a question', () => {
    expectVerdicts([
      ['unread', 'Alle Sofas sind weich. Einige Geschenke sind Couchen. Also sind einige Geschenke weich.'],
      ['unread', 'Alle Gäste trinken Kaffee. Alle Kaffeetrinker sind wach. Also sind alle Gäste wach.'],
      ['unread', 'Wer raucht, ist krank. Einige Pfleger sind Raucher. Also sind einige Pfleger krank.'],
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
