import { Stepper } from "../../kit";
import "./setup.css";

export interface NumberProps {
  label: string;
  hint?: string;
  value: number;
  min?: number;
  max: number;
  step?: number;
  show?: (value: number) => string;
  /** Without it the number can only be read. */
  onChange?: (value: number) => void;
}

export function NumberRule({ hint, show = String, onChange, ...number }: NumberProps) {
  return (
    <div class="line number-rule">
      <span class="grow">
        {number.label}
        {hint && <small>{hint}</small>}
      </span>
      {onChange ? (
        <Stepper {...number} onChange={onChange}>
          {show(number.value)}
        </Stepper>
      ) : (
        <b>{show(number.value)}</b>
      )}
    </div>
  );
}
