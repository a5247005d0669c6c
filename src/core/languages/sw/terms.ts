import type { Language } from '../legacy.ts'
import { stem } from './spelling.ts'

// A negative verb must be free to start a predicate, so it is logical only where no rule looks out for it.
const negations = `si | hakuna | hapana | <never> | wala !<food> | bila | pasipo | isipokuwa | ila | kasoro | badala | mbali na | <hana> | haiwezi | hawezi | haiwezekani | hushindwa | hukosa
  | ni uongo $ | (uongo | uwongo) &([kusema] <says>) | ^ (<negativeVerb> | <negativeRelative>) | (<negativeVerb> | <weakNegative>) &(<ahead> (kwamba | , *))
  | <negativeRelative> &(<says> (kila | baadhi | hakuna | kuna | * <ahead> <after>)) | isiyowezekana | (<excluded> | kutengwa) &(kutoka [<in> | kwa] <whole>)
  | (<negativeVerb> | <weakNegative>) &(<beCalled> <as> | kuitwa)
  | <negativeVerb> &([<ahead> !<rel> *] (ni | si)) | <asiwe>`
const quantifiers = `kila | baadhi | (<ote> | <oOte>) !<modifier> | ^ (<ote> | <oOte>) | <ingi> | <chache> (tu | sana) | <only> | <atLeast> | ^ hata | hata &(kama | kidogo | * <moja>) | karibu &(kila | <ote> | hakuna | * <ahead> <ote>) !na
  | takriban | takribani | nusu !* | ^ nusu | asilimia | (sehemu | idadi) kubwa | aghalabu | nadra | mara (nyingi | chache | kwa mara) | wakati mwingine | kwa (kawaida | ujumla | kiasi)
  | kwa wingi | hasa | <always> | <sometimes> | impossible | kutokuwa | ^ kawaida | kawaida &(ni | si | <verb>)`
const copulas =
  'ni | kuna | kuwa | huwa | <awe> | alikuwa | hakuwa | haikuwa | hawakuwa | atakuwa | watakuwa | itakuwa | zitakuwa | kitakuwa | vitakuwa | litakuwa | yatakuwa'
const connectives = `au | ama | lakini | ikiwa | iwapo | endapo | ki'* | ^ kama | kama &(* <verb>) | na &<clauseStart> | kwamba !<bareVerb> | <verb> &(kwamba <bareVerb>) | ingawa | japo | ijapokuwa | ilhali | kwa sababu | kwani | hivyo | kwa hiyo | mpaka &<verb>`
export const hedges = `labda | huenda | pengine | yamkini | huwezekana | uwezekano | shaka | mashaka | lazima | hupaswa | eti | ati | yawezekana | huonekana &<as> | inadaiwa
  | (huamini | huaminika | huaminiwa | hudhani | hufikiri | hudai | husema | hutumaini | hukana | hukanusha | hujifanya) &(<says> | * <ahead> (ni | si | <verb> | <negativeVerb>))
  | sidhani | siamini | sijui | sikubali | sifikiri | sioni | sina | nadhani | naamini | nafikiri | ninadhani | ninaamini | kimakosa | si tena`
const pronouns =
  'je | yeye | ^ wao | mimi | wewe | sisi | ninyi | nyinyi | nini | nani | mbona | tafadhali | ^ <hii> &(ni | si)'

/** The first word of a term comes without its negation, which the rule has taken into the type. Any later one keeps it. */
const denied = (words: string[]) => `si ${words.at(-1)!}`

export const terms: Language['terms'] = {
  logical: [negations, quantifiers, copulas, connectives, hedges, pronouns].join(' | '),
  harmless:
    '<rel> [<ote>] ni | <ya> (kawaida | pekee | lazima | nadra | kila *) | !^ kila (siku | mwaka | asubuhi | usiku) !(ni | si) | inayoweza kuwa | <amba> (<hana> | <negativeVerb>) &(<ahead> (ni | si)) | (<thatIsCalled> | <beCalled>) <as> | kuwa na | <sio> (hai | na uhai) | (<enye> | <ana>) * (<moja> | <ingi> | <chache>)',
  neverFirst: '<rel> | na !* | kama | <after> | <moja> | <hii> $',
  neverLast: '<rel> | <ya> | <enye> | <lio> | <sio> | na | kwa | katika | kwenye | kama | ni | huweza | inayoweza',
  afterComma: '<amba>',
  negation: [
    'non-',
    'si-',
    'sio-',
    ...'asiye wasio isiyo zisizo lisilo yasiyo kisicho visivyo'.split(' ').flatMap((word) => [`${word} `, `${word}-`]),
  ],
  rewordings: [
    ['^ (aina | namna | kipande | vipande | tone) [<after> | <moja>] <ya> &*', ''],
    ['^ <dummy> [<after> | <moja>] (<that> | <ya> aina ya) &*', ''],
    ['^ <dummy> !([<after> | <moja> | <hii>] $ | na)', ''],
    ['^ (<negativeVerb> | <weakNegative> | <negativeRelative>)', ([verb]) => verb!],
    ['^ <hana> uhai | ^ na uhai', 'hai'],
    ['^ <hana>', 'na'],
    ['(mla | wala | alaye | walao | mlaji | walaji) &<food>', 'kula'],
    ['[<rel>] [<lio>] (<enye> | <ana> | <lio> na) (uwezo [wa] &ku*) | uwezo wa &ku*', 'kuweza'],
    ['(<enye> | <ana> | <lio> na) uhai', 'hai'],
    ['([<rel>] <hana> | <sio> na) uhai', 'si hai'],
    ['[<rel>] <hana> | <sio> na', 'si na'],
    ['<sio>', 'si'],
    ['[<rel>] (<negativeVerb> | <negativeRelative>) | <rel> <weakNegative>', denied],
    [
      '(<enye> | <ana>) * (<moja> | <chache>)',
      ([, noun, count]) => `na ${noun!} ${count!.replace(/^(?:m|ki|wa|mi|ma|vi)(?=moja|chache)/, '')}`,
    ],
    ['<enye> | <ana> | <lio> na | kuwa na | humiliki | inayomiliki', 'na'],
    [
      '(hutengenezwa | inayotengenezwa | huundwa | inayoundwa | hufanywa | inayofanywa) (kwa | na | <ya> | kutoka [kwa] | kutokana na)',
      'kutengenezwa kwa',
    ],
    ['<rel> [[<ote>] ni] | <lio> | (<ko> | a) &* | !^ (<after> | <moja> | <dummy> $)', ''],
    ['kwenye | ndani ya', 'katika'],
    ['<ya>', 'ya'],
    ['<ao>', 'yake'],
  ],
  cores: ['_ (<rel> [<ote>] <is> | <whichIs> | <lio>) [<ote>] !<ote> X'],
  stem,
}
