import { expect, test } from 'vitest'
import { readArgument } from '../../../src/core/reading/read-argument.ts'
import { expectVerdicts, judgeText } from '../verdicts.ts'
import { argumentsByStyle } from './en-arguments.ts'
import { invalid, valid } from './en-tempting.ts'
import { wordings } from './en-wordings.ts'

test('no tempting sentence gives a wrong verdict', () => {
  expectVerdicts([
    ...valid.map((text) => ['valid or unread', text]),
    ...invalid.map((text) => ['invalid or unread', text]),
  ])
})

test('at least half of the tempting sentences get a verdict', () => {
  const all = [...valid, ...invalid]
  expect(all.length).toBeGreaterThanOrEqual(200)
  expect(all.filter((text) => judgeText(text).validity !== null).length / all.length).toBeGreaterThanOrEqual(0.5)
})

test('arguments as people write them', () => {
  expectVerdicts([
    ['valid', 'All men are mortal. Socrates is a man. So Socrates is mortal.'],
    ['valid', 'all men are mortal\nsocrates is a man\ntherefore socrates is mortal'],
    ['valid', 'All men are mortal; Socrates is a man; therefore, Socrates is mortal.'],
    ['valid', 'All men are mortal, and Socrates is a man, so Socrates is mortal.'],
    ['valid', 'Since all men are mortal and Socrates is a man, Socrates is mortal.'],
    ['valid', 'Socrates is mortal, because all men are mortal and Socrates is a man.'],
    ['valid', 'Socrates is mortal. After all, Socrates is a man, and all men are mortal.'],
    ['valid', '1. All men are mortal.\n2. Socrates is a man.\n3. Socrates is mortal.'],
    ['valid', 'Premise 1: All men are mortal. Premise 2: Socrates is a man. Conclusion: Socrates is mortal.'],
    ['valid', 'P1: All men are mortal\nP2: Socrates is a man\nC: Socrates is mortal'],
    ['valid', 'All men are\nmortal. Socrates is a\nman. So Socrates is mortal.'],
    ['valid', 'All men are mortal.Socrates is a man.So Socrates is mortal.'],
    ['valid', 'All A are B. All B are C. All A are C.'],
    ['valid', 'All As are Bs. Some Cs are As. So some Cs are Bs.'],
    ['valid', 'all a are b. all c are a. so all c are b.'],
    ['valid', 'Every A is a B. X is an A. So X is a B.'],
    ['valid', 'Every S is M. No M is P. No S is P.'],
    ['valid', 'Dr. Okafor is a U.S. citizen. All U.S. citizens are taxpayers. So Dr. Okafor is a taxpayer.'],
    ['valid', 'All Texans live in the U.S. Some poets are Texans. So some poets live in the U.S.'],
    ['valid', 'John F. Kennedy is a president. All presidents are leaders. So John F. Kennedy is a leader.'],
    ['valid', 'All rods over 2.5 m are long. Some poles are rods over 2.5 m. So some poles are long.'],
    ['valid', "All of Mary's pets are cats. Tom is one of Mary's pets. So Tom is a cat."],
    ['valid', 'All fish can swim. All creatures capable of swimming are wet. So all fish are wet.'],
    ['valid', 'Birds have feathers. Robins are birds. Robins have feathers.'],
    ['valid', 'Dogs bark. Poodles are dogs. So poodles bark.'],
    ['valid', 'A whale is a mammal. No mammal is a fish. So a whale is not a fish.'],
    ['valid', 'Only citizens are voters. Ann is a voter. So Ann is a citizen.'],
    ['valid', 'All gases are non-metals. Neon is a gas. So neon is not a metal.'],
    [
      'valid',
      'All babies are illogical. Nobody who can manage a crocodile is despised. Illogical persons are despised. So no baby can manage a crocodile.',
    ],
    ['valid', 'Anything that is not a metal is an insulator. No wood is a metal. So all wood is an insulator.'],
    ['valid', 'All wugs are blickets. Some daxes are wugs. So some dax is a blicket.'],
    ['valid', 'All birds that sing are loud. Some finches are birds that sing. So some finches are loud.'],
    ['valid', 'All ravens are black. A certain pet is a raven. So there is a pet that is black.'],
    ['valid', 'All cats are pets. Some cats are black. So one pet is black.'],
    ['invalid', 'All cats are mammals. All dogs are mammals. So all dogs are cats.'],
    ['invalid', 'All cats are mammals. Most bridges are old. Tom is a mammal. So Tom is a cat.'],
    ['unread', 'All cats are mammals. Most mammals are furry. So some cats are furry.'],
  ])
})

test.each(Object.entries(argumentsByStyle))('arguments %s', (_, rows) => expectVerdicts(rows))

test.each(Object.entries(wordings))('unusual wordings of type %s', (type, texts) => {
  const plain = {
    A: 'All dogs are pets.',
    E: 'No dogs are pets.',
    I: 'Some dogs are pets.',
    O: 'Some dogs are not pets.',
  }[type]
  // Each follows from the other, so they mean the same.
  expectVerdicts(
    texts.flatMap((text) => [
      ['valid', `${text} ${plain}`],
      ['valid', `${plain} ${text}`],
    ]),
  )
})

test('exceptions, requirements, and wordings that say less than they seem to', () => {
  expectVerdicts([
    ['valid', 'Statements: 100% of the keys are locks. 0% of the locks are doors. Conclusion: No key is a door.'],
    ['valid', 'Some of my cousins eat no meat. All butchers eat meat. Some of my cousins are not butchers.'],
    [
      'valid',
      'Puppies that will not lie still are always grateful for a bone. A lame puppy is never grateful for a bone. Lame puppies will lie still.',
    ],
    ['valid', 'Whenever I am hungry I am cross. Whenever I am cross I shout. Whenever I am hungry I shout.'],
    [
      'valid',
      'Except for the seniors, all students must take the exam. Bob is a student who is not a senior. So Bob must take the exam.',
    ],
    [
      'valid',
      'Contracts signed under duress are void. This contract is not void. So this contract was not signed under duress.',
    ],
    ['invalid or unread', 'Sam is a good thief. All good people are honest. So Sam is honest.'],
    ['invalid or unread', 'Sam is a good thief. So Sam is good.'],
    ['valid', 'Sam is a good thief. All thieves steal. So Sam steals.'],
    ['invalid or unread', 'Dogs are barking. Rex is a dog. So Rex is barking.'],
    ['invalid or unread', 'Children are playing in the park. Ann is a child. So Ann is playing in the park.'],
    ['valid', 'No one but a fool would buy that car, and Ned is no fool. So Ned would not buy that car.'],
    [
      'valid',
      'To be eligible, a candidate must be a citizen. Ortiz is a candidate who is not a citizen. So Ortiz is not eligible.',
    ],
    ['invalid', 'Not only poets are dreamers. All dreamers are idle. So some poets are idle.'],
    [
      'valid',
      'No shellfish except oysters make pearls. Clams are shellfish that are not oysters. So clams do not make pearls.',
    ],
    [
      'invalid',
      'No birds except peacocks are proud of their tails. Percy is a peacock and a bird. So Percy is proud of his tail.',
    ],
    [
      'valid',
      'Emeralds are green gemstones, and green gemstones are never diamonds. Emeralds, accordingly, are not diamonds.',
    ],
    ['invalid', 'Only if an animal is a mammal does it have hair. Dolphins are mammals. So dolphins have hair.'],
    [
      'valid',
      'Some of the artists are beekeepers. All of the beekeepers are chemists. What follows is that some of the artists are chemists.',
    ],
    [
      'valid',
      'Not any of the guests are vegetarians. Some of the cooks are vegetarians. So some of the cooks are not guests.',
    ],
    ['valid', 'Assuming that no heroes are cowards and some soldiers are cowards, some soldiers are not heroes.'],
    ['valid', 'Happy is the man who has no debts. Tom is a man who has no debts. So Tom is happy.'],
    ['valid', 'Something cannot be a car and a plant at the same time. Ferns are plants. So no fern is a car.'],
    ['valid', 'No goats are shy, except kids. Some goats are shy. So some goats are kids.'],
    [
      'valid',
      'Every guest comes from either Peru or Chile. Ida is a guest. Ida does not come from Peru. So Ida comes from Chile.',
    ],
    ['valid', 'All my aunts dine at the long table. Ida is my aunt. So Ida dines at the long table.'],
    ['invalid or unread', 'No one keeps quiet while the band is playing. Ida is a cook. So Ida does not keep quiet.'],
    [
      'valid',
      'Busy cooks are not always talking about their work. Bores are always talking about their work. So no busy cooks are bores.',
    ],
  ])
})

test('"and" joins two statements where each side has its verb, and two terms elsewhere', () => {
  expectVerdicts([
    ['valid', 'All birds have feathers and robins are birds. So robins have feathers.'],
    ['valid', 'All birds fly and all robins are birds. So all robins fly.'],
    ['valid', 'Every bird flies and every robin is a bird. So every robin flies.'],
    ['valid', 'No fish walk and no trout are non-fish. So no trout walk.'],
    ['valid', 'If all birds have feathers and robins are birds, does it follow that robins have feathers?'],
    ['valid', 'Every cook drinks tea and Tom is a cook. So Tom drinks tea.'],
    ['valid', 'All good teachers love children and Ann is a good teacher. So Ann loves children.'],
    ['valid', 'All animals with horns eat grass and all goats are animals with horns. So all goats eat grass.'],
    [
      'valid',
      'Every ingredient of Day/Night Cream is an ingredient of 10% Acid Peel. Urea is an ingredient of Day/Night Cream. So urea is an ingredient of 10% Acid Peel.',
    ],
    [
      'valid',
      "Nobody can be a surgeon without being a graduate. Some barbers are not graduates. So some barbers aren't surgeons.",
    ],
    ['valid', 'All TV shows and all films are fiction. So all films are fiction.'],
    ['valid', 'All sales reports and invoices are filed. So all invoices are filed.'],
    ['valid', 'All sports equipment and clothing is taxed. So all clothing is taxed.'],
    ['valid', 'No vegetarian eats veal, and Priya eats veal. So Priya is not a vegetarian.'],
  ])
})

test('roundabout quantifiers', () => {
  expectVerdicts([
    [
      'valid',
      'It is not true that any creature which is a bird is a fish. Wrens are creatures which are birds. So no wren is a fish.',
    ],
    ['valid', 'One will never find a whale that is a fish. All cod are fish. So no cod is a whale.'],
    ['valid', 'Whenever something is a cat, it is a feline. Tib is a cat. So Tib is a feline.'],
    ['valid', 'Some dogs may be considered pets. So some pets are dogs.'],
    ['valid', 'A cat can sometimes be a pet. So some pets are cats.'],
  ])
})

test.each([
  ['All things made of wood can float.', 'can float'],
  ['All tools used in gardens need oil.', 'need oil'],
  ['All machines that run on fuel produce smoke.', 'produce smoke'],
])('a long subject ends at its verb, with no help from other sentences: %s', (text, predicate) => {
  expect(readArgument(text).sentences[0].read?.reading.predicate.text).toBe(predicate)
})
