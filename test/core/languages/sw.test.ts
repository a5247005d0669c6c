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

  test('arguments as textbooks and exams word them', () => {
    expectVerdicts([
      ['valid', 'Wanadamu wote hufa. Sokrate ni mwanadamu. Kwa hiyo, yeye hufa.'],
      [
        'valid',
        'Dai la kwanza: Walimu wote ni wasomi. Dai la pili: Baadhi ya wanawake ni walimu. Hitimisho: Baadhi ya wanawake ni wasomi.',
      ],
      ['valid', 'Kila zeze ni ala. Kila ala ni chombo. Hii inatuacha na hitimisho kwamba kila zeze ni chombo.'],
      ['invalid', 'Paka wote ni wanyama. Mbwa wote ni wanyama. Je, mbwa wote ni paka?'],
      ['valid', 'Wanafunzi wote watafaulu. Juma ni mwanafunzi. Kwa hiyo Juma atafaulu.'],
      ['valid', 'Kila mwanafunzi aliyefaulu alisoma. Amina ni mwanafunzi. Amina alifaulu. Kwa hiyo Amina alisoma.'],
      ['invalid', 'Magari yote mekundu ni ghali. Teksi zote ni magari. Kwa hiyo teksi zote ni ghali.'],
      ['valid', 'Paka na mbwa wote ni wanyama. Tom ni paka. Kwa hiyo Tom ni mnyama.'],
      ['invalid', 'Yeyote aliye muuguzi na rubani ni mgeni. Asha ni rubani. Kwa hiyo Asha ni mgeni.'],
      ['valid', 'Kila mgeni hunywa chai au kahawa. Juma ni mgeni. Juma hanywi chai. Kwa hiyo Juma hunywa kahawa.'],
      [
        'invalid',
        'Kila mgeni ni mvuvi au mkulima. Hakuna mwalimu ambaye ni mvuvi. Kwa hiyo hakuna mwalimu ambaye ni mgeni.',
      ],
      ['valid', 'Bundi wengi ni wawindaji. Wawindaji wote ni wepesi. Kwa hiyo baadhi ya bundi ni wepesi.'],
      [
        'invalid or unread',
        'Wengi wa wanafunzi ni wakimbiaji. Wengi wa wakimbiaji ni wembamba. Kwa hiyo wengi wa wanafunzi ni wembamba.',
      ],
      ['valid', 'Ndege wote wasioruka ni wazito. Mbuni ni ndege. Mbuni haruki. Kwa hiyo mbuni ni mzito.'],
      ['valid', 'Ikiwa mtu ni daktari, basi amesoma. Halima ni daktari. Kwa hiyo Halima amesoma.'],
      ['invalid', 'Ikiwa mtu ni daktari, basi amesoma. Halima amesoma. Kwa hiyo Halima ni daktari.'],
      ['invalid', 'Wabunge wote ni wapiga kura. Omari ni mbunge wa zamani. Kwa hiyo Omari ni mpiga kura.'],
      [
        'invalid or unread',
        'Watu wote wanaoogelea ni binadamu. Samaki wote huogelea. Kwa hiyo samaki wote ni binadamu.',
      ],
      [
        'valid',
        'Wanachama pekee ndio wanaoazima vitabu. Hakuna mwanachama aliye mgeni. Kwa hiyo hakuna mgeni anayeazima vitabu.',
      ],
      ['valid', 'Ndege wote isipokuwa mbuni huruka. Njiwa ni ndege. Njiwa si mbuni. Kwa hiyo njiwa huruka.'],
      ['valid', 'Waongo wote wanachosha. Wewe ni mwongo. Kwa hiyo wewe unachosha.'],
      ['invalid or unread', 'Walimu wote hucheza na watoto. Asha ni mwalimu. Kwa hiyo Asha ni mtoto.'],
      ['valid', 'Walimu wote hucheza na watoto. Asha ni mwalimu. Kwa hiyo Asha hucheza na watoto.'],
      ['valid', 'Kwa kuwa samaki wote wanaishi majini na papa ni samaki, papa anaishi majini.'],
      [
        'invalid',
        'Kauli: Baadhi ya vikombe ni mitungi. Baadhi ya mitungi ni vyungu. Hitimisho: Baadhi ya vyungu ni vikombe.',
      ],
      ['invalid', 'Hakuna nyoka mwenye miguu. Hakuna minyoo yenye miguu. Hivyo basi, minyoo yote ni nyoka.'],
      ['valid', 'Hakuna mtu mwaminifu anayedanganya. Baadhi ya watu hudanganya. Kwa hiyo baadhi ya watu si waaminifu.'],
      ['invalid', 'Ikiwa Juma ni mpishi, basi yeye ni tajiri. Juma si mpishi. Kwa hiyo Juma si tajiri.'],
      ['valid', 'Wagiriki wote ni watu. Sokrate alikuwa Mgiriki. Kwa hiyo Sokrate alikuwa mtu.'],
      ['valid', 'Mtoto huyu ni mwanafunzi. Wanafunzi wote husoma. Kwa hiyo mtoto huyu husoma.'],
      ['invalid', "Wanyama wote wa porini ni hatari. Ng'ombe ni mnyama. Kwa hiyo ng'ombe ni hatari."],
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
