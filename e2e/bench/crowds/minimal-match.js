// A match for the baseline and Colyseus: Muster's game rules, and nothing else of Muster.
import { FIXED_SEED } from '../../../dist/shared/engine/rng.js';
import { Simulation } from '../../../dist/shared/engine/simulation.js';
import { games } from '../../../dist/shared/games/registry.js';

/** As in Muster, before a battle with live input. */
const COUNTDOWN_MS = 3000;

export class MinimalMatch {
  inputs = [[], []];
  seqs = [null, null];

  constructor({ game: id, rules: preset, loadouts, tickMs }) {
    const game = games.find(id).value;
    const rules = game.presets[preset];
    this.tickMs = tickMs;
    this.firstTickMs = id === 'towers' ? COUNTDOWN_MS : tickMs;
    this.simulation = new Simulation(game, { rules, loadouts, seed: FIXED_SEED });
  }

  addInput(seat, seq, input) {
    this.inputs[seat].push(input);
    this.seqs[seat] = seq;
  }

  /** `send` gets each view with its audience: a seat, 'spectator' or 'all'. */
  play(send, dueAt = performance.now() + this.firstTickMs) {
    const { simulation } = this;
    const tick = () => {
      simulation.step(this.inputs);
      if (simulation.game.hasSecrets) {
        this.inputs = [[], []];
        send('spectator', simulation.tick, simulation.view('spectator'));
        for (const [seat, seq] of this.seqs.entries()) {
          const refusal = simulation.refusal(seat);
          send(seat, simulation.tick, { ...simulation.view(seat), seq, refusal });
        }
      } else send('all', simulation.tick, simulation.view('spectator'));
      if (!simulation.outcome()) this.play(send, dueAt + this.tickMs);
    };
    setTimeout(tick, Math.ceil(dueAt - performance.now()));
  }
}
