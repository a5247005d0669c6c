import { describe, test } from 'vitest'
import { expectVerdicts } from '../verdicts.ts'

describe('language es', () => {
  test('whole arguments get their verdicts', () => {
    expectVerdicts([
      ['valid', 'Todos los hombres son mortales. Sócrates es un hombre. Luego Sócrates es mortal.'],
      ['valid', 'Toda nuez es un fruto seco. Ningún fruto seco es jugoso. Por tanto, las nueces no son jugosas.'],
      [
        'valid',
        'Ningún pez que tiene plumas vive en el mar. Todas las rayas viven en el mar. Ninguna raya es un pez que tiene plumas.',
      ],
      [
        'invalid or unread',
        'Todos los puertos son lugares. Todas las verjas son puertas. Por tanto, todas las verjas son lugares.',
      ],
      ['valid', 'Sócrates es mortal, porque todos los hombres son mortales y Sócrates es un hombre.'],
      ['valid', 'Todo A es B. Algún C es A. Luego algún C es B.'],
    ])
  })

  test('a premise that only looks like the needed one proves nothing', () => {
    const premises = [
      'Bruno es un antiguo monje',
      'Bruno es monje o sastre',
      'Quizá Bruno es monje',
      'Bruno no es monje',
      'Ana cree que Bruno es monje',
      'Bruno parece un monje',
      'Bruno es casi un monje',
      'Bruno ya no es monje',
      'Bruno es monje si reza',
      'Puede ser cierto que Bruno es monje',
      'Bruno es un falso monje',
    ]
    const argument = (premise) => `Todos los monjes son lectores. ${premise}. Por tanto, Bruno es lector.`
    expectVerdicts([
      ['valid', argument('Bruno es monje')],
      ...premises.map((premise) => ['invalid or unread', argument(premise)]),
    ])
  })

  test('arguments as textbooks and exams word them', () => {
    expectVerdicts([
      ['valid', 'Todos los peces tienen escamas y Nemo es un pez. Luego Nemo tiene escamas.'],
      ['valid', 'Ana canta y Luis baila. Luego Luis baila.'],
      [
        'valid',
        'Si todos los insectos tienen seis patas y las arañas no tienen seis patas, entonces las arañas no son insectos.',
      ],
      [
        'valid',
        'Premisa mayor: Todos los metales conducen la electricidad. Premisa menor: El cobre es un metal. Conclusión: El cobre conduce la electricidad.',
      ],
      [
        'invalid',
        'Todos los futbolistas son deportistas. Algunos deportistas son altos. Por lo tanto, algunos futbolistas son altos.',
      ],
      ['valid', 'Ningún hombre honrado miente. Algunos hombres mienten. Luego, algunos hombres no son honrados.'],
      ['valid', 'Todos los gatos y los perros son mascotas. Tom es un gato. Por tanto, Tom es una mascota.'],
      ['invalid', 'Quien es enfermero y piloto está invitado. Pía es piloto. Así que Pía está invitada.'],
      [
        'valid',
        'Toda moneda es de plata o de cobre. Ninguna medalla es de plata. Ninguna medalla es de cobre. Luego ninguna medalla es una moneda.',
      ],
      [
        'valid',
        'Si un animal tiene branquias, entonces nada. Todas las truchas son animales que tienen branquias. Luego todas las truchas nadan.',
      ],
      [
        'valid',
        'La mayoría de los búhos son cazadores. Todos los cazadores son sigilosos. Por tanto, algunos búhos son sigilosos.',
      ],
      [
        'valid',
        'Todos los estudiantes que aprobaron estudiaron. Luis es estudiante. Luis aprobó. Por tanto, Luis estudió.',
      ],
      ['valid', 'Solo los socios pueden votar. Marta no es socia. Por consiguiente, Marta no puede votar.'],
      ['invalid', 'Solo los socios pueden votar. Marta es socia. Por consiguiente, Marta puede votar.'],
      ['valid', 'Todos los mentirosos son pesados. Tú eres un mentiroso. Luego eres pesado.'],
      ['valid', 'Todas las polillas son insectos. Ningún insecto es un ave. ¿Se sigue que ninguna polilla es un ave?'],
      ['valid', 'Todos los hombres son mortales. Sócrates es un hombre. ¿Es Sócrates mortal?'],
      [
        'invalid',
        'Considere las siguientes premisas:\n1. Todas las rosas son flores\n2. Algunas flores se marchitan pronto\nConclusión:\nAlgunas rosas se marchitan pronto\n¿Es válido el argumento?',
      ],
      ['valid', 'Las ballenas son mamíferos, y los mamíferos respiran aire; por lo tanto, las ballenas respiran aire.'],
      ['valid', 'Como ningún reptil tiene pelo y todas las serpientes son reptiles, ninguna serpiente tiene pelo.'],
      ['invalid', 'A todos los niños les gusta el chocolate. A Pedro le gusta el chocolate. Luego Pedro es un niño.'],
      [
        'valid',
        'A ningún gato le gusta el agua. A todas las nutrias les gusta el agua. Por lo tanto, ninguna nutria es un gato.',
      ],
      ['valid', 'Nadie que fume es deportista. Algunos médicos fuman. Entonces, algunos médicos no son deportistas.'],
      ['valid', 'Todo el que estudia aprueba. Juan no aprueba. Por tanto, Juan no estudia.'],
      ['invalid', 'Todo el que estudia aprueba. Juan no estudia. Por tanto, Juan no aprueba.'],
      ['valid', 'Los que no saben nadar no son socorristas. Ningún bebé sabe nadar. Luego ningún bebé es socorrista.'],
      [
        'valid',
        'Todos los pilotos son prudentes. Ninguna persona prudente es irresponsable. Luego todos los pilotos son responsables.',
      ],
      ['valid', 'Todos los primos de Ana son médicos. Berta es prima de Ana. Luego Berta es médica.'],
      ['invalid', 'Todos los coches rojos son rápidos. Todos los taxis son coches. Luego todos los taxis son rápidos.'],
      ['valid', 'Ana no es ni médica ni abogada. Todos los socios son médicos o abogados. Luego Ana no es socia.'],
      ['valid', 'El hombre es un animal racional. Todo animal racional es libre. Luego el hombre es libre.'],
      ['valid', 'La ballena es un mamífero. Ningún mamífero es un pez. Luego la ballena no es un pez.'],
      [
        'valid',
        'Todos los planetas giran alrededor del Sol. La Tierra es un planeta. Por lo tanto, la Tierra gira alrededor del Sol.',
      ],
      [
        'valid',
        'Algunos políticos no dicen la verdad. Todas las personas honestas dicen la verdad. Luego algunos políticos no son personas honestas.',
      ],
      [
        'valid',
        'Ninguna cosa adictiva es barata. Algunos cigarrillos son baratos. Por tanto, algunos cigarrillos no son adictivos.',
      ],
      [
        'valid',
        'Todos los alumnos de esta clase han aprobado el examen. María es alumna de esta clase. Por tanto, María ha aprobado el examen.',
      ],
      ['valid', 'Todos los hombres son mortales. Sócrates es hombre, luego es mortal.'],
      [
        'valid',
        'Quienes conducen ebrios son irresponsables. Ningún buen padre es irresponsable. Por ende, ningún buen padre conduce ebrio.',
      ],
      ['invalid', 'Todos los comunistas leen a Marx. Mi profesor lee a Marx. Por lo tanto, mi profesor es comunista.'],
      ['valid', 'Los gases nobles no reaccionan. El helio es un gas noble. Por eso el helio no reacciona.'],
      ['invalid', 'Ningún vegetariano come carne. Julia no come carne. Por tanto, es vegetariana.'],
      [
        'valid',
        'Todas las frutas contienen vitaminas.\nLas naranjas son frutas.\n-----\nLas naranjas contienen vitaminas.',
      ],
      [
        'valid',
        'Sabemos que algunos atletas son estudiantes y que ningún estudiante es millonario. Podemos concluir que algunos atletas no son millonarios.',
      ],
      [
        'invalid',
        'Todo lo que brilla es valioso. Algunas piedras no brillan. Por tanto, algunas piedras no son valiosas.',
      ],
      [
        'valid',
        'Ningún candidato menor de edad será admitido. Algunos candidatos son menores de edad. Luego algunos candidatos no serán admitidos.',
      ],
      [
        'valid',
        'Cada planeta del sistema solar orbita el Sol. Sirio no orbita el Sol. Por tanto, Sirio no es un planeta del sistema solar.',
      ],
      ['invalid', 'Algunas mujeres son ingenieras. Algunos ingenieros son calvos. Así que algunas mujeres son calvas.'],
      [
        'valid',
        'Los reptiles son animales de sangre fría. Las iguanas son reptiles. Se concluye que las iguanas tienen sangre fría.',
      ],
      [
        'valid',
        'Todos los miembros del jurado son abogados o jueces. Teresa es miembro del jurado, pero no es juez. Luego Teresa es abogada.',
      ],
      ['invalid', 'Todos los antiguos alumnos están invitados. Diego es alumno. Luego Diego está invitado.'],
      ['valid', 'Ningún ser inmortal envejece. Todos los dioses son inmortales. Luego ningún dios envejece.'],
      ['valid', 'Todo M es P. Ningún P es S. Por lo tanto, ningún S es M.'],
      ['invalid', 'Todos los gatos duermen mucho. Mi abuelo duerme mucho. Luego mi abuelo es un gato.'],
      [
        'valid',
        'Los alumnos que copiaron fueron expulsados. Iván es un alumno que copió. Por tanto, Iván fue expulsado.',
      ],
      ['valid', 'No hay médico que no haya estudiado anatomía. Rosa es médica. Luego Rosa ha estudiado anatomía.'],
      ['valid', 'Todos los obreros construyen casas. Ningún niño construye casas. Luego ningún niño es obrero.'],
      ['valid', 'Ana no es a la vez médica y abogada. Ana es abogada. Luego Ana no es médica.'],
      ['valid', 'Cicerón es Tulio. Cicerón es orador. Luego Tulio es orador.'],
      ['valid', 'Ser inquilino es suficiente para ser residente. Ivo es inquilino. Luego Ivo es residente.'],
      ['valid', 'Todos excepto los empleados son aptos. Juana no es empleada. Luego Juana es apta.'],
      [
        'valid',
        'Ningún ave, salvo los búhos, caza de noche. Algunas aves que cazan de noche son blancas. Luego algunos búhos son blancos.',
      ],
      ['valid', 'Nadie es admitido a menos que sea socio. Tim es admitido. Luego Tim es socio.'],
      ['valid', 'Todas las manzanas rojas son dulces. Esto es una manzana roja. Luego esto es dulce.'],
      ['valid', 'Un cocinero cuidadoso evita los atajos. Ivo es un cocinero cuidadoso. Luego Ivo evita los atajos.'],
      [
        'valid',
        'Todas las ciruelas maduras han sido recogidas. Algunos regalos son ciruelas maduras. Luego algunos regalos han sido recogidos.',
      ],
      ['valid', 'Todos los rumores son falsos. Algunas historias son rumores. Luego algunas historias son falsas.'],
      ['valid', 'Todos mis sobrinos son altos. Ningún jinete es alto. Luego ningún jinete es sobrino mío.'],
      ['invalid', 'Quien no es a la vez remero y ciclista es espectador. Mo es remero. Luego Mo no es espectador.'],
    ])
  })

  test('a likeness of words decides nothing wrongly', () => {
    expectVerdicts([
      ['invalid or unread', 'Ana es amiga de gente que fuma y bebe. Luego Ana bebe.'],
      [
        'invalid or unread',
        'Todas las personas que nadan son humanos. Todos los peces nadan. Luego, todos los peces son humanos.',
      ],
      ['invalid or unread', 'Todos los ramos son bonitos. Algunos palos son ramas. Luego algunos palos son bonitos.'],
      [
        'invalid or unread',
        'Todos los gatos cazan ratones. Todos los ratones son roedores. Luego todos los gatos son roedores.',
      ],
      ['invalid or unread', 'Todos los pilotos son valientes. Ana es casi piloto. Luego Ana es valiente.'],
      ['invalid or unread', 'Todos los ricos son felices. Ana es más rica que Luis. Luego Ana es feliz.'],
      ['invalid or unread', 'Todos los locos gritan. Juan está medio loco. Luego Juan grita.'],
      [
        'invalid or unread',
        'Todos los leones son felinos. Todas las focas son leones marinos. Luego todas las focas son felinos.',
      ],
      ['invalid or unread', 'Todos los caballos son animales. Luego todas las cabezas de caballo son animales.'],
      [
        'valid or unread',
        'Todos los caballos son animales. Luego todas las cabezas de caballos son cabezas de animales.',
      ],
      ['invalid or unread', 'Todos los ratones son animales. Luego todos los ratones grandes son animales grandes.'],
      ['invalid or unread', 'Todos los senadores votan. Leo es un ex senador. Luego Leo vota.'],
      ['invalid or unread', 'Todas las pistolas son armas. Esto es una pistola de juguete. Luego esto es un arma.'],
      ['invalid or unread', 'Todos los perros ladran. Ana es dueña de perros. Luego Ana ladra.'],
      ['invalid or unread', 'Todos los perros ladran. Ana pasea perros. Luego Ana ladra.'],
      ['invalid or unread', 'Todos los médicos son ricos. Ana admira médicos. Luego Ana es rica.'],
      ['invalid or unread', 'Todo pescado es alimento. Ana prepara pescado. Luego Ana es alimento.'],
      [
        'invalid or unread',
        'Todos los culpables van a la cárcel. Algunos inocentes son declarados culpables. Luego algunos inocentes van a la cárcel.',
      ],
      ['invalid or unread', 'Todos los ricos son felices. Ana quiere ser rica. Luego Ana es feliz.'],
      ['invalid or unread', 'Todos los ricos son felices. Ana se cree rica. Luego Ana es feliz.'],
      ['invalid or unread', 'Todos los ricos son felices. Ana aparenta ser rica. Luego Ana es feliz.'],
      ['invalid or unread', 'Ana o Luis es médico. Todos los médicos son ricos. Luego Ana es rica.'],
      ['invalid or unread', 'Los que fuman y beben enferman. Ana fuma. Luego Ana enferma.'],
      ['invalid or unread', 'Los hombres ricos y famosos son felices. Ana es famosa. Luego Ana es feliz.'],
      ['invalid or unread', 'Todos los gatos ariscos y huraños muerden. Juan es huraño. Luego Juan muerde.'],
      ['invalid or unread', 'Los alumnos de física y química son listos. Esto es química. Luego esto es listo.'],
      ['invalid or unread', 'Los dueños de perros que ladran son ruidosos. Luego los dueños de perros ladran.'],
      ['invalid or unread', 'Todos los gatos comen animales que vuelan. Luego todos los gatos vuelan.'],
      [
        'invalid or unread',
        'Todas las personas altas son ricas. Todas las jirafas son altas. Luego todas las jirafas son ricas.',
      ],
      ['invalid or unread', 'Todo lo inflamable es peligroso. Nada flamable es seco. Luego todo lo seco es peligroso.'],
      ['invalid or unread', 'Todos los ciudadanos deben votar. Ana es ciudadana. Luego Ana vota.'],
      ['invalid or unread', 'Todos los reos fueron condenados. Luego todos los reos son inocentes.'],
      ['invalid or unread', 'Ana no es médica y abogada. Luego Ana no es médica.'],
      ['invalid or unread', 'Ana no es a la vez médica y abogada. Luego Ana no es médica.'],
      ['invalid or unread', 'Ana es médica y Luis es abogado. Luego Ana es abogada.'],
      ['invalid or unread', 'Ana canta y Luis baila. Luego Ana baila.'],
      ['invalid or unread', 'Ana es médica. Luis es abogado. Luego es médica.'],
      ['invalid or unread', 'Ana no canta o baila. Luego Ana canta.'],
      ['invalid or unread', 'Todo perro oyó ruidos. Todos los ruidos son molestos. Luego todo perro es molesto.'],
      ['invalid or unread', 'Ana hizo pasteles. Todos los pasteles son dulces. Luego Ana es dulce.'],
      ['valid or unread', 'Todos los médicos son sabios. Luego todas las médicas son sabias.'],
      [
        'valid or unread',
        'Todos los que fuman tosen. Algunos enfermeros son fumadores. Luego algunos enfermeros tosen.',
      ],
      [
        'valid or unread',
        'Todas las canoas son estrechas. Los barcos estrechos son rápidos. Luego todas las canoas son rápidas.',
      ],
      [
        'valid or unread',
        'Ninguna toalla mojada es ligera. Todas las toallas azules son ligeras. Luego todas las toallas azules están secas.',
      ],
    ])
  })
})
