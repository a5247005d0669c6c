import type { Vocabulary } from '../families/romance/member.ts'
import { anyOf, lookup, verbTable, withEndings, withoutAccents, wordSet } from '../families/romance/spelling.ts'

const ELIDED = lookup(
  "d':di c':ci v':vi s':si n':ne ch':che dev':deve anch':anche senz':senza com':come cos':cosa piu:più",
)

/** An elided word gets its vowel back, and é is è, since people mix them up. */
export const fold = (word: string) => ELIDED.get(word) ?? word.replace(/'$/, 'o').replace(/é$/, 'è')

const logical = `${anyOf(`né senza eccetto tranne salvo meno o od oppure quando mentre perché poiché qualche alcun alcuno alcuna alcuni alcune pochi poche maggioranza minoranza metà quasi circa appena
  esattamente praticamente entrambi entrambe generalmente normalmente solitamente abitualmente tipicamente spesso raramente difficilmente principalmente parzialmente perlopiù tendono
  forse magari possibilmente probabilmente possibile probabile improbabile dubbio dubito presumibilmente apparentemente erroneamente sembra sembrano pare potrebbe potrebbero sarebbe sarebbero
  dovrebbe dovrebbero crede credono credo pensa pensano dice dicono nega negano spera sperano esso essa essi esse lui lei noi io chi chiunque`)}
  | ^ loro | di loro | maggior parte | più (di | <a>) | per (cento | lo più) | di solito | in (genere | generale) | <be> (incapace | incapaci) | invece di`

/** Roots of feminine nouns that are other words than their masculine look-alikes: casa and case, but caso and casi. */
const OWN_FEMININE =
  wordSet(`cas port colp band mel per post past piant tort fogli balen pesc mostr banc bors cors mod pal pann pizz suol tel vel scal
  libr arc bilanci bott boll bust cappell cav cer coll cost fil gamb gran lanci magli manic mass mazz ment partit punt razz regol spill tapp tass test`)

const IRREGULAR = lookup('uomini:uomo buoi:bue dei:dio pesce:pesci pesche:pesca')

/** Nouns in -e that would lose it to a look-alike: latte and latta, sole and solo. */
const OWN_NOUNS = wordSet('sole latte sete salute')

/** Nouns that only look like a verb's plural, such as telefono, and those that would join their source: isolano and isola. */
const NO_VERB = /(?:[fu]|[aio]g|tr|[co]t|ol|perd|abband)ono$|(?:i|isol|paes|mont|popol|capit)an[aeio]$/

/** Takes off the vowels that show gender and number, and a verb's plural. Snowball would also join casa and caso. */
function stem(word: string): string {
  if (OWN_NOUNS.has(word)) return word
  const plain = IRREGULAR.get(word) ?? withoutAccents(word).replace(/tric[ei]$/, 'tore')
  const form = NO_VERB.test(plain) ? plain : plain.replace(/(?<=....)an[aeio]$/, 'a').replace(/(?<=....)ono$/, 'e')
  const root = form.replace(/(?<=..)[aeio]$/, '').replace(/(?<=[cg])h$/, '')
  return OWN_FEMININE.has(root) && /[ae]$/.test(form) ? `${root}a` : root.replace(/(?<=..)i$/, '')
}

export const vocabulary: Vocabulary = {
  logical,
  // "Uccelli non volanti", and "mangiano mai", whose "non" stands before the verb.
  harmless: `!^ non !(<be> | <wasOrWere> | <knownVerb> | <clitic> | <thereIs> | <article> | <all> | <never> | <belongsVerb> | **ono | !umano *ano)
    | (di | con | alto | alta | alti | alte) più di | <deniedInTerm>`,
  negation: ['non-', 'non '],
  verbs: verbTable(
    withEndings({
      iare: 'ia,iano,ino',
      care: 'ca,cano,chino',
      gare: 'ga,gano,ghino',
      are: 'a,ano,ino',
      ere: 'e,ono,a,ano',
      ire: 'e,ono,a,ano',
    }),
    `vivere crescere mangiare necessitare richiedere respirare parlare scrivere leggere amare insegnare usare utilizzare emettere ricevere volare nuotare abbaiare miagolare cantare correre
    camminare lavorare studiare abitare orbitare pagare suonare sopravvivere nutrire allattare viaggiare brillare galleggiare comprare vendere dormire muovere giocare indossare
    migrare saltare fumare pregare lavare ibernare ruminare mordere pungere nascere creare guardare`,
    `contiene contengono contenga contengano, produce producono produca producano, conduce conducono conduca conducano, depone depongono deponga depongano, fa fanno facciano, dà danno dia diano,
    sa sanno sappia sappiano, beve bevono beva bevano, preferisce preferiscono preferisca preferiscano, fornisce forniscono fornisca forniscano, fiorisce fioriscono fiorisca fioriscano, muore muoiono muoia muoiano`,
  ),
  rewordings: [
    ['(viva | vive) $', 'vivo'],
    ['[<rel>] (sa | sanno | sappia | sappiano | (riesce | riescono) <to>) &*re', 'può'],
    ['mai', ''],
  ],
  stem,
}
