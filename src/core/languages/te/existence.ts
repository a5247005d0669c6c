/** "There are S that are P" is "P-being S exist", and "there are no" is the same with the verb denied. */
import { rule, type Rule, type Traits } from '../../reading/language.ts'
import { later } from '../lookahead.ts'
import { loose } from '../indic/rules.ts'
import { HAVE } from './words.ts'

const NONE = '[కూడా] [<nothing>] <existNot>'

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
const SOME_SUBJECT = '[<some> | <a>] S [కూడా] [<some>] <exist>'

export const existence: Rule[] = [
  rule('none-both', 'E', `[<both>] <noun> S <and> <noun> P [<both>] [<that>] [<dummy>] ${NONE}`),
  rule('none-both-head', 'E', `[<both>] <noun> S <and> <noun> P [<both>] <that> * ${NONE}`, loose),
  rule('some-both', 'I', `[<both>] <noun> S <and> <noun> P [<both>] [<that>] [<some> | <a>] [<dummy>] <exist>`),
  rule(
    'some-but-not',
    'O',
    `<noun> S [<that> | అయి | అయ్యి | అయినప్పటికీ] [<and>] <noun> P <thatNot> [<some> | <a>] <dummy> [<some>] <exist>`,
  ),
  rule('none-that-and-that', 'E', `<noun> S [<that> [<dummy>] | అయి | అయ్యి] <noun> P <that> [<dummy>] ${NONE}`),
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
  rule('set-has-some', 'I', `<bare> S [<that>] <inClass> <some> [<member>] P <exist>`),
  rule('set-has-members', 'I', `<bare> S [<that>] <inClass> P [<that>] [<some>] (<member> | <thing>) <exist>`),
  ...relatives.flatMap(([name, start, affirms, traits]) => [
    rule(`none-${name}`, affirms ? 'E' : 'A', `[<no>] ${start} ${NO_SUBJECT}`, traits),
    rule(`exist-${name}`, affirms ? 'I' : 'O', `[<some>] ${start} ${SOME_SUBJECT}`, traits),
  ]),
  rule('none-unmarked', 'E', `<noun> P [కూడా] ${NO_SUBJECT}`),
  rule('exist-unmarked', 'I', `<noun> P [కూడా] ${SOME_SUBJECT}`),
]
