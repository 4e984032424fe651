import type { GameClient } from './game-client.ts';

/** What is known of a game before its code has been fetched. */
export interface GameEntry {
  id: string;
  name: string;
  icon: string;
  /** The loadout only opens a match, which then stops for decisions. */
  hasTurns?: boolean;
  /** Null until `load` has succeeded. */
  client: GameClient | null;
  /** Always returns the same promise, which React's `use` requires. */
  load(): Promise<GameClient>;
}

/** Erases the game's type parameters. That is safe, since pages only pass a game its own data. */
export function gameEntry<Rules, Loadout, Setup, View, Input, Offer>(
  summary: Pick<GameEntry, 'id' | 'name' | 'icon' | 'hasTurns'>,
  source:
    | GameClient<Rules, Loadout, Setup, View, Input, Offer>
    | (() => Promise<{ default: GameClient<Rules, Loadout, Setup, View, Input, Offer> }>),
): GameEntry {
  const fetchClient = async (): Promise<GameClient> => {
    const client = typeof source === 'function' ? (await source()).default : source;
    return (entry.client = client as GameClient);
  };
  let loading: Promise<GameClient> | undefined;
  const entry: GameEntry = {
    ...summary,
    client: typeof source === 'function' ? null : (source as GameClient),
    load: () => (loading ??= fetchClient()),
  };
  return entry;
}
