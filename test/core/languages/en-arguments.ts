/** Arguments in the styles of textbooks, exams and experiments. They are the project's own, and model-labelled. */
export const argumentsByStyle = {
  'with lead-ins, long terms and names': [
    [
      'invalid',
      '"Is Otto a fan of Leeds? Are backers of Ajax admirers of PSV? In club football, it is often hard to tell who likes whom. The following argument seeks to sort out some such ties: To start with, every admirer of FC St. Pauli is an ex-fan of 1. FC Köln or a critic of Brighton & Hove Albion. Moreover, no ex-fan of 1. FC Köln is a member of Leeds United. All this entails that every admirer of FC St. Pauli is not a member of Leeds United." Is the argument, given the explicitly stated premises, deductively valid or invalid? Options: - valid - invalid',
    ],
    [
      'valid',
      'First, whoever is none of this: a cousin of Ian or a classmate of Rod, is a niece of Abe. Second, nobody is neither a great-grandmother of Jo nor a half-sister of Kay. Third, no great-grandmother of Jo is a cousin of Ian or a classmate of Rod. So, necessarily, whoever is not a half-sister of Kay is a niece of Abe.',
    ],
    [
      'valid',
      "Every owner of a Bumble and bumble shampoo is both a loyal buyer of Head & Shoulders shampoo and an occasional purchaser of Dr. Bronner's soap. Now, it is not the case that Ana is a loyal buyer of Head & Shoulders shampoo. From this follows: It is false that Ana is an owner of a Bumble and bumble shampoo.",
    ],
    [
      'invalid',
      "Being an ingredient of Not Your Mother's Spray is sufficient for not being an ingredient of All Day Liner. Plus, zinc oxide is not an ingredient of All Day Liner. We may conclude that zinc oxide is an ingredient of Not Your Mother's Spray.",
    ],
    [
      'valid',
      'Whatever is an ingredient of LIP AND CHEEK TINT is an ingredient of Oh So Pink, too. Next, nothing is neither an ingredient of LIP AND CHEEK TINT nor an ingredient of Kiss Me Once. Hence, whatever is not an ingredient of Kiss Me Once is an ingredient of Oh So Pink.',
    ],
    [
      'valid',
      'There is somebody who is a devotee of Real Betis and not an opponent to AS Roma. Everyone who is not an opponent to AS Roma is however a friend of FC Porto. It follows that there exists a devotee of Real Betis who is a friend of FC Porto.',
    ],
    [
      'valid',
      'No son of Al and no nephew of Bo is a workmate of Cy. Finally, Dee is a workmate of Cy. We may conclude: Dee is neither a son of Al nor a nephew of Bo.',
    ],
    [
      'valid',
      'Someone who is not both a sister of Eve and an aunt of Fay is a cousin of Gil. No cousin of Gil is a close friend of Hal. So every close friend of Hal is an aunt of Fay.',
    ],
    [
      'valid',
      'Every fan of Celtic is either a critic of Rangers or a backer of Hearts, or both. Not being a follower of Ayr is necessary for being a critic of Rangers. To be a backer of Hearts is sufficient for not being a follower of Ayr. Thus no fan of Celtic is a follower of Ayr.',
    ],
    [
      'valid',
      'Not every ancestor of Joe is a brother of Tim. Everyone who is an ancestor of Joe and, in the same time, not a brother of Tim is an uncle of Sam. Therefore, somebody is an uncle of Sam and an ancestor of Joe.',
    ],
    [
      'valid',
      'Whoever is a user of Dove soap is not a user of Lux soap or not a buyer of Pears soap. Mia is a user of Lux soap and a buyer of Pears soap. So it is not the case that Mia is a user of Dove soap.',
    ],
    [
      'valid',
      'If someone is not a fan of Hull City, then that person is an expert of Stoke City. Ian is not an expert of Stoke City. So Ian is a fan of Hull City.',
    ],
    [
      'valid',
      'No ingredient of Rose Mist is an ingredient of Glow or an ingredient of Shimmer. Sodium chloride (salt) is an ingredient of Glow. So it is false that Sodium chloride (salt) is an ingredient of Rose Mist.',
    ],
  ],
  'as exams set them': [
    [
      'valid',
      'Statements: All pens are cans. Some cans are wills. No will is a set.\nConclusions: I. Some cans are not sets. II. Some cans are pens.',
    ],
    [
      'invalid',
      'Statements:\nOnly a few doors are windows.\nAll windows are glass.\nConclusion:\nAll doors are glass.',
    ],
    ['valid', 'Statements: Some book are pen. All pen is pencils.\nConclusion: At least some pencil are books.'],
    ['valid', 'Statements: No cup is a plate. Some bowls are plates. Conclusion: All bowls can never be cups.'],
    [
      'invalid',
      'Statements: Some hopes are dreams. Some dreams are wishes. Conclusions: I. Some hopes are wishes. II. No hope is a wish.',
    ],
    [
      'valid or unread',
      'Statements: Some cats are rats. All rats are bats. Conclusion: All cats being bats is a possibility.',
    ],
    ['valid or unread', 'Statements: Some cats are rats. All rats are bats. Conclusion: Some bats may be dogs.'],
    ['valid or unread', 'Statements: Some cats are rats. All rats are bats. Conclusion: All cats can be bats.'],
    [
      'valid',
      'Directions: In the question below are given two statements followed by two conclusions numbered I and II. You have to take the given statements to be true even if they seem to be at variance with commonly known facts.\nStatements: All fans are lights. No light is a switch.\nConclusions:\nI. No fan is a switch.\nII. Some lights are fans.',
    ],
    [
      'valid',
      'Statements: 1. All the poets are goats. 2. Some trees are poets. Conclusions: 1. Some goats are trees. 2. Some trees are goats.',
    ],
    ['valid', 'Statements: Some ups are downs. All downs are lefts. Conclusion: Some lefts are ups.'],
    ['valid', 'Statements: All May are June. Some June are not April. No July is June. Conclusion: No May is July.'],
    [
      'valid',
      'Statements: All teeth are mice. Some mouse are feet. No foot is a tooth. Conclusion: Some mice are not teeth.',
    ],
    ['valid', 'Statements: All leaves are roots. Some stems are leaf. Conclusion: Some roots are stem.'],
    ['valid', 'Statements: All answers are options. No option is a conclusion. Conclusion: No answer is a conclusion.'],
    [
      'valid',
      'Statements: All arguments are facts. No fact is a premise. Conclusion: Some arguments are not premises.',
    ],
    [
      'invalid',
      'Statements: Some actors are singers. All the singers are dancers. Conclusions: (i) Some actors are dancers. (ii) No singer is actor. Which of the conclusions follow?\n(A) Only I follows\n(B) Only II follows\n(C) Either I or II follows\n(D) Neither I nor II follows',
    ],
    [
      'valid',
      'Statements: Atleast some phones are tabs. All tabs are laptops. Conclusion: Atleast some laptops are phones.',
    ],
  ],
  'in running prose': [
    [
      'valid',
      'Some mammals are not land dwellers, for whales are mammals, and no whales live on land, and all land dwellers live on land.',
    ],
    ['valid', 'Whales are not fish, since they breathe air, and nothing that breathes air is a fish.'],
    ['valid', 'All but the freshmen were invited. Lee is not a freshman. Hence Lee was invited.'],
    [
      'valid',
      'Nothing is a metal unless it conducts electricity. Glass does not conduct electricity. So glass is not a metal.',
    ],
    ['valid', 'If all bloops are razzies and all razzies are lazzies, are all bloops definitely lazzies?'],
    ['valid', 'All metals that rust contain iron. This nail is a metal that rusts. It therefore contains iron.'],
    ['valid', "It isn't true that all lawyers are honest. All judges are honest. So some lawyers aren't judges."],
    ['valid', "You're a student. All students are poor. So you're poor."],
    [
      'valid',
      'Assume that all of the artists are beekeepers and that none of the beekeepers is a chemist. It follows that none of the artists is a chemist.',
    ],
    ['valid', 'Plants need light, ferns are plants, so ferns need light.'],
    ['valid', 'All bats fly at night. Some mammals are bats. So some mammals fly at night.'],
    ['valid', 'Jupiter is a planet. Planets orbit stars. Jupiter therefore orbits a star.'],
    ['valid', 'A person is eligible only if he or she is a citizen. Lin is not a citizen. So Lin is not eligible.'],
    [
      'valid',
      'Consider the following argument. All moths are insects. All insects have six legs. Therefore, all moths have six legs. Does the conclusion follow from the premises?',
    ],
    ['valid', 'No men are islands. John Donne was a man. So John Donne was not an island.'],
    ['valid', 'Some fish are not edible, inasmuch as some fish are poisonous and nothing poisonous is edible.'],
    ['invalid', 'All bankers wear suits. The man at the door wears a suit. He must therefore be a banker.'],
    [
      'valid',
      'No honest politicians accept bribes, but some mayors do accept bribes. Evidently, some mayors are not honest politicians.',
    ],
    [
      'valid',
      'Some antiques are not valuable, because all valuable things are insured, while some antiques are uninsured.',
    ],
    [
      'valid',
      'All weapons are dangerous.\nSome tools are weapons.\nIf the above statements are true, does it follow that some tools are dangerous?',
    ],
    ['valid', 'Suppose all knights are honest, and no jester is honest. Must it be true that no jester is a knight?'],
    [
      'invalid',
      'We know that every manager has an office. We also know that Dana has an office. Can we infer that Dana is a manager?',
    ],
    ['valid', 'Ice floats, for it is lighter than water, and whatever is lighter than water floats.'],
    ['valid', 'Every mother is a parent; no parent is childless; consequently no childless person is a mother.'],
  ],
  'with conditions and exceptions': [
    ['valid', 'If Taro is a doctor, then Taro is rich. Taro is not rich. Therefore, Taro is not a doctor.'],
    ['invalid', 'If Hanako is a teacher, she is kind. Hanako is kind. Therefore, Hanako is a teacher.'],
    [
      'valid',
      'Whenever it snows, the school closes. Whenever the school closes, the children rejoice. So whenever it snows, the children rejoice.',
    ],
    ['valid', "Where there's smoke there's fire. There is no fire in the cellar. So there is no smoke in the cellar."],
    ['valid', 'Only those who train daily win medals. Some amateurs win medals. So some amateurs train daily.'],
    ['valid', 'Unless a person is registered, he cannot vote. Kim is not registered. So Kim cannot vote.'],
    ['valid', 'Snakes are found wherever there are frogs. All cats are pets. So some pets are cats.'],
    ['valid', 'If a mouse is a mammal, it is warm-blooded. Jerry is a mouse and a mammal. So Jerry is warm-blooded.'],
    ['invalid', "If it's a fish, it swims. Flipper swims. So Flipper is a fish."],
    ['valid', "If it's a fish, it swims. Rover doesn't swim. So Rover is not a fish."],
    ['valid', 'Either Tom is a cat or Tom is a dog. Tom is not a cat. So Tom is a dog.'],
    ['valid', 'A person is eligible only if he or she is a citizen. Lin is not a citizen. So Lin is not eligible.'],
    ['valid', 'Nobody except a fool trusts a liar. Al trusts a liar. So Al is a fool.'],
    ['valid', 'All students except seniors must attend. Bo is a student. Bo is not a senior. So Bo must attend.'],
    ['valid', 'Metals expand when heated. Copper is a metal. So copper expands when heated.'],
    [
      'valid',
      'He always wears a tie when he goes to work. Whenever he wears a tie, he is uncomfortable. So he is uncomfortable whenever he goes to work.',
    ],
    ['invalid', 'If x is a cat, then x is an animal. Pochi is an animal. Pochi is a cat.'],
    ['valid', 'If Jiro likes tea, then Jiro does not like coffee. Jiro likes coffee. Jiro does not like tea.'],
  ],
  'with verbs, tenses and modals': [
    ['valid', 'Anyone who cheats will be expelled. Jo cheats. So Jo will be expelled.'],
    ['valid', 'Every student who passed studied. Kim is a student. Kim did not study. So Kim did not pass.'],
    [
      'valid',
      'The people who live next door are noisy. No noisy people are welcome. So none of the people who live next door are welcome.',
    ],
    ['valid', "No birds are mammals. Bats are mammals. Therefore bats can't be birds."],
    ['valid', 'All squares have four sides. No triangle is four-sided. So no triangle is a square.'],
    ['valid', 'All zorks glorp. No things that glorp are fribs. So no zorks are fribs.'],
    ['valid', 'Every zork glorps. Max is a zork. So Max glorps.'],
    ['valid', 'Every farmer who owns a donkey is rich. Pedro is a farmer. Pedro owns a donkey. So Pedro is rich.'],
    ['valid', 'Any number divisible by four is even. Twelve is a number divisible by four. So twelve is even.'],
    ['invalid', 'The students in my class all passed. Joe passed. So Joe is a student in my class.'],
    ['valid', "Nothing without wings can fly. Pigs have no wings. So pigs can't fly."],
    [
      'valid',
      "People who live in glass houses shouldn't throw stones. Ann lives in a glass house. So Ann should not throw stones.",
    ],
    [
      'valid',
      "Every senator who voted yes was reelected. Smith is a senator. Smith was not reelected. So Smith didn't vote yes.",
    ],
    ['valid', 'Some laws are unjust. Whatever is unjust ought to be changed. So some laws ought to be changed.'],
    [
      'valid',
      'All things made of wood can be used as fuel. Stone cannot be used as fuel. Therefore stone is not made of wood.',
    ],
    ['valid', 'Everything we eat is organic. Nothing organic is cheap. So nothing we eat is cheap.'],
    ['valid', 'Nobody under 18 may enter. Tim is under 18. So Tim may not enter.'],
    ['valid', 'Blessed are the meek. All monks are meek. So all monks are blessed.'],
    ['valid', 'No statue can be moved to tears. A spaniel may be moved to tears. Spaniels are not statues.'],
    [
      'valid',
      'No experienced person is incompetent. Perkins is always stumbling. No competent person is always stumbling. Perkins is inexperienced.',
    ],
    [
      'valid',
      'Thoughtless people do mischief. No thoughtful person forgets a promise. No one who forgets a promise fails to do mischief.',
    ],
  ],
  'that tempt a reader to split a term': [
    ['invalid or unread', 'Ida is a cook who was trained by monks in Lyon. So Ida is in Lyon.'],
    ['invalid or unread', 'Some cats eat fish that are not fresh. So some cats are not fresh.'],
    [
      'invalid or unread',
      'All owners of dogs that bark are annoyed. Tom barks. Tom is an owner of dogs. So Tom is annoyed.',
    ],
    ['invalid or unread', 'Tom works in Paris. Tom lives in Rome. So Tom works in Rome.'],
    ['invalid or unread', 'Tom painted houses. All houses are buildings. So Tom is a building.'],
    ['invalid or unread', 'All birds have wings and feathers. So all birds are feathers.'],
    ['invalid or unread', 'Tom likes dogs and cats. All cats purr. So Tom purrs.'],
    ['invalid or unread', 'Tom or Ann is a doctor. So Tom is a doctor.'],
    ['invalid or unread', 'All guinea pigs are rodents. All pigs oink. So some rodents oink.'],
    ['invalid or unread', 'Tom knows the earth is round. All round things roll. So Tom rolls.'],
    ['invalid or unread', 'Tom wants to be a doctor. All doctors are rich. So Tom is rich.'],
    ['invalid or unread', 'Tom is a possible winner. All winners are happy. So Tom is happy.'],
    ['invalid or unread', 'Not all cats are black and white. So no cats are black.'],
    ['invalid or unread', 'Everyone loves someone. So someone loves everyone.'],
    ['invalid or unread', 'No students read all books. Tom is a student. So Tom does not read books.'],
    [
      'invalid or unread',
      'Tom does not like some cats. Everyone who does not like some cats is odd. Ann likes some cats. So Ann is not odd.',
    ],
    ['invalid or unread', 'A man is waiting outside. Tom is a man. So Tom is waiting outside.'],
    ['invalid or unread', 'A friend of mine plays chess. Tom is a friend of mine. So Tom plays chess.'],
  ],
}
