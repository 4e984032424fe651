import { clsx } from 'clsx';
import { useId, type ReactNode } from 'react';
import styles from './Choice.module.css';

interface ChoiceProps<Value extends string | number> {
  legend: string;
  options: readonly Value[];
  value: Value;
  onChange: (value: Value) => void;
  labelOf?: (value: Value) => string;
}

/** A group of radio buttons, side by side. */
export function Choice<Value extends string | number>({
  legend,
  options,
  value,
  onChange,
  labelOf = String,
}: ChoiceProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className={styles.choice} data-part="choice">
      <legend className="caption">{legend}</legend>
      {options.map((option) => (
        <label key={option} className={clsx('button', option === value && styles.chosen)}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            readOnly
            // Not `onChange`, so that clicking the preselected default also counts as a choice.
            onClick={() => onChange(option)}
          />
          <span>{labelOf(option)}</span>
        </label>
      ))}
    </fieldset>
  );
}
