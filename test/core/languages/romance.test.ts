import { describe, expect, test } from 'vitest'
import { grammarOf } from '../../../src/core/reading/grammars.ts'
import { expectVerdicts } from '../verdicts.ts'

const lines = (text) => text.trim().split(/\s*[;\n]\s*/)

/**
 * `rest` makes a valid argument after "All pilots are brave". Each of `weaker` says less than that or something else, and
 * each of `same` says as much. `guessed` are valid under semeval, through a wording that no rule reads.
 */
const LANGUAGES = {
  es: {
    rest: 'Todos los capitanes son pilotos. Por tanto, todos los capitanes son valientes.',
    weaker: `La mayoría de los pilotos son valientes; Casi todos los pilotos son valientes; Muchos pilotos son valientes; Pocos pilotos son valientes
      La mitad de los pilotos son valientes; El 90 % de los pilotos son valientes; Dos pilotos son valientes; Los pilotos suelen ser valientes
      Los pilotos son a menudo valientes; Los pilotos no siempre son valientes; En general, los pilotos son valientes; En ciertos casos, los pilotos son valientes
      Todos los pilotos menos uno son valientes; Solo los pilotos son valientes; No solo los pilotos son valientes; Todos los pilotos son valientes o necios
      Todos los pilotos son valientes si entrenan; Todos los pilotos pueden ser valientes; Todos los pilotos parecen valientes; Todos los pilotos quieren ser valientes
      Todos los pilotos son casi valientes; Todos los pilotos ya no son valientes; Todos los pilotos son cualquier cosa menos valientes; Todos los pilotos fueron valientes
      Es dudoso que todos los pilotos sean valientes; Es posible que todos los pilotos sean valientes; Es un mito que todos los pilotos son valientes
      No se sabe que todos los pilotos sean valientes; María cree que todos los pilotos son valientes; En las películas, todos los pilotos son valientes
      Ojalá todos los pilotos sean valientes; Todos los antiguos pilotos son valientes; Todos los pilotos sin licencia son valientes; Todos los copilotos son valientes
      Todos los que no son pilotos son valientes; Todos los pilotos que no son novatos son valientes; Estos pilotos son valientes; El piloto es valiente; Unos pilotos son valientes
      No es necesariamente cierto que todos los pilotos sean valientes; Ningún piloto ha sido nunca valiente; Son pilotos todos los valientes
      Ningún piloto se considera nunca valiente`,
    same: `Ningún piloto no es valiente; No hay piloto que no sea valiente; Solo los valientes son pilotos; Son valientes todos los pilotos; Nadie es piloto sin ser valiente
      El 100 % de los pilotos son valientes; Los pilotos son siempre valientes; No cabe duda de que todo piloto es valiente`,
    valid: `Ningún oso hiberna. No hay marmota que no hiberne. Luego ninguna marmota es un oso.
      Todas las joyas son caras. Algunos regalos son joyas. Luego algunos regalos son caros.
      Todas las abejas fabrican miel. No hay avispa que fabrique miel. Luego ninguna avispa es una abeja.
      Ningún juez es francés. Algunas actrices son francesas. Luego algunas actrices no son jueces.
      Ningún rey es alemán. Algunas abuelas son alemanas. Luego algunas abuelas no son reyes.
      Todo lo que no es metal es aislante. Ningún vidrio es un metal. Luego todo vidrio es aislante.
      Los que no estudian son vagos. Ningún gato estudia. Luego todos los gatos son vagos.
      Todas las aves vuelan. No vuela ningún pez. Luego ningún pez es un ave.
      El roble es un tipo de árbol. Todos los árboles son plantas. Luego todos los robles son plantas.
      No es mamífero ningún pez. Son mamíferos todos los delfines. Luego ningún delfín es un pez.`,
    invalid: `Los pilotos no son necesariamente valientes. Todos los héroes son valientes. Luego ningún piloto es un héroe.
      Un piloto no es necesariamente un héroe. Todos los santos son héroes. Luego ningún piloto es un santo.`,
    guessed: `Nadie en su sano juicio discutiría que todos los pilotos son valientes; Todo piloto, sea quien sea, es valiente`,
    apart: `casa caso; puerto puerta; libro libra; hombre hombro; leche lecho; calle callo; fruto fruta; cartero cartera; bando banda; pimiento pimienta; barro barra; cuchillo cuchilla`,
  },
  pt: {
    rest: 'Todos os capitães são pilotos. Portanto, todos os capitães são valentes.',
    weaker: `A maioria dos pilotos é valente; Quase todos os pilotos são valentes; Muitos pilotos são valentes; Poucos pilotos são valentes
      Metade dos pilotos é valente; 90% dos pilotos são valentes; Dois pilotos são valentes; Os pilotos costumam ser valentes
      Os pilotos são muitas vezes valentes; Os pilotos nem sempre são valentes; Em geral, os pilotos são valentes; Em certos casos, os pilotos são valentes
      Todos os pilotos menos um são valentes; Só os pilotos são valentes; Não só os pilotos são valentes; Todos os pilotos são valentes ou tolos
      Todos os pilotos são valentes se treinam; Todos os pilotos podem ser valentes; Todos os pilotos parecem valentes; Todos os pilotos querem ser valentes
      Todos os pilotos são quase valentes; Todos os pilotos já não são valentes; Todos os pilotos são tudo menos valentes; Todos os pilotos foram valentes
      É duvidoso que todos os pilotos sejam valentes; É possível que todos os pilotos sejam valentes; É um mito que todos os pilotos são valentes
      Não se sabe que todos os pilotos são valentes; Maria acha que todos os pilotos são valentes; Nos filmes, todos os pilotos são valentes
      Tomara que todos os pilotos sejam valentes; Todos os ex-pilotos são valentes; Todos os pilotos sem licença são valentes; Todos os copilotos são valentes
      Todos os que não são pilotos são valentes; Todos os pilotos que não são novatos são valentes; Estes pilotos são valentes; O piloto é valente; Uns pilotos são valentes
      Não é necessariamente verdade que todos os pilotos são valentes; Nenhum piloto jamais foi valente; Piloto algum é valente`,
    same: `Não há piloto que não seja valente; Só os valentes são pilotos; São valentes todos os pilotos; Ninguém é piloto sem ser valente
      100% dos pilotos são valentes; Os pilotos são sempre valentes; Não há dúvida de que todo piloto é valente`,
    valid: `Nenhum urso hiberna. Não há marmota que não hiberne. Logo, nenhuma marmota é um urso.
      Todas as joias são caras. Alguns presentes são joias. Logo, alguns presentes são caros.
      Nenhum juiz é francês. Algumas atrizes são francesas. Logo, algumas atrizes não são juízes.
      Tudo o que não é metal é isolante. Nenhum vidro é um metal. Logo, todo vidro é isolante.
      Todos os répteis são animais. Todo camaleão é um réptil. Logo, os camaleões são animais.
      Criança nenhuma é juiz. Alguns alunos são crianças. Logo, alguns alunos não são juízes.`,
    invalid: `Os pilotos não são necessariamente valentes. Todos os heróis são valentes. Logo, nenhum piloto é um herói.`,
    guessed: `Ninguém em sã consciência contestaria que todos os pilotos são valentes; Todo piloto, seja quem for, é valente`,
    apart: `casa caso; porto porta; bolo bola; leite leito; fruto fruta; carteiro carteira; tesouro tesoura; linho linha; vinho vinha; barro barra; sapato sapata`,
  },
  it: {
    rest: 'Tutti i capitani sono piloti. Quindi tutti i capitani sono coraggiosi.',
    weaker: `La maggior parte dei piloti è coraggiosa; Quasi tutti i piloti sono coraggiosi; Molti piloti sono coraggiosi; Pochi piloti sono coraggiosi
      Metà dei piloti è coraggiosa; Il 90% dei piloti è coraggioso; Due piloti sono coraggiosi; I piloti tendono a essere coraggiosi
      I piloti sono spesso coraggiosi; I piloti non sono sempre coraggiosi; In genere, i piloti sono coraggiosi; In certi casi, i piloti sono coraggiosi
      Tutti i piloti tranne uno sono coraggiosi; Solo i piloti sono coraggiosi; Non solo i piloti sono coraggiosi; Tutti i piloti sono coraggiosi o sciocchi
      Tutti i piloti sono coraggiosi se si allenano; Tutti i piloti possono essere coraggiosi; Tutti i piloti sembrano coraggiosi; Tutti i piloti vogliono essere coraggiosi
      Tutti i piloti sono quasi coraggiosi; Tutti i piloti non sono più coraggiosi; Tutti i piloti sono tutt'altro che coraggiosi; Tutti i piloti sono stati coraggiosi
      È dubbio che tutti i piloti siano coraggiosi; È possibile che tutti i piloti siano coraggiosi; È un mito che tutti i piloti siano coraggiosi
      Non è noto che tutti i piloti siano coraggiosi; Maria crede che tutti i piloti siano coraggiosi; Nei film, tutti i piloti sono coraggiosi
      Magari tutti i piloti sono coraggiosi; Tutti gli ex piloti sono coraggiosi; Tutti i piloti senza licenza sono coraggiosi; Tutti i copiloti sono coraggiosi
      Tutti quelli che non sono piloti sono coraggiosi; Tutti i piloti che non sono novizi sono coraggiosi; Questi piloti sono coraggiosi; Il pilota è coraggioso
      Si sa che dei piloti sono coraggiosi; Non è necessariamente vero che tutti i piloti sono coraggiosi; Nessun pilota è mai stato coraggioso
      Nessun pilota viene mai considerato coraggioso`,
    same: `Non c'è pilota che non sia coraggioso; Solo i coraggiosi sono piloti; Sono coraggiosi tutti i piloti; Nessuno è pilota senza essere coraggioso
      I piloti sono sempre coraggiosi; Non c'è dubbio che ogni pilota sia coraggioso`,
    valid: `Ogni lupo ulula. Tutti i coyote sono lupi. Quindi tutti i coyote ululano.
      Ogni stella splende. Tutte le nane sono stelle. Quindi tutte le nane splendono.
      Nessun medico è tedesco. Alcune attrici sono tedesche. Quindi alcune attrici non sono medici.
      Ogni tulipano è un fiore. Nessun telefono è un fiore. Quindi i tulipani non sono telefoni.
      Tutto ciò che non è un metallo è isolante. Nessun vetro è un metallo. Quindi ogni vetro è isolante.`,
    invalid: `I piloti non sono necessariamente coraggiosi. Tutti gli eroi sono coraggiosi. Quindi nessun pilota è un eroe.`,
    guessed: `Nessuno sano di mente contesterebbe che tutti i piloti sono coraggiosi; Ogni pilota, chiunque sia, è coraggioso`,
    apart: `casa caso; porto porta; collo colla; testo testa; razzo razza; sole solo; latte latta; isola isolano; Italia italiano; gambo gamba; cappello cappella`,
  },
  fr: {
    rest: 'Tous les capitaines sont des pilotes. Donc tous les capitaines sont braves.',
    weaker: `La plupart des pilotes sont braves; Presque tous les pilotes sont braves; Beaucoup de pilotes sont braves; Peu de pilotes sont braves
      La moitié des pilotes sont braves; 90 % des pilotes sont braves; Deux pilotes sont braves; Les pilotes ont tendance à être braves
      Les pilotes sont souvent braves; Les pilotes ne sont pas toujours braves; En général, les pilotes sont braves; Dans certains cas, les pilotes sont braves
      Tous les pilotes sauf un sont braves; Seuls les pilotes sont braves; Il n'y a pas que les pilotes qui sont braves; Tous les pilotes sont braves ou fous
      Tous les pilotes sont braves s'ils s'entraînent; Tous les pilotes peuvent être braves; Tous les pilotes semblent braves; Tous les pilotes veulent être braves
      Tous les pilotes sont presque braves; Les pilotes ne sont plus braves; Tous les pilotes sont tout sauf braves; Tous les pilotes ont été braves
      Il est douteux que tous les pilotes soient braves; Il est possible que tous les pilotes soient braves; C'est un mythe que tous les pilotes sont braves
      On ne sait pas que tous les pilotes sont braves; Marie croit que tous les pilotes sont braves; Dans les films, tous les pilotes sont braves
      Tous les anciens pilotes sont braves; Tous les pilotes sans licence sont braves; Tous les copilotes sont braves; Les pilotes ne sont que rarement braves
      Tous ceux qui ne sont pas pilotes sont braves; Tous les pilotes qui ne sont pas novices sont braves; Ces pilotes sont braves; Le pilote est brave
      On sait que des pilotes sont braves; Il n'est pas forcément vrai que tous les pilotes sont braves; Aucun pilote n'a jamais été brave`,
    same: `Il n'y a aucun pilote qui ne soit brave; Seuls les braves sont des pilotes; Sont braves tous les pilotes; Personne n'est pilote sans être brave
      100 % des pilotes sont braves; Les pilotes sont toujours braves; Il ne fait aucun doute que tout pilote est brave`,
    valid: `Tout lion rugit. Tous les fauves sont des lions. Donc tous les fauves rugissent.
      Tous les chevaux sont des animaux. Tout poney est un cheval. Donc tout poney est un animal.
      Aucun géant n'est petit. Certaines reines sont petites. Donc certaines reines ne sont pas des géants.
      Tout ce qui n'est pas un métal est isolant. Aucun verre n'est un métal. Donc tout verre est isolant.`,
    invalid: `Les pilotes ne sont pas nécessairement braves. Tous les héros sont braves. Donc aucun pilote n'est un héros.
      Ainsi, des outils ne sont pas des armes. Tous les sabres sont des armes. Donc aucun outil n'est un sabre.`,
    guessed: `Nul homme sensé ne contesterait que tous les pilotes sont braves; Tout pilote, quel qu'il soit, est brave`,
    apart: `port porte; rein reine; cas case; vent vente; foi foie; ail aile; serpent serpe; coq coque; grain graine; tas tasse`,
  },
}

describe.each(Object.entries(LANGUAGES))(
  'language %s',
  (tag, { rest, weaker, same, valid, invalid, guessed, apart }) => {
    const asPremises = (verdict, premises) => lines(premises).map((premise) => [verdict, `${premise}. ${rest}`])
    const asArguments = (verdict, texts) => lines(texts).map((text) => [verdict, text])

    test('a weaker wording proves nothing', () => {
      expectVerdicts([...asPremises('invalid or unread', weaker), ...asArguments('invalid or unread', invalid)])
    })

    test('other word orders and inflections keep an argument valid', () => {
      expectVerdicts([...asPremises('valid', same), ...asArguments('valid', valid)])
    })

    test('a guess decides a verdict only under semeval', () => {
      expectVerdicts(asPremises('valid', guessed), { standard: 'semeval' })
      expectVerdicts(asPremises('unread', guessed))
    })

    test('nouns that differ in their last vowel stay apart', () => {
      const keyCount = (pair) => new Set(pair.split(' ').map((word) => grammarOf(tag).termKey(word))).size
      expect(lines(apart).filter((pair) => keyCount(pair) < 2)).toEqual([])
    })
  },
)
