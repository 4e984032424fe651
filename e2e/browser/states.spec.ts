import { army, AURAS } from '../../shared/games/armies/testing/armies.ts';
import { button, expect, expectUsable, heading, LAPTOP, PHONE, test } from '../support/fixtures.ts';
import { unit } from './builder-support.ts';

const LONG_NAME = 'W'.repeat(31);
const LONG_NAMED = army(...Array(5).fill(`${'M'.repeat(100)} aura`));

for (const [size, options] of Object.entries({ phone: PHONE, laptop: LAPTOP })) {
  test(`every state is accessible and fits a ${size}, even with the longest names`, async ({
    device,
    server,
  }) => {
    const [host, guest] = [await server.player(LONG_NAME), await server.player('مرحبا بالعالم')];
    const still = { ...options, reducedMotion: 'reduce' };
    const [player, visitor] = [await device(still, { player: host.player }), await device(still)];
    const inspect = async (page, landmark, path) => {
      if (path) await page.goto(path);
      await expect(landmark).toBeVisible();
      await expectUsable(page);
    };

    await inspect(visitor, visitor.getByText('The field is quiet.'), '/');
    await inspect(visitor, visitor.getByRole('table'), '/rules');
    await inspect(visitor, heading(visitor, 'No such page'), '/nowhere');
    await inspect(visitor, heading(visitor, 'No such match'), '/m/nothing');

    const { matchId } = await host.must('match:create', { game: 'armies', tickMs: 500 });
    await host.must('match:submit', { matchId, loadout: LONG_NAMED });
    await inspect(visitor, button(visitor, /^Join/), '/');
    await inspect(visitor, button(visitor, 'Take the seat'), `/m/${matchId}`);
    await inspect(player, player.getByRole('img', { name: /QR code/ }), `/m/${matchId}`);
    await unit(player, 0).click();
    await inspect(player, button(player, 'Remove unit'));
    for (const opener of ['As text', 'Saved', 'Share']) {
      if (opener === 'Share' && (await button(player, 'Menu').isVisible()))
        await button(player, 'Menu').click();
      await button(player, opener).first().click();
      await inspect(player, player.getByRole('dialog'));
      await button(player, 'Close').click();
    }

    await guest.must('match:join', { matchId });
    await inspect(visitor, heading(visitor, 'You are watching'));
    await guest.must('match:submit', { matchId, loadout: AURAS });
    await inspect(player, player.getByRole('status').filter({ hasText: /^Round \d/ }));
    expect(await player.evaluate(() => document.getAnimations().length)).toBe(0);
    await inspect(visitor, visitor.locator('[data-part="mini-board"]'), '/');
    await guest.must('match:leave', { matchId });
    await inspect(player, heading(player, 'Victory'));
    await inspect(visitor, heading(visitor, /wins/), `/m/${matchId}`);

    const draw = await server.pair({}, ['A axe', 'B axe']);
    await inspect(visitor, heading(visitor, 'Draw'), `/m/${draw.matchId}`);
    const noShow = await server.pair({ prepareSeconds: 1 });
    // Under other rules, for which the host has no draft.
    const forfeit = await host.must('match:create', {
      game: 'armies',
      rules: 'budget',
      opponent: 'bot',
      prepareSeconds: 1,
    });
    await inspect(visitor, heading(visitor, 'Match called off'), `/m/${noShow.matchId}`);
    await inspect(player, player.getByText('You were not ready in time'), `/m/${forfeit.matchId}`);
  });
}

test('a large phone on its side shows the first button of a page without scrolling', async ({
  device,
}) => {
  const phone = await device({ ...PHONE, viewport: { width: 932, height: 430 } });
  await phone.goto('/');
  await expect(button(phone, /Play the house bot/)).toBeInViewport({ ratio: 1 });
  await phone.goto('/workshop');
  await expect(button(phone, 'Watch')).toBeInViewport({ ratio: 1 });
});
