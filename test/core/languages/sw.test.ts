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
})
