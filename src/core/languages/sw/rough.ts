/** Machine translation often keeps the English order, drops the copula, or leaves English words in place. */
import type { Cues, Frame, Layer, Opening, Rough } from '../../engine/rules.ts'
import { copular, NOUN, P, quantified, recurring, S, verbal } from './grammar.ts'

const words = {
  rel: 'kwamba | nani &(ni | si) | hiyo &(ni | si) | <hii> &((ni | si) * <ahead> (ni | si))',
  class: 'set | group | class | category',
  never: '(kwa | katika) ((hakuna | hapana | si) (njia | namna) | njia hakuna | yoyote njia) | hakuna njia [yoyote]',
  unable: 'huweza si | si huweza',
  hasNo: '<ana> (hakuna | si) | si (<ana> | kuwa na)',
  atLeast: 'at angalau [one] | angalau one',
  impossible: '[it] ni impossible [for]',
}

const rules: Layer['rules'] = [
  // Translators give "lina" for both "consists of" and "has". The whole of a group consists.
  {
    name: 'whole-has',
    type: 'A',
    pattern: `<class> <entire> <ya> [<thingsThat>] S <ana> ${NOUN}`,
    ...recurring,
    precedes: 'nothing-ever',
    example: 'Kundi zima la [vipepeo] lina {wadudu}.',
  },
  {
    name: 'there-are-all',
    type: 'A',
    pattern: `<thereIs> (<ote> | &(<head> <ote> <rel>)) ${S} [<ote>] <rel> [<is>] ${NOUN}`,
    ...recurring,
    precedes: 'kind-not-all',
    example: 'Kuna [vipepeo] wote ambao ni {wadudu}.',
  },
  {
    name: 'dropped-copula',
    openings: quantified,
    predications: [
      { name: 'no-copula', pattern: `<noCopula> <complement> <affirmed> ${P}`, example: 'Baadhi ya mapango makaburi.' },
    ],
  },
]

const vague: Opening[] = [
  // A translator puts the numeral for "a number of".
  {
    name: 'a-numeral-of',
    pattern: `[<thereIs>] nambari ya ${S} [<rel>]`,
    affirmed: 'I',
    denied: 'O',
    example: 'Nambari ya [viti] ni {zawadi}.',
  },
  {
    name: 'not-always',
    pattern: `[ni] si (<always> | mara zote | lazima) [kweli | kesi] <says> ${S}`,
    affirmed: 'O',
    denied: 'I',
    example: 'Si lazima kwamba [wavuvi] ni {washairi}.',
  },
  {
    name: 'denied-kind',
    pattern: `<bare> [<thingsThat>] ${S}`,
    affirmed: 'A',
    denied: 'E',
    whenFalse: 'E',
    example: 'Si kweli kwamba [wavuvi] ni {washairi}.',
  },
]

const guesses: Layer['rules'] = [
  // A translator can lose the negation of "in no way".
  {
    name: 'in-no-way',
    type: 'E',
    pattern: `<bare> ${S} <never> [ni] ${NOUN}`,
    example: '[Ngoma] kwa njia yoyote {filimbi}.',
  },
  {
    name: 'apart',
    type: 'E',
    pattern: '<noun> S na <noun> P (ni <classes> | <classes>) _',
    example: '[Ngoma] na {filimbi} makundi mawili.',
  },
  {
    name: 'sets-denied',
    type: 'E',
    pattern: '<whole> [<thingsThat>] S na <noun> P (<negativeVerb> | <hana> | si) [*+]',
    example: 'Kundi la [ngoma] na kundi la {filimbi} hayafanani.',
  },
  {
    name: 'sets-apart',
    type: 'E',
    pattern:
      '<whole> [<thingsThat>] S na <whole> [<thingsThat>] P (ni | <verb>) [*+] (<apart> | tenga* | *tengana) [*+]',
    example: 'Kundi la [ngoma] na kundi la {filimbi} ni kuwa tofauti.',
  },
  {
    name: 'not-necessarily',
    type: 'O',
    pattern: `<bare> ${S} [ni] si [kwa] (lazima | ulazima) [<awe> | kuwa] [ni] ${NOUN}`,
    example: '[Wavuvi] si lazima wawe {washairi}.',
  },
  {
    name: 'if-any',
    type: 'A',
    pattern: `(ikiwa | kama | iwapo) * <is> ${S} (, | basi) [basi] [<hii> | yeye] <is> ${NOUN}`,
    example: 'Ikiwa zorbu ni [kanga], basi ni {vazi}.',
  },
  {
    name: 'none-is-found',
    type: 'E',
    pattern: `(hutapata | huwezi kupata) ${S} [<oOte>] <amba> <is> ${NOUN}`,
    example: 'Hutapata [kobe] ambaye ni {chura}.',
  },
  // Translators put "hard" for "impossible".
  {
    name: 'hard-for',
    type: 'E',
    pattern: `ni vigumu kwa [<any>] ${S} [<oOte>] <toBe> ${NOUN}`,
    example: 'Ni vigumu kwa [kobe] kuwa {chura}.',
  },
  {
    name: 'unsure-copula',
    openings: quantified,
    predications: [
      {
        name: 'is-stray',
        pattern: '<is> <complement> <affirmed> !<strayDenial> P',
        example: 'Kila [ngoma] ni {ala fulani}.',
      },
      {
        name: 'is-not-stray',
        pattern: '<isNot> <complement> <affirmed> !<strayDenial> P',
        denies: true,
        example: 'Baadhi ya [ngoma] si {ala fulani}.',
      },
      {
        name: 'may-be',
        pattern: `(huweza | hupaswa | inayoweza | <awe> | alikuwa | atakuwa) [kuwa] [ni] ${NOUN}`,
        example: 'Baadhi ya [vinyago] vinaweza kuwa {bandia}.',
      },
      { name: 'aside-is', pattern: `, _ <is> ${NOUN}`, example: 'Kila [zeze], nionavyo, ni {ala}.' },
      {
        name: 'aside-is-not',
        pattern: `, _ <isNot> ${NOUN}`,
        denies: true,
        example: 'Baadhi ya [zeze], nionavyo, si {ala}.',
      },
      { name: 'is-aside', pattern: `<is> , _ , ${NOUN}`, example: 'Kila [zeze] ni, nionavyo, {ala}.' },
      { name: 'called', pattern: `<verb> [<verb> | ku*] <as> ${NOUN}`, example: 'Kila [zeze] huuzwa kuwa {ala}.' },
      {
        name: 'not-called',
        pattern: `(<negativeVerb> | <unable> ku*) <as> ${NOUN}`,
        denies: true,
        example: 'Baadhi ya [zeze] haziuzwi kuwa {ala}.',
      },
      { name: 'being', pattern: `kuwa ${NOUN}`, example: 'Baadhi ya [vinyago] kuwa {bandia}.' },
      { name: 'of', pattern: `&(<ya> | <preposition>) ${P}`, example: 'Kila [zeze] {katika duka}.' },
    ],
  },
  {
    name: 'described-things',
    openings: [
      {
        name: 'anything-so',
        pattern: `(kila <dummy> | [<dummy>] <oOte> | <dummy> <ote>) <rel> _ ni ${S}`,
        affirmed: 'A',
        denied: 'E',
        example: 'Kila kitu ambacho kwaweli ni [zeze] kamwe si {ngoma}.',
      },
      {
        name: 'nothing-so',
        pattern: `hakuna <dummy> <rel> _ ni ${S} <which>`,
        affirmed: 'E',
        denied: 'A',
        example: 'Hakuna kitu ambacho kwaweli ni [zeze] ni {ngoma}.',
      },
    ],
    predications: copular,
  },
  { name: 'vague', openings: vague, predications: [...copular, ...verbal] },
  {
    name: 'kind-no-copula',
    type: 'A',
    pattern: `<bare> ${S} <noCopula> ${NOUN}`,
    whenFalse: 'E',
    example: 'Twiga wanyama.',
  },
]

const frames: Frame[] = [
  {
    name: 'cannot-be-said',
    pattern: '<unable> (kusemwa | kusema) <says> X',
    denies: true,
    example: 'Haiwezi kusemwa kwamba kila zeze ni ala.',
  },
  {
    name: 'not-always',
    pattern: '[ni] si (<always> | mara zote | lazima) [kweli | kesi] <says> X',
    denies: true,
    example: 'Si lazima kwamba kila zeze ni ala.',
  },
  {
    name: 'unknown-lead',
    pattern:
      '!(<head> <after>) [<frameWords>] _ [<frameWords>] (<says> | , | &(kila | hakuna | kuna | baadhi | <atLeast>)) X',
    example: 'Kitabu kinaandika kwamba kila zeze ni ala.',
  },
  {
    name: 'bare-lead',
    pattern: '<frameWords> &(kila | hakuna | kuna | baadhi | si | <atLeast> | <ote>) X',
    example: 'Lazima hakuna zeze ambalo ni ngoma.',
  },
  { name: 'must', pattern: '[ni] lazima X', example: 'Lazima zeze ni ala.' },
  { name: 'unknown-tail', pattern: 'X , _', example: 'Kila zeze ni ala, nionavyo.' },
]

const cues: Cues = {
  all: 'kila | <ote> | <always> | mara zote | <class> <entire>',
  // It strengthens a negation, and never denies alone.
  any: '<oOte> | hata <moja>',
  no: '[<thereIs>] (hakuna | hapana) | kuna [ni] si | sifuri',
  some: '<atLeast> | baadhi [[lakini] si <ote>] | <certain> | <ingi> | <portion> <ya> | <sometimes> | (<overlap> | huingiliana) !(<ahead> <empty>)',
  exists: 'kuna | <thereIs> | hupata | huweza (kupata | kupatikana)',
  // Before the main verb, a negative relative is part of the subject.
  not: `si [<never>] | [<never>] (<negativeVerb> | <weakNegative> | <hana> | <unable>) | (<sio> | <negativeRelative>) !(<ahead> (ni | si | <verb> | <negativeVerb>)) | (ni <never> | <never> ni) !<denial>
    | haiwezekani | impossible | hushindwa | kushindwa | hukosa | kutokuwa | <asiwe>
    | nje ya | tofauti (na | kutoka | $) | <excluded> | kitu kingine (isipokuwa | ila | zaidi ya) | [<ya>] (uongo | uwongo) &<says> | <empty>`,
  inert: `ni | kuwa | huwa | <awe> | alikuwa | atakuwa | watakuwa | itakuwa | kwamba | na | lakini | hivyo | kwa hiyo | kwa sababu | lazima | hupaswa | yeye | wao | sisi | <hii>
    | <within> | <never> $ | !hakuna <never> &(<ahead> <denial>) | kama !(<ahead> (basi | ,)) | huonekana <as> | (hitimisho | matokeo) [*] <only>`,
}

export const rough: Rough = {
  words,
  rules,
  hints: {
    frames,
    rules: guesses,
    cues,
    that: '<says>',
    doubts: `<denial> | hakuna | hapana | uongo | uwongo | kosa | <hedge> | <sometimes> | isipokuwa | ikiwa | iwapo | endapo | au | takriban | karibu | <ingi> | nusu | kawaida | hadithi | uvumi`,
    inTerm: 'na | au | bila | pekee',
  },
}
