import {
  button,
  expect,
  heading,
  LAPTOP,
  link,
  PHONE,
  PROJECTOR,
  region,
  test,
} from '../support/fixtures.ts';
import { expectTranslated, wordsIn } from '../support/languages.ts';
import { trackScripts } from '../support/scripts.ts';

const YOU_CAME =
  'You came {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {total}';
const [sk, ru, zh] = ['sk', 'ru', 'zh-Hant'].map(wordsIn);

const expectLanguage = (page, language) =>
  expect(page.locator('html')).toHaveAttribute('lang', language);

test('a night has each phone in its own language, and the projector in the organiser’s choice', async ({
  device,
  server,
}) => {
  const host = await server.player('Organiser');
  const { tournamentId } = await host.must('tournament:create', {
    ...{ name: 'Erasmus', game: 'armies', format: 'single', language: 'ru' },
    ...{ tickMs: 10, breakSeconds: 0, together: false },
  });
  const organiser = await device(LAPTOP, { player: host.player });
  await organiser.goto(`/t/${tournamentId}`);
  const projector = await device(PROJECTOR);
  await projector.goto(`/t/${tournamentId}/screen`);
  await expect(heading(projector, ru('Scan to play'))).toBeVisible();

  const players = [];
  for (const [locale, language, name, army] of [
    ['sk-SK', 'sk', 'Ľubica', 'A sword shield\nB wand\nC crossbow'],
    ['ro-MD', 'ro', 'Ștefan', 'A sword'],
    ['ru-KZ', 'ru', 'Алёна', 'A dagger'],
    ['zh-TW', 'zh-Hant', '怡君', 'A gloves'],
  ]) {
    const [phone, words] = [await device({ ...PHONE, locale }), wordsIn(language)];
    await phone.goto(`/t/${tournamentId}`);
    await expectLanguage(phone, language);
    await phone.getByLabel(words('Your name')).fill(name);
    await button(phone, words('Enter the tournament')).tap();
    await expect(heading(phone, name)).toBeVisible();
    await expectTranslated(phone, `entered-${language}`);
    players.push({ phone, words, language, name, army });
  }
  await expectTranslated(projector, 'join');

  async function sendArmy({ phone, words, army }) {
    await button(phone, words('As text')).tap();
    await phone.getByRole('textbox', { name: words('Army text') }).fill(army);
    await button(phone, words('Use this army')).tap();
    await button(phone, words('Ready')).tap();
  }
  const read = () => server.read(`tournaments/${tournamentId}`);
  await button(organiser, 'Start').click();
  await button(organiser, 'Add a minute').click();
  await Promise.all(players.map(sendArmy));

  await expect.poll(async () => (await read()).session).toBe(2);
  await button(organiser, 'More').click();
  await organiser.getByLabel('Language of the projector').selectOption('繁體中文');
  await expectLanguage(projector, 'zh-Hant');
  const { standings, pairings } = await read();
  const finalists = pairings
    .find(({ round }) => round === 2)
    .playerIds.map((id) => standings.find(({ playerId }) => playerId === id).name);
  await Promise.all(players.filter(({ name }) => finalists.includes(name)).map(sendArmy));

  await expect(projector.getByRole('list', { name: zh('Podium') })).toContainText('Ľubica');
  await expectTranslated(projector, 'podium');
  const ended = await read();
  expect(ended.log).toMatchObject([{ text: '60 seconds were added.', values: { seconds: 60 } }]);
  for (const { phone, words, language, name } of players) {
    await expect(region(phone, words('Result'))).toContainText(
      words(name === 'Ľubica' ? 'Victory' : 'Defeat'),
    );
    await expectTranslated(phone, `result-${language}`);
    await link(phone, words('Tournament')).tap();
    const { rank } = ended.standings.find((each) => each.name === name);
    if (rank > 1) await expect(heading(phone, words(YOU_CAME, { rank, total: 4 }))).toBeVisible();
    await expect(phone.locator('body')).toContainText(
      words('{seconds} seconds were added.', { context: 'log.secondsAdded', seconds: 60 }),
    );
    await expectTranslated(phone, `end-${language}`);
  }
});

test('a page follows the browser until a language is chosen, and fetches only that one', async ({
  device,
  server,
}) => {
  const { player } = await server.player('Jana');
  const page = await device({ ...PHONE, locale: 'sk-SK' }, { player });
  const weigh = trackScripts(page, server.url);
  await page.goto(`/p/${player.id}`);
  const date = (locale) => new Date().toLocaleDateString(locale, { dateStyle: 'long' });
  await expect(page.getByText(sk('Here since {date}', { date: date('sk') }))).toBeVisible();
  const catalogues = (await weigh()).scripts.map((path) => /\.([\w-]+)\.js$/.exec(path)?.[1]);
  expect(new Set(catalogues)).toEqual(new Set([undefined, 'sk']));

  await page.getByLabel(sk('Language')).selectOption('Русский');
  await expect(page.getByText(ru('Here since {date}', { date: date('ru') }))).toBeVisible();

  // A new tournament takes the page's language.
  await page.goto('/tournaments');
  await page.getByLabel(ru('Name of the tournament')).fill('Пятница');
  await button(page, ru('Create the tournament')).tap();
  await page.waitForURL(/\/t\//);
  expect((await server.read(`tournaments/${page.url().split('/').at(-1)}`)).language).toBe('ru');

  const stranger = await device({ ...PHONE, locale: 'hu-HU' });
  await stranger.goto('/');
  await expectLanguage(stranger, 'en');
  await stranger.goto('/recover?lang=sk');
  await stranger.getByRole('textbox').fill('aaaa-aaaa-aaaa-aaaa');
  await stranger.keyboard.press('Enter');
  const refusal = sk('this code is mistyped, or a newer one has replaced it', {
    context: 'players.wrongRecoveryCode',
  });
  await expect(stranger.getByRole('alert')).toContainText(refusal, { ignoreCase: true });
});

test('a page whose catalogue did not arrive says so in its language, and starts once it does', async ({
  device,
}) => {
  const page = await device({ ...PHONE, locale: 'ru' });
  await page.route('**/*.ru.js', (route) => route.abort());
  await page.goto('/');
  const notice = ru('Waiting for the connection', { context: 'notice.cutOff' });
  await expect(heading(page, notice)).toBeVisible();
  await page.unrouteAll();
  await expect(page.getByLabel(ru('Your name'))).toBeVisible();
});
