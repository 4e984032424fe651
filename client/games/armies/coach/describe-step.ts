import { t } from '@lingui/core/macro';
import type { Step, UnitLabel } from '../../../../shared/games/armies/coach/changes.ts';
import { formatList } from '../../../i18n/format.ts';
import { isolated } from '../../../ui/player-name.ts';
import { itemName } from '../item-name.ts';

const labelOf = ({ name, position }: UnitLabel): string =>
  position === undefined ? isolated(name) : t`${{ unit: isolated(name) }} (position ${position})`;

const listed = (ids: string[]): string =>
  ids[0] && ids[0] === ids[1] ? `${itemName(ids[0])} ×2` : formatList(ids.map(itemName));

/** One change that the coach advises, as a sentence. */
export function describeStep(step: Step): string {
  const unit = labelOf(step.unit);
  switch (step.kind) {
    case 'swap':
      return t`Swap ${unit} and ${{ other: labelOf(step.other) }}.`;
    case 'move':
      return t`Move ${unit} to position ${{ position: step.position }}.`;
    case 'remove':
      return t`Leave ${unit} out.`;
    case 'add':
      return t`Add ${unit} with the ${{ items: listed(step.gained) }} at position ${{ position: step.position }}.`;
    case 'equip': {
      const [oldItems, newItems] = [listed(step.lost), listed(step.gained)];
      if (!oldItems) return t`Give ${unit} the ${newItems}.`;
      return newItems
        ? t`Trade ${unit}’s ${oldItems} for the ${newItems}.`
        : t`Drop ${unit}’s ${oldItems}.`;
    }
  }
}
