import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import { BOT_LEVELS, type BotLevel } from '../../../../shared/engine/game.ts';
import { SEEDINGS, type Seeding, type Tournament } from '../../../../shared/protocol/tournament.ts';
import {
  capacityOf,
  estimateMinutes,
  knockoutRounds,
} from '../../../../shared/tournaments/formats.ts';
import { tournamentPath } from '../../../net/address.ts';
import { identity } from '../../../net/identity.ts';
import { request } from '../../../net/request.ts';
import { useStore } from '../../../net/store.ts';
import { ActionButton } from '../../../ui/ActionButton.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Choice } from '../../../ui/Choice.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { ErrorText } from '../../../ui/ErrorText.tsx';
import { Field, Select } from '../../../ui/Field.tsx';
import { Form, SubmitButton } from '../../../ui/Form.tsx';
import { useAction } from '../../../ui/use-action.ts';
import { LEVEL_NAMES } from '../../bot-levels.ts';
import { ShareLink } from '../../ShareLink.tsx';
import { ProjectorLink } from '../ProjectorLink.tsx';
import { ScheduledStart } from '../ScheduledStart.tsx';
import type { TournamentProps } from '../TournamentLoader.tsx';
import { hasRounds } from '../choices.ts';
import { durationText } from '../labels.ts';
import { activeCount } from '../progress.ts';
import { AddressChoice } from './AddressChoice.tsx';
import { EditButton } from './EditButton.tsx';
import { MoreButton } from './MoreButton.tsx';
import { SeasonLink } from './SeasonLink.tsx';
import { TournamentKeyButton } from './TournamentKeyButton.tsx';
import { useCopyTournament } from './use-copy-tournament.ts';
import styles from './OrganiserPanel.module.css';

const SEEDING_NAMES: Record<Seeding, string> = {
  rating: t`By rating`,
  random: t({ message: 'Random', context: 'seeding' }),
  manual: t({ message: 'Manual', context: 'seeding' }),
  season: t`By the season's table`,
};

function BotsDialog({
  tournament,
  onClose,
}: {
  tournament: Tournament;
  onClose: () => void;
}): ReactNode {
  const entrants = activeCount(tournament);
  const toFullBracket = (1 << knockoutRounds(Math.max(8, entrants))) - entrants;
  const [count, setCount] = useState(String(toFullBracket || 1));
  const [botLevel, setLevel] = useState<BotLevel>('normal');
  const action = useAction();
  const add = (): void =>
    action.run(async () => {
      const reply = await request('tournament:addBots', {
        tournamentId: tournament.id,
        count: Number(count),
        botLevel,
      });
      if (reply.ok) onClose();
      return reply;
    });
  return (
    <Dialog title={t`Add house bots`} onClose={onClose}>
      <Form onSubmit={add}>
        <Field label={t`How many`}>
          <input
            className="input"
            type="number"
            required
            min={1}
            max={capacityOf(tournament.format) - entrants}
            value={count}
            onChange={({ target }) => setCount(target.value)}
          />
        </Field>
        <Choice
          legend={t({ message: 'Strength', context: 'bot' })}
          options={BOT_LEVELS}
          labelOf={(level) => LEVEL_NAMES[level]}
          value={botLevel}
          onChange={setLevel}
        />
        <SubmitButton action={action} label={t`Add them`} />
      </Form>
    </Dialog>
  );
}

/** The organiser's controls before the start. */
export function SetupControls({ tournament, game }: TournamentProps): ReactNode {
  const action = useAction();
  const [isAddingBots, setAddingBots] = useState(false);
  const { id: tournamentId, address, seeding, seasonId } = tournament;
  const rehearse = useCopyTournament('rehearsal', tournament);
  const myId = useStore(identity)?.id;
  const hasEntered = tournament.standings.some(({ playerId, formerPlayerIds }) =>
    [playerId, ...formerPlayerIds].includes(myId ?? ''),
  );
  const entrants = activeCount(tournament);
  const expected = entrants < 2 ? 16 : entrants;
  const minutes = estimateMinutes(tournament, expected, game.usualSeconds(tournament.rules.values));
  const duration = durationText(minutes);

  return (
    <>
      <ShareLink path={tournamentPath(tournamentId)} base={address} label={t`Join link`}>
        <h2>{t`Let everyone scan this`}</h2>
        <p className="muted">
          {hasRounds(tournament)
            ? t`With ${{ count: expected }} entrants it takes about ${duration}.`
            : t`It takes about ${duration}, and people can enter until time is up.`}{' '}
          {tournament.startsAt === null
            ? t`Once you press Start, it runs by itself.`
            : t`It starts and runs by itself. Press Start to begin sooner.`}
        </p>
      </ShareLink>
      <ScheduledStart tournament={tournament} />
      <div className={styles.fields}>
        <Select
          label={t`Seeding`}
          options={SEEDINGS.filter((each) => each !== 'season' || seasonId)}
          value={seeding}
          labelOf={(each) => SEEDING_NAMES[each]}
          onChange={(chosen) =>
            action.run(() => request('tournament:seed', { tournamentId, seeding: chosen }))
          }
        />
        <AddressChoice tournament={tournament} action={action} />
      </div>
      <ErrorText message={action.error} />
      <div className="row">
        <ActionButton
          action={action}
          task={() => request('tournament:start', { tournamentId })}
          className={clsx('primary', styles.start)}
        >
          {t({ message: 'Start', comment: 'The button that starts a tournament.' })}
        </ActionButton>
        <ProjectorLink tournamentId={tournamentId} />
        <EditButton tournament={tournament} />
        <Button onClick={() => setAddingBots(true)}>{t`Add bots`}</Button>
        <ActionButton action={action} task={rehearse}>
          {t`Rehearse`}
        </ActionButton>
        {!hasEntered && (
          <ActionButton action={action} task={() => request('tournament:join', { tournamentId })}>
            {t`Play too`}
          </ActionButton>
        )}
        <TournamentKeyButton tournament={tournament} />
        <SeasonLink tournament={tournament} />
        <MoreButton tournament={tournament} />
      </div>
      {isAddingBots && <BotsDialog tournament={tournament} onClose={() => setAddingBots(false)} />}
    </>
  );
}
