import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from '../../server/sdk/index.ts';
import { BOT_LEVELS } from '../../shared/engine/game.ts';
import { campaign } from '../../shared/games/armies/campaign/index.ts';
import { isOneOf } from './support.ts';

const MAX_THINK_MS = 250;
/** Each restart adds 5 s to a deadline, so with frequent kills a missed turn would never end. */
const MAX_WAIT_MS = 9000;

export const CAMPAIGN = { game: 'campaign', rules: { wins: 2 }, tickMs: 10 };
/** Players miss turns only under these rules, where that takes little time. */
export const HURRIED = { ...CAMPAIGN, rules: { wins: 3, turnSeconds: 1 }, bestOf: 1 };

/** What a player sends in a turn, in order. */
const DECIDING = [
  ['decision'],
  ['decision', 'decision'],
  ['draft', 'decision'],
  ['decision', 'draft'],
];
const MISSING = [[], ['draft'], ['draft', 'draft']];

let serial = 0;

/** Buys from the market. The first unit's name tells this army from every other. */
function armyFor({ rules, turn }, seat, rng) {
  const bot = { rules: rules.values, seat, level: 'easy' };
  const [first, ...others] = campaign.turns.botDecision(turn.offer, rng, bot).units;
  return { units: [{ ...first, name: `Army${++serial}` }, ...others] };
}

/** What one seat was shown and was promised in one turn. */
class TurnRecord {
  /** Which kind of army must fight: `default`, `draft` or `decision`. */
  kind = 'default';
  wasMissed = false;

  constructor({ id, turn }, seat) {
    Object.assign(this, { matchId: id, seat, number: turn.number, offer: turn.offer });
    /** The last army that was acknowledged, and any later one whose reply was lost. */
    this.possible = [turn.offer.armies[seat]];
  }

  note(kind, army, isAcknowledged) {
    if (kind === 'draft' && this.kind === 'decision') return;
    if (isAcknowledged) Object.assign(this, { kind, possible: [army] });
    else this.possible.push(army);
  }
}

async function send(client, record, kind, army) {
  const about = { matchId: record.matchId, turn: record.number };
  try {
    if (kind === 'draft') await client.request('draft:save', { ...about, loadout: army });
    else await client.request('match:decide', { ...about, decision: army });
    record.note(kind, army, true);
  } catch (error) {
    isOneOf(['ERR_WRONG_PHASE', 'ERR_UNAVAILABLE'])(error);
    if (error.code === 'ERR_UNAVAILABLE') record.note(kind, army, false);
  }
}

/** Resolves to true when the turn has ended, or to false if its deadline is too far away. */
const waitOutTurn = (client, { matchId, number }) =>
  client.until((resolve) => {
    const check = ({ id, turn, deadline, now }) => {
      if (id !== matchId) return;
      if (turn?.number !== number) resolve(true);
      else if (deadline - now > MAX_WAIT_MS) resolve(false);
    };
    const ask = () =>
      void client.request('match:watch', { matchId }).then(
        ({ match }) => check(match),
        () => {},
      );
    ask();
    return { match: check, connect: ask };
  });

/** In each turn of its campaigns, saves drafts, decides, changes its mind or lets the time run out. */
export function playTurns(client, rng, acknowledged) {
  const seen = new Set();
  const play = async (match, seat) => {
    const record = new TurnRecord(match, seat);
    acknowledged.turns.push(record);
    const isHurried = match.rules.values.turnSeconds === HURRIED.rules.turnSeconds;
    const isMissing = isHurried && rng.int(0, 1) === 0;
    for (const kind of rng.pick(isMissing ? MISSING : DECIDING)) {
      await sleep(rng.int(0, MAX_THINK_MS));
      await send(client, record, kind, armyFor(match, seat, rng));
    }
    if (!isMissing) return;
    record.wasMissed = await waitOutTurn(client, record);
    if (!record.wasMissed) await send(client, record, 'decision', armyFor(match, seat, rng));
  };
  client.socket.on('match', (match) => {
    const [seat, key] = [client.seatIn(match), `${match.id} ${match.turn?.number}`];
    if (!match.turn || seat === undefined || seen.has(key)) return;
    seen.add(key);
    play(match, seat).catch(isOneOf(['ERR_UNAVAILABLE']));
  });
}

/** A bot that plays campaigns against the house bots, and leaves all recovery to `Client.play`. */
export async function houseBotRival(url, rng, acknowledged) {
  const client = await connect(url, { name: 'Challenger' });
  acknowledged.players.push(client.player);
  client.socket.on('match', (match) => acknowledged.recordOutcome(match));

  const strategy = async ({ match, seat }) => {
    await sleep(rng.int(0, MAX_THINK_MS));
    if (!match.turn) {
      const loadout = campaign.bot.loadout(match.rules.values, rng, 'easy');
      acknowledged.submissions.set(`${match.id} ${client.player.id}`, loadout);
      return loadout;
    }
    // A house bot waits for an hour, so every answer must count.
    const [record, army] = [new TurnRecord(match, seat), armyFor(match, seat, rng)];
    record.note('decision', army, true);
    acknowledged.turns.push(record);
    return army;
  };
  const play = async (isOver) => {
    do {
      const against = { opponent: 'bot', botLevel: rng.pick(BOT_LEVELS) };
      await client
        .request('match:create', { ...CAMPAIGN, ...against })
        .catch(isOneOf(['ERR_UNAVAILABLE']));
      // A reply that was lost may have left a match waiting, which a new connection is told of.
      await client.request('server:time', {}).catch(isOneOf(['ERR_UNAVAILABLE']));
      for (const matchId of [...client.matches.keys()]) await client.play(matchId, strategy);
    } while (!isOver() || client.matches.size > 0);
  };
  return { client, play };
}
