import { Stepper } from "../../kit";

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
    <div class="line">
      <span class="grow">
        {number.label}
        {hint && <small style="display: block">{hint}</small>}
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
