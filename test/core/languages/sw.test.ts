import { describe, test } from 'vitest'
import { expectVerdicts } from '../verdicts.ts'

describe('language sw: whole arguments', () => {
  test('plain arguments get their verdict', () => {
    expectVerdicts([
      ['valid', 'Watu wote hufa. Sokrate ni mtu. Kwa hiyo Sokrate hufa.'],
      ['valid', 'Kila kikapu ni chombo. Vyombo vyote ni mizigo. Kwa hiyo, vikapu vyote ni mizigo.'],
      [
        'valid',
        'Wavuvi wote wa pwani ni mabaharia. Mwalimu mmoja ni mvuvi wa pwani. Kwa hivyo walimu wengine ni mabaharia.',
      ],
      ['invalid', 'Kila mnazi ni mti. Viti vyote ni samani. Kwa hiyo kila mnazi ni samani.'],
      ['invalid', 'Kila kobe ni mtambaazi. Kila mamba ni mtambaazi. Kwa hiyo kila mamba ni kobe.'],
      ['valid', 'Juma ni baharia, kwa sababu kila mvuvi ni baharia na Juma ni mvuvi.'],
      ['valid', 'Kila A ni B. Hakuna B ambayo ni C. Kwa hiyo hakuna A ambayo ni C.'],
      ['valid', 'Kila zorbu ni flimpa. Baadhi ya kweto si flimpa. Kwa hiyo baadhi ya kweto si zorbu.'],
    ])
  })

  test('negation inside a verb counts, and a noun that starts alike does not', () => {
    expectVerdicts([
      ['valid', 'Kila njiwa huruka. Baadhi ya bata hawaruki. Kwa hiyo baadhi ya bata si njiwa.'],
      ['invalid', 'Kila njiwa huruka. Baadhi ya bata ni njiwa. Kwa hiyo baadhi ya bata hawaruki.'],
      ['valid', 'Hakuna njiwa asiyeruka. Mbuni haruki. Kwa hiyo mbuni si njiwa.'],
      ['valid', 'Kila fisi hula nyama. Twiga hali nyama. Kwa hiyo twiga si fisi.'],
      ['valid', 'Kila nyuki ana mabawa. Kuna wadudu wasio na mabawa. Kwa hiyo si kila mdudu ni nyuki.'],
      ['valid', 'Kila harusi ni sherehe. Sherehe zote ni hazina. Kwa hiyo harusi zote ni hazina.'],
      [
        'valid',
        'Baadhi ya ndege wasioruka huogelea. Viumbe wote wanaoogelea ni wepesi. Kwa hiyo baadhi ya ndege wasioruka ni wepesi.',
      ],
    ])
  })

  test('word-for-word translations are read', () => {
    expectVerdicts([
      ['valid', 'Wote herons ndege wa maji. Baadhi wageni wetu herons. Kwa hiyo baadhi wageni wetu ndege wa maji.'],
      ['valid', 'Kuna hakuna kettles kwamba ni vikombe. Kila moja birika ni kettle. Hivyo hakuna birika kikombe.'],
      ['invalid', 'Wote kobe watambaazi. Baadhi vyura ni si kobe. Kwa hiyo baadhi vyura si watambaazi.'],
    ])
  })

  test('tempting arguments never get a wrong verdict', () => {
    const conclusion = 'Juma ni mvuvi. Kwa hiyo Juma ni mshairi.'
    expectVerdicts([
      ...[
        'Wavuvi wengi ni washairi.',
        'Karibu wavuvi wote ni washairi.',
        'Wavuvi karibu wote ni washairi.',
        'Wavuvi wote ni washairi au wakulima.',
        'Wavuvi wote wa zamani ni washairi.',
        'Wavuvi wote ni washairi wa zamani.',
        'Wavuvi wote bila mashua ni washairi.',
        'Wavuvi wote wasio na mashua ni washairi.',
        'Wavuvi pekee ndio washairi.',
        'Wavuvi wote wanaweza kuwa washairi.',
        'Wavuvi si lazima wawe washairi.',
        'Si wavuvi wote ni washairi.',
        'Amina anaamini kwamba wavuvi wote ni washairi.',
        'Hii haimaanishi wavuvi wote ni washairi.',
        'Wavuvi wengine wa pwani ni washairi.',
      ].map((premise) => ['invalid or unread', `${premise} ${conclusion}`]),
      ['valid or unread', `Wavuvi wote ni wakulima na washairi. ${conclusion}`],
      ['valid or unread', `Wakulima na wavuvi wote ni washairi. ${conclusion}`],
      ['invalid or unread', 'Wote wasioruka ni wazito. Popo huruka. Kwa hiyo popo ni mzito.'],
    ])
  })

  test('does not read a weaker claim as "all"', () => {
    const premises = `Marubani wengi ni jasiri. | Karibu marubani wote ni jasiri. | Takriban kila rubani ni jasiri.
      | Marubani wachache ni jasiri. | Nusu ya marubani wote ni jasiri. | Asilimia 90 ya marubani ni jasiri.
      | Marubani wawili ni jasiri. | Kwa kawaida marubani ni jasiri. | Marubani mara nyingi ni jasiri.
      | Marubani wakati mwingine ni jasiri. | Marubani si jasiri kila wakati. | Marubani wote isipokuwa mmoja ni jasiri.
      | Si marubani wote ni jasiri. | Marubani pekee ndio jasiri. | Si marubani tu ni jasiri.
      | Marubani wote ni jasiri au wajinga. | Marubani wote ni jasiri ikiwa wamefunzwa. | Marubani wote ni jasiri wakiwa macho.
      | Marubani wote wanaweza kuwa jasiri. | Marubani wote wanapaswa kuwa jasiri. | Marubani wote wanaonekana jasiri.
      | Marubani wote wanajifanya kuwa jasiri. | Marubani wote wanataka kuwa jasiri. | Marubani wote walikuwa jasiri zamani.
      | Marubani wote si jasiri tena. | Ni mashaka kwamba marubani wote ni jasiri. | Inawezekana kwamba marubani wote ni jasiri.
      | Ni hadithi tu kwamba marubani wote ni jasiri. | Ni dhana tu kwamba marubani wote ni jasiri. | Haijulikani kwamba marubani wote ni jasiri.
      | Inadaiwa kwamba marubani wote ni jasiri. | Inasemekana kwamba marubani wote ni jasiri. | Maria anafikiri kwamba marubani wote ni jasiri.
      | Mtu anadai kwamba marubani wote ni jasiri. | Labda marubani wote ni jasiri. | Katika filamu, marubani wote ni jasiri.
      | Je, marubani wote ni jasiri? | Ikiwa marubani wote ni jasiri, tuko salama. | Marubani wote wa zamani ni jasiri.
      | Marubani wote wasio na leseni ni jasiri. | Marafiki wote wa marubani ni jasiri. | Marubani hawa ni jasiri.
      | Rubani mmoja ni jasiri. | Marubani wote wana marafiki jasiri. | Katika baadhi ya matukio, marubani ni jasiri.`
    expectVerdicts(
      premises
        .split(/\s*\|\s*/)
        .map((first) => [
          'invalid or unread',
          `${first} Manahodha wote ni marubani. Kwa hivyo manahodha wote ni jasiri.`,
        ]),
    )
  })

  test('does not read "not necessarily" as "none"', () => {
    const premises = `Marubani si lazima wawe jasiri. | Marubani si kwa lazima jasiri. | Marubani si jasiri kwa lazima.
      | Marubani si jasiri katika kila hali. | Marubani si jasiri daima. | Marubani si daima jasiri.
      | Haiwezi kusemwa kwamba marubani ni jasiri. | Si kila rubani ni jasiri. | Marubani huenda si jasiri.`
    expectVerdicts(
      premises
        .split(/\s*\|\s*/)
        .map((first) => [
          'invalid or unread',
          `${first} Manahodha wote ni marubani. Kwa hivyo hakuna nahodha ambaye ni jasiri.`,
        ]),
    )
  })

  test('reads "everything that is not" as a complement', () => {
    expectVerdicts([
      [
        'valid',
        'Kila kitu ambacho si chuma ni chepesi. Hakuna karatasi ambayo ni chuma. Kwa hivyo karatasi zote ni nyepesi.',
      ],
      ['invalid', 'Kila kitu ambacho si chuma ni chepesi. Kila msumari ni chuma. Kwa hivyo kila msumari ni mwepesi.'],
    ])
  })

  test('joins the inflections of a term', () => {
    expectVerdicts([
      [
        'valid',
        'Kila mwalimu ni mfanyakazi. Baadhi ya wanawake ni walimu. Kwa hivyo baadhi ya wanawake ni wafanyakazi.',
      ],
      ['valid', 'Hakuna kiti ambacho ni kizito. Vigoda vyote ni viti. Kwa hivyo hakuna kigoda ambacho ni kizito.'],
      ['valid', 'Miti yote ni mirefu. Mnazi ni mti. Kwa hivyo minazi yote ni mirefu.'],
      ['valid', 'Ndege wote hutaga mayai. Kila kuku ni ndege. Kwa hivyo kila kuku anataga mayai.'],
      ['valid', 'Hakuna samaki anayeruka. Papa wote ni samaki. Kwa hivyo papa hawaruki.'],
      ['valid', 'Matunda yote ni matamu. Kila embe ni tunda. Kwa hivyo kila embe ni tamu.'],
      ['valid', 'Watoto wote wanapenda maziwa. Juma ni mtoto. Kwa hivyo Juma anapenda maziwa.'],
      ['valid', 'Vyombo vyote ni safi. Kila kikombe ni chombo. Kwa hivyo vikombe vyote ni safi.'],
      ['valid', 'Madaktari wote ni wasomi. Hakuna msomi ambaye ni mvivu. Kwa hivyo hakuna daktari ambaye ni mvivu.'],
    ])
  })

  test('glossed quantifiers, sets and verbs', () => {
    expectVerdicts([
      ['valid', 'Kuna viti sifuri ambavyo ni vyombo. Vikombe vyote ni vyombo. Kwa hiyo sifuri vikombe ni viti.'],
      [
        'valid',
        'Vikombe vyote ni vyombo. Pale kuwepo viti kwamba ni si vyombo. Kwa hiyo baadhi viti ni kutengwa kutoka kundi ya vikombe.',
      ],
    ])
    const guessed = 'Nambari ya viti ni zawadi. Viti vyote ni samani. Kwa hiyo baadhi ya samani ni zawadi.'
    expectVerdicts([['unread', guessed]])
    expectVerdicts([['valid', guessed]], { standard: 'semeval' })
  })
})
