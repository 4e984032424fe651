import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
import type { Seat } from '../../../../shared/engine/seat.ts';
import { checkDeployment, type Deployment } from '../../../../shared/games/towers/deploy.ts';
import type { Rules } from '../../../../shared/games/towers/rules.ts';
import type { View } from '../../../../shared/games/towers/view.ts';
import type { Receipt } from '../../../../shared/protocol/match.ts';
import { errorText } from '../../../i18n/translate.ts';
import type { SentInput } from '../../game-client.ts';
import { predict, type Prediction } from './prediction.ts';

/** A deployment counts as lost after this. It must exceed the countdown before a battle. */
const TIMEOUT_MS = 5000;
const NOTICE_MS = 3000;
const NO_ANSWER = t`The server has not answered.`;

/** `error` is set once it is known that the deployment will not be applied. */
type SentDeployment = Deployment & { seq: number; error?: string };

export interface Deployments {
  pending: Deployment[];
  prediction: Prediction;
  hasPlayed: boolean;
  /** Why the last attempt failed, as a sentence. Cleared after a few seconds. */
  error: string | null;
  /** Returns false, and sends nothing, if the deployment is illegal in the predicted state. */
  deploy: (deployment: Deployment) => boolean;
}

/** Sends deployments, and shows each optimistically until the server applies or rejects it. */
export function useDeployments(
  view: View & Partial<Receipt>,
  seat: Seat,
  rules: Rules,
  sendInput: ((deployment: Deployment) => SentInput) | undefined,
): Deployments {
  const [sent, setSent] = useState<SentDeployment[]>([]);
  const [notice, setNotice] = useState<{ text: string } | null>(null);

  const applied = view.seq ?? 0;
  const unapplied = sent.filter(({ seq }) => seq > applied);
  const pending = unapplied.filter(({ error }) => !error);
  if (pending.length < sent.length) {
    const refusal = unapplied.length < sent.length ? view.refusal : null;
    const text = unapplied.find(({ error }) => error)?.error ?? (refusal && errorText(refusal));
    setSent(pending);
    if (text) setNotice({ text });
  }

  const markFailed = (seq: number, error: string): void =>
    setSent((before) =>
      before.map((deployment) => (deployment.seq === seq ? { ...deployment, error } : deployment)),
    );

  useEffect(() => {
    const timer = setTimeout(() => setNotice(null), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  const prediction = predict(view, seat, pending, rules);
  const deploy = (deployment: Deployment): boolean => {
    const invalid = checkDeployment(deployment, seat, prediction, prediction.ground, rules);
    setNotice(invalid && { text: errorText(invalid) });
    if (invalid || !sendInput) return false;
    const { seq, error: reply } = sendInput(deployment);
    setSent((before) => [...before, { ...deployment, seq }]);
    void reply.then((error) => error && markFailed(seq, errorText(error)));
    setTimeout(() => markFailed(seq, NO_ANSWER), TIMEOUT_MS);
    return true;
  };

  return {
    pending,
    prediction,
    hasPlayed: applied > 0 || pending.length > 0,
    error: notice?.text ?? null,
    deploy,
  };
}
