import { useEffect, useState } from 'react';
import type { ErrorInfo } from '../../../../shared/engine/result.ts';
import type { Seat } from '../../../../shared/engine/seat.ts';
import { checkDeployment, type Deployment } from '../../../../shared/games/towers/deploy.ts';
import type { Rules } from '../../../../shared/games/towers/rules.ts';
import type { View } from '../../../../shared/games/towers/view.ts';
import type { Receipt } from '../../../../shared/protocol/match.ts';
import type { SentInput } from '../../game-client.ts';
import { outlookOf, type Outlook } from './outlook.ts';

/** Longer than the countdown before a battle. After it, an order counts as lost. */
const PATIENCE_MS = 5000;
const NOTICE_MS = 3000;
const NO_ANSWER = 'the server has not answered';

/** `failure` is why it will never be applied. */
type Order = Deployment & { seq: number; failure?: string };

export interface Orders {
  pending: Deployment[];
  outlook: Outlook;
  hasPlayed: boolean;
  /** Why the last attempt failed, for a few seconds. */
  refusal: string | null;
  /** False if the rules refuse it here and now. */
  give: (deployment: Deployment) => boolean;
}

/** Shows a deployment as done at once, until the server has applied or refused it. */
export function useOrders(
  view: View & Partial<Receipt>,
  seat: Seat,
  rules: Rules,
  sendInput: ((deployment: Deployment) => SentInput) | undefined,
): Orders {
  const [orders, setOrders] = useState<Order[]>([]);
  const [notice, setNotice] = useState<Pick<ErrorInfo, 'message'> | null>(null);

  const applied = view.seq ?? 0;
  const unapplied = orders.filter(({ seq }) => seq > applied);
  const pending = unapplied.filter(({ failure }) => !failure);
  if (pending.length < orders.length) {
    const refusal = unapplied.length < orders.length ? view.refusal?.message : undefined;
    const message = unapplied.find(({ failure }) => failure)?.failure ?? refusal;
    setOrders(pending);
    if (message) setNotice({ message });
  }

  const abandon = (seq: number, failure: string): void =>
    setOrders((before) =>
      before.map((order) => (order.seq === seq ? { ...order, failure } : order)),
    );

  useEffect(() => {
    const timer = setTimeout(() => setNotice(null), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  const outlook = outlookOf(view, seat, pending, rules);
  const give = (deployment: Deployment): boolean => {
    const refusal = checkDeployment(deployment, seat, outlook, outlook.ground, rules);
    setNotice(refusal);
    if (refusal || !sendInput) return false;
    const { seq, error } = sendInput(deployment);
    setOrders((before) => [...before, { ...deployment, seq }]);
    void error.then((why) => why && abandon(seq, why.message));
    setTimeout(() => abandon(seq, NO_ANSWER), PATIENCE_MS);
    return true;
  };

  return {
    pending,
    outlook,
    hasPlayed: applied > 0 || pending.length > 0,
    refusal: notice?.message ?? null,
    give,
  };
}
