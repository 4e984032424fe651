import './choice.css';
import { useId, type ReactNode } from 'react';

interface ChoiceProps<Value extends string> {
  legend: string;
  options: readonly Value[];
  value: Value;
  onChange: (value: Value) => void;
}

/** One of a few words, side by side. */
export function Choice<Value extends string>({
  legend,
  options,
  value,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="choice">
      <legend className="caption">{legend}</legend>
      {options.map((option) => (
        <label key={option} className="button">
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {option}
        </label>
      ))}
    </fieldset>
  );
}
