import { guessingWith } from '../families/indic/guessing.ts'

export const guessing = guessingWith({
  all: 'মাত্রই | মাত্রেই | <allOwners> | সামগ্রিকতা | <whole> <class>',
  some: 'কেউ কেউ | কিছুকে | একাংশকে | <someOwners>',
  // Before এমন, a negation belongs to a relative clause that may be either term.
  not: `(<not> | <existNot> | অক্ষম | অসম্ভব | মিথ্যা | অসত্য | (সম্ভব | ছিল) <not> | বাদ | বাইরে | বহির্ভূত | ছাড়া অন্য [কিছু] | <fusedNot>) !এমন`,
  inert: `হয়ে | ছিল | ছিলেন | বটে | এটা | এটি | ইহা | আমরা | আপনি | কারণ | যেহেতু | <called> | <ends> $ | <can> সম্ভবত <toBe> | (হতে | যেতে) <can> &<negation>
    | কেউ &([*] [*] [*] <inferring>) | <only> &<inferring>`,
  that: 'যে | that',
  unquote: '(এটা | এটি | একথা) &<inferring>',
  inTerm: 'এবং | ও | বা | অথবা | ছাড়া',
})
