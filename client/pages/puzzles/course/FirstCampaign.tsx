import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { campaign } from '../../../games/armies/campaign/client.ts';
import { matchPath, PUZZLES_PATH } from '../../../net/address.ts';
import { request } from '../../../net/request.ts';
import { Button } from '../../../ui/Button.tsx';
import { ErrorText } from '../../../ui/ErrorText.tsx';
import { Form } from '../../../ui/Form.tsx';
import { chosenGame } from '../../chosen-game.ts';
import { usePlayerGate } from '../../use-player-gate.tsx';
import { After } from '../After.tsx';
import styles from './FirstCampaign.module.css';

/** The end of the tutorial, which starts a Campaign against the easy house bot. */
export function FirstCampaign(): ReactNode {
  const [, navigate] = useLocation();
  const gate = usePlayerGate();
  const start = (): void =>
    gate.run(async () => {
      const reply = await request('match:create', {
        game: campaign.id,
        rules: campaign.competitivePreset,
        opponent: 'bot',
        botLevel: 'easy',
      });
      if (!reply.ok) return reply;
      chosenGame.set(campaign.id);
      navigate(matchPath(reply.matchId));
      return reply;
    });

  return (
    <Form aria-label={t`Your first Campaign`} className={styles.form} onSubmit={start}>
      <After
        text={t`A Campaign is a series of battles like these, with a market in between to grow your army.`}
      >
        {gate.nameField}
        <ErrorText message={gate.error} />
        <Button type="submit" className="primary" aria-disabled={gate.isBusy}>
          {t`Start a Campaign`}
        </Button>
        <Link href={PUZZLES_PATH} className="button quiet">
          {t`More puzzles`}
        </Link>
      </After>
    </Form>
  );
}
