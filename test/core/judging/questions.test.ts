import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { DEFAULT_CONVENTIONS } from '../../../src/core/argument/conventions.ts'
import { explain } from '../../../src/core/judging/explain.ts'
import { judge } from '../../../src/core/judging/judge.ts'
import { normalForm } from '../../../src/core/judging/normal-form.ts'
import { readArgument } from '../../../src/core/reading/read-argument.ts'
import { Editor } from '../../../src/core/review/edits.ts'
import { suggest } from '../../../src/core/review/suggestions.ts'
import { expectVerdicts, judgeText } from '../verdicts.ts'

const answered = (text, answers) => {
  const links = answers.map(([{ question, a, b }, same]) => ({ question, a, b, same, by: 'person', source: 'Ada' }))
  return judge({ ...readArgument(text), links }, DEFAULT_CONVENTIONS)
}
const formOf = (text) => normalForm(readArgument(text), judgeText(text))

describe('an open question keeps an item unread, and either answer settles it', () => {
  test.each([
    [undefined, 'All sofas are soft. Some gifts are couches. So some gifts are soft.'],
    [undefined, 'All goods are taxable. Some deeds are good. So some deeds are taxable.'],
    ['opposite', 'No wet socks are warm. Some socks are warm. So some socks are dry.'],
    ['topic', 'All kayaks are narrow. Narrow boats are fast. So all kayaks are fast.'],
    ['among', 'All tall people are rich. All giraffes are tall. So all giraffes are rich.'],
    ['among', 'Everyone who has four legs is steady. All tables have four legs. So all tables are steady.'],
    ['among', 'People are either kind or cruel. Omar is not cruel. So Omar is kind.'],
    ['carried', 'All ants are insects. So all big ants are big insects.'],
    [undefined, 'All who hope to work in a bakery rise early. Ida wants to work in a bakery. So Ida rises early.'],
    ['opposite', 'No hornless goats butt. All my goats butt. So all my goats have horns.'],
    ['among', 'A person is either a saver or a lavish person. Omar is not a saver. So Omar is lavish.'],
    ['under', 'All dogs bark. Some snacks are hot dogs. So some snacks bark.'],
    ['under', 'No animals are ferns. Every animal that is a beagle barks. Rex is a beagle. So Rex barks.'],
    ['under', 'No books that are poetry sell well. Some gifts are poetry books. So some gifts do not sell well.'],
    ['under', 'All lions roar. Some swimmers are sea lions. So some swimmers roar.'],
  ])('%s: %s', (kind, text) => {
    const { verdict, questions, riskReasons } = judgeText(text)
    expect([verdict, questions.map(({ question }) => question)]).toEqual(['unread', [kind]])
    expect(riskReasons[0]).toContain(questions[0].a)
    expect([true, false].map((same) => answered(text, [[questions[0], same]]).validity)).toEqual([true, false])
  })

  test('a relation between terms can only be called beside the point', () => {
    const text = 'All wolves are mammals. So all tracks of wolves are tracks of mammals.'
    const { questions } = judgeText(text)
    expect(questions.map(({ question }) => question)).toEqual(['relation'])
    expect([true, false].map((same) => answered(text, [[questions[0], same]]).validity)).toEqual([null, false])
  })

  test('a term that holds an individual of the argument may hide a relation', () => {
    const { questions } = judgeText('Eiffel is an engineer. Ida admires Eiffel. So Ida is an admirer of an engineer.')
    expect(questions.map(({ question }) => question)).toContain('relation')
  })

  test('an argument can be two answers away from valid', () => {
    const text = 'All cars are sofas. All couches are soft. So all automobiles are soft.'
    const { questions } = judgeText(text)
    const yes = questions.map((question) => [question, true])
    expect([1, 2].map((count) => answered(text, yes.slice(0, count)).validity)).toEqual([null, true])
  })
})

test('a question needs evidence, and counts only if the verdict turns on it', () => {
  expectVerdicts([
    ['invalid', 'All sofas are soft. Some gifts are kettles. So some gifts are soft.'],
    ['invalid', 'Some sofas are soft. Some gifts are couches. So some gifts are soft.'],
    ['invalid', 'All sofas are couches. All couches are soft. So all soft things are sofas.'],
    ['invalid', 'All people are mortal. Socrates is mortal. So Socrates is a person.'],
    // To merge them would only make the premises contradict each other.
    ['invalid', 'All sofas are soft. No couches are soft. So all kettles are red.'],
  ])
})

test('an argument whose sentences hardly share a term never ranks as safe', () => {
  expect(judgeText('All owls hoot. All kettles are shiny. So some pens are red.').risk).toBeGreaterThan(0.3)
})

test('what the rules assume is listed, and can be undone', () => {
  for (const text of [
    'All pilots are careful. No careful things are unreliable. So all pilots are reliable.',
    'All surgeons are careful. No careful people are gamblers. So no surgeons are gamblers.',
    'All colours are hues. Some paints are colors. So some paints are hues.',
  ]) {
    const { validity, merges } = judgeText(text)
    const undone = merges.map((merge) => answered(text, [[merge, false]]).validity)
    expect([validity, undone.includes(false)], text).toEqual([true, true])
  }
})

test('a term is split only where one of its parts occurs elsewhere', () => {
  expect(formOf('All honest men are poor. Some lawyers are honest men. So some lawyers are poor.')).toBe(
    'All A are B. Some C are A. Some C are B.',
  )
  expect(formOf('All honest men are poor. Some men are not poor. So some men are not honest.')).toBe(
    'All (A and B) are C. Some B are not C. Some B are not A.',
  )
  expect(formOf('All cats and dogs are pets. All dogs and cats are furry. So some pets are furry.')).toBe(
    'All A are B. All A are C. Some B are C.',
  )
  expectVerdicts([
    ['valid', 'Omar is shy and quiet. No shy and quiet person likes parties. So Omar does not like parties.'],
    ['unread', 'All smart watches are toys. All watches tick. Some gifts are smartwatches. So some gifts are toys.'],
  ])
})

test('each of several conclusions is judged and explained by itself', () => {
  const argument = readArgument('All vans are cars. All cars are heavy. So all vans are heavy. So all cars are vans.')
  const judgement = judge(argument, DEFAULT_CONVENTIONS)
  expect([judgement.validity, judgement.sentence]).toEqual([false, 3])
  const proofs = judgement.conclusions.map((one) => explain(argument, judgement, DEFAULT_CONVENTIONS, one).proof.length)
  expect(proofs.map(Boolean)).toEqual([true, false])
  expectVerdicts([['unread', 'All vans are cars. So some cars are vans. So half of the vans are cars.']])
})

test('relation tells a false conclusion from one that is left open', () => {
  const relationOf = (claim) => judgeText(`All vans are cars. No cars are toys. So ${claim}.`).relation
  expect(['no vans are toys', 'some vans are toys', 'all cars are vans'].map(relationOf)).toEqual([
    'entailment',
    'contradiction',
    'neutral',
  ])
})

test('what words mean never turns valid into invalid, or the reverse', () => {
  const meaningful = ['sofas', 'couches', 'dogs', 'animals', 'surgeons', 'smokers']
  const meaningless = ['blorps', 'wugs', 'fendles', 'kazzims', 'trovants', 'glimmets']
  const term = fc.nat(meaningful.length - 1)
  const statement = fc.tuple(
    fc.constantFrom('All # are #.', 'No # are #.', 'Some # are #.', 'Some # are not #.'),
    term,
    term,
  )
  fc.assert(
    fc.property(fc.array(statement, { minLength: 2, maxLength: 4 }), (statements) => {
      const [withMeaning, without] = [meaningful, meaningless].map((words) => {
        const text = statements.map(([form, s, p]) => form.replace('#', words[s]).replace('#', words[p])).join(' ')
        return judgeText(text).validity
      })
      expect([without, null]).toContain(withMeaning)
    }),
    { seed: 12, numRuns: 500 },
  )
})

test('terms that share a word, but differ in a name or in half their words, are two terms', () => {
  expectVerdicts([
    ['invalid', 'Every loyal buyer of Lux soap is tidy. Ida is a loyal buyer of Dove soap. So Ida is tidy.'],
    ['invalid', 'All cows eat grass. So all cows eat meat.'],
  ])
})
test('an unknown word beside a long term makes a question', () => {
  expectVerdicts([
    ['unread', 'Ida is perforce a buyer of Tansy soap. All buyers of Tansy soap are clean. So Ida is clean.'],
  ])
})

test('a condition does not say that anything meets it', () => {
  expectVerdicts([
    ['invalid', 'No guest is admitted unless he is a member. So some guests are not members.'],
    ['valid', 'No guest who is not a member is admitted. So some guests are not members.'],
  ])
})

describe('"someone who" may speak of some, or of all', () => {
  test.each([
    'Someone who smokes is an addict. Tom smokes. So Tom is an addict.',
    'Someone who smokes is not fit. Tom smokes. So Tom is not fit.',
    'Jemand, der raucht, ist krank. Tom raucht. Also ist Tom krank.',
    'Etwas, das fliegt, ist leicht. Alle Vögel fliegen. Also sind alle Vögel leicht.',
    'Iemand die rookt, is ziek. Tom rookt. Dus Tom is ziek.',
    'Alguien que fuma es un adicto. Tomás fuma. Por lo tanto, Tomás es un adicto.',
    "Quelqu'un qui fume est malade. Paul fume. Donc Paul est malade.",
    'Qualcuno che fuma è malato. Paolo fuma. Quindi Paolo è malato.',
    'Alguém que fuma é doente. Paulo fuma. Logo, Paulo é doente.',
    'Кто-то, кто курит, болен. Иван курит. Следовательно, Иван болен.',
  ])('and both readings are offered: %s', (text) => {
    const judgement = judgeText(text)
    expect(judgement.questions).toEqual([{ about: 'reading', sentence: 0 }])
    const offered = suggest(new Editor(readArgument(text), 'Ada'), judgement, DEFAULT_CONVENTIONS)
    expect(offered.map(({ validity }) => validity)).toEqual([false, true])
  })

  test('but it is no question where both readings give one verdict', () =>
    expectVerdicts([
      ['valid', 'Someone who smokes is an addict. All addicts are ill. So someone who smokes is ill.'],
      ['invalid', 'Someone who smokes is an addict. Tom is an addict. So Tom smokes.'],
    ]))
})
