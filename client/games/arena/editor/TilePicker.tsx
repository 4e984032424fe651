import { clsx } from 'clsx';
import { useId, type ReactNode } from 'react';
import styles from './Editor.module.css';

interface TilePickerProps<Option extends string> {
  legend: string;
  options: readonly Option[];
  names: Record<Option, string>;
  value: Option;
  onChange: (value: Option) => void;
  pictureOf: (option: Option) => ReactNode;
  factsOf: (option: Option) => string;
  hintOf: (option: Option) => string;
}

/**
 * A radio group of picture tiles. If they are too narrow for hints, the chosen one's goes below.
 */
export function TilePicker<Option extends string>(props: TilePickerProps<Option>): ReactNode {
  const { legend, options, names, value, onChange, pictureOf, factsOf, hintOf } = props;
  const name = useId();
  return (
    <fieldset className={styles.tiles}>
      <legend className="caption">{legend}</legend>
      {options.map((option) => (
        <label key={option} className={clsx('button', styles.tile)} data-chosen={option === value}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {pictureOf(option)}
          <strong>{names[option]}</strong>
          <span>{factsOf(option)}</span>
          <span className={styles.hint}>{hintOf(option)}</span>
        </label>
      ))}
      <p className="muted">{hintOf(value)}</p>
    </fieldset>
  );
}
