/** Dutch as a word-for-word translation has it. */
import type { Cues } from '../../engine/rules.ts'
import type { MemberRough } from '../families/germanic/index.ts'

const each = '(elk | elke | ieder | iedere | alle | enig | enige)'

const words: MemberRough['words'] = {
  atLeast: '(op | bij | aan | te) [zijn | het] (minst | minste | minstens)',
  every: `${each} en ${each} | ${each} laatste`,
  none: 'nul &(!<preposition> *+ <rel>) | nul !(<finite> | <preposition> | <and> | <a> | , | <speaksOfOne>) &(*+ <finite>) | nee !,',
  few: '[<atLeast>] ([een] (select | selecte | geselecteerd | selecteer | geselecteerde) (paar | weinig | weinige | enkele) | een weinige)',
  portion:
    '[<atLeast>] een [bepaald | bepaalde | zeker | zekere | klein | kleine] (nummer | getal | aandeel | bedrag) &(van !<speaksOfOne>)',
  considered: 'overwogen | geroepen | <named> zoals',
  fails: '(falen | faalt | mislukken | mislukt) [erin]',
  does: 'doen | doet',
  something: 'één &(ding <rel>)',
  there: 'daar',
  composed: 'gecomponeerd | opgemaakt | gemaakt op',
  therefore: '(om dit | voor (deze | die | dit)) reden',
  concluding: '(dit | dat | deze) (meent | bedoelt) dat',
}

const cues: Cues = {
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

export const rough: MemberRough = { words, cues }
