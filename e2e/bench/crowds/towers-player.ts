const MEAN_WAIT_MS = 1000;
const COLUMNS = [13, 38];

/**
 * Plays one seat of Towers: a card about every second, at no fixed point of a tick. `shown` gets
 * the time from each input to the first snapshot that includes it.
 */
export function playTowers(connection, seat, rng, shown) {
  const waiting = [];
  let hand, timer;
  let seq = 0;
  const wait = () => (timer = setTimeout(deploy, rng.int(MEAN_WAIT_MS / 2, MEAN_WAIT_MS * 1.5)));
  const deploy = () => {
    const input = { card: rng.pick(hand), row: rng.int(1, 20), column: COLUMNS[seat] };
    waiting.push({ seq: ++seq, sentAt: performance.now() });
    connection.input({ seq, input });
    wait();
  };
  return {
    see(view, now) {
      if (!hand) wait();
      hand = view.sides[seat].hand;
      while (waiting[0]?.seq <= view.seq) shown(now - waiting.shift().sentAt);
    },
    stop: () => clearTimeout(timer),
  };
}
