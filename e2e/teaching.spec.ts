import { expect, test } from './app.ts'

const NOUNS = 'ikan batu kayu mawar sapi rumah burung meja kursi pohon'.split(' ')
const indonesian = (minor: string, n: number) => {
  const [a, b, c] = [0, 1, 2].map((step) => NOUNS[(n + step) % NOUNS.length])
  return { language: 'id', text: `Semua ${b} adalah ${c}. ${minor} ${a} adalah ${b}. ${minor} ${a} adalah ${c}.` }
}
const ITEMS = [...Array(4).fill('Semua'), 'Tidak semua', ...Array(5).fill('Beberapa')].map(indonesian)

async function correct(app, type: string, subject: string, predicate: string) {
  await app.press(type)
  await app.page.getByLabel('Subject', { exact: true }).fill(subject)
  await app.page.getByLabel('Predicate', { exact: true }).fill(predicate)
  await app.press('Enter')
}

async function teach(app, offer: string, preview: RegExp) {
  await expect(app.item).toContainText(offer)
  await app.press('Shift+Y')
  await expect(app.page.getByRole('dialog')).toContainText(preview)
  await app.press('Enter')
  await app.finished(/^Teach/)
}

const verdicts = async (app) => (await app.exportedRows()).map(({ validity }) => validity)

test('two corrections teach a language, and its training pairs teach it again', async ({ app }) => {
  await app.open(...ITEMS)
  await correct(app, 'a', 'batu', 'kayu')
  await teach(app, '“semua S adalah P” means “All S are P.”', /9 items.*3 verdicts/s)
  await expect(app.verdict).toContainText('✓ Valid')
  await expect(app.item.getByText('Taught', { exact: true })).toHaveCount(2)

  await app.choose('Order', 'Teaches most first')
  await expect(app.item).toContainText('Beberapa')
  const [, subject, predicate] = /Beberapa (\w+) adalah (\w+)/.exec(await app.item.innerText())!
  await correct(app, 'i', subject!, predicate!)
  await teach(app, '“beberapa S adalah P” means “Some S are P.”', /4 verdicts/)
  await expect(app.verdict).toContainText('✓ Valid')
  const taught = [...Array(4).fill(true), null, ...Array(5).fill(true)]
  expect(await verdicts(app)).toEqual(taught)
  const pairs = app.write('pairs.jsonl', await app.export('Training pairs'))

  await app.command('List the fixes')
  const switches = app.page.getByRole('switch')
  await expect(switches).toHaveCount(2)
  await switches.first().uncheck()
  await expect(app.page.getByRole('dialog')).toContainText('Off')
  await app.press('Escape')
  expect((await verdicts(app)).filter((validity) => validity === null)).toHaveLength(5)

  await app.command('Delete this data set')
  await app.page.getByRole('dialog').getByRole('checkbox').check()
  await app.button('Delete').click()
  await app.finished(/are gone/)
  await app.open(...ITEMS.map(({ text }) => text))
  await app.answerDialogsWith(pairs)
  await app.command('Learn from training pairs')
  await app.finished(/^Learned 2/)
  expect(await verdicts(app)).toEqual(taught)
})

test('an ending is answered once, and a correction withdraws its pattern', async ({ app }) => {
  const polish = ([a, b, c]: string[]) => ({
    language: 'pl',
    text: `Każdy ${a} jest ${b}em. Każdy ${b} jest ${c}em. Każdy ${a} jest ${c}em.`,
  })
  await app.open(
    ...['lis kot pilot', 'aktor student pacjent', 'turysta klient poseł'].map((nouns) => polish(nouns.split(' '))),
  )
  await correct(app, 'a', 'lis', 'kotem')
  await teach(app, '“każdy S jest P”', /2 items/)
  await expect(app.item).toContainText('Are “kotem” and “kot” one term?')
  await app.press('Shift+Y')
  await expect(app.page.getByRole('dialog')).toContainText(/differ only by “-em”.*2 verdicts/s)
  await app.press('Enter')
  await app.finished(/^Teach forms/)
  expect(await verdicts(app)).toEqual([true, true, true])

  await app.press('ArrowDown')
  await expect(app.item).toHaveAttribute('data-item', '2')
  await app.press('e')
  await app.saved()
  expect((await verdicts(app))[2]).toBeNull()
  await app.press('ControlOrMeta+z')
  await app.finished(/^Undone/)
  expect(await verdicts(app)).toEqual([true, true, true])
})
