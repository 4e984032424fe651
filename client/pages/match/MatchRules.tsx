import { Suspense, useState, type ReactNode } from 'react';
import type { ResolvedRules } from '../../../shared/engine/catalogue.ts';
import type { GameClient } from '../../games/game-client.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Loading } from '../../ui/Loading.tsx';

/** Opens the rule book for one match's own rules, without leaving its page. */
export function MatchRules({ game, rules }: { game: GameClient; rules: ResolvedRules }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button className="quiet" onClick={() => setOpen(true)}>
        Read the rules
      </Button>
      {isOpen && (
        <Dialog title={`The rules of ${game.name}`} isWide onClose={() => setOpen(false)}>
          <p>{game.describeRules(rules.values)}</p>
          <Suspense fallback={<Loading />}>
            <game.Rulebook rules={rules.values} />
          </Suspense>
        </Dialog>
      )}
    </>
  );
}
