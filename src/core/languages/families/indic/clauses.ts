/** Plain clauses: a subject, with a quantifier that agrees with the negation, and a predicate with no copula. */
import type { Opening, Pairing, Predication, Rule, Traits } from '../../../engine/rules.ts'

/** A subject with no quantifier speaks of the whole kind. Under "it is false that", it may speak of all or of some. */
export const generic: Traits = { whenFalse: null }
const bare: Traits = { ...generic, mayBeName: true }
export const recurring: Traits = { provided: 'terms-recur' }
const individual: Traits = { singular: true }

/** A noun that could be taken for a frame, as ফল is both "fruit" and "result", does not stand before it. */
const OPENS = '(, | !~<inferring>)'

export const quantified: Opening[] = [
  {
    name: 'all-except',
    pattern: '!(<number> | <justOne>) Q <except> (<all> | <every>) <head> S',
    affirmed: 'A',
    denied: null,
    except: 'Q',
    example: { bn: 'পেঁচা ছাড়া সব পাখি দিবাচর।', te: 'గుడ్లగూబలు తప్ప అన్ని పక్షులు శాకాహారులు.' },
  },
  {
    name: 'no-except',
    pattern: 'Q <except> [<else>] <no> <head> S',
    affirmed: null,
    denied: 'E',
    except: 'Q',
    example: { bn: 'পেঁচা ছাড়া কোনো পাখি নিশাচর নয়।' },
  },
  {
    name: 'everyone-except',
    pattern: 'S <except> [<else>] <everyone>',
    affirmed: 'A',
    denied: null,
    subject: 'things',
    except: 'S',
    example: { bn: 'কর্মচারী ছাড়া সবাই যোগ্য।' },
  },
  {
    name: 'none-but',
    pattern: 'S (<except> | <unless>) [<else>] <nothing>',
    affirmed: null,
    denied: 'E',
    subject: 'not S',
    example: { bn: 'সদস্য ছাড়া কেউ বই নিতে পারে না।', te: 'సభ్యులు తప్ప ఎవరూ ఓటర్లు కారు.' },
  },
  {
    name: 'no-one-unless',
    pattern: '<noOne> S <unless>',
    affirmed: null,
    denied: 'E',
    subject: 'not S',
    example: { bn: 'কেউ সদস্য না হলে ভোটার নয়।' },
  },
  {
    name: 'no-unless',
    pattern: 'Q <unless> <no> <head> S',
    affirmed: null,
    denied: 'E',
    restricts: 'not Q',
    example: { bn: 'সাঁতারু না হলে কোনো মাঝি নিরাপদ নয়।' },
  },
  // With more words before "and", they could be a clause of their own.
  {
    name: 'all-and-all',
    pattern: '(<all> | <every>) &(* <and> (<all> | <every>)) S <and> (<all> | <every>) Q',
    affirmed: 'A',
    denied: null,
    subject: 'S or Q',
    example: { bn: 'প্রত্যেক চালক এবং প্রত্যেক পাইলট করদাতা।' },
  },
  {
    name: 'all-that-are-not',
    pattern: '<bare> Q <thatNot> (<all> | <every> | <any>) S',
    affirmed: 'A',
    denied: null,
    restricts: 'not Q',
    example: { bn: 'সাঁতার জানে না এমন সব মাঝি ভীতু।' },
  },
  {
    name: 'none-that-are-not',
    pattern: '<bare> Q <thatNot> <no> S',
    affirmed: null,
    denied: 'E',
    restricts: 'not Q',
    example: { bn: 'সাঁতার জানে না এমন কোনো মাঝি সাহসী নয়।' },
  },
  {
    name: 'some-that-are-not',
    pattern: '<bare> Q <thatNot> <few> S',
    affirmed: 'I',
    denied: 'O',
    restricts: 'not Q',
    example: { bn: 'সাঁতার জানে না এমন কিছু মাঝি সাহসী।' },
  },
  {
    name: 'no-one',
    pattern: `${OPENS} <noOne> !<startsTerm>`,
    affirmed: null,
    denied: 'E',
    subject: 'things',
    example: { bn: 'কেউ নিখুঁত নয়।', te: 'ఎవరూ పరిపూర్ణులు కారు.' },
  },
  {
    name: 'everyone',
    pattern: `${OPENS} <everyone> !<startsTerm>`,
    affirmed: 'A',
    denied: 'O',
    subject: 'things',
    whenDenied: { alternative: 'E' },
    example: { bn: 'সবাই মরণশীল।' },
  },

  {
    name: 'anything',
    pattern: '<anything> <such> S',
    affirmed: 'A',
    denied: 'E',
    whenFalse: 'E',
    whenDenied: { whenFalse: 'A' },
    example: { bn: 'যা কিছু [আখরোট] তা সবই {বীজ}।', te: 'ఏదైనా [లారీ] ఒక {మోటారు వాహనం}.' },
  },
  {
    name: 'every-single',
    pattern: '<every> &<single> <head> S',
    affirmed: 'A',
    denied: 'E',
    whenDenied: { alternative: 'O' },
    example: { bn: 'প্রতি একক [ময়ূর] হল একটি {পক্ষী}.', te: 'ప్రతి ఒక్క [రాబందు] {వేటాడగలదు}.' },
  },
  {
    name: 'all',
    pattern: '(<all> | <every>) <head> S',
    affirmed: 'A',
    denied: 'O',
    whenDenied: { alternative: 'E' },
    example: { bn: 'সব [A] হলো {B}।', te: 'అన్ని A లు B లు.' },
  },
  {
    name: 'any',
    pattern: '<any> <head> S',
    affirmed: 'A',
    denied: 'E',
    whenFalse: 'E',
    whenDenied: { whenFalse: 'A' },
    example: { bn: 'যে কোনও [ট্রাক] একটি {মোটর গাড়ি}।' },
  },

  {
    name: 'exist-some-of-them',
    pattern: '[<some>] S <exist> [<and>] (<ofThem> | <someOfThem>)',
    affirmed: 'I',
    denied: 'O',
    example: { bn: '[বজরা] আছে, এবং তাদের মধ্যে কিছু {ভাড়ার নৌকা}।', te: '[ఓడలు] ఉన్నాయి మరియు వాటిలో కొన్ని {అద్దె నౌకలు}.' },
  },
  {
    name: 'all-of-them',
    pattern: '[<thereIs>] S [<exist>] <and> (<all> [<of>] <them> | <them> [<inside>] <allOfThem>)',
    affirmed: 'A',
    denied: null,
    example: { bn: 'বক আছে, এবং তাদের সবাই জলচর।' },
  },
  {
    name: 'none-exists',
    pattern: '[<there>] (<no> | <notOne> | <bare> | <a>) <head> S <existNot> <rel>',
    affirmed: 'E',
    denied: 'A',
    example: { bn: 'কোন [বক] নেই যে {গায়ক}.', te: '[బొంతలు] లేవు అవి {తివాచీలు}.' },
  },
  {
    name: 'things-exist',
    pattern: '[<there>] [<some>] <thing> <exist> <rel> <such> S <rel>',
    affirmed: 'I',
    denied: 'O',
    example: { bn: 'এমন কিছু জিনিস আছে যা [জামরুল], যা {মিষ্টি} নয়।' },
  },
  {
    name: 'exist-both',
    pattern: '[<there>] [<some> | <a>] <thing> <exist> <rel> <such> [<both>] [<a>] S <andAlso>',
    affirmed: 'I',
    denied: 'O',
    example: { bn: 'এমন জিনিস আছে যা ঢোল এবং উপহার।' },
  },

  {
    name: 'exist',
    pattern: '[<there>] (<some> | <a> | <bare>) <head> S [<also>] <exist> <rel>',
    affirmed: 'I',
    denied: 'O',
    example: { bn: '[মন্দির] আছে যে {জাদুঘর}.', te: 'కొన్ని [తెప్పలు] ఉన్నాయి, అవి {నావలు}.' },
  },
  {
    name: 'sometimes',
    pattern: '<sometimes> [<a> | <no>] <head> S',
    affirmed: 'I',
    denied: 'O',
    ...generic,
    example: { bn: 'কিছু ক্ষেত্রে, বক পরিযায়ী।' },
  },
  {
    name: 'kind-sometimes',
    pattern: '(<bare> | <a>) <noun> S [<be>] <sometimes>',
    affirmed: 'I',
    denied: 'O',
    ...generic,
    example: { bn: 'বকেরা কখনো কখনো পরিযায়ী।' },
  },
  {
    name: 'no',
    pattern: '(<no> <head> | <nothing> <such>) S',
    affirmed: null,
    denied: 'E',
    example: { bn: 'কোনো [ক] {খ} নয়।', te: 'ఏ [A] {B} కాదు.' },
  },
  {
    name: 'some',
    pattern: '[<there>] <some> <head> S [<rel>]',
    affirmed: 'I',
    denied: 'O',
    example: { bn: 'কিছু [মৌল] {অ-ধাতু}।', te: 'కనీసం ఒక [శంఖం] ఒక {నగ}.' },
  },
  {
    name: 'pronoun',
    pattern: 'S:<pronoun>',
    affirmed: 'A',
    denied: 'E',
    ...individual,
    example: { bn: 'তুমি একজন মাঝি।', te: 'నేను ఒక నావికుడిని.' },
  },
  {
    name: 'he',
    pattern: 'S:<thirdPerson>',
    affirmed: 'A',
    denied: 'E',
    ...individual,
    refers: 'individual',
    example: { bn: 'সে একজন মাঝি।', te: 'అతను ఒక నావికుడు.' },
  },
  {
    name: 'a-number',
    pattern: '&(# <a>) S',
    affirmed: 'A',
    denied: 'E',
    ...individual,
    example: { bn: '৭ একটি মৌলিক সংখ্যা।', te: '7 ఒక ప్రధాన సంఖ్య.' },
  },
  {
    name: 'this',
    pattern: '&<this> S',
    affirmed: 'A',
    denied: 'E',
    singular: true,
    provided: 'a-term-recurs',
    example: { bn: 'এই নৌকাটি পুরনো।', te: 'ఈ పడవ పాతది.' },
  },
]

export const quantities: Opening[] = [
  {
    name: 'only-a-few',
    pattern: '<onlyAFew> <head> S',
    affirmed: 'I',
    denied: null,
    quantity: 'only-a-few',
    example: { bn: 'মাত্র কয়েকজন মাঝি গায়ক।' },
  },
  {
    name: 'few',
    pattern: '<hardlyAny> <head> S',
    affirmed: 'I',
    denied: null,
    quantity: 'few',
    example: { bn: 'খুব কম কেটলি নীরব।' },
  },
  {
    name: 'most',
    pattern: '<most> <head> S',
    affirmed: 'I',
    denied: 'O',
    quantity: 'most',
    example: { bn: 'অধিকাংশ ঘুড়ি রঙিন।' },
  },
  {
    name: 'many',
    pattern: '[<there> | <thereIs>] <many> <head> S [<exist> <rel>]',
    affirmed: 'I',
    denied: 'O',
    quantity: 'many',
    example: { bn: 'অনেক মাঝি গায়ক।', te: 'చాలా మంది రైతులు కవులు.' },
  },
  {
    name: 'most-of',
    pattern: '<bare> <owned> S [<inside>] <mostOfThem>',
    affirmed: 'I',
    denied: 'O',
    quantity: 'most',
    example: { bn: 'মাঝিদের বেশিরভাগই গায়ক।', te: 'రైతులలో ఎక్కువ మంది కవులు.' },
  },
  {
    name: 'many-of',
    pattern: '<bare> <owned> S [<inside>] <manyOfThem>',
    affirmed: 'I',
    denied: 'O',
    quantity: 'many',
    example: { bn: 'মাঝিদের অনেকেই গায়ক।' },
  },
  {
    name: 'count',
    pattern: '[<atLeast>] N:<count> S',
    affirmed: 'I',
    denied: 'O',
    quantity: 'number',
    example: { bn: 'তিনটি কাঁথা ছেঁড়া।', te: 'ముగ్గురు రైతులు కవులు.' },
  },
]

/** Ways to go on that hold a negation or a word between the terms, and so show where the subject ends. */
const marked: Predication[] = [
  {
    name: 'link-is-not',
    pattern: '<link> P <endsNot>',
    denies: true,
    example: { bn: 'কোন [নৌকা] একটি {ট্রাক} নয়.', te: 'ఒక్క [పులి] కూడా {శాకాహారి} లేదు.' },
  },
  {
    name: 'is-never',
    pattern: '[(<be> | <resumes>)+] <ever> [<be>] <complement> P <endsNot>',
    denies: true,
    example: { bn: '[দর্জিরা] কোনভাবেই {কামার} নয়।', te: '[గొడుగులను] ఎప్పుడూ {దుస్తులుగా} పరిగణించరు.' },
  },
  {
    name: 'not-between',
    pattern: '<isNot> P [<ends>]',
    denies: true,
    example: { bn: 'কোন [লাঙল] না {অস্ত্র}.', te: 'ఏ [శంఖాలు] కాదు {పండ్లు}.' },
  },
  {
    // In "all poets dream and Ravi is a poet", the article shows that "and" starts a new clause.
    name: 'link-is',
    pattern: '!(&<a> ~(<termWord> <plus> !(<rel> | <also>) <termWord>)) <link> P [<ends>]',
    example: { bn: 'সব [A] হলো {B}।', te: 'కనీసం ఒక [శంఖం] ఒక {నగ}.' },
  },
]

/** Only the rest of the argument shows where the subject ends. */
const isNot: Predication = {
  name: 'is-not',
  pattern: '<gap> P <endsNot>',
  denies: true,
  before: '!<reports>',
  example: { bn: 'কোনো [ক] {খ} নয়।', te: 'ఏ [A] {B} కాదు.' },
}
const is: Predication = {
  name: 'is',
  pattern: '<gap> P [<ends>]',
  before: '!<reports>',
  example: { bn: 'সব [কাচ] {অ-ধাতু}।', te: '[తెప్ప] ఏదైనా {నావ}.' },
}

export const predications: Predication[] = [...marked, isNot, is]
export const affirming = predications.filter(({ denies }) => !denies)

/** "To S there is P" is how both languages say "S has P". */
export const having = (lead: string, owners: readonly Opening[]): Pairing => ({
  name: 'having',
  openings: [
    ...owners,
    {
      name: 'all-owners',
      pattern: '(<all> | <every>) <head> &<owner> S',
      affirmed: 'A',
      denied: 'O',
      whenDenied: { alternative: 'E' },
      example: { bn: 'প্রতিটি নৌকার হাল আছে।', te: 'ప్రతి పడవకు చుక్కాని ఉంది.' },
    },
    {
      name: 'any-owner',
      pattern: '(<any> <head> | <anything> <such>) &<owner> S',
      affirmed: 'A',
      denied: 'E',
      whenFalse: 'E',
      whenDenied: { whenFalse: 'A' },
      example: { bn: 'যেকোনো বকের ডানা আছে।' },
    },
    {
      name: 'no-owner',
      pattern: '(<no> | <notOne>) <head> &<owner> S',
      affirmed: null,
      denied: 'E',
      example: { bn: 'কোনো বকের শিং নেই।', te: 'ఏ గద్దకు కొమ్ములు లేవు.' },
    },
    {
      name: 'some-owners',
      pattern: '<some> <head> &<owner> S',
      affirmed: 'I',
      denied: 'O',
      example: { bn: 'কিছু দুর্গের পরিখা আছে।' },
    },
    {
      name: 'most-owners',
      pattern: '<most> <head> &<owner> S',
      affirmed: 'I',
      denied: 'O',
      quantity: 'most',
      example: { bn: 'অধিকাংশ মাঝির নৌকা আছে।' },
    },
    {
      name: 'many-owners',
      pattern: '<many> <head> &<owner> S',
      affirmed: 'I',
      denied: 'O',
      quantity: 'many',
      example: { bn: 'অনেক মাঝির নৌকা আছে।' },
    },
    {
      name: 'bare-owner',
      pattern: '<bare> &<owner> S',
      affirmed: 'A',
      denied: 'E',
      ...generic,
      example: { bn: 'বকের ডানা আছে।' },
    },
  ],
  predications: [
    {
      name: 'has-no',
      pattern: '[<also>+] [<a> | <no>] P <ownsNot>',
      denies: true,
      lead,
      example: { bn: 'কোনো বকের শিং নেই।', te: 'ఏ రాయిలో గింజలు ఉండవు.' },
    },
    {
      name: 'has',
      pattern: '[<also>+] [<a>] P <owns>',
      lead,
      example: { bn: 'প্রতিটি নৌকার হাল আছে।', te: 'ప్రతి పడవకు చుక్కాని ఉంది.' },
    },
  ],
})

/** With a negation between the terms, "every" keeps the sense that it has in English. "Never" always does. */
export const universalDenials: Rule[] = [
  {
    name: 'every-is-not',
    type: 'E',
    pattern: '<every> <head> S <isNot> P [<ends>]',
    alternative: 'O',
    example: { bn: 'প্রতিটি বক হয় না একটি শিকারি.' },
  },
  {
    name: 'all-never',
    type: 'E',
    pattern: '(<all> | <every>) <head> S [<resumes>] <ever> <complement> P <endsNot>',
    example: { bn: 'সব বক কখনোই শিকারি নয়।' },
  },
  {
    name: 'a-never',
    type: 'E',
    pattern: '<a> S [<be>] (<ever> <not> | <never>) [<be>] <complement> P [<ends>]',
    ...generic,
    example: { bn: 'একটি [পেয়ালা] হয় না কখনও একটি {ছুরি}.', te: 'ఒక [గుడి] ఎప్పుడూ కాదు ఒక {దుకాణం}.' },
  },
  {
    name: 'a-is-never',
    type: 'E',
    pattern: '[<ever>] <a> !(<ahead> <everyTime>) S [<ever>] <complement> P [<ever>] <endsNot>',
    ...generic,
    alternative: 'O',
    example: { bn: 'একটি [জামরুলও] {সবজি} নয়।', te: 'ఒక [హిమానీనదం] ఎప్పుడూ {ఎడారి} కాదు.' },
  },
]

export const only: Rule[] = [
  {
    name: 'only',
    type: 'A',
    pattern: '<only> <bare> P (<link> | <lull>) S [<ends>]',
    example: { bn: 'শুধুমাত্র {নাগরিকরাই} [ভোটার]।' },
  },
  {
    name: 'only-by-emphasis',
    type: 'A',
    pattern: '<bare> P ~<exclusive> [<only>] (<link> | <lull>) S [<ends>]',
    provided: 'a-term-recurs',
    example: { bn: 'নাগরিকরাই ভোটার।', te: 'పౌరులే ఓటర్లు.' },
  },
]

export const bareSubjects: Opening[] = [
  {
    name: 'kind',
    pattern: '<bare> <noun> S',
    affirmed: 'A',
    denied: 'E',
    ...bare,
    example: { bn: '[কাক] হলো {পাখি}।', te: '[కడవలు] {గరిటెలు} కావు.' },
  },
]

/** Subjects with no quantifier, and individuals. */
export const bareRules = (own: readonly Predication[]): (Rule | Pairing)[] => [
  {
    name: 'individual-is-not',
    type: 'E',
    pattern: '<bare> !(<ahead> <plural>) &<ofOnePerson> S [<be>] [<a>] P <endsNot>',
    ...individual,
    example: { bn: '[সক্রেটিস] {দেবতা} নন।', te: '[అశోకుడు] {కవి} కాడు.' },
  },
  {
    name: 'individual',
    type: 'A',
    pattern: '<bare> !(<ahead> <plural>) &<ofOnePerson> S <link> P [<ends>]',
    ...individual,
    example: { bn: '[সক্রেটিস] একজন {মানুষ}।', te: '[సోక్రటీస్] ఒక {మానవుడు}.' },
  },
  {
    name: 'kind-not-all',
    type: 'O',
    pattern: '(<bare> | <a>) <noun> S [<be>] <everyTime> <complement> P <endsNot>',
    alternative: 'E',
    whenFalse: null,
    example: { bn: '[গ্রামগুলো] সবসময় {শান্ত} নয়।', te: '[గ్రామాలు] ఎల్లప్పుడూ {ప్రశాంతంగా} ఉండవు.' },
  },
  { name: 'bare', openings: bareSubjects, predications: [...own, ...marked, isNot] },

  {
    name: 'a-is-a',
    type: 'A',
    pattern: '<a> S [<be>] &<a> <complement> P [<ends>]',
    ...bare,
    example: { bn: 'একটি [কুঠার] একটি {হাতিয়ার}।', te: 'ఒక [కొడవలి] ఒక {పనిముట్టు}.' },
  },
  {
    name: 'kind-is-called',
    type: 'A',
    pattern: '<bare> <noun> S <lull> !<headNoun> P &(<of> | <calling> | <as> | <class> | <subset> | <a> | <be>) <ends>',
    ...bare,
    example: { te: 'యక్షగానాల సమూహం నాటకాల సమూహం యొక్క ఉపసమితి.' },
  },
  // Nothing shows that these words are a statement at all, unless the argument speaks of the same things.
  {
    name: 'two-words',
    type: 'A',
    pattern: '<bare> &(* * $) S P',
    ...bare,
    provided: 'a-term-recurs',
    example: { bn: '[জামরুল], প্রতিটি ক্ষেত্রেই, {ফল}।', te: '[నేరేడుపండ్లు], ప్రతి సందర్భంలో, {ఫలాలు}.' },
  },
  {
    name: 'kind-does',
    type: 'A',
    pattern: '!<reports> <bare> <noun> S <gap> P ~{verb}',
    ...bare,
    provided: 'a-term-recurs',
    example: { bn: 'বকেরা মাছ খায়।', te: 'కొంగలు చేపలు తింటాయి.' },
  },
  {
    name: 'kind-is',
    type: 'A',
    pattern: '!<reports> <bare> <noun> S <gap> P [<ends>]',
    ...bare,
    ...recurring,
    example: { bn: 'বকেরা জলচর পাখি।' },
  },
]
