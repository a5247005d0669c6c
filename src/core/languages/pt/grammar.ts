import type { Framing, OwnGrammar } from '../families/romance/member.ts'
import { anyOf } from '../families/romance/spelling.ts'
import { agreeing } from './lexicon.ts'

const asides = `${anyOf(`também realmente verdadeiramente certamente seguramente definitivamente claramente obviamente evidentemente indubitavelmente inegavelmente
  inquestionavelmente necessariamente logicamente inevitavelmente invariavelmente inerentemente intrinsecamente absolutamente essencialmente fundamentalmente
  efetivamente forçosamente igualmente`)}
  | (de | em) (fato | facto) | na (realidade | verdade) | com (efeito | [toda] certeza) | por (definição | necessidade) | (por | pela) [sua [própria]] natureza | além disso
  | sem [nenhuma | qualquer | sombra de] (exceção | excepção | exceções | dúvida | dúvidas) [alguma] | por acaso | em (todos os (casos | aspectos | sentidos) | cada caso | todas as instâncias)
  | por sua vez | (em absoluto | de todo) ($ | &que) | que (existe | existem) &(<be> | <not>) | , (como (se sabe | é sabido | sabemos) | sabe-se | é sabido | é claro) ,
  | , cada (um | uma) (deles | delas) , | , (no entanto | porém | assim) ,`

const joins: OwnGrammar['joins'] = {
  therefore: `[e] (portanto | logo | então | assim [sendo] | sendo assim | consequentemente | ergo | daí | daqui , | por (isso | conseguinte | consequência | (essa | esta) razão | (esse | este) motivo)
    | (em | como [um | uma]) (consequência | conclusão | resultado) [disso | disto] | (desse | deste) modo | (dessa | desta) (forma | maneira) | é por isso que | de modo que | conclusão ,
    | [disso | disto | daí] (segue-se | conclui-se | deduz-se | (podemos | pode-se) concluir | (isso | isto) (significa | implica)) que)`,
  because:
    'porque | pois | (já | visto | dado | uma vez | posto | sabendo | sabendo-se | considerando) que | como &(<all> | <no> | <some>) | afinal',
  and: 'e [que &<newClause>] | mas | porém | contudo | todavia | no entanto | entretanto | enquanto | da mesma (forma | maneira) | do mesmo modo | ora | agora | ademais | por outro lado',
}

const framing: Framing = {
  inferring: `${anyOf(`segue segue-se seguir seguir-se conclui conclui-se concluir concluir-se concluímos concluído conclusão deduz deduz-se deduzir deduzimos deduzido dedução infere infere-se
    inferir inferimos inferido inferência implica implicação acarreta significa prova comprova demonstra mostra sugere sugere-se indica requer exige necessita obriga
    consequência resultado resulta decorre deriva derivar derivado depreende-se confirma estabelece`)} | quer dizer`,
  affirming: `${agreeing('certo verdadeiro claro evidente óbvio inegável indiscutível inquestionável incontornável inevitável inescapável sabido conhecido estabelecido correto válido sólido seguro lógico necessário demonstrado provado comprovado')}
    | ${anyOf(`verdade caso fato facto fatos factos certeza necessidade realidade sabe sabe-se sabemos dizer dito afirma afirma-se afirmar afirmou-se afirmado afirmação declarar declarado argumenta-se
    argumentado proposto sugerido aceitar aceito admitir observa-se observado ver vemos entende-se suponha estabelecer determinar verifica-se acontece ocorre razoável`)}`,
  linking: `${anyOf(`isso isto ele disso disto nisso nisto esta este essa esse estas essas desta dessa destas dessas destes desses nesta nessa nestas nessas que se nos nós de do da das à ao em na com por para como foi tem sido
    devemos temos daí aqui assim bem duas acima anterior partir base baseado leva leva-nos levou conduz permite permite-nos faz torna fica chega chega-se chegamos chegar tirar tirada extrair
    afirmações declarações enunciados premissas informações raciocínio diretamente validamente corretamente razoavelmente amplamente universalmente completamente direta natural final absoluta`)}
    | <theOnly> | possível &(<inferring> | <affirming>)`,
  true: 'verdade | verdadeiro | certo | o caso | correto | [um] (fato | facto)',
  false: 'mentira &que | (falso | incorreto | errado | um erro) (dizer | afirmar | pensar | &que) | falsa a <claim>',
  possible: 'possível',
  impossible: 'impossível | (descartado | excluído) &que',
  claim: 'conclusão | proposição | afirmação | ideia | inferência | declaração | fato | facto',
  noDoubt:
    'não é falso | não (há | resta | restam | pode haver) [nenhuma] (dúvida | dúvidas) | (não se pode | não há como | é impossível | ninguém pode) negar [o fato] | não é (segredo | surpresa | exagero dizer) | ninguém (duvida | nega) | não (podemos | se pode) (deixar de | senão) concluir',
  opener: `em (primeiro | segundo) lugar | (primeiro | segundo) , | por (fim | último | um lado) | como (se sabe | é sabido | sabemos) | como tal | (nesta | nessa) base | finalmente | em (resumo | suma | outras palavras) | ou seja | naturalmente
    | [a partir | diante] (disso | disto) | (com base | baseado) (nisso | nisto)`,
  premise: '[primeira | segunda | terceira] premissa [maior | menor | #]',
  trueAtLast: 'certa | verdadeira | correta',
  falseAtLast: 'falso | falsa | incorreto | incorreta | errado | errada | mentira',
  asks: '(podemos | pode-se | é possível | é correto) (concluir | deduzir | inferir | afirmar) que | será que',
  interrogative: '[o | por] que | qual | quais | como | quando | onde | quantos | quantas | quem',
}

export const grammar: OwnGrammar = {
  asides,
  joins,
  framing,
  labels: {
    premise:
      '<premise> | premissas | (enunciado | enunciados | afirmação | afirmações | proposição | proposições | hipótese | hipóteses | argumento | silogismo) [#] | (considere | dadas | dados | leia | analise) [*+]',
    conclusion:
      '(conclusão | conclusões) [#] | [<frameWord>+] <inferring> [<frameWord>+] que | [<thus>] é correto afirmar que | pergunta',
  },
  remarks:
    '(responda | assinale) [*+] | (indique | julgue | determine | avalie | verifique | diga | teste) [*+] (argumento | raciocínio | silogismo | conclusão | validade | válido | item | itens) [*+] | [(o | este | esse) (argumento | raciocínio | silogismo)] é (válido | correto) [(o | este | esse) *] [ou não] ? | (sim ou não | verdadeiro ou falso | certo ou errado) [?]',
}
