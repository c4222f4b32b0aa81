import type { CountedFrom, FollowUpStep } from '../../../appliance/contract/follow-ups.ts';
import type { ChosenTemplate } from '../../../appliance/contract/sending.ts';
import { randomToken } from '../../api/random-token.ts';

/** In minutes. */
export const UNITS = { days: 24 * 60, hours: 60, minutes: 1 } as const;
export const unitNames = ['minutes', 'hours', 'days'] as const;

/** A step as its form holds it. */
export interface StepValues {
  key: string;
  id?: number;
  /** How many of `unit`. It has the name of the field that the server checks. */
  minutes: number;
  unit: keyof typeof UNITS;
  countedFrom: CountedFrom;
  body: string;
  /** Only a name, for one that is already saved. */
  file: File | { name: string } | null;
  template: ChosenTemplate | null;
}

export const blankStep = (isFirst: boolean): StepValues => ({
  key: randomToken(),
  minutes: 1,
  unit: isFirst ? 'hours' : 'days',
  countedFrom: isFirst ? 'start' : 'previous',
  body: '',
  file: null,
  template: null,
});

export function stepValuesOf({ minutes, mediaName, ...step }: FollowUpStep): StepValues {
  const unit =
    unitNames.findLast((name) => minutes > 0 && minutes % UNITS[name] === 0) ?? 'minutes';
  const file = mediaName === null ? null : { name: mediaName };
  return { ...step, key: randomToken(), minutes: minutes / UNITS[unit], unit, file };
}

export const stepDraftOf = ({ minutes, unit, file, ...step }: StepValues) =>
  ({
    ...step,
    minutes: minutes * UNITS[unit],
    file: file instanceof File ? 'new' : file ? 'keep' : 'none',
  }) as const;
