import type { Language } from '../legacy.ts'
import type { Framing } from '../families/romance/member.ts'
import { anyOf } from '../families/romance/spelling.ts'
import { agreeing } from './words.ts'

export const asides = `${anyOf(`también además asimismo realmente verdaderamente ciertamente seguramente definitivamente claramente obviamente evidentemente
  indudablemente innegablemente incuestionablemente necesariamente lógicamente inevitablemente invariablemente inherentemente intrínsecamente absolutamente
  esencialmente fundamentalmente efectivamente forzosamente simultáneamente`)}
  | (de | en) hecho | en (efecto | realidad | verdad | esencia) | por (supuesto | definición | necesidad) | desde luego | por [su [propia | misma]] naturaleza [misma]
  | sin [ninguna] (excepción | excepciones | duda) [alguna] | sin lugar a (duda | dudas) | sin falta | con [toda] (certeza | seguridad) | en (todos los (casos | aspectos | sentidos) | cada caso | cada instancia)
  | a la vez | al mismo tiempo | a su vez | en absoluto ($ | &que) | en existencia | que (existe | existen) &(<be> | <not>) | , (como | según) (se sabe | es sabido | sabemos) , | , (se sabe | es sabido) ,
  | , cada (uno | una) de (ellos | ellas) , | , sin embargo ,`

export const joins: Language['joins'] = {
  therefore: `[y] (por [lo] tanto | por (consiguiente | ende | eso | ello | esto | lo cual | lo que) | (en | como [una]) (consecuencia | conclusión) [de (esto | ello)] | luego | entonces | así [que | pues] | ergo
    | consecuentemente | consiguientemente | como [un] resultado [de (esto | ello)] | de (modo | manera | ahí) que | de (este modo | esta (manera | forma)) | por (esta razón | esa razón | este motivo)
    | conclusión , | [de (esto | ello | aquí | ahí)] (se (sigue | deduce | concluye | desprende | infiere) | podemos concluir | esto (significa | implica)) que)`,
  because:
    'porque | pues | (puesto | ya | dado | visto) que | debido a que | como &(<all> | <no> | <some>) | después de todo',
  and: 'y | e | pero | sin embargo | no obstante | mientras que | igualmente | del mismo modo | de (igual | la misma) (modo | manera | forma) | ahora [bien] | por otra parte | por otro lado',
}

export const framing: Framing = {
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
  false: 'falso !(!que !de !$ *) | falsa $ | mentira &que | (falso | incorrecto | erróneo) (decir | afirmar)',
  possible: 'posible',
  impossible: 'imposible',
  claim: 'conclusión | afirmación | idea | inferencia | declaración | hecho',
  noDoubt:
    'no (hay | cabe | puede haber) [ninguna | la menor] duda | (no se puede | es imposible | nadie puede) negar [el hecho] | no hace falta decir',
  opener: `como tal | sobre esta base | finalmente | en (resumen | definitiva | otras palabras) | es decir | (allí | ahí) &(<thereIs> | <thereIsNot>) | naturalmente | siendo así
    | (de | a partir de | con base en | en base a | (basado | basándose | basándonos) en | según | dado) (esto | ello | lo anterior)`,
  premise: '[primera | segunda] premisa [mayor | menor]',
}
