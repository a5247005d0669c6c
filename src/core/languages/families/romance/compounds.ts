/**
 * Terms with "and", "or" or a negation. A connective is read only between parts of like shape: "comen carne y pescado"
 * does not say that they are fish. Such a term is taken whole if it recurs.
 */
import type { Compound } from '../../../engine/rules.ts'
import type { Leads } from './predications.ts'

const CONNECTIVES = {
  and: { word: '<andOrBut>', means: 'X and Y', listed: 'X or Y', unbracketed: true, written: 'y' },
  or: { word: '<orOrNor>', means: 'X or Y', written: 'o' },
} as const

function joinedBy(name: keyof typeof CONNECTIVES, { can, have, was }: Leads): Compound[] {
  const { word, written, ...meaning } = CONNECTIVES[name]
  const described = { ...meaning, listed: undefined }
  const example = (term: string) => ({ es: `Algunos monjes ${term.replace('&', written)}` })
  const rules: Compound[] = [
    {
      name: 'determiners',
      pattern: `X:<nominal> ${word} (<the> | <all> | <notOne>) Y`,
      ...meaning,
      example: example('son los jefes & los maestros'),
    },
    {
      name: 'relative',
      pattern: `H:<head> <rel> <isOrDoes> &([*+] ${word}) X`,
      means: 'H and X',
      example: example('son hombres que rezan & cantan'),
    },
    {
      name: 'copula',
      pattern: `X ${word} [<rel>] <is> <complement> Y`,
      ...described,
      example: example('rezan & son poetas'),
    },
    {
      name: 'was-done',
      pattern: `X ${word} <was> &{participle} Y`,
      ...described,
      lead: `${was} `,
      example: example('son poetas & fueron premiados'),
    },
    {
      name: 'verbs',
      pattern: `X ${word} [<rel>] &<verbStart> Y`,
      ...described,
      example: example('son poetas & viven en Roma'),
    },
    {
      name: 'prepositions',
      pattern: `&<preposition> X ${word} &<preposition> Y`,
      ...described,
      example: example('son de Roma & de buena familia'),
    },
    {
      name: 'has',
      pattern: `X:<withObject> ${word} [<article> | <of>] Y:<nominal>`,
      ...described,
      lead: `${have} `,
      example: example('tienen barba & bigote'),
    },
    {
      name: 'can',
      pattern: `X:<withInfinitive> ${word} Y:<infinitive>`,
      ...described,
      lead: `${can} `,
      example: example('pueden leer & escribir'),
    },
    {
      name: 'adjectives',
      pattern: `H:<bareNoun> !, X:<adjective> ${word} Y:<adjective>`,
      means: `H and (${meaning.means})`,
      example: example('son hombres ricos & famosos'),
    },
    {
      name: 'series',
      pattern: `X:<word> , &([*+] ${word}) [<article>] Y`,
      ...meaning,
      example: example('son ricos, altos & famosos'),
    },
    { name: 'word', pattern: `X:<word> ${word} [<article>] Y`, ...meaning, example: example('son ricos & famosos') },
    {
      name: 'nouns',
      pattern: `X:<nominal> ${word} (<a> | &(<word> (<preposition> | <adjective>))) Y`,
      ...meaning,
      example: example('son amigos de Omar & primos de Lena'),
    },
    {
      name: 'after-name',
      pattern: `X:<nounOfName> ${word} !{capital} Y`,
      ...meaning,
      example: example('son amigos de Omar & poetas'),
    },
  ]
  return rules.map((rule) => ({ ...rule, name: `${name}-${rule.name}`, pattern: `!<mixed> ${rule.pattern}` }))
}

export const sharedCompounds = (leads: Leads): Compound[] => [
  {
    name: 'both',
    pattern: '(<both> | <atOnce>) [<article>] X (<and> | <bothAnd>) [<article>] Y',
    means: 'X and Y',
    listed: 'X or Y',
    example: { es: 'Ana no es a la vez pintora y poeta' },
  },
  {
    name: 'either',
    pattern: '<either> [<article>] X (<or> | <either>) [<article>] Y',
    means: 'X or Y',
    example: { es: 'Toda moneda es o blanca o roja' },
  },
  {
    name: 'one-but-not-both',
    pattern: '[<either>] X <or> [<article>] Y <butNotBoth>',
    means: '(X or Y) and not (X and Y)',
    example: { es: 'Ana es pintora o poeta, pero no ambas cosas' },
  },
  {
    name: 'that-has-no',
    pattern: 'H:<head> (<rel> <hasNo> | <without>) !<toBe> S',
    means: 'H and not S',
    lead: `${leads.have} `,
    example: { es: 'Todos los tejones sin rayas son raros' },
  },
  {
    name: 'that-cannot',
    pattern: 'H:<head> <rel> <unable> S',
    means: 'H and not S',
    lead: `${leads.can} `,
    example: { es: 'Las aves que son incapaces de volar son torpes' },
  },
  {
    name: 'that-is-not',
    pattern: 'H:<head> <rel> <isNotOrDoesNot> !([*+] <and>) X',
    means: 'H and not X',
    example: { es: 'Todos los perros que no están adiestrados son ruidosos' },
  },
  {
    name: 'and-has-no',
    pattern: '!<mixed> X <andOrBut> <hasNo> S',
    means: 'X and not S',
    lead: `${leads.have} `,
    unbracketed: true,
    example: { es: 'Ana es pintora y carece de taller' },
  },
  {
    name: 'and-cannot',
    pattern: '!<mixed> X <andOrBut> <unable> S',
    means: 'X and not S',
    lead: `${leads.can} `,
    unbracketed: true,
    example: { es: 'Ana es pintora y es incapaz de cantar' },
  },
  {
    name: 'and-not',
    pattern: '!<mixed> X <andOrBut> [<rel>] (<isNotOrDoesNot> | <notBeforeAll> [<a>]) S',
    means: 'X and not S',
    unbracketed: true,
    example: { es: 'Ana es pintora, pero no es poeta' },
  },
  {
    name: 'or-not',
    pattern: '!<mixed> X <or> <isNotOrDoesNot> S',
    means: 'X or not S',
    unbracketed: true,
    example: { es: 'Ana es pintora o no es poeta' },
  },
  ...joinedBy('and', leads),
  ...joinedBy('or', leads),
]
