import type { Framing, OwnGrammar } from '../families/romance/member.ts'
import { anyOf } from '../families/romance/spelling.ts'
import { agreeing } from './lexicon.ts'

const asides = `${anyOf(`también además asimismo realmente verdaderamente ciertamente seguramente definitivamente claramente obviamente evidentemente
  indudablemente innegablemente incuestionablemente necesariamente lógicamente inevitablemente invariablemente inherentemente intrínsecamente absolutamente
  esencialmente fundamentalmente efectivamente forzosamente`)}
  | (de | en) hecho | en (efecto | realidad | verdad | esencia) | por (supuesto | definición | necesidad) | desde luego | por [su [propia | misma]] naturaleza [misma]
  | sin [ninguna] (excepción | excepciones | duda) [alguna] | sin lugar a (duda | dudas) | sin falta | con [toda] (certeza | seguridad) | en (todos los (casos | aspectos | sentidos) | cada caso | cada instancia)
   | a su vez | en absoluto ($ | &que) | en existencia | que (existe | existen) &(<be> | <not>) | , (como | según) (se sabe | es sabido | sabemos) , | , (se sabe | es sabido) ,
  | , cada (uno | una) de (ellos | ellas) , | , sin embargo ,`

const joins: OwnGrammar['joins'] = {
  therefore: `[y] (por [lo] tanto | por (consiguiente | ende | eso | ello | esto | lo cual | lo que) | (en | como [una]) (consecuencia | conclusión) [de (esto | ello)] | luego | entonces | así [que | pues] | ergo
    | consecuentemente | consiguientemente | como [un] resultado [de (esto | ello)] | de (modo | manera | ahí) que | de (este modo | esta (manera | forma)) | por (esta razón | esa razón | este motivo)
    | conclusión , | [de (esto | ello | aquí | ahí)] (se (sigue | deduce | concluye | desprende | infiere) | podemos concluir | esto (significa | implica)) que)`,
  because:
    'porque | pues | (puesto | ya | dado | visto) que | debido a que | como &(<all> | <no> | <some>) | después de todo',
  and: 'y [que &<newClause>] | e | pero | sin embargo | no obstante | mientras que | igualmente | del mismo modo | de (igual | la misma) (modo | manera | forma) | ahora [bien] | por otra parte | por otro lado',
}

const framing: Framing = {
  inferring: `${anyOf(`sigue seguir seguirse concluye concluir concluirse concluimos concluido conclusión deduce deducir deducirse deducimos deducido deducción infiere inferir
    inferirse inferimos inferido inferencia implica implicación conlleva supone significa prueba demuestra muestra sugiere indica requiere exige necesita obliga
    consecuencia resultado resulta deriva derivar derivarse desprende confirma establece`)} | quiere decir`,
  affirming: `${agreeing('cierto verdadero claro evidente obvio innegable indiscutible incuestionable ineludible inevitable inescapable sabido conocido establecido aceptado correcto válido sólido seguro lógico necesario demostrado probado comprobado')}
    | ${anyOf(`verdad caso hecho hechos certeza necesidad realidad sabe sabemos decir decirse dicho afirma afirmar afirmarse afirmado afirmación declarar declarado argumenta argumentado
    sostiene considera propuesto sugerido aceptar acepta admitir reconoce observa observado ver vemos entiende supongamos establecer determinar cumple ocurre sucede razonable`)}`,
  linking: `${anyOf(`esto eso ello esta este estos estas lo cual que se da darse queda nos nosotros uno de del a al en con por para sobre desde como según ha han sido hemos debemos ahí aquí así bien dos ambas
    anterior anteriores partir base basado basándose basándonos lleva llevado conduce conducido permite hace llega llegamos llegar sacar extraer extraerse saca extrae
    afirmaciones declaraciones enunciados premisas información razonamiento directamente válidamente correctamente razonablemente ampliamente universalmente completamente
    igualmente directa natural final absoluta`)} | hay que | <theOnly> | posible &(<inferring> | <affirming>)`,
  true: 'cierto | verdad | verdadero | el caso | correcto | así | un hecho',
  false:
    'falso &(que | de que) | mentira &que | (falso | incorrecto | erróneo | un error) (decir | afirmar | pensar | creer | sostener | &que) | (falsa | errónea) la <claim>',
  possible: 'posible',
  impossible: 'imposible | (descartado | excluido) &que',
  claim:
    'conclusión | proposición | enunciado | noción | creencia | afirmación | idea | inferencia | declaración | hecho',
  noDoubt:
    'no es falso | no hay (forma | manera | modo) de negar | no (hay | cabe | puede haber) [ninguna | la menor] duda | (no se puede | es imposible | nadie puede) negar [el hecho] | no hace falta decir | (no cabe | no queda [más remedio | otra opción | otra] | no (se puede | podemos)) (sino | más que | que | menos que | evitar | dejar de) (concluir | deducir | admitir) | no es (ningún | un) secreto | no es (de extrañar | sorprendente | exagerado decir | una exageración decir) | no (se puede | podemos) dudar | nadie (duda | niega | discute)',
  opener: `en (primer | segundo) lugar | (primero | segundo) , | para empezar | por (último | un lado | una parte) | como (se sabe | es sabido | sabemos) | como tal | sobre esta base | finalmente | en (resumen | definitiva | otras palabras) | es decir | (allí | ahí) &(<thereIs> | <thereIsNot>) | naturalmente | siendo así
    | (de | a partir de | con base en | en base a | (basado | basándose | basándonos) en | según | dado) (esto | ello | lo anterior)`,
  premise: '[primera | segunda | tercera] premisa [mayor | menor | #]',
  trueAtLast: 'cierta | verdadera | correcta',
  falseAtLast: 'falso | falsa | incorrecto | incorrecta | erróneo | errónea | mentira',
  asks: '(podemos | se puede | puede) (concluir | deducir | inferir | afirmar) que | acaso',
  interrogative: 'qué | quién | quiénes | cuál | cuáles | cómo | cuándo | dónde | cuántos | cuántas | por qué',
}

export const grammar: OwnGrammar = {
  asides,
  joins,
  framing,
  labels: {
    premise:
      '<premise> | premisas | (enunciado | enunciados | afirmación | afirmaciones | proposición | proposiciones | hipótesis | datos | argumento | silogismo) [#] | (considera | considere | dadas | dados | lee | lea | analiza | analice) [*+]',
    conclusion: '(conclusión | conclusiones) [#] | [¿] [<frameWord>+] <inferring> [<frameWord>+] que | pregunta',
  },
  remarks:
    '[¿] (responde | responda | conteste | contesta) [*+] | (indica | indique | determina | determine | evalúa | evalúe | juzga | juzgue | comprueba | compruebe | decide | decida | di | diga) [*+] (argumento | razonamiento | silogismo | conclusión | validez | válido) [*+] | [¿] [es] (válido | válida | correcto | correcta) [(el | este | la | esta) *] [o no] ? | [¿] (el | este | la | esta) (argumento | razonamiento | silogismo | conclusión) es (válido | correcto | válida | correcta) ? | [¿] es (válido | correcto) el siguiente (argumento | razonamiento | silogismo) [?] | [¿] (sí o no | verdadero o falso) [?]',
}
