import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { argumentSchema } from '../../../src/core/argument/schemas.ts'
import { DEFAULT_CONVENTIONS } from '../../../src/core/argument/conventions.ts'
import { judge } from '../../../src/core/judging/judge.ts'
import { whatFollows } from '../../../src/core/judging/what-follows.ts'
import { readArgument } from '../../../src/core/reading/read-argument.ts'
import { Editor } from '../../../src/core/review/edits.ts'
import { feedbackIn } from '../../../src/core/teaching/feedback.ts'
import { Lessons } from '../../../src/core/teaching/lessons.ts'
import { patternOf } from '../../../src/core/teaching/pattern.ts'
import { straysIn } from '../../../src/core/teaching/survey.ts'
import { teachingOrder } from '../../../src/core/teaching/waiting.ts'
import { forms, lesson, taught } from './teacher.ts'

const all = lesson('id', 'A', 'Semua [pudel] adalah {anjing}.', { concludes: false })
const some = lesson('id', 'I', 'Beberapa [pudel] adalah {anjing}.')
const so = lesson('id', 'A', 'Jadi, semua [pudel] adalah {hewan}.', { concludes: true })
const BARBARA = 'Semua mawar adalah bunga. Semua bunga adalah tanaman. Semua mawar adalah tanaman.'

describe('a pattern', () => {
  test.each([
    [all, 'semua S adalah P'],
    [lesson('ja', 'A', 'すべての[ネコ]は{動物}である。'), 'すべてのSはPである'],
    [lesson('tr', 'A', 'Bütün [kedi]ler {hayvan}dır.'), 'bütün S-ler P-dır'],
    [lesson('en', 'E', 'Therefore, nary a [goose] is a {fish}.'), 'nary a S is a P'],
  ])('is the sentence without its terms: %#', (fix, wording) => expect(patternOf(fix).wording).toBe(wording))

  test('needs terms that are in the sentence, and a word besides', () => {
    expect(patternOf({ ...all, reading: { ...all.reading, subject: { text: 'poodles' } } })).toBeUndefined()
    expect(patternOf(lesson('id', 'A', '[Pudel] {anjing}.'))).toBeUndefined()
  })

  test.each([
    [all, BARBARA],
    [
      lesson('ja', 'A', 'すべての[猫]は{動物}である。'),
      'すべてのバラは花である。すべての花はいきものである。すべてのバラはいきものである。',
    ],
    [lesson('th', 'A', '[แมว]ทุกตัวเป็น{สัตว์}'), 'หมาทุกตัวเป็นเพื่อน\nเพื่อนทุกตัวเป็นครู\nหมาทุกตัวเป็นครู'],
    [lesson('ar', 'A', 'كل [قط] {حيوان}.'), 'كل صقر طائر جارح. كل طائر جارح صياد. كل صقر صياد.'],
    [
      lesson('ko', 'A', '모든 [고양이]는 {동물}이다.'),
      '모든 장미는 나무이다. 모든 나무는 식물이다. 모든 장미는 식물이다.',
    ],
    [
      lesson('tr', 'A', 'Bütün [kedi]ler {hayvan}dır.'),
      'Bütün arılar böcekdir. Bütün böcekler canlıdır. Bütün arılar canlıdır.',
    ],
  ])('reads every sentence of its shape: %#', (fix, text) => {
    const { form, argument } = taught([{ ...fix, strays: [] }], text)
    expect(form).toBe('AAA-1')
    expect(argumentSchema.parse(argument)).toEqual(argument)
  })

  test('takes no text for notation', () => {
    const odd = lesson('id', 'A', '[x1] * | <a> & # ^ $ ~ {y1}')
    expect(taught([odd], 'aa * <a> & # ^ $ ~ bb\naa zz <a> & # ^ $ ~ bb').pivots[1]).toBeNull()
  })

  test('adds a wording to one of our languages, inside its frames', () => {
    const nary = lesson('en', 'E', 'Narry one [goose] be {fishy}.')
    const text = 'Narry one cat be green. All tabbies are cats. So it is false that narry one tabby be green.'
    expect(taught([nary], text).pivots).toEqual(['No cat are green.', 'All tabbies are cats.', 'Some tabby are green.'])
  })

  test('makes its new words logical for our own rules too', () => {
    const text = 'Zonk cats are pets. All pets are tame. So zonk cats are tame.'
    expect(readArgument(text).sentences[0].read).toBeDefined()
    expect(taught([lesson('en', 'E', 'Zonk [dogs] be {fish}.')], text).verdict).toBe('unread')
  })

  test('is matched to an item whose language is not declared, and to no other', () => {
    const fix = lesson('tok', 'A', '[soweli] ale li {pona}.')
    const text = 'waso ale li suli. suli ale li wawa. waso ale li wawa.'
    expect(taught([fix], text, { language: null })).toMatchObject({ validity: true, argument: { language: 'tok' } })
    expect(taught([fix], text, { language: 'fi' }).verdict).toBe('unread')
  })
})

describe('a frame that was never taught stays unread', () => {
  const polish = lesson('pl', 'I', 'Niektóre [koty] są {czarne}.')
  test.each([
    [[all], 'Tidak semua mawar adalah bunga. Semua bunga adalah tanaman. Semua mawar adalah tanaman.', [0]],
    [[all], 'Semua mawar adalah bukan bunga. Semua bunga adalah tanaman. Semua mawar adalah tanaman.', [0]],
    [[all], 'Semua mawar mungkin adalah bunga. Semua bunga adalah tanaman. Semua mawar adalah tanaman.', [0]],
    [[all], 'Semua mawar adalah bunga? Semua bunga adalah tanaman. Semua mawar adalah tanaman.', [0]],
    [[polish], 'Niektóre psy są małe. Niektóre ryby nie są małe. Niektóre ryby nie są psy.', [1, 2]],
    [[lesson('ja', 'A', '[猫]は{動物}である。')], '一部の犬は鳥である。鳥は魚である。一部の犬は魚である。', [0, 2]],
    [
      [lesson('ja', 'A', 'すべての[猫]は{動物}である。')],
      'すべての犬は鳥である。すべての鳥は魚であるとは限らない。すべての犬は魚である。',
      [1],
    ],
  ])('%#', (lessons, text, unread) => {
    for (const standard of ['entailment', 'semeval']) {
      const { verdict, pivots } = taught(lessons, text, { conventions: { standard, existentialImport: true } })
      expect(verdict).toBe('unread')
      for (const sentence of unread) expect(pivots[sentence]).toBeNull()
    }
  })

  test('wherever an unknown word is put into one sentence, or into several', () => {
    const places = fc.array(fc.option(fc.integer({ min: 0, max: 4 }), { freq: 2 }), { minLength: 3, maxLength: 3 })
    fc.assert(
      fc.property(places, (at) => {
        // With the word beside a term each time that it occurs, as subject and as predicate, it is part of the term.
        fc.pre(at.some((place) => place !== null) && !(at[0] >= 3 && (at[1] === 1 || at[1] === 2)))
        const sentences = BARBARA.slice(0, -1).split('. ')
        const text = sentences.map((one, i) =>
          one
            .split(' ')
            .toSpliced(at[i] ?? 0, 0, ...(at[i] === null ? [] : ['tak']))
            .join(' '),
        )
        expect(taught([all], `${text.join('. ')}.`).verdict).toBe('unread')
      }),
      { seed: 1, numRuns: 200 },
    )
  })

  test('but a look at the data clears the long terms that hold no such word', () => {
    const sample = Array.from({ length: 30 }, () =>
      readArgument('Niektóre ryby nie są małe. Niektóre ryby są duże.', 'pl'),
    )
    const surveyed = { ...polish, strays: straysIn(sample, 'pl', [polish]) }
    expect(surveyed.strays).toEqual(['nie'])
    const text = (subject) => `Niektóre psy są małe. Niektóre ${subject} są małe. Niektóre ${subject} są psy.`
    expect(taught([polish], text('ryby morskie')).verdict).toBe('unread')
    expect(taught([surveyed], text('ryby morskie')).verdict).toBe('invalid')
    expect(taught([surveyed], text('ryby nie')).verdict).toBe('unread')
  })

  test('and keeps an argument from being invalid, whatever form it gives the term', () => {
    const every = lesson('pl', 'A', 'Każdy [kot] to {ssak}.')
    const text = 'Każdy pies to ssak. Każdy wilk to ssak. Psami są wilki. Każdy wilk to pies.'
    expect(taught([every], text).questions).toEqual([{ about: 'reading', sentence: 2 }])
  })
})

describe('several patterns', () => {
  test('the most specific wins', () => {
    const lessons = [lesson('tr', 'I', 'Bazı [kuşlar] {uçar}.'), lesson('tr', 'O', 'Bazı [kuşlar] {uç}maz.')]
    expect(taught(lessons, 'Bazı atlar koşmaz. Bazı atlar koşmaz.').pivots[0]).toBe('Some atlar are not koş.')
  })

  test('two that disagree make a question', () => {
    const { verdict, riskReasons } = taught([all, lesson('id', 'E', 'Semua [ikan] adalah {batu}.')], BARBARA)
    expect(verdict).toBe('unread')
    expect(riskReasons[0]).toContain('read it in two ways')
  })

  test('a lead-in that changes nothing serves every pattern, and marks the conclusion', () => {
    const text = 'Jadi, beberapa mawar adalah tanaman. Beberapa mawar adalah bunga. Semua bunga adalah tanaman.'
    expect(taught([so, some, all], text)).toMatchObject({ form: 'AII-1', argument: { conclusion: 0 } })
  })

  test('a negation serves only the frame that it was taught with', () => {
    const lessons = [all, some, lesson('id', 'O', 'Tidak semua [pudel] adalah {anjing}.')]
    expect(taught(lessons, 'Tidak beberapa ikan adalah batu. Semua ikan adalah batu.').pivots[0]).toBeNull()
  })
})

describe('forms of a word', () => {
  const every = lesson('pl', 'A', 'Każdy [kot] jest {ssakiem}.')
  const TEXT = 'Każdy wilk jest kotem. Każdy kot jest ssakiem. Każdy wilk jest ssakiem.'

  test('are a question, even where no answer would make the argument valid', () => {
    expect(taught([every], TEXT).questions).toEqual([{ about: 'terms', a: 'kotem', b: 'kot' }])
    const fallacy = taught([every], 'Każdy wilk jest kotem. Każdy ssak jest wilk. Każdy kot jest ssak.')
    expect(fallacy.verdict).toBe('unread')
    expect(judge(new Editor(fallacy.argument, 'Ana').link('kotem', 'kot', true), DEFAULT_CONVENTIONS).verdict).toBe(
      'invalid',
    )
  })

  test('leave it open what follows', () => {
    const { argument } = taught([every], 'Każdy wilk jest kotem. Każdy kot jest ssakiem. Każdy ssakiem jest wilk.')
    const premises = { ...argument, sentences: argument.sentences.slice(0, 2), conclusion: 1 }
    expect(whatFollows(premises, DEFAULT_CONVENTIONS)).toMatchObject({
      state: 'open',
      questions: [{ a: 'kotem', b: 'kot' }],
    })
  })

  test('are answered once for each ending', () => {
    expect(taught([every, forms('pl', 'lis', 'lisem')], TEXT).form).toBe('AAA-1')
    expect(taught([every, forms('pl', 'lis', 'lisami')], TEXT).verdict).toBe('unread')
  })

  test('that change inside are answered once for the word, with any known ending', () => {
    const text = 'Każdy wilk jest psami. Każdy pies jest ssakiem. Każdy wilk jest ssakiem.'
    expect(taught([every], text).questions).toEqual([{ about: 'terms', a: 'psami', b: 'pies' }])
    const known = [forms('pl', 'pies', 'psiak'), forms('pl', 'lew', 'lwami')]
    expect(taught([every, ...known], text).verdict).toBe('unread')
    const plural = [forms('pl', 'orzeł', 'orły'), forms('pl', 'koty', 'kotami')]
    expect(taught([every, ...plural], text.replace('psami', 'orłami').replace('pies', 'orzeł')).validity).toBe(true)
  })

  test('that change inside as a taught word does are joined only where each would stand alone', () => {
    const all = lesson('ar', 'A', 'كل [قط] {حيوان}.')
    const plural = forms('ar', 'جمل', 'جمال')
    expect(taught([all], 'كل تل جبال. كل جبل مكان. كل تل مكان.').verdict).toBe('unread')
    expect(taught([all, plural], 'كل تل جبال. كل جبل مكان. كل تل مكان.').validity).toBe(true)
    expect(
      taught([all, plural], 'كل تل جبال. كل جبال تل. كل جبل مكان. كل مكان جبل. كل تل مكان.').argument.links,
    ).toEqual([])
  })

  test('in readings that a person made by hand are a question too', () => {
    const text = 'Lwy ryczą. Nie ma lwem. Ryczą ma.'
    let argument = readArgument(text, 'pl')
    const terms = [
      ['Lwy', 'ryczą'],
      ['ma', 'lwem'],
      ['Ryczą', 'ma'],
    ]
    terms.forEach(([subject, predicate], at) => {
      argument = new Editor(argument, 'Ana').setReading(at, {
        type: 'A',
        subject: { text: subject },
        predicate: { text: predicate },
      })
    })
    expect(new Lessons([every]).apply(argument).doubtful).toEqual([['Lwy', 'lwem']])
  })

  test('stay a question where joining them would make the two terms of a sentence one', () => {
    const endings = [forms('pl', 'rolnicy', 'rolnik'), forms('pl', 'sowa', 'sowy')]
    const text = 'Każdy rybak jest ssak. Każdy ryba jest ssak. Każdy ryby jest rybacy.'
    expect(taught([every, ...endings], text)).toMatchObject({ verdict: 'unread', argument: { links: [] } })
  })

  test('are never joined where one sentence has both', () => {
    const text = 'Każdy bar jest barem. Każdy bar jest barem.'
    expect(taught([every, forms('pl', 'lis', 'lisem')], text).argument.links).toEqual([])
  })
})

describe('reviews', () => {
  test('a taught reading raises the risk until its pattern is confirmed', () => {
    const fresh = taught([all], BARBARA)
    expect(fresh.riskReasons).toEqual(['A taught pattern that is not yet confirmed read sentences 1, 2 and 3'])
    const feedback = { confirmed: feedbackIn(fresh.argument).kept, corrections: [] }
    expect(taught([all], BARBARA, { feedback }).risk).toBeLessThan(0.05)
  })

  const feedbackOf = (argument) => ({ confirmed: [], corrections: feedbackIn(argument).corrections })

  test('another type for one of its sentences withdraws a pattern', () => {
    const corrected = new Editor(taught([all], BARBARA).argument, 'Ana').setType(0, 'E')
    expect(taught([all], BARBARA, { feedback: feedbackOf(corrected) }).pivots).toEqual([null, null, null])
  })

  test('a correction that finds a word of the frame in a term narrows it', () => {
    const surveyed = { ...all, strays: [] }
    const text = 'Semua mawar tak adalah bunga. Semua bunga adalah tanaman. Semua mawar tak adalah tanaman.'
    const retyped = new Editor(taught([surveyed], text).argument, 'Ana').setType(0, 'E')
    const feedback = feedbackOf(new Editor(retyped, 'Ana').setTerm(0, 'subject', 'mawar'))
    expect(taught([surveyed], text, { feedback }).verdict).toBe('unread')
    expect(taught([surveyed], BARBARA, { feedback }).validity).toBe(true)
  })

  test('teaching an argument again changes nothing', () => {
    const { argument } = taught([all, so], `${BARBARA} Entah apa.`)
    expect(new Lessons([all, so]).apply(argument)).toEqual(argument)
  })
})

test('any lesson and any text give a well-formed argument, whose taught terms are spans', () => {
  const pieces = "semua adalah tidak kot kotem İ ı の は ネコ 猫 ไม่ ال كل ، ؟ - ' , . . ? * | { } ( S P A 3 😀".split(
    ' ',
  )
  const word = fc.constantFrom(...pieces.filter((piece) => !'{}'.includes(piece)))
  const words = (minLength) =>
    fc.array(fc.tuple(word, fc.constantFrom(' ', '')), { minLength, maxLength: 4 }).map((all) => all.flat().join(''))
  const marked = fc.tuple(words(0), words(1), words(0), words(1), words(0))
  const language = fc.constantFrom('id', 'en', 'zh')
  fc.assert(
    fc.property(
      language,
      fc.array(marked, { minLength: 1, maxLength: 3 }),
      words(1),
      words(1),
      words(0),
      (tag, all, a, b, more) => {
        const patterns = all.map(([x, s, y, p, z]) => lesson(tag, 'A', `${x}[${s}]${y}{${p}}${z}`))
        const text = [...patterns, ...patterns].map((one) => one.text).join('\n')
        for (const item of [text, `${text}\n${more}`, more]) {
          const { argument } = taught([...patterns, forms(tag, a, b)], item)
          expect(argumentSchema.safeParse(argument).error).toBeUndefined()
          for (const { text: sentence, read } of argument.sentences.filter((one) => one.read?.taught))
            for (const term of [read.reading.subject, read.reading.predicate])
              expect(sentence.startsWith(term.text, term.start)).toBe(true)
        }
      },
    ),
    { seed: 2, numRuns: 150 },
  )
})

test('the frame that most items wait for comes first, and each only once', () => {
  const nouns = 'ikan batu kayu mawar sapi rumah burung meja kursi pohon'.split(' ')
  const itemOf = (first, at) => {
    const [a, b, c] = [0, 1, 2].map((step) => nouns[(at + step) % nouns.length])
    const argument = readArgument(`${first} ${a} adalah ${b}. Semua ${b} adalah ${c}. Semua ${a} adalah ${c}.`, 'id')
    const known = new Lessons([all]).apply(argument)
    return { first, argument: known, questions: judge(known, DEFAULT_CONVENTIONS).questions }
  }
  const items = [...Array(4).fill('Setiap'), ...Array(9).fill('Beberapa')].map(itemOf)
  expect(teachingOrder(items).map(({ first }) => first)).toEqual(['Beberapa', 'Setiap'])
})
