import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { t } from 'i18next';
import { type SyntheticEvent, useState } from 'react';
import type { z } from 'zod';
import { ApiError } from '../api/api-error.ts';
import { issueText, problemText } from '../i18n/validation.ts';
import { explainError } from './notify.ts';

interface Options<Schema extends z.ZodType, Values> {
  /** The contract's schema of the body, so that the browser refuses what the server would. */
  schema: Schema;
  initialValues: Values;
  /** Needed where the fields hold something other than the body, under the same names. */
  toBody?: (values: Values) => z.input<Schema>;
  submit: (body: z.output<Schema>) => Promise<unknown>;
}

export interface Submission {
  handleSubmit: (event: SyntheticEvent<HTMLFormElement>) => void;
  isSending: boolean;
  /** The last refusal, unless it is shown beside a field. */
  failure: unknown;
}

/** A field's path and what is wrong with it. */
type Problem = [path: string, text: string];

function problemsIn(error: unknown): Problem[] {
  if (!(error instanceof ApiError)) return [];
  const { field, limit, fields = [] } = error.details ?? {};
  if (field && limit && error.code === 'ERR_INVALID_INPUT')
    return [[field, t('validation:tooLong')]];
  if (field) return [[field, explainError(error).description]];
  return fields.map((problem) => [problem.path, problemText(problem)]);
}

/** A half-typed date or time has an empty value, which an optional field would save as "none". */
const unreadableIn = (element: HTMLFormElement) =>
  [...element.querySelectorAll<HTMLInputElement>('input[data-path]')]
    .filter((input) => input.validity.badInput)
    .map(({ dataset, type }): Problem => [
      dataset['path'] ?? '',
      t(type === 'time' ? 'validation:rules.time' : 'validation:date'),
    ]);

/** A Mantine form that validates with the contract and shows each refusal beside its field. */
export function useApiForm<Schema extends z.ZodType, Values extends Record<string, unknown>>({
  schema,
  initialValues,
  toBody,
  submit,
}: Options<Schema, Values>) {
  const form = useForm({ initialValues });
  const sending = useMutation({ mutationFn: submit, gcTime: 0 });
  const [failure, setFailure] = useState<unknown>(null);

  function showProblems(element: HTMLFormElement, problems: Problem[], otherwise: unknown) {
    const inputs = [...element.querySelectorAll<HTMLElement>('[data-path]')];
    const texts = new Map<string, string>();
    for (const [path, text] of problems) {
      // A list is one field, whichever of its items is wrong, unless the item has its own.
      const whole = path.replace(/\..*/, '');
      const field = inputs.some((input) => input.dataset['path'] === path) ? path : whole;
      if (whole in initialValues && !texts.has(field)) texts.set(field, text);
    }
    form.setErrors(Object.fromEntries(texts));
    setFailure(texts.size > 0 ? null : otherwise);
    inputs.find((input) => texts.has(input.dataset['path'] ?? ''))?.focus();
  }

  const handleSubmit: Submission['handleSubmit'] = (event) => {
    event.preventDefault();
    if (sending.isPending) return;
    const element = event.currentTarget;
    const values = form.getValues();
    const parsed = schema.safeParse(toBody ? toBody(values) : values, { reportInput: true });
    const problems = [
      ...unreadableIn(element),
      ...(parsed.error?.issues ?? []).map((issue): Problem => [
        issue.path.join('.'),
        issueText(issue),
      ]),
    ];
    if (!parsed.success || problems.length > 0)
      return showProblems(element, problems, new ApiError(400, 'ERR_INVALID_INPUT'));
    form.clearErrors();
    setFailure(null);
    sending.mutate(parsed.data, {
      onError: (error) => showProblems(element, problemsIn(error), error),
    });
  };

  return { ...form, handleSubmit, isSending: sending.isPending, failure };
}
