import { button, expect, expectUsable, heading, LAPTOP, PHONE, test } from '../support/fixtures.ts';
import { part } from './campaign-support.ts';

/** Every item is always for sale and affordable, so that a test can script its armies. */
const RICH = { startGold: 99, income: 99, purse: 99, stalls: 16 };
const STRONG = 'Rook wand fireball\nTarn cannon';
const WEAK = 'Kit dagger';
const ARMOURED = 'A aura\nB armor\nC shield\nD helmet';

const chapters = (page) => page.getByRole('group', { name: 'Chapters' }).getByRole('button');
const labelsOf = (locator) => locator.evaluateAll((all) => all.map((each) => each.ariaLabel));
const shields = (page) => labelsOf(part(page, 'wins'));
const itemsUnder = (page, player, label) =>
  page
    .getByRole('group', { name: `Changes of ${player}` })
    .getByRole('list', { name: label })
    .getByRole('listitem');

const start = (server, rules, armies, pace = { tickMs: 10 }) =>
  server.pair({ game: 'campaign', rules: { ...RICH, ...rules }, ...pace }, armies);

const turnOpens = ({ ana, matchId }, turn) =>
  expect
    .poll(() => ana.matches.get(matchId).turn?.number, { timeout: 20_000, intervals: [20] })
    .toBe(turn);

async function decide(match, turn, armies) {
  const { ana, bob, matchId } = match;
  await turnOpens(match, turn);
  for (const [seat, player] of [ana, bob].entries())
    await player.must('match:decide', { matchId, turn, decision: armies[seat] });
}

/** Records each different state of the battlefield, since polling could miss a flicker. */
const recordStates = (page) =>
  page.evaluateHandle(() => {
    const states = [];
    const all = (name) => [...document.querySelectorAll(`[data-part="${name}"]`)];
    new MutationObserver(() => {
      const [round] = all('round');
      const state = [
        round?.closest('section').querySelector('h2').textContent,
        round &&
          all('wins')
            .map(({ ariaLabel }) => ariaLabel[0])
            .join(':'),
        round && all('unit-hp').some(({ textContent }) => textContent === '0') && 'down',
        all('battle-result').length > 0 && 'announced',
        all('result').length > 0 && 'result',
        document.body.textContent.includes('Waiting for the server') && 'stalled',
      ]
        .filter(Boolean)
        .join(' ');
      if (state && state !== states.at(-1)) states.push(state);
    }).observe(document.body, { childList: true, characterData: true, subtree: true });
    return states;
  });

test('a spectator sees the changes, each shield as its blow lands, and the result', async ({
  device,
  server,
}) => {
  const match = await start(server, { wins: 2 }, [`${STRONG}\nLark crossbow`], {
    tickMs: undefined,
  });
  const page = await device(PHONE);
  await page.goto(`/m/${match.matchId}`);
  await expect(heading(page, 'You are watching')).toBeVisible();
  const states = await recordStates(page);
  await match.bob.must('match:submit', { matchId: match.matchId, loadout: WEAK });

  await expect(part(page, 'reveal')).toHaveText('AnavsBob');
  await expect(part(page, 'new')).toHaveCount(0);
  await expect(part(page, 'battle-result')).toHaveText(/^Ana takes battle\s1 Leads 1–.0$/, {
    timeout: 15_000,
  });
  await decide(match, 2, [`${STRONG}\nYara spear rock`, WEAK]);

  await Promise.all([
    expect(itemsUnder(page, 'Ana', 'Bought')).toHaveText(['spear', 'rock']),
    expect(itemsUnder(page, 'Ana', 'To wagon')).toHaveText(['crossbow']),
    expect(part(page, 'changes')).toContainText(/Same army.*Match point/),
    expect(part(page, 'commentary')).toHaveText('Match point for Ana!'),
    expect(part(page, 'changes-announcer')).toContainText('bought: spear, rock.'),
    expect(part(page, 'unit').filter({ has: part(page, 'new') })).toHaveText([/^Yara/]),
  ]);
  await expect(part(page, 'battle-result')).toHaveText(/^Ana wins the campaign Final score 2–.0$/, {
    timeout: 15_000,
  });
  await expect(part(page, 'new')).toHaveCount(0);
  await expect(part(page, 'result')).toContainText(
    /Ana. beat .Bob.\. The score was 2–.0 after 2 battles\./,
    {
      timeout: 15_000,
    },
  );
  expect(await states.jsonValue()).toEqual([
    'Battle 1 0:0',
    'Battle 1 1:0 down announced',
    'Battle 2 1:0',
    'Battle 2 2:0 down announced',
    'Battle 2 2:0 down result',
  ]);
  await expectUsable(page);
});

test('a replay of nine battles has chapters that fit a phone and give no winner away', async ({
  device,
  server,
}) => {
  const match = await start(server, { wins: 5 }, [STRONG, WEAK]);
  for (let turn = 2; turn <= 9; turn++)
    await decide(match, turn, turn % 2 === 0 ? [WEAK, STRONG] : [STRONG, WEAK]);
  await match.ana.phase(match.matchId, 'finished');
  const file = await (await server.get(`/api/matches/${match.matchId}/replay`)).text();

  const page = await device(PHONE);
  await page.goto('/replay');
  await page.locator('input[type="file"]').setInputFiles({
    name: 'campaign.json',
    mimeType: 'application/json',
    buffer: Buffer.from(file),
  });
  await button(page, 'Pause').click();
  await button(page, 'Battle 9').click();
  await expect(heading(page, 'Battle 9')).toBeVisible();
  await expect(part(page, 'changes')).toContainText('Deciding battle');
  await expect(itemsUnder(page, 'Ana', 'From wagon')).toHaveText(['wand', 'fireball', 'cannon']);
  expect(await shields(page)).toEqual(['4 of 5 wins', '4 of 5 wins']);
  await expectUsable(page);

  // Back over the turn, to the deciding round of the battle before.
  await button(page, 'Battle 3').click();
  await button(page, 'Step back').click();
  await expect(page.getByRole('slider')).toHaveAttribute(
    'aria-valuetext',
    'Market before battle 3',
  );
  await expect(part(page, 'round')).toHaveCount(0);
  await button(page, 'Step back').click();
  await expect(part(page, 'battle-result')).toHaveText(/^Bob takes battle\s2 Level at 1–.1$/);
  await button(page, 'Step back').click();
  await expect.poll(() => shields(page)).toEqual(['1 of 5 wins', '0 of 5 wins']);
  expect((await labelsOf(chapters(page))).filter((label) => label.includes('won'))).toEqual([
    expect.stringMatching(/^Battle 2, won by .Bob.$/),
  ]);

  // A player knows how each battle went.
  const own = await device(LAPTOP, { player: match.ana.player });
  await own.goto(`/m/${match.matchId}`);
  await expect(part(own, 'result')).toContainText(/5–.4 after 9 battles/);
  await expect(button(own, 'Rematch')).toBeVisible();
  await button(own, 'Replay').click();
  await button(own, /^Battle 8, won by .Bob.$/).click();
  await expect(button(own, /^Battle 8/)).toHaveAttribute('aria-current', 'true');
  await expect(heading(own, 'Battle 8')).toBeVisible();
  await expect(button(own, 'Pause')).toBeVisible();
});

test('the lobby shows the score at the market, and a resignation there announces no battle', async ({
  device,
  server,
}) => {
  const match = await start(server, {}, [STRONG, WEAK]);
  await turnOpens(match, 2);
  const page = await device(LAPTOP);
  await page.goto('/');
  const tile = page.getByRole('link', { name: /Market before battle 2/ });
  await expect(tile).toContainText(/At the market\s*1–0/);
  await tile.click();
  await part(page, 'changes-announcer').waitFor({ state: 'attached' });
  const states = await recordStates(page);

  await match.ana.must('match:leave', { matchId: match.matchId });
  await expect(part(page, 'result')).toContainText(/Ana. resigned/);
  expect(await shields(page)).toEqual(['1 of 4 wins', '0 of 4 wins']);
  expect((await states.jsonValue()).join()).not.toContain('announced');
});

test('a player who missed two turns is told so, and can come back', async ({ device, server }) => {
  const match = await start(server, { turnSeconds: 2 }, [STRONG], { tickMs: 30 });
  const { ana, bob, matchId } = match;
  const page = await device(PHONE, { player: bob.player });
  await page.goto(`/m/${matchId}`);
  await page.getByRole('timer').first().waitFor();
  await bob.must('match:submit', { matchId, loadout: ARMOURED });
  // Ana's last army makes the third battle a long one.
  await turnOpens(match, 3);
  await ana.must('match:decide', { matchId, turn: 3, decision: ARMOURED });

  await expect(part(page, 'away')).toContainText('no longer waits for you', { timeout: 20_000 });
  await expectUsable(page);
  await button(page, 'I’m back').click();
  await ana.until(() => !ana.matches.get(matchId).seats[1].away);
  await expect(part(page, 'away')).toHaveCount(0);
});
