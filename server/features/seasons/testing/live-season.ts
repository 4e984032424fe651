import { expect } from 'vitest';

/** Helpers for one season on a real server, as one of its organisers. */
export function seasonOn(server, organiser, seasonId) {
  const asOrganiser = (verb, body) => organiser.must(`season:${verb}`, { seasonId, ...body });
  const view = () => server.read(`seasons/${seasonId}`);
  const roster = () => server.read(`seasons/${seasonId}/roster`, organiser.player);
  const member = async (name) => (await roster()).members.find((each) => each.name === name);

  async function upload(body, query = '') {
    const response = await fetch(`${server.url}/api/seasons/${seasonId}/roster${query}`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${organiser.player.token}` },
      body,
    });
    return { status: response.status, body: await response.json() };
  }

  /** A new player, as on a phone that has forgotten everything, who uses this member's card. */
  async function withCard(name) {
    const phone = await server.player('Phone');
    await phone.must('season:checkIn', { seasonId, code: (await member(name)).card });
    return phone;
  }

  async function newNight(terms) {
    const settings = { name: 'Night 1', game: 'armies', format: 'round-robin', breakSeconds: 0 };
    const reply = await organiser.must('tournament:create', { ...settings, seasonId, ...terms });
    return reply.tournamentId;
  }

  /** Starts a night. Whoever is earlier in `order` wins, and `'bot'` stands for a house bot. */
  async function play(tournamentId, order) {
    const send = async (verb, body) =>
      (await organiser.must(`tournament:${verb}`, { tournamentId, ...body })).tournament;
    const ids = order.map((each) => each.player?.id);
    const placeOf = (id) => (ids.includes(id) ? ids.indexOf(id) : order.indexOf('bot'));
    if (order.includes('bot')) await send('addBots', { count: 1, botLevel: 'easy' });
    for (const each of order.filter(({ player }) => player))
      await each.must('tournament:join', { tournamentId });
    let night = await send('start');
    while (night.phase !== 'finished') {
      const { id: pairingId, playerIds } = night.pairings.find(
        ({ status }) => status === 'playing',
      );
      const [winnerId] = playerIds.toSorted((a, b) => placeOf(a) - placeOf(b));
      night = await send('correct', { pairingId, winnerId });
    }
    return night;
  }

  const table = async () => (await view()).standings.map(({ name, points }) => [name, points]);

  return {
    ...{ organiser, seasonId, asOrganiser, view, table, roster, member },
    ...{ upload, withCard, newNight, play },
  };
}

export async function openSeason(server, names, settings = {}) {
  const organiser = await server.player('Organiser');
  const { seasonId, key } = await organiser.must('season:create', { name: 'League', ...settings });
  const season = seasonOn(server, organiser, seasonId);
  if (names) expect((await season.upload(names)).status).toBe(200);
  return { ...season, key };
}
