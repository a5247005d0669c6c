import { describe, test } from 'vitest'
import { expectVerdicts } from '../verdicts.ts'
import { dutch } from './germanic-tempting.ts'

describe('language nl', () => {
  test('plain arguments', () => {
    expectVerdicts([
      ['valid', 'Alle mensen zijn sterfelijk. Socrates is een mens. Dus is Socrates sterfelijk.'],
      ['valid', 'Socrates is sterfelijk, want alle mensen zijn sterfelijk en Socrates is een mens.'],
      ['valid', 'Socrates is sterfelijk, omdat alle mensen sterfelijk zijn en Socrates een mens is.'],
      ['valid', 'Alle A zijn B. Geen B is C. Daarom is geen A C.'],
      [
        'valid',
        'Elke wolf is een groot roofdier. Geen schapen zijn grote roofdieren. Dus is geen enkel schaap een wolf.',
      ],
      [
        'valid',
        'Alle glorpen zijn zwirbels. Sommige flumen zijn glorpen. Hieruit volgt dat sommige flumen zwirbels zijn.',
      ],
      ['valid', 'Geen duiker is een roker. Alle loodsen zijn duikers. Dus zijn alle loodsen niet-rokers.'],
      ['invalid or unread', 'Alle manen zijn bollen. Sommige boeren zijn mannen. Dus zijn sommige boeren bollen.'],
      ['valid', 'Omdat alle mensen sterfelijk zijn en Socrates een mens is, is Socrates sterfelijk.'],
      ['invalid', 'Alle otters zijn zwemmers. Alle bevers zijn zwemmers. Daarom zijn sommige otters bevers.'],
    ])
  })

  test('a predicate is one term wherever its verb stands', () => {
    expectVerdicts([
      [
        'valid',
        'Alle valken hebben klauwen. Sommige jagers hebben geen klauwen. Hieruit volgt dat sommige jagers geen valken zijn.',
      ],
      ['valid', 'Geen kameel leeft in zee. Alle dromedarissen zijn kamelen. Daarom leeft geen dromedaris in zee.'],
      ['valid', 'Alle robben leven in zee. Sommige jagers leven niet in zee. Dus zijn sommige jagers geen robben.'],
      [
        'valid',
        'Alle hommels verzamelen nectar. Sommige gasten zijn hommels. Hieruit volgt dat sommige gasten nectar verzamelen.',
      ],
      ['valid', 'Elke eend kan duiken. Alle woerden zijn eenden. Dit betekent dat alle woerden kunnen duiken.'],
      ['valid', 'Elke wolf gromt. Sommige wakers zijn wolven. Dus zijn er wakers die grommen.'],
      [
        'valid',
        'Alle bekers zijn gemaakt van tin. Sommige prijzen zijn bekers. Hieruit volgt dat sommige prijzen van tin zijn gemaakt.',
      ],
    ])
  })

  test('labels, questions and pronouns', () => {
    expectVerdicts([
      ['valid', 'Major: Alle mensen zijn sterfelijk. Minor: Socrates is een mens. Conclusie: Socrates is sterfelijk.'],
      [
        'valid',
        'Stellingen:\n1. Alle kopjes zijn borden.\n2. Geen bord is een glas.\nConclusie:\nGeen kopje is een glas.',
      ],
      [
        'valid',
        'Alle vogels leggen eieren. Geen enkel zoogdier legt eieren. Volgt hieruit dat geen enkel zoogdier een vogel is?',
      ],
      ['valid', 'Als iemand koorts heeft, is hij ziek. Lisa heeft koorts. Dus is ze ziek.'],
      ['valid', 'Jij bent een leugenaar. Alle leugenaars zijn vermoeiend. Dus jij bent vermoeiend.'],
      ['invalid', 'Alle Friezen schaatsen graag. Sjoerd schaatst graag. Is Sjoerd een Fries?'],
      ['valid', 'Aangezien geen reptiel een vacht heeft en alle slangen reptielen zijn, heeft geen slang een vacht.'],
    ])
  })

  test('a verb is parted from its object', () => {
    expectVerdicts([
      ['valid', 'Alle katten lusten vis. Minoes lust geen vis. Dus Minoes is geen kat.'],
      ['valid', 'Alle bakkers staan vroeg op. Ina staat niet vroeg op. Dus Ina is geen bakker.'],
      ['valid', 'Alle grote katten brullen. Leeuwen zijn grote katten. Dus leeuwen brullen.'],
      ['valid', 'Alle dieren ademen. Alle jonge honden zijn dieren. Dus ademen alle jonge honden.'],
      ['valid', 'Alle zuren kleuren lakmoes rood. Water kleurt lakmoes niet rood. Dus water is geen zuur.'],
      ['valid', 'Alle leraren hebben een diploma. Marie is lerares. Dus heeft Marie een diploma.'],
      [
        'valid',
        'Alle sollicitanten die de test niet halen, worden afgewezen. Els is een sollicitant die de test niet haalt. Dus Els wordt afgewezen.',
      ],
    ])
  })

  test('compound terms, conditions and quantities', () => {
    expectVerdicts([
      ['valid', 'Honden noch katten zijn knaagdieren. Rex is een hond. Dus Rex is geen knaagdier.'],
      [
        'valid',
        'Alle Belgen spreken Frans of Nederlands. Luc is een Belg. Luc spreekt geen Frans. Dus Luc spreekt Nederlands.',
      ],
      ['invalid', 'Alle Belgen spreken Frans of Nederlands. Luc is een Belg. Dus Luc spreekt Frans.'],
      ['valid', 'Geen eerlijke man liegt. Sommige mannen liegen. Dus sommige mannen zijn niet eerlijk.'],
      ['valid', 'Alleen wie oefent, wordt kampioen. Lea oefent niet. Dus Lea wordt geen kampioen.'],
      [
        'valid',
        'Wie niet kan zwemmen, is geen badmeester. Geen peuter kan zwemmen. Dus geen peuter is een badmeester.',
      ],
      ['valid', 'De meeste studenten zijn fietsers. Geen fietser is lui. Dus sommige studenten zijn niet lui.'],
      [
        'valid',
        'Alle vogels kunnen vliegen, behalve pinguïns. Tweety is een vogel. Tweety is geen pinguïn. Dus Tweety kan vliegen.',
      ],
      ['valid', 'Niemand in onze klas spreekt Japans. Ken spreekt Japans. Dus Ken is niet in onze klas.'],
    ])
  })

  test('what a thing cannot be, no such thing is', () => {
    expectVerdicts([
      ['valid', 'Iets dat een kat is, kan geen hond zijn. Alle poedels zijn honden. Dus geen poedel is een kat.'],
      ['valid', 'Een ding dat een kat is, kan geen hond zijn. Alle poedels zijn honden. Dus geen poedel is een kat.'],
      [
        'valid',
        'Een ding dat een kat is kan niet een hond zijn. Alle poedels zijn honden. Dus geen poedel is een kat.',
      ],
    ])
  })

  test('what says less proves nothing', () => {
    expectVerdicts([
      ['invalid or unread', 'Tom of Anna is arts. Dus Tom is arts.'],
      ['invalid or unread', 'Geen gast hoeft lid te zijn. Tim is een gast. Dus Tim is geen lid.'],
      ['invalid or unread', 'Alle oude mannen en vrouwen zijn wijs. Eva is een vrouw. Dus Eva is wijs.'],
      [
        'invalid or unread',
        'Alle mensen die zwemmen zijn sporters. Alle vissen zwemmen. Dus alle vissen zijn sporters.',
      ],
      ['invalid or unread', 'Alle katten eten muizen. Dus alle muizen eten katten.'],
    ])
  })

  test('tempting arguments get the right verdict or none', () => {
    const tempting = [
      'De meeste otters zijn zwemmers. Frits is een otter. Dus is Frits een zwemmer.',
      'Bijna alle violen zijn oud. Alle vedels zijn violen. Dus zijn alle vedels oud.',
      'Alle fretten zijn jagers of dieven. Frits is een fret. Dus is Frits een jager.',
      'Alle senatoren zijn sprekers. Cato is een voormalige senator. Dus is Cato een spreker.',
      'Alle dassen zonder strepen zijn schuw. Frits is een das. Dus is Frits schuw.',
      'Alleen leden zijn kiezers. Anna is een lid. Dus is Anna een kiezer.',
      'Niet alle pelgrims zijn geleerden. Anna is een pelgrim. Dus is Anna geen geleerde.',
      'Pelgrims zijn niet per se geleerden. Anna is een pelgrim. Dus is Anna geen geleerde.',
      'Alle bonnen kunnen vervalsingen zijn. Alle kwitanties zijn bonnen. Dus zijn alle kwitanties vervalsingen.',
      'Maria gelooft dat alle monniken brouwers zijn. Paul is een monnik. Dus is Paul een brouwer.',
      'Als alle rechters dichters zijn, zijn alle rechters dromers. Paul is een rechter. Dus is Paul een dichter.',
      'Alle rupsen worden vlinders. Geen vlinder is een kruiper. Dus is geen rups een kruiper.',
      'Eén rechter is een dichter. Paul is een rechter. Dus is Paul een dichter.',
      'Alle bommen zijn wapens. Alle eiken zijn bomen. Dus zijn alle eiken wapens.',
    ]
    expectVerdicts(tempting.map((text) => ['invalid or unread', text]))
    expectVerdicts(dutch)
  })

  test('lone verbs, complements and "not by definition"', () => {
    expectVerdicts([
      ['valid', 'Alle beren grommen. Bruno is een beer. Dus gromt Bruno.'],
      ['valid', 'Alle metalen geleiden stroom. Koper is een metaal. Dus koper geleidt stroom.'],
      ['valid', 'Alles wat geen metaal is, is een isolator. Geen glas is een metaal. Dus is elk glas een isolator.'],
      ['invalid or unread', 'Piloten zijn niet per definitie dapper. Anna is een piloot. Dus is Anna niet dapper.'],
    ])
  })

  test('a wording that no rule knows gets a guess under semeval alone', () => {
    const texts = [
      'Je kunt geen otter vinden die geen zwemmer is. Sommige jagers zijn otters. Dus zijn sommige jagers zwemmers.',
      'Alle otters zijn zwemmers. Sommige jagers zijn allesbehalve zwemmers. Dus zijn sommige jagers geen otters.',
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
        'Bij minste één harp is een geschenk. Alle harpen zijn instrumenten. Dus een selecte paar instrumenten zijn geschenken.',
      ],
      [
        'valid',
        'Alle meeuwen vliegen. Daar zijn dieren die doen niet vliegen. Dus een aandeel van dieren zijn niet meeuwen.',
      ],
      ['valid', 'Nul harpen zijn fluiten. Elke pijp moet zijn een fluit. Dus geen pijp kan zijn een harp.'],
    ])
    const guessed =
      'Iets dat is een harp is een instrument. Alle instrumenten zijn apparaten. Dus zijn alle harpen apparaten.'
    expectVerdicts([['unread', guessed]])
    expectVerdicts([['valid', guessed]], { standard: 'semeval' })
  })
})
