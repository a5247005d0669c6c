/** "There are S that are P" is "P-being S exist", and "there are no" is the same with the verb denied. */
import { rule, type Rule, type Traits } from '../legacy.ts'
import { later } from '../../engine/lookahead.ts'
import { loose } from '../families/indic/rules.ts'
import { HAVE } from './words.ts'

const NONE = '[కూడా | అంటూ] [<nothing>] <existNot>'

/** Each way to join the predicate to the subject after it, and whether it affirms. */
const relatives: [name: string, pattern: string, affirms: boolean, traits?: Traits][] = [
  ['not', '<noun> P <thatNot>', false],
  ['not-as', `${later('*గా (లేని | ఉండని)')} <noun> P (లేని | ఉండని)`, false],
  ['lacks', '<noun> P (లేని | కలిగి (లేని | ఉండని))', false, { lead: HAVE }],
  ['verb-not', `${later('<participleNot>')} <noun> P`, false],
  ['that', '<noun> P <that>', true],
  ['fused', `${later('*లైన')} <noun> P [కూడా] !(<ahead> *లైన)`, true],
]
const NO_SUBJECT = `[<no> [<single>] | <a>] S ${NONE}`
const SOME_SUBJECT = '[<some> | <a>] S [కూడా] [<some> | ఒకటి] <exist>'
const FUSED_EXIST = `${later('<fusedExist> $')} <bare> !(<ahead> (*కు | *కి | *కీ | *లో) [*] <fusedExist>)`
const SOME_THINGS = '[<some> | <a>] <dummy> [<some>] <exist>'
/** Only the ending of the subject's last word shows where it stops. */
const AMONG = `&([*] [*] (*లలో | *ల్లో | <inClass>) !<that>) <bare> S [<that> <amongThings>] !(<ahead> (*లలో | *ల్లో | <inClass>)) [<some>] <noun>`
const SOME_OF_THEM = '([<some>] <dummy> | <some> | &<exist>) [<some>] <exist>'

export const existence: Rule[] = [
  rule('none-both', 'E', `[<both>] <noun> S <and> <noun> P [<both>] [<that>] [<dummy>] ${NONE}`),
  rule('none-both-head', 'E', `[<both>] <noun> S <and> <noun> P [<both>] <that> * ${NONE}`, loose),
  rule('some-both', 'I', `[<both>] <noun> S <and> <noun> P [<both>] [<that>] [<some> | <a>] [<dummy>] <exist>`),
  rule(
    'some-but-not',
    'O',
    `<noun> S [<that> | <being>] [<and>] <noun> P <thatNot> [<some> | <a>] <dummy> [<some>] <exist>`,
  ),
  rule('none-that-and-that', 'E', `<noun> S [<that> [<dummy>] | <being>] <noun> P <that> [<dummy>] ${NONE}`),
  rule('some-that-and-that', 'I', `<noun> S <being> <noun> P <that> ${SOME_THINGS}`),
  rule('some-not-and-that', 'O', `<noun> P <thatNot> <noun> S <that> ${SOME_THINGS}`),
  rule('among-some-that', 'I', `${AMONG} P <that> ${SOME_OF_THEM}`),
  rule('among-some-that-not', 'O', `${AMONG} P <thatNot> ${SOME_OF_THEM}`),
  rule('among-none-that', 'E', `${AMONG} P <that> [<dummy>] ${NONE}`),
  rule('false-that-one-exists', 'E', `<noun> P <that> <no> S [కూడా] <exist> [<clauseMark>] <false>`),
  rule('none-quoted', 'E', `<noun> P అని [<no>] S ${NONE}`, loose),
  rule('zero-exist', 'E', '<noun> P [<that>] <zero> S <exist>', { provided: 'terms-recur' }),
  rule('number-is-zero', 'E', '<noun> P [<that>] S [సంఖ్య] సున్నా', { provided: 'terms-recur' }),
  rule('many-exist', 'I', '<noun> P [<that>] <many> S <exist>', loose),
  rule('many-exist-not', 'O', '<noun> P <thatNot> <many> S <exist>', loose),
  rule('no-case-of', 'E', `[<no> | <a>] S <complement> P [<that> | ఉన్న | ఉండే] (<member> | సందర్భం) ${NONE}`),
  rule('case-of', 'I', `[<a>] S <complement> P (<that> | ఉన్న | ఉండే) [<some>] (సందర్భాలు | ఉదాహరణలు) <exist>`),
  rule('set-shows-some', 'I', `${later('<inClass> , | <inClass> * [*] కనుగొనవచ్చు')} <bare> S [<some>] P కనుగొనవచ్చు`, {
    provided: 'terms-recur',
  }),
  rule('set-has-none', 'E', `${later('<inClass> | *లలో | *ల్లో')} <bare> S [<no>] P (${NONE} | [<nothing>] <isNotFound>)`),
  rule('whole-set-has-none', 'E', `<all> &(<ahead> <inClass>) S !(<ahead> <inClass>) !<existNot> [<no>] P ${NONE}`),
  rule('set-shows', 'I', `${later('(*లలో | *ల్లో | <inClass>) <some>')} <bare> S <some> P (కనిపిస్తాయి | కనిపిస్తారు | కనుగొనబడతాయి)`),
  rule('set-has-some', 'I', `<bare> S [<that>] <inClass> <some> [<member>] P <exist>`),
  rule('set-has-members', 'I', `<bare> S [<that>] <inClass> P [<that>] [<some>] (<member> | <thing>) <exist>`),
  ...relatives.flatMap(([name, start, affirms, traits]) => [
    rule(`none-${name}`, affirms ? 'E' : 'A', `[<no>] ${start} ${NO_SUBJECT}`, traits),
    rule(`exist-fused-${name}`, affirms ? 'I' : 'O', `${FUSED_EXIST} ${start} [<some>] S`, traits),
    rule(`exist-${name}`, affirms ? 'I' : 'O', `[<some>] ${start} ${SOME_SUBJECT}`, traits),
  ]),
  rule('none-unmarked', 'E', `<noun> P [కూడా] ${NO_SUBJECT}`),
  rule('exist-fused-unmarked', 'I', `${FUSED_EXIST} ${later('(ఉన్న | ఉండే | గల | *గల | *ే | *ిన) <some>')} P <some> S`),
  rule('exist-unmarked', 'I', `<noun> P [కూడా] ${SOME_SUBJECT}`),
]
