// English words, in lower case, from WordNet (see NOTICE.md). `scripts/dictionary/build.ts` writes the tables.
export { analyse, type Analysis, type Form } from './analyse.ts'
export type { WordClass } from './fields.ts'
export { compoundIsKindOfHead, isIdiom, isNounOfItsOwn, isProperName, kindOf, type Kind } from './nouns.ts'
export { areDerived, areOpposites, areSynonyms, linksOf, negatedBase } from './relations.ts'
export { usualSpelling } from './spelling.ts'
export { verbOfIng, wordClasses } from './classes.ts'
export { isKnown, pastStem, relate, stem } from './compare.ts'
