import type { Frame, Language } from '../legacy.ts'

export const asides = `also | as well | too $ | in fact | indeed | actually | really | truly | certainly | surely | definitely | clearly | obviously
  | undoubtedly | undeniably | unquestionably | necessarily | logically | inevitably | invariably | inherently | absolutely | essentially | fundamentally
  | of course | without [any] exception | with no (exception | exceptions) | without [a | any] (doubt | question) | beyond [any] doubt | without fail
  | by definition | by (its | their) [very] nature | by nature | by necessity | in every (case | instance) | in all (cases | instances) | for (certain | sure) !of
  | whatsoever | in existence | (that | which) (exist | exists) | at the same time | simultaneously | in turn | in reality | in truth | as a matter of fact
  | , it is known , | , as we know , | , every [single] one of them , | , (then | therefore | thus | however | consequently) , | , too ,
  | , (as a result | it follows | in every respect | all of them) , | , every [single] one of them $ | , (therefore | then | thus) $ | therefore &(<be> | be | not | <a>)
  | without a single exception | at all $ | at all &<be> | out there | that (has | have) ever existed | in the world &<be>`

export const noAsides = `not (necessarily | invariably | inevitably | certainly | definitely | clearly | obviously | logically | inherently | absolutely | essentially
  | by (definition | nature | necessity) | in (all | every) | without | for (certain | sure))`

export const joins: Language['joins'] = {
  therefore: `[and] (therefore | thus | hence | so !that | consequently | ergo | accordingly | as a (result | consequence) [of this] | in (conclusion | consequence)
    | for (this | that) reason | (this | that | which) is why | that's why | because of (this | that) | conclusion ,
    | (it | this | which | we | one | from this [it | we | one]) [(can | must) [be]] (follow | follows | (conclude | concluded | means | implies | proves)) [that])`,
  because:
    "because !of | since | given that | seeing that | after all | for &(all | every | no | some) | as &(all | every | no | some) | this is because | that's because",
  and: 'and | but | yet | while | whereas | however | moreover | furthermore | likewise | similarly | additionally | in addition | besides | now | meanwhile | first | second | third',
}

export const frames: Frame[] = [
  {
    name: 'label',
    pattern: '[major | minor | first | second | third] premise [1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9] , X',
  },
  {
    name: 'it-is-false',
    pattern:
      "[<frameWord>+] (<itIs> [therefore | thus] <false> | it (isn't | cannot be | can't be) (true | the case)) that X",
    denies: true,
  },
  {
    name: 'is-false',
    pattern: '(the (claim | statement | idea | notion | assertion) that | that) X is <false>',
    denies: true,
  },
  {
    name: 'no-doubt',
    pattern: `(there (is | can be) no (doubt | question | denying) | it cannot be (denied | doubted) | it is beyond question | it goes without saying
      | (we | one) cannot (but conclude | (escape | avoid) the conclusion)) that X`,
  },
  {
    name: 'it-holds',
    pattern:
      '!<hearsay> [<frameWord>+] (<inferring> | <affirming> | it must [therefore | thus] be) [<frameWord>+] (that | ,) X',
  },
  { name: 'may-infer', pattern: '[<frameWord>+] (may | could | can only) [be] <inferring> that X' },
  { name: 'never-true', pattern: '(<itIs> (impossible | not possible) | there is no way) that X', denies: true },
  { name: 'this-means', pattern: '(this | that | it | we) [can | must] (<inferring> | know) X' },
  {
    name: 'from-this',
    pattern:
      '(from | based on | given | on the basis of | in light of | considering) (this | that | these | the) [<frameWord>+] , X',
  },
  {
    name: 'as-such',
    pattern:
      '(as such | on this basis | then | finally | in short | in other words | suppose | assume | naturally | needless to say | given (this | these premises)) X',
  },
  {
    name: 'is-true',
    pattern: '[the (conclusion | claim | statement | inference | fact)] that X (is | must be) <affirming>',
  },
  { name: 'if-true', pattern: 'if (this | these | the | both) [<frameWord>+] (is | are) true [then] X', loose: true },
  { name: 'would-seem', pattern: '[<frameWord>+] (seem | seems | appear | appears) that X', loose: true },
  { name: 'cannot-be-said', pattern: '[<frameWord>+] cannot be said that X', denies: true, loose: true },
  { name: 'unknown-lead', pattern: '_ (that | ,) X', loose: true },
]
