import type { ReactNode } from 'react';

export function Field({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <label className="stack name-field">
      <span className="caption">{label}</span>
      {children}
    </label>
  );
}

interface SelectProps<Value> {
  label: string;
  options: readonly Value[];
  value: Value;
  labelOf: (value: Value) => string;
  onChange: (value: Value) => void;
}

/** One of more options than fit side by side. */
export function Select<Value>({
  label,
  options,
  value,
  labelOf,
  onChange,
}: SelectProps<Value>): ReactNode {
  return (
    <Field label={label}>
      <select
        className="input"
        value={options.indexOf(value)}
        onChange={({ target }) => onChange(options[target.selectedIndex] as Value)}
      >
        {options.map((option, index) => (
          <option key={index} value={index}>
            {labelOf(option)}
          </option>
        ))}
      </select>
    </Field>
  );
}
