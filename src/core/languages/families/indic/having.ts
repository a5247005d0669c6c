import type { Opening, Pairing } from '../../../engine/rules.ts'
import { generic } from './traits.ts'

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
