import { guessingWith } from '../families/indic/guessing.ts'

/** A negation after "that" denies the whole clause, which the order of the cues cannot show. */
const NOT_DENIED_LATER = '!(<ahead> <negation>)'

export const guessing = guessingWith({
  all: '<no> [<single>] &([*] * అయినా | [*] *ైనా) | వస్తువులన్నీ | జీవులన్నీ | వారందరూ | అయినదంతా | అయినవన్నీ | <whole> <class>',
  some: 'ఏదో | <exist> $ | <every> !<single> &(<ahead> <not> $) !(<ahead> <ever>)',
  // A negative participle stands before its head and may be either term, so it is no cue, or leaves no words for one.
  not: `!<fused> (<not> | <existNot> | <verbNot> | <endsNot> $) | &<fused> (<existNot> | <verbNot> | కాదని | కావని | కారని) ${NOT_DENIED_LATER}
    | <participleNot> <ahead> (<exist> | <existNot>) $ | కారు $ | అసాధ్యం | సాధ్యం కాదు | కాకుండా | వెలుపల | మినహాయి* | విఫలమ*`,
  inert: `అయినా | అయి | కలిగి | అయినది | అయినవి | మనం | మేము | మీరు | దీని | దీనిని | దీన్ని | ఏమిటంటే | ఎప్పుడైనా | <called> | <can> [బహుశా] <toBe>
    | <clauseMark> ${NOT_DENIED_LATER} | (అనేది | అనేవి) !<frameWords> | &*వచ్చు (<inferring> | <belongs>)`,
  that: 'ఏమిటంటే | ఏమంటే | అని | that',
  unquote: '<clauseMark>',
  inTerm: 'మరియు | లేదా | లేని',
})
