import type { Cues } from '../legacy.ts'

export const cues: Cues = {
  all: '100 (% | procent)',
  any: 'enig | (welk | welke) &(* dan) | ^ wie',
  no: 'nul | <overlapNoun> &(*+ leeg $)',
  some: `!(wat | welke | welk | verschillende) <few> | een minderheid | niet weinig | deels | gedeeltelijk | [een] (niet-nul | niet nul) | minstens | tenminste | ten minste
    | mogelijk &((dat | voor) een) | gemeenschappelijke <members>`,
  exists:
    'er <be> | <be> er | er &((!dat *)+ <be> <rel>) | er &((!(dat | <none> | <few> | <every>) *)+ <be> $) | vinden | vindt',
  not: `mist | missen | ontbreekt | ontbreken | not | nergens | evenmin | (sluit | sluiten) [<every>] &([*+] uit) | uitsluiten | uitsluit
    | (verschillende | aparte | afzonderlijke | gescheiden | disjuncte) (<dummy> | categorieen | groepen | verzamelingen | klassen)`,
  inert: `niets anders dan | als !(<every> | <few> | <none>) | al | hoewel | terwijl | zou | zouden | zal | zullen | volgens | zegt | lijkt [erop] &dat | blijkbaar | kennelijk
    | (alleen [maar] | slechts) &([*] <inferring>) | mogelijk &(*+ te) | mogelijk dat &<few>`,
}
