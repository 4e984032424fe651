import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { lazy, Suspense, useDeferredValue, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import type { QueuePlace } from '../../../shared/protocol/lobby.ts';
import type { RequestBody } from '../../../shared/protocol/requests.ts';
import { findGame, gameEntries } from '../../games/registry.ts';
import { useGameClient } from '../../games/use-game.ts';
import { matchPath } from '../../net/address.ts';
import { identity } from '../../net/identity.ts';
import { myMatches } from '../../net/my-matches.ts';
import { myTournaments } from '../../net/my-tournaments.ts';
import { toRulesChoice, leaveQueue, queuePlace } from '../../net/queue.ts';
import { request } from '../../net/request.ts';
import { useStore } from '../../net/store.ts';
import { useChat } from '../../net/use-chat.ts';
import { useLobby } from '../../net/use-lobby.ts';
import { Landscape } from '../../ui/Landscape.tsx';
import { LoadStatus } from '../../ui/LoadStatus.tsx';
import { ChatRoom } from '../chat/ChatRoom.tsx';
import { chosenGame } from '../chosen-game.ts';
import { Credits } from '../Credits.tsx';
import { GamePicker } from '../GamePicker.tsx';
import { listingOf, mergeLists, TournamentList } from '../tournament/TournamentList.tsx';
import { usePlayerGate } from '../use-player-gate.tsx';
import { LiveMatches, MyMatches, OpenMatches } from './MatchLists.tsx';
import { MatchOptions } from './MatchOptions.tsx';
import { MySeasons } from './MySeasons.tsx';
import { PuzzleLinks, TutorialOffer, useTutorialProgress } from './PuzzleLinks.tsx';
import { QueuePanel } from './QueuePanel.tsx';
import { StartPanel } from './StartPanel.tsx';
import { queueHint, rulesChoiceOf, savedOptions, optionsFor, type RulesUse } from './options.ts';
import styles from './LobbyPage.module.css';

const RecoveryOffer = lazy(() => import('../players/RecoveryOffer.tsx'));

const requestForQueue = async ({
  game,
  rules,
  bestOf,
}: QueuePlace): Promise<RequestBody<'queue:join'>> => ({
  game,
  rules: await toRulesChoice(game, rules),
  bestOf,
});

export function LobbyPage(): ReactNode {
  const [, navigate] = useLocation();
  const watched = useLobby();
  const { value: lobby, boards } = watched;
  const chat = useChat(null);
  const mine = useStore(myMatches);
  const place = useStore(queuePlace);
  const lastChosen = useStore(chosenGame);
  const entry = findGame(place?.game ?? lastChosen) ?? gameEntries[0];
  const game = useGameClient(useDeferredValue(entry));
  const saved = useStore(savedOptions);
  const chosen = optionsFor(game, saved);
  const gate = usePlayerGate();

  /** While the player waits, the page shows the queue's game, so choosing another leaves the queue. */
  const chooseGame = (id: string): void => {
    chosenGame.set(id);
    if (place && place.game !== id) gate.run(leaveQueue);
  };

  const chosenRequest = async (use: RulesUse): Promise<RequestBody<'queue:join'>> => {
    // The choice counts at once, though the page shows the earlier game until this one has loaded.
    const wanted = await entry.load();
    const rules = await rulesChoiceOf(wanted, optionsFor(wanted, saved), use);
    return { game: wanted.id, rules, bestOf: chosen.bestOf };
  };

  const create = (settings: Partial<RequestBody<'match:create'>>, queued?: QueuePlace): void =>
    gate.run(async () => {
      const reply = await request('match:create', {
        ...(await (queued ? requestForQueue(queued) : chosenRequest('match'))),
        botLevel: settings.opponent === 'bot' ? chosen.botLevel : undefined,
        ...settings,
      });
      if (!reply.ok) return reply;
      const { matchId } = reply;
      // A solo game starts with the default loadout. If this fails, its page shows the editor.
      if (settings.opponent === 'none') {
        const loadout = game.firstDraft(game.presets[game.competitivePreset]);
        await request('match:submit', { matchId, loadout });
      }
      navigate(matchPath(matchId));
      return reply;
    });

  const queue = (): void =>
    gate.run(async () => {
      const reply = await request('queue:join', await chosenRequest('queue'));
      if (reply.ok && reply.matchId) navigate(matchPath(reply.matchId));
      return reply;
    });

  const join = (matchId: string): void =>
    gate.run(async () => {
      const reply = await request('match:join', { matchId });
      if (reply.ok) navigate(matchPath(matchId));
      return reply;
    });

  const tournaments = mergeLists(useStore(myTournaments).map(listingOf), lobby?.tournaments ?? []);
  const isSignedIn = useStore(identity) !== null;
  const tutorial = useTutorialProgress(game.id);
  const others = lobby?.open.filter(({ id }) => !mine.some((match) => match.id === id));
  return (
    <>
      <title translate="no">Muster</title>
      <section
        className={clsx(
          styles.hero,
          place && styles.queued,
          tutorial !== null && styles.firstVisit,
        )}
      >
        <Landscape />
        <div className="page">
          <div className="stack">
            <GamePicker value={entry.id} onChange={chooseGame} />
            <h1>
              {game.pitch.headline[0]} <br />
              {game.pitch.headline[1]}
            </h1>
            <p>{game.pitch.text}</p>
            {game.Demo ? (
              <div className={styles.demo}>
                <Suspense>
                  <game.Demo />
                </Suspense>
              </div>
            ) : (
              <game.Poster />
            )}
          </div>
          <div className="stack">
            {tutorial !== null && <TutorialOffer solved={tutorial} />}
            <div className={clsx('panel stack', styles.startPanel)}>
              {place ? (
                <QueuePanel
                  game={game}
                  place={place}
                  action={gate}
                  onBotInstead={() => create({ opponent: 'bot' }, place)}
                />
              ) : (
                <>
                  <StartPanel
                    gate={gate}
                    queueHint={queueHint(game, chosen, lobby)}
                    onQueue={queue}
                    onSolo={game.describeSolo && (() => create({ opponent: 'none', bestOf: 1 }))}
                    onCreate={create}
                  />
                  <MatchOptions game={game} />
                </>
              )}
            </div>
          </div>
        </div>
      </section>
      <div className="page">
        <LoadStatus of={watched} loading={null} />
        {mine.length > 0 && <MyMatches matches={mine} />}
        <MySeasons />
        {isSignedIn && (
          <Suspense>
            <RecoveryOffer />
          </Suspense>
        )}
        {tournaments.length > 0 && (
          <section className="stack" aria-labelledby="tournaments">
            <h2 id="tournaments">{t`Tournaments`}</h2>
            <TournamentList tournaments={tournaments} />
          </section>
        )}
        {tutorial === null && <PuzzleLinks />}
        <div className={styles.lists}>
          <OpenMatches
            matches={others}
            unlisted={lobby ? lobby.counts.open - lobby.open.length : 0}
            onJoin={join}
          />
          <LiveMatches lobby={lobby} boards={boards} />
          <section className={clsx('stack', styles.chat)} aria-labelledby="lobby-chat">
            <h2 id="lobby-chat">{t`Chat`}</h2>
            <div className="panel">
              <ChatRoom matchId={null} chat={chat} />
            </div>
          </section>
        </div>
        <div className="row">
          <Link href="/tournaments" className="button">
            {t`Run a tournament`}
          </Link>
          <Link href="/replay" className="button">
            {t`Open a replay file`}
          </Link>
        </div>
        <Credits />
      </div>
    </>
  );
}
