import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { failAt, type Result } from '../../../shared/engine/result.ts';
import { readItemTable } from '../../../shared/games/armies/item-table.ts';
import { findItem, ITEMS, type Item } from '../../../shared/games/armies/items.ts';
import { isBanned } from '../../../shared/games/armies/restrictions.ts';
import type { Rules } from '../../../shared/games/armies/rules.ts';
import { errorText } from '../../i18n/translate.ts';
import { Button } from '../../ui/Button.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import type { RulesEditorProps } from '../game-client.ts';
import { hasOwnTable } from './describe-rules.ts';
import { ItemIcon } from './figures/pictures.tsx';
import { itemName, listItems } from './item-name.ts';
import '../../ui/rules-editor.css';

/** Edits the bans and the item table, which Armies and Campaign both have. */
export function ItemRulesEditor<GameRules extends Rules>({
  rules,
  onChange,
}: RulesEditorProps<GameRules>): ReactNode {
  const [fileError, setFileError] = useState<string | null>(null);
  const [removedBans, setRemovedBans] = useState<string[]>([]);
  const bans = rules.bans ?? [];

  const toggleBan = ({ name }: Item): void =>
    onChange({
      ...rules,
      bans: bans.includes(name) ? bans.filter((each) => each !== name) : [...bans, name],
    });

  /** Drops the bans on items that the new table lacks. */
  const changeItems = (items: Rules['items']): void => {
    setRemovedBans(bans.filter((name) => !findItem(items, name)));
    onChange({ ...rules, items, bans: bans.flatMap((name) => findItem(items, name)?.name ?? []) });
  };

  const importTable = (text: Result<string>): void => {
    const table = text.ok ? readItemTable(text.value) : text;
    setFileError(table.ok ? null : errorText(failAt(t`item table`, table).error));
    if (table.ok) changeItems(table.value);
  };

  return (
    <>
      <div className="rule-bans" role="group" aria-labelledby="bans">
        <p id="bans" className="caption">
          {t`Banned items`}
        </p>
        {rules.items.map((item) => (
          <Button
            key={item.name}
            aria-pressed={isBanned(item, rules)}
            onClick={() => toggleBan(item)}
          >
            <ItemIcon item={item} />
            <bdi>{itemName(item.name)}</bdi>
          </Button>
        ))}
      </div>
      <div className="row">
        <FileButton label={t`Use another item table…`} onText={importTable} />
        {hasOwnTable(rules) && (
          <Button className="quiet" onClick={() => changeItems(ITEMS)}>
            {t`Back to the standard items`}
          </Button>
        )}
      </div>
      <ErrorText message={fileError} />
      {removedBans.length > 0 && (
        <p className="muted" role="status">
          {t`These bans were removed, because this table has no such items: ${{ items: listItems(removedBans) }}.`}
        </p>
      )}
    </>
  );
}
