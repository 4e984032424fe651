import type { Game } from '../../../shared/engine/game.ts';
import { games } from '../../../shared/games/registry.ts';
import type { Match } from '../../../shared/protocol/match.ts';
import { parseJson } from '../../../shared/text/json.ts';
import { PlainError } from '../../lib/plain-error.ts';
import { withFileName, valueOrThrow } from '../input.ts';

/** An army that only one of these accepts breaks the other's rules, and its error says which. */
const ARMY_GAMES = ['armies', 'campaign'];

const haveSameFormat = (one: Game, other: Game): boolean =>
  one === other || [one, other].every(({ id }) => ARMY_GAMES.includes(id));

/** JSON if any line starts like JSON, and otherwise the game's own text. */
const jsonOrText = (source: string, text: string): unknown =>
  /^\s*(\{\s*"|\[\s*["{])/m.test(text) ? valueOrThrow(source, parseJson(text)) : text;

export function readLoadout(
  source: string,
  text: string,
  { game: gameId, rules }: Pick<Match, 'game' | 'rules'>,
): unknown {
  const game = valueOrThrow(source, games.find(gameId));
  const raw = jsonOrText(source, text);
  const loadout = game.parseLoadout(raw, rules.values);
  // A program for a live game prints commands after its first line.
  const opening = typeof raw === 'string' ? raw.trim().split('\n')[0] : raw;
  const fits = (other: Game): boolean =>
    !haveSameFormat(other, game) &&
    other.parseLoadout(opening, other.presets[other.competitivePreset]).ok;
  const meant = loadout.ok ? undefined : games.current.find(fits);
  if (meant) {
    throw new PlainError(
      withFileName(
        source,
        `this is for ${meant.name}, but the match is ${game.name}. Add --game ${meant.id}.`,
      ),
    );
  }
  return valueOrThrow(source, loadout);
}

/** Checks the form alone. The server checks the decision against the state of the match. */
export function readDecision(source: string, text: string, { game, rules }: Match): unknown {
  const { turns } = valueOrThrow(source, games.find(game));
  const raw = jsonOrText(source, text);
  return turns ? valueOrThrow(source, turns.parseDecision(raw, rules.values)) : raw;
}
