// Reads the pages of every game in a longer language, for English and for text that does not fit.
import { createRng, FIXED_SEED } from '../../shared/engine/rng.ts';
import { army } from '../../shared/games/armies/testing/armies.ts';
import { games } from '../../shared/games/registry.ts';
import { button, expect, heading, LAPTOP, PHONE, region, test } from '../support/fixtures.ts';
import { expectTranslated, TRIED_LANGUAGE, wordsIn } from '../support/languages.ts';
import { unit } from './builder-support.ts';
import { bans, part, slot } from './campaign-support.ts';

const words = wordsIn(TRIED_LANGUAGE);
const WIDER = [{ width: 1024, height: 768 }, LAPTOP.viewport];
const NAMES = ['Грач', 'Пика', 'Мох', 'Ирис', 'Тарн', 'Лада'];
/** The coach soon finds what the first of them lacked. */
const SMALL_ARMIES = [army('Грач rock'), army('Пика sword', 'Мох spear')];

/** The house bot's loadout, with no English in its names. */
function loadoutFor(id, level) {
  const { bot, presets, competitivePreset } = games.find(id).value;
  const loadout = bot.loadout(presets[competitivePreset], createRng(FIXED_SEED), level);
  const names = NAMES.values();
  return JSON.parse(JSON.stringify(loadout), (key, value) =>
    key === 'name' || key === 'trait' ? names.next().value : value,
  );
}

/** Two players, the first one's phone, and the ways to read its page. */
async function sitDown({ device, server }, game) {
  const [ana, bob] = [await server.player('Анна'), await server.player('Борис')];
  const options = { player: ana.player, game, language: TRIED_LANGUAGE };
  const page = await device({ ...PHONE, reducedMotion: 'reduce' }, options);
  const press = (english, values = {}) => button(page, words(english, values)).first().click();

  async function read(name, landmark) {
    await expect(landmark.first()).toBeVisible();
    await expectTranslated(page, `${game}-${name}`);
  }
  async function readAtEveryWidth(name, landmark) {
    for (const viewport of [...WIDER, PHONE.viewport]) {
      await page.setViewportSize(viewport);
      // Boards measure themselves in one frame, and are laid out in the next.
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
      await read(name, landmark);
    }
  }
  async function readDialog(name, landmark = page.getByRole('dialog')) {
    await read(name, landmark);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  async function start(settings, loadouts = []) {
    const { matchId } = await ana.must('match:create', { game, tickMs: 10, ...settings });
    await bob.must('match:join', { matchId });
    for (const [index, loadout] of loadouts.entries())
      await [ana, bob][index].must('match:submit', { matchId, loadout });
    return matchId;
  }
  return { ana, bob, page, press, read, readAtEveryWidth, readDialog, start };
}

/** For each game: rules that end it soon, and the states that only it has. */
const GAMES = {
  campaign: {
    short: { wins: 1 },
    loadouts: SMALL_ARMIES,
    async result({ page, readAtEveryWidth, press, read }) {
      await readAtEveryWidth('coach', button(page, words('Watch that battle')));
      await press('Watch that battle');
      await read('what-if', part(page, 'what-if'));
    },
  },
  armies: {
    short: { preset: 'budget' },
    loadouts: SMALL_ARMIES,
    async builder({ page, press, read, readAtEveryWidth, readDialog }) {
      await unit(page, 1).click();
      await readAtEveryWidth('unit', part(page, 'unit-editor'));
      await page.keyboard.press('Escape');
      await part(page, 'stalls').getByRole('button').last().click();
      await read('held-item', part(page, 'stalls'));
      await page.keyboard.press('Escape');
      await press('As text');
      await page.getByRole('dialog').getByRole('textbox').fill('');
      await readDialog('text', page.getByRole('dialog').getByRole('alert'));
    },
    async result({ page, readAtEveryWidth }) {
      await readAtEveryWidth('coach', button(page, words('Watch that battle')));
    },
    async replay({ page, press, read, readAtEveryWidth }) {
      await part(page, 'unit').getByRole('button').first().press('Enter');
      await read('unit-details', region(page, words('Unit details')));
      await press('Round log and health chart');
      await readAtEveryWidth('log', page.getByRole('group', { name: words('Log and chart') }));
    },
  },
  towers: {
    short: { preset: 'fair', seconds: 10 },
    async builder({ page, press, readDialog }) {
      await press('As text');
      await page.getByRole('dialog').getByRole('textbox').fill('1 1');
      await readDialog('text', page.getByRole('dialog').getByRole('alert'));
    },
  },
  arena: {
    short: { preset: 'duel', rounds: 40 },
    async builder({ page, press, read }) {
      await press('Less might');
      await read('unspent', page.getByRole('alert'));
      await press('More might');
    },
  },
  impostor: {
    short: { preset: 'duel', cycles: 12 },
    async builder({ page, press, read }) {
      await press('Clear');
      await read('no-route', page.getByRole('alert'));
      await press('Undo');
    },
  },
  bricks: { short: { preset: 'standard', raceTicks: 50 } },
};

for (const [game, own] of Object.entries(GAMES)) {
  test(`the pages of ${game} are translated, and fit`, async ({ device, server }) => {
    const table = await sitDown({ device, server }, game);
    const { ana, bob, page, press, read, readAtEveryWidth, start } = table;
    const { loadouts = [loadoutFor(game, 'easy'), loadoutFor(game, 'hard')] } = own;

    const finished = await start({ rules: own.short }, loadouts);
    const { tick } = await ana.phase(finished, 'finished');
    await page.goto(`/m/${finished}`);
    await (own.result?.(table) ?? readAtEveryWidth('result', part(page, 'result')));
    await press('Replay');
    const slider = page.getByRole('slider');
    await slider.press('End');
    await slider.fill(`${Math.ceil(tick / 2)}`);
    await readAtEveryWidth('replay', slider);
    await own.replay?.(table);

    await page.goto(`/rules/${game}`);
    await read('rules', page.locator('main h2'));

    await page.goto('/');
    await button(page, new RegExp(`^${words('Options')}`)).click();
    await page.getByRole('radio').last().check();
    const lastRule = page.getByRole('dialog').getByRole('textbox').last();
    await lastRule.fill('99999');
    await read('rules-editor', lastRule);

    const matchId = await start({ rules: games.find(game).value.competitivePreset, tickMs: 5000 });
    await ana.must('draft:save', { matchId, loadout: loadouts[1] });
    await page.goto(`/m/${matchId}`);
    await readAtEveryWidth('builder', part(page, 'submit-bar'));
    await own.builder?.(table);
    await press('Ready');
    await bob.must('match:submit', { matchId, loadout: loadouts[0] });
    await read('live', button(page, words('Resign')));
    await bob.must('match:leave', { matchId });
    await read('victory', part(page, 'result'));

    await page.goto(`/workshop/${game}`);
    await readAtEveryWidth(
      'workshop',
      button(page, words('Watch')).and(page.locator(':not([aria-disabled=true])')),
    );
  });
}

test('a campaign’s turn is translated, and fits', async ({ device, server }) => {
  const { ana, bob, page, press, read, readAtEveryWidth, start } = await sitDown(
    { device, server },
    'campaign',
  );
  const rules = { bans, wins: 3, turnSeconds: 600 };
  const matchId = await start({ rules }, ['Грач sword\nМох rock', 'Пика sword\nИрис spear rock']);
  const stalls = part(page, 'stalls').getByRole('button');
  await page.goto(`/m/${matchId}`);
  await readAtEveryWidth('turn', part(page, 'verdict'));
  await part(page, 'last-army').getByRole('button').last().click();
  await read('turn-rival', part(page, 'details'));
  await stalls.filter({ hasText: words('shield', { context: 'item.shield' }) }).click();
  await readAtEveryWidth('turn-held', part(page, 'verdict'));
  await unit(page, 0).click();
  await slot(page, 1, 0).click();
  await read('turn-stowing', part(page, 'wagon'));
  await page.keyboard.press('Escape');
  await unit(page, 0).click();
  await read('turn-unit', part(page, 'turn'));
  await page.keyboard.press('Escape');
  await press('Ready');
  await ana.until(() => ana.last('seat').decision);
  await read('turn-ready', part(page, 'turn-status').getByText('Борис'));

  const spectator = await device(PHONE, { language: TRIED_LANGUAGE });
  await spectator.goto(`/m/${matchId}`);
  await expect(part(spectator, 'readiness')).toHaveCount(2);
  await expectTranslated(spectator, 'campaign-turn-spectator');

  await bob.must('match:decide', { matchId, turn: 2, decision: 'Пика sword\nИрис axe' });
  await ana.until(() => ana.matches.get(matchId).turn?.number === 3);
  await bob.must('match:leave', { matchId });
  await press('Replay');
  await page.getByRole('slider').press('End');
  await page
    .getByRole('group', { name: words('Chapters') })
    .getByRole('button')
    .nth(1)
    .click();
  await readAtEveryWidth('changes', part(page, 'changes'));
  await press('Step back');
  await read('replayed-turn', part(page, 'turn'));
  await press('Step back');
  await readAtEveryWidth('battle-result', part(page, 'battle-result'));
});

test('the match page, its chat and saved loadouts are translated, and fit', async ({
  device,
  server,
}) => {
  const table = await sitDown({ device, server }, 'armies');
  const { ana, bob, page, press, read, readDialog } = table;
  const visitor = await device(PHONE, { language: TRIED_LANGUAGE });
  const [weak, strong] = ['Грач rock', 'Пика axe'];
  const settings = { game: 'armies', bestOf: 3, prepareSeconds: 600, tickMs: 5000 };
  const { matchId } = await ana.must('match:create', settings);
  await ana.must('draft:save', { matchId, loadout: weak });
  await Promise.all([page, visitor].map((each) => each.goto(`/m/${matchId}`)));
  await read('invitation', heading(page, words('Waiting for an opponent')));
  await expect(button(visitor, words('Take the seat'))).toBeVisible();
  await expectTranslated(visitor, 'armies-free-seat');
  await press('Leave');
  await readDialog('leave');

  await press('Saved');
  await press('Save');
  const dialog = page.getByRole('dialog');
  await read('nothing-saved', dialog.getByRole('alert'));
  await dialog.getByRole('textbox').fill('Дружина');
  await press('Save');
  await read('saved', dialog.getByText('Дружина'));
  await press('Share {name}', { name: 'Дружина' });
  await read('share', dialog.getByRole('img').last());
  await page.reload();

  await bob.must('match:join', { matchId });
  await expect(heading(visitor, words('You are watching'))).toBeVisible();
  await expectTranslated(visitor, 'armies-watching');
  await press('Chat');
  await bob.must('chat:say', { matchId, text: 'Удачи' });
  await press('Good luck!');
  await read('chat', page.getByRole('log').getByText('Анна'));
  await press('Close the chat');
  await press('Ready');
  await bob.must('match:submit', { matchId, loadout: strong });
  await press('Resign');
  await read('resign', dialog);
  await press('Yes, resign');
  await read('series', part(page, 'result'));

  await visitor.goto('/m/nothing');
  await expect(heading(visitor, words('No such match'))).toBeVisible();
  await expectTranslated(visitor, 'no-match');
  await visitor.goto('/replay');
  const file = { name: 'replay.json', mimeType: 'application/json', buffer: Buffer.from('{}') };
  await visitor.getByLabel(words('Choose a replay file…')).setInputFiles(file);
  await expect(visitor.getByRole('alert')).toBeVisible();
  await expectTranslated(visitor, 'bad-replay');
});

test('a paused solo game and its score are translated, and fit', async ({ device, server }) => {
  const { ana, page, press, read } = await sitDown({ device, server }, 'bricks');
  const { matchId } = await ana.must('match:create', { game: 'bricks', opponent: 'none' });
  await ana.must('match:submit', { matchId, loadout: 'ammo' });
  await ana.must('match:pause', { matchId });
  await page.goto(`/m/${matchId}`);
  await read('paused', button(page, words('Resume')));
  await press('Quit');
  await press('Yes, quit');
  await read('solo-result', part(page, 'result'));
});
